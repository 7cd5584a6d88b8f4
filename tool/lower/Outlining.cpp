#include "lower/Outlining.h"

#include "lower/Declarations.h"
#include "lower/FixedEnum.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket {

void outline(Unit &unit, const Region *region, llvm::function_ref<Text()> writeFunction) {
  llvm::SaveAndRestore inside(unit.region, region);
  llvm::SaveAndRestore scope(unit.isAtFileScope, false);
  llvm::SaveAndRestore statement(unit.currentStatement, {});
  llvm::SaveAndRestore<SmallVectorImpl<Text> *> temporaries(unit.temporaries, nullptr);
  size_t place = unit.after.size();
  unit.after.push_back(nullptr);
  Text function = unit.renderer.displace(unit.declarationEnd, writeFunction);
  unit.after[place] = function;
}

/// In C, a tag or an enumerator that is declared inside a struct belongs to the scope around the struct.
static void nameAtFileScope(Unit &unit, const NamedDecl *declaration, StringRef owner) {
  if (declaration->getIdentifier() && !(isa<VarDecl, FunctionDecl>(declaration) && declaration->isLocalExternDecl()))
    unit.names.moveToFileScope(declaration, owner, unit.regions.sharesName(declaration));
  if (const auto *tag = dyn_cast<TagDecl>(declaration))
    for (const Decl *member : tag->decls())
      if (isa<TagDecl, EnumConstantDecl>(member))
        nameAtFileScope(unit, cast<NamedDecl>(member), owner);
}

SmallVector<const NamedDecl *> planHoisting(Unit &unit, ArrayRef<const NamedDecl *> locals, StringRef owner) {
  SmallVector<const NamedDecl *> hoisted;
  for (const NamedDecl *local : locals) {
    if (unit.source.macros.isInSystemMacroBody(unit.tokens.find(local->getLocation())))
      continue;
    hoisted.push_back(local);
    unit.hoisted.insert(local);
    if (local->isFirstDecl())
      nameAtFileScope(unit, local, owner);
    if (const auto *record = dyn_cast<RecordDecl>(local); record && unit.names.of(record).empty()) {
      const auto *user = dyn_cast_or_null<NamedDecl>(record->getNextDeclInContext());
      unit.names.rename(record, unit.names.global((user && user->getIdentifier() ? user->getName() : owner) + "_type"));
    }
  }
  return hoisted;
}

void writeHoisted(Unit &unit, ArrayRef<const NamedDecl *> hoisted, unsigned start) {
  llvm::SaveAndRestore scope(unit.isAtFileScope, true);
  for (const NamedDecl *declaration : hoisted) {
    Text written = unit.renderer.displace(start, [&] {
      const auto *tag = dyn_cast<TagDecl>(declaration);
      return tag ? declareTag(unit, tag) : writeDeclaration(unit, declaration);
    });
    unit.before.push_back(written);
  }
}

} // namespace unbracket
