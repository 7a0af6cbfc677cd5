package dev.kickabout.leagues.internal;

/** A message that does not have the form that the protocol gives it. */
public final class MalformedMessage extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MalformedMessage(String cause) {
    super(cause);
  }
}
