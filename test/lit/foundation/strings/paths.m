// Paths come apart and go together without touching the disk.
// FLAGS: -fobjc-arc
#import "parts/show.h"

int main(void) {
  @autoreleasepool {
    setenv("HOME", "/home/ada", 1);
    for (NSString *path in @[ @"/tmp/a.tar.gz", @"/tmp/lock/", @"a.b//", @".hidden", @"/", @"" ])
      printf("[%s] [%s] [%s] [%s] [%s]\n", path.lastPathComponent.UTF8String,
             path.stringByDeletingLastPathComponent.UTF8String, path.pathExtension.UTF8String,
             path.stringByDeletingPathExtension.UTF8String,
             [path.pathComponents componentsJoinedByString:@"|"].UTF8String);
    show("appended", [@"/tmp/" stringByAppendingPathComponent:@"/a/"]);
    show("appended to nothing", [@"" stringByAppendingPathComponent:@"a"]);
    show("extension", [@"/tmp/" stringByAppendingPathExtension:@"tiff"]);
    show("joined", [NSString pathWithComponents:@[ @"/", @"a", @"b", @"/" ]]);
    show("expanded", @"~/a/".stringByExpandingTildeInPath);
    show("abbreviated", @"/home/ada/a".stringByAbbreviatingWithTildeInPath);
    show("another home", @"/home/adam".stringByAbbreviatingWithTildeInPath);
    show("standardized", @"/no-such//b/./../c/".stringByStandardizingPath);
    show("relative", @"./a/../b".stringByStandardizingPath);
  }
  return 0;
}
