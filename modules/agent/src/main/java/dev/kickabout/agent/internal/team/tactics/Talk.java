package dev.kickabout.agent.internal.team.tactics;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Runs;
import dev.kickabout.agent.internal.team.board.Tactic;
import dev.kickabout.agent.internal.team.search.Choice;
import dev.kickabout.agent.internal.team.speech.Allowance;
import dev.kickabout.agent.internal.team.speech.Ear;
import dev.kickabout.agent.internal.team.speech.Report;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Says where the ball and the players are, claims the ball, and calls passes, within the league's
 * budget.
 */
public final class Talk implements Tactic {
  /** How long before its kick a pass is called. */
  private static final Parameter NOTICE = new Parameter("speech.notice-seconds", 5, 0, 60);

  /** The least time between two messages of one player. */
  private static final Parameter PAUSE = new Parameter("speech.pause-seconds", 2, 0, 60);

  public static final List<Parameter> PARAMETERS = List.of(NOTICE, PAUSE);

  /** The messages that can be saved up for a turn at the ball. */
  private static final double SAVINGS = 6;

  private static final String PASS_TASK = "pass-ball";

  private final Ear ear;
  private final Function<Play, Choice> search;
  private double allowance;
  private double clock = Double.NaN;
  private double spokeAt = Double.NEGATIVE_INFINITY;
  private int turn;
  private Optional<Report.Subject> call = Optional.empty();
  private double callEnds;

  public Talk(Ear ear, Function<Play, Choice> search) {
    this.ear = ear;
    this.search = search;
  }

  /** Runs to where a teammate says that its pass will go, and stays onside until it is played. */
  public static Proposal receive(Play play, Sketch sketch) {
    if (!play.hearsay().calls(play.board().self().number()) || play.duty().defending()) {
      return Proposal.ABSTAIN;
    }
    FieldPoint called = play.hearsay().pass().orElseThrow().at();
    if (sketch.watched()) {
      sketch.draw(
          "receive", new Shape.Circle("the pass is called here", called, play.board().unit()));
    }
    boolean atOnce =
        play.race().mateSeconds() + play.board().build().latency() == 0 && !play.isRestart();
    boolean played =
        atOnce || play.board().ball().velocity().length() > play.board().pace().topSpeed();
    return Runs.to(play, played ? called : play.lines().onside(called), 1);
  }

  @Override
  public Proposal propose(Play play, Sketch sketch) {
    double now = play.situation().time();
    earn(play.situation());
    updateCall(play, now);
    boolean urgent = play.duty().first() || call.isPresent();
    if (ear.codec().isEmpty()
        || allowance < (urgent ? 1 : SAVINGS / 2)
        || now - spokeAt < play.value(PAUSE)) {
      return Proposal.ABSTAIN;
    }
    allowance--;
    spokeAt = now;
    Report report =
        new Report(
            play.board().self().number(),
            play.duty().first(),
            ball(play),
            call.filter(pass -> play.value(PAUSE) == 0 || turn++ % 3 != 2)
                .orElseGet(() -> player(play)));
    return Proposal.ABSTAIN.saying(ear.codec().get().encode(report));
  }

  /** Each player earns its share as the referee's clock runs, so the team can never overspend. */
  private void earn(Situation situation) {
    double rate =
        Allowance.perSecond(situation) * (situation.rules().apply() ? 1 - Allowance.FOR_RULES : 1);
    double passed = Double.isNaN(clock) ? 0 : Math.max(0, situation.game().clock() - clock);
    boolean unlimited = Allowance.isUnlimited(situation);
    allowance = unlimited ? SAVINGS : Math.min(SAVINGS, allowance + rate * passed);
    clock = situation.game().clock();
  }

  /** A call is repeated while the ball is on its way, for a receiver who missed it. */
  private void updateCall(Play play, double now) {
    if (play.duty().atBall()) {
      Choice choice = search.apply(play);
      boolean passing =
          play.situation().task().map(task -> task.action().equals(PASS_TASK)).orElse(false)
              || choice.bestIs(Option.Aim.PASS);
      boolean soon = play.race().own().seconds() <= play.value(NOTICE) && !Restarts.isEarly(play);
      Optional<Option> pass =
          choice
              .best(Option.Aim.PASS)
              .filter(option -> passing && soon && option.intended().shirt() != 0);
      call =
          pass.map(
              option ->
                  new Report.Subject(Report.Topic.PASS, option.intended().shirt(), option.to()));
      callEnds = now + pass.map(Option::seconds).orElse(0.0) / 3;
    } else if (now > callEnds || play.duty().defending()) {
      call = Optional.empty();
    }
  }

  private static Optional<Report.BallNews> ball(Play play) {
    Ball ball = play.board().ball();
    boolean fresh =
        play.situation().percept().touch().isPresent()
            || ball.age() < play.board().build().cycle() / 2 + play.value(PAUSE) / 4;
    double sigma = ball.error().plus(play.situation().self().error()).spread() / Math.sqrt(2);
    return fresh
        ? Optional.of(new Report.BallNews(ball.position(), ball.velocity(), sigma))
        : Optional.empty();
  }

  /** Mostly the speaker itself; where words are cheap, also the opponents nearest to the ball. */
  private Report.Subject player(Play play) {
    Board board = play.board();
    int rank = play.value(PAUSE) == 0 ? turn++ % 3 : 0;
    return board.rivals().stream()
        .filter(rival -> rank > 0 && rival.age() < board.build().cycle() / 2 && rival.number() != 0)
        .sorted(Comparator.comparingDouble(rival -> rival.at().distanceTo(play.focus())))
        .skip(Math.max(0, rank - 1))
        .findFirst()
        .map(rival -> new Report.Subject(Report.Topic.OPPONENT, rival.number(), rival.at()))
        .orElseGet(
            () -> new Report.Subject(Report.Topic.TEAMMATE, board.self().number(), play.here()));
  }
}
