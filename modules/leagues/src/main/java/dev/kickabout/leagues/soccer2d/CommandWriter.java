package dev.kickabout.leagues.soccer2d;

import dev.kickabout.bodies.disc.BodyCommand;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.leagues.internal.SExpression;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;

/** A player's commands as the server spells them. */
final class CommandWriter {
  private CommandWriter() {}

  /** Spells a command. A jump is given in the team's own frame, with y pointing down. */
  static String spell(BodyCommand command) {
    if (command instanceof BodyCommand.Dash dash) {
      return "(dash " + leg(dash) + ")";
    } else if (command instanceof BodyCommand.Stride stride) {
      return "(dash (l " + leg(stride.left()) + ") (r " + leg(stride.right()) + "))";
    } else if (command instanceof BodyCommand.Turn turn) {
      return "(turn " + degrees(turn.moment()) + ")";
    } else if (command instanceof BodyCommand.Kick kick) {
      return "(kick " + number(kick.power()) + " " + degrees(kick.direction()) + ")";
    } else if (command instanceof BodyCommand.Tackle tackle) {
      return "(tackle " + degrees(tackle.direction()) + (tackle.charge() ? " on)" : ")");
    } else if (command instanceof BodyCommand.Catch grab) {
      return "(catch " + degrees(grab.direction()) + ")";
    } else if (command instanceof BodyCommand.Jump jump) {
      return "(move " + number(jump.to().x()) + " " + number(-jump.to().y()) + ")";
    }
    return "";
  }

  /** The command that moves the focus point from where it is. */
  static String refocus(BodyReport.Focus from, RobotPoint to) {
    return "(change_focus "
        + number(to.range() - from.distance())
        + " "
        + degrees(to.bearing() - from.direction())
        + ")";
  }

  /** The body command that a term spells, if it spells one. */
  static Optional<BodyCommand> read(SExpression term) {
    return Optional.ofNullable(
        switch (term.head()) {
          case "dash" -> dash(term);
          case "turn" -> new BodyCommand.Turn(term.angle(1));
          case "kick" -> new BodyCommand.Kick(term.number(1), term.angle(2));
          case "tackle" ->
              new BodyCommand.Tackle(
                  term.angle(1), term.size() > 2 && Set.of("on", "true").contains(term.word(2)));
          case "catch" -> new BodyCommand.Catch(term.angle(1));
          case "move" -> new BodyCommand.Jump(new FieldPoint(term.number(1), -term.number(2)));
          default -> null;
        });
  }

  private static BodyCommand dash(SExpression term) {
    if (term.findNumber(1).isPresent()) {
      return leg(term);
    }
    BodyCommand.Dash idle = new BodyCommand.Dash(0, 0);
    return new BodyCommand.Stride(
        term.find("l").or(() -> term.find("left")).map(CommandWriter::leg).orElse(idle),
        term.find("r").or(() -> term.find("right")).map(CommandWriter::leg).orElse(idle));
  }

  /** The server takes a dash's direction to the whole degree. */
  private static BodyCommand.Dash leg(SExpression term) {
    double degrees = term.size() > 2 ? Math.rint(Math.toDegrees(term.angle(2))) : 0;
    return new BodyCommand.Dash(term.number(1), Math.toRadians(degrees));
  }

  private static String leg(BodyCommand.Dash dash) {
    return number(dash.power()) + " " + degrees(dash.direction());
  }

  static String degrees(double radians) {
    return number(-Math.toDegrees(radians));
  }

  /** Two decimals in any locale. Never NaN, for which the server would drop the whole datagram. */
  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(Scalars.clamp(value, -1000, 1000) * 100), 2)
        .toPlainString();
  }
}
