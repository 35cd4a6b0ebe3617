package weft.docs.wiring;

final class Ship {
  int health = 10;
}
