#include "lower/Aggregates.h"

#include "model/Lifetime.h"

using namespace clang;

namespace unbracket {

using MemberWriter = llvm::function_ref<Text(bool isWeak, StringRef path)>;

Text addressOfObject(Unit &unit, QualType type, Text place) {
  return unit.text.format(type->isPointerType() || type.isVolatileQualified() || unit.isCxx() ? "(ub_id *)$0" : "$0",
                          unit.text.addressOf(place));
}

/// Statements for each strong or weak pointer in a value. `path` leads to it from the value, as in `.items[i]`.
static Text forEachOwner(Unit &unit, QualType type, const std::string &path, bool isBackwards, MemberWriter write) {
  if (!type.isDestructedType())
    return nullptr;
  if (const ConstantArrayType *array = unit.context.getAsConstantArrayType(type)) {
    std::string index = "i" + std::to_string(llvm::count(path, '['));
    Text body = forEachOwner(unit, array->getElementType(), path + "[" + index + "]", isBackwards, write);
    return body ? unit.text.format(isBackwards ? "for (ub_size $0 = $1; $0-- > 0;) {\n  $2\n}"
                                               : "for (ub_size $0 = 0; $0 < $1; ++$0) {\n  $2\n}",
                                   index, array->getZExtSize(), body)
                : nullptr;
  }
  if (type->isArrayType())
    return nullptr;
  const RecordDecl *record = type->getAsRecordDecl();
  if (!record)
    return write(lifetimeOf(type) == Lifetime::Weak, path);
  SmallVector<Text> members;
  for (const FieldDecl *field : record->fields())
    members.push_back(forEachOwner(unit, field->getType(),
                                   field->getIdentifier() ? path + "." + field->getName().str() : path, isBackwards,
                                   write));
  return unit.text.lines(members);
}

namespace {

/// The functions of one type. Each is written the first time that it is asked for.
class Functions {
public:
  Functions(Unit &unit, QualType qualified)
      : unit(unit), text(unit.text), type(qualified->isRecordType() ? qualified.getUnqualifiedType() : qualified) {}

  StringRef destroy() {
    return define("_destroy", [&](StringRef name) {
      return text.format(
          "static inline void $0(const volatile void *ub_variable) {\n  $1 = (void *)ub_variable;\n  $2\n}", name,
          unit.types.declare(type, "*ub_value"), each(true, [&](bool isWeak, StringRef path) {
            return text.format(isWeak ? "ub_destroy_weak((ub_id *)&$0);" : "ub_release((ub_id)$0);",
                               member("ub_value", path));
          }));
    });
  }

  StringRef copy() {
    return define("_copy", [&](StringRef name) {
      return text.format("static inline $0($1) {\n  $2 = *ub_from;\n  $3\n  return ub_value;\n}",
                         unit.types.declare(type, name), unit.types.declare(type.withConst(), "*ub_from"),
                         unit.types.declare(type, "ub_value"), each(false, [&](bool isWeak, StringRef path) {
                           return text.format(isWeak
                                                  ? "*(ub_id *)&ub_value$0 = ub_load_weak_retained((const ub_id *)&$1);"
                                                  : "ub_retain((ub_id)ub_value$0);",
                                              path, member("ub_from", path));
                         }));
    });
  }

  StringRef settle() {
    return define("_settle", [&](StringRef name) {
      return text.format(
          "static inline void $0($1) {\n  $2\n}", name, unit.types.declare(type.withConst(), "*ub_value"),
          each(false, [&](bool isWeak, StringRef path) {
            return isWeak ? text.format("ub_settle_weak((ub_id *)&$0);", member("ub_value", path)) : nullptr;
          }));
    });
  }

  StringRef discard() {
    return define("_discard", [&](StringRef name) {
      return text.format(
          "static inline void $0($1) {\n  $2\n}", name, unit.types.declare(type, "ub_value"),
          each(true, [&](bool, StringRef path) { return text.format("ub_release((ub_id)ub_value$0);", path); }));
    });
  }

