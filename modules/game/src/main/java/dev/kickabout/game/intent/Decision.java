package dev.kickabout.game.intent;

import dev.kickabout.game.belief.Belief;
import java.util.List;

/**
 * One cycle's outcome: the intent, the belief that the body's skills act on, and why.
 *
 * @param task a ground PDDL action; like {@code goal}, empty where there is none
 * @param news what has changed in the player's mind in this cycle, as short phrases
 */
public record Decision(
    Intent intent,
    Belief belief,
    String level,
    String role,
    String goal,
    String task,
    List<String> news) {}
