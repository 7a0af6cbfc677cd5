package dev.kickabout.lab.server;

import dev.kickabout.game.input.InputException;
import dev.kickabout.game.input.Place;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** rcssserver listens on every interface and has no password, and no option changes that. */
public final class Isolation {
  private Isolation() {}

  /** Refuses to go on where another machine could reach a server that this process starts. */
  public static void require() {
    List<String> outward = new ArrayList<>();
    try {
      for (NetworkInterface link : Collections.list(NetworkInterface.getNetworkInterfaces())) {
        if (link.isUp() && !link.isLoopback()) {
          outward.add(link.getName());
        }
      }
    } catch (SocketException unknown) {
      throw refusal("(" + unknown.getMessage() + ")");
    }
    requireNone(outward);
  }

  static void requireNone(List<String> outward) {
    if (!outward.isEmpty()) {
      throw refusal("through " + String.join(" and ", outward));
    }
  }

  private static InputException refusal(String how) {
    return new InputException(
        Place.of("--server"),
        "other machines could reach the server " + how + ", and it has no password",
        "On Linux, install 'unshare' and 'ip' and allow user namespaces. Or agree with --expose-server.");
  }
}
