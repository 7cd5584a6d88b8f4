// Hash tables, map tables and pointer arrays with weak memory. On GCC's runtime Base's own leave their entries
// dangling, so their initializers return an instance of one of the classes here.
#include "Dispatch.h"
#include "Ivars.h"
#include "Libraries.h"
#include "Methods.h"
#include "Module.h"
#include "Start.h"

#include <memory>
#include <unordered_map>

using namespace ub;

namespace {

// NSPointerFunctionsOptions. A set of functions that has any of these is given its options as an associated value.
constexpr uintptr_t memoryMask = 0xff, zeroingWeakMemory = 1, weakMemory = 5, copyIn = 1 << 16;
constinit char optionsKey;

bool hasWeakMemory(uintptr_t options) {
  return (options & memoryMask) == weakMemory || (options & memoryMask) == zeroingWeakMemory;
}
uintptr_t optionsOf(id functions) {
  return reinterpret_cast<uintptr_t>(objc_getAssociatedObject(functions, &optionsKey));
}

// How items are held and compared, as an NSPointerFunctions says.
struct Rules {
  using Size = size_t (*)(id);

  explicit Rules(id given) : functions(ub_retain(given)) {}
  Rules(const Rules &) = delete;
  ~Rules() { ub_release(functions); }

  id functions;
  bool isWeak = hasWeakMemory(optionsOf(functions)), copies = optionsOf(functions) & copyIn;
  Size size = ask<Size>(functions, "sizeFunction");
  size_t (*hash)(id, Size) = ask<decltype(hash)>(functions, "hashFunction");
  BOOL (*isEqual)(id, id, Size) = ask<decltype(isEqual)>(functions, "isEqualFunction");
  id (*acquire)(id, Size, BOOL) = ask<decltype(acquire)>(functions, "acquireFunction");
  void (*relinquish)(id, Size) = ask<decltype(relinquish)>(functions, "relinquishFunction");
};

class Item {
public:
  Item(const Rules &rules, id given) : rules(rules), value(given) {
    if (rules.isWeak)
      ub_init_weak(&value, given);
    else if (given && rules.relinquish && rules.acquire)
      value = rules.acquire(given, rules.size, rules.copies);
  }
  Item(const Item &) = delete;
  ~Item() {
    if (rules.isWeak)
      ub_destroy_weak(&value);
    else if (value && rules.relinquish)
      rules.relinquish(value, rules.size);
  }

  id get() { return rules.isWeak ? objc_loadWeak(&value) : value; }
  bool isNull() const { return !__atomic_load_n(&value, __ATOMIC_RELAXED); }
  bool isGone() const { return rules.isWeak && isNull(); }
  bool equals(id other) {
    UB_OWNED id alive = rules.isWeak ? ub_load_weak_retained(&value) : nullptr;
    return rules.isWeak ? alive && rules.isEqual(alive, other, rules.size) : rules.isEqual(value, other, rules.size);
  }

private:
  const Rules &rules;
  id value;
};

// An instance holds a pointer to one of these, after its superclass's ivars.
template <class Contents> struct Kind {
  static inline constinit Class cls;

  static Contents *&of(id object) { return *reinterpret_cast<Contents **>(pointerAt(object, cls->instanceSize) - 1); }
  static id make(Contents *contents) {
    id object = class_createInstance(cls, 0);
    of(object) = contents;
    return object;
  }
  static void dealloc(id object) {
    delete of(object);
    object_dispose(object);
  }
  static void define(const char *name, const char *superclass, std::vector<ub_method> methods) {
    methods.push_back({"dealloc", "v16@0:8", as<void()>(dealloc)});
    cls = describeClass(nullptr, name, objc_getRequiredClass(superclass), methods);
    cls->instanceSize += sizeof(Contents *);
    gcc::addClass(cls);
  }
};

template <auto Function> struct Thunk;
template <class Contents, class Result, class... Arguments, Result (Contents::*Function)(Arguments...)>
struct Thunk<Function> {
  static Result call(id self, SEL, Arguments... arguments) {
    return (Kind<Contents>::of(self)->*Function)(arguments...);
  }
};
template <auto Function> ub_method method(const char *name, const char *types) {
  return {name, types, as<void()>(Thunk<Function>::call)};
}

// What a collection held when an enumeration began. A weak item lives as long as this does.
struct Snapshot {
  std::vector<id> items, owned;
  size_t position = 0;

