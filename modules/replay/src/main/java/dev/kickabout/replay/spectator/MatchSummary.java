package dev.kickabout.replay.spectator;

import dev.kickabout.game.Team;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import java.util.Optional;

/** What can be said of a recording as a whole. */
public final class MatchSummary {
  private final StatisticsCounter counter = new StatisticsCounter();
  private final TruthStream truthStream;
  private Optional<Extent> extent = Optional.empty();
  private final Recording recording;
  private double start = Double.NaN;
  private double end;

  public MatchSummary(Recording recording) {
    this.recording = recording;
    truthStream = new TruthStream(recording);
  }

  /** Takes in all that the recording holds by now. */
  public MatchSummary caughtUp() {
    while (truthStream.hasNext()) {
      Truth truth = truthStream.next();
      counter.add(truth);
      Extent seen = Extent.of(truth);
      extent = Optional.of(extent.orElse(seen).with(seen));
      start = Double.isNaN(start) ? truth.time() : start;
      end = truth.time();
    }
    return this;
  }

  /** The time of the first moment. */
  public double start() {
    return Double.isNaN(start) ? 0 : start;
  }

  /** The time of the last moment. */
  public double end() {
    return end;
  }

  /** The pitch, or where there is none, all the ground that was played on. */
  public Extent extent() {
    return recording.pitch().map(Extent::of).or(() -> extent).orElse(new Extent(-2, -2, 2, 2));
  }

  public TeamStatistics figures(Team team) {
    return counter.figures(team);
  }

  public Optional<ShootOutScore> shootOut() {
    return counter.shootOut();
  }

  public int touches(RecordedSeat seat) {
    return counter.touches(seat.team(), seat.number());
  }

  /** As {@link TruthStream#believed}. */
  public boolean believed() {
    return truthStream.believed();
  }
}
