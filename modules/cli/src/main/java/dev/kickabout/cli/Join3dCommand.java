package dev.kickabout.cli;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.sphere.Sphere;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.leagues.soccer3d.Lineup3d;
import dev.kickabout.leagues.soccer3d.Match3dResult;
import dev.kickabout.leagues.soccer3d.RobotType;
import dev.kickabout.leagues.soccer3d.Team3d;
import dev.kickabout.match.coach.Briefed;
import dev.kickabout.match.league.OnnxGait;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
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
      paramLabel = "[N=]BODY",
      description =
          "sphere (SimSpark; the default), nao (SimSpark through magmaFatProxy) or t1 (RCSSServerMJ). A YAML file changes the figures of a nao or t1, with N= for one player. May be repeated.")
  private List<String> bodies = new ArrayList<>();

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

  @Option(
      names = "--gait",
      paramLabel = "FILE",
      description = "Walk the T1 by a recurrent ONNX policy of the server's own layout.")
  private Optional<Path> gait = Optional.empty();

  @Option(
      names = "--skill",
      paramLabel = "NAME=FILE",
      description =
          "Replace a skill of the T1: walk or kick (ONNX), or get-up-front or get-up-back (YAML). May be repeated.")
  private Map<String, Path> skills = new LinkedHashMap<>();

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
    ServerBodies robots = ServerBodies.read(bodies);
    RobotType body = robots.type();
    Lineup3d lineup =
        new Lineup3d(
            body,
            host,
            port.orElse(body.port()),
            name,
            players.orElse(body.teamSize()),
            kickOff ? Optional.of(monitorPort.orElse(body.monitorPort())) : Optional.empty(),
            Duration.ofSeconds(patience),
            gait.map(file -> () -> OnnxGait.read(file)),
            skills,
            robots::fit);
    Body shape = body == RobotType.SPHERE ? new Sphere() : new Humanoid();
    TeamOptions.League league =
        new TeamOptions.League(
            shape, players.orElse(body.teamSize()), PitchFile.builtIn("sphere-2006"), true);
    team.play(
        league,
        output,
        (makePlayer, orders) ->
            report(
                Team3d.play(
                    lineup,
                    briefed(makePlayer, orders.orElseGet(OrderBook::empty)),
                    output::warn)));
    return Exit.DONE;
  }

  /** This league has no coach, so orders are handed to the players by the referee's clock. */
  private static Function<Briefing, Player> briefed(
      Function<Briefing, Player> makePlayer, OrderBook orders) {
    return makePlayer.andThen(
        player -> new Briefed(player, orders, percept -> percept.game().clock()));
  }

  private Map<String, Object> report(Match3dResult result) {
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
    return fields;
  }
}