  Snapshot() = default;
  Snapshot(const Snapshot &) = delete;
  ~Snapshot() {
    for (id item : owned)
      ub_release(item);
  }
  void add(const Rules &rules, id item) {
    items.push_back(item);
    if (rules.isWeak)
      owned.push_back(ub_retain(item));
  }
  id nextObject() { return position < items.size() ? items[position++] : nullptr; }
};

// Fast enumeration, in one batch.
size_t enumerate(ub_enumeration_state *state, auto makeEnumerator) {
  if (state->ub_state++)
    return 0;
  std::vector<id> &items = Kind<Snapshot>::of(makeEnumerator())->items;
  state->ub_items = items.data();
  state->ub_mutations = state->ub_extra;
  return items.size();
}

// A hash table is a map table with no values.
template <bool IsMap> struct Table {
  struct Entry {
    Item key;
    std::unique_ptr<Item> value;
    bool isGone() const { return key.isGone() || (value && value->isGone()); }
  };
  using Entries = std::unordered_multimap<size_t, std::unique_ptr<Entry>>;

  Rules keys, values;
  Entries entries{};
  size_t sizeAfterSweep = 0;

  // Releasing an item may come back to the table, so entries are always taken out of it first.
  size_t count() {
    std::vector<std::unique_ptr<Entry>> gone;
    for (auto each = entries.begin(); each != entries.end();)
      if (each->second->isGone()) {
        gone.push_back(std::move(each->second));
        each = entries.erase(each);
      } else {
        ++each;
      }
    return sizeAfterSweep = entries.size();
  }
  typename Entries::iterator find(id key) {
    if (!key && keys.isWeak)
      return entries.end();
    for (auto [each, end] = entries.equal_range(keys.hash(key, keys.size)); each != end; ++each)
      if (!each->second->isGone() && each->second->key.equals(key))
        return each;
    return entries.end();
  }
  id member(id key) {
    auto found = find(key);
    return found == entries.end() ? nullptr : (IsMap ? *found->second->value : found->second->key).get();
  }
  void remove(id key) {
    if (auto found = find(key); found != entries.end())
      entries.extract(found);
  }
  void removeAll() { Entries().swap(entries); }
  void set(id value, id key) {
    if (entries.size() > 2 * sizeAfterSweep)
      count();
    auto item = IsMap ? std::make_unique<Item>(values, value) : nullptr;
    if (auto found = find(key); found != entries.end())
      found->second->value.swap(item);
    else if (key || !keys.isWeak)
      entries.emplace(keys.hash(key, keys.size), new Entry{{keys, key}, std::move(item)});
  }
  void add(id key) { set(nullptr, key); }

  template <bool OfValues> id enumerator() {
    auto *snapshot = new Snapshot;
    for (auto &[hash, entry] : entries)
      if (id item = (OfValues ? *entry->value : entry->key).get(); !entry->isGone())
        snapshot->add(OfValues ? values : keys, item);
    return ub_autorelease(Kind<Snapshot>::make(snapshot));
  }
  size_t enumerateKeys(ub_enumeration_state *state) {
    return enumerate(state, [&] { return enumerator<false>(); });
  }
  id copy() {
    auto *other = new Table{Rules(keys.functions), Rules(values.functions)};
    for (auto &[hash, entry] : entries)
      if (id key = entry->key.get(), value = IsMap ? entry->value->get() : nullptr; !entry->isGone())
        other->set(value, key);
    return Kind<Table>::make(other);
  }
  id keyFunctions() { return keys.functions; }
  id valueFunctions() { return values.functions; }
};

struct Array {
  Rules rules;
  std::vector<std::unique_ptr<Item>> items{};

