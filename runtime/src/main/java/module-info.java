/** Weft's runtime: runs tasks on every core out of a per-frame arena. */
module weft {
  requires static java.management;
  requires static jdk.jfr;
  requires static org.jspecify;

  exports weft;
  exports weft.load;
  exports weft.profile;
  exports weft.spi;
}
