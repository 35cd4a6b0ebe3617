package weft.processor.race;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import weft.processor.race.classes.ClassFile;
import weft.processor.race.classes.ClassPath;
import weft.processor.race.classes.ClassSource;
import weft.processor.race.classes.Code;
import weft.processor.race.classes.Field;
import weft.processor.race.effects.Action;
import weft.processor.race.effects.Argument;
import weft.processor.race.effects.Effect;
import weft.processor.race.effects.Place;
import weft.processor.race.effects.Summaries;
import weft.processor.race.effects.Trait;

/** The analysis of libGDX against the tables of docs/libgdx.md, and of JOML against its names. */
class LibrariesTest {
  private static final Path PAGE = Path.of(System.getProperty("weft.root", ".."), "docs/libgdx.md");
  private static final Pattern CLASS = Pattern.compile("`([A-Z]\\w+)`");
  private static final Pattern METHOD = Pattern.compile("`([a-z]\\w+)`");
  private static final Pattern PACKAGE = Pattern.compile("`((?:graphics|scenes)\\.[a-z0-9.]+)`");
  private static final Pattern SCANNED = Pattern.compile("/gdx/(math|graphics|scenes)/");

  /** Settings, registries, and the generator, which is under Collections. */
  private static final Pattern NO_TEMPORARY =
      Pattern.compile(
          "MathUtils.random|Colors.map|Gdx.gl\\d*|HdpiUtils.mode|MipMapGenerator.useHWMipMap|Stage.debug"
              + "|BufferUtils.(allocatedUnsafe|unsafeBuffers)|GLFrameBuffer.buffers|Mesh.meshes"
              + "|Attribute.types|ShaderProgram.shaders|\\w+.(assetManager|managed\\w+)");

