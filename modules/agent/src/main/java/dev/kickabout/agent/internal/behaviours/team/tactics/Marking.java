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
  private static final double BEATEN_PERCENT = 3;
  private static final double SHORT_PASS_PERCENT = 13;

  private final CycleCache<Optional<PlayerState>> marked;

  public Marking(OptionFinder options) {
    marked =
        new CycleCache<>(
            situation ->
                options.contested(situation).flatMap(now -> new MarkerAssignment(now).own()));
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
          ? cover(analysis)
          : Proposal.ABSTAIN;
    }
    FieldPoint spot = spot(analysis, rival.get());
    if (sketch.watched()) {
      sketch.draw("mark", new Shape.Line("my opponent", spot, rival.get().at()));
    }
    double danger = danger(analysis.board(), rival.get().at());
    // A forward who feints to and fro would soon tire a marker who sprints at each step.
    boolean urgent =
        danger > 0.5
            && !analysis.isRestart()
            && (analysis.here().distanceTo(spot) > analysis.metres(BEATEN_PERCENT)
                || spot.distanceTo(analysis.focus()) < analysis.metres(SHORT_PASS_PERCENT));
    double slack = analysis.parameters(TacticParameters.class).slackShare() * (1 - danger);
    double usual =
        danger > 0.5 || analysis.line() == TeamShape.Line.ATTACK
            ? PACED
            : HoldShape.effort(analysis, spot);
    return Runs.near(analysis, spot, urgent ? 1 : usual, slack);
  }

  /** From 0 to 1: how soon an opponent who gets the ball at a spot can shoot. */
  static double danger(TacticsBoard board, FieldPoint spot) {
    double percent = spot.distanceTo(board.ownGoal()) / board.metresPerPercent();
    return Scalars.clamp(
        (HARMLESS_PERCENT - percent) / (HARMLESS_PERCENT - DANGEROUS_PERCENT), 0, 1);
  }

  /** A spare defender stays a little behind their deepest forward, and leaves no gap before it. */
  private static Proposal cover(GameAnalysis analysis) {
    TacticParameters parameters = analysis.parameters(TacticParameters.class);
    FieldPoint place = analysis.place();
    double deepest =
        analysis.board().rivals().stream()
            .mapToDouble(rival -> rival.at().blend(rival.drift(), parameters.leadFactor()).x())
            .reduce(analysis.focus().x(), Math::min);
    double x =
        Scalars.clamp(
            deepest - 2 * analysis.metres(parameters.gapPercent()),
            place.x(),
            place.x() + analysis.metres(parameters.stepPercent()));
    FieldPoint spot = new FieldPoint(x, place.y());
    return Runs.near(analysis, spot, HoldShape.effort(analysis, spot));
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
    double line = analysis.place().x();
    // Most restarts know no offside, so a forward behind the line must be followed.
    boolean offside = !analysis.isRestart() && Double.isFinite(board.offsideLine());
    double drop = offside ? analysis.metres(parameters.dropPercent()) : board.pitch().halfLength();
    double step = analysis.metres(parameters.stepPercent()) * (1 + 2 * danger);
    return new FieldPoint(Scalars.clamp(spot.x(), line - drop, line + step), spot.y());
  }
}
