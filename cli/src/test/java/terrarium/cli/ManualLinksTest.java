package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualLinksTest {
  private static final Path ROOT = Path.of("..");
  private static final Path DOCS = ROOT.resolve("docs");

  static List<Path> pages() throws IOException {
    return Stream.concat(pagesIn(ROOT).stream(), pagesIn(DOCS).stream()).toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFileAndAHeadingThatExist(Path page) {
    assertThat(localLinksIn(page)).filteredOn(link -> isBroken(page, link)).isEmpty();
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    assertThat(localLinksIn(ROOT.resolve("README.md")))
        .map(link -> ROOT.resolve(link.getPath()))
        .containsAll(pagesIn(DOCS));
  }

  private static boolean isBroken(Path page, URI link) {
    Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
    return !Files.exists(target)
        || (link.getFragment() != null && !hasHeading(target, link.getFragment()));
  }

  private static boolean hasHeading(Path page, String id) {
    return HtmlRenderer.builder()
        .extensions(List.of(HeadingAnchorExtension.create()))
        .build()
        .render(parse(page))
        .contains(" id=\"" + id + "\"");
  }

  private static List<URI> localLinksIn(Path page) {
    List<String> links = new ArrayList<>();
    parse(page)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(Link link) {
                links.add(link.getDestination());
              }

              @Override
              public void visit(Image image) {
                links.add(image.getDestination());
              }
            });
    return links.stream().map(URI::create).filter(link -> !link.isAbsolute()).toList();
  }

  private static Node parse(Path page) {
    try {
      return Parser.builder().build().parse(Files.readString(page));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> pagesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
  }
}
