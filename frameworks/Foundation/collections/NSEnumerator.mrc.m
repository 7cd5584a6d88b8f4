#import "collections/Enumeration.h"

// The fields of NSFastEnumerationState's `extra`.
enum { NoMutations, FirstCount, Enumerator };

// One object at a time, since the loop's body may free the next ones or leave them to a later reader.
static NSUInteger yield(id object, NSFastEnumerationState *state, id *buffer) {
  buffer[0] = object;
  state->itemsPtr = buffer;
  state->mutationsPtr = &state->extra[NoMutations];
  return object != nil;
}

static void watchCount(id collection, NSFastEnumerationState *state) {
  if (state->state++ == 0)
    state->extra[FirstCount] = [(NSArray *)collection count];
  else
    UBCheckCountKept(collection, state->extra[FirstCount]);
}

NSUInteger UBEnumerateByIndex(id sequence, NSFastEnumerationState *state, id *buffer) {
  NSUInteger index = state->state;
  watchCount(sequence, state);
  return yield(index < state->extra[FirstCount] ? [sequence objectAtIndex:index] : nil, state, buffer);
}

NSUInteger UBEnumerateByEnumerator(id collection, SEL selector, NSFastEnumerationState *state, id *buffer) {
  if (state->state == 0)
    state->extra[Enumerator] = (unsigned long)[collection performSelector:selector];
  watchCount(collection, state);
  return yield([(id)state->extra[Enumerator] nextObject], state, buffer);
}

void UBPerformOnEach(id<NSFastEnumeration> collection, SEL selector, id argument) {
  if (!selector)
    UBRaiseInvalid(collection, @selector(makeObjectsPerformSelector:), "selector cannot be NULL");
  for (id object in collection)
    [object performSelector:selector withObject:argument];
}

@implementation NSEnumerator

- (id)nextObject {
  UBRaiseAbstract(self, _cmd);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)capacity {
  return yield([self nextObject], state, buffer);
}

@end

@implementation NSEnumerator (Derived)

- (NSArray *)allObjects {
  NSMutableArray *rest = [NSMutableArray array];
  for (id object; (object = [self nextObject]);)
    [rest addObject:object];
  return rest;
}

@end

@interface UBCollectionEnumerator : NSEnumerator {
@public
  id<NSFastEnumeration> _collection;
  NSFastEnumerationState _state;
  id _buffer[1];
  NSUInteger _next, _count;
  unsigned long _firstMutations;
  BOOL _finished;
}
@end

@implementation UBCollectionEnumerator

- (void)dealloc {
  [(id)_collection release];
  [super dealloc];
}

- (id)nextObject {
  if (_next == _count) {
    if (_finished)
      return nil;
    BOOL isFirst = _count == 0;
    _count = [_collection countByEnumeratingWithState:&_state objects:_buffer count:1];
    _next = 0;
    if ((_finished = _count == 0))
      return nil;
    if (isFirst)
      _firstMutations = *_state.mutationsPtr;
  }
  if (*_state.mutationsPtr != _firstMutations)
    objc_enumerationMutation(_collection);
  return _state.itemsPtr[_next++];
}

@end

NSEnumerator *UBEnumeratorOver(id<NSFastEnumeration> collection) {
  UBCollectionEnumerator *enumerator = [UBCollectionEnumerator new];
  enumerator->_collection = objc_retain(collection);
  return UBReturned(enumerator);
}

@interface UBBlockEnumerator : NSEnumerator {
@public
  id (^_next)(void);
}
@end

@implementation UBBlockEnumerator

- (void)dealloc {
  [_next release];
  [super dealloc];
}

- (id)nextObject {
  return _next();
}

@end

NSEnumerator *UBEnumeratorWithBlock(id (^next)(void)) {
  UBBlockEnumerator *enumerator = [UBBlockEnumerator new];
  enumerator->_next = [next copy];
  return UBReturned(enumerator);
}
