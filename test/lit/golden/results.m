#import <objc/NSObject.h>

typedef struct { double x, y, width, height; } Frame;

@interface View : NSObject
- (Frame)frame;
- (long double)scale;
@end

long double width(View *view) {
  Frame frame = [view frame];
  return frame.width * [view scale];
}
