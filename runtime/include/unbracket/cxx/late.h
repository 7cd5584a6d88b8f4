// Sends, properties, subscripts and boxes whose receiver a template's argument gives. Each is a call of an overloaded
// function, for which the lowered file has one overload for each method that its instantiations reach.
#ifndef UNBRACKET_CXX_LATE_H
#define UNBRACKET_CXX_LATE_H

#include "calls.h"
#include "templates.h"

namespace ub {

// The first argument of each, so that the overloads are looked up when the template is instantiated.
struct late {};

template <class T> constexpr bool is_receiver = is_object<T> || __is_same(T, Class);
template <class T> constexpr bool is_receiver<type<T>> = true;

template <class T, class Class> constexpr bool is_kind_of = is_object<plain<T>> && converts<plain<T>, const Class *>;
template <class T, class Class> constexpr bool is_kind_of_class = false;
template <class T, class Class> constexpr bool is_kind_of_class<type<T>, Class> = converts<T *, Class *>;

// What an assignment or an increment acts on.
template <class Getter, class Setter> struct accessors {
  template <class Value> decltype(auto) operator=(Value &&ub_value) {
    // A setter that takes a number answers with what it was given.
    if constexpr (__is_same(decltype(ub_set(static_cast<Value &&>(ub_value))), void))
      return ub_set(static_cast<Value &&>(ub_value)), static_cast<Value &&>(ub_value);
    else
      return ub_set(static_cast<Value &&>(ub_value));
  }
#define UB_COMPOUND(sign)                                                                                              \
  template <class Value> auto operator sign## = (Value && ub_value) { return *this = ub_get(late()) sign ub_value; }
  UB_COMPOUND(+);
  UB_COMPOUND(-);
  UB_COMPOUND(*);
  UB_COMPOUND(/);
  UB_COMPOUND(%);
  UB_COMPOUND(&);
  UB_COMPOUND(|);
  UB_COMPOUND(^);
  UB_COMPOUND(<<);
  UB_COMPOUND(>>);
#undef UB_COMPOUND
  auto operator++() { return *this += 1; }
  auto operator--() { return *this -= 1; }
  auto operator++(int) { return step(1); }
  auto operator--(int) { return step(-1); }

  auto step(int ub_by) {
    auto ub_old = ub_get(late());
    *this = ub_old + ub_by;
    return ub_old;
  }

  Getter ub_get;
  Setter ub_set;
};
template <class Getter, class Setter> accessors(Getter, Setter) -> accessors<Getter, Setter>;

template <class T, class Getter, class Setter, class Member>
decltype(auto) property(T &&ub_object, Getter ub_get, Setter ub_set, Member ub_member) {
  if constexpr (is_receiver<plain<T>>)
    return accessors{
        [ub_get, &ub_object](auto ub_late) { return ub_get(ub::get(ub_object), ub_late); },
        [ub_set, &ub_object](auto &&ub_value) { return ub_set(ub::get(ub_object), UB_FORWARD(ub_value)); }};
  else
    return ub_member(ub_object);
}
#define UB_PROPERTY(name, ...)                                                                                         \
  ub::property(                                                                                                        \
      __VA_ARGS__, [](auto ub_self, auto ub_late) { return ub_get_##name(ub_late, ub_self); },                         \
      [](auto ub_self, auto &&ub_value) { return ub_set_##name(ub::late(), ub_self, UB_FORWARD(ub_value)); },          \
      [](auto &ub_self) -> decltype(auto) { return (ub_self.name); })

template <class T, class Key, when<!is_receiver<plain<T>>> = 0>
auto ub_subscript(late, T &&ub_object, Key &&ub_key) -> decltype(UB_FORWARD(ub_object)[UB_FORWARD(ub_key)]) {
  return UB_FORWARD(ub_object)[UB_FORWARD(ub_key)];
}

template <class T, class Key> decltype(auto) subscript(T &&ub_object, Key &&ub_key) {
  if constexpr (is_receiver<plain<T>>)
    return accessors{
        [&](auto ub_late) { return ub_subscript(ub_late, ub::get(ub_object), ub::get(ub_key)); },
        [&](auto &&ub_value) { ub_set_subscript(late(), ub::get(ub_object), ub::get(ub_value), ub::get(ub_key)); }};
  else
    return UB_FORWARD(ub_object)[UB_FORWARD(ub_key)];
}

template <class T> auto box(T ub_value) {
  if constexpr (__is_enum(T))
    return ub_box(late(), static_cast<__underlying_type(T)>(ub_value));
  else
    return ub_box(late(), ub_value);
}

// No overload can name a local or private class, so it is given its own encoding.
template <class T> auto ub_encode(late, type<T>) -> decltype(T::ub_encoding()) { return T::ub_encoding(); }

// The elements of a literal that expands a pack.
template <ub_size Count> struct objects {
  static constexpr ub_size count = Count;
  id all[Count + 1];
};
template <class... Objects> objects(Objects...) -> objects<sizeof...(Objects)>;

} // namespace ub

#endif
