package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.Cue;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.setplay.Routine;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.BallModel;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Objects;
import java.util.Optional;

/** Stands and runs where a set play has drawn the player. What it does at the ball is an option. */
public final class SetPlayRuns {
  /** Above that of going to kick the ball. */
  private static final double DESIRE_TO_WAIT = 0.85;

  /**
   * From this near its spot a pass is met as soon as can be, in hundredths of the pitch's length.
   */
  private static final double NEAR_PERCENT = 2;

  private SetPlayRuns() {}

  public static Proposal takePart(GameAnalysis analysis, Sketch sketch) {
    if (analysis
        .cue()
        .filter(play -> play.struck() > 0 && play.player() == play.shirt())
        .isPresent()) {
      return receive(analysis, analysis.cue().get());
    }
    Optional<Cue> cue =
        analysis.cue().filter(play -> play.spot().isPresent() && play.player() != play.shirt());
    if (cue.isEmpty() || (analysis.duty().first() && !analysis.duty().defending())) {
      return Proposal.ABSTAIN;
    }
    Routine routine = cue.get().routine();
    FieldPoint spot = cue.get().spot().orElseThrow();
    if (sketch.watched()) {
      sketch.draw(
          "setPlay",
          new Shape.Circle(
              routine.play().name()
                  + ": "
                  + Objects.requireNonNull(routine.parts().get(cue.get().shirt())).name(),
              spot,
              analysis.board().metresPerPercent()));
    }
    PlayMode mode = analysis.situation().game().mode();
    if (mode == PlayMode.SET || analysis.situation().percept().condition().penalised()) {
      return Proposal.ABSTAIN;
    }
    if (mode.awaitsKickOff()) {
      double line = -2 * analysis.board().build().radius();
      return Proposal.act(new Action.Place(new FieldPoint(Math.min(spot.x(), line), spot.y())), 1);
    }
    double radius = analysis.board().build().radius();
    if ((mode == PlayMode.INDIRECT_FREE_KICK || mode == PlayMode.STOPPED)
        && analysis.board().pitch().goalOf(Team.OURS).distanceTo(spot) < radius
        && analysis.here().x() < analysis.board().ball().position().x()) {
      // Whoever has its centre over the goal line need not keep its distance, once round the ball.
      FieldPoint behind = new FieldPoint(-analysis.board().pitch().halfLength() - radius, spot.y());
      return Proposal.act(new Action.Move(behind, 0, 1), DESIRE_TO_WAIT);
    }
    boolean mayBeOffside =
        mode == PlayMode.PLAY_ON
            || mode == PlayMode.FREE_KICK
            || mode == PlayMode.INDIRECT_FREE_KICK;
    return Runs.to(
        analysis, mayBeOffside && routine.taker() != 0 ? analysis.shape().onside(spot) : spot, 1);
  }

  /** Lets a pass come to its spot, unless it would stop short or an opponent would get to it. */
  private static Proposal receive(GameAnalysis analysis, Cue cue) {
    Ball ball = analysis.board().ball();
    BallModel model = analysis.board().body().ball();
    FieldPoint drawn = cue.routine().legs().get(cue.struck() - 1).way().to();
    double speed = ball.velocity().length();
    double ahead = speed == 0 ? 0 : ball.velocity().dot(ball.position().to(drawn)) / speed;
    double early = ahead - ball.position().distanceTo(analysis.intercepts().own().spot());
    if (early < analysis.metres(NEAR_PERCENT) || ahead > 0.9 * model.range(speed)) {
      return Proposal.ABSTAIN;
    }
    FieldPoint meeting = ball.position().plus(ball.velocity().withLength(ahead));
    double seconds = model.secondsTo(speed, ahead);
    boolean safe =
        seconds + analysis.board().build().cycle() < analysis.intercepts().rivalSeconds()
            && analysis
                    .board()
                    .body()
                    .secondsToReach(
                        analysis.board().self().mover(), meeting, analysis.board().build().reach())
                <= seconds;
    return safe
        ? Proposal.act(
            new Action.Move(meeting, meeting.directionTo(ball.position()), 1), DESIRE_TO_WAIT)
        : Proposal.ABSTAIN;
  }
}
