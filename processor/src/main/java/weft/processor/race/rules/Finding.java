package weft.processor.race.rules;

import weft.processor.model.ClassRef;
import weft.processor.model.Site;
import weft.processor.report.Tag;

/**
 * A diagnostic about a task's body.
 *
 * @param site the task, or the graph if the task is another module's
 * @param line the line of the task's body, or 0 if the class file has none
 * @param subject the name of the parameter or the static field that it is about, or empty
 * @param about the declaration of that parameter, or else the task
 */
public record Finding(Tag tag, String text, Site site, int line, String subject, Site about) {
  /** The class that must be compiled again for it to be found again. */
  public ClassRef owner() {
    return site.type();
  }

  Finding movedTo(Site other) {
    return new Finding(tag, text, other, 0, subject, about);
  }
}
