package terrarium.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * A step of the build, which copies picocli's classes into a folder in Java 8's format. They come
 * in Java 5's, which the JVM cannot keep ready, and checking them is over a tenth of a start.
 */
public final class UpgradePicocli {
  private UpgradePicocli() {}

  public static void main(String[] args) throws IOException {
    Path target = Files.createDirectories(Path.of(args[0], "picocli"));
    Path library =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .filter(entry -> entry.toFile().getName().startsWith("picocli-"))
            .findFirst()
            .orElseThrow();
    try (FileSystem jar = FileSystems.newFileSystem(library);
        DirectoryStream<Path> classes =
            Files.newDirectoryStream(jar.getPath("picocli"), "*.class")) {
      for (Path file : classes) {
        ClassNode node = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(node, 0);
        node.version = Opcodes.V1_8;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        node.accept(writer);
        Files.write(target.resolve(file.getFileName().toString()), writer.toByteArray());
      }
    }
  }
}
