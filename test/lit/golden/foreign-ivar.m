#import <objc/NSObject.h>

@interface Node : NSObject {
@public
  int value;
}
@end

int valueOf(Node *node) { return node->value; }
