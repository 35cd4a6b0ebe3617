package weft.processor.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A method with {@code @Task}.
 *
 * @param name its name at run time
 * @param planName the method beside its stub that adds it to a plan, or empty if there is none
 * @param stubParameters what its stub takes after the launch
 * @param classResources the classes that {@code @Reads} and {@code @Writes} name on the method
 * @param result the future of its return value, if it has one
 */
public record Task(
    Method method,
    String name,
    String queue,
    int batch,
    String planName,
    List<Parameter> stubParameters,
    List<ClassResource> classResources,
    @Nullable Link result) {

  /**
   * A class whose {@code Class} object is a resource.
   *
   * @param site the method, or the parameter that names it by mistake
   */
  public record ClassResource(Type type, boolean writes, Site site) {
    public Mark mark() {
      return writes ? Mark.WRITES : Mark.READS;
    }

    /** Equal for those of one class, and unlike any name of a parameter. */
    public String key() {
      return type.text(true) + ".class";
    }

    public String label() {
      return type.text(false) + ".class";
    }
  }

  public String stubName() {
    return stubName(method.name());
  }

  public static String stubName(String methodName) {
    return "push" + Names.capitalize(methodName);
  }

  /** The class that has this task again as a static one, if it is a Kotlin companion's. */
  public @Nullable ClassRef twinOwner() {
    return method.is(Method.Trait.STATIC_TWIN) ? method.owner().outer() : null;
  }

  /** Whether a graph can have it, perhaps through a subclass, so that it gets a plan method. */
  public boolean canBePlanned() {
    return method.typeParameters().stream().noneMatch(TypeParameter::ofMethod)
        && futurePayloads().stream().allMatch(payload -> payload.typeParameters().isEmpty());
  }

  public Task withPlanName(String newName) {
    return new Task(method, name, queue, batch, newName, stubParameters, classResources, result);
  }

  /** Whether it runs on a subclass of the class that declares it. */
  public boolean isInherited() {
    Parameter receiver = receiver();
    return receiver != null
        && !receiver.type().erased().text(true).equals(method.owner().qualifiedName());
  }

  /** Its parameters with {@code @RunIf}. */
  public List<Parameter> conditions() {
    return stubParameters.stream().filter(Parameter::isCondition).toList();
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

  /**
   * The task as a subclass has it: on a receiver of that class, and named after it.
   *
   * @param typeArguments those that the subclass gives the task's class
   */
  public Task inheritedBy(ClassRef subclass, List<Type> typeArguments) {
    Parameter receiver = receiver();
    if (receiver == null) {
      return this;
    }
    Map<String, Type> arguments = new HashMap<>();
    List<TypeParameter> open = new ArrayList<>();
    for (TypeParameter variable : method.typeParameters()) {
      if (canBePlanned() && arguments.size() < typeArguments.size()) {
        arguments.put(variable.name(), typeArguments.get(arguments.size()));
      } else {
        open.add(variable);
      }
    }
    List<Parameter> parameters = new ArrayList<>();
    parameters.add(receiver.as(Names.variable(subclass.simpleName()), Type.Declared.of(subclass)));
    for (Parameter parameter : stubParameters.subList(1, stubParameters.size())) {
      parameters.add(parameter.as(parameter.name(), parameter.type().substitute(arguments)));
    }
    boolean named = !name.equals(method.owner().nestedName() + "." + method.name());
    return new Task(
        method.withTypeParameters(open),
        named ? name : subclass.nestedName() + "." + method.name(),
        queue,
        batch,
        planName,
        List.copyOf(parameters),
        classResources,
        result);
  }

  /** Whether it is a parallel for. */
  public boolean loops() {
    return has(Role.INDEX) || has(Role.RANGE_START) || has(Role.RANGE_END);
  }

  /** How the results of a parallel for are folded, if it returns any and says how. */
  public @Nullable Reduction reduction() {
    return result == null || !loops() ? null : Reduction.named(result.merge());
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
    for (ClassResource resource : classResources) {
      types.add(resource.type());
    }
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
