package terrarium.rerun;

import static java.util.Objects.requireNonNull;
import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.samples.Matches;
import terrarium.testkit.Forger;
import terrarium.world.World;

/** Records matches of built-in players, and forks of them, into new files in one folder. */
record Recordings(Path folder) {
  Path full(String game, String players, String parameters) throws IOException {
    return Matches.record(Matches.start(game, players, 1, parameters), false, newFile());
  }

  Path thin(String game, String players, String parameters) throws IOException {
    return Matches.record(Matches.start(game, players, 1, parameters), true, newFile());
  }

  /** A full file whose seats are labelled as users' code, which a replay cannot supply again. */
  Path supplied(String game, String players, String parameters) throws IOException {
    Match match = Matches.start(game, players, 1, parameters);
    List<Header.SeatLabel> seats =
        Header.of(match).seats().stream()
            .map(seat -> new Header.SeatLabel(seat.name(), "bot", Entrant.Origin.SUPPLIED))
            .toList();
    Header header = new Header(match.setup(), seats, match.world().schema(), false, null);
    return save(match, header, NoteSource.of(match));
  }

  Path fork(Path file, int tick, String... seats) throws IOException {
    try (Replay parent = Replay.open(file)) {
      Fork fork = Fork.of(parent, tick, replacing(seats), GAMES);
      return save(fork.match(), fork.header(), fork.notes());
    }
  }

  Path save(Match match, Header header, NoteSource notes) throws IOException {
    Path file = newFile();
    try (match;
        OutputStream out = Files.newOutputStream(file)) {
      ReplayWriter.record(match, header, notes, out);
    }
    return file;
  }

  /** A copy with one tick changed, under valid checksums. */
  Path forge(Path honest, int tick, Consumer<World> change) throws IOException {
    return Forger.forge(honest, newFile(), header -> header, tick, change);
  }

  /** The parameter for a small Agent World with nothing to eat, where an agent soon starves. */
  String barrenEnvironment() throws IOException {
    String text =
"""
DEFINE SIZE-X: 16
DEFINE SIZE-Y: 12
DEFINE DEFAULT-ENERGY: 200
DEFINE SIMULATION-LENGTH: 40
""";
    return "environment=" + Files.writeString(folder.resolve("barren.env"), text);
  }

  Path newFile() throws IOException {
    return Files.createTempFile(folder, "match", Replay.SUFFIX);
  }

  static SeatAssignment replacing(String... seats) {
    return new SeatAssignment(GAMES, new Host(GAMES), List.of(seats), List.of());
  }

  static Header headerOf(Path file) {
    return Overview.read(file).header();
  }

  static Outcome outcomeOf(Path file) {
    return requireNonNull(Overview.read(file).outcome());
  }

  static Optional<Difference> difference(Path first, Path second) {
    try (Replay one = Replay.open(first);
        Replay other = Replay.open(second)) {
      return Diff.between(one, other, GAMES);
    }
  }
}
