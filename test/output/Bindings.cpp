#include "Bindings.h"

using namespace clang;

namespace unbracket {
namespace {

class BindingCheck {
public:
  BindingCheck(Comparison &both, const Counterparts &counterparts)
      : both(both), counterparts(counterparts), uses(both, both.before.uses) {}

  void check(const Mention &use) {
    if (both.copiedFrom(use.location).isValid())
      checkCopied(use);
    else if (!isa<FieldDecl>(use.declaration) || counterparts.isCapture(use.declaration))
      checkWritten(use);
  }

  NameCounts counts;

private:
  void checkCopied(const Mention &use) {
    const auto meant = uses.at(use.location, use.declaration->getName());
    if (meant.empty()) {
      ++counts.unpaired;
      return;
    }
    ++counts.copied;
    requireOneOf(use, meant);
  }

  /// A name that the lowering wrote for a construct means what the construct itself has by that name.
  void checkWritten(const Mention &use) {
    const auto around = both.constructsAround(use.location);
    // The contract's own are named with their namespace.
    if (around.empty() || StringRef(use.declaration->getQualifiedNameAsString()).starts_with("ub::"))
      return;
    const NamedDecl *written = counterparts.originalOf(use.declaration);
    const auto inner = counterparts.declarations.within(around.front().tokens, written);
    auto outer = uses.within(around.front().tokens, written);
    llvm::erase_if(outer, [&](const NamedDecl *used) { return llvm::is_contained(inner, used); });
    // A reference that was rewritten may have kept a name that its declaration has lost.
    if (const Span tokens = around.front().tokens; tokens == Span::at(tokens.begin) && outer.empty() &&
                                                   both.source.tokens.word(tokens.begin) == written->getName())
      outer = uses.atToken(tokens.begin);
    const auto isBound = [&](const NamedDecl *meant) { return counterparts.standsFor(written, meant); };
    if (llvm::any_of(inner, isBound)) {
      ++counts.written;
    } else if (!outer.empty()) {
      ++counts.written;
      requireOneOf(use, outer);
      // Two locals cannot both be in sight under one name, as `self` would be for `super` and for an argument.
      for (const NamedDecl *meant : outer)
        if (isLocal(meant))
          requireOneOf(use, meant);
    } else if (isLocal(written) && around.front().label != "capture") {
      // What a lambda's list of captures names is checked where the body uses it.
      for (const NamedDecl *origin : counterparts.originsOf(written))
        if (!mayBeNamedUnasked(use, origin, around.front().tokens))
          both.fault(use.location, "'" + written->getName() + "' is caught by " + describe(origin));
    }
  }

  /// Types are compared whole, in Types.cpp. A body's prologue names its parameters, and `va_start` the last one.
  bool mayBeNamedUnasked(const Mention &use, const NamedDecl *origin, Span construct) const {
    if (use.isInType || isa<ImplicitParamDecl>(origin))
      return true;
    const auto *parameter = dyn_cast<ParmVarDecl>(use.declaration);
    if (!parameter)
      return false;
    const Stmt *body = cast<Decl>(origin->getDeclContext())->getBody();
    const auto *function = dyn_cast<FunctionDecl>(parameter->getDeclContext());
    return (body && both.source.tokens.span(body) == construct) ||
           (function && function->isVariadic() && function->parameters().back() == parameter);
  }

  void requireOneOf(const Mention &use, ArrayRef<const NamedDecl *> meant) {
    const NamedDecl *written = use.declaration;
    const auto *match =
        llvm::find_if(meant, [&](const NamedDecl *one) { return counterparts.standsFor(written, one); });
    if (match == meant.end()) {
      const SourceLocation place = counterparts.originalOf(written)->getLocation();
      both.fault(use.location, "'" + written->getName() + "' meant " + describe(meant.front()) +
                                   ", but binds to the one on output line " +
                                   Twine(both.output.getSourceManager().getExpansionLineNumber(place)));
      return;
    }
    // C would merge two hoisted statics of one name without a word.
    if (meant.size() > 1 || !isa<VarDecl>(written) || isLocal(written))
      return;
    const Decl *first = globals.try_emplace(written->getCanonicalDecl(), *match).first->second;
    if (!declaresSameEntity(first, *match) && !(*match)->isLocalExternDecl())
      both.fault(use.location, "'" + written->getName() + "' stands for two variables");
  }

  std::string describe(const NamedDecl *declaration) const {
    if (isa<ImplicitParamDecl>(declaration))
      return "the method's " + declaration->getName().str();
    return "the declaration on line " +
           std::to_string(both.source.manager.getExpansionLineNumber(declaration->getLocation()));
  }

  Comparison &both;
  const Counterparts &counterparts;
  const MentionIndex uses;
  llvm::DenseMap<const Decl *, const Decl *> globals;
};

} // namespace

NameCounts checkBindings(Comparison &both, const Counterparts &counterparts) {
  BindingCheck bindings(both, counterparts);
  for (const Mention &use : both.after.uses)
    bindings.check(use);
  return bindings.counts;
}

} // namespace unbracket
