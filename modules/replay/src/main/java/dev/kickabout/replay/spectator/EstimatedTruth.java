package dev.kickabout.replay.spectator;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TrueBall;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.replay.recording.Choice;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.Track;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Stands in for the truth where there is none, as on a league's server or a real robot: each player
 * is where it took itself to be, and the ball is where the nearest of them saw it.
 */
final class EstimatedTruth implements Iterator<Truth> {
  private static final double SETTLING_SECONDS = 1.5;
  private static final double SAME_MOMENT_SECONDS = 1e-3;

  /** How far one player's blocks may lag behind another's in a recording that grows. */
  private static final double LAG_SECONDS = 2;

  private final Recording recording;
  private final List<Observer> observers = new ArrayList<>();
  private GameState game = GameState.FREE_PLAY;
  private double time = Double.NEGATIVE_INFINITY;

  EstimatedTruth(Recording recording) {
    this.recording = recording;
  }

  /** Whether some player has been recorded for longer than a block. */
  boolean hasLasted() {
    return recording.seats().stream()
        .map(seat -> recording.choices(seat).rest())
        .anyMatch(
            all ->
                !all.isEmpty()
                    && all.get(all.size() - 1).time() - all.get(0).time() > SETTLING_SECONDS);
  }

  @Override
  public boolean hasNext() {
    if (ready()) {
      return true;
    }
    recording.seats().stream().skip(observers.size()).map(Observer::new).forEach(observers::add);
    return ready();
  }

  private boolean ready() {
    double next = nextTime();
    return Double.isFinite(next)
        && !(recording.growing() && observers.stream().anyMatch(observer -> observer.lagsAt(next)));
  }

  @Override
  public Truth next() {
    double now = nextTime();
    observers.forEach(observer -> observer.advanceTo(now + SAME_MOMENT_SECONDS));
    List<Report> reports =
        observers.stream().flatMap(observer -> observer.latest.stream()).toList();
    GameState called =
        Collections.max(reports, Comparator.comparingDouble(report -> report.choice.time())).game();
    List<Event> events = RestartDetector.between(game, called);
    game = called;
    Optional<TrueBall> ball =
        reports.stream()
            .min(Comparator.comparingDouble(Report::ballRange))
            .flatMap(Report::ball)
            .map(at -> new TrueBall(at, Vector.ZERO, 0));
    time = now;
    List<TruePlayer> players = reports.stream().map(Report::player).toList();
    return new Truth(now, game, ball, players, List.of(), List.of(), events);
  }

  private double nextTime() {
    observers.forEach(observer -> observer.advanceTo(time));
    return observers.stream()
        .filter(observer -> observer.choices.hasNext())
        .mapToDouble(observer -> observer.choices.peek().time())
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private final class Observer {
    private final RecordedSeat seat;
    private final Track<Choice> choices;
    private Optional<Report> latest = Optional.empty();

    Observer(RecordedSeat seat) {
      this.seat = seat;
      choices = recording.choices(seat);
    }

    void advanceTo(double moment) {
      while (choices.hasNext() && !(choices.peek().time() > moment)) {
        latest = Optional.of(new Report(seat, choices.next()));
      }
    }

    boolean lagsAt(double moment) {
      return !choices.hasNext()
          && latest.filter(report -> moment - report.choice.time() < LAG_SECONDS).isPresent();
    }
  }

  /** A choice, told from the home team's point of view. */
  private record Report(RecordedSeat seat, Choice choice) {
    GameState game() {
      return away() ? choice.game().mirrored() : choice.game();
    }

    Optional<FieldPoint> ball() {
      return choice.bearings().ball().map(at -> away() ? at.mirrored() : at);
    }

    double ballRange() {
      FieldPoint self = choice.bearings().pose().position();
      return choice.bearings().ball().map(self::distanceTo).orElse(Double.POSITIVE_INFINITY);
    }

    TruePlayer player() {
      Pose pose = choice.bearings().pose();
      return new TruePlayer(
          seat.team(), seat.number(), away() ? pose.mirrored() : pose, Vector.ZERO, 0, false);
    }

    private boolean away() {
      return seat.team() == Team.THEIRS;
    }
  }
}
