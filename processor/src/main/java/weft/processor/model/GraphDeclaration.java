package weft.processor.model;

import java.util.List;

/**
 * A {@code @TaskGraph}.
 *
 * @param mayGoUnread whether the class suppresses the warning for unread futures
 * @param complete false while it mentions something that a later round may bring
 */
public record GraphDeclaration(
    List<Type> include,
    List<Payload> inputs,
    List<Payload> outputs,
    boolean mayGoUnread,
    boolean complete) {}
