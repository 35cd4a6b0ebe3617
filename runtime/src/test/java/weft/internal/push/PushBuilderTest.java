package weft.internal.push;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class PushBuilderTest {
  /** HotSpot's {@code FreqInlineSize}. */
  private static final int LONGEST_INLINED = 325;

  @Test
  void stepsAreTooLongForTheJitToCopyThemIntoEveryStub() {
    var listing = new StringWriter();
    var out = new PrintWriter(listing);
    String file = PushBuilder.class.getResource("PushBuilder.class").toString();
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-p", "-c", file);

    Matcher end = Pattern.compile("(?s) step\\(.*?(\\d+): areturn").matcher(listing.toString());
    assertThat(end.find()).as(listing.toString()).isTrue();
    assertThat(Integer.parseInt(end.group(1))).isGreaterThan(LONGEST_INLINED);
  }
}
