#import <objc/NSObject.h>

@interface Account : NSObject
@property int balance;
@property(class, readonly) Account *current;
@end

int deposit(Account *account, int amount) {
  account.balance = 0;
  Account.current.balance += amount;
  return account.balance;
}
