// Membership of a character set, for loops over text.
#import <Foundation/NSCharacterSet.h>

#include "core/ClassOf.h"
#include "strings/CodePointSet.h"

@interface NSCharacterSet () {
@package
  UBPointSet *_points; // null in a subclass that answers for itself
}
@end

// Null for a subclass, which has to be asked about each character.
static inline const UBPointSet *ub_plain_points(NSCharacterSet *set) {
  Class cls = UBClassOf(set);
  return cls == [NSCharacterSet class] || cls == [NSMutableCharacterSet class] ? set->_points : NULL;
}
