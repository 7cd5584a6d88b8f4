// Four-character codes, and the strings that quote them, such as @"'TEXT'".
#import <Foundation/NSObject.h>

FOUNDATION_EXPORT NSString *NSFileTypeForHFSTypeCode(uint32_t code);
// Zero for a string of any other form.
FOUNDATION_EXPORT uint32_t NSHFSTypeCodeFromFileType(NSString *type);
