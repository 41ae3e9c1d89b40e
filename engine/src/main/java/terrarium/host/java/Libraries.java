package terrarium.host.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * The jars that a player's classes lead to, each taken whole since it may load its classes by name.
 * A jar that the player never touches does no harm.
 */
record Libraries(List<Path> jars, Map<String, byte[]> classes) {
  private static final int CLASS_TAG = 7;

  static Libraries usedBy(Map<String, byte[]> own, List<Path> offered, Predicate<String> isProvided)
      throws IOException {
    Map<String, Path> jarOf = new HashMap<>();
    for (Path jar : offered) {
      ClassArchive.namesIn(jar).forEach(name -> jarOf.putIfAbsent(name, jar));
    }
    jarOf.keySet().removeIf(isProvided.or(own::containsKey));
    Libraries used = new Libraries(new ArrayList<>(), new TreeMap<>());
    Deque<byte[]> unread = new ArrayDeque<>(own.values());
    while (!unread.isEmpty() && used.jars.size() < offered.size()) {
      for (String name : namedBy(unread.pop())) {
        Path jar = jarOf.get(name);
        if (jar != null && !used.jars.contains(jar)) {
          Map<String, byte[]> classes = ClassArchive.read(jar);
          classes.keySet().removeIf(each -> !jar.equals(jarOf.get(each)));
          used.jars.add(jar);
          used.classes.putAll(classes);
          unread.addAll(classes.values());
        }
      }
    }
    used.jars.sort(null);
    return used;
  }

  /** A class whose constants were compiled in is named only in the constant pool. */
  private static Set<String> namedBy(byte[] bytes) {
    Set<String> names = new HashSet<>();
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String internalName) {
            names.add(internalName.replace('/', '.'));
            return internalName;
          }
        };
    ClassReader reader = new ClassReader(bytes);
    reader.accept(new ClassRemapper(new ClassNode(), collector), ClassReader.SKIP_DEBUG);
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int item = 1; item < reader.getItemCount(); item++) {
      int offset = reader.getItem(item);
      if (offset > 0 && reader.readByte(offset - 1) == CLASS_TAG) {
        names.add(reader.readUTF8(offset, buffer).replace('/', '.'));
      }
    }
    return names;
  }
}
