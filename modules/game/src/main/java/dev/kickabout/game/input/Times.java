package dev.kickabout.game.input;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Times as the page and the terminal show them, and as users type them. */
public final class Times {
  private static final Pattern TYPED =
      Pattern.compile(
          "(?i)(?:(?:(\\d{1,3}):)?(\\d{1,5}):(?=[0-5]?\\d(?!\\d)))?(\\d{1,9}(?:\\.\\d*)?|\\.\\d+) *s?");

  private Times() {}

  /** Minutes, seconds and tenths, as in {@code 1:08.8}. */
  public static String text(double seconds) {
    long tenths = Math.round(Math.max(0, seconds) * 10);
    return String.format(Locale.ROOT, "%d:%02d.%d", tenths / 600, tenths % 600 / 10, tenths % 10);
  }

  /** The seconds that {@code 68.8}, {@code 68.8 s} or {@code 1:08.8} stands for. */
  public static double seconds(String typed, Place place) {
    Matcher parts = TYPED.matcher(typed.strip());
    if (!parts.matches()) {
      throw new InputException(
          place,
          "'" + StringUtils.abbreviate(typed, 40) + "' is no time",
          "Write seconds from 0 up with a decimal point, as in 68.8, or minutes and seconds, as in 1:08.8.");
    }
    return 3600 * NumberUtils.toDouble(parts.group(1))
        + 60 * NumberUtils.toDouble(parts.group(2))
        + Double.parseDouble(parts.group(3));
  }
}
