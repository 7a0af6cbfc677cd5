package dev.kickabout.agent.internal.team.board;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.team.speech.Ear;
import dev.kickabout.agent.internal.team.speech.Hearsay;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads each cycle's play, wherever there is a ball. */
public final class Reader {
  public static final List<Parameter> PARAMETERS =
      Stream.of(
              Duties.PARAMETERS,
              Lines.PARAMETERS,
              List.of(Race.SETTLE_SECONDS, Race.CARRY_PACE, Race.LOFT_CARRY))
          .flatMap(List::stream)
          .toList();

  /** Without a referee, the game is contested for this long after an opponent was last known of. */
  private static final double RIVAL_MEMORY_SECONDS = 30;

  /** An attack gets on when the ball comes this much nearer to the goal than it has been. */
  private static final double PROGRESS = 4;

  private final Ear ear;
  private final RestartTaker taker = new RestartTaker();
  private final Duties duties = new Duties(taker);
  private final AtBall atBall = new AtBall();
  private Optional<Pace> pace = Optional.empty();
  private double rivalKnownAt = Double.NEGATIVE_INFINITY;
  private PlayMode mode = PlayMode.PLAY_ON;
  private double calledAt;
  private double nearest = Double.POSITIVE_INFINITY;
  private double progressedAt;

  public Reader(Ear ear) {
    this.ear = ear;
  }

  public Optional<Play> read(Situation situation) {
    Hearsay hearsay = ear.hearsay(situation);
    if (situation.game().mode() != mode) {
      mode = situation.game().mode();
      calledAt = situation.time();
    }
    Belief belief = situation.belief();
    if (situation.briefing().fixture().isPresent()
        || belief.players().stream().anyMatch(other -> other.team() == Team.THEIRS)) {
      rivalKnownAt = situation.time();
    }
    if (belief.ball().isEmpty()) {
      return Optional.empty();
    }
    if (pace.isEmpty()) {
      pace = Optional.of(Pace.of(situation.briefing().body()));
    }
    Optional<Pitch> contest =
        belief
            .pitch()
            .filter(
                pitch ->
                    !belief.self().lost()
                        && situation.time() - rivalKnownAt <= RIVAL_MEMORY_SECONDS);
    Field field = contest.map(Field::contested).orElseGet(() -> Field.open(situation));
    Board board = Board.of(situation, field, belief.ball().get(), pace.get());
    Race race = Race.of(situation, board, taker);
    boolean near = atBall.holds(situation);
    Duty duty =
        contest.isPresent()
            ? duties.next(situation, board, race, hearsay)
            : new Duty(false, near, near);
    return Optional.of(
        new Play(
            situation,
            board,
            race,
            duty,
            new Lines(situation, board, race.next().spot(), duty.defending()),
            hearsay,
            situation.time() - calledAt,
            contest.isPresent() ? stalledSeconds(situation, board, duty) : 0));
  }

  private double stalledSeconds(Situation situation, Board board, Duty duty) {
    double distance = board.ball().position().distanceTo(board.targetGoal());
    if (duty.defending()
        || mode != PlayMode.PLAY_ON
        || distance < nearest - PROGRESS * board.unit()) {
      nearest = distance;
      progressedAt = situation.time();
    }
    return situation.time() - progressedAt;
  }
}
