package terrarium.scaffold;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonValue;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.host.process.Protocol;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.json.JsonMapper;

/** A game's views and actions as Python types, made from its records as the protocol sends them. */
final class PythonTypes {
  private static final Pattern PLAIN_KEY =
      Pattern.compile(
          "(?!(and|as|async|await|def|del|elif|except|from|global|in|is|lambda|nonlocal|not|or|pass|raise|with|yield"
              + "|False|None|True)$)[A-Za-z]\\w*");

  private final Map<Class<?>, String> names = new HashMap<>();
  private final Set<String> taken =
      new HashSet<>(
          Set.of(
              "View",
              "Action",
              "Seat",
              "Json",
              "Value",
              "Any",
              "Literal",
              "TypedDict",
              "TypeAlias"));
  private final List<String> definitions = new ArrayList<>();

  /** A view has every key. An action may leave out those that can be null. */
  private boolean inAction;

  PythonTypes(Game<?, ?> game) {
    JavaType[] types =
        JsonMapper.shared().constructType(game.getClass()).findTypeParameters(Game.class);
    defineRoot("View", types.length == 0 ? Object.class : types[0].getRawClass());
    inAction = true;
    defineRoot("Action", game.actionType());
  }

  /** The names that it defines for players to use. */
  Set<String> names() {
    return Stream.concat(Stream.of("View", "Action"), names.values().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The module, after its first comment. */
  String text() {
    String body = String.join("\n\n\n", definitions);
    return "from __future__ import annotations\n\nfrom typing import "
        + Stream.of("Any", "Literal", "TypeAlias", "TypedDict")
            .filter(name -> Pattern.compile("\\b" + name + "\\b").matcher(body).find())
            .collect(joining(", "))
        + (body.startsWith("class ") ? "\n\n\n" : "\n\n")
        + body
        + "\n";
  }

  private void defineRoot(String name, Class<?> type) {
    if (hasDefinition(type) && !names.containsKey(type)) {
      define(type, name);
    } else {
      alias(name, ofClass(type));
    }
  }

  private static boolean hasDefinition(Class<?> type) {
    return type.isRecord() || type.isEnum() || (type.isSealed() && type.isInterface());
  }

  private String of(AnnotatedType use) {
    return withoutNull(use) + (isNullable(use) ? " | None" : "");
  }

  private String withoutNull(AnnotatedType use) {
    if (use instanceof AnnotatedArrayType array) {
      return use.getType() == byte[].class || use.getType() == char[].class
          ? "str"
          : "list[" + of(array.getAnnotatedGenericComponentType()) + "]";
    }
    if (!(use instanceof AnnotatedParameterizedType generic)) {
      return use.getType() instanceof Class<?> type ? ofClass(type) : "Any";
    }
    Class<?> type = (Class<?>) ((ParameterizedType) use.getType()).getRawType();
    AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
    if (Collection.class.isAssignableFrom(type) && arguments.length == 1) {
      return "list[" + of(arguments[0]) + "]";
    }
    if (Map.class.isAssignableFrom(type) && arguments.length == 2) {
      boolean hasNamedKeys = arguments[0].getType() instanceof Class<?> key && key.isEnum();
      return "dict[" + (hasNamedKeys ? of(arguments[0]) : "str") + ", " + of(arguments[1]) + "]";
    }
    return type == Optional.class ? of(arguments[0]) + " | None" : ofClass(type);
  }

  private String ofClass(Class<?> type) {
    if (names.containsKey(type)) {
      return names.get(type);
    }
    if (hasDefinition(type)) {
      StringBuilder name = new StringBuilder(type.getSimpleName());
      while (!taken.add(name.toString())) {
        name.append('_');
      }
      define(type, name.toString());
      return name.toString();
    }
    return switch (type.getSimpleName()) {
      case "boolean", "Boolean" -> "bool";
      case "byte", "short", "int", "long", "Byte", "Short", "Integer", "Long", "BigInteger" ->
          "int";
      case "float", "double", "Float", "Double", "BigDecimal" -> "float";
      case "char", "Character", "String" -> "str";
      default -> "Any";
    };
  }

  private void define(Class<?> type, String name) {
    names.put(type, name);
    if (type.isEnum()) {
      alias(
          name,
          Stream.of(type.getEnumConstants())
              .map(constant -> "\n    " + Protocol.json(constant) + ",")
              .collect(joining("", "Literal[", "\n]")));
    } else if (type.isRecord()) {
      defineRecord(type, name);
    } else {
      alias(
          name,
          Stream.of(type.getPermittedSubclasses()).map(this::ofClass).collect(joining(" | ")));
    }
  }

  private void defineRecord(Class<?> type, String name) {
    if (Stream.of(type.getDeclaredMethods())
        .anyMatch(method -> method.isAnnotationPresent(JsonValue.class))) {
      alias(name, "Any");
      return;
    }
    Map<String, String> required = new LinkedHashMap<>();
    Map<String, String> optional = new LinkedHashMap<>();
    for (Class<?> family : type.getInterfaces()) {
      JsonTypeInfo tag = family.getAnnotation(JsonTypeInfo.class);
      JsonTypeName label = type.getAnnotation(JsonTypeName.class);
      if (tag != null && !tag.property().isEmpty()) {
        required.put(
            tag.property(),
            label == null ? "str" : "Literal[" + Protocol.json(label.value()) + "]");
      }
    }
    boolean marksNulls = type.getPackage().isAnnotationPresent(NullMarked.class);
    partsOf(type)
        .forEach(
            (key, use) -> {
              boolean isPrimitive = use.getType() instanceof Class<?> plain && plain.isPrimitive();
              boolean mayLack = inAction && (isNullable(use) || (!marksNulls && !isPrimitive));
              (mayLack ? optional : required).put(key, of(use));
            });
    if (optional.isEmpty() || required.isEmpty()) {
      typedDict(name, optional.isEmpty() ? required : optional, optional.isEmpty());
    } else {
      typedDict("_" + name + "Required", required, true);
      typedDict("_" + name + "Optional", optional, false);
      definitions.add("class %1$s(_%1$sRequired, _%1$sOptional):\n    pass".formatted(name));
    }
  }

  /** An action's keys are those of its JSON creator, if it has one. */
  private Map<String, AnnotatedType> partsOf(Class<?> type) {
    Map<String, AnnotatedType> parts = new LinkedHashMap<>();
    Stream.of(type.getDeclaredMethods())
        .filter(method -> inAction && method.isAnnotationPresent(JsonCreator.class))
        .flatMap(method -> Stream.of(method.getParameters()))
        .filter(parameter -> parameter.isAnnotationPresent(JsonProperty.class))
        .forEach(
            parameter ->
                parts.put(
                    parameter.getAnnotation(JsonProperty.class).value(),
                    parameter.getAnnotatedType()));
    if (parts.isEmpty()) {
      for (RecordComponent part : type.getRecordComponents()) {
        JsonProperty renamed = part.getAccessor().getAnnotation(JsonProperty.class);
        if (!part.getAccessor().isAnnotationPresent(JsonIgnore.class)) {
          parts.put(
              renamed == null || renamed.value().isEmpty() ? part.getName() : renamed.value(),
              part.getAnnotatedType());
        }
      }
    }
    return parts;
  }

  private static boolean isNullable(AnnotatedType use) {
    return use.isAnnotationPresent(Nullable.class);
  }

  private void alias(String name, String type) {
    definitions.add(name + ": TypeAlias = " + type);
  }

  /** A key such as {@code from} cannot stand in a class. */
  private void typedDict(String name, Map<String, String> keys, boolean total) {
    String totality = total ? "" : ", total=False";
    if (keys.keySet().stream().allMatch(PLAIN_KEY.asMatchPredicate())) {
      String members =
          keys.entrySet().stream()
              .map(key -> "\n    " + key.getKey() + ": " + key.getValue())
              .collect(joining());
      definitions.add(
          "class "
              + name
              + "(TypedDict"
              + totality
              + "):"
              + (keys.isEmpty() ? "\n    pass" : members));
    } else {
      definitions.add(
          "%1$s = TypedDict(\"%1$s\", %2$s%3$s)".formatted(name, Protocol.json(keys), totality));
    }
  }
}
