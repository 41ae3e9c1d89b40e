package terrarium.host.java.plain;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * Those of a player's classes that its main class leads to. With no reflection, no other can run.
 * Names are internal ones.
 */
final class ReachableClasses {
  private final Map<String, ClassNode> nodes = new LinkedHashMap<>();

  /** Takes classes by binary name. */
  ReachableClasses(Map<String, byte[]> classes, String mainClass) {
    Deque<String> unread = new ArrayDeque<>(List.of(mainClass.replace('.', '/')));
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            unread.add(name);
            return name;
          }
        };
    while (!unread.isEmpty()) {
      String name = unread.remove();
      byte[] bytes = classes.get(name.replace('/', '.'));
      // A file may claim any name, and a seat's loader never defines one of the JDK's.
      if (bytes != null && !nodes.containsKey(name) && !name.startsWith("java/")) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(new ClassRemapper(node, collector), ClassReader.SKIP_FRAMES);
        if (node.name.equals(name)) {
          nodes.put(name, node);
        }
      }
    }
  }

  /** The main class is the first. */
  Collection<ClassNode> all() {
    return nodes.values();
  }

  boolean has(String name) {
    return nodes.containsKey(name);
  }

  /** A class, the player's classes above it, and the first that are not the player's. */
  Set<String> lineOf(String name) {
    Set<String> line = new LinkedHashSet<>();
    for (Deque<String> open = new ArrayDeque<>(List.of(name)); !open.isEmpty(); ) {
      String next = open.remove();
      ClassNode node = nodes.get(next);
      if (line.add(next) && node != null) {
        open.add(Objects.requireNonNullElse(node.superName, "java/lang/Object"));
        open.addAll(node.interfaces);
      }
    }
    return line;
  }

  Stream<ClassNode> interfacesOf(String name) {
    return lineOf(name).stream()
        .flatMap(each -> Stream.ofNullable(nodes.get(each)))
        .filter(node -> (node.access & Opcodes.ACC_INTERFACE) != 0);
  }
}
