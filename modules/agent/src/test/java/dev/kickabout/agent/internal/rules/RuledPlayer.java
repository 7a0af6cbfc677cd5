package dev.kickabout.agent.internal.rules;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.PlainBody;
import dev.kickabout.agent.internal.Stage;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.TeamSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One player's keeping of some rules, cycle by cycle on a stage. */
final class RuledPlayer {
  final List<Message> said = new ArrayList<>();
  private final Stage stage;
  private final RuleKeeper keeper;
  private final WorldModel world;
  private Rules rules = Rules.NONE;
  private Situation situation;

  RuledPlayer(Stage stage, String... formulas) {
    this.stage = stage;
    Rulebook rulebook = Rulebook.ofOptions(List.of(formulas));
    keeper =
        new RuleKeeper(
            new ScopedRules(rulebook, Map.of()),
            rulebook.bind(TeamSheet.inLines(List.of("", "", ""))),
            stage.briefing(),
            news -> {});
    world = new WorldModel(stage.briefing(), List.of());
    play(2);
  }

  Rules play(int cycles) {
    for (int cycle = 0; cycle < cycles; cycle++) {
      situation = stage.next();
      keeper.listen(situation.percept(), world);
      rules = keeper.advance(situation, 1_000_000);
      keeper.speak(situation).ifPresent(said::add);
    }
    return rules;
  }

  Rules rules() {
    return rules;
  }

  double passedAt() {
    return keeper.passedAt(situation);
  }

  /** The ruling on a kick from where the ball is, which surely ends as meant. */
  Ruling on(Outcome.Result result, int shirt, double x, double y) {
    FieldPoint from = situation.ball().orElseThrow().position();
    FieldPoint to = new FieldPoint(x, y);
    Action kick =
        new Action.Kick(
            from.directionTo(to), PlainBody.WALKER.speedFor(from.distanceTo(to), 0), 0, 0.1);
    return rules.on(
        new Option("kick", kick, from, 2, List.of(new Outcome(result, 1, shirt, to)), 0));
  }

  Ruling onShot() {
    return on(Outcome.Result.SCORED, 0, 4.5, 0);
  }
}
