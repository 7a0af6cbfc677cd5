package dev.kickabout.agent.internal.team.tactics;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Race;
import dev.kickabout.agent.internal.team.board.Runs;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.sketch.Shape;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;
import java.util.Optional;

/** The ways of getting the ball. */
public final class Challenges {
  /** Whoever is this near to an opponent's ball goes for it, beside the one whose job it is. */
  private static final Parameter CLOSE_DOWN = new Parameter("close-down.seconds", 0, 0, 30);

  public static final List<Parameter> PARAMETERS = List.of(CLOSE_DOWN);

  private static final double DESIRE = 0.5;

  private Challenges() {}

  public static Proposal intercept(Play play, Sketch sketch) {
    if (sketch.watched()) {
      sketch.draw(
          "intercept",
          new Shape.Arrow("meet the ball here", play.here(), play.race().own().spot()));
    }
    return Proposal.act(new Action.Intercept(), DESIRE);
  }

  /** Gets between the opponent with the ball and our goal, and closes in from there. */
  public static Proposal block(Play play, Sketch sketch) {
    Race race = play.race();
    FieldPoint spot = race.ownChase().spot();
    if (!play.situation().game().mayPlayBall()) {
      return Runs.to(
          play,
          play.board().ball().position().toward(play.board().ownGoal(), play.board().unit()),
          0.8);
    }
    boolean close = spot.distanceTo(play.focus()) < 1.5 * play.board().build().reach();
    if (close
        || race.own().seconds() <= race.rivalSeconds() + play.value(Race.SETTLE_SECONDS) / 2) {
      return intercept(play, sketch);
    }
    if (sketch.watched()) {
      sketch.draw("block", new Shape.Arrow("cut in here", play.focus(), spot));
    }
    return Runs.to(play, spot, spot.x() < play.board().pitch().halfLength() / 3 ? 1 : 0.9);
  }

  public static Proposal closeDown(Play play, Sketch sketch) {
    boolean near = play.race().own().seconds() < play.value(CLOSE_DOWN);
    return near && play.duty().defending() ? intercept(play, sketch) : Proposal.ABSTAIN;
  }

  public static Proposal tackle(Optional<Option> tackle) {
    return tackle.map(option -> Proposal.act(option.action(), 0.9)).orElse(Proposal.ABSTAIN);
  }
}
