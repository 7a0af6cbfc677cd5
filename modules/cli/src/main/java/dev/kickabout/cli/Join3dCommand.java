package dev.kickabout.cli;

import dev.kickabout.leagues.soccer3d.Lineup3d;
import dev.kickabout.leagues.soccer3d.Match3dResult;
import dev.kickabout.leagues.soccer3d.RobotType;
import dev.kickabout.leagues.soccer3d.Team3d;
import dev.kickabout.match.league.OnnxGait;
import dev.kickabout.match.league.ServerPlayers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays on one of the 3D league's servers. */
@Command(
    name = "3d",
    description = {
      "Play on a RoboCup 3D server, to the final whistle.",
      "docs/league-3d.md says how to start each server."
    },
    footer = "%nExample: kickabout join 3d --body sphere --name Ours --kick-off")
final class Join3dCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private TeamOptions team;

  @Option(
      names = "--body",
      paramLabel = "BODY",
      description =
          "sphere (SimSpark; the default), nao (SimSpark through magmaFatProxy) or t1 (RCSSServerMJ).")
  private RobotType body = RobotType.SPHERE;

  @Option(names = "--host", paramLabel = "H", description = "The server (default: localhost).")
  private String host = "localhost";

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Its port for players (default: 3100, 3110 for nao, 60000 for t1).")
  private Optional<Integer> port = Optional.empty();

  @Option(names = "--name", paramLabel = "T", description = "The team's name (default: Kickabout).")
  private String name = "Kickabout";

  @Option(
      names = "--players",
      paramLabel = "N",
      description =
          "The team's size (default: 11, or 7 for t1). From three up, the first keeps goal.")
  private Optional<Integer> players = Optional.empty();

  @Option(names = "--gait", paramLabel = "FILE", description = "The T1's walking policy, in ONNX.")
  private Optional<Path> gait = Optional.empty();

  @Option(
      names = "--kick-off",
      description =
          "Start each half through the monitor port; give it to the team that joins last.")
  private boolean kickOff;

  @Option(
      names = "--monitor-port",
      paramLabel = "N",
      description = "For --kick-off (default: 3200, or 60001 for t1).")
  private Optional<Integer> monitorPort = Optional.empty();

  @Option(
      names = "--patience",
      paramLabel = "S",
      description = "Give up when the server is silent for so many seconds (default: 10).")
  private int patience = 10;

  @Override
  public Integer call() {
    Lineup3d lineup =
        new Lineup3d(
            body,
            host,
            port.orElse(body.port()),
            name,
            players.orElse(body.teamSize()),
            kickOff ? Optional.of(monitorPort.orElse(body.monitorPort())) : Optional.empty(),
            Duration.ofSeconds(patience),
            gait.map(file -> () -> OnnxGait.read(file)));
    Match3dResult result;
    ServerPlayers serverPlayers = team.field(output, players.orElse(body.teamSize()));
    try (serverPlayers) {
      result = Team3d.play(lineup, serverPlayers, output::warn);
    }
    output.say(
        "Score "
            + result.score().get(0)
            + "-"
            + result.score().get(1)
            + " after "
            + result.cycles()
            + " cycles. Answers late: "
            + result.missedCycles()
            + "; unreadable messages: "
            + result.serverErrors()
            + ".");
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("score", result.score());
    fields.put("players", result.players());
    fields.put("cycles", result.cycles());
    fields.put("missed_cycles", result.missedCycles());
    fields.put("server_errors", result.serverErrors());
    fields.put("rules", team.rules());
    serverPlayers.recording().ifPresent(file -> fields.put("recording", file.toString()));
    output.result(fields);
    return Exit.DONE;
  }
}
