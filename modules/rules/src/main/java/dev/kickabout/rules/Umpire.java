package dev.kickabout.rules;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.event.Occurrence;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.TruthEvents;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges one team's rules on the truth: that of a simulation, a recording or a server's log. */
public final class Umpire {
  private final RuleSet rules;
  private final TruthEvents events;
  private @Nullable Monitor monitor;
  private double time;

  /** What one moment brought. */
  public record Ruling(List<Occurrence> occurrences, List<Breach> breaches, boolean point) {}

  public Umpire(RuleSet rules, TruthEvents events) {
    this.rules = rules;
    this.events = events;
  }

  /** Takes in the next moment. */
  public Ruling observe(Truth truth) {
    int holder = events.possession().holder();
    List<Occurrence> occurrences = events.next(truth);
    if (rules.size() == 0) {
      return new Ruling(occurrences, List.of(), false);
    }
    if (monitor == null) {
      monitor = new Monitor(rules, state(State.before(rules.team().size()), truth));
      time = truth.time();
    }
    Notes notes = new Notes(monitor, truth.game().clock());
    monitor.elapse(truth.time() - time);
    time = truth.time();
    notes.take(0);
    for (Occurrence occurrence : occurrences) {
      if (occurrence.step().has(PlayEvent.RESTART)) {
        move(monitor, truth, notes, holder);
      }
      monitor.happen(occurrence.step());
      holder = occurrence.step().has(PlayEvent.TOUCH) ? occurrence.shirt() : holder;
      notes.take(occurrence.step().has(PlayEvent.RESTART) ? 0 : holder);
    }
    move(monitor, truth, notes, holder);
    return new Ruling(occurrences, notes.breaches, notes.point);
  }

  private void move(Monitor past, Truth truth, Notes notes, int holder) {
    State before = past.state();
    State now = state(before, truth);
    past.observe(now);
    notes.take(
        rule ->
            IntStream.rangeClosed(1, rules.team().size())
                .filter(
                    shirt ->
                        ((before.zonesOf(shirt) ^ now.zonesOf(shirt))
                                & rules.mentions(rule).zonesOf(shirt))
                            != 0)
                .findFirst()
                .orElse(holder));
  }

  /** A player who is off the pitch for a penalty counts as where it last was. */
  private State state(State before, Truth truth) {
    GameState game = truth.game();
    int lead = game.ours() - game.theirs();
    State state = before.withLead(events.team(Team.OURS) == Team.OURS ? lead : -lead);
    if (rules.zones().isEmpty()) {
      return state;
    }
    Terrain terrain = events.terrain(truth);
    if (truth.ball().isPresent()) {
      state = rules.placed(state, State.BALL, events.point(truth.ball().get().position()), terrain);
    }
    for (Truth.TruePlayer player : truth.players()) {
      if (game.mode() == PlayMode.PLAY_ON
          && events.team(player.team()) == Team.OURS
          && !player.penalised()
          && player.number() >= 1
          && player.number() <= rules.team().size()) {
        state =
            rules.placed(state, player.number(), events.point(player.pose().position()), terrain);
      }
    }
    return game.mode() == PlayMode.PLAY_ON ? state : state.outOfPlay();
  }

  /** Collects one moment's breaches. */
  private final class Notes {
    private final Monitor past;
    private final double clock;
    private final List<Breach> breaches = new ArrayList<>();
    private boolean point;

    Notes(Monitor past, double clock) {
      this.past = past;
      this.clock = clock;
    }

    void take(int shirt) {
      take(rule -> shirt);
    }

    void take(IntUnaryOperator culprit) {
      past.takeBroken().stream()
          .forEach(
              rule -> {
                if (rule < rules.rules().size()) {
                  breaches.add(
                      new Breach(rules.rules().get(rule), clock, culprit.applyAsInt(rule)));
                } else {
                  point = true;
                }
              });
    }
  }
}
