package weft.processor.model;

/** The future classes of one package. */
public interface FutureNames {
  /** The class for a payload that the package mentions. */
  ClassRef futureOf(Payload payload);
}
