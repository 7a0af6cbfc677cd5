package dev.kickabout.replay.spectator;

import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.replay.spectator.Happening.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The one account of a match, from which the terminal, the page, the figures, the animation and the
 * export all tell. A shot, a pass or a loss is told when its outcome is known, with its own time.
 */
public final class MatchAccount {
  /** A kick-off that follows a goal by no more than this is not that of a half. */
  private static final double AFTER_GOAL_SECONDS = 1;

  private final Narration names;
  private final List<Happening> told = new ArrayList<>();
  private final StatisticsCounter counter = new StatisticsCounter();
  private Optional<OpenTouch> last = Optional.empty();
  private Optional<Truth> before = Optional.empty();
  private Optional<FieldPoint> ballInPlay = Optional.empty();
  private double goalAt = Double.NEGATIVE_INFINITY;

  public MatchAccount(Narration names) {
    this.names = names;
  }

  /** Takes in the next moment, and gives what can be told by it. */
  public List<Happening> add(Truth truth) {
    told.clear();
    counter.elapse(truth, last.map(OpenTouch::team));
    for (Event event : truth.events()) {
      tell(event, truth);
    }
    before.ifPresent(earlier -> tellPeriod(earlier.game().mode(), truth));
    if (truth.game().mode() == PlayMode.PLAY_ON) {
      ballInPlay = truth.ball().map(Truth.TrueBall::position);
    }
    before = Optional.of(truth);
    told.forEach(counter::add);
    return List.copyOf(told);
  }

  public StatisticsCounter figures() {
    return counter;
  }

  private void tell(Event event, Truth truth) {
    Team team = event.team();
    switch (event.type()) {
      case KICK, CATCH -> touch(event, truth);
      case GOAL -> goal(event, truth);
      case RESTART -> restart(event, truth);
      case FOUL -> foul(event, truth);
      case SHOOT_OUT -> {
        counter.add(event);
        Kind kind = event.detail().equals(ShootOutScore.SCORED) ? Kind.GOAL : Kind.RESTART;
        told.add(
            Happening.at(
                truth,
                kind,
                team,
                0,
                "penalty " + event.detail() + " by " + names.player(team, shirtOfLast(team))));
      }
      case SCENE_CHANGE ->
          told.add(
              Happening.at(
                  truth, Kind.SCENE_CHANGE, team, event.number(), "[" + event.detail() + "]"));
    }
  }

  private void touch(Event event, Truth truth) {
    Team team = event.team();
    String player = names.player(team, event.number());
    int passer = 0;
    Optional<OpenTouch> met = Optional.empty();
    if (last.isPresent()) {
      OpenTouch touch = last.get();
      if (touch.team() != team) {
        boolean shot = touch.wasShotStoppedAt(ballInPlay);
        outcome(
            touch,
            shot ? Kind.SHOT : Kind.LOSS,
            shot ? " shoots, and " + player + " gets to it" : " loses the ball to " + player);
        met = last.filter(any -> shot);
      } else if (touch.shirt() != event.number()) {
        outcome(touch, Kind.PASS, " passes to " + event.number());
        passer = touch.shirt();
      } else {
        passer = touch.passer();
      }
    }
    boolean caught = event.type() == Event.Type.CATCH;
    told.add(
        Happening.at(
            truth,
            caught ? Kind.CATCH : Kind.TOUCH,
            team,
            event.number(),
            player + (caught ? " catches the ball" : " kicks")));
    last =
        Optional.of(
            new OpenTouch(team, event.number(), truth, before.orElse(truth).time(), passer, met));
  }

