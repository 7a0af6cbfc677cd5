package dev.kickabout.agent.internal.loading;

import dev.kickabout.agent.setplay.SetPlay;
import dev.kickabout.game.PlayMode;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.PitchFile;
import dev.kickabout.rules.RulebookFile;
import dev.kickabout.rules.TeamSheet;
import dev.kickabout.rules.zone.PitchZone;
import dev.kickabout.rules.zone.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads a set play's YAML file. */
final class SetPlayFile {
  private static final String TAKER = "taker";
  private static final int MOST_PASSES = 20;

  /** No league lets a taker wait longer. */
  private static final double LONGEST_WAIT_SECONDS = 30;

  private static final List<String> RESTARTS =
      Stream.of(PlayMode.values()).filter(PlayMode::isRestart).map(Entry::wordFor).toList();

  private final Entry root;
  private final Vector size;
  private final int passCount;

  private SetPlayFile(Entry root) {
    this.root = root;
    size = size(root.get("pitch"));
    passCount = root.list("passes").size();
  }

  static SetPlay read(TextFile file) {
    Entry root =
        Entry.parse(file)
            .format(1)
            .only(
                "format", "restart", "for", "body", "pitch", "ball", "zone", "mirror", "wait",
                "players", "passes", "shoot", "give-up");
    return new SetPlayFile(root).play(FilenameUtils.getBaseName(file.name()));
  }

  private SetPlay play(String name) {
    boolean ours =
        root.find("for")
            .map(side -> side.oneOf("team", List.of("ours", "theirs")))
            .orElse("ours")
            .equals("ours");
    if (passCount > (ours ? MOST_PASSES : 0)) {
      throw root.get("passes")
          .error(
              ours
                  ? "there are more than the limit of " + MOST_PASSES + " passes"
                  : "we cannot pass at their restart",
              "Take passes out.");
    }
    FieldPoint ball = spot(root.get("ball"));
    List<SetPlay.Part> parts = parts(ours, ball);
    return new SetPlay(
        name,
        restarts(),
        ours ? Team.OURS : Team.THEIRS,
        root.list("body").stream().map(Entry::word).collect(Collectors.toSet()),
        size,
        ball,
        root.list("zone").stream().map(SetPlayFile::zone).toList(),
        root.find("mirror").map(Entry::flag).orElse(true),
        root.number("wait", 0, LONGEST_WAIT_SECONDS, 4),
        parts,
        passes(parts),
        root.find("shoot").map(Entry::flag).orElse(false),
        giveUp());
  }

  private Set<PlayMode> restarts() {
    Entry stated = root.get("restart");
    if (stated.list().isEmpty()) {
      throw stated.error(
          "no restart is named", "Choose among " + String.join(", ", RESTARTS) + ".");
    }
    stated.list().forEach(restart -> restart.oneOf("restart", RESTARTS));
    return stated.list().stream()
        .map(restart -> restart.oneOf("restart", PlayMode.class))
        .collect(Collectors.toSet());
  }

  private static Vector size(Entry pitch) {
    if (pitch.isList()) {
      return new Vector(pitch.pair().get(0).number(1, 200), pitch.pair().get(1).number(1, 200));
    }
    Layout layout = PitchFile.builtIn(pitch.oneOf("pitch", PitchFile.BUILT_IN)).layout();
    return new Vector(layout.length(), layout.width());
  }

  private static Zone zone(Entry entry) {
    return entry.isMap()
        ? new RulebookFile(word -> Set.of()).zone(entry.only("x", "y", "centre", "radius"))
        : entry.oneOf("zone", PitchZone.class);
  }

