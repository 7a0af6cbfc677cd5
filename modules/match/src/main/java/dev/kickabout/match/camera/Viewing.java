package dev.kickabout.match.camera;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.camera.Frame;
import dev.kickabout.game.input.WholeFile;
import dev.kickabout.vision.Evidence;
import dev.kickabout.vision.MediaFiles;
import dev.kickabout.vision.Pictures;
import dev.kickabout.vision.VideoFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Looks at pictures and videos in turn, and may write a marked copy of each. */
public final class Viewing implements AutoCloseable {
  private static final int LONGEST_PICTURE_SIDE = 4096;

  private final Playbook playbook;
  private final MediaFiles files;
  private final Optional<Path> forPictures;
  private final Optional<Path> forVideos;
  private final Consumer<Path> videoWritten;
  private final VisionPipeline pipeline;
  private Evidence evidence = new Evidence();
  private Optional<VideoFile> video = Optional.empty();

  /** Takes the folders for the copies, if any are wanted. */
  public Viewing(
      Playbook playbook,
      MediaFiles files,
      Optional<Path> forPictures,
      Optional<Path> forVideos,
      Consumer<Path> videoWritten) {
    this.playbook = playbook;
    this.files = files;
    this.forPictures = forPictures;
    this.forVideos = forVideos;
    this.videoWritten = videoWritten;
    pipeline = VisionPipeline.of(playbook);
  }

  /** Takes the pages in the order of their files. */
  public PictureReport see(MediaFiles.Page page) {
    if (page.number().orElse(0) == 0) {
      finishVideo();
    }
    Findings findings = pipeline.find(page.frame());
    if (page.number().isEmpty()) {
      PictureReport report =
          PictureReport.of(
              page,
              findings,
              new Evidence.Believed(findings.detections(), findings.field()),
              playbook);
      forPictures.ifPresent(
          folder ->
              WholeFile.write(
                  files.placeFor(page, folder),
                  Pictures.jpeg(report.drawn(LONGEST_PICTURE_SIDE), LONGEST_PICTURE_SIDE)));
      return report;
    }
    PictureReport report =
        PictureReport.of(
            page, findings, evidence.weigh(findings, page.frame(), page.time()), playbook);
    if (forVideos.isPresent()) {
      Frame drawn = report.drawn(VideoFile.LONGEST_SIDE);
      video =
          video.or(() -> Optional.of(new VideoFile(files.placeFor(page, forVideos.get()), drawn)));
      video.orElseThrow().add(drawn, page.time());
    }
    return report;
  }

  private void finishVideo() {
    Optional<VideoFile> written = video;
    video = Optional.empty();
    evidence = new Evidence();
    written.ifPresent(VideoFile::close);
    written.map(VideoFile::path).ifPresent(videoWritten);
  }

  @Override
  public void close() {
    try (pipeline) {
      finishVideo();
    }
  }
}
