#include "dialect/cxx/LateMembers.h"

#include "dialect/cxx/LateSends.h"
#include "lower/objc/Ivars.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace unbracket::cxx {

static void collectAccessors(const Stmt *node, SmallVectorImpl<const ObjCMessageExpr *> &sends) {
  if (!node || isa<PseudoObjectExpr>(node) ||
      (isa<ObjCMessageExpr>(node) && !cast<ObjCMessageExpr>(node)->isImplicit()))
    return;
  if (const auto *send = dyn_cast<ObjCMessageExpr>(node))
    sends.push_back(send);
  for (const Stmt *child : node->children())
    collectAccessors(child, sends);
}

/// The sends that the instances of an access make.
static SmallVector<const ObjCMessageExpr *> accessorsOf(ArrayRef<Instance> instances) {
  SmallVector<const ObjCMessageExpr *> sends;
  for (const Instance &instance : instances)
    if (const auto *dot = dyn_cast<PseudoObjectExpr>(instance.written))
      for (const Expr *semantic : dot->semantics())
        collectAccessors(isa<OpaqueValueExpr>(semantic) ? cast<OpaqueValueExpr>(semantic)->getSourceExpr() : semantic,
                         sends);
  return sends;
}

/// The assignment or the increment that changes the current node, if there is one.
static const Expr *changeOf(const Ancestry &ancestry) {
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr>(ancestry.at(level).statement))
    ++level;
  if (const auto *binary = dyn_cast_or_null<BinaryOperator>(ancestry.at(level).statement))
    return binary->isAssignmentOp() && binary->getLHS() == ancestry.at(level - 1).statement ? binary : nullptr;
  const auto *unary = dyn_cast_or_null<UnaryOperator>(ancestry.at(level).statement);
  return unary && unary->isIncrementDecrementOp() ? unary : nullptr;
}

/// For the instantiations in which it is a member of a C++ class.
static void addMemberOverload(Site &site, StringRef overload, const Twine &member, const Decl *after) {
  if (site.symbols.isFirstUse((overload + " for members").str()))
    site.edits.addAfter(site.tokens.find(after->getLocation()), [overload, member = member.str()](Emitter &out) {
      return defineLate(out, "template <class T, class = decltype(value<T>()" + member + ")> ", overload,
                        "late, T &&ub_self", out.text.format("(ub_self$0)", member));
    });
}

static bool indexIvar(Site &site, const CXXDependentScopeMemberExpr *member) {
  StringRef name = site.symbols.intern("ub_ivar_" + member->getMember().getAsString());
  ArrayRef<Instance> instances = site.facts.instantiations.of(member);
  const ObjCIvarDecl *ivar = nullptr;
  for (const Instance &instance : instances) {
    const auto *reference = dyn_cast<ObjCIvarRefExpr>(instance.written);
    if (!reference)
      continue;
    ivar = reference->getDecl();
    if (ivar->isBitField())
      site.refuse(member->getMemberLoc(),
                  "an ivar that is a bit-field, of an object whose class a template's argument gives");
    else if (site.symbols.isFirstUse((name + " " + ivar->getContainingInterface()->getName()).str()))
      site.edits.addAfter(site.tokens.find(ivar->getLocation()), [ivar, name](Emitter &out) {
        return defineLate(out, "", name, ("late, ::" + ivar->getContainingInterface()->getName() + " *ub_self").str(),
                          out.text.format("($0)", ivarByOffset(out, ivar, out.text.code("ub_self"))));
      });
  }
  if (!ivar)
    return false;
  if (llvm::any_of(instances, [](const Instance &instance) { return !isa<ObjCIvarRefExpr>(instance.written); }))
    addMemberOverload(site, name, "->" + member->getMember().getAsString(), ivar);
  site.replace(member, "ivar", [member, name](Emitter &out) {
    return out.text.format("$0(ub::late(), $1)", name, out.value(member->getBase()));
  });
  return true;
}

static bool indexProperty(Site &site, const Expr *access, StringRef name, const Expr *base) {
  const Expr *change = changeOf(site.ancestry);
  ArrayRef<Instance> instances = site.facts.instantiations.of(change ? change : access);
  const auto sends = accessorsOf(instances);
  const auto *known = dyn_cast<ObjCPropertyRefExpr>(access);
  if (sends.empty() && !known)
    return false;
  StringRef getter = site.symbols.intern(("ub_get_" + name).str());
  for (const ObjCMessageExpr *send : sends)
    addOverload(site, send, send->getNumArgs() ? ("ub_set_" + name).str() : getter.str(), send->getNumArgs() > 0);
  if (!change && !known && sends.size() < instances.size())
    addMemberOverload(site, getter, "." + name, sends.front()->getMethodDecl()->getCanonicalDecl());
  site.replace(access, "dot syntax", [=, isInstantiated = !sends.empty()](Emitter &out) {
    if (!change && !isInstantiated)
      return out.text.code("ub::value<int>()");
    Text receiver = base ? out.value(base)
                         : out.text.format("ub::type<$0>()", out.types.declare(known->getReceiverType(out.context)));
    return out.text.format(change ? "UB_PROPERTY($0, $1)" : "ub_get_$0(ub::late(), $1)", name, receiver);
  });
  return true;
}

static bool indexSubscript(Site &site, const Expr *access, const Expr *base, const Expr *key) {
  const Expr *change = changeOf(site.ancestry);
  const auto sends = accessorsOf(site.facts.instantiations.of(change ? change : access));
  if (sends.empty() && isa<ArraySubscriptExpr>(access))
    return false;
  for (const ObjCMessageExpr *send : sends)
    addOverload(site, send, send->getNumArgs() == 2 ? "ub_set_subscript" : "ub_subscript");
  site.replace(access, "dot syntax", [=, isInstantiated = !sends.empty()](Emitter &out) {
    if (!change && !isInstantiated)
      return out.text.code("ub::value<int>()");
    return out.text.format(change ? "ub::subscript($0, $1)" : "ub_subscript(ub::late(), $0, $1)", out.value(base),
                           out.value(key));
  });
  return true;
}

bool indexLateMember(Site &site, const Expr *expression) {
  if (const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(expression)) {
    if (member->isImplicitAccess() || !member->getMember().isIdentifier())
      return false;
    return member->isArrow()
               ? indexIvar(site, member)
               : indexProperty(site, member, member->getMember().getAsIdentifierInfo()->getName(), member->getBase());
  }
  // Clang leaves these as they are where what takes their value depends on a template's argument.
  if (const auto *property = dyn_cast<ObjCPropertyRefExpr>(expression))
    return indexProperty(site, property, site.tokens.word(site.tokens.find(property->getLocation())),
                         property->isObjectReceiver() ? property->getBase() : nullptr);
  if (const auto *element = dyn_cast<ObjCSubscriptRefExpr>(expression))
    return indexSubscript(site, element, element->getBaseExpr(), element->getKeyExpr());
  const auto *element = dyn_cast<ArraySubscriptExpr>(expression);
  return element && element->isTypeDependent() && indexSubscript(site, element, element->getLHS(), element->getRHS());
}

} // namespace unbracket::cxx
