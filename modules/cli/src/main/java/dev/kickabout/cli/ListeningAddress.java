package dev.kickabout.cli;

import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code [HOST:]PORT}; the host is loopback unless it is given. */
final class ListeningAddress implements ITypeConverter<InetSocketAddress> {
  private static final Pattern SHAPE = Pattern.compile("(?:(.+):)?(\\d{1,5})");
  private static final int MOST_PORT = 65_535;

  @Override
  public InetSocketAddress convert(String text) {
    Matcher parts = SHAPE.matcher(text.strip());
    if (!parts.matches() || Integer.parseInt(parts.group(2)) > MOST_PORT) {
      throw new TypeConversionException(
          "'" + text + "' is not a port from 0 to 65535, or HOST:PORT");
    }
    InetSocketAddress address =
        new InetSocketAddress(
            Objects.requireNonNullElse(parts.group(1), "127.0.0.1"),
            Integer.parseInt(parts.group(2)));
    if (address.isUnresolved()) {
      throw new TypeConversionException("the host '" + parts.group(1) + "' is not known");
    }
    return address;
  }
}
