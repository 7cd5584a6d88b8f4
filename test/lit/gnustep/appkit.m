// AppKit's copies, outlets and handlers honour ownership, and a subclass reaches its superclass's ivars.
// RUN: %gnustep_cc -O2 -fobjc-arc %s -framework AppKit -o %t && timeout 60 xvfb-run --auto-servernum %t
#import "parts/check.h"
#import <AppKit/AppKit.h>

@interface Cell : NSActionCell
@property Token *token;
@end
@implementation Cell
@end

@interface Canvas : NSView {
@public
  IBOutlet id held;
  IBOutlet __weak id loose;
}
@end
@implementation Canvas
- (BOOL)readsInheritedIvars { return NSEqualRects(_frame, self.frame) && _rFlags.has_subviews; }
@end

static void connectOutlet(id source, NSString *name, id destination) {
  NSNibOutletConnector *connector = [NSNibOutletConnector new];
  connector.source = source;
  connector.destination = destination;
  connector.label = name;
  [connector establishConnection];
}

static NSInteger answer;
__attribute__((noinline)) static void giveHandlers(NSSavePanel *panel, NSAnimationContext *context, int number) {
  [panel beginWithCompletionHandler:^(NSInteger result) { answer += number; }];
  [context setCompletionHandler:^{ answer += number; }];
}

int main(void) {
  @autoreleasepool {
    [NSApplication sharedApplication];
    @autoreleasepool {
      Cell *copy;
      @autoreleasepool {
        Cell *cell = [[Cell alloc] initTextCell:@"text"];
        cell.token = [Token new];
        copy = [cell copy];
      }
      CHECK(liveTokens == 1 && copy.token.number == 0);
    }
    CHECK(liveTokens == 0);

    Canvas *canvas = [[Canvas alloc] initWithFrame:NSMakeRect(1, 2, 3, 4)];
    CHECK(![canvas readsInheritedIvars]);
    [canvas addSubview:[NSView new]];
    CHECK([canvas readsInheritedIvars]);
    @autoreleasepool {
      connectOutlet(canvas, @"held", [Token new]);
      connectOutlet(canvas, @"loose", [Token new]);
    }
    CHECK(liveTokens == 1 && canvas->held && !canvas->loose);

    NSSavePanel *panel = [NSSavePanel savePanel];
    NSAnimationContext *context = [NSAnimationContext new];
    giveHandlers(panel, context, 21);
    overwriteStack();
    [panel cancel:nil];
    [context completionHandler]();
    CHECK(answer == 42);
  }
}
