package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.BodyCommand;
import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.disc.DiscReckoning;
import dev.kickabout.bodies.disc.Flags;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Self;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.order.StandingOrders;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what one player is told, and what it sends, into a percept for each cycle. */
final class Senses {
  static final int TEAM_SIZE = 11;

  /** A message's cycle that is off by more than this is garbled, not late. */
  static final int LATEST = 50;

  private static final double JUMP_SIGMA = 0.05;

  private final String teamName;
  private final Side side;
  private final int number;
  private final ServerParameters parameters = new ServerParameters();
  private final CommandCounters counters = new CommandCounters();
  private final RefereeCalls calls;
  private final List<Message> heard = new ArrayList<>();
  private final StandingOrders orders = new StandingOrders();
  private Disc disc = new Disc();
  private Disc toldDisc = disc;
  private int type;
  private boolean gaussian;
  private boolean endsSwapped;
  private long steps;

  /**
   * Steps since the first kick-off as the server's log counts them: with stoppages, without half
   * time.
   */
  private long playedSteps;

  private GameState game;
  private Optional<Belief> believed = Optional.empty();
  private Optional<Look> look = Optional.empty();
  private CommandCounters.@Nullable Moment now;
  private @Nullable SeeMessage sight;

  /** Starts from the server's answer to {@code init} or {@code reconnect}. */
  Senses(String teamName, Side side, int number) {
    this.teamName = teamName;
    this.side = side;
    this.number = number;
    calls = new RefereeCalls(side);
    game = calls.state(0);
  }

  /** Takes in any message but {@code sense_body}. One that is malformed changes nothing. */
  void receive(SExpression message) {
    switch (message.head()) {
      case "see" -> see(message);
      case "hear" -> hear(message);
      case "server_param", "player_param", "player_type" -> {
        parameters.read(message);
        disc = parameters.body(type);
        sight = null;
      }
      case "change_player_type" -> {
        if (message.size() > 2 && message.whole(1) == number) {
          type = message.whole(2);
          disc = parameters.body(type);
        }
      }
      case "score" -> calls.score(message.whole(2), message.whole(3));
      case "ok" -> {
        if (message.word(1).endsWith("_see")) {
          gaussian = message.word(1).equals("gaussian_see");
          sight = null;
        }
      }
      default -> {}
    }
  }

  /** Begins a cycle. Calls that come after its sight belong to the next. */
  CommandCounters.Moment begin(BodyReport report) {
    CommandCounters.Moment moment = counters.feel(report, disc);
    now = moment;
    steps += moment.elapsed();
    playedSteps =
        Math.max(report.cycle(), playedSteps + (calls.awaitsHalf() ? 0 : moment.elapsed()));
    look = Optional.empty();
    calls.tick(report.cycle(), parameters.rule("drop_ball_time", 100));
    game = calls.state(report.cycle() * disc.build().cycle());
    return moment;
  }

  private void see(SExpression message) {
    CommandCounters.Moment moment = now;
    if (moment == null || message.whole(1) != moment.report().cycle()) {
      return;
    }
    if (sight == null) {
      sight = new SeeMessage(teamName, pitch().marks(), disc, gaussian);
    }
    ShootOut shootOut = calls.shootOut();
    SeeMessage.Viewpoint from =
        new SeeMessage.Viewpoint(
            time(), moment.odometry(), moment.report(), shootOut.endsSwapped(), shootOut.begun());
    look = Optional.of(sight.read(message, from));
    game = calls.state(game.clock());
  }

  private void hear(SExpression message) {
    if (message.word(2).equals("referee")) {
      calls.hear(message.whole(1), message.word(3));
    } else if (message.word(2).equals("online_coach_" + side.name().toLowerCase(Locale.ROOT))) {
      OrderCodec2d.read(message.part(3)).forEach(orders::hear);
    } else if (message.size() == 6 && message.word(3).equals("our") && !calls.shootOut().begun()) {
      SayCodec2d.read(message.word(5))
          .filter(said -> !heard.contains(said) && heard.size() < TEAM_SIZE)
          .ifPresent(heard::add);
    }
  }

  void sent(SExpression command) {
    counters.sent(command);
  }

  /** What the player is told before it starts; call it once the parameters have come. */
  Briefing briefing(int teamSize) {
    toldDisc = disc;
    return new Briefing(number, teamSize, disc, Optional.of(parameters.fixture(pitch())));
  }

  private Pitch pitch() {
    Pitch bare = parameters.pitch();
    return bare.withMarks(Flags.of(bare.layout(), side == Side.LEFT));
  }

  /**
   * The percept of the cycle that has begun; to be taken once, and followed by {@link #believe}.
   */
  Percept percept() {
    CommandCounters.Moment moment = Objects.requireNonNull(now);
    boolean turnedRound = endsSwapped != calls.shootOut().endsSwapped();
    endsSwapped ^= turnedRound;
    Optional<PoseFix> fix = believed.flatMap(before -> fix(moment, before.self(), turnedRound));
    Percept percept =
        new Percept(
            time(),
            moment.odometry(),
            look,
            believed.flatMap(
                before -> DiscReckoning.touch(disc, moment.ran(), moment.felt(), before)),
            List.copyOf(heard),
            game,
            new Condition(
                DiscReckoning.reserve(disc, moment.felt()),
                moment.report().card() == BodyReport.Card.RED,
                fix.isPresent(),
                disc.figures().equals(toldDisc.figures()) ? Map.of() : disc.figures()),
            fix,
            orders.at(playedSteps * disc.build().cycle()));
    toldDisc = disc;
    heard.clear();
    return percept;
  }

  private static Optional<PoseFix> fix(
      CommandCounters.Moment moment, Self was, boolean turnedRound) {
    if (turnedRound) {
      return Optional.of(new PoseFix(was.pose().mirrored(), 1, 0.5));
    }
    double headingSigma = was.lost() ? Math.PI : was.headingSigma();
    return moment.ran() instanceof BodyCommand.Jump jump
        ? Optional.of(
            new PoseFix(new Pose(jump.to(), was.pose().heading()), JUMP_SIGMA, headingSigma))
        : Optional.empty();
  }

  /** Keeps the player's belief, since what a kick does depends on where the ball lay. */
  void believe(Belief belief) {
    believed = Optional.of(belief);
  }

  private double time() {
    return (steps - 1) * disc.build().cycle();
  }

  boolean seesGaussian() {
    return gaussian;
  }

  Side side() {
    return side;
  }

  Disc disc() {
    return disc;
  }

  RefereeCalls calls() {
    return calls;
  }

  ServerParameters parameters() {
    return parameters;
  }
}
