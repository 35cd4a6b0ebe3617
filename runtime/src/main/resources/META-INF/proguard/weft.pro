# Weft's rules for ProGuard and R8.

# Some fields are found by name, and some only keep others out of a cache line.
-keepclassmembers class weft.internal.** { !static <fields>; }

# Annotations that are there only while compiling.
-dontwarn weft.annotations.**, org.jspecify.annotations.**

# These classes use what Android or a trimmed JDK lacks, and run only where it exists.
-dontwarn weft.internal.util.NewerApis*, weft.internal.trace.JfrEvents*, weft.internal.trace.JvmPauses
-dontnote weft.internal.util.NewerApis*
