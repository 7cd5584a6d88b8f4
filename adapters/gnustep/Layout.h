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

// Tells of code that gcc built: a subclass of `cls` or a category on it, or with a null class any code at all. `reach`
// is the least UB_SHOWN_ value that it can use in that class.
void noteGccCode(Class cls, unsigned reach);

// Stops the program if gcc's code can name an ivar that is not where the headers put it.
void checkShownIvars();

// Before a class's first instance.
void checkLayout(Class cls);

} // namespace ub
