package dev.kickabout.agent.internal.rules;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.BitSet;
import java.util.List;

/** One hypothesis, played on through what might come next. */
final class Rollout {
  private final RuleSet rules;
  private final Terrain terrain;
  private final Monitor past;
  private Possession possession;

  Rollout(RuleSet rules, Terrain terrain, Monitor past, Possession possession) {
    this.rules = rules;
    this.terrain = terrain;
    this.past = past.copy();
    this.possession = possession;
  }

  /** The same play so far, with no breach noted. */
  Rollout fork() {
    return new Rollout(rules, terrain, past, possession);
  }

  Monitor past() {
    return past;
  }

  Possession possession() {
    return possession;
  }

  Rollout elapse(double seconds) {
    past.elapse(seconds);
    return this;
  }

  Rollout put(int subject, FieldPoint spot) {
    if (subject <= rules.team().size()) {
      past.observe(rules.placed(past.state(), subject, spot, terrain));
    }
    return this;
  }

  /** The ball passes some spots, at even times. */
  Rollout roll(List<FieldPoint> way, double seconds) {
    for (FieldPoint spot : way) {
      elapse(seconds / way.size()).put(State.BALL, spot);
    }
    return this;
  }

  Rollout touch(Team team, int shirt, FieldPoint at) {
    Contact contact = new Contact(team, shirt, at);
    put(State.BALL, at);
    if (team == Team.OURS) {
      put(shirt, at);
    }
    past.happen(possession.eventsOf(contact, terrain));
    possession = Possession.after(contact);
    return this;
  }

  Rollout score() {
    past.happen(Step.of(PlayEvent.GOAL));
    return this;
  }

  /** The rules that were broken since the last call, and the point if one was scored. */
  BitSet broken() {
    return past.takeBroken();
  }
}
