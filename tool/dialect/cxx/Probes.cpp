#include "dialect/cxx/Probes.h"

#include "dialect/cxx/LateSends.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace unbracket::cxx {

using Lookup = llvm::function_ref<const ObjCMethodDecl *(const ObjCInterfaceDecl *)>;

static void declareProbe(Site &site, StringRef name, const ObjCMethodDecl *method, const std::string &test) {
  site.edits.addAfter(site.tokens.find(method->getCanonicalDecl()->getLocation()), [=](Emitter &out) {
    const bool isRelated = method->hasRelatedResultType() && method->isInstanceMethod();
    return inContractNamespace(
        out,
        out.text.format("template <class T, class... More, when<$0> = 0>\nauto $1(late, const T &, More &&...) -> $2;",
                        test, name, isRelated ? "plain<T>" : out.types.declareValue(method->getReturnType())));
  });
}

/// For each class that is the first in its line to have the method. Returns the last of those methods.
static const ObjCMethodDecl *declareProbes(Site &site, StringRef name, bool isForClasses, Lookup find) {
  const bool isNew = site.symbols.isFirstUse(name);
  const ObjCMethodDecl *last = nullptr;
  for (const Chunk &chunk : site.source.chunks)
    for (const Decl *declaration : chunk.declarations) {
      const auto *interface =
          chunk.kind == Chunk::ContainerHead ? dyn_cast_or_null<ObjCInterfaceDecl>(declaration) : nullptr;
      const ObjCMethodDecl *method = interface ? find(interface) : nullptr;
      if (!method || (interface->getSuperClass() && find(interface->getSuperClass())))
        continue;
      last = method;
      if (isNew)
        declareProbe(
            site, name, method,
            ((isForClasses ? "is_kind_of_class<T, ::" : "is_kind_of<T, ::") + interface->getName() + ">").str());
    }
  return last;
}

static bool indexSend(Site &site, const ObjCMessageExpr *send) {
  const Expr *instance = send->getInstanceReceiver();
  StringRef name = site.symbols.intern(Symbols::methodName("ub_answers", send->getSelector(), !instance));
  const ObjCMethodDecl *any = declareProbes(site, name, !instance, [&](const ObjCInterfaceDecl *interface) {
    return interface->lookupMethod(send->getSelector(), instance != nullptr);
  });
  if (any && instance && site.symbols.isFirstUse((name + " for id").str()))
    declareProbe(site, name, any, "__is_same(plain<T>, id)");
  replaceByCall(site, send, name);
  return true;
}

static bool indexProperty(Site &site, const CXXDependentScopeMemberExpr *member) {
  const IdentifierInfo *word = member->getMember().getAsIdentifierInfo();
  const auto *call = dyn_cast_or_null<CallExpr>(site.ancestry.parent());
  const unsigned token = site.tokens.find(member->getMemberLoc());
  // A header of plain C++ asks about members of C++.
  if (!word || member->isImplicitAccess() || member->isArrow() || (call && call->getCallee() == member) ||
      token == NoIndex || !site.source.headers.isInlined(site.source.transcript.inclusionOfToken[token]))
    return false;
  StringRef name = site.symbols.intern(("ub_has_" + word->getName()).str());
  const ObjCMethodDecl *any = declareProbes(site, name, false, [&](const ObjCInterfaceDecl *interface) {
    const ObjCPropertyDecl *property =
        interface->FindPropertyDeclaration(word, ObjCPropertyQueryKind::OBJC_PR_query_instance);
    return interface->lookupInstanceMethod(property ? property->getGetterName()
                                                    : site.context.Selectors.getNullarySelector(word));
  });
  if (!any)
    return false;
  if (site.symbols.isFirstUse((name + " for members").str()))
    site.edits.addAfter(site.tokens.find(any->getCanonicalDecl()->getLocation()), [=](Emitter &out) {
      return inContractNamespace(
          out, out.text.format("template <class T> auto $0(late, T &&ub_self) -> decltype((ub_self.$1));", name,
                               word->getName()));
    });
  site.replace(member, "dot syntax",
               [=](Emitter &out) { return out.text.format("$0(ub::late(), $1)", name, out.value(member->getBase())); });
  return true;
}

bool indexProbe(Site &site, const Expr *expression) {
  if (!site.ancestry.isUnevaluated || !expression->isTypeDependent() ||
      !site.facts.instantiations.of(expression).empty())
    return false;
  if (const auto *send = dyn_cast<ObjCMessageExpr>(expression))
    return !send->getMethodDecl() && indexSend(site, send);
  const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(expression);
  return member && indexProperty(site, member);
}

} // namespace unbracket::cxx
