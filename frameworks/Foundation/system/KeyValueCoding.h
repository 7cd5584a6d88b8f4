// The search for the accessors and ivars of a key.
#pragma once

#import <Foundation/Foundation.h>
#include <objc/runtime.h>

// The method named prefix + key + suffix, or null. The key is capitalised after a prefix that ends in a letter.
Method UBMethodForKey(id object, const char *prefix, NSString *key, const char *suffix);

typedef struct {
  SEL selector;
  IMP function;
  char code; // the first letter of the value's type string, or zero if there is no accessor
} UBAccessor;

UBAccessor UBGetterForKey(id object, NSString *key);
UBAccessor UBSetterForKey(id object, NSString *key);
Ivar UBIvarForKey(id object, NSString *key);

// A collection that stands for a to-many key with indexed or unordered accessors; nil if there are none.
id UBCollectionForKey(id object, NSString *key);
NSMutableArray *UBMutableArrayForKey(id object, NSString *key);

// Returns the first key. `rest` is nil if that is the only one.
NSString *UBSplitKeyPath(NSString *path, NSString **rest);
