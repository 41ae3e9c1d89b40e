package terrarium.host.java;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.UNINITIALIZED_THIS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import terrarium.host.java.runtime.StaticState;

/**
 * Has an enum's initialiser construct the same constants again, and not make new ones, because the
 * JDK remembers them for {@code valueOf}, {@code EnumMap} and the like. Each constructor becomes a
 * method.
 */
final class EnumRewriter {
  private static final String NAME_AND_ORDINAL = "(Ljava/lang/String;I)V";

  /** What the player's own code calls in place of {@code values}. */
  static final String OWN_VALUES = "values$own";

  private EnumRewriter() {}

  static boolean isValues(String name, String descriptor) {
    return name.equals("values") && descriptor.startsWith("()");
  }

  static void rewrite(ClassNode node, ClassHierarchy hierarchy, InsnList initialising) {
    if (node.superName.equals("java/lang/Enum")) {
      replaceValues(node, hierarchy, initialising);
    }
    node.fields.stream()
        .filter(field -> (field.access & ACC_STATIC) == 0)
        .forEach(field -> field.access &= ~ACC_FINAL);
    for (MethodNode method : node.methods) {
      if (method.name.equals("<init>")) {
        method.name = constructorOf(node.name);
        method.access = ACC_SYNTHETIC;
        rewriteConstruction(method, node.name, hierarchy);
      } else if (method.name.equals(StaticState.INITIALISER)) {
        rewriteConstruction(method, node.name, hierarchy);
      }
    }
    node.methods.add(blankConstructor(node));
    node.methods.add(blankFactory(node));
  }

  /**
   * The JDK keeps for good what {@code values} first gave it, so that must not be the player's to
   * choose.
   */
  private static void replaceValues(
      ClassNode node, ClassHierarchy hierarchy, InsnList initialising) {
    node.methods.stream()
        .filter(method -> (method.access & ACC_STATIC) != 0 && isValues(method.name, method.desc))
        .forEach(method -> method.name = OWN_VALUES);
    List<TypeInsnNode> creations =
        node.methods.stream()
            .filter(method -> method.name.equals(StaticState.INITIALISER))
            .flatMap(method -> creationsIn(method, hierarchy).stream())
            .toList();
    MethodNode values =
        new MethodNode(ACC_PUBLIC | ACC_STATIC, "values", "()[L" + node.name + ";", null, null);
    values.instructions.add(initialising);
    values.visitLdcInsn(creations.size());
    values.visitTypeInsn(ANEWARRAY, node.name);
    for (int ordinal = 0; ordinal < creations.size(); ordinal++) {
      values.visitInsn(DUP);
      values.visitLdcInsn(ordinal);
      values.instructions.add(constant(creations.get(ordinal), ordinal));
      values.visitInsn(AASTORE);
    }
    values.visitInsn(ARETURN);
    node.methods.add(values);
  }

  private static List<TypeInsnNode> creationsIn(MethodNode method, ClassHierarchy hierarchy) {
    return Stream.of(method.instructions.toArray())
        .filter(instruction -> instruction.getOpcode() == NEW)
        .map(TypeInsnNode.class::cast)
        .filter(creation -> hierarchy.isEnum(creation.desc))
        .toList();
  }

  private static InsnList constant(TypeInsnNode creation, int ordinal) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(Type.getObjectType(creation.desc)));
    code.add(new LdcInsnNode(nameAfter(creation)));
    code.add(new LdcInsnNode(ordinal));
    code.add(
        BytecodeRewriter.hook(
            "constant", "(Ljava/lang/Class;Ljava/lang/String;I)Ljava/lang/Object;"));
    return code;
  }

  /** Named after its class, so that a constant's body does not override its enum's. */
  private static String constructorOf(String type) {
    return StaticState.CONSTRUCTOR + type.replace('/', '$');
  }

  private static void rewriteConstruction(
      MethodNode method, String owner, ClassHierarchy hierarchy) {
    InsnList code = method.instructions;
    Map<Object, String> typeOfNew = new HashMap<>(Map.of(UNINITIALIZED_THIS, owner));
    int ordinal = 0;
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof TypeInsnNode type
          && type.getOpcode() == NEW
          && hierarchy.isEnum(type.desc)) {
        for (AbstractInsnNode before = type.getPrevious();
            before != null && before.getOpcode() < 0;
            before = before.getPrevious()) {
          typeOfNew.put(before, type.desc);
        }
        code.insertBefore(type, constant(type, ordinal++));
        type.setOpcode(CHECKCAST);
      } else if (instruction instanceof MethodInsnNode call && call.name.equals("<init>")) {
        if (call.owner.equals("java/lang/Enum")) {
          code.insertBefore(call, new InsnNode(POP2));
          code.set(call, new InsnNode(POP));
        } else if (hierarchy.isEnum(call.owner)) {
          code.set(
              call,
              new MethodInsnNode(
                  INVOKEVIRTUAL, call.owner, constructorOf(call.owner), call.desc, false));
        }
      }
    }
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof FrameNode frame) {
        Stream.of(frame.local, frame.stack)
            .filter(Objects::nonNull)
            .forEach(
                types ->
                    types.replaceAll(
                        type -> typeOfNew.containsKey(type) ? typeOfNew.get(type) : type));
      }
    }
  }

  /** A constant's name is the first argument of its constructor. */
  private static String nameAfter(AbstractInsnNode creation) {
    for (AbstractInsnNode next = creation; next != null; next = next.getNext()) {
      if (next instanceof LdcInsnNode constant && constant.cst instanceof String name) {
        return name;
      }
    }
    throw new IllegalArgumentException("an enum's constant has no name");
  }

  /** Reflection cannot call an enum's constructor. */
  private static MethodNode blankFactory(ClassNode node) {
    MethodNode factory =
        new MethodNode(
            ACC_STATIC | ACC_SYNTHETIC,
            StaticState.BLANK,
            "(Ljava/lang/String;I)Ljava/lang/Object;",
            null,
            null);
    factory.visitTypeInsn(NEW, node.name);
    factory.visitInsn(DUP);
    factory.visitVarInsn(ALOAD, 0);
    factory.visitVarInsn(ILOAD, 1);
    factory.visitMethodInsn(INVOKESPECIAL, node.name, "<init>", NAME_AND_ORDINAL, false);
    factory.visitInsn(ARETURN);
    return factory;
  }

  private static MethodNode blankConstructor(ClassNode node) {
    MethodNode blank = new MethodNode(ACC_SYNTHETIC, "<init>", NAME_AND_ORDINAL, null, null);
    blank.visitVarInsn(ALOAD, 0);
    blank.visitVarInsn(ALOAD, 1);
    blank.visitVarInsn(ILOAD, 2);
    blank.visitMethodInsn(INVOKESPECIAL, node.superName, "<init>", NAME_AND_ORDINAL, false);
    blank.visitInsn(RETURN);
    return blank;
  }
}
