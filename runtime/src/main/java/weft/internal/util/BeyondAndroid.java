package weft.internal.util;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lets a class use what Android's API 26 lacks. Its callers first find out whether that exists. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@interface BeyondAndroid {}
