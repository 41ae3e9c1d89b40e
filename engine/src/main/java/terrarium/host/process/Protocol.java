package terrarium.host.process;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.match.Fault;
import terrarium.match.StackTraces;
import terrarium.player.Seat;
import terrarium.world.FaultCause;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** The JSON lines that pass between a match and a process. docs/protocol.md specifies them. */
public final class Protocol<V, A> {
  private static final int VERSION = 1;

  /** Seeds stay exact in languages whose only number is a double. */
  private static final int SEED_BITS = 31;

  static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .annotationIntrospector(new NumbersAreRequired())
          .build();

  /** A number that a reply leaves out would otherwise be read as 0. */
  private static final class NumbersAreRequired extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
      return member.getRawType().isPrimitive();
    }
  }

  record Start(
      String type,
      int protocol,
      String game,
      int seat,
      long seed,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Object> settings) {}

  record Decide(String type, long id, @Nullable Double timeLeft, Object view) {}

  record End(String type, long id, List<@Nullable Integer> scores) {}

  private final Game<V, A> game;
  private final Seat seat;
  private final LookAhead<V, A> lookAhead;
  private boolean wantsEnd;

  public Protocol(Game<V, A> game, Seat seat) {
    this.game = game;
    this.seat = seat;
    lookAhead = new LookAhead<>(game);
  }

  /** A value as a program is sent it. */
  public static String json(Object value) {
    return JSON.writeValueAsString(value);
  }

  /** An action as a program would send it, without the keys that it has no use for. */
  public static String actionJson(@Nullable Object action) {
    JsonNode tree = JSON.valueToTree(action);
    return (tree instanceof ObjectNode members ? members.removeNulls() : tree).toString();
  }

  /** The action that has just these members, or this one value; empty if there is none. */
  public static <A> Optional<A> actionOf(Class<A> type, Map<String, @Nullable Object> members) {
    try {
      return Optional.ofNullable(
          JSON.convertValue(
              !type.isRecord() && members.size() == 1
                  ? members.values().iterator().next()
                  : members,
              type));
    } catch (JacksonException | IllegalArgumentException unfit) {
      return Optional.empty();
    }
  }

  /** The first line. Like the others, it has no line end. */
  public byte[] start() {
    seat.settings().setReadsAreKnown(false);
    Map<String, Object> settings = new TreeMap<>();
    seat.settings().values().forEach((key, value) -> settings.put(key, typed(value)));
    return JSON.writeValueAsBytes(
        new Start(
            "start",
            VERSION,
            game.name(),
            seat.number(),
            seat.random().nextLong() >>> (Long.SIZE - SEED_BITS),
            settings));
  }

  /** What JSON reads as a number or a truth value is sent as one, just as it was typed. */
  private static Object typed(String value) {
    return value.matches("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d{1,2})?")
        ? new RawValue(value)
        : value;
  }

  /** The line that opens a decision. Look-ahead then starts from its view. */
  public byte[] decide(long id, V view) {
    lookAhead.open(id, view);
    double timeLeft = seat.timeLeft();
    return JSON.writeValueAsBytes(
        new Decide("decide", id, Double.isFinite(timeLeft) ? timeLeft : null, view));
  }

  public static boolean asksToSimulate(JsonNode reply) {
    return reply.has("simulate") && !reply.has("action");
  }

  /** The line that answers a request for look-ahead, with its results or why there are none. */
  public byte[] simulate(JsonNode request) {
    return simulate(request, () -> false);
  }

  byte[] simulate(JsonNode request, BooleanSupplier isStopped) {
    return lookAhead.answer(request, isStopped);
  }

  /** A program that has not asked for the last line may take it for a decision. */
  boolean wantsEnd() {
    return wantsEnd;
  }

  public byte[] end(long id, List<@Nullable Integer> scores) {
    lookAhead.open(id, null);
    return JSON.writeValueAsBytes(new End("end", id, scores));
  }

  /** Writes down the notes of the reply to the last line, which needs no action. */
  void acceptLast(JsonNode reply) throws Fault {
    accept(reply.asObject().putNull("action"));
  }

  /** The reply that a line holds; null if it is not a JSON object with an id. */
  public static @Nullable JsonNode replyIn(String line) {
    try {
      JsonNode reply = JSON.readTree(line);
      return reply.path("id").isIntegralNumber() ? reply : null;
    } catch (JacksonException e) {
      return null;
    }
  }

  public static boolean isOffer(JsonNode reply) {
    return reply.has("offer") && !reply.has("action");
  }

  /** Writes down a reply's notes, and returns its action. */
  public @Nullable A accept(JsonNode reply) throws Fault {
    try {
      requireFinite(reply, "");
      takeRemarks(reply);
      if (reply.hasNonNull("error")) {
        throw new Fault(FaultCause.EXCEPTION, StackTraces.shortened(reply.get("error").asString()));
      }
      A action =
          JSON.treeToValue(reply.required(isOffer(reply) ? "offer" : "action"), game.actionType());
      if (isOffer(reply) && action != null) {
        seat.offer(action);
      }
      return action;
    } catch (JacksonException | IllegalArgumentException e) {
      throw new Fault(FaultCause.BAD_REPLY, "its reply " + whyUnusable(reply, e));
    }
  }

  static String whyUnusable(JsonNode sent, RuntimeException thrown) {
    return quote(sent.toString()) + " cannot be used: " + ReplyMistake.in(thrown);
  }

  private void takeRemarks(JsonNode reply) {
    wantsEnd |= reply.path("wantsEnd").asBoolean(false);
    if (reply.path("settingsRead").isArray()) {
      seat.settings().setReadsAreKnown(true);
      reply.get("settingsRead").forEach(key -> seat.settings().markRead(key.asString("")));
    }
    reply.path("notes").forEach(this::note);
  }

  /** Python writes these words, which JSON does not have, and which no game can use. */
  static void requireFinite(JsonNode value, String place) {
    if (value.isDouble() && !Double.isFinite(value.doubleValue())) {
      throw new IllegalArgumentException(
          place
              + " is "
              + value.doubleValue()
              + ", and must be a finite number; look for a division by zero, or a sum with an infinity");
    }
    value
        .properties()
        .forEach(
            member ->
                requireFinite(
                    member.getValue(), (place.isEmpty() ? "" : place + ".") + member.getKey()));
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      requireFinite(value.get(i), place + "[" + i + "]");
    }
  }

  private void note(JsonNode note) {
    Function<String, Double> number = name -> note.required(name).doubleValue();
    switch (note.path("type").asString("")) {
      case "log" -> seat.log(note.required("text").asString());
      case "mark" -> seat.mark(note.required("text").asString());
      case "progress" -> seat.progress(note.required("text").asString());
      case "point" -> seat.point(number.apply("x"), number.apply("y"));
      case "line" ->
          seat.line(number.apply("x"), number.apply("y"), number.apply("toX"), number.apply("toY"));
      case "circle" -> seat.circle(number.apply("x"), number.apply("y"), number.apply("radius"));
      case "label" ->
          seat.label(number.apply("x"), number.apply("y"), note.required("text").asString());
      default ->
          throw new IllegalArgumentException(
              "a note's type is log, mark, progress, point, line, circle or label");
    }
  }

  static String quote(String text) {
    int longest = 200;
    return "'" + (text.length() > longest ? text.substring(0, longest) + "..." : text) + "'";
  }
}
