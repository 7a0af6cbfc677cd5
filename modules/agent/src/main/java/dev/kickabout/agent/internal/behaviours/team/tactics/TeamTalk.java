package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.internal.options.BestOptions;
import dev.kickabout.agent.internal.speech.MessageAllowance;
import dev.kickabout.agent.internal.speech.SpeechParameters;
import dev.kickabout.agent.internal.speech.TeamListener;
import dev.kickabout.agent.internal.speech.TeamMessage;
import dev.kickabout.agent.internal.speech.TeamMessageCodec;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Says where the ball and the players are, claims the ball, and calls passes, within the league's
 * budget.
 */
public final class TeamTalk implements Tactic {

  /** The messages that can be saved up for a turn at the ball. */
  private static final double SAVINGS = 6;

  private final TeamListener listener;
  private final Function<GameAnalysis, BestOptions> search;
  private double allowance;
  private double clock = Double.NaN;
  private double spokeAt = Double.NEGATIVE_INFINITY;
  private int turn;
  private Optional<TeamMessage.Subject> call = Optional.empty();
  private double callEnds;

  public TeamTalk(TeamListener listener, Function<GameAnalysis, BestOptions> search) {
    this.listener = listener;
    this.search = search;
  }

  /** Runs to where a teammate says that its pass will go, and stays onside until it is played. */
  public static Proposal receive(GameAnalysis analysis, Sketch sketch) {
    if (!analysis.intentions().calls(analysis.board().self().number())
        || analysis.duty().defending()) {
      return Proposal.ABSTAIN;
    }
    FieldPoint called = analysis.intentions().pass().orElseThrow().at();
    if (sketch.watched()) {
      sketch.draw(
          "receive",
          new Shape.Circle("the pass is called here", called, analysis.board().metresPerPercent()));
    }
    boolean atOnce =
        analysis.intercepts().mateSeconds() + analysis.board().build().latency() == 0
            && !analysis.isRestart();
    boolean played =
        atOnce
            || analysis.board().ball().velocity().length() > analysis.board().runModel().topSpeed();
    return Runs.to(analysis, played ? called : analysis.shape().onside(called), 1);
  }

  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    SpeechParameters parameters = analysis.parameters(SpeechParameters.class);
    double now = analysis.situation().time();
    earn(analysis.situation());
    updateCall(analysis, now);
    boolean urgent = analysis.duty().first() || call.isPresent();
    if (listener.codec().isEmpty()
        || allowance < (urgent ? 1 : SAVINGS / 2)
        || now - spokeAt < parameters.pauseSeconds()) {
      return Proposal.ABSTAIN;
    }
    allowance--;
    spokeAt = now;
    TeamMessage report = !urgent && isOutlet(analysis) ? surroundings(analysis) : news(analysis);
    return Proposal.ABSTAIN.saying(listener.codec().get().encode(report));
  }

  private TeamMessage news(GameAnalysis analysis) {
    return new TeamMessage(
        analysis.board().self().number(),
        analysis.duty().first(),
        ball(analysis),
        call.filter(pass -> speaksEachCycle(analysis) || turn++ % 3 != 2)
            .orElseGet(() -> player(analysis)),
        List.of());
  }

  /** Where words are cheap, one who is not nearest to the ball is heard only by the one who is. */
  private static boolean isOutlet(GameAnalysis analysis) {
    FieldPoint ball = analysis.board().ball().position();
    return speaksEachCycle(analysis)
        && analysis.board().mates().stream()
            .anyMatch(mate -> mate.at().distanceTo(ball) < analysis.here().distanceTo(ball));
  }

  /**
   * What a passer needs: the speaker, and the opponents who are most in the way of a pass to it.
   */
  private static TeamMessage surroundings(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    FieldPoint here = analysis.here();
    FieldPoint way = here.blend(analysis.focus(), 0.25);
    int number = board.self().number();
    return new TeamMessage(
        number,
        false,
        Optional.empty(),
        new TeamMessage.Subject(TeamMessage.Topic.TEAMMATE, number, here),
        board.rivals().stream()
            .filter(rival -> !rival.keeper() && rival.ageSeconds() < 1.5 * board.build().cycle())
            .filter(rival -> rival.at().distanceTo(here) < analysis.metres(TeamMessageCodec.NEARBY))
            .sorted(Comparator.comparingDouble(rival -> rival.at().distanceTo(way)))
            .limit(TeamMessageCodec.MOST_OPPONENTS)
            .map(
                rival ->
                    new TeamMessage.Subject(TeamMessage.Topic.OPPONENT, rival.number(), rival.at()))
            .toList());
  }

  /** Each player earns its share as the referee's clock runs, so the team can never overspend. */
  private void earn(Situation situation) {
    double rate =
        MessageAllowance.perSecond(situation)
            * (situation.rules().apply() ? 1 - MessageAllowance.FOR_RULES : 1);
    double passed = Double.isNaN(clock) ? 0 : Math.max(0, situation.game().clock() - clock);
    boolean unlimited = MessageAllowance.isUnlimited(situation);
    allowance = unlimited ? SAVINGS : Math.min(SAVINGS, allowance + rate * passed);
    clock = situation.game().clock();
  }

  /** A call is repeated while the ball is on its way, for a receiver who missed it. */
  private void updateCall(GameAnalysis analysis, double now) {
    if (analysis.duty().atBall()) {
      BestOptions choice = search.apply(analysis);
      boolean passing =
          analysis.situation().taskAims().equals(Set.of(Option.Aim.PASS))
              || choice.bestIs(Option.Aim.PASS);
      boolean soon =
          analysis.intercepts().own().seconds()
                  <= analysis.parameters(SpeechParameters.class).noticeSeconds()
              && !Restarts.isEarly(analysis);
      Optional<Option> pass =
          choice
              .best(Option.Aim.PASS)
              .filter(option -> passing && soon && option.intended().shirt() != 0);
      call =
          pass.map(
              option ->
                  new TeamMessage.Subject(
                      TeamMessage.Topic.PASS, option.intended().shirt(), option.to()));
      callEnds = now + pass.map(Option::seconds).orElse(0.0) / 3;
    } else if (now > callEnds || analysis.duty().defending()) {
      call = Optional.empty();
    }
  }

  private static Optional<TeamMessage.BallNews> ball(GameAnalysis analysis) {
    Ball ball = analysis.board().ball();
    boolean fresh =
        analysis.situation().percept().touch().isPresent()
            || ball.age()
                < analysis.board().build().cycle() / 2
                    + analysis.parameters(SpeechParameters.class).pauseSeconds() / 4;
    double sigma = ball.error().plus(analysis.situation().self().error()).spread() / Math.sqrt(2);
    return fresh
        ? Optional.of(new TeamMessage.BallNews(ball.position(), ball.velocity(), sigma))
        : Optional.empty();
  }

  /** Mostly the speaker itself; where words are cheap, also the opponents nearest to the ball. */
  private TeamMessage.Subject player(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    int rank = speaksEachCycle(analysis) ? turn++ % 3 : 0;
    return board.rivals().stream()
        .filter(
            rival ->
                rank > 0 && rival.ageSeconds() < board.build().cycle() / 2 && rival.number() != 0)
        .sorted(Comparator.comparingDouble(rival -> rival.at().distanceTo(analysis.focus())))
        .skip(Math.max(0, rank - 1))
        .findFirst()
        .map(
            rival ->
                new TeamMessage.Subject(TeamMessage.Topic.OPPONENT, rival.number(), rival.at()))
        .orElseGet(
            () ->
                new TeamMessage.Subject(
                    TeamMessage.Topic.TEAMMATE, board.self().number(), analysis.here()));
  }

  private static boolean speaksEachCycle(GameAnalysis analysis) {
    return analysis.parameters(SpeechParameters.class).pauseSeconds()
        < analysis.board().build().cycle() / 2;
  }
}
