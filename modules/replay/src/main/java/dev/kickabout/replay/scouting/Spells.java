package dev.kickabout.replay.scouting;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.event.Occurrence;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.event.TruthEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Cuts a match into spells of possession. */
final class Spells {
  private final TruthEvents events;
  private final List<Spell> ended = new ArrayList<>();
  private final List<Spell.Play> plays = new ArrayList<>();
  private Team holder = Team.NEITHER;
  private boolean fromRestart = true;

  /** Takes the truth's team that is to count as ours. */
  Spells(Pitch pitch, Team side) {
    events = TruthEvents.of(Optional.of(pitch), side);
  }

  void add(Truth truth) {
    for (Occurrence occurrence : events.next(truth)) {
      Step step = occurrence.step();
      if (step.has(PlayEvent.RESTART)) {
        end(Spell.End.RESTART);
      } else if (step.has(PlayEvent.GOAL) || step.has(PlayEvent.CONCEDED)) {
        score(occurrence.team());
      } else {
        touch(occurrence, truth);
      }
    }
  }

  private void touch(Occurrence touch, Truth truth) {
    if (touch.team() != holder && !plays.isEmpty()) {
      end(Spell.End.LOST);
    }
    holder = touch.team();
    UnaryOperator<FieldPoint> own = at -> holder == Team.OURS ? at : at.mirrored();
    List<FieldPoint> opponents =
        truth.players().stream()
            .filter(player -> events.team(player.team()) != holder)
            .map(player -> own.apply(events.point(player.pose().position())))
            .toList();
    plays.add(new Spell.Play(touch.shirt(), own.apply(touch.at()), opponents));
  }

  /** A shot that goes in off one touch of a defender is still the attack's goal. */
  private void score(Team scorer) {
    if (scorer != holder && plays.size() == 1 && !fromRestart) {
      Spell attack = ended.remove(ended.size() - 1);
      ended.add(new Spell(attack.team(), attack.fromRestart(), attack.plays(), Spell.End.GOAL));
      plays.clear();
    }
    end(scorer == holder ? Spell.End.GOAL : Spell.End.OWN_GOAL);
  }

  private void end(Spell.End how) {
    if (!plays.isEmpty()) {
      ended.add(new Spell(holder, fromRestart, List.copyOf(plays), how));
    }
    plays.clear();
    fromRestart = how != Spell.End.LOST;
  }

  List<Spell> ended() {
    return ended;
  }
}
