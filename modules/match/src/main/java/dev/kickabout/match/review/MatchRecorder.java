package dev.kickabout.match.review;

import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.Picture;
import dev.kickabout.replay.recording.Recorder;
import dev.kickabout.simulator.Seat;
import dev.kickabout.vision.Pictures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records a match as it is played. */
public final class MatchRecorder implements Spectator, AutoCloseable {
  private static final int PICTURE_SIDE = 320;
  private static final double SECONDS_BETWEEN_PICTURES = 0.35;

  private final Path file;
  private final Map<Seat, Double> pictureDue = new IdentityHashMap<>();
  private volatile @Nullable Recorder recorder;

  public MatchRecorder(Path file) {
    this.file = file;
  }

  @Override
  public void begin(Match match, Optional<Pitch> pitch) {
    List<Team> teams =
        match.scene().hasOpponents() ? List.of(Team.OURS, Team.THEIRS) : List.of(Team.OURS);
    List<Header.Side> sides =
        teams.stream()
            .map(
                team ->
                    new Header.Side(
                        team,
                        match.playbookOf(team).name(),
                        match.playbookOf(team).files().texts()))
            .toList();
    recorder =
        Recorder.create(
            file,
            new Header(
                match.scene().name(),
                match.seed(),
                Entry.wordFor(match.scene().ground()),
                pitch,
                sides));
  }

  @Override
  public Player seat(Seat seat, long seed, Player player) {
    return recorder().seat(seat.team(), seat.briefing(), seed, player);
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    recorder().truth(truth);
  }

  @Override
  public void picture(Seat seat, double time, Frame frame, Findings findings) {
    if (time < pictureDue.getOrDefault(seat, 0.0)) {
      return;
    }
    pictureDue.put(seat, time + SECONDS_BETWEEN_PICTURES);

    List<Picture.Detection> boxes = new ArrayList<>();
    for (Detection seen : findings.detections()) {
      Box box = seen.box().scaled(1.0 / frame.width(), 1.0 / frame.height());
      boxes.add(
          new Picture.Detection(seen.kind(), box.left(), box.top(), box.right(), box.bottom()));
    }
    recorder()
        .picture(
            seat.team(),
            seat.briefing().number(),
            new Picture(time, boxes, Pictures.jpeg(frame, PICTURE_SIDE)));
  }

  public Recorder recorder() {
    return Objects.requireNonNull(recorder, "the match has not begun");
  }

  @Override
  public void close() {
    if (recorder != null) {
      recorder.close();
    }
  }

  /** Ends the recording of a match that is not played out. Any thread may call it. */
  public void breakOff() {
    if (recorder != null) {
      recorder.breakOff();
    }
  }
}
