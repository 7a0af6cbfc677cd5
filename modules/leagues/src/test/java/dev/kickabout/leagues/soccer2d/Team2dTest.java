package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.Briefing;
import dev.kickabout.game.Message;
import dev.kickabout.game.Player;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.RobotPoint;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.intent.Gaze;
import dev.kickabout.game.intent.Intent;
import dev.kickabout.game.percept.Percept;
import java.io.IOException;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class Team2dTest {
  private static final Duration PATIENT = Duration.ofSeconds(20);

  private final StandIn server = StandIn.open();
  private final List<Percept> percepts = new CopyOnWriteArrayList<>();
  private final List<Briefing> briefings = new CopyOnWriteArrayList<>();

  Team2dTest() throws SocketException {}

  @AfterEach
  void stopServer() {
    server.close();
  }

  private CompletableFuture<Match2dResult> join(int size, Lineup2d.Part part, Duration patience) {
    Lineup2d lineup = server.lineup(size, part, patience);
    return CompletableFuture.supplyAsync(() -> Team2d.play(lineup, this::runner, news -> {}));
  }

  /** A player who heads for a spot in its own half, and says its number. */
  private Player runner(Briefing briefing) {
    briefings.add(briefing);
    return (percept, sketch) -> {
      percepts.add(percept);
      Intent intent =
          new Intent(
              new Action.Move(new FieldPoint(-5, 0), 0, 1),
              new Gaze(new FieldPoint(0, 10), 1),
              Optional.of(new Message(briefing.number())),
              Set.of());
      return new Decision(intent, Lines.belief(percept), "", "", "", "", List.of());
    };
  }

  @ParameterizedTest(name = "side {0}, synchronous {1}")
  @CsvSource({"l, true, 1, 0", "r, true, 0, 1", "r, false, 0, 1"})
  void elevenPlayersAndACoachPlayToTheFinalWhistle(
      String side, boolean synchronous, int ours, int theirs) throws IOException {
    CompletableFuture<Match2dResult> match = join(11, Lineup2d.Part.TEAM, PATIENT);
    server.admit(11, side, synchronous);
    server.serveCoach(11);
    server.cycle(0, synchronous, List::of);
    server.tellAll("(hear 0 referee play_on)");
    for (int cycle = 1; cycle <= 10; cycle++) {
      server.cycle(cycle, synchronous, List::of);
    }
    server.tellAll("(hear 10 referee goal_l_1)");
    server.tellAll("(hear 10 referee time_over)");

    Match2dResult outcome = match.join();
    assertThat(outcome.score()).containsExactly(ours, theirs);
    assertThat(outcome.cycles()).isEqualTo(10);
    assertThat(outcome.missedCycles()).isZero();
    assertThat(briefings).filteredOn(Briefing::keepsGoal).hasSize(1);
    assertThat(server.received())
        .startsWith("(init Us (version 19) (goalie))")
        .containsOnlyOnce(
            "(init Us (version 19) (goalie))",
            "(change_player_type 11 17)",
            "(change_player_type 1 13)")
        .anyMatch(sent -> sent.startsWith("(move -5.00 0.00)"))
        .anyMatch(sent -> sent.startsWith("(dash 100.00 0.00)(turn_neck -"))
        .anyMatch(sent -> sent.contains("(say \"000000000b\")"));
    assertThat(server.received())
        .filteredOn(sent -> sent.endsWith("(done)"))
        .hasSize(synchronous ? 11 * 11 : 0);
  }

  @Test
  void theFocusPointMovesOnlyOnceTheServerHasGrantedNormalNoise() throws IOException {
    CompletableFuture<Match2dResult> match = join(1, Lineup2d.Part.PLAYERS, PATIENT);
    server.admit(1, "l", true);
    server.cycle(1, true, List::of);
    assertThat(server.received())
        .anyMatch(sent -> sent.contains("(gaussian_see)"))
        .noneMatch(sent -> sent.contains("change_focus"));

    server.tellAll("(ok gaussian_see)");
    server.cycle(2, true, List::of);
    server.tellAll("(hear 2 referee time_over)");
    match.join();

    assertThat(server.received()).last().asString().contains("(change_focus ");
    BodyReport.Focus left = new BodyReport.Focus(4, Math.toRadians(10));
    assertThat(CommandWriter.refocus(left, RobotPoint.polar(10, Math.toRadians(30))))
        .isEqualTo("(change_focus 6.00 -20.00)");
  }

  @Test
  void aLostPlayerRejoinsOncePlayStops() throws IOException {
    Lineup2d whole = server.lineup(11, Lineup2d.Part.TEAM, PATIENT);
    Lineup2d lost =
        new Lineup2d(whole.host(), whole.port(), "Us", 11, whole.part(), List.of(7), PATIENT);
    CompletableFuture<Match2dResult> match =
        CompletableFuture.supplyAsync(() -> Team2d.play(lost, this::runner, news -> {}));
    server.readmit(2, "(reconnect r kick_in_r)");
    server.cycle(900, true, List::of);
    server.tellAll("(hear 900 referee time_over)");

    assertThat(match.join().players()).isOne();
    assertThat(server.received()).filteredOn("(reconnect Us 7)"::equals).hasSize(3);
    assertThat(briefings).extracting(Briefing::number).containsExactly(7);
    assertThat(percepts.get(0).game().restart()).isEqualTo(Team.OURS);
  }

  @Test
  void lostLateDoubledAndGarbledDatagramsNeverStopAPlayer() throws IOException {
    SplittableRandom random = new SplittableRandom(7);
    List<String> past = new ArrayList<>();
    CompletableFuture<Match2dResult> match = join(1, Lineup2d.Part.PLAYERS, PATIENT);
    server.admit(1, "l", true);
    server.tellAll("(hear 0 referee play_on)");
    for (int cycle = 1; cycle <= 400; cycle++) {
      server.tellAll("(hear " + cycle + " 30 opp \"((a) (b\")");
      server.cycle(
          cycle,
          true,
          message -> {
            past.add(message);
            return switch (random.nextInt(12)) {
              case 0 -> List.of();
              case 1 -> List.of(message, message);
              case 2 -> List.of(message, past.get(Math.max(0, past.size() - 3)));
              case 3 -> List.of(message.substring(0, random.nextInt(message.length())));
              case 4 -> List.of(message.replace('0', (char) random.nextInt(256)));
              default -> List.of(message);
            };
          });
    }
    server.tellAll("(error illegal_command_form)");
    server.tellAll("(hear 400 referee time_over)");

    Match2dResult outcome = match.join();
    assertThat(percepts).hasSizeBetween(270, 400).allMatch(percept -> percept.heard().isEmpty());
    assertThat(percepts).extracting(Percept::time).isSorted().doesNotHaveDuplicates();
    assertThat(outcome.missedCycles()).isBetween(60, 200);
    assertThat(outcome.serverErrors()).isEqualTo(1);
  }

  @Test
  void aServerThatGoesAwayIsReported() throws IOException {
    CompletableFuture<Match2dResult> match = join(1, Lineup2d.Part.PLAYERS, Duration.ofSeconds(1));
    server.admit(1, "l", true);
    server.cycle(17, true, List::of);

    assertThatThrownBy(match::join)
        .hasCauseInstanceOf(InputException.class)
        .hasMessageContaining("the server went silent in cycle 17");
  }

  @Test
  void aServerThatNeverAnswersIsReported() {
    assertThatThrownBy(join(11, Lineup2d.Part.TEAM, PATIENT)::join)
        .hasCauseInstanceOf(InputException.class)
        .hasMessageContaining("no server answers");
  }

  @Test
  void aRefusalIsReportedWithItsRemedy() throws IOException {
    CompletableFuture<Match2dResult> match = join(11, Lineup2d.Part.TEAM, PATIENT);
    server.refuse("no_more_team");

    assertThatThrownBy(match::join).hasMessageContaining("Two other teams have joined");
  }

  @Test
  void aNameThatWouldBreakTheInitCommandIsRefused() {
    assertThatThrownBy(
            () ->
                new Lineup2d(
                    "localhost", 6000, "a) (b", 11, Lineup2d.Part.TEAM, List.of(), PATIENT))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("1 to 15 letters");
  }
}
