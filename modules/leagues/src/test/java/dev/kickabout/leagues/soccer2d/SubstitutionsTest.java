package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SubstitutionsTest {
  private final Substitutions substitutions;

  SubstitutionsTest() {
    ServerParameters parameters = new ServerParameters();
    parameters.read(Lines.term("(server_param (stamina_capacity 10000) (half_time 300))"));
    parameters.read(Lines.term("(player_param (subs_max 1))"));
    substitutions = new Substitutions(parameters, "Us", Map.of(6, 0, 7, 0), List.of(12, 13));
  }

  /** One of ours and their 6 sprint, which costs 100 a cycle, and our other player stands. */
  private void sprint(int shirt, int from, int to) {
    for (int cycle = from; cycle < to; cycle++) {
      substitutions.see(
          Lines.term(
              ("(see_global " + cycle + " ((g l) -52.5 0) ((b) 0 0 0 0)")
                  + (" ((p \"Us\" " + shirt + ") 1 2 0.4 0 0 0 k)")
                  + (" ((p \"Us\" " + (13 - shirt) + ") 1 2 0 0 0 0)")
                  + " ((p \"Them\" 6) 1 2 0.4 0 0 0))"));
    }
  }

  @Test
  void playerWhoHasRunItselfOutMakesWayForTheBestOfTheBench() {
    sprint(7, 0, 90);
    assertThat(substitutions.wanted()).isEmpty();
    sprint(7, 90, 100);
    assertThat(substitutions.wanted()).contains("(change_player_type 7 12)");
  }

  @Test
  void noMoreAreAskedForThanTheLeagueAllows() {
    sprint(7, 0, 100);
    substitutions.made(7, 12);
    sprint(6, 100, 200);
    assertThat(substitutions.wanted()).isEmpty();
  }

  @Test
  void nobodyIsTakenOffWhomHalfTimeWillRestoreOrHasRestored() {
    sprint(7, 2500, 2600);
    assertThat(substitutions.wanted()).isEmpty();
    sprint(7, 3000, 3010);
    assertThat(substitutions.wanted()).isEmpty();
  }
}
