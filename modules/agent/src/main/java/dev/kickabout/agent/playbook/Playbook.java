package dev.kickabout.agent.playbook;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.internal.context.ParameterSet;
import dev.kickabout.agent.internal.deduction.LevelChoice;
import dev.kickabout.agent.internal.deduction.LevelParameters;
import dev.kickabout.agent.internal.executive.Goal;
import dev.kickabout.agent.internal.loading.BuiltInParameters;
import dev.kickabout.agent.internal.loading.Layers;
import dev.kickabout.agent.internal.loading.Level;
import dev.kickabout.agent.internal.loading.LoadedPlaybook;
import dev.kickabout.agent.internal.loading.RulesFile;
import dev.kickabout.agent.internal.mind.Mind;
import dev.kickabout.agent.internal.mind.Trainee;
import dev.kickabout.agent.internal.mind.TruthJudge;
import dev.kickabout.agent.learning.Learner;
import dev.kickabout.agent.learning.Spaces;
import dev.kickabout.agent.observer.Judge;
import dev.kickabout.agent.observer.Watcher;
import dev.kickabout.agent.parameter.ParameterSpec;
import dev.kickabout.agent.semantics.Element;
import dev.kickabout.agent.semantics.SemanticMap;
import dev.kickabout.agent.setplay.Routine;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.GameState;
import dev.kickabout.game.Player;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.camera.PerceptorBinding;
import dev.kickabout.game.camera.WidthRange;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.planner.PermissivePolicy;
import dev.kickabout.planner.PlanResult;
import dev.kickabout.planner.PlannerInputException;
import dev.kickabout.planner.TemporalGoal;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.RulebookFile;
import dev.kickabout.rules.TeamSheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** A team as plain files. It never changes, and any number of threads may share it. */
public final class Playbook {
  public static final List<String> BUILT_IN = Layers.BUILT_IN;

  private static final int MOST_STATES_IN_A_PROOF = 2_000_000;
  private static final int MOST_STARTS_TRIED = 5000;

  private final LoadedPlaybook loaded;

  /** The rules with the places at which the user wrote them, which a told copy does not keep. */
  private final Rulebook stated;

  private Playbook(Layers layers) {
    this(layers, Rulebook.EMPTY);
  }

  private Playbook(Layers layers, Rulebook originals) {
    try {
      loaded = LoadedPlaybook.read(layers);
      // No team is larger, so this refuses the words that would be unknown to any.
      stated = loaded.scopedRules().rulebook().plus(originals);
      stated.bind(loaded.anyTeam(TeamSheet.MOST_PLAYERS));
    } catch (PlannerInputException refused) {
      throw new InputException(
          new Place(refused.source(), refused.line()), refused.reason(), refused.remedy());
    }
  }

  /**
   * Reads and checks a built-in playbook, or the folder at a path.
   *
   * @throws InputException if anything in it is wrong
   */
  public static Playbook load(String nameOrPath) {
    return new Playbook(Layers.open(nameOrPath));
  }

  /** The playbook that {@link #files} describes. It loads no code, whatever the files say. */
  public static Playbook of(PlaybookFiles files) {
    return new Playbook(Layers.stored(files.name(), files.texts()));
  }

  /**
   * A playbook that extends this one with some files of its own, such as {@code parameters.yaml}.
   */
  public Playbook extendedBy(PlaybookFiles own) {
    return new Playbook(loaded.layers().under(own.name(), own.texts()));
  }

  /**
   * This playbook with more rules to keep, such as those of {@code --rule} or of a scene.
   *
   * @throws InputException if one names a word, role or zone that neither has
   */
  public Playbook told(Rulebook more) {
    if (more.equals(Rulebook.EMPTY)) {
      return this;
    }
    Rulebook all = stated.plus(more);
    all.bind(loaded.anyTeam(TeamSheet.MOST_PLAYERS));
    return new Playbook(
        loaded.layers().under(name(), Map.of(RulesFile.TOLD, RulebookFile.write(more))), all);
  }

  /** This playbook with the rules that another was told, going by that one's {@link #files}. */
  public Playbook toldAs(PlaybookFiles other) {
    return told(RulesFile.told(Layers.stored(other.name(), other.texts())));
  }

  /**
   * Every rule that its players keep, those inside the levels' goals included, for a team like this
   * player's.
   *
   * @throws InputException if one names a shirt that the team lacks
   */
  public RuleSet rules(Briefing briefing) {
    return stated.bind(teamSheet(briefing));
  }

  /** The same rules as they were written, for no team in particular. */
  public Rulebook rulebook() {
    return stated;
  }

  /**
   * Refuses a rule that names a shirt which a team of this size lacks, before any player is made.
   */
  public void requireShirts(int teamSize) {
    stated.bind(loaded.anyTeam(teamSize));
  }

  /** The shirts that each role stands for in a rule. */
  public TeamSheet teamSheet(Briefing briefing) {
    return loaded.team(briefing);
  }

  /** Whether a rule holds at a level; one that comes from a level's goal may not at others. */
  public boolean binds(Rule rule, String level) {
    return loaded.scopedRules().binds(rule, level);
  }

  public String name() {
    return loaded.layers().name();
  }

  public PlaybookFiles files() {
    return new PlaybookFiles(name(), loaded.layers().files());
  }

  /** By path, every file of a folder that loads as this playbook and needs no other. */
  public Map<String, byte[]> copy() {
    return loaded.layers().copy();
  }

  public Player player(Briefing briefing, long seed) {
    return player(briefing, seed, Watcher.NONE);
  }

