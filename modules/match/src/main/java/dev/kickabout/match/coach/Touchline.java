package dev.kickabout.match.coach;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.Briefing;
import dev.kickabout.game.Fixture;
import dev.kickabout.game.body.Body;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.TextFile;
import dev.kickabout.game.order.Call;
import dev.kickabout.game.order.OrderBook;
import dev.kickabout.game.percept.Order;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.replay.page.OrderDesk;
import dev.kickabout.rules.Finding;
import dev.kickabout.rules.OrdersFile;
import dev.kickabout.rules.Rule;
import dev.kickabout.rules.RuleCheck;
import dev.kickabout.rules.RuleSet;
import dev.kickabout.rules.Rulebook;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Where one team's orders are checked against its rules, proved, and written into its book. */
public final class Touchline implements OrderDesk {
  private static final Place PAGE = Place.of("order");

  private final RuleSet rules;
  private final Optional<Pitch> pitch;
  private final OrderBook book = OrderBook.empty();
  private final Map<List<Order>, Finding> proofs = new HashMap<>();
  private int callsOfTheFile;

  /**
   * Takes the rules that the team plays by anyway.
   *
   * @param pitch that orders are proved on; absent where none may name a part of a pitch
   */
  public Touchline(RuleSet rules, Optional<Pitch> pitch) {
    this.rules = rules;
    this.pitch = pitch;
  }

  /** For a team that has yet to join, and may expect such a pitch. */
  public static Touchline before(Playbook playbook, Body body, int teamSize, Pitch pitch) {
    // Only the roles of its formation are taken from this briefing.
    Briefing briefing =
        new Briefing(
            1,
            teamSize,
            body,
            Optional.of(new Fixture(pitch, Double.POSITIVE_INFINITY, false, 0, 0)));
    return new Touchline(playbook.rules(briefing), Optional.of(pitch));
  }

  public OrderBook book() {
    return book;
  }

  /**
   * Takes a file's orders, and warns of each that is not proved.
   *
   * @throws InputException if one is wrong or cannot be kept
   */
  public synchronized void read(TextFile file, Consumer<String> warnings) {
    List<Order> standing = List.of();
    for (OrdersFile.Line line : OrdersFile.read(file)) {
      standing = line.call().applyTo(standing);
      if (line.call().rule().isPresent()) {
        Finding finding = prove(standing, line.place());
        if (finding.verdict() != Finding.Verdict.PROVED) {
          warnings.accept("warning: " + line.place() + ": " + account(finding));
        }
      }
      book.add(line.call());
    }
    callsOfTheFile = book.calls().size();
  }

  @Override
  public Vocabulary vocabulary() {
    List<String> zones =
        rules.knownZones().stream()
            .filter(zone -> pitch.isPresent() || rules.rulebook().zones().containsKey(zone))
            .toList();
    return new Vocabulary(rules.team().size(), List.copyOf(rules.knownRoles()), zones);
  }

  @Override
  public synchronized Answer check(Call call, List<Order> heard) {
    List<Order> standing = withThoseOnTheirWay(heard);
    OrdersFile.require(call, standing, PAGE);
    if (call.rule().isEmpty()) {
      return new Answer("", "");
    }
    List<Order> with = call.applyTo(standing);
    Finding finding = prove(with, PAGE);
    return new Answer(Rule.of(with.get(with.size() - 1)).sentence(), account(finding));
  }

  @Override
  public synchronized Answer give(Call call, List<Order> heard) {
    if (book.calls().size() - callsOfTheFile >= OrdersFile.MOST_CALLS) {
      throw new InputException(
          PAGE,
          "this run has had the limit of " + OrdersFile.MOST_CALLS + " orders and drops",
          "Start another.");
    }
    Answer answer = check(call, heard);
    book.add(call);
    return answer;
  }

  /** The recording tells of an order a second late, and on a server it may come later still. */
  private List<Order> withThoseOnTheirWay(List<Order> heard) {
    List<Order> standing = heard;
    for (Call call : book.calls().subList(callsOfTheFile, book.calls().size())) {
      standing = call.applyTo(standing);
    }
    return standing;
  }

  /** The finding on the last of some orders. */
  private Finding prove(List<Order> standing, Place place) {
    Order last = standing.get(standing.size() - 1);
    if (rules.rules().stream().anyMatch(rule -> rule.name().equalsIgnoreCase(last.name()))) {
      throw new InputException(
          place,
          "the team has a rule called '" + last.name() + "' already",
          "Give the order another name.");
    }
    Rulebook stated = rules.rulebook().ordered(standing.subList(0, standing.size() - 1));
    RuleSet all =
        stated
            .plus(Rulebook.of(List.of(new Rule(last.name(), last.rule(), place))))
            .bind(rules.team());
    if (pitch.isEmpty()) {
      all.requireNoPitchZones();
    }
    Finding finding =
        proofs.computeIfAbsent(standing, unproved -> new RuleCheck(all, pitch).onTheLast());
    if (finding.verdict() == Finding.Verdict.CONTRADICTION) {
      throw new InputException(
          place,
          finding.subject() + " cannot be kept (" + String.join("; ", finding.examples()) + ")",
          "Loosen the order.");
    }
    return finding;
  }

  private static String account(Finding finding) {
    String words =
        finding.rules().size() == 1
            ? StringUtils.capitalize(finding.words())
            : finding.subject() + ": " + finding.words();
    return words
        + finding.examples().stream().findFirst().map(example -> " (" + example + ")").orElse("")
        + ".";
  }
}
