package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

/** Finding records, and going on after faults. Each text is tried at several buffer sizes. */
public class FramingTest {
  private static final String[] DOCUMENTS = {"forager.json.framing", "documents"};
  private static final String[] ROOT = {"forager.json.root", "records"};

  private static void expect(String text, String rows, int bad, String... properties) {
    for (int buffer : new int[] {1, 19, 4096}) {
      TestTable.Result result =
          new TestTable("n:int", properties).withBuffer(buffer).skipping(text);
      assertThat(String.join(" ", result.rows())).as("rows of %s", text).isEqualTo(rows);
      assertThat(result.dropped())
          .as("bad records in %s: %s", text, result.warnings())
          .isEqualTo(bad);
    }
  }

  @Test
  public void gapsBetweenRecordsAreNothing() {
    expect("", "", 0);
    expect("\ufeff\0\0{'n':1},\r\ufeff{'n':2}\0,,\r\n\t{'n':3}\0", "1 2 3", 0);
  }

  @Test
  public void linesResumeAtTheNextLineOrBetweenBraces() {
    expect("{'n':1,}{'n':2}\n{'n':x} {'n':9}\r{'n':3}", "2 3", 2);
    expect("{'n':'x'} {'n':1}", "1", 1);
    expect("[INFO] started\n[2024-07-18 10:00] ok\n]\n{'n':1}", "1", 3);
    expect("{'n':1}\n{'n':2", "1", 1);
  }

  @Test
  public void arraysOfRecords() {
    expect("[{'n':1},2,null,[{'n':9}],'x',{'n':3}][{'n':4}]", "1 3 4", 4);
    expect("[{'n':1},\n {'n':2}]", "1 2", 0);
    expect("[\n{'n':1},\n{'n':x},\n{'n':3}\n]", "1 3", 1, "forager.json.framing", "lines");
    expect("[{'n':x},{'n':9}]\n[{'n':1}]", "1", 1);
  }

  @Test
  public void anArrayThatIsCutBetweenRecordsIsReported() {
    expect("[{'n':1},{'n':2},", "1 2", 1);
    expect("[{'n':1},\n[{'n':2}]", "1 2", 1);
    expect("{'n':0}\n[{'n':1}\n{'n':2}", "0 1 2", 1);
    expect("[\n {'n':1},\n[\n {'n':2}\n]", "1 2", 1);
  }

  @Test
  public void aCutDocumentCostsOneBadRecordWhereverItIsCut() {
    String text =
        "[\n  {\n    'n': 1\n  },\n  {\n    'kids': [\n      {'n': 91},\n      {\n        'n': 92\n      }\n    ],\n    'n': 2\n  }\n]";
    for (int end = text.indexOf("},") + 1; end < text.length(); end++) {
      expect(text.substring(0, end), end > text.lastIndexOf('}') ? "1 2" : "1", 1);
    }
  }

  @Test
  public void documentsResumeAtTheRecordsOwnIndentation() {
    expect("{\n 'kids': [\n  {'n':91},\n{\n 'n':1\n}\n{\n 'n':2\n}", "1 2", 1);
    expect(
        "[\n  {\n    'n': x,\n    'k': [\n      {'n':91}\n    ]\n  },\n  {\n    'n': 1\n  }\n]",
        "1",
        1);
    expect(
        "[ {\n  'n' : x,\n  'k' : [ {\n    'n' : 91\n  }, {\n    'n' : 92\n  } ]\n}, {\n  'n' : 1\n} ]",
        "1",
        1);
    expect("[{'n':1}\n,{'n':x}\n,{'n':2}\n]", "1 2", 1, DOCUMENTS);
    expect("title\n[\n  {'n':1}\n]", "1", 1, DOCUMENTS);
  }

  @Test
  public void autoLooksAtTheFirstLineAfterBlanksAndHeaders() {
    expect("\ufeff\n \r\n  {  \r\n'n':1}", "1", 0);
    expect(
        "title\r\n{\n'n':1}\ntotal\n\n",
        "1",
        0,
        "skip.header.line.count",
        "1",
        "skip.footer.line.count",
        "2");
    expect("{'n':1}", "", 0, "skip.footer.line.count", "2");
  }

  @Test
  public void autoTakesAValidFirstRecordThatSpansLinesForADocument() {
    expect("{'n':\n1}\n{'n':\n2}", "1 2", 0);
    expect("[{'n':1,\n'k':[\n{'n':9}]},{'n':\n2}]", "1 2", 0);
    expect("{'records':[{'n':\n1},{'n':\n2}]}", "1 2", 0, ROOT);
    expect("{'n':\n{'n':1}\n{'n':2}", "1 2", 1);
    expect("{'n':\n1}", "", 2, "forager.json.framing", "lines");
  }

