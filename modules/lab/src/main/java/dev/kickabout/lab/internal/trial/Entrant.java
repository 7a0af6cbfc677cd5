package dev.kickabout.lab.internal.trial;

import java.util.List;

/**
 * One side of a trial.
 *
 * @param playbook as the user named it
 * @param parameters the text of a {@code parameters.yaml} to lay over it, or empty
 * @param rules the formulas of {@code --rule}
 */
public record Entrant(String playbook, String parameters, List<String> rules) {
  public Entrant(String playbook, String parameters) {
    this(playbook, parameters, List.of());
  }

  public static Entrant of(String playbook) {
    return new Entrant(playbook, "");
  }

  public Entrant told(List<String> formulas) {
    return new Entrant(playbook, parameters, formulas);
  }
}
