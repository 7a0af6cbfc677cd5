package dev.kickabout.lab.server;

import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a server's text log says of a match: the score, and whether all 22 players saw it through.
 */
final class MatchLog {
  /** A player's entry in a frame begins with side, number, type and state; state 0 means absent. */
  private static final Pattern ABSENT = Pattern.compile("\\(\\(([lr]) (\\d+)\\) -?\\d+ (?:0x)?0 ");

  private static final Pattern SCORE =
      Pattern.compile("\\(team \\d+ \\S+ \\S+ (\\d+) (\\d+)(?: (\\d+) \\d+ (\\d+))?");

  private MatchLog() {}

  static TrialResult judge(Trial trial, Stream<String> lines) {
    int left = 0;
    int right = 0;
    for (String line : (Iterable<String>) lines::iterator) {
      Matcher score = SCORE.matcher(line);
      Matcher absent = ABSENT.matcher(line);
      if (score.lookingAt()) {
        left = Integer.parseInt(score.group(1));
        right = Integer.parseInt(score.group(2));
        if (score.group(3) != null) {
          // A shoot-out counts as one goal for its winner.
          int lead = Integer.parseInt(score.group(3)) - Integer.parseInt(score.group(4));
          left += lead > 0 ? 1 : 0;
          right += lead < 0 ? 1 : 0;
        }
      } else if (line.startsWith("(playmode ") && line.endsWith(" time_over)")) {
        return new TrialResult(trial.id(), left, right, "", 0, 0, false, 0, "");
      } else if (line.startsWith("(show ") && absent.find()) {
        return TrialResult.failed(
            trial,
            (absent.group(1).equals("l") ? "home" : "away")
                + " player "
                + absent.group(2)
                + " was missing in cycle "
                + line.split(" ", 3)[1]);
      }
    }
    return TrialResult.failed(trial, "the match did not reach the final whistle");
  }
}
