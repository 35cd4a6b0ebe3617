package weft.docs.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A parsed Markdown file. */
record Page(Path file, Node document) {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES).build();

  /** A piece of the page, and the line that it starts on. */
  record Piece(int line, String text) {
    Piece(Node node, String text) {
      this(node.getSourceSpans().get(0).getLineIndex() + 1, text);
    }
  }

  static Page read(Path file) throws IOException {
    return new Page(file, PARSER.parse(Files.readString(file)));
  }

  List<Piece> javaSamples() {
    return below(document, FencedCodeBlock.class).stream()
        .filter(block -> block.getInfo().matches("(?i)java\\b.*"))
        .map(block -> new Piece(block, block.getLiteral()))
        .toList();
  }

  List<Piece> links() {
    List<Piece> links = new ArrayList<>();
    below(document, Link.class).forEach(link -> links.add(new Piece(link, link.getDestination())));
    below(document, Image.class)
        .forEach(image -> links.add(new Piece(image, image.getDestination())));
    return links;
  }

  List<String> htmlBlocks() {
    return below(document, HtmlBlock.class).stream().map(HtmlBlock::getLiteral).toList();
  }

  /** The anchors that GitHub gives the headings. */
  Set<String> anchors() {
    Set<String> anchors = new HashSet<>();
    for (Heading heading : below(document, Heading.class)) {
      String slug =
          plainText(heading)
              .toLowerCase(Locale.ROOT)
              .replaceAll("[^\\p{L}\\p{N} _-]", "")
              .replace(' ', '-');
      String anchor = slug;
      for (int repeat = 1; !anchors.add(anchor); repeat++) {
        anchor = slug + "-" + repeat;
      }
    }
    return anchors;
  }

  private static String plainText(Node parent) {
    StringBuilder plain = new StringBuilder();
    for (Node node : below(parent, Node.class)) {
      if (node instanceof Text text) {
        plain.append(text.getLiteral());
      } else if (node instanceof Code code) {
        plain.append(code.getLiteral());
      }
    }
    return plain.toString();
  }

  private static <N extends Node> List<N> below(Node parent, Class<N> type) {
    List<N> found = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      if (type.isInstance(child)) {
        found.add(type.cast(child));
      }
      found.addAll(below(child, type));
    }
    return found;
  }
}
