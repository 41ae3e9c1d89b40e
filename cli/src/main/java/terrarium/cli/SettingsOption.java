package terrarium.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import terrarium.host.SettingOverrides;

/** The option that gives players their settings. */
final class SettingsOption {
  @Option(
      names = "--set",
      paramLabel = "NAME.KEY=VALUE",
      description = "A setting for the player of that name; may be repeated")
  List<String> typed = new ArrayList<>();

  SettingOverrides overrides() {
    return new SettingOverrides(typed);
  }
}
