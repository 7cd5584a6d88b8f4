// What every generated program uses. machine.py models it.
#pragma once

#import <objc/NSObject.h>
#import <objc/runtime.h>

#define SAME(...) __VA_ARGS__
#define TWICE(...) ((void)(__VA_ARGS__), (__VA_ARGS__))
#define QUOTED(...) ((void)#__VA_ARGS__, (__VA_ARGS__))
#define PASTE(head, tail) head##tail
#define SEND(receiver, ...) [receiver __VA_ARGS__]
#define COUNT(...) (__VA_ARGS__).count
#define LOCKED(lock, ...)                                                                                              \
  @synchronized(lock)                                                                                                  \
  __VA_ARGS__

@interface Node : NSObject {
  unsigned _count;
  Node *_peer;
}
@property(nonatomic, readonly) unsigned serial;
@property(nonatomic) unsigned count;
@property(retain) Node *peer;
+ (instancetype)node;
- (void)getPeer:(Node **)peer;
@end

typedef unsigned (^Step)(unsigned);

// Each prints a line of the trace, and returns the number that it printed.
unsigned trace(const char *label, unsigned number);
unsigned note(unsigned number);
unsigned see(Node *node);
void note_exit(const unsigned *tag);

unsigned nodes_made(void);
// Prints how many nodes are alive, leaving out the first `older`.
void note_survivors(unsigned older);

// Globals, which are cleared at the end.
extern Node *storedNode;
void store(Node *node);
Node *stored(void);
void keep(Step step);
unsigned run_kept(unsigned argument);
// Takes over a reference until the end, for programs without ARC.
Node *own(Node *node);

Class subclass(Class parent, const char *name);

typedef struct {
  int padding;
  Node *node;
} Box;

static inline Box box(Node *node) { return (Box){0, node}; }
static inline Node *unbox(Box box) { return box.node; }
static inline Node *hold(Node *node) { return node; }
static inline int centred(unsigned number) { return (int)(number % 200) - 100; }