  // What the variable held is released last, because a dealloc may look at it.
  StringRef assign() {
    return define("_assign", [&](StringRef name) {
      bool isWeak = holdsWeak(type);
      return text.format(
          "static inline $0($1, $2) {\n  $3 = $4;\n  $5\n  __builtin_memcpy(ub_to, &ub_value, sizeof ub_value);\n"
          "  $6\n  $7(ub_old);\n  return ub_to;\n}",
          unit.types.declare(type, ("*" + name).str()), unit.types.declare(type, "*ub_to"),
          unit.types.declare(type, "ub_value"), unit.types.declare(type, "ub_old"),
          isWeak ? text.format("$0(ub_to)", copy()) : text.code("*ub_to"),
          isWeak ? text.format("$0(ub_to);", destroy()) : nullptr,
          isWeak ? text.format("$0(ub_to);", settle()) : nullptr, discard());
    });
  }

private:
  StringRef define(StringRef purpose, llvm::function_ref<Text(StringRef)> write) {
    const RecordDecl *record = type->getAsRecordDecl();
    const NamedDecl *named = record && record->getTypedefNameForAnonDecl()
                                 ? static_cast<const NamedDecl *>(record->getTypedefNameForAnonDecl())
                                 : record;
    StringRef base = named ? unit.names.of(named) : "array";
    return unit.helper(type.getCanonicalType().getAsOpaquePtr(), purpose, (base.empty() ? "struct" : base) + purpose,
                       write);
  }

  Text each(bool isBackwards, MemberWriter write) { return forEachOwner(unit, type, "", isBackwards, write); }

  static std::string member(StringRef pointer, StringRef path) {
    return (path.consume_front(".") ? pointer + "->" + path : "(*" + pointer + ")" + path).str();
  }

  Unit &unit;
  Composer &text;
  QualType type;
};

} // namespace

StringRef destructorOf(Unit &unit, QualType type) {
  if (lifetimeOf(type) == Lifetime::Aggregate)
    return Functions(unit, type).destroy();
  return lifetimeOf(type) == Lifetime::Weak ? "ub_forget_at_exit" : "ub_release_at_exit";
}

Text destroy(Unit &unit, QualType type, Text place) {
  if (unit.isCxx() && !type->isScalarType())
    return type.isDestructedType() ? unit.text.format("ub::destroy($0);", place) : nullptr;
  switch (lifetimeOf(type)) {
  case Lifetime::Strong:
    return unit.text.format("ub_release(ub_take($0));", addressOfObject(unit, type, place));
  case Lifetime::Weak:
    return unit.text.format("ub_destroy_weak($0);", addressOfObject(unit, type, place));
  case Lifetime::Aggregate:
    return type->isIncompleteArrayType() ? nullptr : unit.text.format("$0(&$1);", destructorOf(unit, type), place);
  default:
    return nullptr;
  }
}

Text copyOf(Unit &unit, QualType type, Text place) {
  if (lifetimeOf(type) == Lifetime::Aggregate)
    return unit.text.format(type.isVolatileQualified() ? "$0((const void *)&$1)" : "$0(&$1)",
                            Functions(unit, type).copy(), place);
  if (lifetimeOf(type) == Lifetime::Weak)
    return unit.text.format("ub_load_weak_retained($0)", unit.isCxx() ? unit.text.format("ub::slot($0)", place)
                                                                      : addressOfObject(unit, type, place));
  return unit.text.format(type->isPointerType() ? "(void *)ub_retain((ub_id)$0)" : "ub_retain($0)", place);
}

Text settle(Unit &unit, QualType type, Text place) {
  if (!holdsWeak(type))
    return nullptr;
  if (lifetimeOf(type) == Lifetime::Weak)
    return unit.text.format("ub_settle_weak($0)", addressOfObject(unit, type, place));
  return unit.text.format("$0((void *)&$1)", Functions(unit, type).settle(), place);
}

Text discard(Unit &unit, QualType type, Text value) {
  return unit.text.format("$0($1)", type->isRecordType() ? Functions(unit, type).discard() : "ub_release", value);
}

Text assignOwned(Unit &unit, QualType type, Text place, Text value) {
  if (type->isRecordType())
    return unit.text.format("$0(&$1, $2)", Functions(unit, type).assign(), place, value);
  return unit.text.format("ub_store_owned($0, $1)", addressOfObject(unit, type, place), value);
}

} // namespace unbracket
