package dev.kickabout.lab.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

class SparkSubmitTest {
  /** Public, so that it can be made in another class loader. */
  public static final class ShortMatch implements Callable<String> {
    @Override
    public String call() throws InterruptedException {
      JobInputs inputs = JobInputs.load(List.of("kickabout", "paper"), List.of("stadium"));
      Trial trial =
          new Trial(
              "match", "stadium", Competitor.of("kickabout"), Competitor.of("paper"), 1, 5, 1);
      TrialResult result = GuardedTrial.play(trial, inputs, GuardedTrial.PATIENCE);
      assertThat(result.counts()).as("%s", result).isTrue();
      return result.toString();
    }
  }

  @Test
  void aWorkerCanPlayWithNothingButWhatIsShipped() throws Exception {
    List<URL> shipped = new ArrayList<>();
    for (URI jar : SparkSubmit.shipped().toList()) {
      shipped.add(jar.toURL());
    }
    try (URLClassLoader worker =
        new URLClassLoader(shipped.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Object match = worker.loadClass(ShortMatch.class.getName()).getConstructor().newInstance();
      assertThat(((Callable<?>) match).call()).isEqualTo(new ShortMatch().call());
    }
  }
}
