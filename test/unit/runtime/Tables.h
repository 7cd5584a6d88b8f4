// Classes for the tests, made without the lowering.
#pragma once

#include <gtest/gtest.h>
#include <objc/message.h>
#include <unbracket/abi.h>

#include <atomic>

// A new subclass, of a small NSObject by default.
Class makeClass(Class superclass = nullptr);

// The tables that a lowered file would have for one class.
struct ClassTables {
  ClassTables(const char *name, ub_class *superclass);
  ub_class cls{}, meta{};
};
extern "C" ub_class OBJC_CLASS_NSObject UB_CLASS_SYMBOL(NSObject);
void registerUnit(const ub_unit &unit);

inline id asId(Class cls) { return reinterpret_cast<id>(cls); }
inline Class metaOf(Class cls) { return object_getClass(asId(cls)); }
inline SEL sel(const char *name) { return sel_registerName(name); }
ub_function functionOf(auto lambda) { return reinterpret_cast<ub_function>(+lambda); }
IMP impOf(auto lambda) { return reinterpret_cast<IMP>(functionOf(lambda)); }
void define(Class cls, const char *name, auto lambda) { class_replaceMethod(cls, sel(name), impOf(lambda), ""); }

template <class Result = long, class... Arguments> Result send(id receiver, const char *name, Arguments... arguments) {
  return UB_CAST(Result (*)(id, SEL, Arguments...), objc_msgSend)(receiver, sel(name), arguments...);
}

// An instance whose class is initialized.
inline id make(Class cls) { return send<id>(asId(cls), "alloc"); }

// A fixture whose class counts its instances' deaths.
struct Mortals : testing::Test {
  static inline std::atomic<int> deaths;
  Class cls = makeClass();
  Mortals() {
    deaths = 0;
    define(cls, "dealloc", [](id self) {
      ++deaths;
      object_dispose(self);
    });
  }
};
