module game {
  requires engine;
  requires static weft.annotations;
}
