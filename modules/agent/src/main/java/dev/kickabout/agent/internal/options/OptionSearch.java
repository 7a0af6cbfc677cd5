package dev.kickabout.agent.internal.options;

import dev.kickabout.agent.internal.analysis.AnalysisParameters;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.OpenShot;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** One cycle's search for what to do with the ball, from where the player will meet it. */
final class OptionSearch {

  private static final double[] DRIBBLES = {1, 2.2, 4};
  private static final double[] LEADS = {1, 2.2, 4, 6.5};

  /** Without a contest: more directions, and lengths as shares of the hardest kick. */
  private static final int OPEN_DIRECTIONS = 24;

  private static final double[] OPEN_LENGTHS = {0.12, 0.22, 0.35, 0.55, 0.75};

  /** Leads past the second are through balls, which go only this far off straight ahead. */
  private static final double THROUGH_ANGLE = Math.toRadians(65);

  private static final double PRESSED_SETTLES = 4;

  private static final double SHORT_REACHES = 2;

  private final GameAnalysis analysis;
  private final TacticsBoard board;
  private final FieldPoint from;
  private final double due;
  private final boolean pressed;
  private final OpponentModel opponents;
  private final KickTolerance kickTolerance;
  private final Passing passing;
  private final TimeCost timeCost;
  private final Extensions extensions;
  private final OptionEvaluator evaluator;
  private final Optional<ContestEvaluation> contest;
  private final ToDoubleFunction<Option> loyalty;

  /** The best for each aim and receiver. */
  private final Map<Integer, Option> finalists = new TreeMap<>();

  private final Map<Option.Aim, Option> best = new EnumMap<>(Option.Aim.class);

  /** Searches with {@code loyalty} added to the value of what is like the last cycle's choice. */
  OptionSearch(GameAnalysis analysis, Extensions extensions, ToDoubleFunction<Option> loyalty) {
    this.analysis = analysis;
    this.extensions = extensions;
    this.loyalty = loyalty;
    board = analysis.board();
    from = analysis.intercepts().own().spot();
    due = analysis.intercepts().own().seconds();
    pressed =
        !analysis.isRestart()
            && analysis.intercepts().rivalSeconds()
                < due
                    + PRESSED_SETTLES
                        * analysis.parameters(AnalysisParameters.class).settleSeconds();
    opponents =
        analysis.isRestart()
            ? OpponentModel.of(analysis)
            : OpponentModel.of(analysis).after(board.ball().position(), from, due);
    kickTolerance = KickTolerance.of(analysis, pressed);
    passing = new Passing(analysis, kickTolerance);
    timeCost = new TimeCost(analysis);
    evaluator = new OptionEvaluator(analysis, timeCost, opponents, extensions);
    contest =
        Optional.of(evaluator.evaluation())
            .filter(ContestEvaluation.class::isInstance)
            .map(ContestEvaluation.class::cast);
  }

  /**
   * Tries everything that the league's laws allow.
   *
   * @param earlier is tried again whatever the grid
   * @param openShot knows whether a shot was open, where nobody contests it
   * @param thorough whether to try other carries than the earlier one, while that is still on
   */
  BestOptions run(
      Optional<Option> earlier, double heldSeconds, OpenShot openShot, boolean thorough) {
    List<PlayerState> receivers = receivers();
    for (PlayerState mate : receivers) {
      pass(mate, earlier, receivers);
    }
    if (mayCarry()) {
      carry(earlier, receivers, thorough);
      if (!thorough && !best.containsKey(Option.Aim.CARRY)) {
        carry(earlier, receivers, true);
      }
      if (pressed && analysis.isContested()) {
        evaluator.of(shield(heldSeconds)).ifPresent(this::keep);
      }
    }
    if (best.isEmpty()
        || contest
            .filter(now -> pressed || analysis.isRestart() || now.worth().impatience() > 0)
            .isPresent()) {
      keepAll(clearances());
    }
    if (mayShoot()) {
      keepAll(
          analysis.isContested()
              ? contestedShots()
              : board
                  .area()
                  .target()
                  .filter(goal -> openShot.isOpen(analysis.situation(), goal))
                  .stream()
                  .map(goal -> Shots.straight(analysis, goal)));
    }
    keepAll(
        extensions.options(analysis, from).stream()
            .filter(option -> option.aim() != Option.Aim.MOVE));
    analysis
        .cue()
        .flatMap(
            cue ->
                new SetPlayOption(analysis, cue, best)
                    .of(
                        (mate, spot) ->
                            passing
                                .to(mate, from, spot, timeCost.fastestTo(spot), opponents)
                                .filter(this::canBeTaken)
                                .flatMap(evaluator::of)))
        .ifPresent(this::keep);
    return new BestOptions(
        best,
        pressed,
        () ->
            Stream.concat(finalists.values().stream(), evaluator.bestRefused().stream()).toList());
  }

