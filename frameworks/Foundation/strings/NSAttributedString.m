// What attributed strings do over their primitives.
#import "strings/AttributeRuns.h"

#import <Foundation/NSDictionary.h>

#import "strings/Storage.h"

// With no name, the whole dictionary.
static id valueAt(NSAttributedString *string, NSString *name, NSUInteger index, NSRange *range) {
  NSDictionary *attributes = [string attributesAtIndex:index effectiveRange:range];
  return name ? attributes[name] : attributes;
}

static BOOL areSame(id first, id second) { return first == second || [first isEqual:second]; }

static id longestRun(SEL method, NSAttributedString *string, NSString *name, NSUInteger index, NSRange *range,
                     NSRange limit) {
  ub_string_check_range(method, limit, string.length);
  id value = valueAt(string, name, index, range);
  if (!range)
    return value;
  NSRange next;
  while (range->location > limit.location && areSame(value, valueAt(string, name, range->location - 1, &next)))
    *range = NSUnionRange(*range, next);
  while (NSMaxRange(*range) < NSMaxRange(limit) && areSame(value, valueAt(string, name, NSMaxRange(*range), &next)))
    *range = NSUnionRange(*range, next);
  *range = NSIntersectionRange(*range, limit);
  return value;
}

// The block may edit the run that it is given, and what lies after that run moves with it.
static void enumerateRuns(SEL method, NSAttributedString *string, NSString *name, NSRange left,
                          NSAttributedStringEnumerationOptions options,
                          void(NS_NOESCAPE ^ block)(id, NSRange, BOOL *)) {
  ub_string_check_range(method, left, string.length);
  BOOL isReverse = (options & NSAttributedStringEnumerationReverse) != 0;
  for (BOOL stop = NO; left.length && !stop;) {
    NSUInteger index = isReverse ? NSMaxRange(left) - 1 : left.location, length = string.length;
    NSRange run;
    id value = options & NSAttributedStringEnumerationLongestEffectiveRangeNotRequired
                   ? valueAt(string, name, index, &run)
                   : longestRun(method, string, name, index, &run, left);
    run = NSIntersectionRange(run, left);
    block(value, run, &stop);
    left.length -= run.length;
    if (!isReverse)
      left.location = NSMaxRange(run) + string.length - length;
  }
}

static void copyAttributes(NSAttributedString *source, NSRange range, NSMutableAttributedString *target,
                           NSUInteger start) {
  [source enumerateAttributesInRange:range
                             options:0
                          usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
                            [target setAttributes:attributes
                                            range:NSMakeRange(start + run.location - range.location, run.length)];
                          }];
}

@implementation NSAttributedString

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == [NSAttributedString class] ? [UBAttributedString allocWithZone:zone] : [super allocWithZone:zone];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {
  NSMutableAttributedString *contents = [UBMutableAttributedString new];
  [contents replaceCharactersInRange:NSMakeRange(0, 0) withString:string];
  [contents setAttributes:attributes range:NSMakeRange(0, contents.length)];
  return [self initWithAttributedString:contents];
}

// A subclass has the storage, and fills it itself.
- (instancetype)initWithAttributedString:(NSAttributedString *)string {
  return [super init];
}

- (NSString *)string {
  ub_string_raise_abstract(self, _cmd);
}
- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  ub_string_raise_abstract(self, _cmd);
}

- (NSUInteger)length {
  return self.string.length;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index
              longestEffectiveRange:(NSRangePointer)range
                            inRange:(NSRange)limit {
  return longestRun(_cmd, self, nil, index, range, limit);
}

- (id)attribute:(NSString *)name atIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  return [self attributesAtIndex:index effectiveRange:range][name];
}

- (id)attribute:(NSString *)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(NSRangePointer)range
                  inRange:(NSRange)limit {
  ub_string_check_argument(_cmd, name);
  return longestRun(_cmd, self, name, index, range, limit);
}

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSDictionary<NSAttributedStringKey, id> *, NSRange, BOOL *))
                                       block {
  enumerateRuns(_cmd, self, nil, range, options, block);
}

- (void)enumerateAttribute:(NSString *)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id, NSRange, BOOL *))block {
  ub_string_check_argument(_cmd, name);
  enumerateRuns(_cmd, self, name, range, options, block);
}

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range {
  NSMutableAttributedString *part =
      [[UBMutableAttributedString alloc] initWithString:[self.string substringWithRange:range]];
  copyAttributes(self, range, part, 0);
  return [part copy];
}

