package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.InterceptTable;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.Optional;

/** Lunges at a ball that an opponent has or is about to get, or that would run into our goal. */
final class Tackles {

  private static final double DANGER_ZONE = 22;

  private Tackles() {}

  /**
   * The tackle that is on, if the rules permit it and it is worth more than leaving them the ball.
   */
  static Optional<Option> best(GameAnalysis analysis, Extensions extensions) {
    return offered(analysis)
        .flatMap(
            tackle ->
                new OptionEvaluator(
                        analysis, new TimeCost(analysis), OpponentModel.of(analysis), extensions)
                    .of(tackle)
                    .filter(
                        valued ->
                            extensions.valuations().isEmpty()
                                || valued.value()
                                    >= new StateValue(analysis).theirs(tackle.from())));
  }

  private static Optional<Option> offered(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    InterceptTable intercepts = analysis.intercepts();
    FieldPoint ball = board.ball().position();
    if (intercepts.own().seconds() == 0
        || intercepts.mateSeconds() < board.build().cycle() / 4
        || board.ball().age() > board.build().cycle()) {
      return Optional.empty();
    }
    boolean theirs =
        intercepts.rivalSeconds()
            < Math.min(intercepts.own().seconds(), intercepts.mateSeconds())
                + board.build().cycle() / 4;
    boolean goalBound =
        board.runsIntoGoal(Team.OURS, ball, board.ball().velocity(), 0)
            && intercepts.next().spot().x() <= -board.pitch().halfLength();
    boolean danger = ball.distanceTo(board.ownGoal()) < DANGER_ZONE * board.metresPerPercent();
    double least =
        analysis.parameters(SearchParameters.class).leastTackleChance()
            * (goalBound ? 0.5 : danger ? 0.85 : 1);
    double chance = board.body().tackleChance(analysis.situation().self().pose(), ball);
    if (!(theirs || goalBound) || chance < least) {
      return Optional.empty();
    }
    double direction = danger ? Math.copySign(Math.PI / 4, ball.y()) : 0;
    if (board.runsIntoGoal(
        Team.THEIRS,
        ball,
        Vector.polar(board.build().kickSpeed(), direction),
        board.metresPerPercent())) {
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
