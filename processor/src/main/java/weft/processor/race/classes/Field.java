package weft.processor.race.classes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** One field, and what its own class stores in it. Compared by identity. */
public final class Field {
  private final ClassFile owner;
  private final FieldNode node;
  private final List<AbstractInsnNode> producers = new ArrayList<>();
  private final Set<Code> setters = new HashSet<>();

  Field(ClassFile owner, FieldNode node) {
    this.owner = owner;
    this.node = node;
  }

  /** Tells the fields of a class, by name, what one of its methods stores in them. */
  static void noteStores(Code method, Map<String, Field> fields) {
    for (AbstractInsnNode instruction : method.node().instructions) {
      int opcode = instruction.getOpcode();
      if ((opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC)
          && instruction instanceof FieldInsnNode store
          && store.owner.equals(method.owner().name())) {
        Field field = fields.get(store.name);
        if (field != null) {
          field.noteStore(method, store);
        }
      }
    }
  }

  private void noteStore(Code method, FieldInsnNode store) {
    if (!method.isInitializer()) {
      setters.add(method);
    }
    AbstractInsnNode producer = store.getPrevious();
    while (producer.getOpcode() == Opcodes.CHECKCAST || isLineMark(producer)) {
      producer = producer.getPrevious();
    }
    if (producer.getOpcode() != Opcodes.ACONST_NULL) {
      producers.add(producer);
    }
  }

  /** A statement that spans lines has these. Any other label is where two branches meet. */
  private static boolean isLineMark(AbstractInsnNode instruction) {
    return instruction.getType() == AbstractInsnNode.LINE
        || instruction.getNext().getType() == AbstractInsnNode.LINE;
  }

  /** The internal name of the class that declares it. */
  public String owner() {
    return owner.name();
  }

  public String name() {
    return node.name;
  }

  public Type type() {
    return Type.getType(node.desc);
  }

  /** Its type with any type arguments, as a class file spells it. */
  public String signature() {
    return node.signature == null ? node.desc : node.signature;
  }

  /** Whether it has a modifier, such as {@link Opcodes#ACC_FINAL}. */
  public boolean is(int modifier) {
    return (node.access & modifier) != 0;
  }

  /**
   * For each store by its own class, of anything but null, the instruction that gives the value.
   */
  public List<AbstractInsnNode> producers() {
    return producers;
  }

  /** Whether one method of its class stores in it, and no other but constructors. */
  public boolean hasOneSetter() {
    return setters.size() == 1;
  }

  /** Whether it holds a part of its object, made for it, and so does not point to another's. */
  public boolean holdsOwnPart() {
    return !producers.isEmpty()
        && producers.stream()
            .allMatch(each -> each instanceof MethodInsnNode call && call.name.equals("<init>"));
  }

  /** Whether it is a constant such as {@code static final int[] NONE = {}}. */
  public boolean isEmptyArray() {
    if (!is(Opcodes.ACC_STATIC) || !is(Opcodes.ACC_FINAL) || producers.size() != 1) {
      return false;
    }
    AbstractInsnNode producer = producers.get(0);
    return (producer.getOpcode() == Opcodes.NEWARRAY || producer.getOpcode() == Opcodes.ANEWARRAY)
        && producer.getPrevious().getOpcode() == Opcodes.ICONST_0;
  }
}
