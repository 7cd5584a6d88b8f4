__attribute__((objc_root_class))
@interface Root {
  Class isa;
}
@end

@implementation Root
+ (int)answer { return 42; }
@end
