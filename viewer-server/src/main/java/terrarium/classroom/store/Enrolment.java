package terrarium.classroom.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  public static Key newKey(ClassFolder folder, Games games, String name) {
    try (ClassDatabase database = new ClassDatabase(folder.database())) {
      Accounts accounts = new Accounts(database);
      Optional<String> known = accounts.named(name).map(Account::name);
      if (known.isEmpty()) {
        requireFit(name, accounts.groups().size(), games.named(database.game()), games);
      }
      return new Key(known.orElse(name), accounts.newKey(known.orElse(name)), known.isPresent());
    }
  }

  private static void requireFit(String group, int others, Game<?, ?> game, Games games) {
    Names.requireFitForGroup(group, games.builtIns(game));
    if (others >= Limits.GROUPS) {
      throw new InputException(
          "a class may have " + Limits.GROUPS + " groups; start a second class");
    }
  }
}
