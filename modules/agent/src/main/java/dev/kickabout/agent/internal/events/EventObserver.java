package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.percept.Touch;
import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the history from what the player does, sees and hears. */
public final class EventObserver {

  /** For so many such delays a told touch also explains what no opponent was seen to cause. */
  private static final double WAKE = 3;

  private static final double DUEL = 0.3;
  private static final double OFF_COURSE = 1.6;

  private final TouchDetector contacts = new TouchDetector();
  private final RefereeEvents calls = new RefereeEvents();
  private final List<RuleMessage.Touched> news = new ArrayList<>();
  private RuleSet rules;
  private boolean teamSpeaks;
  private @Nullable RuleHistory history;
  private Optional<Belief> before = Optional.empty();
  private Optional<OwnTouch> own = Optional.empty();
  private GameState lastGame = GameState.FREE_PLAY;
  private State state;
  private Optional<KnownCourse> course = Optional.empty();
  private double playedAt;

  public EventObserver(RuleSet rules, boolean teamSpeaks) {
    this.rules = rules;
    this.teamSpeaks = teamSpeaks;
    this.state = State.before(rules.team().size());
  }

  /** Stands for a teammate whose number is not known. */
  public static int unknownShirt(RuleSet rules) {
    return rules.team().size() + 1;
  }

  /** Takes in one cycle, with the touches that teammates have just told of. */
  public List<PastHypothesis> observe(
      Situation situation, Terrain terrain, List<RuleMessage.Touched> heard) {
    state = state(situation, terrain);
    if (history == null) {
      history =
          new RuleHistory(
              rules,
              List.of(
                  new PastHypothesis(
                      new Monitor(rules, state), Possession.NOBODY, 1, Double.NEGATIVE_INFINITY)),
              situation.time());
      playedAt = situation.time();
    }
    RuleHistory book = history;
    RuleHistory.Page page =
        new RuleHistory.Page(
            situation.time(),
            state,
            terrain,
            calls.sense(situation),
            situation.ball().map(Ball::position).orElse(situation.self().position()));
    book.add(page);
    feel(situation, page);
    own.ifPresent(touch -> touch.verify(situation, book));
    page.evidence =
        contacts.sense(situation, unknownShirt(rules)).map(seen -> excused(seen, book, situation));
    if (!page.calls.isEmpty()
        || page.touch.isPresent()
        || page.evidence.filter(seen -> seen.theirs() > 0.5).isPresent()) {
      playedAt = page.time;
    }
    if (page.touch.isPresent()) {
      suspectDuel(situation, page);
    }
    course = course.filter(known -> page.calls.isEmpty());
    takeTheirRestart(situation, page);
    news.clear();
    heard.forEach(notice -> insert(notice, situation, book));
    course.ifPresent(known -> follow(known, situation, page, book));
    if (teamSpeaks) {
      weighSilence(situation, book);
    }
    before = Optional.of(situation.belief());
    lastGame = situation.game();
    return book.hypotheses();
  }

  /** Goes on under other rules, from the end of the cycle that was observed last. */
  public List<PastHypothesis> adopt(
      RuleSet others, boolean othersAreSpoken, Situation situation, Terrain terrain) {
    rules = others;
    teamSpeaks = othersAreSpoken;
    state = State.before(rules.team().size());
    state = state(situation, terrain);
    List<PastHypothesis> carried =
        Objects.requireNonNull(history).hypotheses().stream()
            .map(hypothesis -> hypothesis.carriedInto(others, state))
            .toList();
    history = new RuleHistory(rules, carried, situation.time());
    own = Optional.empty();
    news.clear();
    return carried;
  }

  /** A restart ends with a touch by whoever takes it, whether or not that is seen. */
  private void takeTheirRestart(Situation situation, RuleHistory.Page page) {
    if (lastGame.mode().isRestart()
        && situation.game().mode() == PlayMode.PLAY_ON
        && page.touch.isEmpty()
        && lastGame.restart() == Team.THEIRS) {
      page.evidence = Optional.of(TouchEvidence.ofTheirs(page.time, page.ball, 0.95));
    }
  }

  private void feel(Situation situation, RuleHistory.Page page) {
    Optional<Touch> touch = situation.percept().touch();
    if (touch.isPresent()) {
      contacts.interrupt(situation);
      if (touch.get().chance() > 0 && before.flatMap(Belief::ball).isPresent()) {
        own = Optional.of(new OwnTouch(situation, touch.get(), before.orElseThrow(), page));
        course = own.map(mine -> new KnownCourse(page.time, mine.kick()));
      }
    } else if (own.filter(last -> !last.isSettled()).isPresent()) {
      // Until then, a change of course may only be the filter's learning that the kick missed.
      contacts.interrupt(situation);
    }
  }

  /** The player's own last touch, unless a teammate has told of a later one. */
  public Optional<OwnTouch> ownTouch() {
    return own;
  }

  /** Those of this cycle's notices that told of a touch for the first time. */
  public List<RuleMessage.Touched> news() {
    return news;
  }

  /** When the ball was last known to be played or placed. */
  public double playedAt() {
    return playedAt;
  }

