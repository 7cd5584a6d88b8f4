// Makes the library non-empty.
#import <Foundation/Foundation.h>
