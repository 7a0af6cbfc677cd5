
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Player;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.leagues.soccer3d.Lineup3d;
import dev.kickabout.leagues.soccer3d.RobotType;
import dev.kickabout.leagues.soccer3d.Team3d;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * A T1 with the usual world model, whose actions are a drill's. t1_trials.py starts it, and compares what
 * it prints with the truth. Arguments: walk, get-up or kick; and the server's port.
 */
public final class T1Drill implements Player {
  private static final double SPRINT_SECONDS = 12;
  private static final double KICK_SECONDS = 15;
  private static final double GOLDEN_ANGLE = 2.4;

  private final String drill;
  private final Briefing briefing;
  private final Player mind;
  private final Random chance = new Random(1);
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private List<Double> command = List.of(1.0, 0.0, 0.0, 0.0, 0.0);
  private double nextCommandAt = SPRINT_SECONDS;
  private long thoughtAtNanos = threads.getCurrentThreadCpuTime();

  private T1Drill(String drill, Briefing briefing) {
    this.drill = drill;
    this.briefing = briefing;
    mind = Playbook.load("kickabout").player(briefing, 1);
  }

  public static void main(String[] arguments) {
    Lineup3d lineup =
        new Lineup3d(
            RobotType.T1, "127.0.0.1", Integer.parseInt(arguments[1]), "Ours", 1, Optional.empty(),
            Duration.ofSeconds(30), Optional.empty(), Map.of(), (number, body) -> body);
    Team3d.play(lineup, briefing -> new T1Drill(arguments[0], briefing), news -> {});
  }

  @Override
  public Decision step(Percept percept, Sketch sketch) {
    double bodyMillis = (threads.getCurrentThreadCpuTime() - thoughtAtNanos) / 1e6;
    Decision usual = mind.step(percept, sketch);
    Belief belief = usual.belief();
    FieldPoint self = belief.self().position();
    System.out.printf(Locale.ROOT, "%.2f %.3f %.3f %.3f%n", percept.time(), self.x(), self.y(), bodyMillis);
    Intent intent =
        percept.game().mode() == PlayMode.BEFORE_KICK_OFF
            ? plain(new Action.Place(new FieldPoint(drill.equals("kick") ? -3 : -20, 5)), usual.intent().gaze())
            : drill.equals("kick") ? kick(usual, percept.game().clock()) : walk(usual, percept.game().clock());
    thoughtAtNanos = threads.getCurrentThreadCpuTime();
    return new Decision(intent, belief, usual.level(), usual.role(), usual.goal(), usual.task(), List.of());
  }

  private static Intent plain(Action action, Gaze gaze) {
    return new Intent(action, gaze, Optional.empty(), Set.of());
  }

  /** First straight ahead, and then new speeds every one to four seconds. */
  private Intent walk(Decision usual, double clock) {
    FieldPoint self = usual.belief().self().position();
    if (clock > nextCommandAt) {
      nextCommandAt = clock + chance.nextDouble(1, 4);
      command = List.of(chance.nextDouble(-1, 1), chance.nextDouble(-1, 1), chance.nextDouble(-1, 1), 0.0, 0.0);
    }
    Action home = new Action.Move(FieldPoint.ORIGIN, 0, 1);
    return Math.abs(self.x()) > 23 || Math.abs(self.y()) > 16
        ? plain(home, usual.intent().gaze())
        : new Intent(home, usual.intent().gaze(), Optional.empty(), Set.of(), command);
  }

  /** As hard as it can at a ball that lies near, in the direction that t1_trials.py expects at this time. */
  private Intent kick(Decision usual, double clock) {
    Pose self = usual.belief().self().pose();
    double width = usual.intent().gaze().width();
    double direction = GOLDEN_ANGLE * Math.floor(clock / KICK_SECONDS);
    return usual
        .belief()
        .ball()
        .filter(ball -> ball.velocity().length() < 0.6 && ball.position().distanceTo(self.position()) < 3)
        .map(ball -> plain(new Action.Kick(direction, briefing.body().build().kickSpeed(), 0, 0.1), new Gaze(ball.position(), width)))
        .orElse(plain(new Action.Stand(), new Gaze(self.toField(new RobotPoint(2, 0)), width)));
  }
}
