package dev.kickabout.game;

import dev.kickabout.game.pitch.Pitch;

/**
 * What a league says about a refereed match. Players start in their own half.
 *
 * @param pitch with its marks named so that we attack +x, whichever side the league gave us
 * @param seconds both halves together
 * @param restartDistance how far opponents must stay from the ball at a restart, in metres
 * @param messagesPerSecond what the whole team may send on average; 0 where nobody can speak
 */
public record Fixture(
    Pitch pitch,
    double seconds,
    boolean offside,
    double restartDistance,
    double messagesPerSecond) {}
