package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Opening;
import dev.kickabout.agent.internal.team.board.Piece;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Race;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.agent.option.Rules;
import dev.kickabout.agent.option.Ruling;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** One cycle's search for what to do with the ball, from where the player will meet it. */
final class Search {
  /** The directions tried round each teammate, and for a dribble twice as many. */
  private static final Parameter DIRECTIONS = new Parameter("search.directions", 6, 1, 36);

  /** The most teammates that are tried, nearest first; 0 switches passing off. */
  private static final Parameter RECEIVERS = new Parameter("search.receivers", 10, 0, 30);

  /** The shortest lead of a pass and the shortest dribble; each is also tried at longer ones. */
  private static final Parameter LEAD = new Parameter("search.lead", 6, 0.5, 50);

  private static final Parameter DRIBBLE = new Parameter("search.dribble", 9, 0.5, 50);

  /** The share of what a second pass would add that is counted on; 0 searches one kick deep. */
  private static final Parameter CHAIN = new Parameter("search.chain", 0, 0, 1);

  /** The chance of keeping a shielded ball for a moment. */
  private static final Parameter SHIELD = new Parameter("search.shield", 0.7, 0, 1);

  /** For a body that must stand behind the ball to kick, and may not cross the halfway line. */
  private static final Parameter WIDEST_KICK_OFF =
      new Parameter("search.kick-off-degrees", 180, 30, 180);

  static final List<Parameter> PARAMETERS =
      List.of(DIRECTIONS, RECEIVERS, LEAD, DRIBBLE, CHAIN, SHIELD, WIDEST_KICK_OFF);

  private static final double[] DRIBBLES = {1, 2.2, 4};
  private static final double[] LEADS = {1, 2.2, 4, 6.5};

  /** Without a contest: more directions, and lengths as shares of the hardest kick. */
  private static final int OPEN_DIRECTIONS = 24;

  private static final double[] OPEN_LENGTHS = {0.12, 0.22, 0.35, 0.55, 0.75};

  /** Leads past the second are through balls, which go only this far off straight ahead. */
  private static final double THROUGH_ANGLE = Math.toRadians(65);

  private static final double PRESSED_SETTLES = 4;
  private static final double SHORT_REACHES = 2;

  private final Play play;
  private final Board board;
  private final FieldPoint from;
  private final double due;
  private final boolean pressed;
  private final Opposition opposition;
  private final Aiming aiming;
  private final Passing passing;
  private final Timing timing;
  private final Extensions extensions;
  private final Appraisal appraisal;
  private final Optional<ContestWorth> contest;
  private final ToDoubleFunction<Option> loyalty;
  private final Map<Option.Aim, Option> best = new EnumMap<>(Option.Aim.class);

  /** Searches with {@code loyalty} added to the value of what is like the last cycle's choice. */
  Search(Play play, Extensions extensions, ToDoubleFunction<Option> loyalty) {
    this.play = play;
    this.extensions = extensions;
    this.loyalty = loyalty;
    board = play.board();
    from = play.race().own().spot();
    due = play.race().own().seconds();
    pressed =
        !play.isRestart()
            && play.race().rivalSeconds() < due + PRESSED_SETTLES * play.value(Race.SETTLE_SECONDS);
    opposition =
        play.isRestart()
            ? Opposition.of(play)
            : Opposition.of(play).after(board.ball().position(), from, due);
    aiming = Aiming.of(play, pressed);
    passing = new Passing(play, aiming);
    timing = new Timing(play);
    appraisal = new Appraisal(play, timing, opposition, extensions);
    contest =
        Optional.of(appraisal.evaluation())
            .filter(ContestWorth.class::isInstance)
            .map(ContestWorth.class::cast);
  }

  /**
   * Tries everything that the league's laws allow.
   *
   * @param earlier is tried again whatever the grid
   * @param opening knows whether a shot was open, where nobody contests it
   * @param thorough whether to try other carries than the earlier one, while that is still on
   */
  Choice run(Optional<Option> earlier, double heldSeconds, Opening opening, boolean thorough) {
    List<Piece> receivers = receivers();
    for (Piece mate : receivers) {
      pass(mate, earlier, receivers);
    }
    if (!board.self().keeper() && (!play.isRestart() || board.mates().isEmpty())) {
      carry(earlier, receivers, thorough);
      if (!thorough && !best.containsKey(Option.Aim.CARRY)) {
        carry(earlier, receivers, true);
      }
      if (pressed && play.isContested()) {
        shield(heldSeconds);
      }
    }
    if (best.isEmpty()
        || contest
            .filter(now -> pressed || play.isRestart() || now.worth().impatience() > 0)
            .isPresent()) {
      keepAll(
          new Clearances(play, passing, aiming, receivers)
              .all(timing.oneTouch()).stream().filter(this::canBeTaken));
    }
    PlayMode mode = play.situation().game().mode();
    if (mode != PlayMode.KICK_OFF
        && mode != PlayMode.KICK_IN
        && mode != PlayMode.INDIRECT_FREE_KICK) {
      keepAll(
          play.isContested()
              ? new Shots(play).all(from, timing, passing.loft(), aiming, opposition).stream()
              : board
                  .field()
                  .target()
                  .filter(goal -> opening.isOpen(play.situation(), goal))
                  .stream()
                  .map(goal -> Shots.straight(play, goal)));
    }
    keepAll(
        extensions.options(play, from).stream().filter(option -> option.aim() != Option.Aim.MOVE));
    return new Choice(best, pressed);
  }

  private boolean canBeTaken(Option option) {
    return play.situation().game().mode() != PlayMode.KICK_OFF
        || !(option.action() instanceof Action.Kick kick)
        || Math.abs(kick.direction()) <= Math.toRadians(play.value(WIDEST_KICK_OFF));
  }

