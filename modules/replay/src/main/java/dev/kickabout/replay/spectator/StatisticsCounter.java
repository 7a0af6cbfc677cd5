package dev.kickabout.replay.spectator;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Counts a match's {@link TeamStatistics}, moment by moment. */
public final class StatisticsCounter {
  /** A shot would reach the goal within this time, if it kept its speed. */
  private static final double SHOT_SECONDS = 1.5;

  /** A shot may go wide by this share of the goal's width. */
  private static final double NEAR_MISS = 0.25;

  private final Map<Team, Counts> teams = new EnumMap<>(Team.class);
  private Optional<Contact> last = Optional.empty();
  private Optional<ShootOutScore> shootOut = Optional.empty();
  private double time;

  public void add(Truth truth) {
    if (truth.game().mode() == PlayMode.PLAY_ON) {
      last.ifPresent(contact -> of(contact.team()).possession += truth.time() - time);
    }
    time = truth.time();
    of(Team.OURS).goals = truth.game().ours();
    of(Team.THEIRS).goals = truth.game().theirs();
    for (Event event : truth.events()) {
      switch (event.type()) {
        case KICK, CATCH -> touch(event, truth);
        case GOAL -> stop(contact -> contact.atGoal() || contact.team() == event.team());
        case RESTART -> stop(Contact::atGoal);
        case FOUL -> of(event.team()).fouls++;
        case SHOOT_OUT ->
            shootOut = Optional.of(shootOut.orElse(new ShootOutScore(0, 0)).after(event));
        default -> {}
      }
    }
  }

  public TeamStatistics figures(Team team) {
    Counts counts = of(team);
    return new TeamStatistics(
        counts.goals,
        Math.rint(counts.possession * 10) / 10,
        counts.shots,
        counts.passes,
        counts.losses,
        counts.touches.values().stream().mapToInt(Integer::intValue).sum(),
        counts.fouls);
  }

  public Optional<ShootOutScore> shootOut() {
    return shootOut;
  }

  public int touches(Team team, int number) {
    return of(team).touches.getOrDefault(number, 0);
  }

  private void touch(Event event, Truth truth) {
    last.ifPresent(contact -> judge(contact, event));
    of(event.team()).touches.merge(event.number(), 1, Integer::sum);
    last = Optional.of(new Contact(event.team(), event.number(), atGoal(event.team(), truth)));
  }

  private void judge(Contact contact, Event next) {
    Counts counts = of(contact.team());
    if (next.team() == contact.team()) {
      counts.passes += next.number() == contact.number() ? 0 : 1;
    } else if (contact.atGoal()) {
      counts.shots++;
    } else {
      counts.losses++;
    }
  }

  private void stop(Predicate<Contact> wasShot) {
    last.filter(wasShot).ifPresent(contact -> of(contact.team()).shots++);
    last = Optional.empty();
  }

  private static boolean atGoal(Team team, Truth truth) {
    return truth.ball().stream()
        .map(
            ball ->
                new Segment(
                    ball.position(), ball.position().plus(ball.velocity().times(SHOT_SECONDS))))
        .anyMatch(
            flight ->
                truth.goals().stream()
                    .filter(goal -> goal.scoresFor() == team)
                    .anyMatch(goal -> widened(goal.mouth()).crossing(flight).isPresent()));
  }

  private static Segment widened(Segment mouth) {
    return new Segment(
        mouth.from().blend(mouth.to(), -NEAR_MISS), mouth.from().blend(mouth.to(), 1 + NEAR_MISS));
  }

  private Counts of(Team team) {
    return teams.computeIfAbsent(team, none -> new Counts());
  }

  private record Contact(Team team, int number, boolean atGoal) {}

  private static final class Counts {
    private final Map<Integer, Integer> touches = new HashMap<>();
    private int goals;
    private double possession;
    private int shots;
    private int passes;
    private int losses;
    private int fouls;
  }
}
