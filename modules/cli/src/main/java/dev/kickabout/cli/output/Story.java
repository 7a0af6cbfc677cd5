package dev.kickabout.cli.output;

import dev.kickabout.game.GameState;
import dev.kickabout.game.Team;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Event;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.rules.Breach;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Tells a match as it happens, a line for each moment that has news. */
public final class Story implements Spectator {
  private final Consumer<String> lines;
  private final Consumer<String> warnings;
  private final Set<String> told = new HashSet<>();
  private final List<String> breaches = new ArrayList<>();
  private boolean teams;

  public Story(Consumer<String> lines, Consumer<String> warnings) {
    this.lines = lines;
    this.warnings = warnings;
  }

  @Override
  public void begin(Match match, Optional<Pitch> pitch) {
    teams = match.scene().hasOpponents();
  }

  @Override
  public void cycle(Truth truth, Decision first) {
    List<String> phrases = new ArrayList<>();
    for (Event event : truth.events()) {
      phrase(event, truth.game()).ifPresent(phrases::add);
    }
    phrases.addAll(breaches);
    breaches.clear();
    phrases.addAll(worthTelling(first.news()));
    if (!phrases.isEmpty()) {
      lines.accept(
          String.format(
              Locale.ROOT, "%5.1f s: %s", truth.game().clock(), String.join("; ", phrases)));
    }
  }

  @Override
  public void breach(Team team, Breach breach) {
    String side = team == Team.OURS ? "our " : "their ";
    breaches.add(
        side
            + "rule '"
            + breach.rule().name()
            + "' is broken"
            + (breach.shirt() == 0 ? "" : " by " + side + breach.shirt()));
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

  private Optional<String> phrase(Event event, GameState game) {
    String side = event.team() == Team.OURS ? "us" : "them";
    return switch (event.type()) {
      case GOAL ->
          Optional.of(
              (event.detail().equals("point") ? "point" : "goal")
                  + (event.team() == Team.OURS ? "! " : " against us; ")
                  + game.ours()
                  + "-"
                  + game.theirs());
      case KICK -> teams ? Optional.empty() : Optional.of("kick");
      case CATCH ->
          Optional.of((event.team() == Team.OURS ? "our" : "their") + " keeper catches the ball");
      case RESTART ->
          Optional.of(event.detail() + (event.team() == Team.NEITHER ? "" : " for " + side));
      case SHOOT_OUT -> Optional.of("penalty " + event.detail() + " by " + side);
      case FOUL ->
          Optional.of(
              event.detail()
                  + " by "
                  + (event.team() == Team.OURS ? "our " : "their ")
                  + event.number());
      case SCENE_CHANGE -> Optional.of("[" + event.detail() + "]");
    };
  }
}
