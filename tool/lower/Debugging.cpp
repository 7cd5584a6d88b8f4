#include "lower/Debugging.h"

#include "model/Classes.h"

using namespace clang;

namespace unbracket {

Text ivarsMacro(Unit &unit, const ObjCInterfaceDecl *interface) {
  if (!unit.isForDebugger)
    return nullptr;
  StringRef ivars = unit.symbols.ivars(interface);
  return unit.text.directive("#define " + ivars + "(...) UB_IVARS_IN(" + ivars + ", " +
                             unit.symbols.derived(interface, "_ivars_offset") + ", __VA_ARGS__)");
}

static std::string appleName(const ObjCImplDecl *implementation, const ObjCMethodDecl *method) {
  std::string owner = implementation->getClassInterface()->getNameAsString();
  if (const auto *category = dyn_cast<ObjCCategoryImplDecl>(implementation))
    owner += "(" + category->getNameAsString() + ")";
  return (method->isClassMethod() ? "+[" : "-[") + owner + " " + method->getSelector().getAsString() + "]";
}

Text methodSymbols(Unit &unit) {
  if (!unit.isForDebugger)
    return nullptr;
  SmallVector<Text> names;
  for (const Decl *declaration : unit.context.getTranslationUnitDecl()->decls())
    if (const auto *implementation = dyn_cast<ObjCImplDecl>(declaration))
      for (bool ofClass : {false, true})
        for (const ObjCMethodDecl *method : methodsOf(implementation, ofClass))
          names.push_back(unit.text.format("UB_NAME_METHOD($0, $1);", unit.symbols.function(method),
                                           quoted(appleName(implementation, method))));
  if (names.empty())
    return nullptr;
  return unit.text.format("UB_UNCOUNTED static void $0(void) {\n  $1\n}", unit.names.global("name_methods"),
                          unit.text.lines(names));
}

} // namespace unbracket
