// The classes and C functions that Objective-C++ programs use besides those of Node.h.
#pragma once

#import "Node.h"

@protocol Counted <NSObject>
@property(nonatomic, readonly) unsigned serial;
@property(nonatomic) unsigned count;
@property(retain) Node *peer;
- (Node *)objectAtIndexedSubscript:(unsigned)index;
- (void)setObject:(Node *)object atIndexedSubscript:(unsigned)index;
@end

@interface Node (Plants) <Counted>
// Returns what `mix_list` does.
- (unsigned)mix:(unsigned)first with:(unsigned)second and:(unsigned)third;
// Does what `see_list` does.
+ (unsigned)seeList:(unsigned)count, ...;
@end

// One selector has a different result in each. Both hold the serial.
@interface Leaf : Node
@property(nonatomic, readonly) double reading;
@end

@interface Twig : Node
@property(nonatomic, readonly) Span reading;
@end

// Stands for NSNumber. Each method traces the number under a label of its own, and returns nil.
@interface Boxed : NSObject
+ (Boxed *)numberWithUnsignedInt:(unsigned)number;
+ (Boxed *)numberWithDouble:(double)number;
@end

// Sees each of the nodes that follow, and returns the count.
unsigned see_list(unsigned count, ...);