- (BOOL)isEqualToAttributedString:(NSAttributedString *)other {
  if (![self.string isEqual:other.string])
    return NO;
  NSRange mine, theirs;
  for (NSUInteger index = 0; index < self.length; index = MIN(NSMaxRange(mine), NSMaxRange(theirs)))
    if (!areSame(valueAt(self, nil, index, &mine), valueAt(other, nil, index, &theirs)))
      return NO;
  return YES;
}

- (BOOL)isEqual:(id)object {
  return [object isKindOfClass:[NSAttributedString class]] && [self isEqualToAttributedString:object];
}
- (NSUInteger)hash {
  return self.string.hash;
}
- (id)copyWithZone:(NSZone *)zone {
  return [[UBAttributedString alloc] initWithAttributedString:self];
}
- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[UBMutableAttributedString alloc] initWithAttributedString:self];
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString string];
  [self enumerateAttributesInRange:NSMakeRange(0, self.length)
                           options:0
                        usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
                          [text appendFormat:@"%@%@", [self.string substringWithRange:run], attributes];
                        }];
  return text;
}

@end

// What -mutableString returns: its edits go to the attributed string.
@interface UBAttributedText : NSMutableString
@property(nonatomic) NSMutableAttributedString *owner;
@end

@implementation UBAttributedText
- (NSUInteger)length {
  return _owner.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  return [_owner.string characterAtIndex:index];
}
- (UBText)ub_textInRange:(NSRange)range {
  return [_owner.string ub_textInRange:range];
}
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  [_owner replaceCharactersInRange:range withString:string];
}
@end

static void editAttributes(NSMutableAttributedString *string, NSRange range,
                           void(NS_NOESCAPE ^ edit)(NSMutableDictionary *)) {
  [string enumerateAttributesInRange:range
                             options:0
                          usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
                            NSMutableDictionary *edited = [attributes mutableCopy];
                            edit(edited);
                            [string setAttributes:edited range:run];
                          }];
}

@implementation NSMutableAttributedString

+ (instancetype)allocWithZone:(NSZone *)zone {
  return self == [NSMutableAttributedString class] ? [UBMutableAttributedString allocWithZone:zone]
                                                   : [super allocWithZone:zone];
}

- (instancetype)initWithAttributedString:(NSAttributedString *)string {
  if ((self = [self init]) && string)
    [self setAttributedString:string];
  return self;
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  ub_string_raise_abstract(self, _cmd);
}
- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  ub_string_raise_abstract(self, _cmd);
}

- (NSMutableString *)mutableString {
  UBAttributedText *text = [UBAttributedText new];
  text.owner = self;
  return text;
}

- (void)addAttribute:(NSString *)name value:(id)value range:(NSRange)range {
  [self addAttributes:@{name : value} range:range];
}

- (void)addAttributes:(NSDictionary *)added range:(NSRange)range {
  editAttributes(self, range, ^(NSMutableDictionary *attributes) {
    [attributes addEntriesFromDictionary:added];
  });
}

- (void)removeAttribute:(NSString *)name range:(NSRange)range {
  editAttributes(self, range, ^(NSMutableDictionary *attributes) {
    [attributes removeObjectForKey:name];
  });
}

- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)string {
  NSAttributedString *source = string == self ? [string copy] : string;
  [self replaceCharactersInRange:range withString:source.string];
  copyAttributes(source, NSMakeRange(0, source.length), self, range.location);
}

- (void)insertAttributedString:(NSAttributedString *)string atIndex:(NSUInteger)index {
  [self replaceCharactersInRange:NSMakeRange(index, 0) withAttributedString:string];
}

- (void)appendAttributedString:(NSAttributedString *)string {
  [self insertAttributedString:string atIndex:self.length];
}
- (void)deleteCharactersInRange:(NSRange)range {
  [self replaceCharactersInRange:range withString:@""];
}

- (void)setAttributedString:(NSAttributedString *)string {
  [self replaceCharactersInRange:NSMakeRange(0, self.length) withAttributedString:string];
}

// For a subclass that batches its notifications.
- (void)beginEditing {
}
- (void)endEditing {
}

@end
