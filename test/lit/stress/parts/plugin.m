#import <objc/NSObject.h>

@interface Host : NSObject
@end

static int loaded;

@interface PLUGIN : Host
@end
@implementation PLUGIN
+ (void)load { loaded = 1; }
- (int)version { return loaded + 1; }
@end

@implementation Host (PLUGIN)
- (int)version { return 3; }
@end
