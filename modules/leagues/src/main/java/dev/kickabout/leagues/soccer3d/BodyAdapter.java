package dev.kickabout.leagues.soccer3d;

import dev.kickabout.game.Fixture;
import dev.kickabout.game.GameState;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Odometry;
import dev.kickabout.game.percept.PoseFix;
import dev.kickabout.game.percept.Touch;
import dev.kickabout.leagues.internal.SExpression;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One kind of body on its server: its senses into percepts, and intents into its commands. */
interface BodyAdapter extends AutoCloseable {
  /** The seconds between two of a server's messages. */
  double STEP = 0.02;

  Body body();

  /** What to send in order to join; the server answers each message with a percept. */
  List<String> greeting(String team, int number);

  /** How long to wait after the greeting's first message. */
  default Duration pauseInGreeting() {
    return Duration.ZERO;
  }

  /** Whether a late answer harms the body more than one that is a cycle old. */
  default boolean answersFirst() {
    return false;
  }

  /** The match on this server, for a team on one side. */
  Fixture fixture(TeamPerspective perspective);

  /** For how many cycles the next player must wait, once this one has been told its place. */
  int settlingCycles();

  /** Takes in one cycle's message, and returns what the body makes of it if it is time to think. */
  Optional<Feeling> sense(
      double time, SExpression message, GameState game, TeamPerspective perspective);

  /** Takes a decision on the last feeling. */
  void obey(Decision decision, GameState game);

  /** This cycle's commands. */
  String commands();

  /** Whether the last decision has set off a kick. */
  boolean kicks();

  /** The command that says some base64 text. */
  default String say(String text) {
    return "(say " + text + ")";
  }

  @Override
  default void close() {}

  /** The part of a percept that comes from the body. */
  record Feeling(
      Odometry odometry,
      Look look,
      Optional<Touch> touch,
      boolean carried,
      Optional<PoseFix> fix) {}
}
