package dev.kickabout.agent.internal.repertoire;

import dev.kickabout.agent.internal.bats.BatsRepertoire;
import dev.kickabout.agent.internal.looking.LookingRepertoire;
import dev.kickabout.agent.internal.referee.RefereeRepertoire;
import dev.kickabout.agent.internal.street.StreetRepertoire;
import dev.kickabout.agent.internal.team.TeamRepertoire;
import dev.kickabout.agent.internal.team.search.OptionFinder;
import dev.kickabout.agent.internal.team.speech.Ear;
import java.util.List;

/** Makes the built-in families for one player. */
public final class Repertoires {
  private Repertoires() {}

  public static List<Repertoire> builtIn(Ear ear, OptionFinder options) {
    Repertoire street = new StreetRepertoire();
    return List.of(
        street,
        new TeamRepertoire(street, ear, options),
        new LookingRepertoire(),
        new BatsRepertoire(),
        new RefereeRepertoire());
  }
}
