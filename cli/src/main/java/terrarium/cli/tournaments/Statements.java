package terrarium.cli.tournaments;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SQL as it is typed or piped in, with a prompt if there is a console. */
record Statements(BufferedReader lines, @Nullable Console console) {
  private static final Pattern LEAVE = Pattern.compile("(?i)\\s*\\.?(exit|quit)\\s*;?\\s*");
  private static final Pattern QUOTES_AND_COMMENTS = Pattern.compile("'[^']*'|\"[^\"]*\"|--.*");

  /** The text up to a line that ends a statement, or up to the end; null if none is left. */
  @Nullable String next() throws IOException {
    StringBuilder text = new StringBuilder();
    String code = "";
    while (!code.endsWith(";") || code.contains("'")) {
      if (console != null) {
        console.printf(code.isEmpty() ? "sql> " : "...> ").flush();
      }
      String line = lines.readLine();
      if (line == null || (code.isEmpty() && LEAVE.matcher(line).matches())) {
        return code.isEmpty() ? null : text.toString();
      }
      text.append(line.replace("\uFEFF", "")).append('\n');
      code = QUOTES_AND_COMMENTS.matcher(text).replaceAll("").strip();
    }
    return text.toString();
  }
}
