module engine {
  requires transitive weft;
  requires static weft.annotations;

  exports engine;
}
