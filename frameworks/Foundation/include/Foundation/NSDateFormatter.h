// Declared with the other formatters.
#import <Foundation/NSFormatter.h>
