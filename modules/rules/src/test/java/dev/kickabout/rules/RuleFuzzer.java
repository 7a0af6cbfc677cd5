package dev.kickabout.rules;

import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.Step;
import dev.kickabout.rules.zone.State;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/** For {@code dev/fuzz/run}: a whole {@code rules.yaml}, which is then bound and stepped. */
public final class RuleFuzzer {
  private RuleFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      Entry file =
          Entry.parse(new TextFile("rules.yaml", new String(input, StandardCharsets.UTF_8)));
      Rulebook rulebook = new RulebookFile(word -> Set.of(word.word())).readFile(file);
      Monitor monitor =
          new Monitor(rulebook.bind(TeamSheet.inLines(List.of("goal", "attack"))), State.before(2));
      monitor.happen(Step.of(PlayEvent.GOAL));
      monitor.elapse(1);
    } catch (InputException expected) {
      // A refusal is a right answer.
    }
  }
}
