package dev.kickabout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The cells agree with an evaluation that looks back over the whole trace. */
class MonitorPropertiesTest {
  private static final int TEAM = 3;
  private static final TeamSheet SHEET = TeamSheet.inLines(List.of("goal", "attack", "attack"));
  private static final Terrain TERRAIN = Terrain.of(PitchFile.builtIn("spl"));
  private static final FieldPoint HOME = new FieldPoint(-1, 0);
  private static final FieldPoint AWAY = new FieldPoint(1, 0);

  private record Moment(double time, Step step, boolean ballAway, int lead) {}

  /** A formula's text, and its value at a step of a trace where p is some shirt. */
  private record Sample(String text, Meaning meaning) {
    boolean at(List<Moment> trace, int step, int shirt) {
      return meaning.at(trace, step, shirt);
    }
  }

  private interface Meaning {
    boolean at(List<Moment> trace, int step, int shirt);
  }

  @Property(seed = "15", tries = 600)
  void theBitsAgreeWithAPlainEvaluation(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Sample sample = formula(random, 4, false);
    // Joined to an event it is judged at every event; the last part makes every state its concern.
    String text =
        "!(!("
            + sample.text()
            + ") & (touch | their-touch | goal | restart))"
            + " | (false & leading & (in ball their-half))";
    RuleSet rules = Rulebook.ofOptions(List.of(text)).bind(SHEET);
    List<Moment> trace = new ArrayList<>(List.of(new Moment(0, Step.QUIET, false, 0)));
    Monitor monitor = new Monitor(rules, state(rules, trace.get(0)));
    Possession possession = Possession.NOBODY;
    for (int count = 0; count < 40; count++) {
      Moment last = trace.get(trace.size() - 1);
      if (random.nextInt(4) == 0) {
        Moment moved = new Moment(last.time(), Step.QUIET, !last.ballAway(), random.nextInt(3) - 1);
        trace.add(moved);
        monitor.observe(state(rules, moved));
        continue;
      }
      int kind = random.nextInt(8);
      Contact contact =
          new Contact(
              kind < 5 ? Team.OURS : Team.THEIRS,
              1 + random.nextInt(TEAM),
              random.nextBoolean() ? HOME : AWAY);
      Step step =
          kind < 6
              ? possession.eventsOf(contact, TERRAIN)
              : Step.of(kind == 6 ? PlayEvent.GOAL : PlayEvent.RESTART);
      possession =
          kind < 6 ? Possession.after(contact) : kind == 7 ? possession.afterRestart() : possession;
      trace.add(new Moment(last.time(), step, last.ballAway(), last.lead()));
      monitor.takeBroken();
      monitor.happen(step);

      assertThat(monitor.takeBroken().isEmpty())
          .as("%s on %s", sample.text(), trace)
          .isEqualTo(sample.at(trace, trace.size() - 1, 0));
    }
  }

  @Property(seed = "15", tries = 300)
  void timersAgreeWithTheTimesOfTheTrace(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int limit = 1 + random.nextInt(6);
    RuleSet rules =
        Rulebook.ofOptions(
                List.of(
                    "goal -> within(" + limit + " s, restart)",
                    "goal -> !throughout(" + limit + ", in ball their-half)"))
            .bind(SHEET);
    Moment now = new Moment(0, Step.QUIET, false, 0);
    Monitor monitor = new Monitor(rules, state(rules, now));
    double restartedAt = Double.NEGATIVE_INFINITY;
    double enteredAt = 0;
    for (int count = 0; count < 40; count++) {
      double seconds = random.nextInt(12) / 4.0;
      monitor.elapse(seconds);
      now = new Moment(now.time() + seconds, Step.QUIET, now.ballAway(), 0);
      switch (random.nextInt(4)) {
        case 0 -> {
          monitor.happen(Step.of(PlayEvent.RESTART));
          restartedAt = now.time();
        }
        case 1 -> {
          now = new Moment(now.time(), Step.QUIET, !now.ballAway(), 0);
          monitor.observe(state(rules, now));
          enteredAt = now.time();
        }
        default -> {
          monitor.happen(Step.of(PlayEvent.GOAL));
          BitSet broken = monitor.takeBroken();
          assertThat(broken.get(0)).isEqualTo(now.time() - restartedAt > limit);
          assertThat(broken.get(1)).isEqualTo(now.ballAway() && now.time() - enteredAt > limit);
        }
      }
    }
  }

