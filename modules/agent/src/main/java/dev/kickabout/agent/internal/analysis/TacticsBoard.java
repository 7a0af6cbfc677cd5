package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Mover;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The belief as a coach would draw it.
 *
 * @param mates ourselves left out
 * @param rivals with those whose team is not known, and a keeper where one must be
 * @param offsideLine the x beyond which we are offside; infinite without the rule
 */
public record TacticsBoard(
    PlayingArea area,
    Body body,
    RunModel runModel,
    Ball ball,
    PlayerState self,
    List<PlayerState> mates,
    List<PlayerState> rivals,
    double offsideLine) {
  /** The world model allows for a flat-out run while a player is unseen; most do much less. */
  private static final double DOUBT_SHARE = 0.45;

  private static final double MOST_DOUBT = 4;

  /** A keeper comes out by up to this share of the ball's distance. */
  private static final double SWEEP_SHARE = 0.5;

  static TacticsBoard of(Situation situation, PlayingArea area, Ball ball, RunModel runModel) {
    Briefing briefing = situation.briefing();
    boolean contested = area.pitch().isPresent();
    boolean keepers = contested && briefing.fixture().isPresent() && briefing.teamSize() >= 3;
    double unit = area.metresPerPercent();
    List<PlayerState> mates = new ArrayList<>();
    List<PlayerState> rivals = new ArrayList<>();
    for (OtherPlayer other : situation.belief().players()) {
      if (area.inside(other.position()) >= -2 * unit - situation.body().build().reach()
          && (contested || other.team() != Team.NEITHER)) {
        boolean ours = other.team() == Team.OURS;
        double doubt = Math.min(MOST_DOUBT * unit, DOUBT_SHARE * other.error().spread());
        boolean keeper =
            ours ? contested && briefing.lineup().isKeeper(other.number()) : other.keeper();
        (ours ? mates : rivals)
            .add(piece(other.number(), keeper, other.mover(), runModel, other.age(), doubt));
      }
    }
    if (keepers) {
      placeKeeper(rivals, area.pitch().orElseThrow(), ball.position(), runModel);
    }
    PlayerState self =
        piece(briefing.number(), briefing.keepsGoal(), situation.self().mover(), runModel, 0, 0);
    boolean offside = contested && briefing.fixture().filter(Fixture::offside).isPresent();
    double line =
        offside
            ? Math.max(Math.max(0, ball.position().x()), secondLast(rivals))
            : Double.POSITIVE_INFINITY;
    return new TacticsBoard(area, situation.body(), runModel, ball, self, mates, rivals, line);
  }

  private static PlayerState piece(
      int number, boolean keeper, Mover mover, RunModel runModel, double age, double doubt) {
    return new PlayerState(
        number,
        keeper,
        mover,
        mover.position().plus(mover.velocity().times(runModel.coastSeconds())),
        age,
        doubt);
  }

  /**
   * A keeper who has not been seen for a while, or near its goal, is taken to be where it should.
   */
  private static void placeKeeper(
      List<PlayerState> rivals, Pitch pitch, FieldPoint ball, RunModel runModel) {
    double width = pitch.layout().goal().width();
    FieldPoint post = new FieldPoint(pitch.halfLength(), 0).toward(ball, width / 4);
    // One that sweeps must not be counted twice, or the offside line would seem to lie with it.
    double sweep = SWEEP_SHARE * Math.max(0, post.distanceTo(ball) - width);
    double deepest = rivals.stream().mapToDouble(rival -> rival.at().x()).max().orElse(0);
    Optional<PlayerState> known =
        rivals.stream()
            .filter(rival -> rival.keeper() || rival.number() <= 1)
            .filter(
                rival ->
                    rival.at().distanceTo(post)
                        < (rival.number() == 0 && !rival.keeper() ? 0.3 : 0.55) * width
                            + (rival.keeper() || rival.at().x() == deepest ? sweep : 0))
            .min(Comparator.comparingDouble(PlayerState::ageSeconds));
    known.ifPresent(rivals::remove);
    double unit = pitch.layout().length() / 100;
    FieldPoint at =
        known
            .map(
                keeper ->
                    keeper
                        .at()
                        .plus(
                            keeper
                                .at()
                                .to(post)
                                .limitedTo(runModel.range(keeper.ageSeconds()) / 2)))
            .orElse(post);
    Mover mover =
        known
            .map(keeper -> new Mover(at, keeper.mover().velocity(), keeper.mover().heading()))
            .orElse(new Mover(at, Vector.ZERO, OptionalDouble.empty()));
    rivals.add(
        piece(
            known.map(PlayerState::number).orElse(0),
            true,
            mover,
            runModel,
            0,
            Math.min(unit, known.map(PlayerState::doubtMetres).orElse(unit))));
  }

  private static double secondLast(List<PlayerState> rivals) {
    double last = 0;
    double second = 0;
    for (PlayerState rival : rivals) {
      second = Math.max(second, Math.min(last, rival.at().x()));
      last = Math.max(last, rival.at().x());
    }
    return second;
  }

  /** Ourselves, then our teammates. */
  public Stream<PlayerState> team() {
    return Stream.concat(Stream.of(self), mates.stream());
  }

  /** Only while the ball is contested. */
  public Pitch pitch() {
    return area.pitch().orElseThrow();
  }

  /** A hundredth of the pitch's length, in metres. */
  public double metresPerPercent() {
    return area.metresPerPercent();
  }

  TacticsBoard on(PlayingArea other) {
    return new TacticsBoard(other, body, runModel, ball, self, mates, rivals, offsideLine);
  }

  /** Whether the hardest kick runs the whole length of a contested pitch. */
  public boolean shootsFromAnywhere() {
    return area.pitch()
        .filter(pitch -> body.ball().range(build().kickSpeed()) > pitch.layout().length())
        .isPresent();
  }

  public Build build() {
    return body.build();
  }

  public FieldPoint ownGoal() {
    return area.avoided().get(0).middle();
  }

  public FieldPoint targetGoal() {
    return area.target().orElseThrow().middle();
  }

  /** Whether a ball sent off like this would run into a team's goal, or within a margin of it. */
  public boolean runsIntoGoal(Team defender, FieldPoint from, Vector velocity, double margin) {
    if (defender != Team.OURS) {
      return area.target().isPresent() && runsInto(area.target().get(), from, velocity, margin);
    }
    for (Mouth own : area.avoided()) {
      if (runsInto(own, from, velocity, margin)) {
        return true;
      }
    }
    return false;
  }

  public boolean runsInto(Mouth mouth, FieldPoint from, Vector velocity, double margin) {
    Vector along = mouth.line().along().withLength(1);
    // On a pitch a ball is in play until it is wholly over the line, so it still lies in front.
    double depth =
        area.pitch().isPresent()
            ? Math.max(mouth.depth(from), Double.MIN_NORMAL)
            : mouth.depth(from);
    double share = -depth / along.cross(velocity);
    return share > 0
        && (depth > 0 || mouth.eitherSide())
        && Math.abs(along.dot(mouth.middle().to(from).plus(velocity.times(share))))
            < mouth.width() / 2 + margin
        && share * velocity.length() < body.ball().range(velocity.length()) + margin;
  }
}
