package dev.kickabout.agent.internal.events;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules' past as one player knows it: a few weighted hypotheses, since it cannot be sure of
 * every touch. The last seconds are kept cycle by cycle, so that late word of a touch can be put in
 * its place and all that followed be worked out again.
 */
final class RuleHistory {
  private static final int MOST_HYPOTHESES = 12;
  private static final double NEGLIGIBLE = 0.004;
  private static final int CYCLES_KEPT = 60;

  private final RuleSet rules;
  private final boolean timed;
  private final List<Page> pages = new ArrayList<>();
  private List<PastHypothesis> opening;
  private double openedAt;
  private int firstStale;

  /** One cycle. All but its time and place may be amended later. */
  static final class Page {
    final double time;
    final State state;
    final Terrain terrain;
    final List<PlayEvent> calls;
    final FieldPoint ball;

    /** A touch of ours that is known at first hand, with its chance. */
    Optional<Contact> touch = Optional.empty();

    double touchChance;

    /** The cells of the past just after that touch, as its player told them. */
    final Map<Integer, Integer> told = new HashMap<>();

    Optional<TouchEvidence> evidence = Optional.empty();
    boolean claimsAwaited = true;
    private List<PastHypothesis> afterTouch = List.of();
    private List<PastHypothesis> after = List.of();

    Page(double time, State state, Terrain terrain, List<PlayEvent> calls, FieldPoint ball) {
      this.time = time;
      this.state = state;
      this.terrain = terrain;
      this.calls = calls;
      this.ball = ball;
    }

    /** The hypotheses in which its touch happened, as they stood just after it. */
    List<PastHypothesis> afterTouch() {
      return afterTouch;
    }
  }

  RuleHistory(RuleSet rules, List<PastHypothesis> opening, double time) {
    this.rules = rules;
    this.timed = rules.hasTimers();
    this.opening = opening;
    openedAt = time;
  }

  /** The oldest first. */
  List<Page> pages() {
    return pages;
  }

  void add(Page page) {
    if (pages.size() == CYCLES_KEPT) {
      hypotheses();
      Page oldest = pages.remove(0);
      opening = oldest.after;
      openedAt = oldest.time;
      firstStale--;
    }
    pages.add(page);
  }

  /** Notes that a page has been amended. */
  void amended(Page page) {
    firstStale = Math.min(firstStale, Math.max(0, pages.indexOf(page)));
  }

  /** The present hypotheses, the likeliest first. */
  List<PastHypothesis> hypotheses() {
    for (; firstStale < pages.size(); firstStale++) {
      Page page = pages.get(firstStale);
      page.after =
          firstStale == 0
              ? turn(opening, page.time - openedAt, page)
              : turn(
                  pages.get(firstStale - 1).after,
                  page.time - pages.get(firstStale - 1).time,
                  page);
    }
    return pages.isEmpty() ? opening : pages.get(pages.size() - 1).after;
  }

  private List<PastHypothesis> turn(List<PastHypothesis> before, double seconds, Page page) {
    if (!timed
        && page.touch.isEmpty()
        && page.evidence.isEmpty()
        && page.calls.isEmpty()
        && page.state.equals(before.get(0).past().state())) {
      return before;
    }
    List<PastHypothesis> hypotheses = new ArrayList<>();
    for (PastHypothesis hypothesis : before) {
      PastHypothesis later = hypothesis.fork(1);
      later.past().elapse(seconds);
      hypotheses.add(later);
    }
    if (page.touch.isPresent()) {
      page.afterTouch = branch(hypotheses, page.touch.get(), page.touchChance, page);
      page.afterTouch.forEach(hypothesis -> page.told.forEach(hypothesis.past()::setCell));
      hypotheses =
          joined(
              hypotheses,
              page.touchChance,
              page.afterTouch.stream().map(one -> one.fork(1)).toList());
    }
    if (page.evidence.isPresent()) {
      TouchEvidence seen = page.evidence.get();
      Contact ours = new Contact(Team.OURS, seen.mate(), seen.at());
      Contact theirs = new Contact(Team.THEIRS, 0, seen.at());
      double chance = Math.min(1, seen.ours() + seen.theirs());
      double scale = chance / Math.max(chance, Math.max(NEGLIGIBLE, seen.ours() + seen.theirs()));
      List<PastHypothesis> played = branch(hypotheses, ours, scale * seen.ours(), page);
      played.addAll(branch(hypotheses, theirs, scale * seen.theirs(), page));
      hypotheses = joined(hypotheses, chance, played);
    }
    return merged(hypotheses.stream().map(hypothesis -> finish(hypothesis, page)).toList());
  }

  private List<PastHypothesis> branch(
      List<PastHypothesis> hypotheses, Contact contact, double chance, Page page) {
    List<PastHypothesis> touched = new ArrayList<>();
    for (PastHypothesis hypothesis : chance > 0 ? hypotheses : List.<PastHypothesis>of()) {
      touched.add(hypothesis.fork(chance).touched(contact, page.time, rules, page.terrain));
    }
    return touched;
  }

  private static List<PastHypothesis> joined(
      List<PastHypothesis> untouched, double chance, List<PastHypothesis> touched) {
    List<PastHypothesis> all = new ArrayList<>(touched);
    for (PastHypothesis hypothesis : chance < 1 ? untouched : List.<PastHypothesis>of()) {
      all.add(hypothesis.weighing(hypothesis.weight() * (1 - chance)));
    }
    return all;
  }

  /** In the umpire's order: goals, then the new state, then restarts. */
  private static PastHypothesis finish(PastHypothesis hypothesis, Page page) {
    PastHypothesis finished = hypothesis;
    for (PlayEvent call : page.calls) {
      if (call == PlayEvent.RESTART) {
        finished.past().observe(page.state);
      }
      finished = finished.called(call);
    }
    finished.past().observe(page.state);
    return finished;
  }

  /** Of hypotheses that agree, the likelier one stands for both. */
  private List<PastHypothesis> merged(List<PastHypothesis> hypotheses) {
    Comparator<PastHypothesis> likeliest =
        Comparator.comparingDouble(hypothesis -> -hypothesis.weight());
    List<PastHypothesis> kept = new ArrayList<>();
    for (PastHypothesis hypothesis : hypotheses.stream().sorted(likeliest).toList()) {
      int twin = 0;
      while (twin < kept.size() && !kept.get(twin).agreesWith(hypothesis, rules)) {
        twin++;
      }
      if (twin == kept.size()) {
        kept.add(hypothesis);
      } else {
        kept.set(twin, kept.get(twin).weighing(kept.get(twin).weight() + hypothesis.weight()));
      }
    }
    kept.sort(likeliest);
    double least = Math.min(NEGLIGIBLE, kept.get(0).weight());
    List<PastHypothesis> likely =
        kept.stream()
            .filter(hypothesis -> hypothesis.weight() >= least)
            .limit(MOST_HYPOTHESES)
            .toList();
    double total = likely.stream().mapToDouble(PastHypothesis::weight).sum();
    return likely.stream()
        .map(hypothesis -> hypothesis.weighing(hypothesis.weight() / total))
        .toList();
  }
}
