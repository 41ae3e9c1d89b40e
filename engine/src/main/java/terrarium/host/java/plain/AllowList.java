package terrarium.host.java.plain;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import terrarium.game.TextFile;
import terrarium.world.Internal;

/**
 * What a plain player may use of classes that are not its own: {@code allowed.txt}, and its game's
 * API.
 */
final class AllowList {
  /** The members that are listed under each class, by its binary name. */
  static final Map<String, Set<String>> LISTED = read();

  private final GameApi game;
  private final Map<String, Optional<Class<?>>> classes = new HashMap<>();

  AllowList(GameApi game) {
    this.game = game;
  }

  private static Map<String, Set<String>> read() {
    Map<String, Set<String>> listed = new HashMap<>();
    String text = TextFile.resource(AllowList.class, "allowed.txt").text().replaceAll("#.*", "");
    for (String entry : text.strip().split("\\R(?=\\S)", -1)) {
      String[] parts = entry.split(":", 2);
      for (String type : parts[0].split(" ", -1)) {
        listed
            .computeIfAbsent(type, key -> new HashSet<>())
            .addAll(List.of(parts[1].strip().split("\\s+")));
      }
    }
    return listed;
  }

  /** The class of this internal name, if it is allowed. */
  Optional<Class<?>> classNamed(String internalName) {
    return classes.computeIfAbsent(internalName.replace('/', '.'), this::find);
  }

  private Optional<Class<?>> find(String name) {
    try {
      return LISTED.containsKey(name)
          ? Optional.of(Class.forName(name, false, AllowList.class.getClassLoader()))
          : game.find(name);
    } catch (ClassNotFoundException newerThanThisJdk) {
      return Optional.empty();
    }
  }

  /**
   * Whether a method, constructor or field may be used on an allowed class.
   *
   * @param isPlayers whether a class is the player's own, as an override's result may be
   */
  boolean allows(Class<?> owner, String name, String descriptor, Predicate<String> isPlayers) {
    Stream<Class<?>> listers = name.equals("<init>") ? Stream.of(owner) : lineOf(owner);
    return typesIn(descriptor)
            .allMatch(type -> isPlayers.test(type) || classNamed(type).isPresent())
        && listers.anyMatch(
            type -> membersOf(type, name, descriptor).anyMatch(member -> isListed(type, member)));
  }

  /** The JVM alone can call such a method, since it takes a {@code Lookup}. */
  static boolean allowsBootstrap(String owner, String name) {
    return owner.matches("java/lang/(invoke|runtime)/.*")
        && LISTED.getOrDefault(owner.replace('/', '.'), Set.of()).contains(name);
  }

  /** Whether a subclass would inherit such a member. */
  static boolean has(Class<?> type, String name, String descriptor) {
    return membersOf(type, name, descriptor).findAny().isPresent();
  }

  private boolean isListed(Class<?> type, Member member) {
    Set<String> words = LISTED.get(type.getName());
    if (words == null) {
      return member.getDeclaringClass().equals(type)
          && classNamed(Type.getInternalName(type)).isPresent()
          && isSafeInAGame(member);
    }
    String word = member instanceof Constructor ? "new" : member.getName();
    return words.contains(word)
        || (member instanceof Executable called
            && words.contains(
                Stream.of(called.getParameterTypes())
                    .map(Class::getSimpleName)
                    .collect(joining(",", word + "(", ")"))));
  }

  /** A static field that can change would be shared by all seats. */
  private static boolean isSafeInAGame(Member member) {
    return member instanceof Field field
        ? !Modifier.isStatic(field.getModifiers())
            || (Modifier.isFinal(field.getModifiers()) && isValue(field.getType()))
        : !((Executable) member).isAnnotationPresent(Internal.class);
  }

  private static boolean isValue(Class<?> type) {
    return type.isPrimitive() || type == String.class || type.isEnum() || type.isRecord();
  }

  /** Its own and inherited ones. An override may narrow the result, so only parameters count. */
  private static Stream<Member> membersOf(Class<?> type, String name, String descriptor) {
    String parameters = descriptor.substring(0, descriptor.indexOf(')') + 1);
    if (name.equals("<init>")) {
      return Stream.of(type.getDeclaredConstructors())
          .filter(constructor -> Type.getConstructorDescriptor(constructor).equals(descriptor))
          .map(Member.class::cast);
    }
    return lineOf(type)
        .<Member>flatMap(
            each ->
                Stream.of(
                    parameters.isEmpty() ? each.getDeclaredFields() : each.getDeclaredMethods()))
        .filter(member -> member.getName().equals(name))
        .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .filter(
            member ->
                !(member instanceof Method method)
                    || Type.getMethodDescriptor(method).startsWith(parameters));
  }

  /** A class and all its supertypes. */
  private static Stream<Class<?>> lineOf(Class<?> type) {
    Class<?> parent = type.isInterface() ? Object.class : type.getSuperclass();
    return Stream.concat(
            Stream.of(type),
            Stream.concat(Stream.ofNullable(parent), Stream.of(type.getInterfaces()))
                .flatMap(AllowList::lineOf))
        .distinct();
  }

  private static Stream<String> typesIn(String descriptor) {
    Type type = Type.getType(descriptor);
    return (type.getSort() == Type.METHOD
            ? Stream.concat(Stream.of(type.getArgumentTypes()), Stream.of(type.getReturnType()))
            : Stream.of(type))
        .map(each -> each.getSort() == Type.ARRAY ? each.getElementType() : each)
        .filter(each -> each.getSort() == Type.OBJECT)
        .map(Type::getInternalName);
  }
}
