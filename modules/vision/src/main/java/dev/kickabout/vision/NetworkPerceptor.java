package dev.kickabout.vision;

import dev.kickabout.game.camera.Box;
import dev.kickabout.game.camera.Detection;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Perceptor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hipparchus.util.FastMath;

/** Finds one kind of object in a network's output, where each cell near an object offers a box. */
final class NetworkPerceptor implements Perceptor {
  private static final double UNIT_PIXELS = 32;

  /** Cells this far below the threshold still have a say in where a box lies. */
  private static final double VOTING_LOGIT = -1;

  private static final double AGREEING_OVERLAP = 0.5;
  private static final double SAME_OBJECT_OVERLAP = 0.3;

  /** Two boxes show one object if this share of the smaller lies inside the other. */
  private static final double SAME_OBJECT_INSIDE = 0.7;

  private static final double TALL_PIXELS = 220;
  private static final int MOST_OBJECTS = 100;

  private final String kind;
  private final Network network;

  NetworkPerceptor(String kind, Network network) {
    this.kind = kind;
    this.network = network;
  }

  @Override
  public String kind() {
    return kind;
  }

  @Override
  public Findings perceive(Frame frame) {
    Grid grid = network.output(kind, frame);
    List<Detection> offers = offers(grid, new Box(0, 0, frame.width(), frame.height()));
    offers.sort(Comparator.comparingDouble(Detection::confidence).reversed());
    List<Detection> found = new ArrayList<>();
    while (!offers.isEmpty() && offers.get(0).confidence() > 0.5 && found.size() < MOST_OBJECTS) {
      Detection best = offers.get(0);
      addOrJoin(
          new Detection(kind, agreed(best.box(), offers), best.confidence()), found, grid.pixel());
      offers.removeIf(offer -> sameObject(offer.box(), best.box()));
    }
    return Findings.of(found);
  }

  /** A thing that is taller than the network can take in comes as pieces, one above the other. */
  private void addOrJoin(Detection next, List<Detection> found, double pixel) {
    Box piece = next.box();
    for (int index = 0; index < found.size(); index++) {
      Box whole = found.get(index).box();
      Box shared = whole.within(piece);
      if (whole.height() > TALL_PIXELS * pixel
          && piece.height() > TALL_PIXELS * pixel / 2
          && shared.height() > 0
          && shared.width() > SAME_OBJECT_INSIDE * Math.min(whole.width(), piece.width())
          && piece.width() > whole.width() / 2) {
        Box joined =
            new Box(
                Math.min(whole.left(), piece.left()), Math.min(whole.top(), piece.top()),
                Math.max(whole.right(), piece.right()), Math.max(whole.bottom(), piece.bottom()));
        found.set(index, new Detection(kind, joined, found.get(index).confidence()));
        return;
      }
    }
    found.add(next);
  }

  private List<Detection> offers(Grid grid, Box picture) {
    List<Detection> offers = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        if (grid.at(0, column, row) > VOTING_LOGIT) {
          double width = UNIT_PIXELS * grid.pixel() * FastMath.exp(grid.at(3, column, row));
          double height = UNIT_PIXELS * grid.pixel() * FastMath.exp(grid.at(4, column, row));
          double x = grid.inFrame(column + 0.5) + grid.at(1, column, row) * width;
          double y = grid.inFrame(row + 0.5) + grid.at(2, column, row) * height;
          Box box = Box.around(x, y, width, height).within(picture);
          if (box.area() > 0) {
            offers.add(new Detection(kind, box, Grid.chance(grid.at(0, column, row))));
          }
        }
      }
    }
    return offers;
  }

  /** The mean of the boxes that agree with the best, which is steadier than the best alone. */
  private static Box agreed(Box best, List<Detection> offers) {
    double total = 0;
    double[] edges = new double[4];
    for (Detection offer : offers) {
      Box box = offer.box();
      if (box.overlap(best) > AGREEING_OVERLAP) {
        double weight = offer.confidence() * offer.confidence();
        total += weight;
        edges[0] += weight * box.left();
        edges[1] += weight * box.top();
        edges[2] += weight * box.right();
        edges[3] += weight * box.bottom();
      }
    }
    return new Box(edges[0] / total, edges[1] / total, edges[2] / total, edges[3] / total);
  }

  private static boolean sameObject(Box one, Box other) {
    return one.overlap(other) > SAME_OBJECT_OVERLAP
        || one.within(other).area() > SAME_OBJECT_INSIDE * Math.min(one.area(), other.area());
  }
}
