package dev.kickabout.rules;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.rules.zone.Terrain;
import dev.kickabout.rules.zone.Zone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ground cut into the pieces that a rule set can tell apart. Each is a mask of its zones. */
final class Regions {
  private static final int COLUMNS = 121;
  private static final int ROWS = 81;

  private final RuleSet rules;
  private final Optional<Terrain> terrain;
  private final Map<Long, Set<Long>> neighbours = new LinkedHashMap<>();
  private final long goal;

  /** Things may stand anywhere, so a zone round them is taken to border on every piece. */
  Regions(RuleSet rules, Optional<Pitch> pitch) {
    this.rules = rules;
    this.terrain = pitch.map(Terrain::of);
    neighbours.put(centre(), new TreeSet<>());
    if (rules.zones().stream().anyMatch(Zone::needsPitch)) {
      pitch.ifPresent(this::survey);
    }
    long mouth = pitch.map(on -> onPitch(on.goalOf(Team.THEIRS).middle())).orElse(0L);
    List<Long> pieces = List.copyOf(neighbours.keySet());
    for (int zone = 0; zone < rules.zones().size(); zone++) {
      if (rules.zones().get(zone) instanceof Zone.Around around) {
        long bit = 1L << zone;
        pieces.forEach(piece -> join(piece, piece | bit));
        if (around.kinds().contains(Zone.Around.GOAL)) {
          join(mouth, mouth | bit);
          mouth |= bit;
        }
      }
    }
    goal = mouth;
  }

  private void survey(Pitch pitch) {
    long[] before = new long[ROWS];
    for (int column = 0; column < COLUMNS; column++) {
      for (int row = 0; row < ROWS; row++) {
        long region =
            onPitch(
                new FieldPoint(
                    pitch.halfLength() * (2.0 * column / (COLUMNS - 1) - 1),
                    pitch.halfWidth() * (2.0 * row / (ROWS - 1) - 1)));
        join(region, column == 0 ? region : before[row]);
        join(region, row == 0 ? region : before[row - 1]);
        before[row] = region;
      }
    }
  }

  private void join(long one, long other) {
    if (one != other) {
      neighbours.computeIfAbsent(one, first -> new TreeSet<>()).add(other);
      neighbours.computeIfAbsent(other, first -> new TreeSet<>()).add(one);
    }
  }

  private long onPitch(FieldPoint spot) {
    return terrain.map(pitch -> at(spot, pitch, Zone::needsPitch)).orElse(0L);
  }

  long at(FieldPoint spot, Terrain seen) {
    return at(spot, seen, zone -> true);
  }

  private long at(FieldPoint spot, Terrain seen, Predicate<Zone> counts) {
    long region = 0;
    for (int index = 0; index < rules.zones().size(); index++) {
      Zone zone = rules.zones().get(index);
      region |= counts.test(zone) && zone.contains(spot, seen) ? 1L << index : 0;
    }
    return region;
  }

  Set<Long> all() {
    return neighbours.keySet();
  }

  Set<Long> next(long region) {
    return neighbours.getOrDefault(region, all());
  }

  long centre() {
    return onPitch(FieldPoint.ORIGIN);
  }

  /** Where the ball is as it goes in. */
  long goal() {
    return goal;
  }

  String describe(long region) {
    List<String> names = rules.zoneNames();
    return region == 0
        ? "outside " + String.join(" and ", names)
        : IntStream.range(0, names.size())
            .filter(zone -> (region >> zone & 1) != 0)
            .mapToObj(names::get)
            .collect(Collectors.joining(" and ", "in ", ""));
  }
}
