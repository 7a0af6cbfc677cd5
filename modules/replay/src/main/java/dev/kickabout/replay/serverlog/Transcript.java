package dev.kickabout.replay.serverlog;

import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TrueGoal;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Recorder;
import dev.kickabout.replay.spectator.RestartDetector;
import dev.kickabout.replay.spectator.ShootOutScore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes a log's records, in either form, and writes them down as moments of truth. */
final class Transcript implements AutoCloseable {
  private static final int MOST_STEPS = 200_000;
  private static final int MOST_PENALTIES = 1000;
  private static final int PRESENT = 0x1;
  private static final int KICK = 0x2;
  private static final int KICK_FAULT = 0x4;
  private static final int CATCH = 0x10;
  private static final int CATCH_FAULT = 0x20;
  private static final int TACKLE = 0x1000;
  private static final int TACKLE_FAULT = 0x2000;
  private static final int RED_CARD = 0x80000;

  private final Path log;
  private final Path recording;
  private final Fatigue fatigue = new Fatigue();
  private final List<Event> events = new ArrayList<>();
  private Pitch pitch = PitchFile.builtIn("soccer-2d");
  private List<Header.Side> sides = sides("left", "right");
  private Set<String> tackling = Set.of();
  private Mode mode = Mode.named("before_kick_off");
  private GameState game = GameState.FREE_PLAY;
  private @Nullable Recorder recorder;
  private double stepSeconds = 0.1;
  private int steps;
  private Standing left = new Standing("left", 0, 0, 0);
  private Standing right = new Standing("right", 0, 0, 0);
  private @Nullable Show shown;

  /** A team's goals, and the penalties that it has scored and missed in a shoot-out. */
  record Standing(String name, int goals, int scored, int missed) {}

  Transcript(Path log, Path recording) {
    this.log = log;
    this.recording = recording;
  }

  void parameter(String name, double value) {
    if (name.equals("simulator_step") && value >= 1 && value <= 1000) {
      stepSeconds = value / 1000;
    } else if (name.equals("goal_width") && value > 0 && value < pitch.layout().width()) {
      Layout old = pitch.layout();
      Layout.GoalFrame goal = old.goal();
      pitch =
          Pitch.of(
              pitch.name(),
              new Layout(
                  old.length(),
                  old.width(),
                  old.border(),
                  old.lineWidth(),
                  new Layout.GoalFrame(value, goal.height(), goal.depth(), goal.postRadius()),
                  old.penaltyArea(),
                  old.goalArea(),
                  old.circleRadius(),
                  old.penaltyMark()));
    }
  }

  void teams(Standing newLeft, Standing newRight) {
    addPenalties(Team.OURS, left, newLeft);
    addPenalties(Team.THEIRS, right, newRight);
    left = newLeft;
    right = newRight;
    sides =
        sides(
            left.name().equals("null") ? "left" : left.name(),
            right.name().equals("null") ? "right" : right.name());
  }

  private void addPenalties(Team team, Standing before, Standing now) {
    for (int taken = before.scored(); taken < Math.min(now.scored(), MOST_PENALTIES); taken++) {
      events.add(new Event(Event.Type.SHOOT_OUT, team, 0, ShootOutScore.SCORED));
    }
    for (int taken = before.missed(); taken < Math.min(now.missed(), MOST_PENALTIES); taken++) {
      events.add(new Event(Event.Type.SHOOT_OUT, team, 0, ShootOutScore.MISSED));
    }
  }

  void mode(String name) {
    mode = Mode.named(name);
    if (!mode.foul().isEmpty()) {
      events.add(new Event(Event.Type.FOUL, mode.side(), 0, mode.foul()));
    }
  }

  Fatigue fatigue() {
    return fatigue;
  }

  void show(Show show) {
    fatigue.add(show);
    if (++steps > MOST_STEPS) {
      throw new InputException(
          Place.of(log), "has more than the limit of " + MOST_STEPS + " steps", "Split it.");
    }
    if (recorder == null) {
      String title = String.valueOf(log.getFileName());
      recorder =
          Recorder.create(recording, new Header(title, 0, "grass", Optional.of(pitch), sides));
    }
    GameState called =
        new GameState(
            mode.mode(), mode.restart(), left.goals(), right.goals(), show.cycle() * stepSeconds);
    if (!show.equals(shown)) {
      addTouches(show.players());
    }
    shown = show;
    events.addAll(RestartDetector.between(game, called));
    game = called;
    // The server's clock stands in a stoppage, and ours must not.
    double time = steps * stepSeconds;
    recorder.truth(
        new Truth(
            time,
            game,
            Optional.of(new TrueBall(position(show.ball()), velocity(show.ball()), 0)),
            show.players().stream().filter(Transcript::present).map(this::player).toList(),
            List.of(),
            List.of(
                new TrueGoal(pitch.goalOf(Team.THEIRS), Team.OURS),
                new TrueGoal(pitch.goalOf(Team.OURS), Team.THEIRS)),
            List.copyOf(events)));
    events.clear();
  }

  void finish() {
    if (steps == 0) {
      throw new InputException(
          Place.of(log), "ends before its first step of play", "Check that the match kicked off.");
    }
    if (shown != null && events.stream().anyMatch(event -> event.type() == Event.Type.SHOOT_OUT)) {
      // The deciding penalty may be written after the last step.
      show(shown);
    }
  }

  @Override
  public void close() {
    if (recorder != null && mode.mode() == PlayMode.OVER) {
      recorder.close();
    } else if (recorder != null) {
      recorder.breakOff();
    }
  }

  /**
   * A tackle's flag stays up while the player lies on the ground, so only its first step counts.
   */
  private void addTouches(List<Show.Member> players) {
    Set<String> down = new HashSet<>();
    for (Show.Member player : players) {
      String name = player.side() + player.number();
      boolean tackled =
          did(player, TACKLE, TACKLE_FAULT) && down.add(name) && !tackling.contains(name);
      if (tackled || did(player, KICK, KICK_FAULT)) {
        events.add(new Event(Event.Type.KICK, team(player), player.number(), ""));
      } else if (did(player, CATCH, CATCH_FAULT)) {
        events.add(new Event(Event.Type.CATCH, team(player), player.number(), ""));
      }
    }
    tackling = down;
  }

  private static boolean did(Show.Member player, int flag, int fault) {
    return (player.state() & (flag | fault)) == flag;
  }

  private static boolean present(Show.Member player) {
    return (player.state() & (PRESENT | RED_CARD)) != 0;
  }

  private TruePlayer player(Show.Member player) {
    return new TruePlayer(
        team(player),
        player.number(),
        new Pose(position(player.motion()), Math.toRadians(-player.body())),
        velocity(player.motion()),
        Math.toRadians(-player.neck()),
        (player.state() & RED_CARD) != 0);
  }

  private Vector velocity(Show.Motion motion) {
    return new Vector(motion.vx() / stepSeconds, -motion.vy() / stepSeconds);
  }

  private static FieldPoint position(Show.Motion motion) {
    return new FieldPoint(motion.x(), -motion.y());
  }

  private static Team team(Show.Member player) {
    return player.side().equals("l") ? Team.OURS : Team.THEIRS;
  }

  private static List<Header.Side> sides(String left, String right) {
    return List.of(
        new Header.Side(Team.OURS, left, Map.of()), new Header.Side(Team.THEIRS, right, Map.of()));
  }
}
