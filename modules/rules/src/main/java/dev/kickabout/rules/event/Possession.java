package dev.kickabout.rules.event;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.zone.Terrain;

/**
 * All that the events of the next touch depend on.
 *
 * @param last the last touch; of {@link Team#NEITHER} before the first
 * @param restarted whether the referee has placed the ball since
 */
public record Possession(Contact last, boolean restarted) {
  public static final Possession NOBODY =
      new Possession(new Contact(Team.NEITHER, 0, FieldPoint.ORIGIN), true);

  public Step eventsOf(Contact contact, Terrain terrain) {
    return eventsOf(contact.team(), contact.shirt(), terrain.isBackward(last.at(), contact.at()));
  }

  /** The events of a touch, given whether the ball has gone backward since the last one. */
  public Step eventsOf(Team team, int shirt, boolean backward) {
    if (team != Team.OURS) {
      return Step.of(PlayEvent.THEIR_TOUCH).and(PlayEvent.LOST, last.team() == Team.OURS);
    }
    boolean pass = holder() != 0 && holder() != shirt;
    return new Step(PlayEvent.TOUCH.bit(), shirt, pass ? holder() : 0)
        .and(PlayEvent.PASS, pass)
        .and(PlayEvent.BACKWARD, pass && backward)
        .and(PlayEvent.WON, last.team() == Team.THEIRS);
  }

  /** The shirt whose touch a pass would now come from, or 0. */
  public int holder() {
    return last.team() == Team.OURS && !restarted ? last.shirt() : 0;
  }

  public Possession afterRestart() {
    return new Possession(last, true);
  }

  public static Possession after(Contact contact) {
    return new Possession(contact, false);
  }
}
