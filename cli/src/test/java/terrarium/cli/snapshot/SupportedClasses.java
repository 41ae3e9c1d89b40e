package terrarium.cli.snapshot;

import static java.lang.reflect.Modifier.isFinal;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;
import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import terrarium.world.Internal;
import terrarium.world.Supported;

/** The declarations of what is marked {@link Supported} and not {@link Internal}. */
final class SupportedClasses {
  private static final String IMPLIED_METHODS = "equals|hashCode|toString";

  private SupportedClasses() {}

  static void describe(Snapshot snapshot) throws IllegalAccessException {
    for (JavaClass found :
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(file -> !file.contains("/proto/"))
            .importPackages("terrarium", "lunch", "slather")) {
      Class<?> type = found.reflect();
      if (isSupported(type)) {
        describe(snapshot, type);
      }
    }
  }

  private static boolean isSupported(Class<?> type) {
    return isPublic(type.getModifiers())
        && !type.isAnnotationPresent(Internal.class)
        && (type.isMemberClass()
            ? isSupported(type.getEnclosingClass())
            : type.isAnnotationPresent(Supported.class)
                || type.getPackage().isAnnotationPresent(Supported.class));
  }

  private static void describe(Snapshot snapshot, Class<?> type) throws IllegalAccessException {
    List<RecordComponent> components =
        type.isRecord() ? List.of(type.getRecordComponents()) : List.of();
    String heading = type.getName() + ": " + shortened(declaration(type, components));
    snapshot.add(heading);
    for (Field field : type.getDeclaredFields()) {
      if (field.isEnumConstant()) {
        snapshot.add(heading, "constants", field.getName());
      } else if (isVisible(field)) {
        snapshot.add(heading, shortened(field.toGenericString()) + constantIn(field));
      }
    }
    List<String> accessors = components.stream().map(RecordComponent::getName).toList();
    Stream.<Executable>concat(
            Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
        .filter(code -> isVisible(code) && !code.isAnnotationPresent(Internal.class))
        .filter(code -> code.getParameterCount() > 0 || !accessors.contains(code.getName()))
        .filter(code -> !code.getName().matches(IMPLIED_METHODS))
        .filter(code -> !(type.isEnum() && code.getName().matches("values|valueOf")))
        .forEach(code -> snapshot.add(heading, shortened(code.toGenericString())));
  }

  private static String declaration(Class<?> type, List<RecordComponent> components) {
    return type.toGenericString().replace(type.getName(), type.getSimpleName())
        + components.stream()
            .map(component -> component.getGenericType().getTypeName() + " " + component.getName())
            .collect(joining(", ", type.isRecord() ? "(" : "", type.isRecord() ? ")" : ""))
        + Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces()))
            .map(Type::getTypeName)
            .filter(parent -> !parent.matches("java\\.lang\\.(Object|Record|Enum<.*)"))
            .map(parent -> ", a " + parent)
            .collect(joining());
  }

  /** The compiler copies a constant's value into its users. */
  private static String constantIn(Field field) throws IllegalAccessException {
    return isStatic(field.getModifiers())
            && isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class)
            && field.trySetAccessible()
        ? " = " + field.get(null)
        : "";
  }

  private static boolean isVisible(Member member) {
    return !member.isSynthetic()
        && (isPublic(member.getModifiers()) || isProtected(member.getModifiers()));
  }

  /** Without qualifiers, and without the word "sealed", which only later JDKs write. */
  private static String shortened(String declaration) {
    return declaration.replaceAll("public |(non-)?sealed |[\\w$]+\\.(?=\\w)", "").replace('$', '.');
  }
}
