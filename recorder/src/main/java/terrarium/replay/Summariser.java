package terrarium.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import terrarium.replay.codec.ChartSampler;
import terrarium.replay.codec.EventCodec;
import terrarium.replay.v1.Wire;
import terrarium.world.Event;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.World;

/** Works out a summary from the ticks of a world as they pass. */
public final class Summariser {
  private static final int MAX_TIMELINE_EVENTS = 2000;
  private static final int MAX_TIMELINE_FAULTS_PER_SEAT = 100;

  private final Header header;
  private final World world;
  private final ChartSampler charts;
  private final Wire.SeatResult.Builder[] seats;
  private final List<Wire.TimelineEvent> timeline = new ArrayList<>();
  private int highlights;

  public Summariser(Header header, World world) {
    this.header = header;
    this.world = world;
    charts = new ChartSampler(world);
    List<Long> zeros = Collections.nCopies(header.schema().refusalReasons().size(), 0L);
    seats = new Wire.SeatResult.Builder[header.seats().size()];
    Arrays.setAll(seats, seat -> Wire.SeatResult.newBuilder().addAllRefusals(zeros));
  }

  /** Takes in the world's present tick. */
  public void add() {
    charts.add();
    for (int i = 0; i < world.events().size(); i++) {
      Event event = world.events().get(i);
      if (event.is(Schema.FAULT)) {
        addFault(event);
      } else if (event.is(header.schema().refused())) {
        Wire.SeatResult.Builder seat = seats[event.get(Schema.SEAT)];
        int reason = event.get(Schema.REASON);
        seat.setRefusals(reason, seat.getRefusals(reason) + event.get(Schema.COUNT));
      } else if (event.kind().onTimeline() && highlights++ < MAX_TIMELINE_EVENTS) {
        timeline.add(timed(event));
      }
    }
  }

  private void addFault(Event fault) {
    Wire.SeatResult.Builder seat = seats[fault.get(Schema.SEAT)];
    if (seat.getFaults() == 0) {
      seat.setFirstFault(timed(fault));
    }
    if (seat.getFaults() < MAX_TIMELINE_FAULTS_PER_SEAT) {
      timeline.add(timed(fault));
    }
    seat.setFaults(seat.getFaults() + 1).setLastFault(timed(fault));
  }

  private Wire.TimelineEvent timed(Event event) {
    return Wire.TimelineEvent.newBuilder()
        .setTick(world.tick())
        .setEvent(EventCodec.encode(header.schema(), event))
        .build();
  }

  /** The outcome of a match that ends at the present tick. */
  public Outcome outcome() {
    return Outcome.decode(header, summary().build());
  }

  /** The summary as of the present tick, without its index. */
  Wire.Summary.Builder summary() {
    Wire.Summary.Builder summary =
        Wire.Summary.newBuilder().setLastTick(world.tick()).addAllTimeline(timeline);
    for (int seat = 0; seat < seats.length; seat++) {
      seats[seat].clearScore();
      if (world.seats().has(seat) && world.scores().get(seat) != Field.NO_NUMBER) {
        seats[seat].setScore(world.scores().get(seat));
      }
      summary.addSeats(seats[seat]);
    }
    charts.writeTo(summary);
    return summary;
  }
}
