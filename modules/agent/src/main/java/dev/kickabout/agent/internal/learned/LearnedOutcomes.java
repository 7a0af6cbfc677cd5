package dev.kickabout.agent.internal.learned;

import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.learned.OptionFeatures.Kind;
import dev.kickabout.agent.internal.learned.OptionFeatures.Play;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;

/** How the options of one cycle are likely to end, by the network. */
public final class LearnedOutcomes {
  public static final int INPUTS = OptionFeatures.COUNT;
  public static final int OUTPUTS = 3;

  /** The goals in one unit of the network's answer. */
  private static final double GOALS = 0.1;

  /** In metres a cycle: a slower touch is a dribble. */
  private static final double DRIBBLE_SPEED = 0.9;

  /** A clearance is described by the spot so many metres along its way. */
  private static final double CLEARED = 25;

  private final GameAnalysis analysis;
  private final Perceptron network;
  private final int self;
  private final OptionFeatures features;

  /** The chance that an option comes off, and in goals the worth of that and of its failure. */
  public record Forecast(double chance, double won, double lost) {}

  private LearnedOutcomes(GameAnalysis analysis, Perceptron network, Snapshot view) {
    this.analysis = analysis;
    this.network = network;
    self = view.self();
    boolean atBall = analysis.intercepts().own().seconds() == 0;
    features = new OptionFeatures(atBall ? view : view.atBall(analysis.intercepts().own().spot()));
  }

  /** Absent in a game that the network has not learnt. */
  public static Optional<LearnedOutcomes> of(GameAnalysis analysis, Perceptron network) {
    return Snapshot.of(analysis).map(view -> new LearnedOutcomes(analysis, network, view));
  }

  /** Of a kick or a shield. {@code windsUp} says that a touch must set the kick up. */
  public Forecast of(Option option, boolean windsUp) {
    Play play = play(option, windsUp);
    float[] answer = network.apply(features.of(play));
    return new Forecast(
        1 / (1 + FastMath.exp(-answer[0])),
        play.kind() == Kind.SHOT ? 1 : GOALS * answer[1],
        GOALS * answer[2]);
  }

  /** What the network is told of that option. */
  public List<Float> inputs(Option option, boolean windsUp) {
    float[] inputs = features.of(play(option, windsUp));
    return IntStream.range(0, inputs.length).mapToObj(index -> inputs[index]).toList();
  }

  private Play play(Option option, boolean windsUp) {
    if (!(option.action() instanceof Action.Kick kick)) {
      return new Play(Kind.SHIELD, option.from(), 0, 0, self, false);
    }
    double cycle = analysis.board().build().cycle();
    double speed = kick.speed() * cycle;
    if (option.aim() == Option.Aim.CLEARANCE) {
      FieldPoint spot = option.from().plus(Vector.polar(CLEARED, kick.direction()));
      double seconds = analysis.board().body().ball().secondsTo(kick.speed(), CLEARED);
      return new Play(
          Kind.CLEARANCE, spot, speed, Math.min(seconds / cycle, 2 * CLEARED), self, false);
    }
    Kind kind =
        switch (option.aim()) {
          case SHOT -> Kind.SHOT;
          case PASS -> Kind.PASS;
          default -> speed < DRIBBLE_SPEED ? Kind.DRIBBLE : Kind.CARRY;
        };
    int receiver = kind == Kind.PASS ? Snapshot.slotOf(analysis, option.intended().shirt()) : self;
    int taker = receiver < 0 ? features.nearestMate(option.to()) : receiver;
    return new Play(kind, option.to(), speed, option.seconds() / cycle, taker, windsUp);
  }
}
