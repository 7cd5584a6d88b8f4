// The send without assembly: evaluate the arguments, look the method up, and call it through its exact type.
//
//   UB_CAST(int (*)(id, SEL, int), objc_msgSend)(shelf, sel_take_, 3)
//
//   ({
//     void *ub_sent_to = shelf;
//     __auto_type ub_1 = 3;
//     struct ub_found ub_found = ub_look_up(ub_sent_to, sel_take_, 0);
//     ub_found.ub_code ? ((int (*)(id, SEL, int))ub_found.ub_code)(ub_found.ub_receiver, sel_take_, ub_1) : 0;
//   })
//
// For its sake, the lowering puts parentheses around an argument with a bare comma, gives a compound literal a variable
// that outlives the send, and evaluates beforehand what has an effect past the fourteenth argument.
#ifndef UNBRACKET_ABI_PORTABLE_H
#define UNBRACKET_ABI_PORTABLE_H

#include "base.h"

enum { UB_TO_SUPER = 1, UB_RESULT_IN_MEMORY = 2 };

struct ub_found {
  void *ub_receiver;   // the forwarding target, if there is one
  ub_function ub_code; // null for a nil receiver
};

// `target` is the receiver, or with UB_TO_SUPER a struct ub_super.
UB_EXTERN struct ub_found ub_look_up(void *ub_target, ub_sel, int ub_how);

#ifdef UB_PORTABLE_SEND
// It keeps -pedantic quiet about __VA_OPT__.
#pragma GCC system_header

#define UB_HOW_objc_msgSend 0
#define UB_HOW_objc_msgSend_fpret 0
#define UB_HOW_objc_msgSend_fp2ret 0
#define UB_HOW_objc_msgSend_stret UB_RESULT_IN_MEMORY
#define UB_HOW_objc_msgSendSuper UB_TO_SUPER
#define UB_HOW_objc_msgSendSuper_stret (UB_TO_SUPER | UB_RESULT_IN_MEMORY)

#ifdef __cplusplus
#ifndef UB_NIL_RESULT
#define UB_NIL_RESULT(type) type()
#endif
extern "C++" {
template <class ub_type, int ub_how, class ub_result, class ub_object, class ub_name, class... ub_fixed>
struct ub_portable_send {
  template <class... ub_more>
  ub_result operator()(ub_object ub_target, ub_name ub_selector, ub_fixed... ub_arguments, ub_more... ub_rest) const {
    ub_found ub_method = ub_look_up(ub_checked((void *)ub_target), (ub_sel)ub_selector, ub_how);
    if (!ub_method.ub_code)
      return UB_NIL_RESULT(ub_result);
    return ((ub_type)ub_method.ub_code)((ub_object)ub_method.ub_receiver, ub_selector,
                                        static_cast<ub_fixed &&>(ub_arguments)..., ub_rest...);
  }
};
template <int ub_how, class ub_result, class... ub_fixed>
ub_portable_send<ub_result (*)(ub_fixed...), ub_how, ub_result, ub_fixed...> ub_sender(ub_result (*)(ub_fixed...)) {
  return {};
}
template <int ub_how, class ub_result, class... ub_fixed>
ub_portable_send<ub_result (*)(ub_fixed..., ...), ub_how, ub_result, ub_fixed...> ub_sender(ub_result (*)(ub_fixed...,
                                                                                                          ...)) {
  return {};
}
}
#define UB_CAST(type, entry) ub_sender<UB_HOW_##entry>((type) nullptr)
#else
// A literal 0 is no null pointer constant once it is in a variable, but still converts to one. Clang has checked the
// source's own conversions. The variables of a send hide those of the send around it.
#pragma GCC diagnostic ignored "-Wint-conversion"
#pragma GCC diagnostic ignored "-Wshadow"

// It ends in the name of a macro, which takes the argument list that follows, and closes the brackets.
// clang-format off
#define UB_CAST(type, entry) (__extension__({ typedef __typeof__(type) ub_type; enum { ub_how = UB_HOW_##entry }; UB_SEND

#define UB_SEND(target, selector, ...)                                                                                 \
  void *ub_sent_to = (void *)(target);                                                                                 \
  ub_sel ub_sent_name = (selector);                                                                                    \
  UB_THEN(UB_KEEP_1, __VA_ARGS__)((ub_found.ub_receiver, ub_sent_name), __VA_ARGS__)

