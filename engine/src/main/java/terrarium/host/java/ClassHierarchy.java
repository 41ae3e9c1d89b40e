package terrarium.host.java;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * What a player's own classes say about their static state. Names are internal ones, with slashes.
 */
final class ClassHierarchy {
  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final List<String> stateful = new ArrayList<>();

  ClassHierarchy(Collection<ClassNode> nodes) {
    nodes.forEach(node -> classes.put(node.name, node));
    for (ClassNode node : nodes) {
      if (lineOf(node.name).stream().anyMatch(ClassHierarchy::hasStaticState)) {
        stateful.add(node.name);
      }
    }
  }

  static boolean hasStaticState(ClassNode node) {
    return node.fields.stream().anyMatch(ClassHierarchy::isStaticState)
        || node.methods.stream().anyMatch(method -> method.name.equals("<clinit>"));
  }

  static boolean isStaticState(FieldNode field) {
    return (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null;
  }

  /**
   * The classes that have static state or inherit some. A class's place in this list is its number.
   */
  List<String> stateful() {
    return stateful;
  }

  /** A class and its superclasses, as far as they are the player's. */
  List<ClassNode> lineOf(String name) {
    List<ClassNode> line = new ArrayList<>();
    for (ClassNode node = classes.get(name);
        node != null && !line.contains(node);
        node = classes.get(node.superName)) {
      line.add(node);
    }
    return line;
  }

  /** The player's class that declares a static field; null if it is a constant, or the JDK's. */
  @Nullable String declarerOf(FieldInsnNode access) {
    for (ClassNode node : lineOf(access.owner)) {
      for (FieldNode field : node.fields) {
        if (field.name.equals(access.name) && field.desc.equals(access.desc)) {
          return isStaticState(field) ? node.name : null;
        }
      }
    }
    return null;
  }

  /** Whether it is an enum of the player's, or the body of one of its constants. */
  boolean isEnum(String name) {
    return lineOf(name).stream().anyMatch(node -> node.superName.equals("java/lang/Enum"));
  }
}
