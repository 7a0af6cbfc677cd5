package dev.kickabout.leagues.soccer2d;

import dev.kickabout.game.geometry.Scalars;
import dev.kickabout.leagues.internal.MalformedMessage;
import java.util.Locale;
import org.apache.commons.lang3.EnumUtils;

/** The angles of view. A wider one shows more, less often. */
enum ViewWidth {
  NARROW,
  NORMAL,
  WIDE;

  static ViewWidth named(String word) {
    ViewWidth width = EnumUtils.getEnumIgnoreCase(ViewWidth.class, word);
    if (width == null) {
      throw new MalformedMessage("the view's width is not narrow, normal or wide");
    }
    return width;
  }

  static ViewWidth nearest(double radians) {
    return values()[(int) Scalars.clamp(Math.rint(radians / NARROW.radians()) - 1, 0, 2)];
  }

  /** The cycles from one sight to the next. */
  int period() {
    return ordinal() + 1;
  }

  double radians() {
    return period() * Math.PI / 3;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
