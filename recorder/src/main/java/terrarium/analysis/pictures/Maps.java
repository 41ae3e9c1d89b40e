package terrarium.analysis.pictures;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.PlayedMatch;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Owner;
import terrarium.replay.Overview;
import terrarium.world.Kind;

/**
 * Where and when things happen in a tournament. Making it scans every match, to learn the layers
 * and the grid. A layer is then added up from the cache when it is asked for, and only the last is
 * kept.
 */
final class Maps {
  record Answer(
      int matches,
      List<UnreadMatches.Reason> unread,
      boolean gameInstalled,
      int samples,
      Extent.Grid grid,
      List<Layer> layers) {}

  /** Where a layer first occurs, which gives the layers their order. */
  private record Occurrence(int match, int place) {
    static final Comparator<Occurrence> ORDER =
        Comparator.comparingInt(Occurrence::match).thenComparingInt(Occurrence::place);
  }

  private final Games games;
  private final ScanCache cache;
  private final boolean gameInstalled;
  private final Function<Kind, Owner> owners;
  private final String ownersText;
  private final UnreadMatches unread = new UnreadMatches();
  private final Extent grid = new Extent(0);
  private final List<PlayedMatch> matches;
  private final List<Layer> layers;
  private @Nullable LayerTotals latest;

  Maps(Results results, Games games, ScanCache cache) {
    this.games = games;
    this.cache = cache;
    Optional<Game<?, ?>> game =
        games.find(results.plan.game()).filter(found -> found.canRun(results.plan.rulesVersion()));
    gameInstalled = game.isPresent();
    owners =
        kind ->
            game.map(found -> checkedOwner(found, kind)).orElseGet(() -> Owner.declaredBy(kind));
    ownersText =
        results.held.stream()
            .limit(1)
            .flatMap(
                match ->
                    Overview.read(cache.fileOf(match)).header().schema().kinds().stream().skip(2))
            .map(owners)
            .toList()
            .toString();
    Map<Layer, Occurrence> occurring = new HashMap<>();
    Set<PlayedMatch> unreadable =
        Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));
    scan(
        results.held,
        (match, scan) -> survey(match, scan, occurring),
        (match, problem) -> {
          unread.add(problem);
          unreadable.add(match);
        });
    grid.fitCellsToSquares();
    matches = results.held.stream().filter(match -> !unreadable.contains(match)).toList();
    layers =
        occurring.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Occurrence.ORDER))
            .map(Map.Entry::getKey)
            .toList();
  }

  /** The number of kinds of event and entity that occur. */
  int layers() {
    return layers.size();
  }

  Answer describe() {
    return new Answer(
        matches.size(),
        unread.reasons(),
        gameInstalled,
        MapScanner.SAMPLES,
        grid.describe(),
        layers);
  }

  synchronized LayerTotals.Answer describe(int number, int player) {
    Layer layer = layers.get(number);
    if (latest == null || !latest.layer.equals(layer)) {
      LayerTotals totals = new LayerTotals(layer, grid);
      scan(
          matches,
          (match, scan) -> add(match, scan, totals),
          (match, problem) -> {
            throw new InputException(cache.fileOf(match) + ": " + problem);
          });
      latest = totals;
    }
    return latest.describe(player);
  }

  private static Owner checkedOwner(Game<?, ?> game, Kind kind) {
    Owner owner = game.ownerOf(kind);
    if (owner instanceof Owner.SeatIn stored
        && kind.fields().stream()
            .noneMatch(field -> field.name().equals(stored.field().name()) && field.width() == 1)) {
      throw new InputException(
          "the game "
              + game.name()
              + " says that the field "
              + stored.field().name()
              + " holds the seat of each "
              + kind.name()
              + ", which has no such whole-number field; correct its ownerOf");
    }
    return owner;
  }

  private void survey(PlayedMatch match, ByteBuffer scan, Map<Layer, Occurrence> occurring) {
    synchronized (grid) {
      grid.include(Extent.read(scan));
      for (int place = 0; scan.hasRemaining(); place++) {
        Layer layer = Layer.read(scan);
        if (LayerCounts.skip(scan)) {
          occurring.merge(
              layer, new Occurrence(match.number(), place), BinaryOperator.minBy(Occurrence.ORDER));
        }
      }
    }
  }

  private static void add(PlayedMatch match, ByteBuffer scan, LayerTotals totals) {
    Extent extent = Extent.read(scan);
    while (scan.hasRemaining()) {
      if (Layer.read(scan).equals(totals.layer)) {
        totals.add(match, extent, LayerCounts.read(scan));
        return;
      }
      LayerCounts.skip(scan);
    }
  }

  private void scan(
      List<PlayedMatch> some,
      BiConsumer<PlayedMatch, ByteBuffer> reader,
      BiConsumer<PlayedMatch, String> failure) {
    cache.forEach(
        some,
        "maps",
        ownersText,
        (replay, out) -> MapScanner.scan(replay, games, owners, out),
        reader,
        failure);
  }
}
