package dev.kickabout.game.camera;

/** The pixels of one picture. */
public final class Frame {
  private final int width;
  private final int height;
  private final byte[] bgr;

  /** Takes over {@code bgr}: blue, green and red for each pixel, row by row from the top. */
  public Frame(int width, int height, byte[] bgr) {
    if (width < 1 || height < 1 || bgr.length != 3L * width * height) {
      throw new IllegalArgumentException(
          bgr.length + " bytes are not a picture of " + width + " by " + height + " pixels");
    }
    this.width = width;
    this.height = height;
    this.bgr = bgr;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The pixels themselves, not a copy; do not change them. */
  public byte[] bgr() {
    return bgr;
  }
}
