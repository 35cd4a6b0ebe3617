package weft.profile;

import java.util.List;

/**
 * Text that names tasks, which the report makes links.
 *
 * @param parts plain text and a task's name by turns, beginning with plain text
 */
record Sentence(List<String> parts) {
  static Sentence of(String... parts) {
    return new Sentence(List.of(parts));
  }

  String text() {
    return String.join("", parts);
  }
}
