// What every generated Objective-C++ program uses. cxx/sorts.py models it.
#pragma once

#import <objc/NSObject.h>
#import <objc/runtime.h>

extern "C" {
#import "Plants.h"
}

#include <type_traits>
#include <utility>

// A class of that name would clash with Foundation's, which some compilers always link.
@compatibility_alias NSNumber Boxed;

// The initializer makes it a C++ struct, which C could not share.
struct Held {
  Node *node = nil;
};

// Each traces the value under the label of its sort, so the trace shows which overload was taken.
inline unsigned show(Node *node) { return see_as("node", node); }
inline unsigned show(Leaf *leaf) { return see_as("leaf", leaf); }
inline unsigned show(id object) { return see_as("id", object); }
inline unsigned show(const Held &held) { return see_as("held", held.node); }
inline unsigned show(Step step) { return step ? step(0) : see(nil); }
inline unsigned show(unsigned number) { return trace("unsigned", number); }
inline unsigned show(double number) { return trace("double", (unsigned)number); }
inline unsigned show(Span span) { return trace("span", span.from); }

inline Step step_for(Node *node) {
  return ^(unsigned) {
    return see(node);
  };
}
