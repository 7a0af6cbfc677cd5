/**
 * The recording of a run: {@link dev.kickabout.replay.recording.Recorder} writes it as play goes
 * on, and {@link dev.kickabout.replay.recording.Recording} reads it, even while it grows.
 *
 * <p>Percepts and intents come back bit for bit, so that a player decides the same again. What is
 * only ever drawn, such as the truth, is kept in single precision.
 */
package dev.kickabout.replay.recording;
