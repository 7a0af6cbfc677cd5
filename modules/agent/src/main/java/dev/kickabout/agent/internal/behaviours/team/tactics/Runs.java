package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.internal.analysis.TeamShape;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.intent.Gaze;
import java.util.Optional;
import java.util.OptionalDouble;

/** Turns a spot into a wish to be there, within the rules and without wasted steps. */
public final class Runs {

  private static final double DESIRE = 0.6;
  private static final double GLANCE_SHARE = 0.45;
  private static final double GLANCE_RADII = 7;
  private static final double BERTH_RADII = 3.6;

  private Runs() {}

  /** A run that need not end on the very spot. */
  public static Proposal near(GameAnalysis analysis, FieldPoint wanted, double effort) {
    return near(analysis, wanted, effort, analysis.parameters(TacticParameters.class).slackShare());
  }

  /** It may end off the spot by {@code slackShare} of the distance to the ball. */
  static Proposal near(GameAnalysis analysis, FieldPoint wanted, double effort, double slackShare) {
    TacticParameters parameters = analysis.parameters(TacticParameters.class);
    FieldPoint spot = unoccupied(analysis.board(), wanted);
    FieldPoint here = analysis.here();
    boolean there =
        here.distanceTo(spot) < slackShare * (2 - effort) * here.distanceTo(analysis.focus())
            && here.x() <= analysis.shape().onside(here).x();
    double toBall = spot.directionTo(analysis.focus());
    double expected = analysis.duty().defending() ? Math.PI : 0;
    double turn =
        analysis.line() == TeamShape.Line.MIDFIELD ? 0 : Math.toRadians(parameters.sideOnDegrees());
    double facing = toBall + Scalars.clamp(Angles.wrap(expected - toBall), -turn, turn);
    return to(
        analysis,
        there ? analysis.board().self().drift() : spot,
        OptionalDouble.of(facing),
        effort);
  }

  public static Proposal to(GameAnalysis analysis, FieldPoint spot, double effort) {
    return to(analysis, spot, OptionalDouble.empty(), effort);
  }

  public static Proposal to(
      GameAnalysis analysis, FieldPoint spot, OptionalDouble facing, double effort) {
    TacticParameters parameters = analysis.parameters(TacticParameters.class);
    Optional<AvoidanceRegion> region = AvoidanceRegion.of(analysis);
    FieldPoint lawful =
        analysis
            .board()
            .pitch()
            .confine(region.map(barred -> barred.way(analysis.here(), spot)).orElse(spot), 0);
    boolean mustLeave = region.isPresent() && region.get().holds(analysis.here());
    Distribution where = Distribution.normal(lawful, analysis.board().metresPerPercent());
    Proposal run =
        Proposal.go(
            new Proposal.Location(
                where,
                DESIRE,
                facing,
                mustLeave ? 1 : Math.max(effort, parameters.leastEffortShare())));
    double period = parameters.glanceSeconds();
    TacticsBoard board = analysis.board();
    if (period == 0
        || analysis.situation().time() % period > GLANCE_SHARE * period
        || analysis.here().distanceTo(lawful) < board.build().radius()) {
      return run;
    }
    return run.looking(
        new Gaze(
            analysis.here().toward(lawful, GLANCE_RADII * board.build().radius()),
            board.body().eyes().widths().get(0)),
        DESIRE);
  }

  /** Walking on to a spot where an opponent stands would be pushing. */
  private static FieldPoint unoccupied(TacticsBoard board, FieldPoint wanted) {
    double clear = BERTH_RADII * board.build().radius();
    FieldPoint spot = wanted;
    for (PlayerState rival : board.rivals()) {
      if (rival.at().distanceTo(spot) < clear) {
        spot = rival.at().toward(spot, clear);
      }
    }
    return spot;
  }
}
