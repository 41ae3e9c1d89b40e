package terrarium.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.match.Entrant;
import terrarium.replay.codec.SchemaCodec;
import terrarium.replay.v1.Wire;

/** Headers to and from their messages. */
final class HeaderCodec {
  private HeaderCodec() {}

  static Wire.Header encode(Header header) {
    Setup setup = header.setup();
    Wire.Header.Builder message =
        Wire.Header.newBuilder()
            .setGame(setup.game())
            .setRulesVersion(setup.rulesVersion())
            .setSeed(setup.seed())
            .setSecretSeed(setup.secretSeed())
            .setSchema(SchemaCodec.encode(header.schema()))
            .setThin(header.thin());
    message.addAllParameters(encode(setup.settings().values()));
    setup
        .settings()
        .files()
        .forEach(
            (name, file) ->
                message.addInputs(Wire.Input.newBuilder().setParameter(name).setText(file.text())));
    for (Header.SeatLabel seat : header.seats()) {
      message.addSeats(
          Wire.Seat.newBuilder()
              .setName(seat.name())
              .setPlayer(seat.player())
              .setOriginValue(seat.origin().ordinal())
              .addAllSettings(encode(seat.settings()))
              .setActionsHidden(header.hiddenActions().contains(message.getSeatsCount())));
    }
    Header.Parent parent = header.parent();
    if (parent != null) {
      message.setParent(
          Wire.Parent.newBuilder()
              .setName(parent.name())
              .setSha256(parent.sha256())
              .setTick(parent.tick())
              .addAllHolders(
                  parent.holders().stream()
                      .map(
                          holder ->
                              Wire.Holder.newBuilder()
                                  .setSeat(holder.seat())
                                  .setName(holder.name())
                                  .setLastTick(holder.lastTick())
                                  .build())
                      .toList()));
    }
    header.remarks().forEach(remark -> message.addRemarks(encode(remark)));
    return message.build();
  }

  static Wire.Remark encode(Remark remark) {
    return Wire.Remark.newBuilder()
        .setTick(remark.tick())
        .setText(remark.text())
        .setBy(remark.by())
        .setEntity(remark.entity())
        .build();
  }

  private static List<Wire.Parameter> encode(Map<String, String> values) {
    return values.entrySet().stream()
        .map(
            value ->
                Wire.Parameter.newBuilder()
                    .setName(value.getKey())
                    .setValue(value.getValue())
                    .build())
        .toList();
  }

  private static Map<String, String> decode(List<Wire.Parameter> list, String kind) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Wire.Parameter parameter : list) {
      if (values.put(parameter.getName(), parameter.getValue()) != null) {
        throw new IllegalArgumentException(
            "the " + kind + " " + parameter.getName() + " is given twice");
      }
    }
    return values;
  }

  static Header decode(Wire.Header message) {
    Map<String, String> values = decode(message.getParametersList(), "parameter");
    Map<String, TextFile> files = new HashMap<>();
    for (Wire.Input input : message.getInputsList()) {
      String name = input.getParameter();
      if (files.put(name, new TextFile(values.getOrDefault(name, name), input.getText())) != null) {
        throw new IllegalArgumentException("the input " + name + " is given twice");
      }
      if (input.getText().indexOf('\r') >= 0) {
        throw new IllegalArgumentException("the input " + name + " has a carriage return");
      }
    }
    List<Header.SeatLabel> seats = new ArrayList<>();
    Set<Integer> hidden = new HashSet<>();
    for (Wire.Seat seat : message.getSeatsList()) {
      if (seat.getActionsHidden()) {
        hidden.add(seats.size());
      }
      seats.add(
          new Header.SeatLabel(
              seat.getName(),
              seat.getPlayer(),
              SchemaCodec.constant(Entrant.Origin.values(), seat.getOriginValue()),
              decode(seat.getSettingsList(), "setting")));
    }
    if (seats.isEmpty() || seats.size() > Setup.MAX_SEATS) {
      throw new IllegalArgumentException(
          "it has " + seats.size() + " seats, and the limit is 1 to " + Setup.MAX_SEATS);
    }
    if (message.getThin() && !hidden.isEmpty()) {
      throw new IllegalArgumentException("it is thin, and hides actions");
    }
    Wire.Parent parent = message.getParent();
    return new Header(
        new Setup(
            message.getGame(),
            message.getRulesVersion(),
            new Settings(values, files),
            message.getSeed(),
            seats.size(),
            message.getSecretSeed()),
        seats,
        SchemaCodec.decode(message.getSchema()),
        message.getThin(),
        message.hasParent()
            ? new Header.Parent(
                parent.getName(),
                parent.getSha256(),
                parent.getTick(),
                parent.getHoldersList().stream()
                    .map(
                        holder ->
                            new Header.Holder(
                                holder.getSeat(), holder.getName(), holder.getLastTick()))
                    .toList())
            : null,
        message.getRemarksList().stream()
            .map(
                remark ->
                    new Remark(
                        remark.getTick(), remark.getText(), remark.getBy(), remark.getEntity()))
            .toList(),
        hidden);
  }
}
