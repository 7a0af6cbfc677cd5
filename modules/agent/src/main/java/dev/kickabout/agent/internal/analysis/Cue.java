package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.setplay.Routine;
import dev.kickabout.game.geometry.FieldPoint;
import java.util.Optional;

/**
 * What a set play asks of one player in one cycle.
 *
 * @param struck how many of its passes have been
 * @param spot where the player is to be, if it has a part
 * @param early whether the taker has still to wait
 */
public record Cue(
    Routine routine, int shirt, int struck, Optional<FieldPoint> spot, boolean early) {

  /** The shirt that is to play the ball next; 0 at the other team's restart. */
  public int player() {
    return struck == 0 ? routine.taker() : routine.legs().get(struck - 1).receiver();
  }

  /** The pass that comes next, unless the last has been struck. */
  public Optional<Routine.Leg> nextPass() {
    return routine.legs().stream().skip(struck).findFirst();
  }

  /** Whether the player goes for the ball, given whether it would win the race for it. */
  boolean sendsToBall(boolean winsRace) {
    // The next receiver may have missed that its pass was struck.
    boolean next = struck > 0 && nextPass().filter(pass -> pass.receiver() == shirt).isPresent();
    return player() == 0 ? winsRace : player() == shirt || (winsRace && next);
  }
}