  @Test
  public void linesIndentedBelowACutOneGoWithIt() {
    expect("{'n':1}\n{'k':[\n  {'n':91},\r\n\r\n\t{'n':92}\n]}\n{'n':2}", "1 2", 2);
    expect("{'n':1}\n{'n':x,'k':['\\'',\n  {'n':91}]}\n{'n':2}", "1 2", 1);
    expect(" {'n':1}\n {'k':\n  {'n':91}\n {'n':2}\n  {'n':3}", "1 2 3", 1);
    expect("{'n':x,'s':'['}\n  {'n':1}\noops\n  {'n':2}", "1 2", 2);
  }

  @Test
  public void recordSeparatorsAreNothingAndEndABadRecord() {
    expect("\u001e{'n':1}\u001e{'n':\u001e{'n':2}\n", "1 2", 1);
    expect("\u001e{\n 'n':x\n}\n\u001e{\n 'n':1\n}\n", "1", 1);
  }

  @Test
  public void rootTakesTheRecordsUnderOneKey() {
    expect(
        "{'a':{'records':[{'n':9}]},'Records':[{'n':1,'records':[]},7],'b':[]}\n{'records':null}{'records':[{'n':2}]}",
        "1 2",
        1,
        ROOT);
    expect(
        "{'type':'x','records':[{'n':1},\n{'n':2},\n{'n':x},\n{'n':3}],'box':[0]}",
        "1 2 3",
        1,
        ROOT);
    expect(
        "{\n  'records' : [ {\n    'n' : x\n  }, {\n    'n' : 1\n  } ],\n  'n' : 9\n}",
        "1",
        1,
        ROOT);
  }

  @Test
  public void aWrapperThatIsCutOrLacksTheRootIsBad() {
    expect("{'n':9}\n{'records':7}", "", 2, ROOT);
    expect(
        "{'records':[{'n':1},\n{'records':[{'n':2},{'n':\n{'v':1,\n{'records':[{'n':3}]\n{'records':[{'n':4}]}",
        "1 2 3 4",
        4,
        ROOT);
    expect("{'records':[{'n':1}],'z':tru}", "1", 1, ROOT);
  }

  @Test
  public void theLimitsOfDepthAndNumberLengthMakeABadRecord() {
    TestTable table = new TestTable("n:int");
    assertThat(
            table.rows(
                "{'z':"
                    + "[".repeat(999)
                    + "]".repeat(999)
                    + ",'y':"
                    + "1".repeat(1000)
                    + ",'n':1}"))
        .containsExactly("1");
    assertThat(table.failure("{'z':" + "[".repeat(1000) + "]".repeat(1000) + "}"))
        .contains("1000 levels");
    assertThat(table.failure("{'z':" + "1".repeat(1001) + "}")).contains("1000 characters");
  }

  @Test
  public void anOverlongRecordOrDiscardFailsEvenWhenSkipping() {
    for (int buffer : new int[] {1, 4096}) {
      TestTable table =
          new TestTable("s:string", "forager.json.max.record.bytes", "100").withBuffer(buffer);
      assertThat(table.rows(" ".repeat(999) + "{'s':'" + "x".repeat(92) + "'}" + "\0".repeat(999)))
          .hasSize(1);
      for (String text :
          List.of("{'s':'" + "x".repeat(93) + "'}", "x".repeat(101), "{'s':'" + "x".repeat(9999))) {
        assertThat(table.failure(TestTable.json("{}\n" + text), true))
            .contains("data.json at offset 3", "100 bytes", "forager.json.max.record.bytes");
      }
    }
  }

  @Test
  public void aCutRecordIsCalledSo() {
    assertThat(new TestTable("n:int").failure("{'n':1"))
        .contains("the line ends", "forager.json.framing");
    assertThat(new TestTable("n:int").failure("{\n'n':1")).contains("the file ends");
  }

  @Test
  public void aMessageEscapesAndShortensTheText() {
    assertThat(
            new TestTable("n:int")
                .withFileName("a\nb")
                .failure("{'n':\u001b[31m" + "x".repeat(5000)))
        .contains("a\\nb", "\\u001b[31m", "xxx...")
        .doesNotContain("\u001b", "\n")
        .hasSizeLessThan(500);
  }
}
