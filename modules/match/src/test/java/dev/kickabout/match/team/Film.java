package dev.kickabout.match.team;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Outcome;
import dev.kickabout.match.Spectator;
import dev.kickabout.simulator.Scene;
import dev.kickabout.simulator.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A match as it was played: the truth of each cycle, and what each of our players decided in it.
 */
record Film(
    Body body, List<Truth> truths, Map<Integer, List<Decision>> decisions, Outcome outcome) {
  static Film of(Scene scene, Playbook home, Playbook away, long seed, double seconds) {
    List<Truth> truths = new ArrayList<>();
    Map<Integer, List<Decision>> decisions = new TreeMap<>();
    Spectator camera =
        new Spectator() {
          @Override
          public Player seat(Seat seat, long playerSeed, Player player) {
            if (seat.team() != Team.OURS) {
              return player;
            }
            List<Decision> own =
                decisions.computeIfAbsent(seat.briefing().number(), number -> new ArrayList<>());
            return (percept, sketch) -> {
              own.add(player.step(percept, sketch));
              return own.get(own.size() - 1);
            };
          }

          @Override
          public void cycle(Truth truth, Decision first) {
            truths.add(truth);
          }
        };
    Outcome outcome = new Match(scene, home, away, seed, OptionalDouble.of(seconds)).play(camera);
    return new Film(scene.body(), truths, decisions, outcome);
  }

  /** A playbook with one more file. */
  static Playbook with(Playbook playbook, String file, String text) {
    return playbook.extendedBy(new PlaybookFiles("variant", Map.of(file, text)));
  }

  /** What happened before a time, such as half time. */
  Film until(double time) {
    List<Truth> early = truths.stream().filter(truth -> truth.time() < time).toList();
    Map<Integer, List<Decision>> decided = new TreeMap<>();
    decisions.forEach((number, all) -> decided.put(number, all.subList(0, early.size())));
    return new Film(body, early, decided, outcome);
  }

  Truth last() {
    return truths.get(truths.size() - 1);
  }

  List<Decision> of(int number) {
    return Objects.requireNonNull(decisions.get(number));
  }

  FieldPoint ball() {
    return last().ball().orElseThrow().position();
  }

  FieldPoint at(Team team, int number) {
    return at(last(), team, number);
  }

  static FieldPoint at(Truth truth, Team team, int number) {
    return truth.players().stream()
        .filter(player -> player.team() == team && player.number() == number)
        .findFirst()
        .orElseThrow()
        .pose()
        .position();
  }

  Stream<Event> events(Event.Type type, Team team) {
    return truths.stream()
        .flatMap(truth -> truth.events().stream())
        .filter(event -> event.type() == type && event.team() == team);
  }

  double timeOf(Event.Type type) {
    return truths.stream()
        .filter(truth -> truth.events().stream().anyMatch(event -> event.type() == type))
        .findFirst()
        .orElseThrow()
        .time();
  }

  /** Where the ball ended, and what each of our players did in turn. */
  @Override
  public String toString() {
    StringJoiner story = new StringJoiner("; ").add("ball at " + ball());
    decisions.forEach(
        (number, all) ->
            story.add(
                number
                    + " "
                    + all.stream()
                        .map(
                            decision ->
                                decision.task()
                                    + decision.intent().action().getClass().getSimpleName())
                        .distinct()
                        .toList()
                    + " to "
                    + at(Team.OURS, number)));
    return story.toString();
  }

  boolean kickedBy(int number) {
    return events(Event.Type.KICK, Team.OURS).anyMatch(event -> event.number() == number);
  }

  boolean asked(int number, Class<? extends Action> action) {
    return of(number).stream().anyMatch(decision -> action.isInstance(decision.intent().action()));
  }
}
