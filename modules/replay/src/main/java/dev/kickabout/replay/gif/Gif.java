package dev.kickabout.replay.gif;

import dev.kickabout.game.input.FileKind;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.replay.recording.Recording;
import dev.kickabout.replay.spectator.MatchSummary;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a looping GIF. After the first frame, each holds only the rectangle that changed. */
public final class Gif {
  private static final String COMMENT = "Made by Kickabout";
  public static final FileKind KIND = FileKind.holding("animation", COMMENT);

  private static final int FRAME_HUNDREDTHS = 8;
  private static final int LAST_FRAME_HUNDREDTHS = 200;
  private static final int MOST_FRAMES = 3000;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private @Nullable BufferedImage previous;

  private Gif() {}

  /** Writes the animation, and gives the number of its frames. */
  public static int write(Recording recording, Clip clip, Path file) {
    MatchSummary summary = new MatchSummary(recording).caughtUp();
    double from = Math.max(clip.from(), summary.start());
    double to = Math.min(clip.to(), summary.end());
    double step = clip.speed() * FRAME_HUNDREDTHS / 100;
    if (to <= from) {
      throw new InputException(
          Place.of(file),
          "would show nothing",
          String.format(
              Locale.ROOT,
              "Choose a time between %.1f and %.1f s.",
              summary.start(),
              summary.end()));
    }
    if ((to - from) / step > MOST_FRAMES) {
      throw new InputException(
          Place.of(file),
          "would have more than the limit of " + MOST_FRAMES + " frames",
          "Choose a part with --from and --to, or a higher --speed.");
    }
    int frames = (int) Math.ceil((to - from) / step) + 1;
    FrameSampler sampler = new FrameSampler(recording, summary.extent(), clip.width());
    try {
      WholeFile.write(
          file, new Gif().encode(frames, frame -> sampler.at(Math.min(to, from + frame * step))));
    } catch (IOException failure) {
      throw InputException.of(file, failure);
    }
    return frames;
  }

  private byte[] encode(int frames, IntFunction<BufferedImage> pictures) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      for (int frame = 0; frame < frames; frame++) {
        add(pictures.apply(frame), frame == frames - 1 ? LAST_FRAME_HUNDREDTHS : FRAME_HUNDREDTHS);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  private void add(BufferedImage picture, int hundredths) throws IOException {
    Patch patch = Patch.between(previous, picture);
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch.image()), null);
    IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    root.appendChild(descriptor(patch.area()));
    root.appendChild(
        node(
            "GraphicControlExtension",
            Map.of(
                "disposalMethod", "doNotDispose",
                "userInputFlag", "FALSE",
                "transparentColorFlag", "TRUE",
                "transparentColorIndex", Patch.UNCHANGED,
                "delayTime", hundredths)));
    if (previous == null) {
      root.appendChild(endlessLoop());
      IIOMetadataNode comments = node("CommentExtensions", Map.of());
      comments.appendChild(node("CommentExtension", Map.of("value", COMMENT)));
      root.appendChild(comments);
    }
    metadata.mergeTree(root.getNodeName(), root);
    writer.writeToSequence(new IIOImage(patch.image(), null, metadata), null);
    previous = picture;
  }

  private static IIOMetadataNode descriptor(Rectangle area) {
    return node(
        "ImageDescriptor",
        Map.of(
            "imageLeftPosition", area.x,
            "imageTopPosition", area.y,
            "imageWidth", area.width,
            "imageHeight", area.height,
            "interlaceFlag", "FALSE"));
  }

  private static IIOMetadataNode endlessLoop() {
    IIOMetadataNode loop =
        node(
            "ApplicationExtension",
            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
    loop.setUserObject(new byte[] {1, 0, 0});
    IIOMetadataNode extensions = node("ApplicationExtensions", Map.of());
    extensions.appendChild(loop);
    return extensions;
  }

  private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    return node;
  }
}
