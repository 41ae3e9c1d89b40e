package terrarium.classroom.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import terrarium.classroom.ClassFile;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.Disk;
import terrarium.classroom.Limits;
import terrarium.classroom.Names;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.PrivateFolder;
import terrarium.replay.OutputFile;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/** Starts a class, and gives out its keys. It works while the class is being served. */
public final class Enrolment {
  private Enrolment() {}

  /** Makes a class, and returns each key by name, the instructor's first. */
  public static Map<String, String> startClass(
      Path place, Game<?, ?> game, Games games, List<String> groups) throws IOException {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (String group : groups) {
      requireFit(group, seen.size(), game, games);
      if (!seen.add(group)) {
        throw new InputException("two groups are named " + group + "; give each its own name");
      }
    }
    ClassFolder folder = new ClassFolder(place);
    if (Files.exists(folder.database()) || Files.exists(folder.classFile())) {
      throw new InputException(
          place
              + ": it holds a class already; add a group with 'terrarium class key', or name a new folder");
    }
    PrivateFolder.ensure(place);
    Map<String, String> keys = new LinkedHashMap<>();
    try (OutputFile file = new OutputFile(folder.database())) {
      try (ClassDatabase database = new ClassDatabase(file.handOver())) {
        database.inOneStep(
            () -> {
              database.change("INSERT INTO class VALUES (?)", game.name());
              Stream.concat(Stream.of(Names.INSTRUCTOR), groups.stream())
                  .forEachOrdered(name -> keys.put(name, new Accounts(database).newKey(name)));
            });
      }
      OutputFile.write(folder.classFile(), ClassFile.first(game).getBytes(UTF_8));
      file.commit();
    }
    folder.sync(folder.classFile());
    Disk.syncName(place);
    return keys;
  }

  /** A new key, and whether it replaces one. */
  public record Key(String name, String key, boolean replaced) {}

  /** Adds a group, or replaces the key of a group or of the instructor. */
  public static Key newKey(ClassFolder folder, ClassDatabase database, Games games, String name) {
    Accounts accounts = new Accounts(database);
    boolean isKnown = accounts.named(name).isPresent();
    if (!isKnown) {
      requireFit(name, accounts.groups().size(), games.named(database.game()), games);
      if (ownPlayers(folder, database, games).anyMatch(name::equalsIgnoreCase)) {
        throw new InputException(
            "'" + name + "' is the name of one of a round's own players; give the group another");
      }
    }
    return database.resultOfOneStep(
        () -> {
          String key = accounts.newKey(name);
          String stored = accounts.named(name).orElseThrow().name();
          new Corrections(database)
              .add(null, stored, isKnown ? "Given a new key" : "Added to the class");
          return new Key(stored, key, isKnown);
        });
  }

  /** The instructor's, in rounds that are planned or have been played. */
  private static Stream<String> ownPlayers(
      ClassFolder folder, ClassDatabase database, Games games) {
    Rounds rounds = new Rounds(database);
    Stream<String> played =
        rounds.all().stream()
            .flatMap(
                round -> {
                  Set<String> groups = rounds.versionsIn(round.name()).keySet();
                  return new TournamentFolder(folder.round(round.name()))
                      .earlierPlan().filter(plan -> round.isPlayed()).stream()
                          .flatMap(plan -> plan.players().stream())
                          .map(Plan.Contestant::name)
                          .filter(name -> !groups.contains(name));
                });
    try {
      return Stream.concat(
          played,
          ClassFile.read(folder, games).rounds().stream()
              .flatMap(round -> round.terms().playerNames().stream()));
    } catch (InputException mistakeInTheFile) {
      // No round can be frozen until it is mended, and a clash is then one more mistake.
      return played;
    }
  }

  /**
   * Takes a group out of the class, and returns its name. Its hand-ins and published results stay.
   */
  public static String remove(ClassDatabase database, String name) {
    Accounts accounts = new Accounts(database);
    String group = accounts.group(name);
    database.inOneStep(
        () -> {
          accounts.remove(group);
          new Corrections(database).add(null, group, "Removed from the class");
        });
    return group;
  }

  private static void requireFit(String group, int others, Game<?, ?> game, Games games) {
    Names.requireFitForGroup(group, games.builtIns(game));
    if (others >= Limits.GROUPS) {
      throw new InputException(
          "a class may have " + Limits.GROUPS + " groups; start a second class");
    }
  }
}
