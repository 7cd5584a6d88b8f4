// Matches are declared beside the expressions that make them.
#import <Foundation/NSRegularExpression.h>
