package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.match.KindCheck;
import dev.kickabout.simulator.Scene;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "scene",
    description = "Check a scene and print its file, to read it or to start a new one from it.",
    footer = "%nExample: kickabout scene generated:7 > yard.yaml")
final class SceneCommand implements Callable<Integer> {
  @Mixin private Output output;

  @Parameters(paramLabel = "SCENE", description = "A built-in name, generated:SEED or a YAML file.")
  private String name;

  @Override
  public Integer call() {
    Scene scene = Scene.load(name);
    new KindCheck(scene, List.of(Playbook.load("kickabout"))).warnings().forEach(output::warn);
    output.say(scene.yaml().stripTrailing());
    output.result(Map.of("scene", scene.name(), "yaml", scene.yaml()));
    return Exit.DONE;
  }
}
