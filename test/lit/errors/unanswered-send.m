// A send that nothing answers names the class and the selector.
// RUN: %cc %s -o %t
// RUN: not --crash %t 2>&1 | FileCheck %s --check-prefix=INSTANCE
// RUN: not --crash %t class 2>&1 | FileCheck %s --check-prefix=CLASS
// INSTANCE: -[Mute say:to:]
// CLASS: +[Mute frame]
#import <objc/NSObject.h>

typedef struct { double x, y, width, height; } Frame;

@interface Mute : NSObject
@end

@implementation Mute
@end

@interface Mute (Unwritten)
- (void)say:(int)word to:(id)listener;
+ (Frame)frame;
@end

int main(int argc, char **argv) {
  if (argc > 1)
    [Mute frame];
  else
    [[Mute new] say:1 to:nil];
}
