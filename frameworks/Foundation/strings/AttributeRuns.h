// The concrete classes of attributed strings.
#import <Foundation/NSAttributedString.h>

@interface UBAttributedString : NSAttributedString
@end

@interface UBMutableAttributedString : NSMutableAttributedString
@end
