package weft.docs.wiring;

final class Sounds {
  int clangs;

  void reset() {
    clangs = 0;
  }
}
