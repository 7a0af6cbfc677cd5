package dev.kickabout.replay.serverlog;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** The text form of a game log: a record a line, in nested brackets. */
final class TextLog {
  private static final int LONGEST_LINE = 1 << 20;
  private static final int WORDS_TO_STAMINA = 9;
  private static final Pattern PARAMETER = Pattern.compile("\\((\\w+) (\\d+(?:\\.\\d+)?)\\)");

  private final Path log;
  private final Transcript transcript;
  private int lineNumber = 1;

  TextLog(Path log, Transcript transcript) {
    this.log = log;
    this.transcript = transcript;
  }

  void read(InputStream in) throws IOException {
    Reader text = new InputStreamReader(in, StandardCharsets.UTF_8);
    StringBuilder line = new StringBuilder();
    char[] buffer = new char[1 << 13];
    for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
      for (int index = 0; index < count; index++) {
        if (buffer[index] == '\n' || buffer[index] == '\r') {
          take(line.toString().strip());
          line.setLength(0);
          lineNumber += buffer[index] == '\n' ? 1 : 0;
        } else if (line.append(buffer[index]).length() > LONGEST_LINE) {
          throw fault("the line is longer than the limit of 1 MB");
        }
      }
    }
    // A last line with no line end may have been cut anywhere.
    String last = line.toString().strip();
    if (closed(last)) {
      take(last);
    }
  }

  private static boolean closed(String line) {
    return line.chars().map(letter -> letter == '(' ? 1 : letter == ')' ? -1 : 0).sum() == 0;
  }

  private void take(String line) {
    try {
      List<String> words = words(line);
      switch (words.isEmpty() ? "" : words.get(0)) {
        case "show" -> transcript.show(show(words));
        case "playmode" -> transcript.mode(words.get(2));
        case "team" -> transcript.teams(standing(words, 0), standing(words, 1));
        case "server_param" ->
            PARAMETER
                .matcher(line)
                .results()
                .forEach(found -> transcript.parameter(found.group(1), number(found.group(2))));
        default -> {}
      }
    } catch (NumberFormatException | IndexOutOfBoundsException broken) {
      throw fault("a number is missing or misspelt in this record");
    }
  }

  /** Both names, both scores, and in a shoot-out each side's penalties scored and missed. */
  private static Transcript.Standing standing(List<String> words, int side) {
    boolean shootOut = words.size() > 6;
    return new Transcript.Standing(
        words.get(2 + side),
        Integer.parseInt(words.get(4 + side)),
        shootOut ? Integer.parseInt(words.get(6 + 2 * side)) : 0,
        shootOut ? Integer.parseInt(words.get(7 + 2 * side)) : 0);
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer rest = new StringTokenizer(line, "() \t"); rest.hasMoreTokens(); ) {
      words.add(rest.nextToken());
    }
    return words;
  }

  /** After the ball, each player begins with its side; a side after {@code f} is whom it heeds. */
  private static Show show(List<String> words) {
    int ball = words.indexOf("b");
    List<Show.Member> players = new ArrayList<>();
    for (int at = ball + 5; at < words.size(); at++) {
      String side = words.get(at);
      String before = words.get(at - 1);
      // In "(v l 90)" the l is a view's low quality.
      if ((side.equals("l") || side.equals("r")) && !before.equals("f") && !before.equals("v")) {
        players.add(
            new Show.Member(
                side,
                Integer.parseInt(words.get(at + 1)),
                Integer.decode(words.get(at + 3)),
                motion(words, at + 4),
                number(words.get(at + 8)),
                number(words.get(at + 9)),
                stamina(words, at + 10)));
      }
    }
    return new Show(Integer.parseInt(words.get(1)), motion(words, ball + 1), players);
  }

  /** Before it come perhaps where the player points, its view and its focus point. */
  private static double stamina(List<String> words, int from) {
    int at = words.subList(from, Math.min(from + WORDS_TO_STAMINA, words.size())).indexOf("s");
    return at < 0 ? Double.NaN : number(words.get(from + at + 1));
  }

  private static Show.Motion motion(List<String> words, int at) {
    return new Show.Motion(
        number(words.get(at)),
        number(words.get(at + 1)),
        number(words.get(at + 2)),
        number(words.get(at + 3)));
  }

  private static double number(String word) {
    double value = Double.parseDouble(word);
    if (!Double.isFinite(value)) {
      throw new NumberFormatException(word);
    }
    return value;
  }

  private InputException fault(String cause) {
    return new InputException(
        new Place(log.toString(), lineNumber), cause, "Mend or remove the line.");
  }
}
