package dev.kickabout.agent.internal.jury;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.sketch.Sketch;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Picks the behaviours that count, hears them, and decides (Klomp et al. 2006, section 2.1). */
public final class Jury {
  private final List<Juror> jurors;
  private final List<JuryRule> rules;
  private final Map<String, BitSet> seatsByAction;
  private final Draw draw;
  private final RandomGenerator random;

  /**
   * Seats a jury.
   *
   * @param jurors each before all that it subsumes
   * @param seatsByAction the behaviours that carry out each PDDL action
   */
  public Jury(
      List<Juror> jurors,
      List<JuryRule> rules,
      Map<String, BitSet> seatsByAction,
      Draw draw,
      RandomGenerator random) {
    this.jurors = jurors;
    this.rules = rules;
    this.seatsByAction = seatsByAction;
    this.draw = draw;
    this.random = random;
  }

  public Intent decide(Situation situation, Set<String> asleep, Sketch sketch) {
    BitSet counting = counting(situation);
    Ballot ballot = new Ballot(jurors.size());
    for (int seat = counting.nextSetBit(0); seat >= 0; seat = counting.nextSetBit(seat + 1)) {
      if (ballot.subsumedBy(seat).isEmpty()) {
        Juror juror = jurors.get(seat);
        ballot.cast(seat, juror.behaviour().propose(situation, sketch), juror.subsumes());
      }
    }
    Optional<Proposal.Act> act = ballot.winningAct();
    List<Proposal.Location> wishes = act.isPresent() ? List.of() : ballot.locations();
    Optional<Pool.Drawn> drawn =
        wishes.isEmpty()
            ? Optional.empty()
            : Optional.of(new Pool(wishes, situation.self().position()).draw(draw, random));
    Action action =
        act.map(Proposal.Act::action)
            .or(() -> drawn.map(spot -> move(spot, situation)))
            .orElseGet(Action.Stand::new);
    if (sketch.watched()) {
      new JuryExplanation(jurors, ballot, act, drawn).write(counting, situation, sketch);
    }
    return new Intent(
        action, ballot.gaze().orElseGet(() -> plainGaze(situation)), ballot.speech(), asleep);
  }

  private BitSet counting(Situation situation) {
    BitSet seats = new BitSet(jurors.size());
    situation.task().map(task -> seatsByAction.get(task.action())).ifPresent(seats::or);
    for (JuryRule rule : rules) {
      if (rule.applies().test(situation)) {
        seats.or(rule.use());
        seats.andNot(rule.drop());
      }
    }
    return seats;
  }

  private static Action move(Pool.Drawn drawn, Situation situation) {
    double facing =
        drawn
            .wish()
            .facing()
            .orElseGet(
                () ->
                    situation
                        .ball()
                        .map(ball -> drawn.spot().directionTo(ball.position()))
                        .orElse(situation.self().pose().heading()));
    return new Action.Move(drawn.spot(), facing, drawn.wish().effort());
  }

  private static Gaze plainGaze(Situation situation) {
    Eyes eyes = situation.body().eyes();
    FieldPoint spot =
        situation
            .ball()
            .map(Ball::position)
            .orElseGet(() -> situation.self().pose().toField(new RobotPoint(eyes.range() / 2, 0)));
    return new Gaze(spot, eyes.widths().get(eyes.widths().size() / 2));
  }
}
