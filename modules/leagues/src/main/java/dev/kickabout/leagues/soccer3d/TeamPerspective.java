package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.percept.Identity;
import dev.kickabout.game.pitch.Mark;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Who a player is. A server names its marks, players and play modes for both teams alike. */
record TeamPerspective(String team, int number, boolean left) {
  /** The side of a team, if this game state tells it. */
  static Optional<TeamPerspective> of(SExpression state, String team, int number) {
    for (SExpression part : state.from(1)) {
      String word = part.size() > 1 ? part.word(1) : "";
      if (part.head().equals("team")) {
        return Optional.of(new TeamPerspective(team, number, word.equals("left")));
      }
      if (List.of("tl", "tr").contains(part.head()) && word.equals(team)) {
        return Optional.of(new TeamPerspective(team, number, part.head().equals("tl")));
      }
    }
    return Optional.empty();
  }

  Team teamOn(boolean leftSide) {
    return leftSide == left ? Team.OURS : Team.THEIRS;
  }

  /** Who a seen {@code (P (team T) (id n) ...)} is, unless it is a part of our own body. */
  Optional<Identity> identify(SExpression player) {
    String word = player.get("team").word(1);
    // The RCSSServerMJ whose camera is noisy names a team by its side: 0 is the left.
    Team side = word.equals(team) || word.equals(left ? "0" : "1") ? Team.OURS : Team.THEIRS;
    int shirt = (int) player.get("id").number(1, 0, 99);
    return side == Team.OURS && shirt == number
        ? Optional.empty()
        : Optional.of(Identity.player(side, shirt));
  }

  /** The pitch with SimSpark's eight named marks, of which those numbered 1 are on its +y side. */
  Pitch withFlags(Pitch pitch) {
    List<Mark> marks = new ArrayList<>();
    double turned = left ? 1 : -1;
    for (String name : List.of("1L", "2L", "1R", "2R")) {
      double x = turned * (name.endsWith("L") ? -1 : 1) * pitch.halfLength();
      double side = turned * (name.startsWith("1") ? 1 : -1);
      marks.add(new Mark(Kinds.FLAG, "F" + name, new FieldPoint(x, side * pitch.halfWidth())));
      marks.add(
          new Mark(
              Kinds.GOALPOST,
              "G" + name,
              new FieldPoint(x, side * pitch.layout().goal().width() / 2)));
    }
    return pitch.withMarks(marks);
  }
}