  boolean mayCarry() {
    return !board.self().keeper() && (!analysis.isRestart() || board.mates().isEmpty());
  }

  boolean mayShoot() {
    PlayMode mode = analysis.situation().game().mode();
    return mode != PlayMode.KICK_OFF
        && mode != PlayMode.KICK_IN
        && mode != PlayMode.INDIRECT_FREE_KICK;
  }

  Stream<Option> contestedShots() {
    return new Shots(analysis, evaluator.isLearned())
        .all(from, timeCost, passing.loft(), kickTolerance, opponents).stream();
  }

  Stream<Option> clearances() {
    return new Clearances(analysis, passing, kickTolerance, receivers())
        .all(timeCost.oneTouch()).stream().filter(this::canBeTaken);
  }

  Stream<Option> passes(PlayerState mate) {
    return passes(mate, spotsFor(mate));
  }

  private Stream<Option> passes(PlayerState mate, List<FieldPoint> spots) {
    return spots.stream()
        .flatMap(spot -> passing.to(mate, from, spot, timeCost.fastestTo(spot), opponents).stream())
        .filter(this::canBeTaken);
  }

  /** The shortest first. */
  Stream<Option> carries(double direction) {
    return carries(
        Arrays.stream(carryMetres())
            .mapToObj(length -> from.plus(Vector.polar(length, direction))));
  }

  private Stream<Option> carries(Stream<FieldPoint> spots) {
    return spots
        .flatMap(spot -> passing.ahead(from, spot, secondsToFollow(spot), opponents).stream())
        .filter(this::canBeTaken);
  }

  private double[] carryMetres() {
    boolean contested = analysis.isContested();
    double scale =
        contested
            ? analysis.metres(analysis.parameters(SearchParameters.class).dribblePercent())
            : OpenShot.longestKick(analysis.situation());
    double[] metres = (contested ? DRIBBLES : OPEN_LENGTHS).clone();
    Arrays.setAll(metres, index -> metres[index] * scale);
    return metres;
  }

  /** The one that is worth most, of those that the rules permit. */
  Optional<Option> best(Stream<Option> options) {
    return appraised(options).max(Comparator.comparingDouble(Option::value));
  }

  private boolean canBeTaken(Option option) {
    return analysis.situation().game().mode() != PlayMode.KICK_OFF
        || !(option.action() instanceof Action.Kick kick)
        || Math.abs(kick.direction())
            <= Math.toRadians(analysis.parameters(SearchParameters.class).kickOffDegrees());
  }

  private List<PlayerState> receivers() {
    double line = Math.max(board.offsideLine(), from.x());
    return board.mates().stream()
        .filter(
            mate ->
                !mate.keeper()
                    && mate.drift().x() + mate.doubtMetres() / 2 < line
                    && mate.at().distanceTo(from) < 1.1 * passing.range())
        .sorted(Comparator.comparingDouble(mate -> mate.at().distanceTo(from)))
        .limit((long) analysis.parameters(SearchParameters.class).receiverCount())
        .toList();
  }

  private void pass(PlayerState mate, Optional<Option> earlier, List<PlayerState> receivers) {
    List<FieldPoint> spots = spotsFor(mate);
    earlier
        .filter(
            option ->
                analysis.isContested()
                    && option.aim() == Option.Aim.PASS
                    && option.intended().shirt() == mate.number())
        .ifPresent(option -> spots.add(option.to()));
    keepBest(passes(mate, spots), receivers, mate);
  }

  private List<FieldPoint> spotsFor(PlayerState mate) {
    List<FieldPoint> spots = new ArrayList<>(List.of(mate.drift()));
    if (!analysis.isContested()) {
      // Nobody calls a pass here, so it stops where its receiver is looking: just in front of it.
      spots.set(0, mate.drift().toward(from, SHORT_REACHES * board.build().reach()));
      return spots;
    }
    int directions = (int) analysis.parameters(SearchParameters.class).directionCount();
    double lead = analysis.metres(analysis.parameters(SearchParameters.class).leadPercent());
    for (int ring = 0; ring < LEADS.length; ring++) {
      for (int step = 0; step < directions; step++) {
        double share = (step + 0.5) / directions;
        double direction =
            ring < 2 ? 2 * Math.PI * step / directions : THROUGH_ANGLE * (2 * share - 1);
        spots.add(mate.drift().plus(Vector.polar(LEADS[ring] * lead, direction)));
      }
    }
    return spots;
  }

