package terrarium.host.java;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import terrarium.host.java.runtime.StaticState;

/**
 * Takes the running of static initialisers away from the JVM, which runs each only once, and gives
 * it to {@link StaticState}. Wherever the JVM would initialise a class, the code now asks for that,
 * so a class is initialised at the very same moment in every match.
 */
final class InitialiserRewriter {
  private final ClassHierarchy hierarchy;
  private final ClassNode owner;

  private InitialiserRewriter(ClassHierarchy hierarchy, ClassNode owner) {
    this.hierarchy = hierarchy;
    this.owner = owner;
  }

  /** Returns the binary names of the classes with static state, in the order of their numbers. */
  static List<String> rewrite(Collection<ClassNode> classes) {
    ClassHierarchy hierarchy = new ClassHierarchy(classes);
    for (ClassNode node : classes) {
      InitialiserRewriter rewriter = new InitialiserRewriter(hierarchy, node);
      rewriter.rewriteClass();
      if (hierarchy.isEnum(node.name)) {
        EnumRewriter.rewrite(node, hierarchy, rewriter.initialising(node.name));
      }
    }
    return hierarchy.stateful().stream().map(name -> name.replace('/', '.')).toList();
  }

  private void rewriteClass() {
    owner.fields.stream()
        .filter(ClassHierarchy::isStaticState)
        .forEach(field -> field.access &= ~ACC_FINAL);
    for (MethodNode method : owner.methods) {
      guardUses(method);
      if (method.name.equals("<clinit>")) {
        method.name = StaticState.INITIALISER;
        method.access = ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC;
      } else if ((method.access & ACC_STATIC) != 0 || method.name.equals("<init>")) {
        method.instructions.insert(initialising(owner.name));
      }
    }
  }

  private void guardUses(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof TypeInsnNode type
          && type.getOpcode() == NEW
          && !isReady(type.desc)) {
        // After it, because frames know a new object by the label in front of it.
        method.instructions.insert(type, initialising(type.desc));
      } else if (instruction instanceof LdcInsnNode literal
          && literal.cst instanceof Type type
          && hierarchy.isEnum(type.getInternalName())) {
        // Given an enum's class, the JDK hands out the constants that it remembers.
        method.instructions.insert(literal, initialising(type.getInternalName()));
      } else if (instruction instanceof MethodInsnNode call
          && call.getOpcode() == INVOKESTATIC
          && EnumRewriter.isValues(call.name, call.desc)
          && hierarchy.isEnum(call.owner)) {
        call.name = EnumRewriter.OWN_VALUES;
      } else if (instruction instanceof FieldInsnNode field
          && (field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC)) {
        String declarer = hierarchy.declarerOf(field);
        if (declarer != null && !isReady(declarer)) {
          method.instructions.insertBefore(field, initialising(declarer));
        }
      }
    }
  }

  /** No code of a class runs before it and its superclasses have been initialised. */
  private boolean isReady(String name) {
    return hierarchy.lineOf(owner.name).stream().anyMatch(node -> node.name.equals(name));
  }

  private InsnList initialising(String name) {
    InsnList code = new InsnList();
    int number = hierarchy.stateful().indexOf(name);
    if (number >= 0) {
      code.add(new LdcInsnNode(number));
      code.add(BytecodeRewriter.hook("initialise", "(I)V"));
    }
    return code;
  }
}
