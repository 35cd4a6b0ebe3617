package tour;

import java.util.List;
import org.jspecify.annotations.Nullable;
import weft.Launch;
import weft.annotations.Task;

/** The build runs NullAway on this class, which must accept the push as it does the call. */
final class Nulls {
  private Nulls() {}

  @Task
  static void show(List<@Nullable String> slots, @Nullable String[] names) {}

  static void showTwice(Launch launch, List<@Nullable String> slots, @Nullable String[] names) {
    show(slots, names);
    Tasks_Nulls.pushShow(launch, slots, names);
  }
}
