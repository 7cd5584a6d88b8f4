// The ways from one kind of enumeration to the other.
#import "collections/Gathering.h"

/// Fast enumeration of contiguous storage, in one batch.
static inline NSUInteger UBEnumerateItems(NSFastEnumerationState *state, id *items, NSUInteger count,
                                          unsigned long *mutations) {
  if (state->state)
    return 0;
  state->state = 1;
  state->itemsPtr = items;
  state->mutationsPtr = mutations;
  return count;
}

/// Fast enumeration over the primitives of a subclass: -objectAtIndex:, or the enumerator that `selector` returns.
NSUInteger UBEnumerateByIndex(id sequence, NSFastEnumerationState *state, id *buffer);
NSUInteger UBEnumerateByEnumerator(id collection, SEL selector, NSFastEnumerationState *state, id *buffer);

/// Gives what a for-in loop over the collection would.
NSEnumerator *UBEnumeratorOver(id<NSFastEnumeration> collection);
NSEnumerator *UBEnumeratorWithBlock(id (^next)(void));

/// For enumerations that have no count of mutations to watch, or that allow an object to be replaced.
static inline void UBCheckCountKept(id collection, NSUInteger count) {
  if ([(NSArray *)collection count] != count)
    objc_enumerationMutation(collection);
}

void UBPerformOnEach(id<NSFastEnumeration> collection, SEL selector, id argument);
