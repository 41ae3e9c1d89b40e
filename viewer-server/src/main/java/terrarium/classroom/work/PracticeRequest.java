package terrarium.classroom.work;

import static java.util.stream.Collectors.joining;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Practice;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.player.BuiltIn;

/**
 * A practice match as a group asks for it.
 *
 * @param players groups, built-ins, and NAME@VERSION for the group's own versions
 * @param setting a place in the list of settings to practise on
 */
public record PracticeRequest(
    @Nullable List<@Nullable String> players, @Nullable Integer setting, @Nullable String seed) {
  private static final Pattern OWN_VERSION = Pattern.compile("(.+)@(\\d{1,9})");
  private static final int MOST_PLAYERS = 32;
  private static final long SEEDS = 1_000_000_000_000_000_000L;

  /** How many players may be listed for a setting. */
  public static int mostPlayers(Game<?, ?> game, Settings given) {
    return IntStream.iterate(MOST_PLAYERS, listed -> listed > 1, listed -> listed - 1)
        .filter(
            listed -> {
              try {
                return setupOf(game, given, 0, listed).seats() <= MOST_PLAYERS;
              } catch (InputException tooMany) {
                return false;
              }
            })
        .findFirst()
        .orElse(1);
  }

  static Setup setupOf(Game<?, ?> game, Settings given, long seed, int listed) {
    Map<String, String> values = new HashMap<>(given.values());
    game.parameters().stream()
        .filter(parameter -> parameter.followsPlayers() && listed > 1)
        .forEach(parameter -> values.putIfAbsent(parameter.name(), Integer.toString(listed)));
    return Setup.of(game, new Settings(values, given.files()).checkedFor(game), seed, listed)
        .withSecretSeed();
  }

  /** Fixes the versions and the seed. */
  Practice.Request resolved(String owner, ClassResources resources) {
    List<Settings> settings = resources.file().get().practice().settings();
    int index = Objects.requireNonNullElse(setting, 0);
    if (index < 0 || index >= settings.size()) {
      throw new InputException(
          "There is no such setting; the class has " + settings.size() + " to practise on.");
    }
    List<@Nullable String> listed = players == null ? List.of() : players;
    List<Practice.Seat> seats = new ArrayList<>();
    listed.stream()
        .limit(MOST_PLAYERS + 1)
        .forEach(name -> seats.add(seatOf(String.valueOf(name).strip(), owner, resources)));
    if (seats.stream().noneMatch(seat -> seat.name().equals(owner))) {
      seats.add(0, seatOf(owner, owner, resources));
    }
    int most = mostPlayers(resources.game(), settings.get(index));
    if (seats.size() > most) {
      throw new InputException(
          "This setting has room for "
              + most
              + (most == 1 ? " player" : " players")
              + ", yours among them; list fewer.");
    }
    return new Practice.Request(seats, settings.get(index).values(), seedOf());
  }

  private long seedOf() {
    if (seed == null || seed.isBlank()) {
      return new SecureRandom().nextLong(SEEDS);
    }
    if (!seed.strip().matches("-?\\d{1,18}")) {
      throw new InputException("The seed must be a whole number of up to 18 digits.");
    }
    return Long.parseLong(seed.strip());
  }

  private static Practice.Seat seatOf(String typed, String owner, ClassResources resources) {
    HandIns handIns = new HandIns(resources.database());
    Matcher versioned = OWN_VERSION.matcher(typed);
    if (versioned.matches()) {
      if (!versioned.group(1).equalsIgnoreCase(owner)) {
        throw new InputException(
            "You can choose a version only of your own player, as in " + owner + "@1.");
      }
      int version = Integer.parseInt(versioned.group(2));
      if (handIns
          .find(owner, version)
          .filter(handIn -> handIn.state() == HandIn.State.ACCEPTED)
          .isEmpty()) {
        throw new InputException("You have no accepted version " + version + ".");
      }
      return new Practice.Seat(owner, version);
    }
    Map<String, Integer> active = handIns.active();
    Optional<String> group =
        new Accounts(resources.database())
            .named(typed)
            .filter(account -> !account.isInstructor())
            .map(Account::name);
    if (group.isPresent()) {
      if (!active.containsKey(group.get())) {
        throw new InputException(
            group.get() + " has no accepted hand-in yet, and so no player to practise with.");
      }
      return new Practice.Seat(group.get(), active.get(group.get()));
    }
    List<String> builtIns =
        resources.games().builtIns(resources.game()).stream().map(BuiltIn::name).toList();
    return builtIns.stream()
        .filter(typed::equalsIgnoreCase)
        .findFirst()
        .map(name -> new Practice.Seat(name, null))
        .orElseThrow(
            () ->
                new InputException(
                    "There is no player '"
                        + typed
                        + "'; choose from "
                        + Stream.concat(active.keySet().stream(), builtIns.stream())
                            .collect(joining(", "))
                        + "."));
  }
}
