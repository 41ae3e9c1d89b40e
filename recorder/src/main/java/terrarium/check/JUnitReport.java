package terrarium.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import terrarium.analysis.sql.CheckResult;
import terrarium.export.TextTable;
import terrarium.replay.OutputFile;

/** Results as the XML that CI servers read, with a test case for each replay and each check. */
public final class JUnitReport {
  private record TestCase(
      String group, String name, Regression.Result result, String message, List<String> lines) {}

  private final List<TestCase> cases = new ArrayList<>();

  public void add(Regression.Case tested) {
    addReplay(tested.file(), tested.result(), tested.detail(), tested.lines());
    tested.checks().forEach(check -> addCheck(check, check.name() + " on " + tested.file()));
  }

  public void addReplay(Path file, Regression.Result result, String message, List<String> lines) {
    cases.add(new TestCase("terrarium", file.toString(), result, message, lines));
  }

  public void addCheck(CheckResult check, String name) {
    cases.add(
        new TestCase(
            "terrarium.checks",
            name,
            check.failed() ? Regression.Result.FAILED : Regression.Result.PASSED,
            check.lines().stream().map(String::strip).collect(joining("; ")),
            check.lines()));
  }

  public void write(Path target) throws IOException {
    try (OutputFile file = new OutputFile(target)) {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(file.stream(), UTF_8.name());
      xml.writeStartDocument(UTF_8.name(), "1.0");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", "terrarium");
      xml.writeAttribute("tests", Integer.toString(cases.size()));
      xml.writeAttribute("failures", count(Regression.Result.FAILED));
      xml.writeAttribute("errors", "0");
      xml.writeAttribute("skipped", count(Regression.Result.SKIPPED));
      for (TestCase tested : cases) {
        write(tested, xml);
      }
      xml.writeEndDocument();
      xml.flush();
      file.commit();
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void write(TestCase tested, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", tested.group());
    xml.writeAttribute("name", legal(tested.name()));
    if (tested.result() == Regression.Result.FAILED
        || tested.result() == Regression.Result.SKIPPED) {
      xml.writeStartElement(tested.result() == Regression.Result.FAILED ? "failure" : "skipped");
      xml.writeAttribute("message", legal(tested.message()));
      xml.writeCharacters(legal(String.join("\n", tested.lines())));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** XML has no way to write some characters that a player's log may hold. */
  private static String legal(String text) {
    return TextTable.printable(text).replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "?");
  }

  private String count(Regression.Result result) {
    return Long.toString(cases.stream().filter(tested -> tested.result() == result).count());
  }
}
