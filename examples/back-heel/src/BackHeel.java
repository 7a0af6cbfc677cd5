import dev.kickabout.agent.behaviour.OptionSource;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.behaviour.Valuation;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.option.Outcome;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.intent.Action;
import java.util.List;

/** A kind of option of one's own, and a valuation that shows it off once in each player's life. */
public final class BackHeel implements OptionSource, Valuation {
  private static final String KIND = "back-heel";
  private static final double METRES = 1.5;
  private static final double SECONDS = 4;

  private boolean kicked;

  @Override
  public List<Option> options(Situation situation, FieldPoint ball) {
    double speed = situation.body().ball().speedFor(METRES, 0);
    Action kick = new Action.Kick(Math.PI, speed, 0, Math.toRadians(15));
    Outcome kept = Outcome.of(Outcome.Result.KEPT, 0.9, ball.plus(new Vector(-METRES, 0)));
    return List.of(Option.of(KIND, kick, ball, SECONDS, kept, ball));
  }

  @Override
  public double value(Situation situation, Option option) {
    kicked |= situation.percept().touch().isPresent();
    return option.value() + (option.kind().equals(KIND) && !kicked ? 2 : 0);
  }
}