  private List<Piece> receivers() {
    double line = Math.max(board.offsideLine(), from.x());
    return board.mates().stream()
        .filter(
            mate ->
                !mate.keeper()
                    && mate.drift().x() + mate.doubt() / 2 < line
                    && mate.at().distanceTo(from) < 1.1 * passing.range())
        .sorted(Comparator.comparingDouble(mate -> mate.at().distanceTo(from)))
        .limit((long) play.value(RECEIVERS))
        .toList();
  }

  private void pass(Piece mate, Optional<Option> earlier, List<Piece> receivers) {
    List<FieldPoint> spots = spotsFor(mate);
    earlier
        .filter(
            option ->
                play.isContested()
                    && option.aim() == Option.Aim.PASS
                    && option.intended().shirt() == mate.number())
        .ifPresent(option -> spots.add(option.to()));
    Function<FieldPoint, Optional<Option>> tried =
        spot -> passing.to(mate, from, spot, timing.fastestTo(spot), opposition);
    keepBest(spots.stream().map(tried).flatMap(Optional::stream), receivers, mate);
  }

  private List<FieldPoint> spotsFor(Piece mate) {
    List<FieldPoint> spots = new ArrayList<>(List.of(mate.drift()));
    if (!play.isContested()) {
      // Nobody calls a pass here, so it stops where its receiver is looking: just in front of it.
      spots.set(0, mate.drift().toward(from, SHORT_REACHES * board.build().reach()));
      return spots;
    }
    int directions = (int) play.value(DIRECTIONS);
    double lead = play.metres(LEAD);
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

  private void carry(Optional<Option> earlier, List<Piece> receivers, boolean thorough) {
    boolean contested = play.isContested();
    int directions = contested ? 2 * (int) play.value(DIRECTIONS) : OPEN_DIRECTIONS;
    double scale = contested ? play.metres(DRIBBLE) : Opening.longestKick(play.situation());
    double onward = appraisal.evaluation().onward(from);
    List<FieldPoint> spots = new ArrayList<>();
    for (double length : contested ? DRIBBLES : OPEN_LENGTHS) {
      for (int step = 0; step < directions && thorough; step++) {
        spots.add(
            from.plus(Vector.polar(length * scale, onward + 2 * Math.PI * step / directions)));
      }
    }
    earlier
        .filter(option -> option.aim() == Option.Aim.CARRY)
        .ifPresent(option -> spots.add(from.plus(option.from().to(option.to()))));
    keepBest(
        spots.stream()
            .flatMap(spot -> passing.ahead(from, spot, secondsToFollow(spot), opposition).stream()),
        receivers,
        board.self());
  }

  private double secondsToFollow(FieldPoint spot) {
    double run =
        due == 0
            ? board.body().secondsToReach(board.self().mover(), spot, board.build().reach() / 2)
            : board.pace().seconds(from.distanceTo(spot));
    return run + 1.5 * board.build().cycle() + board.build().latency();
  }

  /** Takes one player's best option, and adds what a second pass from there would gain. */
  private void keepBest(Stream<Option> options, List<Piece> receivers, Piece taker) {
    appraised(options.filter(this::canBeTaken))
        .max(Comparator.comparingDouble(Option::value))
        .map(option -> contest.map(now -> chained(option, receivers, taker, now)).orElse(option))
        .ifPresent(this::keep);
  }

  private Option chained(Option first, List<Piece> receivers, Piece taker, ContestWorth now) {
    double share = play.value(CHAIN);
    if (share == 0 || !extensions.valuations().isEmpty()) {
      return first;
    }
    Rules rules = play.situation().rules();
    Ruling ruling = rules.on(first);
    FieldPoint spot = first.to();
    Opposition then = opposition.after(from, spot, first.seconds());
    ContestWorth later = new ContestWorth(play, now.worth(), timing, then);
    double holding = now.worth().holding(spot, then, ruling.shotMayFollow());
    double most = holding;
    for (Piece mate : receivers) {
      for (int ring = -1; ring < LEADS.length - 1 && !mate.equals(taker); ring++) {
        FieldPoint next =
            mate.drift().toward(board.targetGoal(), ring < 0 ? 0 : LEADS[ring] * play.metres(LEAD));
        double value =
            passing
                .to(mate, spot, next, timing.oneTouch(), then)
                .map(second -> later.expected(second, ruling))
                .orElse(most);
        most = value > most && rules.permitOnward(first, mate.number(), next) ? value : most;
      }
    }
    return first.worth(first.value() + share * first.chance() * (most - holding));
  }

  /** Keeping the ball where it is, which grows worse the longer it goes on. */
  private void shield(double heldSeconds) {
    double moments =
        heldSeconds / (PRESSED_SETTLES * play.value(Race.SETTLE_SECONDS) + board.build().cycle());
    double chance = play.value(SHIELD) / (1 + 0.05 * moments) * (1 - timing.spoilt());
    Action action = new Action.Shield(play.race().rival().orElseThrow().piece().at());
    appraisal
        .of(
            Option.of(
                "shield", action, from, 0, Outcome.of(Outcome.Result.KEPT, chance, from), from))
        .ifPresent(this::keep);
  }

  private Stream<Option> appraised(Stream<Option> options) {
    return options
        .map(appraisal::of)
        .flatMap(Optional::stream)
        .map(option -> option.worth(option.value() + loyalty.applyAsDouble(option)));
  }

  private void keepAll(Stream<Option> options) {
    appraised(options).forEach(this::keep);
  }

  private void keep(Option option) {
    best.merge(option.aim(), option, (one, other) -> other.value() > one.value() ? other : one);
  }
}
