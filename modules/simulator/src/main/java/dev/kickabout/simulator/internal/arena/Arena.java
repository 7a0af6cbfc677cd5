package dev.kickabout.simulator.internal.arena;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TrueGoal;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.game.truth.Truth.TrueThing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that is true of a run at this moment. */
public final class Arena {
  private final Optional<Pitch> pitch;
  private final List<Actor> actors;
  private final List<Actor> ours;
  private final List<Actor> theirs;
  private final GameBall ball = new GameBall();
  private final Scoreboard board = new Scoreboard(this);
  private final List<Event> events = new ArrayList<>();
  private final List<Actor> touches = new ArrayList<>();
  private List<Event> published = List.of();
  private List<TrueThing> things = List.of();
  private List<TrueGoal> goals = List.of();
  private @Nullable Actor lastTouch;
  private double time;

  Arena(Optional<Pitch> pitch, List<Actor> actors) {
    this.pitch = pitch;
    this.actors = List.copyOf(actors);
    this.ours = actors.stream().filter(actor -> actor.team() == Team.OURS).toList();
    this.theirs = actors.stream().filter(actor -> actor.team() == Team.THEIRS).toList();
  }

  /** 1 for the team that attacks +x, and -1 for the other. */
  public static int attack(Team team) {
    return team == Team.OURS ? 1 : -1;
  }

  public Optional<Pitch> pitch() {
    return pitch;
  }

  public List<Actor> actors() {
    return actors;
  }

  public List<Actor> team(Team team) {
    return team == Team.OURS ? ours : theirs;
  }

  public GameBall ball() {
    return ball;
  }

  public Scoreboard board() {
    return board;
  }

  /** What stands in the scene, a pitch's posts included. */
  public List<TrueThing> things() {
    return things;
  }

  public List<TrueGoal> goals() {
    return goals;
  }

  void furnish(List<TrueThing> standing, List<TrueGoal> counting) {
    things = List.copyOf(standing);
    goals = List.copyOf(counting);
  }

  public double time() {
    return time;
  }

  public void setTime(double time) {
    this.time = time;
  }

  /** Notes that a player kicked the ball or ran into it. */
  public void touch(Actor actor) {
    touches.add(actor);
    lastTouch = actor;
  }

  /** Who touched the ball in this step, in order. */
  public List<Actor> touches() {
    return touches;
  }

  public Optional<Actor> lastTouch() {
    return Optional.ofNullable(lastTouch);
  }

  public void clearTouches() {
    touches.clear();
  }

  public void report(Event event) {
    events.add(event);
  }

  public void report(Event.Type type, Actor actor, String detail) {
    report(new Event(type, actor.team(), actor.number(), detail));
  }

  /** Whether anybody has kicked the ball in this cycle. */
  public boolean wasKicked() {
    return events.stream().anyMatch(event -> event.type() == Event.Type.KICK);
  }

  /** Closes a cycle: what has been reported since the last one goes into the truth. */
  public void publishEvents() {
    published = List.copyOf(events);
    events.clear();
  }

  /** Whether the scene's players and ball stand as for a kick-off. */
  public boolean linedUpForKickOff() {
    return ball.position().equals(FieldPoint.ORIGIN)
        && actors.stream().allMatch(actor -> actor.position().x() * actor.attack() <= 0);
  }

  /** Takes back the goal that a team has scored in this cycle. */
  void strikeOff(Team team) {
    events.replaceAll(
        event ->
            event.type() == Event.Type.GOAL && event.team() == team
                ? new Event(Event.Type.FOUL, team, event.number(), "disallowed goal")
                : event);
  }

  public Truth truth() {
    return moment(published);
  }

  /** The truth as it would be published now. */
  public Truth draft() {
    return moment(List.copyOf(events));
  }

  private Truth moment(List<Event> happened) {
    List<TruePlayer> players = new ArrayList<>(actors.size());
    for (Actor actor : actors) {
      players.add(
          new TruePlayer(
              actor.team(),
              actor.number(),
              actor.pose(),
              actor.velocity(),
              actor.headYaw(),
              actor.penalised()));
    }
    return new Truth(
        time,
        board.state(),
        ball.present()
            ? Optional.of(new TrueBall(ball.position(), ball.velocity(), ball.height()))
            : Optional.empty(),
        Collections.unmodifiableList(players),
        things,
        goals,
        happened);
  }
}
