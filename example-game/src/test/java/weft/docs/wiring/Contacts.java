package weft.docs.wiring;

final class Contacts {
  int count;

  void reset() {
    count = 0;
  }
}
