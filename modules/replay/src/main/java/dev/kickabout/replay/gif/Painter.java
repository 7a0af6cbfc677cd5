package dev.kickabout.replay.gif;

import dev.kickabout.game.Kinds;
import dev.kickabout.game.Team;
import dev.kickabout.game.geometry.FieldPoint;
import dev.kickabout.game.geometry.Pose;
import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.game.geometry.Segment;
import dev.kickabout.game.geometry.Vector;
import dev.kickabout.game.percept.View;
import dev.kickabout.game.pitch.Layout;
import dev.kickabout.game.pitch.Pitch;
import dev.kickabout.game.truth.Truth;
import dev.kickabout.game.truth.Truth.TruePlayer;
import dev.kickabout.game.truth.Truth.TrueThing;
import dev.kickabout.replay.spectator.Extent;
import dev.kickabout.replay.spectator.Narration;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Draws one moment from above, in the page's colours, with a caption under it. */
final class Painter {
  private static final Color OURS = new Color(0x56b4e9);
  private static final Color THEIRS = new Color(0xf5a623);
  private static final Color INK = new Color(0x131a22);
  private static final Color CHALK = new Color(255, 255, 255, 170);
  private static final Color SIGHT = new Color(255, 241, 150, 44);
  private static final Map<String, Color> GROUNDS =
      Map.of("asphalt", new Color(0x3b424b), "floor", new Color(0x5d5144));
  private static final Color TURF = new Color(0x27604a);
  private static final int CAPTION_PIXELS = 32;
  private static final double PLAYER_METRES = 0.15;
  private static final double BALL_METRES = 0.05;

  private final Optional<Pitch> pitch;
  private final Narration names;
  private final Color ground;
  private final int width;
  private final int height;
  private final double pixel;
  private final AffineTransform toScreen = new AffineTransform();

  Painter(Extent extent, Optional<Pitch> pitch, String ground, int width, Narration names) {
    this.names = names;
    this.pitch = pitch;
    this.ground = GROUNDS.getOrDefault(ground, TURF);
    this.width = width;
    height = (int) (width * Scalars.clamp(extent.width() / extent.length(), 0.45, 0.7));
    pixel = Math.max(extent.length() / width, extent.width() / height);
    toScreen.translate(width / 2.0, height / 2.0);
    toScreen.scale(1 / pixel, -1 / pixel);
    toScreen.translate(
        -(extent.left() + extent.right()) / 2, -(extent.bottom() + extent.top()) / 2);
  }

