#import <Foundation/Foundation.h>

#include <stdlib.h>

static void show(const char *rule) {
  setenv("TZ", rule, 1);
  [NSTimeZone resetSystemTimeZone];
  NSTimeZone *zone = NSTimeZone.systemTimeZone;
  NSDate *january = [NSDate dateWithTimeIntervalSince1970:1704067200];
  NSDate *july = [NSDate dateWithTimeIntervalSince1970:1719792000];
  printf("%s: %ld %ld %s, next change %s\n", rule, [zone secondsFromGMTForDate:january], [zone secondsFromGMTForDate:july],
         [zone abbreviationForDate:july].UTF8String,
         [zone nextDaylightSavingTimeTransitionAfterDate:january].description.UTF8String ?: "never");
}

int main(void) {
  @autoreleasepool {
    show("JST-9");
    show("CET-1CEST,M3.5.0,M10.5.0/3");
    show("Nowhere/Land");
  }
}
