package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Message;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Player;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Condition;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.leagues.internal.MalformedMessage;
import dev.kickabout.leagues.internal.SExpression;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.lang3.ThreadUtils;

/**
 * One player's match. It answers every message, since in sync mode the whole server waits for that.
 */
final class Session {
  private static final String DONE = "(syn)";

  /** A server that refuses a player does not say so: it only never tells it its side. */
  private static final int MOST_JOINING_CYCLES = 250;

  private static final int MOST_GARBLED_IN_A_ROW = 250;

  private final Lineup3d lineup;
  private final int number;
  private final FramedSocket channel;
  private final BodyAdapter adapter;
  private final Exchange exchange;
  private final Consumer<GameState> watcher;
  private final CompletableFuture<Void> placed = new CompletableFuture<>();
  private final List<Message> heard = new ArrayList<>();
  private GameState game = GameState.FREE_PLAY;
  private double time = Double.NEGATIVE_INFINITY;
  private int cyclesSinceDecision = -1;
  private int garbledInARow;
  private int garbled;

  Session(
      Lineup3d lineup,
      int number,
      FramedSocket channel,
      BodyAdapter adapter,
      Consumer<GameState> watcher) {
    this.lineup = lineup;
    this.number = number;
    this.channel = channel;
    this.adapter = adapter;
    this.exchange = new Exchange(channel, adapter.answersFirst());
    this.watcher = watcher;
  }

  /** Completes once the player has left the spot where the server drops newcomers. */
  CompletableFuture<Void> placed() {
    return placed;
  }

  Match3dResult play(Function<Briefing, Player> players) {
    try (adapter;
        channel) {
      TeamPerspective perspective = join();
      Briefing briefing =
          new Briefing(
              number, lineup.players(), adapter.body(), Optional.of(adapter.fixture(perspective)));
      Member member =
          new Member(
              perspective,
              players.apply(briefing),
              new SayCodec3d(perspective),
              new SecondTouch(briefing));
      int cycles = 0;
      int missed = 0;
      String answer = "";
      for (; game.mode() != PlayMode.OVER; cycles++) {
        String message = exchange.swap(answer + DONE);
        missed +=
            game.mode() != PlayMode.BEFORE_KICK_OFF && cycles > 0 && exchange.missed() ? 1 : 0;
        answer = answer(message, member);
        watcher.accept(game);
        if (cyclesSinceDecision >= adapter.settlingCycles() || cycles == MOST_JOINING_CYCLES) {
          placed.complete(null);
        }
      }
      placed.complete(null);
      return new Match3dResult(List.of(game.ours(), game.theirs()), 1, cycles, missed, garbled);
    }
  }

  /** Goes on from the first greeting, which opened the channel. */
  private TeamPerspective join() {
    Deque<String> greeting = new ArrayDeque<>(adapter.greeting(lineup.name(), number));
    greeting.removeFirst();
    ThreadUtils.sleepQuietly(adapter.pauseInGreeting());
    Optional<TeamPerspective> viewer =
        adapter.answersFirst() ? Optional.empty() : viewerIn(channel.receive());
    for (int cycle = 0; viewer.isEmpty() && cycle < MOST_JOINING_CYCLES; ) {
      viewer = viewerIn(exchange.swap(greeting.isEmpty() ? DONE : greeting.getFirst()));
      if (!(adapter.answersFirst() && exchange.missed())) {
        greeting.pollFirst();
        cycle++;
      }
    }
    if (viewer.isPresent()) {
      return viewer.get();
    }
    throw new InputException(
        channel.place(),
        "the server does not take player " + number + " of " + lineup.name(),
        "It must be "
            + lineup.robotType().server()
            + ", with room for this team. Start it afresh, or give another --name.");
  }

  private Optional<TeamPerspective> viewerIn(String message) {
    try {
      return parse(message)
          .find("GS")
          .flatMap(state -> TeamPerspective.of(state, lineup.name(), number));
    } catch (MalformedMessage unreadable) {
      garbled++;
      return Optional.empty();
    }
  }

  /** Quotes mean nothing on these servers, and opponents may say them. */
  private static SExpression parse(String message) {
    return new SExpression("", SExpression.parse(message.replace('"', '\'')));
  }

  private String answer(String text, Member member) {
    String speech = "";
    try {
      SExpression message = parse(text);
      double now = message.get("time").get("now").number(1);
      SExpression.require(now >= time, "time runs backwards");
      time = now;
      game = GameStateReader.read(message.get("GS"), member.perspective());
      heard.addAll(member.sayCodec().hear(message));
      cyclesSinceDecision += cyclesSinceDecision < 0 ? 0 : 1;
      speech =
          adapter
              .sense(time, message, game, member.perspective())
              .map(feeling -> think(feeling, member))
              .orElse("");
      garbledInARow = 0;
    } catch (MalformedMessage unreadable) {
      garbled++;
      if (++garbledInARow == MOST_GARBLED_IN_A_ROW) {
        throw new InputException(
            channel.place(),
            "the server's messages cannot be read (" + unreadable.getMessage() + ")",
            "It must be " + lineup.robotType().server() + ".");
      }
    }
    return adapter.commands() + speech;
  }

  /** Has the body obey a new decision, and returns the command that says what is to be said. */
  private String think(BodyAdapter.Feeling feeling, Member member) {
    Percept percept =
        new Percept(
            time,
            feeling.odometry(),
            Optional.of(feeling.look()),
            feeling.touch(),
            List.copyOf(heard),
            game,
            new Condition(1, false, feeling.carried(), Map.of()),
            feeling.fix());
    heard.clear();
    Decision decision = member.player().step(percept, Sketch.NONE);
    adapter.obey(member.rule().applyTo(decision, game), game);
    member.rule().note(adapter.kicks(), game, time);
    cyclesSinceDecision = Math.max(0, cyclesSinceDecision);
    return decision.intent().say().map(member.sayCodec()::spell).map(adapter::say).orElse("");
  }

  private record Member(
      TeamPerspective perspective, Player player, SayCodec3d sayCodec, SecondTouch rule) {}
}
