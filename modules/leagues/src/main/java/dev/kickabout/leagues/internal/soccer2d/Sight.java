package dev.kickabout.leagues.internal.soccer2d;

import dev.kickabout.bodies.internal.disc.Disc;
import dev.kickabout.bodies.internal.disc.Glimpse;
import dev.kickabout.bodies.internal.disc.Optics;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.percept.LineSighting;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.Sighting;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.leagues.internal.Term;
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
final class Sight {
  private static final double FARTHEST = 1000;

  private final String teamName;
  private final Map<String, Mark> flags = new HashMap<>();
  private final Optics optics;
  private final double range;

  /**
   * How the player stood when it looked.
   *
   * @param endsSwapped each flag is taken for the one across the centre spot, to turn the pitch
   * @param alone in a shoot-out teammates are bystanders, and are left out
   */
  record Viewpoint(
      double time, Odometry body, BodyReport report, boolean endsSwapped, boolean alone) {}

  Sight(String teamName, List<Mark> marks, Disc disc, boolean gaussian) {
    this.teamName = teamName;
    marks.forEach(mark -> flags.put(mark.name(), mark));
    optics = new Optics(disc, gaussian);
    range = disc.eyes().range();
  }

  Look read(Term message, Viewpoint from) {
    List<Sighting> sightings = new ArrayList<>();
    List<LineSighting> lines = new ArrayList<>();
    for (Term thing : message.from(2)) {
      // At low quality the server gives no distance, and such a sighting is of no use.
      if (thing.findNumber(2).isEmpty()) {
        continue;
      }
      if (thing.part(0).head().equals("l")) {
        lines.add(optics.line(glimpse(thing), from.body()));
      } else {
        sighting(thing.part(0), glimpse(thing), from).ifPresent(sightings::add);
      }
    }
    View view = new View(from.body().headYaw(), from.report().view().radians(), 0, range, Set.of());
    return new Look(from.time(), view, List.copyOf(sightings), List.copyOf(lines));
  }

  /** A third or a seventh number is where a player points, which we do not use. */
  private static Glimpse glimpse(Term thing) {
    return new Glimpse(
        thing.number(1, 0, FARTHEST),
        thing.angle(2),
        thing.findNumber(4).isPresent()
            ? Optional.of(new Glimpse.Change(thing.number(3), -Math.toRadians(thing.number(4))))
            : Optional.empty(),
        thing.findNumber(6).isPresent()
            ? OptionalDouble.of(thing.angle(5))
            : OptionalDouble.empty());
  }

  private Optional<Sighting> sighting(Term name, Glimpse glimpse, Viewpoint from) {
    double focus = from.report().focus();
    return switch (name.head()) {
      case "f", "g" -> flag(name, from).map(mark -> optics.mark(mark, glimpse, from.body(), focus));
      case "b", "B" ->
          Optional.of(optics.mover(Kinds.BALL, Identity.NONE, glimpse, from.body(), focus));
      case "p", "P" ->
          Optional.of(identity(name))
              .filter(who -> !from.alone() || who.team() == Team.THEIRS)
              .map(who -> optics.mover(Kinds.ROBOT, who, glimpse, from.body(), focus));
      default -> Optional.empty();
    };
  }

  private Optional<Mark> flag(Term name, Viewpoint from) {
    String words = name.parts().stream().map(Term::text).collect(Collectors.joining(" "));
    return Optional.ofNullable(
        flags.get(from.endsSwapped() ? StringUtils.replaceChars(words, "lrtb", "rlbt") : words));
  }

  private Identity identity(Term name) {
    if (name.size() < 2) {
      return Identity.NONE;
    }
    Team team = name.word(1).equals(teamName) ? Team.OURS : Team.THEIRS;
    int number = name.size() > 2 ? (int) name.number(2, 1, Senses.TEAM_SIZE) : 0;
    return new Identity("", team, number, name.size() > 3);
  }
}