  public Player player(Briefing briefing, long seed, Watcher watcher) {
    return new Mind(loaded, rules(briefing), briefing, seed, watcher);
  }

  /**
   * A player that takes its choices from the caller, and the rest from this playbook.
   *
   * @param shielded false lets it break the rules, though its mask still tells what they permit
   */
  public Learner learner(Briefing briefing, long seed, Spaces spaces, boolean shielded) {
    return new Trainee(
        new Mind(loaded, rules(briefing), briefing, seed, Watcher.NONE), spaces, shielded);
  }

  /** The set play that a team like this player's has for the restart that has been called. */
  public Optional<Routine> routine(Briefing briefing, GameState game, FieldPoint ball) {
    return Routine.first(
        loaded.setPlays(),
        game.mode(),
        game.restart(),
        ball,
        briefing,
        loaded.formations().at(game, briefing));
  }

  public Judge judge(Briefing briefing) {
    return new TruthJudge(loaded, briefing);
  }

  /** The words of its {@code concepts.yaml}. */
  public Set<String> concepts() {
    return Set.copyOf(loaded.hierarchy().ancestry().keySet());
  }

  /** Poorest first. */
  public List<String> levels() {
    return loaded.levels().stream().map(Level::name).toList();
  }

  public List<String> roles() {
    return List.copyOf(loaded.bindings().roles().keySet());
  }

  /** The parameters that the playbook offers for tuning, with the bounds that it gives them. */
  public List<Parameter> tunables() {
    return loaded.parameterValues().ranges();
  }

  /**
   * A parameter's value for one player; an empty role or the number 0 stands for none in
   * particular.
   */
  public double value(Parameter parameter, Body body, String role, int number) {
    ParameterSet values = loaded.parameterValues().of(body, role, number);
    ParameterSpec spec = loaded.parameterValues().declared().get(parameter.name());
    return spec == null ? values.value(parameter) : values.value(spec);
  }

  /** Every parameter of the built-in stages, in the order of the cycle. */
  public static List<ParameterSpec> parameterSpecs() {
    return BuiltInParameters.ALL;
  }

  /** The models that the playbook names, by the kind that each finds. */
  public Map<String, PerceptorBinding> perceptors() {
    return Collections.unmodifiableMap(loaded.perceptors());
  }

  /** Of the concepts that state one. */
  public Map<String, WidthRange> widths() {
    return Collections.unmodifiableMap(loaded.widths());
  }

  /** Those that a player recognises without being told. */
  public List<Pitch> pitches() {
    return loaded.pitches();
  }

  /** The whole that two things of these kinds make, if they stand as it needs. */
  public Optional<String> wholeOf(String kind, String other) {
    return loaded.hierarchy().atBest(List.of(kind, other), false).elements().stream()
        .filter(element -> !element.parts().isEmpty())
        .map(Element::concept)
        .findFirst();
  }

  /** New instances of the classes in {@code lib/} that offer a service. */
  public <T> List<T> services(Class<T> service) {
    return loaded.plugins().load(service);
  }

  /**
   * The richest level that things of these kinds allow if they lie as it needs, as is all that one
   * picture can tell. A pitch brings its own goals.
   */
  public String levelAllowed(List<String> kinds, boolean pitch) {
    SemanticMap map = loaded.hierarchy().atBest(kinds, pitch);
    LevelChoice choice =
        new LevelChoice(
            loaded.expectedMaps(), () -> loaded.parameterValues().ofTheTeam(LevelParameters.class));
    return levels().get(choice.richest(map));
  }

  /** Plans for every goal of every level and role. */
  public List<Proof> prove() {
    List<Proof> proofs = new ArrayList<>();
    for (Level level : loaded.levels()) {
      level
          .goals()
          .forEach((role, goals) -> goals.forEach(goal -> proofs.add(prove(level, role, goal))));
    }
    return proofs;
  }

  private Proof prove(Level level, String role, Goal goal) {
    Optional<PlanResult> result =
        goal.compiled()
            .search(loaded.start(), goal.compiled().start())
            .resume(MOST_STATES_IN_A_PROOF);
    OptionalInt rules =
        result.orElse(null) instanceof PlanResult.Solved solved
            ? OptionalInt.of(solved.policy().size())
            : OptionalInt.empty();
    return new Proof(
        level.name(),
        role,
        goal.text(),
        rules,
        rules.isEmpty() && !(result.orElse(null) instanceof PlanResult.Unsolvable),
        loaded.preferences(goal),
        rules.isEmpty() ? Optional.empty() : stateWithoutPolicy(goal));
  }

  /** An episode may begin in any state that play has come to, by whatever actions. */
  private Optional<List<String>> stateWithoutPolicy(Goal goal) {
    TemporalGoal compiled = goal.compiled();
    PermissivePolicy policy = compiled.permissive();
    if (policy.at(loaded.start(), compiled.start(), MOST_STATES_IN_A_PROOF).isEmpty()) {
      return Optional.empty();
    }
    return policy.reachable().stream()
        .limit(MOST_STARTS_TRIED)
        .filter(state -> !compiled.holds(state, compiled.start()))
        .filter(state -> compiled.parts(state, compiled.start()).stream().noneMatch(Goal::isBroken))
        .filter(
            state ->
                policy
                    .at(state, compiled.start(), MOST_STATES_IN_A_PROOF)
                    .filter(List::isEmpty)
                    .isPresent())
        .findFirst()
        .map(
            state ->
                state.stream().mapToObj(bit -> loaded.task().atoms().get(bit).toString()).toList());
  }
}
