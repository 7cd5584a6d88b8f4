// Walks a folder depth first, in the order of names. It follows no link below the root.
#pragma once

#import <Foundation/Foundation.h>

@interface UBFolderWalk : NSDirectoryEnumerator
// The handler hears of each folder that cannot be read, and says whether to go on.
- (instancetype)initWithPath:(NSString *)root
                     options:(NSDirectoryEnumerationOptions)options
                   givesURLs:(BOOL)givesURLs
                errorHandler:(BOOL (^)(NSString *path, NSError *error))handler;
@end
