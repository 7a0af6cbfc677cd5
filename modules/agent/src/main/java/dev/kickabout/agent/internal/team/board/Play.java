package dev.kickabout.agent.internal.team.board;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.team.speech.Hearsay;
import dev.kickabout.game.geometry.FieldPoint;

/**
 * All that the team's behaviours share in one cycle.
 *
 * @param modeSeconds how long the present play mode has lasted
 * @param stalledSeconds how long we have had the ball without getting it nearer to the goal
 */
public record Play(
    Situation situation,
    Board board,
    Race race,
    Duty duty,
    Lines lines,
    Hearsay hearsay,
    double modeSeconds,
    double stalledSeconds) {
  /** Whether there is a pitch, and somebody to play against on it. */
  public boolean isContested() {
    return board.field().pitch().isPresent();
  }

  /** The same play on other ground. */
  public Play on(Field field) {
    return new Play(
        situation, board.on(field), race, duty, lines, hearsay, modeSeconds, stalledSeconds);
  }

  public double value(Parameter parameter) {
    return situation.value(parameter);
  }

  /** A parameter in hundredths of the pitch's length, as metres. */
  public double metres(Parameter hundredths) {
    return situation.value(hundredths) * board.unit();
  }

  public FieldPoint here() {
    return board.self().at();
  }

  /** Where the ball will next be played. */
  public FieldPoint focus() {
    return race.next().spot();
  }

  public FieldPoint place() {
    return lines.placeOf(board.self().number());
  }

  public Lines.Line line() {
    return lines.lineOf(board.self().number());
  }

  public boolean isRestart() {
    return situation.game().mode().isRestart();
  }
}
