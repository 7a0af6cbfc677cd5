package dev.kickabout.rules;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.rules.internal.syntax.Parser;
import dev.kickabout.rules.internal.syntax.Source;
import dev.kickabout.rules.internal.words.Clauses;
import dev.kickabout.rules.internal.words.Phrase;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A playbook's words for its PDDL names, by which goals and policies are told in plain language.
 *
 * @param words for a predicate, an action or an object; {@code {1}} stands for the first argument
 */
public record Glossary(Map<String, String> words) {
  public static final Glossary NONE = new Glossary(Map.of());

  private static final Pattern ATOM = Pattern.compile("(not )?\\(([^()]+)\\)");

  /** The words of one player, whose number takes the place of {@code {shirt}}. */
  public Glossary forShirt(int shirt) {
    Map<String, String> own = new TreeMap<>(words);
    own.replaceAll((name, text) -> text.replace("{shirt}", Integer.toString(shirt)));
    return new Glossary(own);
  }

  /** When a past-time formula holds. One that the rules' syntax does not cover is left as it is. */
  public String formula(String text) {
    try {
      return new Clauses(this::phrase).of(Parser.read(new Source(text, Place.of("goal"))));
    } catch (InputException beyondTheSyntax) {
      return text;
    }
  }

  /**
   * A text in which each {@code (name argument)} and {@code not (name argument)} is put into words.
   */
  public String atoms(String text) {
    return ATOM.matcher(text)
        .replaceAll(
            found -> {
              Phrase phrase = phrase(List.of(found.group(2).split(" +", -1)));
              return Matcher.quoteReplacement(
                  found.group(1) == null ? phrase.present() : phrase.negated());
            });
  }

  private String object(String name) {
    return words.getOrDefault(name, name);
  }

  private Phrase phrase(List<String> typed) {
    boolean joined = typed.size() == 1 && !words.containsKey(typed.get(0));
    List<String> names = joined ? List.of(typed.get(0).split("_", -1)) : typed;
    List<String> arguments = names.stream().skip(1).map(this::object).toList();
    String text = words.get(names.get(0));
    if (text == null) {
      return Phrase.plain(
          (names.get(0).replace('-', ' ') + " " + String.join(", ", arguments)).strip());
    }
    for (int index = 0; index < arguments.size(); index++) {
      text = text.replace("{" + (index + 1) + "}", arguments.get(index));
    }
    return Phrase.plain(text);
  }
}
