package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.speech.TeamIntentions;
import dev.kickabout.agent.internal.speech.TeamListener;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.pitch.Pitch;
import java.util.Optional;

/** Reads each cycle's play, wherever there is a ball. */
public final class GameAnalyser {

  /** Without a referee, the game is contested for this long after an opponent was last known of. */
  private static final double RIVAL_MEMORY_SECONDS = 30;

  /** An attack gets on when the ball comes this much nearer to the goal than it has been. */
  private static final double PROGRESS = 4;

  private final TeamListener listener;
  private final SetPlayProgress setPlays;
  private final RestartTaker taker = new RestartTaker();
  private final DutyAssignment dutyAssignment = new DutyAssignment(taker);
  private final AtBall atBall = new AtBall();
  private Optional<RunModel> pace = Optional.empty();
  private double rivalKnownAt = Double.NEGATIVE_INFINITY;
  private PlayMode mode = PlayMode.PLAY_ON;
  private double calledAt;
  private double nearest = Double.POSITIVE_INFINITY;
  private double progressedAt;

  public GameAnalyser(TeamListener listener, SetPlayProgress setPlays) {
    this.setPlays = setPlays;
    this.listener = listener;
  }

  public Optional<GameAnalysis> read(Situation situation) {
    TeamIntentions intentions = listener.intentions(situation);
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
      pace = Optional.of(RunModel.of(situation.briefing().body()));
    }
    Optional<Pitch> contest =
        belief
            .pitch()
            .filter(
                pitch ->
                    !belief.self().lost()
                        && situation.time() - rivalKnownAt <= RIVAL_MEMORY_SECONDS);
    PlayingArea area =
        contest.map(PlayingArea::contested).orElseGet(() -> PlayingArea.open(situation));
    TacticsBoard board = TacticsBoard.of(situation, area, belief.ball().get(), pace.get());
    InterceptTable intercepts = InterceptTable.of(situation, board, taker);
    boolean near = atBall.holds(situation);
    Optional<Cue> cue = contest.flatMap(any -> setPlays.next(situation, board, intercepts));
    Duty duty =
        contest.isPresent()
            ? dutyAssignment.next(situation, board, intercepts, intentions, cue)
            : new Duty(false, near, near);
    return Optional.of(
        new GameAnalysis(
            situation,
            board,
            intercepts,
            duty,
            new TeamShape(situation, board, intercepts.next().spot(), duty.defending()),
            intentions,
            situation.time() - calledAt,
            contest.isPresent() ? stalledSeconds(situation, board, duty) : 0,
            cue));
  }

  private double stalledSeconds(Situation situation, TacticsBoard board, Duty duty) {
    double distance = board.ball().position().distanceTo(board.targetGoal());
    if (duty.defending()
        || mode != PlayMode.PLAY_ON
        || distance < nearest - PROGRESS * board.metresPerPercent()) {
      nearest = distance;
      progressedAt = situation.time();
    }
    return situation.time() - progressedAt;
  }
}
