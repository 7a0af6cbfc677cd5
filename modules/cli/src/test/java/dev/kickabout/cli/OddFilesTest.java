package dev.kickabout.cli;

import static dev.kickabout.cli.Ran.kickabout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kickabout.replay.recording.Recorder;
import dev.kickabout.replay.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files as people save them give the same run, and bad ones a message. docs/limits.md lists them.
 */
class OddFilesTest {
  private static final String SCENE =
      """
      pitch: spl
      objects:
        - {kind: ball, at: [1.5, 0.5]}
      players:
        - {team: ours, at: [-1, 0], facing: 30}
        - {team: ours, at: [-3, 1]}
        - {team: theirs, at: [3, 0]}
      """;

  @TempDir Path folder;

  static Stream<Arguments> savings() {
    return Stream.of(
        saving("a byte order mark", text -> "\uFEFF" + text),
        saving("CRLF", text -> text.replace("\n", "\r\n")),
        saving("CR", text -> text.replace("\n", "\r")),
        saving("blank lines and trailing spaces", text -> text.replace("\n", "  \n\n")),
        saving(
            "tabs after colons and at line ends",
            text -> text.replace(": ", ":\t").replace("\n", "\t\n")),
        saving("no last line end", String::stripTrailing),
        saving(
            "keys in capitals",
            text ->
                Pattern.compile("(?m)^[a-z-]+:|:[a-z]+|[(](and|not|oneof|define)|<player")
                    .matcher(text)
                    .replaceAll(key -> key.group().toUpperCase(Locale.ROOT))));
  }

  private static Arguments saving(String name, UnaryOperator<String> change) {
    return arguments(name, change);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("savings")
  void aSceneAndAPlaybookGiveTheSameRun(String name, UnaryOperator<String> change)
      throws IOException {
    assertThat(run("odd", change)).isEqualTo(run("clean", text -> text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR"})
  void theLocaleChangesNothing(String tag) throws IOException {
    List<String> clean = run("clean", text -> text);
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(
              run(
                  "odd",
                  text -> text.replace("kind: ball", "KIND: BALL").replace("pitch:", "PITCH:")))
          .isEqualTo(clean);
    } finally {
      Locale.setDefault(usual);
    }
  }

  /** The story of a short match, and where everybody went in it. */
  private List<String> run(String name, UnaryOperator<String> change) throws IOException {
    Path team = folder.resolve(name + "/team");
    kickabout("init", team, "--from", "kickabout");
    Path scene = Files.writeString(team.resolveSibling("scene.yaml"), SCENE);
    try (Stream<Path> files = Files.walk(team.getParent())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.writeString(file, change.apply(Files.readString(file)));
      }
    }
    Path out = team.resolveSibling("run");
    Ran ran = kickabout("play", scene, "--team", team, "--seconds", 8, "--out", out);
    assertThat(ran.status()).as(ran.err()).isZero();
    try (Recording recording = Recording.open(out.resolve(Recorder.FILE_NAME))) {
      return List.of(ran.out().replace(out.toString(), ""), recording.truths().rest().toString());
    }
  }

  static Stream<Arguments> faults() {
    String laughs =
        IntStream.range(1, 30)
            .mapToObj(n -> "k" + n + ": &k" + n + " [" + ("*k" + (n - 1) + ",").repeat(9) + "]\n")
            .collect(Collectors.joining("", "k0: &k0 [a]\n", ""));
    return Stream.of(
        arguments(
            "parameters.yaml",
            "team: {}\nteam: {}",
            "parameters.yaml:2: the key 'team' is repeated"),
        arguments(
            "parameters.yaml",
            "team:\n  shot.range: 0,5",
            "parameters.yaml:2: '0,5' has a decimal comma"),
        arguments("parameters.yaml", "team: {shot.range: .nan}", "expected a number"),
        arguments("parameters.yaml", "team: !!java.io.File [/]", "tag is not allowed"),
        arguments("parameters.yaml", "team: &loop {shot.range: *loop}", "expected one value"),
        arguments("parameters.yaml", laughs, "aliases"),
        arguments("parameters.yaml", "team: " + "[".repeat(100_000), "nested at most"),
        arguments("parameters.yaml", "#".repeat(5 << 20), "larger than the limit"),
        arguments("parameters.yaml", "t\0e\0a\0m\0", "is not UTF-8"),
        arguments(
            "own.yaml",
            "length: -6\nwidth: 4\ngoal: {width: 1}",
            "own.yaml:1: 'length' is -6, which is out of range"),
        arguments(
            "own.xml",
            "<!DOCTYPE f [<!ENTITY e SYSTEM 'own.yaml'>]><formation name='&e;'/>",
            "no DOCTYPE"),
        arguments("own.xml", "<formation><player x='0,5' y='0'/></formation>", "decimal comma"),
        arguments("domain.pddl", "(".repeat(100_000), "domain.pddl:1"),
        arguments("levels.yaml", "ball: {adds: '" + "(".repeat(100_000) + "'}", "levels.yaml:1"),
        arguments("playbook.yaml", "format: 2", "Upgrade Kickabout"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("faults")
  void aFaultIsNamed(String file, String text, String message) throws IOException {
    Files.writeString(
        folder.resolve("playbook.yaml"),
        "{extends: kickabout, pitches: own.yaml, formations: own.xml}");
    Files.writeString(folder.resolve("own.yaml"), "{length: 6, width: 4, goal: {width: 1}}");
    Files.writeString(folder.resolve("own.xml"), "<formation><player x='0' y='0'/></formation>");
    Files.writeString(folder.resolve(file), text);

    Ran ran = kickabout("check", folder);
    assertThat(ran.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(ran.err()).contains(message).hasLineCount(2);
  }
}
