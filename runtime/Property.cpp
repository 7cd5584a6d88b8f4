#include "Property.h"

#include "Class.h"
#include "Lists.h"
#include "Locks.h"

#include <algorithm>
#include <cstring>

using namespace ub;

// A name of more than one character is quoted.
std::string ub::joinAttributes(const objc_property_attribute_t *attributes, unsigned count) {
  std::string text;
  for (auto [name, value] : std::span(attributes, attributes ? count : 0)) {
    if (!name || !value)
      continue;
    if (!text.empty())
      text += ',';
    text += std::strlen(name) == 1 ? name : '"' + std::string(name) + '"';
    text += value;
  }
  return text;
}

// The type of a C++ template has commas of its own, inside braces.
static size_t attributeLength(std::string_view text) {
  int depth = 0;
  for (size_t length = 0; length < text.size(); ++length) {
    depth += (text[length] == '{') - (text[length] == '}');
    if (text[length] == ',' && depth <= 0)
      return length;
  }
  return text.size();
}

static auto splitAttributes(objc_property_t property) {
  std::vector<std::pair<std::string_view, std::string_view>> attributes;
  for (std::string_view rest = property && property->attributes ? property->attributes : ""; !rest.empty();) {
    std::string_view one = rest.substr(0, attributeLength(rest));
    rest.remove_prefix(std::min(one.size() + 1, rest.size()));
    if (size_t close = one.find('"', 1); one.starts_with('"') && close != one.npos)
      attributes.emplace_back(one.substr(1, close - 1), one.substr(close + 1));
    else if (!one.empty())
      attributes.emplace_back(one.substr(0, 1), one.substr(1));
  }
  return attributes;
}

static objc_property_t ownProperty(Class cls, const char *name) {
  for (objc_property_t property : cls->info->properties)
    if (std::strcmp(property->name, name) == 0)
      return property;
  return nullptr;
}

static BOOL setProperty(Class cls, const char *name, const std::string &attributes, bool replace) {
  if (!cls || !name)
    return NO;
  Guard guard(runtimeLock);
  objc_property_t property = ownProperty(cls, name);
  if (property && !replace)
    return NO;
  Additions &added = cls->info->additions();
  if (!property) {
    property = &added.properties.emplace_front();
    property->name = added.keep(name);
    cls->info->properties.insert(cls->info->properties.begin(), property);
  }
  property->attributes = added.keep(attributes.c_str());
  return YES;
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes, unsigned count) {
  return setProperty(cls, name, joinAttributes(attributes, count), false);
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes, unsigned count) {
  setProperty(cls, name, joinAttributes(attributes, count), true);
}

objc_property_t class_getProperty(Class cls, const char *name) {
  Guard guard(runtimeLock);
  for (; cls && name; cls = cls->parent())
    if (objc_property_t property = ownProperty(cls, name))
      return property;
  return nullptr;
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *count) {
  Guard guard(runtimeLock);
  return cls ? copyList<objc_property_t>(cls->info->properties, count) : emptyList(count);
}

const char *property_getName(objc_property_t property) { return property ? property->name : nullptr; }
const char *property_getAttributes(objc_property_t property) { return property ? property->attributes : nullptr; }

// The strings follow the list in the same allocation.
objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned *count) {
  auto attributes = splitAttributes(property);
  if (attributes.empty())
    return emptyList(count);
  size_t listSize = (attributes.size() + 1) * sizeof(objc_property_attribute_t), textSize = 0;
  for (auto [name, value] : attributes)
    textSize += name.size() + value.size() + 2;
  auto *list = static_cast<objc_property_attribute_t *>(allocateZeroed(listSize + textSize));
  char *next = reinterpret_cast<char *>(list) + listSize;
  auto append = [&](std::string_view text) {
    char *start = next;
    next += text.copy(start, text.size()) + 1;
    return start;
  };
  for (size_t index = 0; index < attributes.size(); ++index)
    list[index] = {append(attributes[index].first), append(attributes[index].second)};
  if (count)
    *count = attributes.size();
  return list;
}

char *property_copyAttributeValue(objc_property_t property, const char *name) {
  for (auto [candidate, value] : splitAttributes(property))
    if (name && candidate == name)
      return strdup(std::string(value).c_str());
  return nullptr;
}
