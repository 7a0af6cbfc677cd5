package dev.kickabout.lab.server;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Numbered;
import dev.kickabout.game.input.Place;
import dev.kickabout.lab.trial.Competitor;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.Replays;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialResult;
import dev.kickabout.match.review.MatchPage;
import dev.kickabout.match.review.RecordedRules;
import dev.kickabout.rules.RuleRecord;
import dev.kickabout.rules.Rulebook;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Plays a trial on a server of its own, and ends all that it started, and nothing else. */
public final class ServerMatch implements LocalRunner.Referee {
  /**
   * Marks a team that is a shell command, in which {host}, {port}, {coach-port} and {name} are
   * filled in.
   */
  public static final String COMMAND = "cmd:";

  private static final Duration TO_CONNECT = Duration.ofSeconds(60);

  /** A server whose log has not grown for so long is stuck. */
  private static final Duration TO_STALL = Duration.ofSeconds(180);

  private static final double WHOLE_MATCH_SECONDS = 600;
  static final String HOST = "127.0.0.1";

  private final Path server;
  private final List<String> serverOptions;
  private final List<String> kickabout;
  private final Path logs;
  private final Replays replays;
  private final Ports ports = new Ports();

  /**
   * Takes the server's program, more options for it, and the command that runs Kickabout itself.
   */
  public ServerMatch(
      Path server, List<String> serverOptions, List<String> kickabout, Path logs, Replays replays) {
    this.replays = replays;
    this.server = server.toAbsolutePath();
    this.serverOptions = serverOptions;
    this.kickabout = kickabout;
    this.logs = logs;
  }

  public static void requireProgram(Path server) {
    if (!Files.isRegularFile(server) || !Files.isExecutable(server)) {
      throw new InputException(
          Place.of(server), "is not a program", "Give the path of rcssserver or rcssservermj.");
    }
  }

  @Override
  @SuppressWarnings("try")
  public TrialResult play(Trial trial) throws InterruptedException {
    Path folder = logs.resolve(trial.id()).toAbsolutePath();
    Path log = folder.resolve("match.rcg");
    int port = ports.take();
    try {
      Files.createDirectories(folder);
      if (Files.exists(log)) {
        // Left by a job that was cut short.
        Files.move(log, Numbered.first(folder.resolve("cut-short.rcg"), Numbered::isFree));
      }
      try (ProcessGroup referee =
          new ProcessGroup(serverCommand(trial, port, folder), folder.resolve("server.txt"))) {
        if (!referee.awaits(() -> Ports.answers(port), TO_CONNECT)) {
          return TrialResult.failed(
              trial, "the server did not start; see " + folder.resolve("server.txt"));
        }
        // The team that connects first plays on the left.
        try (ProcessGroup home =
            new ProcessGroup(teamCommand(trial.home(), "Home", port), folder.resolve("home.txt"))) {
          if (!referee.awaits(() -> players(referee) >= 1, TO_CONNECT)) {
            return TrialResult.failed(
                trial, "the home team did not connect; see " + folder.resolve("home.txt"));
          }
          try (ProcessGroup away =
              new ProcessGroup(
                  teamCommand(trial.away(), "Away", port), folder.resolve("away.txt"))) {
            if (!referee.awaits(() -> players(referee) >= 22, TO_CONNECT)) {
              return TrialResult.failed(trial, "not all 22 players connected; see " + folder);
            }
            awaitEnd(referee, log);
          }
        }
      }
      TrialResult result = judge(trial, log);
      if (result.counts()) {
        replays.claim(trial).ifPresent(page -> MatchPage.write(log, page));
      }
      return result;
    } catch (IOException failure) {
      throw InputException.of(folder, failure);
    }
  }

  private static TrialResult judge(Trial trial, Path log) throws IOException {
    if (!Files.exists(log)) {
      return TrialResult.failed(trial, "the server left no log");
    }
    try (Stream<String> lines = Files.lines(log, StandardCharsets.ISO_8859_1)) {
      TrialResult result = MatchLog.judge(trial, lines);
      return result.counts()
          ? result.judged(
              rules(trial.home(), log, Team.OURS), rules(trial.away(), log, Team.THEIRS))
          : result;
    }
  }

  private static List<RuleRecord> rules(Competitor team, Path log, Team side) {
    return team.playbook().startsWith(COMMAND)
        ? List.of()
        : RecordedRules.judge(
            Playbook.load(team.playbook()).told(Rulebook.ofOptions(team.rules())), log, side);
  }

  private List<String> serverCommand(Trial trial, int port, Path folder) {
    long half =
        Math.max(1, Math.round((trial.seconds() > 0 ? trial.seconds() : WHOLE_MATCH_SECONDS) / 2));
    Stream<String> options =
        Stream.of(
                "port=" + port,
                "coach_port=" + (port + 1),
                "olcoach_port=" + (port + 2),
                "auto_mode=true",
                "synch_mode=true",
                // By default it spins on a core while the teams think.
                "synch_micro_sleep=400",
                "half_time=" + half,
                "nr_extra_halfs=0",
                "penalty_shoot_outs=false",
                "connect_wait=3000",
                "kick_off_wait=100",
                "game_over_wait=10",
                "text_logging=false",
                "game_log_version=6",
                "game_log_compression=0",
                "game_log_dated=false",
                "game_log_fixed=true",
                "game_log_fixed_name=match")
            .map(option -> "server::" + option);
    // The log goes where the server is started, and the user's own settings are not to be read.
    Stream<String> program =
        Stream.of(
            "sh",
            "-c",
            "cd \"$0\" && RCSS_CONF_DIR=$0 exec \"$@\"",
            folder.toString(),
            server.toString());
    return Stream.of(
            program,
            options,
            Stream.of("player::random_seed=" + Math.floorMod(trial.seed(), Integer.MAX_VALUE)),
            serverOptions.stream())
        .flatMap(words -> words)
        .toList();
  }

  private List<String> teamCommand(Competitor team, String name, int port) {
    return teamCommand(
        team, name, port, Stream.concat(kickabout.stream(), Stream.of("join", "2d")));
  }

  /** The team's own command, or else {@code join} with the options for its playbook. */
  static List<String> teamCommand(Competitor team, String name, int port, Stream<String> join) {
    if (team.playbook().startsWith(COMMAND)) {
      return List.of(
          "sh",
          "-c",
          team.playbook()
              .substring(COMMAND.length())
              .replace("{host}", HOST)
              .replace("{port}", Integer.toString(port))
              .replace("{coach-port}", Integer.toString(port + 2))
              .replace("{name}", name));
    }
    return Stream.of(
            join,
            Stream.of(
                "--host=" + HOST, "--port=" + port, "--team=" + team.playbook(), "--name=" + name),
            team.rules().stream().map(rule -> "--rule=" + rule))
        .flatMap(words -> words)
        .toList();
  }

  private static long players(ProcessGroup referee) throws IOException {
    return referee.output().lines().filter(line -> line.contains(") player (")).count();
  }

  private static void awaitEnd(ProcessGroup referee, Path log) throws InterruptedException {
    long size = -1;
    Instant deadline = Instant.MAX;
    while (!referee.hasEnded() && Instant.now().isBefore(deadline)) {
      long now = log.toFile().length() + log.resolveSibling("incomplete.rcg").toFile().length();
      if (now != size) {
        size = now;
        deadline = Instant.now().plus(TO_STALL);
      }
      Thread.sleep(ProcessGroup.POLL_MILLISECONDS);
    }
  }
}
