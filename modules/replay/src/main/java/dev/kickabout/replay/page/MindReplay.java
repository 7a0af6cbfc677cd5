package dev.kickabout.replay.page;

import dev.kickabout.game.Player;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.replay.recording.Choice;
import dev.kickabout.replay.recording.RecordedSeat;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.Track;
import java.util.Iterator;

/** Feeds a revived player its recorded percepts, and gives its mind at each as a row. */
final class MindReplay implements Iterator<Series.Row> {
  private final Player player;
  private final Track<Percept> percepts;
  private final Track<Choice> choices;
  private final MindRows rows;
  private final Selection selection;
  private boolean failed;

  MindReplay(
      Player player, Recording recording, RecordedSeat seat, MindRows rows, Selection selection) {
    this.player = player;
    this.rows = rows;
    this.selection = selection;
    percepts = recording.percepts(seat);
    choices = recording.choices(seat);
  }

  @Override
  public boolean hasNext() {
    return !failed
        && percepts.hasNext()
        && choices.hasNext()
        && choices.peek().time() <= selection.to();
  }

  @Override
  public Series.Row next() {
    double time = choices.peek().time();
    try {
      while (true) {
        Percept percept = percepts.next();
        Choice recorded = choices.next();
        time = recorded.time();
        if (time >= selection.from() || !hasNext()) {
          return retell(percept, recorded);
        }
        player.step(percept, Sketch.NONE);
      }
    } catch (RuntimeException failure) {
      // A user's behaviour may fail on percepts that it never met; the rest of the page is still
      // good.
      failed = true;
      return MindRows.differing(time, "it fails with " + failure);
    }
  }

  private Series.Row retell(Percept percept, Choice recorded) {
    KeptSketch notebook = new KeptSketch();
    Decision decision = player.step(percept, notebook);
    return recorded
        .difference(decision)
        .map(difference -> MindRows.differing(recorded.time(), difference))
        .orElseGet(() -> rows.mind(recorded.time(), percept, decision, notebook));
  }
}
