// Finds the accessor or the ivar of a key.
#import "system/KeyValueCoding.h"

#include "core/ClassOf.h"
#import "values/Scalars.h"

// No accessor or ivar is looked for under a longer name.
enum { nameCapacity = 512 };

static BOOL spell(char name[nameCapacity], const char *prefix, NSString *key, const char *suffix) {
  if (!key)
    [NSException raise:NSInvalidArgumentException format:@"*** Key-value coding was given a nil key"];
  const char *text = key.UTF8String ?: "";
  size_t start = strlen(prefix), length = strlen(text);
  if (!length || length < key.length || start + length + strlen(suffix) >= nameCapacity)
    return NO;
  strcpy(stpcpy(stpcpy(name, prefix), text), suffix);
  if (start && prefix[start - 1] != '_' && text[0] >= 'a' && text[0] <= 'z')
    name[start] += 'A' - 'a';
  return YES;
}

Method UBMethodForKey(id object, const char *prefix, NSString *key, const char *suffix) {
  char name[nameCapacity];
  return spell(name, prefix, key, suffix) ? class_getInstanceMethod(object_getClass(object), sel_registerName(name))
                                          : NULL;
}

enum { mostNames = 5 };

typedef struct {
  const char *prefixes[mostNames + 1]; // in the order they are tried
  const char *suffix;
} Naming;

static const Naming getters = {{"get", "", "is", "_get", "_"}, ""}, setters = {{"set", "_set"}, ":"};

// Zero for a method that cannot be an accessor.
static char typeCodeOf(Method method, const Naming *naming) {
  if (naming == &getters) {
    char code = *UBUnqualified(method_getTypeEncoding(method) ?: "@");
    return code == 'v' || strchr(sel_getName(method_getName(method)), ':') ? 0 : code;
  }
  char type[16] = "";
  method_getArgumentType(method, 2, type, sizeof type - 1);
  return *UBUnqualified(type) ?: '@';
}

// A search that succeeded. It holds while the class has gained none of the names that were tried first, and has kept
// the function that was found, so methods can be added or replaced at any time.
typedef struct {
  __unsafe_unretained Class cls;
  const Naming *naming;
  char key[32];
  __unsafe_unretained NSString *literal; // the key, if it is a literal and so can be known by its address
  SEL missing[mostNames];                // ends in null
  UBAccessor found;
} Search;

enum { rememberedSearches = 64 };
static __thread Search recentSearches[rememberedSearches];

// Each question can run +resolveInstanceMethod:, which may put another search in the slot.
static inline BOOL stillHolds(const Search *slot) {
  __unsafe_unretained Class cls = slot->cls;
  UBAccessor found = slot->found;
  for (const SEL *name = slot->missing; *name; name++)
    if (class_respondsToSelector(cls, *name))
      return NO;
  return class_getMethodImplementation(cls, found.selector) == found.function && slot->cls == cls &&
         slot->found.selector == found.selector;
}

static inline BOOL isLiteral(__unsafe_unretained NSString *key) { return key && UBClassOf(key) == UBClassOf(@""); }

static UBAccessor searchAfresh(Class cls, const Naming *naming, NSString *key, Search *slot) {
  Search search = {.cls = cls, .naming = naming, .literal = isLiteral(key) ? key : nil};
  char name[nameCapacity];
  for (size_t index = 0; naming->prefixes[index] && spell(name, naming->prefixes[index], key, naming->suffix);
       index++) {
    SEL selector = sel_registerName(name);
    Method method = class_getInstanceMethod(cls, selector);
    char code = method ? typeCodeOf(method, naming) : 0;
    if (code) {
      search.found = (UBAccessor){selector, method_getImplementation(method), code};
      if (snprintf(search.key, sizeof search.key, "%s", key.UTF8String) < (int)sizeof search.key)
        *slot = search;
      break;
    }
    search.missing[index] = selector;
  }
  return search.found;
}

static inline BOOL isFor(const Search *search, __unsafe_unretained NSString *key) {
  return key == search->literal ||
         (strcmp(search->key, key.UTF8String ?: "") == 0 && strlen(search->key) >= key.length);
}

static inline UBAccessor find(__unsafe_unretained id object, const Naming *naming, __unsafe_unretained NSString *key) {
  __unsafe_unretained Class cls = UBClassOf(object);
  NSUInteger hash = isLiteral(key) ? (uintptr_t)key / 8 : key.hash;
  Search *slot = &recentSearches[(((uintptr_t)cls >> 4) + (naming == &setters) + hash) % rememberedSearches];
  if (key && slot->cls == cls && slot->naming == naming && isFor(slot, key) && stillHolds(slot))
    return slot->found;
  return searchAfresh(cls, naming, key, slot);
}

UBAccessor UBGetterForKey(__unsafe_unretained id object, __unsafe_unretained NSString *key) {
  return find(object, &getters, key);
}
UBAccessor UBSetterForKey(__unsafe_unretained id object, __unsafe_unretained NSString *key) {
  return find(object, &setters, key);
}

Ivar UBIvarForKey(id object, NSString *key) {
  if (![[object class] accessInstanceVariablesDirectly])
    return NULL;
  static const char *const prefixes[] = {"_", "_is", "", "is"};
  for (size_t index = 0; index < sizeof prefixes / sizeof *prefixes; index++) {
    char name[nameCapacity];
    Ivar ivar = spell(name, prefixes[index], key, "") ? class_getInstanceVariable(object_getClass(object), name) : NULL;
    // A bit-field's type string does not say where its bits are.
    if (ivar && ivar_getTypeEncoding(ivar)[0] != 'b')
      return ivar;
  }
  return NULL;
}
