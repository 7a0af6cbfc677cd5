package dev.kickabout.replay.page;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.percept.Order;
import dev.kickabout.replay.recording.Recording;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinBindException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Serves the page of a recording on loopback, with every mind worked out when it is asked for.
 *
 * <p>It shares only the file with whoever is still writing the recording, so no browser can hold a
 * player up.
 */
public final class PageServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final Pattern OWN_HOST = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");
  private static final Pattern CHUNK = Pattern.compile("(.+)/(-?\\d{1,15})");

  /**
   * An open page asks to be held this long, again and again; a browser slows a hidden tab's timers,
   * but not that.
   */
  private static final Duration HOLD = Duration.ofSeconds(1);

  /** Long enough for a reload. */
  private static final Duration ABSENCE = Duration.ofSeconds(4);

  private final PlayerSource playerSource;
  private final Javalin server;
  private volatile long seenNanos = System.nanoTime() - ABSENCE.toNanos();
  private volatile Optional<OrderDesk> desk = Optional.empty();
  private volatile @Nullable Supplier<Recording> source;
  private @Nullable Supplier<Recording> opened;
  private @Nullable PageData data;

  /** Starts to serve a page that waits for {@link #show}. Port 0 takes any free one. */
  public PageServer(PlayerSource playerSource, int port) {
    this.playerSource = playerSource;
    OrderRoutes orders = new OrderRoutes(this::openDesk, this::orders);
    String page = Template.filled("<meta id=\"token\" content=\"" + orders.token() + "\">");
    server =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.routes.before(PageServer::refuseStrangers);
              config.routes.get("/", request -> sendPage(request, page));
              config.routes.get("/data/<name>", this::answer);
              config.routes.get("/presence", this::attend);
              config.routes.post("/orders/check", request -> orders.answer(request, false));
              config.routes.post("/orders", request -> orders.answer(request, true));
            });
    try {
      server.start(LOOPBACK, port);
    } catch (JavalinBindException taken) {
      throw new InputException(
          Place.of(LOOPBACK + ":" + port),
          "cannot be listened on",
          "Choose a free port, or 0 for any.");
    }
  }

  /**
   * Gives the recording, which is fetched when a browser first asks, and closed with the server.
   * One that is given later takes its place when the page is next loaded.
   */
  public void show(Supplier<Recording> recording) {
    source = recording;
  }

  public String address() {
    return "http://" + LOOPBACK + ":" + server.port() + "/";
  }

  /** Lets the page give orders for as long as the recording grows. */
  public void takeOrders(OrderDesk team) {
    desk = Optional.of(team);
  }

  /** Whether a browser has the page open. */
  public boolean isWatched() {
    return System.nanoTime() - seenNanos < ABSENCE.toNanos();
  }

  @Override
  public void close() {
    server.stop();
    putAway();
  }

  /**
   * Another site could point a name of its own at loopback, and so read the playbooks' reasoning.
   */
  private static void refuseStrangers(Context request) {
    if (!OWN_HOST.matcher(String.valueOf(request.host())).matches()) {
      throw new ForbiddenResponse();
    }
  }

  private synchronized void sendPage(Context request, String page) {
    if (opened != source) {
      putAway();
    }
    // In a frame, another site could lure a click on to an order.
    request.header("X-Frame-Options", "DENY").header("Cache-Control", "no-store");
    request.contentType("text/html; charset=utf-8").result(page);
  }

  private void attend(Context request) throws InterruptedException {
    seenNanos = System.nanoTime();
    Thread.sleep(HOLD.toMillis());
    request.header("Cache-Control", "no-store").status(HttpStatus.NO_CONTENT);
  }

  private synchronized Optional<OrderDesk> openDesk() {
    return desk.filter(any -> data().map(open -> open.recording().growing()).orElse(true));
  }

  private synchronized List<Order> orders() {
    return data().map(open -> open.survey().orders()).orElse(List.of());
  }

  private synchronized void putAway() {
    if (data != null) {
      data.recording().close();
      data = null;
    }
  }

  private void answer(Context request) {
    seenNanos = System.nanoTime();
    request.header("Cache-Control", "no-store");
    String name = request.pathParam("name");
    data()
        .map(open -> name.equals("index") ? index(open) : chunk(open, name))
        .ifPresentOrElse(
            document -> request.contentType("application/gzip").result(document),
            () -> request.status(HttpStatus.NO_CONTENT));
  }

  private synchronized Optional<PageData> data() {
    Supplier<Recording> shown = source;
    if (data == null && shown != null) {
      opened = shown;
      data = new PageData(shown.get(), playerSource, seat -> Selection.DEFAULT);
    }
    return Optional.ofNullable(data);
  }

  private synchronized byte[] index(PageData open) {
    open.recording().refresh();
    // Revives each player without running it, so that the index can say who cannot be revived.
    open.recording().seats().forEach(seat -> open.series(PageData.name("minds", seat)));
    return open.index(Optional.empty(), desk.map(OrderDesk::vocabulary));
  }

  private static byte[] chunk(PageData open, String name) {
    Matcher parts = CHUNK.matcher(name);
    if (!parts.matches()) {
      throw new NotFoundResponse();
    }
    Series series = open.series(parts.group(1)).orElseThrow(NotFoundResponse::new);
    return series.chunk(Long.parseLong(parts.group(2)));
  }
}
