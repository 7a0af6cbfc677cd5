package dev.kickabout.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
  private static final Place PLACE = Place.of("picture");

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_BYTE_GRAY,
        BufferedImage.TYPE_USHORT_GRAY,
        BufferedImage.TYPE_BYTE_BINARY,
        BufferedImage.TYPE_INT_ARGB
      })
  void everyKindOfPixelBecomesColour(int type) throws IOException {
    BufferedImage image = new BufferedImage(3, 2, type);
    image.setRGB(0, 0, 0xFFFFFFFF);

    Frame frame = Pictures.decode(encoded(image, "png"), PLACE);

    assertThat(frame.bgr()).hasSize(18).startsWith(255, 255, 255);
  }

  @Test
  void whatWasErasedStaysHidden() throws IOException {
    BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, 0x00FF0000);
    image.setRGB(1, 0, 0xFFFF0000);

    assertThat(Pictures.decode(encoded(image, "png"), PLACE).bgr())
        .containsExactly(128, 128, 128, 0, 0, 255);
  }

  @Test
  void aPictureTakenOnItsSideIsTurnedUpright() throws IOException {
    byte[] plain = encoded(new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB), "jpg");
    byte[] orientationSix =
        HexFormat.of()
            .parseHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
    ByteBuffer turned = ByteBuffer.allocate(plain.length + orientationSix.length);
    turned.put(plain, 0, 2).put(orientationSix).put(plain, 2, plain.length - 2);

    Frame frame = Pictures.decode(turned.array(), PLACE);

    assertThat(List.of(frame.width(), frame.height())).containsExactly(20, 40);
  }

  @Test
  void aHugePictureIsRefusedByItsHeader() throws IOException {
    byte[] png = encoded(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png");
    ByteBuffer.wrap(png).putInt(16, 50_000).putInt(20, 50_000);

    assertThatThrownBy(() -> Pictures.decode(png, PLACE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("50000 by 50000");
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 10, 12, 14, 16})
  void aFileOfSixteenBitsIsAsBrightHoweverManyItUses(int bits) throws IOException {
    BufferedImage deep = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
    deep.getRaster().setPixels(0, 0, 2, 1, new int[] {(1 << bits) - 1, (1 << bits) / 5});
    BufferedImage plain = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
    plain.getRaster().setPixels(0, 0, 2, 1, new int[] {255, 51});

    assertThat(Pictures.decode(encoded(deep, "png"), PLACE))
        .usingRecursiveComparison()
        .isEqualTo(Pictures.decode(encoded(plain, "png"), PLACE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpg", "png", "bmp", "tiff"})
  void aFileThatIsCutShortIsBroken(String format) throws IOException {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 64, 64, new SplittableRandom(1).ints(64 * 64).toArray(), 0, 64);
    byte[] whole = encoded(image, format);

    assertThat(Pictures.decode(whole, PLACE).width()).isEqualTo(64);
    for (int length : new int[] {0, 10, whole.length / 2}) {
      assertThatThrownBy(() -> Pictures.decode(Arrays.copyOf(whole, length), PLACE))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("broken");
    }
  }

  private static byte[] encoded(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }
}
