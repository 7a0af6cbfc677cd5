package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.Player;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.leagues.internal.SExpression;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Fields a team on a server. Each player has its own socket and thread, and they share nothing. */
public final class Team2d implements AutoCloseable {
  private static final Duration WAIT_FOR_PLAYERS = Duration.ofSeconds(60);
  private static final Duration REJOIN_PAUSE = Duration.ofMillis(50);
  private static final String PLAY_IS_ON = "cannot_reconnect_while_playon";

  private final Lineup2d lineup;
  private final Consumer<String> news;
  private final List<UdpLink> links = new ArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CompletionService<PlayerSession> playing = new ExecutorCompletionService<>(threads);

  private Team2d(Lineup2d lineup, Consumer<String> news) {
    this.lineup = lineup;
    this.news = news;
  }

  /**
   * Joins, and plays to the final whistle.
   *
   * @param players is called on each player's own thread
   * @param news gets progress and warnings, a line each
   * @throws InputException if the server does not answer, refuses a player or goes away
   */
  public static Match2dResult play(
      Lineup2d lineup, Function<Briefing, Player> players, Consumer<String> news) {
    return play(lineup, players, Optional.empty(), news);
  }

  /** The same, with a coach who passes orders on, if there is a book of them. */
  public static Match2dResult play(
      Lineup2d lineup,
      Function<Briefing, Player> players,
      Optional<OrderBook> orders,
      Consumer<String> news) {
    try (Team2d squad = new Team2d(lineup, news)) {
      return squad.play(players, orders);
    }
  }

  private Match2dResult play(Function<Briefing, Player> players, Optional<OrderBook> orders) {
    InetSocketAddress server = lineup.server();
    for (int index = 0; index < lineup.playersHere(); index++) {
      UdpLink link = new UdpLink(server);
      links.add(link);
      Senses senses =
          lineup.rejoining().isEmpty()
              ? join(link, index == 0 && lineup.startsWithKeeper())
              : rejoin(link, lineup.rejoining().get(index));
      PlayerSession session = new PlayerSession(senses, lineup.size(), players);
      playing.submit(new Client(link, session, lineup.patience())::play);
    }
    if (lineup.coached()) {
      coach(
          new InetSocketAddress(server.getAddress(), server.getPort() + Coach.PORT_OFFSET), orders);
    }
    return outcome(Stream.generate(this::nextToFinish).limit(lineup.playersHere()).toList());
  }

  private void coach(InetSocketAddress port, Optional<OrderBook> orders) {
    UdpLink link = new UdpLink(port);
    links.add(link);
    Optional<Coach> coach = Coach.join(link, lineup.teamName());
    Optional<String> trouble =
        coach.isPresent()
            ? coach.get().assignTypes(lineup.size(), WAIT_FOR_PLAYERS)
            : Optional.of("the coach was not let in on port " + port.getPort());
    boolean unheard = coach.isEmpty() && orders.filter(book -> !book.calls().isEmpty()).isPresent();
    if (trouble.isPresent() && (lineup.playersHere() == 0 || unheard)) {
      throw new InputException(
          Place.of(lineup.host()),
          trouble.get(),
          unheard
              ? "Orders travel by the coach. Start the server with its coach's port two above the players'."
              : "Start the server and the players first.");
    }
    trouble.ifPresent(cause -> news.accept("The server picks the player types: " + cause + "."));
    if (coach.isPresent()) {
      CoachSession session =
          new CoachSession(
              link,
              coach.get().substitutions(lineup.teamName()),
              orders.map(book -> new OrderSender(link, book, news)));
      Runnable watch = () -> session.run(lineup.patience());
      if (lineup.playersHere() == 0) {
        watch.run();
      } else {
        // It ends with the team, which closes its socket.
        threads.execute(new FutureTask<>(watch, true));
      }
    }
  }

