// FLAGS: -fobjc-arc
// ONLY: 64-bit
#import "parts/tracked.h"

static Tracked *make(int tag) __attribute__((ns_returns_retained));
static Tracked *make(int tag) { return tag ? [Tracked tag:tag] : nil; }
static void run(void) {
  Tracked *held = make(1);
  __weak Tracked *weak = held;
  for (int i = 0; i < 2; i++) {
    Tracked *a = i ? make(2) : held, *b = make(i) ?: weak, *c = (make(3), weak ?: make(4));
    printf("%d %d %d %d\n", a.tag, b.tag, c.tag, i && make(5).tag && !make(0));
    a = b = i ? nil : make(6);
    weak = a = make(7);
    printf("%d\n", weak.tag);
    weak = held;
    id d = ({
      Tracked *inner = make(8);
      inner.next = make(9);
      inner.next;
    });
    printf("%d %zu\n", [d tag], sizeof make(1));
  }
}
