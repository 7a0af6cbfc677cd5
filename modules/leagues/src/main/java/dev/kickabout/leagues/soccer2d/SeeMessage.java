package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.Disc;
import dev.kickabout.bodies.disc.Quantisation;
import dev.kickabout.bodies.disc.SeenObject;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads {@code see} messages. */
final class SeeMessage {
  private static final double FARTHEST = 1000;

  private final String teamName;
  private final Map<String, Mark> flags = new HashMap<>();
  private final Quantisation quantisation;
  private final double range;

  /**
   * How the player stood when it looked.
   *
   * @param endsSwapped each flag is taken for the one across the centre spot, to turn the pitch
   * @param alone in a shoot-out teammates are bystanders, and are left out
   */
  record Viewpoint(
      double time, Odometry body, BodyReport report, boolean endsSwapped, boolean alone) {}

  SeeMessage(String teamName, List<Mark> marks, Disc disc, boolean gaussian) {
    this.teamName = teamName;
    marks.forEach(mark -> flags.put(mark.name(), mark));
    quantisation = new Quantisation(disc, gaussian);
    range = disc.eyes().range();
  }

  Look read(SExpression message, Viewpoint from) {
    List<Sighting> sightings = new ArrayList<>();
    List<LineSighting> lines = new ArrayList<>();
    for (SExpression thing : message.from(2)) {
      // At low quality the server gives no distance, and such a sighting is of no use.
      if (thing.findNumber(2).isEmpty()) {
        continue;
      }
      if (thing.part(0).head().equals("l")) {
        lines.add(quantisation.line(glimpse(thing), from.body()));
      } else {
        sighting(thing.part(0), glimpse(thing), from).ifPresent(sightings::add);
      }
    }
    View view = new View(from.body().headYaw(), from.report().view().radians(), 0, range, Set.of());
    return new Look(from.time(), view, List.copyOf(sightings), List.copyOf(lines));
  }

  /** A third or a seventh number is where a player points, which we do not use. */
  private static SeenObject glimpse(SExpression thing) {
    return new SeenObject(
        thing.number(1, 0, FARTHEST),
        thing.angle(2),
        thing.findNumber(4).isPresent()
            ? Optional.of(new SeenObject.Change(thing.number(3), -Math.toRadians(thing.number(4))))
            : Optional.empty(),
        thing.findNumber(6).isPresent()
            ? OptionalDouble.of(thing.angle(5))
            : OptionalDouble.empty());
  }

  private Optional<Sighting> sighting(SExpression name, SeenObject glimpse, Viewpoint from) {
    RobotPoint focus = from.report().focus().point();
    return switch (name.head()) {
      case "f", "g" ->
          flag(name, from).map(mark -> quantisation.mark(mark, glimpse, from.body(), focus));
      case "b", "B" ->
          Optional.of(quantisation.mover(Kinds.BALL, Identity.NONE, glimpse, from.body(), focus));
      case "p", "P" ->
          Optional.of(identity(name))
              .filter(who -> !from.alone() || who.team() == Team.THEIRS)
              .map(who -> quantisation.mover(Kinds.ROBOT, who, glimpse, from.body(), focus));
      default -> Optional.empty();
    };
  }

  private Optional<Mark> flag(SExpression name, Viewpoint from) {
    String words = name.parts().stream().map(SExpression::text).collect(Collectors.joining(" "));
    return Optional.ofNullable(
        flags.get(from.endsSwapped() ? StringUtils.replaceChars(words, "lrtb", "rlbt") : words));
  }

  private Identity identity(SExpression name) {
    if (name.size() < 2) {
      return Identity.NONE;
    }
    Team team = name.word(1).equals(teamName) ? Team.OURS : Team.THEIRS;
    int number = name.size() > 2 ? (int) name.number(2, 1, Senses.TEAM_SIZE) : 0;
    return new Identity("", team, number, name.size() > 3);
  }
}
