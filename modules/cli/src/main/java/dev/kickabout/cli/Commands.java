package dev.kickabout.cli;

import java.util.List;
import picocli.CommandLine;

/** The commands, in the order in which the help lists them. */
final class Commands {
  private static final List<String> NAMES =
      List.of(
          "play",
          "join",
          "track",
          "bridge",
          "calibrate",
          "see",
          "plan",
          "compile",
          "validate",
          "follow",
          "view",
          "replay",
          "export",
          "scout",
          "drill",
          "tournament",
          "tune",
          "scene",
          "init",
          "check",
          "completion");

  private Commands() {}

  /**
   * Only the command that is named, unless it describes the rest: reading them all would slow every
   * start.
   */
  static List<CommandLine> neededFor(String... arguments) {
    boolean named =
        arguments.length > 0 && NAMES.contains(arguments[0]) && !arguments[0].equals("completion");
    return (named ? List.of(arguments[0]) : NAMES)
        .stream().map(name -> new CommandLine(create(name))).toList();
  }

  private static Object create(String name) {
    return switch (name) {
      case "play" -> new PlayCommand();
      case "join" -> new JoinCommand();
      case "track" -> new TrackCommand();
      case "bridge" -> new BridgeCommand();
      case "calibrate" -> new CalibrateCommand();
      case "see" -> new SeeCommand();
      case "plan" -> new PlanCommand().spec();
      case "compile" -> new CompileCommand().spec();
      case "validate" -> new ValidateCommand().spec();
      case "follow" -> new FollowCommand();
      case "view" -> new ViewCommand();
      case "replay" -> new ReplayCommand();
      case "export" -> new ExportCommand();
      case "scout" -> new ScoutCommand();
      case "drill" -> new DrillCommand();
      case "tournament" -> new TournamentCommand();
      case "tune" -> new TuneCommand();
      case "scene" -> new SceneCommand();
      case "init" -> new InitCommand();
      case "check" -> new CheckCommand();
      case "completion" -> new CompletionCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }
}
