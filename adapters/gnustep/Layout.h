// Where ivars go.
//
// A lowered class is placed at load, just where gcc would place it. gcc fixes a subclass's offsets as it compiles, from
// the headers alone, and so may put them over ivars that a lowered superclass keeps to itself. Those ivars then move
// behind the subclass's. If they cannot, the program stops.
#pragma once

#include "Class.h"

namespace ub {

// Sets the offsets, the ivar list and the size of a new lowered class.
void placeIvars(Class cls, Class superclass);

// Keeps a file's variable equal to the offset of an ivar.
void followIvar(Ivar ivar, ub_offset *variable);

// For a class that gcc built, as it loads.
void makeRoomFor(Class cls);

// Before a class's first instance.
void checkLayout(Class cls);

} // namespace ub
