package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Race;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Optional;

/** Lunges at a ball that an opponent has or is about to get, or that would run into our goal. */
final class Tackles {
  /** The least chance at which a tackle is tried; near our goal, less will do. */
  private static final Parameter LEAST = new Parameter("tackle.least-chance", 0.8, 0, 1);

  static final List<Parameter> PARAMETERS = List.of(LEAST);

  private static final double DANGER_ZONE = 22;

  private Tackles() {}

  /**
   * The tackle that is on, if the rules permit it and it is worth more than leaving them the ball.
   */
  static Optional<Option> best(Play play, Extensions extensions) {
    return offered(play)
        .flatMap(
            tackle ->
                new Appraisal(play, new Timing(play), Opposition.of(play), extensions)
                    .of(tackle)
                    .filter(
                        valued ->
                            extensions.valuations().isEmpty()
                                || valued.value() >= new Worth(play).theirs(tackle.from())));
  }

  private static Optional<Option> offered(Play play) {
    Board board = play.board();
    Race race = play.race();
    FieldPoint ball = board.ball().position();
    if (race.own().seconds() == 0
        || race.mateSeconds() < board.build().cycle() / 4
        || board.ball().age() > board.build().cycle()) {
      return Optional.empty();
    }
    boolean theirs =
        race.rivalSeconds()
            < Math.min(race.own().seconds(), race.mateSeconds()) + board.build().cycle() / 4;
    boolean goalBound =
        board.runsIntoGoal(Team.OURS, ball, board.ball().velocity(), 0)
            && race.next().spot().x() <= -board.pitch().halfLength();
    boolean danger = ball.distanceTo(board.ownGoal()) < DANGER_ZONE * board.unit();
    double least = play.value(LEAST) * (goalBound ? 0.5 : danger ? 0.85 : 1);
    double chance = board.body().tackleChance(play.situation().self().pose(), ball);
    if (!(theirs || goalBound) || chance < least) {
      return Optional.empty();
    }
    double direction = danger ? Math.copySign(Math.PI / 4, ball.y()) : 0;
    if (board.runsIntoGoal(
        Team.THEIRS, ball, Vector.polar(board.build().kickSpeed(), direction), board.unit())) {
      // Only the policy may shoot.
      direction = -Math.copySign(Math.PI / 2, ball.y());
    }
    return Optional.of(
        Option.of(
            "tackle",
            new Action.Tackle(direction),
            ball,
            0,
            Outcome.of(Outcome.Result.LOOSE, chance, ball),
            ball));
  }
}
