package dev.kickabout.simulator.internal.scene;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.Entry;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.RulebookFile;
import dev.kickabout.rules.zone.Zone;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The rules of a scene's own game.
 *
 * @param ours what our team is told, and judged by
 * @param theirs the same for the other team, in its own words
 */
public record GameRules(Rulebook ours, Rulebook theirs, Sanction sanction) {
  static final List<String> KEYS =
      List.of("rules", "zones", "roles", "point", "breach", "rules-for");

  /** What a breach costs. */
  public enum Sanction {
    /** It is only counted. */
    NONE,
    /** Play stops, and the other team restarts. */
    RESTART,
    /** The attack cannot score any more. */
    NO_GOAL
  }

  static GameRules read(Entry root, Collection<String> kindsInScene) {
    Set<String> kinds = new TreeSet<>(kindsInScene);
    kinds.remove(Kinds.BALL);
    kinds.addAll(List.of(Zone.Around.GOAL, Zone.Around.OWN_GOAL, Kinds.GOALPOST));
    Rulebook stated = new RulebookFile(word -> Set.of(word.oneOf("thing", kinds))).read(root);
    boolean both =
        root.find("rules-for")
            .filter(who -> who.oneOf("team", List.of("ours", "both")).equals("both"))
            .isPresent();
    Optional<Entry> point = root.find("point");
    Optional<Entry> sides = point.filter(Entry::isMap).map(map -> map.only("ours", "theirs"));
    Optional<Entry> ours = sides.isPresent() ? sides.get().find("ours") : point;
    Optional<Entry> theirs =
        sides.isPresent() ? sides.get().find("theirs") : point.filter(any -> both);
    return new GameRules(
        stated.withPoint(ours.map(RulebookFile::rule)),
        (both ? stated : stated.withRules(List.of())).withPoint(theirs.map(RulebookFile::rule)),
        root.find("breach")
            .map(cost -> cost.oneOf("cost of a breach", Sanction.class))
            .orElse(Sanction.NONE));
  }

  public Rulebook of(Team team) {
    return team == Team.OURS ? ours : theirs;
  }

  public boolean hasPoints() {
    return ours.point().isPresent() || theirs.point().isPresent();
  }

  /** Whether a referee must be able to stop play for it. */
  public boolean stopsPlay() {
    return hasPoints() || sanction != Sanction.NONE;
  }
}