  private static State state(RuleSet rules, Moment moment) {
    return rules
        .placed(State.before(TEAM), State.BALL, moment.ballAway() ? AWAY : HOME, TERRAIN)
        .withLead(moment.lead());
  }

  private static Sample formula(SplittableRandom random, int depth, boolean bound) {
    if (depth == 0) {
      return atom(random, bound);
    }
    int operator = random.nextInt(bound ? 10 : 12);
    Sample one = formula(random, random.nextInt(depth), bound || operator >= 10);
    Sample two = formula(random, depth - 1, bound);
    String first = "(" + one.text() + ")";
    String second = "(" + two.text() + ")";
    return switch (operator) {
      case 0 -> new Sample("!" + first, (trace, at, p) -> !one.at(trace, at, p));
      case 1 ->
          new Sample(
              first + "&" + second, (trace, at, p) -> one.at(trace, at, p) && two.at(trace, at, p));
      case 2 ->
          new Sample(
              first + "|" + second, (trace, at, p) -> one.at(trace, at, p) || two.at(trace, at, p));
      case 3 ->
          new Sample(
              first + "->" + second,
              (trace, at, p) -> !one.at(trace, at, p) || two.at(trace, at, p));
      case 4 ->
          new Sample(
              first + "<->" + second,
              (trace, at, p) -> one.at(trace, at, p) == two.at(trace, at, p));
      case 5 -> new Sample("Y" + first, (trace, at, p) -> at > 0 && one.at(trace, at - 1, p));
      case 6 ->
          new Sample(
              "O" + first, (trace, at, p) -> steps(0, at).anyMatch(then -> one.at(trace, then, p)));
      case 7 ->
          new Sample(
              "H" + first, (trace, at, p) -> steps(0, at).allMatch(then -> one.at(trace, then, p)));
      case 8 ->
          new Sample(
              first + " S " + second,
              (trace, at, p) -> {
                int begun = latest(two, trace, at, p);
                return begun >= 0 && steps(begun + 1, at).allMatch(then -> one.at(trace, then, p));
              });
      case 9 -> count(random, one, two);
      case 10 ->
          new Sample(
              "forall p in attack: " + first,
              (trace, at, p) -> one.at(trace, at, 2) && one.at(trace, at, 3));
      default ->
          new Sample(
              "exists p in [1, 3]: " + first,
              (trace, at, p) -> one.at(trace, at, 1) || one.at(trace, at, 3));
    };
  }

  private static Sample count(SplittableRandom random, Sample counted, Sample reset) {
    int number = random.nextInt(4);
    String sign = List.of("<", "<=", "=", ">=", ">").get(random.nextInt(5));
    return new Sample(
        "count(" + counted.text() + " since " + reset.text() + ") " + sign + " " + number,
        (trace, at, p) -> {
          long count =
              steps(Math.max(0, latest(reset, trace, at, p)), at)
                  .filter(then -> counted.at(trace, then, p))
                  .count();
          return sign.contains(count < number ? "<" : count > number ? ">" : "=");
        });
  }

  private static int latest(Sample sample, List<Moment> trace, int at, int shirt) {
    return IntStream.iterate(at, then -> then >= 0, then -> then - 1)
        .filter(then -> sample.at(trace, then, shirt))
        .findFirst()
        .orElse(-1);
  }

  private static IntStream steps(int from, int to) {
    return IntStream.rangeClosed(from, to);
  }

  private static Sample atom(SplittableRandom random, boolean bound) {
    PlayEvent event = PlayEvent.values()[random.nextInt(PlayEvent.values().length)];
    return switch (random.nextInt(bound ? 9 : 7)) {
      case 0 -> new Sample("in ball their-half", (trace, at, p) -> trace.get(at).ballAway());
      case 1 -> new Sample("leading", (trace, at, p) -> trace.get(at).lead() > 0);
      case 2 -> new Sample("pass keeper any", (trace, at, p) -> trace.get(at).step().passer() == 1);
      case 3 -> new Sample("start", (trace, at, p) -> at == 0);
      case 7, 8 -> new Sample("touch p", (trace, at, p) -> trace.get(at).step().toucher() == p);
      default -> new Sample(event.word(), (trace, at, p) -> trace.get(at).step().has(event));
    };
  }
}
