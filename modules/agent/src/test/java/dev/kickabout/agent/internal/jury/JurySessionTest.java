package dev.kickabout.agent.internal.jury;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kickabout.agent.behaviour.Distribution;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.HeardSketch;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.internal.behaviours.PlainBehaviour;
import dev.kickabout.agent.internal.context.DecisionContext;
import dev.kickabout.agent.internal.context.EpisodeMark;
import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.sketch.Explanation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which behaviours count, and what a whole jury makes of them. */
class JurySessionTest {
  private static final FieldPoint SPOT = new FieldPoint(-0.1, 2);
  private static final Action.Kick KICK = new Action.Kick(0.5, 1, 0, 0.1);
  private static final Proposal WALK = Proposal.go(Distribution.normal(SPOT, 0.01), 0.5);

  private final HeardSketch sketch = new HeardSketch();
  private final List<Juror> jurors = new ArrayList<>();
  private final List<JuryRule> rules = new ArrayList<>();

  private static BitSet seats(int... numbers) {
    BitSet seats = new BitSet();
    IntStream.of(numbers).forEach(seats::set);
    return seats;
  }

  private void seat(String name, Proposal proposal, int... subsumes) {
    jurors.add(new Juror(new PlainBehaviour(name, situation -> proposal), seats(subsumes)));
  }

  /** The task is {@code play}, and these seats carry it out. */
  private Intent decide(int... ofTheTask) {
    DecisionContext context =
        new Stage().next().withTask(Optional.of(new Task("play", List.of())), EpisodeMark.FIRST);
    return new Jury(
            jurors, rules, Map.of("play", seats(ofTheTask)), Draw.MODE, new SplittableRandom(1))
        .decide(context, Set.of("can"), sketch);
  }

  @Test
  void aKickSuspendsMovingAndTheAccountSaysWhoWon() {
    seat("walker", WALK);
    seat("kicker", Proposal.act(KICK, 0.1));
    assertThat(decide(0, 1).action()).isEqualTo(KICK);
    assertThat(sketch.only(Explanation.Summary.class).sentence())
        .isEqualTo(
            "As striker at level full-field, the policy says (play), and kicker wins, so it goes to kick the ball.");
    assertThat(sketch.only(Explanation.Jury.class).votes())
        .extracting(
            Explanation.Vote::won, Explanation.Vote::kickDirection, vote -> vote.particles().size())
        .containsExactly(
            tuple(false, OptionalDouble.empty(), 10), tuple(true, OptionalDouble.of(0.5), 0));
  }

  @Test
  void rulesThatApplyAddAndDropInTheirOrder() {
    seat("kicker", Proposal.act(KICK, 1));
    seat("walker", WALK);
    rules.add(new JuryRule(situation -> true, seats(1), seats(0)));
    rules.add(new JuryRule(situation -> false, seats(0), seats(1)));
    assertThat(decide(0).action()).isEqualTo(new Action.Move(SPOT, -Math.PI / 2, 1));
    assertThat(sketch.only(Explanation.Summary.class).sentence())
        .endsWith("walker wins, so it moves to the drawn spot.");
  }

  @Test
  void aSubsumedBehaviourIsNotHeard() {
    seat("walker", WALK, 1);
    seat("kicker", Proposal.act(KICK, 1));
    assertThat(decide(0, 1).action()).isInstanceOf(Action.Move.class);
    assertThat(sketch.only(Explanation.Jury.class).votes())
        .extracting(Explanation.Vote::subsumedBy)
        .containsExactly("", "walker");
  }

  @Test
  void withNoWishItStandsAndWatchesTheBall() {
    seat("idler", Proposal.ABSTAIN);
    assertThat(decide(0))
        .isEqualTo(
            new Intent(
                new Action.Stand(),
                new Gaze(new FieldPoint(-0.1, 0), 1),
                Optional.empty(),
                Set.of("can")));
    assertThat(sketch.only(Explanation.Summary.class).sentence()).endsWith("so it stands.");
  }

  @Test
  void theStrongestGlanceAndTheFirstWordWin() {
    seat("mute", Proposal.ABSTAIN.looking(new Gaze(FieldPoint.ORIGIN, 1), 0.2));
    seat("first", Proposal.ABSTAIN.looking(new Gaze(SPOT, 1), 0.6).saying(new Message(1)));
    seat(
        "second",
        Proposal.ABSTAIN.looking(new Gaze(FieldPoint.ORIGIN, 1), 0.6).saying(new Message(2)));
    Intent intent = decide(0, 1, 2);
    assertThat(intent.gaze().at()).isEqualTo(SPOT);
    assertThat(intent.say()).contains(new Message(1));
  }

  @Test
  void anObjectionToAnotherKindOfActCountsForNothing() {
    seat("catcher", Proposal.act(new Action.Catch(), 0.9));
    seat("chaser", Proposal.act(new Action.Intercept(), 0.5));
    seat("objector", Proposal.act(new Action.Catch(), -0.6));
    assertThat(decide(0, 1, 2).action()).isEqualTo(new Action.Intercept());
  }
}
