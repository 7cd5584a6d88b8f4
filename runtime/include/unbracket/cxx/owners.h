// Owning pointers. Under ARC a strong or weak variable, member or template argument has one of these types, and every
// value that is merely passed along stays a plain pointer.
#ifndef UNBRACKET_CXX_OWNERS_H
#define UNBRACKET_CXX_OWNERS_H

#include "traits.h"

namespace ub {

template <class T> class strong_pointer;
template <class T> class weak_pointer;

template <class T> struct unowned {
  using result = T;
};
template <class T> struct unowned<strong_pointer<T>> : unowned<T> {};
template <class T> struct unowned<weak_pointer<T>> : unowned<T> {};
template <class T> using plain = typename unowned<bare<T>>::result;

// The argument may be an owner already, as decltype of a variable is.
template <class T> using strong = strong_pointer<plain<T>>;
template <class T> using weak = weak_pointer<plain<T>>;

template <class T> constexpr bool is_owner = !__is_same(plain<T>, bare<T>);
template <class T> constexpr bool is_weak = __is_same(bare<T>, weak<T>);

template <class T> class strong_pointer {
public:
  UB_INLINED constexpr strong_pointer() noexcept : ub_object() {}
  UB_INLINED strong_pointer(T ub_value) noexcept : ub_object(retained(ub_value)) {}
  UB_INLINED strong_pointer(const strong_pointer &ub_other) noexcept : ub_object(ub_other.retained()) {}
  UB_INLINED strong_pointer(strong_pointer &&ub_other) noexcept : ub_object(ub_take(&ub_other.ub_object)) {}
  template <class Null, when<__is_same(Null, decltype(nullptr))> = 0>
  constexpr strong_pointer(Null) noexcept : ub_object() {}
  template <class Other, class From = plain<Other>,
            when<is_object<From> && !__is_same(bare<Other>, strong_pointer) && !__is_same(bare<Other>, T) &&
                 converts_object<From, T>> = 0>
  UB_INLINED strong_pointer(Other &&ub_other) noexcept {
    if constexpr (is_owner<Other>)
      ub_object = ub_other.retained();
    else
      ub_object = retained(ub_other);
  }
  UB_INLINED ~strong_pointer() { ub_release_at_exit(&ub_object); }

  UB_INLINED strong_pointer &operator=(strong_pointer ub_value) noexcept {
    ub_store_owned(&ub_object, ub_take(&ub_value.ub_object));
    return *this;
  }

  template <class = void> strong_pointer &operator=(strong_pointer ub_value) volatile noexcept {
    return const_cast<strong_pointer &>(*this) = ub_value;
  }

  UB_INLINED static strong_pointer adopt(ub_id ub_owned) noexcept {
    strong_pointer ub_result;
    ub_result.ub_object = ub_owned;
    return ub_result;
  }

  UB_INLINED T get() const noexcept { return (T)ub_object; }
  T get() const volatile noexcept { return (T)ub_object; }
  UB_INLINED ub_id retained() const noexcept { return ub_retain(ub_object); }
  UB_INLINED strong_pointer &lvalue() noexcept { return *this; }

  UB_INLINED operator T() const & noexcept { return get(); }
  // Code that we have not lowered may keep the plain pointer after this one has gone.
  operator T() && noexcept { return (T)ub_autorelease(retained()); }
  UB_INLINED explicit operator bool() const & noexcept { return ub_object; }
  UB_INLINED explicit operator bool() && noexcept { return ub_object; }

  template <class... Arguments, class Block = T>
  auto operator()(Arguments &&...ub_arguments) const -> decltype(value<Block>()(value<Arguments>()...)) {
    return get()(static_cast<Arguments &&>(ub_arguments)...);
  }

private:
  template <class From> UB_INLINED static ub_id retained(From ub_value) noexcept {
    return is_block<From> ? ub_retain_block(ub::erase(ub_value)) : ub_retain(ub::erase(ub_value));
  }

  ub_id ub_object;
};

template <class T> class weak_pointer {
public:
  constexpr weak_pointer() noexcept : ub_object() {}
  weak_pointer(T ub_value) noexcept { ub_init_weak(&ub_object, ub::erase(ub_value)); }
  weak_pointer(const weak_pointer &ub_other) noexcept { ub_copy_weak(&ub_object, &ub_other.ub_object); }
  weak_pointer(weak_pointer &&ub_other) noexcept { ub_move_weak(&ub_object, &ub_other.ub_object); }
  template <class Other, when<!__is_same(bare<Other>, weak_pointer) && !__is_same(bare<Other>, T) &&
                              (is_object<plain<Other>> || __is_same(bare<Other>, decltype(nullptr))) &&
                              converts<Other, strong_pointer<T>>> = 0>
  weak_pointer(Other &&ub_other) noexcept : weak_pointer(strong_pointer<T>(static_cast<Other &&>(ub_other)).get()) {}
  ~weak_pointer() { ub_destroy_weak(&ub_object); }

  weak_pointer &operator=(const weak_pointer &ub_value) noexcept {
    ub_store_weak(&ub_object, ub::erase(strong_pointer<T>(ub_value).get()));
    return *this;
  }

  template <class Other, when<is_object<bare<Other>> && converts_object<bare<Other>, T>> = 0>
  weak_pointer &operator=(Other &&ub_value) noexcept {
    ub_store_weak(&ub_object, ub::erase(ub_value));
    return *this;
  }

  template <class = void> weak_pointer &operator=(T ub_value) volatile noexcept {
    return const_cast<weak_pointer &>(*this) = ub_value;
  }

  ub_id retained() const noexcept { return ub_load_weak_retained(&ub_object); }
  operator T() const noexcept { return (T)ub_autorelease(retained()); }
  explicit operator bool() const noexcept { return static_cast<bool>(strong_pointer<T>(*this)); }

private:
  ub_id ub_object;
};

// `T *` in a template, which owns only when T turns out to be a class.
template <class T, bool = is_object<T>> struct owner_if_object {
  using result = T;
};
template <class T> struct owner_if_object<const T, false> {
  using result = const typename owner_if_object<T>::result;
};
template <class T> struct owner_if_object<T, true> {
  using result = strong<T>;
};
template <class T> using owner = typename owner_if_object<T>::result;

// Takes over a retained object.
template <class T> UB_INLINED inline strong<T> adopt(ub_id ub_owned) { return strong<T>::adopt(ub_owned); }

// A value for a template or `auto` to deduce an owner from. Anything but an object passes through.
template <class T> UB_INLINED constexpr decltype(auto) own(T &&ub_value) {
  if constexpr (is_object<plain<T>>)
    return strong<T>(static_cast<T &&>(ub_value));
  else
    return ub::unchanged(static_cast<T &&>(ub_value));
}
// A call's result, for the rest of the full expression. Unlike a variable, that does not copy a block to the heap.
template <class T> UB_INLINED constexpr decltype(auto) hold(T &&ub_result) {
  if constexpr (is_block<T>)
    return ub::adopt<T>(ub_retain(ub_result));
  else
    return ub::own(static_cast<T &&>(ub_result));
}
template <class T> weak<T> own_weakly(T &&ub_value) { return weak<T>(static_cast<T &&>(ub_value)); }

// Parameters and static variables are stored as plain pointers, as other files expect. These give them an owner's
// behaviour.
template <class Owner, class T> UB_INLINED inline Owner &viewed_as(T &ub_variable) {
  return *(Owner *)(void *)const_cast<bare<T> *>(__builtin_addressof(ub_variable));
}

// Where a weak pointer is stored, even one that is about to be moved from.
template <class T> const ub_id *slot(const T &ub_weak) { return (const ub_id *)(const void *)&ub_weak; }

// The plain pointer in something that may or may not be an owner, good until the end of the full expression.
template <class T, when<!is_weak<T>> = 0> UB_INLINED constexpr decltype(auto) get(T &&ub_value) {
  if constexpr (is_owner<T>)
    return ub_value.get();
  else if constexpr (is_pointer<bare<T>>)
    return bare<T>(ub_value);
  else
    return ub::unchanged(static_cast<T &&>(ub_value));
}
template <class T> UB_INLINED inline T get(const weak_pointer<T> &ub_value, strong_pointer<T> &&ub_held = {}) {
  return (ub_held = ub_value).get();
}

// An argument that is passed by writeback.
template <class Owner> class out {
public:
  out(Owner *ub_owner, bool ub_copies) : ub_variable(ub_owner), ub_value() {
    if (ub_owner && ub_copies)
      ub_value = *ub_owner;
  }
  out(const out &) = delete;
  // Not if the call has thrown.
  ~out() {
    if (ub_variable && std::uncaught_exceptions() == ub_in_flight)
      *ub_variable = ub_value;
  }
  plain<Owner> *address() { return ub_variable ? &ub_value : nullptr; }

private:
  Owner *ub_variable;
  plain<Owner> ub_value;
  int ub_in_flight = std::uncaught_exceptions();
};

// A C++ ivar.
template <class T> void construct(T &ub_ivar) { ::new (place{(void *)__builtin_addressof(ub_ivar)}) T; }
template <class T, ub_size Count> void construct(T (&ub_ivars)[Count]) {
  for (T &ub_ivar : ub_ivars)
    ub::construct(ub_ivar);
}
template <class T> void destroy(T &ub_ivar) { ub_ivar.~T(); }
template <class T, ub_size Count> void destroy(T (&ub_ivars)[Count]) {
  for (ub_size ub_index = Count; ub_index > 0; --ub_index)
    ub::destroy(ub_ivars[ub_index - 1]);
}

} // namespace ub

namespace std {
template <class> struct hash;
template <class T> struct hash<ub::strong_pointer<T>> {
  ub_size operator()(const ub::strong_pointer<T> &ub_pointer) const noexcept {
    return (ub_size)ub::erase(ub_pointer.get());
  }
};
} // namespace std

#endif
