package dev.kickabout.match;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.simulator.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Tells a slip of the finger in a scene's kinds from a thing of the user's own, such as a wall. */
public final class KindCheck {
  /** In a shorter word, another letter mostly makes another word: can and car. */
  private static final int LONG_WORD = 5;

  private final Map<String, Place> stated;
  private final Set<String> known =
      new TreeSet<>(Set.of(Kinds.BALL, Kinds.GOALPOST, Kinds.CAN, Kinds.ROBOT));

  public KindCheck(Scene scene, List<Playbook> playbooks) {
    stated = scene.kinds();
    known.addAll(Kinds.MARKS);
    playbooks.forEach(playbook -> known.addAll(playbook.concepts()));
  }

  public void refuseSlips() {
    stated.forEach(
        (kind, place) -> {
          Optional<String> meant =
              known.contains(kind)
                  ? Optional.empty()
                  : known.stream().filter(word -> isSlip(kind, word)).findFirst();
          if (meant.isPresent()) {
            throw new InputException(
                place,
                "unknown kind '" + StringUtils.abbreviate(kind, 80) + "'",
                "Did you mean '"
                    + meant.get()
                    + "'? For a thing of your own, add it to the playbook's concepts.yaml.");
          }
        });
  }

  /** A warning for each kind that no player can name. */
  public List<String> warnings() {
    return stated.entrySet().stream()
        .filter(kind -> !known.contains(kind.getKey()))
        .map(
            kind ->
                "warning: "
                    + kind.getValue()
                    + ": '"
                    + kind.getKey()
                    + "' is no concept of the playbook, and only stands in the way. "
                    + InputException.offer(kind.getKey(), known))
        .toList();
  }

  private boolean isSlip(String kind, String word) {
    String typed = letters(kind);
    String right = letters(word);
    if (squeezed(typed).equals(squeezed(right))
        || typed.equals(right + "s")
        || isSwap(typed, right)) {
      return true;
    }
    boolean oneOff = new LevenshteinDistance(1).apply(typed, right) == 1;
    boolean ballLacking =
        word.equals(Kinds.BALL) && !stated.containsKey(word) && typed.startsWith("b");
    return oneOff
        && (right.length() >= LONG_WORD || typed.length() < right.length() || ballLacking);
  }

  private static String letters(String word) {
    return word.replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private static String squeezed(String word) {
    return word.replaceAll("(.)\\1+", "$1");
  }

  private static boolean isSwap(String typed, String right) {
    return IntStream.range(1, right.length())
        .mapToObj(
            at ->
                right.substring(0, at - 1)
                    + right.charAt(at)
                    + right.charAt(at - 1)
                    + right.substring(at + 1))
        .anyMatch(typed::equals);
  }
}
