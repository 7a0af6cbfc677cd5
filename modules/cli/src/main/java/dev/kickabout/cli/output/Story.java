package dev.kickabout.cli.output;

import dev.kickabout.game.Team;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.replay.spectator.Happening;
import dev.kickabout.replay.spectator.MatchAccount;
import dev.kickabout.replay.spectator.Narration;
import dev.kickabout.rules.Breach;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Tells a match's account as it happens, with our first player's news, a line for each moment. */
public final class Story implements Spectator {
  private final Consumer<String> lines;
  private final Consumer<String> warnings;
  private final Set<String> told = new HashSet<>();
  private final List<Map.Entry<Team, Breach>> breaches = new ArrayList<>();
  private Narration names = Narration.of(Optional.empty());
  private MatchAccount account = new MatchAccount(names);
  private List<Order> ordersBefore = List.of();
  private List<Order> orders = List.of();
  private boolean teams;

  public Story(Consumer<String> lines, Consumer<String> warnings) {
    this.lines = lines;
    this.warnings = warnings;
  }

  @Override
  public void begin(Match match, Optional<Pitch> pitch) {
    teams = match.scene().hasOpponents();
    names = Narration.of(pitch);
    account = new MatchAccount(names);
  }

  @Override
  public void orders(List<Order> standing) {
    ordersBefore = orders;
    orders = standing;
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    List<Happening> happenings = new ArrayList<>(account.add(truth));
    happenings.removeIf(
        line -> line.kind().isRoutine() && (teams || line.kind() != Happening.Kind.TOUCH));
    happenings.addAll(Happening.of(truth, ordersBefore, orders));
    breaches.forEach(
        breach -> happenings.add(Happening.of(truth, breach.getKey(), breach.getValue(), names)));
    breaches.clear();
    Map<String, List<String>> phrases = new LinkedHashMap<>();
    happenings.forEach(
        line ->
            phrases
                .computeIfAbsent(names.stamp(line.time(), line.clock()), any -> new ArrayList<>())
                .add(line.text()));
    worthTelling(first.news())
        .forEach(
            phrase ->
                phrases
                    .computeIfAbsent(
                        names.stamp(truth.time(), truth.game().clock()), any -> new ArrayList<>())
                    .add(phrase));
    phrases.forEach((stamp, all) -> lines.accept(stamp + "  " + String.join("; ", all)));
  }

  @Override
  public void breach(Team team, Breach breach) {
    breaches.add(Map.entry(team, breach));
  }

  @Override
  public void fault(String cause) {
    warnings.accept("warning: " + cause);
  }

  /** Among many players, one player's plans and episodes are told only when its level changes. */
  private List<String> worthTelling(List<String> news) {
    boolean levelChanged = news.stream().anyMatch(phrase -> phrase.startsWith("level "));
    if (levelChanged) {
      told.clear();
    } else if (teams) {
      return List.of();
    }
    return news.stream()
        .map(
            phrase ->
                phrase.startsWith("goal ") && phrase.contains("(") && !told.add(phrase)
                    ? "planned again"
                    : phrase)
        .toList();
  }
}
