package dev.kickabout.agent.internal.rules;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.events.PastHypothesis;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.TeamPolicy;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.zone.State;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Plays an option's outcomes through in every hypothesis. Options that the rules see alike share
 * the work.
 */
final class OptionRollouts {
  private static final int MOST_STEPS = 12;
  private static final int WAY_POINTS = 6;
  private static final double TIME_STEP_SECONDS = 0.2;

  /** The error in where a kick ends, as a share of its length, beyond that of its direction. */
  private static final double LENGTH_ERROR = 0.04;

  /** A receiver can still leave the ball alone, so only this share of that error is allowed for. */
  private static final double ERROR_SHARE = 0.6;

  private static final double STRAY_SIGMAS = 2;
  private static final double STRAY_RANGE = 1.3;
  private static final double LITTLE_TIME = 0.5;

  private final RuleContext context;
  private final RuleSet rules;
  private final TeamPolicy policy;
  private final boolean timed;
  private final Map<Case, Sums> sums = new HashMap<>();
  private final Map<FieldPoint, Map<List<Long>, FieldPoint>> starts = new HashMap<>();
  private Optional<BitSet> doomed = Optional.empty();

  /** All that the rules can tell of an outcome. */
  private record Case(
      Set<List<Long>> starts,
      Outcome.Result result,
      int shirt,
      List<Long> way,
      Set<List<Long>> ends,
      long due,
      long flight,
      boolean strays) {}

  /** Shares of the hypotheses' weight, but for the rule and the steps. */
  private static final class Sums {
    private double broken;
    private double doomed;
    private double late;
    private double point;
    private double setback;
    private double shotMayFollow;
    private int rule = -1;
  }

  OptionRollouts(RuleContext context, TeamPolicy policy) {
    this.context = context;
    this.rules = context.rules();
    this.policy = policy;
    this.timed = rules.hasTimers();
  }

  Ruling on(Option option) {
    Sums intended = sums(option, option.intended(), strays(option));
    double risk = intended.broken;
    double regret = option.chance() * (intended.doomed + intended.late);
    double point = option.chance() * intended.point;
    int rule = intended.rule;
    for (Outcome outcome : option.outcomes().subList(1, option.outcomes().size())) {
      Sums other = sums(option, outcome, false);
      regret += outcome.chance() * (other.broken + other.doomed);
      if (outcome.result() == Outcome.Result.SCORED && outcome.chance() * other.broken > risk) {
        risk = outcome.chance() * other.broken;
        rule = other.rule;
      }
    }
    return new Ruling(
        risk <= context.caution(),
        Math.min(1, risk + intended.doomed),
        rule < 0 ? "" : rules.rules().get(rule).name(),
        regret + risk,
        intended.setback,
        intended.shotMayFollow > 1 - context.caution() - 1e-9,
        point);
  }

  /** Whether the likeliest hypothesis permits a pass from where an option ends. */
  boolean permitOnward(Option first, int shirt, FieldPoint to) {
    int taker = taker(first.intended());
    Rollout rollout =
        context
            .rollout(context.hypotheses().get(0))
            .touch(Team.OURS, context.self(), first.from())
            .elapse(first.seconds())
            .touch(Team.OURS, taker, first.to());
    return !context.breaks(rollout.fork().touch(Team.OURS, context.shirtOrUnknown(shirt), to));
  }

  private int taker(Outcome outcome) {
    return outcome.result() == Outcome.Result.PASSED
        ? context.shirtOrUnknown(outcome.shirt())
        : context.self();
  }

  /** Whether a kick that is no shot could go in all the same. */
  private boolean strays(Option option) {
    Optional<Mouth> goal = context.situation().map().targetGoal();
    if (!rules.names(PlayEvent.GOAL)
        || goal.isEmpty()
        || option.intended().result() == Outcome.Result.SCORED
        || !(option.action() instanceof Action.Kick kick)) {
      return false;
    }
    Body body = context.situation().body();
    Mouth mouth = goal.get().from(option.from());
    double range = STRAY_RANGE * body.ball().range(kick.speed()) + body.build().reach();
    if (mouth.depth(option.from()) < 0 || mouth.line().distanceTo(option.from()) > range) {
      return false;
    }
    double spread = STRAY_SIGMAS * body.build().kickSigma() + kick.tolerance() / 2;
    return IntStream.rangeClosed(-2, 2)
        .mapToObj(step -> Vector.polar(range, kick.direction() + step * spread / 2))
        .anyMatch(way -> mouth.isPassedBy(new Segment(option.from(), option.from().plus(way))));
  }

  private Sums sums(Option option, Outcome outcome, boolean strays) {
    Body body = context.situation().body();
    FieldPoint from = option.from();
    Map<List<Long>, FieldPoint> start =
        starts.computeIfAbsent(
            from,
            spot ->
                context.sorts(context.self(), spot, context.doubtMetres(), context.lastTouches()));
    boolean touched =
        outcome.result() == Outcome.Result.PASSED || outcome.result() == Outcome.Result.KEPT;
    double error =
        body.build().reach()
            + (LENGTH_ERROR + body.build().kickSigma()) * from.distanceTo(outcome.at());
    Map<List<Long>, FieldPoint> ends =
        context.sorts(
            taker(outcome),
            outcome.at(),
            touched ? context.doubtMetres() + ERROR_SHARE * error : 0,
            List.of(from));
    List<FieldPoint> way = way(from, outcome.at());
    double due = timed ? due(option) : 0;
    Case key =
        new Case(
            start.keySet(),
            outcome.result(),
            outcome.shirt(),
            way.stream().map(spot -> context.zonesAt(State.BALL, spot)).toList(),
            ends.keySet(),
            (long) Math.ceil(due / TIME_STEP_SECONDS),
            timed
                ? (long) Math.ceil(Math.min(flight(option, outcome), 600) / TIME_STEP_SECONDS)
                : 0,
            strays);
    return sums.computeIfAbsent(
        key, first -> play(first, outcome, start.values(), way, ends.values()));
  }

