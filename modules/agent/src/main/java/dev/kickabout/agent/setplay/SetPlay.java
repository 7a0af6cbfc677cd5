package dev.kickabout.agent.setplay;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.rules.zone.Zone;
import java.util.List;
import java.util.Set;

/**
 * A set play as it was drawn, in the metres of its own pitch.
 *
 * @param side who takes the restart
 * @param bodies the names of those that it is for; empty for any
 * @param size the length and width of the pitch that it was drawn on
 * @param zones the ball must lie in one of them; empty for anywhere
 * @param mirrors whether it is turned over for a ball on the other wing
 * @param waitSeconds from the referee's call to the kick
 * @param parts at our restart, the taker's first
 * @param shoots whether the last receiver shoots
 */
public record SetPlay(
    String name,
    Set<PlayMode> restarts,
    Team side,
    Set<String> bodies,
    Vector size,
    FieldPoint ball,
    List<Zone> zones,
    boolean mirrors,
    double waitSeconds,
    List<Part> parts,
    List<Pass> passes,
    boolean shoots,
    GiveUp giveUp) {

  /** What a drawn spot stays with when the ball lies elsewhere. */
  public enum Anchor {
    PITCH,
    BALL,
    /** The line from the ball to the middle of our goal, as a wall does. */
    WALL
  }

  /**
   * What one player does.
   *
   * @param shirts as drawn, then mirrored; empty for whoever the formation has nearest
   */
  public record Part(
      String name, List<Integer> shirts, Anchor anchor, FieldPoint at, List<Run> runs) {

    /** Where it is to be once so many passes have been struck and all their runs have begun. */
    public FieldPoint spotAfter(int passes) {
      return runs.stream()
          .filter(run -> run.afterPasses() <= passes)
          .reduce((first, last) -> last)
          .map(Run::to)
          .orElse(at);
    }
  }

  /**
   * A run, which begins some time after a pass is struck.
   *
   * @param afterPasses 0 stands for the referee's call
   */
  public record Run(FieldPoint to, int afterPasses, double delaySeconds) {}

  /** A pass to the part with an index. */
  public record Pass(int part, FieldPoint at) {}

  /**
   * When the team goes back to open play.
   *
   * @param seconds after the kick was due
   * @param passChance a pass that is less likely to come off is not played
   * @param shotChance a shot that is likelier is taken in place of a pass
   */
  public record GiveUp(double seconds, double passChance, double shotChance) {}
}
