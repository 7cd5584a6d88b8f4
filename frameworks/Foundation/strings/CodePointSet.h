// The storage of a character set.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { UBCodePointCount = 0x110000 };

// Each names the class property <kind>CharacterSet.
#define UB_STANDARD_SETS(X)                                                                                            \
  X(control)                                                                                                           \
  X(whitespace)                                                                                                        \
  X(newline) X(whitespaceAndNewline) X(decimalDigit) X(letter) X(lowercaseLetter) X(uppercaseLetter)                   \
      X(capitalizedLetter) X(nonBase) X(alphanumeric) X(decomposable) X(illegal) X(punctuation) X(symbol)              \
          X(URLUserAllowed) X(URLPasswordAllowed) X(URLHostAllowed) X(URLPathAllowed) X(URLQueryAllowed)               \
              X(URLFragmentAllowed)

#define UB_STANDARD_SET_NAME(kind) UBSet_##kind,
typedef enum UBStandardSet { UB_STANDARD_SETS(UB_STANDARD_SET_NAME) UBStandardSetCount } UBStandardSet;

typedef struct UBPointSet UBPointSet;

UBPointSet *ub_point_set_new(void);
UBPointSet *ub_point_set_new_standard(UBStandardSet kind);
UBPointSet *ub_point_set_copy(const UBPointSet *set);
void ub_point_set_delete(UBPointSet *set);

bool ub_point_set_contains(const UBPointSet *set, uint32_t point);
bool ub_point_set_includes(const UBPointSet *set, const UBPointSet *other);
void ub_point_set_assign(UBPointSet *set, uint32_t start, uint32_t end, bool isMember);
void ub_point_set_invert(UBPointSet *set);
void ub_point_set_unite(UBPointSet *set, const UBPointSet *other);
void ub_point_set_intersect(UBPointSet *set, const UBPointSet *other);

#ifdef __cplusplus
}
#endif
