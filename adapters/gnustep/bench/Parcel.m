#import "Parcel.h"

@implementation Parcel
+ (long)one {
  return 1;
}
- (long)one {
  return _weight + 1;
}
@end

@implementation HeavyParcel
- (long)one {
  return [super one];
}
@end

@implementation Crate
+ (Crate *)crateWithParcel:(Parcel *)parcel {
  return AUTORELEASE([[self alloc] initWithParcel:parcel]);
}
- (id)initWithParcel:(Parcel *)parcel {
  if ((self = [super init]))
    _parcel = RETAIN(parcel);
  return self;
}
- (Parcel *)parcel {
  return _parcel;
}
#if !__has_feature(objc_arc)
- (void)dealloc {
  [_parcel release];
  [super dealloc];
}
#endif
@end
