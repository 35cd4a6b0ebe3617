package weft.processor.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import weft.processor.model.FlatGraph;
import weft.processor.model.Parameter;
import weft.processor.model.Task;

/** Which units of a graph may not overlap, because one writes a resource that the other uses. */
final class Conflicts {
  /** The units that declare one resource. */
  private record Users(String name, BitSet all, BitSet writers) {}

  /** Equal for the parameters that are known to be one object. */
  interface Identities {
    String of(Unit unit, Parameter parameter);
  }

  private final Map<String, Users> resources = new LinkedHashMap<>();
  private final List<List<Users>> used = new ArrayList<>();

  Conflicts(List<Unit> units, Identities identities) {
    for (Unit unit : units) {
      used.add(new ArrayList<>());
      if (unit instanceof Unit.Whole whole) {
        FlatGraph flat = new FlatGraph(whole.body());
        IntFunction<String> outside = slot -> identities.of(unit, unit.parameters().get(slot));
        for (FlatGraph.Push push : flat.pushes()) {
          add(push.task(), index -> flat.identity(push.operands().get(index), outside));
        }
      } else if (unit instanceof Unit.Single single) {
        add(single.task(), index -> identities.of(unit, unit.parameters().get(index)));
      }
    }
  }

  /** Adds the resources of a task, given the identity of each parameter of its stub. */
  private void add(Task task, IntFunction<String> identities) {
    for (int i = 0; i < task.stubParameters().size(); i++) {
      Parameter parameter = task.stubParameters().get(i);
      if (parameter.isResource()) {
        add(identities.apply(i), parameter.name(), parameter.writesResource());
      }
    }
    for (Task.ClassResource resource : task.classResources()) {
      add(resource.key(), resource.label(), resource.writes());
    }
  }

  private void add(String key, String name, boolean writes) {
    int unit = used.size() - 1;
    Users users =
        resources.computeIfAbsent(key, unseen -> new Users(name, new BitSet(), new BitSet()));
    users.all.set(unit);
    if (writes) {
      users.writers.set(unit);
    }
    used.get(unit).add(users);
  }

  /** The units that are declared before one and conflict with it. */
  BitSet before(int unit) {
    BitSet rivals = new BitSet();
    for (Users users : used.get(unit)) {
      rivals.or(rivals(users, unit));
    }
    return rivals.get(0, unit);
  }

  /** The name of a resource that two units conflict over. */
  String between(int unit, int other) {
    return used.get(unit).stream()
        .filter(users -> rivals(users, unit).get(other))
        .findFirst()
        .orElseThrow()
        .name();
  }

  private static BitSet rivals(Users users, int unit) {
    return users.writers.get(unit) ? users.all : users.writers;
  }
}
