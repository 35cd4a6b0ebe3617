/** The annotations that turn plain methods into Weft tasks. Needed only while compiling. */
module weft.annotations {
  requires static org.jspecify;

  exports weft.annotations;
}
