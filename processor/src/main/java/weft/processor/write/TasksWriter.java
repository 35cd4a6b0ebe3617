package weft.processor.write;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.Names;
import weft.processor.model.Owner;
import weft.processor.model.Parameter;
import weft.processor.model.Payload;
import weft.processor.model.Role;
import weft.processor.model.Task;
import weft.processor.model.Type;

/**
 * Writes a {@code Tasks_X}: the stubs, the methods that graphs plan with, then the private code
 * that runs the tasks.
 */
public final class TasksWriter {
  private final SourceFile file;
  private final ClassRef owner;
  private final TypeSpec.Builder type;
  private final Mentions mentions = new Mentions();
  private final Set<String> usedByStubs;
  private final Set<String> usedByBodies = new HashSet<>();
  private final Names members;
  private final Map<String, String> scratchTypes = new HashMap<>();
  private final Set<String> refusedStubs = new HashSet<>();
  private final List<MethodSpec> plans = new ArrayList<>();
  private final List<MethodSpec> bodies = new ArrayList<>();
  private final List<KindWriter> kinds = new ArrayList<>();

  private TasksWriter(Owner owner, Destination destination) {
    this.file = new SourceFile(destination);
    this.owner = owner.type();
    this.type = file.newClass(this.owner.tasksClass(), this.owner.access() == Access.PUBLIC);
    for (Task task : owner.tasks()) {
      mentions.add(task);
    }
    this.usedByStubs = mentions.forPush();
    this.members = new Names(mentions.names());
    usedByBodies.add(this.owner.topLevelName());
  }

  /**
   * The source of the class.
   *
   * @param valid false after an error in the class, when only the signatures are of use
   */
  public static String write(Owner owner, boolean valid, Destination destination) {
    TasksWriter writer = new TasksWriter(owner, destination);
    for (int i = 0; i < owner.tasks().size(); i++) {
      if (valid) {
        writer.add(owner.tasks().get(i), i);
      } else {
        writer.addRefused(owner.tasks().get(i));
      }
    }
    return writer.finish();
  }

  private void add(Task task, int index) {
    if (kinds.isEmpty() || kinds.get(kinds.size() - 1).isFull()) {
      String name = members.claim("Kind");
      usedByStubs.add(name);
      kinds.add(new KindWriter(file, file.name(owner.tasksClass()).nestedClass(name)));
    }
    Set<String> reserved = new HashSet<>(usedByStubs);
    for (Payload payload : task.futurePayloads()) {
      reserved.add(file.futureClass(payload).simpleName());
    }
    for (Parameter parameter : task.method().parameters()) {
      if (parameter.role() == Role.SCRATCH) {
        declareScratchType(parameter.payload());
      }
    }
    BodyWriter body = new BodyWriter(file, task, usedByBodies, scratchTypes);
    String suffix = Names.capitalize(task.method().name());
    String run = members.claim("run" + suffix);
    bodies.add(body.run(run));
    String count = null;
    for (Parameter parameter : task.method().parameters()) {
      if (parameter.counter() != null) {
        count = members.claim("count" + suffix);
        bodies.add(body.count(count, parameter));
      }
    }
    String enabled = null;
    if (task.conditions().stream().anyMatch(condition -> condition.role().isFuture())) {
      enabled = members.claim("is" + suffix + "Enabled");
      bodies.add(body.enabled(enabled));
    }
    String constant = kinds.get(kinds.size() - 1).add(task, run, count, enabled);
    StubWriter stub = new StubWriter(file, task, reserved);
    addStub(task, stub.write(index, constant));
    if (!task.planName().isEmpty()) {
      plans.add(stub.plan(constant));
    }
  }

  /** A Kotlin task may have further stubs, which the first release wrote and programs may call. */
  private void addStub(Task task, MethodSpec stub) {
    ClassRef twinOwner = task.twinOwner();
    String preferred =
        (twinOwner == null ? owner : twinOwner).tasksClass().simpleName() + "." + stub.name();
    type.addMethod(twinOwner == null ? stub : deprecated(stub, stub.name(), preferred));
    String mangled = Task.stubName(task.method().javaName());
    if (!mangled.equals(stub.name())) {
      type.addMethod(deprecated(stub, mangled, preferred));
    }
  }

  private MethodSpec deprecated(MethodSpec stub, String name, String preferred) {
    return stub.toBuilder()
        .setName(name)
        .returns(stub.returnType())
        .addJavadoc("@deprecated Use {@code $L}.\n", preferred)
        .addAnnotation(file.javaLang("Deprecated"))
        .build();
  }

  private void addRefused(Task task) {
    StringBuilder signature = new StringBuilder(task.stubName());
    for (Parameter parameter : task.stubParameters()) {
      Type erased = PushSignature.lenient(parameter.type().erased(), file.packageName());
      signature
          .append(' ')
          .append(parameter.role().isFuture() ? "weft.TaskFuture" : erased.text(true));
    }
    if (refusedStubs.add(signature.toString())) {
      type.addMethod(new StubWriter(file, task, Set.of()).refused());
    }
  }

  /** Adds the constant for a scratch type. A generic one is erased, as its pool is shared. */
  private void declareScratchType(Payload payload) {
    if (!scratchTypes.containsKey(payload.key())) {
      String constant = members.claim("SCRATCH_" + Names.constant(payload.shortName()));
      scratchTypes.put(payload.key(), constant);
      usedByBodies.add(constant);
      TypeName object =
          file.type(payload.typeParameters().isEmpty() ? payload.type() : payload.type().erased());
      Payload.Recipe recipe = Objects.requireNonNull(payload.recipe(file.packageName()));
      type.addField(
          FieldSpec.builder(ParameterizedTypeName.get(Api.PAYLOAD_TYPE, object), constant)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .initializer(file.newPayloadType(object, recipe))
              .build());
    }
  }

  private String finish() {
    type.addJavadoc("Pushes the tasks of {@link $T}.\n", file.name(owner))
        .addMethods(plans)
        .addMethods(bodies);
    for (KindWriter kind : kinds) {
      type.addType(kind.finish());
    }
    return file.finish(type);
  }
}
