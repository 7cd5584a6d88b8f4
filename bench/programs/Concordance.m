#import "Programs.h"

enum { LineCount = 40 };

@interface Entry : NSObject
@property(nonatomic, copy) NSString *word;
@property(nonatomic, strong) NSMutableArray<NSNumber *> *lines;
@end

@implementation Entry
@end

static NSString *makeText(void) {
  NSArray<NSString *> *goods = @[ @"apples", @"Barley", @"cheese", @"Dates", @"eels", @"Figs", @"ginger" ];
  NSMutableString *text = [NSMutableString string];
  for (int line = 0; line < LineCount; line++)
    [text appendFormat:@"The cart %d brings the %@\n", line, goods[line % goods.count]];
  return text;
}

BOOL buildConcordance(void) {
  NSMutableDictionary<NSString *, Entry *> *entries = [NSMutableDictionary dictionary];
  [[makeText() componentsSeparatedByString:@"\n"]
      enumerateObjectsUsingBlock:^(NSString *line, NSUInteger number, BOOL *stop) {
        for (NSString *word in [line.lowercaseString componentsSeparatedByString:@" "]) {
          Entry *entry = entries[word];
          if (!entry) {
            entry = entries[word] = [Entry new];
            entry.word = word;
            entry.lines = [NSMutableArray array];
          }
          [entry.lines addObject:@(number)];
        }
      }];
  NSArray<Entry *> *ranked = [entries.allValues sortedArrayUsingComparator:^NSComparisonResult(id left, id right) {
    Entry *one = left, *other = right;
    return [@(other.lines.count) compare:@(one.lines.count)] ?: [one.word compare:other.word];
  }];
  return [ranked[0].word isEqualToString:@"the"] && ranked[0].lines.count == 2 * LineCount &&
         [ranked[1].word isEqualToString:@"brings"];
}
