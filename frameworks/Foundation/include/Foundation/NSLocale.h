// Names of locales. Dates and numbers are written in American English, whatever the name.
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSLocaleKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleIdentifier, NSLocaleLanguageCode, NSLocaleCountryCode,
    NSLocaleDecimalSeparator, NSLocaleGroupingSeparator;

@interface NSLocale : NSObject <NSCopying>

@property(class, readonly, copy) NSLocale *currentLocale, *autoupdatingCurrentLocale, *systemLocale;
@property(class, readonly, copy) NSArray<NSString *> *preferredLanguages, *availableLocaleIdentifiers;
+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier;
- (instancetype)initWithLocaleIdentifier:(NSString *)identifier;

@property(readonly, copy) NSString *localeIdentifier, *languageCode, *decimalSeparator, *groupingSeparator;
@property(nullable, readonly, copy) NSString *countryCode;
- (nullable id)objectForKey:(NSLocaleKey)key;

@end

NS_ASSUME_NONNULL_END
