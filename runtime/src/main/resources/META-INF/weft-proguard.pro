# Weft's rules for ProGuard. R8 reads only the file that is included here.
-include proguard/weft.pro

# Its code seems to do nothing, and makes sure of room on the stack.
-keepclassmembers,includecode,allowobfuscation class weft.internal.util.StackGuard { *; }
