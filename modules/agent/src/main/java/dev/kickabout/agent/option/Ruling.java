package dev.kickabout.agent.option;

/**
 * What the rules say of an option.
 *
 * @param risk that it breaks a rule by going as intended
 * @param rule the name of the rule most at risk, or empty
 * @param regret that it leads to a breach by going wrong, or leaves little time to avoid one
 * @param setback by how many touches it leaves a lawful goal farther off than the best step would
 * @param shotMayFollow whether a goal would be lawful straight after it
 * @param point the chance that it scores one of the rules' own points
 */
public record Ruling(
    boolean permitted,
    double risk,
    String rule,
    double regret,
    double setback,
    boolean shotMayFollow,
    double point) {
  /** Where no rule has anything to say. */
  public static final Ruling FREE = new Ruling(true, 0, "", 0, 0, true, 0);
}
