package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.team.board.Board;
import dev.kickabout.agent.internal.team.board.Piece;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Race;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/** One cycle's search, from where the player will meet the ball. */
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

  private static final Parameter LEAST_SHOT = new Parameter("strike.least-chance", 0.15, 0, 1);

  /** For a body that must stand behind the ball to kick, and may not cross the halfway line. */
  private static final Parameter WIDEST_KICK_OFF =
      new Parameter("search.kick-off-degrees", 180, 30, 180);

  static final List<Parameter> PARAMETERS =
      List.of(DIRECTIONS, RECEIVERS, LEAD, DRIBBLE, CHAIN, SHIELD, LEAST_SHOT, WIDEST_KICK_OFF);

  private static final double[] DRIBBLES = {1, 2.2, 4};
  private static final double[] LEADS = {1, 2.2, 4, 6.5};

  /** Leads past the second are through balls, which go only this far off straight ahead. */
  private static final double THROUGH_ANGLE = Math.toRadians(65);

  private static final int AIMS = 13;
  private static final double PRESSED_SETTLES = 4;

  private final Play play;
  private final Board board;
  private final FieldPoint from;
  private final double due;
  private final Opposition opposition;
  private final Worth worth;
  private final Passing passing;
  private final Timing timing;
  private final ToDoubleFunction<Option> loyalty;
  private final Map<Option.Kind, Option> best = new EnumMap<>(Option.Kind.class);

  /** Searches with {@code loyalty} added to the value of what is like the last cycle's choice. */
  Search(Play play, ToDoubleFunction<Option> loyalty) {
    this.play = play;
    this.board = play.board();
    this.from = play.race().own().spot();
    this.due = play.race().own().seconds();
    this.opposition =
        play.isRestart()
            ? Opposition.of(play)
            : Opposition.of(play).after(board.ball().position(), from, due);
    this.worth = new Worth(play);
    this.passing = new Passing(play, worth);
    this.timing = new Timing(play, worth);
    this.loyalty = loyalty;
  }

  /** Tries everything that the rules allow; {@code earlier} is tried again whatever the grid. */
  Choice run(Optional<Option> earlier, double heldSeconds) {
    List<Piece> receivers = receivers();
    for (Piece mate : receivers) {
      pass(mate, earlier, receivers);
    }
    boolean pressed =
        !play.isRestart()
            && play.race().rivalSeconds() < due + PRESSED_SETTLES * play.value(Race.SETTLE_SECONDS);
    if (!board.self().keeper() && (!play.isRestart() || board.mates().isEmpty())) {
      carry(earlier, receivers);
      if (pressed) {
        shield(heldSeconds);
      }
    }
    if (pressed || best.isEmpty() || play.isRestart() || worth.impatience() > 0) {
      new Clearances(play, worth, passing, receivers)
          .all(timing.oneTouch()).stream()
              .filter(this::canBeTaken)
              .forEach(option -> keep(charged(option)));
    }
    if (mayScore()) {
      shoot();
    }
    return new Choice(best, pressed);
  }

  private boolean canBeTaken(Option option) {
    return play.situation().game().mode() != PlayMode.KICK_OFF
        || Math.abs(from.directionTo(option.kick().to()))
            <= Math.toRadians(play.value(WIDEST_KICK_OFF));
  }

  private boolean mayScore() {
    PlayMode mode = play.situation().game().mode();
    return mode != PlayMode.KICK_OFF
        && mode != PlayMode.KICK_IN
        && mode != PlayMode.INDIRECT_FREE_KICK
        && worth.shots().inRange(from);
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
        .filter(option -> option.kind() == Option.Kind.PASS && option.receiver() == mate.number())
        .ifPresent(option -> spots.add(option.kick().to()));
    Function<FieldPoint, Optional<Option>> tried =
        spot -> passing.to(mate, from, spot, timing.fastestTo(spot), opposition);
    keepBest(spots.stream().map(tried).flatMap(Optional::stream), receivers, mate);
  }

  private List<FieldPoint> spotsFor(Piece mate) {
    List<FieldPoint> spots = new ArrayList<>(List.of(mate.drift()));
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

  private void carry(Optional<Option> earlier, List<Piece> receivers) {
    int directions = 2 * (int) play.value(DIRECTIONS);
    double goalward = from.directionTo(board.targetGoal());
    List<FieldPoint> spots = new ArrayList<>();
    for (double length : DRIBBLES) {
      for (int step = 0; step < directions; step++) {
        spots.add(
            from.plus(
                Vector.polar(
                    length * play.metres(DRIBBLE), goalward + 2 * Math.PI * step / directions)));
      }
    }
    earlier
        .filter(option -> option.kind() == Option.Kind.CARRY)
        .ifPresent(option -> spots.add(from.plus(option.kick().from().to(option.kick().to()))));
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
    options
        .filter(this::canBeTaken)
        .map(this::charged)
        .max(Comparator.comparingDouble(Option::value))
        .map(option -> chained(option, receivers, taker))
        .ifPresent(this::keep);
  }

  private Option chained(Option first, List<Piece> receivers, Piece taker) {
    double share = play.value(CHAIN);
    if (share == 0) {
      return first;
    }
    FieldPoint spot = first.kick().to();
    Opposition then = opposition.after(from, spot, first.seconds());
    double holding = worth.holding(spot, then);
    double most = holding;
    for (Piece mate : receivers) {
      for (int ring = -1; ring < LEADS.length - 1 && !mate.equals(taker); ring++) {
        FieldPoint next =
            mate.drift().toward(board.targetGoal(), ring < 0 ? 0 : LEADS[ring] * play.metres(LEAD));
        most =
            Math.max(
                most,
                passing
                    .to(mate, spot, next, timing.oneTouch(), then)
                    .map(Option::value)
                    .orElse(most));
      }
    }
    return first.worth(first.value() + share * first.chance() * (most - holding));
  }

  private void shoot() {
    double hardest = board.build().kickSpeed();
    double quick = timing.oneTouch();
    for (int index = 0; index < AIMS; index++) {
      FieldPoint aim = worth.shots().aim(index, AIMS);
      shoot(new Kick(from, aim, quick, 0));
      if (quick < hardest && !play.isRestart()) {
        shoot(new Kick(from, aim, hardest, 0));
      }
      if (passing.loft() > 0) {
        // Lower than a pass, to stay under the bar.
        double loft = 0.75 * passing.loft();
        shoot(new Kick(from, aim, hardest * FastMath.cos(loft), loft));
      }
    }
  }

  private void shoot(Kick kick) {
    double chance = worth.shots().chance(kick, opposition);
    if (chance >= play.value(LEAST_SHOT)) {
      double missed = worth.lost(kick.to());
      keep(
          charged(
              new Option(Option.Kind.SHOT, kick, 0, 0, chance, chance + (1 - chance) * missed)));
    }
  }

  /** Keeping the ball where it is, which grows worse the longer it goes on. */
  private void shield(double heldSeconds) {
    double moments =
        heldSeconds / (PRESSED_SETTLES * play.value(Race.SETTLE_SECONDS) + board.build().cycle());
    double chance = play.value(SHIELD) / (1 + 0.05 * moments) * (1 - timing.spoilt());
    FieldPoint rival = play.race().rival().orElseThrow().piece().at();
    keep(
        new Option(
            Option.Kind.SHIELD,
            new Kick(from, rival, 0, 0),
            0,
            0,
            chance,
            chance * worth.holding(from, opposition) + (1 - chance) * worth.theirs(from)));
  }

  private Option charged(Option option) {
    return option.worth(timing.value(option) + loyalty.applyAsDouble(option));
  }

  private void keep(Option option) {
    best.merge(option.kind(), option, (one, other) -> other.value() > one.value() ? other : one);
  }
}