  private void goal(Event event, Truth truth) {
    Team team = event.team();
    boolean point = event.detail().equals("point");
    String text = names.scored(point ? "point" : "goal", team, truth.game());
    Team by = team;
    int shirt = event.number();
    Optional<OpenTouch> shot =
        last.flatMap(OpenTouch::shot).filter(met -> !point && met.team() == team);
    if (shot.isPresent()) {
      // A shot that a keeper fails to keep out is the shooter's goal.
      shirt = shot.get().shirt();
      text +=
          ", by "
              + names.player(team, shirt)
              + ", off "
              + names.player(team.other(), shirtOfLast(team.other()));
      last = shot;
    } else if (!point && last.isPresent() && last.get().team() != team && shirt == 0) {
      by = team.other();
      shirt = last.get().shirt();
      text += ", an own goal by " + names.player(by, shirt);
    } else if (last.isPresent() && last.get().team() == team) {
      OpenTouch touch = last.get();
      shirt = shirt == 0 ? touch.shirt() : shirt;
      text +=
          ", by "
              + names.player(team, shirt)
              + (touch.passer() == 0 ? "" : " from " + touch.passer() + "'s pass")
              + (event.detail().equals("own goal") ? ", deflected" : "");
      if (!point) {
        outcome(touch, Kind.SHOT, " shoots");
      }
    } else if (shirt != 0) {
      text += ", off " + names.player(team, shirt);
    } else if (event.detail().equals("own goal")) {
      text += ", an own goal";
    }
    told.add(
        new Happening(
            truth.time(),
            truth.game().clock(),
            last.map(OpenTouch::before).orElse(truth.time()),
            Kind.GOAL,
            by,
            shirt,
            text));
    last = Optional.empty();
    goalAt = truth.time();
  }

  private void restart(Event event, Truth truth) {
    PlayMode mode = truth.game().mode();
    boolean out =
        mode == PlayMode.KICK_IN || mode == PlayMode.CORNER_KICK || mode == PlayMode.GOAL_KICK;
    last.filter(touch -> out)
        .ifPresent(
            touch -> {
              if (touch.wasShotGoneOutAt(ballInPlay)) {
                outcome(
                    touch,
                    Kind.SHOT,
                    touch.team() == event.team() ? " shoots, and it is deflected" : " shoots wide");
              } else if (touch.team() != event.team()) {
                outcome(touch, Kind.LOSS, " kicks the ball out of play");
              }
            });
    last = Optional.empty();
    String restart = event.detail().isEmpty() ? Entry.wordFor(mode) : event.detail();
    told.add(
        Happening.at(
            truth,
            Kind.RESTART,
            event.team(),
            0,
            restart + (event.team() == Team.NEITHER ? "" : " for " + names.club(event.team()))));
  }

  private void foul(Event event, Truth truth) {
    Team team = event.team();
    int shirt = event.number() != 0 ? event.number() : offender(event);
    told.add(
        Happening.at(
            truth,
            Kind.FOUL,
            team,
            shirt,
            (event.detail().isEmpty() ? "foul" : event.detail())
                + " by "
                + names.player(team, shirt)));
    goalAt = event.detail().equals("disallowed goal") ? truth.time() : goalAt;
  }

  /**
   * A server's log names only the team. Whoever is called offside is near the ball, and others have
   * played it.
   */
  private int offender(Event foul) {
    if (!foul.detail().equals("offside") && shirtOfLast(foul.team()) != 0) {
      return shirtOfLast(foul.team());
    }
    return ballInPlay
        .flatMap(
            ball ->
                before.stream()
                    .flatMap(truth -> truth.players().stream())
                    .filter(player -> player.team() == foul.team())
                    .min(
                        Comparator.comparingDouble(
                            player -> player.pose().position().distanceTo(ball))))
        .map(Truth.TruePlayer::number)
        .orElse(0);
  }

  private int shirtOfLast(Team team) {
    return last.filter(touch -> touch.team() == team).map(OpenTouch::shirt).orElse(0);
  }

  /**
   * A server's log leaves the interval out, so there a half begins with a kick-off out of the blue.
   */
  private void tellPeriod(PlayMode was, Truth truth) {
    PlayMode mode = truth.game().mode();
    boolean half =
        mode.awaitsKickOff()
            && !was.awaitsKickOff()
            && truth.game().clock() > 0
            && truth.time() - goalAt > AFTER_GOAL_SECONDS;
    if (half || (mode == PlayMode.OVER && was != PlayMode.OVER)) {
      told.add(
          half ? 0 : told.size(),
          Happening.at(truth, Kind.PERIOD, Team.NEITHER, 0, half ? "half time" : "full time"));
      last = Optional.empty();
    }
  }

  private void outcome(OpenTouch touch, Kind kind, String deed) {
    told.add(touch.as(kind, names.player(touch.team(), touch.shirt()) + deed));
  }
}
