// Blocks and __block variables on the heap are ordinary objects: they are counted, and weakly referenced, like any
// other.
#pragma once

#include "Class.h"

#include <Block_private.h>

namespace ub {

inline Class heapBlockClass() { return reinterpret_cast<Class>(_NSConcreteMallocBlock); }
extern objc_class byrefClass;

void registerBlockClasses();

// The -dealloc of each.
void destroyBlock(id block);
void destroyByref(id byref);

} // namespace ub
