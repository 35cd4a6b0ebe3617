/**
 * Says which effects of tasks are wrong. Start at {@link weft.processor.race.rules.Rules}. A false
 * alarm is worse than a miss, so each rule is silent where it is unsure.
 */
@NullMarked
package weft.processor.race.rules;

import org.jspecify.annotations.NullMarked;
