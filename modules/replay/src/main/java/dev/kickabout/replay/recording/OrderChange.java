package dev.kickabout.replay.recording;

import dev.kickabout.game.percept.Order;
import java.util.List;

/**
 * The orders that stand for our team from a time on.
 *
 * @param time on the run's clock
 */
public record OrderChange(double time, List<Order> orders) {}
