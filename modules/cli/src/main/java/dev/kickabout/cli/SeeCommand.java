package dev.kickabout.cli;

import dev.kickabout.agent.playbook.Playbook;
import dev.kickabout.game.camera.Findings;
import dev.kickabout.game.input.InputException;
import dev.kickabout.match.camera.PictureReport;
import dev.kickabout.match.camera.VisionPipeline;
import dev.kickabout.vision.MediaFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
      description = "Write each picture there with what was found drawn on it.")
  private Optional<Path> out = Optional.empty();

  private int status = Exit.DONE;

  @Override
  public Integer call() {
    Playbook playbook = Playbook.load(team);
    MediaFiles mediaFiles = new MediaFiles(paths, this::refuse);
    try (VisionPipeline pipeline = VisionPipeline.of(playbook);
        ProgressBar progress = progressBar(mediaFiles.files())) {
      mediaFiles.read(
          page -> {
            Findings findings = pipeline.find(page.frame());
            PictureReport seen = new PictureReport(page, findings, playbook);
            out.ifPresent(folder -> seen.draw(mediaFiles.placeFor(page, folder)));
            output.say(seen.sentence());
            output.result(seen.fields());
            progress.setExtraMessage(page.toCome() > 0 ? page.toCome() + " frames to come" : "");
          },
          progress::stepTo);
    }
    return status;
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
