package dev.kickabout.game.intent;

import dev.kickabout.game.Message;
import java.util.Optional;
import java.util.Set;

/**
 * What to do, where to look and what to say.
 *
 * @param asleep the kinds whose perceptors need not run on the next picture
 */
public record Intent(Action action, Gaze gaze, Optional<Message> say, Set<String> asleep) {}
