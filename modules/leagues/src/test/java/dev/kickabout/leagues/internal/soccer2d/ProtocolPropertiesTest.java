package dev.kickabout.leagues.internal.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.bodies.internal.disc.Command;
import dev.kickabout.game.Message;
import dev.kickabout.leagues.internal.Term;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class ProtocolPropertiesTest {
  @Property(seed = "1", tries = 300)
  void everyMessageSurvivesBeingSaidAndHeard(@ForAll @LongRange(max = (1L << 62) - 1) long bits) {
    Term heard = Lines.term("(hear 1 0 our 2 \"" + Speech.spell(new Message(bits)) + "\")");

    assertThat(Speech.read(heard.word(5))).contains(new Message(bits));
  }

  @Property(seed = "3", tries = 200)
  void anyNumberIsSpeltAsTheServerReadsIt(@ForAll double power, @ForAll boolean undefined) {
    assertThat(Wire.spell(new Command.Kick(power, undefined ? Double.NaN : power)))
        .matches("\\(kick -?\\d+\\.\\d\\d -?\\d+\\.\\d\\d\\)");
  }
}
