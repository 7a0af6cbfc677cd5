package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.internal.analysis.TeamShape;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Optional;

/** Stays with an opponent, or keeps the back line with those who do. */
public final class Marking implements Tactic {
  /**
   * Danger grows from none to all between these distances from our goal, in percent of the pitch.
   */
  private static final double HARMLESS_PERCENT = 32;

  private static final double DANGEROUS_PERCENT = 18;

  private static final double PACED = 0.75;
  private static final double EASY = 0.5;
  private static final double BEATEN_PERCENT = 3;
  private static final double SHORT_PASS_PERCENT = 13;
  private static final double PASS_PERCENT = 21;
  private static final double LONG_PASS_PERCENT = 30;

  /**
   * In head starts: the lead that lets a defender go easy, and how far it may leave its line for
   * it.
   */
  private static final double SAFE_HEAD_STARTS = 3.7;

  private static final double DROP_HEAD_STARTS = 3;

  private final CycleCache<Optional<PlayerState>> marked;
  private Optional<PlayerState> last = Optional.empty();

  public Marking(OptionFinder options) {
    marked = new CycleCache<>(situation -> options.contested(situation).flatMap(this::assign));
  }

  private Optional<PlayerState> assign(GameAnalysis analysis) {
    last = new MarkerAssignment(analysis, last).own();
    return last;
  }

  /** The opponent that falls to this player. */
  Optional<PlayerState> own(GameAnalysis analysis) {
    return marked.of(analysis.situation());
  }

  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    Optional<PlayerState> rival = own(analysis);
    if (rival.isEmpty()) {
      return analysis.duty().defending() && analysis.line() == TeamShape.Line.DEFENCE
          ? SpareDefender.propose(analysis)
          : Proposal.ABSTAIN;
    }
    FieldPoint spot = spot(analysis, rival.get());
    if (sketch.watched()) {
      sketch.draw("mark", new Shape.Line("my opponent", spot, rival.get().at()));
    }
    return mustDrop(analysis, rival.get(), spot)
        ? Runs.near(analysis, spot, 1, 0)
        : follow(analysis, rival.get(), spot);
  }

  /** Whether a defender would lose the race for a through ball, unless it gets back at once. */
  private static boolean mustDrop(GameAnalysis analysis, PlayerState rival, FieldPoint spot) {
    double x = analysis.here().x();
    return analysis.line() == TeamShape.Line.DEFENCE
        && !analysis.isRestart()
        && spot.x() < x - analysis.metres(1)
        && rival.at().x() - x < SAFE_HEAD_STARTS * headStart(analysis)
        && rival.at().distanceTo(analysis.focus()) < analysis.metres(LONG_PASS_PERCENT);
  }

  private static double headStart(GameAnalysis analysis) {
    return analysis.metres(analysis.parameters(TacticParameters.class).headStartPercent());
  }

  /** A forward who feints to and fro would soon tire a marker who sprints at each step. */
  private static Proposal follow(GameAnalysis analysis, PlayerState rival, FieldPoint spot) {
    double danger = danger(analysis.board(), rival.at());
    double pass = spot.distanceTo(analysis.focus()) / analysis.board().metresPerPercent();
    boolean close = pass < SHORT_PASS_PERCENT;
    boolean forward = analysis.line() == TeamShape.Line.ATTACK;
    boolean beaten =
        analysis.here().distanceTo(spot) > analysis.metres(BEATEN_PERCENT)
            && (pass < PASS_PERCENT || spot.x() < analysis.here().x() - analysis.metres(2));
    double effort = danger > 0.5 || forward ? PACED : HoldShape.effort(analysis, spot);
    if (danger > 0.5 && !analysis.isRestart() && (beaten || close)) {
      effort = 1;
    } else if (!close && !forward) {
      effort = Math.min(effort, EASY);
    }
    double tired = forward ? 0 : 1 - analysis.situation().percept().condition().stamina();
    double slack = analysis.parameters(TacticParameters.class).slackShare();
    return Runs.near(analysis, spot, effort, slack * (1 - danger + tired * (close ? 0.5 : 1.2)));
  }

  /** From 0 to 1: how soon an opponent who gets the ball at a spot can shoot. */
  static double danger(TacticsBoard board, FieldPoint spot) {
    double percent = spot.distanceTo(board.ownGoal()) / board.metresPerPercent();
    return Scalars.clamp(
        (HARMLESS_PERCENT - percent) / (HARMLESS_PERCENT - DANGEROUS_PERCENT), 0, 1);
  }

  /**
   * A defender stays goal side and keeps the offside line. A midfielder, and anybody before the
   * goal, stands in the pass's way.
   */
  private static FieldPoint spot(GameAnalysis analysis, PlayerState rival) {
    TacticParameters parameters = analysis.parameters(TacticParameters.class);
    TacticsBoard board = analysis.board();
    double gap = analysis.metres(parameters.gapPercent());
    FieldPoint at = rival.at().blend(rival.drift(), parameters.leadFactor());
    Vector goalward = at.to(board.ownGoal()).withLength(gap);
    Vector ballward = at.to(analysis.focus()).withLength(gap);
    double danger = danger(board, at);
    if (analysis.line() != TeamShape.Line.DEFENCE) {
      return at.plus(ballward.times(1 - 0.3 * danger)).plus(goalward.times(0.5));
    }
    FieldPoint spot =
        at.plus(goalward.times(1.6 - 1.15 * danger)).plus(ballward.times(0.2 + 0.45 * danger));
    double headStart = analysis.isRestart() ? 0 : (1 - danger) * headStart(analysis);
    double pace = board.runModel().topSpeed() * board.body().momentumShare();
    double x = spot.x() - headStart * (1 + Math.max(0, -rival.mover().velocity().x()) / pace);
    double line = analysis.place().x();
    // Most restarts know no offside, so a forward behind the line must be followed.
    boolean offside = !analysis.isRestart() && Double.isFinite(board.offsideLine());
    double drop =
        offside
            ? analysis.metres(parameters.dropPercent()) + DROP_HEAD_STARTS * headStart
            : board.pitch().halfLength();
    double step = analysis.metres(parameters.stepPercent()) * (1 + 2 * danger);
    return new FieldPoint(Scalars.clamp(x, line - drop, line + step), spot.y());
  }
}
