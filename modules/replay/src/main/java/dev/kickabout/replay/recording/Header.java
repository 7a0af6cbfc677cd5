package dev.kickabout.replay.recording;

import dev.kickabout.game.Team;
import dev.kickabout.game.pitch.Pitch;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is known of a run before it begins.
 *
 * @param title the scene's name, or the league's
 * @param ground such as {@code asphalt}; empty where it is not known
 * @param pitch if absent, viewers use that of a seat's fixture
 * @param sides one for each team that has a name, even if we have no playbook of it
 */
public record Header(
    String title, long seed, String ground, Optional<Pitch> pitch, List<Side> sides) {
  public Optional<Side> side(Team team) {
    return sides.stream().filter(side -> side.team() == team).findFirst();
  }

  /**
   * A team.
   *
   * @param playbook the text of each of its playbook's files, by path
   */
  public record Side(Team team, String name, Map<String, String> playbook) {}
}
