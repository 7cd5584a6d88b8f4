// The assertions. Each evaluates its operands once, and may end with a literal format and its arguments, which are
// evaluated only on failure. They report to the running test, so they work in functions and on other threads too.
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>

// Each of these records a failure. `claim` is the assertion's own text.
FOUNDATION_EXPORT void ub_xct_fail(const char *file, int line, const char *claim, NSString *detail, NSString *format,
                                   ...) NS_FORMAT_FUNCTION(5, 6);
FOUNDATION_EXPORT void ub_xct_threw(const char *file, int line, const char *claim, id thrown, NSString *format, ...)
    NS_FORMAT_FUNCTION(5, 6);
// Ends the test without a verdict.
FOUNDATION_EXPORT void ub_xct_skip(const char *file, int line, NSString *format, ...) NS_FORMAT_FUNCTION(3, 4)
    __attribute__((noreturn));

// Each of these words a failure's detail.
FOUNDATION_EXPORT NSString *ub_xct_value(const void *value, const char *type);
FOUNDATION_EXPORT NSString *ub_xct_relation(id first, const char *relation, id second, NSString *accuracy);
FOUNDATION_EXPORT NSString *ub_xct_quoted(id object);
// `thrown` is nil if nothing was thrown.
FOUNDATION_EXPORT NSString *ub_xct_throwing(id thrown);

// Returns its argument, unless that is what ends a test early, which it throws on.
FOUNDATION_EXPORT id ub_xct_caught(id thrown);
// A nil name matches any.
FOUNDATION_EXPORT BOOL ub_xct_matches(id thrown, Class kind, NSString *name);
FOUNDATION_EXPORT BOOL ub_xct_equal(id first, id second);

#ifdef __cplusplus
#define UB_XCT_AUTO auto
#else
#define UB_XCT_AUTO __auto_type
#endif
#define UB_XCT_VALUE(variable) ub_xct_value(&variable, @encode(__typeof__(variable)))

#define UB_XCT_CHECK(claim, operands, failed, detail, ...)                                                             \
  __extension__({                                                                                                      \
    @try {                                                                                                             \
      operands;                                                                                                        \
      if (failed)                                                                                                      \
        ub_xct_fail(__FILE__, __LINE__, claim, detail, @"" __VA_ARGS__);                                               \
    } @catch (id ub_thrown) {                                                                                          \
      ub_xct_threw(__FILE__, __LINE__, claim, ub_thrown, @"" __VA_ARGS__);                                             \
    }                                                                                                                  \
    (void)0;                                                                                                           \
  })

#define UB_XCT_OBJECTS(claim, first, second, failed, relation, ...)                                                    \
  UB_XCT_CHECK(claim, id ub_left = (first);                                                                            \
               id ub_right = (second), failed, ub_xct_relation(ub_left, relation, ub_right, nil), __VA_ARGS__)

#define UB_XCT_SCALARS(claim, first, second, holds, relation, ...)                                                     \
  UB_XCT_CHECK(claim, UB_XCT_AUTO ub_left = (first);                                                                   \
               UB_XCT_AUTO ub_right = (second), !(ub_left holds ub_right),                                             \
               ub_xct_relation(UB_XCT_VALUE(ub_left), relation, UB_XCT_VALUE(ub_right), nil), __VA_ARGS__)

// Equal infinities are within any accuracy, and a NaN is within none.
#define UB_XCT_NEAR(claim, first, second, accuracy, wanted, relation, ...)                                             \
  UB_XCT_CHECK(                                                                                                        \
      claim, UB_XCT_AUTO ub_left = (first); UB_XCT_AUTO ub_right = (second);                                           \
      UB_XCT_AUTO ub_gap = (accuracy),                                                                                 \
      (ub_left == ub_right || (ub_left > ub_right ? ub_left - ub_right : ub_right - ub_left) <= ub_gap) != wanted,     \
      ub_xct_relation(UB_XCT_VALUE(ub_left), relation, UB_XCT_VALUE(ub_right), UB_XCT_VALUE(ub_gap)), __VA_ARGS__)

#define UB_XCT_THROWS(claim, expression, kind, name, wanted, ...)                                                      \
  __extension__({                                                                                                      \
    id ub_outcome = nil;                                                                                               \
    @try {                                                                                                             \
      (void)(expression);                                                                                              \
    } @catch (id ub_thrown) {                                                                                          \
      ub_outcome = ub_xct_caught(ub_thrown);                                                                           \
    }                                                                                                                  \
    if (ub_xct_matches(ub_outcome, kind, name) != wanted)                                                              \
      ub_xct_fail(__FILE__, __LINE__, claim, ub_xct_throwing(ub_outcome), @"" __VA_ARGS__);                            \
    (void)0;                                                                                                           \
  })

