// Compiled without ARC. `batch N` runs the Nth program of a batch.
#import "Node.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MostNodes = 1 << 16, Rounds = 4 };

extern void (*const programs[])(unsigned);

static BOOL isAlive[MostNodes];
static Node *owned[MostNodes];
static unsigned madeCount, ownedCount;
static unsigned rows[2][4];
Step keptStep;
Node *storedNode;
unsigned level, cursor, *row = rows[0];
Span spans[2];

@implementation Node
+ (instancetype)node {
  return [[[self alloc] init] autorelease];
}

- (instancetype)init {
  self = [super init];
  if (++madeCount == MostNodes)
    abort();
  _count = _serial = madeCount;
  isAlive[_serial] = YES;
  return self;
}

- (Node *)sibling {
  return [[self newSibling] autorelease];
}

- (Node *)newSibling {
  if (!isAlive[_serial])
    trace("freed", _serial);
  return [[self class] new];
}

- (void)getPeer:(Node **)peer throwing:(Node *)error {
  *peer = self.peer;
  if (error)
    @throw [[error retain] autorelease];
}

- (unsigned long)countByEnumeratingWithState:(Enumeration *)state objects:(id *)buffer count:(unsigned long)length {
  static unsigned long mutations;
  buffer[0] = _peer ?: self;
  state->itemsPtr = buffer;
  state->mutationsPtr = &mutations;
  return state->state++ == 0;
}

- (Node *)objectAtIndexedSubscript:(unsigned)index {
  trace("index", index);
  return self;
}

- (void)setObject:(Node *)object atIndexedSubscript:(unsigned)index {
  trace("index", index);
  see(object);
}

- (unsigned)seeAfter:(unsigned)ignored {
  return see(self);
}

+ (unsigned)advance {
  return advance();
}

+ (unsigned)dropStored {
  return drop_stored();
}

+ (Span)spanFrom:(unsigned)from to:(unsigned)to {
  return span_from(from, to);
}

+ (unsigned)weigh:(Span)span by:(unsigned)weight {
  return weigh(span, weight);
}

- (void)dealloc {
  if (!isAlive[_serial])
    trace("freed-twice", _serial);
  isAlive[_serial] = NO;
  [_peer release];
  [super dealloc];
}
@end

@interface Proxy : NSObject
@property(nonatomic, retain) Node *target;
@end

@implementation Proxy
- (id)forwardingTargetForSelector:(SEL)selector {
  return _target;
}

- (void)dealloc {
  [_target release];
  [super dealloc];
}
@end

id proxy_for(Node *node) {
  Proxy *proxy = node ? [[Proxy new] autorelease] : nil;
  proxy.target = node;
  return proxy;
}

void get_peer(Node *node, Node **peer, Node *error) { [node getPeer:peer throwing:error]; }

unsigned trace(const char *label, unsigned number) {
  printf("%s %u\n", label, number);
  return number;
}

unsigned note(unsigned number) { return trace("note", number); }
unsigned see(Node *node) { return see_as("see", node); }

unsigned see_as(const char *label, Node *node) {
  return trace(!node || isAlive[node.serial] ? label : "freed", node.serial);
}

unsigned see_after(Node *node, unsigned ignored) { return see(node); }
unsigned see_newest(void) { return trace(isAlive[madeCount] ? "see" : "freed", madeCount); }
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

Node *peek(void) { return storedNode; }
unsigned drop_stored(void) { return store(nil), 0; }
unsigned drop_kept(void) { return keep(nil), 0; }
unsigned drop_peer(Node *node) { return node.peer = nil, 0; }

unsigned advance(void) {
  row = rows[row == rows[0]];
  row[0] += 7;
  spans[0].from += 7;
  spans[1].to += 7;
  return trace("advance", ++cursor);
}

void note_state(void) {
  unsigned sum = cursor;
  for (unsigned index = 0; index < 8; index++)
    sum = mix(sum, rows[index / 4][index % 4]);
  for (unsigned index = 0; index < 2; index++)
    sum = mix(mix(sum, spans[index].from), spans[index].to);
  trace("state", sum);
}

unsigned mix(unsigned first, unsigned second) { return first * 31 + second; }

unsigned mix_list(unsigned count, ...) {
  va_list numbers;
  va_start(numbers, count);
  unsigned sum = 0;
  while (count--)
    sum = mix(sum, va_arg(numbers, unsigned));
  va_end(numbers);
  return sum;
}

Span span_from(unsigned from, unsigned to) { return (Span){from, to}; }
unsigned weigh(Span span, unsigned weight) { return mix(mix(span.from, span.to), weight); }
unsigned (*mixer(void))(unsigned, unsigned) { return advance(), mix; }
Node **stored_place(void) { return advance(), &storedNode; }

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
