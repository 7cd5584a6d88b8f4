// In a file of their own, so that no compiler sees a method from its caller. gcc builds them too, with counting by
// hand.
#import <Foundation/Foundation.h>

@interface Parcel : NSObject {
  long _weight;
}
+ (long)one;
- (long)one;
@end

@interface HeavyParcel : Parcel
@end

@interface Crate : NSObject {
  Parcel *_parcel;
}
+ (Crate *)crateWithParcel:(Parcel *)parcel;
- (id)initWithParcel:(Parcel *)parcel;
- (Parcel *)parcel;
@end
