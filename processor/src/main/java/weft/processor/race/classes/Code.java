package weft.processor.race.classes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import weft.processor.report.Tag;

/** One compiled method. There is one object for each, so they are compared by identity. */
public final class Code {
  /** Where the processor keeps a {@code @SuppressWarnings}, which a class file would lose. */
  private static final String DECLARED = "Lweft/spi/Declared;";

  private final ClassFile owner;
  private final MethodNode node;
  private @Nullable List<Type> parameters;

  Code(ClassFile owner, MethodNode node) {
    this.owner = owner;
    this.node = node;
  }

  public ClassFile owner() {
    return owner;
  }

  public MethodNode node() {
    return node;
  }

  public String name() {
    return node.name;
  }

  /** False if it is abstract or native. */
  public boolean hasBody() {
    return node.instructions.size() > 0;
  }

  /** Whether it has a modifier, such as {@link Opcodes#ACC_STATIC}. */
  public boolean is(int modifier) {
    return (node.access & modifier) != 0;
  }

  public boolean isInitializer() {
    return node.name.startsWith("<");
  }

  public boolean isLambda() {
    return node.name.startsWith("lambda$");
  }

  /** The types of its receiver, if it has one, and of its parameters. */
  public List<Type> parameters() {
    if (parameters == null) {
      parameters = new ArrayList<>(List.of(Type.getArgumentTypes(node.desc)));
      if (!is(Opcodes.ACC_STATIC)) {
        parameters.add(0, Type.getObjectType(owner.name()));
      }
    }
    return parameters;
  }

  /** The name of one of {@link #parameters}, if the class file has it. */
  public @Nullable String parameterName(int index) {
    if (index == 0 && !is(Opcodes.ACC_STATIC)) {
      return "this";
    }
    int slot = parameters().subList(0, index).stream().mapToInt(Type::getSize).sum();
    if (node.localVariables != null) {
      for (LocalVariableNode variable : node.localVariables) {
        if (variable.index == slot) {
          return variable.name;
        }
      }
    }
    return null;
  }

  /** The name of its source file, if the class file has it. */
  public @Nullable String sourceFile() {
    return owner.node.sourceFile;
  }

  /** Whether it, or a class around it, has {@code @SuppressWarnings} for a tag. */
  public boolean suppresses(Tag tag) {
    return suppresses(node.invisibleAnnotations, tag)
        || suppresses(owner.node.invisibleAnnotations, tag);
  }

  private static boolean suppresses(@Nullable List<AnnotationNode> annotations, Tag tag) {
    if (annotations != null) {
      for (AnnotationNode annotation : annotations) {
        if (annotation.desc.equals(DECLARED) && annotation.values != null) {
          // Names and values take turns.
          int at = annotation.values.indexOf("suppressed");
          return at >= 0
              && annotation.values.get(at + 1) instanceof List<?> labels
              && labels.contains(tag.label());
        }
      }
    }
    return false;
  }
}
