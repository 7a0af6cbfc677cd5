package dev.kickabout.lab.tuning;

import dev.kickabout.agent.behaviour.Parameter;
import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** What is tuned: each gene is one parameter for the team, a role or a player, scaled to [0, 1]. */
public record Genome(List<Gene> genes) {
  /** Who gets values of their own. */
  public enum Grain {
    TEAM,
    ROLE,
    PLAYER
  }

  /** One value, under its keys in {@code parameters.yaml}; {@code start} is the playbook's own. */
  record Gene(String section, String who, Parameter parameter, double start) {
    String label() {
      return section + "/" + who + "/" + parameter.name();
    }

    double share(double value) {
      double range = parameter.most() - parameter.least();
      return range == 0
          ? 0
          : Scalars.clamp((value - parameter.least()) / range, 0, Math.nextDown(1.0));
    }

    double value(double share) {
      return Scalars.clamp(
          Math.rint(1e4 * (parameter.least() + share * (parameter.most() - parameter.least())))
              / 1e4,
          parameter.least(),
          parameter.most());
    }
  }

  static Genome of(Playbook playbook, List<String> only, Grain grain, Body body, int teamSize) {
    List<String> offered = playbook.tunables().stream().map(Parameter::name).toList();
    if (offered.isEmpty()) {
      throw new InputException(
          Place.of(playbook.name()),
          "offers no parameter for tuning",
          "List some under 'tune' in parameters.yaml.");
    }
    only.stream()
        .filter(name -> !offered.contains(name))
        .forEach(
            name -> {
              throw InputException.unknown(Place.of("--only"), "tunable parameter", name, offered);
            });
    List<Parameter> tuned =
        playbook.tunables().stream()
            .filter(parameter -> only.isEmpty() || only.contains(parameter.name()))
            .toList();
    Stream<Gene> genes =
        switch (grain) {
          case TEAM ->
              tuned.stream()
                  .map(
                      parameter ->
                          new Gene(
                              "bodies",
                              body.name(),
                              parameter,
                              playbook.value(parameter, body, "", 0)));
          case ROLE ->
              playbook.roles().stream()
                  .flatMap(
                      role ->
                          tuned.stream()
                              .map(
                                  parameter ->
                                      new Gene(
                                          "roles",
                                          role,
                                          parameter,
                                          playbook.value(parameter, body, role, 0))));
          case PLAYER ->
              IntStream.rangeClosed(1, teamSize)
                  .boxed()
                  .flatMap(
                      number ->
                          tuned.stream()
                              .map(
                                  parameter ->
                                      new Gene(
                                          "players",
                                          number.toString(),
                                          parameter,
                                          playbook.value(parameter, body, "", number))));
        };
    return new Genome(genes.toList());
  }

  /** Values by label; a gene that they lack starts from the playbook's own value. */
  Genotype<DoubleGene> encode(Map<String, Double> values) {
    return Genotype.of(
        DoubleChromosome.of(
            genes.stream()
                .map(
                    gene ->
                        DoubleGene.of(
                            gene.share(values.getOrDefault(gene.label(), gene.start())), 0, 1))
                .toList()));
  }

  Map<String, Double> decode(Genotype<DoubleGene> genotype) {
    return values(index -> genotype.chromosome().get(index).doubleValue());
  }

  /** The playbook's own values, each moved at random by about {@code spread} of its range. */
  Map<String, Double> scattered(double spread, RandomGenerator random) {
    return values(
        index -> genes.get(index).share(genes.get(index).start()) + spread * random.nextGaussian());
  }

  Map<String, Double> mean(List<Map<String, Double>> candidates) {
    return values(
        index ->
            candidates.stream()
                .mapToDouble(values -> encode(values).chromosome().get(index).doubleValue())
                .average()
                .orElseThrow());
  }

  private Map<String, Double> values(IntToDoubleFunction shares) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (int index = 0; index < genes.size(); index++) {
      values.put(genes.get(index).label(), genes.get(index).value(shares.applyAsDouble(index)));
    }
    return values;
  }

  /** The text of a {@code parameters.yaml}. */
  String parameters(Map<String, Double> values) {
    Map<String, Map<String, Map<String, Double>>> tree = new LinkedHashMap<>();
    for (Gene gene : genes) {
      tree.computeIfAbsent(gene.section(), key -> new LinkedHashMap<>())
          .computeIfAbsent(gene.who(), key -> new LinkedHashMap<>())
          .put(gene.parameter().name(), values.getOrDefault(gene.label(), gene.start()));
    }
    return new Yaml().dumpAsMap(tree);
  }
}
