package dev.kickabout.agent.internal.shield;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.options.Alternatives;
import dev.kickabout.agent.internal.rules.RuleForecast;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Sketch;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The last stage of the cycle: puts the jury's action to the shield, and tells of what it changes.
 */
public final class IntentGuard {
  private final Alternatives alternatives;
  private final Consumer<String> news;
  private final EndGuard endGuard;
  private String remark = "";

  public IntentGuard(Alternatives alternatives, Consumer<String> news) {
    this.alternatives = alternatives;
    this.news = news;
    this.endGuard = new EndGuard(news);
  }

  /** The action itself if it is lawful and safe, and else the one to take in its place. */
  public Action check(
      Action action,
      Situation situation,
      Optional<RuleForecast> rules,
      boolean endUnknown,
      Sketch sketch) {
    Shield.Verdict verdict =
        rules
            .map(forecast -> new Shield(forecast, situation, alternatives).check(action))
            .orElseGet(() -> new Shield.Verdict(action, ""));
    if (verdict.isNews() && !verdict.remark().equals(remark)) {
      news.accept(verdict.remark());
    }
    remark = verdict.remark();
    if (sketch.watched() && !remark.isEmpty()) {
      sketch.explain(new Explanation.Summary("The shield steps in: " + remark + "."));
    }
    return endGuard.guard(verdict.action(), situation, endUnknown);
  }
}
