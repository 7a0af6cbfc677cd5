package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.internal.deduction.LevelChoice;
import dev.kickabout.agent.internal.deduction.Mapper;
import dev.kickabout.agent.internal.executive.Executive;
import dev.kickabout.agent.internal.executive.Orders;
import dev.kickabout.agent.internal.loading.Contents;
import dev.kickabout.agent.internal.loading.Level;
import dev.kickabout.agent.internal.loading.Talents;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.playbook.Judge;
import dev.kickabout.agent.playbook.Watcher;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A player's own formulas and fluents, run on a view that is built from the truth. */
public final class TruthJudge implements Judge {
  private final Map<String, Level> levels = new HashMap<>();
  private final Mapper mapper;
  private final Executive executive;
  private final Moment moment;
  private final LevelChoice choice;
  private final Newsdesk newsdesk;
  private final Set<String> achieved = new HashSet<>();

  public TruthJudge(Contents playbook, Briefing briefing) {
    playbook.levels().forEach(level -> levels.put(level.name(), level));
    newsdesk = new Newsdesk(playbook, Watcher.NONE);
    mapper = new Mapper(playbook.hierarchy(), briefing);
    Talents talents = new Talents(playbook.library(), newsdesk::fault);
    executive =
        new Executive(playbook.bindings().readers(playbook.task(), talents), Map.of(), newsdesk);
    moment = new Moment(playbook, briefing, executive, talents.options());
    choice = new LevelChoice(playbook.expectedMaps(), moment::value);
  }

  @Override
  public void observe(Belief truth, boolean passed, Percept percept, Decision decision) {
    Level level =
        Objects.requireNonNull(
            levels.get(decision.level()), "the decision comes from another playbook");
    SemanticMap map = mapper.read(truth);
    moment.begin(percept, truth, map);
    moment.setLevel(level.name());
    moment.setRules(Rules.NONE, passed ? truth.time() : moment.passedAt());
    moment.setRole(decision.role());
    Orders orders = executive.advance(level.goalsOf(decision.role()), moment, Sketch.NONE);
    moment.setTask(orders.task());
    newsdesk.take();
    if (orders.met()
        && choice.fits(map).stream()
            .anyMatch(fit -> fit.level().equals(level.name()) && fit.refusal().isEmpty())) {
      achieved.add(level.name());
    }
  }

  @Override
  public boolean achieved(String level) {
    return achieved.contains(level);
  }

  @Override
  public boolean kept() {
    return !newsdesk.isPromiseBroken();
  }
}
