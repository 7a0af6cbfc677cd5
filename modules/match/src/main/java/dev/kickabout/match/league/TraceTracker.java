package dev.kickabout.match.league;

import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import dev.kickabout.leagues.soccer2d.BallReport;
import dev.kickabout.leagues.soccer2d.TraceReader;
import java.util.List;

/** The world model alone, following a recorded player of the 2D league. */
public final class TraceTracker implements TraceReader.Mind {
  private final WorldModel world;
  private final boolean listens;

  /** One that {@code listens} takes in what the recorded teammates say of the ball. */
  public TraceTracker(Briefing briefing, boolean listens) {
    this.world = new WorldModel(briefing, List.of());
    this.listens = listens;
  }

  @Override
  public Belief update(Percept percept, List<BallReport> heard) {
    if (listens) {
      heard.forEach(
          report -> world.hearBall(report.at(), report.velocity(), report.sigma(), percept.time()));
    }
    return world.update(percept, Sketch.NONE);
  }
}
