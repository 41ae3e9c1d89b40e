package terrarium.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import terrarium.rerun.Regression;

/** Regression results as the XML that CI servers read. */
public final class JUnitReport {
  private JUnitReport() {}

  public static void write(List<Regression.Case> cases, OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, UTF_8.name());
      xml.writeStartDocument(UTF_8.name(), "1.0");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", "terrarium");
      xml.writeAttribute("tests", Integer.toString(cases.size()));
      xml.writeAttribute("failures", count(cases, Regression.Result.FAILED));
      xml.writeAttribute("errors", "0");
      xml.writeAttribute("skipped", count(cases, Regression.Result.SKIPPED));
      for (Regression.Case tested : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "terrarium");
        xml.writeAttribute("name", TextTable.printable(tested.file().toString()));
        if (tested.result() == Regression.Result.FAILED
            || tested.result() == Regression.Result.SKIPPED) {
          xml.writeEmptyElement(
              tested.result() == Regression.Result.FAILED ? "failure" : "skipped");
          xml.writeAttribute("message", TextTable.printable(tested.detail()));
        }
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static String count(List<Regression.Case> cases, Regression.Result result) {
    return Long.toString(cases.stream().filter(tested -> tested.result() == result).count());
  }
}
