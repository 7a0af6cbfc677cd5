package dev.kickabout.leagues.bridge;

import dev.kickabout.game.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands each message to the other robots of this process. */
public final class Mailboxes {
  /** A robot that has stopped asking is kept only the latest few. */
  private static final int MOST_WAITING = 32;

  private final Map<Integer, Deque<Message>> waiting = new HashMap<>();

  public synchronized void open(int number) {
    waiting.put(number, new ArrayDeque<>());
  }

  public synchronized boolean isOpen(int number) {
    return waiting.containsKey(number);
  }

  public synchronized void post(int sender, Message message) {
    waiting.forEach(
        (number, box) -> {
          if (number != sender) {
            box.add(message);
            if (box.size() > MOST_WAITING) {
              box.remove();
            }
          }
        });
  }

  public synchronized List<Message> collect(int number) {
    Deque<Message> box = waiting.replace(number, new ArrayDeque<>());
    return box == null ? List.of() : List.copyOf(box);
  }
}
