package weft.platforms;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes of Android's oldest supported API, as its signature for animal-sniffer lists them.
 */
final class AndroidClasses {
  private AndroidClasses() {}

  /** By their names, as in {@code java/lang/Object}. */
  static Map<String, Clazz> read(Path signature) throws IOException, ClassNotFoundException {
    Map<String, Clazz> classes = new TreeMap<>();
    try (InputStream file = Files.newInputStream(signature);
        var in = new ObjectInputStream(new GZIPInputStream(file))) {
      while (in.readObject() instanceof Clazz type) {
        classes.put(type.getName(), type);
      }
    }
    return classes;
  }

  /** Writes a stand-in for android.jar: the classes and members that java.base has too. */
  static void writeLibrary(Path signature, Path jar) throws IOException, ClassNotFoundException {
    Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
    try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Clazz type : read(signature).values()) {
        Path file = base.resolve(type.getName() + ".class");
        if (Files.exists(file)) {
          out.putNextEntry(new ZipEntry(type.getName() + ".class"));
          out.write(reduce(Files.readAllBytes(file), type));
        }
      }
    }
  }

  private static byte[] reduce(byte[] ofJdk, Clazz android) {
    ClassNode type = new ClassNode();
    new ClassReader(ofJdk).accept(type, ClassReader.SKIP_CODE);
    type.superName = android.getSuperClass();
    type.interfaces = List.of(android.getSuperInterfaces());
    type.methods.removeIf(method -> !android.getSignatures().contains(method.name + method.desc));
    type.fields.removeIf(field -> !android.getSignatures().contains(field.name + "#" + field.desc));
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
