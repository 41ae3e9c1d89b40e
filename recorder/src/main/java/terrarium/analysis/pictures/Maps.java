package terrarium.analysis.pictures;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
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

  private record Scanned(PlayedMatch match, Extent extent, List<Layer> layers) {}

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
    List<Scanned> scanned = results.held.parallelStream().flatMap(this::scan).toList();
    scanned.forEach(each -> grid.include(each.extent()));
    grid.fitCellsToSquares();
    matches = scanned.stream().map(Scanned::match).toList();
    layers = scanned.stream().flatMap(each -> each.layers().stream()).distinct().toList();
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
      matches.parallelStream().forEach(match -> add(match, totals));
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

  private Stream<Scanned> scan(PlayedMatch match) {
    try {
      ByteBuffer scan = scanOf(match);
      Extent extent = Extent.read(scan);
      List<Layer> occurring = new ArrayList<>();
      while (scan.hasRemaining()) {
        Layer layer = Layer.read(scan);
        if (LayerCounts.skip(scan)) {
          occurring.add(layer);
        }
      }
      return Stream.of(new Scanned(match, extent, occurring));
    } catch (InputException e) {
      unread.add(cache.explain(e, match));
      return Stream.empty();
    }
  }

  private void add(PlayedMatch match, LayerTotals totals) {
    ByteBuffer scan = scanOf(match);
    Extent extent = Extent.read(scan);
    while (scan.hasRemaining()) {
      if (Layer.read(scan).equals(totals.layer)) {
        totals.add(match, extent, LayerCounts.read(scan));
        return;
      }
      LayerCounts.skip(scan);
    }
  }

  private ByteBuffer scanOf(PlayedMatch match) {
    return cache.get(
        match, "maps", ownersText, (replay, out) -> MapScanner.scan(replay, games, owners, out));
  }
}
