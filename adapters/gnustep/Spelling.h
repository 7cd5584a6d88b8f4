// Type strings for GCC's runtime, which aborts on some of what lowered code writes.
//
//   a block      @?                @
//   bit-fields   {Flags=b1b3}      {Flags=b0I1b1I3}
//   __int128     t                 ![16,16q]
//   _Atomic      Ai                i
#pragma once

#include <string>

namespace ub {

// A type, or a method's types. What does not parse as Apple's spelling is left alone.
std::string spellForGcc(const char *types);

// The same for NSMethodSignature. Base would pass an array in a struct as a pointer, so [2d] becomes {?=dd}.
std::string spellForInvocation(const char *types);

// The same in memory that lasts, for `types` that last.
const char *keepForGcc(const char *types);
// What keepForGcc was given for this result. Any other string is returned as it is.
const char *asWritten(const char *types);

const char *intern(const char *text);

} // namespace ub
