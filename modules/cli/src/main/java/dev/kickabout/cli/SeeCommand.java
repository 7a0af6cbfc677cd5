package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import dev.kickabout.match.camera.DetectionScore;
import dev.kickabout.match.camera.LabelledFolder;
import dev.kickabout.match.camera.PictureReport;
import dev.kickabout.match.camera.Viewing;
import dev.kickabout.match.camera.VisionPipeline;
import dev.kickabout.vision.MediaFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "see",
    description = "Say what is in pictures or videos, and which level of play that allows.",
    footer = "%nExample: kickabout see garden.jpg photos/ --out seen")
final class SeeCommand implements Callable<Integer> {
  private static final int PROGRESS_EVERY_MILLISECONDS = 2000;
  private static final int PROGRESS_WIDTH = 80;
  private static final Path USUAL_FOLDER = Path.of("runs", "seen");

  @Mixin private Output output;

  @Parameters(
      arity = "1..*",
      paramLabel = "IMAGE|FOLDER|VIDEO",
      description =
          "JPEG, PNG, BMP or TIFF; MP4, MOV, AVI, MKV, WebM or MPEG; or a folder of those.")
  private List<Path> paths;

  @Option(
      names = "--team",
      paramLabel = "P",
      defaultValue = "kickabout",
      description = "The playbook whose perceptors and levels to use (default: kickabout).")
  private String team;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Write each picture and video there with what was found drawn on it. Without it or --json, videos go to runs/seen.")
  private Optional<Path> out = Optional.empty();

  @Option(
      names = "--score",
      description =
          "Give precision and recall on one folder of YOLO labels, and write a page of the mistakes.")
  private boolean score;

  @Option(
      names = "--least-pixels",
      paramLabel = "N",
      description = "For --score: leave out boxes with no side of so many pixels (default: 0).")
  private int leastPixels;

  private int status = Exit.DONE;
  private String lastSummary = "";

  @Override
  public Integer call() {
    Playbook playbook = Playbook.load(team);
    if (score) {
      score(playbook);
    } else {
      see(playbook);
    }
    return status;
  }

  private void see(Playbook playbook) {
    MediaFiles mediaFiles = new MediaFiles(paths, this::refuse);
    Optional<Path> forVideos = output.wantsJson() ? out : Optional.of(out.orElse(USUAL_FOLDER));
    try (Viewing viewing =
            new Viewing(
                playbook, mediaFiles, out, forVideos, video -> output.say("Video: " + video));
        ProgressBar progress = progressBar(mediaFiles.files())) {
      mediaFiles.read(
          page -> {
            PictureReport seen = viewing.see(page);
            if (page.number().orElse(0) == 0 || !seen.summary().equals(lastSummary)) {
              output.say(seen.sentence());
            }
            lastSummary = seen.summary();
            output.result(seen.fields());
            progress.setExtraMessage(page.toCome() > 0 ? page.toCome() + " frames to come" : "");
          },
          progress::stepTo);
    }
  }

  private void score(Playbook playbook) {
    if (paths.size() != 1) {
      throw new InputException(
          Place.of("--score"), "takes one folder", "Name the one with images/ and labels/ in it.");
    }
    LabelledFolder folder = new LabelledFolder(paths.get(0));
    MediaFiles mediaFiles =
        new MediaFiles(
            List.of(folder.images()),
            fault -> {
              // Figures of only some pictures would mislead.
              throw fault;
            });
    try (VisionPipeline pipeline = VisionPipeline.of(playbook);
        ProgressBar progress = progressBar(mediaFiles.files())) {
      DetectionScore figures = new DetectionScore(folder, pipeline.kinds(), leastPixels);
      figures
          .unscored()
          .forEach(
              kind -> output.warn("warning: the playbook has no perceptor for '" + kind + "'."));
      mediaFiles.read(page -> figures.add(page, pipeline.find(page.frame())), progress::stepTo);
      Path page = figures.writePage(out.orElse(USUAL_FOLDER));
      figures.sentences().forEach(output::say);
      output.say("Mistakes: " + page);
      Map<String, Object> kinds = new LinkedHashMap<>();
      figures.counts().forEach((kind, count) -> kinds.put(kind, count.fields()));
      output.result(new TreeMap<>(Map.of("kinds", kinds, "page", page.toString())));
    }
  }

  private void refuse(InputException fault) {
    String message = String.valueOf(fault.getMessage());
    output.warn(message);
    output.result(Map.of("error", message));
    status = Exit.BAD_INPUT;
  }

  /** A line now and then, not a bar that redraws itself, since results go to the same screen. */
  private ProgressBar progressBar(int files) {
    long shownFrom = System.currentTimeMillis() + PROGRESS_EVERY_MILLISECONDS;
    Consumer<String> show =
        line -> {
          if (System.currentTimeMillis() >= shownFrom) {
            output.warn(line);
          }
        };
    return new ProgressBarBuilder()
        .setTaskName("Files")
        .setInitialMax(files)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(PROGRESS_EVERY_MILLISECONDS)
        .continuousUpdate()
        .setConsumer(new DelegatingProgressBarConsumer(show, PROGRESS_WIDTH))
        .build();
  }
}
