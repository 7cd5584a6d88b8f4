// Weak tables and arrays let go of an object that ends, and so does the notification centre.
// RUN: %gnustep_cc -O2 -fobjc-arc %s -o %t && %t
#import "parts/check.h"

static int heard;

@interface Token (Listening)
@end
@implementation Token (Listening)
- (void)hear:(NSNotification *)notification {
  ++heard;
}
@end

static int countByLoop(id collection) {
  int count = 0;
  for (id item in collection)
    count += item != nil;
  return count;
}

int main(void) {
  @autoreleasepool {
    NSHashTable *set = [NSHashTable weakObjectsHashTable], *copy;
    NSMapTable *byKey = [NSMapTable weakToStrongObjectsMapTable], *byValue = [NSMapTable strongToWeakObjectsMapTable];
    NSMapTable *byAddress = [NSMapTable mapTableWithKeyOptions:NSMapTableWeakMemory | NSMapTableObjectPointerPersonality
                                                  valueOptions:NSMapTableCopyIn];
    NSPointerArray *array = [NSPointerArray weakObjectsPointerArray];
    Token *stays = [Token new];
    NSMutableString *text = [NSMutableString stringWithString:@"text"];

    @autoreleasepool {
      Token *goes = [Token new];
      for (Token *token in @[ stays, goes, goes ]) {
        [set addObject:token];
        [byKey setObject:[Token new] forKey:token];
        [byValue setObject:token forKey:token == stays ? @"stays" : @"goes"];
        [array addPointer:(__bridge void *)token];
      }
      [set addObject:text];
      [byAddress setObject:text forKey:text];
      copy = [set copy];
      CHECK(set.count == 3 && [set containsObject:goes] && [set member:@"text"] == text && [copy isEqual:set]);
      CHECK(byKey.count == 2 && [byValue objectForKey:@"goes"] == goes && array.allObjects.count == 3);
      CHECK(![byAddress objectForKey:@"text"] && [byAddress objectForKey:text] != text);

      [NSNotificationCenter.defaultCenter addObserver:stays selector:@selector(hear:) name:@"ping" object:nil];
      [NSNotificationCenter.defaultCenter addObserver:goes selector:@selector(hear:) name:@"ping" object:nil];
      [NSNotificationCenter.defaultCenter postNotificationName:@"ping" object:nil];
      CHECK(heard == 2);
    }

    @autoreleasepool {
      CHECK(countByLoop(set) == 2 && set.allObjects.count == 2 && copy.count == 2);
      CHECK(countByLoop(byKey) == 1 && byKey.objectEnumerator.allObjects.count == 1 && byKey.count == 1);
      CHECK(![byValue objectForKey:@"goes"] && [byValue.dictionaryRepresentation isEqual:@{@"stays" : stays}]);
      CHECK(array.count == 3 && ![array pointerAtIndex:1] && countByLoop(array) == 1);
      [array compact];
      CHECK(array.count == 1 && [array pointerAtIndex:0] == (__bridge void *)stays);
      @try {
        [array removePointerAtIndex:1];
        CHECK(!"raised");
      } @catch (NSException *problem) {
        CHECK([problem.name isEqual:NSRangeException]);
      }
      [NSNotificationCenter.defaultCenter postNotificationName:@"ping" object:nil];
      CHECK(heard == 3 && liveTokens == 2);

      [set removeObject:@"text"];
      [byKey removeAllObjects];
      CHECK(set.anyObject == stays && byKey.count == 0);
    }

    // Entries that are gone do not pile up with their values.
    for (int round = 0; round < 1000; ++round)
      [byKey setObject:[Token new] forKey:[Token new]];
    CHECK(liveTokens < 10);
  }
  CHECK(liveTokens == 0);
}
