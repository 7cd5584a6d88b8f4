// From JSON to objects.
#import <Foundation/Foundation.h>

static inline BOOL UBIsJsonContainer(id object) {
  return [object isKindOfClass:[NSDictionary class]] || [object isKindOfClass:[NSArray class]];
}

// Returns nil, and the reason in `problem`, if the data is not JSON.
id UBReadJson(NSData *data, NSJSONReadingOptions options, NSString **problem);
