package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.geometry.Vector;
import dev.kickabout.leagues.internal.SExpression;
import java.util.List;
import java.util.Optional;

/** The numbers in a server's messages and commands. */
final class WireNumbers {
  private WireNumbers() {}

  /** A command with its numbers, to three decimals. */
  static String command(String name, double... numbers) {
    StringBuilder text = new StringBuilder("(").append(name);
    for (double number : numbers) {
      text.append(' ').append(Math.round(number * 1000) / 1000.0);
    }
    return text.append(')').toString();
  }

  /** A {@code (pol distance azimuth elevation)} with x along the camera's axis, y left and z up. */
  static Vector3 polar(SExpression pol) {
    Vector side = Vector.polar(pol.number(1, 0, 1000), Math.toRadians(pol.number(3)));
    Vector plan = Vector.polar(side.x(), Math.toRadians(pol.number(2)));
    return new Vector3(plan.x(), plan.y(), side.y());
  }

  /** The three numbers after a list's first word. */
  static Vector3 triple(SExpression list) {
    return new Vector3(list.number(1), list.number(2), list.number(3));
  }

  /** The middle of those parts of a player that are seen. */
  static Optional<Vector3> middleOf(SExpression player) {
    List<Vector3> parts =
        player.parts().stream()
            .flatMap(part -> part.find("pol").stream())
            .map(WireNumbers::polar)
            .toList();
    return parts.stream().reduce(Vector3::plus).map(sum -> sum.times(1.0 / parts.size()));
  }
}
