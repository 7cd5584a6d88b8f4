// From the XML of a property list to objects.
#import <Foundation/Foundation.h>

enum { UBDeepestPropertyList = 512 };

// Returns nil, and the reason in `problem`, if the data is not a property list.
id UBReadPropertyList(NSData *data, NSPropertyListReadOptions options, NSString **problem);
