package dev.kickabout.agent.internal.jury;

import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.game.Message;
import dev.kickabout.game.geometry.Angles;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.intent.Action;
import dev.kickabout.game.intent.Gaze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The proposals of one cycle, by seat, and what they add up to. */
final class Ballot {
  /** An objection to a kick fades to nothing at this angle from its direction. */
  private static final double OBJECTION_WIDTH = Math.toRadians(45);

  private final Proposal[] proposals;
  private final int[] subsumedBy;

  Ballot(int seats) {
    proposals = new Proposal[seats];
    subsumedBy = new int[seats];
    Arrays.fill(proposals, Proposal.ABSTAIN);
    Arrays.fill(subsumedBy, -1);
  }

  void cast(int seat, Proposal proposal, BitSet subsumes) {
    proposals[seat] = proposal;
    if (proposal.locationDesire() != 0 || proposal.kickDesire() != 0) {
      for (int other = subsumes.nextSetBit(0); other >= 0; other = subsumes.nextSetBit(other + 1)) {
        subsumedBy[other] = subsumedBy[other] < 0 ? seat : subsumedBy[other];
      }
    }
  }

  Proposal proposal(int seat) {
    return proposals[seat];
  }

  OptionalInt subsumedBy(int seat) {
    return subsumedBy[seat] < 0 ? OptionalInt.empty() : OptionalInt.of(subsumedBy[seat]);
  }

  /** The act with the most desire left after the objections to it, if any has some left. */
  Optional<Proposal.Act> winningAct() {
    Optional<Proposal.Act> winner = Optional.empty();
    double most = 0;
    for (Proposal proposal : proposals) {
      if (proposal.kickDesire() > most) {
        double desire = proposal.kickDesire() - objections(proposal.act().orElseThrow().action());
        if (desire > most) {
          most = desire;
          winner = proposal.act();
        }
      }
    }
    return winner;
  }

  private double objections(Action action) {
    double total = 0;
    for (Proposal proposal : proposals) {
      if (proposal.kickDesire() < 0) {
        total -= proposal.kickDesire() * likeness(action, proposal.act().orElseThrow().action());
      }
    }
    return total;
  }

  private static double likeness(Action one, Action other) {
    if (one instanceof Action.Kick kick && other instanceof Action.Kick against) {
      return Math.max(
          0,
          1
              - Scalars.square(
                  Angles.apart(kick.direction(), against.direction()) / OBJECTION_WIDTH));
    }
    return one.getClass() == other.getClass() ? 1 : 0;
  }

  List<Proposal.Location> locations() {
    List<Proposal.Location> wishes = new ArrayList<>();
    for (Proposal proposal : proposals) {
      if (proposal.locationDesire() != 0) {
        wishes.add(proposal.location().orElseThrow());
      }
    }
    return wishes;
  }

  Optional<Gaze> gaze() {
    Optional<Gaze> gaze = Optional.empty();
    double most = 0;
    for (Proposal proposal : proposals) {
      if (proposal.glance().isPresent() && proposal.glance().get().desire() > most) {
        most = proposal.glance().get().desire();
        gaze = Optional.of(proposal.glance().get().gaze());
      }
    }
    return gaze;
  }

  Optional<Message> speech() {
    for (Proposal proposal : proposals) {
      if (proposal.say().isPresent()) {
        return proposal.say();
      }
    }
    return Optional.empty();
  }
}
