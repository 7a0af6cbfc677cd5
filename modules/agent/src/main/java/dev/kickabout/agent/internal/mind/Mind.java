package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.behaviour.Task;
import dev.kickabout.agent.internal.deduction.LevelChoice;
import dev.kickabout.agent.internal.deduction.Mapper;
import dev.kickabout.agent.internal.executive.Executive;
import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.agent.internal.executive.Orders;
import dev.kickabout.agent.internal.jury.Jury;
import dev.kickabout.agent.internal.loading.Contents;
import dev.kickabout.agent.internal.loading.Level;
import dev.kickabout.agent.internal.loading.Talents;
import dev.kickabout.agent.internal.rules.RuleKeeper;
import dev.kickabout.agent.playbook.Watcher;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.rules.RuleSet;
import java.util.SplittableRandom;

/** The whole cycle, from a percept to a decision. */
public final class Mind implements Player {
  private final Contents playbook;
  private final Newsdesk newsdesk;
  private final Talents talents;
  private final WorldModel world;
  private final Mapper mapper;
  private final LevelChoice levels;
  private final RuleKeeper rules;
  private final Casting casting;
  private final Executive executive;
  private final Jury jury;
  private final Attention attention = new Attention();
  private final Moment moment;
  private final EndGuard endGuard;
  private int rank;

  public Mind(Contents playbook, RuleSet ruleSet, Briefing briefing, long seed, Watcher watcher) {
    this.playbook = playbook;
    newsdesk = new Newsdesk(playbook, watcher);
    talents = new Talents(playbook.library(), newsdesk::fault);
    world = new WorldModel(briefing, playbook.pitches());
    mapper = new Mapper(playbook.hierarchy(), briefing);
    casting = new Casting(playbook.bindings(), talents);
    executive =
        new Executive(
            playbook.bindings().readers(playbook.task(), talents),
            playbook.bindings().options(),
            newsdesk);
    rules = new RuleKeeper(playbook.statutes(), ruleSet, briefing, newsdesk::news);
    endGuard = new EndGuard(newsdesk::news);
    jury = playbook.jury().seat(talents, new SplittableRandom(seed));
    moment = new Moment(playbook, briefing, executive, talents.options());
    levels = new LevelChoice(playbook.expectedMaps(), moment::value);
  }

  @Override
  public Decision step(Percept percept, Sketch sketch) {
    talents.listen(percept, world);
    rules.listen(percept, world);
    Belief seen = world.update(percept, sketch);
    SemanticMap map = mapper.read(seen);
    Belief belief = rules.numbered(seen, map.targetGoal());
    moment.begin(percept, belief, map);
    Level level = chooseLevel(map, percept.time(), sketch);
    moment.setLevel(level.name());
    moment.setRules(
        rules.advance(moment, (int) moment.value(Executive.BUDGET)), rules.passedAt(moment));
    moment.setRole(casting.roleIn(moment));
    Orders orders = executive.advance(level.goalsOf(moment.role()), moment, sketch);
    moment.setTask(orders.task());
    Intent proposed =
        jury.decide(
            moment, attention.asleep(level, rank == playbook.levels().size() - 1, percept), sketch);
    return new Decision(
        endGuard.guard(
            rules.guard(proposed, moment, talents.options(), sketch), moment, world.isEndUnknown()),
        seen,
        level.name(),
        moment.role(),
        orders.goal().map(Goal::text).orElse(""),
        orders.task().map(Task::toString).orElse(""),
        newsdesk.take());
  }

  private Level chooseLevel(SemanticMap map, double time, Sketch sketch) {
    int before = rank;
    rank = levels.choose(map, time);
    Level level = playbook.levels().get(rank);
    if (rank != before) {
      newsdesk.news(
          rank > before
              ? Narration.rise(level, playbook.levels().get(before), map)
              : levels.fits(map).get(before).refusal());
      newsdesk.news("level " + level.name());
    }
    if (sketch.watched()) {
      Narration.explain(playbook.hierarchy(), map, sketch);
      sketch.explain(new Explanation.Levels(level.name(), levels.fits(map)));
    }
    return level;
  }
}
