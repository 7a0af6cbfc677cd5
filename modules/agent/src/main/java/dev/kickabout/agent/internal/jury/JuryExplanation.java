package dev.kickabout.agent.internal.jury;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Sketch;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The jury's account of one cycle, for whoever watches. */
record JuryExplanation(
    List<Juror> jurors, Ballot ballot, Optional<Proposal.Act> act, Optional<Pool.Drawn> drawn) {
  private static final int PARTICLES_SHOWN = 10;
  private static final Map<Class<? extends Action>, String> DEEDS =
      Map.of(
          Action.Kick.class,
          "goes to kick the ball",
          Action.Intercept.class,
          "goes for the ball",
          Action.Shield.class,
          "shields the ball",
          Action.Catch.class,
          "goes to catch the ball",
          Action.Tackle.class,
          "tackles",
          Action.Stand.class,
          "stands still");

  void write(BitSet counting, Situation situation, Sketch sketch) {
    List<Explanation.Vote> votes =
        counting.stream().mapToObj(seat -> vote(seat, situation.self().position())).toList();
    sketch.explain(new Explanation.Jury(votes, drawn.map(Pool.Drawn::spot)));
    String task =
        situation
            .task()
            .map(chosen -> "the policy says " + chosen)
            .orElse("the policy has no task");
    String outcome =
        votes.stream()
            .filter(Explanation.Vote::won)
            .findFirst()
            .map(vote -> vote.behaviour() + " wins, so it " + deed(situation))
            .orElse("no behaviour wants anything, so it stands");
    sketch.explain(
        new Explanation.Summary(
            "As "
                + situation.role()
                + " at level "
                + situation.level()
                + ", "
                + task
                + ", and "
                + outcome
                + "."));
  }

  private Explanation.Vote vote(int seat, FieldPoint player) {
    Proposal proposal = ballot.proposal(seat);
    // A source of its own, since watching must not change what the jury draws.
    RandomGenerator random = new SplittableRandom(seat);
    List<FieldPoint> particles =
        proposal.location().stream()
            .flatMap(
                wish ->
                    Stream.generate(() -> Pool.meant(wish, wish.where().sample(random), player))
                        .limit(PARTICLES_SHOWN))
            .toList();
    OptionalDouble direction =
        proposal.act().map(Proposal.Act::action).orElse(null) instanceof Action.Kick kick
            ? OptionalDouble.of(kick.direction())
            : OptionalDouble.empty();
    boolean won =
        act.isPresent()
            ? act.equals(proposal.act())
            : drawn.isPresent() && drawn.map(Pool.Drawn::wish).equals(proposal.location());
    OptionalInt stronger = ballot.subsumedBy(seat);
    return new Explanation.Vote(
        name(seat),
        proposal.locationDesire(),
        particles,
        proposal.kickDesire(),
        direction,
        stronger.isPresent() ? name(stronger.getAsInt()) : "",
        won);
  }

  private String name(int seat) {
    return jurors.get(seat).behaviour().name();
  }

  private String deed(Situation situation) {
    if (act.isEmpty()) {
      return drawn.orElseThrow().spot().distanceTo(situation.self().position())
              < situation.body().build().radius()
          ? "stays where it is"
          : "moves to the drawn spot";
    }
    return DEEDS.getOrDefault(act.get().action().getClass(), "takes up its position");
  }
}
