package dev.kickabout.leagues.soccer3d;

/** The bodies that the 3D servers offer. */
public enum RobotType {
  SPHERE(3100, 3200, 11, "rcssserver3d with the scripts in servers/sphere"),
  NAO(3110, 3200, 11, "rcssserver3d in sync mode, and magmaFatProxy in front of it"),
  T1(60_000, 60_001, 7, "RCSSServerMJ");

  private final int port;
  private final int monitorPort;
  private final int teamSize;
  private final String server;

  RobotType(int port, int monitorPort, int teamSize, String server) {
    this.port = port;
    this.monitorPort = monitorPort;
    this.teamSize = teamSize;
    this.server = server;
  }

  public int port() {
    return port;
  }

  public int monitorPort() {
    return monitorPort;
  }

  public int teamSize() {
    return teamSize;
  }

  /** What must be running, in words. */
  String server() {
    return server;
  }
}
