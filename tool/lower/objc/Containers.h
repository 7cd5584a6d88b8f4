// @interface, @implementation, @protocol and what stands inside them. The tables that describe them come last.
//
//   @interface Shelf : NSObject { int _stock; }      typedef struct objc_object Shelf;
//   @implementation Shelf                            struct Shelf_ivars { int _stock; };
//   @end                                             the synthesized accessors
#pragma once

#include "emit/Emitter.h"
#include "emit/Site.h"

namespace unbracket {

void indexContainerChunk(Site &site, const Chunk &chunk);

} // namespace unbracket
