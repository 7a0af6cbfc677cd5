package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import java.util.List;

/**
 * The formation, moved to where the ball will next be played and bent to fit the pitch and the
 * rules.
 */
public final class TeamShape {
  private static final Parameter PUSH = new Parameter("shape.push", 3, 0, 30);
  private static final Parameter DEEPEST = new Parameter("shape.deepest", 9, 0, 50);
  private static final Parameter HIGHEST = new Parameter("shape.highest-defence", -2, -50, 50);
  private static final Parameter COVER = new Parameter("shape.cover", 7, 0, 50);
  private static final Parameter FUNNEL = new Parameter("shape.funnel", 0.5, 0, 1);
  private static final Parameter ONSIDE = new Parameter("shape.onside-margin", 1, 0, 10);
  static final List<Parameter> PARAMETERS = List.of(PUSH, DEEPEST, HIGHEST, COVER, FUNNEL, ONSIDE);

  /** The funnel narrows between these shares of the half length. */
  private static final double FUNNEL_FROM = 0.45;

  private static final double FUNNEL_TO = 0.88;

  /** Nobody may close a restart down, so its long pass needs more cover. */
  private static final double DEEPER_AT_RESTARTS = 2;

  private final Situation situation;
  private final TacticsBoard board;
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
                  metres(HIGHEST),
                  focus.x() - metres(COVER) * (theirRestart ? DEEPER_AT_RESTARTS : 1)));
    } else if (!defending) {
      x += metres(PUSH);
    }
    double deepest = metres(DEEPEST);
    x =
        Scalars.clamp(
            x,
            -half + (line == Line.DEFENCE ? 1 : 2) * deepest,
            half - (line == Line.ATTACK ? 1.2 : 2.4) * deepest);
    double depth =
        Scalars.clamp((Math.abs(x) / half - FUNNEL_FROM) / (FUNNEL_TO - FUNNEL_FROM), 0, 1);
    double y = place.y() * (1 - situation.value(FUNNEL) * depth);
    return onside(board.pitch().confine(new FieldPoint(x, y), 2 * board.metresPerPercent()));
  }

  /** The spot itself, or the one level with it that is safely onside. */
  public FieldPoint onside(FieldPoint spot) {
    return new FieldPoint(Math.min(spot.x(), board.offsideLine() - metres(ONSIDE)), spot.y());
  }

  private double metres(Parameter hundredths) {
    return situation.value(hundredths) * board.metresPerPercent();
  }
}
