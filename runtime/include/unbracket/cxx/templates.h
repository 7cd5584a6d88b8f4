// What a template needs where only its instantiations know the types. A template's argument is an owner wherever
// clang's is strong or weak, and these keep that from showing. Each leaves alone whatever is no object.
#ifndef UNBRACKET_CXX_TEMPLATES_H
#define UNBRACKET_CXX_TEMPLATES_H

#include "blocks.h"

namespace ub {

// A type with a plain pointer in place of an owner, for a trait, a cast, a function's type or a static variable.
template <class T> struct without_owner {
  using result = T;
};
template <class T> struct without_owner<strong_pointer<T>> : without_owner<T> {};
template <class T> struct without_owner<weak_pointer<T>> : without_owner<T> {};
template <class T> struct without_owner<const T> {
  using result = const typename without_owner<T>::result;
};
template <class T> using unwrapped = typename without_owner<T>::result;

// The same for remove_pointer, which gives a block back as it is.
template <class T, bool = is_block<plain<T>>> struct without_owner_of_object : without_owner<T> {};
template <class T> struct without_owner_of_object<T, true> {
  using result = T;
};
template <class T> using unwrapped_unless_block = typename without_owner_of_object<T>::result;

// The same for a trait that asks about classes. Owners, blocks and the structs that stand for classes are none.
template <class T> constexpr bool is_class = __is_class(T);
template <class T, bool = is_class<T>> constexpr bool stands_for_object = false;
template <class T> constexpr bool stands_for_object<T, true> = is_object<plain<T>> || is_object<bare<T> *>;
template <class T, bool = stands_for_object<T>> struct without_class {
  using result = T;
};
template <class T> struct without_class<T, true> {
  using result = void *;
};
template <class T> using opaque = typename without_class<T>::result;

// What typeid makes of an id with protocols.
template <unsigned long long Digest> struct protocols {};

// A pointer that converts to any other, as an id does.
struct any_pointer {
  UB_INLINED explicit any_pointer(ub_id ub_pointer) : ub_object(ub_pointer) {}

  template <class T, when<is_pointer<T>> = 0> UB_INLINED operator T() const { return (T)ub_object; }
  UB_INLINED ub_id get() const { return ub_object; }
  UB_INLINED ub_id retained() const { return ub_retain(ub_object); }

