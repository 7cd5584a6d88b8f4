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

typedef struct {
  unsigned from, to;
} Span;

typedef struct {
  unsigned long state;
  id __unsafe_unretained *itemsPtr;
  unsigned long *mutationsPtr;
  unsigned long extra[5];
} Enumeration;

@interface Node : NSObject {
@public
  unsigned _count;
  Node *_peer;
}
@property(nonatomic, readonly) unsigned serial;
@property(nonatomic) unsigned count;
@property(retain) Node *peer;
+ (instancetype)node;
// Each makes another object of the same class.
- (Node *)sibling;
- (Node *)newSibling;
// Writes first, and then throws the error if there is one.
- (void)getPeer:(Node **)peer throwing:(Node *)error;
// Yields the peer, or else the node itself, and retains neither.
- (unsigned long)countByEnumeratingWithState:(Enumeration *)state
                                     objects:(id __unsafe_unretained *)buffer
                                       count:(unsigned long)length;
// Each traces the index. The first returns the node itself, and the second only sees the object.
- (Node *)objectAtIndexedSubscript:(unsigned)index;
- (void)setObject:(Node *)object atIndexedSubscript:(unsigned)index;
// Each does what the function of the like name does.
- (unsigned)seeAfter:(unsigned)ignored;
+ (unsigned)advance;
+ (unsigned)dropStored;
+ (Span)spanFrom:(unsigned)from to:(unsigned)to;
+ (unsigned)weigh:(Span)span by:(unsigned)weight;
@end

typedef unsigned (^Step)(unsigned);

// Each prints a line of the trace, and returns the number that it printed.
unsigned trace(const char *label, unsigned number);
unsigned note(unsigned number);
unsigned see(Node *node);
unsigned see_as(const char *label, Node *node);
unsigned see_after(Node *node, unsigned ignored);
// Sees the node that was made last, without a reference to it.
unsigned see_newest(void);
void note_exit(const unsigned *tag);

unsigned nodes_made(void);
// Prints how many nodes are alive, leaving out the first `older`.
void note_survivors(unsigned older);

// Globals, which are cleared at the end.
extern Node *storedNode;
extern Step keptStep;
void store(Node *node);
Node *stored(void);
void keep(Step step);
unsigned run_kept(unsigned argument);
// Takes over a reference until the end, for programs without ARC.
Node *own(Node *node);

// Returns the stored node without autoreleasing it.
Node *peek(void);
// Each lets go of an object, and returns 0.
unsigned drop_stored(void);
unsigned drop_kept(void);
unsigned drop_peer(Node *node);

// State that shows the order of operands. `advance` changes some of each, and points `row` at the other row.
extern unsigned cursor, *row;
extern Span spans[2];
unsigned advance(void);
void note_state(void);
unsigned mix(unsigned first, unsigned second);
unsigned mix_list(unsigned count, ...);
Span span_from(unsigned from, unsigned to);
unsigned weigh(Span span, unsigned weight);
// Each advances first.
unsigned (*mixer(void))(unsigned, unsigned);
Node *__strong *stored_place(void);

// Names that a program hides with its own types, variables and macros.
typedef double Real;
typedef long long Wide;
struct Pair {
  long long first, second;
};
enum { Bound = 4, Limit = 5 };
extern unsigned level;
static inline unsigned scaled(unsigned number) { return 2 * number; }
static inline struct Pair pack_pair(unsigned number) { return (struct Pair){number, 3ll * number}; }
static inline unsigned fold_pair(struct Pair pair) { return (unsigned)(pair.first + pair.second); }

void get_peer(Node *node, Node **peer, Node *error);
// An object of an unrelated class that forwards to the node, or nil for nil.
id proxy_for(Node *node);
Class subclass(Class parent, const char *name);

typedef struct {
  int padding;
  Node *node;
} Box;

static inline Box box(Node *node) { return (Box){0, node}; }
static inline Node *unbox(Box box) { return box.node; }
static inline Node *hold(Node *node) { return node; }
static inline int centred(unsigned number) { return (int)(number % 200) - 100; }
