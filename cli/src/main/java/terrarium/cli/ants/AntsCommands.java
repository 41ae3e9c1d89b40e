package terrarium.cli.ants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.GameCommands;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.games.ants.Ants;
import terrarium.games.ants.Brain;
import terrarium.games.ants.Dump;
import terrarium.games.ants.Terrain;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.DetailedPlayback;
import terrarium.rerun.Rerun;

/** Ants' own tools, which all write to standard output. */
public final class AntsCommands implements GameCommands {
  @Override
  public String game() {
    return "ants";
  }

  @Override
  public Object command(Context context) {
    return new Tools(context);
  }

  @Command(description = "Compile brains, make worlds and dump games of Ants")
  record Tools(Context context) {

    @Command(description = "Compile a .macro file, or tidy a .ant file, into a .ant listing")
    void compile(
        @Parameters(paramLabel = "FILE") Path file,
        @Option(
                names = "--optimize",
                description = "Drop unreachable states and merge equivalent ones")
            boolean optimize)
        throws IOException {
      Brain brain = Brain.read(TextFile.read(file), context.terminal()::warn);
      write((optimize ? brain.optimized() : brain).listing());
    }

    @Command(description = "Print a replay in the contest's dump format")
    void dump(@Parameters(paramLabel = "FILE") Path file) throws IOException {
      try (Replay replay = context.open(file)) {
        if (!(Rerun.gameOf(replay, context.games()) instanceof Ants)
            || !replay.missing().isEmpty()) {
          throw new InputException(file + ": a dump needs an Ants replay with no rounds missing");
        }
        write(Dump.heading(replay.header().setup()));
        for (Playback playback = DetailedPlayback.of(replay, context.games()); playback.next(); ) {
          write(Dump.of(playback.world()));
        }
      }
    }

    @Command(description = "Print the contest-style world of a seed")
    void world(
        @Option(
                names = {"-s", "--seed"},
                paramLabel = "SEED",
                description = "The seed (default: a random one)")
            @Nullable Long given)
        throws IOException {
      long seed = given == null ? Context.randomSeed() : given;
      if (given == null) {
        context.terminal().tell("Seed " + seed);
      }
      write(Terrain.random(seed).text());
    }

    private void write(String text) throws IOException {
      context.terminal().out().write(text.getBytes(UTF_8));
    }
  }
}
