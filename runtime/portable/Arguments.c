// Finds where gcc saves the first two arguments, by trial: it passes two marks, changes each word that holds one, and
// sees whether the change reaches a callee.
#include "Arguments.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

// The saved arguments start with the address of those on the stack. The registers follow.
enum { StackWords = 8, SavedWords = 64 };

static const void **wordAt(void *saved, int place) {
  return place < StackWords ? *(const void ***)saved + place : (const void **)saved + 1 + (place - StackWords);
}

static const char marks[3];
static const void *volatile arrived[2];
static int places[2][2];

__attribute__((noipa)) static void witness(const void *first, const void *second) {
  arrived[0] = first;
  arrived[1] = second;
}

__attribute__((noipa)) static struct ub_in_memory witnessStret(const void *first, const void *second) {
  witness(first, second);
  return (struct ub_in_memory){0};
}

__attribute__((noipa, no_sanitize_address)) static bool carries(void *saved, bool stret, int place, int argument) {
  const void **word = wordAt(saved, place);
  if (*word != &marks[argument])
    return false;
  *word = &marks[2];
  __builtin_apply(stret ? (void (*)())witnessStret : (void (*)())witness, saved, StackWords * sizeof(void *));
  *word = &marks[argument];
  return arrived[argument] == &marks[2];
}

static void search(void *saved, bool stret) {
  for (int argument = 0; argument < 2; argument++) {
    int *place = &places[stret][argument];
    while (!carries(saved, stret, *place, argument))
      if (++*place == StackWords + SavedWords) {
        fputs("objc: gcc cannot pass a call on, on this CPU\n", stderr);
        abort();
      }
  }
}

__attribute__((noipa)) static void probe(UB_UNUSED const void *first, UB_UNUSED const void *second) {
  search(__builtin_apply_args(), false);
}

__attribute__((noipa)) static struct ub_in_memory probeStret(UB_UNUSED const void *first,
                                                             UB_UNUSED const void *second) {
  search(__builtin_apply_args(), true);
  return (struct ub_in_memory){0};
}

static void findPlaces(void) {
  probe(&marks[0], &marks[1]);
  probeStret(&marks[0], &marks[1]);
}

void ub_replace_arguments(void *saved, bool stret, const void *first, const void *second) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, findPlaces);
  *wordAt(saved, places[stret][0]) = first;
  *wordAt(saved, places[stret][1]) = second;
}
