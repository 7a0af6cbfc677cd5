package dev.kickabout.agent.internal.tracking;

import dev.kickabout.agent.internal.estimation.Observations;
import dev.kickabout.agent.internal.estimation.PoseCorrection;
import dev.kickabout.agent.internal.estimation.PoseFilter;
import dev.kickabout.agent.internal.estimation.PredictedSighting;
import dev.kickabout.agent.internal.estimation.RangeBearing;
import dev.kickabout.agent.internal.estimation.Residual;
import dev.kickabout.agent.internal.estimation.SensorPose;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.belief.OtherPlayer;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.geometry.Covariance;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.percept.Identity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows the other players, with or without their numbers. */
public final class PlayerTracker {
  /** Seconds after which an unseen player is forgotten. */
  private static final double NUMBERED_MEMORY = 30;

  private static final double UNNUMBERED_MEMORY = 8;
  private static final double UNCONFIRMED_MEMORY = 1;

  /** Pictures of its place without it after which a player is dropped. */
  private static final double MISSES = 10;

  private static final double MISSES_IF_PRECISE = 2.5;
  private static final int MOST_TRACKS = 64;

  /** Within this share of the range at which shirts show, one that is worn is sure to. */
  private static final double CLOSE = 0.65;

  /** A push changes the speed by about this share of the top speed, for this long. */
  private static final double JOSTLE = 0.2;

  private static final double JOSTLE_SECONDS = 0.5;

  private final Briefing briefing;
  private final Build build;
  private final List<PlayerTrack> tracks = new ArrayList<>();
  private boolean precise;

  /** The greatest range at which a shirt has been made out. */
  private double shirtRange;

  private double touchedAt = Double.NEGATIVE_INFINITY;

  private record Pair(PlayerTrack track, int sight, double cost) {}

  public PlayerTracker(Briefing briefing) {
    this.briefing = briefing;
    build = briefing.body().build();
  }

  public void see(Observations observations, SensorPose from) {
    double time = observations.time();
    List<RangeBearing> unmatched = new ArrayList<>();
    for (RangeBearing sight : observations.robots()) {
      precise = sight.precise();
      if (sight.source().identity().team() != Team.NEITHER) {
        shirtRange = Math.max(shirtRange, sight.range());
      }
      PlayerTrack known = numbered(sight.source().identity());
      if (known == null) {
        unmatched.add(sight);
      } else if (known.seenAt() <= time) {
        known.see(sight, from, time);
      }
    }
    if (!unmatched.isEmpty()) {
      match(unmatched, from, time);
    }
    for (PlayerTrack track : tracks) {
      if (track.seenAt() < time) {
        PredictedSighting expected =
            PredictedSighting.of(
                from, track.positionAt(time), PoseFilter.NO_SLOT, track.errorAt(time));
        track.miss(
            Math.max(
                observations.coverage(Kinds.ROBOT, expected), observations.chanceFelt(expected)));
      }
    }
    if (!unmatched.isEmpty()) {
      dropSurplus();
    }
  }

  private @Nullable PlayerTrack numbered(Identity identity) {
    if (identity.number() != 0) {
      for (PlayerTrack track : tracks) {
        if (track.number() == identity.number() && track.team() == identity.team()) {
          return track;
        }
      }
    }
    return null;
  }

  private void match(List<RangeBearing> sights, SensorPose from, double time) {
    boolean[] taken = new boolean[sights.size()];
    for (Pair pair : possiblePairs(sights, from, time)) {
      if (!taken[pair.sight()] && pair.track().seenAt() < time) {
        taken[pair.sight()] = true;
        RangeBearing sight = sights.get(pair.sight());
        pair.track().see(sight, from, time);
        if (!sight.precise()
            && sight.range() > 3 * build.radius()
            && sight.range() < CLOSE * shirtRange) {
          pair.track().inspect(sight.source().identity());
        }
      }
    }
    for (int index = 0; index < taken.length && tracks.size() < MOST_TRACKS; index++) {
      if (!taken[index]) {
        RangeBearing sight = sights.get(index);
        PlayerTrack track =
            new PlayerTrack(from.place(sight), from.noise(sight), briefing.body(), time);
        track.see(sight, from, time);
        tracks.add(track);
      }
    }
  }

