package terrarium.host.java;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decides whether a player's loaded classes can serve another seat, once their static state is
 * reset.
 */
final class ReuseCheck {
  /** Calls that reach static state unseen, or that leave code to run after its match. */
  private static final Pattern UNSAFE_CALL =
      Pattern.compile(
          "java/lang/(reflect/(Field|Proxy)|invoke/(MethodHandles|VarHandle).*|ClassValue|ref/Cleaner|Thread\\$Builder.*)\\..*"
              + "|java/lang/Class\\.(forName|get(Declared)?(Fields?|Classes)|getRecordComponents)|.*Loader\\.loadClass"
              + "|java/lang/Thread\\.(setContextClassLoader|startVirtualThread)"
              + "|java/util/concurrent/(CompletableFuture\\.(.*Async|.*Timeout|delayedExecutor)|Executors\\.(newVirtual|newWorkStealing).*|ForkJoinPool\\..*)"
              + "|java/io/Object(In|Out)putStream\\..*|(sun|javax)/.*");

  private ReuseCheck() {}

  static boolean allows(Collection<ClassNode> classes) {
    ClassHierarchy hierarchy = new ClassHierarchy(classes);
    return classes.stream()
        .allMatch(
            node ->
                hasResettableStatics(node)
                    && node.methods.stream()
                        .allMatch(
                            method -> isSafe(method) && !writesAConstant(method, node, hierarchy)));
  }

  /** Bytecode for an old JVM may, and a constant is never reset. */
  private static boolean writesAConstant(
      MethodNode method, ClassNode owner, ClassHierarchy hierarchy) {
    // The JVM looks for a field in interfaces first, and the hierarchy does not.
    boolean hasInterfaceFields =
        (owner.access & Opcodes.ACC_INTERFACE) != 0 && !owner.fields.isEmpty();
    return Stream.of(method.instructions.toArray())
        .anyMatch(
            instruction ->
                instruction instanceof FieldInsnNode field
                    && field.getOpcode() == Opcodes.PUTSTATIC
                    && (hasInterfaceFields || hierarchy.declarerOf(field) == null));
  }

  /** The JVM lets an interface's fields be set only once, and sets a constant only once. */
  private static boolean hasResettableStatics(ClassNode node) {
    int staticFinal = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    return !((node.access & Opcodes.ACC_INTERFACE) != 0 && ClassHierarchy.hasStaticState(node))
        && node.fields.stream()
            .noneMatch(
                field -> field.value != null && (field.access & staticFinal) == Opcodes.ACC_STATIC);
  }

  private static boolean isSafe(MethodNode method) {
    return (method.access & Opcodes.ACC_NATIVE) == 0
        && !method.name.equals("finalize")
        && Stream.of(method.instructions.toArray())
            .noneMatch(
                instruction ->
                    instruction instanceof MethodInsnNode call
                        && UNSAFE_CALL.matcher(call.owner + "." + call.name).matches());
  }
}
