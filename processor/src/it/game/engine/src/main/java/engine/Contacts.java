package engine;

public final class Contacts {
  public int count;

  public Contacts() {}

  public void addAll(Contacts part) {
    count += part.count;
  }
}
