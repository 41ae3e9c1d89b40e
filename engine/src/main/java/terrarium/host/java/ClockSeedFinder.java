package terrarium.host.java;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds the places where a generator is seeded from the clock, by following clock readings through
 * arithmetic, variables, fields, arguments and results. The clock itself stays real, because
 * players also time themselves with it.
 */
final class ClockSeedFinder extends SourceInterpreter {
  private static final Pattern CLOCK =
      Pattern.compile(
          "java/lang/System\\.(currentTimeMillis|nanoTime)|java/util/Date\\.getTime|java/util/Calendar\\.getInstance|java/time/\\w+\\.(now|millis)");

  /** A value is from the clock if it has this as its source. No other source is tracked. */
  private final Set<AbstractInsnNode> fromClock =
      Set.of(new org.objectweb.asm.tree.InsnNode(Opcodes.NOP));

  private final Set<String> members = new HashSet<>();
  private final Set<AbstractInsnNode> seedings = new HashSet<>();
  private String method = "";
  private int nextParameter;

  private ClockSeedFinder() {
    super(Opcodes.ASM9);
  }

  static boolean isGenerator(String type) {
    return type.equals("java/util/Random") || type.equals("java/util/SplittableRandom");
  }

  static Set<AbstractInsnNode> seedingsFromTheClock(Collection<ClassNode> classes) {
    ClockSeedFinder flow = new ClockSeedFinder();
    for (int known = -1; known < flow.members.size(); ) {
      known = flow.members.size();
      classes.forEach(type -> type.methods.forEach(method -> flow.follow(type, method)));
    }
    return flow.seedings;
  }

  private void follow(ClassNode type, MethodNode node) {
    method = type.name + "." + node.name + node.desc;
    nextParameter = 0;
    try {
      new Analyzer<>(this).analyze(type.name, node);
    } catch (AnalyzerException e) {
      throw new IllegalArgumentException(method + " is not valid bytecode", e);
    }
  }

  @Override
  public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
    return valueOf(type.getSize(), members.contains(method + nextParameter++));
  }

  @Override
  public SourceValue newOperation(AbstractInsnNode instruction) {
    return valueOf(
        super.newOperation(instruction).size,
        instruction instanceof FieldInsnNode field && members.contains(nameOf(field)));
  }

  @Override
  public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
    return value;
  }

  @Override
  public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
    boolean tainted = isTainted(value);
    if (instruction instanceof FieldInsnNode field) {
      remember(nameOf(field), tainted && field.getOpcode() == Opcodes.PUTSTATIC);
      tainted = members.contains(nameOf(field));
    }
    return valueOf(super.unaryOperation(instruction, value).size, tainted);
  }

  @Override
  public SourceValue binaryOperation(
      AbstractInsnNode instruction, SourceValue first, SourceValue second) {
    if (instruction instanceof FieldInsnNode field) {
      remember(nameOf(field), isTainted(second));
    }
    return valueOf(
        super.binaryOperation(instruction, first, second).size,
        isTainted(first) || isTainted(second));
  }

  @Override
  public SourceValue naryOperation(
      AbstractInsnNode instruction, List<? extends SourceValue> values) {
    boolean tainted = values.stream().anyMatch(ClockSeedFinder::isTainted);
    if (instruction instanceof MethodInsnNode call) {
      String callee = call.owner + "." + call.name + call.desc;
      for (int i = 0; i < values.size(); i++) {
        remember(callee + i, isTainted(values.get(i)));
      }
      boolean seeds =
          isGenerator(call.owner)
              && call.desc.equals("(J)V")
              && (call.name.equals("<init>") || call.name.equals("setSeed"));
      if (seeds && isTainted(values.get(1))) {
        seedings.add(call);
      }
      tainted =
          (tainted && call.owner.startsWith("java/"))
              || members.contains(callee)
              || CLOCK.matcher(call.owner + "." + call.name).matches();
    }
    return valueOf(super.naryOperation(instruction, values).size, tainted);
  }

  @Override
  public void returnOperation(
      AbstractInsnNode instruction, SourceValue value, SourceValue expected) {
    remember(method, isTainted(value));
  }

  private void remember(String member, boolean tainted) {
    if (tainted) {
      members.add(member);
    }
  }

  private SourceValue valueOf(int size, boolean tainted) {
    return tainted ? new SourceValue(size, fromClock) : new SourceValue(size);
  }

  private static boolean isTainted(SourceValue value) {
    return !value.insns.isEmpty();
  }

  private static String nameOf(FieldInsnNode field) {
    return field.owner + "." + field.name;
  }
}
