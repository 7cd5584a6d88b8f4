// Strings and numbers made from a string.
#import "strings/Storage.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSCharacterSet.h>
#include <limits.h>

NSStringTransform const NSStringTransformStripCombiningMarks = @")kCFStringTransformStripCombiningMarks";
NSStringTransform const NSStringTransformStripDiacritics = @")kCFStringTransformStripDiacritics";

static NSString *inCase(NSString *string, UBCase wanted) {
  UB_BUILDER(result);
  ub_text_change_case(&result, [string ub_text], wanted);
  return ub_string_with_text(result.text);
}

static NSString *normalized(NSString *string, bool composes, bool isCompatibility) {
  UB_BUILDER(result);
  ub_text_normalize(&result, [string ub_text], composes, isCompatibility);
  return ub_string_with_text(result.text);
}

@implementation NSString (NSStringTransforms)

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)replacement {
  ub_string_check_range(_cmd, range, self.length);
  UB_BUILDER(result);
  ub_builder_append(&result, [self ub_text]);
  ub_builder_replace(&result, range.location, NSMaxRange(range), ub_text_of_argument(_cmd, replacement));
  return ub_string_with_text(result.text);
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index {
  if (length <= self.length)
    return [self substringToIndex:length];
  UBText text = [self ub_text], filler = ub_text_of_argument(_cmd, padding);
  if (index >= filler.length)
    [NSException raise:NSInvalidArgumentException
                format:@"Padding of length %zu has no index %lu", (size_t)filler.length, index];
  UB_BUILDER(result);
  unichar *units = ub_builder_extend(&result, length, true);
  ub_text_copy(text, units, true);
  for (NSUInteger at = text.length; at < length; at++)
    units[at] = ub_text_at(filler, index++ % filler.length);
  return ub_string_with_text(result.text);
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(id)locale {
  UB_BUILDER(result);
  ub_text_fold(&result, [self ub_text], options);
  return ub_string_with_text(result.text);
}

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse {
  if (reverse || !([transform isEqual:NSStringTransformStripCombiningMarks] ||
                   [transform isEqual:NSStringTransformStripDiacritics]))
    return nil;
  NSCharacterSet *marks = NSCharacterSet.nonBaseCharacterSet;
  NSArray *pieces = [self.decomposedStringWithCanonicalMapping componentsSeparatedByCharactersInSet:marks];
  return [pieces componentsJoinedByString:@""].precomposedStringWithCanonicalMapping;
}

- (NSString *)uppercaseString {
  return inCase(self, UBCaseUpper);
}
- (NSString *)lowercaseString {
  return inCase(self, UBCaseLower);
}
- (NSString *)capitalizedString {
  return inCase(self, UBCaseCapitalized);
}
- (NSString *)localizedUppercaseString {
  return self.uppercaseString;
}
- (NSString *)localizedLowercaseString {
  return self.lowercaseString;
}
- (NSString *)localizedCapitalizedString {
  return self.capitalizedString;
}

- (NSString *)decomposedStringWithCanonicalMapping {
  return normalized(self, false, false);
}
- (NSString *)precomposedStringWithCanonicalMapping {
  return normalized(self, true, false);
}
- (NSString *)decomposedStringWithCompatibilityMapping {
  return normalized(self, false, true);
}
- (NSString *)precomposedStringWithCompatibilityMapping {
  return normalized(self, true, true);
}

- (double)doubleValue {
  return ub_text_double([self ub_text]);
}
- (float)floatValue {
  return (float)self.doubleValue;
}
- (long long)longLongValue {
  return ub_text_integer([self ub_text]);
}
- (NSInteger)integerValue {
  return self.longLongValue;
}
- (BOOL)boolValue {
  return ub_text_bool([self ub_text]);
}

- (int)intValue {
  long long value = self.longLongValue;
  return value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : (int)value;
}

@end
