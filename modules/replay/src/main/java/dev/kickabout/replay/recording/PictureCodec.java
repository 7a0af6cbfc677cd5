package dev.kickabout.replay.recording;

/** The bytes of a camera frame. */
final class PictureCodec {
  private PictureCodec() {}

  static void write(Encoder out, Picture picture) {
    out.exact(picture.time()).list(picture.detections(), PictureCodec::writeDetection);
    out.bytes(picture.jpeg());
  }

  static Picture read(Decoder in) {
    return new Picture(in.exact(), in.list(PictureCodec::readDetection), in.bytes());
  }

  private static void writeDetection(Encoder out, Picture.Detection found) {
    out.text(found.kind()).rough(found.left()).rough(found.top());
    out.rough(found.right()).rough(found.bottom());
  }

  private static Picture.Detection readDetection(Decoder in) {
    return new Picture.Detection(in.text(), in.rough(), in.rough(), in.rough(), in.rough());
  }
}