#define XCTFail(...) ub_xct_fail(__FILE__, __LINE__, NULL, nil, @"" __VA_ARGS__)

#define XCTAssert(value, ...) UB_XCT_CHECK("(" #value ") is true", , !(value), nil, __VA_ARGS__)
#define XCTAssertTrue(value, ...) UB_XCT_CHECK("(" #value ") is true", , !(value), nil, __VA_ARGS__)
#define XCTAssertFalse(value, ...) UB_XCT_CHECK("(" #value ") is false", , !!(value), nil, __VA_ARGS__)
#define XCTAssertNil(object, ...)                                                                                      \
  UB_XCT_CHECK("(" #object ") == nil", id ub_left = (object), ub_left != nil, ub_xct_quoted(ub_left), __VA_ARGS__)
#define XCTAssertNotNil(object, ...)                                                                                   \
  UB_XCT_CHECK("(" #object ") != nil", id ub_left = (object), ub_left == nil, nil, __VA_ARGS__)

#define XCTAssertEqualObjects(a, b, ...)                                                                               \
  UB_XCT_OBJECTS("(" #a ") equal to (" #b ")", a, b, !ub_xct_equal(ub_left, ub_right), "not equal to", __VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...)                                                                            \
  UB_XCT_OBJECTS("(" #a ") not equal to (" #b ")", a, b, ub_xct_equal(ub_left, ub_right), "equal to", __VA_ARGS__)
#define XCTAssertIdentical(a, b, ...)                                                                                  \
  UB_XCT_OBJECTS("(" #a ") identical to (" #b ")", a, b, ub_left != ub_right, "not identical to", __VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...)                                                                               \
  UB_XCT_OBJECTS("(" #a ") not identical to (" #b ")", a, b, ub_left == ub_right, "identical to", __VA_ARGS__)

#define XCTAssertEqual(a, b, ...) UB_XCT_SCALARS("(" #a ") equal to (" #b ")", a, b, ==, "not equal to", __VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...) UB_XCT_SCALARS("(" #a ") not equal to (" #b ")", a, b, !=, "equal to", __VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...)                                                                                \
  UB_XCT_SCALARS("(" #a ") greater than (" #b ")", a, b, >, "not greater than", __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...)                                                                         \
  UB_XCT_SCALARS("(" #a ") greater than or equal to (" #b ")", a, b, >=, "less than", __VA_ARGS__)
#define XCTAssertLessThan(a, b, ...)                                                                                   \
  UB_XCT_SCALARS("(" #a ") less than (" #b ")", a, b, <, "not less than", __VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...)                                                                            \
  UB_XCT_SCALARS("(" #a ") less than or equal to (" #b ")", a, b, <=, "greater than", __VA_ARGS__)
#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...)                                                                \
  UB_XCT_NEAR("(" #a ") equal to (" #b ") +/- (" #accuracy ")", a, b, accuracy, 1, "not equal to", __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...)                                                             \
  UB_XCT_NEAR("(" #a ") not equal to (" #b ") +/- (" #accuracy ")", a, b, accuracy, 0, "equal to", __VA_ARGS__)

#define XCTAssertThrows(call, ...) UB_XCT_THROWS("(" #call ") throws", call, Nil, nil, YES, __VA_ARGS__)
#define XCTAssertThrowsSpecific(call, kind, ...)                                                                       \
  UB_XCT_THROWS("(" #call ") throws <" #kind ">", call, [kind class], nil, YES, __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(call, kind, name, ...)                                                            \
  UB_XCT_THROWS("(" #call ") throws <" #kind ", " #name ">", call, [kind class], name, YES, __VA_ARGS__)
#define XCTAssertNoThrow(call, ...) UB_XCT_THROWS("(" #call ") does not throw", call, Nil, nil, NO, __VA_ARGS__)
#define XCTAssertNoThrowSpecific(call, kind, ...)                                                                      \
  UB_XCT_THROWS("(" #call ") does not throw <" #kind ">", call, [kind class], nil, NO, __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(call, kind, name, ...)                                                           \
  UB_XCT_THROWS("(" #call ") does not throw <" #kind ", " #name ">", call, [kind class], name, NO, __VA_ARGS__)

#define XCTSkip(...) ub_xct_skip(__FILE__, __LINE__, @"" __VA_ARGS__)
#define XCTSkipIf(condition, ...) ((condition) ? XCTSkip(__VA_ARGS__) : (void)0)
#define XCTSkipUnless(condition, ...) ((condition) ? (void)0 : XCTSkip(__VA_ARGS__))
