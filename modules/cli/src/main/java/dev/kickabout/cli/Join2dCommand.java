package dev.kickabout.cli;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.soccer2d.Lineup2d;
import dev.kickabout.leagues.soccer2d.Match2dResult;
import dev.kickabout.leagues.soccer2d.Team2d;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "2d",
    description = "Play on the RoboCup 2D server, rcssserver 19, to the final whistle.",
    footer = "%nExample: kickabout join 2d --host localhost --name Ours --json")
final class Join2dCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private TeamOptions team;

  @Option(names = "--host", paramLabel = "H", description = "The server (default: localhost).")
  private String host = "localhost";

  @Option(
      names = {"--port", "-p"},
      paramLabel = "N",
      description = "Its port for players (default: 6000). The coach's is two higher.")
  private int port = Lineup2d.DEFAULT_PORT;

  @Option(
      names = {"--name", "--teamname", "-t"},
      paramLabel = "T",
      description = "The team's name (default: Kickabout).")
  private String name = "Kickabout";

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "The team's size (default: 11). From three up, the first keeps goal.")
  private int players = 11;

  @Option(
      names = "--only",
      paramLabel = "PART",
      description =
          "Run a part of the team: keeper, player or coach for a process each (start the keeper"
              + " first), or players for all but the coach.")
  private Lineup2d.Part part = Lineup2d.Part.TEAM;

  @Option(
      names = "--rejoin",
      paramLabel = "SHIRT",
      split = ",",
      description = "Take over these players of a running match, as soon as play stops.")
  private List<Integer> rejoining = List.of();

  @Option(
      names = "--patience",
      paramLabel = "S",
      description = "Give up when the server is silent for so many seconds (default: 5).")
  private int patience = 5;

  @Override
  public Integer call() {
    Lineup2d lineup =
        new Lineup2d(host, port, name, players, part, rejoining, Duration.ofSeconds(patience));
    TeamOptions.League league =
        new TeamOptions.League(
            new Disc(), players, PitchFile.builtIn("soccer-2d"), lineup.coached());
    team.play(
        league,
        output,
        (makePlayer, orders) -> report(Team2d.play(lineup, makePlayer, orders, output::warn)));
    return Exit.DONE;
  }

  private Map<String, Object> report(Match2dResult outcome) {
    output.say(
        part == Lineup2d.Part.COACH ? "The coach has assigned the player types." : tell(outcome));
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("score", outcome.score());
    result.put("penalties", outcome.penalties());
    result.put("players", outcome.players());
    result.put("cycles", outcome.cycles());
    result.put("missed_cycles", outcome.missedCycles());
    result.put("server_errors", outcome.serverErrors());
    result.put("thinking_mean_ms", outcome.meanThinkingMillis());
    result.put("thinking_p999_ms", outcome.slowThinkingMillis());
    return result;
  }

  private static String tell(Match2dResult outcome) {
    List<Integer> penalties = outcome.penalties();
    return String.format(
        Locale.ROOT,
        "Score %d-%d%s after %d cycles. Missed %d of %d player cycles; %d errors from the server.",
        outcome.score().get(0),
        outcome.score().get(1),
        penalties.isEmpty()
            ? ""
            : " (" + penalties.get(0) + "-" + penalties.get(1) + " on penalties)",
        outcome.cycles(),
        outcome.missedCycles(),
        outcome.cycles() * outcome.players(),
        outcome.serverErrors());
  }
}
