package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.geometry.Vector;
import java.util.List;
import java.util.Set;

/** A team's formations, of which the last whose conditions hold applies. */
public record Formations(List<Choice> choices) {
  /** For a game without a team: everybody belongs in the middle of our half. */
  static final Formation NONE =
      new Formation(
          "none",
          List.of(
              new Formation.Position("", new Vector(-0.5, 0), Vector.ZERO, new Vector(-0.5, 0))));

  /** How the match stands for us. */
  enum Score {
    BEHIND,
    LEVEL,
    AHEAD
  }

  /**
   * A formation for some scores and bodies (all, if none is named), from a share of the match on.
   */
  record Choice(Formation formation, Set<Score> scores, double after, Set<String> bodies) {
    static Choice always(Formation formation) {
      return new Choice(formation, Set.of(), 0, Set.of());
    }
  }

  public Formation at(GameState game, Briefing briefing) {
    Score score = Score.values()[Integer.signum(game.ours() - game.theirs()) + 1];
    double played =
        briefing.fixture().isPresent() ? game.clock() / briefing.fixture().get().seconds() : 0;
    for (int index = choices.size() - 1; index > 0; index--) {
      Choice choice = choices.get(index);
      if (played >= choice.after()
          && (choice.scores().isEmpty() || choice.scores().contains(score))
          && (choice.bodies().isEmpty() || choice.bodies().contains(briefing.body().name()))) {
        return choice.formation();
      }
    }
    return choices.get(0).formation();
  }
}
