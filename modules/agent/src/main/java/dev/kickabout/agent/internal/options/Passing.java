package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Works out the ball that a player meets at a spot, and what may come of it. */
final class Passing {

  private static final int BISECTIONS = 7;
  private static final double HOPELESS = 0.2;
  private static final double SHORTEST_REACHES = 4;

  /** A ball is lofted only where rolling it is less likely than this to come off. */
  private static final double SAFE = 0.85;

  private final TacticsBoard board;
  private final KickTolerance kickTolerance;
  private final double hardest;
  private final double softest;
  private final double arrival;
  private final double reaction;
  private final double control;
  private final double mishap;
  private final double loft;

  Passing(GameAnalysis analysis, KickTolerance kickTolerance) {
    KickParameters parameters = analysis.parameters(KickParameters.class);
    this.board = analysis.board();
    this.kickTolerance = kickTolerance;
    double kickSpeed = board.build().kickSpeed();
    hardest = parameters.hardestShare() * kickSpeed;
    softest = parameters.softestShare() * kickSpeed;
    arrival = parameters.arrivalShare() * kickSpeed;
    reaction = parameters.receiverReactionSeconds();
    control = parameters.controlSeconds();
    mishap = parameters.mishapChance();
    loft = Math.min(Math.toRadians(parameters.loftDegrees()), board.build().kickElevation());
  }

  double loft() {
    return loft;
  }

  /** The length of the longest pass. */
  public double range() {
    return 0.85 * board.body().ball().range(hardest);
  }

  /** A pass that a teammate runs on to, or waits for, at no more than a speed. */
  Optional<Option> to(
      PlayerState mate, FieldPoint from, FieldPoint spot, double fastest, OpponentModel opponents) {
    double way = mate.drift().distanceTo(spot) + mate.doubtMetres() / 2 - board.build().reach() / 2;
    double ready = way <= 0 ? 0 : reaction + board.runModel().seconds(way);
    double trust =
        (1 - mishap)
            / (1
                + Scalars.square(
                    mate.doubtMetres() / (4 * board.metresPerPercent() + board.build().reach())));
    return kick(from, spot, ready, fastest)
        .filter(
            kick ->
                !isShot(kick)
                    && kick.speed() >= softest
                    && kick.length() > SHORTEST_REACHES * board.build().reach())
        .flatMap(kick -> judge(Option.Aim.PASS, kick, mate.number(), ready, trust, opponents));
  }

  /** The passes to a player who waits on a spot: to its feet, and on a pitch on past it. */
  List<Option> toWaiting(FieldPoint from, FieldPoint spot, OpponentModel opponents) {
    PlayerState waiting =
        new PlayerState(0, false, new Mover(spot, Vector.ZERO, OptionalDouble.empty()), spot, 0, 0);
    Vector lead = new Vector(range() / 6, 0);
    return Stream.of(spot, spot.plus(lead), spot.plus(lead.times(2)))
        .limit(board.area().pitch().isPresent() ? 3 : 1)
        .flatMap(target -> to(waiting, from, target, hardest, opponents).stream())
        .toList();
  }

  /** A ball that the kicker runs after, to be at the spot after so many seconds. */
  Optional<Option> ahead(FieldPoint from, FieldPoint spot, double ready, OpponentModel opponents) {
    // A touch that the kicker keeps up with is no shot, wherever it points.
    return kick(from, spot, ready, hardest)
        .filter(kick -> kick.speed() < board.runModel().topSpeed() || !isShot(kick))
        .flatMap(kick -> judge(Option.Aim.CARRY, kick, 0, ready, 1 - mishap, opponents));
  }

  /** The hardest kick that is at the spot no sooner than its taker. None may run into our goal. */
  private Optional<KickPath> kick(FieldPoint from, FieldPoint spot, double ready, double fastest) {
    BallModel ball = board.body().ball();
    double length = from.distanceTo(spot);
    double speed = Math.min(Math.min(fastest, hardest), ball.speedFor(length, arrival));
    if (length > range()
        || length > ball.range(speed)
        || length < 2 * board.build().reach()
        || board.area().inside(spot) < 0) {
      return Optional.empty();
    }

    if (ready > 0 && ball.travel(speed, ready) > length) {
      double slow = ball.speedFor(length, 0);
      for (int step = 0; step < BISECTIONS; step++) {
        double middle = (slow + speed) / 2;
        if (ball.travel(middle, ready) > length) {
          speed = middle;
        } else {
          slow = middle;
        }
      }
    }
    KickPath kick = new KickPath(from, spot, speed, 0);
    double stray = board.build().reach() + 2 * board.build().kickSigma() * length;
    return board.runsIntoGoal(Team.OURS, from, kick.velocity(), stray)
        ? Optional.empty()
        : Optional.of(kick);
  }

  private boolean isShot(KickPath kick) {
    return board.runsIntoGoal(Team.THEIRS, kick.from(), kick.velocity(), 0);
  }

  private Optional<Option> judge(
      Option.Aim aim,
      KickPath rolled,
      int receiver,
      double ready,
      double trust,
      OpponentModel opponents) {
    double length = rolled.length();
    double seconds = Math.max(ready, board.body().ball().secondsTo(rolled.speed(), 0.98 * length));
    boolean carried = aim == Option.Aim.CARRY;
    KickPath kick = rolled;
    OpponentModel.Passage passage = opponents.against(kick, seconds + control, carried);
    if (loft > 0
        && passage.chance() < SAFE
        && rolled.lofted(loft).launchSpeed() <= board.build().kickSpeed()) {
      OpponentModel.Passage over =
          opponents.against(rolled.lofted(loft), seconds + control, carried);
      if (SAFE * over.chance() > passage.chance()) {
        kick = rolled.lofted(loft);
        passage = over;
      }
    }
    double chance = trust * passage.chance() * staysIn(kick, seconds);
    if (chance < HOPELESS) {
      return Optional.empty();
    }
    Outcome intended =
        new Outcome(
            carried ? Outcome.Result.KEPT : Outcome.Result.PASSED, chance, receiver, kick.to());
    String kind =
        !carried ? "pass" : kick.speed() < board.runModel().topSpeed() ? "dribble" : "carry";
    return Optional.of(
        Option.of(
            kind, kickTolerance.at(aim, kick), kick.from(), seconds, intended, passage.lostAt()));
  }

  /** A ball that is missed at its spot rolls on. */
  private double staysIn(KickPath kick, double seconds) {
    double overrun = board.body().ball().speedAfter(kick.speed(), seconds) * reaction;
    return staysIn(kick.from().toward(kick.to(), kick.length() + overrun), kick.length());
  }

  /** The chance that a kick of some length, which is meant to end on a spot, ends on the pitch. */
  double staysIn(FieldPoint end, double length) {
    double inside = board.area().inside(end);
    return Odds.positive(
        inside, board.build().reach() / 3 + (0.04 + board.build().kickSigma()) * length);
  }
}
