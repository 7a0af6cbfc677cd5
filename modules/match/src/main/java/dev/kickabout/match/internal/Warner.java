package dev.kickabout.match.internal;

import dev.kickabout.agent.playbook.Watcher;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Tells once of each fault in a playbook, whichever of its players meets it. */
final class Warner implements Watcher {
  private final String playbook;
  private final Consumer<String> warnings;
  private final Set<String> faults = ConcurrentHashMap.newKeySet();

  Warner(String playbook, Consumer<String> warnings) {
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
