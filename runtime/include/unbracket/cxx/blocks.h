// Blocks. A block's structure is a lambda whose first capture is the header, so the lambda's call operator is already
// a function that takes the block and then the arguments.
#ifndef UNBRACKET_CXX_BLOCKS_H
#define UNBRACKET_CXX_BLOCKS_H

#include "owners.h"

namespace ub {

// A pointer to a block. It is passed and returned as a pointer is.
template <class Signature> struct block {
  block() = default;
  constexpr block(decltype(nullptr)) : ub_object() {}
  constexpr explicit block(ub_id ub_pointer) : ub_object(ub_pointer) {}
  template <class T> explicit block(T *ub_pointer) : ub_object((ub_id)ub_pointer) {}
  template <class Other> explicit block(block<Other> ub_other) : ub_object(ub_other.ub_object) {}
  template <class Number, when<converts<Number, long>> = 0>
  explicit block(Number ub_number) : ub_object((ub_id)(long)ub_number) {}

  constexpr operator ub_id() const { return ub_object; }
  template <class T, when<__is_same(T, bare<T>) && !__is_class(T)> = 0> explicit operator T() const {
    return (T)ub_object;
  }

  template <class Result, class... Parameters>
  static auto function_of(Result (*)(Parameters...)) -> Result (*)(ub_id, Parameters...);
  template <class Result, class... Parameters>
  static auto function_of(Result (*)(Parameters..., ...)) -> Result (*)(ub_id, Parameters..., ...);

  template <class... Arguments, class Function = Signature *>
  auto operator()(Arguments &&...ub_arguments) const -> decltype(value<Function>()(value<Arguments>()...)) {
    return UB_INVOKE(decltype(function_of(Function())), ub_object)(ub_object,
                                                                   static_cast<Arguments &&>(ub_arguments)...);
  }

  ub_id ub_object;
};

template <class Lambda> struct block_parts {
  static void copy(Lambda *ub_to, const Lambda *ub_from) {
    // Copying the captures copies the header too, over what the runtime has written there.
    volatile ub_block_header &ub_header = *(ub_block_header *)(void *)ub_to;
    void *ub_isa = ub_header.ub_isa;
    int ub_flags = ub_header.ub_flags, ub_reserved = ub_header.ub_reserved;
    ::new (place{ub_to}) Lambda(*ub_from);
    ub_header.ub_isa = ub_isa;
    ub_header.ub_flags = ub_flags;
    ub_header.ub_reserved = ub_reserved;
  }
  static void dispose(Lambda *ub_block) { ub_block->~Lambda(); }

  UB_INLINED static ub_id finish(Lambda *ub_block, void *ub_isa, int ub_flags, const char *ub_signature) {
    static const ub_block_descriptor ub_plain = {UB_EXTRA_ALIGNMENT(Lambda), sizeof(Lambda), ub_signature};
    static const ub_block_descriptor_with_helpers ub_full = {UB_EXTRA_ALIGNMENT(Lambda), sizeof(Lambda),
                                                             (ub_function)copy, (ub_function)dispose, ub_signature};
    constexpr bool ub_has_helpers = !__is_trivially_copyable(Lambda);
    ub_block_header &ub_header = *(ub_block_header *)(void *)ub_block;
    ub_header.ub_isa = ub_isa;
    ub_header.ub_flags = ub_flags | (ub_has_helpers ? UB_BLOCK_HAS_COPY_DISPOSE : 0);
    ub_header.ub_descriptor = ub_has_helpers ? (const void *)&ub_full : &ub_plain;
    // A pointer to a member function that is not virtual starts with the function's address.
    auto ub_call = &Lambda::operator();
    __builtin_memcpy(&ub_header.ub_invoke, &ub_call, sizeof(ub_function));
    return (ub_id)(void *)ub_block;
  }
};

// In a template, a block whose result type is not written has the type that its lambda gives it.
struct deduced;
template <class Lambda, class Result, class... Parameters>
auto block_of(deduced *, Result (Lambda::*)(Parameters...) const) -> block<Result(Parameters...)>;
template <class Lambda, class Result, class... Parameters>
auto block_of(deduced *, Result (Lambda::*)(Parameters...)) -> block<Result(Parameters...)>;
template <class Block, class Call> Block block_of(Block *, Call);
template <class Block, class Lambda> using block_for = decltype(block_of(value<Block *>(), &Lambda::operator()));

template <class Block, class Lambda>
block_for<Block, Lambda> global_block(int ub_flags, const char *ub_signature, Lambda ub_lambda) {
  static Lambda ub_literal = ub_lambda;
  static const ub_id ub_made =
      block_parts<Lambda>::finish(&ub_literal, ub_global_block_class, ub_flags | UB_BLOCK_IS_GLOBAL, ub_signature);
  return block_for<Block, Lambda>(ub_made);
}

// Where a block that is not yet copied lives. A lambda has no type that could be declared ahead of it.
class block_home {
public:
  UB_INLINED block_home() {}
  block_home(const block_home &) = delete;
  UB_INLINED ~block_home() { clear(); }

