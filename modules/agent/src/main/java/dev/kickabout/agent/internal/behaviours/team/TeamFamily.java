package dev.kickabout.agent.internal.behaviours.team;

import dev.kickabout.agent.behaviour.Behaviour;
import dev.kickabout.agent.behaviour.Fluent;
import dev.kickabout.agent.behaviour.Proposal;
import dev.kickabout.agent.behaviour.Situation;
import dev.kickabout.agent.internal.analysis.GameAnalysis;
import dev.kickabout.agent.internal.analysis.TeamShape;
import dev.kickabout.agent.internal.behaviours.BehaviourFamily;
import dev.kickabout.agent.internal.behaviours.PlainFluent;
import dev.kickabout.agent.internal.behaviours.team.tactics.CarryThrough;
import dev.kickabout.agent.internal.behaviours.team.tactics.Challenges;
import dev.kickabout.agent.internal.behaviours.team.tactics.Goalkeeping;
import dev.kickabout.agent.internal.behaviours.team.tactics.HoldShape;
import dev.kickabout.agent.internal.behaviours.team.tactics.Marking;
import dev.kickabout.agent.internal.behaviours.team.tactics.OnTheBall;
import dev.kickabout.agent.internal.behaviours.team.tactics.Restarts;
import dev.kickabout.agent.internal.behaviours.team.tactics.RunIntoSpace;
import dev.kickabout.agent.internal.behaviours.team.tactics.Scan;
import dev.kickabout.agent.internal.behaviours.team.tactics.SetPlayRuns;
import dev.kickabout.agent.internal.behaviours.team.tactics.Tactic;
import dev.kickabout.agent.internal.behaviours.team.tactics.TeamTalk;
import dev.kickabout.agent.internal.context.CycleCache;
import dev.kickabout.agent.internal.options.BestOptions;
import dev.kickabout.agent.internal.options.OptionFinder;
import dev.kickabout.agent.internal.speech.TeamListener;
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
public final class TeamFamily implements BehaviourFamily {
  private final BehaviourFamily street;
  private final TeamListener listener;
  private final OptionFinder options;
  private final CycleCache<PossessionLosses> setbacks;

  public TeamFamily(BehaviourFamily street, TeamListener listener, OptionFinder options) {
    this.street = street;
    this.listener = listener;
    this.options = options;
    PossessionLosses memory = new PossessionLosses();
    setbacks =
        new CycleCache<>(situation -> memory.update(situation, options.contested(situation)));
  }

  @Override
  public List<Behaviour> behaviours() {
    Marking marking = new Marking(options);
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
                (analysis, sketch) -> Challenges.tackle(options.tackle(analysis.situation())),
                "tackle"),
            inContest(SetPlayRuns::takePart, "setPlay"),
            inContest(marking, "mark"),
            inContest(HoldShape::holdShape, "holdShape"),
            inContest(TeamTalk::receive, "receive"),
            inContest(new TeamTalk(listener, options::choice), "talk"),
            inContest(new Restarts(options::choice), "awaitTeam"),
            inContest(Goalkeeping::cutAngle, "cutAngle"),
            inContest(Goalkeeping::save, "save"),
            inContest(new Scan(marking), "scan"),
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
        PlainFluent.of("in-defence", TeamFamily::isInDefence),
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
  public void listen(Percept percept, WorldModel world) {
    listener.listen(percept, world);
  }

  private Tactic onTheBall(Option.Aim aim) {
    return new OnTheBall(Optional.of(aim), options::choice);
  }

  private boolean can(Situation situation, List<String> aims) {
    return options.choiceAtBall(situation).stream()
        .flatMap(choice -> choice.options().keySet().stream())
        .anyMatch(aim -> aims.contains(Entry.wordFor(aim)));
  }

  private Predicate<GameAnalysis> onBall(Predicate<BestOptions> test) {
    return now -> now.duty().atBall() && test.test(options.choice(now));
  }

  private static boolean isInDefence(Situation situation) {
    Briefing briefing = situation.briefing();
    return briefing.fixture().isPresent()
        && TeamShape.Line.of(situation.formation().of(briefing, briefing.number()))
            == TeamShape.Line.DEFENCE;
  }

  private Fluent inContest(String name, Predicate<GameAnalysis> test) {
    return PlainFluent.of(name, situation -> options.contested(situation).filter(test).isPresent());
  }

  /** An atom about any place but the ball's is the street's too. */
  private Fluent orStreet(String name, String streetName, Predicate<GameAnalysis> test) {
    Fluent plain =
        street.fluents().stream()
            .filter(fluent -> fluent.name().equals(streetName))
            .findFirst()
            .orElseThrow();
    return new PlainFluent(
        name,
        plain.argument(),
        (situation, arguments) -> {
          Optional<GameAnalysis> now = options.contested(situation);
          return now.isPresent()
                  && (arguments.isEmpty() || arguments.stream().anyMatch(situation::isBall))
              ? test.test(now.get())
              : plain.holds(situation, arguments);
        });
  }

  private List<Behaviour> inContest(Tactic tactic, String name) {
    return anywhere(
        (analysis, sketch) ->
            analysis.isContested() ? tactic.propose(analysis, sketch) : Proposal.ABSTAIN,
        name);
  }

  /** One behaviour under each of its names. */
  private List<Behaviour> anywhere(Tactic tactic, String... names) {
    return Stream.of(names).<Behaviour>map(name -> new Named(name, tactic, options)).toList();
  }

  private record Named(String name, Tactic tactic, OptionFinder options) implements Behaviour {
    @Override
    public Proposal propose(Situation situation, Sketch sketch) {
      Optional<GameAnalysis> now = options.analysis(situation);
      return now.isPresent() ? tactic.propose(now.get(), sketch) : Proposal.ABSTAIN;
    }
  }
}