  auto at(size_t index, size_t limit) {
    if (index >= limit) {
      auto string = [](const char *text) { return ask(classNamed("NSString"), "stringWithUTF8String:", text); };
      std::string reason = "index " + std::to_string(index) + " is out of range " + std::to_string(items.size());
      ask<void>(ask(classNamed("NSException"), "exceptionWithName:reason:userInfo:", string("NSRangeException"),
                    string(reason.c_str()), id{}),
                "raise");
    }
    return items.begin() + static_cast<ptrdiff_t>(index);
  }
  size_t count() { return items.size(); }
  void setCount(size_t wanted) {
    items.resize(std::min(wanted, items.size()));
    while (items.size() < wanted)
      insert(nullptr, items.size());
  }
  id get(size_t index) { return (*at(index, count()))->get(); }
  void insert(id item, size_t index) { items.insert(at(index, count() + 1), std::make_unique<Item>(rules, item)); }
  void remove(size_t index) { items.erase(at(index, count())); }
  void replace(size_t index, id item) { *at(index, count()) = std::make_unique<Item>(rules, item); }
  void compact() {
    std::erase_if(items, [](const auto &item) { return item->isNull(); });
  }
  id allObjects() {
    id all = ask(classNamed("NSMutableArray"), "array");
    for (auto &item : items)
      if (id object = item->get())
        ask<void>(all, "addObject:", object);
    return all;
  }
  size_t enumerateItems(ub_enumeration_state *state) {
    return enumerate(state, [&] {
      auto *snapshot = new Snapshot;
      for (auto &item : items)
        snapshot->add(rules, item->get());
      return ub_autorelease(Kind<Snapshot>::make(snapshot));
    });
  }
  id copy() {
    auto *other = new Array{Rules(rules.functions)};
    for (auto &item : items)
      other->insert(item->get(), other->count());
    return Kind<Array>::make(other);
  }
  id functions() { return rules.functions; }
};

constexpr const char *getter = "@16@0:8", *setter = "v24@0:8@16", *copier = "@24@0:8^{_NSZone=}16";
constexpr const char *fastEnumeration = "countByEnumeratingWithState:objects:count:";
constexpr const char *fastEnumerationTypes = "Q40@0:8^{?=Q^@^Q[5Q]}16^@24Q32";

template <class Contents> std::vector<ub_method> tableMethods(std::vector<ub_method> own) {
  own.insert(own.end(),
             {method<&Contents::count>("count", "Q16@0:8"), method<&Contents::removeAll>("removeAllObjects", "v16@0:8"),
              method<&Contents::copy>("copyWithZone:", copier),
              method<&Contents::enumerateKeys>(fastEnumeration, fastEnumerationTypes)});
  return own;
}

using Set = Table<false>;
using Map = Table<true>;

void defineClasses() {
  Kind<Snapshot>::define("UBSnapshotEnumerator", "NSEnumerator", {method<&Snapshot::nextObject>("nextObject", getter)});
  Kind<Set>::define(
      "UBWeakHashTable", "NSHashTable",
      tableMethods<Set>({method<&Set::add>("addObject:", setter), method<&Set::remove>("removeObject:", setter),
                         method<&Set::member>("member:", "@24@0:8@16"),
                         method<&Set::enumerator<false>>("objectEnumerator", getter),
                         method<&Set::keyFunctions>("pointerFunctions", getter)}));
  Kind<Map>::define("UBWeakMapTable", "NSMapTable",
                    tableMethods<Map>({method<&Map::set>("setObject:forKey:", "v32@0:8@16@24"),
                                       method<&Map::remove>("removeObjectForKey:", setter),
                                       method<&Map::member>("objectForKey:", "@24@0:8@16"),
                                       method<&Map::enumerator<false>>("keyEnumerator", getter),
                                       method<&Map::enumerator<true>>("objectEnumerator", getter),
                                       method<&Map::keyFunctions>("keyPointerFunctions", getter),
                                       method<&Map::valueFunctions>("valuePointerFunctions", getter)}));
  Kind<Array>::define("UBWeakPointerArray", "NSPointerArray",
                      {method<&Array::count>("count", "Q16@0:8"), method<&Array::setCount>("setCount:", "v24@0:8Q16"),
                       method<&Array::get>("pointerAtIndex:", "^v24@0:8Q16"),
                       method<&Array::insert>("insertPointer:atIndex:", "v32@0:8^v16Q24"),
                       method<&Array::remove>("removePointerAtIndex:", "v24@0:8Q16"),
                       method<&Array::replace>("replacePointerAtIndex:withPointer:", "v32@0:8Q16^v24"),
                       method<&Array::compact>("compact", "v16@0:8"), method<&Array::allObjects>("allObjects", getter),
                       method<&Array::copy>("copyWithZone:", copier),
                       method<&Array::functions>("pointerFunctions", getter),
                       method<&Array::enumerateItems>(fastEnumeration, fastEnumerationTypes)});
}

id noteOptions(Original<id, uintptr_t> original, id functions, uintptr_t options) {
  functions = original(functions, options);
  if (hasWeakMemory(options) || options & copyIn)
    objc_setAssociatedObject(functions, &optionsKey, reinterpret_cast<id>(options), OBJC_ASSOCIATION_ASSIGN);
  return functions;
}

template <class Contents> id inPlaceOf(id placeholder, Contents *contents) {
  object_dispose(placeholder);
  return Kind<Contents>::make(contents);
}

id initSet(Original<id, id, size_t> original, id self, id functions, size_t capacity) {
  return hasWeakMemory(optionsOf(functions)) ? inPlaceOf(self, new Set{Rules(functions), Rules(nullptr)})
                                             : original(self, functions, capacity);
}

id initMap(Original<id, id, id, size_t> original, id self, id keys, id values, size_t capacity) {
  if (!hasWeakMemory(optionsOf(keys)) && !hasWeakMemory(optionsOf(values)))
    return original(self, keys, values, capacity);
  UB_OWNED id strong = ask(ask(classNamed("NSPointerFunctions"), "alloc"), "initWithOptions:", size_t{});
  return inPlaceOf(self, new Map{Rules(keys ? keys : strong), Rules(values ? values : strong)});
}

id initArray(Original<id, id> original, id self, id functions) {
  return hasWeakMemory(optionsOf(functions)) ? inPlaceOf(self, new Array{Rules(functions)}) : original(self, functions);
}

} // namespace

void ub::startWeakCollections() {
  defineClasses();
  wrapMethod(objc_getRequiredClass("NSConcretePointerFunctions"), "initWithOptions:", noteOptions);
  wrapMethod(objc_getRequiredClass("NSConcreteHashTable"), "initWithPointerFunctions:capacity:", initSet);
  wrapMethod(objc_getRequiredClass("NSConcreteMapTable"),
             "initWithKeyPointerFunctions:valuePointerFunctions:capacity:", initMap);
  wrapMethod(objc_getRequiredClass("NSConcretePointerArray"), "initWithPointerFunctions:", initArray);
}
