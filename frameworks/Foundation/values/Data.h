// What the files of NSData share.
#pragma once

#import "values/Primitive.h"

// realloc, which raises NSMallocException and leaves the bytes alone when it fails.
void *UBReallocate(void *bytes, NSUInteger size);

void UBCheckDataRange(NSData *data, SEL selector, NSRange range);

// The error in NSCocoaErrorDomain for a value of errno.
NSError *UBErrorForFile(int number, NSString *path, BOOL writing);
