// FLAGS: -fobjc-arc
#import "parts/tracked.h"

#include <stdlib.h>
static void run(void) {
  void *raw = (__bridge_retained void *)[Tracked tag:1];
  printf("%d\n", ((__bridge Tracked *)raw).tag);
  (void)(__bridge_transfer id)raw;
  void *block = (__bridge_retained void *)^{
    printf("%d\n", !!raw);
  };
  ((__bridge_transfer void (^)(void))block)();
  __strong Tracked **heap = (__strong Tracked **)calloc(2, sizeof *heap);
  __strong Tracked **cursor = heap;
  *cursor++ = [Tracked tag:2];
  *cursor++ = heap[0];
  int n = (int)(cursor - heap);
  Tracked *vla[n][n], *grid[2][2] = {{heap[0]}, {nil, [Tracked tag:3]}};
  vla[1][1] = grid[1][1];
  __weak Tracked *weaks[2] = {heap[0]};
  printf("%d %d %d\n", vla[1][1].tag, !vla[0][1], weaks[0].tag);
  while (n--)
    heap[n] = nil;
  free(heap);
  static Tracked *cached;
  static __weak Tracked *seen;
  seen = cached = [Tracked tag:4];
  printf("%d\n", seen.tag);
  cached = nil;
}
