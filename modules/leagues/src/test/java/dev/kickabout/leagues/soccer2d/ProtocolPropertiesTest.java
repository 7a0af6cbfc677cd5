package dev.kickabout.leagues.soccer2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickabout.bodies.disc.BodyCommand;
import dev.kickabout.game.Message;
import dev.kickabout.leagues.internal.SExpression;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class ProtocolPropertiesTest {
  @Property(seed = "1", tries = 300)
  void everyMessageSurvivesBeingSaidAndHeard(@ForAll @LongRange(max = (1L << 62) - 1) long bits) {
    SExpression heard =
        Lines.term("(hear 1 0 our 2 \"" + SayCodec2d.spell(new Message(bits)) + "\")");

    assertThat(SayCodec2d.read(heard.word(5))).contains(new Message(bits));
  }

  @Property(seed = "3", tries = 200)
  void anyNumberIsSpeltAsTheServerReadsIt(@ForAll double power, @ForAll boolean undefined) {
    assertThat(CommandWriter.spell(new BodyCommand.Kick(power, undefined ? Double.NaN : power)))
        .matches("\\(kick -?\\d+\\.\\d\\d -?\\d+\\.\\d\\d\\)");
  }
}
