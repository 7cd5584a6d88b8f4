// Copying and destroying whatever owns objects, structs and arrays above all.
//
//   typedef struct { int count; Item *item; } Entry;
//   Entry second = first;
//
//   static inline Entry Entry_copy(const Entry *from) { Entry value = *from; ub_retain(value.item); return value; }
//   UB_AT_EXIT(Entry_destroy) Entry second = Entry_copy(&first);
//
// A struct value that is not in a variable belongs to whoever consumes it, and holds even its weak members strongly:
// C moves it by copying its bytes. `settle` makes them weak again.
#pragma once

#include "emit/Emitter.h"

namespace unbracket {

/// A function that takes the address of a variable of the type and ends its life.
llvm::StringRef destructorOf(Emitter &out, clang::QualType type);
/// Statements that end the life of a variable. Empty if its type needs none.
Text destroy(Emitter &out, clang::QualType type, Text place);
/// An owned value of a variable: an object that is retained, or a struct.
Text copyOf(Emitter &out, clang::QualType type, Text place);
/// An expression to run once an owned value has been copied into a new variable. Empty unless something in it is weak.
Text settle(Emitter &out, clang::QualType type, Text place);
/// An expression that gives up an owned value.
Text discard(Emitter &out, clang::QualType type, Text value);
/// An expression that moves an owned value into a live variable. For a struct, it yields the variable's address.
Text assignOwned(Emitter &out, clang::QualType type, Text place, Text value);

} // namespace unbracket
