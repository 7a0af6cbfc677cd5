package dev.kickabout.agent.internal.team.search;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.repertoire.Study;
import dev.kickabout.agent.internal.rules.Alternatives;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Reader;
import dev.kickabout.agent.internal.team.speech.Ear;
import dev.kickabout.agent.option.Option;
import dev.kickabout.game.intent.Action;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One player's options, each worked out at most once a cycle, on the street and in the stadium
 * alike.
 */
public final class OptionFinder implements Alternatives {
  public static final List<Parameter> PARAMETERS =
      Stream.of(
              Reader.PARAMETERS,
              Chooser.PARAMETERS,
              Search.PARAMETERS,
              Appraisal.PARAMETERS,
              ContestWorth.PARAMETERS,
              Aiming.PARAMETERS,
              Timing.PARAMETERS,
              Passing.PARAMETERS,
              Worth.PARAMETERS,
              Shots.PARAMETERS,
              Opposition.PARAMETERS,
              Tackles.PARAMETERS,
              Spaces.PARAMETERS)
          .flatMap(List::stream)
          .toList();

  private final Extensions extensions;
  private final Study<Optional<Play>> play;
  private final Study<Choice> choice;
  private final Study<Optional<Option>> tackle;
  private final Study<Optional<Option>> move;

  public OptionFinder(Ear ear, Extensions extensions) {
    this.extensions = extensions;
    Chooser chooser = new Chooser(extensions);
    Spaces spaces = new Spaces(extensions);
    play = new Study<>(new Reader(ear)::read);
    choice = new Study<>(situation -> chooser.choose(play.of(situation).orElseThrow()));
    tackle =
        new Study<>(
            situation -> contested(situation).flatMap(now -> Tackles.best(now, extensions)));
    move = new Study<>(situation -> play.of(situation).flatMap(spaces::best));
  }

  /** Absent while the player knows of no ball. */
  public Optional<Play> play(Situation situation) {
    return play.of(situation);
  }

  public Optional<Play> contested(Situation situation) {
    return play.of(situation).filter(Play::isContested);
  }

  public Choice choice(Play now) {
    return choice.of(now.situation());
  }

  /** The choice of a player who is about to play the ball, and none for any other. */
  public Optional<Choice> choiceAtBall(Situation situation) {
    return play.of(situation).filter(now -> now.duty().atBall()).map(this::choice);
  }

  /** A chooser of its own, for play toward another mouth than the goal. */
  public Chooser newChooser() {
    return new Chooser(extensions);
  }

  public Optional<Option> tackle(Situation situation) {
    return tackle.of(situation);
  }

  public Optional<Option> move(Situation situation) {
    return move.of(situation);
  }

  /** The best permitted option for each aim, the best of all first. */
  public List<Option> all(Situation situation) {
    Optional<Choice> atBall = choiceAtBall(situation);
    return Stream.concat(
            atBall
                .map(best -> best.options().values().stream())
                .orElseGet(() -> move(situation).stream()),
            tackle(situation).stream())
        .sorted(Comparator.comparingDouble(option -> -option.value()))
        .toList();
  }

  /** The plain shot of a player who is told to shoot, however poor its chance. */
  public static Optional<Option> anyShot(Play now) {
    return now.board().field().target().map(goal -> Shots.straight(now, goal));
  }

  @Override
  public Optional<Option> best(Situation situation) {
    return play.of(situation).flatMap(now -> choice(now).best());
  }

  @Override
  public Option foresee(Situation situation, Action action) {
    Play now = play.of(situation).orElseThrow();
    return choiceAtBall(situation).stream()
        .flatMap(best -> best.options().values().stream())
        .filter(option -> option.action().equals(action))
        .findFirst()
        .orElseGet(() -> Foresight.of(now, action));
  }
}
