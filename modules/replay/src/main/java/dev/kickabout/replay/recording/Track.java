package dev.kickabout.replay.recording;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * One pass over one kind of value in a recording, in order of time. Once it has run dry, {@link
 * Recording#refresh} may bring more.
 */
public final class Track<T> implements Iterator<T> {
  private final IntFunction<Optional<List<T>>> blocks;
  private final Deque<T> ready = new ArrayDeque<>();
  private int nextBlock;

  Track(IntFunction<Optional<List<T>>> blocks) {
    this.blocks = blocks;
  }

  @Override
  public boolean hasNext() {
    while (ready.isEmpty()) {
      Optional<List<T>> block = blocks.apply(nextBlock);
      if (block.isEmpty()) {
        return false;
      }
      ready.addAll(block.get());
      nextBlock++;
    }
    return true;
  }

  @Override
  public T next() {
    T value = peek();
    ready.remove();
    return value;
  }

  /** The next value, which stays the next. */
  public T peek() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.element();
  }

  /** All that is left. */
  public List<T> rest() {
    List<T> values = new ArrayList<>();
    forEachRemaining(values::add);
    return values;
  }
}
