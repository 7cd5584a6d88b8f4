// Groups, names, limits and forgetting in an undo manager.
// FLAGS: -fobjc-arc
#import "Inputs/raised.h"

@interface Document : NSObject
@property NSUndoManager *history;
@property(nonatomic) NSString *text;
@end
@implementation Document
- (void)setText:(NSString *)text {
  [_history registerUndoWithTarget:self selector:@selector(setText:) object:_text];
  _text = text;
}
- (void)edit:(NSString *)text {
  [_history beginUndoGrouping];
  self.text = text;
  [_history setActionName:[@"Type " stringByAppendingString:text]];
  [_history endUndoGrouping];
}
- (void)show:(const char *)step {
  printf("%s: %s [%s] [%s] %d %d\n", step, _text.UTF8String ?: "-", _history.undoMenuItemTitle.UTF8String,
         _history.redoMenuItemTitle.UTF8String, _history.canUndo, _history.canRedo);
}
- (void)dealloc { puts("document freed"); }
@end

int main(void) {
  NSUndoManager *history = [NSUndoManager new];
  @autoreleasepool {
    Document *document = [Document new];
    document.history = history;
    document.text = @"a";
    document.text = @"b";
    [document show:"one event"];
    [history undo];
    [document show:"undo"];

    history.groupsByEvent = NO;
    history.levelsOfUndo = 2;
    for (NSString *text in @[ @"x", @"y", @"z" ])
      [document edit:text];
    [document show:"edits"];
    for (int times = 0; times < 3; times++)
      [history undo];
    [document show:"two levels"];
    [history redo];
    [document show:"redo"];

    [history beginUndoGrouping];
    [document edit:@"nested"];
    [history undoNestedGroup];
    [history endUndoGrouping];
    [document show:"nested"];

    [history disableUndoRegistration];
    document.text = @"silent";
    [history enableUndoRegistration];
    raised("enabled twice", ^{ [history enableUndoRegistration]; });
    raised("no group", ^{ document.text = @"lost"; });
    raised("no begin", ^{ [history endUndoGrouping]; });
    [history removeAllActionsWithTarget:document];
    [document show:"forgotten"];

    [history beginUndoGrouping];
    [[history prepareWithInvocationTarget:document] setText:@"unused"];
    [history endUndoGrouping];
  }
  printf("an action does not keep its target: %d\n", history.canUndo);
  return 0;
}
