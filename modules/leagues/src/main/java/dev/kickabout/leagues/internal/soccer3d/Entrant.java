package dev.kickabout.leagues.internal.soccer3d;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A team that wants to play, and where.
 *
 * @param kickOffPort the server's monitor port, if this team is to start each half
 * @param patience how long the server may be silent
 * @param gait gives each T1 a walk of its own; other bodies need none
 */
public record Entrant(
    Chassis chassis,
    String host,
    int port,
    String name,
    int players,
    Optional<Integer> kickOffPort,
    Duration patience,
    Optional<Supplier<WalkingPolicy>> gait) {

  /** Throws an {@link InputException} that names the option at fault. */
  public Entrant {
    require(
        name.matches("\\w{1,20}"), "--name", "Give 1 to 20 ASCII letters, digits or underscores.");
    require(
        players >= 1 && players <= chassis.teamSize(),
        "--players",
        "Give a number from 1 to " + chassis.teamSize() + ".");
    require(isPort(port), "--port", "Give a number from 1 to 65535.");
    require(
        kickOffPort.stream().allMatch(Entrant::isPort),
        "--monitor-port",
        "Give a number from 1 to 65535.");
    require(
        patience.toSeconds() >= 1 && patience.toHours() < 24,
        "--patience",
        "Give from 1 second to a day.");
    if (gait.isPresent() != (chassis == Chassis.T1)) {
      throw new InputException(
          Place.of("--gait"),
          "goes with --body t1, and with no other body",
          "A T1 needs a walking policy as an ONNX file: see docs/league-3d.md.");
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

  Rig rig() {
    return switch (chassis) {
      case SPHERE -> new SphereRig();
      case NAO -> new NaoRig();
      case T1 -> new T1Rig(gait.orElseThrow().get());
    };
  }
}
