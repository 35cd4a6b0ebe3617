package weft.processor.write;

import com.palantir.javapoet.ClassName;

/** The classes of the runtime that generated code uses. */
final class Api {
  static final ClassName LAUNCH = ClassName.get("weft", "Launch");
  static final ClassName SCOPE = ClassName.get("weft", "Scope");
  static final ClassName TASK_FUTURE = ClassName.get("weft", "TaskFuture");
  static final ClassName TASK_HANDLE = ClassName.get("weft", "TaskHandle");
  static final ClassName CALL = ClassName.get("weft.spi", "Call");
  static final ClassName ELEMENTS = ClassName.get("weft.spi", "Elements");
  static final ClassName FUTURE_TYPE = ClassName.get("weft.spi", "FutureType");
  static final ClassName GENERATED = ClassName.get("weft.spi", "Generated");
  static final ClassName GRAPH_TYPE = ClassName.get("weft.spi", "GraphType");
  static final ClassName PAYLOAD_TYPE = ClassName.get("weft.spi", "PayloadType");
  static final ClassName PLAN = ClassName.get("weft.spi", "Plan");
  static final ClassName PUSH = ClassName.get("weft.spi", "Push");
  static final ClassName REDUCTION = ClassName.get("weft.spi", "Reduction");
  static final ClassName STUB = ClassName.get("weft.spi", "Stub");
  static final ClassName TASK_TYPE = ClassName.get("weft.spi", "TaskType");
  static final ClassName ENTRY = PLAN.nestedClass("Entry");
  static final ClassName WIRING = GRAPH_TYPE.nestedClass("Wiring");

  private Api() {}
}
