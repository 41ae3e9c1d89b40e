package terrarium.host.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.V1_8;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.ClassNode;

class ReuseCheckTest {
  private static ClassNode type(String name, int access, Integer constant) {
    ClassNode node = new ClassNode();
    node.visit(V1_8, access, name, null, "java/lang/Object", null);
    node.visitField(
        constant == null ? ACC_STATIC : ACC_STATIC | ACC_FINAL, "X", "I", null, constant);
    return node;
  }

  private static ClassNode writingTo(String owner, ClassNode node) {
    node.visitMethod(ACC_STATIC, "write", "()V", null, null)
        .visitFieldInsn(PUTSTATIC, owner, "X", "I");
    return node;
  }

  @Test
  void classesThatMayWriteToAConstantAreLoadedAfreshForEachSeat() {
    assertThat(ReuseCheck.allows(List.of(writingTo("A", type("A", 0, null))))).isTrue();
    assertThat(ReuseCheck.allows(List.of(writingTo("A", type("A", 0, 1))))).isFalse();
    assertThat(
            ReuseCheck.allows(
                List.of(type("A", 0, null), writingTo("A", type("I", ACC_INTERFACE, 1)))))
        .isFalse();
  }
}
