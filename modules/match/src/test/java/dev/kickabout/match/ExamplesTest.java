package dev.kickabout.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.simulator.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("kickabout.root"), "examples");

  @TempDir Path folder;

  private static Match match(String example, Playbook playbook) {
    return Match.of(
        Scene.load(EXAMPLES.resolve(example).resolve("scene.yaml").toString()), playbook, 1);
  }

  private static Playbook playbook(String example) {
    return Playbook.load(EXAMPLES.resolve(example).toString());
  }

  /** Every moment up to the first goal. */
  private static List<Truth> untilGoal(Match match) {
    List<Truth> moments = new ArrayList<>();
    match.play(
        new Spectator() {
          @Override
          public void cycle(Truth truth, Decision first) {
            if (truth.game().ours() == 0) {
              moments.add(truth);
            }
          }
        });
    return moments;
  }

  private static long kickers(Match match) {
    return untilGoal(match).stream()
        .flatMap(truth -> truth.events().stream())
        .filter(event -> event.type() == Event.Type.KICK)
        .map(Event::number)
        .distinct()
        .count();
  }

  @ParameterizedTest
  @CsvSource({
    "backpacks, one-goal",
    "lab-pitch, full-field",
    "pass-first, one-goal",
    "slalom, slalom"
  })
  void eachExampleReachesItsLevelAndGoal(String example, String level) {
    Outcome outcome = match(example, playbook(example)).play();
    assertThat(outcome.level()).isEqualTo(level);
    assertThat(outcome.achieved()).isTrue();
  }

  @Test
  void withoutTheConceptBackpacksAreNoGoal() {
    assertThat(match("backpacks", Playbook.load("kickabout")).play().level()).isEqualTo("ball");
  }

  @Test
  void theFormulaAloneMakesThePlayersPass() {
    assertThat(kickers(match("pass-first", Playbook.load("kickabout")))).isOne();
    assertThat(kickers(match("pass-first", playbook("pass-first")))).isEqualTo(2);
  }

  @Test
  void theSlalomsBallGoesThroughEveryGateInOrder() {
    List<Truth> moments = untilGoal(match("slalom", playbook("slalom")));
    List<Truth.TrueThing> cones =
        moments.get(0).things().stream().filter(thing -> thing.kind().equals("cone")).toList();
    Set<Integer> gates = new LinkedHashSet<>();
    for (int step = 1; step < moments.size(); step++) {
      Segment path =
          new Segment(
              moments.get(step - 1).ball().orElseThrow().position(),
              moments.get(step).ball().orElseThrow().position());
      IntStream.range(0, 3)
          .filter(
              gate ->
                  path.crossing(
                          new Segment(
                              cones.get(2 * gate).position(), cones.get(2 * gate + 1).position()))
                      .isPresent())
          .forEach(gates::add);
    }
    assertThat(gates).containsExactly(0, 1, 2);
  }

  /** The hard-shot example, with a change to its source, compiled into a copy. */
  private Playbook hardShot(String name, String from, String to) throws IOException {
    Path copy = folder.resolve(name);
    PathUtils.copyDirectory(EXAMPLES.resolve("hard-shot"), copy);
    Path source = copy.resolve("src/HardShot.java");
    Files.writeString(source, Files.readString(source).replace(from, to));
    return compiled(copy, source);
  }

  private static Playbook compiled(Path playbook, Path source) {
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-d",
                    playbook.resolve("lib").toString(),
                    source.toString()))
        .isZero();
    return Playbook.load(playbook.toString());
  }

  @Test
  void aUsersOwnKindOfOptionIsChosenByTheirValuationAndHeldToTheRules() throws IOException {
    Path copy = folder.resolve("back-heel");
    PathUtils.copyDirectory(EXAMPLES.resolve("back-heel"), copy);
    Playbook team = compiled(copy, copy.resolve("src/BackHeel.java"));
    Scene field = Scene.load("spl");
    ToDoubleFunction<Playbook> firstKick =
        playbook ->
            untilGoal(new Match(field, playbook, playbook, 1, OptionalDouble.of(30))).stream()
                .filter(
                    truth ->
                        truth.events().stream().anyMatch(event -> event.type() == Event.Type.KICK))
                .findFirst()
                .orElseThrow()
                .ball()
                .orElseThrow()
                .velocity()
                .x();

    assertThat(firstKick.applyAsDouble(team)).isNegative();
    assertThat(
            firstKick.applyAsDouble(team.told(Rulebook.ofOptions(List.of("!(in ball our-third)")))))
        .isPositive();
  }

  @Test
  void twoVersionsOfAUsersClassLoadApartAndAFaultyOneIsSetAside() throws IOException {
    Playbook sound = hardShot("sound", "", "");
    Playbook faulty = hardShot("faulty", "goal.aim(ball)", "Double.NaN");
    assertThat(Match.of(Scene.load("cans"), faulty, 2).play().faults())
        .singleElement()
        .asString()
        .contains("HardShot is set aside", "NaN");
    Outcome outcome = Match.of(Scene.load("cans"), sound, 2).play();
    assertThat(outcome.faults()).isEmpty();
    assertThat(outcome.achieved()).isTrue();
    assertThatThrownBy(() -> Playbook.of(sound.files()))
        .hasMessageContaining("unknown behaviour 'HardShot'");
  }
}
