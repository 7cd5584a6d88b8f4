#include "lower/arc/Parameters.h"

#include "lower/arc/Aggregates.h"

using namespace clang;

namespace unbracket {

static bool isManaged(const OwnershipPlan &plan, const VarDecl *parameter) {
  return plan.planOf(parameter) != ParameterPlan::Nothing || plan.releasesArgument(parameter);
}

static Text takeCharge(Emitter &out, const VarDecl *parameter) {
  Composer &text = out.text;
  StringRef name = out.names.of(parameter);
  switch (out.facts.ownership.planOf(parameter)) {
  case ParameterPlan::Nothing:
    return nullptr;
  case ParameterPlan::Retain:
    return text.format("UB_RETAIN_UNTIL_EXIT($0);", name);
  case ParameterPlan::RetainIfObject:
    return text.format("UB_RETAIN_IF_OBJECT($0);", name);
  case ParameterPlan::Adopt:
    return text.format("UB_OWN_UNTIL_EXIT($0);", name);
  case ParameterPlan::RegisterWeak:
    return text.format("UB_WEAK_UNTIL_EXIT($0);", name);
  case ParameterPlan::AdoptAggregate:
    Text settled = settle(out, parameter->getType(), text.code(name));
    return text.format(settled ? "$0;\nUB_CALL_AT_EXIT($1, $2);" : "UB_CALL_AT_EXIT($1, $2);", settled,
                       destructorOf(out, parameter->getType()), name);
  }
  return nullptr;
}

SmallVector<Text> prologueOf(Emitter &out, const Decl *function, ArrayRef<ParmVarDecl *> parameters) {
  Composer &text = out.text;
  SmallVector<Text> statements;
  if (out.facts.regions.allocatesInTry(function))
    statements.push_back(text.format("UB_FREE_AT_EXIT struct ub_arena $0 = {0};", out.names.local("arena")));
  for (const ParmVarDecl *parameter : parameters) {

    if (out.facts.ownership.releasesArgument(parameter))
      statements.push_back(
          text.format("UB_OWNED ub_id $0 = $1;", out.names.freshLocal("consumed"), out.names.of(parameter)));
    statements.push_back(takeCharge(out, parameter));
  }
  return statements;
}

void nameParameter(Site &site, const ParmVarDecl *parameter) {
  if (!site.names.of(parameter).empty())
    return;
  StringRef name = site.names.global("argument" + Twine(parameter->getFunctionScopeIndex() + 1));
  site.names.rename(parameter, name);
  // Clang places it at the token that its name would stand before. A block's are written from the tree.
  if (Span next = site.tokens.span(parameter->getLocation());
      !next.empty() && !isa<BlockDecl>(parameter->getDeclContext()))
    site.replaceTokens(next, "declaration", (" " + name + site.tokens.spelling(site.tokens[next.begin])).str());
}

void nameManagedParameters(Site &site, ArrayRef<ParmVarDecl *> parameters) {
  for (const ParmVarDecl *parameter : parameters)
    if (isManaged(site.facts.ownership, parameter))
      nameParameter(site, parameter);
}

void indexFunction(Site &site, const FunctionDecl *function) {
  if (!function->doesThisDeclarationHaveABody() || !isa<CompoundStmt>(function->getBody()) || function->isDefaulted() ||
      function->isImplicit())
    return;
  nameManagedParameters(site, function->parameters());
  // A body on one line is spread out once it has grown.
  Span body = site.tokens.span(function->getBody());
  Text spacing = site.gaps.spacingBefore(body.begin + 1);
  bool isCramped = function->getBody()->getBeginLoc().isFileID() && !(spacing && spacing->breaksLine()) &&
                   site.facts.effects.of(function->getBody()).isObjectiveC;
  if (!isCramped && !site.facts.regions.allocatesInTry(function) &&
      llvm::none_of(function->parameters(),
                    [&](const VarDecl *parameter) { return isManaged(site.facts.ownership, parameter); }))
    return;
  site.replace(body, function, "function", [function](Emitter &out) {
    return out.braces(function->getBody(), prologueOf(out, function, function->parameters()));
  });
}

} // namespace unbracket
