package dev.kickabout.agent.internal.team;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.repertoire.PlainFluent;
import dev.kickabout.agent.internal.repertoire.Repertoire;
import dev.kickabout.agent.internal.repertoire.Study;
import dev.kickabout.agent.internal.team.board.Lines;
import dev.kickabout.agent.internal.team.board.Play;
import dev.kickabout.agent.internal.team.board.Runs;
import dev.kickabout.agent.internal.team.board.Tactic;
import dev.kickabout.agent.internal.team.search.Choice;
import dev.kickabout.agent.internal.team.search.OptionFinder;
import dev.kickabout.agent.internal.team.speech.Ear;
import dev.kickabout.agent.internal.team.tactics.CarryThrough;
import dev.kickabout.agent.internal.team.tactics.Challenges;
import dev.kickabout.agent.internal.team.tactics.Keeping;
import dev.kickabout.agent.internal.team.tactics.Marking;
import dev.kickabout.agent.internal.team.tactics.OnTheBall;
import dev.kickabout.agent.internal.team.tactics.Restarts;
import dev.kickabout.agent.internal.team.tactics.RunIntoSpace;
import dev.kickabout.agent.internal.team.tactics.Scan;
import dev.kickabout.agent.internal.team.tactics.Shaping;
import dev.kickabout.agent.internal.team.tactics.Talk;
import dev.kickabout.agent.option.Option;
import dev.kickabout.agent.world.WorldModel;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.sketch.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The behaviours and fluents that rest on the race for the ball and on options. Those of formation
 * and defence have a say only while the ball is contested on a pitch.
 */
public final class TeamRepertoire implements Repertoire {
  private final Repertoire street;
  private final Ear ear;
  private final OptionFinder options;
  private final Study<Setbacks> setbacks;

  public TeamRepertoire(Repertoire street, Ear ear, OptionFinder options) {
    this.street = street;
    this.ear = ear;
    this.options = options;
    Setbacks memory = new Setbacks();
    setbacks = new Study<>(situation -> memory.update(situation, options.contested(situation)));
  }

  @Override
  public List<Behaviour> behaviours() {
    return Stream.of(
            anywhere(new OnTheBall(Optional.empty(), options::choice), "playBall"),
            anywhere(onTheBall(Option.Aim.SHOT), "strike", "shoot"),
            anywhere(onTheBall(Option.Aim.PASS), "passToBest", "passToTeammate"),
            anywhere(onTheBall(Option.Aim.CARRY), "runWithBall", "carryBall"),
            anywhere(onTheBall(Option.Aim.SHIELD), "shield"),
            anywhere(onTheBall(Option.Aim.CLEARANCE), "clear"),
            anywhere(new RunIntoSpace(options), "runIntoSpace", "offerPass"),
            anywhere(new CarryThrough(options.newChooser()), "carryThrough"),
            inContest(Challenges::intercept, "intercept"),
            inContest(Challenges::block, "block"),
            inContest(Challenges::closeDown, "closeDown"),
            inContest(
                (play, sketch) -> Challenges.tackle(options.tackle(play.situation())), "tackle"),
            inContest(Marking::mark, "mark"),
            inContest(Shaping::holdShape, "holdShape"),
            inContest(Talk::receive, "receive"),
            inContest(new Talk(ear, options::choice), "talk"),
            inContest(new Restarts(options::choice), "awaitTeam"),
            inContest(Keeping::cutAngle, "cutAngle"),
            inContest(Keeping::save, "save"),
            inContest(new Scan(), "scan"),
            inContest(Scan::seekBall, "seekBall"))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public List<Fluent> fluents() {
    return List.of(
        inContest("contested", now -> true),
        inContest("defending", now -> now.duty().defending()),
        inContest("threatened", now -> now.board().self().keeper() && now.duty().first()),
        PlainFluent.of("in-defence", TeamRepertoire::isInDefence),
        orStreet("first-to-ball", "nearest-to-ball", now -> now.duty().first()),
        orStreet("about-to-play", "near", now -> now.duty().atBall()),
        new PlainFluent("can", Fluent.Argument.AIM, this::can),
        orStreet("shot-best", "shot-open", onBall(best -> best.bestIs(Option.Aim.SHOT))),
        inContest("pass-best", onBall(best -> best.onwardIs(Option.Aim.PASS))),
        inContest("clearance-best", onBall(best -> best.onwardIs(Option.Aim.CLEARANCE))),
        inContest(
            "ball-at-risk", onBall(best -> best.pressed() && !best.onwardIs(Option.Aim.CARRY))),
        PlainFluent.of("dispossessed", situation -> setbacks.of(situation).lostBall(situation)),
        PlainFluent.of("conceded", situation -> setbacks.of(situation).conceded(situation)));
  }

  @Override
  public List<Parameter> parameters() {
    return Stream.of(
            OptionFinder.PARAMETERS,
            Runs.PARAMETERS,
            List.of(Ear.MEMORY),
            Challenges.PARAMETERS,
            Marking.PARAMETERS,
            Talk.PARAMETERS,
            Restarts.PARAMETERS,
            Keeping.PARAMETERS,
            Scan.PARAMETERS)
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public void listen(Percept percept, WorldModel world) {
    ear.listen(percept, world);
  }

  private Tactic onTheBall(Option.Aim aim) {
    return new OnTheBall(Optional.of(aim), options::choice);
  }

  private boolean can(Situation situation, List<String> aims) {
    return options.choiceAtBall(situation).stream()
        .flatMap(choice -> choice.options().keySet().stream())
        .anyMatch(aim -> aims.contains(Entry.wordFor(aim)));
  }

  private Predicate<Play> onBall(Predicate<Choice> test) {
    return now -> now.duty().atBall() && test.test(options.choice(now));
  }

  private static boolean isInDefence(Situation situation) {
    Briefing briefing = situation.briefing();
    return briefing.fixture().isPresent()
        && Lines.Line.of(situation.formation().of(briefing, briefing.number()))
            == Lines.Line.DEFENCE;
  }

  private Fluent inContest(String name, Predicate<Play> test) {
    return PlainFluent.of(name, situation -> options.contested(situation).filter(test).isPresent());
  }

  /** An atom about any place but the ball's is the street's too. */
  private Fluent orStreet(String name, String streetName, Predicate<Play> test) {
    Fluent plain =
        street.fluents().stream()
            .filter(fluent -> fluent.name().equals(streetName))
            .findFirst()
            .orElseThrow();
    return new PlainFluent(
        name,
        plain.argument(),
        (situation, arguments) -> {
          Optional<Play> now = options.contested(situation);
          return now.isPresent() && (arguments.isEmpty() || arguments.contains("ballposition"))
              ? test.test(now.get())
              : plain.holds(situation, arguments);
        });
  }

  private List<Behaviour> inContest(Tactic tactic, String name) {
    return anywhere(
        (play, sketch) -> play.isContested() ? tactic.propose(play, sketch) : Proposal.ABSTAIN,
        name);
  }

  /** One behaviour under each of its names. */
  private List<Behaviour> anywhere(Tactic tactic, String... names) {
    return Stream.of(names).<Behaviour>map(name -> new Named(name, tactic, options)).toList();
  }

  private record Named(String name, Tactic tactic, OptionFinder options) implements Behaviour {
    @Override
    public Proposal propose(Situation situation, Sketch sketch) {
      Optional<Play> now = options.play(situation);
      return now.isPresent() ? tactic.propose(now.get(), sketch) : Proposal.ABSTAIN;
    }
  }
}
