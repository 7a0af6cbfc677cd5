package dev.kickabout.match.league;

import dev.kickabout.agent.observer.Watcher;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Tells once of each fault in a playbook, whichever of its players meets it. */
final class FaultLog implements Watcher {
  private final String playbook;
  private final Consumer<String> warnings;
  private final Set<String> faults = ConcurrentHashMap.newKeySet();

  FaultLog(String playbook, Consumer<String> warnings) {
    this.playbook = playbook;
    this.warnings = warnings;
  }

  @Override
  public void fault(String cause) {
    if (faults.add(cause)) {
      warnings.accept(playbook + ": " + cause);
    }
  }
}
