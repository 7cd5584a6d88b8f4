#include "Tables.h"

#include <objc/objc-exception.h>

#include <pthread.h>
#include <unwind.h>

// C++ knows these Objective-C classes by name alone.
struct Thrown {};
struct Unrelated {};

namespace {

using Exceptions = Mortals;

struct Caught : ub_caught {
  explicit Caught(auto body) : ub_caught{} {
    auto run = [](void *frame) {
      (*static_cast<decltype(body) *>(frame))();
      return int{UB_FINISHED};
    };
    outcome = ub_try(run, &body, this);
  }
  Caught(const Caught &) = delete;
  ~Caught() { ub_end_catch_at_exit(this); }
  int outcome;
};

// @try { body } @finally { ++count; }
void withFinally(int &count, auto body) {
  Caught caught(body);
  ++count;
  if (caught.outcome == UB_THROWN)
    ub_rethrow();
}

TEST_F(Exceptions, AnObjectLivesUntilItsLastHandlerEnds) {
  int finished = 0;
  id object = make(makeClass(cls));
  {
    Caught caught([&] { withFinally(finished, [&] { ub_throw(object); }); });
    ub_release(object);
    EXPECT_EQ(finished, 1);
    EXPECT_EQ(caught.ub_object, object);
    EXPECT_TRUE(ub_caught_instance_of(&caught, asId(cls)));
    EXPECT_FALSE(ub_caught_instance_of(&caught, asId(makeClass())));
    EXPECT_EQ(Caught([] { ub_rethrow(); }).ub_object, object);
    EXPECT_EQ(deaths, 0);
  }
  EXPECT_EQ(deaths, 1);
  EXPECT_EQ(std::uncaught_exceptions(), 0);
  EXPECT_EQ(Caught([] {}).outcome, UB_FINISHED);
  EXPECT_EQ(Caught([] { ub_throw(nullptr); }).ub_kind, UB_CAUGHT_OBJECT);
}

TEST_F(Exceptions, AHandlerMayFreeAnObjectThatIsNotCounted) {
  Class root = objc_allocateClassPair(nullptr, "UncountedRoot", 0);
  objc_registerClassPair(root);
  {
    Caught caught([&] { ub_throw(class_createInstance(root, 0)); });
    EXPECT_TRUE(ub_caught_instance_of(&caught, asId(root)));
    object_dispose(caught.ub_object);
  }
  objc_disposeClassPair(root);
}

TEST_F(Exceptions, CxxCatchesAnObjectByClass) {
  static Class named = objc_duplicateClass(cls, "Thrown", 0);
  id object = make(makeClass(named));
  EXPECT_THROW(ub_throw(object), id);
  void *found = nullptr;
  try {
    ub_throw(object);
  } catch (Unrelated *) {
    FAIL();
  } catch (Thrown *thrown) {
    found = thrown;
  }
  EXPECT_EQ(found, object);
  EXPECT_EQ(Caught([&] { throw object; }).ub_object, object);
  ub_release(object);
  EXPECT_EQ(deaths, 1);
}

TEST_F(Exceptions, CxxExceptionsPassThrough) {
  int finished = 0;
  EXPECT_THROW(withFinally(finished, [] { throw std::range_error("far"); }), std::range_error);
  EXPECT_EQ(finished, 1);
  EXPECT_EQ(Caught([] { throw 1; }).ub_kind, UB_CAUGHT_FOREIGN);
}

TEST_F(Exceptions, AForeignExceptionIsDeletedOnce) {
  static _Unwind_Exception foreign;
  foreign.exception_cleanup = [](_Unwind_Reason_Code, _Unwind_Exception *) { ++deaths; };
  {
    int finished = 0;
    Caught caught([&] { withFinally(finished, [] { _Unwind_RaiseException(&foreign); }); });
    EXPECT_EQ(Caught([] { ub_rethrow(); }).ub_kind, UB_CAUGHT_FOREIGN);
    EXPECT_EQ(deaths, 0);
  }
  EXPECT_EQ(deaths, 1);
}

TEST_F(Exceptions, AThreadMayExitFromInsideAHandler) {
  auto run = [](void *count) -> void * {
    int &finished = *static_cast<int *>(count);
    withFinally(finished, [&] {
      Caught caught([] { ub_throw(nullptr); });
      withFinally(finished, [] { pthread_exit(nullptr); });
    });
    return count;
  };
  int finished = 0;
  pthread_t thread;
  void *result = &finished;
  pthread_create(&thread, nullptr, run, &finished);
  pthread_join(thread, &result);
  EXPECT_EQ(finished, 2);
  EXPECT_EQ(result, nullptr);
}

TEST_F(Exceptions, APoolIsNotDrainedByUnwinding) {
  void *outer = ub_pool_enter();
  Caught caught([&] {
    UB_POP_AT_EXIT void *inner = ub_pool_enter();
    ub_autorelease(make(cls));
    ub_throw(nullptr);
  });
  EXPECT_EQ(deaths, 0);
  ub_pool_leave(outer);
  EXPECT_EQ(deaths, 1);
}

TEST_F(Exceptions, ThePreprocessorChoosesWhatIsThrown) {
  auto old = objc_setExceptionPreprocessor([](id) { return asId(objc_getClass("NSObject")); });
  EXPECT_EQ(Caught([] { ub_throw(nullptr); }).ub_object, asId(objc_getClass("NSObject")));
  objc_setExceptionPreprocessor(old);
}

TEST_F(Exceptions, AnUncaughtOneIsNamed) {
  class_addMethod(cls, sel("reason"), impOf([](id self) { return self; }), "@@:");
  define(cls, "UTF8String", [](id) { return "too far"; });
  auto die = [&]() noexcept {
    objc_setUncaughtExceptionHandler([](id) { std::fputs("handler\n", stderr); });
    ub_throw(make(cls));
  };
  EXPECT_DEATH(die(), "handler\n.*uncaught exception of class Test[0-9]+: too far");
}

} // namespace
