// The classes that NSOrderedSet and NSMutableOrderedSet allocate.
#import "collections/Sequence.h"

@interface UBOrderedSet : NSOrderedSet
@end

@interface UBMutableOrderedSet : NSMutableOrderedSet
@end
