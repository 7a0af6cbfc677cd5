package dev.kickabout.agent.internal.speech;

import java.util.Optional;

/**
 * What teammates have lately said that they will do.
 *
 * @param claimant the shirt number of the one who goes for the ball, or 0
 * @param pass whom a pass is meant for, and where
 */
public record TeamIntentions(int claimant, Optional<TeamMessage.Subject> pass) {
  public boolean claims(int number) {
    return number != 0 && claimant == number;
  }

  public boolean calls(int number) {
    return pass.isPresent() && pass.get().number() == number;
  }
}
