package dev.kickabout.agent.internal.analysis;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.setplay.Routine;
import dev.kickabout.agent.setplay.SetPlay;
import dev.kickabout.game.GameState;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Follows a set play from what one player knows of the ball, from the call until it ends or is
 * given up.
 */
public final class SetPlayProgress {
  /** How far the ball may be from where it was drawn, in hundredths of the pitch's length. */
  private static final double SLACK_PERCENT = 8;

  private static final double ON_COURSE = Math.toRadians(25);

  private final List<SetPlay> plays;
  private final Consumer<String> news;

  /** The time of the call, and of each pass that has been struck. */
  private final List<Double> times = new ArrayList<>();

  private Optional<Routine> routine = Optional.empty();
  private List<Object> call = List.of();
  private boolean touched;
  private String told = "";

  public SetPlayProgress(List<SetPlay> plays, Consumer<String> news) {
    this.plays = plays;
    this.news = news;
  }

  Optional<Cue> next(Situation situation, TacticsBoard board, InterceptTable intercepts) {
    boolean lost =
        intercepts.rivalSeconds() < Math.min(board.build().cycle(), intercepts.ourSeconds());
    GameState game = situation.game();
    if (game.mode() == PlayMode.PLAY_ON) {
      call = List.of();
      routine.ifPresent(running -> follow(running, situation, board, lost));
    } else {
      await(situation, board);
    }
    return routine.map(running -> cue(running, situation));
  }

  private void await(Situation situation, TacticsBoard board) {
    GameState game = situation.game();
    if (!call.equals(List.of(game.mode(), game.restart()))) {
      call = List.of(game.mode(), game.restart());
      times.clear();
      times.add(situation.time());
      told = "";
    }
    boolean liningUp = game.mode().isLiningUp();
    // Some leagues keep a goal kick's mode until the ball has left the area.
    if (game.mode() == PlayMode.GOAL_KICK && routine.isPresent() && isMoving(board)) {
      follow(routine.get(), situation, board, false);
      return;
    }
    routine =
        Routine.first(
                plays,
                coming(game, board),
                game.restart(),
                board.ball().position(),
                situation.briefing(),
                situation.formation())
            .filter(
                found ->
                    liningUp
                        || found.taker() == 0
                        || (times.size() == 1 && !isOverdue(found, situation)));
    routine
        .map(found -> found.play().name())
        .filter(name -> !liningUp && !name.equals(told))
        .ifPresent(
            name -> {
              told = name;
              news.accept("set play " + name);
            });
  }

  /** The restart that is called, or that must follow the pause for an offence in our own box. */
  private static PlayMode coming(GameState game, TacticsBoard board) {
    if (game.mode() == PlayMode.STOPPED
        && game.restart() == Team.THEIRS
        && board.pitch().inPenaltyArea(Team.OURS, board.ball().position(), 0)) {
      return PlayMode.INDIRECT_FREE_KICK;
    }
    return game.mode().isLiningUp() ? PlayMode.KICK_OFF : game.mode();
  }

  private void follow(Routine running, Situation situation, TacticsBoard board, boolean lost) {
    if (running.legs().isEmpty()) {
      routine = Optional.empty();
      return;
    }
    Cue cue = cue(running, situation);
    boolean mine = cue.player() == cue.shirt();
    touched |= mine && situation.percept().touch().isPresent();
    boolean gone =
        board.ball().position().distanceTo(board.self().at()) > 1.5 * board.build().reach();
    if (cue.struck() == 0
        || (mine
            ? touched && gone
            : cue.nextPass().filter(pass -> isUnderWay(pass, board)).isPresent())) {
      touched = false;
      if (cue.nextPass().isEmpty()) {
        routine = Optional.empty();
        return;
      }
      times.add(situation.time());
    }
    Routine.Leg leg = running.legs().get(times.size() - 2);
    boolean last = times.size() > running.legs().size();
    String trouble =
        lost
            ? "an opponent has the ball"
            : isOverdue(running, situation)
                ? "it takes too long"
                : isOffCourse(running, leg, board) ? "the ball has gone elsewhere" : "";
    if (!trouble.isEmpty()) {
      routine = Optional.empty();
      news.accept(last ? "" : "gives " + running.play().name() + " up: " + trouble);
    }
  }

  private boolean isOverdue(Routine running, Situation situation) {
    return situation.time() - times.get(0)
        > running.play().waitSeconds() + running.play().giveUp().seconds();
  }

  private static boolean isMoving(TacticsBoard board) {
    return board.ball().velocity().length() > 0.6 * board.runModel().topSpeed();
  }

  /** The ball has been played on toward a pass's end, or has all but come there. */
  private static boolean isUnderWay(Routine.Leg pass, TacticsBoard board) {
    FieldPoint ball = board.ball().position();
    Segment way = pass.way();
    double heading = board.ball().velocity().direction();
    boolean stillComing = Angles.apart(heading, ball.directionTo(way.from())) < Math.PI / 3;
    boolean aimed =
        isMoving(board)
            && !stillComing
            && Angles.apart(heading, ball.directionTo(way.to())) < ON_COURSE;
    return aimed || (!stillComing && ball.distanceTo(way.to()) < way.length() / 4);
  }

  private boolean isOffCourse(Routine running, Routine.Leg leg, TacticsBoard board) {
    double slack = SLACK_PERCENT * board.metresPerPercent() + board.ball().error().spread();
    return Stream.concat(Stream.of(leg), running.legs().stream().skip(times.size() - 1L).limit(1))
        .allMatch(near -> near.way().distanceTo(board.ball().position()) > slack);
  }

  private Cue cue(Routine running, Situation situation) {
    int shirt = situation.briefing().number();
    double now = situation.time();
    boolean called = !situation.game().mode().isLiningUp();
    Optional<FieldPoint> spot =
        Optional.ofNullable(running.parts().get(shirt))
            .flatMap(
                part ->
                    part.runs().stream()
                        .filter(
                            run ->
                                called
                                    && run.afterPasses() < times.size()
                                    && now >= times.get(run.afterPasses()) + run.delaySeconds())
                        .reduce((first, last) -> last)
                        .map(SetPlay.Run::to)
                        .or(() -> Optional.of(part.at()).filter(at -> shirt != running.taker())));
    return new Cue(
        running,
        shirt,
        times.size() - 1,
        spot,
        times.size() == 1 && now - times.get(0) < running.play().waitSeconds());
  }
}
