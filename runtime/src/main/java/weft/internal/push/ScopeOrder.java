package weft.internal.push;

import weft.internal.resource.PushOrder;
import weft.internal.util.IntList;

/** The push order of one task's scope. A frame pools these. */
final class ScopeOrder {
  final PushOrder order;
  final IntList listed = new IntList(4);

  /** The number of the scope that has it, or 0. */
  int scope;

  ScopeOrder(PushOrder order) {
    this.order = order;
  }

  void clear() {
    order.forget(listed);
    scope = 0;
  }
}
