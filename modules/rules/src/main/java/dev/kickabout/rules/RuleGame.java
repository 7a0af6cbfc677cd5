package dev.kickabout.rules;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.rules.event.Contact;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Possession;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.internal.automaton.Mentions;
import dev.kickabout.rules.zone.State;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Soccer as the rules see it: who touched the ball last, which region it is in, who leads, and the
 * rules' past. We choose our touches, where our ball goes, and where our players stand. Opponents,
 * referee and clock may do anything at any time. Shirts that no rule tells apart are one.
 */
final class RuleGame {
  private final RuleSet rules;
  private final Regions regions;
  private final int[] twins;
  private final List<Integer> placed = new ArrayList<>();
  private final BitSet namingPlayers = new BitSet();
  private final boolean namesLead;
  private final State posts;
  private long work;

  /** A state of the game. In its cells a timer is fresh or has run out. */
  record Position(IntBuffer cells, Team last, int holder, long region, int lead) {}

  /** What a move brings. */
  record Result(Position position, BitSet broken, boolean scores) {}

  RuleGame(RuleSet rules, Optional<Pitch> pitch) {
    this.rules = rules;
    regions = new Regions(rules, pitch);
    List<Mentions> mentions = IntStream.range(0, rules.size()).mapToObj(rules::mentions).toList();
    namesLead = mentions.stream().anyMatch(Mentions::namesLead);
    twins = new int[rules.team().size() + 1];
    State state = State.before(rules.team().size());
    for (int shirt = 1; shirt < twins.length; shirt++) {
      twins[shirt] = firstTwin(shirt, mentions);
      if (rules.zonesNamedFor(shirt) != 0) {
        placed.add(shirt);
        state = put(state, shirt, post(shirt, mentions));
      }
    }
    posts = state;
    for (int rule = 0; rule < rules.size(); rule++) {
      Mentions named = mentions.get(rule);
      namingPlayers.set(rule, placed.stream().anyMatch(shirt -> named.zonesOf(shirt) != 0));
    }
  }

  private static int firstTwin(int shirt, List<Mentions> mentions) {
    return IntStream.rangeClosed(1, shirt)
        .filter(other -> mentions.stream().noneMatch(rule -> rule.separates(shirt, other)))
        .findFirst()
        .orElseThrow();
  }

  /** The region that suits the most rules. */
  private long post(int shirt, List<Mentions> mentions) {
    return Collections.max(
        regions.all(),
        Comparator.comparingInt(
            region ->
                mentions.stream()
                    .mapToInt(
                        rule ->
                            Long.bitCount(rule.zonesSought(shirt) & region)
                                - Long.bitCount(rule.zonesShunned(shirt) & region))
                    .sum()));
  }

  private State put(State state, int subject, long region) {
    long named = rules.zonesNamedFor(subject);
    return named == 0 ? state : state.with(subject, region & named);
  }

  Regions regions() {
    return regions;
  }

  RuleSet rules() {
    return rules;
  }

  /** How many moves have been tried, as a measure of effort. */
  long work() {
    return work;
  }

  /** A bound on the number of positions. */
  double size() {
    double size = (IntStream.of(twins).distinct().count() + 3) * regions.all().size();
    for (int cell = 0; cell < rules.cellCount(); cell++) {
      size *= rules.isRecordOfBreach(cell) ? 1 : rules.isTimer(cell) ? 2 : rules.ceiling(cell) + 1;
    }
    return namesLead ? 3 * size : size;
  }

  /** The kick-off. */
  Result start() {
    return bestPlaced(
        0,
        put(posts, State.BALL, regions.centre()),
        state -> {
          Monitor monitor = new Monitor(rules, state);
          monitor.happen(Step.of(PlayEvent.RESTART));
          return monitor;
        },
        monitor -> position(monitor::cell, Team.NEITHER, 0, regions.centre(), 0),
        false);
  }

  Position position(IntUnaryOperator cells, Team last, int holder, long region, int lead) {
    int[] values = new int[rules.cellCount()];
    for (int cell = 0; cell < values.length; cell++) {
      int value = cells.applyAsInt(cell);
      values[cell] = rules.isTimer(cell) && value < rules.ceiling(cell) ? 0 : value;
    }
    return new Position(IntBuffer.wrap(values), last, twins[holder], region, namesLead ? lead : 0);
  }

