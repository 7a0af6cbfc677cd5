package dev.kickabout.agent.parameter;

import java.util.stream.Stream;

/** What a parameter is measured in. The end of its component's name says which. */
public enum Unit {
  PER_SECOND("PerSecond", "a second"),
  PER_METRE("PerMetre", "a metre"),
  SECONDS("Seconds", "seconds"),
  METRES("Metres", "metres"),
  DEGREES("Degrees", "degrees"),
  PERCENT("Percent", "% of the pitch's length"),
  GOALS("Goals", "goals"),
  CHANCE("Chance", "chance"),
  SHARE("Share", "share"),
  FACTOR("Factor", "factor"),
  DESIRE("Desire", "desire"),
  COUNT("Count", "count");

  private final String suffix;
  private final String words;

  Unit(String suffix, String words) {
    this.suffix = suffix;
    this.words = words;
  }

  static Unit of(String component) {
    return Stream.of(values())
        .filter(unit -> component.endsWith(unit.suffix))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    component
                        + " must end in one of "
                        + Stream.of(values()).map(unit -> unit.suffix).toList()));
  }

  public String words() {
    return words;
  }
}
