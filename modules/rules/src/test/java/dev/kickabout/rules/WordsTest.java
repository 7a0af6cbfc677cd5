package dev.kickabout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.game.input.Place;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
  private static final Glossary WORDS =
      new Glossary(
              Map.of(
                  "robot1",
                  "number {shirt}",
                  "isat",
                  "{1} is at {2}",
                  "spot",
                  "the $pot",
                  "scored",
                  "a goal is scored"))
          .forShirt(9);

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      !(pass & backward) # We never pass backward.
      !(in 4 their-half) # Number 4 is never in their half.
      !(pass 7 keeper) & !lost # Number 7 never passes to the keeper; we never lose the ball.
      !(touch defence) # No player of the defence touches the ball.
      goal -> (!(won | restart) S pass) # We score only if we have passed since the last time that we won the ball or play restarted.
      goal -> (!touch S (touch & (in ball their-box))) # We score only if at our last touch the ball is in their box.
      goal -> count(pass) >= 3 # We score only if we have passed at least 3 times.
      !touch | won | Y(!touch S restart) # We touch the ball only if we win the ball or we had not touched the ball since play restarted.
      goal -> !within(20 s, restart) # We score only if it is over 20 s since play restarted.
      leading -> !(in 9 their-third) # Whenever we lead, number 9 is not in their third.
      !((won | lost) & leading) # It must never be that (we win the ball or we lose the ball) and we lead.
      """)
  void aRuleReadsAsASentence(String formula, String sentence) {
    assertThat(Rule.of(formula, Place.of("test")).sentence()).isEqualTo(sentence);
  }

  @Test
  void goalsAndOutcomesUseThePlaybooksWordsAndTheShirt() {
    assertThat(WORDS.formula("O(isat_robot1_spot) & !scored"))
        .isEqualTo("at some time number 9 is at the $pot and a goal is not scored");
    assertThat(WORDS.atoms("(scored), not (isat robot1 spot), (gate-passed robot1)"))
        .isEqualTo("a goal is scored, number 9 is not at the $pot, gate passed number 9");
  }
}
