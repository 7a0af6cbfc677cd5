package dev.kickabout.agent.internal.behaviours.team.tactics;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.PlayerState;
import dev.kickabout.agent.internal.analysis.TacticsBoard;
import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.belief.Ball;
import dev.kickabout.game.body.Eyes;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;
import java.util.Optional;

/**
 * Looks where knowledge is stalest and matters most, and at the ball as often as the moment needs.
 */
public final class Scan implements Tactic {

  /**
   * The error of a ball that was looked for and not found grows by a quarter of a kick a second.
   */
  private static final double GONE_SECONDS = 2;

  private static final int SECTORS = 24;
  private static final double SECTOR = 2 * Math.PI / SECTORS;
  private static final double EDGE = Math.toRadians(9);
  private static final double BALL_WEIGHT = 100;
  private static final double MARKED_WEIGHT = 14;
  private static final double NEARBY = 16;

  private final double[] seenAt = new double[SECTORS];
  private final Marking marking;

  public Scan(Marking marking) {
    this.marking = marking;
  }

  /**
   * Turns toward where the ball should be and on round, then lets the others move for a while. If
   * it is known to be gone from there, the player makes for its own place meanwhile.
   */
  public static Proposal seekBall(GameAnalysis analysis, Sketch sketch) {
    Ball ball = analysis.board().ball();
    double lost = analysis.parameters(TacticParameters.class).lostSeconds();
    GameState game = analysis.situation().game();
    boolean gone = ball.error().spread() > GONE_SECONDS * analysis.board().build().kickSpeed() / 4;
    double overdue = (ball.age() - (gone ? Math.min(lost, GONE_SECONDS) : lost)) / lost;
    if (overdue < 0 || !(game.mode() == PlayMode.PLAY_ON || (gone && game.mode().isRestart()))) {
      return Proposal.ABSTAIN;
    }
    double phase = overdue % (gone ? 2 : 3);
    if (phase > 1) {
      FieldPoint place = analysis.place();
      return gone
          ? Proposal.act(new Action.Move(place, analysis.here().directionTo(place), 1), 0.85)
          : Proposal.ABSTAIN;
    }
    double direction = analysis.here().directionTo(ball.position()) + 2 * Math.PI * phase;
    Gaze gaze =
        new Gaze(
            analysis.here().plus(Vector.polar(analysis.board().pitch().halfWidth(), direction)),
            analysis.board().body().eyes().widths().get(0));
    return Proposal.act(new Action.Move(analysis.board().self().drift(), direction, 1), 0.85)
        .looking(gaze, 0.9);
  }

  @Override
  public Proposal propose(GameAnalysis analysis, Sketch sketch) {
    if (analysis.parameters(TacticParameters.class).staleSeconds() == 0) {
      return Proposal.ABSTAIN;
    }
    Situation situation = analysis.situation();
    double heading = situation.self().pose().heading();
    situation
        .percept()
        .look()
        .ifPresent(
            look -> {
              for (int sector = 0; sector < SECTORS; sector++) {
                if (Angles.apart(sector * SECTOR, heading + look.view().direction())
                    <= look.view().width() / 2) {
                  seenAt[sector] = look.time();
                }
              }
            });
    Eyes eyes = situation.body().eyes();
    double width = eyes.widths().get(0);
    double direction = bestDirection(analysis, interests(analysis), heading, width);
    return Proposal.ABSTAIN.looking(
        new Gaze(
            analysis
                .board()
                .self()
                .drift()
                .plus(Vector.polar(analysis.board().pitch().halfWidth(), direction)),
            width),
        0.7);
  }

  private static double bestDirection(
      GameAnalysis analysis, double[] interests, double heading, double width) {
    TacticsBoard board = analysis.board();
    double toBall =
        board
            .self()
            .drift()
            .directionTo(
                board
                    .body()
                    .ball()
                    .positionAfter(
                        board.ball().position(), board.ball().velocity(), board.build().cycle()));
    double ballWeight = isBallDue(analysis) ? BALL_WEIGHT : 0.5;
    double neck = board.body().eyes().neck();
    int span = (int) Math.round(width / SECTOR);
    double best = toBall;
    double most = 0;
    for (int first = 0; first < SECTORS; first++) {
      double direction = (first + (span - 1) / 2.0) * SECTOR;
      if (Angles.apart(direction, heading) <= neck + SECTOR / 2) {
        double interest = Angles.apart(direction, toBall) < width / 2 - EDGE ? ballWeight : 0;
        for (int sector = first; sector < first + span; sector++) {
          interest += interests[sector % SECTORS];
        }
        if (interest > most) {
          most = interest;
          best = direction;
        }
      }
    }
    return best;
  }

  /** A ball that is about to be played, by us or near us, is watched all the time. */
  private static boolean isBallDue(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    double cycle = board.build().cycle();
    double own = analysis.intercepts().own().seconds();
    double others =
        Math.min(analysis.intercepts().rivalSeconds(), analysis.intercepts().mateSeconds());
    double distance = analysis.here().distanceTo(analysis.focus()) / board.metresPerPercent();
    boolean near = distance < (board.self().keeper() ? 2 * NEARBY : NEARBY / 2);
    int cycles = 3;
    if (own > 0
        && ((others <= 1.5 * cycle && near) || (analysis.duty().first() && own <= 2.5 * cycle))) {
      cycles = 1;
    } else if (own > 0
        && (analysis.duty().first() || (others <= 1.5 * cycle && distance < 1.5 * NEARBY))) {
      cycles = 2;
    }
    return board.ball().age() + 1.5 * cycle > cycles * cycle;
  }

  private double[] interests(GameAnalysis analysis) {
    TacticsBoard board = analysis.board();
    double stale = analysis.parameters(TacticParameters.class).staleSeconds();
    boolean onBall = analysis.duty().first() && !analysis.duty().defending();
    double[] interests = new double[SECTORS];
    for (int sector = 0; sector < SECTORS; sector++) {
      Vector along = Vector.polar(1, sector * SECTOR);
      double onPitch =
          board
                  .pitch()
                  .contains(
                      analysis.here().plus(along.times(NEARBY / 2 * board.metresPerPercent())), 0)
              ? 1
              : 0.15;
      interests[sector] =
          onPitch
              * Math.min(2, (analysis.situation().time() - seenAt[sector]) / stale)
              * (onBall ? 0.6 + 0.4 * along.x() : 0.3);
    }
    Optional<PlayerState> marked = marking.own(analysis);
    FieldPoint centre = onBall ? analysis.focus() : analysis.here();
    for (List<PlayerState> team : List.of(board.rivals(), board.mates())) {
      for (PlayerState piece : team) {
        int sector =
            Math.floorMod(Math.round(analysis.here().directionTo(piece.at()) / SECTOR), SECTORS);
        double unseen =
            Math.min(piece.ageSeconds(), analysis.situation().time() - seenAt[sector])
                + board.build().cycle() / 2;
        double nearness =
            1
                / (1
                    + Scalars.square(
                        piece.at().distanceTo(centre) / (NEARBY * board.metresPerPercent())));
        interests[sector] +=
            Math.min(1.5, unseen / stale) * (nearness + 0.1) * (piece.keeper() && onBall ? 5 : 2);
        if (marked.filter(piece::equals).isPresent()) {
          interests[sector] +=
              MARKED_WEIGHT
                  * Math.min(0.6, unseen / stale)
                  * (0.5 + Marking.danger(board, piece.at()));
        }
      }
    }
    return interests;
  }
}