  private Senses join(UdpLink link, boolean keeper) {
    String init = "(init " + lineup.teamName() + " (version 19)" + (keeper ? " (goalie))" : ")");
    SExpression answer = greet(link, init);
    Optional<Side> side = answer.size() > 2 ? Side.of(answer.word(1)) : Optional.empty();
    int number = (int) answer.findNumber(2).orElse(0);
    if (side.isEmpty() || number < 1 || number > lineup.size()) {
      throw refusal(link, answer);
    }
    if (links.size() == 1) {
      String half = side.get().name().toLowerCase(Locale.ROOT);
      news.accept(lineup.teamName() + " has joined on the " + half + ", as player " + number + ".");
    }
    Senses senses = new Senses(lineup.teamName(), side.get(), number);
    senses.calls().hear(-1, answer.size() > 3 ? answer.word(3) : "");
    return senses;
  }

  /** The server takes a player back only while play is stopped. */
  private Senses rejoin(UdpLink link, int number) {
    String request = "(reconnect " + lineup.teamName() + " " + number + ")";
    SExpression answer = greet(link, request);
    if (words(answer).contains(PLAY_IS_ON)) {
      news.accept("Player " + number + " waits for play to stop.");
    }
    while (words(answer).contains(PLAY_IS_ON)) {
      LockSupport.parkNanos(REJOIN_PAUSE.toNanos());
      answer = greet(link, request);
    }
    Optional<Side> side = answer.size() > 2 ? Side.of(answer.word(1)) : Optional.empty();
    if (side.isEmpty()) {
      throw new InputException(
          link.place(),
          "the server did not take player " + number + " back: (" + words(answer) + ")",
          "Give the --name that the team joined with, and a shirt that has played and was not sent off.");
    }
    news.accept("Player " + number + " of " + lineup.teamName() + " has rejoined.");
    Senses senses = new Senses(lineup.teamName(), side.get(), number);
    senses.calls().hear(-1, answer.word(2));
    return senses;
  }

  private static SExpression greet(UdpLink link, String request) {
    return link.greet(request)
        .orElseThrow(
            () ->
                new InputException(
                    link.place(),
                    "no server answers",
                    "Start rcssserver 19 first, or give its --host and --port."));
  }

  private static String words(SExpression answer) {
    return answer.parts().stream()
        .map(SExpression::text)
        .collect(Collectors.joining(" "))
        .replaceAll("[^\\w ]", "");
  }

  private InputException refusal(UdpLink link, SExpression answer) {
    String said = words(answer);
    return new InputException(
        link.place(),
        "the server gave no shirt from 1 to " + lineup.size() + ": (" + said + ")",
        said.contains("no_more_team")
            ? "Two other teams have joined. Start the server afresh."
            : "It must be version 19, and no team called "
                + lineup.teamName()
                + " may have joined it yet. Start it afresh, or give another --name.");
  }

  private PlayerSession nextToFinish() {
    try {
      return playing.take().get();
    } catch (ExecutionException failure) {
      throw ExceptionUtils.asRuntimeException(Objects.requireNonNull(failure.getCause()));
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted during a match", interrupted);
    }
  }

  private Match2dResult outcome(List<PlayerSession> seats) {
    PlayerStatistics all = new PlayerStatistics();
    seats.forEach(session -> all.add(session.tally()));
    all.errorKinds().forEach(kind -> news.accept("The server answered (error " + kind + ")."));
    return new Match2dResult(
        List.of(
            most(seats, session -> session.game().ours()),
            most(seats, session -> session.game().theirs())),
        seats.isEmpty() ? List.of() : seats.get(0).penalties(),
        seats.size(),
        most(seats, PlayerSession::cycle),
        all.missed(),
        all.errors(),
        all.meanMillis(),
        all.millisFor(0.999));
  }

  private static int most(List<PlayerSession> seats, ToIntFunction<PlayerSession> count) {
    return seats.stream().mapToInt(count).max().orElse(0);
  }

  /** Closing its socket ends a player who still plays; a recorder may be closed once all have. */
  @Override
  public void close() {
    links.forEach(UdpLink::close);
    threads.shutdown();
    try {
      threads.awaitTermination(lineup.patience().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
