// How a file names what other files define. A runtime whose classes are not these tables defines each macro anew.
#ifndef UNBRACKET_ABI_NAMES_H
#define UNBRACKET_ABI_NAMES_H

#include "metadata.h"

// A class and its metaclass have the symbols that Apple's compiler gives them, which a program may declare as it likes.
#define UB_CLASS_SYMBOL(class) UB_SYMBOL("OBJC_CLASS_$_" #class)
#define UB_CLASS_OBJECTS(class, metaclass, name)                                                                       \
  class UB_SYMBOL("OBJC_CLASS_$_" name), metaclass UB_SYMBOL("OBJC_METACLASS_$_" name)
#define UB_DECLARE_CLASS(class)                                                                                        \
  extern struct ub_class UB_CLASS_OBJECTS(OBJC_CLASS_##class, OBJC_METACLASS_##class, #class)
#define UB_IMPORT_CLASS(class)                                                                                         \
  UB_EXTERN struct ub_class UB_CLASS_OBJECTS(OBJC_CLASS_##class, OBJC_METACLASS_##class, #class)
#define UB_IMPORT_WEAK_CLASS(class)                                                                                    \
  UB_EXTERN UB_WEAK_IMPORT struct ub_class UB_CLASS_OBJECTS(OBJC_CLASS_##class, OBJC_METACLASS_##class, #class)
// Follows the definition of a class, which other files may import.
#define UB_PUBLISH_CLASS(class) UB_ASSERT(1, "")

#define UB_IMPORT_IVAR(offset, class, ivar) UB_EXTERN ub_offset offset UB_SYMBOL("OBJC_IVAR_" class "." ivar)

// The class of a file's string literals, and the type of each.
#define UB_STRING_CLASS(class) UB_EXTERN struct ub_class OBJC_CLASS_##class UB_SYMBOL("OBJC_CLASS_$_" #class)
#define UB_STRING static struct ub_string

// A selector as the one address that @selector gives for its name. Ours have no other.
#define UB_UNIQUE(...) (__VA_ARGS__)

#endif
