// Between a script, where every value is an object, and methods and blocks of any simple types.
#import <Foundation/Foundation.h>

typedef id (^Function)(NSArray *arguments);

// In a list of arguments, NSNull stands for nil.
static inline id nullForNil(id value) { return value ?: NSNull.null; }

id sendByName(id receiver, NSString *name, NSArray *arguments);

// A real block of the given types, which calls `function`.
id blockFromFunction(NSString *types, Function function);

// Calls any block, such as one that was compiled.
id callBlock(id block, NSArray *arguments);
