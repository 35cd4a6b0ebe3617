package weft.processor.check;

import weft.processor.model.Site;

/** Words a place for a message that points somewhere else. */
public interface Places {
  /** {@code gather (World.java:28)}, or {@code World.gather} if the line is not known. */
  String describe(Site site);
}
