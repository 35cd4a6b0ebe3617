package weft.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import weft.processor.model.ClassRef;
import weft.processor.model.Member;
import weft.processor.model.Payload;
import weft.processor.model.Type;
import weft.processor.model.TypeParameter;

/** One generated file. It names the types in it, and so learns which warnings they would bring. */
final class SourceFile {
  private final Destination destination;
  private final Set<String> suppressed = new TreeSet<>();
  private final Set<String> fromJavaLang = new HashSet<>();
  private final Set<String> futureNames = new HashSet<>();

  SourceFile(Destination destination) {
    this.destination = destination;
  }

  String packageName() {
    return destination.packageName();
  }

  ClassName name(ClassRef ref) {
    if (ref.deprecated()) {
      suppressDeprecation();
    }
    if (ref.packageName().equals("java.lang")) {
      fromJavaLang.add(ref.topLevelName());
    }
    ClassName name = ClassName.get(ref.packageName(), ref.topLevelName());
    for (int i = 1; i < ref.simpleNames().size(); i++) {
      name = name.nestedClass(ref.simpleNames().get(i));
    }
    return name;
  }

  ClassName javaLang(String simpleName) {
    return name(ClassRef.of("java.lang", simpleName));
  }

  /** How a member is written after a dot. */
  String use(Member member) {
    if (member.deprecated()) {
      suppressDeprecation();
    }
    if (member.unchecked()) {
      suppress("unchecked");
    }
    return member.use();
  }

  TypeName type(Type type) {
    TypeName name = withoutNullness(type);
    return type.nullness() == null ? name : name.annotated(annotations(type.nullness()));
  }

  /** An annotation with no values, or none if this file cannot name it. */
  List<AnnotationSpec> annotations(@Nullable ClassRef annotation) {
    return annotation == null || !annotation.isAccessibleFrom(packageName())
        ? List.of()
        : List.of(AnnotationSpec.builder(name(annotation)).build());
  }

  private TypeName withoutNullness(Type type) {
    if (type instanceof Type.Declared declared) {
      return declared(declared);
    }
    if (type instanceof Type.Primitive primitive) {
      return primitive(primitive);
    }
    if (type instanceof Type.Array array) {
      return ArrayTypeName.of(type(array.component()));
    }
    if (type instanceof Type.Wildcard wildcard) {
      TypeName bound = wildcard.bound() == null ? ClassName.OBJECT : type(wildcard.bound());
      return wildcard.lower()
          ? WildcardTypeName.supertypeOf(bound)
          : WildcardTypeName.subtypeOf(bound);
    }
    return TypeVariableName.get(type.text(false));
  }

  private TypeName declared(Type.Declared type) {
    ClassName name = name(type.ref());
    if (type.isRaw()) {
      suppress("rawtypes", "unchecked");
    }
    List<TypeName> arguments = types(type.arguments());
    if (type.outer() != null && declared(type.outer()) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(type.ref().simpleName(), arguments);
    }
    return generic(name, arguments);
  }

  private static TypeName primitive(Type.Primitive type) {
    return switch (type) {
      case BOOLEAN -> TypeName.BOOLEAN;
      case BYTE -> TypeName.BYTE;
      case SHORT -> TypeName.SHORT;
      case CHAR -> TypeName.CHAR;
      case INT -> TypeName.INT;
      case LONG -> TypeName.LONG;
      case FLOAT -> TypeName.FLOAT;
      case DOUBLE -> TypeName.DOUBLE;
      case VOID -> TypeName.VOID;
    };
  }

  private List<TypeName> types(List<Type> types) {
    List<TypeName> names = new ArrayList<>();
    for (Type type : types) {
      names.add(type(type));
    }
    return names;
  }

  static TypeName generic(ClassName name, List<? extends TypeName> arguments) {
    return arguments.isEmpty()
        ? name
        : ParameterizedTypeName.get(name, arguments.toArray(new TypeName[0]));
  }

  List<TypeVariableName> variables(List<TypeParameter> parameters) {
    List<TypeVariableName> variables = new ArrayList<>();
    for (TypeParameter parameter : parameters) {
      variables.add(
          TypeVariableName.get(
              parameter.name(), types(parameter.bounds()).toArray(new TypeName[0])));
    }
    return variables;
  }

  /** {@code <K, V>}, or nothing. */
  static String typeArguments(List<TypeParameter> parameters) {
    return parameters.isEmpty()
        ? ""
        : "<" + String.join(", ", parameters.stream().map(TypeParameter::name).toList()) + ">";
  }

  /** The generated future class of a payload. */
  ClassName futureClass(Payload payload) {
    ClassName name = name(destination.futures().futureOf(payload));
    futureNames.add(name.simpleName());
    return name;
  }

  /** {@code TaskFuture<X>}. */
  TypeName taskFuture(Payload payload) {
    return ParameterizedTypeName.get(Api.TASK_FUTURE, type(payload.type()));
  }

  /** An expression that makes the {@code PayloadType} of a type. */
  CodeBlock newPayloadType(TypeName type, Payload.Recipe recipe) {
    Member reset = recipe.reset();
    return CodeBlock.of(
        "new $T<$T>($Z$T::$L, $L)",
        Api.PAYLOAD_TYPE,
        type,
        name(recipe.implementation()),
        use(recipe.constructor()),
        reset == null ? "null" : "used -> used." + use(reset));
  }

  /** Begins a public method that overrides one of the runtime's. */
  MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(javaLang("Override"))
        .addModifiers(Modifier.PUBLIC);
  }

  void suppress(String... warnings) {
    suppressed.addAll(List.of(warnings));
  }

  private void suppressDeprecation() {
    suppress("deprecation", "removal");
  }

  /** A final class that only its own code can make an instance of. */
  TypeSpec.Builder newClass(ClassRef type, boolean isPublic) {
    TypeSpec.Builder builder =
        TypeSpec.classBuilder(type.simpleName())
            .addAnnotation(Api.GENERATED)
            .addModifiers(Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    if (isPublic) {
      builder.addModifiers(Modifier.PUBLIC);
      if (destination.inNamedModule()) {
        suppress("exports");
      }
    }
    return builder;
  }

  /** The text of the file. */
  String finish(TypeSpec.Builder type) {
    if (!suppressed.isEmpty()) {
      // Without "all", ecj reports each of the others that it does not know or need.
      suppress("all");
      type.addAnnotation(
          AnnotationSpec.builder(javaLang("SuppressWarnings"))
              .addMember("value", "{\"$L\"}", String.join("\", \"", suppressed))
              .build());
    }
    // Or the import of another package's future would hide this package's own.
    type.alwaysQualify(futureNames.toArray(new String[0]));
    boolean hidden = false;
    for (String name : fromJavaLang) {
      hidden |= destination.hasClass().test(name);
    }
    return Escapes.ascii(
        JavaFile.builder(packageName(), type.build())
            .addFileComment("Generated by Weft. Changes are lost at the next build.")
            .skipJavaLangImports(!hidden)
            .build()
            .toString());
  }
}
