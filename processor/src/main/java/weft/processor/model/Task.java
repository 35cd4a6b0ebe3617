package weft.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A method with {@code @Task}.
 *
 * @param name its name at run time
 * @param stubParameters what its stub takes after the launch
 * @param result the future of its return value, if it has one
 */
public record Task(
    Method method,
    String name,
    String queue,
    int batch,
    List<Parameter> stubParameters,
    @Nullable Link result) {

  public String stubName() {
    return "push" + Names.capitalize(method.name());
  }

  public String packageName() {
    return method.owner().packageName();
  }

  /** The object that an instance method is called on. */
  public @Nullable Parameter receiver() {
    return !stubParameters.isEmpty() && stubParameters.get(0).role() == Role.RECEIVER
        ? stubParameters.get(0)
        : null;
  }

  /** Whether it is a parallel for. */
  public boolean loops() {
    return has(Role.INDEX) || has(Role.RANGE_START) || has(Role.RANGE_END);
  }

  /** Whether a parameter of the method has a role. */
  public boolean has(Role role) {
    for (Parameter parameter : method.parameters()) {
      if (parameter.role() == role) {
        return true;
      }
    }
    return false;
  }

  /** The method's variable-arity parameter, if the stub takes it as an array. */
  public @Nullable Parameter varargs() {
    if (!method.is(Method.Trait.VARARGS)) {
      return null;
    }
    Parameter last = method.parameters().get(method.parameters().size() - 1);
    return last.role() == Role.ARGUMENT ? last : null;
  }

  /** The payloads of all its futures. */
  public List<Payload> futurePayloads() {
    List<Payload> payloads = new ArrayList<>();
    for (Parameter parameter : stubParameters) {
      if (parameter.role().isFuture()) {
        payloads.add(parameter.payload());
      }
    }
    if (result != null) {
      payloads.add(result.payload());
    }
    return payloads;
  }

  /** The types that a caller of its stub deals with. */
  public List<Type> signatureTypes() {
    List<Type> types = new ArrayList<>();
    types.add(method.returnType());
    for (TypeParameter parameter : method.typeParameters()) {
      types.addAll(parameter.bounds());
    }
    for (Parameter parameter : stubParameters) {
      types.add(parameter.type());
    }
    return types;
  }

  /** Every type that its generated code names. */
  public List<Type> types() {
    List<Type> types = signatureTypes();
    types.add(Type.Declared.of(method.owner()));
    for (Parameter parameter : method.parameters()) {
      if (parameter.role() == Role.SCRATCH) {
        types.add(parameter.type());
      }
    }
    return types;
  }

  /** The name and the erased parameter types of its stub. With qualified names it is a key. */
  public String stubSignature(boolean qualified) {
    String prefix = qualified ? "weft." : "";
    StringJoiner text = new StringJoiner(", ", stubName() + "(", ")").add(prefix + "Launch");
    for (Parameter parameter : stubParameters) {
      text.add(
          parameter.role().isFuture()
              ? prefix + "TaskFuture"
              : parameter.type().erased().text(qualified));
    }
    return text.toString();
  }
}
