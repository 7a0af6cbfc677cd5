package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.internal.speech.MixedRadix;
import dev.kickabout.agent.internal.speech.TeamMessageCodec;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.rules.Monitor;
import dev.kickabout.rules.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Writes a notice as one of the numbers that team play leaves unused. A past that is too large for
 * one message is cut into pages, which the repeats of a notice take in turn.
 */
public final class RuleMessageCodec {
  private static final int[] CYCLES = {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 25, 33, 45};
  private static final int SPOT_X = 331;
  private static final int SPOT_Y = 221;
  private static final int SPEEDS = 63;
  private static final int TIMER_STEPS = 16;
  private static final int DISTANCES = 1001;
  private static final int BEARINGS = 361;
  private static final double BORDER = 1.06;

  private final RuleSet rules;
  private final Optional<Pitch> pitch;
  private final double kickSpeed;
  private final double farthest;
  private final int shirts;
  private final List<List<Integer>> pages;

  public RuleMessageCodec(RuleSet rules, Briefing briefing) {
    this.rules = rules;
    pitch = briefing.fixture().map(Fixture::pitch);
    kickSpeed = briefing.body().build().kickSpeed();
    farthest = 4 * briefing.body().ball().range(kickSpeed);
    shirts = briefing.teamSize() + 1;
    long room = ((1L << Message.SIZE) - TeamMessageCodec.FIRST_UNUSED) / 2 / shirts / CYCLES.length;
    pages = paginate(pitch.isEmpty() ? room : room / SPOT_X / SPOT_Y / SPEEDS / SPEEDS);
  }

  /** The fewest pages that hold every cell, where the page's own number takes room too. */
  private List<List<Integer>> paginate(long room) {
    for (int count = 1; ; count++) {
      List<List<Integer>> cut = new ArrayList<>(List.of(new ArrayList<>()));
      long left = room / count;
      for (int cell = 0; cell < rules.cellCount(); cell++) {
        if (rules.isRecordOfBreach(cell) || radix(cell) > room / count) {
          continue;
        }
        if (radix(cell) > left) {
          cut.add(new ArrayList<>());
          left = room / count;
        }
        cut.get(cut.size() - 1).add(cell);
        left /= radix(cell);
      }
      if (cut.size() <= count) {
        return cut;
      }
    }
  }

  private int radix(int cell) {
    return rules.isTimer(cell) ? TIMER_STEPS + 1 : rules.ceiling(cell) + 1;
  }

  int pageCount() {
    return pages.size();
  }

  public static boolean reads(Message message) {
    return message.bits() >= TeamMessageCodec.FIRST_UNUSED;
  }

  /** The cells of a page, taken from a past. */
  Map<Integer, Integer> page(int number, Monitor past) {
    Map<Integer, Integer> cells = new TreeMap<>();
    pages.get(number % pages.size()).forEach(cell -> cells.put(cell, past.cell(cell)));
    return cells;
  }

  Message encode(RuleMessage.Here here) {
    MixedRadix digits = new MixedRadix(0);
    digits.put(0, 2);
    digits.put(here.shirt(), shirts);
    digits.put(here.metres() - farthest / 2, farthest / 2, DISTANCES);
    digits.put(here.bearing().isPresent() ? 1 : 0, 2);
    digits.put(here.bearing().orElse(0), Math.PI, BEARINGS);
    return new Message(TeamMessageCodec.FIRST_UNUSED + digits.number());
  }

  Message encode(RuleMessage.Touched touched) {
    MixedRadix digits = new MixedRadix(0);
    digits.put(1, 2);
    digits.put(touched.shirt(), shirts);

    digits.put(
        IntStream.range(0, CYCLES.length)
            .boxed()
            .min(Comparator.comparingInt(index -> Math.abs(CYCLES[index] - touched.cyclesAgo())))
            .orElseThrow(),
        CYCLES.length);
    if (pitch.isPresent()) {
      RuleMessage.Kick kick = touched.kick().orElseThrow();
      digits.put(kick.from().x(), BORDER * pitch.get().halfLength(), SPOT_X);
      digits.put(kick.from().y(), BORDER * pitch.get().halfWidth(), SPOT_Y);
      digits.put(kick.velocity().x(), kickSpeed, SPEEDS);
      digits.put(kick.velocity().y(), kickSpeed, SPEEDS);
    }
    digits.put(pages.indexOf(List.copyOf(touched.cells().keySet())), pages.size());
    touched.cells().forEach((cell, value) -> digits.put(digit(cell, value), radix(cell)));
    return new Message(TeamMessageCodec.FIRST_UNUSED + digits.number());
  }

  private int digit(int cell, int value) {
    return rules.isTimer(cell) ? (int) ((long) value * TIMER_STEPS / rules.ceiling(cell)) : value;
  }

  private int value(int cell, int digit) {
    if (!rules.isTimer(cell) || digit == 0) {
      return digit;
    }
    return (int) Math.min(rules.ceiling(cell), (digit + 0.5) * rules.ceiling(cell) / TIMER_STEPS);
  }

  /** Every message that it {@link #reads} is some notice. */
  public RuleMessage decode(Message message) {
    MixedRadix digits = new MixedRadix(message.bits() - TeamMessageCodec.FIRST_UNUSED);
    boolean touched = digits.take(2) == 1;
    int shirt = digits.take(shirts);
    if (!touched) {
      double metres = farthest / 2 + digits.take(farthest / 2, DISTANCES);
      boolean aimed = digits.take(2) == 1;
      double bearing = digits.take(Math.PI, BEARINGS);
      return new RuleMessage.Here(
          shirt, metres, aimed ? OptionalDouble.of(bearing) : OptionalDouble.empty());
    }

    int cyclesAgo = CYCLES[digits.take(CYCLES.length)];
    Optional<RuleMessage.Kick> kick =
        pitch.map(
            on ->
                new RuleMessage.Kick(
                    new FieldPoint(
                        digits.take(BORDER * on.halfLength(), SPOT_X),
                        digits.take(BORDER * on.halfWidth(), SPOT_Y)),
                    new Vector(digits.take(kickSpeed, SPEEDS), digits.take(kickSpeed, SPEEDS))));
    Map<Integer, Integer> cells = new TreeMap<>();
    pages
        .get(digits.take(pages.size()))
        .forEach(cell -> cells.put(cell, value(cell, digits.take(radix(cell)))));
    return new RuleMessage.Touched(shirt, cyclesAgo, kick, cells);
  }
}