  private List<SetPlay.Part> parts(boolean ours, FieldPoint ball) {
    Map<String, Entry> stated = root.find("players").map(Entry::map).orElse(Map.of());
    if (stated.size() > TeamSheet.MOST_PLAYERS) {
      throw root.get("players")
          .error(
              "there are more than the limit of " + TeamSheet.MOST_PLAYERS + " players",
              "Take some out.");
    }
    List<SetPlay.Part> parts = new ArrayList<>();
    if (ours) {
      Optional<Entry> taker =
          Optional.ofNullable(stated.get(TAKER))
              .map(entry -> entry.only("shirt", "anchor", "runs"));
      parts.add(
          taker
              .map(entry -> part(TAKER, entry, ball))
              .orElse(new SetPlay.Part(TAKER, List.of(), SetPlay.Anchor.PITCH, ball, List.of())));
    }
    stated.forEach(
        (name, entry) -> {
          if (!ours || !name.equals(TAKER)) {
            SetPlay.Part part =
                part(name, entry.only("shirt", "anchor", "at", "runs"), spot(entry.get("at")));
            if (parts.stream().anyMatch(other -> sharesShirt(part, other))) {
              throw entry.error(
                  "'" + name + "' has the shirt of another player",
                  "Give each a shirt of its own, or leave 'shirt' out.");
            }
            parts.add(part);
          }
        });
    return List.copyOf(parts);
  }

  private static boolean sharesShirt(SetPlay.Part one, SetPlay.Part other) {
    List<Integer> first = one.shirts();
    List<Integer> second = other.shirts();
    return !first.isEmpty()
        && !second.isEmpty()
        && (first.get(0).equals(second.get(0))
            || first.get(first.size() - 1).equals(second.get(second.size() - 1)));
  }

  private SetPlay.Part part(String name, Entry entry, FieldPoint at) {
    List<Integer> shirts =
        entry
            .find("shirt")
            .map(shirt -> shirt.isList() ? shirt.pair() : List.of(shirt))
            .orElse(List.of())
            .stream()
            .map(shirt -> shirt.whole(1, TeamSheet.MOST_PLAYERS))
            .toList();
    List<SetPlay.Run> runs =
        entry.list("runs").stream()
            .map(run -> run.only("to", "after", "delay"))
            .map(
                run ->
                    new SetPlay.Run(
                        spot(run.get("to")),
                        run.find("after").map(after -> after.whole(0, passCount)).orElse(0),
                        run.number("delay", 0, LONGEST_WAIT_SECONDS, 0)))
            .sorted(
                Comparator.comparingInt(SetPlay.Run::afterPasses)
                    .thenComparingDouble(SetPlay.Run::delaySeconds))
            .toList();
    return new SetPlay.Part(
        name,
        shirts,
        entry
            .find("anchor")
            .map(anchor -> anchor.oneOf("anchor", SetPlay.Anchor.class))
            .orElse(SetPlay.Anchor.PITCH),
        at,
        runs);
  }

  private List<SetPlay.Pass> passes(List<SetPlay.Part> parts) {
    List<String> names = parts.stream().map(SetPlay.Part::name).toList();
    List<SetPlay.Pass> passes = new ArrayList<>();
    int holder = 0;
    for (Entry entry : root.list("passes")) {
      int part =
          names.indexOf(
              (entry.isMap() ? entry.only("to", "at").get("to") : entry).oneOf("player", names));
      if (part == holder) {
        throw entry.error("'" + names.get(part) + "' would pass to itself", "Name another player.");
      }
      FieldPoint usual = parts.get(part).spotAfter(passes.size() + 1);
      passes.add(
          new SetPlay.Pass(
              part, entry.isMap() ? entry.find("at").map(this::spot).orElse(usual) : usual));
      holder = part;
    }
    return List.copyOf(passes);
  }

  private SetPlay.GiveUp giveUp() {
    SetPlay.GiveUp usual = new SetPlay.GiveUp(8, 0.4, 1);
    return root.find("give-up")
        .map(entry -> entry.only("seconds", "pass-chance", "shot-chance"))
        .map(
            entry ->
                new SetPlay.GiveUp(
                    entry.number("seconds", 0.1, 600, usual.seconds()),
                    entry.number("pass-chance", 0, 1, usual.passChance()),
                    entry.number("shot-chance", 0, 1, usual.shotChance())))
        .orElse(usual);
  }

  private FieldPoint spot(Entry entry) {
    FieldPoint spot = entry.point();
    if (Math.abs(spot.x()) > size.x() / 2 || Math.abs(spot.y()) > size.y() / 2) {
      throw entry.error(
          "this spot is off the pitch",
          "Give metres from the centre: x within "
              + size.x() / 2
              + " and y within "
              + size.y() / 2
              + ".");
    }
    return spot;
  }
}
