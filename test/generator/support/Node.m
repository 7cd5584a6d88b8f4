// Compiled without ARC. `batch N` runs the Nth program of a batch.
#import "Node.h"

#include <stdio.h>
#include <stdlib.h>

enum { MostNodes = 1 << 16, Rounds = 4 };

extern void (*const programs[])(unsigned);

static BOOL isAlive[MostNodes];
static Node *owned[MostNodes];
static unsigned madeCount, ownedCount;
static Step keptStep;
Node *storedNode;

@implementation Node
+ (instancetype)node {
  return [[[self alloc] init] autorelease];
}

- (instancetype)init {
  self = [super init];
  if (++madeCount == MostNodes)
    abort();
  _serial = madeCount;
  isAlive[_serial] = YES;
  return self;
}

- (void)getPeer:(Node **)peer {
  *peer = self.peer;
}

- (void)dealloc {
  if (!isAlive[_serial])
    trace("freed-twice", _serial);
  isAlive[_serial] = NO;
  [_peer release];
  [super dealloc];
}
@end

unsigned trace(const char *label, unsigned number) {
  printf("%s %u\n", label, number);
  return number;
}

unsigned note(unsigned number) { return trace("note", number); }
unsigned see(Node *node) { return trace(!node || isAlive[node.serial] ? "see" : "freed", node.serial); }
void note_exit(const unsigned *tag) { trace("exit", *tag); }
unsigned nodes_made(void) { return madeCount; }

void note_survivors(unsigned older) {
  unsigned count = 0;
  for (unsigned serial = older + 1; serial <= madeCount; serial++)
    count += isAlive[serial];
  trace("survivors", count);
}

void store(Node *node) {
  Node *old = storedNode;
  storedNode = [node retain];
  [old release];
}

Node *stored(void) { return [[storedNode retain] autorelease]; }

void keep(Step step) {
  Step old = keptStep;
  keptStep = [step copy];
  [old release];
}

// The block may replace itself as it runs.
unsigned run_kept(unsigned argument) { return keptStep ? ((Step)[[keptStep retain] autorelease])(argument) : 0; }

Node *own(Node *node) { return owned[ownedCount++] = node; }

Class subclass(Class parent, const char *name) {
  Class made = objc_lookUpClass(name);
  if (!made) {
    made = objc_allocateClassPair(parent, name, 0);
    objc_registerClassPair(made);
  }
  return made;
}

int main(int argc, char **argv) {
  if (argc != 2)
    return 2;
  // A crash must not lose the lines before it.
  setvbuf(stdout, NULL, _IOLBF, 0);
  @autoreleasepool {
    for (unsigned round = 0; round < Rounds; round++) {
      @try {
        programs[atoi(argv[1])](round);
      } @catch (Node *thrown) {
        trace("uncaught", thrown.serial);
      }
    }
    store(nil);
    keep(nil);
    while (ownedCount)
      [owned[--ownedCount] release];
  }
  note_survivors(0);
}
