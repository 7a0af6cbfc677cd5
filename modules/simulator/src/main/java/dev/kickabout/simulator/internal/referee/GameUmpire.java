package dev.kickabout.simulator.internal.referee;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.Breach;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.Umpire;
import dev.kickabout.rules.event.Occurrence;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.TruthEvents;
import dev.kickabout.simulator.internal.arena.Arena;
import dev.kickabout.simulator.internal.arena.Referee;
import dev.kickabout.simulator.internal.scene.GameRules;
import java.util.List;

/** Judges one team by a scene's own rules, beside the league's referee, whom it has stop play. */
public final class GameUmpire {
  private static final String POINT = "point";

  private final Arena arena;
  private final Referee referee;
  private final Team team;
  private final GameRules.Sanction sanction;
  private final Umpire umpire;
  private List<Breach> breaches = List.of();
  private boolean attackIsVoid;
  private boolean pointDue;
  private boolean pointGiven;

  public GameUmpire(
      Arena arena, Referee referee, Team team, RuleSet rules, GameRules.Sanction sanction) {
    this.arena = arena;
    this.referee = referee;
    this.team = team;
    this.sanction = sanction;
    umpire = new Umpire(rules, TruthEvents.of(arena.pitch(), team));
  }

  /** Carries out what the last cycle called for, as the next one begins. */
  public void beginCycle() {
    boolean inPlay = arena.board().mode() == PlayMode.PLAY_ON;
    pointGiven = pointDue;
    if (pointDue) {
      arena.board().score(team, POINT);
    }
    if (inPlay && pointDue) {
      referee.stopAfterPoint(team);
    } else if (inPlay && !breaches.isEmpty() && sanction == GameRules.Sanction.RESTART) {
      referee.stopFor(team.other());
    }
  }

  /** Judges a cycle before it is published, so that a goal can still be struck off. */
  public void judge(Truth cycle) {
    Umpire.Ruling ruling = umpire.observe(cycle);
    breaches = ruling.breaches();
    boolean scored = false;
    boolean restarted = false;
    for (Occurrence occurrence : ruling.occurrences()) {
      attackIsVoid &= !occurrence.step().has(PlayEvent.WON);
      scored |= occurrence.step().has(PlayEvent.GOAL);
      restarted |= occurrence.step().has(PlayEvent.RESTART);
    }
    attackIsVoid |= !breaches.isEmpty() && sanction != GameRules.Sanction.NONE;
    if (scored && attackIsVoid && !pointGiven) {
      arena.board().disallow(team);
    }
    pointDue = ruling.point() && !attackIsVoid && !pointGiven;
    attackIsVoid &= !restarted;
  }

  /** Those of the last cycle. */
  public List<Breach> breaches() {
    return breaches;
  }
}
