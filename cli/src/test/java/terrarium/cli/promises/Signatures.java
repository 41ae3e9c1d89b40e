package terrarium.cli.promises;

import static java.lang.reflect.Modifier.isFinal;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isStatic;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.stream.Stream;

/** How a member is spelled in a baseline. */
final class Signatures {
  private Signatures() {}

  static String modifiers(Member member) {
    int bits = member.getModifiers();
    return (isProtected(bits) ? "protected " : "")
        + (isStatic(bits) ? "static " : "")
        + (isFinal(bits)
                && (member instanceof Field || !isFinal(member.getDeclaringClass().getModifiers()))
            ? "final "
            : "");
  }

  /** With a constant's value, which the compiler copies into its users. */
  static String of(Field field) throws IllegalAccessException {
    boolean isConstant =
        isStatic(field.getModifiers())
            && isFinal(field.getModifiers())
            && (field.getType().isPrimitive() || field.getType() == String.class);
    return modifiers(field)
        + field.getGenericType().getTypeName()
        + " "
        + field.getName()
        + (isConstant && field.trySetAccessible() ? " = " + field.get(null) : "");
  }

  static String of(Method method) {
    return modifiers(method)
        + (typeParameters(method.getTypeParameters()) + " ").stripLeading()
        + method.getGenericReturnType().getTypeName()
        + " "
        + method.getName()
        + parameters(method);
  }

  static String parameters(Executable code) {
    String list = names(code.getGenericParameterTypes(), ", ");
    String thrown = names(code.getGenericExceptionTypes(), ", ");
    return "("
        + (code.isVarArgs() ? list.replaceFirst("\\[]$", "...") : list)
        + ")"
        + (thrown.isEmpty() ? "" : " throws " + thrown);
  }

  static String typeParameters(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Stream.of(variables)
            .map(variable -> variable + " extends " + names(variable.getBounds(), " & "))
            .collect(joining(", ", " <", ">"))
            .replace(" extends java.lang.Object", "");
  }

  private static String names(Type[] types, String separator) {
    return Stream.of(types).map(Type::getTypeName).collect(joining(separator));
  }

  static String shortened(String text) {
    return text.replaceAll("\\bjava\\.(lang|util)\\.(?=[A-Z])", "");
  }
}
