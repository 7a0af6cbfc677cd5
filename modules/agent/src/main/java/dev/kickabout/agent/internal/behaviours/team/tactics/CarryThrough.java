package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.OpenShot;
import dev.kickabout.agent.internal.analysis.PlayingArea;
import dev.kickabout.agent.internal.options.OptionChooser;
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

  private final OptionChooser chooser;
  private final OpenShot openShot = new OpenShot();

  public CarryThrough(OptionChooser chooser) {
    this.chooser = chooser;
  }

  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    Situation situation = analysis.situation();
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
    FieldPoint ball = analysis.board().ball().position();
    if (openShot.isOpen(situation, gate)) {
      if (sketch.watched()) {
        sketch.draw("carryThrough", new Shape.Arrow("through here", ball, gate.middle()));
      }
      return Proposal.act(OpenShot.kickThrough(situation, gate, ball, OVERRUN), DESIRE);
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
        .propose(analysis.on(PlayingArea.open(situation).toward(gate, others)), sketch);
  }
}
