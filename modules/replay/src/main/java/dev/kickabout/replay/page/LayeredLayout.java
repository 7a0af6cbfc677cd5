package dev.kickabout.replay.page;

import dev.kickabout.game.sketch.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays a graph out in layers, with ELK. */
final class LayeredLayout {
  // The page sets a box's first line, and those under it, in fixed-width type of these widths.
  private static final double NAME_LETTER_PIXELS = 7.3;
  private static final double ARGUMENT_LETTER_PIXELS = 5.5;
  private static final int LINE_PIXELS = 12;
  private static final int PADDING_PIXELS = 16;

  static {
    // Registers the options of the algorithms on the class path, with their defaults.
    LayoutMetaDataService.getInstance();
  }

  private LayeredLayout() {}

  /**
   * The graph from left to right. Only one is laid out at a time, since ELK keeps state of its own.
   *
   * @param labels each node's lines of text, by its id
   * @param links those with an end outside the nodes are left out
   */
  static synchronized Diagram of(
      Map<Integer, List<String>> labels, List<Explanation.Outcome> links) {
    ElkNode root = root();
    Map<Integer, ElkNode> nodes = new TreeMap<>();
    labels.forEach((id, lines) -> nodes.put(id, node(root, lines)));
    List<Explanation.Outcome> inside =
        links.stream()
            .filter(link -> nodes.containsKey(link.from()) && nodes.containsKey(link.to()))
            .toList();
    List<ElkEdge> edges =
        inside.stream()
            .map(
                link -> ElkGraphUtil.createSimpleEdge(nodes.get(link.from()), nodes.get(link.to())))
            .toList();
    new LayeredLayoutProvider().layout(root, new NullElkProgressMonitor());
    List<Diagram.Box> boxes = new ArrayList<>();
    nodes.forEach(
        (id, node) ->
            boxes.add(
                new Diagram.Box(
                    id,
                    labels.getOrDefault(id, List.of()),
                    (int) node.getX(),
                    (int) node.getY(),
                    (int) node.getWidth(),
                    (int) node.getHeight())));
    List<Diagram.Wire> wires =
        IntStream.range(0, edges.size())
            .mapToObj(index -> wire(inside.get(index), edges.get(index).getSections().get(0)))
            .toList();
    return new Diagram((int) root.getWidth(), (int) root.getHeight(), boxes, wires);
  }

  private static ElkNode root() {
    ElkNode root = ElkGraphUtil.createGraph();
    root.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
    root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
    root.setProperty(LayeredOptions.PADDING, new ElkPadding(8));
    root.setProperty(LayeredOptions.ASPECT_RATIO, 4.0);
    root.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 8.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 5.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_NODE, 7.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 5.0);
    root.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
    root.setProperty(LayeredOptions.SPACING_NODE_NODE, 12.0);
    root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 22.0);
    return root;
  }

  private static ElkNode node(ElkNode root, List<String> lines) {
    double width = lines.get(0).length() * NAME_LETTER_PIXELS;
    for (String line : lines.subList(1, lines.size())) {
      width = Math.max(width, line.length() * ARGUMENT_LETTER_PIXELS);
    }
    ElkNode node = ElkGraphUtil.createNode(root);
    node.setDimensions(Math.ceil(width) + PADDING_PIXELS, (lines.size() + 1) * LINE_PIXELS);
    return node;
  }

  private static Diagram.Wire wire(Explanation.Outcome edge, ElkEdgeSection route) {
    List<Integer> points =
        new ArrayList<>(List.of((int) route.getStartX(), (int) route.getStartY()));
    route
        .getBendPoints()
        .forEach(bend -> points.addAll(List.of((int) bend.getX(), (int) bend.getY())));
    points.addAll(List.of((int) route.getEndX(), (int) route.getEndY()));
    return new Diagram.Wire(edge.from(), edge.to(), edge.label(), points);
  }
}
