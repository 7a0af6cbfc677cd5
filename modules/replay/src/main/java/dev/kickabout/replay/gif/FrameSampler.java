package dev.kickabout.replay.gif;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.recording.Choice;
import dev.kickabout.replay.recording.Header;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.Track;
import dev.kickabout.replay.spectator.Extent;
import dev.kickabout.replay.spectator.Happening;
import dev.kickabout.replay.spectator.MatchAccount;
import dev.kickabout.replay.spectator.Narration;
import dev.kickabout.replay.spectator.TruthStream;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes pictures of a recording at times that never run back. */
final class FrameSampler {
  private static final double CAPTION_SECONDS = 6;

  private final TruthStream truthStream;
  private final Optional<Narrator> narrator;
  private final Painter painter;
  private final Header header;
  private final MatchAccount account;
  private Optional<Happening> latest = Optional.empty();
  private final List<FieldPoint> ballPath = new ArrayList<>();
  private @Nullable Truth truth;

  FrameSampler(Recording recording, Extent extent, int width) {
    truthStream = new TruthStream(recording);
    header = recording.header();
    Narration names = Narration.of(recording, Team.OURS);
    account = new MatchAccount(names);
    List<RecordedSeat> seats = recording.seats();
    narrator =
        seats.size() == 1 ? Optional.of(new Narrator(recording, seats.get(0))) : Optional.empty();
    painter = new Painter(extent, recording.pitch(), header.ground(), width, names);
  }

  BufferedImage at(double time) {
    while (truth == null || (truth.time() < time && truthStream.hasNext())) {
      truth = truthStream.next();
      account.add(truth).stream()
          .filter(line -> !line.kind().isRoutine() && line.kind() != Happening.Kind.SHOT)
          .forEach(this::remember);
      if (narrator.isPresent()) {
        truth.ball().ifPresent(ball -> ballPath.add(ball.position()));
      }
    }
    Truth now = truth;
    narrator.ifPresent(lone -> lone.advanceTo(now.time()));
    String caption =
        narrator
            .map(Narrator::caption)
            .or(() -> latest.filter(line -> isFresh(line, now.time())).map(Happening::text))
            .orElseGet(() -> name(Team.OURS) + " (round)  against  " + name(Team.THEIRS));
    return painter.paint(now, narrator.flatMap(lone -> lone.view), ballPath, caption);
  }

  /** A goal keeps the caption through the restart that follows it. */
  private void remember(Happening line) {
    if (line.kind() == Happening.Kind.GOAL
        || latest
            .filter(old -> old.kind() == Happening.Kind.GOAL && isFresh(old, line.time()))
            .isEmpty()) {
      latest = Optional.of(line);
    }
  }

  private static boolean isFresh(Happening line, double time) {
    return time - line.time() < CAPTION_SECONDS;
  }

  private String name(Team team) {
    return header.side(team).map(Header.Side::name).orElse("");
  }

  /** Follows what a lone player sees and does. */
  private static final class Narrator {
    private final Track<Percept> percepts;
    private final Track<Choice> choices;
    private Optional<View> view = Optional.empty();
    private String level = "";
    private String cause = "";
    private String task = "";

    Narrator(Recording recording, RecordedSeat seat) {
      percepts = recording.percepts(seat);
      choices = recording.choices(seat);
    }

    void advanceTo(double time) {
      while (percepts.hasNext() && percepts.peek().time() <= time) {
        percepts.next().look().ifPresent(look -> view = Optional.of(look.view()));
      }
      while (choices.hasNext() && choices.peek().time() <= time) {
        Choice choice = choices.next();
        if (!choice.level().equals(level)) {
          cause =
              choice.news().stream()
                  .filter(phrase -> !phrase.startsWith("level "))
                  .findFirst()
                  .filter(phrase -> !level.isEmpty())
                  .map(phrase -> phrase + "  ›  ")
                  .orElse("");
        }
        level = choice.level();
        task = choice.task().replaceAll("^\\(|[ )].*", "");
      }
    }

    String caption() {
      return cause + "level " + level + (task.isEmpty() ? "" : "  ›  " + task);
    }
  }
}
