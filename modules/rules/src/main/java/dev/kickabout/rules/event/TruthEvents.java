package dev.kickabout.rules.event;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.zone.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads one team's events from the moments of a simulation or of a server's log. */
public final class TruthEvents {
  private final Optional<Pitch> pitch;
  private final Team side;
  private final boolean mirrored;
  private Possession possession = Possession.NOBODY;
  private Optional<FieldPoint> ballBefore = Optional.empty();
  private boolean begun;

  /**
   * Watches for one team.
   *
   * @param side the team of the truth that counts as ours
   * @param mirrored whether that team attacks the truth's -x
   */
  public TruthEvents(Optional<Pitch> pitch, Team side, boolean mirrored) {
    this.pitch = pitch;
    this.side = side;
    this.mirrored = mirrored;
  }

  /** For a team that attacks as a match has it: ours toward +x, and theirs toward -x. */
  public static TruthEvents of(Optional<Pitch> pitch, Team side) {
    return new TruthEvents(pitch, side, side == Team.THEIRS && pitch.isPresent());
  }

  /** What has happened since the moment before: touches, then goals, then restarts. */
  public List<Occurrence> next(Truth truth) {
    Optional<FieldPoint> ball = truth.ball().map(found -> point(found.position()));
    FieldPoint now = ball.or(() -> ballBefore).orElse(FieldPoint.ORIGIN);
    // A kick has already moved the ball by the moment that tells of it.
    FieldPoint played = ballBefore.orElse(now);
    List<Occurrence> occurrences = new ArrayList<>();
    if (!begun && truth.game().mode() == PlayMode.PLAY_ON) {
      // Play that opens without a kick-off opens with the ball placed.
      occurrences.add(restart(Team.NEITHER, now));
    }
    begun = true;
    for (Event event : inOrder(truth.events())) {
      Team team = team(event.team());
      switch (event.type()) {
        case KICK, CATCH ->
            occurrences.add(touch(new Contact(team, event.number(), played), truth));
        case GOAL ->
            occurrences.add(
                new Occurrence(
                    Step.of(team == Team.OURS ? PlayEvent.GOAL : PlayEvent.CONCEDED),
                    team,
                    event.number(),
                    played));
        case RESTART -> occurrences.add(restart(team, now));
        default -> {}
      }
    }
    ballBefore = ball;
    return occurrences;
  }

  /** Of two who kick in the same cycle ours counts first, whichever side we play on. */
  private List<Event> inOrder(List<Event> events) {
    return events.size() < 2
        ? events
        : events.stream().sorted(Comparator.comparingInt(this::rank)).toList();
  }

  private int rank(Event event) {
    return switch (event.type()) {
      case KICK, CATCH -> event.team() == side ? 0 : 1;
      case GOAL -> 2;
      default -> 3;
    };
  }

  private Occurrence touch(Contact contact, Truth truth) {
    Step step = possession.eventsOf(contact, terrain(truth));
    possession = Possession.after(contact);
    return new Occurrence(step, contact.team(), contact.shirt(), contact.at());
  }

  private Occurrence restart(Team taker, FieldPoint at) {
    possession = possession.afterRestart();
    return new Occurrence(Step.of(PlayEvent.RESTART), taker, 0, at);
  }

  public Possession possession() {
    return possession;
  }

  public Terrain terrain(Truth truth) {
    Team attacker = pitch.isEmpty() ? side : mirrored ? Team.THEIRS : Team.OURS;
    return new Terrain(
        pitch,
        goal(truth, attacker),
        goal(truth, attacker.other()),
        truth.things().stream()
            .map(thing -> new Terrain.Thing(thing.kind(), point(thing.position())))
            .toList());
  }

  private Optional<FieldPoint> goal(Truth truth, Team scorer) {
    return truth.goals().stream()
        .filter(goal -> goal.scoresFor() == scorer)
        .findFirst()
        .map(goal -> point(goal.mouth().middle()));
  }

  /** A point of the truth in the watched team's frame. */
  public FieldPoint point(FieldPoint point) {
    return mirrored ? point.mirrored() : point;
  }

  /** A team of the truth as the watched team names it. */
  public Team team(Team team) {
    return side == Team.OURS ? team : team.other();
  }
}
