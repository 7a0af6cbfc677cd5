package dev.kickabout.simulator.internal.scene;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.pitch.Ground;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.simulator.internal.scene.Setting.Goal;
import dev.kickabout.simulator.internal.scene.Setting.Move;
import dev.kickabout.simulator.internal.scene.Setting.Prop;
import dev.kickabout.simulator.internal.scene.Setting.Start;
import dev.kickabout.simulator.internal.scene.Setting.Starter;
import dev.kickabout.simulator.internal.scene.Setting.Venue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a scene's YAML file. */
public final class SceneFile {
  private static final int FORMAT = 1;
  private static final int MOST_ITEMS = 1000;
  private static final int MOST_A_SIDE = 11;
  private static final double MOST_SECONDS = 86_400;
  private static final Map<String, Double> RADII =
      Map.of(Kinds.GOALPOST, 0.05, Kinds.CAN, 0.033, Kinds.BOTTLE, 0.035, Kinds.ROBOT, 0.15);
  private static final List<String> PITCHES =
      Stream.concat(Stream.of("none"), PitchFile.BUILT_IN.stream()).toList();
  private static final List<String> KEYS =
      List.of(
          "format",
          "ground",
          "pitch",
          "pitch-size",
          "body",
          "bodies",
          "noise",
          "seconds",
          "level",
          "restart",
          "objects",
          "goals",
          "players");
  private static final double USUAL_RADIUS = 0.1;

  private SceneFile() {}

  /**
   * Reads a scene.
   *
   * @param beside opens the files of pitches and bodies that it names
   * @param imposed for the teams whose bodies are not to be the scene's
   */
  public static Setting read(
      TextFile file, Function<String, TextFile> beside, Map<Team, Body> imposed) {
    Entry root =
        Entry.parse(file)
            .format(FORMAT)
            .only(Stream.concat(KEYS.stream(), GameRules.KEYS.stream()).toList());
    Optional<Venue> venue = venue(root, beside);
    Ground usual = venue.isPresent() ? Ground.CARPET : Ground.FLOOR;
    List<Entry> players = root.get("players").list();
    SceneBodies bodies = new SceneBodies(root, players, beside, imposed);
    List<Prop> props = props(root.get("objects"));
    return new Setting(
        root.find("ground").map(ground -> ground.oneOf("ground", Ground.class)).orElse(usual),
        venue,
        bodies.lead(),
        optional(root, "seconds", 1, MOST_SECONDS),
        root.find("level").map(Entry::word),
        props,
        root.find("goals").map(SceneFile::items).orElse(List.of()).stream()
            .map(SceneFile::goal)
            .toList(),
        players(root, players, bodies),
        GameRules.read(root, props.stream().map(Prop::kind).toList()),
        root.find("restart")
            .map(
                restart ->
                    opening(
                        restart,
                        venue.isPresent()
                            && props.stream()
                                .anyMatch(prop -> prop.isBall() && prop.span().holds(0)))));
  }

  private static Setting.Opening opening(Entry entry, boolean hasPitchAndBall) {
    if (!hasPitchAndBall) {
      throw entry.error(
          "a restart needs a pitch, and a ball from the start",
          "Add 'pitch:' and a ball, or remove this key.");
    }
    Entry kind = entry.isMap() ? entry.only("kind", "for").get("kind") : entry;
    kind.oneOf(
        "restart",
        Stream.of(PlayMode.values()).filter(PlayMode::isRestart).map(Entry::wordFor).toList());
    return new Setting.Opening(
        kind.oneOf("restart", PlayMode.class), entry.isMap() ? team(entry, "for") : Team.OURS);
  }

  private static Optional<Venue> venue(Entry root, Function<String, TextFile> beside) {
    Optional<Entry> size = root.find("pitch-size");
    Optional<Pitch> named =
        root.find("pitch")
            .filter(
                entry ->
                    entry.word().contains(".y") || !entry.oneOf("pitch", PITCHES).equals("none"))
            .map(entry -> PitchFile.named(entry, beside));
    if (size.isEmpty()) {
      return named.map(pitch -> new Venue(pitch, pitch.layout().length(), pitch.layout().width()));
    }
    Pitch pitch =
        named.orElseThrow(
            () ->
                size.get().error("'pitch-size' needs a pitch", "Add 'pitch:' or remove this key."));
    Layout layout = pitch.layout();
    size.get().only("length", "width");
    List<Entry> lengths = size.get().get("length").pair();
    List<Entry> widths = size.get().get("width").pair();
    double length = lengths.get(0).number(Math.max(1, 2 * layout.penaltyArea().depth()), 200);
    double width =
        widths.get(0).number(Math.max(layout.goal().width(), layout.penaltyArea().width()), 200);
    return Optional.of(
        new Venue(
            Pitch.of(pitch.name(), layout.resized(length, width)),
            lengths.get(1).number(length, 200),
            widths.get(1).number(width, 200)));
  }

  private static Noise noise(Entry root, Body body) {
    double odometry = body.figures().getOrDefault("odometry-error", 0.0);
    Noise usual = new Noise(0.1, Math.toRadians(2), 0.2, 0.5, odometry, body.build().kickSigma());
    if (root.find("noise").isEmpty()) {
      return usual;
    }
    Entry noise = root.get("noise");
    if (SceneBodies.isALeagues(body)) {
      throw noise.error(
          "the body '" + body.name() + "' has its league's own noise", "Remove 'noise'.");
    }
    if (!noise.isMap()) {
      return usual.times(noise.number(0, 10));
    }
    noise.only("range", "bearing", "missed", "false-per-second", "odometry", "kick");
    return new Noise(
        noise.number("range", 0, 1, usual.range()),
        Math.toRadians(noise.number("bearing", 0, 45, Math.toDegrees(usual.bearing()))),
        noise.number("missed", 0, 1, usual.missed()),
        noise.number("false-per-second", 0, 100, usual.falsePerSecond()),
        noise.number("odometry", 0, 1, usual.odometry()),
        Math.toRadians(noise.number("kick", 0, 90, Math.toDegrees(usual.kick()))));
  }