  private void carry(Optional<Option> earlier, List<PlayerState> receivers, boolean thorough) {
    int directions =
        analysis.isContested()
            ? 2 * (int) analysis.parameters(SearchParameters.class).directionCount()
            : OPEN_DIRECTIONS;
    double onward = evaluator.evaluation().onward(from);
    List<FieldPoint> spots = new ArrayList<>();
    for (double length : carryMetres()) {
      for (int step = 0; step < directions && thorough; step++) {
        spots.add(from.plus(Vector.polar(length, onward + 2 * Math.PI * step / directions)));
      }
    }
    earlier
        .filter(option -> option.aim() == Option.Aim.CARRY)
        .ifPresent(option -> spots.add(from.plus(option.from().to(option.to()))));
    keepBest(carries(spots.stream()), receivers, board.self());
  }

  private double secondsToFollow(FieldPoint spot) {
    double run =
        due == 0
            ? board.body().secondsToReach(board.self().mover(), spot, board.build().reach() / 2)
            : board.runModel().seconds(from.distanceTo(spot));
    return run + 1.5 * board.build().cycle() + board.build().latency();
  }

  /** Takes one player's best option, and adds what a second pass from there would gain. */
  private void keepBest(Stream<Option> options, List<PlayerState> receivers, PlayerState taker) {
    best(options)
        .map(option -> contest.map(now -> chained(option, receivers, taker, now)).orElse(option))
        .ifPresent(this::keep);
  }

  private Option chained(
      Option first, List<PlayerState> receivers, PlayerState taker, ContestEvaluation now) {
    double share = analysis.parameters(SearchParameters.class).chainShare();
    if (share == 0 || evaluator.isLearned() || !extensions.valuations().isEmpty()) {
      return first;
    }
    Rules rules = analysis.situation().rules();
    Ruling ruling = rules.on(first);
    FieldPoint spot = first.to();
    OpponentModel then = opponents.after(from, spot, first.seconds());
    ContestEvaluation later = new ContestEvaluation(analysis, now.worth(), timeCost, then);
    double holding = now.worth().holding(spot, then, ruling.shotMayFollow());
    double most = holding;
    for (PlayerState mate : receivers) {
      for (int ring = -1; ring < LEADS.length - 1 && !mate.equals(taker); ring++) {
        FieldPoint next =
            mate.drift()
                .toward(
                    board.targetGoal(),
                    ring < 0
                        ? 0
                        : LEADS[ring]
                            * analysis.metres(
                                analysis.parameters(SearchParameters.class).leadPercent()));
        double value =
            passing
                .to(mate, spot, next, timeCost.oneTouch(), then)
                .map(second -> later.expected(second, ruling))
                .orElse(most);
        most = value > most && rules.permitOnward(first, mate.number(), next) ? value : most;
      }
    }
    return first.worth(first.value() + share * first.chance() * (most - holding));
  }

  /** Keeping the ball where it is, which grows worse the longer it goes on. */
  Option shield(double heldSeconds) {
    double moments =
        heldSeconds
            / (PRESSED_SETTLES * analysis.parameters(AnalysisParameters.class).settleSeconds()
                + board.build().cycle());
    double chance =
        analysis.parameters(SearchParameters.class).shieldChance()
            / (1 + 0.05 * moments)
            * (1 - timeCost.spoilt());
    Action action = new Action.Shield(analysis.intercepts().rival().orElseThrow().piece().at());
    return Option.of(
        "shield", action, from, 0, Outcome.of(Outcome.Result.KEPT, chance, from), from);
  }

  private Stream<Option> appraised(Stream<Option> options) {
    double share = evaluator.isLearned() ? LearnedValuation.SCALE : 1;
    return options
        .map(evaluator::of)
        .flatMap(Optional::stream)
        .map(option -> option.worth(option.value() + share * loyalty.applyAsDouble(option)));
  }

  private void keepAll(Stream<Option> options) {
    appraised(options).forEach(this::keep);
  }

  private void keep(Option option) {
    best.merge(option.aim(), option, BestOptions::better);
    finalists.merge(
        option.aim().ordinal() + Option.Aim.values().length * option.intended().shirt(),
        option,
        BestOptions::better);
  }
}
