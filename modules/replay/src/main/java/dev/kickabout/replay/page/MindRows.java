package dev.kickabout.replay.page;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.belief.Belief;
import dev.kickabout.game.belief.Thing;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.intent.Decision;
import dev.kickabout.game.percept.Look;
import dev.kickabout.game.percept.Percept;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.sketch.Explanation;
import dev.kickabout.game.sketch.Shape;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The row of one player's mind in one cycle. Places are in the player's R. */
record MindRows(Rounding rounding, Diagrams diagrams, PlainWords words) {
  /** More of one behaviour's particles would not show its distribution any better. */
  private static final int MOST_PARTICLES = 24;

  /** The row of a cycle that today's code decides otherwise, so that its reasons are unknown. */
  static Series.Row differing(double time, String difference) {
    return new Series.Row(time, Map.of("differs", difference));
  }

  Series.Row mind(double time, Percept percept, Decision decision, KeptSketch notebook) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("differs", "");
    addSight(row, percept, decision.belief().self().pose());
    addBelief(row, decision.belief());
    notebook.find(Explanation.Words.class).ifPresent(words::use);
    addReasoning(row, notebook, decision.task());
    row.put(
        "options",
        notebook
            .find(Explanation.Options.class)
            .map(Explanation.Options::candidates)
            .orElse(List.of())
            .stream()
            .map(this::option)
            .toList());
    Optional<Explanation.Jury> jury = notebook.find(Explanation.Jury.class);
    List<Explanation.Vote> votes = jury.map(Explanation.Jury::votes).orElse(List.of());
    row.put("jurors", votes.stream().map(MindRows::juror).toList());
    row.put("votes", votes.stream().map(this::vote).toList());
    row.put(
        "drawn", jury.flatMap(Explanation.Jury::drawn).map(rounding::point).orElse(new double[0]));
    row.put("captions", notebook.drawings().stream().map(MindRows::caption).toList());
    row.put("shapes", notebook.drawings().stream().map(drawing -> shape(drawing.shape())).toList());
    return new Series.Row(time, row);
  }

  private void addSight(Map<String, Object> row, Percept percept, Pose self) {
    Optional<Look> look = percept.look();
    Rounding rough = rounding.coarser();
    row.put("view", look.map(seen -> view(seen.view())).orElse(new double[0]));
    row.put(
        "sightings",
        rough.points(
            look.stream()
                .flatMap(seen -> seen.sightings().stream())
                .filter(sighting -> !sighting.kind().equals(Kinds.FLAG))
                .map(sighting -> self.toField(sighting.at()))
                .toList()));
    row.put(
        "lines",
        rough.points(
            look.stream()
                .flatMap(seen -> seen.lines().stream())
                .flatMap(line -> Stream.of(self.toField(line.from()), self.toField(line.to())))
                .toList()));
  }

  private double[] view(View view) {
    return new double[] {
      Rounding.plain(view.direction()),
      Rounding.plain(view.width()),
      Rounding.plain(view.near()),
      Rounding.plain(view.far())
    };
  }

  private void addBelief(Map<String, Object> row, Belief belief) {
    Rounding rough = rounding.coarser();
    row.put("self", rounding.ellipse(belief.self().position(), belief.self().error()));
    row.put("lost", belief.self().lost());
    row.put(
        "ball",
        belief
            .ball()
            .map(ball -> rounding.ellipse(ball.position(), ball.error()))
            .orElse(new double[0]));
    row.put("teams", belief.players().stream().mapToInt(other -> other.team().ordinal()).toArray());
    row.put(
        "others",
        belief.players().stream()
            .map(other -> rough.ellipse(other.position(), other.error()))
            .toArray());
    row.put("kinds", belief.things().stream().map(Thing::kind).toList());
    row.put(
        "things",
        belief.things().stream()
            .map(thing -> rounding.ellipse(thing.position(), thing.error()))
            .toArray());
  }

  private void addReasoning(Map<String, Object> row, KeptSketch notebook, String task) {
    String sentence =
        notebook.find(Explanation.Summary.class).map(Explanation.Summary::sentence).orElse("");
    row.put(
        "sentence",
        task.isEmpty() ? sentence : sentence.replace(task, "“" + words.atoms(task) + "”"));
    row.put("task", words.atoms(task));
    Optional<Explanation.Concepts> concepts = notebook.find(Explanation.Concepts.class);
    row.put("conceptGraph", concepts.map(diagrams::of).orElse(Diagram.EMPTY));
    row.put("concepts", concepts.map(Explanation.Concepts::concepts).orElse(List.of()));
    List<Explanation.Fit> fits =
        notebook.find(Explanation.Levels.class).map(Explanation.Levels::fits).orElse(List.of());
    row.put("levels", fits.stream().map(fit -> List.of(fit.level(), fit.refusal())).toList());
    row.put(
        "deltas",
        fits.stream()
            .map(fit -> new double[] {Rounding.plain(fit.delta()), Rounding.plain(fit.limit())})
            .toArray());
    row.put(
        "formula",
        notebook
            .find(Explanation.Formula.class)
            .map(Explanation.Formula::parts)
            .orElse(List.of())
            .stream()
            .map(
                part ->
                    new Part(part.text(), words.formula(part.text()), part.depth(), part.holds()))
            .toList());
    Optional<Explanation.Policy> policy =
        notebook.find(Explanation.Policy.class).map(words::policy);
    row.put("policyGraph", policy.map(diagrams::of).orElse(Diagram.EMPTY));
    row.put("policySize", policy.map(graph -> graph.nodes().size()).orElse(0));
    row.put("policyNode", policy.map(Explanation.Policy::current).orElse(-1));
  }

  private static List<Object> juror(Explanation.Vote vote) {
    return List.of(
        vote.behaviour(), vote.subsumedBy(), vote.won(), vote.kickDirection().isPresent());
  }

  /** The location desire, the kick desire and the kick's direction, then the particles. */
  private double[] vote(Explanation.Vote vote) {
    List<FieldPoint> all = vote.particles();
    int kept = Math.min(all.size(), MOST_PARTICLES);
    double[] particles =
        rounding
            .coarser()
            .points(
                IntStream.range(0, kept)
                    .mapToObj(index -> all.get(index * all.size() / kept))
                    .toList());
    double[] numbers = new double[3 + particles.length];
    numbers[0] = Rounding.plain(vote.locationDesire());
    numbers[1] = Rounding.plain(vote.kickDesire());
    numbers[2] = Rounding.plain(vote.kickDirection().orElse(0));
    System.arraycopy(particles, 0, numbers, 3, particles.length);
    return numbers;
  }

  private static List<String> caption(KeptSketch.Drawing drawing) {
    Shape shape = drawing.shape();
    return List.of(
        shape.getClass().getSimpleName().toLowerCase(Locale.ROOT), drawing.author(), shape.label());
  }

  private double[] shape(Shape shape) {
    if (shape instanceof Shape.Line line) {
      return rounding.points(List.of(line.from(), line.to()));
    }
    if (shape instanceof Shape.Arrow arrow) {
      return rounding.points(List.of(arrow.from(), arrow.to()));
    }
    Shape.Circle circle = (Shape.Circle) shape;
    double[] numbers = Arrays.copyOf(rounding.point(circle.centre()), 3);
    numbers[2] = rounding.metres(circle.radius());
    return numbers;
  }

  private Alternative option(Explanation.Candidate option) {
    List<Double> way =
        Arrays.stream(rounding.coarser().points(List.of(option.from(), option.to())))
            .boxed()
            .toList();
    return new Alternative(
        option.kind(),
        option.receiver(),
        way,
        Rounding.plain(10 * option.value()) / 10,
        Rounding.plain(option.chance()),
        Rounding.plain(option.risk()),
        option.refusedBy(),
        option.chosen());
  }

  record Part(String text, String words, int depth, boolean holds) {}

  record Alternative(
      String kind,
      int receiver,
      List<Double> way,
      double value,
      double chance,
      double risk,
      String refusedBy,
      boolean chosen) {}
}
