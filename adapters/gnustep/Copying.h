// Objects that are copied byte for byte, as NSCell and the formatters do it. The copy has to own what its strong ivars
// point to, and to register its weak ones.
//
// Base cannot be made to say that it has copied an object so. A lowered class that inherits -copyWithZone: from gcc's
// code therefore gets a stamp: a hidden ivar that holds the object's own address, which in such a copy is another's.
#pragma once

#include "Class.h"

namespace ub {

// Whether a subclass of `superclass` with these ivars needs a stamp of its own. If so, the inherited method is wrapped.
bool prepareStamp(Class superclass, const ub_class &table);
void stamp(id object);

} // namespace ub
