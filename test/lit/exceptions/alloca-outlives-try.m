// Memory from alloca lasts until its function ends, even when it is asked for inside a @try.
#import <objc/NSObject.h>
#include <alloca.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  char *word = NULL;
  @try {
    word = strcpy(alloca(6), "whole");
  } @finally {
    @try {
      memset(alloca(512), 'x', 512);
    } @finally {
    }
  }
  puts(word);
  return 0;
}
