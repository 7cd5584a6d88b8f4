#include "Tables.h"

#include <Block_private.h>

#include <fstream>

namespace {

using Blocks = Mortals;

struct Counter {
  ub_byref_header ub_header;
  alignas(64) long ub_value;
};

// ^(id self, long step) { return counter += step; }, which also captures an object.
struct Adder {
  ub_block_header header;
  id captured;
  Counter *counter;
};
long add(Adder *block, id, long step) { return UB_SHARED(block->counter) += step; }
void copyAdder(Adder *to, Adder *from) {
  ub_block_assign(&to->captured, from->captured, UB_FIELD_IS_OBJECT);
  ub_block_assign(&to->counter, from->counter, UB_FIELD_IS_BYREF);
}
void disposeAdder(Adder *block) {
  ub_block_dispose(block->captured, UB_FIELD_IS_OBJECT);
  ub_block_dispose(block->counter, UB_FIELD_IS_BYREF);
}
const ub_block_descriptor_with_helpers adderDescriptor = {0, sizeof(Adder), functionOf(copyAdder),
                                                          functionOf(disposeAdder), "q@?@q"};

Adder adder(id captured, Counter &counter) {
  return {
      {_NSConcreteStackBlock, UB_BLOCK_HAS_COPY_DISPOSE | UB_BLOCK_HAS_SIGNATURE, 0, functionOf(add), &adderDescriptor},
      captured,
      &counter};
}

TEST_F(Blocks, CopiesShareAVariableAndOwnTheirCaptures) {
  Counter counter = {UB_BYREF(counter, 0), 10};
  Adder onStack = adder(make(cls), counter);
  auto *first = static_cast<Adder *>(_Block_copy(&onStack));
  id second = send<id>(UB_OBJECT(onStack), "copy"), weak;
  ub_release(onStack.captured);
  EXPECT_EQ(add(first, nullptr, 1), 11);
  EXPECT_EQ(add(&onStack, nullptr, 1), 12);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(&UB_SHARED(&counter)) % 64, 0U);
  EXPECT_STREQ(_Block_signature(first), "q@?@q");
  EXPECT_STREQ(object_getClassName(second), "__NSMallocBlock__");
  EXPECT_EQ(ub_retain(UB_OBJECT(onStack)), UB_OBJECT(onStack));
  ub_dispose_byref(&counter);
  _Block_release(first);
  ub_init_weak(&weak, second);
  EXPECT_EQ(_Block_copy(second), second);
  ub_release(second);
  EXPECT_EQ(deaths, 0);
  _Block_release(second);
  EXPECT_EQ(deaths, 1);
  EXPECT_EQ(weak, nullptr);
}

TEST_F(Blocks, ServeAsMethodsWithoutWritableCode) {
  Counter counter = {UB_BYREF(counter, 0), 0};
  Adder onStack = adder(make(cls), counter);
  std::vector<IMP> functions(300);
  for (IMP &function : functions) {
    function = imp_implementationWithBlock(UB_OBJECT(onStack));
    class_replaceMethod(cls, sel("add:"), function, "q@:q");
    send(onStack.captured, "add:", 2L);
  }
  EXPECT_EQ(UB_SHARED(&counter), 600);
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);)
    EXPECT_EQ(line.find(" rwx"), std::string::npos) << line;
  ub_dispose_byref(&counter);
  ub_release(onStack.captured);
  for (IMP function : functions) {
    EXPECT_NE(imp_getBlock(function), nullptr);
    EXPECT_TRUE(imp_removeBlock(function));
    EXPECT_FALSE(imp_removeBlock(function));
  }
  EXPECT_EQ(deaths, 1);
}

TEST_F(Blocks, AMethodMayReturnAStructInMemory) {
  struct Triple {
    id self;
    long first, second;
  };
  UB_DESCRIPTOR(descriptor, ub_block_header, "{?=@qq}@?@q");
  static ub_block_header block =
      UB_GLOBAL_BLOCK(functionOf([](id, id self, long value) { return Triple{self, value, -value}; }), &descriptor,
                      UB_BLOCK_USE_STRET | UB_BLOCK_HAS_SIGNATURE);
  auto method = reinterpret_cast<Triple (*)(id, SEL, long)>(imp_implementationWithBlock(UB_OBJECT(block)));
  Triple triple = method(asId(cls), sel("spread:"), 4);
  EXPECT_EQ(triple.self, asId(cls));
  EXPECT_EQ(triple.second, -4);
}

} // namespace
