#import <Foundation/Anchor.h>

const char ub_foundation = 0;
