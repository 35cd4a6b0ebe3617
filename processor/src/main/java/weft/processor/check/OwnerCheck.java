package weft.processor.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import weft.processor.model.Access;
import weft.processor.model.ClassRef;
import weft.processor.model.Owner;
import weft.processor.model.Site;
import weft.processor.model.Task;
import weft.processor.report.Message;
import weft.processor.report.Problem;

/** Finds the mistakes in the declarations of one class. */
public final class OwnerCheck {
  private OwnerCheck() {}

  /**
   * Adds the problems of a class to a list.
   *
   * @return whether its tasks can all be run
   */
  public static boolean check(Owner owner, Places places, List<Problem> problems) {
    for (Owner.Stray stray : owner.strays()) {
      Message message = stray.onConstructor() ? Message.STRAY_ON_CONSTRUCTOR : Message.STRAY;
      problems.add(message.at(stray.site(), stray.mark().text(), stray.site().method()));
    }
    for (Owner.Surplus surplus : owner.hasSource() ? owner.surpluses() : List.<Owner.Surplus>of()) {
      problems.add(
          Message.SURPLUS_IN_OVERRIDE.at(
              surplus.site(),
              surplus.site().method(),
              surplus.declaration(),
              surplus.task().type().nestedName() + "." + surplus.task().method()));
    }
    boolean hidden = owner.type().access() == Access.PRIVATE;
    if (hidden && (!owner.tasks().isEmpty() || owner.graph() != null)) {
      Site site =
          owner.tasks().isEmpty() ? Site.of(owner.type()) : owner.tasks().get(0).method().site();
      problems.add(Message.PRIVATE_OWNER.at(site, owner.type().nestedName()));
    }
    boolean valid = !hidden;
    Map<String, Task> bySignature = new HashMap<>();
    Set<ClassRef> hiddenClasses = new HashSet<>();
    for (Task task : owner.tasks()) {
      // The mistakes of a task with a static twin are reported there.
      List<Problem> own = task.twinOwner() == null ? problems : new ArrayList<>();
      ClassRef used = hidden ? null : TaskCheck.hiddenClass(task);
      // One modifier is one mistake, however many tasks use the class.
      if (used != null && hiddenClasses.add(used)) {
        own.add(
            Message.INACCESSIBLE_TYPE.at(
                task.method().site(),
                task.method().name(),
                used.nestedName(),
                owner.type().tasksClass().simpleName()));
      }
      if (hidden || used != null || own.addAll(TaskCheck.errors(task))) {
        valid = false;
        continue;
      }
      Task earlier = bySignature.putIfAbsent(task.stubSignature(true), task);
      if (earlier != null) {
        valid = false;
        problems.add(
            Message.STUB_CLASH.at(
                task.method().site(),
                task.method().name(),
                places.describe(earlier.method().site()),
                task.stubSignature(false)));
      } else if (owner.hasSource()) {
        own.addAll(TaskCheck.warnings(task));
      }
    }
    return valid;
  }
}
