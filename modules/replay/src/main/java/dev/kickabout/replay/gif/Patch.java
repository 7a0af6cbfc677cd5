package dev.kickabout.replay.gif;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a frame that differs from the frame before, transparent where it is the same. */
record Patch(Rectangle area, BufferedImage image) {
  /** The place in the palette of the pixels that stay as they were. */
  static final int UNCHANGED = 0;

  private static final int MOST_COLOURS = 256;

  static Patch between(@Nullable BufferedImage before, BufferedImage now) {
    int width = now.getWidth();
    int[] pixels = pixels(now);
    int[] old = before == null ? new int[pixels.length] : pixels(before);
    Rectangle area = new Rectangle(0, 0, -1, -1);
    for (int at = 0; at < pixels.length; at++) {
      if (pixels[at] == old[at]) {
        pixels[at] = 0;
      } else {
        area.add(new Rectangle(at % width, at / width, 1, 1));
      }
    }
    if (area.isEmpty()) {
      area.setBounds(0, 0, 1, 1);
    }
    BufferedImage image =
        new BufferedImage(
            area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette(pixels));
    image.setRGB(0, 0, area.width, area.height, pixels, area.y * width + area.x, width);
    return new Patch(area, image);
  }

  /** The commonest colours. The rest are only smoothed edges, which take the nearest of these. */
  private static IndexColorModel palette(int[] pixels) {
    Map<Integer, Long> counts =
        Arrays.stream(pixels)
            .filter(pixel -> pixel != 0)
            .boxed()
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    IntStream commonest =
        counts.entrySet().stream()
            .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
            .mapToInt(Map.Entry::getKey);
    int[] colours =
        Arrays.copyOf(IntStream.concat(IntStream.of(0), commonest).toArray(), MOST_COLOURS);
    return new IndexColorModel(8, MOST_COLOURS, colours, 0, true, UNCHANGED, DataBuffer.TYPE_BYTE);
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
