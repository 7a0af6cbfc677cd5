package dev.kickabout.lab.trial;

import java.util.List;

/**
 * One side of a trial.
 *
 * @param playbook as the user named it
 * @param parameters the text of a {@code parameters.yaml} to lay over it, or empty
 * @param rules the formulas of {@code --rule}
 */
public record Competitor(String playbook, String parameters, List<String> rules) {
  public Competitor(String playbook, String parameters) {
    this(playbook, parameters, List.of());
  }

  public static Competitor of(String playbook) {
    return new Competitor(playbook, "");
  }

  public Competitor told(List<String> formulas) {
    return new Competitor(playbook, parameters, formulas);
  }
}