  private static List<Prop> props(Entry objects) {
    List<Prop> props = new ArrayList<>();
    for (Entry entry : items(objects)) {
      entry.only("kind", "at", "scatter", "radius", "from", "until", "moves");
      String kind = entry.get("kind").word();
      double radius = entry.number("radius", 0.01, 5, RADII.getOrDefault(kind, USUAL_RADIUS));
      Prop prop = new Prop(kind, start(entry), radius, span(entry), moves(entry, "time", "to"));
      if (prop.isBall()
          && props.stream()
              .anyMatch(other -> other.isBall() && other.span().overlaps(prop.span()))) {
        throw entry.error(
            "there is already a ball at this time",
            "Keep one ball, or take the first away with 'until' before the next comes with 'from'.");
      }
      if (prop.isBall() && entry.find("radius").isPresent()) {
        throw entry.error(
            "a ball's size goes with the body", "Write 'body: {name: nao, ball-radius: 0.07}'.");
      }
      props.add(prop);
    }
    return List.copyOf(props);
  }

  private static Goal goal(Entry entry) {
    entry.only("between", "scores_for", "from", "until");
    List<Entry> ends = entry.get("between").pair();
    Segment mouth = new Segment(ends.get(0).point(), ends.get(1).point());
    if (mouth.length() == 0) {
      throw entry.error("both ends of this goal are on one spot", "Give two different points.");
    }
    return new Goal(new Truth.TrueGoal(mouth, team(entry, "scores_for")), span(entry));
  }

  private static List<Starter> players(Entry root, List<Entry> players, SceneBodies bodies) {
    List<Starter> ours = new ArrayList<>();
    List<Starter> theirs = new ArrayList<>();
    for (Entry entry : players) {
      entry.only("team", "at", "scatter", "facing", "moves", "body", "keeper");
      Team team = team(entry, "team");
      List<Starter> side = team == Team.OURS ? ours : theirs;
      if (side.size() == MOST_A_SIDE) {
        throw entry.error("a team has at most " + MOST_A_SIDE + " players", "Remove this one.");
      }
      Optional<Boolean> keeper = entry.find("keeper").map(Entry::flag);
      if (keeper.orElse(false) && !side.isEmpty()) {
        throw entry
            .get("keeper")
            .error("only number 1 can keep goal", "List the keeper first of its team.");
      }
      side.add(
          new Starter(
              team,
              side.size() + 1,
              start(entry),
              facing(entry, team),
              moves(entry, "time", "to", "facing", "noticed"),
              bodies.of(entry),
              noise(root, bodies.of(entry)),
              keeper));
    }
    if (ours.isEmpty()) {
      throw root.get("players")
          .error(
              "the scene has no player of ours",
              "Add '- {team: ours, at: [0, 0]}' under 'players'.");
    }
    return Stream.concat(ours.stream(), theirs.stream()).toList();
  }

  private static OptionalDouble facing(Entry entry, Team team) {
    if (entry.find("facing").isEmpty()) {
      return OptionalDouble.of(team == Team.OURS ? 0 : Math.PI);
    }
    return entry.get("facing").word().equals("any") ? OptionalDouble.empty() : heading(entry);
  }

  private static OptionalDouble heading(Entry entry) {
    return optional(entry, "facing", -720, 720).stream()
        .map(degrees -> Angles.wrap(Math.toRadians(degrees)))
        .findFirst();
  }

  private static List<Move> moves(Entry owner, String... keys) {
    return owner.find("moves").map(SceneFile::items).orElse(List.of()).stream()
        .map(move -> move.only(keys))
        .map(
            move ->
                new Move(
                    move.get("time").number(0.01, MOST_SECONDS),
                    move.get("to").point(),
                    heading(move),
                    move.find("noticed").map(Entry::flag).orElse(true)))
        .sorted(Comparator.comparingDouble(Move::time))
        .toList();
  }

  static Team team(Entry entry, String key) {
    boolean theirs =
        entry
            .find(key)
            .map(team -> team.oneOf("team", List.of("ours", "theirs")))
            .orElse("ours")
            .equals("theirs");
    return theirs ? Team.THEIRS : Team.OURS;
  }

  private static Start start(Entry entry) {
    return new Start(entry.get("at").point(), entry.number("scatter", 0, 100, 0));
  }

  private static Span span(Entry entry) {
    Span span =
        new Span(
            entry.number("from", 0, MOST_SECONDS, 0),
            entry.number("until", 0, MOST_SECONDS, Double.POSITIVE_INFINITY));
    if (span.until() <= span.from()) {
      throw entry.error(
          "'until' is not later than 'from'", "Give the seconds at which it comes and goes.");
    }
    return span;
  }

  private static OptionalDouble optional(Entry entry, String key, double least, double most) {
    return entry.find(key).stream().mapToDouble(value -> value.number(least, most)).findFirst();
  }

  private static List<Entry> items(Entry list) {
    List<Entry> items = list.list();
    if (items.size() > MOST_ITEMS) {
      throw list.error("this list has more than " + MOST_ITEMS + " items", "Shorten it.");
    }
    return items;
  }
}
