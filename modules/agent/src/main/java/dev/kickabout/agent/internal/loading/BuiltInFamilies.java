package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.internal.behaviours.BehaviourFamily;
import dev.kickabout.agent.internal.behaviours.bats.BatsFamily;
import dev.kickabout.agent.internal.behaviours.looking.LookingFamily;
import dev.kickabout.agent.internal.behaviours.referee.RefereeFamily;
import dev.kickabout.agent.internal.behaviours.street.StreetFamily;
import dev.kickabout.agent.internal.behaviours.team.TeamFamily;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.agent.internal.speech.TeamListener;
import java.util.List;

/** Makes the built-in families for one player. */
public final class BuiltInFamilies {
  private BuiltInFamilies() {}

  public static List<BehaviourFamily> builtIn(TeamListener listener, OptionFinder options) {
    BehaviourFamily street = new StreetFamily();
    return List.of(
        street,
        new TeamFamily(street, listener, options),
        new LookingFamily(),
        new BatsFamily(),
        new RefereeFamily());
  }
}
