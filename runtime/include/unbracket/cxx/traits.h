// The few type traits that the other headers need.
#ifndef UNBRACKET_CXX_TRAITS_H
#define UNBRACKET_CXX_TRAITS_H

#include "../abi.h"

#define UB_INLINED __attribute__((__always_inline__))

namespace std {
int uncaught_exceptions() noexcept;
} // namespace std

namespace ub {
struct place {
  void *ub_address;
};
} // namespace ub
inline void *operator new(ub_size, ub::place ub_place) { return ub_place.ub_address; }
inline void operator delete(void *, ub::place) {}

namespace ub {

template <class T> T value();
template <class T> struct type {};

template <bool> struct enable {};
template <> struct enable<true> {
  using result = int;
};
template <bool Condition> using when = typename enable<Condition>::result;

template <class T> struct without_qualifiers {
  using result = T;
};
template <class T> struct without_qualifiers<const T> : without_qualifiers<T> {};
template <class T> struct without_qualifiers<volatile T> : without_qualifiers<T> {};
template <class T> struct without_qualifiers<const volatile T> : without_qualifiers<T> {};
template <class T> struct without_qualifiers<T &> : without_qualifiers<T> {};
template <class T> struct without_qualifiers<T &&> : without_qualifiers<T> {};
template <class T> using bare = typename without_qualifiers<T>::result;

// What is handed back unchanged. A reference to a temporary would dangle, so that is copied if no one could tell.
template <class T> constexpr bool copies_silently = __is_trivially_constructible(T, T) && __is_trivially_copyable(T);
template <class T, bool = copies_silently<T>> struct handed_back {
  using result = T &&;
};
template <class T> struct handed_back<T, true> {
  using result = T;
};
template <class T> UB_INLINED constexpr typename handed_back<T>::result unchanged(T &&ub_value) {
  return static_cast<T &&>(ub_value);
}

template <class To> auto accepts(To) -> char (&)[1];
template <class To> auto accepts(...) -> char (&)[2];
template <class From, class To> constexpr bool converts = sizeof(accepts<To>(value<From>())) == 1;

template <class Signature> struct block;
template <class T> constexpr bool is_block = false;
template <class Signature> constexpr bool is_block<block<Signature>> = true;

template <class T> constexpr bool is_object = is_block<T>;
template <class T> constexpr bool is_object<T *> = converts<T *, const objc_object *> && !__is_same(T, objc_class);

// Objective-C converts upwards, and to and from id.
template <class From, class To>
constexpr bool converts_object = converts<From, To> || __is_same(From, id) || (is_block<From> && __is_same(To, id));

// Any pointer that Objective-C may convert silently.
template <class T> constexpr bool is_pointer = is_block<T>;
template <class T> constexpr bool is_pointer<T *> = true;

template <class T> UB_INLINED inline ub_id erase(T ub_object) { return (ub_id)ub_object; }

} // namespace ub

#endif
