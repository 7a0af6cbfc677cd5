package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.internal.team.board.Arrival;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Course;
import dev.kickabout.agent.internal.team.board.Piece;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Race;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/** Hard kicks to nobody in particular, each of which belongs to whoever gets to it first. */
record Clearances(Play play, Passing passing, Aiming aiming, List<Piece> receivers) {
  private static final int DIRECTIONS = 12;

  /** The best chance of keeping a ball that was not aimed at anybody. */
  private static final double LOOSE = 0.5;

  /** All that run into neither goal. */
  List<Option> all(double launchSpeed) {
    Board board = play.board();
    FieldPoint from = play.race().own().spot();
    double speed = launchSpeed * FastMath.cos(passing.loft());
    List<Option> options = new ArrayList<>();
    for (int step = 0; step < DIRECTIONS; step++) {
      Vector velocity = Vector.polar(speed, 2 * Math.PI * (step + 0.5) / DIRECTIONS);
      if (board.field().avoided().stream()
              .noneMatch(own -> board.runsInto(own, from, velocity, own.width() / 2))
          && !board.runsIntoGoal(Team.THEIRS, from, velocity, 0)) {
        Action.Kick kick =
            aiming.at(
                Option.Aim.CLEARANCE, new Kick(from, from.plus(velocity), speed, passing.loft()));
        if (!mayStrayIntoOurGoal(kick, from)) {
          options.add(loose(kick, from, velocity));
        }
      }
    }
    return options;
  }

  /** A clearance is aimed so roughly that either edge of its fan counts. */
  private boolean mayStrayIntoOurGoal(Action.Kick kick, FieldPoint from) {
    Board board = play.board();
    double stray = kick.tolerance() + board.build().kickSigma();
    return DoubleStream.of(-stray, stray)
        .mapToObj(edge -> Vector.polar(kick.speed(), kick.direction() + edge))
        .anyMatch(velocity -> board.runsIntoGoal(Team.OURS, from, velocity, 0));
  }

  private Option loose(Action.Kick kick, FieldPoint from, Vector velocity) {
    Board board = play.board();
    Course course = Course.rolling(board, from, velocity);
    Optional<Arrival> chaser =
        Stream.concat(receivers.stream(), Stream.of(board.self()))
            .filter(piece -> piece.at().distanceTo(from) > board.build().reach())
            .map(piece -> course.meet(piece, board.build().reach()))
            .sorted(Comparator.comparingDouble(Arrival::seconds))
            .filter(met -> mayTake(met, kick, from))
            .findFirst();
    Optional<Arrival> rival = course.first(board.rivals());
    Arrival mate = chaser.or(() -> rival).orElseGet(() -> course.meet(board.self(), 0));
    Arrival first = rival.filter(arrival -> arrival.seconds() < mate.seconds()).orElse(mate);
    FieldPoint end = first.spot();
    double lead = rival.map(Arrival::seconds).orElse(Double.POSITIVE_INFINITY) - mate.seconds();
    double won = Odds.positive(lead, play.value(Race.SETTLE_SECONDS) + first.seconds() / 3);
    double ours =
        chaser.isEmpty() && play.situation().rules().apply()
            ? 0
            : LOOSE * passing.staysIn(end, from.distanceTo(end)) * won;
    return Option.of(
        "clearance", kick, from, first.seconds(), Outcome.of(Outcome.Result.LOOSE, ours, end), end);
  }

  private boolean mayTake(Arrival met, Action.Kick kick, FieldPoint from) {
    Outcome.Result result =
        met.piece().equals(play.board().self()) ? Outcome.Result.KEPT : Outcome.Result.PASSED;
    Outcome taken = new Outcome(result, 1, met.piece().number(), met.spot());
    return play.situation()
        .rules()
        .on(new Option("clearance", kick, from, met.seconds(), List.of(taken), 0))
        .permitted();
  }
}
