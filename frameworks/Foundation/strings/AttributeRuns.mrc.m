// Runs are kept in order, by their starts. None is empty, and neighbours differ.
#import "strings/AttributeRuns.h"

#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>

#import "strings/Storage.h"

typedef struct Run {
  NSUInteger start;
  NSDictionary *attributes;
} Run;

static NSUInteger runCount(NSData *runs) { return runs.length / sizeof(Run); }

static NSUInteger countStartingBefore(NSData *runs, NSUInteger index) {
  const Run *items = runs.bytes;
  NSUInteger low = 0, high = runCount(runs);
  while (low < high) {
    NSUInteger middle = (low + high) / 2;
    if (items[middle].start < index)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Puts one run of `newLength` in place of `range`, in text that had `length`.
static void replaceRuns(NSMutableData *runs, NSUInteger length, NSRange range, NSUInteger newLength,
                        NSDictionary *attributes) {
  NSUInteger first = countStartingBefore(runs, range.location), end = countStartingBefore(runs, NSMaxRange(range) + 1);
  Run *items = runs.mutableBytes, added[2];
  NSUInteger addedCount = 0;
  NSDictionary *previous = first ? items[first - 1].attributes : nil;
  if (newLength && ![previous isEqual:attributes])
    added[addedCount++] = (Run){range.location, previous = [attributes copy]};
  if (NSMaxRange(range) < length && ![previous isEqual:items[end - 1].attributes])
    added[addedCount++] = (Run){range.location + newLength, [items[end - 1].attributes retain]};
  // A caller may still hold one of the dictionaries.
  for (NSUInteger index = first; index < end; index++)
    [items[index].attributes autorelease];
  for (NSUInteger index = end, count = runCount(runs); newLength != range.length && index < count; index++)
    items[index].start += newLength - range.length;
  [runs replaceBytesInRange:NSMakeRange(first * sizeof(Run), (end - first) * sizeof(Run))
                  withBytes:added
                     length:addedCount * sizeof(Run)];
}

@implementation UBMutableAttributedString {
  NSMutableString *_text;
  NSMutableData *_runs;
}

- (instancetype)init {
  if ((self = [super init])) {
    _text = [NSMutableString new];
    _runs = [NSMutableData new];
  }
  return self;
}

- (void)dealloc {
  const Run *items = _runs.bytes;
  for (NSUInteger index = runCount(_runs); index--;)
    [items[index].attributes release];
  [_runs release];
  [_text release];
  [super dealloc];
}

- (NSString *)string {
  return _text;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  ub_string_check_range(_cmd, NSMakeRange(index, 1), _text.length);
  const Run *items = _runs.bytes;
  NSUInteger next = countStartingBefore(_runs, index + 1);
  if (range)
    *range =
        ub_range_of_span((UBSpan){items[next - 1].start, next < runCount(_runs) ? items[next].start : _text.length});
  return items[next - 1].attributes;
}

// New text takes the attributes of the first character that it replaces, or else of the one before, or else after.
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  NSUInteger length = _text.length, newLength = string.length;
  ub_string_check_range(_cmd, range, length);
  NSUInteger model = range.location - (!range.length && range.location > 0);
  NSDictionary *attributes = length ? [self attributesAtIndex:model effectiveRange:NULL] : @{};
  [_text replaceCharactersInRange:range withString:string];
  replaceRuns(_runs, length, range, newLength, attributes);
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  ub_string_check_range(_cmd, range, _text.length);
  replaceRuns(_runs, _text.length, range, range.length, attributes ?: @{});
}

@end

@implementation UBAttributedString {
  NSAttributedString *_contents;
  NSString *_text;
}

- (instancetype)init {
  return [self initWithString:@""];
}

- (instancetype)initWithAttributedString:(NSAttributedString *)string {
  if ((self = [super init])) {
    _contents = [string mutableCopy];
    _text = [(string.string ?: @"") copy];
  }
  return self;
}

- (void)dealloc {
  [_contents release];
  [_text release];
  [super dealloc];
}

- (NSString *)string {
  return _text;
}
- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  ub_string_check_range(_cmd, NSMakeRange(index, 1), _text.length);
  return [_contents attributesAtIndex:index effectiveRange:range];
}

@end