#define UB_CALL(names, nothing)                                                                                        \
  struct ub_found ub_found = ub_look_up(ub_checked(ub_sent_to), ub_sent_name, ub_how);                                 \
  ub_found.ub_code ? ((ub_type)ub_found.ub_code) names : UB_ZERO_LIKE(((ub_type)0) names); }))

#define UB_IS_VOID(call) __builtin_types_compatible_p(__typeof__(call), void)
#define UB_ZERO_LIKE(call)                                                                                             \
  __builtin_choose_expr(UB_IS_VOID(call), (void)0, UB_ZERO(__builtin_choose_expr(UB_IS_VOID(call), 0, call)))

// Each step keeps one value, and adds its variable to the list `l`. The comma operator turns a bit-field into a value.
#define UB_FIRST(first, ...) first
#define UB_OPEN(...) __VA_ARGS__
#define UB_THEN(next, ...) UB_FIRST(__VA_OPT__(next,) UB_CALL, )
#define UB_KEEP(name, value) __auto_type name = ((void)0, value);
#define UB_KEEP_1(l, v, ...) UB_KEEP(ub_1, v) UB_THEN(UB_KEEP_2, __VA_ARGS__)((UB_OPEN l, ub_1), __VA_ARGS__)
#define UB_KEEP_2(l, v, ...) UB_KEEP(ub_2, v) UB_THEN(UB_KEEP_3, __VA_ARGS__)((UB_OPEN l, ub_2), __VA_ARGS__)
#define UB_KEEP_3(l, v, ...) UB_KEEP(ub_3, v) UB_THEN(UB_KEEP_4, __VA_ARGS__)((UB_OPEN l, ub_3), __VA_ARGS__)
#define UB_KEEP_4(l, v, ...) UB_KEEP(ub_4, v) UB_THEN(UB_KEEP_5, __VA_ARGS__)((UB_OPEN l, ub_4), __VA_ARGS__)
#define UB_KEEP_5(l, v, ...) UB_KEEP(ub_5, v) UB_THEN(UB_KEEP_6, __VA_ARGS__)((UB_OPEN l, ub_5), __VA_ARGS__)
#define UB_KEEP_6(l, v, ...) UB_KEEP(ub_6, v) UB_THEN(UB_KEEP_7, __VA_ARGS__)((UB_OPEN l, ub_6), __VA_ARGS__)
#define UB_KEEP_7(l, v, ...) UB_KEEP(ub_7, v) UB_THEN(UB_KEEP_8, __VA_ARGS__)((UB_OPEN l, ub_7), __VA_ARGS__)
#define UB_KEEP_8(l, v, ...) UB_KEEP(ub_8, v) UB_THEN(UB_KEEP_9, __VA_ARGS__)((UB_OPEN l, ub_8), __VA_ARGS__)
#define UB_KEEP_9(l, v, ...) UB_KEEP(ub_9, v) UB_THEN(UB_KEEP_10, __VA_ARGS__)((UB_OPEN l, ub_9), __VA_ARGS__)
#define UB_KEEP_10(l, v, ...) UB_KEEP(ub_10, v) UB_THEN(UB_KEEP_11, __VA_ARGS__)((UB_OPEN l, ub_10), __VA_ARGS__)
#define UB_KEEP_11(l, v, ...) UB_KEEP(ub_11, v) UB_THEN(UB_KEEP_12, __VA_ARGS__)((UB_OPEN l, ub_11), __VA_ARGS__)
#define UB_KEEP_12(l, v, ...) UB_KEEP(ub_12, v) UB_THEN(UB_KEEP_13, __VA_ARGS__)((UB_OPEN l, ub_12), __VA_ARGS__)
#define UB_KEEP_13(l, v, ...) UB_KEEP(ub_13, v) UB_THEN(UB_KEEP_14, __VA_ARGS__)((UB_OPEN l, ub_13), __VA_ARGS__)
#define UB_KEEP_14(l, v, ...) UB_KEEP(ub_14, v) UB_CALL((UB_OPEN l, ub_14 __VA_OPT__(,) __VA_ARGS__), )
// clang-format on
#endif
#endif

#endif
