package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.behaviour.Formation;
import dev.kickabout.agent.internal.loading.DelaunayPlaces.Sample;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads librcsc's formations, Delaunay or static: as JSON, or as text of version 2 or 3. */
final class HeliosFormationFile {
  private static final int PLAYERS = 11;
  private static final int MOST_SAMPLES = 1000;
  private static final double FURTHEST_METRES = 200;

  /** Of the 2D league's pitch, on which the files give metres with y to the right. */
  private static final Vector HALF = new Vector(52.5, -34);

  private static final List<String> METHODS = List.of("delaunaytriangulation", "static");
  private static final Map<String, String> LINES =
      Map.of("g", "goal", "df", "defence", "mf", "midfield", "fw", "attack");

  private final Map<Integer, String> lines = new HashMap<>();
  private final List<Draft> drafts = new ArrayList<>();

  private record Draft(Place place, Vector ball, Map<Integer, Vector> players) {}

  private HeliosFormationFile() {}

  static Formation read(TextFile file) {
    HeliosFormationFile reader = new HeliosFormationFile();
    if (file.text()
        .lines()
        .map(String::strip)
        .filter(line -> !isComment(line))
        .findFirst()
        .orElse("")
        .startsWith("{")) {
      reader.readJson(Entry.parse(file));
    } else {
      reader.readText(file);
    }
    return reader.formation(file);
  }

  private static boolean isComment(String line) {
    return line.isEmpty() || line.startsWith("#") || line.startsWith("//");
  }

  private void readJson(Entry root) {
    root.get("method").oneOf("method", METHODS);
    for (Entry role : root.list("role")) {
      lines.put(
          shirt(role.get("number")),
          lineOf(role.find("type").map(Entry::word).orElse(""), role.get("name").word()));
    }
    for (Entry sample : root.get("data").list()) {
      Map<Integer, Vector> players = new HashMap<>();
      IntStream.rangeClosed(1, PLAYERS)
          .forEach(shirt -> players.put(shirt, point(sample.get(Integer.toString(shirt)))));
      drafts.add(new Draft(sample.place(), point(sample.get("ball")), players));
    }
  }

  private void readText(TextFile file) {
    List<String> rows = file.text().lines().map(String::strip).toList();
    boolean begun = false;
    for (int index = 0; index < rows.size(); index++) {
      Place place = new Place(file.name(), index + 1);
      List<String> words =
          List.of(
              StringUtils.split(
                  StringUtils.substringBefore(rows.get(index), "#").toLowerCase(Locale.ROOT)));
      if (isComment(rows.get(index))) {
        continue;
      }
      if (begun) {
        readRow(words, place);
      } else if (String.join(" ", words).matches("formation static( \\d)?")) {
        drafts.add(new Draft(place, Vector.ZERO, new HashMap<>()));
      } else if (!String.join(" ", words).matches("formation delaunaytriangulation [23]")) {
        throw new InputException(
            place,
            "does not begin as a formation that can be imported",
            "It must be JSON, 'Formation DelaunayTriangulation' of version 2 or 3, or 'Formation Static'.");
      }
      begun = true;
    }
  }

  /** A role, a sample's ball, a player's place, or a role with its place. */
  private void readRow(List<String> words, Place place) {
    if (words.get(0).matches("begin|end|-+")) {
      return;
    }
    if (words.size() < 3) {
      throw new InputException(
          place, "this line is cut short", "Give a role, or a shirt or 'Ball' with x and y.");
    }
    Entry row =
        Entry.of(
            place,
            Map.of(
                "shirt",
                words.get(0),
                "x",
                words.get(words.size() - 2),
                "y",
                words.get(words.size() - 1)));
    if (words.get(0).equals("ball")) {
      drafts.add(new Draft(place, point(row), new HashMap<>()));
      return;
    }
    int shirt = shirt(row.get("shirt"));
    if (Character.isLetter(words.get(1).charAt(0))) {
      lines.put(shirt, lineOf(words.get(1), words.get(1)));
    }
    if (!drafts.isEmpty()) {
      drafts.get(drafts.size() - 1).players().put(shirt, point(row));
    }
  }

  private static int shirt(Entry number) {
    return number.whole(1, PLAYERS);
  }

  private static Vector point(Entry entry) {
    // Adding zero makes -0 and 0 one place.
    return new Vector(
        entry.get("x").number(-FURTHEST_METRES, FURTHEST_METRES) + 0.0,
        entry.get("y").number(-FURTHEST_METRES, FURTHEST_METRES) + 0.0);
  }

  /** By the role's type if it has one, and else by helios-base's names. */
  private static String lineOf(String type, String name) {
    String byName =
        name.contains("goalie")
            ? "goal"
            : name.matches(".*(back|sweeper).*")
                ? "defence"
                : name.contains("forward") ? "attack" : "midfield";
    return LINES.getOrDefault(type, byName);
  }

  private Formation formation(TextFile file) {
    if (drafts.isEmpty() || drafts.size() > MOST_SAMPLES) {
      throw new InputException(
          Place.of(file.name()),
          "has " + drafts.size() + " samples",
          "Give from 1 to " + MOST_SAMPLES + ".");
    }
    Map<Vector, Sample> samples = new LinkedHashMap<>();
    for (Draft draft : drafts) {
      if (draft.players().size() < PLAYERS || samples.containsKey(draft.ball())) {
        throw new InputException(
            draft.place(),
            draft.players().size() < PLAYERS
                ? "this sample lacks a player"
                : "an earlier sample has the ball in this place",
            "Give each place of the ball once, with shirts 1 to 11.");
      }
      samples.put(
          draft.ball(),
          new Sample(draft.ball(), List.copyOf(new TreeMap<>(draft.players()).values())));
    }
    DelaunayPlaces places = new DelaunayPlaces(List.copyOf(samples.values()));
    return new Formation(
        file.name(),
        IntStream.range(0, PLAYERS).mapToObj(player -> position(places, player)).toList());
  }

  private Formation.Position position(DelaunayPlaces places, int player) {
    UnaryOperator<Vector> sampled =
        ball -> {
          Vector metres =
              places.placeOf(player, new Vector(ball.x() * HALF.x(), ball.y() * HALF.y()));
          return new Vector(metres.x() / HALF.x(), metres.y() / HALF.y());
        };
    Vector home = sampled.apply(Vector.ZERO);
    return new Formation.Position(
        lines.getOrDefault(player + 1, ""),
        home,
        Vector.ZERO,
        new Vector(FormationFile.usualStartX(home), home.y()),
        Optional.of(sampled));
  }
}
