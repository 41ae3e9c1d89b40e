package terrarium.cli.promises;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isFinal;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The supported classes, with every type of ours that their signatures expose. */
final class JavaPromises {
  private static final Pattern SUPPORTED_FILE =
      Pattern.compile(
          ".*/(terrarium/(player|game|world|testkit|games/\\w+)/\\w+|(lunch|slather)/sim/\\w+"
              + "|terrarium/cli/(GameCommands|Status)|terrarium/check/Trials|terrarium/replay/Outcome)\\.class");
  private static final Pattern OUR_TYPE =
      Pattern.compile("\\b(terrarium|lunch|slather)\\.[\\w.$]+");

  /** Users call these interfaces and never implement them, so they may gain abstract methods. */
  private static final Set<String> IMPLEMENTED_ONLY_BY_US = Set.of("terrarium.game.Arena");

  /** Every class has these. */
  private static final Pattern IMPLIED_METHOD =
      Pattern.compile("equals\\(java.lang.Object\\)|hashCode\\(\\)|toString\\(\\)");

  private final Promises promises;
  private final Class<?> type;
  private final Deque<Class<?>> waiting;

  private JavaPromises(Promises promises, Class<?> type, Deque<Class<?>> waiting) {
    this.promises = promises;
    this.type = type;
    this.waiting = waiting;
  }

  static void describe(Promises promises) throws ReflectiveOperationException {
    Deque<Class<?>> waiting = new ArrayDeque<>();
    new ClassFileImporter()
            .withImportOption(file -> file.matches(SUPPORTED_FILE))
            .importPackages("terrarium", "lunch", "slather")
            .stream()
            .map(JavaClass::reflect)
            .forEach(waiting::add);
    Set<Class<?>> seen = new HashSet<>();
    while (!waiting.isEmpty()) {
      Class<?> type = waiting.pop();
      if (isOurs(type) && isPublic(type.getModifiers()) && seen.add(type)) {
        waiting.addAll(List.of(type.getClasses()));
        JavaPromises description = new JavaPromises(promises, type, waiting);
        description.describeType();
        description.describeMembers();
      }
    }
  }

  private void describeType() throws ClassNotFoundException {
    offer(kind() + Signatures.typeParameters(type.getTypeParameters()));
    if (canBeExtended()) {
      offer(type.isInterface() ? "can be implemented" : "can be extended");
    }
    for (Class<?> ancestor : ancestry(type).toList()) {
      for (Type parent : parentsOf(ancestor).toList()) {
        if (!parent.getTypeName().matches("java\\.lang\\.(Object|Record|Enum<.*)")) {
          offer("is a " + parent.getTypeName());
        }
      }
    }
    RecordComponent[] components =
        type.isRecord() ? type.getRecordComponents() : new RecordComponent[0];
    for (int i = 0; i < components.length; i++) {
      offer("component " + i + " " + components[i].getName());
    }
  }

  private void describeMembers() throws ReflectiveOperationException {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (isVisible(constructor)) {
        offer(
            "constructor "
                + Signatures.modifiers(constructor)
                + Signatures.parameters(constructor));
      }
    }
    for (Field field : members(Class::getDeclaredFields)) {
      offer(
          field.isEnumConstant() ? "constant " + field.getName() : "field " + Signatures.of(field));
    }
    for (Method method : members(Class::getDeclaredMethods)) {
      if (!IMPLIED_METHOD.matcher(method.getName() + Signatures.parameters(method)).matches()) {
        offer("method " + Signatures.of(method));
      }
    }
    if (canBeExtended()) {
      Stream.concat(
              Stream.of(type.getMethods()),
              Stream.of(type.getDeclaredMethods()).filter(JavaPromises::isVisible))
          .filter(method -> isAbstract(method.getModifiers()))
          .forEach(
              method ->
                  promises.require(
                      type.getName(),
                      Signatures.shortened(method.getName() + Signatures.parameters(method))));
    }
  }

  private void offer(String fact) throws ClassNotFoundException {
    for (var name = OUR_TYPE.matcher(fact.replace("...", "")); name.find(); ) {
      waiting.add(Class.forName(name.group(), false, type.getClassLoader()));
    }
    promises.offer(type.getName(), Signatures.shortened(fact));
  }

  private String kind() {
    if (type.isInterface()) {
      return "interface";
    }
    if (type.isEnum() || type.isRecord()) {
      return type.isEnum() ? "enum" : "record";
    }
    return isAbstract(type.getModifiers()) ? "abstract class" : "class";
  }

  private boolean canBeExtended() {
    return !isFinal(type.getModifiers())
        && !type.isSealed()
        && !IMPLEMENTED_ONLY_BY_US.contains(type.getName())
        && (type.isInterface()
            || Stream.of(type.getDeclaredConstructors()).anyMatch(JavaPromises::isVisible));
  }

  /** Inherited ones too, so that a member may move up to a parent. */
  private <M extends Member> List<M> members(Function<Class<?>, M[]> declared) {
    return ancestry(type)
        .flatMap(owner -> Stream.of(declared.apply(owner)))
        .filter(JavaPromises::isVisible)
        .toList();
  }

  /** A type, and those of ours that it extends or implements. */
  private static Stream<Class<?>> ancestry(Class<?> type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .filter(JavaPromises::isOurs)
            .flatMap(JavaPromises::ancestry));
  }

  private static Stream<Type> parentsOf(Class<?> type) {
    return Stream.concat(
        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()));
  }

  private static boolean isOurs(Class<?> type) {
    return OUR_TYPE.matcher(type.getName()).matches();
  }

  private static boolean isVisible(Member member) {
    return !member.isSynthetic()
        && (isPublic(member.getModifiers()) || isProtected(member.getModifiers()));
  }
}
