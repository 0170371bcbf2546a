package dev.forager.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.forager.json.internal.read.SplitReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.junit.Test;

/** Decoding allocates nothing per row. */
public class AllocationTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @Test
  public void numbersAndStrings() throws IOException {
    int rows = 200_000;
    byte[] line =
        TestTable.json(
            "{'n':-12,'q':' 7 ','d':1.25e-3,'x':12.345,'w':1e20,'s':'plain','e':'雪\\n','a':[{'k':'1'}],'m':{'k':1,'l':2},'z':[true]}\n");
    byte[] file = new byte[rows * line.length];
    for (int at = 0; at < file.length; at += line.length) {
      System.arraycopy(line, 0, file, at, line.length);
    }
    TestTable table =
        new TestTable(
                "n:int,q:bigint,d:double,x:decimal(9,2),w:decimal(38,2),s:string,e:varchar(5),a:array<struct<k:int>>,m:map<string,int>")
            .withBuffer(1 << 18);
    try (SplitReader reader = table.open(file, 0, file.length, false, 1024, new TestTable.Log())) {
      int read = reader.read();
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int batch; (batch = reader.read()) > 0; ) {
        read += batch;
      }
      assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(rows);
      assertThat(read).isEqualTo(rows);
    }
  }
}
