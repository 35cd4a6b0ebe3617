package game;

/** An event with no payload. */
interface Drawn {}
