package weft.processor.race.effects;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import weft.processor.race.classes.Field;

/** What is known by name of Weft, libGDX, LWJGL, JOML and loggers, since their code cannot say. */
public final class Libraries {
  /** It is taken for a {@code BitSet}: in its code, each index seems to have a word of its own. */
  public static final String BITS = "com/badlogic/gdx/utils/Bits";

  private static final Pattern OPENGL =
      Pattern.compile(
          "com/badlogic/gdx/graphics/GL\\d\\d|org/lwjgl/opengl(es)?/\\w+|android/opengl/GLES\\w+");

  private static final String GLFW = "org/lwjgl/glfw/GLFW";

  /** Any thread may call these. */
  private static final Set<String> FREE_IN_GLFW =
      Set.of(
          "glfwGetTime",
          "glfwSetTime",
          "glfwGetTimerValue",
          "glfwGetTimerFrequency",
          "glfwGetVersion",
          "glfwGetVersionString",
          "glfwGetError",
          "glfwPostEmptyEvent",
          "glfwWindowShouldClose",
          "glfwSetWindowShouldClose",
          "glfwGetWindowUserPointer",
          "glfwSetWindowUserPointer",
          "glfwGetCurrentContext",
          "glfwSwapBuffers",
          "glfwVulkanSupported",
          "glfwGetPlatform");

  /** The methods of libGDX's interfaces that end in OpenGL, whichever class is behind them. */
  private static final Map<String, Set<String>> DRAWING =
      Map.of(
          "com/badlogic/gdx/graphics/g2d/Batch", Set.of("begin", "end", "flush"),
          "com/badlogic/gdx/graphics/glutils/VertexData", Set.of("bind", "unbind", "dispose"),
          "com/badlogic/gdx/graphics/g3d/Shader", Set.of("init", "begin", "render", "dispose"),
          "com/badlogic/gdx/maps/MapRenderer", Set.of("render"));

  /** Weft's own runtime, whose work is not the task's, the usual loggers, and concurrent types. */
  private static final List<String> OFF_LIMITS =
      List.of(
          "weft/spi/",
          "weft/internal/",
          "weft/load/",
          "weft/profile/",
          "org/slf4j/",
          "org/apache/logging/",
          "org/apache/log4j/",
          "org/apache/commons/logging/",
          "org/tinylog/",
          "com/google/common/flogger/",
          "com/esotericsoftware/minlog/",
          "org/jctools/",
          "org/agrona/concurrent/",
          "com/google/common/cache/",
          "com/google/common/util/concurrent/",
          "com/github/benmanes/caffeine/",
          "com/lmax/disruptor/");

  private Libraries() {}

  /** {@link Action#GRAPHICS} or {@link Action#SWITCH}, if a call is one of them. */
  static @Nullable Action actionOf(String owner, String name) {
    if (name.equals("glfwMakeContextCurrent")
        || (name.equals("switchTo") && owner.equals("weft/Fiber"))) {
      return Action.SWITCH;
    }
    boolean graphics =
        owner.equals(GLFW)
            ? name.startsWith("glfw") && !FREE_IN_GLFW.contains(name)
            : (name.startsWith("gl") && OPENGL.matcher(owner).matches())
                || DRAWING.getOrDefault(owner, Set.of()).contains(name);
    return graphics ? Action.GRAPHICS : null;
  }

  /** Whether a call on a class is never followed. */
  static boolean isOffLimits(String type, String method) {
    // It notes the last frame on every call, but only the mode LOOP_RANDOM looks at the note.
    if (method.equals("getKeyFrameIndex")
        && type.equals("com/badlogic/gdx/graphics/g2d/Animation")) {
      return true;
    }
    for (String prefix : OFF_LIMITS) {
      if (type.startsWith(prefix)) {
        return true;
      }
    }
    return (type.startsWith("weft/") && type.lastIndexOf('/') == "weft".length())
        || type.endsWith("Logger");
  }

  /** A class that writes just what any implementation of a library's interface does. */
  static @Nullable String implementationOf(String type) {
    if (type.equals("com/badlogic/gdx/math/Vector")) {
      return type + "2";
    }
    if (type.equals("org/joml/MemUtil")) {
      return type + "$MemUtilNIO";
    }
    // Each of JOML's read-only interfaces, such as Vector3fc, is of one class.
    return type.startsWith("org/joml/") && type.endsWith("c")
        ? type.substring(0, type.length() - 1)
        : null;
  }

  /** Whether it is the switch that makes libGDX's collections give each loop a new iterator. */
  static boolean isIteratorSwitch(Field field) {
    return field.name().equals("allocateIterators")
        && field.owner().equals("com/badlogic/gdx/utils/Collections");
  }
}
