// Hash tables keyed by address.
#pragma once

#include "Locks.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

namespace ub {

// An address that a leak checker does not take for a reference.
enum class Hidden : uintptr_t {};
inline Hidden hide(const void *address) { return Hidden{~reinterpret_cast<uintptr_t>(address)}; }
template <class Pointer> Pointer reveal(Hidden key) { return reinterpret_cast<Pointer>(~static_cast<uintptr_t>(key)); }

struct AddressHash {
  size_t operator()(Hidden key) const { return static_cast<uintptr_t>(key) * 0x9e3779b97f4a7c15 >> 32; }
};

template <class Value> using AddressMap = tsl::robin_map<Hidden, Value, AddressHash>;
using AddressSet = tsl::robin_set<Hidden, AddressHash>;

// One table for each lock of a striped set. They are never destroyed, as threads may outlive main.
template <class Value> class StripedMap {
public:
  AddressMap<Value> &of(const void *address) {
    AddressMap<Value> *&table = tables[stripeOf(address)];
    if (!table) [[unlikely]]
      table = new AddressMap<Value>;
    return *table;
  }

private:
  AddressMap<Value> *tables[stripeCount]{};
};

} // namespace ub
