// Zones of the system's time zone database, and fixed offsets. Any thread may use any zone.
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDate, NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

@interface NSTimeZone : NSObject <NSCopying>

@property(class, readonly, copy) NSTimeZone *systemTimeZone, *localTimeZone;
@property(class, copy) NSTimeZone *defaultTimeZone;
@property(class, readonly, copy) NSArray<NSString *> *knownTimeZoneNames;
@property(class, readonly, copy) NSDictionary<NSString *, NSString *> *abbreviationDictionary;
+ (void)resetSystemTimeZone;
+ (nullable instancetype)timeZoneWithName:(NSString *)name;
+ (nullable instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation;
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;
- (nullable instancetype)initWithName:(NSString *)name;

@property(readonly, copy) NSString *name;
@property(readonly) NSInteger secondsFromGMT;
@property(nullable, readonly, copy) NSString *abbreviation;
@property(readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property(readonly) NSTimeInterval daylightSavingTimeOffset;
@property(nullable, readonly, copy) NSDate *nextDaylightSavingTimeTransition;
- (NSInteger)secondsFromGMTForDate:(NSDate *)date;
- (nullable NSString *)abbreviationForDate:(NSDate *)date;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date;
- (nullable NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date;
- (BOOL)isEqualToTimeZone:(NSTimeZone *)other;

@end

NS_ASSUME_NONNULL_END
