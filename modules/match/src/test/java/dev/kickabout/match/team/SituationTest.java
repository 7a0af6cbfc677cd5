package dev.kickabout.match.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.simulator.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.ReflectionSupport;

class SituationTest {
  /** Every collection that can be reached from a value through records and optionals. */
  private static Stream<Object> collections(Object value) {
    if (value instanceof Optional<?> optional) {
      return optional.stream().flatMap(SituationTest::collections);
    } else if (value instanceof Collection<?> items) {
      return Stream.concat(Stream.of(items), items.stream().flatMap(SituationTest::collections));
    } else if (value instanceof Map<?, ?> map) {
      return Stream.of(map.keySet());
    } else if (!(value instanceof Record)) {
      return Stream.empty();
    }
    return Stream.of(value.getClass().getRecordComponents())
        .map(component -> ReflectionSupport.invokeMethod(component.getAccessor(), value))
        .flatMap(SituationTest::collections);
  }

  /** Keeps each situation that it is asked about, with the task and options that it then had. */
  public static final class Keeper implements Behaviour {
    static final List<List<Object>> KEPT = new ArrayList<>();

    @Override
    public Proposal propose(Situation now, Sketch sketch) {
      KEPT.add(
          List.of(
              now,
              now.task(),
              now.percept(),
              now.belief(),
              now.map(),
              now.options(),
              now.formation(),
              now.briefing(),
              now.body().eyes(),
              now.body().figures(),
              now.taskAims()));
      return Proposal.ABSTAIN;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"cans", "league-2d"})
  void whatABehaviourReadsNeitherChangesLaterNorCanBeChanged(String scene, @TempDir Path folder) {
    WholeFile.write(folder.resolve("playbook.yaml"), "{format: 1, extends: kickabout}");
    WholeFile.write(folder.resolve("jury.yaml"), "rules: {keep: {use: Keeper}}");
    WholeFile.write(
        folder.resolve("lib/META-INF/services/" + Behaviour.class.getName()),
        Keeper.class.getName());
    Keeper.KEPT.clear();
    Film.of(
        Scene.load(scene),
        Playbook.load(folder.toString()),
        Playbook.load("paper"),
        1,
        scene.equals("cans") ? 25 : 1);

    assertThat(Keeper.KEPT).hasSizeGreaterThan(100);
    for (List<Object> read : Keeper.KEPT) {
      Situation kept = (Situation) read.get(0);
      assertThat(List.of(kept.task(), kept.percept(), kept.belief())).isEqualTo(read.subList(1, 4));
    }
    assertThat(
            Keeper.KEPT.stream()
                .flatMap(read -> collections(read.subList(1, read.size())))
                .filter(SituationTest::canBeEmptied))
        .isEmpty();
  }

  private static boolean canBeEmptied(Object collection) {
    try {
      return ((Collection<?>) collection).removeIf(any -> true);
    } catch (UnsupportedOperationException refused) {
      return false;
    }
  }
}