  private State state(Situation situation, Terrain terrain) {
    State now = state.withLead(situation.game().ours() - situation.game().theirs());
    if (situation.ball().isPresent()) {
      now = rules.placed(now, State.BALL, situation.ball().get().position(), terrain);
    }
    if (situation.game().mode() != PlayMode.PLAY_ON) {
      return now.outOfPlay();
    }
    for (OtherPlayer mate : situation.belief().players()) {
      if (mate.team() == Team.OURS && mate.number() >= 1 && mate.number() <= rules.team().size()) {
        now = rules.placed(now, mate.number(), mate.position(), terrain);
      }
    }
    return situation.percept().condition().penalised()
        ? now
        : rules.placed(now, situation.briefing().number(), situation.self().position(), terrain);
  }

  private void insert(RuleMessage.Touched notice, Situation situation, RuleHistory book) {
    double cycle = situation.body().build().cycle();
    double time = situation.time() - (notice.cyclesAgo() + 1) * cycle;
    double slack = cycle * (0.5 + 0.15 * notice.cyclesAgo());
    Comparator<RuleHistory.Page> nearest =
        Comparator.comparingDouble(page -> Math.abs(page.time - time));
    Optional<RuleHistory.Page> repeated =
        book.pages().stream()
            .filter(page -> Math.abs(page.time - time) <= slack)
            .filter(page -> page.touch.filter(touch -> touch.shirt() == notice.shirt()).isPresent())
            .min(nearest);
    repeated
        .or(() -> book.pages().stream().filter(page -> page.touch.isEmpty()).min(nearest))
        .ifPresent(
            page -> {
              page.touch =
                  Optional.of(
                      new Contact(
                          Team.OURS,
                          notice.shirt(),
                          notice.kick().map(RuleMessage.Kick::from).orElse(page.ball)));
              page.touchChance = 1;
              if (repeated.isEmpty()
                  && course.filter(known -> known.time() > page.time).isEmpty()) {
                course = notice.kick().map(kick -> new KnownCourse(page.time, kick));
              }
              page.told.putAll(notice.cells());
              playedAt = Math.max(playedAt, page.time);
              own = own.filter(mine -> mine.page().time >= page.time);
              book.amended(page);
              for (RuleHistory.Page other : book.pages()) {
                if (repeated.isEmpty()
                    && other.evidence.filter(seen -> explains(page, seen, situation)).isPresent()) {
                  other.evidence = other.evidence.map(TouchEvidence::explained);
                  book.amended(other);
                }
              }
              if (repeated.isEmpty()) {
                news.add(notice);
                suspectDuel(situation, page);
              }
            });
  }

  /** An opponent who is at the ball when one of ours plays it may play it too. */
  private static void suspectDuel(Situation situation, RuleHistory.Page page) {
    FieldPoint at = page.touch.orElseThrow().at();
    double chance = DUEL * TouchDetector.rivalCloseness(situation, at);
    page.evidence =
        Optional.of(TouchEvidence.ofTheirs(page.time, at, chance)).filter(any -> chance > 0.01);
  }

  private void follow(
      KnownCourse known, Situation situation, RuleHistory.Page page, RuleHistory book) {
    double departure = known.departure(situation).orElse(1);
    List<RuleHistory.Page> since =
        book.pages().stream()
            .filter(other -> other.time >= known.time() && other.evidence.isPresent())
            .toList();
    if (departure < 1) {
      for (RuleHistory.Page other : since) {
        other.evidence = Optional.empty();
        book.amended(other);
      }
    } else if (departure > OFF_COURSE) {
      course = Optional.empty();
      if (since.stream()
          .flatMap(other -> other.evidence.stream())
          .allMatch(seen -> seen.ours() + seen.theirs() < 0.5)) {
        page.evidence = Optional.of(TouchDetector.offCourse(situation, known, unknownShirt(rules)));
        book.amended(page);
      }
    }
  }

  private static TouchEvidence excused(TouchEvidence seen, RuleHistory book, Situation situation) {
    int self = situation.briefing().number();
    for (RuleHistory.Page page : book.pages()) {
      if (page.touch.isPresent()
          && page.touch.get().shirt() != self
          && explains(page, seen, situation)) {
        return seen.explained();
      }
    }
    return seen;
  }

  private static boolean explains(RuleHistory.Page touch, TouchEvidence seen, Situation situation) {
    double slack = 1.5 * situation.body().build().cycle();
    // The filter may take a while to follow a kick, and shows that as further changes of course.
    double wake =
        seen.rivalSeen()
            ? slack
            : WAKE * situation.parameters(EventParameters.class).wordDelaySeconds();
    return touch.time >= seen.since() - wake && touch.time <= seen.until() + slack;
  }

  /** Teammates tell of their touches, so one that nobody tells of is likelier an opponent's. */
  private static void weighSilence(Situation situation, RuleHistory book) {
    EventParameters parameters = situation.parameters(EventParameters.class);
    double due = situation.time() - parameters.wordDelaySeconds();
    for (RuleHistory.Page page : book.pages()) {
      if (page.claimsAwaited && page.time <= due) {
        page.claimsAwaited = false;
        if (page.evidence.filter(seen -> seen.ours() > 0).isPresent()) {
          page.evidence = page.evidence.map(seen -> seen.unclaimed(parameters.unheardChance()));
          book.amended(page);
        }
      }
    }
  }
}
