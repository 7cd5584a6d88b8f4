#include "dialect/cxx/Closures.h"

#include "analysis/Lifetime.h"
#include "analysis/ResultConvention.h"
#include "dialect/cxx/Conversions.h"
#include "dialect/cxx/TemplateParameters.h"
#include "dialect/cxx/Values.h"
#include "lower/arc/Parameters.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"

using namespace clang;

namespace unbracket::cxx {

Text declareByReference(Emitter &out, const VarDecl *variable) {
  Composer &text = out.text;
  QualType type = variable->getType();
  if (type->isReferenceType() || type->isVariablyModifiedType())
    out.refuse(variable->getLocation(), "a __block variable of this type");
  if (type->isDependentType() && type->getContainedAutoType())
    return text.format("auto $0 = ub::by_reference($1);", out.names.of(variable), out.value(variable->getInit()));
  type.removeLocalConst();
  std::string stored = out.types.declare(type);
  if (type->isDependentType() && !type.getObjCLifetime() && !type->getAs<TemplateTypeParmType>() &&
      out.facts.instantiations.everOwns(variable))
    stored = "ub::owner<" + stored + ">";
  Text declaration = text.format("ub::byref<$0> $1", stored, out.names.of(variable));
  const Expr *initializer = variable->getInit();
  Span written = initializer ? out.tokens.span(initializer) : Span{};
  unsigned name = out.tokens.find(variable->getLocation());
  Text value = nullptr;
  if (variable->getInitStyle() != VarDecl::CInit && out.tokens[name + 1].isOneOf(tok::l_paren, tok::l_brace))
    value = text.format("ub::bare<$0>$1", stored, out.inside({name + 1, out.tokens.afterMatch(name + 1)}, variable));
  else if (written.begin > name)
    value = text.format(type->isArithmeticType() ? "static_cast<$0>($1)" : "$1", stored, out.value(initializer));
  if (value && out.facts.variables.useOf(variable).isInOwnInitializer)
    return text.format("$0 = {};\n*$1 = $2;", declaration, out.names.of(variable), value);
  return value ? text.format("$0 = {{}, $1};", declaration, value) : text.format("$0 = {};", declaration);
}

/// Whether a copy of the variable, as C++ would make it, would not own its object.
static bool needsOwningCopy(const Analyses &facts, const VarDecl *variable, const Region *outside) {
  return !facts.regions.copierOf(variable, outside) && isStoredPlainly(variable) &&
         (isOwner(variable->getType()) || (variable->getType()->isDependentType() && !variable->isParameterPack() &&
                                           facts.instantiations.everOwns(variable)));
}

static std::string owningCopy(const Names &names, const VarDecl *variable) {
  StringRef name = names.of(variable);
  return (name + (lifetimeOf(variable->getType()) == Lifetime::Weak ? " = ub::own_weakly(" : " = ub::own(") + name +
          ")")
      .str();
}

static Text captureList(Emitter &out, const BlockDecl *block, const Region *region) {
  Composer &text = out.text;
  bool capturesAny = !region->captures.empty() || region->usesThis;
  SmallVector<Text> captures{text.code(capturesAny ? "=" : ""), text.code("ub_header = ub_block_header()")};
  if (region->usesThis && block->getASTContext().getLangOpts().CPlusPlus20)
    captures.push_back(text.code("this"));
  for (const VarDecl *variable : region->captures) {
    StringRef name = out.names.of(variable);
    if (out.facts.variables.isByReference(variable))
      captures.push_back(text.format("$0 = $0.share()", name));
    else if (variable->getType()->isReferenceType() || out.facts.regions.copierOf(variable, region) != region)
      captures.push_back(text.format("&$0", name));
    else if (out.facts.regions.isCountedByBlock(variable, region))
      captures.push_back(text.format("$0 = ub::capture($1)", name, objectIn(out, variable)));
    else if (needsOwningCopy(out.facts, variable, out.scope.region))
      captures.push_back(text.code(owningCopy(out.names, variable)));
  }
  return text.join(captures, ", ");
}

/// The flags and the signature of a block's header. A template's block has no signature until it is instantiated.
static Text description(Emitter &out, const FunctionType *type, const std::function<std::string()> &encode) {
  if (type->isDependentType())
    return out.text.code("0, nullptr");
  bool isInMemory = resultConventionOf(type->getReturnType(), out.context) == ResultConvention::Memory;
  return out.text.format("UB_BLOCK_HAS_SIGNATURE$0, $1", isInMemory ? " | UB_BLOCK_USE_STRET" : "", quoted(encode()));
}

static Text lowerBlock(Emitter &out, const BlockExpr *block, bool lastsForStatement) {
  Composer &text = out.text;
  const BlockDecl *declaration = block->getBlockDecl();
  const Region *region = out.facts.regions.openedBy(declaration);
  const FunctionType *type = block->getFunctionType();
  SmallVector<std::string> parameters;
  for (const ParmVarDecl *parameter : declaration->parameters())
    parameters.push_back(declareInSignature(out.types, out.context, parameter->getType(), out.names.of(parameter)));
  if (declaration->isVariadic())
    parameters.push_back("...");
  bool isResultKnown = !type->getReturnType()->isSpecificBuiltinType(BuiltinType::Dependent);
  std::string result =
      isResultKnown ? declareInSignature(out.types, out.context, type->getReturnType().getUnqualifiedType()) : "auto";

  Text captures = captureList(out, declaration, region);
  Emitter inside(out, {.declaration = out.scope.declaration, .method = out.scope.method, .region = region});
  Text lambda =
      text.format("[$0]($1) -> $2 $3", captures, llvm::join(parameters, ", "), result,
                  inside.braces(declaration->getBody(), prologueOf(inside, declaration, declaration->parameters())));
  Text maker = text.code("ub::global_block");
  if (lastsForStatement) {
    StringRef home = out.names.freshLocal("block");
    out.scope.prelude->statements.push_back(text.format("ub::block_home $0;", home));
    out.scope.prelude->hasCleanup = true;
    maker = text.format("$0.hold", home);
  } else if (!region->captures.empty() || region->usesThis) {
    maker = text.code("ub::block_home().hold");
  }
  return text.format("$0<$1>($2,\n    $3)", maker,
                     isResultKnown ? out.types.declareValue(block->getType()) : "ub::deduced",
                     description(out, type, [&] { return out.context.getObjCEncodingForBlock(block); }), lambda);
}

/// ARC copies a block that outlives its expression. Without it, only one that is just passed to a call may end there,
/// and that spares a `case` label from jumping past its home.
static bool mustOutliveExpression(const Site &site) {
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr, CastExpr>(site.ancestry.at(level).statement))
    ++level;
  const auto *variable = dyn_cast_or_null<VarDecl>(
      site.ancestry.at(level + isa_and_nonnull<FullExpr>(site.ancestry.at(level).statement)).declaration);
  bool isInSwitch = llvm::any_of(site.ancestry.outwards(), [](const Ancestry::Level &around) {
    return isa_and_nonnull<SwitchStmt>(around.statement);
  });
  bool isInStatement = llvm::any_of(site.ancestry.outwards(), [](const Ancestry::Level &around) {
    return isa_and_nonnull<CompoundStmt>(around.statement);
  });
  if (site.facts.usesArc)
    return isInStatement && variable && !isOwner(variable->getType());
  return isInStatement &&
         !(isInSwitch && isa_and_nonnull<CallExpr, ObjCMessageExpr>(site.ancestry.at(level).statement));
}