  BufferedImage paint(Truth truth, Optional<View> view, List<FieldPoint> ballPath, String caption) {
    BufferedImage image =
        new BufferedImage(width, height + CAPTION_PIXELS, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setColor(ground);
    pen.fillRect(0, 0, width, height);
    pen.setTransform(toScreen);
    pen.setStroke(new BasicStroke((float) (1.5 * pixel)));
    pen.setColor(CHALK);
    pitch.ifPresent(known -> paintPitch(pen, known));
    truth.goals().forEach(goal -> pen.draw(line(goal.mouth())));
    for (int at = 1; at < ballPath.size(); at++) {
      pen.fill(disc(ballPath.get(at), pixel));
    }
    for (TruePlayer player : truth.players()) {
      view.ifPresent(seen -> paintView(pen, player.pose(), seen));
      paintPlayer(pen, player);
    }
    for (TrueThing thing : truth.things()) {
      Color colour = thing.kind().equals(Kinds.GOALPOST) ? Color.WHITE : new Color(0xe58fc0);
      outlined(pen, disc(thing.position(), Math.max(thing.radius(), 4 * pixel)), colour);
    }
    truth
        .ball()
        .ifPresent(
            ball ->
                outlined(
                    pen, disc(ball.position(), Math.max(BALL_METRES, 4 * pixel)), Color.WHITE));
    pen.setTransform(new AffineTransform());
    pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
    if (pitch.isEmpty()) {
      truth.things().forEach(thing -> paintName(pen, thing));
    }
    if (truth.players().size() > 1) {
      truth.players().forEach(player -> paintShirt(pen, player));
    }
    paintCaption(pen, caption, truth);
    pen.dispose();
    return image;
  }

  private static void paintPitch(Graphics2D pen, Pitch pitch) {
    pitch.lines().forEach(line -> pen.draw(line(line)));
    pen.draw(disc(FieldPoint.ORIGIN, pitch.layout().circleRadius()));
    Layout.GoalFrame goal = pitch.layout().goal();
    for (double x : new double[] {pitch.halfLength(), -pitch.halfLength() - goal.depth()}) {
      pen.draw(new Rectangle2D.Double(x, -goal.width() / 2, goal.depth(), goal.width()));
    }
  }

  private static void paintView(Graphics2D pen, Pose pose, View view) {
    Arc2D cone = new Arc2D.Double();
    // Java's arcs turn the other way, since its y points down.
    double start = -Math.toDegrees(pose.heading() + view.direction() + view.width() / 2);
    FieldPoint at = pose.position();
    cone.setArcByCenter(
        at.x(), at.y(), Math.min(view.far(), 200), start, Math.toDegrees(view.width()), Arc2D.PIE);
    pen.setColor(SIGHT);
    pen.fill(cone);
  }

  /** Ours are round and theirs square, so that colour is not all that tells them apart. */
  private void paintPlayer(Graphics2D pen, TruePlayer player) {
    FieldPoint at = player.pose().position();
    double radius = Math.max(PLAYER_METRES, 7 * pixel);
    if (player.team() == Team.OURS) {
      outlined(pen, disc(at, radius), OURS);
    } else {
      double side = 1.8 * radius;
      outlined(
          pen,
          new RoundRectangle2D.Double(
              at.x() - side / 2, at.y() - side / 2, side, side, radius, radius),
          THEIRS);
    }
    Vector ahead = Vector.polar(radius, player.pose().heading());
    pen.setColor(Color.WHITE);
    pen.draw(line(new Segment(at.plus(ahead), at.plus(ahead.times(1.5)))));
  }

  private void paintShirt(Graphics2D pen, TruePlayer player) {
    FieldPoint spot = player.pose().position();
    Point2D at = toScreen.transform(new Point2D.Double(spot.x(), spot.y()), null);
    Graphics2D small = (Graphics2D) pen.create();
    small.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 9));
    small.setColor(INK);
    String shirt = Integer.toString(player.number());
    small.drawString(
        shirt,
        (float) at.getX() - small.getFontMetrics().stringWidth(shirt) / 2f,
        (float) at.getY() + 3.5f);
    small.dispose();
  }

  private void paintName(Graphics2D pen, TrueThing thing) {
    Point2D at =
        toScreen.transform(new Point2D.Double(thing.position().x(), thing.position().y()), null);
    pen.setColor(CHALK);
    pen.drawString(thing.kind(), (int) at.getX() + 9, (int) at.getY() + 4);
  }

  private void paintCaption(Graphics2D pen, String caption, Truth truth) {
    pen.setColor(INK);
    pen.fillRect(0, height, width, CAPTION_PIXELS);
    pen.setColor(Color.WHITE);
    int baseline = height + 21;
    pen.drawString(caption, 12, baseline);
    String clock =
        String.format(
            Locale.ROOT,
            "%d : %d   %s",
            truth.game().ours(),
            truth.game().theirs(),
            names.stamp(truth.time(), truth.game().clock()));
    pen.drawString(clock, width - 12 - pen.getFontMetrics().stringWidth(clock), baseline);
  }

  private static void outlined(Graphics2D pen, Shape shape, Color fill) {
    pen.setColor(fill);
    pen.fill(shape);
    pen.setColor(INK);
    pen.draw(shape);
  }

  private static Ellipse2D disc(FieldPoint centre, double radius) {
    return new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
  }

  private static Line2D line(Segment line) {
    return new Line2D.Double(line.from().x(), line.from().y(), line.to().x(), line.to().y());
  }
}
