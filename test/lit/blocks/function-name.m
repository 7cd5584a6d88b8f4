// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"

@implementation Tracked (Names)
- (void)show {
  ^{
    printf("%s %s\n", __func__, sel_getName(_cmd));
  }();
  @try {
    puts(__func__);
    puts(__PRETTY_FUNCTION__);
  } @finally {
    puts(__FUNCTION__);
  }
}
@end
static void run(void) {
  @try {
    puts(__func__);
  } @finally {
  }
  ^{
    puts(__func__);
  }();
  [[Tracked new] show];
}