void indexBlock(Site &site, const BlockExpr *block) {
  const Region *region = site.facts.regions.openedBy(block->getBlockDecl());
  if (!region)
    return;
  bool lasts = (!region->captures.empty() || region->usesThis) && mustOutliveExpression(site);
  if (lasts)
    site.reservePrelude();
  site.replace(block, "block", [block, lasts](Emitter &out) { return lowerBlock(out, block, lasts); });
}

static std::string encodingOf(const ASTContext &context, const FunctionProtoType *type) {
  std::string encoding;
  context.getObjCEncodingForType(type->getReturnType(), encoding);
  encoding += "@?";
  for (QualType parameter : type->param_types())
    context.getObjCEncodingForType(parameter, encoding);
  return encoding;
}

Text lowerLambdaConversion(Emitter &out, const Expr *node) {
  const Expr *lambda = convertedLambda(node);
  if (!lambda)
    return nullptr;
  const auto *type = node->getType()->getPointeeType()->castAs<FunctionProtoType>();
  return out.text.format("ub::from_lambda<$0>::make($1, $2)", out.types.declareValue(node->getType()),
                         description(out, type, [&] { return encodingOf(out.context, type); }), out.value(lambda));
}

namespace {

struct RangeMender : DynamicRecursiveASTVisitor {
  bool VisitBlockExpr(BlockExpr *block) override {
    if (const Expr *lambda = convertedLambda(block))
      block->getBlockDecl()->setBody(new (block->getBlockDecl()->getASTContext())
                                         CompoundStmt(lambda->getBeginLoc(), lambda->getEndLoc()));
    return true;
  }
};

} // namespace

void mendLambdaConversions(Decl *declaration) { RangeMender().TraverseDecl(declaration); }

static void indexCaptures(Site &site, const LambdaExpr *lambda) {
  const Region *region = site.facts.regions.openedBy(lambda->getCallOperator());
  Span introducer = site.tokens.span(lambda->getIntroducerRange());
  for (const LambdaCapture &capture : lambda->explicit_captures())
    if (capture.capturesVariable() && !lambda->isInitCapture(&capture) &&
        site.names.isRenamed(capture.getCapturedVar()))
      site.replaceSyntax(
          site.tokens.span(capture.getLocation()), "renamed",
          [variable = capture.getCapturedVar()](Emitter &out) { return out.text.code(out.names.of(variable)); },
          EditPlace::LastOrder + 1);
  std::string added;
  for (const VarDecl *variable : region->captures) {
    if (site.facts.regions.copierOf(variable, region) != region ||
        !needsOwningCopy(site.facts, variable, site.ancestry.region))
      continue;
    const auto *written = llvm::find_if(lambda->explicit_captures(), [&](const LambdaCapture &capture) {
      return capture.capturesVariable() && capture.getCapturedVar() == variable;
    });
    if (written != lambda->explicit_capture_end())
      site.replaceTokens(site.tokens.span(written->getLocation()), "capture", owningCopy(site.names, variable));
    else
      added += ", " + owningCopy(site.names, variable);
  }
  if (!added.empty())
    site.replaceTokens(Span::at(introducer.end - 1), "capture", added + "]");
}

void indexLambda(Site &site, const Expr *expression) {
  if (const auto *lambda = dyn_cast<LambdaExpr>(expression))
    return indexCaptures(site, lambda);
  if (convertedLambda(expression))
    site.replace(expression, "lambda as a block",
                 [expression](Emitter &out) { return lowerLambdaConversion(out, expression); });
}

} // namespace unbracket::cxx
