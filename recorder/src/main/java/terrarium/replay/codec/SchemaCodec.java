package terrarium.replay.codec;

import java.util.ArrayList;
import java.util.List;
import terrarium.replay.v1.Wire;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Predictor;
import terrarium.world.Schema;
import terrarium.world.Series;

/** Schemas to and from their messages. The enums on both sides are numbered alike. */
public final class SchemaCodec {
  private SchemaCodec() {}

  public static Wire.Schema encode(Schema schema) {
    Wire.Schema.Builder message = Wire.Schema.newBuilder();
    for (Kind kind : schema.kinds()) {
      message.addKinds(
          Wire.Kind.newBuilder().setName(kind.name()).addAllFields(encode(kind.fields())));
    }
    for (EventKind kind : schema.events()) {
      message.addEvents(
          Wire.EventKind.newBuilder()
              .setName(kind.name())
              .addAllFields(encode(kind.fields()))
              .setText(kind.text())
              .setOnTimeline(kind.onTimeline()));
    }
    for (Series series : schema.series()) {
      message.addSeries(
          Wire.Series.newBuilder()
              .setLabel(series.label())
              .setKind(series.kind())
              .setField(series.field())
              .setPerEntity(series.perEntity()));
    }
    return message.build();
  }

  private static List<Wire.Field> encode(List<Field> fields) {
    List<Wire.Field> messages = new ArrayList<>();
    for (Field field : fields) {
      Wire.Field.Builder message =
          Wire.Field.newBuilder()
              .setName(field.name())
              .setTypeValue(field.type().ordinal())
              .setDecimals(field.decimals())
              .setUnit(field.unit())
              .addAllLabels(field.labels())
              .setTarget(field.target());
      Predictor predictor = field.predictor();
      if (predictor.type() != Predictor.Type.HOLD) {
        message.setPredictor(
            Wire.Predictor.newBuilder()
                .setTypeValue(predictor.type().ordinal())
                .setSource(predictor.source())
                .setVia(predictor.via())
                .setBound(predictor.bound()));
      }
      messages.add(message.build());
    }
    return messages;
  }

  public static Schema decode(Wire.Schema message) {
    return new Schema(
        message.getKindsList().stream()
            .map(kind -> new Kind(kind.getName(), decode(kind.getFieldsList())))
            .toList(),
        message.getEventsList().stream()
            .map(
                kind ->
                    new EventKind(
                        kind.getName(),
                        decode(kind.getFieldsList()),
                        kind.getText(),
                        kind.getOnTimeline()))
            .toList(),
        message.getSeriesList().stream()
            .map(
                series ->
                    new Series(
                        series.getLabel(),
                        series.getKind(),
                        series.getField(),
                        series.getPerEntity()))
            .toList());
  }

  private static List<Field> decode(List<Wire.Field> messages) {
    List<Field> fields = new ArrayList<>();
    for (Wire.Field field : messages) {
      Wire.Predictor predictor = field.getPredictor();
      fields.add(
          new Field(
              field.getName(),
              constant(Field.Type.values(), field.getTypeValue()),
              field.getDecimals(),
              field.getUnit(),
              field.getLabelsList(),
              field.getTarget(),
              new Predictor(
                  constant(Predictor.Type.values(), predictor.getTypeValue()),
                  predictor.getSource(),
                  predictor.getVia(),
                  predictor.getBound())));
    }
    return fields;
  }

  public static <E extends Enum<E>> E constant(E[] constants, int number) {
    if (number < 0 || number >= constants.length) {
      throw new IllegalArgumentException("it uses a feature that needs a newer Terrarium");
    }
    return constants[number];
  }
}
