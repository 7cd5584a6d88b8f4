// How NSMapTable and NSHashTable hold and match what they are given.
#import <Foundation/NSObjCRuntime.h>

typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
  NSPointerFunctionsStrongMemory = 0,
  NSPointerFunctionsOpaqueMemory = 2,
  NSPointerFunctionsWeakMemory = 5,
  NSPointerFunctionsObjectPersonality = 0 << 8,
  NSPointerFunctionsOpaquePersonality = 1 << 8,
  NSPointerFunctionsObjectPointerPersonality = 2 << 8,
  NSPointerFunctionsIntegerPersonality = 5 << 8,
  NSPointerFunctionsCopyIn = 1 << 16,
};
