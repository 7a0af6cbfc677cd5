package dev.kickabout.agent.internal.jury;

import dev.kickabout.agent.behaviour.Behaviour;
import java.util.BitSet;

/** A behaviour in its seat, with the later seats that the jury ignores while it has a desire. */
public record Juror(Behaviour behaviour, BitSet subsumes) {}
