package dev.kickabout.match.camera;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.camera.Shot;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.camera.CameraRig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Things set up by hand in front of a NAO's rendered cameras. */
final class Tableau {
  private static final double HEAD_PITCH = 0.31;

  private final CameraRig cameraRig;
  private final List<Truth.TrueThing> things = new ArrayList<>();
  private final List<Truth.TruePlayer> players = new ArrayList<>();
  private Optional<Truth.TrueBall> ball = Optional.empty();

  Tableau(String ground, Optional<Pitch> pitch, long seed) {
    cameraRig = new CameraRig(ground, pitch, 7, seed);
    pitch.stream()
        .flatMap(known -> known.marks().stream())
        .filter(mark -> mark.kind().equals(Kinds.GOALPOST))
        .forEach(post -> with(Kinds.GOALPOST, post.position()));
  }

  Tableau with(String kind, FieldPoint spot) {
    if (kind.equals(Kinds.BALL)) {
      ball = Optional.of(new Truth.TrueBall(spot, Vector.ZERO, 0));
    } else {
      things.add(
          new Truth.TrueThing(things.size(), kind, spot, kind.equals(Kinds.CAN) ? 0.033 : 0.05));
    }
    return this;
  }

  Tableau with(Team team, Pose pose) {
    players.add(standing(team, pose));
    return this;
  }

  List<Shot> seenFrom(Pose pose) {
    Truth truth = new Truth(0, GameState.FREE_PLAY, ball, players, things, List.of(), List.of());
    return cameraRig.shoot(truth, standing(Team.OURS, pose), HEAD_PITCH, 0);
  }

  private static Truth.TruePlayer standing(Team team, Pose pose) {
    return new Truth.TruePlayer(team, 1, pose, Vector.ZERO, 0, false);
  }
}
