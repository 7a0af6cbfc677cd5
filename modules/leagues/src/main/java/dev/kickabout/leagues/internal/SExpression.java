package dev.kickabout.leagues.internal;

import dev.kickabout.game.geometry.Scalars;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A word or a bracketed list of a league server's language. Asking for a part that is missing, or
 * of another sort, throws {@link MalformedMessage}.
 *
 * @param text of a word, without its quotes; empty for a list
 */
public record SExpression(String text, List<SExpression> parts) {
  private static final int DEEPEST = 8;

  /** No number in the protocol comes near this, bar a random seed. */
  private static final double LARGEST = 1e7;

  /** The lists that one datagram holds. Quotes come before brackets, since speech holds both. */
  public static List<SExpression> parse(String datagram) {
    Deque<List<SExpression>> enclosing = new ArrayDeque<>();
    List<SExpression> open = new ArrayList<>();
    int at = 0;
    while (at < datagram.length()) {
      char letter = datagram.charAt(at);
      int end = at + 1;
      if (letter == '(') {
        require(enclosing.size() < DEEPEST, "brackets nest too deeply");
        enclosing.push(open);
        open = new ArrayList<>();
      } else if (letter == ')') {
        require(!enclosing.isEmpty(), "a bracket closes that never opened");
        SExpression list = new SExpression("", open);
        open = enclosing.pop();
        open.add(list);
      } else if (letter == '"') {
        end = datagram.indexOf('"', end) + 1;
        require(end > 0, "a quote never closes");
        open.add(new SExpression(datagram.substring(at + 1, end - 1), List.of()));
      } else if (letter > ' ') {
        while (end < datagram.length() && isPlain(datagram.charAt(end))) {
          end++;
        }
        open.add(new SExpression(datagram.substring(at, end), List.of()));
      }
      at = end;
    }
    require(enclosing.isEmpty(), "a bracket never closes");
    return open;
  }

  private static boolean isPlain(char letter) {
    return letter > ' ' && letter != '(' && letter != ')';
  }

  public static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new MalformedMessage(otherwise);
    }
  }

  public int size() {
    return parts.size();
  }

  /** The first word of a list; empty for anything else. */
  public String head() {
    return parts.isEmpty() ? "" : parts.get(0).text;
  }

  public SExpression part(int index) {
    require(index < parts.size(), "a part is missing");
    return parts.get(index);
  }

  /** The parts from an index on. */
  public List<SExpression> from(int index) {
    return parts.subList(Math.min(index, parts.size()), parts.size());
  }

  public String word(int index) {
    return part(index).text;
  }

  public double number(int index) {
    return findNumber(index)
        .orElseThrow(() -> new MalformedMessage("a number is missing or malformed"));
  }

  public OptionalDouble findNumber(int index) {
    String word = index < parts.size() ? word(index) : "";
    if (word.isEmpty() || Character.isLetter(word.charAt(0))) {
      return OptionalDouble.empty();
    }
    try {
      double value = Double.parseDouble(word);
      return Math.abs(value) <= LARGEST ? OptionalDouble.of(value) : OptionalDouble.empty();
    } catch (NumberFormatException notANumber) {
      return OptionalDouble.empty();
    }
  }

  public double number(int index, double least, double most) {
    double value = number(index);
    require(value >= least && value <= most, "a number is out of range");
    return value;
  }

  public int whole(int index) {
    return (int) number(index);
  }

  /** The 2D server's clockwise degrees as our anticlockwise radians. */
  public double angle(int index) {
    return -Math.toRadians(Scalars.clamp(number(index), -180, 180));
  }

  /** The first list among the parts that starts with a word. */
  public Optional<SExpression> find(String head) {
    for (SExpression part : parts) {
      if (part.head().equals(head)) {
        return Optional.of(part);
      }
    }
    return Optional.empty();
  }

  public SExpression get(String head) {
    return find(head).orElseThrow(() -> new MalformedMessage("(" + head + " ...) is missing"));
  }
}
