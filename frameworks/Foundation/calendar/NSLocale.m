#import <Foundation/Foundation.h>

NSLocaleKey const NSLocaleIdentifier = @"kCFLocaleIdentifierKey", NSLocaleLanguageCode = @"kCFLocaleLanguageCodeKey",
                  NSLocaleCountryCode = @"kCFLocaleCountryCodeKey",
                  NSLocaleDecimalSeparator = @"kCFLocaleDecimalSeparatorKey",
                  NSLocaleGroupingSeparator = @"kCFLocaleGroupingSeparatorKey";

@implementation NSLocale

static NSLocale *currentLocale;

+ (void)initialize {
  if (self == [NSLocale class])
    currentLocale = [self localeWithLocaleIdentifier:@"en_US"];
}
+ (NSLocale *)currentLocale {
  return currentLocale;
}
+ (NSLocale *)autoupdatingCurrentLocale {
  return currentLocale;
}
+ (NSLocale *)systemLocale {
  return [self localeWithLocaleIdentifier:@""];
}
+ (NSArray<NSString *> *)preferredLanguages {
  return @[ @"en-US" ];
}
+ (NSArray<NSString *> *)availableLocaleIdentifiers {
  return @[ @"en", @"en_US", @"en_US_POSIX" ];
}
+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier {
  return [[self alloc] initWithLocaleIdentifier:identifier];
}

- (instancetype)init {
  return [self initWithLocaleIdentifier:@""];
}
- (instancetype)initWithLocaleIdentifier:(NSString *)identifier {
  if ((self = [super init]))
    _localeIdentifier = [identifier copy] ?: @"";
  return self;
}

- (NSArray<NSString *> *)ub_subtags {
  NSString *tag = [_localeIdentifier componentsSeparatedByString:@"@"][0];
  return [tag componentsSeparatedByCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@"_-."]];
}

- (NSString *)languageCode {
  return [self ub_subtags][0].lowercaseString;
}

- (NSString *)countryCode {
  NSArray<NSString *> *subtags = [self ub_subtags];
  NSUInteger place = subtags.count > 1 && subtags[1].length == 4 ? 2 : 1; // a script comes first
  return place < subtags.count && subtags[place].length <= 3 ? subtags[place].uppercaseString : nil;
}

- (NSString *)decimalSeparator {
  return @".";
}
- (NSString *)groupingSeparator {
  return @",";
}

- (id)objectForKey:(NSLocaleKey)key {
  return [key isEqual:NSLocaleIdentifier]          ? self.localeIdentifier
         : [key isEqual:NSLocaleLanguageCode]      ? self.languageCode
         : [key isEqual:NSLocaleCountryCode]       ? self.countryCode
         : [key isEqual:NSLocaleDecimalSeparator]  ? self.decimalSeparator
         : [key isEqual:NSLocaleGroupingSeparator] ? self.groupingSeparator
                                                   : nil;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSLocale class]] && [_localeIdentifier isEqual:[other localeIdentifier]];
}
- (NSUInteger)hash {
  return _localeIdentifier.hash;
}
- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end
