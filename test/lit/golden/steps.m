// FLAGS: -fobjc-arc
#import <objc/NSObject.h>

@interface Account : NSObject
@property Account *parent;
@property int balance;
- (void)spread:(int)amount;
@end

int settle(Account *account) {
  [account spread:account.parent.parent.balance];
  return account.balance > 0 && account.parent.balance > 0;
}
