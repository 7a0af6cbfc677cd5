package dev.kickabout.agent.internal.mind;

import dev.kickabout.agent.internal.executive.Executive;
import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.observer.Plan;
import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.planner.Policy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Collects one cycle's news, and passes plans and faults on to the watcher. */
final class NewsLog implements Executive.Listener {
  private final LoadedPlaybook playbook;
  private final Watcher watcher;
  private boolean promiseBroken;
  private final List<String> news = new ArrayList<>();

  NewsLog(LoadedPlaybook playbook, Watcher watcher) {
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
