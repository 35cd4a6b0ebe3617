package weft.platforms;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Set;

/** Runs the tour on a JVM whose classes are hidden from it unless Android has them too. */
final class WithAndroidClasses extends URLClassLoader {
  /** What javac's lambdas, records and concatenations need, and Android's tools rewrite. */
  private static final Set<String> DESUGARED =
      Set.of(
          "java/lang/Record",
          "java/lang/invoke/LambdaMetafactory",
          "java/lang/invoke/StringConcatFactory",
          "java/lang/invoke/TypeDescriptor",
          "java/lang/runtime/ObjectMethods");

  private final Set<String> android;

  private WithAndroidClasses(Set<String> android, URL... jars) {
    super(jars, ClassLoader.getPlatformClassLoader());
    this.android = android;
  }

  public static void main(String[] args) throws Exception {
    URL[] jars = {Programs.TOUR.toUri().toURL(), Programs.RUNTIME.toUri().toURL()};
    new WithAndroidClasses(AndroidClasses.read(Path.of(args[0])).keySet(), jars)
        .loadClass("tour.JvmMain")
        .getMethod("main", String[].class)
        .invoke(null, (Object) new String[0]);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    String path = name.replace('.', '/');
    boolean ofJdk = name.startsWith("java.") || name.startsWith("jdk.jfr.");
    if (ofJdk && !android.contains(path) && !DESUGARED.contains(path)) {
      throw new ClassNotFoundException(name + " is not on Android");
    }
    return super.loadClass(name, resolve);
  }
}
