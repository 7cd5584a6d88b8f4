#include "dialect/cxx/Classes.h"

using namespace clang;

namespace unbracket::cxx {

static void defineClass(Emitter &out, const ObjCInterfaceDecl *interface, SmallVectorImpl<Text> &definitions) {
  if (interface->getName() == "Protocol" || !out.symbols.isFirstUse(("struct " + interface->getName()).str()))
    return;
  const ObjCInterfaceDecl *superclass = interface->hasDefinition() ? interface->getSuperClass() : nullptr;
  if (superclass)
    defineClass(out, superclass, definitions);
  definitions.push_back(
      out.text.format("struct $0 : $1 {};", interface->getName(), superclass ? superclass->getName() : "objc_object"));
}

Text defineClasses(Emitter &out, llvm::function_ref<bool(StringRef)> isUsed) {
  SmallVector<Text> definitions;
  for (const Chunk &chunk : out.source.chunks)
    for (const Decl *declaration : chunk.declarations) {
      const auto *implementation = dyn_cast_or_null<ObjCImplementationDecl>(declaration);
      const auto *interface =
          implementation ? implementation->getClassInterface() : dyn_cast_or_null<ObjCInterfaceDecl>(declaration);
      if (interface && isUsed(interface->getName()))
        defineClass(out, interface, definitions);
    }
  // A string literal has this type even where nothing declares it.
  if (isUsed("NSString") && out.symbols.isFirstUse("struct NSString") && !out.symbols.strings.empty())
    definitions.push_back(out.text.code("struct NSString : objc_object {};"));
  return out.text.lines(definitions);
}

} // namespace unbracket::cxx
