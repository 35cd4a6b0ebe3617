package weft.processor;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import weft.processor.parse.Annotations;
import weft.processor.parse.SourceDetails;

/** Copies a class file, and adds {@code weft.spi.Declared} to the class and to some methods. */
final class DeclaredWriter extends ClassVisitor {
  /** The key of the class. That of a method is its name, parameter types and return type. */
  static final String CLASS = "";

  private static final String DESCRIPTOR = "L" + Annotations.DECLARED.replace('.', '/') + ";";
  private static final int MAJOR_VERSION_OFFSET = 6;

  private final Map<String, SourceDetails> details;

  private DeclaredWriter(ClassWriter copy, Map<String, SourceDetails> details) {
    super(Opcodes.ASM9, copy);
    this.details = details;
  }

  static byte[] add(byte[] classFile, Map<String, SourceDetails> details) {
    // ASM refuses a version that is newer than itself, though it copies what it does not know.
    ByteBuffer original = ByteBuffer.wrap(classFile.clone());
    short version = original.getShort(MAJOR_VERSION_OFFSET);
    original.putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17);
    ClassReader reader = new ClassReader(original.array());
    ClassWriter copy = new ClassWriter(reader, 0);
    reader.accept(new DeclaredWriter(copy, details), 0);
    return ByteBuffer.wrap(copy.toByteArray()).putShort(MAJOR_VERSION_OFFSET, version).array();
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
    StringBuilder key = new StringBuilder(name);
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      key.append(' ').append(parameter.getClassName());
    }
    key.append(' ').append(Type.getReturnType(descriptor).getClassName());
    SourceDetails ofMethod = details.get(key.toString());
    if (ofMethod == null) {
      return method;
    }
    write(ofMethod, method.visitAnnotation(DESCRIPTOR, false));
    // Given the writer's own visitor, ASM would copy the method's old bytes instead.
    return new MethodVisitor(api, method) {};
  }

  @Override
  public void visitEnd() {
    SourceDetails ofClass = details.get(CLASS);
    if (ofClass != null) {
      write(ofClass, visitAnnotation(DESCRIPTOR, false));
    }
    super.visitEnd();
  }

  private static void write(SourceDetails details, AnnotationVisitor annotation) {
    for (Map.Entry<String, List<String>> member : details.asAnnotation().entrySet()) {
      AnnotationVisitor array = annotation.visitArray(member.getKey());
      for (String value : member.getValue()) {
        array.visit(null, value);
      }
      array.visitEnd();
    }
    annotation.visitEnd();
  }
}
