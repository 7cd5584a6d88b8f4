#import <objc/NSObject.h>

@protocol Drawable
- (void)draw;
@optional
- (int)layer;
@end

Protocol *drawable(void) { return @protocol(Drawable); }
