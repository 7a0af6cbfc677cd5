package dev.kickabout.agent.internal.team.board;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.semantics.Mouth;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.body.Mover;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The belief as a coach would draw it.
 *
 * @param mates ourselves left out
 * @param rivals with those whose team is not known, and a keeper where one must be
 * @param offsideLine the x beyond which we are offside; infinite without the rule
 */
public record Board(
    Field field,
    Body body,
    Pace pace,
    Ball ball,
    Piece self,
    List<Piece> mates,
    List<Piece> rivals,
    double offsideLine) {
  /** The world model allows for a flat-out run while a player is unseen; most do much less. */
  private static final double DOUBT_SHARE = 0.45;

  private static final double MOST_DOUBT = 4;

  static Board of(Situation situation, Field field, Ball ball, Pace pace) {
    Briefing briefing = situation.briefing();
    boolean contested = field.pitch().isPresent();
    boolean keepers = contested && briefing.fixture().isPresent() && briefing.teamSize() >= 3;
    double unit = field.unit();
    List<Piece> mates = new ArrayList<>();
    List<Piece> rivals = new ArrayList<>();
    for (OtherPlayer other : situation.belief().players()) {
      if (field.inside(other.position()) >= -2 * unit - situation.body().build().reach()
          && (contested || other.team() != Team.NEITHER)) {
        boolean ours = other.team() == Team.OURS;
        double doubt = Math.min(MOST_DOUBT * unit, DOUBT_SHARE * other.error().spread());
        boolean keeper = ours ? keepers && other.number() == 1 : other.keeper();
        (ours ? mates : rivals)
            .add(piece(other.number(), keeper, other.mover(), pace, other.age(), doubt));
      }
    }
    if (keepers) {
      placeKeeper(rivals, field.pitch().orElseThrow(), ball.position(), pace);
    }
    Piece self =
        piece(briefing.number(), briefing.keepsGoal(), situation.self().mover(), pace, 0, 0);
    boolean offside = contested && briefing.fixture().filter(Fixture::offside).isPresent();
    double line =
        offside
            ? Math.max(Math.max(0, ball.position().x()), secondLast(rivals))
            : Double.POSITIVE_INFINITY;
    return new Board(field, situation.body(), pace, ball, self, mates, rivals, line);
  }

  private static Piece piece(
      int number, boolean keeper, Mover mover, Pace pace, double age, double doubt) {
    return new Piece(
        number,
        keeper,
        mover,
        mover.position().plus(mover.velocity().times(pace.coast())),
        age,
        doubt);
  }

  /**
   * A keeper who has not been seen for a while, or near its goal, is taken to be where it should.
   */
  private static void placeKeeper(List<Piece> rivals, Pitch pitch, FieldPoint ball, Pace pace) {
    double width = pitch.layout().goal().width();
    FieldPoint post = new FieldPoint(pitch.halfLength(), 0).toward(ball, width / 4);
    Optional<Piece> known =
        rivals.stream()
            .filter(rival -> rival.keeper() || rival.number() <= 1)
            .filter(
                rival ->
                    rival.at().distanceTo(post)
                        < (rival.number() == 0 && !rival.keeper() ? 0.3 : 0.55) * width)
            .min(Comparator.comparingDouble(Piece::age));
    known.ifPresent(rivals::remove);
    double unit = pitch.layout().length() / 100;
    FieldPoint at =
        known
            .map(
                keeper ->
                    keeper.at().plus(keeper.at().to(post).limitedTo(pace.range(keeper.age()) / 2)))
            .orElse(post);
    Mover mover =
        known
            .map(keeper -> new Mover(at, keeper.mover().velocity(), keeper.mover().heading()))
            .orElse(new Mover(at, Vector.ZERO, OptionalDouble.empty()));
    rivals.add(
        piece(
            known.map(Piece::number).orElse(0),
            true,
            mover,
            pace,
            0,
            Math.min(unit, known.map(Piece::doubt).orElse(unit))));
  }

  private static double secondLast(List<Piece> rivals) {
    double last = 0;
    double second = 0;
    for (Piece rival : rivals) {
      second = Math.max(second, Math.min(last, rival.at().x()));
      last = Math.max(last, rival.at().x());
    }
    return second;
  }

  /** Only while the ball is contested. */
  public Pitch pitch() {
    return field.pitch().orElseThrow();
  }

  /** A hundredth of the pitch's length, in metres. */
  public double unit() {
    return field.unit();
  }

  Board on(Field other) {
    return new Board(other, body, pace, ball, self, mates, rivals, offsideLine);
  }

  public Build build() {
    return body.build();
  }

  public FieldPoint ownGoal() {
    return field.avoided().get(0).middle();
  }

  public FieldPoint targetGoal() {
    return field.target().orElseThrow().middle();
  }

  /** Whether a ball sent off like this would run into a team's goal, or within a margin of it. */
  public boolean runsIntoGoal(Team defender, FieldPoint from, Vector velocity, double margin) {
    if (defender != Team.OURS) {
      return field.target().isPresent() && runsInto(field.target().get(), from, velocity, margin);
    }
    for (Mouth own : field.avoided()) {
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
        field.pitch().isPresent()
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
