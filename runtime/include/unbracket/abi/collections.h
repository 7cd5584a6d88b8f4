// Constant strings and fast enumeration.
#ifndef UNBRACKET_ABI_COLLECTIONS_H
#define UNBRACKET_ABI_COLLECTIONS_H

#include "metadata.h"
#include "send.h"

// A string literal. The first three fields are those that a class named by -fconstant-string-class must declare.
struct ub_string {
  struct ub_class *ub_isa;
  const char *ub_bytes; // UTF-8, with a zero after it
  unsigned ub_byte_count;
  unsigned ub_length;                   // in UTF-16 code units
  const __CHAR16_TYPE__ *ub_characters; // null if the string is ASCII
  ub_size ub_hash;                      // zero until the class keeps it here
};

#define UB_ASCII(class, bytes) {&OBJC_CLASS_##class, bytes, sizeof(bytes) - 1, sizeof(bytes) - 1, 0, 0}
#define UB_UNICODE(class, bytes, characters)                                                                           \
  {&OBJC_CLASS_##class, bytes, sizeof(bytes) - 1, sizeof(characters) / 2 - 1, (const __CHAR16_TYPE__ *)characters, 0}

// A static string or a block's structure, as an object.
#define UB_OBJECT(variable) ((ub_id)(void *)&(variable))

// Has the layout of NSFastEnumerationState.
struct __attribute__((__may_alias__)) ub_enumeration_state {
  unsigned long ub_state;
  ub_id *ub_items;
  unsigned long *ub_mutations;
  unsigned long ub_extra[5];
};

enum { UB_ENUMERATION_BATCH = 16 };

// Apart from the state and the buffer, which the collection sees, so that it can stay in registers.
struct ub_enumeration {
  ub_id ub_collection;
  ub_sel ub_selector;
  struct ub_enumeration_state *ub_state;
  ub_id *ub_buffer;
  unsigned long ub_index, ub_count, ub_first_mutations;
  ub_id ub_item; // nil once the collection has run out
};

#define UB_ENUMERATION(name, selector, ...)                                                                            \
  struct ub_enumeration_state name##_state = {0, 0, 0, {0}};                                                           \
  ub_id name##_buffer[UB_ENUMERATION_BATCH];                                                                           \
  struct ub_enumeration name = {__VA_ARGS__, selector, &name##_state, name##_buffer, 0, 0, 0, 0}

UB_EXTERN void ub_enumeration_mutation(ub_id) UB_SYMBOL("objc_enumerationMutation");

// Moves to the next item, and returns whether there is one.
UB_INLINE int ub_next(struct ub_enumeration *ub_each) {
  if (ub_each->ub_index == ub_each->ub_count) {
    int ub_is_first = ub_each->ub_count == 0;
    ub_each->ub_index = 0;
    ub_each->ub_item = 0;
    ub_each->ub_count = UB_CAST(unsigned long (*)(ub_id, ub_sel, void *, ub_id *, unsigned long), objc_msgSend)(
        ub_each->ub_collection, ub_each->ub_selector, ub_each->ub_state, ub_each->ub_buffer, UB_ENUMERATION_BATCH);
    if (ub_each->ub_count == 0)
      return 0;
    if (ub_is_first)
      ub_each->ub_first_mutations = *ub_each->ub_state->ub_mutations;
  }
  if (__builtin_expect(*ub_each->ub_state->ub_mutations != ub_each->ub_first_mutations, 0))
    ub_enumeration_mutation(ub_each->ub_collection);
  ub_each->ub_item = ub_each->ub_state->ub_items[ub_each->ub_index++];
  return 1;
}

#endif
