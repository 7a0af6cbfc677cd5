package dev.kickabout.vision;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.camera.Perceptor;
import dev.kickabout.game.camera.Pixel;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds a pitch: carpet with lines on it. A cell of the network's output says whether a line
 * crosses each of its four quarters (planes 0 to 3), and whether it lies on carpet (plane 4).
 */
final class FieldPerceptor implements Perceptor {
  private static final int CARPET = 4;

  /** In quarter cells: a line at least about 100 pixels long. */
  private static final int LEAST_LINE = 30;

  private static final double LEAST_CARPET_SHARE = 0.12;

  /** The boundary is the first run of this many carpet cells from the top of a column. */
  private static final int BOUNDARY_RUN = 3;

  private final Network network;

  FieldPerceptor(Network network) {
    this.network = network;
  }

  @Override
  public String kind() {
    return Kinds.FIELD;
  }

  @Override
  public Findings perceive(Frame frame) {
    Grid grid = network.output(Kinds.FIELD, frame, Mats.WORKING_SIDE);
    int columns = Math.min(grid.columns(), (int) (frame.width() / grid.inFrame(1)));
    int rows = Math.min(grid.rows(), (int) (frame.height() / grid.inFrame(1)));
    List<Pixel> lines = new ArrayList<>();
    List<Pixel> boundary = new ArrayList<>();
    int carpet = 0;
    for (int column = 0; column < columns; column++) {
      int run = 0;
      boolean bounded = false;
      for (int row = 0; row < rows; row++) {
        run = grid.at(CARPET, column, row) > 0 ? run + 1 : 0;
        if (run > 0) {
          carpet++;
          addLinePoints(grid, column, row, lines);
        }
        if (run == BOUNDARY_RUN && !bounded) {
          bounded = true;
          boundary.add(new Pixel(grid.inFrame(column + 0.5), grid.inFrame(row + 1 - BOUNDARY_RUN)));
        }
      }
    }
    boolean pitch = lines.size() >= LEAST_LINE && carpet >= LEAST_CARPET_SHARE * columns * rows;
    return pitch ? new Findings(List.of(), lines, boundary) : Findings.NONE;
  }

  private static void addLinePoints(Grid grid, int column, int row, List<Pixel> lines) {
    for (int quarter = 0; quarter < 4; quarter++) {
      if (grid.at(quarter, column, row) > 0) {
        lines.add(
            new Pixel(
                grid.inFrame(column + 0.25 + quarter % 2 * 0.5),
                grid.inFrame(row + 0.25 + quarter / 2 * 0.5)));
      }
    }
  }
}
