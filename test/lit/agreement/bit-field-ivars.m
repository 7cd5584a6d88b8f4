// Wide bit-fields as ivars: in their own class, in another file's, and among sends.
// WITH: parts/Packet.m
// ONLY: 64-bit
#import "parts/Packet.h"
#include "parts/show.h"

int main(void) {
  static Packet *p;
  p = [Packet new];
  p->offset = 0xffffffffff;
  p->delta = 0x7ffffffff;
  SHOW([p next]);
  SHOW(p->offset + 1);
  SHOW(p->delta * 4);
  SHOW(p->offset + [p next]);
  SHOW(p.total = p->offset);
  SHOW(p.total += p->offset << 4);
  SHOW((p.total = p->offset) + 1);
  SHOW([@(p->offset << 8) longValue]);
  SHOW(p->offset /= -1);
  SHOW(++p->delta);
}
