package dev.kickabout.simulator.internal.generator;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.pitch.Ground;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.internal.scene.Setting;
import dev.kickabout.simulator.internal.scene.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A scene in the making. Its numbers are rounded as they are written, so the file is the truth. */
public final class SceneDraft {
  static final Span ALWAYS = new Span(0, Double.POSITIVE_INFINITY);

  private static final double FURTHEST = 6;
  private static final double ELBOW_ROOM = 0.5;

  private final Ground ground;
  private final boolean pitch;
  private final Pose player;
  private final List<Item> items = new ArrayList<>();
  private final List<Setting.Goal> goals = new ArrayList<>();
  private Optional<FieldPoint> opponent = Optional.empty();

  /** An object of the scene. */
  record Item(String kind, FieldPoint at, Span span) {
    boolean isPost() {
      return kind.equals(Kinds.GOALPOST) || kind.equals(Kinds.CAN);
    }
  }

  SceneDraft(Ground ground, boolean pitch, Pose player) {
    this.ground = ground;
    this.pitch = pitch;
    this.player = new Pose(rounded(player.position()), player.heading());
  }

  FieldPoint start() {
    return player.position();
  }

  void add(String kind, FieldPoint at, Span span) {
    items.add(new Item(kind, rounded(at), span));
  }

  /** Adds a thing that is always there, unless it would be in the way or put the level in doubt. */
  void addIfHarmless(String kind, FieldPoint at) {
    List<Optional<ExpectedLevel>> before = levels();
    boolean free =
        isFree(at)
            && goals.stream().allMatch(goal -> goal.goal().mouth().distanceTo(at) > ELBOW_ROOM);
    add(kind, at, ALWAYS);
    if (!free || !levels().equals(before)) {
      items.remove(items.size() - 1);
    }
  }

  void addGoal(Segment mouth, Team scoresFor, Span span) {
    goals.add(new Setting.Goal(new Truth.TrueGoal(mouth, scoresFor), span));
  }

  void addOpponent(FieldPoint at) {
    opponent = Optional.of(rounded(at)).filter(this::isFree);
  }

  private boolean isFree(FieldPoint spot) {
    return isNearPlayer(spot)
        && items.stream().allMatch(item -> item.at().distanceTo(spot) > ELBOW_ROOM);
  }

  private boolean isNearPlayer(FieldPoint spot) {
    double distance = start().distanceTo(spot);
    return distance > ELBOW_ROOM && distance <= FURTHEST;
  }

  /** Whether all is within sight and clear of each other, and the level is never in doubt. */
  boolean isSound() {
    return items.stream().allMatch(item -> isNearPlayer(item.at()))
        && items.stream()
            .filter(item -> item.kind().equals(Kinds.BALL))
            .allMatch(
                ball ->
                    items.stream()
                        .allMatch(
                            item -> item == ball || item.at().distanceTo(ball.at()) > ELBOW_ROOM))
        && levels().stream().allMatch(Optional::isPresent);
  }

  /** At the start and after each change. */
  private List<Optional<ExpectedLevel>> levels() {
    return items.stream()
        .flatMap(item -> Stream.of(item.span().from(), item.span().until()))
        .filter(Double::isFinite)
        .distinct()
        .sorted()
        .map(this::levelAt)
        .toList();
  }

  Optional<ExpectedLevel> lastLevel() {
    return levelAt(Double.MAX_VALUE);
  }

  private Optional<ExpectedLevel> levelAt(double time) {
    return ExpectedLevel.allowedBy(
        items.stream().filter(item -> item.span().holds(time)).toList(), pitch);
  }

  /** The scene's file. */
  public String yaml(long seed, double noise) {
    List<String> lines = new ArrayList<>();
    lines.add("# Generated from seed " + seed + ".");
    lines.add("format: 1");
    lines.add("level: " + Entry.wordFor(lastLevel().orElseThrow()));
    lines.add("ground: " + Entry.wordFor(ground));
    lines.add("pitch: " + (pitch ? "spl" : "none"));
    lines.add("noise: " + noise);
    lines.add("objects:");
    for (Item item : items) {
      lines.add("  - {kind: " + item.kind() + ", at: " + text(item.at()) + text(item.span()) + "}");
    }
    lines.add("goals:");
    for (Setting.Goal goal : goals) {
      Segment mouth = goal.goal().mouth();
      String between = "[" + text(mouth.from()) + ", " + text(mouth.to()) + "]";
      lines.add(
          "  - {between: "
              + between
              + ", scores_for: "
              + Entry.wordFor(goal.goal().scoresFor())
              + text(goal.span())
              + "}");
    }
    lines.add("players:");
    lines.add(
        "  - {team: ours, at: "
            + text(start())
            + ", facing: "
            + Math.round(Math.toDegrees(player.heading()))
            + "}");
    opponent.ifPresent(at -> lines.add("  - {team: theirs, at: " + text(at) + ", facing: any}"));
    return String.join("\n", lines) + "\n";
  }

  private static String text(FieldPoint point) {
    return "[" + rounded(point).x() + ", " + rounded(point).y() + "]";
  }

  private static String text(Span span) {
    return (span.from() > 0 ? ", from: " + Math.round(span.from()) : "")
        + (Double.isFinite(span.until()) ? ", until: " + Math.round(span.until()) : "");
  }

  private static FieldPoint rounded(FieldPoint point) {
    return new FieldPoint(Math.round(point.x() * 100) / 100.0, Math.round(point.y() * 100) / 100.0);
  }
}
