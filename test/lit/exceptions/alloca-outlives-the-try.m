// FLAGS: -fobjc-arc
#import "../arc/parts/tracked.h"
#include <alloca.h>
#include <string.h>

static void run(void) {
  char *texts[2];
  for (int i = 0; i < 2; i++)
    @try {
      texts[i] = strcpy(alloca(8), i ? "second" : "first");
    } @finally {
      puts("left");
    }
  printf("%s %s\n", texts[0], texts[1]);
}
