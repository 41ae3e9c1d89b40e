package terrarium.host.java;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import terrarium.game.Game;
import terrarium.host.java.runtime.Hooks;
import terrarium.host.java.runtime.SeatLoader;

/**
 * A player's classes as seats load them.
 *
 * @param classes by binary name, with the hooks that they call
 * @param isReusable whether one copy can serve seat after seat
 * @param stateful the classes whose static state is reset between seats
 */
public record RewrittenClasses(
    Map<String, byte[]> classes, boolean isReusable, List<String> stateful) {
  static RewrittenClasses of(Map<String, byte[]> compiled) throws IOException {
    try {
      return of(compiled, true);
    } catch (MethodTooLargeException e) {
      return of(compiled, false);
    }
  }

  private static RewrittenClasses of(Map<String, byte[]> compiled, boolean mayReuse)
      throws IOException {
    Map<String, ClassNode> nodes = new TreeMap<>();
    compiled.forEach((name, bytes) -> nodes.put(name, parse(bytes)));
    boolean isReusable = mayReuse && ReuseCheck.allows(nodes.values());
    BytecodeRewriter.rewrite(nodes.values());
    List<String> stateful = isReusable ? InitialiserRewriter.rewrite(nodes.values()) : List.of();
    Map<String, byte[]> classes = new TreeMap<>();
    nodes.forEach(
        (name, node) -> {
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          node.accept(writer);
          classes.put(name, writer.toByteArray());
        });
    classes.put(Hooks.class.getName(), SeatLoader.bytesOf(Hooks.class));
    return new RewrittenClasses(classes, isReusable, stateful);
  }

  private static ClassNode parse(byte[] bytes) {
    ClassNode node = new ClassNode();
    SimpleRemapper remapper =
        new SimpleRemapper(
            Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", "java/util/Random");
    new ClassReader(bytes).accept(new ClassRemapper(node, remapper), ClassReader.EXPAND_FRAMES);
    return node;
  }

  SeatLoader newLoader(List<String> resourceRoots, Map<String, byte[]> resources, Game<?, ?> game) {
    URL[] urls = new URL[resourceRoots.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = Path.of(resourceRoots.get(i)).toUri().toURL();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new SeatLoader(classes, stateful, urls, resources, game.getClass().getClassLoader());
  }
}