  List<GameMove> moves(Position from) {
    List<GameMove> moves = new ArrayList<>();
    long here = from.region();
    boolean[] offered = new boolean[twins.length];
    for (int shirt = 1; shirt < twins.length; shirt++) {
      if (shirt == from.holder()) {
        moves.add(new GameMove(GameMove.Kind.TOUCH, shirt, here));
      } else if (!offered[twins[shirt]]) {
        offered[twins[shirt]] = true;
        moves.add(
            new GameMove(
                from.holder() == 0 ? GameMove.Kind.TOUCH : GameMove.Kind.PASS, shirt, here));
        if (from.holder() != 0 && rules.names(PlayEvent.BACKWARD)) {
          moves.add(new GameMove(GameMove.Kind.BACK_PASS, shirt, here));
        }
      }
    }
    if (from.holder() != 0 && here == regions.goal()) {
      moves.add(new GameMove(GameMove.Kind.GOAL, 0, regions.centre()));
    }
    for (long region : regions.next(here)) {
      moves.add(
          new GameMove(
              from.holder() == 0 ? GameMove.Kind.THEIR_ROLL : GameMove.Kind.OUR_ROLL, 0, region));
    }
    moves.add(new GameMove(GameMove.Kind.THEIR_TOUCH, 0, here));
    moves.add(new GameMove(GameMove.Kind.RESTART, 0, here));
    if (from.last() == Team.THEIRS) {
      moves.add(new GameMove(GameMove.Kind.CONCEDED, 0, regions.centre()));
    }
    for (int cell = 0; cell < rules.cellCount(); cell++) {
      if (rules.isTimer(cell) && from.cells().get(cell) == 0) {
        moves.add(new GameMove(GameMove.Kind.TIME_OUT, cell, here));
      }
    }
    return moves;
  }

  Result play(Position from, GameMove move) {
    boolean touch = move.kind().compareTo(GameMove.Kind.BACK_PASS) <= 0;
    boolean goal = move.kind() == GameMove.Kind.GOAL;
    boolean keeps = move.kind() == GameMove.Kind.OUR_ROLL || move.kind() == GameMove.Kind.TIME_OUT;
    int toucher = touch ? move.subject() : 0;
    Team last =
        touch ? Team.OURS : move.kind() == GameMove.Kind.THEIR_TOUCH ? Team.THEIRS : from.last();
    State before = put(posts, State.BALL, from.region()).withLead(from.lead());
    return bestPlaced(
        toucher,
        touch ? put(before, toucher, from.region()) : before,
        state -> {
          Monitor monitor = Monitor.remembering(rules, from.cells().array(), before);
          carryOut(move, from, state, monitor);
          return monitor;
        },
        monitor ->
            position(
                monitor::cell,
                last,
                keeps ? from.holder() : toucher,
                move.region(),
                monitor.state().lead()),
        goal);
  }

  private void carryOut(GameMove move, Position from, State state, Monitor monitor) {
    Possession possession =
        new Possession(
            new Contact(from.last(), from.holder(), FieldPoint.ORIGIN), from.holder() == 0);
    State after = put(state, State.BALL, move.region());
    if (move.kind() != GameMove.Kind.OUR_ROLL) {
      // Only our own ball waits for our players; else they must stand where the present allows too.
      monitor.observe(state);
      if (monitor.faults(state, namingPlayers) > 0) {
        monitor.happen(Step.QUIET);
      }
    }
    switch (move.kind()) {
      case OUR_ROLL, THEIR_ROLL -> monitor.observe(after);
      case GOAL, CONCEDED -> {
        boolean ours = move.kind() == GameMove.Kind.GOAL;
        monitor.happen(Step.of(ours ? PlayEvent.GOAL : PlayEvent.CONCEDED));
        monitor.observe(after.withLead(from.lead() + (ours ? 1 : -1)).outOfPlay());
        monitor.happen(Step.of(PlayEvent.RESTART));
      }
      case TIME_OUT -> {
        monitor.setCell(move.subject(), rules.ceiling(move.subject()) - 1);
        monitor.elapse(0.001);
      }
      default -> {
        monitor.happen(
            move.kind() == GameMove.Kind.RESTART
                ? Step.of(PlayEvent.RESTART)
                : possession.eventsOf(
                    move.isOurs() ? Team.OURS : Team.THEIRS,
                    move.subject(),
                    move.kind() == GameMove.Kind.BACK_PASS));
      }
    }
  }

  private record Attempt(State state, Monitor monitor, BitSet broken, int faults) {}

  /** Moves one player after another, the toucher apart, for as long as that mends a breach. */
  private Result bestPlaced(
      int toucher,
      State first,
      Function<State, Monitor> play,
      Function<Monitor, Position> reached,
      boolean goal) {
    Attempt best = attempt(first, play);
    for (boolean gained = true; gained && best.faults() > 0; ) {
      gained = false;
      for (int shirt : placed) {
        for (long region : shirt == toucher ? Set.<Long>of() : regions.all()) {
          Attempt other = attempt(put(best.state(), shirt, region), play);
          gained |= other.faults() < best.faults();
          best = other.faults() < best.faults() ? other : best;
        }
      }
    }
    int count = rules.rules().size();
    return new Result(
        reached.apply(best.monitor()),
        best.broken().get(0, count),
        rules.point().isPresent() ? best.broken().get(count) : goal);
  }

  private Attempt attempt(State state, Function<State, Monitor> play) {
    work++;
    Monitor monitor = play.apply(state);
    BitSet broken = monitor.takeBroken();
    BitSet mendable = broken.get(0, rules.rules().size());
    mendable.and(namingPlayers);
    return new Attempt(
        state, monitor, broken, mendable.cardinality() + monitor.faults(monitor.state(), mendable));
  }
}