  private static final ClassPath CLASSES =
      new ClassPath(
          new ClassSource() {
            @Override
            public byte @Nullable [] read(String name) {
              try (InputStream in = Gdx.class.getResourceAsStream("/" + name + ".class")) {
                return in == null ? null : in.readAllBytes();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            }

            @Override
            public List<String> ownClasses() {
              return List.of();
            }
          });

  private static final Summaries SUMMARIES = new Summaries(CLASSES);
  private static final List<String> GDX = classesBeside(Gdx.class);

  @Test
  void thePageHasAllStaticTemporariesOfMathsGraphicsAndScenes() throws IOException {
    Map<String, Set<String>> table = table("Static temporaries");
    List<String> packages =
        PACKAGE
            .matcher(section("Static temporaries"))
            .results()
            .map(name -> name.group(1))
            .toList();
    Map<String, Set<String>> found = new TreeMap<>();
    Set<String> foundPackages = new TreeSet<>();
    for (String name : GDX) {
      String type = ClassFile.simpleName(name);
      if (SCANNED.matcher(name).find() || table.containsKey(type)) {
        Set<String> methods = writers(name, LibrariesTest::isStaticTemporary);
        if (!methods.isEmpty()) {
          packages.stream()
              .filter(each -> name.contains("/gdx/" + each.replace('.', '/') + "/"))
              .findFirst()
              .ifPresentOrElse(foundPackages::add, () -> found.put(type, methods));
        }
      }
    }

    assertThat(found).isNotEmpty().containsExactlyInAnyOrderEntriesOf(table);
    assertThat(foundPackages).containsExactlyInAnyOrderElementsOf(packages);
  }

  private static boolean isStaticTemporary(Place place) {
    Field field = place.isStatic() ? place.root().step().field() : null;
    return field != null
        && !NO_TEMPORARY
            .matcher(ClassFile.simpleName(field.owner()) + "." + field.name())
            .matches();
  }

  @Test
  void theGettersThatWriteDo() throws IOException {
    assertThat(table("Getters that write"))
        .isNotEmpty()
        .allSatisfy(
            (type, methods) ->
                assertThat(writers(gdx(type), place -> place.parameter() == 0))
                    .as(type)
                    .containsAll(methods));
  }

  @Test
  void theCollectionsShareWhatThePageSays() {
    for (String type :
        List.of(
            "Array Queue ObjectSet OrderedSet ObjectMap OrderedMap ArrayMap IntMap LongMap IntSet"
                .split(" ", -1))) {
      assertThat(writers(gdx(type), place -> place.parameter() == 0)).as(type).contains("iterator");
    }
    assertThat(writers(gdx("Array"), Place::isStatic))
        .containsExactly("random", "selectRanked", "selectRankedIndex", "shuffle", "sort");
    assertThat(writers(gdx("Pools"), Place::isStatic)).contains("obtain");
    assertThat(writers(gdx("Vector2"), Place::isStatic)).containsExactly("setToRandomDirection");
  }

  /** The exceptions are real: these methods of JOML 1.10.8 do write their receivers. */
  @Test
  void aMethodOfJomlWithADestinationWritesNothingElse() {
    List<Code> withDestination =
        classesBeside(Vector3f.class).stream()
            .filter(name -> name.matches("org/joml/(Vector[234]|Matrix[34]|Quaternion)f"))
            .flatMap(LibrariesTest::callableMethods)
            .filter(
                method ->
                    IntStream.range(0, method.parameters().size())
                        .anyMatch(i -> "dest".equals(method.parameterName(i))))
            .toList();

    assertThat(withDestination).hasSizeGreaterThan(500);
    assertThat(withDestination)
        .filteredOn(
            method ->
                writes(
                    method,
                    place ->
                        place.isStatic()
                            || !"dest".equals(method.parameterName(place.parameter()))))
        .extracting(method -> ClassFile.simpleName(method.owner().name()) + "." + method.name())
        .containsOnly("Matrix4f.rotateAround", "Matrix4f.withLookAtUp");
  }

  /** The methods of each class in the table under a heading. */
  private static Map<String, Set<String>> table(String heading) throws IOException {
    Map<String, Set<String>> table = new TreeMap<>();
    for (String row : section(heading).lines().filter(line -> line.startsWith("| `")).toList()) {
      String[] cells = row.split("\\|", -1);
      CLASS
          .matcher(cells[1])
          .results()
          .forEach(type -> table.put(type.group(1), methods(cells[2])));
    }
    return table;
  }

  private static String section(String heading) throws IOException {
    return Files.readString(PAGE).split("### " + heading, -1)[1].split("\n#", -1)[0];
  }

  private static Set<String> methods(String cell) {
    return new TreeSet<>(METHOD.matcher(cell).results().map(name -> name.group(1)).toList());
  }

  private static String gdx(String simpleName) {
    return GDX.stream().filter(name -> name.endsWith("/" + simpleName)).findFirst().orElseThrow();
  }

  private static Set<String> writers(String type, Predicate<Place> place) {
    return new TreeSet<>(
        callableMethods(type).filter(method -> writes(method, place)).map(Code::name).toList());
  }

  private static Stream<Code> callableMethods(String type) {
    return CLASSES.find(type).methods().stream()
        .filter(
            method ->
                method.is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)
                    && !method.is(Opcodes.ACC_SYNTHETIC))
        .filter(method -> method.hasBody() && !method.isInitializer());
  }

  /** What calls OpenGL is left out, since it must be on one thread anyway. */
  private static boolean writes(Code method, Predicate<Place> place) {
    List<Effect> effects =
        SUMMARIES.effectsOf(
            method, Collections.nCopies(method.parameters().size(), Argument.PLAIN));
    assertThat(effects).as(method.owner().name() + "." + method.name()).isNotNull();
    return effects.stream().noneMatch(effect -> effect.action() == Action.GRAPHICS)
        && effects.stream()
            .filter(effect -> effect.action().writes() && place.test(effect.place()))
            .anyMatch(
                effect ->
                    Stream.of(Trait.AMBIGUOUS, Trait.SYNCHRONIZED, Trait.LAZY)
                        .noneMatch(effect::is));
  }

  /** The top-level classes in the jar of a class. */
  private static List<String> classesBeside(Class<?> type) {
    String location = type.getProtectionDomain().getCodeSource().getLocation().toString();
    try (JarFile jar = new JarFile(Path.of(URI.create(location)).toFile())) {
      return jar.stream()
          .map(JarEntry::getName)
          .filter(name -> name.matches("[\\w/]+\\.class"))
          .map(name -> name.replace(".class", ""))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
