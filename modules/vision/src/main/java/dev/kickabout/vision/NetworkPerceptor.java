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

  /** A near thing is too large for the network, so it is also sought in a picture of this side. */
  private static final int COARSE_SIDE = 224;

  /** Things longer than this, in the fine picture's pixels, are taken from the coarse one. */
  private static final double NEAR_PIXELS = 160;

  /** A smaller box inside a near thing's is another thing before it, and not a piece of it. */
  private static final double LEAST_PIECE_SHARE = 0.3;

  private static final int MOST_OBJECTS = 100;
  private static final Comparator<Detection> SUREST_FIRST =
      Comparator.comparingDouble(Detection::confidence).reversed();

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
    Grid fine = network.output(kind, frame, Mats.WORKING_SIDE);
    Box picture = new Box(0, 0, frame.width(), frame.height());
    List<Detection> near = detections(network.output(kind, frame, COARSE_SIDE), picture);
    near.removeIf(thing -> thing.box().longestSide() <= NEAR_PIXELS * fine.pixel());
    List<Detection> found = detections(fine, picture);
    found.removeIf(piece -> near.stream().anyMatch(whole -> isPieceOf(piece.box(), whole.box())));
    found.addAll(near);
    found.sort(SUREST_FIRST);
    return Findings.of(found);
  }

  private List<Detection> detections(Grid grid, Box picture) {
    List<Detection> offers = offers(grid, picture);
    offers.sort(SUREST_FIRST);
    List<Detection> found = new ArrayList<>();
    while (!offers.isEmpty() && offers.get(0).confidence() > 0.5 && found.size() < MOST_OBJECTS) {
      Detection best = offers.get(0);
      found.add(new Detection(kind, agreed(best.box(), offers), best.confidence()));
      offers.removeIf(offer -> sameObject(offer.box(), best.box()));
    }
    return found;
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
    return one.overlap(other) > SAME_OBJECT_OVERLAP || nested(one, other);
  }

  private static boolean isPieceOf(Box piece, Box whole) {
    return nested(piece, whole) && piece.longestSide() > LEAST_PIECE_SHARE * whole.longestSide();
  }

  private static boolean nested(Box one, Box other) {
    return one.within(other).area() > SAME_OBJECT_INSIDE * Math.min(one.area(), other.area());
  }
}
