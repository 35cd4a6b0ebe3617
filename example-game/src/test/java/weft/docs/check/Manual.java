package weft.docs.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the pages under docs/ of a checkout, and what is wrong with them. */
final class Manual {
  private static final Pattern OWN_TEST =
      Pattern.compile("<!-- Samples are compiled by (\\w+)\\.? -->");

  private final Path root;
  private final List<Page> pages = new ArrayList<>();
  private final Map<Path, JavaText> sources = new HashMap<>();

  Manual(Path root) throws IOException {
    this.root = root;
    for (Path file : filesBelow(root.resolve("README.md"), ".md")) {
      pages.add(Page.read(file));
    }
    for (Path file : filesBelow(root.resolve("docs"), ".md")) {
      pages.add(Page.read(file));
    }
    try (Stream<Path> modules = Files.list(root)) {
      for (Path module : modules.toList()) {
        for (Path file : filesBelow(module.resolve("src"), ".java")) {
          // Not readString: a test's source may be in a legacy encoding.
          sources.put(file, JavaText.of(new String(Files.readAllBytes(file), UTF_8)));
        }
      }
    }
  }

  List<Page> pages() {
    return pages;
  }

  /** One line for each Java sample that is no excerpt of a source file. */
  List<String> unprovenSamples() {
    List<String> problems = new ArrayList<>();
    for (Page page : pages) {
      if (hasOwnTest(page)) {
        continue;
      }
      for (Page.Piece sample : page.javaSamples()) {
        List<JavaText> stretches = JavaText.stretchesOf(sample.text());
        int found =
            sources.values().stream()
                .mapToInt(source -> source.countInOrder(stretches))
                .max()
                .orElse(0);
        if (found < stretches.size()) {
          problems.add(
              place(page, sample) + "no source file goes on with: " + stretches.get(found));
        }
      }
    }
    return problems;
  }

  /** One line for each relative link whose file or heading does not exist. */
  List<String> brokenLinks() throws IOException {
    List<String> problems = new ArrayList<>();
    for (Page page : pages) {
      for (Page.Piece link : page.links()) {
        URI uri = URI.create(link.text().replace(" ", "%20"));
        if (uri.isAbsolute()) {
          continue;
        }
        Path target =
            uri.getPath().isEmpty() ? page.file() : page.file().resolveSibling(uri.getPath());
        if (!Files.exists(target)) {
          problems.add(place(page, link) + "no such file: " + link.text());
        } else if (uri.getFragment() != null
            && target.toString().endsWith(".md")
            && !Page.read(target).anchors().contains(uri.getFragment())) {
          problems.add(place(page, link) + "no such heading: " + link.text());
        }
      }
    }
    return problems;
  }

  /** Whether the page names a test that exists and that names the page in turn. */
  private boolean hasOwnTest(Page page) {
    Matcher claim = OWN_TEST.matcher(String.join("\n", page.htmlBlocks()));
    if (!claim.find()) {
      return false;
    }
    String test = claim.group(1) + ".java";
    String pageName = page.file().getFileName().toString();
    return sources.entrySet().stream()
        .anyMatch(
            source ->
                source.getKey().endsWith(test) && source.getValue().tokens().contains(pageName));
  }

  private String place(Page page, Page.Piece piece) {
    return root.relativize(page.file()).toString().replace('\\', '/') + ":" + piece.line() + ": ";
  }

  private static List<Path> filesBelow(Path start, String suffix) throws IOException {
    if (!Files.exists(start)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(start)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }
}
