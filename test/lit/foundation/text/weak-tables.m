// Map and hash tables drop entries whose weak side dies, and match by equality or by address.
// FLAGS: -fobjc-arc
#import <Foundation/Foundation.h>

static int living;

@interface Counted : NSObject
@end
@implementation Counted
- (instancetype)init {
  living++;
  return [super init];
}
- (void)dealloc {
  living--;
}
@end

int main(void) {
  @autoreleasepool {
    NSMapTable *byWeakKey = [NSMapTable weakToStrongObjectsMapTable];
    NSMapTable *toWeakValue = [NSMapTable strongToWeakObjectsMapTable];
    NSHashTable *observers = [NSHashTable weakObjectsHashTable];
    @autoreleasepool {
      Counted *object __attribute__((objc_precise_lifetime)) = [Counted new];
      [byWeakKey setObject:@1 forKey:object];
      [toWeakValue setObject:object forKey:@"k"];
      [observers addObject:object];
      [observers addObject:object];
      printf("%lu %d %lu\n", byWeakKey.count, [toWeakValue objectForKey:@"k"] == object, observers.allObjects.count);
    }
    printf("%lu %d %lu %d\n", byWeakKey.count, [toWeakValue objectForKey:@"k"] != nil, observers.allObjects.count,
           living);

    for (int index = 0; index < 10000; index++)
      @autoreleasepool {
        [byWeakKey setObject:[Counted new] forKey:[NSObject new]];
      }
    printf("values of dead keys are released: %d\n", living < 10);

    NSMutableString *first = [@"a" mutableCopy], *second = [@"a" mutableCopy];
    NSHashTable *byAddress = [NSHashTable hashTableWithOptions:NSHashTableObjectPointerPersonality];
    NSHashTable *byValue = [NSHashTable new];
    [byAddress addObject:first];
    [byAddress addObject:second];
    [byValue unionHashTable:byAddress];
    printf("%lu %lu %d\n", byAddress.count, byValue.count, [byValue member:second] == first);

    NSMapTable *copying = [NSMapTable mapTableWithKeyOptions:NSMapTableCopyIn valueOptions:NSMapTableStrongMemory];
    [copying setObject:@2 forKey:first];
    [first appendString:@"b"];
    printf("%d %d\n", [copying.dictionaryRepresentation isEqual:@{@"a" : @2}], [copying isEqual:[copying copy]]);
    @try {
      for (id key in copying)
        [copying setObject:@3 forKey:[key stringByAppendingString:@"x"]];
    } @catch (NSException *exception) {
      puts(exception.name.UTF8String);
    }
  }
}
