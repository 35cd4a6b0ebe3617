package org.teavm.classlib.java.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TSplittableRandomTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 1 << 20, (1 << 30) + 1, Integer.MAX_VALUE})
  void drawsWhatTheJdkDoes(int bound) {
    TSplittableRandom standIn = new TSplittableRandom(-bound);
    SplittableRandom jdk = new SplittableRandom(-bound);

    for (int i = 0; i < 100; i++) {
      assertThat(standIn.nextInt(bound)).isEqualTo(jdk.nextInt(bound));
      assertThat(standIn.nextInt()).isEqualTo(jdk.nextInt());
      assertThat(standIn.nextLong()).isEqualTo(jdk.nextLong());
    }
  }
}
