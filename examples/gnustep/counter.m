// A window with a button that counts its clicks, under ARC, on GNUstep's AppKit. It quits at the third.
//
//   unbracket-cc --runtime=gnustep -fobjc-arc counter.m -framework AppKit -o counter
#import <AppKit/AppKit.h>

// A button whose action is a block.
@interface BlockButton : NSButton
@property(nonatomic, copy) void (^onClick)(BlockButton *);
@end

@implementation BlockButton
- (instancetype)initWithFrame:(NSRect)frame {
  if ((self = [super initWithFrame:frame])) {
    self.target = self;
    self.action = @selector(clicked:);
  }
  return self;
}

- (void)clicked:(id)sender {
  self.onClick(self);
}
@end

@interface Counter : NSObject <NSApplicationDelegate>
@end

@implementation Counter {
  NSWindow *_window;
}

- (void)applicationDidFinishLaunching:(NSNotification *)notification {
  BlockButton *button = [[BlockButton alloc] initWithFrame:NSMakeRect(20, 20, 200, 80)];
  button.title = @"Click me";
  __block int clicks = 0;
  button.onClick = ^(BlockButton *clicked) {
    clicked.title = [NSString stringWithFormat:@"Clicks: %d", ++clicks];
    puts(clicked.title.UTF8String);
    if (clicks == 3)
      [NSApp terminate:nil];
  };

  _window = [[NSWindow alloc] initWithContentRect:NSMakeRect(200, 200, 240, 120)
                                        styleMask:NSTitledWindowMask | NSClosableWindowMask
                                          backing:NSBackingStoreBuffered
                                            defer:NO];
  _window.releasedWhenClosed = NO; // ARC owns it
  _window.title = @"Click counter";
  [_window.contentView addSubview:button];
  [_window makeKeyAndOrderFront:nil];
}

- (BOOL)applicationShouldTerminateAfterLastWindowClosed:(NSApplication *)application {
  return YES;
}
@end

int main(void) {
  @autoreleasepool {
    // The application does not own its delegate.
    __attribute__((objc_precise_lifetime)) Counter *counter = [Counter new];
    NSApplication.sharedApplication.delegate = counter;
    [NSApp run];
  }
  return 0;
}
