// The object that the ownership benchmark passes around. It is compiled apart, so no retain can be optimised away.
#import <objc/NSObject.h>

@interface Parcel : NSObject
@property(nonatomic, strong) id contents;
@property(atomic, strong) id label;
@property(nonatomic, weak) id sender;
@property(nonatomic, copy) long (^onArrival)(void);
+ (instancetype)parcel;
/// Throws the parcel from `depth` calls down.
- (long)loseAtDepth:(int)depth;
@end

/// Returns 1 for an object and 0 for nil.
long countOf(id object);
