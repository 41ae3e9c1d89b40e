package terrarium.player;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.world.Internal;

/**
 * A player's place in a match: its number, settings, random stream and notebook. Notes are stored
 * with the tick being decided and shown in the viewer. Coordinates are in the game's own units.
 */
public final class Seat {
  private final int number;
  private final Rng random;
  private volatile @Nullable Object offer;
  private final Consumer<Note> notebook;
  private final SeatSettings settings;
  private volatile DoubleSupplier bank = () -> Double.POSITIVE_INFINITY;

  /** The engine makes seats for matches; make your own to test a player alone. */
  public Seat(int number, long seed, Consumer<Note> notebook) {
    this(number, seed, notebook, Map.of());
  }

  /** A seat whose player is given settings, each as it would be typed. */
  public Seat(int number, long seed, Consumer<Note> notebook, Map<String, String> settings) {
    this.settings = new SeatSettings(settings);
    this.number = number;
    this.random = new Rng(seed);
    this.notebook = notebook;
  }

  /** Counts from 0. */
  public int number() {
    return number;
  }

  /** This seat's own stream, which follows from the match's seed. */
  public Rng random() {
    return random;
  }

  /**
   * The seconds left in this seat's time bank; infinite if it has none. It is brought up to date 40
   * times a second. A player that decides by it does not play the same match twice.
   */
  public double timeLeft() {
    return bank.getAsDouble();
  }

  /** For the engine: where {@link #timeLeft} is read from. */
  @Internal
  public void setBank(DoubleSupplier secondsLeft) {
    bank = secondsLeft;
  }

  /**
   * The number that {@code --set NAME.KEY=VALUE} or a tournament file gave this seat, or else the
   * fallback.
   *
   * @throws IllegalArgumentException if the value is not of the fallback's kind
   */
  public double setting(String key, double fallback) {
    return settings.get(key, fallback, "a number", SeatSettings::number);
  }

  /** As {@link #setting(String, double)}, for a whole number. */
  public int setting(String key, int fallback) {
    return settings.get(
        key,
        fallback,
        "a whole number that fits an int",
        text -> new BigDecimal(text).intValueExact());
  }

  /** As {@link #setting(String, double)}, for a large whole number. */
  public long setting(String key, long fallback) {
    return settings.get(
        key,
        fallback,
        "a whole number that fits a long",
        text -> new BigDecimal(text).longValueExact());
  }

  /** As {@link #setting(String, double)}, for {@code true} or {@code false}. */
  public boolean setting(String key, boolean fallback) {
    return settings.get(key, fallback, "true or false", SeatSettings::flag);
  }

  /** As {@link #setting(String, double)}, for any text. */
  public String setting(String key, String fallback) {
    return settings.get(key, fallback, "text", text -> text);
  }

  /** For the engine: all the settings, and which have been read. */
  @Internal
  public SeatSettings settings() {
    return settings;
  }

  /**
   * Gives an answer that stands if this decision ends without another: by running out of time,
   * which is then no fault, by throwing, or by returning null. Any thread may call it.
   */
  public void offer(Object action) {
    offer = action;
  }

  /** For the engine: a note that was made in another JVM. */
  @Internal
  public void write(Note note) {
    notebook.accept(note);
  }

  /** For the engine: the last offer, which is then forgotten. */
  public @Nullable Object takeOffer() {
    Object taken = offer;
    if (taken != null) {
      offer = null;
    }
    return taken;
  }

  /** Tells whoever is waiting for the match how a long decision is going. It is not recorded. */
  public void progress(String text) {
    note(Note.Type.PROGRESS, text);
  }

  public void log(String text) {
    note(Note.Type.LOG, text);
  }

  /** Puts a labelled mark on the timeline. */
  public void mark(String text) {
    note(Note.Type.MARK, text);
  }

  public void point(double x, double y) {
    note(Note.Type.POINT, "", (float) x, (float) y);
  }

  public void line(double fromX, double fromY, double toX, double toY) {
    note(Note.Type.LINE, "", (float) fromX, (float) fromY, (float) toX, (float) toY);
  }

  public void circle(double x, double y, double radius) {
    note(Note.Type.CIRCLE, "", (float) x, (float) y, (float) radius);
  }

  public void label(double x, double y, String text) {
    note(Note.Type.LABEL, text, (float) x, (float) y);
  }

  /**
   * Keeps the player's source in the replay, as private material, for the viewer to quote.
   *
   * @param lines for a player that is a state machine, the line that each state comes from
   */
  public void source(String text, List<Integer> lines) {
    notebook.accept(
        new Note(Note.Type.SOURCE, text, lines.stream().map(Integer::floatValue).toList()));
  }

  private void note(Note.Type type, String text, Float... numbers) {
    notebook.accept(new Note(type, String.valueOf(text), List.of(numbers)));
  }
}
