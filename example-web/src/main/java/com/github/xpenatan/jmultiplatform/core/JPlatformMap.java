package com.github.xpenatan.jmultiplatform.core;

/** The settings of {@link JMultiplatform}, which nothing here reads. */
public final class JPlatformMap {
  JPlatformMap() {}

  public void put(String key, Object value) {}
}
