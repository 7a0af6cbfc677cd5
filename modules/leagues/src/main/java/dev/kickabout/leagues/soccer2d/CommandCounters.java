package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.BodyCommand;
import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.disc.DiscReckoning;
import dev.kickabout.bodies.disc.SenseBody;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.leagues.internal.SExpression;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets the commands that a player sent against the counters that tell which of them ran. */
final class CommandCounters {
  private static final double NECK_LIMIT = Math.PI / 2;

  /** The error that each cycle without a report adds, in metres and in radians. */
  private static final double UNREPORTED_SIGMA = 0.5;

  private final DiscReckoning reckoning = new DiscReckoning();

  /** The latest of each name, because a command that comes late runs in the next cycle. */
  private final Map<String, BodyCommand> sent = new HashMap<>();

  private double neckTurn;
  private @Nullable Moment last;

  /**
   * The body at the start of a cycle.
   *
   * @param ran the body command that brought it there
   * @param answered whether the server had any command of ours in time
   * @param elapsed cycles since the last report; more than 1 if some were lost
   */
  record Moment(
      BodyReport report,
      SenseBody felt,
      Odometry odometry,
      BodyCommand ran,
      boolean answered,
      int elapsed) {}

  void sent(SExpression command) {
    if (command.head().equals(BodyReport.NECK)) {
      neckTurn = command.angle(1);
    }
    CommandWriter.read(command).ifPresent(read -> sent.put(command.head(), read));
  }

  Moment feel(BodyReport report, Disc disc) {
    Moment before = last;
    BodyReport earlier = before == null ? report : before.report();
    BodyCommand ran =
        BodyReport.BODY_COMMANDS.stream()
            .filter(name -> report.ran(name, earlier))
            .map(name -> sent.getOrDefault(name, BodyCommand.REST))
            .findFirst()
            .orElse(BodyCommand.REST);
    boolean answered = report.ran(BodyReport.NECK, earlier);
    double neck = (before == null ? 0 : before.felt().neck()) + (answered ? neckTurn : 0);
    SenseBody felt = report.withNeck(Scalars.clamp(neck, -NECK_LIMIT, NECK_LIMIT));
    int gap = report.cycle() - earlier.cycle();
    int elapsed = gap > 1 && gap <= Senses.LATEST ? gap : 1;
    Odometry odometry = reckoning.advance(disc, ran, felt);
    last = new Moment(report, felt, stretched(odometry, elapsed), ran, answered, elapsed);
    return last;
  }

  private static Odometry stretched(Odometry one, int cycles) {
    double unknown = (cycles - 1) * UNREPORTED_SIGMA;
    return new Odometry(
        new RobotPoint(one.step().ahead() * cycles, one.step().left() * cycles),
        one.turn(),
        one.stepSigma() + unknown,
        one.turnSigma() + unknown / 10,
        one.velocity(),
        one.headYaw());
  }
}
