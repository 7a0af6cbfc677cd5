package dev.kickabout.rules;

import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.internal.automaton.Automaton;
import dev.kickabout.rules.zone.State;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far the team is from a lawful goal, or a point, in any state of play. It is permissive: it
 * prescribes nothing, and whatever leaves the goal within reach may be chosen (Zhu and De Giacomo
 * 2022).
 *
 * <p>Rules are planned together while their positions are few. Beyond that they go into groups,
 * whose distances add up.
 */
public final class TeamPolicy {
  /** No lawful play leads to a goal any more. */
  public static final int FAR = GameGraph.FAR;

  private static final int POSITIONS_A_GROUP = 4000;
  private static final int MOST_POSITIONS = 30_000;

  private final RuleSet rules;
  private final List<Group> groups = new ArrayList<>();
  private long budget;

  /** Plans for the rules with these numbers, and for the point if there is one. */
  public TeamPolicy(RuleSet rules, BitSet binding, Optional<Pitch> pitch) {
    this.rules = rules;
    List<Integer> aims = binding.stream().filter(this::bearsOnGoal).boxed().toList();
    if (rules.point().isPresent()) {
      groups.add(new Group(List.of(), pitch));
    }
    for (int rule : aims) {
      if (IntStream.range(0, groups.size()).noneMatch(group -> joins(rule, group, pitch))) {
        groups.add(new Group(List.of(rule), pitch));
      }
    }
    binding.stream()
        .filter(rule -> !aims.contains(rule))
        .forEach(
            rule -> IntStream.range(0, groups.size()).forEach(group -> joins(rule, group, pitch)));
    groups.forEach(group -> group.graph.add(group.graph.game().start().position()));
  }

  private boolean bearsOnGoal(int rule) {
    return rules.mentions(rule).names(PlayEvent.GOAL)
        || (rules.mentions(rule).zonesOf(State.BALL) != 0
            && rules.automaton(rule).cells().stream()
                .anyMatch(cell -> cell.use() == Automaton.Use.PAST));
  }

  private boolean joins(int rule, int index, Optional<Pitch> pitch) {
    Group larger =
        new Group(
            Stream.concat(groups.get(index).members.stream(), Stream.of(rule)).toList(), pitch);
    double size = larger.graph.game().size();
    boolean fits = size <= Math.max(POSITIONS_A_GROUP, groups.get(index).graph.game().size());
    if (fits) {
      groups.set(index, larger);
    }
    return fits;
  }

  /** Begins a cycle, in which at most so many moves are tried. */
  public void plan(int moves) {
    budget = moves;
    groups.forEach(Group::resume);
  }

  /** Whether some rule has too many states to be planned for, and is only kept. */
  public boolean hasGivenUp() {
    return groups.stream().anyMatch(group -> group.graph.size() > MOST_POSITIONS);
  }

  /**
   * The touches still to come before the one that may score, or {@link #FAR}. It is 0 where a goal
   * may follow at once, and empty while planning goes on.
   */
  public OptionalInt stepsToGo(
      Monitor past, Possession possession, FieldPoint ball, Terrain terrain) {
    long total = 0;
    for (Group group : groups) {
      RuleGame game = group.graph.game();
      if (group.graph.size() <= MOST_POSITIONS) {
        int position =
            group.graph.add(
                game.position(
                    cell -> past.cell(group.cells[cell]),
                    possession.last().team(),
                    Math.min(possession.holder(), rules.team().size()),
                    game.regions().at(ball, terrain),
                    past.state().lead()));
        group.resume();
        if (position >= group.distances.length) {
          return OptionalInt.empty();
        }
        int distance = group.distances[position];
        total += distance == FAR ? FAR : distance - 1;
      }
    }
    return OptionalInt.of((int) Math.min(FAR, total));
  }

  private final class Group {
    private final List<Integer> members;
    private final GameGraph graph;

    /** For each of the group's cells, its number among those of all the rules. */
    private final int[] cells;

    private int[] distances = {};

    Group(List<Integer> members, Optional<Pitch> pitch) {
      this.members = members;
      graph = new GameGraph(new RuleGame(rules.only(members), pitch));
      cells =
          IntStream.concat(members.stream().mapToInt(Integer::intValue), rules.point().stream())
              .flatMap(
                  rule ->
                      IntStream.range(0, rules.automaton(rule).cells().size())
                          .map(cell -> rules.offset(rule) + cell))
              .toArray();
    }

    void resume() {
      while (!graph.isComplete() && budget > 0 && graph.size() <= MOST_POSITIONS) {
        long before = graph.game().work();
        graph.expand();
        budget -= graph.game().work() - before;
      }
      if (graph.isComplete() && distances.length < graph.size()) {
        distances = graph.distances(edge -> true);
      }
    }
  }
}
