package dev.kickabout.cli;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.cli.output.RunPages;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.match.coach.Touchline;
import dev.kickabout.match.league.ServerPlayers;
import dev.kickabout.match.review.LivePage;
import dev.kickabout.match.review.RecordedPlayers;
import dev.kickabout.replay.page.PlayerSource;
import dev.kickabout.rules.Rule;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options by which every league's {@code join} chooses, coaches and records its players. */
final class TeamOptions {
  @Mixin private WatchOption watch;
  @Mixin private RuleOptions rules;
  @Mixin private OrdersOption orders;

  @Option(
      names = "--team",
      paramLabel = "P",
      description = "The playbook: kickabout (the default), paper or a folder.")
  private String team = "kickabout";

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the players (default: 1).")
  private long seed = 1;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Leave a recording there, for 'view' and 'replay' (with --watch: runs/watched).")
  private Optional<Path> out = Optional.empty();

  @Option(
      names = "--attempts",
      paramLabel = "FILE",
      description = "Write the options that were taken, as JSON, to fit learned values to.")
  private Optional<Path> attempts = Optional.empty();

  /**
   * What a team expects of its league.
   *
   * @param coached whether this process can pass orders on
   */
  record League(Body body, int players, Pitch pitch, boolean coached) {}

  /** Plays a match on a server, and gives the fields of its result. */
  interface Session {
    /** There is a book of orders only where some may come. */
    Map<String, Object> play(Function<Briefing, Player> players, Optional<OrderBook> book);
  }

  /** Sees a match through: its orders, its live page, its recording and its result. */
  void play(League league, Output output, Session session) {
    Playbook playbook = rules.load(team);
    playbook.requireShirts(league.players());
    if (orders.given() && !league.coached()) {
      throw new InputException(
          Place.of("--orders"),
          "orders travel by the coach, which this process does not run",
          "Give them to the process with --only coach, or leave --only out.");
    }
    Touchline touchline =
        orders.giveTo(
            Touchline.before(playbook, league.body(), league.players(), league.pitch()), output);
    PlayerSource playerSource = new RecordedPlayers(Optional.of(playbook), Optional.empty());
    RunPages pages = new RunPages(playerSource, output::warn);
    try (LivePage livePage = watch.start(playerSource, output)) {
      Optional<Touchline> coach =
          Optional.of(touchline)
              .filter(any -> league.coached() && (orders.given() || watch.wanted()));
      coach.ifPresent(livePage::takeOrders);
      ServerPlayers players =
          new ServerPlayers(playbook, seed, folder(), attempts, livePage, output::warn);
      Runnable writePage =
          () -> players.recording().filter(any -> watch.wanted()).ifPresent(pages::announce);
      try (CtrlC ctrlC =
          new CtrlC(
              () -> {
                players.breakOff();
                writePage.run();
              },
              output)) {
        Map<String, Object> result;
        try (players) {
          result = session.play(players, coach.map(Touchline::book));
        }
        ctrlC.holdIfPressed();
        result.put("rules", unjudged(playbook));
        players.recording().ifPresent(file -> result.put("recording", file.toString()));
        output.result(result);
        writePage.run();
      }
      livePage.awaitViewers(output::warn);
    }
  }

  /** A team on a server never sees the truth, so it cannot count its breaches. */
  private static List<Map<String, Object>> unjudged(Playbook playbook) {
    return playbook.rulebook().rules().stream()
        .map(Rule::formula)
        .map(
            formula -> {
              Map<String, Object> rule = new TreeMap<>(Map.of("rule", formula));
              rule.put("broken", NullNode.getInstance());
              return rule;
            })
        .toList();
  }

  private Optional<Path> folder() {
    // The live page reads the recording, so a watched run always has one.
    return out.or(() -> Optional.of(Path.of("runs", "watched")).filter(folder -> watch.wanted()))
        .map(Path::toAbsolutePath);
  }
}
