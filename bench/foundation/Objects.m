#import "Rows.h"

@interface Account : NSObject
@property(nonatomic, strong) NSString *owner;
@property(nonatomic) long balance;
@end

@implementation Account
- (void)credit:(NSNotification *)notification {
  _balance++;
}
@end

static long balanceAfterPosting(NSNotificationCenter *center, Account *account) {
  long before = account.balance;
  [center postNotificationName:@"Credited" object:nil];
  return account.balance - before;
}

void timeObjects(void) {
  Account *account = [Account new];
  account.owner = @"owner";
  NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
  [center addObserver:account selector:@selector(credit:) name:@"Credited" object:nil];
  NSNumber *large = @123456, *larger = @123457;
  NSMutableData *data = [NSMutableData data];
  NSLock *lock = [NSLock new];
  NSData *json = [@"{\"name\": \"a name\", \"sizes\": [1, 2.5, 300], \"more\": {\"open\": true, \"note\": null}}"
      dataUsingEncoding:NSUTF8StringEncoding];
  id parsed = [NSJSONSerialization JSONObjectWithData:json options:0 error:NULL];

  ROW("number-box", @(index + 1000).longValue == index + 1000);
  ROW("number-box-small", @(index & 7).longValue == (index & 7));
  ROW("number-box-real", @(index + 0.5).doubleValue > index);
  ROW("number-compare", [large compare:larger] == NSOrderedAscending);
  ROW("number-string", large.stringValue.length == 6);
  ROW("value-range", [NSValue valueWithRange:NSMakeRange(index, 2)].rangeValue.length == 2);
  ROW("data-make", [NSData dataWithBytes:"sixteen bytes..." length:16].length == 16);
  ROW("data-append", (index & 63 ? [data appendBytes:"four" length:4] : [data setLength:1], data.length));
  ROW("date-make", [NSDate dateWithTimeIntervalSince1970:index].timeIntervalSince1970 == index);
  ROW("error-make", [NSError errorWithDomain:@"Domain" code:index userInfo:nil].code == index);
  ROW("key-get", [account valueForKey:@"owner"]);
  ROW("key-set", ([account setValue:large forKey:@"balance"], account.balance == 123456));
  ROW("key-path", [[account valueForKeyPath:@"owner.length"] intValue] == 5);
  ROW("notification-post", balanceAfterPosting(center, account) == 1);
  ROW("lock", [lock tryLock] && ([lock unlock], YES));
  ROW("json-read", [[NSJSONSerialization JSONObjectWithData:json options:0 error:NULL] count] == 3);
  ROW("json-write", [NSJSONSerialization dataWithJSONObject:parsed options:0 error:NULL].length > 50);
  [center removeObserver:account];
}
