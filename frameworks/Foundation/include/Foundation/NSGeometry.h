// Points, sizes and rectangles, under the names of both Core Graphics and Foundation.
#import <Foundation/NSValue.h>

NS_ASSUME_NONNULL_BEGIN

typedef double CGFloat;
#define CGFLOAT_DEFINED 1
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN __DBL_MIN__
#define CGFLOAT_MAX __DBL_MAX__

typedef struct __attribute__((objc_boxable)) CGPoint {
  CGFloat x, y;
} CGPoint;
typedef struct __attribute__((objc_boxable)) CGSize {
  CGFloat width, height;
} CGSize;
typedef struct __attribute__((objc_boxable)) CGRect {
  CGPoint origin;
  CGSize size;
} CGRect;

typedef CGPoint NSPoint, *NSPointPointer;
typedef CGSize NSSize, *NSSizePointer;
typedef CGRect NSRect, *NSRectPointer;

FOUNDATION_EXPORT const CGPoint CGPointZero, NSZeroPoint;
FOUNDATION_EXPORT const CGSize CGSizeZero, NSZeroSize;
FOUNDATION_EXPORT const CGRect CGRectZero, CGRectNull, NSZeroRect;

NS_INLINE CGPoint CGPointMake(CGFloat x, CGFloat y) {
  CGPoint point = {x, y};
  return point;
}
NS_INLINE CGSize CGSizeMake(CGFloat width, CGFloat height) {
  CGSize size = {width, height};
  return size;
}
NS_INLINE CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height) {
  CGRect rect = {{x, y}, {width, height}};
  return rect;
}
NS_INLINE BOOL CGPointEqualToPoint(CGPoint a, CGPoint b) { return a.x == b.x && a.y == b.y; }
NS_INLINE BOOL CGSizeEqualToSize(CGSize a, CGSize b) { return a.width == b.width && a.height == b.height; }

// These take a negative width or height to extend the other way.
FOUNDATION_EXPORT CGFloat CGRectGetMinX(CGRect), CGRectGetMidX(CGRect), CGRectGetMaxX(CGRect), CGRectGetWidth(CGRect);
FOUNDATION_EXPORT CGFloat CGRectGetMinY(CGRect), CGRectGetMidY(CGRect), CGRectGetMaxY(CGRect), CGRectGetHeight(CGRect);
FOUNDATION_EXPORT BOOL CGRectIsEmpty(CGRect), CGRectIsNull(CGRect), CGRectEqualToRect(CGRect, CGRect);
FOUNDATION_EXPORT BOOL CGRectContainsPoint(CGRect, CGPoint), CGRectContainsRect(CGRect outer, CGRect inner);
FOUNDATION_EXPORT BOOL CGRectIntersectsRect(CGRect, CGRect);
FOUNDATION_EXPORT CGRect CGRectStandardize(CGRect), CGRectIntegral(CGRect);
FOUNDATION_EXPORT CGRect CGRectInset(CGRect, CGFloat dx, CGFloat dy), CGRectOffset(CGRect, CGFloat dx, CGFloat dy);
FOUNDATION_EXPORT CGRect CGRectUnion(CGRect, CGRect), CGRectIntersection(CGRect, CGRect);

// These take a rectangle with a negative width or height to be empty.
NS_INLINE NSPoint NSMakePoint(CGFloat x, CGFloat y) { return CGPointMake(x, y); }
NS_INLINE NSSize NSMakeSize(CGFloat width, CGFloat height) { return CGSizeMake(width, height); }
NS_INLINE NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat w, CGFloat h) { return CGRectMake(x, y, w, h); }
NS_INLINE CGFloat NSMinX(NSRect rect) { return rect.origin.x; }
NS_INLINE CGFloat NSMinY(NSRect rect) { return rect.origin.y; }
NS_INLINE CGFloat NSMidX(NSRect rect) { return rect.origin.x + rect.size.width / 2; }
NS_INLINE CGFloat NSMidY(NSRect rect) { return rect.origin.y + rect.size.height / 2; }
NS_INLINE CGFloat NSMaxX(NSRect rect) { return rect.origin.x + rect.size.width; }
NS_INLINE CGFloat NSMaxY(NSRect rect) { return rect.origin.y + rect.size.height; }
NS_INLINE CGFloat NSWidth(NSRect rect) { return rect.size.width; }
NS_INLINE CGFloat NSHeight(NSRect rect) { return rect.size.height; }
FOUNDATION_EXPORT BOOL NSEqualPoints(NSPoint, NSPoint), NSEqualSizes(NSSize, NSSize), NSEqualRects(NSRect, NSRect);
FOUNDATION_EXPORT BOOL NSIsEmptyRect(NSRect), NSPointInRect(NSPoint, NSRect);
FOUNDATION_EXPORT BOOL NSContainsRect(NSRect outer, NSRect inner), NSIntersectsRect(NSRect, NSRect);
FOUNDATION_EXPORT NSRect NSInsetRect(NSRect, CGFloat dx, CGFloat dy), NSOffsetRect(NSRect, CGFloat dx, CGFloat dy);
FOUNDATION_EXPORT NSRect NSIntegralRect(NSRect), NSUnionRect(NSRect, NSRect), NSIntersectionRect(NSRect, NSRect);

FOUNDATION_EXPORT NSString *NSStringFromPoint(NSPoint), *NSStringFromSize(NSSize), *NSStringFromRect(NSRect);
FOUNDATION_EXPORT NSString *NSStringFromCGPoint(CGPoint), *NSStringFromCGSize(CGSize), *NSStringFromCGRect(CGRect);
FOUNDATION_EXPORT CGPoint NSPointFromString(NSString *), CGPointFromString(NSString *);
FOUNDATION_EXPORT CGSize NSSizeFromString(NSString *), CGSizeFromString(NSString *);
FOUNDATION_EXPORT CGRect NSRectFromString(NSString *), CGRectFromString(NSString *);

@interface NSValue (NSGeometry)
+ (NSValue *)valueWithPoint:(NSPoint)point;
+ (NSValue *)valueWithSize:(NSSize)size;
+ (NSValue *)valueWithRect:(NSRect)rect;
+ (NSValue *)valueWithCGPoint:(CGPoint)point;
+ (NSValue *)valueWithCGSize:(CGSize)size;
+ (NSValue *)valueWithCGRect:(CGRect)rect;
@property(readonly) CGPoint pointValue, CGPointValue;
@property(readonly) CGSize sizeValue, CGSizeValue;
@property(readonly) CGRect rectValue, CGRectValue;
@end

NS_ASSUME_NONNULL_END
