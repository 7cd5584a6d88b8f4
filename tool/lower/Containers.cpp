#include "lower/Containers.h"

#include "lower/Accessors.h"
#include "lower/Declarations.h"
#include "lower/Ivars.h"
#include "lower/Method.h"
#include "model/Classes.h"

using namespace clang;

namespace unbracket {

/// Something for a comment to describe, where a declaration leaves no C behind.
static Text caption(Unit &unit, const Chunk &chunk, const Decl *declaration) {
  const Gaps &gaps = unit.renderer.gaps;
  if (!gaps.hasComment(chunk.tokens.begin, true) && !gaps.hasComment(chunk.tokens.end, false))
    return nullptr;
  if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration))
    return unit.text.comment("/* " + displayName(method) + " */");
  if (const auto *property = dyn_cast<ObjCPropertyDecl>(declaration))
    return unit.text.comment("/* property " + property->getName() + " */");
  if (const auto *protocol = dyn_cast<ObjCProtocolDecl>(declaration))
    return unit.text.comment("/* protocol " + protocol->getName() + " */");
  if (const auto *interface = dyn_cast<ObjCInterfaceDecl>(declaration))
    return unit.text.comment("/* class " + interface->getName() + " */");
  if (const auto *category = dyn_cast<ObjCCategoryDecl>(declaration))
    return unit.text.comment("/* " + category->getClassInterface()->getName() + " (" + category->getName() + ") */");
  return nullptr;
}

/// Whether the declaration is the first that names its class, among those that are in the output.
static bool introducesClass(const Unit &unit, const ObjCInterfaceDecl *interface) {
  const ObjCInterfaceDecl *previous = interface->getPreviousDecl();
  while (previous && (previous->isImplicit() || unit.tokens.find(previous->getLocation()) == NoIndex))
    previous = previous->getPreviousDecl();
  return !previous && interface->getName() != "Protocol"; // which is built in, and declared at the top
}

static Text lowerMember(Unit &unit, const Chunk &chunk, const Decl *declaration) {
  const auto *interface = dyn_cast<ObjCInterfaceDecl>(declaration);
  const auto *implementation = dyn_cast<ObjCImplementationDecl>(declaration);
  if (const auto *alias = dyn_cast<ObjCCompatibleAliasDecl>(declaration); alias && unit.isCxx())
    return unit.text.format("typedef $0 $1;", alias->getClassInterface()->getName(), alias->getName());
  if (unit.isCxx() && (interface || implementation))
    return caption(unit, chunk, declaration);
  if ((interface && introducesClass(unit, interface)) || isa<ObjCCompatibleAliasDecl>(declaration) ||
      (implementation && implementation->getClassInterface()->isImplicitInterfaceDecl()))
    return unit.text.format("typedef struct objc_object $0;", cast<NamedDecl>(declaration)->getName());
  if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration); method && method->hasBody())
    return lowerMethod(unit, method);
  return caption(unit, chunk, declaration);
}

static void defineClass(Unit &unit, const ObjCInterfaceDecl *interface, SmallVectorImpl<Text> &definitions) {
  if (interface->getName() == "Protocol" || !unit.symbols.isFirstUse(("struct " + interface->getName()).str()))
    return;
  const ObjCInterfaceDecl *superclass = interface->hasDefinition() ? interface->getSuperClass() : nullptr;
  if (superclass)
    defineClass(unit, superclass, definitions);
  definitions.push_back(
      unit.text.format("struct $0 : $1 {};", interface->getName(), superclass ? superclass->getName() : "objc_object"));
}

Text defineCxxClasses(Unit &unit, llvm::function_ref<bool(StringRef)> isUsed) {
  SmallVector<Text> definitions;
  for (const Chunk &chunk : unit.source.chunks)
    for (const Decl *declaration : chunk.declarations) {
      const auto *implementation = dyn_cast_or_null<ObjCImplementationDecl>(declaration);
      const auto *interface =
          implementation ? implementation->getClassInterface() : dyn_cast_or_null<ObjCInterfaceDecl>(declaration);
      if (interface && isUsed(interface->getName()))
        defineClass(unit, interface, definitions);
    }
  // A string literal has this type even where nothing declares it.
  if (isUsed("NSString") && unit.symbols.isFirstUse("struct NSString") && !unit.symbols.strings.empty())
    definitions.push_back(unit.text.code("struct NSString : objc_object {};"));
  return unit.text.lines(definitions);
}

void indexContainerChunk(Unit &unit, const Chunk &chunk) {
  SmallVector<const Decl *> declarations(chunk.declarations.begin(), chunk.declarations.end());
  unit.number(&chunk);
  if (chunk.kind == Chunk::ContainerEnd) {
    const auto *implementation = dyn_cast_or_null<ObjCImplDecl>(declarations.front());
    return unit.replace(chunk.tokens, &chunk, "end of container", [&unit, implementation] {
      const auto *ofClass = dyn_cast_or_null<ObjCImplementationDecl>(implementation);
      Text added = ofClass
                       ? unit.text.paragraphs({synthesizeAccessors(unit, ofClass), defineIvarLifetime(unit, ofClass)})
                       : nullptr;
      return added ? unit.text.format("\n\n$0\n\n", added) : nullptr;
    });
  }

  Writer ivarStruct = [] { return nullptr; };
  for (const Decl *declaration : declarations) {
    if (const auto *implementation = dyn_cast<ObjCImplementationDecl>(declaration))
      ivarStruct = prepareIvarStruct(unit, implementation);
  }
  nameAnonymousTags(unit, declarations);
  unit.replace(
      chunk.tokens, &chunk, chunk.kind == Chunk::Member ? "member" : "container",
      [&unit, &chunk, declarations, ivarStruct] {
        SmallVector<Text> classes, members;
        for (const Decl *declaration : declarations)
          (isa<ObjCContainerDecl>(declaration) ? classes : members).push_back(lowerMember(unit, chunk, declaration));
        return unit.text.lines(
            {unit.text.lines(classes), declareTags(unit, declarations), ivarStruct(), unit.text.lines(members)});
      });
}

} // namespace unbracket
