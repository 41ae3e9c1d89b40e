package terrarium.host.java.plain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.BaseStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import terrarium.game.Game;
import terrarium.player.Adapter;

/**
 * Reads a player's bytecode for anything that is not on the {@link AllowList}. The bytecode may
 * have been written by hand. Each of the private methods gives what is not allowed, or nothing.
 */
public final class PlainCheck {
  private final ReachableClasses own;
  private final AllowList list;
  private boolean readsResources;

  /** Takes the player's classes and its libraries', by binary name. */
  public PlainCheck(
      Map<String, byte[]> classes, String mainClass, Game<?, ?> game, List<Adapter> adapters) {
    own = new ReachableClasses(classes, mainClass);
    list = new AllowList(new GameApi(game, adapters));
  }

  /** The earliest line with a finding, in the first class that has one. */
  public Optional<NotPlain> firstFinding() {
    return own.all().stream()
        .flatMap(
            node -> findingsIn(node).stream().min(Comparator.comparingInt(NotPlain::line)).stream())
        .findFirst();
  }

  /** The binary names of the classes that are checked. */
  public Set<String> classNames() {
    return own.all().stream().map(node -> node.name.replace('/', '.')).collect(Collectors.toSet());
  }

  /** It is known once {@link #firstFinding} has found nothing. */
  public boolean readsResources() {
    return readsResources;
  }

  private List<NotPlain> findingsIn(ClassNode node) {
    String file = Objects.requireNonNullElse(node.sourceFile, node.name + ".class");
    List<NotPlain> findings = new ArrayList<>();
    for (MethodNode method : node.methods) {
      int line = firstLineOf(Stream.of(method));
      if (method.name.equals("finalize") && method.desc.equals("()V")) {
        findings.add(new NotPlain(file, line, "java.lang.Object.finalize"));
      } else if ((method.access & Opcodes.ACC_NATIVE) != 0) {
        findings.add(new NotPlain(file, line, "the native method " + method.name));
      }
      for (AbstractInsnNode instruction : method.instructions) {
        line = instruction instanceof LineNumberNode number ? number.line : line;
        for (String member : instruction(instruction).toList()) {
          findings.add(new NotPlain(file, line, member));
        }
      }
    }
    int start = firstLineOf(node.methods.stream());
    inheritance(node.name).forEach(member -> findings.add(new NotPlain(file, start, member)));
    return findings;
  }

  private static int firstLineOf(Stream<MethodNode> methods) {
    return methods
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .flatMap(
            each -> each instanceof LineNumberNode number ? Stream.of(number.line) : Stream.empty())
        .min(Integer::compare)
        .orElse(0);
  }

  /** A method of the player's own interface may be implemented by one that the class inherits. */
  private Stream<String> inheritance(String name) {
    return Stream.concat(
        own.lineOf(name).stream()
            .filter(type -> !own.has(type))
            .filter(
                type -> list.classNamed(type).map(BaseStream.class::isAssignableFrom).orElse(true))
            .map(PlainCheck::dotted),
        own.interfacesOf(name)
            .flatMap(face -> face.methods.stream())
            .flatMap(method -> member(name, method.name, method.desc)));
  }

  private Stream<String> instruction(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return member(call.owner, call.name, call.desc);
    }
    if (instruction instanceof FieldInsnNode field) {
      return member(field.owner, field.name, field.desc);
    }
    if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return dynamicCall(dynamic);
    }
    if (instruction instanceof LdcInsnNode constant) {
      return constant.cst instanceof Handle
          ? Stream.of("java.lang.invoke.MethodHandle")
          : constant(constant.cst);
    }
    // A cast or a catch only loads its class, but this initialises it.
    return instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW
        ? type(made.desc)
        : Stream.empty();
  }

  private Stream<String> dynamicCall(InvokeDynamicInsnNode dynamic) {
    Handle bootstrap = dynamic.bsm;
    if (!AllowList.allowsBootstrap(bootstrap.getOwner(), bootstrap.getName())) {
      return Stream.of(dotted(bootstrap.getOwner()) + "." + bootstrap.getName());
    }
    Stream<String> arguments = Stream.of(dynamic.bsmArgs).flatMap(this::constant);
    if (!bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      return arguments;
    }
    // A lambda is a class. A second interface could give it a default method that the first names.
    Stream<String> secondInterfaces =
        Stream.of(dynamic.bsmArgs)
            .flatMap(
                each ->
                    each instanceof Type type && type.getSort() == Type.OBJECT
                        ? Stream.of(type.getClassName())
                        : Stream.empty());
    return dynamic.name.equals("finalize")
        ? Stream.of("java.lang.Object.finalize")
        : Stream.of(
                arguments,
                secondInterfaces,
                inheritance(Type.getReturnType(dynamic.desc).getInternalName()))
            .flatMap(found -> found);
  }

  private Stream<String> constant(Object constant) {
    if (constant instanceof Handle handle) {
      // Rewriting would miss System.out in such a handle. A record's are of its own fields.
      boolean isStaticField =
          handle.getTag() == Opcodes.H_GETSTATIC || handle.getTag() == Opcodes.H_PUTSTATIC;
      return isStaticField
          ? Stream.of("java.lang.invoke.MethodHandle")
          : member(handle.getOwner(), handle.getName(), handle.getDesc());
    }
    if (constant instanceof Type type) {
      return type.getSort() == Type.OBJECT ? type(type.getInternalName()) : Stream.empty();
    }
    return constant instanceof ConstantDynamic ? Stream.of("a dynamic constant") : Stream.empty();
  }

  private Stream<String> type(String name) {
    return own.has(name) || list.classNamed(name).isPresent()
        ? Stream.empty()
        : Stream.of(dotted(name));
  }

  /** On the player's own class, it counts as whatever that inherits, overridden or not. */
  private Stream<String> member(String owner, String name, String descriptor) {
    readsResources |= name.equals("getResourceAsStream");
    boolean isOwn = own.has(owner);
    if (isOwn && name.equals("<init>")) {
      return Stream.empty();
    }
    return own.lineOf(owner.startsWith("[") ? "java/lang/Object" : owner).stream()
        .filter(type -> !own.has(type))
        .filter(
            type ->
                !list.classNamed(type)
                    .map(
                        found ->
                            (isOwn && !AllowList.has(found, name, descriptor))
                                || list.allows(found, name, descriptor, own::has))
                    .orElse(false))
        .map(type -> name.equals("<init>") ? "new " + dotted(type) : dotted(type) + "." + name);
  }

  private static String dotted(String internalName) {
    return internalName.replace('/', '.');
  }
}
