// Images add a subclass and a category while threads send to the class that they extend.
// RUN: %cc -O2 -shared -fPIC -DPLUGIN=First %S/parts/plugin.m -o %t.First.so
// RUN: %cc -O2 -shared -fPIC -DPLUGIN=Second %S/parts/plugin.m -o %t.Second.so
// RUN: %cc -O2 -rdynamic -pthread %s -o %t
// RUN: %run %t %t.First.so %t.Second.so | FileCheck %s
// CHECK: version 3
#import "parts/threads.h"
#import <dlfcn.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>

@interface Host : NSObject
- (int)version;
@end
@implementation Host
- (int)version { return 1; }
@end

int main(int argc, char **argv) {
  Host *host = [Host new];
  race(^(int thread) {
    for (int step = 0, last = 1; step < 20000; ++step) {
      if (thread < 2 && step == 1000) {
        CHECK(dlopen(argv[1 + thread], RTLD_NOW));
        Host *plugin = [objc_getClass(thread ? "Second" : "First") new];
        CHECK([plugin version] == 2);
        [plugin release];
        last = 3;
      }
      int version = [host version];
      CHECK(version == last || version == 3);
      last = version;
    }
  });
  printf("version %d\n", [host version]);
  [host release];
}
