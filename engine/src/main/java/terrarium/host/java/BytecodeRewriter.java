package terrarium.host.java;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP2;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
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
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import terrarium.host.java.runtime.Hooks;
import terrarium.host.java.runtime.SeededSecureRandom;
import terrarium.host.java.runtime.StableOrder;

/**
 * Makes one method of a player reproducible and stoppable, by pointing it at its seat's {@link
 * Hooks}.
 */
final class BytecodeRewriter {
  private static final String HOOKS = Type.getInternalName(Hooks.class);
  private static final String SECURE_RANDOM = "java/security/SecureRandom";

  private final InsnList code;
  private final Set<AbstractInsnNode> clockSeeded;
  private final Map<String, String> subclasses;
  private final Set<LabelNode> passed = new HashSet<>();

  /** Objects that have been made and not yet constructed, the latest first. */
  private final Deque<TypeInsnNode> unconstructed = new ArrayDeque<>();

  private BytecodeRewriter(
      InsnList code, Set<AbstractInsnNode> clockSeeded, Map<String, String> subclasses) {
    this.code = code;
    this.clockSeeded = clockSeeded;
    this.subclasses = subclasses;
  }

  static void rewrite(Collection<ClassNode> classes) {
    Set<AbstractInsnNode> clockSeeded = ClockSeedFinder.seedingsFromTheClock(classes);
    List<InsnList> methods =
        classes.stream()
            .flatMap(node -> node.methods.stream())
            .map(method -> method.instructions)
            .toList();
    // A file of serialised objects would name the subclasses.
    boolean serialises =
        methods.stream()
            .flatMap(code -> Stream.of(code.toArray()))
            .anyMatch(
                instruction ->
                    instruction instanceof MethodInsnNode call
                        && call.owner.equals("java/io/ObjectOutputStream"));
    methods.forEach(
        code ->
            new BytecodeRewriter(code, clockSeeded, serialises ? Map.of() : StandIns.SUBCLASSES)
                .rewriteMethod());
  }

  private void rewriteMethod() {
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      } else if (targetsOf(instruction).anyMatch(passed::contains)) {
        code.insertBefore(instruction, hook("check", "()V"));
      } else if (instruction instanceof TypeInsnNode type && type.getOpcode() == NEW) {
        unconstructed.push(type);
      } else if (instruction instanceof MethodInsnNode call) {
        if (call.name.equals("<init>")) {
          rewriteConstruction(call);
        } else {
          rewriteCall(call);
        }
      } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
        Arrays.setAll(
            lambda.bsmArgs,
            i ->
                lambda.bsmArgs[i] instanceof Handle handle
                    ? rewriteReference(handle)
                    : lambda.bsmArgs[i]);
      } else if (instruction instanceof FieldInsnNode field && field.getOpcode() == GETSTATIC) {
        rewriteRead(field);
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

  private void rewriteRead(FieldInsnNode field) {
    if (field.owner.equals("java/lang/System")) {
      code.set(field, hook(field.name, "()" + field.desc));
    } else if (field.owner.equals("java/io/FileDescriptor") && field.name.equals("out")) {
      // The real standard output carries results, or a seat's replies.
      field.name = "err";
    }
  }

  private void rewriteConstruction(MethodInsnNode call) {
    // With no new object waiting, this is a constructor's call of its superclass's.
    TypeInsnNode made =
        !unconstructed.isEmpty() && unconstructed.element().desc.equals(call.owner)
            ? unconstructed.pop()
            : null;
    boolean unseeded = call.desc.equals("()V");
    if (made != null && unseeded && call.owner.equals(SECURE_RANDOM)) {
      made.desc = Type.getInternalName(SeededSecureRandom.class);
      call.owner = made.desc;
      seed(call);
    } else if (unseeded && ClockSeedFinder.isGenerator(call.owner)) {
      seed(call);
    } else if (clockSeeded.contains(call)) {
      reseed(call);
    } else if (made != null && subclasses.containsKey(call.owner)) {
      made.desc = subclasses.get(call.owner);
      call.owner = made.desc;
    } else if (StandIns.OWNED.matcher(call.owner + "." + call.name).matches()) {
      own(call, made == null ? new VarInsnNode(ALOAD, 0) : new InsnNode(DUP));
    }
  }

  private void rewriteCall(MethodInsnNode call) {
    String method = call.owner + "." + call.name;
    String hooked = StandIns.hookFor(call.owner, call.name, call.desc);
    if (hooked != null && call.getOpcode() != INVOKESPECIAL) {
      code.set(call, hook(call.name, hooked));
    } else if (clockSeeded.contains(call)) {
      reseed(call);
    } else if (StandIns.OWNED.matcher(method).matches()) {
      own(call, new InsnNode(DUP));
    } else if (StandIns.CHANGES_DEFAULTS.matcher(method).matches()) {
      code.insertBefore(call, hook("willChangeDefaults", "()V"));
    } else if (StandIns.UNORDERED.matcher(method + call.desc).matches()) {
      Type result = Type.getReturnType(call.desc);
      code.insert(
          call,
          new MethodInsnNode(
              INVOKESTATIC,
              Type.getInternalName(StableOrder.class),
              "of",
              Type.getMethodDescriptor(result, result),
              false));
    } else if (call.owner.startsWith("java/util/concurrent/")) {
      call.name = StandIns.INTERRUPTIBLE.getOrDefault(call.name, call.name);
    }
  }

  private void seed(MethodInsnNode construction) {
    code.insertBefore(construction, hook("seed", "()J"));
    construction.desc = "(J)V";
  }

  private void reseed(MethodInsnNode call) {
    code.insertBefore(call, new InsnNode(POP2));
    code.insertBefore(call, hook("seed", "()J"));
  }

  private void own(MethodInsnNode call, AbstractInsnNode pushIt) {
    code.insert(call, hook("own", "(Ljava/lang/Object;)V"));
    code.insert(call, pushIt);
  }

  private Handle rewriteReference(Handle handle) {
    if (handle.getTag() == H_NEWINVOKESPECIAL) {
      return handle.getOwner().equals("java/util/Random") && handle.getDesc().equals("()V")
          ? new Handle(H_INVOKESTATIC, HOOKS, "newRandom", "()Ljava/util/Random;", false)
          : new Handle(
              H_NEWINVOKESPECIAL,
              subclasses.getOrDefault(handle.getOwner(), handle.getOwner()),
              handle.getName(),
              handle.getDesc(),
              false);
    }
    String hooked = StandIns.hookFor(handle.getOwner(), handle.getName(), handle.getDesc());
    return hooked == null || handle.getTag() != H_INVOKESTATIC
        ? handle
        : new Handle(H_INVOKESTATIC, HOOKS, handle.getName(), hooked, false);
  }

  static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, HOOKS, name, descriptor, false);
  }
}
