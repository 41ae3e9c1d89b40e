package terrarium.cli.options;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import terrarium.host.SettingOverrides;

/** The option that gives players their settings. */
public final class SettingsOption {
  @Option(
      names = "--set",
      paramLabel = "NAME.KEY=VALUE",
      description = "A setting for the player of that name; may be repeated")
  public List<String> typed = new ArrayList<>();

  public SettingOverrides overrides() {
    return new SettingOverrides(typed);
  }
}
