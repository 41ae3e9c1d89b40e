package terrarium.export;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.tournament.run.TournamentFolder;

/**
 * Which of a folder's replays and tournaments, at any depth, an audience gets, and where they go.
 */
public final class SharedFolder {
  /** One replay that is to be copied. */
  public record Copy(Path source, Path target, Privacy privacy) {}

  private final Path source;
  private final Path output;
  private final Privacy privacy;
  private final Map<Path, SharedTournament> tournaments = new TreeMap<>();
  private final List<Copy> copies = new ArrayList<>();
  private final Set<Path> files;
  private int renamed;

  /**
   * Lays out the copy of a file or a folder.
   *
   * @param files the source's replays
   * @throws InputException if the audience has a name that no player has, which is surely a slip
   */
  public SharedFolder(Path source, List<Path> files, Path output, Privacy privacy, Games games) {
    this.source = source;
    this.output = output;
    this.privacy = privacy;
    this.files = new TreeSet<>(files);
    findTournaments(games);
    privacy.kept().forEach(this::requireKnown);
    if (!Files.isDirectory(source)) {
      copies.add(
          new Copy(
              source,
              Files.isDirectory(output) ? output.resolve(source.getFileName()) : output,
              privacy));
      return;
    }
    Set<Path> unplanned = new TreeSet<>(files);
    for (SharedTournament tournament : tournaments.values()) {
      tournament
          .copies()
          .filter(copy -> unplanned.remove(copy.source()))
          .forEachOrdered(copies::add);
    }
    unplanned.forEach(this::addUnplanned);
  }

  public List<Copy> copies() {
    return List.copyOf(copies);
  }

  /** A hand-out has only those that its group entered. */
  public List<SharedTournament> tournaments() {
    return tournaments.values().stream()
        .filter(
            tournament -> !privacy.isHandOut() || privacy.kept().stream().anyMatch(tournament::has))
        .toList();
  }

  private void findTournaments(Games games) {
    Stream.concat(Stream.of(source), files.stream().map(this::holderOf).flatMap(Optional::stream))
        .distinct()
        .filter(folder -> new TournamentFolder(folder).hasPlan())
        .forEach(
            folder ->
                tournaments.put(
                    folder,
                    new SharedTournament(
                        new TournamentFolder(folder), placeOf(folder), privacy, games)));
  }

  private Optional<Path> holderOf(Path file) {
    return TournamentFolder.folderHolding(file).filter(folder -> folder.startsWith(source));
  }

  private Path placeOf(Path path) {
    return output.resolve(source.relativize(path));
  }

  /** A replay of no tournament, or a superseded one, whose name may also cover settings. */
  private void addUnplanned(Path file) {
    SharedTournament holder = holderOf(file).map(tournaments::get).orElse(null);
    if (holder == null) {
      if (privacy.gets(seatsOf(file).map(Header.SeatLabel::name))) {
        copies.add(new Copy(file, placeOf(file), privacy));
      }
    } else if (!privacy.isHandOut()) {
      boolean keepsName = holder.privacy().keepsNameOf(seatsOf(file));
      copies.add(new Copy(file, keepsName ? placeOf(file) : freeNameIn(holder), holder.privacy()));
    }
  }

  private Path freeNameIn(SharedTournament holder) {
    Path place;
    do {
      place =
          holder.target().resolve(TournamentFolder.SUPERSEDED).resolve(++renamed + Replay.SUFFIX);
    } while (files.contains(source.resolve(output.relativize(place))));
    return place;
  }

  private void requireKnown(String name) {
    if (tournaments.values().stream().anyMatch(tournament -> tournament.has(name))
        || seatNames(files.stream()).anyMatch(name::equals)) {
      return;
    }
    Stream<String> known =
        Stream.concat(
            tournaments.values().stream().flatMap(SharedTournament::groups),
            seatNames(
                files.stream().filter(file -> holderOf(file).map(tournaments::get).isEmpty())));
    throw new InputException(
        "no seat is named "
            + name
            + "; choose from "
            + known.distinct().sorted().collect(joining(", ")));
  }

  private static Stream<String> seatNames(Stream<Path> replays) {
    return replays
        .flatMap(SharedFolder::headerOf)
        .flatMap(
            header ->
                Stream.concat(
                    header.seats().stream().map(Header.SeatLabel::name),
                    IntStream.range(0, header.seats().size())
                        .boxed()
                        .flatMap(seat -> header.holdersOf(seat).stream())
                        .map(Header.Holder::name)))
        .filter(name -> !name.isEmpty());
  }

  private static Stream<Header.SeatLabel> seatsOf(Path file) {
    return headerOf(file).flatMap(header -> header.seats().stream());
  }

  private static Stream<Header> headerOf(Path file) {
    try {
      return Stream.of(Overview.read(file).header());
    } catch (InputException reportedWhenItIsCopied) {
      return Stream.empty();
    }
  }
}
