// The hash table of dictionaries and sets.
//
// The map leads from a hash to a chain of the entries that have it. It never sees a key, so no user code runs inside
// it, and any number of keys may share a hash: given those directly, a Robin Hood table would grow without end.
#include "collections/Storage.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <memory>
#include <utility>

struct UBTableIndex : tsl::robin_map<uint32_t, uint32_t, std::identity> {};

constexpr uint32_t endOfChain = UINT32_MAX;
constexpr uint32_t longestScan = 8;

// Addresses and small numbers are common hashes, and differ in few bits.
static uint32_t spread(uint64_t hash) { return ((hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15) >> 32; }

static void link(UBTableIndex &index, UBTableLink *links, uint32_t entry) {
  auto head = index.try_emplace(links[entry].hash, endOfChain).first;
  links[entry].next = std::exchange(head.value(), entry);
}

// Makes whatever leads to `entry` lead to `replacement`.
static void relink(UBTable &table, uint32_t entry, uint32_t replacement) {
  auto head = table.index->find(table.links[entry].hash);
  uint32_t *place = &head.value();
  while (*place != entry)
    place = &table.links[*place].next;
  *place = replacement;
  if (head->second == endOfChain)
    table.index->erase(head);
}

static void buildIndex(UBTable &table) {
  auto index = std::make_unique<UBTableIndex>();
  index->reserve(table.capacity);
  for (uint32_t entry = 0; entry < table.count; entry++)
    link(*index, table.links, entry);
  table.index = index.release();
}

static void copyEntries(const UBTable &from, UBTable &to) {
  std::copy_n(from.keys, from.count, to.keys);
  std::copy_n(from.values, from.count, to.values);
  std::copy_n(from.links, from.count, to.links);
}

void UBTableBorrow(UBTable *table, void *memory, uint32_t capacity) {
  table->keys = static_cast<id *>(memory);
  table->values = table->keys + capacity;
  table->links = reinterpret_cast<UBTableLink *>(table->values + capacity);
  table->capacity = capacity;
  table->borrowsEntries = true;
}

void UBTableReserve(UBTable *table, size_t capacity) {
  if (capacity <= table->capacity)
    return;
  UBTable old = *table;
  // Entries are numbered in 32 bits, so a larger table is refused like any other allocation that is too large.
  UBTableBorrow(table, UBResize(nullptr, capacity < endOfChain ? capacity : SIZE_MAX, UBTableEntrySize), capacity);
  table->borrowsEntries = false;
  copyEntries(old, *table);
  if (!old.borrowsEntries)
    std::free(old.keys);
}

size_t UBTableFind(const UBTable *table, id key, size_t hash, bool (*equal)(id, id)) {
  uint32_t sought = spread(hash);
  auto matches = [&](uint32_t entry) { return table->keys[entry] == key || (equal && equal(key, table->keys[entry])); };
  if (!table->index) {
    for (uint32_t entry = 0; entry < table->count; entry++)
      if (table->links[entry].hash == sought && matches(entry))
        return entry;
  } else if (auto head = table->index->find(sought); head != table->index->end()) {
    for (uint32_t entry = head->second; entry != endOfChain; entry = table->links[entry].next)
      if (matches(entry))
        return entry;
  }
  return UBNoEntry;
}

void UBTableAdd(UBTable *table, id key, size_t hash, id value) {
  uint32_t entry = table->count;
  if (entry == table->capacity)
    UBTableReserve(table, std::max<size_t>(4, 2 * size_t{entry}));
  if (entry == longestScan && !table->index)
    buildIndex(*table);
  table->keys[entry] = key;
  table->values[entry] = value;
  table->links[entry] = {spread(hash), endOfChain};
  if (table->index)
    link(*table->index, table->links, entry);
  table->count++;
  table->mutations++;
}

void UBTableRemove(UBTable *table, size_t entry) {
  uint32_t last = --table->count;
  if (table->index) {
    relink(*table, entry, table->links[entry].next);
    if (entry != last)
      relink(*table, last, entry);
  }
  table->keys[entry] = table->keys[last];
  table->values[entry] = table->values[last];
  table->links[entry] = table->links[last];
  table->mutations++;
}

// The index is built afresh, since the original's may be sized for entries that are long gone.
void UBTableCopy(UBTable *table, const UBTable *original) {
  UBTableReserve(table, original->count);
  copyEntries(*original, *table);
  table->count = original->count;
  if (table->count > longestScan)
    buildIndex(*table);
}

void UBTableClear(UBTable *table) {
  delete table->index;
  if (!table->borrowsEntries)
    std::free(table->keys);
  unsigned long mutations = table->mutations;
  *table = {};
  table->mutations = mutations + 1;
}
