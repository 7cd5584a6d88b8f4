// Associated objects. Values are copied and released outside the lock.
#include "Associations.h"

#include "AddressMap.h"
#include "Dispatch.h"
#include "RefCount.h"

#include <utility>

using namespace ub;

namespace {

// The bits that the public policies are made of.
constexpr objc_AssociationPolicy owns = 1, copies = 2, retainsWhenRead = 1 << 8;

struct Association {
  id value = nullptr;
  objc_AssociationPolicy policy = OBJC_ASSOCIATION_ASSIGN;

  void release() const {
    if (policy & owns)
      ub_release(value);
  }
};

using Associations = AddressMap<Association>;
constinit StripedMap<Associations> owners;

Association exchange(id object, const void *key, Association association) {
  std::lock_guard guard(associationLocks[stripeOf(object)]);
  auto &table = owners.of(object);
  Associations &associations = table[hide(object)];
  Association old = std::exchange(associations[hide(key)], association);
  if (!association.value)
    associations.erase(hide(key));
  if (associations.empty())
    table.erase(hide(object));
  return old;
}

Associations takeAll(id object) {
  std::lock_guard guard(associationLocks[stripeOf(object)]);
  auto &table = owners.of(object);
  auto entry = table.find(hide(object));
  if (entry == table.end())
    return {};
  Associations all = std::move(entry.value());
  table.erase(hide(object));
  return all;
}

bool releaseAll(id object) {
  Associations all = takeAll(object);
  for (const auto &[key, association] : all)
    association.release();
  return !all.empty();
}

} // namespace

void ub::removeAssociationsForGood(id object) {
  while (releaseAll(object))
    ;
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy) {
  if (!object)
    return;
  if (policy & owns)
    value = policy & copies ? send(value, Known::Copy) : ub_retain(value);
  if (value)
    setCountFlag(object, hasAssociations);
  exchange(object, key, {value, policy}).release();
}

id objc_getAssociatedObject(id object, const void *key) {
  std::unique_lock lock(associationLocks[stripeOf(object)]);
  auto &table = owners.of(object);
  auto owner = table.find(hide(object));
  if (owner == table.end())
    return nullptr;
  auto entry = owner->second.find(hide(key));
  if (entry == owner->second.end())
    return nullptr;
  if (!(entry->second.policy & retainsWhenRead))
    return entry->second.value;
  id value = ub_retain(entry->second.value);
  lock.unlock();
  return ub_autorelease(value);
}

void objc_removeAssociatedObjects(id object) { releaseAll(object); }
