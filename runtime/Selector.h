// Selectors are 16-byte aligned strings that are never freed. The cache relies on the alignment.
#pragma once

#include <objc/runtime.h>

namespace ub {

// The selectors that the runtime sends or watches. The selector table starts with these very strings.
enum class Known {
  Retain,
  Release,
  Autorelease,
  Alloc,
  AllocWithZone,
  Dealloc,
  Init,
  Initialize,
  CopyWithZone,
  ResolveInstanceMethod,
  ResolveClassMethod,
  ForwardingTarget,
  DoesNotRecognize,
  AllowsWeakReference,
  RetainWeakReference,
  Copy,
  New,
  Class,
  IsKindOfClass,
  RespondsToSelector,
  Count,
  Length,
};
alignas(16) inline constexpr char knownNames[][32] = {
    "retain",
    "release",
    "autorelease",
    "alloc",
    "allocWithZone:",
    "dealloc",
    "init",
    "initialize",
    "copyWithZone:",
    "resolveInstanceMethod:",
    "resolveClassMethod:",
    "forwardingTargetForSelector:",
    "doesNotRecognizeSelector:",
    "allowsWeakReference",
    "retainWeakReference",
    "copy",
    "new",
    "class",
    "isKindOfClass:",
    "respondsToSelector:",
    "count",
    "length",
};

inline SEL asSelector(const char *name) { return reinterpret_cast<SEL>(const_cast<char *>(name)); }
inline SEL known(Known which) { return asSelector(knownNames[static_cast<int>(which)]); }

// A copy of any string that lives as long as the process.
inline const char *intern(const char *text) { return sel_getName(sel_registerName(text)); }

} // namespace ub
