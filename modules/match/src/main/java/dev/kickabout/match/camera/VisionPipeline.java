package dev.kickabout.match.camera;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Kits;
import dev.kickabout.game.camera.Perceptor;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.vision.Perceptors;
import dev.kickabout.vision.ground.ProcessedShot;
import dev.kickabout.vision.ground.Sizes;
import dev.kickabout.vision.ground.Surveyor;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The perceptors that a playbook asks for, and what they make of pictures. Serves one thread. */
public final class VisionPipeline implements AutoCloseable {
  private final Perceptors perceptors;
  private final Sizes sizes;
  private Surveyor surveyor;

  /**
   * Loads the playbook's models, and with them the native code, for a body on a pitch if it is
   * known.
   */
  public VisionPipeline(Playbook playbook, Body body, Optional<Pitch> pitch) {
    sizes = Sizes.of(playbook.widths(), body, pitch.map(List::of).orElse(playbook.pitches()));
    perceptors =
        Perceptors.of(
            playbook.perceptors(), playbook.concepts(), playbook.services(Perceptor.class));
    surveyor = new Surveyor(Kits.BLUE_AGAINST_RED, sizes);
  }

  /** The sight of a NAO that is not told where it is. */
  public static VisionPipeline of(Playbook playbook) {
    return new VisionPipeline(playbook, new Humanoid(), Optional.empty());
  }

  public static VisionPipeline of(Playbook playbook, Briefing briefing) {
    return new VisionPipeline(playbook, briefing.body(), briefing.fixture().map(Fixture::pitch));
  }

  /** Those that it can find. */
  public Set<String> kinds() {
    return perceptors.kinds();
  }

  /** Until this is called, blue is ours and red is theirs. */
  public void dress(Kits kits) {
    surveyor = new Surveyor(kits, sizes);
  }

  /** What is in a picture from any camera. */
  public Findings find(Frame frame) {
    return perceptors.perceive(frame, Set.of());
  }

  /** What is on the ground in the pictures that a robot's cameras took at one moment. */
  public Look look(double time, List<Shot> shots, Set<String> asleep) {
    return look(time, shots, asleep, processed -> {});
  }

  /** Also shows {@code watcher} what was found in the first picture. */
  Look look(double time, List<Shot> shots, Set<String> asleep, Consumer<ProcessedShot> watcher) {
    List<ProcessedShot> exposures =
        shots.stream()
            .map(shot -> new ProcessedShot(shot, perceptors.perceive(shot.frame(), asleep)))
            .toList();
    watcher.accept(exposures.get(0));
    return surveyor.look(time, exposures, asleep);
  }

  @Override
  public void close() {
    perceptors.close();
  }
}
