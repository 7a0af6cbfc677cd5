package dev.kickabout.agent.internal.speech;

import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Message;
import dev.kickabout.game.Team;
import dev.kickabout.game.body.Build;
import dev.kickabout.game.percept.Percept;
import java.util.Optional;

/** Passes what teammates know on to the world model, and remembers what they intend. */
public final class TeamListener {

  /** An opponent was seen from afar, so its reported place is worse than the speaker's own. */
  private static final double SECOND_HAND = 2.5;

  private Optional<TeamMessageCodec> codec = Optional.empty();
  private double delay;
  private int claimant;
  private double claimedAt;
  private int caller;
  private Optional<TeamMessage.Subject> pass = Optional.empty();
  private double calledAt;

  public void listen(Percept percept, WorldModel world) {
    if (codec.isEmpty()) {
      return;
    }
    double saidAt = percept.time() - delay;
    for (Message message : percept.heard()) {
      if (message.bits() >= TeamMessageCodec.FIRST_UNUSED) {
        continue;
      }
      TeamMessage report = codec.get().decode(message);
      report
          .ball()
          .ifPresent(ball -> world.hearBall(ball.at(), ball.velocity(), ball.sigma(), saidAt));
      TeamMessage.Subject subject = report.subject();
      if (subject.topic() != TeamMessage.Topic.PASS) {
        Team team = subject.topic() == TeamMessage.Topic.TEAMMATE ? Team.OURS : Team.THEIRS;
        boolean own = team == Team.OURS && subject.number() == report.speaker();
        world.hearPlayer(
            team,
            subject.number(),
            subject.at(),
            codec.get().spotSigma() * (own ? 1 : SECOND_HAND),
            saidAt);
      }
      for (TeamMessage.Subject opponent : report.opponents()) {
        double sigma = codec.get().spotSigma() * SECOND_HAND;
        world.hearPlayer(Team.THEIRS, opponent.number(), opponent.at(), sigma, saidAt);
      }
      note(report, percept.time());
    }
  }

  private void note(TeamMessage report, double time) {
    if (report.claims()) {
      claimant = report.speaker();
      claimedAt = time;
    } else if (report.speaker() == claimant) {
      claimant = 0;
    }
    if (report.subject().topic() == TeamMessage.Topic.PASS) {
      pass = Optional.of(report.subject());
      caller = report.speaker();
      calledAt = time;
    } else if (report.speaker() == caller && report.claims()) {
      pass = Optional.empty();
    }
  }

  /** To be asked in every cycle. Only a fixture gives the team one frame to speak in. */
  public TeamIntentions intentions(Situation situation) {
    if (codec.isEmpty()) {
      Build build = situation.briefing().body().build();
      codec =
          situation
              .briefing()
              .fixture()
              .map(fixture -> new TeamMessageCodec(fixture.pitch(), build.kickSpeed()));
      delay = build.cycle();
    }
    double since = situation.time() - situation.parameters(SpeechParameters.class).memorySeconds();
    return new TeamIntentions(
        claimedAt >= since ? claimant : 0, calledAt >= since ? pass : Optional.empty());
  }

  public Optional<TeamMessageCodec> codec() {
    return codec;
  }
}
