// Dates and numbers to and from American English text.
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSCalendar, NSDate, NSLocale, NSNumber, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

@interface NSFormatter : NSObject <NSCopying>
- (nullable NSString *)stringForObjectValue:(nullable id)object;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
      errorDescription:(out NSString *_Nullable *_Nullable)description;
@end

typedef NS_ENUM(NSUInteger, NSDateFormatterStyle) {
  NSDateFormatterNoStyle,
  NSDateFormatterShortStyle,
  NSDateFormatterMediumStyle,
  NSDateFormatterLongStyle,
  NSDateFormatterFullStyle,
};

@interface NSDateFormatter : NSFormatter

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle;
- (NSString *)stringFromDate:(NSDate *)date;
- (nullable NSDate *)dateFromString:(NSString *)string;

// A pattern of Unicode Technical Standard 35.
@property(null_resettable, copy) NSString *dateFormat;
@property NSDateFormatterStyle dateStyle, timeStyle;
@property(null_resettable, copy) NSLocale *locale;
@property(null_resettable, copy) NSTimeZone *timeZone;
@property(null_resettable, copy) NSCalendar *calendar;
@property(getter=isLenient) BOOL lenient;
@property(nullable, copy) NSDate *defaultDate, *twoDigitStartDate;
@property(copy) NSArray<NSString *> *monthSymbols, *shortMonthSymbols, *weekdaySymbols, *shortWeekdaySymbols;
@property(copy) NSString *AMSymbol, *PMSymbol;

@end

typedef NS_OPTIONS(NSUInteger, NSISO8601DateFormatOptions) {
  NSISO8601DateFormatWithYear = 1 << 0,
  NSISO8601DateFormatWithMonth = 1 << 1,
  NSISO8601DateFormatWithWeekOfYear = 1 << 2,
  NSISO8601DateFormatWithDay = 1 << 4,
  NSISO8601DateFormatWithTime = 1 << 5,
  NSISO8601DateFormatWithTimeZone = 1 << 6,
  NSISO8601DateFormatWithSpaceBetweenDateAndTime = 1 << 7,
  NSISO8601DateFormatWithDashSeparatorInDate = 1 << 8,
  NSISO8601DateFormatWithColonSeparatorInTime = 1 << 9,
  NSISO8601DateFormatWithColonSeparatorInTimeZone = 1 << 10,
  NSISO8601DateFormatWithFractionalSeconds = 1 << 11,
  NSISO8601DateFormatWithFullDate = 0x113,
  NSISO8601DateFormatWithFullTime = 0x660,
  NSISO8601DateFormatWithInternetDateTime = NSISO8601DateFormatWithFullDate | NSISO8601DateFormatWithFullTime,
};

@interface NSISO8601DateFormatter : NSFormatter
+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)zone
               formatOptions:(NSISO8601DateFormatOptions)options;
- (NSString *)stringFromDate:(NSDate *)date;
- (nullable NSDate *)dateFromString:(NSString *)string;
@property(null_resettable, copy) NSTimeZone *timeZone;
@property NSISO8601DateFormatOptions formatOptions;
@end

typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
  NSNumberFormatterNoStyle,
  NSNumberFormatterDecimalStyle,
  NSNumberFormatterCurrencyStyle,
  NSNumberFormatterPercentStyle,
  NSNumberFormatterScientificStyle,
  NSNumberFormatterSpellOutStyle,
  NSNumberFormatterOrdinalStyle,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
  NSNumberFormatterRoundCeiling,
  NSNumberFormatterRoundFloor,
  NSNumberFormatterRoundDown,
  NSNumberFormatterRoundUp,
  NSNumberFormatterRoundHalfEven,
  NSNumberFormatterRoundHalfDown,
  NSNumberFormatterRoundHalfUp,
};

// The style and the locale give each property its value until it is set.
@interface NSNumberFormatter : NSFormatter

+ (NSString *)localizedStringFromNumber:(NSNumber *)number numberStyle:(NSNumberFormatterStyle)style;
- (nullable NSString *)stringFromNumber:(NSNumber *)number;
- (nullable NSNumber *)numberFromString:(NSString *)string;

@property NSNumberFormatterStyle numberStyle;
@property NSNumberFormatterRoundingMode roundingMode;
@property(null_resettable, copy) NSLocale *locale;
@property NSUInteger minimumIntegerDigits, minimumFractionDigits, maximumFractionDigits, groupingSize;
@property NSUInteger minimumSignificantDigits, maximumSignificantDigits;
@property BOOL usesGroupingSeparator, usesSignificantDigits, alwaysShowsDecimalSeparator, allowsFloats;
@property(null_resettable, copy) NSString *decimalSeparator, *groupingSeparator, *currencySymbol, *notANumberSymbol;
@property(null_resettable, copy) NSString *positivePrefix, *positiveSuffix, *negativePrefix, *negativeSuffix;
@property(nullable, copy) NSString *zeroSymbol;
@property(nullable, copy) NSNumber *multiplier, *minimum, *maximum;
// Sets the digits, grouping, prefix and suffix from a pattern such as "$#,##0.00".
- (void)setPositiveFormat:(NSString *)format;

@end

NS_ASSUME_NONNULL_END
