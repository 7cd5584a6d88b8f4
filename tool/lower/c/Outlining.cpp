#include "lower/c/Outlining.h"

#include "lower/c/Declarations.h"
#include "lower/c/FixedEnum.h"

using namespace clang;

namespace unbracket {

void outline(Emitter &out, const Region *region, llvm::function_ref<Text(Emitter &)> writeFunction) {
  TopLevel &declaration = out.scope.declaration;
  LiveSteps steps;
  Emitter inner(out, {.declaration = declaration, .method = out.scope.method, .region = region, .liveSteps = &steps});
  size_t place = declaration.after.size();
  declaration.after.push_back(nullptr);
  Text function = out.renderer.displace(declaration.end, [&] { return writeFunction(inner); });
  declaration.after[place] = function;
}

/// In C, a tag or an enumerator that is declared inside a struct belongs to the scope around the struct.
static void nameAtFileScope(Names &names, const Regions &regions, const NamedDecl *declaration, StringRef owner) {
  if (declaration->getIdentifier() && !(isa<VarDecl, FunctionDecl>(declaration) && declaration->isLocalExternDecl()))
    names.moveToFileScope(declaration, owner, regions.sharesName(declaration));
  if (const auto *tag = dyn_cast<TagDecl>(declaration))
    for (const Decl *member : tag->decls())
      if (isa<TagDecl, EnumConstantDecl>(member))
        nameAtFileScope(names, regions, cast<NamedDecl>(member), owner);
}

void nameHoisted(Names &names, const Regions &regions, ArrayRef<const NamedDecl *> hoisted, StringRef owner) {
  for (const NamedDecl *local : hoisted) {
    if (local->isFirstDecl())
      nameAtFileScope(names, regions, local, owner);
    if (const auto *record = dyn_cast<RecordDecl>(local); record && names.of(record).empty()) {
      const auto *user = dyn_cast_or_null<NamedDecl>(record->getNextDeclInContext());
      names.rename(record, names.global((user && user->getIdentifier() ? user->getName() : owner) + "_type"));
    }
  }
}

void writeHoisted(Emitter &out, ArrayRef<const NamedDecl *> hoisted, unsigned start) {
  Emitter outside = out;
  outside.scope.isAtFileScope = true;
  for (const NamedDecl *declaration : hoisted) {
    Text written = out.renderer.displace(start, [&] {
      const auto *tag = dyn_cast<TagDecl>(declaration);
      return tag ? declareTag(outside, tag) : writeDeclaration(outside, declaration);
    });
    out.scope.declaration.before.push_back(written);
  }
}

} // namespace unbracket
