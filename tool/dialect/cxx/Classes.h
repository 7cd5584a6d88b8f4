// In C++ each class is an empty struct that derives from its superclass. They all come first, as any use needs them
// whole.
//
//   @interface Shelf : NSObject       struct Shelf : NSObject {};
#pragma once

#include "emit/Emitter.h"

namespace unbracket::cxx {

Text defineClasses(Emitter &out, llvm::function_ref<bool(llvm::StringRef)> isUsed);

} // namespace unbracket::cxx
