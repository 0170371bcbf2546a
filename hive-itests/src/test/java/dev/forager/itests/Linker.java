package dev.forager.itests;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Resolves what a jar needs of Hive as a JVM would, from class files of any Java version. */
final class Linker implements Closeable {
  private static final int VERSION_OFFSET = 6;

  private final URLClassLoader files;
  private final Map<String, Optional<ClassNode>> classes = new HashMap<>();
  private final Path jar;
  private final Set<String> faults = new TreeSet<>();
  private int references;

  /** Hive's classes come from the given jars alone, and all others from the tests' class path. */
  Linker(Path jar, List<Path> hive) throws IOException {
    this.jar = jar;
    List<URL> urls = new ArrayList<>(List.of(jar.toUri().toURL()));
    for (Path part : hive) {
      urls.add(part.toUri().toURL());
    }
    files = new URLClassLoader(urls.toArray(URL[]::new), null);
  }

  private static boolean isHives(String name) {
    return name.startsWith("org/apache/hadoop/hive/") || name.startsWith("org/apache/hive/");
  }

  /** Each as {@code user: what it lacks}. */
  Set<String> faults() throws IOException {
    try (JarFile entries = new JarFile(jar.toFile())) {
      entries.stream()
          .map(JarEntry::getName)
          .filter(name -> name.matches("dev/forager/(?!.*/shaded/).*\\.class"))
          .forEach(name -> check(find(name.replace(".class", "")).orElseThrow()));
    }
    return faults;
  }

  int references() {
    return references;
  }

  private void check(ClassNode user) {
    parents(user).forEach(parent -> checkClass(user, parent));
    user.methods.forEach(
        method -> method.instructions.forEach(instruction -> check(user, instruction)));
    if ((user.access & Opcodes.ACC_ABSTRACT) == 0) {
      List<MethodNode> methods = lineage(user).flatMap(type -> type.methods.stream()).toList();
      lineage(user)
          .filter(type -> isHives(type.name))
          .flatMap(type -> type.methods.stream())
          .filter(
              wanted ->
                  methods.stream()
                      .noneMatch(
                          given ->
                              (given.access & Opcodes.ACC_ABSTRACT) == 0
                                  && given.name.equals(wanted.name)
                                  && given.desc.equals(wanted.desc)))
          .forEach(
              wanted ->
                  faults.add(user.name + ": an implementation of " + wanted.name + wanted.desc));
    }
  }

  private void check(ClassNode user, AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      checkMember(user, call.owner, call.name, call.desc);
      find(call.owner)
          .filter(
              owner ->
                  isHives(owner.name) && call.itf != ((owner.access & Opcodes.ACC_INTERFACE) != 0))
          .ifPresent(owner -> faults.add(user.name + ": the kind of " + owner.name));
    } else if (instruction instanceof FieldInsnNode field) {
      checkMember(user, field.owner, field.name, field.desc);
    } else if (instruction instanceof TypeInsnNode type) {
      checkClass(user, type.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
      Stream.of(lambda.bsmArgs)
          .filter(Handle.class::isInstance)
          .map(Handle.class::cast)
          .forEach(
              handle -> checkMember(user, handle.getOwner(), handle.getName(), handle.getDesc()));
    }
  }

  private void checkClass(ClassNode user, String name) {
    if (isHives(name) && find(name).isEmpty()) {
      faults.add(user.name + ": " + name);
    }
  }

  /** One of our own classes may inherit the member from Hive's. */
  private void checkMember(ClassNode user, String owner, String name, String descriptor) {
    checkClass(user, owner);
    List<ClassNode> lineage = find(owner).stream().flatMap(this::lineage).toList();
    if (lineage.stream().noneMatch(type -> isHives(type.name))) {
      return;
    }
    references++;
    boolean found =
        lineage.stream()
            .limit(name.equals("<init>") ? 1 : lineage.size())
            .flatMap(
                type ->
                    Stream.concat(
                        type.methods.stream().map(method -> method.name + method.desc),
                        type.fields.stream().map(field -> field.name + field.desc)))
            .anyMatch((name + descriptor)::equals);
    if (!found) {
      faults.add(user.name + ": " + owner + "." + name + descriptor);
    }
  }

  private static Stream<String> parents(ClassNode type) {
    return Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream());
  }

  private Stream<ClassNode> lineage(ClassNode type) {
    return Stream.concat(
        Stream.of(type),
        parents(type).flatMap(parent -> find(parent).stream()).flatMap(this::lineage));
  }

  private Optional<ClassNode> find(String name) {
    return classes.computeIfAbsent(name, this::read);
  }

  private Optional<ClassNode> read(String name) {
    ClassLoader source =
        isHives(name) || name.startsWith("dev/forager/") ? files : getClass().getClassLoader();
    try (InputStream in = source.getResourceAsStream(name + ".class")) {
      if (in == null) {
        return Optional.empty();
      }
      ClassNode type = new ClassNode();
      byte[] bytes = in.readAllBytes();
      // The ASM inside hive-exec refuses versions above JDK 17's, whose members it can read all the
      // same.
      ByteBuffer.wrap(bytes).putShort(VERSION_OFFSET, (short) Opcodes.V17);
      new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG);
      return Optional.of(type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    files.close();
  }
}
