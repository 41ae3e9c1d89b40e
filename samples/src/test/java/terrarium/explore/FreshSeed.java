package terrarium.explore;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** While {@link Explore} runs, gives every property its seed in place of the fixed one. */
public final class FreshSeed implements AroundPropertyHook {
  static final String PROPERTY = "terrarium.propertySeed";

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    String seed = System.getProperty(PROPERTY);
    if (seed != null) {
      context.attributes().setSeed(seed);
    }
    return property.execute();
  }
}
