package weft.profile;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;

/**
 * Writes a file beside its place and then moves it there, so a failure leaves the old one whole.
 */
final class WholeFile {
  /** What goes into a file. */
  interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private WholeFile() {}

  static void write(Path file, Content content) throws IOException {
    try {
      if (!Files.exists(file)) {
        replace(file.toAbsolutePath(), content);
      } else if (Files.isDirectory(file)) {
        throw new IOException("it is a folder");
      } else if (!Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      } else if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else {
        // A pipe or a device must be written to, not replaced.
        try (Writer out = Files.newBufferedWriter(file)) {
          content.writeTo(out);
        }
      }
    } catch (IOException e) {
      throw new IOException("Cannot write " + file + ": " + reason(e), e);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling(".weft-" + UUID.randomUUID() + ".tmp");
    Path folder = draft.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      if (Files.exists(folder)) {
        throw new IOException(folder + " is not a folder");
      }
      Files.createDirectories(folder);
    }
    try {
      try (Writer out = Files.newBufferedWriter(draft, CREATE_NEW)) {
        content.writeTo(out);
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileSystemException named) {
      return Objects.requireNonNullElse(named.getReason(), named.toString());
    }
    return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