  /** The likeliest first. */
  private List<Pair> possiblePairs(List<RangeBearing> sights, SensorPose from, double time) {
    List<Pair> pairs = new ArrayList<>();
    for (PlayerTrack track : tracks) {
      if (track.seenAt() >= time) {
        continue;
      }
      FieldPoint at = track.positionAt(time);
      Covariance error =
          track
              .errorAt(time)
              .plus(from.smear(at, from.positionVariance(), 0))
              .plus(Covariance.round(build.radius()));
      PredictedSighting expected = PredictedSighting.of(from, at, PoseFilter.NO_SLOT, error);
      for (int index = 0; index < sights.size(); index++) {
        RangeBearing sight = sights.get(index);
        Residual residual = track.couldBe(sight.source().identity()) ? expected.match(sight) : null;
        if (residual != null) {
          double standing = track.isBorneOut() ? 1 : 0.05;
          pairs.add(new Pair(track, index, -standing * residual.likelihood()));
        }
      }
    }
    pairs.sort(Comparator.comparingDouble(Pair::cost));
    return pairs;
  }

  /** In a match a team has only so many players; the stalest tracks beyond that are doubles. */
  private void dropSurplus() {
    if (briefing.fixture().isEmpty()) {
      return;
    }
    dropBeyond(Team.OURS, briefing.teamSize() - 1);
    dropBeyond(Team.THEIRS, briefing.teamSize());
  }

  private void dropBeyond(Team team, int most) {
    double latest = tracks.stream().mapToDouble(PlayerTrack::seenAt).max().orElse(0);
    List<PlayerTrack> surplus =
        tracks.stream()
            .filter(track -> track.team() == team && track.isBorneOut())
            .sorted(Comparator.comparingDouble(track -> -track.seenAt()))
            .skip(Math.max(0, most))
            .filter(track -> latest - track.seenAt() > UNCONFIRMED_MEMORY)
            .toList();
    tracks.removeAll(surplus);
  }

  /** Takes a teammate's word where it is better than what we know. */
  public void hear(Team team, int number, FieldPoint at, double sigma, double time) {
    if (team == Team.OURS && number == briefing.number()) {
      return;
    }
    Identity identity = Identity.player(team, number);
    PlayerTrack track = numbered(identity);
    if (track == null) {
      track = nearest(identity, at, sigma, time);
    }
    if (track == null && tracks.size() < MOST_TRACKS) {
      track = new PlayerTrack(at, Covariance.round(sigma), briefing.body(), time);
      tracks.add(track);
    } else if (track == null || time < track.seenAt() || track.errorAt(time).spread() < sigma) {
      return;
    }
    track.hear(identity, at, sigma, time);
  }

  private @Nullable PlayerTrack nearest(
      Identity identity, FieldPoint at, double sigma, double time) {
    Covariance noise = Covariance.round(sigma + build.radius());
    return tracks.stream()
        .filter(track -> track.couldBe(identity))
        .filter(
            track -> track.errorAt(time).plus(noise).surprise(at.to(track.positionAt(time))) < 9)
        .min(Comparator.comparingDouble(track -> at.distanceTo(track.positionAt(time))))
        .orElse(null);
  }

  /** Moves those that were seen after a moment. */
  public void shift(PoseCorrection shift, double seenAfter) {
    tracks.stream()
        .filter(track -> track.seenAt() > seenAfter)
        .forEach(track -> track.shift(shift));
  }

  public void forget() {
    tracks.clear();
  }

  /** How far others may have pushed the player since the last picture, unknown to its odometry. */
  public double jostle(FieldPoint self, double time) {
    if (around(self, time).touches()) {
      touchedAt = time;
    }
    return time - touchedAt < JOSTLE_SECONDS ? JOSTLE * build.topSpeed() * build.cycle() : 0;
  }

  public NearbyPlayers around(FieldPoint eye, double time) {
    return new NearbyPlayers(tracks, eye, time, build);
  }

  public List<OtherPlayer> at(double time) {
    tracks.removeIf(track -> isForgotten(track, time));
    List<OtherPlayer> players = new ArrayList<>(tracks.size());
    for (PlayerTrack track : tracks) {
      if (track.isBorneOut()) {
        players.add(track.at(time));
      }
    }
    return Collections.unmodifiableList(players);
  }

  private boolean isForgotten(PlayerTrack track, double time) {
    double memory = track.number() != 0 ? NUMBERED_MEMORY : UNNUMBERED_MEMORY;
    boolean unconfirmed = !track.isBorneOut();
    return time - track.seenAt() > (unconfirmed ? UNCONFIRMED_MEMORY : memory)
        || track.misses() > (precise || unconfirmed ? MISSES_IF_PRECISE : MISSES);
  }
}
