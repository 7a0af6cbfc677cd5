package dev.kickabout.replay.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickabout.game.input.InputException;
import dev.kickabout.replay.Runs;
import dev.kickabout.replay.recording.Recording;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageServerTest {
  @TempDir Path folder;

  @Test
  void itAnswersOnlyUnderItsOwnNameAndOnlyWithDocuments() throws IOException {
    try (PageServer server = new PageServer(Runs.SAME, 0)) {
      assertThat(status(server, "localhost", "/data/index")).contains("204");
      server.show(() -> Recording.open(Runs.record(folder.resolve("run"), 1, true)));

      assertThat(status(server, "localhost", "/data/minds/1/0")).contains("200");
      assertThat(status(server, "localhost", "/data/minds/9/0")).contains("404");
      assertThat(status(server, "elsewhere.example", "/data/index")).contains("403");
    }
  }

  @Test
  void aPortThatIsTakenIsBadInput() {
    try (PageServer server = new PageServer(Runs.SAME, 0)) {
      assertThatThrownBy(() -> new PageServer(Runs.SAME, URI.create(server.address()).getPort()))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("Choose a free port");
    }
  }

  private static String status(PageServer server, String hostHeader, String path)
      throws IOException {
    URI address = URI.create(server.address());
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      String request = "GET " + path + " HTTP/1.1\r\nHost: " + hostHeader + "\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
      return new BufferedReader(
              new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII))
          .readLine();
    }
  }
}
