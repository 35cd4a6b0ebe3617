package com.github.xpenatan.jmultiplatform.core;

/**
 * Stands in for a library of gdx-teavm's that is not in Maven Central. The backend tells it where
 * scripts and assets are, for extensions that this game does not use.
 */
public final class JMultiplatform {
  private JMultiplatform() {}

  public static JMultiplatform getInstance() {
    return new JMultiplatform();
  }

  public JPlatformMap getMap() {
    return new JPlatformMap();
  }
}
