package dev.kickabout.cli.output;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickabout.agent.observer.Plan;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.match.Spectator;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Leaves each distinct plan in a numbered folder, as the files from which {@code plan} makes it
 * again.
 */
public final class PlanFolders implements Spectator {
  private final Path folder;
  private final Set<List<String>> written = new HashSet<>();

  public PlanFolders(Path folder) {
    this.folder = folder;
  }

  @Override
  public void planned(Supplier<Plan> made) {
    Plan plan = made.get();
    if (written.add(List.of(plan.goal(), plan.problem(), plan.policy()))) {
      Map<String, String> files =
          Map.of(
              "domain.pddl",
              plan.domain(),
              "problem.pddl",
              plan.problem(),
              "goal.txt",
              plan.goal() + "\n",
              "history.jsonl",
              plan.history().stream().map(PlanFolders::line).collect(Collectors.joining()),
              "policy.json",
              plan.policy());
      WholeFile.writeFolder(
          folderOf(written.size()),
          draft -> files.forEach((name, text) -> WholeFile.write(draft.resolve(name), text)));
    }
  }

  private Path folderOf(int number) {
    return folder.resolve(String.format(Locale.ROOT, "%03d", number));
  }

  private static String line(List<String> atoms) {
    ObjectNode line = JsonNodeFactory.instance.objectNode();
    ArrayNode state = line.putArray("state");
    atoms.forEach(state::add);
    return line + "\n";
  }
}
