package weft;

/**
 * A pushed task. It is done once its body has returned and its children are finished, and is valid
 * until its frame is closed.
 */
public non-sealed interface TaskHandle extends Dependency {}
