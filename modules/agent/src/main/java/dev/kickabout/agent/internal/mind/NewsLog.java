package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.internal.executive.Executive;
import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.observer.Plan;
import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.planner.Policy;
import dev.kickabout.rules.Glossary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects one cycle's news, and passes plans and faults on to the watcher. */
final class NewsLog implements Executive.Listener {
  private final LoadedPlaybook playbook;
  private final Glossary glossary;
  private final Watcher watcher;
  private final Map<String, String> goalsInWords = new HashMap<>();
  private boolean promiseBroken;
  private final List<String> news = new ArrayList<>();

  NewsLog(LoadedPlaybook playbook, Glossary glossary, Watcher watcher) {
    this.glossary = glossary;
    this.playbook = playbook;
    this.watcher = watcher;
  }

  @Override
  public void news(String phrase) {
    if (!phrase.isEmpty()) {
      news.add(phrase);
    }
  }

  @Override
  public void planned(Goal goal, List<BitSet> history, BitSet state, Policy policy) {
    news(
        "goal "
            + goal.text()
            + " (in words: "
            + goalsInWords.computeIfAbsent(goal.text(), glossary::formula)
            + ")");
    news("policy of " + policy.size() + (policy.size() == 1 ? " rule" : " rules"));
    watcher.planned(
        () ->
            new Plan(
                playbook.domainText(),
                playbook.task().problemText(state),
                goal.text(),
                history.stream().map(this::atoms).toList(),
                policy.toJson()));
  }

  @Override
  public void broken(Goal goal, String part) {
    promiseBroken |= !playbook.preferences(goal).contains(part);
  }

  /** Whether a part of a goal has failed that was more than a preference. */
  boolean isPromiseBroken() {
    return promiseBroken;
  }

  void fault(String cause) {
    news.add(cause);
    watcher.fault(cause);
  }

  List<String> take() {
    List<String> taken = List.copyOf(news);
    news.clear();
    return taken;
  }

  private List<String> atoms(BitSet state) {
    return state.stream().mapToObj(bit -> playbook.task().atoms().get(bit).toString()).toList();
  }
}
