package dev.kickabout.leagues.internal.soccer2d;

import dev.kickabout.bodies.internal.disc.Command;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.leagues.internal.Term;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;

/** A player's commands as the server spells them. */
final class Wire {
  private Wire() {}

  /** Spells a command. A jump is given in the team's own frame, with y pointing down. */
  static String spell(Command command) {
    if (command instanceof Command.Dash dash) {
      return "(dash " + leg(dash) + ")";
    } else if (command instanceof Command.Stride stride) {
      return "(dash (l " + leg(stride.left()) + ") (r " + leg(stride.right()) + "))";
    } else if (command instanceof Command.Turn turn) {
      return "(turn " + degrees(turn.moment()) + ")";
    } else if (command instanceof Command.Kick kick) {
      return "(kick " + number(kick.power()) + " " + degrees(kick.direction()) + ")";
    } else if (command instanceof Command.Tackle tackle) {
      return "(tackle " + degrees(tackle.direction()) + (tackle.charge() ? " on)" : ")");
    } else if (command instanceof Command.Catch grab) {
      return "(catch " + degrees(grab.direction()) + ")";
    } else if (command instanceof Command.Jump jump) {
      return "(move " + number(jump.to().x()) + " " + number(-jump.to().y()) + ")";
    }
    return "";
  }

  /** The body command that a term spells, if it spells one. */
  static Optional<Command> read(Term term) {
    return Optional.ofNullable(
        switch (term.head()) {
          case "dash" -> dash(term);
          case "turn" -> new Command.Turn(term.angle(1));
          case "kick" -> new Command.Kick(term.number(1), term.angle(2));
          case "tackle" ->
              new Command.Tackle(
                  term.angle(1), term.size() > 2 && Set.of("on", "true").contains(term.word(2)));
          case "catch" -> new Command.Catch(term.angle(1));
          case "move" -> new Command.Jump(new FieldPoint(term.number(1), -term.number(2)));
          default -> null;
        });
  }

  private static Command dash(Term term) {
    if (term.findNumber(1).isPresent()) {
      return leg(term);
    }
    Command.Dash idle = new Command.Dash(0, 0);
    return new Command.Stride(
        term.find("l").or(() -> term.find("left")).map(Wire::leg).orElse(idle),
        term.find("r").or(() -> term.find("right")).map(Wire::leg).orElse(idle));
  }

  /** The server takes a dash's direction to the whole degree. */
  private static Command.Dash leg(Term term) {
    double degrees = term.size() > 2 ? Math.rint(Math.toDegrees(term.angle(2))) : 0;
    return new Command.Dash(term.number(1), Math.toRadians(degrees));
  }

  private static String leg(Command.Dash dash) {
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