  ub_id ub_object;
};
template <> struct unowned<any_pointer> : unowned<id> {};

// Converts a `From`, or else any pointer, to a `To`, or else to whatever takes it.
template <class From = void, class To = any_pointer, class T>
UB_INLINED constexpr decltype(auto) converted(T &&ub_value) {
  if constexpr (__is_same(From, void) ? is_pointer<plain<T>>
                                      : __is_same(From, plain<T>) && !__is_same(bare<T>, any_pointer))
    return To(ub::erase(ub::get(ub_value)));
  else
    return ub::unchanged(static_cast<T &&>(ub_value));
}

// For a reference that keeps its temporary alive.
template <class T> UB_INLINED constexpr decltype(auto) own_lastingly(T &&ub_value) {
  if constexpr (is_object<plain<T>>)
    return ub::own(static_cast<T &&>(ub_value));
  else
    return T(static_cast<T &&>(ub_value));
}

// Calls the value's conversion function, if it has one to this owner. C++ would not take a second step from there.
template <class Owner, class T, class = Owner> constexpr bool has_conversion = false;
template <class Owner, class T> constexpr bool has_conversion<Owner, T, decltype(value<T>().operator Owner())> = true;
template <class Owner, class T> UB_INLINED constexpr decltype(auto) converted_by(T &&ub_value) {
  if constexpr (has_conversion<Owner, T>)
    return static_cast<T &&>(ub_value).operator Owner();
  else
    return ub::unchanged(static_cast<T &&>(ub_value));
}

// For a call whose overloads deduce an owner from some types, and take the others as pointers.
template <class... Owned, class T> UB_INLINED constexpr decltype(auto) own_only(T &&ub_value) {
  if constexpr ((__is_same(Owned, plain<T>) || ...))
    return ub::own(static_cast<T &&>(ub_value));
  else
    return ub::get(static_cast<T &&>(ub_value));
}

// For a consumer that takes over a reference.
template <class T> UB_INLINED constexpr decltype(auto) retained(T &&ub_value) {
  if constexpr (is_object<plain<T>>)
    return (plain<T>)ub::own(ub_value).retained();
  else
    return ub::unchanged(static_cast<T &&>(ub_value));
}

// For a result that arrives retained.
template <class T> UB_INLINED constexpr decltype(auto) adopted(T &&ub_value) {
  if constexpr (is_object<bare<T>>)
    return adopt<T>(ub::erase(ub_value));
  else
    return ub::unchanged(static_cast<T &&>(ub_value));
}

// For a plain result, or an __autoreleasing variable.
template <class T> UB_INLINED constexpr decltype(auto) autoreleased(T &&ub_value) {
  if constexpr (is_object<plain<T>>)
    return (plain<T>)ub_autorelease(ub::own(ub_value).retained());
  else
    return ub::unchanged(static_cast<T &&>(ub_value));
}

// A parameter or a static variable, as the owner that it is.
template <class T> UB_INLINED constexpr owner<T> &viewed(T &ub_variable) {
  if constexpr (__is_same(T, owner<T>))
    return ub_variable;
  else
    return ub::viewed_as<owner<T>>(ub_variable);
}

template <class T> struct retained_parameter {
  UB_INLINED explicit retained_parameter(T &ub_parameter) : ub_variable(ub_parameter) {
    if constexpr (is_object<bare<T>>)
      ub_retain(ub::erase(ub_variable));
  }
  UB_INLINED ~retained_parameter() {
    if constexpr (is_object<bare<T>>)
      ub_release(ub::erase(ub_variable));
  }

  T &ub_variable;
};
#define UB_RETAIN_IF_OBJECT(parameter) ub::retained_parameter ub_owner_of_##parameter(parameter)

// An address that is passed by writeback if it is an owner's.
template <class T> struct lent_as_it_is {
  T *address() { return ub_address; }

  T *ub_address;
};
template <class T> auto lend(T *ub_address, bool ub_copies) {
  if constexpr (is_owner<T>)
    return out<T>(ub_address, ub_copies);
  else
    return lent_as_it_is<T>{ub_address};
}

template <class Lambda> auto to_block(const Lambda &ub_lambda) {
  return from_lambda<block_for<deduced, Lambda>>::make(0, nullptr, ub_lambda);
}

// A __block variable whose type is deduced.
template <class T> byref<T> by_reference(T ub_value) { return {{}, static_cast<T &&>(ub_value)}; }

// The address of a function that takes or returns owners, for a pointer whose type has none.
template <class Result, class... Parameters> auto signature_of(Result (*)(Parameters...)) -> Result (*)(Parameters...);
template <auto Function, class Signature = decltype(ub::signature_of(Function))> struct plain_function;
template <auto Function, class Result, class... Parameters> struct plain_function<Function, Result (*)(Parameters...)> {
  static unwrapped<Result> call(unwrapped<Parameters>... ub_arguments) {
    return Function(static_cast<unwrapped<Parameters> &&>(ub_arguments)...);
  }
};

// A function whose result a library template stores, as std::async does.
template <class Function> struct owning_function {
  template <class... Arguments>
  auto operator()(Arguments &&...ub_arguments) -> owner<decltype(value<Function &>()(value<Arguments>()...))> {
    return ub_function(static_cast<Arguments &&>(ub_arguments)...);
  }

  Function ub_function;
};
template <class Function> owning_function<owner<Function>> owning(Function ub_function) {
  return {static_cast<Function &&>(ub_function)};
}

// A visitor that is handed plain pointers of the types that it has overloads for.
template <class... Pointers, class Visitor> auto unwrapping(Visitor &&ub_visitor) {
  return [&ub_visitor](auto &&...ub_values) -> decltype(auto) {
    auto ub_unwrap = [](auto &&ub_value) -> decltype(auto) {
      if constexpr ((__is_same(Pointers, plain<decltype(ub_value)>) || ...))
        return ub::get(ub_value);
      else
        return static_cast<decltype(ub_value)>(ub_value);
    };
    return static_cast<Visitor &&>(ub_visitor)(ub_unwrap(static_cast<decltype(ub_values)>(ub_values))...);
  };
}

template <class T> [[noreturn]] void raise(T &&ub_value) {
  if constexpr (is_object<plain<T>>)
    ub_throw(ub::erase(ub::get(ub_value)));
  else
    throw static_cast<T &&>(ub_value);
}

} // namespace ub

#endif