  template <class Block, class Lambda>
  UB_INLINED block_for<Block, Lambda> hold(int ub_flags, const char *ub_signature, Lambda &&ub_lambda) {
    clear();
    Lambda *ub_block = nullptr;
    if constexpr (sizeof(Lambda) <= sizeof ub_room && alignof(Lambda) <= alignof(block_home)) {
      ub_block = ::new (place{ub_room}) Lambda(static_cast<Lambda &&>(ub_lambda));
      ub_end = [](void *ub_held) { static_cast<Lambda *>(ub_held)->~Lambda(); };
    } else {
      ub_block = new Lambda(static_cast<Lambda &&>(ub_lambda));
      ub_end = [](void *ub_held) { delete static_cast<Lambda *>(ub_held); };
    }
    ub_tenant = ub_block;
    return block_for<Block, Lambda>(
        block_parts<Lambda>::finish(ub_block, ub_stack_block_class, ub_flags, ub_signature));
  }

private:
  UB_INLINED void clear() {
    if (ub_tenant)
      ub_end(ub_tenant);
    ub_tenant = nullptr;
  }

  alignas(16) char ub_room[112];
  void *ub_tenant = nullptr;
  void (*ub_end)(void *) = nullptr;
};

// A lambda that is converted to a block is copied into one, which is autoreleased.
template <class Block> struct from_lambda;
template <class Result, class... Parameters> struct from_lambda<block<Result(Parameters...)>> {
  template <class Lambda>
  static block<Result(Parameters...)> make(int ub_flags, const char *ub_signature, const Lambda &ub_lambda) {
    return block<Result(Parameters...)>(ub_autorelease(ub_retain_block(block_home().hold<ub_id>(
        ub_flags, ub_signature,
        [ub_header = ub_block_header(), ub_lambda = Lambda(ub_lambda)](Parameters... ub_arguments) mutable -> Result {
          return ub_lambda(static_cast<Parameters &&>(ub_arguments)...);
        }))));
  }
};

// A capture that only the block's copy on the heap keeps alive: a __block variable, or an object counted by hand.
template <class T, int Kind> class captured {
public:
  UB_INLINED explicit captured(T ub_value) : ub_held(ub_value) {}
  UB_INLINED captured(captured &&ub_other) : ub_held(ub_other.ub_held), ub_owns(ub_other.ub_owns) {
    ub_other.ub_owns = false;
  }
  captured(const captured &ub_other) : ub_owns(true) {
    ub_block_assign((void *)&ub_held, (const void *)ub_other.ub_held, Kind);
  }
  UB_INLINED ~captured() {
    if (ub_owns)
      ub_block_dispose((const void *)ub_held, Kind);
  }

  UB_INLINED const T &get() const { return ub_held; }
  UB_INLINED decltype(auto) operator*() const { return **ub_held; }
  UB_INLINED captured share() const { return captured(ub_held); }

private:
  T ub_held;
  bool ub_owns = false;
};
template <class T> UB_INLINED inline auto capture(T ub_object) {
  return captured<T, is_block<T> ? UB_FIELD_IS_BLOCK : UB_FIELD_IS_OBJECT>(ub_object);
}

// A __block variable:  ub::byref<int> count = {{}, 1};  ++*count;
template <class T> struct byref {
  struct head : ub_byref_header, ub_byref_helpers {
    head()
        : ub_byref_header UB_BYREF_OF(this, byref, UB_BLOCK_HAS_COPY_DISPOSE),
          ub_byref_helpers UB_BYREF_HELPERS(move, end) {}
    head(const head &) = delete;
    ~head() { ub_dispose_byref(this); }
  };

  static void move(byref *ub_to, byref *ub_from) {
    ::new (place{(void *)&ub_to->ub_value}) T(static_cast<T &&>(ub_from->ub_value));
  }
  static void end(byref *ub_variable) { ub_variable->ub_value.~T(); }

  UB_INLINED T &operator*() { return ((byref *)(void *)ub_head.ub_forwarding)->ub_value; }
  UB_INLINED captured<byref *, UB_FIELD_IS_BYREF> share() { return captured<byref *, UB_FIELD_IS_BYREF>(this); }

  head ub_head;
  T ub_value;
};

} // namespace ub

#endif
