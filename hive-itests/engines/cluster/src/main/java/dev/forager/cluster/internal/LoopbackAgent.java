package dev.forager.cluster.internal;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Binds every socket of its JVM to loopback. Tez's application master and Hadoop's shuffle service
 * listen on all interfaces, and have no setting for that.
 */
public final class LoopbackAgent implements ClassFileTransformer {
  private static final String NET = "sun/nio/ch/Net";
  private static final String BIND =
      "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V";
  private static final int ADDRESS_PARAMETER = 2;

  private LoopbackAgent() {}

  public static void premain(String arguments, Instrumentation jvm)
      throws ClassNotFoundException, UnmodifiableClassException {
    jvm.addTransformer(new LoopbackAgent(), true);
    jvm.retransformClasses(Class.forName(NET.replace('/', '.')));
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] bytes) {
    if (!NET.equals(name)) {
      return null;
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(bytes)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access,
                  String method,
                  String descriptor,
                  String signature,
                  String[] exceptions) {
                MethodVisitor code =
                    super.visitMethod(access, method, descriptor, signature, exceptions);
                if (method.equals("bind") && descriptor.equals(BIND)) {
                  code.visitMethodInsn(
                      Opcodes.INVOKESTATIC,
                      "java/net/InetAddress",
                      "getLoopbackAddress",
                      "()Ljava/net/InetAddress;",
                      false);
                  code.visitVarInsn(Opcodes.ASTORE, ADDRESS_PARAMETER);
                }
                return code;
              }
            },
            0);
    return writer.toByteArray();
  }
}
