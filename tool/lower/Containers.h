// @interface, @implementation, @protocol and what stands inside them. The tables that describe them come last.
//
//   @interface Shelf : NSObject { int _stock; }      typedef struct objc_object Shelf;
//   @implementation Shelf                            struct Shelf_ivars { int _stock; };
//   @end                                             the synthesized accessors
#pragma once

#include "lower/Unit.h"

namespace unbracket {

void indexContainerChunk(Unit &unit, const Chunk &chunk);

/// In C++ each class is an empty struct that derives from its superclass. They all come first, as any use needs them
/// whole.
Text defineCxxClasses(Unit &unit, llvm::function_ref<bool(llvm::StringRef)> isUsed);

} // namespace unbracket
