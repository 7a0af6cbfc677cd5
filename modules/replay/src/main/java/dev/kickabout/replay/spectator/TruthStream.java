package dev.kickabout.replay.spectator;

import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.recording.Track;
import java.util.Iterator;

/** The moments of a recording, whether or not it holds the truth. */
public final class TruthStream implements Iterator<Truth> {
  private final Track<Truth> truths;
  private final EstimatedTruth estimated;
  private final Recording recording;
  private boolean settled;
  private boolean believed;

  public TruthStream(Recording recording) {
    this.recording = recording;
    truths = recording.truths();
    estimated = new EstimatedTruth(recording);
  }

  /** Whether the moments are put together from the players' beliefs, for want of the truth. */
  public boolean believed() {
    return settle() && believed;
  }

  @Override
  public boolean hasNext() {
    return settle() && source().hasNext();
  }

  @Override
  public Truth next() {
    settle();
    return source().next();
  }

  private Iterator<Truth> source() {
    return believed ? estimated : truths;
  }

  /** In a recording that grows, the first block of truth may come just after the first choices. */
  private boolean settle() {
    if (!settled) {
      believed = !truths.hasNext();
      settled = !believed || !recording.growing() || estimated.hasLasted();
    }
    return settled;
  }
}
