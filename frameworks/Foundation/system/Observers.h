// The registrations of a notification centre, found by what they listen for and by whom they tell. Any thread may call.
// A visit sees the registrations as they were when it began, in the order they were added, and holds no lock.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ub_observers ub_observers;
typedef void (*ub_observers_visit)(void *registration, void *context);

ub_observers *ub_observers_create(void);
void ub_observers_destroy(ub_observers *table);

// `name` stands for a name's hash, and zero for any name. A null `sender` is any sender. Retains the registration.
// Returns true when enough have been added to pay for a search for observers that have died.
bool ub_observers_add(ub_observers *table, void *registration, const void *observer, size_t name, const void *sender);
void ub_observers_remove(ub_observers *table, void *registration);

void ub_observers_visit_listening(ub_observers *table, size_t name, const void *sender, ub_observers_visit visit,
                                  void *context);
// Here zero and null match every name or sender, and a null observer matches every registration.
void ub_observers_visit_added(ub_observers *table, const void *observer, size_t name, const void *sender,
                              ub_observers_visit visit, void *context);

#ifdef __cplusplus
}
#endif
