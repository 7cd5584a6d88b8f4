#import "Receivers.h"

@implementation Stepper
- (long)after:(long)value {
  return value + 1;
}
- (Span)spanFrom:(long)value {
  return (Span){value, value, value, value + 1};
}
@end

@implementation DeferringStepper
- (long)after:(long)value {
  // The arithmetic after the send keeps it from becoming a tail call.
  return [super after:value - 1] + 1;
}
@end

// Each variant reads an ivar of its own, always zero, so that the compiler cannot fold the four methods into one.
@interface NorthStepper : Stepper {
  long _northBias;
}
@end

@implementation NorthStepper
- (long)after:(long)value {
  return value + _northBias + 1;
}
@end

@interface EastStepper : Stepper {
  long _eastBias;
}
@end

@implementation EastStepper
- (long)after:(long)value {
  return value + _eastBias + 1;
}
@end

@interface SouthStepper : Stepper {
  long _southBias;
}
@end

@implementation SouthStepper
- (long)after:(long)value {
  return value + _southBias + 1;
}
@end

@interface WestStepper : Stepper {
  long _westBias;
}
@end

@implementation WestStepper
- (long)after:(long)value {
  return value + _westBias + 1;
}
@end

Stepper *newStepperVariant(int variant) {
  Class classes[StepperVariants] = {
      [NorthStepper class], [EastStepper class], [SouthStepper class], [WestStepper class]};
  return [classes[variant] new];
}

Stepper *absentStepper(void) { return nil; }

SEL stepSelector(void) { return @selector(after:); }
