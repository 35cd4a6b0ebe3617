package weft.processor.race.classes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** One parsed class. */
public final class ClassFile {
  final ClassNode node = new ClassNode();
  private final Map<String, Code> methods = new LinkedHashMap<>();
  private final Map<String, Field> fields = new LinkedHashMap<>();

  ClassFile(byte[] bytes) {
    new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
    for (MethodNode method : node.methods) {
      methods.put(method.name + method.desc, new Code(this, method));
    }
    for (FieldNode field : node.fields) {
      fields.put(field.name, new Field(this, field));
    }
    for (Code method : methods.values()) {
      Field.noteStores(method, fields);
    }
  }

  /** As its source has it, less the classes around it: {@code Hud}, for {@code game/World$Hud}. */
  public static String simpleName(String name) {
    String nested = name.substring(name.lastIndexOf('/') + 1);
    String last = nested.substring(nested.lastIndexOf('$') + 1);
    return last.isEmpty() || Character.isDigit(last.charAt(0)) ? nested : last;
  }

  public String name() {
    return node.name;
  }

  /** Its superclass, if it has one, then its interfaces. */
  public List<String> supertypes() {
    List<String> supertypes = new ArrayList<>(node.interfaces);
    if (node.superName != null) {
      supertypes.add(0, node.superName);
    }
    return supertypes;
  }

  /** Its supertypes with their type arguments, as a class file spells them; or empty. */
  public String signature() {
    return node.signature == null ? "" : node.signature;
  }

  public Collection<Code> methods() {
    return methods.values();
  }

  public Collection<Field> fields() {
    return fields.values();
  }

  /** A method that it declares itself. */
  public @Nullable Code method(String name, String descriptor) {
    return methods.get(name + descriptor);
  }

  @Nullable Field field(String name) {
    return fields.get(name);
  }

  /** Whether it has a modifier, such as {@link Opcodes#ACC_INTERFACE}. */
  public boolean is(int modifier) {
    return (node.access & modifier) != 0;
  }
}
