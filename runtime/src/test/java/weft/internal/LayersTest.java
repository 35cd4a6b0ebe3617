package weft.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the runtime to the layers that docs/architecture.md shows. */
class LayersTest {
  private static final String INTERNAL = "weft.internal";

  /** From the lowest up. The package that builds a scheduler from the others is the highest. */
  private static final List<String> LAYERS =
      Stream.of(
              ".util",
              ".sync",
              ".trace",
              ".task",
              ".rank",
              ".run",
              ".resource",
              ".push",
              ".plan",
              ".fiber",
              ".diagnose",
              "")
          .map(layer -> INTERNAL + layer)
          .toList();

  private static final int LARGEST_CYCLE = 20;

  private static JavaClasses runtime;

  @BeforeAll
  static void readClasses() {
    runtime =
        new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("weft");
  }

  @AfterAll
  static void forgetClasses() {
    runtime = null;
  }

  @Test
  void thePackageWeftHoldsOnlyPublicTypes() {
    classes()
        .that()
        .resideInAPackage("weft")
        .and()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("Done")
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .bePublic()
        .check(runtime);
  }

  @Test
  void eachInternalPackageIsALayer() {
    assertThat(internalClasses().stream().map(JavaClass::getPackageName).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS);
  }

  @Test
  void aLayerUsesOnlyThoseBelowIt() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      String[] above = LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(LAYERS.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above)
          .check(runtime);
    }
  }

  @Test
  void noLayerUsesTheProfilerOrTheLoader() {
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("weft.profile..", "weft.load..")
        .check(runtime);
  }

  /** A nested class counts as one of its own. */
  @Test
  void noLargeGroupOfClassesDependsOnItself() {
    Map<JavaClass, Set<JavaClass>> reach = new HashMap<>();
    internalClasses().forEach(type -> reach.put(type, reachedFrom(type)));
    reach.forEach(
        (type, reached) ->
            assertThat(
                    reached.stream()
                        .filter(other -> reach.get(other).contains(type))
                        .map(JavaClass::getName)
                        .sorted())
                .as("the classes on a cycle with %s", type.getName())
                .hasSizeLessThanOrEqualTo(LARGEST_CYCLE));
  }

  private static List<JavaClass> internalClasses() {
    return runtime.stream().filter(LayersTest::isInternal).toList();
  }

  private static boolean isInternal(JavaClass type) {
    return type.getPackageName().startsWith(INTERNAL);
  }

  private static Set<JavaClass> reachedFrom(JavaClass start) {
    Set<JavaClass> reached = new HashSet<>();
    Deque<JavaClass> left = new ArrayDeque<>(List.of(start));
    while (!left.isEmpty()) {
      for (Dependency dependency : left.pop().getDirectDependenciesFromSelf()) {
        JavaClass target = dependency.getTargetClass().getBaseComponentType();
        if (isInternal(target) && reached.add(target)) {
          left.push(target);
        }
      }
    }
    return reached;
  }
}
