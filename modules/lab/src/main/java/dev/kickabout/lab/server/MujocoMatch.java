package dev.kickabout.lab.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickabout.game.input.InputException;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Plays a trial on RCSSServerMJ. That server plays one half in a run and keeps no log, so each half
 * gets a server of its own, and a team of ours tells the score.
 */
public final class MujocoMatch implements LocalRunner.Referee {
  private static final double HALF_SECONDS = 300;
  private static final Duration TO_CONNECT = Duration.ofSeconds(120);

  /** After the last player has joined, so that all can beam to their places. */
  private static final Duration TO_BEAM = Duration.ofSeconds(3);

  /** Fourteen robots on a slow machine take some ten times the game's own time. */
  private static final Duration TO_PLAY = Duration.ofHours(3);

  private final Path server;
  private final List<String> serverOptions;
  private final List<String> kickabout;
  private final Path logs;
  private final int players;
  private final Ports ports = new Ports();

  /** A half that counts for nobody. */
  private static final class VoidHalf extends Exception {
    private static final long serialVersionUID = 1;

    VoidHalf(String why) {
      super(why);
    }
  }

  /**
   * Takes the server's program, more options for it, and the command that runs Kickabout itself.
   */
  public MujocoMatch(
      Path server, List<String> serverOptions, List<String> kickabout, Path logs, int players) {
    this.server = server.toAbsolutePath();
    this.serverOptions = serverOptions;
    this.kickabout = kickabout;
    this.logs = logs;
    this.players = players;
  }

  /** Whether a program is that server, by the name under which it installs itself. */
  public static boolean isServer(Path program) {
    return String.valueOf(program.getFileName()).startsWith("rcssservermj");
  }

  @Override
  public TrialResult play(Trial trial) throws InterruptedException {
    Path folder = logs.resolve(trial.id()).toAbsolutePath();
    try {
      List<Integer> first = half(trial, 0, folder.resolve("half-1"));
      List<Integer> second = half(trial, 1, folder.resolve("half-2"));
      return new TrialResult(
          trial.id(),
          first.get(0) + second.get(0),
          first.get(1) + second.get(1),
          "",
          0,
          0,
          false,
          0,
          "");
    } catch (VoidHalf failure) {
      return TrialResult.failed(trial, failure.getMessage() + "; see " + folder);
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  /** The home team plays on the left, and the away team starts the second half. */
  private List<Integer> half(Trial trial, int phase, Path folder)
      throws IOException, InterruptedException, VoidHalf {
    Files.createDirectories(folder);
    int port = ports.take();
    try (ProcessGroup referee =
        new ProcessGroup(serverCommand(trial, phase, port, folder), folder.resolve("server.txt"))) {
      require(
          referee.awaits(() -> count(referee, "Starting Simulation loop") > 0, TO_CONNECT),
          "the server did not start");
      try (ProcessGroup home =
          new ProcessGroup(teamCommand(trial.home(), "Home", port), folder.resolve("home.txt"))) {
        require(
            referee.awaits(() -> joined(referee) >= players, TO_CONNECT),
            "not all of the home team joined");
        try (ProcessGroup away =
            new ProcessGroup(teamCommand(trial.away(), "Away", port), folder.resolve("away.txt"))) {
          require(
              referee.awaits(() -> joined(referee) >= 2L * players, TO_CONNECT),
              "not all of the away team joined");
          Thread.sleep(TO_BEAM.toMillis());
          kickOff(port + 1, phase == 0 ? "Left" : "Right");
          boolean homeTells = !trial.home().playbook().startsWith(ServerMatch.COMMAND);
          ProcessGroup teller = homeTells ? home : away;
          referee.awaits(() -> count(referee, "left the game") > 0 || teller.hasEnded(), TO_PLAY);
          // A player who leaves at the final whistle is followed at once by our team's result.
          referee.awaits(teller::hasEnded, TO_BEAM);
          List<Integer> score = score(teller.output());
          return homeTells ? score : List.of(score.get(1), score.get(0));
        }
      }
    }
  }

  private static void require(boolean holds, String otherwise) throws VoidHalf {
    if (!holds) {
      throw new VoidHalf(otherwise);
    }
  }

  private static long joined(ProcessGroup referee) throws IOException {
    return count(referee, "joined the game");
  }

  private static long count(ProcessGroup referee, String words) throws IOException {
    return StringUtils.countMatches(referee.output(), words);
  }

  private static List<Integer> score(String output) throws IOException, VoidHalf {
    String result = output.lines().filter(line -> line.startsWith("{")).findFirst().orElse("{}");
    JsonNode score = new ObjectMapper().readTree(result).path("score");
    require(score.size() == 2, "a player left before the final whistle");
    return List.of(score.get(0).asInt(), score.get(1).asInt());
  }

  private static void kickOff(int port, String side) throws IOException, InterruptedException {
    String command = "(kickOff " + side + ")";
    try (Socket monitor = new Socket(ServerMatch.HOST, port)) {
      DataOutputStream out = new DataOutputStream(monitor.getOutputStream());
      out.writeInt(command.length());
      out.writeBytes(command);
      // The server may drop the commands of a monitor that leaves at once.
      Thread.sleep(1000);
    }
  }

  /** A shorter match starts each half with the clock well on. */
  private List<String> serverCommand(Trial trial, int phase, int port, Path folder) {
    double half = trial.seconds() > 0 ? Math.min(HALF_SECONDS, trial.seconds() / 2) : HALF_SECONDS;
    Stream<String> program =
        Stream.of(
            "sh",
            "-c",
            "cd \"$0\" && exec \"$@\"",
            folder.toString(),
            server.toString(),
            "--host=" + ServerMatch.HOST,
            "--aport=" + port,
            "--mport=" + (port + 1),
            "--no-render",
            "--no-realtime",
            "--phase=" + phase,
            "--time=" + ((phase + 1) * HALF_SECONDS - half));
    return Stream.concat(program, serverOptions.stream()).toList();
  }

  private List<String> teamCommand(Competitor team, String name, int port) {
    return ServerMatch.teamCommand(
        team,
        name,
        port,
        Stream.concat(
            kickabout.stream(),
            Stream.of(
                "join", "3d", "--body=t1", "--players=" + players, "--patience=120", "--json")));
  }
}
