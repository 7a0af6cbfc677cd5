package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.OptionSource;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Valuation;
import dev.kickabout.agent.internal.behaviours.PlainFluent;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps a player going when a team's own class fails: the class is named once and set aside. */
final class FaultBarrier {
  private final String name;
  private final Consumer<String> faults;
  private boolean setAside;

  private FaultBarrier(String name, Consumer<String> faults) {
    this.name = name;
    this.faults = faults;
  }

  static Behaviour around(Behaviour behaviour, Consumer<String> faults) {
    FaultBarrier barrier = new FaultBarrier(behaviour.name(), faults);
    return new Behaviour() {
      @Override
      public String name() {
        return barrier.name;
      }

      @Override
      public Proposal propose(Situation situation, Sketch sketch) {
        return barrier.ask(() -> finite(behaviour.propose(situation, sketch)), Proposal.ABSTAIN);
      }
    };
  }

  static Fluent around(Fluent fluent, Consumer<String> faults) {
    FaultBarrier barrier = new FaultBarrier(fluent.name(), faults);
    return new PlainFluent(
        barrier.name,
        fluent.argument(),
        (situation, arguments) -> barrier.ask(() -> fluent.holds(situation, arguments), false));
  }

  static OptionSource around(OptionSource source, Consumer<String> faults) {
    FaultBarrier barrier = new FaultBarrier(source.getClass().getSimpleName(), faults);
    return (situation, ball) ->
        barrier.ask(
            () -> source.options(situation, ball).stream().map(FaultBarrier::finite).toList(),
            List.of());
  }

  static Valuation around(Valuation valuation, Consumer<String> faults) {
    FaultBarrier barrier = new FaultBarrier(valuation.getClass().getSimpleName(), faults);
    return (situation, option) ->
        barrier.ask(
            () -> finite(option.worth(valuation.value(situation, option))).value(), option.value());
  }

  private static Option finite(Option option) {
    double sum =
        option.value()
            + option.seconds()
            + sum(option.from())
            + sum(option.action())
            + sum(option.to())
            + option.outcomes().stream()
                .mapToDouble(outcome -> outcome.chance() + sum(outcome.at()))
                .sum();
    if (!Double.isFinite(sum)) {
      throw new ArithmeticException("its option holds NaN or an infinite number");
    }
    return option;
  }

  private <T> T ask(Supplier<T> question, T otherwise) {
    try {
      return setAside ? otherwise : question.get();
    } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError failure) {
      setAside = true;
      faults.accept(name + " is set aside: " + failure);
      return otherwise;
    }
  }

  /** NaN and the infinities survive addition, so one sum shows whether any number is such. */
  private static Proposal finite(Proposal proposal) {
    double sum =
        proposal
                .location()
                .map(wish -> sum(wish.where()) + wish.facing().orElse(0) + wish.effort())
                .orElse(0.0)
            + proposal.act().map(act -> sum(act.action())).orElse(0.0)
            + proposal
                .glance()
                .map(glance -> sum(glance.gaze().at()) + glance.gaze().width())
                .orElse(0.0);
    if (!Double.isFinite(sum)) {
      throw new ArithmeticException("its proposal holds NaN or an infinite number");
    }
    return proposal;
  }

  private static double sum(Distribution where) {
    return where instanceof Distribution.Particles cloud
        ? cloud.particles().stream().mapToDouble(particle -> sum(particle.at())).sum()
        : sum(where.sample(new SplittableRandom(0)));
  }

  private static double sum(Action action) {
    if (action instanceof Action.Kick kick) {
      return kick.direction() + kick.speed() + kick.elevation() + kick.tolerance();
    } else if (action instanceof Action.Move move) {
      return sum(move.to()) + move.facing() + move.effort();
    } else if (action instanceof Action.Place place) {
      return sum(place.at());
    } else if (action instanceof Action.Shield shield) {
      return sum(shield.from());
    }
    return action instanceof Action.Tackle tackle ? tackle.direction() : 0;
  }

  private static double sum(FieldPoint point) {
    return point.x() + point.y();
  }
}