  private List<FieldPoint> way(FieldPoint from, FieldPoint to) {
    return rules.zonesNamedFor(State.BALL) == 0
        ? List.of(to)
        : IntStream.rangeClosed(1, WAY_POINTS)
            .mapToObj(step -> from.blend(to, (double) step / WAY_POINTS))
            .toList();
  }

  /** A carry's time is taken from the kick, or it would grow while the player lines up. */
  private double flight(Option option, Outcome outcome) {
    if (outcome.result() != Outcome.Result.KEPT || option.seconds() == 0) {
      return option.seconds();
    }
    Body body = context.situation().body();
    Mover kicker =
        new Mover(
            option.from(), Vector.ZERO, OptionalDouble.of(option.from().directionTo(outcome.at())));
    return body.secondsToReach(kicker, outcome.at(), body.build().reach()) + body.build().cycle();
  }

  private double due(Option option) {
    Situation situation = context.situation();
    Body body = situation.body();
    return option.action() instanceof Action.Kick kick
        ? body.secondsToKick(situation.self().mover(), option.from(), kick.direction())
        : body.secondsToReach(situation.self().mover(), option.from(), body.build().reach());
  }

  private Sums play(
      Case key,
      Outcome outcome,
      Collection<FieldPoint> froms,
      List<FieldPoint> way,
      Collection<FieldPoint> ends) {
    Sums sums = new Sums();
    for (PastHypothesis hypothesis : context.hypotheses()) {
      BitSet broken = new BitSet();
      boolean expected = true;
      for (FieldPoint from : froms) {
        Rollout kicked = context.rollout(hypothesis).elapse(key.due() * TIME_STEP_SECONDS).fork();
        broken.or(kicked.touch(Team.OURS, context.self(), from).broken());
        if (key.strays()) {
          broken.or(kicked.fork().score().broken());
        }
        for (FieldPoint end : ends) {
          Rollout ended =
              end(kicked.fork().roll(way, key.flight() * TIME_STEP_SECONDS), outcome, end);
          broken.or(ended.broken());
          if (expected && outcome.result() != Outcome.Result.LOST) {
            boolean point = rules.point().stream().anyMatch(broken::get);
            sums.point += point ? hypothesis.weight() : 0;
            if (!point && outcome.result() != Outcome.Result.SCORED) {
              weighProgress(kicked, from, ended, end, hypothesis.weight(), sums);
            }
          }
          expected = false;
        }
      }
      weighBreach(broken, hypothesis.weight(), sums);
    }
    return sums;
  }

  private Rollout end(Rollout rollout, Outcome outcome, FieldPoint at) {
    return switch (outcome.result()) {
      case KEPT, PASSED -> rollout.touch(Team.OURS, taker(outcome), at);
      case SCORED -> rollout.score();
      case LOST -> rollout.touch(Team.THEIRS, 0, at);
      case LOOSE -> rollout;
    };
  }

  private void weighBreach(BitSet broken, double weight, Sums sums) {
    broken.and(context.binding());
    if (!broken.isEmpty()) {
      sums.rule = sums.rule < 0 ? broken.nextSetBit(0) : sums.rule;
      broken.andNot(doomed());
      sums.broken += broken.isEmpty() ? 0 : weight;
      sums.doomed += broken.isEmpty() ? weight : 0;
    }
  }

  /** The rules that leaving the ball alone would not keep either, and which so forbid nothing. */
  private BitSet doomed() {
    if (doomed.isEmpty()) {
      Rollout idle =
          context.rollout(context.hypotheses().get(0)).elapse(3 * context.graceSeconds());
      BitSet lost = idle.broken();
      lost.or(idle.past().overdue());
      doomed = Optional.of(lost);
    }
    return doomed.get();
  }

  private void weighProgress(
      Rollout kicked, FieldPoint from, Rollout ended, FieldPoint end, double weight, Sums sums) {
    int now = steps(kicked, from);
    int after = steps(ended, end);
    sums.setback +=
        now == MOST_STEPS && after == MOST_STEPS
            ? 0
            : weight * Math.max(0, after - Math.max(0, now - 1));
    sums.shotMayFollow +=
        context.pursues()
                && rules.names(PlayEvent.GOAL)
                && (after > 0 || context.breaks(ended.fork().score()))
            ? 0
            : weight;
    Rollout waiting = ended.fork().elapse(context.graceSeconds());
    Monitor past = waiting.past();
    State withoutBall = past.state().with(State.BALL, 0);
    boolean stuck =
        past.faults(past.state(), context.binding()) > past.faults(withoutBall, context.binding());
    sums.late += stuck || context.breaks(waiting) ? LITTLE_TIME * weight : 0;
  }

  int steps(Rollout rollout, FieldPoint ball) {
    if (!context.pursues()) {
      return 0;
    }
    int steps =
        policy.stepsToGo(rollout.past(), rollout.possession(), ball, context.terrain()).orElse(0);
    return steps == TeamPolicy.FAR ? MOST_STEPS : steps;
  }
}
