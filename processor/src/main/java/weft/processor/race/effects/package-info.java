/**
 * Works out from bytecode what a method reads and writes. Start at {@link
 * weft.processor.race.effects.Summaries}.
 *
 * <p>Each method is run once on abstract {@link weft.processor.race.effects.Value values}, until
 * nothing more is learnt. That leaves a summary in terms of its parameters, which each caller
 * translates into its own. Whatever cannot be followed becomes unknown, and nothing is ever said of
 * what is unknown.
 */
@NullMarked
package weft.processor.race.effects;

import org.jspecify.annotations.NullMarked;
