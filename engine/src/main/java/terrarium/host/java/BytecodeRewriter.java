package terrarium.host.java;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP2;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import terrarium.host.java.runtime.Hooks;
import terrarium.host.java.runtime.SeatLoader;

/** Makes a player's code reproducible and stoppable, by pointing it at its seat's {@link Hooks}. */
final class BytecodeRewriter {
  private static final String HOOKS = "terrarium/host/java/runtime/Hooks";
  private static final String RANDOM = "java/util/Random";

  /** Calls that go to the hook of the same name, with the descriptor that it has. */
  private static final Map<String, String> HOOKED =
      Map.ofEntries(
          Map.entry("java/lang/Math.random()D", "()D"),
          Map.entry("java/lang/StrictMath.random()D", "()D"),
          Map.entry("java/util/Random.current()Ljava/util/Random;", "()Ljava/util/Random;"),
          Map.entry(
              "java/util/random/RandomGenerator.getDefault()Ljava/util/random/RandomGenerator;",
              "()Ljava/util/random/RandomGenerator;"),
          Map.entry("java/util/UUID.randomUUID()Ljava/util/UUID;", "()Ljava/util/UUID;"),
          Map.entry("java/util/Collections.shuffle(Ljava/util/List;)V", "(Ljava/util/List;)V"),
          Map.entry("java/lang/System.setOut(Ljava/io/PrintStream;)V", "(Ljava/io/PrintStream;)V"),
          Map.entry("java/lang/System.setErr(Ljava/io/PrintStream;)V", "(Ljava/io/PrintStream;)V"),
          Map.entry("java/lang/System.setIn(Ljava/io/InputStream;)V", "(Ljava/io/InputStream;)V"),
          Map.entry("java/lang/System.exit(I)V", "(I)V"),
          Map.entry("java/lang/Runtime.exit(I)V", "(Ljava/lang/Runtime;I)V"),
          Map.entry("java/lang/Runtime.halt(I)V", "(Ljava/lang/Runtime;I)V"),
          Map.entry(
              "java/util/concurrent/CompletableFuture.join()Ljava/lang/Object;",
              "(Ljava/util/concurrent/CompletableFuture;)Ljava/lang/Object;"));

  /** Waits that ignore interrupts, and their twins that do not. */
  private static final Map<String, String> INTERRUPTIBLE =
      Map.of(
          "lock",
          "lockInterruptibly",
          "acquireUninterruptibly",
          "acquire",
          "awaitUninterruptibly",
          "await");

  private static final Pattern THROWABLE = Pattern.compile("java/.*(Throwable|Exception|Error)");
  private static final Pattern POOL =
      Pattern.compile("java/util/(Timer|concurrent/\\w*(PoolExecutor|ForkJoinPool))");

  private final ClassNode owner;
  private final InsnList code;
  private final Set<AbstractInsnNode> clockSeeded;
  private final Set<LabelNode> passed = new HashSet<>();

  private BytecodeRewriter(ClassNode owner, MethodNode method, Set<AbstractInsnNode> clockSeeded) {
    this.owner = owner;
    this.code = method.instructions;
    this.clockSeeded = clockSeeded;
  }

  /** The rewritten classes, by binary name, with the hooks that they call. */
  static Map<String, byte[]> rewrite(Map<String, byte[]> classes) throws IOException {
    Map<String, ClassNode> nodes = new TreeMap<>();
    classes.forEach(
        (name, bytes) -> {
          ClassNode node = new ClassNode();
          new ClassReader(bytes)
              .accept(
                  new ClassRemapper(
                      node,
                      new SimpleRemapper(
                          Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", RANDOM)),
                  0);
          nodes.put(name, node);
        });
    Set<AbstractInsnNode> clockSeeded = ClockSeedFinder.seedingsFromTheClock(nodes.values());
    Map<String, byte[]> rewritten = new TreeMap<>();
    nodes.forEach(
        (name, node) -> {
          node.methods.forEach(
              method -> new BytecodeRewriter(node, method, clockSeeded).rewriteMethod());
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          node.accept(writer);
          rewritten.put(name, writer.toByteArray());
        });
    rewritten.put(Hooks.class.getName(), SeatLoader.bytesOf(Hooks.class));
    return rewritten;
  }

  private void rewriteMethod() {
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      } else if (targetsOf(instruction).anyMatch(passed::contains)) {
        code.insertBefore(instruction, hook("check", "()V"));
      } else if (instruction instanceof MethodInsnNode call) {
        rewriteCall(call);
      } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
        Arrays.setAll(
            lambda.bsmArgs,
            i ->
                lambda.bsmArgs[i] instanceof Handle handle
                    ? rewriteReference(handle)
                    : lambda.bsmArgs[i]);
      } else if (instruction instanceof FieldInsnNode field
          && field.getOpcode() == GETSTATIC
          && field.owner.equals("java/lang/System")) {
        field.owner = HOOKS;
      }
    }
    if (code.size() > 0) {
      code.insert(hook("check", "()V"));
    }
  }

  private static Stream<LabelNode> targetsOf(AbstractInsnNode instruction) {
    if (instruction instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt));
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt));
    }
    return instruction instanceof JumpInsnNode jump ? Stream.of(jump.label) : Stream.empty();
  }

  private void rewriteCall(MethodInsnNode call) {
    String hooked = hookedDescriptor(call.owner, call.name, call.desc);
    boolean constructs = call.name.equals("<init>");
    if (hooked != null && call.getOpcode() != INVOKESPECIAL) {
      code.set(call, hook(call.name, hooked));
    } else if (constructs && ClockSeedFinder.isGenerator(call.owner) && call.desc.equals("()V")) {
      code.insertBefore(call, hook("seed", "()J"));
      call.desc = "(J)V";
    } else if (clockSeeded.contains(call)) {
      code.insertBefore(call, new InsnNode(POP2));
      code.insertBefore(call, hook("seed", "()J"));
    } else if (constructs
        ? POOL.matcher(call.owner).matches() && !call.owner.equals(owner.superName)
        : call.owner.equals("java/util/concurrent/Executors")) {
      code.insert(call, hook("own", "(Ljava/lang/Object;)V"));
      code.insert(call, new InsnNode(DUP));
    } else if (call.owner.startsWith("java/util/concurrent/")) {
      call.name = INTERRUPTIBLE.getOrDefault(call.name, call.name);
    }
  }

  private static Handle rewriteReference(Handle handle) {
    if (handle.getTag() == H_NEWINVOKESPECIAL
        && handle.getOwner().equals(RANDOM)
        && handle.getDesc().equals("()V")) {
      return new Handle(H_INVOKESTATIC, HOOKS, "newRandom", "()Ljava/util/Random;", false);
    }
    String hooked = hookedDescriptor(handle.getOwner(), handle.getName(), handle.getDesc());
    return hooked == null || handle.getTag() != H_INVOKESTATIC
        ? handle
        : new Handle(H_INVOKESTATIC, HOOKS, handle.getName(), hooked, false);
  }

  private static @Nullable String hookedDescriptor(String type, String name, String descriptor) {
    boolean printsTrace =
        name.equals("printStackTrace")
            && descriptor.equals("()V")
            && THROWABLE.matcher(type).matches();
    return printsTrace ? "(Ljava/lang/Throwable;)V" : HOOKED.get(type + "." + name + descriptor);
  }

  private static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, HOOKS, name, descriptor, false);
  }
}
