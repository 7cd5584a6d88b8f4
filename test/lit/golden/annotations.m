#import <objc/NSObject.h>

@class Item;

@interface Stack<Element> : NSObject
- (nullable Element)top;
@end

@compatibility_alias Pile Stack;

Item *_Nullable peek(__kindof Pile<Item *> *_Nonnull pile) { return [pile top]; }
