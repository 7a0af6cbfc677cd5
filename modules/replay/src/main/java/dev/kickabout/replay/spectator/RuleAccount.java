package dev.kickabout.replay.spectator;

import dev.kickabout.game.Team;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.recording.Choice;
import dev.kickabout.replay.recording.OrderChange;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.Track;
import dev.kickabout.rules.Breach;
import dev.kickabout.rules.BreachCount;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.RuleRecord;
import dev.kickabout.rules.RuleStatus;
import dev.kickabout.rules.Umpire;
import dev.kickabout.rules.event.Occurrence;
import dev.kickabout.rules.event.TruthEvents;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows one team's rules and orders through a recording. */
public final class RuleAccount {
  private final Team side;
  private final TeamRules rules;
  private final Narration names;
  private final Umpire umpire;
  private final BreachCount count;
  private final Recording recording;
  private final Track<OrderChange> changes;
  private final Map<Rule, List<Span>> spans = new LinkedHashMap<>();
  private Optional<Track<Choice>> choices = Optional.empty();
  private List<Order> orders = List.of();
  private String level = "";

  /**
   * From when on a rule stood in one way.
   *
   * @param status a {@link RuleStatus} as files spell it, {@code off} where the rule did not bind,
   *     or {@code unjudged} where there is no truth
   */
  public record Span(double time, String status) {}

  /** What one moment brought. */
  public record Step(List<Occurrence> occurrences, List<Happening> happenings) {}

  public RuleAccount(Recording recording, Team side, TeamRules rules, Narration names) {
    this.recording = recording;
    this.side = side;
    this.rules = rules;
    this.names = names;
    umpire = new Umpire(rules.rules(), TruthEvents.of(recording.pitch(), side));
    count = new BreachCount(rules.rules().rules());
    changes = recording.orders();
  }

  /** Takes in the next moment. One that is only believed is not judged. */
  public Step add(Truth truth, boolean believed) {
    List<Order> before = orders;
    while (side == Team.OURS && changes.hasNext() && changes.peek().time() <= truth.time()) {
      orders = changes.next().orders().stream().filter(rules.rules()::admits).toList();
    }
    List<Happening> happenings = new ArrayList<>(Happening.of(truth, before, orders));
    Umpire.Ruling ruling = umpire.observe(truth, orders);
    count.include(orders);
    Map<Rule, RuleStatus> statuses = umpire.statuses();
    if (!statuses.isEmpty()) {
      followLevel(truth.time());
    }
    for (Breach breach : believed ? List.<Breach>of() : ruling.breaches()) {
      if (binds(breach.rule())) {
        count.add(breach);
        happenings.add(Happening.of(truth, side, breach, names));
      }
    }
    statuses.keySet().forEach(rule -> spans.computeIfAbsent(rule, first -> new ArrayList<>()));
    spans.forEach(
        (rule, known) -> {
          RuleStatus status = statuses.get(rule);
          String word =
              status == null || !binds(rule)
                  ? "off"
                  : believed ? "unjudged" : Entry.wordFor(status);
          if (known.isEmpty() || !known.get(known.size() - 1).status().equals(word)) {
            known.add(new Span(truth.time(), word));
          }
        });
    return new Step(ruling.occurrences(), happenings);
  }

  private boolean binds(Rule rule) {
    return level.isEmpty() || rules.binds().test(rule, level);
  }

  /** The first player's level stands for the team's, as it does in play. */
  private void followLevel(double time) {
    choices =
        choices.or(
            () ->
                recording.seats().stream()
                    .filter(seat -> seat.team() == side)
                    .findFirst()
                    .map(recording::choices));
    choices.ifPresent(
        track -> {
          while (track.hasNext() && track.peek().time() <= time) {
            level = track.next().level();
          }
        });
  }

  public Team side() {
    return side;
  }

  /** The orders that stood at the last moment. */
  public List<Order> orders() {
    return orders;
  }

  public List<RuleRecord> records() {
    return count.records();
  }

  public List<Span> spans(Rule rule) {
    return List.copyOf(spans.getOrDefault(rule, List.of()));
  }
}
