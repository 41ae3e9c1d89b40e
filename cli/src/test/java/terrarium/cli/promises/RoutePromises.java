package terrarium.cli.promises;

import static java.nio.charset.StandardCharsets.UTF_8;
import static terrarium.cli.promises.FrozenFiles.RELEASE_1;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import terrarium.cli.Main;
import terrarium.cli.Run;
import tools.jackson.databind.json.JsonMapper;

/** What {@code view} answers, and the files that a static site holds in its place. */
final class RoutePromises {
  private static final List<String> REQUESTS =
      List.of(
          "GET /",
          "GET /terrarium.js",
          "GET /pictures.js",
          "GET /replays/fork.replay.zst",
          "HEAD /replays/fork.replay.zst",
          "GET /replays/fork.replay.zst bytes=0-9",
          "GET /replays/fork.replay.zst bytes=-10",
          "GET /replays/thin.replay.zst",
          "GET /replays/absent.replay.zst",
          "GET /api/replays",
          "GET /api/tournaments",
          "GET /api/library",
          "HEAD /api/absent",
          "GET /api/tournament/sampled/results/summary",
          "GET /api/tournament/sampled/results/rows-0",
          "GET /api/tournament/sampled/results/rows-0?version=old",
          "GET /api/tournament/sampled/results/standings",
          "GET /api/tournament/sampled/results/matches-0",
          "GET /api/tournament/round-robin/results/standings",
          "GET /api/tournament/sampled/results/picture-overview",
          "GET /api/tournament/sampled/results/picture-matches",
          "GET /api/tournament/sampled/results/picture-scores",
          "GET /api/tournament/sampled/results/picture-pairs",
          "GET /api/tournament/sampled/results/picture-faults",
          "GET /api/tournament/sampled/results/picture-worst",
          "GET /api/tournament/sampled/results/picture-maps",
          "GET /api/tournament/sampled/results/picture-map-0",
          "GET /api/tournament/sampled/results/picture-map-0-0",
          "GET /api/tournament/round-robin/results/picture-scores",
          "GET /api/tournament/round-robin/results/picture-pairs",
          "GET /api/verify?replay=fork.replay.zst",
          "GET /api/verify?replay=fork.replay.zst&version=old",
          "GET /api/diff?replay=thin.replay.zst&compare=thin.replay.zst",
          "GET /api/diff?replay=thin.replay.zst&compare=fork.replay.zst");

  private RoutePromises() {}

  static void describe(Promises promises, Path folder) throws Exception {
    Path served = FrozenFiles.copy(RELEASE_1, folder);
    Files.writeString(served.resolve("unreadable.replay.zst"), "not a replay");
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try {
      URI server = view(served, thread);
      for (String request : REQUESTS) {
        describe(promises, server, request);
      }
    } finally {
      stop(thread);
    }

    Path site = Files.createDirectory(folder.resolve("site"));
    Run export =
        Run.of("export %s --format html -o %s", served.resolve("round-robin/results"), site);
    promises.offer("export DIR --format html", "exits " + export.status());
    FrozenFiles.namesIn(site).stream()
        .filter(name -> !name.matches(".*\\.(css|svg)"))
        .forEach(name -> promises.offer("export DIR --format html", "writes " + name));
  }

  private static void describe(Promises promises, URI server, String request) throws IOException {
    String[] words = request.split(" ", -1);
    HttpURLConnection answer =
        (HttpURLConnection) server.resolve(words[1]).toURL().openConnection();
    try {
      answer.setRequestMethod(words[0]);
      if (words.length > 2) {
        answer.setRequestProperty("Range", words[2]);
      }
      promises.offer(request, "status " + answer.getResponseCode());
      if (answer.getResponseCode() == HttpURLConnection.HTTP_OK) {
        String type = answer.getContentType().split(";", 2)[0];
        promises.offer(request, "type " + type);
        if (type.equals("application/json")) {
          promises.offerKeys(request, JsonMapper.shared().readTree(answer.getInputStream()));
        }
      }
    } finally {
      answer.disconnect();
    }
  }

  /** Serves until the thread is interrupted. {@link Run} would give the address only after that. */
  private static URI view(Path folder, ExecutorService thread) throws Exception {
    Method run =
        Main.class.getDeclaredMethod("run", OutputStream.class, PrintStream.class, String[].class);
    run.setAccessible(true);
    String[] args = {"view", folder.toString(), "--port", "0", "--no-open"};
    PipedInputStream printed = new PipedInputStream();
    PipedOutputStream out = new PipedOutputStream(printed);
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    var unused =
        thread.submit(
            () -> {
              try (out) {
                return run.invoke(null, out, new PrintStream(messages, true, UTF_8), args);
              }
            });
    String address = new BufferedReader(new InputStreamReader(printed, UTF_8)).readLine();
    if (address == null) {
      throw new AssertionError("'view' printed no address: " + messages.toString(UTF_8));
    }
    return URI.create(address);
  }

  /** Only Ctrl-C is meant to end {@code view}, so picocli prints the interruption as a bug. */
  private static void stop(ExecutorService thread) throws InterruptedException {
    PrintStream err = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      thread.shutdownNow();
      thread.awaitTermination(1, TimeUnit.MINUTES);
    } finally {
      System.setErr(err);
    }
  }
}
