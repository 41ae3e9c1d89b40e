package terrarium.host.process;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.player.SimulatedEvent;
import terrarium.player.Simulation;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;

/** Plays the plans that a program sends before its reply, and writes the answer. */
final class LookAhead<V, A> {
  static final int MAX_ANSWER_BYTES = 16 << 20;
  private static final int MAX_PLANS = 1000;
  private static final int MAX_TICKS = 20_000;

  private record Refusal(String type, JsonNode id, String error) {}

  private final Game<V, A> game;
  private long decision;
  private @Nullable V view;
  private @Nullable V previous;

  LookAhead(Game<V, A> game) {
    this.game = game;
  }

  /** Notes the view of the decision that is now open; null if none is. */
  void open(long id, @Nullable V shown) {
    decision = id;
    previous = view;
    view = shown;
  }

  byte[] answer(JsonNode request, BooleanSupplier isStopped) {
    try {
      JsonNode plans = request.path("simulate").path("plans");
      Simulation<V, A> start = start(request);
      requireWithinLimits(plans);
      return results(start, plans, isStopped);
    } catch (IllegalArgumentException | CancellationException e) {
      return Protocol.JSON.writeValueAsBytes(
          new Refusal("simulated", request.get("id"), String.valueOf(e.getMessage())));
    }
  }

  private Simulation<V, A> start(JsonNode request) {
    if (view == null || request.path("id").asLong(0) != decision) {
      throw new IllegalArgumentException("look-ahead needs the id of a decision that is open");
    }
    JsonNode seed = request.path("simulate").path("seed");
    require(
        seed.isMissingNode() || (seed.isIntegralNumber() && seed.canConvertToLong()),
        "the seed must be a whole number from -2^63 to 2^63 - 1");
    return game.simulate(view, previous, seed.asLong(0))
        .orElseThrow(() -> new IllegalArgumentException(game.name() + " has no look-ahead"));
  }

  private static void requireWithinLimits(JsonNode plans) {
    require(
        plans.isArray() && plans.valueStream().allMatch(JsonNode::isArray),
        "plans must be a list of plans, and each plan a list of steps");
    int ticks = plans.valueStream().mapToInt(JsonNode::size).sum();
    require(
        plans.size() <= MAX_PLANS && ticks <= MAX_TICKS,
        "a request may have %d plans and %d ticks in all, and this has %d and %d; send several"
            .formatted(MAX_PLANS, MAX_TICKS, plans.size(), ticks));
  }

  private byte[] results(Simulation<V, A> start, JsonNode plans, BooleanSupplier isStopped) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonGenerator json = Protocol.JSON.createGenerator(out)) {
      json.writeStartObject().writeStringProperty("type", "simulated");
      json.writeNumberProperty("id", decision).writeArrayPropertyStart("results");
      for (int plan = 0; plan < plans.size(); plan++) {
        Simulation<V, A> future = start.copy();
        json.writeStartObject().writeArrayPropertyStart("events");
        for (int step = 0; step < plans.get(plan).size() && !future.isOver(); step++) {
          play(future, plans, plan, step);
          future.events().forEach(event -> write(json, event));
          requireToGoOn(out, isStopped);
        }
        json.writeEndArray().writePOJOProperty("view", future.view());
        json.writeBooleanProperty("over", future.isOver()).writeEndObject();
        requireToGoOn(out, isStopped);
      }
      json.writeEndArray().writeEndObject();
    }
    return out.toByteArray();
  }

  private static void requireToGoOn(ByteArrayOutputStream out, BooleanSupplier isStopped) {
    require(!isStopped.getAsBoolean(), "the player was stopped");
    require(
        out.size() <= MAX_ANSWER_BYTES,
        "the answer would pass " + (MAX_ANSWER_BYTES >> 20) + " MiB; send fewer plans at a time");
  }

  private void play(Simulation<V, A> future, JsonNode plans, int plan, int step) {
    JsonNode given = plans.get(plan).get(step);
    try {
      Protocol.requireFinite(given, "step");
      if (given.isArray()) {
        List<@Nullable A> actions = new ArrayList<>();
        given.forEach(action -> actions.add(actionIn(action)));
        future.step(actions);
      } else {
        future.step(actionIn(given));
      }
    } catch (JacksonException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "plans[%d][%d]: %s".formatted(plan, step, Protocol.whyUnusable(given, e)), e);
    }
  }

  private @Nullable A actionIn(JsonNode action) {
    return action.isNull() ? null : Protocol.JSON.treeToValue(action, game.actionType());
  }

  private static void write(JsonGenerator json, SimulatedEvent event) {
    json.writeStartObject().writeNumberProperty("tick", event.tick());
    json.writeStringProperty("kind", event.kind());
    event
        .fields()
        .forEach(
            (name, value) -> {
              if (value instanceof BigDecimal number) {
                json.writeName(name).writeNumber(number.toPlainString());
              } else {
                json.writePOJOProperty(name, value);
              }
            });
    json.writeEndObject();
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
