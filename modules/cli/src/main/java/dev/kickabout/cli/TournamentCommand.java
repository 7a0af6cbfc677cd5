package dev.kickabout.cli;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.lab.server.Isolation;
import dev.kickabout.lab.server.MujocoMatch;
import dev.kickabout.lab.server.ServerMatch;
import dev.kickabout.lab.tournament.Standings;
import dev.kickabout.lab.tournament.StandingsReport;
import dev.kickabout.lab.tournament.Tournament;
import dev.kickabout.lab.trial.JobFolder;
import dev.kickabout.lab.trial.JobInputs;
import dev.kickabout.lab.trial.LocalRunner;
import dev.kickabout.lab.trial.Replays;
import dev.kickabout.lab.trial.Trial;
import dev.kickabout.lab.trial.TrialRunner;
import dev.kickabout.leagues.soccer3d.RobotType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tournament",
    description = "Play many matches, and say with confidence intervals who is better.",
    footer = "%nExample: kickabout tournament kickabout paper --matches 20")
final class TournamentCommand implements Callable<Integer> {
  @Mixin private Output output;
  @Mixin private LabOptions lab;
  @Mixin private RuleOptions rules;

  @Parameters(
      paramLabel = "P",
      arity = "2..*",
      description =
          "Playbooks: built-in names or folders. One may meet itself. --rule binds the first.")
  private List<String> teams;

  @Option(
      names = "--scene",
      paramLabel = "S",
      defaultValue = "stadium",
      description = "A scene with two teams (default: stadium).")
  private String scene;

  @Option(
      names = "--matches",
      paramLabel = "N",
      description = "For each pairing, swapped sides included (default: 10).")
  private int matches = 10;

  @Option(
      names = "--gauntlet",
      description = "Play only the first team against each of the others.")
  private boolean gauntlet;

  @Option(
      names = "--stop-early",
      description = "End a series as soon as a sequential test has decided it.")
  private boolean stopEarly;

  @Option(
      names = "--server",
      paramLabel = "PATH",
      description =
          "Play on this rcssserver, or with T1s on this rcssservermj. A team may then be 'cmd:COMMAND', with {host}, {port}, {coach-port} and {name} filled in.")
  private Optional<Path> server = Optional.empty();

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "On rcssservermj, the size of each team (default: 7).")
  private Optional<Integer> players = Optional.empty();

  @Option(
      names = "--expose-server",
      description = "Agree that other machines can reach it. It has no password.")
  private boolean exposeServer;

  @Option(
      names = "--server-option",
      paramLabel = "O",
      description = "One more option for it, as in server::synch_mode=false.")
  private List<String> serverOptions = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the results and the report go (default: under runs/).")
  private Optional<Path> out = Optional.empty();

  @Override
  public Integer call() {
    Ranges.within("--matches", matches, 1, LabOptions.MOST_MATCHES);
    Tournament tournament =
        new Tournament(
            teams,
            server.isEmpty() ? scene : isMujoco() ? Trial.MUJOCO + teamSize() : "",
            matches,
            lab.seconds(),
            lab.seed(),
            gauntlet,
            stopEarly,
            rules.formulas());
    JobInputs inputs = inputs(tournament);
    server.ifPresent(ServerMatch::requireProgram);
    // RCSSServerMJ can be told to listen on loopback alone.
    if (server.isPresent() && !isMujoco() && !exposeServer) {
      Isolation.require();
    }
    try (JobFolder folder = JobFolder.open(out, tournament, inputs, output::warn)) {
      Standings standings =
          lab.run(
              runner(inputs, folder.path(), lab.replays(folder, trial -> true)),
              folder,
              tournament.size(),
              output,
              tournament::play);
      StandingsReport report = new StandingsReport(standings);
      report.write(folder.path());

      standings
          .failed()
          .forEach(
              game ->
                  output.warn(
                      "void: "
                          + game.trial().home().playbook()
                          + " against "
                          + game.trial().away().playbook()
                          + ", seed "
                          + game.trial().seed()
                          + ": "
                          + game.result().failure()));
      report.text().forEach(output::say);
      output.say("Report: " + folder.path().resolve("report.html"));
      output.result(report.json());
    }
    return Exit.DONE;
  }

  private boolean isMujoco() {
    return server.filter(MujocoMatch::isServer).isPresent();
  }

  private int teamSize() {
    int size = players.orElse(RobotType.T1.teamSize());
    Ranges.within("--players", size, 1, RobotType.T1.teamSize());
    return size;
  }

  private JobInputs inputs(Tournament tournament) {
    if (players.isPresent() && !isMujoco()) {
      throw new InputException(
          Place.of("--players"),
          "goes with a --server that is called rcssservermj",
          "Leave it out; a scene has its own players.");
    }
    List<String> others =
        gauntlet && !teams.get(0).startsWith(ServerMatch.COMMAND) ? List.of() : teams;
    if (isMujoco()
        && others.stream().filter(team -> team.startsWith(ServerMatch.COMMAND)).count() > 1) {
      throw new InputException(
          Place.of("--server"),
          "two other programs cannot meet on RCSSServerMJ, since only a player learns the score",
          "Name a playbook first, and give --gauntlet.");
    }
    if (server.isPresent()) {
      if (!tournament.rules().isEmpty() && teams.get(0).startsWith(ServerMatch.COMMAND)) {
        throw new InputException(
            Place.of("--rule"),
            "binds the first team, which is another program",
            "Name a playbook first.");
      }
      JobInputs playbooks =
          JobInputs.load(
              teams.stream().filter(team -> !team.startsWith(ServerMatch.COMMAND)).toList(),
              List.of());
      if (!teams.get(0).startsWith(ServerMatch.COMMAND)) {
        playbooks.check(
            isMujoco() ? "league-3d" : "league-2d", tournament.entrant(0), tournament.entrant(0));
      }
      return playbooks;
    }
    JobInputs inputs = JobInputs.load(teams, List.of(scene));
    if (!inputs.scene(scene).hasOpponents()) {
      throw new InputException(
          Place.of(scene),
          "has no opponents",
          "Take a scene with players of both teams, such as stadium, or use 'kickabout drill'.");
    }
    IntStream.range(0, teams.size())
        .mapToObj(tournament::entrant)
        .forEach(team -> inputs.check(scene, team, team));
    return inputs;
  }

  private TrialRunner runner(JobInputs inputs, Path folder, Replays replays) {
    if (server.isEmpty()) {
      return lab.runner(inputs, replays);
    }
    List<String> self =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    return new LocalRunner(
        lab.workersOr(1),
        isMujoco()
            ? new MujocoMatch(server.get(), serverOptions, self, folder.resolve("logs"), teamSize())
            : new ServerMatch(server.get(), serverOptions, self, folder.resolve("logs"), replays));
  }
}
