package weft.processor.report;

import weft.processor.model.Site;

/** A diagnostic that is ready to print. */
public record Problem(Tag tag, String text, Site site) {}
