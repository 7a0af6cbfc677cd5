package dev.kickabout.leagues.bridge;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/** The lines of one stream, and the robots that speak on it. */
final class BridgeSession implements AutoCloseable {
  private static final int MOST_WARNINGS = 20;

  private final Roster roster;
  private final ReportReader reader;
  private final Consumer<String> warnings;
  private final Set<String> warned = new HashSet<>();

  /** By the {@code number} in their lines, which a stream with one robot leaves out. */
  private final Map<OptionalInt, RobotController> pilots = new LinkedHashMap<>();

  private int count;

  BridgeSession(Roster roster, ReportReader reader, Consumer<String> warnings) {
    this.roster = roster;
    this.reader = reader;
    this.warnings = warnings;
  }

  String answer(byte[] line) {
    count++;
    OptionalInt number;
    RobotReport report;
    try {
      JsonValue root = JsonValue.parse(line, Place.of("line " + count), this::warnOnce);
      number = reader.number(root);
      if (root.flag("reset")) {
        Optional.ofNullable(pilots.remove(number)).ifPresent(roster::leave);
        return AnswerWriter.READY;
      }
      report = reader.report(root);
      Optional.ofNullable(pilots.get(number))
          .ifPresent(controller -> controller.check(report.time(), root));
    } catch (InputException refusal) {
      return AnswerWriter.error(String.valueOf(refusal.getMessage()).replace("\n  ", ". "));
    }
    return AnswerWriter.of(pilots.computeIfAbsent(number, roster::enter).fly(report));
  }

  private void warnOnce(String warning) {
    if (warned.size() < MOST_WARNINGS && warned.add(warning)) {
      warnings.accept("line " + count + ": " + warning);
    }
  }

  @Override
  public void close() {
    pilots.values().forEach(roster::leave);
  }
}
