package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.junit.Test;

/** The numeric and boolean rows of the table of values. */
public class NumbersTest {
  @Test
  public void integersTakeAnyNumberThatFits() {
    new Values("bigint")
        .reads("-9223372036854775808", "-9223372036854775808")
        .reads("9223372036854775807.99", "9223372036854775807")
        .reads("-0", "0")
        .reads("-0.9", "0")
        .reads("12e2", "1200")
        .reads("1250E-2", "12")
        .reads("0e999999999999", "0")
        .reads("1e-999999999999", "0")
        .reads("' +007 '", "7")
        .reads("'\\u0031\\t'", "1")
        .reads("''", "null")
        .reads("NaN", "null")
        .reads("null", "null")
        .refuses("9223372036854775808", "out of range")
        .refuses("-9223372036854775809", "out of range")
        .refuses("18446744073709551617")
        .refuses("1e19")
        .refuses("1e999999999999");
    new Values("tinyint")
        .reads("-128", "-128")
        .reads("127.9", "127")
        .refuses("128")
        .refuses("'-129'");
    new Values("smallint").reads("-32768", "-32768").refuses("32768");
    new Values("int").reads("2147483647", "2147483647").refuses("2147483648");
  }

  @Test
  public void wordsAreNoNumbers() {
    for (String type : List.of("int", "double", "decimal(5,2)", "decimal(30,2)")) {
      for (String word :
          List.of(
              "'seven'", "true", "[1]", "{}", "' '", "'1,234'", "'0x10'", "'1d'", "'1e'", "'1e+'",
              "'-'", "'.'", "'1 2'", "'1.2.3'", "'null'", "'١'")) {
        new Values(type).refuses(word);
      }
      new Values(type).refuses("'" + "1".repeat(1001) + "'", "1000 characters");
    }
    new Values("int").refuses("Infinity").refuses("'NaN'");
  }

  @Test
  public void floatingPointKeepsNonFiniteValuesButNoOverflow() {
    new Values("double")
        .reads("NaN", "NaN")
        .reads("'-Infinity'", "-Infinity")
        .reads("Infinity", "Infinity")
        .reads("-0.0", "-0.0")
        .reads("'.5'", "0.5")
        .reads("1e-400", "0.0")
        .refuses("1e309", "out of range");
    new Values("float")
        .reads("3.4028235e38", "3.4028235E38")
        .reads("1.000000059604644775390625001", "1.0000001")
        .reads("1.000000178813934326171874999", "1.0000001")
        .refuses("3.5e38", "out of range");
  }

  @Test
  public void decimalsRoundHalfUpAndRefuseWhatThenOverflows() {
    new Values("decimal(4,2)")
        .reads("99.994", "99.99")
        .reads("-0.005", "-0.01")
        .reads("-0.004", "0")
        .reads("1e1", "10")
        .refuses("99.995", "out of range")
        .refuses("100")
        .refuses("1e999999999");
    new Values("decimal(38,0)")
        .reads("9".repeat(38) + ".4", "9".repeat(38))
        .reads("9.5", "10")
        .refuses("9".repeat(38) + ".5")
        .refuses("1e999999999");
    new Values("decimal(38,38)")
        .reads("0", "0")
        .reads("1e-38", "0." + "0".repeat(37) + "1")
        .refuses("1");
  }

  @Test
  public void booleans() {
    new Values("boolean")
        .reads("true", "true")
        .reads("'FaLsE'", "false")
        .reads("1", "true")
        .reads("'0'", "false")
        .reads("''", "null")
        .refuses("2")
        .refuses("1.0")
        .refuses("'yes'")
        .refuses("'truer'");
  }

  @Test
  public void numbersAgreeWithTheJdk() {
    Seeded.forAll(
        3000,
        random -> {
          String number = RandomJson.number(random);
          BigDecimal exact = new BigDecimal(number);
          int precision = 1 + random.nextInt(38);
          int scale = random.nextInt(precision + 1);
          BigDecimal rounded = exact.setScale(scale, RoundingMode.HALF_UP);
          BigInteger whole = exact.toBigInteger();
          float single = Float.parseFloat(number);
          TestTable table =
              new TestTable(
                  "l:bigint,f:float,d:double,x:decimal(%d,%d)".formatted(precision, scale),
                  "forager.json.on.mismatch",
                  "null");
          assertThat(
                  table.rows(
                      "{'l':%1$s,'f':%1$s,'d':%1$s,'x':%1$s}"
                          .formatted(random.nextBoolean() ? number : "'" + number + "'")))
              .as(number)
              .containsExactly(
                  String.join(
                      "|",
                      whole.bitLength() < 64 ? whole.toString() : "null",
                      Float.isFinite(single) ? Float.toString(single) : "null",
                      Double.toString(Double.parseDouble(number)),
                      rounded.precision() <= precision
                          ? rounded.stripTrailingZeros().toPlainString()
                          : "null"));
        });
  }
}
