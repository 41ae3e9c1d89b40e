package terrarium.host.java;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.apache.commons.io.FilenameUtils;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import terrarium.game.InputException;
import terrarium.game.TextFile;

/** Reads which libraries a project's build files ask for, to explain why it does not compile. */
final class DeclaredDependencies {
  /** By the ending of an XML project file's name. */
  private static final Map<String, String> XPATHS =
      Map.of(
          "pom.xml", "/project/dependencies/dependency[not(scope='test')]/artifactId/text()",
          ".classpath", "//classpathentry[@kind='lib']/@path",
          ".iml", "//orderEntry[@type='library' and not(@scope='TEST')]/@name");

  private static final Pattern GRADLE =
      Pattern.compile(
          "(?m)^[^/\\n]*\\b(?:implementation|api|compile|compileOnly)[ (]+[\"']([^\"']+)");

  private DeclaredDependencies() {}

  /** A compiler's report, which begins with the missing libraries if it lacks a package. */
  static InputException explain(InputException failure, Path project, List<Path> jars) {
    String report = String.valueOf(failure.getMessage());
    List<String> missing = report.contains(" does not exist") ? missing(project, jars) : List.of();
    return missing.isEmpty()
        ? failure
        : new InputException(
            "a declared dependency is missing: "
                + String.join(", ", missing)
                + "; no build is run, so put its jar in lib/. "
                + report,
            failure);
  }

  /** Each one that has no jar, as {@code NAME (FILE:LINE)}. */
  private static List<String> missing(Path project, List<Path> jars) {
    List<String> missing = new ArrayList<>();
    for (File file :
        Stream.of(Objects.requireNonNullElse(project.toFile().listFiles(), new File[0]))
            .sorted()
            .toList()) {
      try {
        for (String declared : declaredIn(file)) {
          String library = libraryOf(declared);
          if (!library.startsWith("terrarium")
              && jars.stream().noneMatch(jar -> jar.toFile().getName().startsWith(library))) {
            long linesBefore =
                TextFile.read(file.toPath())
                    .text()
                    .lines()
                    .takeWhile(
                        line ->
                            !line.matches(
                                ".*[>\\s\"']" + Pattern.quote(declared) + "([<\\s\"'].*)?"))
                    .count();
            missing.add(library + " (" + file.getName() + ":" + (linesBefore + 1) + ")");
          }
        }
      } catch (InputException | IOException | SAXException ignored) {
        // The compiler's own message stands.
      }
    }
    return missing;
  }

  private static List<String> declaredIn(File file) throws IOException, SAXException {
    if (file.getName().startsWith("build.gradle")) {
      return GRADLE
          .matcher(TextFile.read(file.toPath()).text())
          .results()
          .map(found -> found.group(1))
          .toList();
    }
    for (Map.Entry<String, String> kind : XPATHS.entrySet()) {
      if (file.getName().endsWith(kind.getKey())) {
        return select(kind.getValue(), file);
      }
    }
    return List.of();
  }

  private static List<String> select(String xpath, File file) throws IOException, SAXException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      // A stranger's entity could name any file or address.
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      XPathNodes nodes =
          XPathFactory.newDefaultInstance()
              .newXPath()
              .evaluateExpression(xpath, parser.parse(file), XPathNodes.class);
      return StreamSupport.stream(nodes.spliterator(), false)
          .map(node -> node.getNodeValue().strip())
          .toList();
    } catch (ParserConfigurationException | XPathExpressionException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * How its jar begins: {@code gson} for {@code Maven: com.google:gson:2.1} or {@code
   * lib/gson.jar}.
   */
  private static String libraryOf(String declared) {
    String[] coordinates = declared.replaceFirst("^\\w+: ", "").split(":", -1);
    return declared.endsWith(".jar")
        ? FilenameUtils.getBaseName(declared)
        : coordinates[Math.min(1, coordinates.length - 1)];
  }
}
