package dev.forager.iceberg.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.forager.iceberg.evolution.internal.TypeParser;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.catalog.Namespace;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.exceptions.CommitFailedException;
import org.apache.iceberg.inmemory.InMemoryCatalog;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.junit.Before;
import org.junit.Test;

public class TypeEvolutionTest {
  private final InMemoryCatalog catalog = new InMemoryCatalog();
  private int tables;

  @Before
  public void open() {
    catalog.initialize("test", Map.of());
    catalog.createNamespace(Namespace.of("db"));
  }

  private Table table(String type) {
    return catalog.createTable(
        TableIdentifier.of("db", "t" + tables++),
        new Schema(TypeParser.columns("id int, c " + type).fields()));
  }

  private static Type withoutIds(Type type) {
    return TypeUtil.assignFreshIds(type, new AtomicInteger()::incrementAndGet);
  }

  private static void expectType(Table table, String type) {
    table.refresh();
    assertThat(withoutIds(table.schema().findType("c")))
        .isEqualTo(withoutIds(TypeParser.type(type).type()));
  }

  private static void expectRefusal(Table table, Runnable plan, String message) {
    assertThatThrownBy(plan::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
    table.refresh();
    assertThat(table.schemas()).hasSize(1);
  }

  private void expectRefusal(String old, String wanted, String message) {
    Table table = table(old);
    expectRefusal(table, () -> TypeEvolution.plan(table, "c", wanted).commit(), message);
  }

  @Test
  public void allKindsOfChangeMakeOneCommit() {
    Table table =
        table(
            "MAP(string, ARRAY(OBJECT(a int NOT NULL, b float, gone date, d OBJECT(m decimal(5,2)))))");
    int id = table.schema().findField("c.value.element.a").fieldId();
    String wanted =
        "MAP(string, ARRAY(OBJECT(fresh MAP(int, uuid), b double, a long NOT NULL, d OBJECT(m NUMBER(9,2)))))";

    TypeEvolution evolution = TypeEvolution.plan(table, "C", wanted);

    assertThat(evolution.changes())
        .containsExactly(
            "widen c.value.element.b from float to double",
            "widen c.value.element.a from int to long",
            "widen c.value.element.d.m from decimal(5, 2) to decimal(9, 2)",
            "drop c.value.element.gone",
            "add c.value.element.fresh MAP(int, uuid)",
            "reorder c.value.element as fresh, b, a, d");
    assertThat(table.schemas()).hasSize(1);
    evolution.commit();
    expectType(table, wanted);
    assertThat(table.schemas()).hasSize(2);
    assertThat(table.schema().findField("c.value.element.a").fieldId()).isEqualTo(id);
    assertThat(TypeEvolution.plan(table, "c", wanted).changes()).isEmpty();
  }

  @Test
  public void swappedNamesKeepTheirIds() {
    Table table = table("ARRAY(OBJECT(a int, b OBJECT(x int)))");
    Schema before = table.schema();

    TypeEvolution.planRename(table, "c", "ARRAY(OBJECT(b int, a OBJECT(\"y.\"\"z\" int)))")
        .commit();

    assertThat(table.schema().findColumnName(before.findField("c.element.a").fieldId()))
        .isEqualTo("c.element.b");
    assertThat(table.schema().findColumnName(before.findField("c.element.b.x").fieldId()))
        .isEqualTo("c.element.a.y.\"z");
  }

  @Test
  public void keysMayBeNamedLikeIcebergsOwnParts() {
    Table table =
        table(
            "OBJECT(l ARRAY(OBJECT(element OBJECT(a int))), m MAP(int, OBJECT(value OBJECT(a int))))");
    String wanted =
        "OBJECT(l ARRAY(OBJECT(a date, element OBJECT(a int))), m MAP(int, OBJECT(key int, a date, value OBJECT(a long))))";

    TypeEvolution.plan(table, "c", wanted).commit();

    expectType(table, wanted);
  }

  @Test
  public void onlyQuotedNamesMindTheirCase() {
    Table table = table("OBJECT(Zip int, \"a.b\" int)");

    TypeEvolution.plan(table, "c", "struct<\"a.b\":bigint, ZIP:int>").commit();
    expectType(table, "OBJECT(\"a.b\" long, Zip int)");
    assertThat(TypeEvolution.planRename(table, "c", "OBJECT(\"a.b\" long, zip int)").changes())
        .isEmpty();
    assertThat(TypeEvolution.planRename(table, "c", "OBJECT(\"a.b\" long, \"zip\" int)").changes())
        .containsExactly("rename c.Zip to zip");
    assertThatThrownBy(() -> TypeEvolution.plan(table, "\"C\"", "int"))
        .hasMessage("Cannot change C: there is no such column");
    expectRefusal(
        "OBJECT(\"a\" int, \"A\" int)",
        "OBJECT(a int)",
        "a could be a or A: put it in double quotes");
  }

  @Test
  public void refusalsNameThePathAndBothTypes() {
    expectRefusal(
        "OBJECT(a int)",
        "string",
        "Cannot change c from OBJECT(a int) to string: a structured type cannot become a plain one");
    expectRefusal(
        "ARRAY(int)",
        "ARRAY(ARRAY(int))",
        "Cannot change c.element from int to ARRAY(int): a structured type");
    expectRefusal(
        "ARRAY(int)",
        "MAP(int, int)",
        "Cannot change c from ARRAY(int) to MAP(int, int): a structured type cannot become one of another kind");
    expectRefusal(
        "OBJECT(a int, b long)",
        "OBJECT(a long, b int)",
        "Cannot change c.b from long to int: a type can only widen");
    expectRefusal(
        "ARRAY(decimal(5,2))",
        "ARRAY(decimal(9,3))",
        "Cannot change c.element from decimal(5, 2) to decimal(9, 3)");
    expectRefusal(
        "ARRAY(int)",
        "ARRAY(int NOT NULL)",
        "Cannot change c.element from int to int NOT NULL: NOT NULL can be neither");
    expectRefusal(
        "MAP(int, int)",
        "MAP(int, int NOT NULL)",
        "Cannot change c.value from int to int NOT NULL");
    expectRefusal(
        "OBJECT(a int NOT NULL)", "OBJECT(a int)", "Cannot change c.a from int NOT NULL to int");
    expectRefusal(
        "OBJECT(a int)",
        "OBJECT(a int, b int NOT NULL)",
        "to OBJECT(a int, b int NOT NULL): c.b is new, so NOT NULL");
    expectRefusal(
        "OBJECT(a int)", "OBJECT(a int, b ARRAY(int NOT NULL))", "c.b is new, so NOT NULL");
    expectRefusal(
        "MAP(int, int)",
        "MAP(long, int)",
        "Cannot change c from MAP(int, int) to MAP(long, int): a map's key cannot change");
    expectRefusal(
        "MAP(OBJECT(a int, b int), int)",
        "MAP(OBJECT(b int, a int), int)",
        "a map's key cannot change");
  }

  @Test
  public void aRenameComesAlone() {
    Table table = table("OBJECT(a int, m MAP(OBJECT(k int), int))");
    Map.of(
            "OBJECT(x long, m MAP(OBJECT(k int), int))",
                "Cannot change c.a from int to long: RENAME FIELDS cannot be combined",
            "OBJECT(x int)", "to OBJECT(x int): RENAME FIELDS cannot be combined",
            "OBJECT(a int, m MAP(OBJECT(j int), int))", "a map's key cannot change")
        .forEach(
            (wanted, message) ->
                expectRefusal(table, () -> TypeEvolution.planRename(table, "c", wanted), message));
  }

  @Test
  public void whatTheLayoutUsesStays() {
    Table table = table("OBJECT(s OBJECT(k int), p int)");
    table.replaceSortOrder().asc("c.s.k").commit();
    table.updateSpec().addField("c.p").commit();
    table.updateSpec().removeField("c.p").commit();

    expectRefusal(
        table,
        () -> TypeEvolution.plan(table, "c", "OBJECT(p int)"),
        "c.s cannot be dropped, since a sort order uses it");
    expectRefusal(
        table,
        () -> TypeEvolution.plan(table, "c", "OBJECT(s OBJECT(k int))"),
        "c.p cannot be dropped, since a partition spec uses it");
    expectRefusal(
        table,
        () -> TypeEvolution.planRename(table, "c", "OBJECT(s OBJECT(j int), p int)"),
        "Cannot change c.s from OBJECT(k int) to OBJECT(j int): c.s.k cannot be renamed, since a sort order uses it");
    TypeEvolution.plan(table, "c", "OBJECT(p long, s OBJECT(k long))").commit();
    expectType(table, "OBJECT(p long, s OBJECT(k long))");
  }

  @Test
  public void aPlanThatIsOvertakenFails() {
    Table table = table("OBJECT(a int)");
    TypeEvolution slow = TypeEvolution.plan(table, "c", "OBJECT(a int, slow int)");
    TypeEvolution.plan(table, "c", "OBJECT(a int, fast int)").commit();

    assertThatThrownBy(slow::commit)
        .isInstanceOf(CommitFailedException.class)
        .hasMessageContaining("stale");
    expectType(table, "OBJECT(a int, fast int)");
  }

  @Test
  public void typesHaveTheirVendorsNames() {
    expectType(
        table(
            "OBJECT(a NUMBER, b VARCHAR, c TIMESTAMP_NTZ(6), d TIMESTAMP_LTZ, e DOUBLE PRECISION, f fixed[3], g BIGINT)"),
        "OBJECT(a decimal(38,0), b string, c timestamp, d timestamptz, e double, f FIXED(3), g long)");
    expectRefusal(
        "int", "OBJECT(a VARIANT)", "Cannot read OBJECT(a VARIANT): Iceberg has no type VARIANT");
    expectRefusal("int", "ARRAY(VARCHAR(10))", "Iceberg has no type VARCHAR(10): use string");
    expectRefusal("int", "ARRAY(NUMBER(39))", "a decimal has 1 to 38 digits");
    expectRefusal("int", "OBJECT(a int, A int)", "A is named twice");
    expectRefusal("int", "OBJECT(a int", "expected ) but found the end");
    expectRefusal("int", "OBJECT()", "expected a name but found )");
    expectRefusal("int", "ARRAY(".repeat(100_000), "types nest at most 100 deep");
  }
}
