package dev.kickabout.replay.scouting;

import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.pitch.Pitch;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One team's hold on the ball, from its first touch until the other team's, a restart or a goal.
 *
 * @param fromRestart whether it began with one, and not by winning the ball
 * @param plays at least one
 */
record Spell(Team team, boolean fromRestart, List<Play> plays, End end) {
  /** Places in a spell are in the frame of its own team, which attacks +x. */
  record Play(int shirt, FieldPoint ball, List<FieldPoint> opponents) {}

  enum End {
    GOAL,
    OWN_GOAL,
    LOST,
    RESTART
  }

  /** What came last before the player who ended the spell had the ball. */
  enum Assist {
    NONE,
    CROSS,
    CUT_BACK,
    THROUGH_BALL,
    OTHER_PASS
  }

  Play last() {
    return plays.get(plays.size() - 1);
  }

  int passes() {
    return (int)
        IntStream.range(1, plays.size())
            .filter(at -> plays.get(at).shirt() != plays.get(at - 1).shirt())
            .count();
  }

  /** The first touch of the last player's turn. */
  Play received() {
    return plays.get(receivedAt());
  }

  private int receivedAt() {
    int at = plays.size() - 1;
    while (at > 0 && plays.get(at - 1).shirt() == last().shirt()) {
      at--;
    }
    return at;
  }

  Assist assist(Pitch pitch) {
    if (receivedAt() == 0) {
      return Assist.NONE;
    }
    Play pass = plays.get(receivedAt() - 1);
    Vector way = pass.ball().to(received().ball());
    boolean fromWide =
        pass.ball().x() > pitch.halfLength() / 2
            && Math.abs(pass.ball().y()) > pitch.halfWidth() / 3;
    if (fromWide
        && Math.abs(received().ball().y()) < Math.abs(pass.ball().y())
        && Math.abs(way.y()) > way.x()) {
      return -way.x() > Math.abs(way.y()) / 2 ? Assist.CUT_BACK : Assist.CROSS;
    }
    // The last opponent is mostly the keeper, and the one before it the back line.
    double line =
        pass.opponents().stream()
            .map(FieldPoint::x)
            .sorted(Comparator.reverseOrder())
            .skip(1)
            .findFirst()
            .orElse(pitch.halfLength());
    return pass.ball().x() < line && received().ball().x() > line
        ? Assist.THROUGH_BALL
        : Assist.OTHER_PASS;
  }
}
