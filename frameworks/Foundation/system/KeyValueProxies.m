// Arrays that stand for a to-many key, and pass every use on to the accessors of its owner.
#import "system/KeyValueCoding.h"

#include <objc/message.h>

#define SEND(Result, ...) ((Result (*)(id, SEL, ##__VA_ARGS__))objc_msgSend)

static SEL selectorForKey(id owner, const char *prefix, NSString *key, const char *suffix) {
  Method method = UBMethodForKey(owner, prefix, key, suffix);
  return method ? method_getName(method) : NULL;
}

@interface UBKeyArray : NSArray {
@public
  id _owner;
  SEL _countOf, _objectAtIndex, _objectsAtIndexes;
}
@end

@implementation UBKeyArray

- (NSUInteger)count {
  return SEND(NSUInteger)(_owner, _countOf);
}

- (id)objectAtIndex:(NSUInteger)index {
  if (_objectAtIndex)
    return SEND(id, NSUInteger)(_owner, _objectAtIndex, index);
  return [SEND(id, id)(_owner, _objectsAtIndexes, [NSIndexSet indexSetWithIndex:index]) firstObject];
}

@end

id UBCollectionForKey(id object, NSString *key) {
  SEL countOf = selectorForKey(object, "countOf", key, "");
  if (!countOf)
    return nil;
  UBKeyArray *array = [UBKeyArray new];
  array->_owner = object;
  array->_countOf = countOf;
  array->_objectAtIndex = selectorForKey(object, "objectIn", key, "AtIndex:");
  array->_objectsAtIndexes = selectorForKey(object, "", key, "AtIndexes:");
  if (array->_objectAtIndex || array->_objectsAtIndexes)
    return array;
  SEL enumerator = selectorForKey(object, "enumeratorOf", key, "");
  if (!enumerator || !selectorForKey(object, "memberOf", key, ":"))
    return nil;
  return [NSSet setWithArray:[SEND(id)(object, enumerator) allObjects]];
}

@interface UBMutableKeyArray : NSMutableArray {
@public
  id _owner;
  NSString *_key;
  SEL _insertOne, _insertMany, _removeOne, _removeMany, _replaceOne;
}
@end

@implementation UBMutableKeyArray

- (NSUInteger)count {
  return [[_owner valueForKey:_key] count];
}
- (id)objectAtIndex:(NSUInteger)index {
  return [[_owner valueForKey:_key] ?: @[] objectAtIndex:index];
}

// For an owner without indexed accessors: its setter is given a changed copy, or its ivar is changed in place.
static void change(UBMutableKeyArray *array, void (^edit)(NSMutableArray *)) {
  Ivar ivar = UBSetterForKey(array->_owner, array->_key).code ? NULL : UBIvarForKey(array->_owner, array->_key);
  id stored = ivar && ivar_getTypeEncoding(ivar)[0] == '@' ? object_getIvar(array->_owner, ivar) : nil;
  if ([stored isKindOfClass:[NSMutableArray class]]) {
    edit(stored);
    return;
  }
  NSMutableArray *copy = [NSMutableArray arrayWithArray:[array->_owner valueForKey:array->_key] ?: @[]];
  edit(copy);
  [array->_owner setValue:copy forKey:array->_key];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  if (_insertOne)
    SEND(void, id, NSUInteger)(_owner, _insertOne, object, index);
  else if (_insertMany)
    SEND(void, id, id)(_owner, _insertMany, @[ object ], [NSIndexSet indexSetWithIndex:index]);
  else
    change(self, ^(NSMutableArray *array) {
      [array insertObject:object atIndex:index];
    });
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  if (_removeOne)
    SEND(void, NSUInteger)(_owner, _removeOne, index);
  else if (_removeMany)
    SEND(void, id)(_owner, _removeMany, [NSIndexSet indexSetWithIndex:index]);
  else
    change(self, ^(NSMutableArray *array) {
      [array removeObjectAtIndex:index];
    });
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  if (_replaceOne) {
    SEND(void, NSUInteger, id)(_owner, _replaceOne, index, object);
  } else if (_insertOne || _insertMany) {
    [self insertObject:object atIndex:index + 1];
    [self removeObjectAtIndex:index];
  } else {
    change(self, ^(NSMutableArray *array) {
      array[index] = object;
    });
  }
}

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)removeLastObject {
  if (self.count)
    [self removeObjectAtIndex:self.count - 1];
}

@end

NSMutableArray *UBMutableArrayForKey(id object, NSString *key) {
  UBMutableKeyArray *array = [UBMutableKeyArray new];
  array->_owner = object;
  array->_key = [key copy];
  array->_insertOne = selectorForKey(object, "insertObject:in", key, "AtIndex:");
  array->_insertMany = selectorForKey(object, "insert", key, ":atIndexes:");
  array->_removeOne = selectorForKey(object, "removeObjectFrom", key, "AtIndex:");
  array->_removeMany = selectorForKey(object, "remove", key, "AtIndexes:");
  array->_replaceOne = selectorForKey(object, "replaceObjectIn", key, "AtIndex:withObject:");
  return array;
}
