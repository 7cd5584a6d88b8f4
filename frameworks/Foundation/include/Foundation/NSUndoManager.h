// Stacks of actions that undo and redo changes.
#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *const NSUndoManagerCheckpointNotification;
FOUNDATION_EXPORT NSString *const NSUndoManagerDidOpenUndoGroupNotification;
FOUNDATION_EXPORT NSString *const NSUndoManagerWillCloseUndoGroupNotification;
FOUNDATION_EXPORT NSString *const NSUndoManagerDidCloseUndoGroupNotification;
FOUNDATION_EXPORT NSString *const NSUndoManagerWillUndoChangeNotification;
FOUNDATION_EXPORT NSString *const NSUndoManagerDidUndoChangeNotification;
FOUNDATION_EXPORT NSString *const NSUndoManagerWillRedoChangeNotification;
FOUNDATION_EXPORT NSString *const NSUndoManagerDidRedoChangeNotification;

@interface NSUndoManager : NSObject

// An action keeps its arguments alive, but not its target.
- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(nullable id)object;
- (void)registerUndoWithTarget:(id)target handler:(void (^)(id target))handler;
- (id)prepareWithInvocationTarget:(id)target;

- (void)disableUndoRegistration;
- (void)enableUndoRegistration;
@property(readonly, getter=isUndoRegistrationEnabled) BOOL undoRegistrationEnabled;

- (void)beginUndoGrouping;
- (void)endUndoGrouping;
@property(readonly) NSInteger groupingLevel;
// Opens a group when one is needed. There is no run loop to close it, so it lasts until -undo or -endUndoGrouping.
@property BOOL groupsByEvent;
@property(nonatomic) NSUInteger levelsOfUndo;

- (void)undo;
- (void)undoNestedGroup;
- (void)redo;
@property(readonly) BOOL canUndo;
@property(readonly) BOOL canRedo;
@property(readonly) NSUInteger undoCount;
@property(readonly) NSUInteger redoCount;
@property(readonly, getter=isUndoing) BOOL undoing;
@property(readonly, getter=isRedoing) BOOL redoing;

- (void)removeAllActions;
- (void)removeAllActionsWithTarget:(id)target;

- (void)setActionName:(NSString *)name;
@property(readonly, copy) NSString *undoActionName;
@property(readonly, copy) NSString *redoActionName;
@property(readonly, copy) NSString *undoMenuItemTitle;
@property(readonly, copy) NSString *redoMenuItemTitle;
- (NSString *)undoMenuTitleForUndoActionName:(NSString *)name;
- (NSString *)redoMenuTitleForUndoActionName:(NSString *)name;

@end

NS_ASSUME_NONNULL_END
