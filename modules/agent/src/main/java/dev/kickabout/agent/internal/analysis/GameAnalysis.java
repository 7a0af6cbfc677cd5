package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.speech.TeamIntentions;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.Optional;

/**
 * All that the team's behaviours share in one cycle.
 *
 * @param modeSeconds how long the present play mode has lasted
 * @param stalledSeconds how long we have had the ball without getting it nearer to the goal
 * @param cue absent unless a set play is under way
 */
public record GameAnalysis(
    Situation situation,
    TacticsBoard board,
    InterceptTable intercepts,
    Duty duty,
    TeamShape shape,
    TeamIntentions intentions,
    double modeSeconds,
    double stalledSeconds,
    Optional<Cue> cue) {
  /** Whether there is a pitch, and somebody to play against on it. */
  public boolean isContested() {
    return board.area().pitch().isPresent();
  }

  /** The same play on other ground. */
  public GameAnalysis on(PlayingArea area) {
    return new GameAnalysis(
        situation,
        board.on(area),
        intercepts,
        duty,
        shape,
        intentions,
        modeSeconds,
        stalledSeconds,
        cue);
  }

  /** The same analysis, as a later stage of the cycle reads it. */
  public GameAnalysis in(Situation later) {
    return new GameAnalysis(
        later,
        board,
        intercepts,
        duty,
        new TeamShape(later, board, focus(), duty.defending()),
        intentions,
        modeSeconds,
        stalledSeconds,
        cue);
  }

  public <T extends Record> T parameters(Class<T> type) {
    return situation.parameters(type);
  }

  /** A percentage of the pitch's length, as metres. */
  public double metres(double percent) {
    return percent * board.metresPerPercent();
  }

  public FieldPoint here() {
    return board.self().at();
  }

  /** Where the ball will next be played. */
  public FieldPoint focus() {
    return intercepts.next().spot();
  }

  public FieldPoint place() {
    return shape.placeOf(board.self().number());
  }

  public TeamShape.Line line() {
    return shape.lineOf(board.self().number());
  }

  public boolean isRestart() {
    return situation.game().mode().isRestart();
  }
}
