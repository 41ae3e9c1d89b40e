package terrarium.cli.options;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.cli.Context;
import terrarium.rerun.SeatAssignment;

/** The options that say who plays a recorded match again. */
public final class SeatOptions {
  @Option(
      names = "--seat",
      paramLabel = "SEAT=PLAYER",
      description = "Put a new player in a seat, given by number or name; may be repeated")
  public List<String> seats = new ArrayList<>();

  @Option(
      names = {"-p", "--players"},
      paramLabel = "LIST",
      description =
          "The recorded seats' own players, supplied again and matched by name. Built-in ones need not be")
  public List<String> players = new ArrayList<>();

  @Mixin public SettingsOption settings = new SettingsOption();
  @Mixin public HostingOptions hosting = new HostingOptions();

  public SeatAssignment assignment(Context context) {
    return new SeatAssignment(
        context.games(), hosting.host(context), seats, players, settings.overrides());
  }
}
