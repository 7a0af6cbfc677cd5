package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.DiscCommand;
import dev.kickabout.bodies.disc.DiscSkills;
import dev.kickabout.bodies.disc.FocusPoint;
import dev.kickabout.bodies.disc.RefereeConstraints;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Player;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.leagues.internal.MalformedMessage;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One player between the server's messages and its own mind: senses in, a datagram out. */
final class PlayerSession {
  /** Reports that seem stale this often in a row are the truth, and the one before was garbled. */
  private static final int MOST_STALE = 3;

  private final Senses senses;
  private final int teamSize;
  private final Function<Briefing, Player> players;
  private final PlayerStatistics tally = new PlayerStatistics();
  private @Nullable Mind mind;
  private CommandCounters.@Nullable Moment now;
  private boolean undecided;
  private boolean commanded;
  private boolean synchronous;
  private int blindCycles;
  private int stale;
  private int listeningTo;
  private int scoreAskedAt;

  private record Mind(Briefing briefing, Player player, DiscSkills skills) {}

  PlayerSession(Senses senses, int teamSize, Function<Briefing, Player> players) {
    this.senses = senses;
    this.teamSize = teamSize;
    this.players = players;
  }

  /** Takes in a message, and tells whether it is {@code (think)}, which wants an answer. */
  boolean receive(SExpression message) {
    try {
      switch (message.head()) {
        case "sense_body" -> begin(BodyReport.of(message));
        case "error" -> tally.error(message.size() > 1 ? message.word(1) : "");
        case "see" -> {
          blindCycles = 0;
          senses.receive(message);
        }
        default -> senses.receive(message);
      }
    } catch (MalformedMessage expected) {
      // A garbled message is as good as a lost one.
    }
    boolean think = message.head().equals("think");
    synchronous |= think;
    return think;
  }

  private void begin(BodyReport report) {
    if (now != null && isStale(report, now.report()) && ++stale <= MOST_STALE) {
      return;
    }
    stale = 0;
    if (undecided) {
      // Its commands would come too late, but the mind must follow every step of the body.
      decide();
      commanded = false;
    }
    boolean clockRuns = now != null && report.cycle() > now.report().cycle();
    now = senses.begin(report);
    if (clockRuns) {
      tally.cycles(now.elapsed(), commanded && now.answered());
    }
    blindCycles += now.elapsed();
    undecided = true;
    commanded = false;
  }

  /** Whether a report is a late or a doubled one. The cycle repeats only while the clock stands. */
  private boolean isStale(BodyReport report, BodyReport last) {
    if (report.ran(BodyReport.NECK, last) || report.cycle() > last.cycle()) {
      return false;
    }
    boolean clockStands = !senses.calls().clockRuns();
    return !clockStands || report.cycle() < last.cycle() || last.ran(BodyReport.NECK, report);
  }

  /** Whether a cycle has begun that the player has not answered. */
  boolean undecided() {
    return undecided;
  }

  boolean synchronous() {
    return synchronous || senses.parameters().synchronous();
  }

  boolean hasSeen() {
    return blindCycles == 0;
  }

  /** Whether the server will send a sight in this cycle, and has not yet. */
  boolean awaitsSight() {
    return now != null && blindCycles >= now.report().view().period();
  }

  /** Thinks, and spells the commands for the cycle that has begun. */
  String decide() {
    long start = System.nanoTime();
    CommandCounters.Moment moment = Objects.requireNonNull(now);
    Mind thinker = mind();
    Percept percept = senses.percept();
    Decision decision = thinker.player().step(percept, Sketch.NONE);
    senses.believe(decision.belief());
    RefereeCalls calls = senses.calls();
    double spotDistance = senses.parameters().rule("pen_dist_x", 42.5);
    Intent intent =
        calls
            .shootOut()
            .allowed(
                decision.intent(),
                thinker.briefing(),
                percept.game().mode(),
                decision.belief().self(),
                spotDistance);
    RefereeConstraints rules =
        new RefereeConstraints(
            percept.game(),
            thinker.briefing().keepsGoal() && calls.keeperHoldsBall(),
            moment.report().card() != BodyReport.Card.NONE,
            senses.parameters().secondsLeftInHalf(percept.game().clock()));

    DiscCommand orders =
        thinker.skills().orders(senses.disc(), moment.felt(), rules, intent, decision.belief());
    String datagram = spell(orders, intent.say(), decision.belief(), moment.report());
    SExpression.parse(datagram).forEach(senses::sent);
    undecided = false;
    commanded = true;
    if (calls.clockRuns()) {
      tally.thought(System.nanoTime() - start);
    }
    return datagram;
  }

  private Mind mind() {
    if (mind == null) {
      Briefing briefing = senses.briefing(teamSize);
      Pitch pitch = briefing.fixture().orElseThrow().pitch();
      mind =
          new Mind(briefing, players.apply(briefing), new DiscSkills(pitch, briefing.keepsGoal()));
    }
    return mind;
  }

  /** The neck is turned in every cycle, if only by 0, so that its counter shows a missed one. */
  private String spell(
      DiscCommand orders, Optional<Message> say, Belief belief, BodyReport report) {
    StringBuilder datagram = new StringBuilder(CommandWriter.spell(orders.command()));
    datagram.append("(turn_neck ").append(CommandWriter.degrees(orders.neckTurn())).append(')');
    ViewWidth width = ViewWidth.nearest(orders.viewWidth());
    if (width != report.view()) {
      datagram.append("(change_view ").append(width.word()).append(')');
    }
    // Where distances are rounded, their exact bounds are worth more than the focus point.
    if (senses.seesGaussian()) {
      RobotPoint focus =
          FocusPoint.of(belief, orders.face(), orders.viewWidth(), senses.disc().build().cycle());
      datagram.append(CommandWriter.refocus(report.focus(), focus));
    }
    if (orders.listenTo().orElse(listeningTo) != listeningTo) {
      listeningTo = orders.listenTo().getAsInt();
      datagram.append("(attentionto our ").append(listeningTo).append(')');
    }
    say.ifPresent(said -> datagram.append("(say \"").append(SayCodec2d.spell(said)).append("\")"));
    if (!senses.calls().clockRuns() && report.cycle() != scoreAskedAt) {
      scoreAskedAt = report.cycle();
      datagram.append("(score)");
    }
    return datagram.toString();
  }

  int cycle() {
    return now == null ? 0 : now.report().cycle();
  }

  /** Whether the match is over: by the referee's call, or by the clock if that call may be lost. */
  boolean finished(boolean byClock) {
    GameState game = game();
    double left = senses.parameters().normalSeconds() - cycle() * senses.disc().build().cycle();
    boolean decided = game.ours() != game.theirs() || !senses.parameters().breaksTies();
    boolean fullTime = senses.parameters().halfSeconds() > 0 && Math.abs(left) < 0.15;
    return game.mode() == PlayMode.OVER || (byClock && decided && fullTime);
  }

  GameState game() {
    return senses.calls().state(0);
  }

  List<Integer> penalties() {
    return senses.calls().shootOut().score();
  }

  PlayerStatistics tally() {
    return tally;
  }
}
