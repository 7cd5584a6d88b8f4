#import <objc/NSObject.h>
#include <stdio.h>

__attribute__((visibility("default"), objc_subclassing_restricted))
@interface A<__covariant T : id<NSObject>> : NSObject {
  __unsafe_unretained T _Nullable item __attribute__((unused));
}
@property(nonatomic, null_resettable, assign) T value __attribute__((availability(macos, introduced=10.0)));
- (nonnull instancetype)init __attribute__((objc_designated_initializer));
+ (oneway void)say:(in const char *_Nonnull)f, ... __attribute__((format(printf, 1, 2)));
@end

_Pragma("clang assume_nonnull begin") typedef A<__kindof NSObject *> *Ref;
static int __attribute__((overloadable)) pick(int x) { return x; }
_Pragma("clang assume_nonnull end") @implementation A
#pragma mark - Life
@dynamic value;
- (instancetype)init {
  return [super init];
}
+ (oneway void)say:(in const char *)f, ... {
  printf("%s", f);
}
- (int)x:(int)__attribute__((unused)) x y:(__attribute__((unused)) int)y __attribute__((noinline)) {
  return 2;
}
@end

int main(void) {
  Ref a = [[A<NSObject *> alloc] init];
  [A say:"1 "];
  printf("%d\n", pick([a x:1 y:1]));
}
