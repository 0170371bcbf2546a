package dev.forager.cli.internal.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import org.junit.Test;

public class NestedTextTest {
  private static String toJson(String text) throws SQLException {
    return NestedText.toJson(text.replace('\'', '"'), "c").replace('"', '\'');
  }

  @Test
  public void whatHiveLeavesBareIsQuoted() throws SQLException {
    assertThat(toJson("{1:{true:NaN},-2.5:{false:-Infinity},null:null}"))
        .isEqualTo("{'1':{'true':'NaN'},'-2.5':{'false':'-Infinity'},'null':null}");
    assertThat(toJson("{'day':-1 02:03:04.000000000,'months':[1-2]}"))
        .isEqualTo("{'day':'-1 02:03:04.000000000','months':['1-2']}");
  }

  @Test
  public void jsonStaysAsItIs() throws SQLException {
    String json = "{'a':[1,-0.0,1.0E-10,true,null,[],{}],'{1:NaN}':'\\\\','b':'\\'NaN,1:'}";
    assertThat(toJson(json)).isEqualTo(json);
    String longText = "['" + "a\\n".repeat(1_000_000) + "']";
    assertThat(toJson(longText)).isEqualTo(longText);
  }

  @Test
  public void bareBytesAreRefused() {
    for (String text : List.of("[abc]", "[,]", "[']", "{'b':}", "[]]")) {
      assertThatThrownBy(() -> toJson(text)).hasMessageContainingAll("column c", "base64()");
    }
  }
}
