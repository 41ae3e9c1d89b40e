package terrarium.host.java;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import terrarium.host.java.runtime.Hooks;
import terrarium.host.java.runtime.StableHashMap;
import terrarium.host.java.runtime.StableHashSet;

/** The parts of the JDK that a player's code does not get as they are. Names are internal ones. */
final class StandIns {
  /** Static methods that go to the hook of the same name and descriptor, if there is one. */
  private static final Pattern STATIC =
      Pattern.compile(
          "java/lang/((Strict)?Math\\.random|System\\.(set(Out|Err|In)|exit|(get|set|clear)Propert(y|ies))"
              + "|Boolean\\.getBoolean|Integer\\.getInteger|Long\\.getLong|Thread\\.setDefaultUncaughtExceptionHandler)"
              + "|java/util/(Random\\.current|random/RandomGenerator\\.getDefault|UUID\\.randomUUID|Collections\\.shuffle"
              + "|logging/Logger\\.get(Logger|Global|AnonymousLogger))"
              + "|java/security/SecureRandom\\.getInstance(Strong)?");

  /** Instance methods, whose hooks take the receiver first. */
  private static final Pattern INSTANCE =
      Pattern.compile(
          "java/lang/Runtime\\.(exit|halt|addShutdownHook)|java/util/concurrent/CompletableFuture\\.join");

  private static final Pattern THROWABLE = Pattern.compile("java/.*(Throwable|Exception|Error)");

  private static final Set<String> HOOKS =
      Stream.of(Hooks.class.getMethods())
          .map(hook -> hook.getName() + Type.getMethodDescriptor(hook))
          .collect(Collectors.toSet());

  /** Subclasses that are made in place of these. */
  static final Map<String, String> SUBCLASSES =
      Map.of(
          "java/util/HashMap", Type.getInternalName(StableHashMap.class),
          "java/util/HashSet", Type.getInternalName(StableHashSet.class));

  /** Methods whose result goes through {@link StableOrder}. */
  static final Pattern UNORDERED =
      Pattern.compile(
          "java/util/((Set|Map)\\.(of|ofEntries|copyOf)\\(|stream/Collectors\\.(to(Unmodifiable)?(Set|Map)|groupingBy)\\((?!.*Supplier)).*");

  /** Classes and factories of what outlives a match unless it is ended. */
  static final Pattern OWNED =
      Pattern.compile(
          "java/(util/(Timer|concurrent/\\w*(PoolExecutor|ForkJoinPool))|lang/(Inheritable)?ThreadLocal)\\.(<init>|withInitial)|java/util/concurrent/Executors\\..*");

  static final Pattern CHANGES_DEFAULTS =
      Pattern.compile("java/util/(Locale|TimeZone)\\.setDefault");

  /** Waits that ignore interrupts, and their twins that do not. */
  static final Map<String, String> INTERRUPTIBLE =
      Map.of(
          "lock",
          "lockInterruptibly",
          "acquireUninterruptibly",
          "acquire",
          "awaitUninterruptibly",
          "await");

  private StandIns() {}

  /** The descriptor of the hook that stands in for a method; null if none does. */
  static @Nullable String hookFor(String type, String name, String descriptor) {
    String method = type + "." + name;
    String wanted =
        name.equals("printStackTrace") && THROWABLE.matcher(type).matches()
            ? descriptor.replace("(", "(Ljava/lang/Throwable;")
            : INSTANCE.matcher(method).matches()
                ? descriptor.replace("(", "(L" + type + ";")
                : STATIC.matcher(method).matches() ? descriptor : null;
    return HOOKS.contains(name + wanted) ? wanted : null;
  }
}
