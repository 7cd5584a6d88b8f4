#import "Rows.h"

static NSMutableArray *filledArray(NSArray *words) {
  NSMutableArray *array = [NSMutableArray array];
  for (NSString *word in words)
    [array addObject:word];
  return array;
}

static NSMutableDictionary *filledDictionary(NSArray *keys) {
  NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
  for (id key in keys)
    dictionary[key] = key;
  return dictionary;
}

static NSUInteger countByBlock(NSArray *array) {
  __block NSUInteger count = 0;
  [array enumerateObjectsUsingBlock:^(id object, NSUInteger index, BOOL *stop) {
    count++;
  }];
  return count;
}

// The count is a power of two.
static void timeSize(NSUInteger count) {
  const char * (^named)(NSString *) = ^(NSString *row) {
    return [NSString stringWithFormat:@"%@-%lu", row, count].UTF8String;
  };
  NSMutableArray *queue = [NSMutableArray array], *numbers = [NSMutableArray array];
  for (NSUInteger index = 0; index < count; index++) {
    [queue addObject:[NSString stringWithFormat:@"a longer key %lu", index * 7919 % 1009]];
    [numbers addObject:@(index * 1000)];
  }
  NSArray *words = [queue copy], *twin = [queue copy];
  NSDictionary *byWord = [filledDictionary(words) copy], *byNumber = filledDictionary(numbers);
  NSSet *set = [NSSet setWithArray:words];
  NSUInteger last = count - 1;

  ROW(named(@"array-fill"), filledArray(words).count == count);
  ROW(named(@"array-index"), words[index & last]);
  ROW(named(@"array-copy"), [[queue copy] count] == count);
  ROW(named(@"array-mutable-copy"), [[words mutableCopy] count] == count);
  ROW(named(@"array-subarray"), [words subarrayWithRange:NSMakeRange(1, last)].count == last);
  ROW(named(@"array-search"), [words indexOfObject:words.lastObject] == last);
  ROW(named(@"array-equal"), [words isEqualToArray:twin]);
  ROW(named(@"array-block"), countByBlock(words) == count);
  ROW(named(@"array-queue"), ([queue addObject:queue.firstObject], [queue removeObjectAtIndex:0], queue.count));
  ROW(named(@"array-stack"), ([queue addObject:words], [queue removeLastObject], queue.count));
  ROW(named(@"array-sort"), [words sortedArrayUsingSelector:@selector(compare:)].count == count);
  ROW(named(@"array-join"), [words componentsJoinedByString:@", "].length > count);
  ROW(named(@"dictionary-fill"), filledDictionary(words).count == count);
  ROW(named(@"dictionary-find"), byWord[words[index & last]]);
  ROW(named(@"dictionary-miss"), !byWord[@"an absent key"]);
  ROW(named(@"dictionary-find-number"), byNumber[@((index & last) * 1000)]);
  ROW(named(@"dictionary-mutable-copy"), [[byWord mutableCopy] count] == count);
  ROW(named(@"dictionary-keys"), byWord.allKeys.count == count);
  ROW(named(@"set-make"), [NSSet setWithArray:words].count == count);
  ROW(named(@"set-find"), [set containsObject:words[index & last]]);
}

void timeCollections(void) {
  timeSize(4);
  timeSize(128);
  NSObject *value = [NSObject new];
  ROW("dictionary-literal", @{@"name" : value, @"address" : value, @"telephone" : value}.count == 3);
}
