package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.Cue;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.setplay.Routine;
import dev.kickabout.agent.setplay.SetPlay;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The option that a set play asks for. It is judged by the rules and the opponents like any other,
 * and if it stands, it is worth a little more than the best of the rest.
 */
record SetPlayOption(GameAnalysis analysis, Cue cue, Map<Option.Aim, Option> others) {
  private static final double PREFERENCE_GOALS = 0.02;

  /**
   * A pass may go this far beside its spot to get past an opponent, in hundredths of the pitch's
   * length.
   */
  private static final double LEEWAY_PERCENT = 1.5;

  /** It does so only for this much more of a chance. */
  private static final double WORTH_THE_LEEWAY = 0.05;

  private static final int AROUND = 6;

  /** A receiver who has not been seen for so long is taken to be where it should. */
  private static final double STALE_SECONDS = 1;

  /** Takes what works out the permitted pass to a teammate on a spot. */
  Optional<Option> of(BiFunction<PlayerState, FieldPoint, Optional<Option>> passes) {
    if (cue.player() != cue.shirt()) {
      return Optional.empty();
    }
    SetPlay play = cue.routine().play();
    Optional<Option> shot = Optional.ofNullable(others.get(Option.Aim.SHOT));
    if (cue.nextPass().isEmpty()
        || shot.filter(open -> open.chance() > play.giveUp().shotChance()).isPresent()) {
      return shot.filter(any -> play.shoots() || cue.nextPass().isPresent()).map(this::preferred);
    }
    Routine.Leg leg = cue.nextPass().get();
    PlayerState receiver = receiver(leg);
    FieldPoint spot = leg.way().to();
    Stream<FieldPoint> beside =
        IntStream.range(0, AROUND)
            .mapToObj(
                step ->
                    spot.plus(
                        Vector.polar(
                            analysis.metres(LEEWAY_PERCENT), 2 * Math.PI * step / AROUND)));
    return Stream.concat(Stream.of(spot), beside)
        .flatMap(target -> passes.apply(receiver, target).stream())
        .filter(pass -> pass.chance() >= play.giveUp().passChance())
        .max(
            Comparator.comparingDouble(
                pass -> pass.chance() + (pass.to().equals(spot) ? WORTH_THE_LEEWAY : 0)))
        .map(this::preferred);
  }

  private PlayerState receiver(Routine.Leg leg) {
    FieldPoint due =
        Objects.requireNonNull(cue.routine().parts().get(leg.receiver())).spotAfter(cue.struck());
    return analysis.board().mates().stream()
        .filter(mate -> mate.number() == leg.receiver() && mate.ageSeconds() < STALE_SECONDS)
        .findFirst()
        .orElseGet(
            () ->
                new PlayerState(
                    leg.receiver(),
                    false,
                    new Mover(due, Vector.ZERO, OptionalDouble.empty()),
                    due,
                    0,
                    0));
  }

  private Option preferred(Option option) {
    double most = others.values().stream().mapToDouble(Option::value).max().orElse(option.value());
    return new Option(
        option.kind() + " of " + cue.routine().play().name(),
        option.action(),
        option.from(),
        option.seconds(),
        option.outcomes(),
        Math.max(most, option.value()) + PREFERENCE_GOALS);
  }
}
