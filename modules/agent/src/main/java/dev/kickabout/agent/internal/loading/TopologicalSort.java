package dev.kickabout.agent.internal.loading;

import dev.kickabout.game.input.Entry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts names so that each comes before those that it points to, and refuses a cycle. */
final class TopologicalSort {
  private TopologicalSort() {}

  /** An edge, with the place in a file that states it. */
  record Edge(String from, String to, Entry stated) {}

  static List<String> sorted(Collection<String> names, List<Edge> edges, String what) {
    Map<String, List<Edge>> incoming = edges.stream().collect(Collectors.groupingBy(Edge::to));
    Set<String> done = new LinkedHashSet<>();
    names.forEach(name -> visit(name, incoming, new ArrayList<>(), done, what));
    return List.copyOf(done);
  }

  private static void visit(
      String name,
      Map<String, List<Edge>> incoming,
      List<String> path,
      Set<String> done,
      String what) {
    if (done.contains(name)) {
      return;
    }
    path.add(0, name);
    for (Edge edge : incoming.getOrDefault(name, List.of())) {
      int repeat = path.indexOf(edge.from());
      if (repeat >= 0) {
        throw edge.stated()
            .error(
                "a cycle of "
                    + what
                    + ": "
                    + edge.from()
                    + " > "
                    + String.join(" > ", path.subList(0, repeat + 1)),
                "Remove one of these links.");
      }
      visit(edge.from(), incoming, path, done, what);
    }
    path.remove(0);
    done.add(name);
  }
}
