package dev.kickabout.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The positions of a game that have been reached so far, and the moves between them. */
final class GameGraph {
  static final int FAR = Integer.MAX_VALUE;

  private final RuleGame game;
  private final Map<RuleGame.Position, Integer> numbers = new HashMap<>();
  private final List<RuleGame.Position> positions = new ArrayList<>();
  private final Map<GameMove, GameMove> moves = new HashMap<>();
  private final List<List<Edge>> edges = new ArrayList<>();

  /** A move that was tried. */
  record Edge(int from, GameMove move, int to, boolean lawful, boolean scores) {}

  GameGraph(RuleGame game) {
    this.game = game;
  }

  RuleGame game() {
    return game;
  }

  int size() {
    return positions.size();
  }

  int add(RuleGame.Position position) {
    return numbers.computeIfAbsent(
        position,
        fresh -> {
          positions.add(fresh);
          return positions.size() - 1;
        });
  }

  boolean isComplete() {
    return edges.size() == positions.size();
  }

  /**
   * Tries every move from the next position. What follows a breach is left until it is asked for.
   */
  void expand() {
    int from = edges.size();
    RuleGame.Position position = positions.get(from);
    List<Edge> tried = new ArrayList<>();
    for (GameMove move : game.moves(position)) {
      RuleGame.Result result = game.play(position, move);
      boolean lawful = result.broken().isEmpty();
      tried.add(
          new Edge(
              from,
              moves.computeIfAbsent(move, first -> first),
              lawful ? add(result.position()) : from,
              lawful,
              result.scores()));
    }
    edges.add(List.copyOf(tried));
  }

  BitSet brokenBy(Edge edge) {
    return game.play(positions.get(edge.from()), edge.move()).broken();
  }

  Stream<Edge> edges() {
    return edges.stream().flatMap(List::stream);
  }

  /** For each position, the lawful moves that lead to it. */
  List<List<Edge>> incoming() {
    List<List<Edge>> incoming = new ArrayList<>();
    positions.forEach(position -> incoming.add(new ArrayList<>()));
    edges().filter(Edge::lawful).forEach(edge -> incoming.get(edge.to()).add(edge));
    return incoming;
  }

  /**
   * Each position's least steps to a score by lawful moves that are allowed (Dijkstra, backward).
   */
  int[] distances(Predicate<Edge> allowed) {
    record Reached(int position, int steps) {}
    int[] distances = new int[size()];
    Arrays.fill(distances, FAR);
    List<List<Edge>> incoming = incoming();
    Queue<Reached> queue = new PriorityQueue<>(Comparator.comparingInt(Reached::steps));
    edges()
        .filter(edge -> edge.lawful() && edge.scores() && allowed.test(edge))
        .forEach(edge -> queue.add(new Reached(edge.from(), edge.move().kind().steps())));
    while (!queue.isEmpty()) {
      Reached next = queue.remove();
      if (distances[next.position()] == FAR) {
        distances[next.position()] = next.steps();
        for (Edge edge : incoming.get(next.position())) {
          if (distances[edge.from()] == FAR && allowed.test(edge)) {
            queue.add(new Reached(edge.from(), next.steps() + edge.move().kind().steps()));
          }
        }
      }
    }
    return distances;
  }

  /**
   * The shortest run from the first position, by lawful moves that are allowed, to a wanted move.
   */
  Optional<List<Edge>> runTo(Predicate<Edge> wanted, Predicate<Edge> allowed) {
    Map<Integer, Edge> cameBy = new HashMap<>();
    Queue<Integer> queue = new ArrayDeque<>(List.of(0));
    while (!queue.isEmpty()) {
      for (Edge edge : edges.get(queue.remove())) {
        if (wanted.test(edge)) {
          Deque<Edge> run = new ArrayDeque<>();
          for (Edge step = edge; step != null; step = cameBy.get(step.from())) {
            run.addFirst(step);
          }
          return Optional.of(List.copyOf(run));
        }
        if (edge.lawful()
            && edge.to() != 0
            && allowed.test(edge)
            && cameBy.putIfAbsent(edge.to(), edge) == null) {
          queue.add(edge.to());
        }
      }
    }
    return Optional.empty();
  }
}
