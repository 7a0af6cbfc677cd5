package dev.kickabout.leagues.soccer3d;

import dev.kickabout.bodies.humanoid.Humanoid;
import dev.kickabout.bodies.proxy.ProxyNao;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * A team that wants to play, and where.
 *
 * @param kickOffPort the server's monitor port, if this team is to start each half
 * @param patience how long the server may be silent
 * @param gait gives each T1 a recurrent policy in place of our walk
 * @param skills the files that replace a T1's skills, by their names
 * @param fitting changes the figures of the NAO or T1 that wears a number
 */
public record Lineup3d(
    RobotType robotType,
    String host,
    int port,
    String name,
    int players,
    Optional<Integer> kickOffPort,
    Duration patience,
    Optional<Supplier<WalkingPolicy>> gait,
    Map<String, Path> skills,
    BiFunction<Integer, Humanoid, Humanoid> fitting) {

  /** Throws an {@link InputException} that names the option at fault. */
  public Lineup3d {
    require(
        name.matches("\\w{1,20}"), "--name", "Give 1 to 20 ASCII letters, digits or underscores.");
    require(
        players >= 1 && players <= robotType.teamSize(),
        "--players",
        "Give a number from 1 to " + robotType.teamSize() + ".");
    require(isPort(port), "--port", "Give a number from 1 to 65535.");
    require(
        kickOffPort.stream().allMatch(Lineup3d::isPort),
        "--monitor-port",
        "Give a number from 1 to 65535.");
    require(
        patience.toSeconds() >= 1 && patience.toHours() < 24,
        "--patience",
        "Give from 1 second to a day.");
    if (robotType != RobotType.T1 && (gait.isPresent() || !skills.isEmpty())) {
      throw new InputException(
          Place.of(gait.isPresent() ? "--gait" : "--skill"),
          "goes with --body t1, and with no other body",
          "Leave it out, or give --body t1.");
    }
    if (gait.isPresent() && skills.containsKey("walk")) {
      throw new InputException(
          Place.of("--gait"), "and --skill both name a walk", "Give one of them.");
    }
  }

  private static boolean isPort(int number) {
    return number >= 1 && number <= 65_535;
  }

  private static void require(boolean holds, String option, String remedy) {
    if (!holds) {
      throw new InputException(Place.of(option), "is not a value that the server takes", remedy);
    }
  }

  BodyAdapter adapter(int number) {
    return switch (robotType) {
      case SPHERE -> new SphereAdapter();
      case NAO ->
          new NaoAdapter(
              new ProxyNao().with(fitting.apply(number, new ProxyNao().legs()).figures()));
      case T1 ->
          new T1Adapter(
              new T1Skills(skills),
              gait.map(Supplier::get),
              fitting.apply(number, T1Adapter.usual()));
    };
  }
}
