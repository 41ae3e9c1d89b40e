package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import tools.jackson.databind.JsonNode;

/**
 * Fetches all that a caller can reach, and gives it as text, with archives and replays unpacked.
 */
final class Crawl {
  private static final List<String> QUESTIONS =
      List.of(
          "standings",
          "summary",
          "rows-0",
          "picture-overview",
          "picture-matches",
          "picture-scores",
          "picture-pairs",
          "picture-faults",
          "picture-worst",
          "picture-maps",
          "picture-map-0",
          "picture-map-0-0");

  private final ServedClass room;
  private final String name;
  private final Map<String, String> found = new LinkedHashMap<>();

  private Crawl(ServedClass room, String name) {
    this.room = room;
    this.name = name;
  }

  /** It also asks for every replay that the instructor can name. Keys are the paths. */
  static Map<String, String> as(String name, ServedClass room) throws IOException {
    Crawl crawl = new Crawl(room, name);
    for (String list :
        List.of(
            "class",
            "handins",
            "handins.zip",
            "handins.zip?round=one",
            "practice",
            "shares",
            "library",
            "rounds/one/plan.json",
            "rounds/one/results.zip",
            "rounds/one/standings.csv")) {
      crawl.fetch("/api/" + list);
    }
    for (String question : QUESTIONS) {
      crawl.fetch("/api/tournament/rounds/one/" + question);
    }
    for (JsonNode handIn : room.as("instructor").get("/api/handins")) {
      String path =
          "/api/handins/" + handIn.path("group").asString() + "/" + handIn.path("version");
      crawl.fetch(path);
      crawl.fetch(path + "/files");
    }
    List<String> own = room.as(name).get("/api/library").findValuesAsString("replay");
    Set<String> replays = new TreeSet<>(own);
    replays.addAll(room.as("instructor").get("/api/library").findValuesAsString("replay"));
    for (String replay : replays) {
      crawl.fetch("/replays/" + replay);
      crawl.fetch("/replays/shared/1.replay.zst/..%2F..%2F" + replay);
      crawl.fetch("/api/verify?replay=" + replay);
      crawl.fetch("/api/decision?tick=1&seat=0&replay=" + replay);
      for (String other : own) {
        crawl.fetch("/api/diff?replay=" + replay + "&compare=" + other);
      }
    }
    return crawl.found;
  }

  private void fetch(String path) throws IOException {
    Caller.Answer answer = room.as(name).send("GET " + path);
    if (answer.status() == 429) {
      // A new server has counted no requests.
      room.restart();
      answer = room.as(name).send("GET " + path);
    }
    assertThat(answer.status()).as(path + ": " + answer.text()).isIn(200, 403, 404, 422);
    byte[] body = answer.response().body();
    if (answer.status() == 200 && path.startsWith("/replays/")) {
      assertThat(room.as(name).with("Range", "bytes=9-").send("GET " + path).response().body())
          .as("a range of " + path)
          .isEqualTo(Arrays.copyOfRange(body, 9, body.length));
      body = new ZstdInputStream(new ByteArrayInputStream(body)).readAllBytes();
    } else if (answer.header("Content-Disposition").contains(".zip")) {
      body = unzipped(body);
    }
    found.put(path, answer.response().headers().map() + new String(body, ISO_8859_1));
  }

  private static byte[] unzipped(byte[] archive) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        all.writeBytes(entry.getName().getBytes(UTF_8));
        zip.transferTo(all);
      }
    }
    return all.toByteArray();
  }

  /** The paths whose answers hold some text. */
  static List<String> holding(String text, Map<String, String> answers) {
    return answers.keySet().stream().filter(path -> answers.get(path).contains(text)).toList();
  }
}
