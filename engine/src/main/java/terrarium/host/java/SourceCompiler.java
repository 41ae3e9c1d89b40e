package terrarium.host.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.world.Kind;

/** Runs javac on a player's sources, in memory. */
final class SourceCompiler extends ForwardingJavaFileManager<JavaFileManager> {
  private final Compilation sources;
  private final Map<String, ByteArrayOutputStream> output = new TreeMap<>();

  /** The sources that javac has asked for. The others may hold anything. */
  private final Set<TextFile> used = new LinkedHashSet<>();

  private SourceCompiler(JavaFileManager standard, Compilation sources) {
    super(standard);
    this.sources = sources;
  }

  /** The classes, by binary name. A compile error is thrown as javac prints it. */
  static Map<String, byte[]> compile(Compilation sources) throws IOException {
    String classPath =
        Stream.concat(sources.api().stream(), sources.libraries().stream())
            .collect(joining(File.pathSeparator));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new InputException(
          sources.player() + ": this Java has no compiler; run Terrarium with a JDK");
    }
    try (SourceCompiler files =
        new SourceCompiler(javac.getStandardFileManager(null, null, UTF_8), sources)) {
      StringWriter messages = new StringWriter();
      List<String> options =
          List.of("-classpath", classPath, "-proc:none", "-g", "-nowarn", "-Xprefer:source");
      boolean compiled =
          javac
              .getTask(
                  messages,
                  files,
                  null,
                  options,
                  null,
                  sources.entries().stream().map(files::fileOf).toList())
              .call();
      files.used.forEach(SourceScan::requireUtf8);
      if (!compiled) {
        throw new InputException(
            sources.player() + " does not compile:\n" + messages.toString().stripTrailing());
      }
      Map<String, byte[]> classes = new TreeMap<>();
      files.output.forEach((name, bytes) -> classes.put(name, bytes.toByteArray()));
      return classes;
    }
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    return sources.available().stream()
        .filter(source -> source.packageName().equals(packageName))
        .map(this::fileOf)
        .toList();
  }

  @Override
  public @Nullable JavaFileObject getJavaFileForInput(
      Location location, String className, JavaFileObject.Kind kind) throws IOException {
    return location == StandardLocation.SOURCE_PATH
        ? null
        : super.getJavaFileForInput(location, className, kind);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof SourceFile own
        ? own.source.className()
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return output.computeIfAbsent(className, name -> new ByteArrayOutputStream());
      }
    };
  }

  private JavaFileObject fileOf(Compilation.Source source) {
    return new SourceFile(source);
  }

  private final class SourceFile extends SimpleJavaFileObject {
    private final Compilation.Source source;

    SourceFile(Compilation.Source source) {
      super(
          Path.of(source.className().replace('.', '/') + Kind.SOURCE.extension).toUri(),
          Kind.SOURCE);
      this.source = source;
    }

    @Override
    public String getName() {
      return source.file().name();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      used.add(source.file());
      return source.file().text();
    }
  }
}
