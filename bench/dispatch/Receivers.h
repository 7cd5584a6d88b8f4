// The objects that the dispatch benchmark sends to. Their methods are compiled apart from the loops that call them.
#import <objc/NSObject.h>

/// Too large for registers, so it is returned in memory.
typedef struct {
  long first, second, third, last;
} Span;

@interface Stepper : NSObject
/// Returns `value + 1`, here and in every subclass.
- (long)after:(long)value;
- (Span)spanFrom:(long)value;
@end

/// Answers -after: by way of super.
@interface DeferringStepper : Stepper
@end

enum { StepperVariants = 4 };

/// Returns an owned instance of one of `StepperVariants` subclasses, each with its own -after:.
Stepper *newStepperVariant(int variant);

/// These return nil and @selector(after:), which a caller in another file cannot know.
Stepper *absentStepper(void);
SEL stepSelector(void);
