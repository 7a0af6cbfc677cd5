package dev.kickabout.agent.internal.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.team.board.Field;
import dev.kickabout.agent.internal.team.board.Opening;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Tactic;
import dev.kickabout.agent.internal.team.search.Chooser;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;
import java.util.Optional;

/** Takes the ball through the gate that the task names, and through no goal on the way. */
public final class CarryThrough implements Tactic {
  private static final double OVERRUN = 0.08;
  private static final double DESIRE = 0.8;

  private final Chooser chooser;
  private final Opening opening = new Opening();

  public CarryThrough(Chooser chooser) {
    this.chooser = chooser;
  }

  @Override
  public Proposal propose(Play play, Sketch sketch) {
    Situation situation = play.situation();
    Optional<Element> named =
        situation
            .task()
            .flatMap(Task::object)
            .flatMap(situation.map()::named)
            .filter(element -> !element.parts().isEmpty());
    if (named.isEmpty()) {
      return Proposal.ABSTAIN;
    }
    Mouth gate = new Mouth(named.get().span(), true);
    FieldPoint ball = play.board().ball().position();
    if (opening.isOpen(situation, gate)) {
      if (sketch.watched()) {
        sketch.draw("carryThrough", new Shape.Arrow("through here", ball, gate.middle()));
      }
      return Proposal.act(Opening.kickThrough(situation, gate, ball, OVERRUN), DESIRE);
    }
    List<Mouth> others =
        situation.map().elements().stream()
            .filter(
                element ->
                    !element.equals(named.get())
                        && (element.is(SemanticMap.GOAL) || element.is(named.get().concept())))
            .map(element -> new Mouth(element.span(), true))
            .toList();
    return new OnTheBall(Optional.of(Option.Aim.CARRY), chooser::choose)
        .propose(play.on(Field.open(situation).toward(gate, others)), sketch);
  }
}
