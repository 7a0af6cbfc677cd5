package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;

/**
 * Who joins which server from this process.
 *
 * @param size of the whole team, some of which may play from other processes
 * @param rejoining the shirts of lost players to take over, in place of a part that joins afresh
 * @param patience how long the server may be silent before it counts as gone
 */
public record Lineup2d(
    String host,
    int port,
    String teamName,
    int size,
    Part part,
    List<Integer> rejoining,
    Duration patience) {
  public static final int DEFAULT_PORT = 6000;

  /** The coach's port is two above the players'. */
  private static final int HIGHEST_PORT = 65_533;

  /** The members of a team that one process runs. */
  public enum Part {
    /** The keeper, the field players and the coach. */
    TEAM,
    /** The same without the coach, so that the server picks the player types. */
    PLAYERS,
    /** The keeper, who must join before the rest. */
    KEEPER,
    /** One field player. */
    PLAYER,
    COACH
  }

  public Lineup2d {
    if (!teamName.matches("[\\w-]{1,15}")) {
      throw new InputException(
          Place.of("--name"),
          "the server does not take the team name '" + teamName + "'",
          "Use 1 to 15 letters, digits, '_' and '-'.");
    }
    if (size < 1 || size > Senses.TEAM_SIZE) {
      throw new InputException(
          Place.of("--players"), "a team cannot have " + size + " players", "Give 1 to 11.");
    }
    rejoining = rejoining.stream().distinct().toList();
    if (rejoining.stream().anyMatch(shirt -> shirt < 1 || shirt > size)) {
      throw new InputException(
          Place.of("--rejoin"),
          "the team has no such shirt",
          "Give numbers from 1 to " + size + ".");
    }
    if (!rejoining.isEmpty() && part != Part.TEAM) {
      throw new InputException(
          Place.of("--rejoin"), "it says who plays here, and so does --only", "Leave --only out.");
    }
    if (patience.isNegative() || patience.isZero() || patience.toHours() > 24) {
      throw new InputException(
          Place.of("--patience"),
          patience.toSeconds() + " is out of range",
          "Give 1 to 86400 seconds.");
    }
    if (port < 1 || port > HIGHEST_PORT) {
      throw new InputException(
          Place.of("--port"),
          port + " is no port",
          "Give the server's port for players, usually 6000.");
    }
  }

  InetSocketAddress server() {
    InetSocketAddress address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new InputException(
          Place.of("--host"), "unknown host '" + host + "'", "Give the server's name or address.");
    }
    return address;
  }

  int playersHere() {
    return switch (part) {
      case TEAM, PLAYERS -> rejoining.isEmpty() ? size : rejoining.size();
      case KEEPER, PLAYER -> 1;
      case COACH -> 0;
    };
  }

  /** Whether the first player of this process is the keeper. Teams of one or two have none. */
  boolean startsWithKeeper() {
    return part != Part.PLAYER && size >= 3;
  }

  public boolean coached() {
    return (part == Part.TEAM && rejoining.isEmpty()) || part == Part.COACH;
  }
}
