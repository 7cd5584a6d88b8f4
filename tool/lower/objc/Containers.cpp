#include "lower/objc/Containers.h"

#include "analysis/Classes.h"
#include "emit/Dialect.h"
#include "lower/c/Declarations.h"
#include "lower/objc/Accessors.h"
#include "lower/objc/Ivars.h"
#include "lower/objc/Method.h"

using namespace clang;

namespace unbracket {

/// Something for a comment to describe, where a declaration leaves no C behind.
static Text caption(Emitter &out, const Chunk &chunk, const Decl *declaration) {
  const Gaps &gaps = out.gaps;
  if (!gaps.hasComment(chunk.tokens.begin, true) && !gaps.hasComment(chunk.tokens.end, false))
    return nullptr;
  if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration))
    return out.text.comment("/* " + displayName(method) + " */");
  if (const auto *property = dyn_cast<ObjCPropertyDecl>(declaration))
    return out.text.comment("/* property " + property->getName() + " */");
  if (const auto *protocol = dyn_cast<ObjCProtocolDecl>(declaration))
    return out.text.comment("/* protocol " + protocol->getName() + " */");
  if (const auto *interface = dyn_cast<ObjCInterfaceDecl>(declaration))
    return out.text.comment("/* class " + interface->getName() + " */");
  if (const auto *category = dyn_cast<ObjCCategoryDecl>(declaration))
    return out.text.comment("/* " + category->getClassInterface()->getName() + " (" + category->getName() + ") */");
  return nullptr;
}

/// Whether the declaration is the first that names its class, among those that are in the output.
static bool introducesClass(const Emitter &out, const ObjCInterfaceDecl *interface) {
  const ObjCInterfaceDecl *previous = interface->getPreviousDecl();
  while (previous && (previous->isImplicit() || out.tokens.find(previous->getLocation()) == NoIndex))
    previous = previous->getPreviousDecl();
  return !previous && interface->getName() != "Protocol"; // which is built in, and declared at the top
}

static Text lowerMember(Emitter &out, const Chunk &chunk, const Decl *declaration) {
  const auto *interface = dyn_cast<ObjCInterfaceDecl>(declaration);
  const auto *implementation = dyn_cast<ObjCImplementationDecl>(declaration);
  if ((interface && introducesClass(out, interface)) || isa<ObjCCompatibleAliasDecl>(declaration) ||
      (implementation && implementation->getClassInterface()->isImplicitInterfaceDecl()))
    if (Text declared = out.dialect.declareClass(out, cast<NamedDecl>(declaration)))
      return declared;
  if (const auto *method = dyn_cast<ObjCMethodDecl>(declaration); method && method->hasBody())
    return lowerMethod(out, method);
  return caption(out, chunk, declaration);
}

void indexContainerChunk(Site &site, const Chunk &chunk) {
  SmallVector<const Decl *> declarations(chunk.declarations.begin(), chunk.declarations.end());
  site.edits.number(&chunk);
  if (chunk.kind == Chunk::ContainerEnd) {
    const auto *implementation = dyn_cast_or_null<ObjCImplDecl>(declarations.front());
    return site.replace(chunk.tokens, &chunk, "end of container", [implementation](Emitter &out) {
      const auto *ofClass = dyn_cast_or_null<ObjCImplementationDecl>(implementation);
      Text added = ofClass ? out.text.paragraphs({synthesizeAccessors(out, ofClass), defineIvarLifetime(out, ofClass)})
                           : nullptr;
      return added ? out.text.format("\n\n$0\n\n", added) : nullptr;
    });
  }

  Writer ivarStruct = [](Emitter &) { return nullptr; };
  for (const Decl *declaration : declarations) {
    if (const auto *implementation = dyn_cast<ObjCImplementationDecl>(declaration))
      ivarStruct = prepareIvarStruct(site, implementation);
  }
  nameAnonymousTags(site.names, declarations);
  site.replace(
      chunk.tokens, &chunk, chunk.kind == Chunk::Member ? "member" : "container",
      [&chunk, declarations, ivarStruct](Emitter &out) {
        SmallVector<Text> classes, members;
        for (const Decl *declaration : declarations)
          (isa<ObjCContainerDecl>(declaration) ? classes : members).push_back(lowerMember(out, chunk, declaration));
        return out.text.lines(
            {out.text.lines(classes), declareTags(out, declarations), ivarStruct(out), out.text.lines(members)});
      });
}

} // namespace unbracket
