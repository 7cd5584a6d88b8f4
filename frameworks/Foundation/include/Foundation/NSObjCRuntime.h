// The macros and small types that every other header of Foundation uses.
#import <objc/NSObjCRuntime.h>
#import <objc/objc.h>

#include <stdarg.h>
#include <stdint.h>

#define FOUNDATION_EXTERN OBJC_EXPORT
#define FOUNDATION_EXPORT FOUNDATION_EXTERN
#define NS_INLINE static inline

#define NS_ENUM(type, name)                                                                                            \
  enum name : type name;                                                                                               \
  enum name : type
#define NS_OPTIONS(type, name) NS_ENUM(type, name)

#define NS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define NS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#define NS_FORMAT_FUNCTION(format_index, first) __attribute__((format(__NSString__, format_index, first)))
#define NS_REQUIRES_NIL_TERMINATION __attribute__((sentinel(0, 1)))
#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_UNAVAILABLE __attribute__((unavailable))

@class NSString, Protocol;

typedef NS_ENUM(NSInteger, NSComparisonResult) { NSOrderedAscending = -1, NSOrderedSame, NSOrderedDescending };
typedef NSComparisonResult (^NSComparator)(id first, id second);

typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) { NSEnumerationConcurrent = 1 << 0, NSEnumerationReverse = 1 << 1 };
typedef NS_OPTIONS(NSUInteger, NSSortOptions) { NSSortConcurrent = 1 << 0, NSSortStable = 1 << 4 };

enum : NSInteger { NSNotFound = NSIntegerMax };

typedef NSString *NSExceptionName;
typedef double NSTimeInterval;
