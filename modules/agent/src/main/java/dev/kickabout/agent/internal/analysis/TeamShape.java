package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;

/**
 * The formation, moved to where the ball will next be played and bent to fit the pitch and the
 * rules.
 */
public final class TeamShape {

  /** The funnel narrows between these shares of the half length. */
  private static final double FUNNEL_FROM = 0.45;

  private static final double FUNNEL_TO = 0.88;

  /** Nobody may close a restart down, so its long pass needs more cover. */
  private static final double DEEPER_AT_RESTARTS = 2;

  /** The wing begins between these shares of the half width. */
  private static final double WING_FROM = 0.5;

  private static final double WING_TO = 0.75;

  /** From the ball to its outlet, measured from straight ahead. */
  private static final double OUTLET_ANGLE = Math.toRadians(125);

  private final Situation situation;
  private final TacticsBoard board;
  private final ShapeParameters parameters;
  private final Formation formation;
  private final FieldPoint focus;
  private final boolean defending;

  /** The parts of a team, by the words of a formation's file. */
  public enum Line {
    DEFENCE,
    MIDFIELD,
    ATTACK;

    public static Line of(Formation.Position position) {
      return switch (position.line()) {
        case "goal", "defence" -> DEFENCE;
        case "attack" -> ATTACK;
        default -> MIDFIELD;
      };
    }
  }

  TeamShape(Situation situation, TacticsBoard board, FieldPoint focus, boolean defending) {
    this.situation = situation;
    this.board = board;
    this.parameters = situation.parameters(ShapeParameters.class);
    this.formation = situation.formation();
    this.focus = focus;
    this.defending = defending;
  }

  public Line lineOf(int number) {
    return Line.of(formation.of(situation.briefing(), number));
  }

  public FieldPoint placeOf(int number) {
    Formation.Position position = formation.of(situation.briefing(), number);
    Line line = Line.of(position);
    FieldPoint place = position.inPlay(board.pitch(), focus);
    double half = board.pitch().halfLength();
    double x = place.x();
    if (line == Line.DEFENCE) {
      boolean theirRestart = defending && situation.game().mode() != PlayMode.PLAY_ON;
      x =
          Math.min(
              x,
              Math.min(
                  metres(parameters.highestDefencePercent()),
                  focus.x()
                      - metres(parameters.coverPercent())
                          * (theirRestart ? DEEPER_AT_RESTARTS : 1)));
      if (!defending
          && position.home().y() == 0
          && focus.x() > 0
          && parameters.stepUpPercent() > 0) {
        x = Math.max(x, focus.x() - metres(parameters.stepUpPercent()));
      }
    } else if (!defending) {
      x += metres(parameters.pushPercent());
    }
    double deepest = metres(parameters.deepestPercent());
    x =
        Scalars.clamp(
            x,
            -half + (line == Line.DEFENCE ? 1 : 2) * deepest,
            half - (line == Line.ATTACK ? 1.2 : 2.4) * deepest);
    double depth =
        Scalars.clamp((Math.abs(x) / half - FUNNEL_FROM) / (FUNNEL_TO - FUNNEL_FROM), 0, 1);
    double y = place.y() * (1 - parameters.funnelShare() * depth);
    FieldPoint spot = new FieldPoint(x, y);
    if (line == Line.MIDFIELD
        && !defending
        && focus.x() > 0
        && position.home().y() * focus.y() > 0) {
      spot = outlet(spot);
    }
    return onside(board.pitch().confine(spot, 2 * board.metresPerPercent()));
  }

  /** A player on the touchline is shut in, unless somebody offers a pass back and inside. */
  private FieldPoint outlet(FieldPoint place) {
    if (parameters.outletPercent() == 0) {
      return place;
    }
    double wide = Math.abs(focus.y()) / board.pitch().halfWidth();
    Vector away =
        Vector.polar(metres(parameters.outletPercent()), -Math.copySign(OUTLET_ANGLE, focus.y()));
    return place.blend(
        focus.plus(away), Scalars.clamp((wide - WING_FROM) / (WING_TO - WING_FROM), 0, 1));
  }

  /** The spot itself, or the one level with it that is safely onside. */
  public FieldPoint onside(FieldPoint spot) {
    return new FieldPoint(
        Math.min(spot.x(), board.offsideLine() - metres(parameters.onsidePercent())), spot.y());
  }

  private double metres(double percent) {
    return percent * board.metresPerPercent();
  }
}
