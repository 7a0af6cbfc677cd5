package dev.kickabout.agent.parameter;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record's component a parameter. Its name must end in a {@link Unit}, as {@code
 * reactionSeconds} does, and its type is {@code double}.
 *
 * <p>Where the usual value follows from the body, the record has a static method of the component's
 * name that takes the {@code Body}; {@link #usual} is then a NAO's.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Spec {
  /** Its name in {@code parameters.yaml}, in lower case. */
  String key();

  /** Its value where the playbook is silent. */
  double usual();

  /** The least and the most that make sense. */
  double[] range();

  /** The part of the range that {@code tune} searches; by default all of it. */
  double[] tune() default {};

  /** One sentence for the manual and the schema. */
  String about();
}
