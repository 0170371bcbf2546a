package dev.forager.paimon.internal.mend;

import static net.bytebuddy.matcher.ElementMatchers.nameStartsWith;
import static net.bytebuddy.matcher.ElementMatchers.named;
import static net.bytebuddy.matcher.ElementMatchers.takesArgument;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.matcher.ElementMatcher;
import net.bytebuddy.pool.TypePool;
import org.apache.paimon.data.Timestamp;
import org.apache.paimon.operation.FileStoreCommitImpl;
import org.apache.paimon.shade.org.apache.orc.OrcFile;
import org.apache.paimon.types.TimestampType;

/**
 * Runs in the build, and writes mended copies of the classes in which Paimon gets timestamps wrong
 * or cannot overwrite in one commit. It offers no option or extension point for them.
 */
public final class Mender {
  private static final String FORMATS = "org.apache.paimon.format.";

  private final ClassFileLocator library;
  private final File output;

  private Mender(ClassFileLocator library, File output) {
    this.library =
        new ClassFileLocator.Compound(
            library, ClassFileLocator.ForClassLoader.of(Mender.class.getClassLoader()));
    this.output = output;
  }

  public static void main(String[] arguments) throws IOException, URISyntaxException {
    File jar =
        new File(Timestamp.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (ClassFileLocator library = ClassFileLocator.ForJarFile.of(jar)) {
      new Mender(library, new File(arguments[0])).mendAll();
    }
  }

  private void mendAll() throws IOException {
    mend(
        FORMATS + "parquet.reader.ParquetDictionary",
        named("int96ToTimestamp"),
        Int96.Reading.class);
    mend(
        FORMATS + "parquet.reader.ParquetVectorUpdaterFactory$TimestampUpdater",
        named("int96ToTimestamp"),
        Int96.Reading.class);
    mend(
        FORMATS + "parquet.writer.ParquetRowDataWriter",
        named("timestampToInt96"),
        Int96.Writing.class);
    mend(
        OrcFile.class.getName(),
        named("readerOptions").or(named("writerOptions")),
        OrcInUtc.Opening.class);
    mend(
        FORMATS + "orc.reader.OrcTimestampColumnVector",
        named("getTimestamp"),
        OrcInUtc.Reading.class);
    mend(
        FORMATS + "orc.writer.FieldWriterFactory",
        nameStartsWith("lambda$visit$").and(takesArgument(0, TimestampType.class)),
        OrcInUtc.Writing.class);
    mend(FileStoreCommitImpl.class.getName(), named("tryOverwrite"), Overwrite.class);
  }

  private void mend(String name, ElementMatcher<? super MethodDescription> methods, Class<?> advice)
      throws IOException {
    TypeDescription type = TypePool.Default.of(library).describe(name).resolve();
    if (type.getDeclaredMethods().filter(methods).isEmpty()) {
      throw new IllegalStateException(
          name + " no longer has the method that " + advice.getName() + " mends");
    }
    new ByteBuddy()
        .decorate(type, library)
        .visit(Advice.to(advice).on(methods))
        .make()
        .saveIn(output);
  }
}
