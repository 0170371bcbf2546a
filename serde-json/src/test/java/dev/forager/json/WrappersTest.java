package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

/** MongoDB's and DynamoDB's type wrappers. */
public class WrappersTest {
  private static Values mongo(String type) {
    return new Values(type, "forager.json.wrappers", "mongodb");
  }

  private static Values dynamo(String type) {
    return new Values(type, "forager.json.wrappers", "dynamodb");
  }

  @Test
  public void extendedJson() {
    mongo("bigint")
        .reads("{ '$numberLong' : '-9007199254740993' }", "-9007199254740993")
        .reads("{'$numberInt':'7'}", "7")
        .reads("{'$date':{'$numberLong':'5'}}", "5")
        .reads("{'$undefined':true}", "null")
        .refuses("{'$numberLong':'1','other':2}");
    mongo("double").reads("{'$numberDouble':'-Infinity'}", "-Infinity");
    mongo("timestamp")
        .reads("{'$date':1000}", "'1970-01-01 00:00:01'")
        .reads("{'$date':{'$numberLong':'20240315'}}", "'1970-01-01 05:37:20.315'")
        .reads("1710498600", "'2024-03-15 10:30:00'");
    mongo("string")
        .reads("{'$binary':{'subType':'00','base64':'eHk='}}", "'eHk='")
        .reads("{'$binary':'eHk=','$type':'00'}", "'eHk='")
        .reads("[{'$numberDecimal':'1.50'},{'$numberInt':'2'}]", "'[1.50,2]'");
    mongo("struct<t:int,i:int>").reads("{'$timestamp':{'t':1,'i':2}}", "{'t':1,'i':2}");
    mongo("struct<at:timestamp>")
        .reads("'{\\'at\\':{\\'$date\\':1}}'", "{'at':'1970-01-01 00:00:00.001'}");
  }

  @Test
  public void attributeValues() {
    dynamo("array<decimal(3,1)>")
        .reads("{'NS':['1','2.5']}", "[1,2.5]")
        .reads("{'L':[{'N':'+1'},{'NULL':true}]}", "[1,null]");
    dynamo("map<string,string>")
        .reads("{'M':{}}", "{}")
        .reads("{'M':{'S':{'S':'x'}}}", "{'S':'x'}")
        .reads("{'M':{'M':{'M':{'N':{'BOOL':false}}}}}", "{'M':'{\\'N\\':false}'}")
        .reads("{'M':{'S':'x'}}", "{'M':'x'}");
    dynamo("map<string,map<string,int>>")
        .reads("{'S':'{\\'k\\':{\\'N\\':\\'1\\'}}'}", "{'k':{'N':1}}");
    new TestTable(
            "s:string,raw:string",
            "forager.json.wrappers",
            "dynamodb",
            "forager.json.path.raw",
            "$")
        .expect("{'S': {'S':'x'}}\n{'S':{'S':}}", 1, "'x'|'{\\'S\\': {\\'S\\':\\'x\\'}}'");
  }

  @Test
  public void withoutThePropertyTheMessageNamesIt() {
    new Values("timestamp").refuses("{'$date':1}", "forager.json.wrappers=mongodb");
    new Values("int").refuses("{ 'N':'1'}", "forager.json.wrappers=dynamodb");
    assertThat(new TestTable("n:int").failure("{'n':{'S':1}}")).doesNotContain("wrappers");
  }
}
