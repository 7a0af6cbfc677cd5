import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.agent.playbook.PlaybookFiles;
import dev.kickabout.game.Team;
import dev.kickabout.game.input.Entry;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.match.Match;
import dev.kickabout.match.Spectator;
import dev.kickabout.rules.Breach;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.Rulebook;
import dev.kickabout.rules.RulebookFile;
import dev.kickabout.rules.Umpire;
import dev.kickabout.rules.event.PlayEvent;
import dev.kickabout.rules.event.TruthEvents;
import dev.kickabout.simulator.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/**
 * Plays the same seeds with no rule and with each rule of rules.yaml, and judges all on the truth.
 * {@code -Dshield=RULE,RULE} also plays those with the team policy's distances ignored, and {@code
 * -Dseconds=S} shortens the matches.
 *
 * <pre>java -cp "target/launch/current/*" dev/benchmarks/rules/Breaches.java \
 *     league-2d kickabout 9001 20 [RULE...]</pre>
 */
final class Breaches {
  private static final String SHIELD_ALONE = "team: {rules.pursuit: 0}";

  private final Scene scene;
  private final Playbook opponent;
  private final long firstSeed;
  private final int seeds;

  private Breaches(String[] arguments) {
    scene = Scene.load(arguments[0]);
    opponent = Playbook.load(arguments[1]);
    firstSeed = Long.parseLong(arguments[2]);
    seeds = Integer.parseInt(arguments[3]);
  }

  public static void main(String[] arguments) {
    Breaches series = new Breaches(arguments);
    List<String> named = List.of(arguments).subList(4, arguments.length);
    Entry file = Entry.parse(TextFile.read(Path.of("dev/benchmarks/rules/rules.yaml")));
    List<Rule> rules =
        new RulebookFile(word -> Set.of()).readFile(file).rules().stream()
            .filter(rule -> named.isEmpty() || named.contains(rule.name()))
            .toList();
    Playbook team = Playbook.load(System.getProperty("team", "kickabout"));
    Map<String, Integer> free = series.play(team, rules);
    System.out.println("rule\tbroken_without\tbroken_with\tlawful_goals\tgoals_against");
    System.out.printf("none\t\t\t%d\t%d%n", free.get("goals"), free.get("against"));
    for (Rule rule : rules) {
      Playbook told = team.told(Rulebook.of(List.of(rule)));
      print(rule.name(), rule, free, series.play(told, List.of(rule)));
      if (List.of(System.getProperty("shield", "").split(",")).contains(rule.name())) {
        Playbook alone = told.extendedBy(new PlaybookFiles("shield", Map.of("parameters.yaml", SHIELD_ALONE)));
        print("  shield alone", rule, free, series.play(alone, List.of(rule)));
      }
    }
  }

  private static void print(String label, Rule rule, Map<String, Integer> free, Map<String, Integer> bound) {
    System.out.printf(
        "%s\t%d\t%d\t%d\t%d%n",
        label,
        free.getOrDefault(rule.name(), 0),
        bound.getOrDefault(rule.name(), 0),
        bound.get("goals") - bound.getOrDefault("unlawful", 0),
        bound.get("against"));
  }

  private Map<String, Integer> play(Playbook team, List<Rule> judged) {
    Map<String, Integer> totals = new ConcurrentHashMap<>();
    OptionalDouble seconds =
        Optional.ofNullable(System.getProperty("seconds")).stream().mapToDouble(Double::parseDouble).findAny();
    LongStream.range(firstSeed, firstSeed + seeds)
        .parallel()
        .mapToObj(seed -> new Match(scene, team, opponent, seed, seconds).play(new Judge(judged, totals)))
        .forEach(
            outcome -> {
              totals.merge("goals", outcome.ours(), Integer::sum);
              totals.merge("against", outcome.theirs(), Integer::sum);
            });
    return totals;
  }

  private static final class Judge implements Spectator {
    private final List<Rule> rules;
    private final Map<String, Integer> totals;
    private Optional<Umpire> umpire = Optional.empty();

    Judge(List<Rule> rules, Map<String, Integer> totals) {
      this.rules = rules;
      this.totals = totals;
    }

    @Override
    public void begin(Match match, Optional<Pitch> pitch) {
      umpire =
          Optional.of(new Umpire(Rulebook.of(rules).bind(match.rules(Team.OURS).team()), TruthEvents.of(pitch, Team.OURS)));
    }

    @Override
    public void cycle(Truth truth, Decision first) {
      Umpire.Ruling ruling = umpire.orElseThrow().observe(truth);
      for (Breach breach : ruling.breaches()) {
        totals.merge(breach.rule().name(), 1, Integer::sum);
      }
      if (!ruling.breaches().isEmpty()
          && ruling.occurrences().stream().anyMatch(step -> step.step().has(PlayEvent.GOAL))) {
        totals.merge("unlawful", 1, Integer::sum);
      }
    }
  }
}
