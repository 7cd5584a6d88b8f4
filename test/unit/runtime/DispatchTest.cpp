#include "Tables.h"

#include <unbracket/forward.h>

#include <atomic>
#include <malloc.h>
#include <thread>

namespace {

struct Wide {
  long values[4];
};
constexpr auto one = [] { return 1L; };
constexpr auto two = [] { return 2L; };

Wide sendWide(id receiver, const char *name) {
  return UB_CAST(Wide (*)(id, SEL, long), objc_msgSend_stret)(receiver, sel(name), 7);
}

TEST(Dispatch, KeepsEveryArgumentThroughAMissAndAHit) {
  Class cls = makeClass();
  define(cls, "sum", [](id, SEL, long a, long b, long c, long d, long e, double f, float g) {
    return a + 2 * b + 3 * c + 4 * d + 5 * e + f * g;
  });
  id object = make(cls);
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(send<double>(object, "sum", 1L, 2L, 3L, 4L, 5L, 0.5, 3.0F), 56.5);
}

#ifdef UB_CPU_X86_64
using Wide256 = double __attribute__((vector_size(32)));
[[gnu::target("avx")]] double lastLane(id, SEL, Wide256 vector) { return vector[3]; }
[[gnu::target("avx")]] double sendVector(id object, SEL selector) {
  return UB_CAST(double (*)(id, SEL, Wide256), objc_msgSend)(object, selector, Wide256{1, 2, 3, 4});
}

TEST(Dispatch, KeepsWideVectorsThroughAMiss) {
  Class cls = makeClass();
  define(cls, "lastLane:", lastLane);
  EXPECT_TRUE(!__builtin_cpu_supports("avx") || sendVector(make(cls), sel("lastLane:")) == 4);
}
#endif

TEST(Dispatch, NilAnswersZero) {
  EXPECT_EQ(send(nullptr, "any", 5L), 0);
  EXPECT_EQ(send<double>(nullptr, "any", 5.0), 0);
  EXPECT_EQ(UB_CAST(long double (*)(id, SEL), objc_msgSend_fpret)(nullptr, sel("any")), 0);
}

TEST(Dispatch, SuperStartsAtTheGivenClass) {
  Class base = makeClass(), derived = makeClass(base);
  define(base, "value", [](id self) { return self; });
  define(derived, "value", two);
  objc_super target{make(derived), base};
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(UB_CAST(id (*)(objc_super *, SEL), objc_msgSendSuper)(&target, sel("value")), target.receiver);
}

TEST(Dispatch, ChangesReachTheCachesOfSubclasses) {
  Class base = makeClass(), middle = makeClass(base), leaf = makeClass(middle), other = makeClass();
  define(base, "value", one);
  id object = make(leaf);
  EXPECT_EQ(send(object, "value"), 1);
  method_setImplementation(class_getInstanceMethod(leaf, sel("value")), impOf(two));
  EXPECT_EQ(send(object, "value"), 2);
  define(middle, "value", one);
  EXPECT_EQ(send(object, "value"), 1);
  define(other, "value", two);
  EXPECT_EQ(class_setSuperclass(leaf, other), middle);
  EXPECT_EQ(send(object, "value"), 2);
}

TEST(Dispatch, ReadersSurviveGrowthAndSwizzling) {
  Class cls = makeClass();
  define(cls, "value", one);
  id object = make(cls);
  std::atomic<bool> done = false;
  std::thread reader([&, selector = sel("value")] {
    while (!done) {
      long value = UB_CAST(long (*)(id, SEL), objc_msgSend)(object, selector);
      ASSERT_TRUE(value == 1 || value == 2);
    }
  });
  for (int index = 0; index < 5000; ++index) {
    std::string name = "filler" + std::to_string(index);
    define(cls, name.c_str(), [] { return 3L; });
    EXPECT_EQ(send(object, name.c_str()), 3);
    class_replaceMethod(cls, sel("value"), index % 2 ? impOf(one) : impOf(two), "");
  }
  done = true;
  reader.join();
}

TEST(Dispatch, SwizzlingAndDisposingKeepNoMemory) {
  Class kept = makeClass();
  auto cycle = [&] {
    define(kept, "value", one);
    Class cls = makeClass(kept);
    define(cls, "own", two);
    id object = make(cls);
    EXPECT_EQ(send(object, "value") + send(object, "own"), 3);
    class_getInstanceMethod(cls, sel("own"));
    ub_release(object);
    objc_disposeClassPair(cls);
  };
  cycle();
  size_t before = mallinfo2().uordblks;
  for (int round = 0; round < 20000; ++round)
    cycle();
  EXPECT_LT(mallinfo2().uordblks, before + 65536);
}

TEST(Dispatch, ALateResolverAnswersWhatWasCachedAsMissing) {
  Class cls = makeClass();
  id object = make(cls);
  EXPECT_FALSE(class_respondsToSelector(cls, sel("lazy")));
  define(metaOf(cls), "resolveInstanceMethod:", [](Class self, SEL, SEL missing) {
    return class_addMethod(self, missing, impOf(two), "");
  });
  EXPECT_EQ(send(object, "lazy"), 2);
}

TEST(Forwarding, ATargetGetsPlainAndStructSends) {
  static id target;
  Class front = makeClass(), back = makeClass();
  define(back, "value", two);
  define(back, "wide", [](id, SEL, long last) { return Wide{{1, 2, 3, last}}; });
  define(front, "forwardingTargetForSelector:", [] { return target; });
  target = make(back);
  id object = make(front);
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(send(object, "value"), 2);
    EXPECT_EQ(sendWide(object, "wide").values[3], 7);
  }
}

#ifdef UB_CPU_X86_64
TEST(Forwarding, AHandlerReadsTheFrameAndSetsTheResult) {
  auto previous = ub_set_forward_handler([](id, SEL selector, ub_frame *frame) {
    if (selector == sel("raise"))
      throw 3;
    frame->integer_results[0] = frame->integers[2];
    frame->x87_count = selector == sel("precise");
    frame->x87_results[0] = 2.5;
  });
  id object = make(makeClass());
  EXPECT_EQ(send(object, "echo:", 42L), 42);
  EXPECT_EQ(send<long double>(object, "precise"), 2.5);
  EXPECT_THROW(send(object, "raise"), int);
  ub_set_forward_handler(previous);
}
#endif

TEST(Forwarding, AnUnansweredSendNamesClassAndSelector) {
  Class cls = makeClass();
  EXPECT_DEATH(send(make(cls), "missing"), std::string("-\\[") + class_getName(cls) + " missing\\]: unrecognized");
}

TEST(Initialize, OtherThreadsWaitEvenForASubclassThatIsDone) {
  static Class base, derived;
  static std::atomic<bool> started, ended;
  base = makeClass();
  derived = makeClass(base);
  define(metaOf(base), "ended", [] { return static_cast<long>(ended); });
  define(metaOf(base), "initialize", [](Class self) {
    if (self != base)
      return;
    send(asId(derived), "ended");
    started = true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    ended = true;
  });
  std::thread first([] { send(asId(base), "ended"); });
  while (!started)
    std::this_thread::yield();
  EXPECT_EQ(send(asId(derived), "ended"), 1);
  first.join();
}

TEST(Initialize, CountsAsDoneAfterThrowing) {
  Class cls = makeClass();
  define(metaOf(cls), "initialize", [] { throw 1; });
  define(metaOf(cls), "value", one);
  EXPECT_THROW(send(asId(cls), "value"), int);
  EXPECT_EQ(send(asId(cls), "value"), 1);
}

} // namespace
