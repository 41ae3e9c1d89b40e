package terrarium.cli;

import java.util.Map;
import java.util.function.Supplier;

/** Some of Terrarium's own commands, found through {@link java.util.ServiceLoader}. */
public interface CommandGroup {
  /** By name, in the order of the help. Each gives an object with picocli's annotations. */
  Map<String, Supplier<Object>> commands(Context context);
}
