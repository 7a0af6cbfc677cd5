package dev.kickabout.agent.internal.events;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.speech.MessageAllowance;
import dev.kickabout.game.Message;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.event.PlayEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Tells the team of the player's own touches, within its share of the league's budget. */
public final class TouchReporter {

  /** A share of the budget may be spent this long before it is earned, but never past the whole. */
  private static final double CREDIT_SECONDS = 120;

  private static final int KEPT_FOR_NEWS = 3;
  private static final int MOST_CYCLES_LATE = 45;

  /** Without a league there is no budget, and a player says where it is this often. */
  private static final double HERE_SECONDS = 0.8;

  private RuleMessageCodec codec;
  private RuleSet rules;
  private int spent;
  private Optional<OwnTouch> telling = Optional.empty();
  private int told;
  private int page;
  private double spokeAt = Double.NEGATIVE_INFINITY;
  private Optional<PastHypothesis> known = Optional.empty();

  public TouchReporter(RuleMessageCodec codec, RuleSet rules) {
    this.codec = codec;
    this.rules = rules;
  }

  /** Goes on under other rules, with what is left of the budget. */
  public void adopt(RuleMessageCodec otherCodec, RuleSet others) {
    codec = otherCodec;
    rules = others;
    forget();
  }

  /** Notes that the team may no longer know what this player last told it. */
  public void forget() {
    known = Optional.empty();
  }

  /**
   * What to say in this cycle, in place of anything else.
   *
   * @param heard the touches that the player has just learnt of
   * @param cautious picks the hypothesis to pass on
   */
  public Optional<Message> speak(
      Situation situation,
      Optional<OwnTouch> touch,
      List<RuleMessage.Touched> heard,
      Function<List<PastHypothesis>, PastHypothesis> cautious) {
    if (!touch.equals(telling)) {
      telling = touch;
      told = 0;
    }
    Optional<Message> news =
        touch.filter(OwnTouch::isConfirmed).flatMap(own -> tell(situation, own, cautious));
    Optional<Message> message = news.or(() -> relay(situation, heard)).or(() -> here(situation));
    if (message.isPresent()) {
      spent++;
      spokeAt = situation.time();
    }
    return message;
  }

  private Optional<Message> tell(
      Situation situation, OwnTouch own, Function<List<PastHypothesis>, PastHypothesis> cautious) {
    double cycle = situation.body().build().cycle();
    int cyclesAgo = (int) Math.rint((situation.time() - own.page().time) / cycle);
    if (told >= situation.parameters(EventParameters.class).repeatCount() + codec.pageCount() - 1
        || cyclesAgo > MOST_CYCLES_LATE
        || own.page().afterTouch().isEmpty()
        || (told > 0 && situation.time() - spokeAt < 1.5 * cycle)) {
      return Optional.empty();
    }
    PastHypothesis hypothesis = cautious.apply(own.page().afterTouch());
    boolean isNews =
        told == 0
            && (rules.names(PlayEvent.BACKWARD)
                || known.filter(last -> last.agreesWith(hypothesis, rules)).isEmpty());
    if (left(situation) < (isNews ? 1 : KEPT_FOR_NEWS)) {
      return Optional.empty();
    }
    told++;
    known = Optional.of(hypothesis);
    return Optional.of(
        codec.encode(
            new RuleMessage.Touched(
                situation.briefing().number(),
                cyclesAgo,
                Optional.of(own.kick()),
                codec.page(page++, hypothesis.past()))));
  }

  /** Where words are free, a listener hears only one speaker, so everybody passes news on once. */
  private Optional<Message> relay(Situation situation, List<RuleMessage.Touched> heard) {
    return heard.stream()
        .filter(any -> MessageAllowance.isUnlimited(situation))
        .findFirst()
        .map(
            news ->
                codec.encode(
                    new RuleMessage.Touched(
                        news.shirt(), news.cyclesAgo() + 1, news.kick(), news.cells())));
  }

  private double left(Situation situation) {
    return situation
        .briefing()
        .fixture()
        .map(
            fixture ->
                MessageAllowance.isUnlimited(situation)
                    ? Double.POSITIVE_INFINITY
                    : MessageAllowance.FOR_RULES
                            * MessageAllowance.perSecond(situation)
                            * Math.min(fixture.seconds(), situation.game().clock() + CREDIT_SECONDS)
                        - spent)
        .orElse(Double.POSITIVE_INFINITY);
  }

  private Optional<Message> here(Situation situation) {
    if (situation.briefing().fixture().isPresent() || situation.time() - spokeAt < HERE_SECONDS) {
      return Optional.empty();
    }
    FieldPoint self = situation.self().position();
    return situation
        .ball()
        .map(Ball::position)
        .map(
            ball ->
                codec.encode(
                    new RuleMessage.Here(
                        situation.briefing().number(),
                        ball.distanceTo(self),
                        situation.map().targetGoal().stream()
                            .mapToDouble(
                                goal ->
                                    Angles.wrap(
                                        ball.directionTo(self) - ball.directionTo(goal.middle())))
                            .findFirst())));
  }
}
