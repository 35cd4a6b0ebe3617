package weft.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import weft.processor.model.Access;
import weft.processor.model.FutureClass;
import weft.processor.model.Names;
import weft.processor.model.Payload;
import weft.processor.model.Type;

/** Writes a {@code Future_X}. */
public final class FutureWriter {
  private final SourceFile file;
  private final Payload payload;
  private final ClassName name;
  private final List<TypeVariableName> variables;
  private final TypeName value;
  private final TypeName self;
  private final TypeSpec.Builder type;

  private FutureWriter(FutureClass future, Destination destination) {
    this.file = new SourceFile(destination);
    // An unresolved or inaccessible payload is reported, and its future only spares more errors.
    this.payload =
        future.payload().complete() && future.payload().isAccessibleFrom(file.packageName())
            ? future.payload()
            : new Payload(Type.Declared.OBJECT, List.of(), List.of(), "", true);
    this.name = file.name(future.type());
    this.variables = file.variables(payload.typeParameters());
    this.value = file.type(payload.type());
    this.self = SourceFile.generic(name, variables);
    this.type = file.newClass(future.type(), isPublic(payload));
  }

  /** The source of the class. */
  public static String write(FutureClass future, Destination destination) {
    return new FutureWriter(future, destination).write();
  }

  private static boolean isPublic(Payload payload) {
    for (Type type : payload.types()) {
      for (Type part : type.parts()) {
        if (part instanceof Type.Declared declared && declared.ref().access() != Access.PUBLIC) {
          return false;
        }
      }
    }
    return true;
  }

  private String write() {
    Payload.Recipe recipe = payload.recipe(file.packageName());
    Type.Primitive primitive = Type.Primitive.unboxing(payload.type());
    String about = "";
    if (recipe != null) {
      about =
          recipe.reset() == null
              ? " Its payload is new each time."
              : " Its payload is reused, after {@code " + recipe.reset().use() + "}.";
    }
    type.superclass(ParameterizedTypeName.get(Api.TASK_FUTURE, value))
        .addTypeVariables(variables)
        .addJavadoc("A future of {@code $L}.$L\n", payload.type().text(false), about);
    if (!variables.isEmpty()) {
      type.addJavadoc("\n$L", variableDocs());
    }
    if (variables.isEmpty()) {
      addConstants(recipe, primitive);
    } else {
      addErasedConstants(recipe);
    }
    String futureType =
        variables.isEmpty()
            ? "TYPE"
            : name.simpleName()
                + "."
                + SourceFile.typeArguments(payload.typeParameters())
                + "type()";
    type.addMethod(
            factory("create", "Creates a future for tasks to write.", "")
                .addCode("return $L.create(scope);\n", futureType)
                .build())
        .addMethod(of(value).addCode("return $L.of(scope, value);\n", futureType).build());
    if (primitive != null) {
      addUnboxedMethods(primitive);
    }
    return file.finish(type);
  }

  private void addConstants(Payload.@Nullable Recipe recipe, Type.@Nullable Primitive primitive) {
    if (recipe != null) {
      addConstant(payloadType(value), "PAYLOAD", file.newPayloadType(value, recipe));
    }
    TypeName futureType = ParameterizedTypeName.get(Api.FUTURE_TYPE, value, self);
    addConstant(
        futureType,
        "TYPE",
        newFutureType(
            futureType, recipe, primitive == null ? "null" : primitive.text(false) + ".class"));
  }

  /** One pair of constants serves all type arguments, as they are erased at run time. */
  private void addErasedConstants(Payload.@Nullable Recipe recipe) {
    file.suppress("rawtypes", "unchecked");
    if (recipe != null) {
      addConstant(
          Api.PAYLOAD_TYPE,
          "PAYLOAD",
          file.newPayloadType(file.type(payload.type().erased()), recipe));
      addAccessor(payloadType(value), "payload", "PAYLOAD");
    }
    addConstant(Api.FUTURE_TYPE, "TYPE", newFutureType(Api.FUTURE_TYPE, recipe, "null"));
    addAccessor(ParameterizedTypeName.get(Api.FUTURE_TYPE, value, self), "type", "TYPE");
  }

  private CodeBlock newFutureType(
      TypeName type, Payload.@Nullable Recipe recipe, String primitive) {
    return CodeBlock.of(
        "new $T($Z$S, $T::new, $L, $L)",
        type,
        name.simpleName(),
        name,
        recipe == null ? "null" : "PAYLOAD",
        primitive);
  }

  private static TypeName payloadType(TypeName value) {
    return ParameterizedTypeName.get(Api.PAYLOAD_TYPE, value);
  }

  private void addConstant(TypeName fieldType, String field, CodeBlock initializer) {
    type.addField(
        FieldSpec.builder(fieldType, field, Modifier.STATIC, Modifier.FINAL)
            .initializer(initializer)
            .build());
  }

  private void addAccessor(TypeName result, String method, String field) {
    type.addMethod(
        MethodSpec.methodBuilder(method)
            .addModifiers(Modifier.STATIC)
            .addTypeVariables(variables)
            .returns(result)
            .addCode("return $L;\n", field)
            .build());
  }

  private void addUnboxedMethods(Type.Primitive primitive) {
    String carrier = Slots.carrier(primitive);
    type.addMethod(
            of(file.type(primitive)).addCode("return TYPE.of$L(scope, value);\n", carrier).build())
        .addMethod(
            MethodSpec.methodBuilder("getAs" + Names.capitalize(primitive.text(false)))
                .addJavadoc("As {@link #get}, but unboxed.\n\n@return the payload\n")
                .addModifiers(Modifier.PUBLIC)
                .returns(file.type(primitive))
                .addCode(
                    "return $L$LValue();\n",
                    Slots.narrowing(primitive),
                    carrier.toLowerCase(Locale.ROOT))
                .build());
  }

  private MethodSpec.Builder of(TypeName parameter) {
    return factory(
            "of",
            "Creates a future that holds a value of the caller's, which is never reset or pooled.",
            "@param value the payload\n")
        .addParameter(parameter, "value");
  }

  private MethodSpec.Builder factory(String method, String summary, String moreParameters) {
    return MethodSpec.methodBuilder(method)
        .addJavadoc(
            "$L\n\n$L@param scope where its writers are pushed\n$L@return the future\n",
            summary,
            variableDocs(),
            moreParameters)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .addTypeVariables(variables)
        .returns(self)
        .addParameter(Api.SCOPE, "scope");
  }

  private String variableDocs() {
    StringBuilder text = new StringBuilder();
    for (TypeVariableName variable : variables) {
      text.append("@param <").append(variable.name()).append("> as in the task\n");
    }
    return text.toString();
  }
}
