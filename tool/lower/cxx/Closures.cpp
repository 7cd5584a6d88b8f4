#include "lower/cxx/Closures.h"

#include "lower/Locals.h"
#include "lower/Sequence.h"
#include "lower/cxx/Templates.h"
#include "lower/cxx/Values.h"
#include "model/Lifetime.h"
#include "model/ResultConvention.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace unbracket::cxx {

Text declareByReference(Unit &unit, const VarDecl *variable) {
  Composer &text = unit.text;
  QualType type = variable->getType();
  if (type->isReferenceType() || type->isVariablyModifiedType() ||
      (type->isDependentType() && type->getContainedAutoType()))
    unit.refuse(variable->getLocation(), "a __block variable of this type");
  type.removeLocalConst();
  std::string stored = unit.types.declare(type);
  Text declaration = text.format("ub::byref<$0> $1", stored, variable->getName());
  const Expr *initializer = variable->getInit();
  Span written = initializer ? unit.tokens.span(initializer) : Span{};
  unsigned name = unit.tokens.find(variable->getLocation());
  Text value = nullptr;
  if (variable->getInitStyle() != VarDecl::CInit && unit.tokens[name + 1].isOneOf(tok::l_paren, tok::l_brace))
    value = text.format("ub::bare<$0>$1", stored, unit.inside({name + 1, unit.tokens.afterMatch(name + 1)}, variable));
  else if (written.begin > name)
    value = text.format(type->isArithmeticType() ? "static_cast<$0>($1)" : "$1", stored, unit.value(initializer));
  if (value && unit.variables.useOf(variable).isInOwnInitializer)
    return text.format("$0 = {};\n*$1 = $2;", declaration, variable->getName(), value);
  return value ? text.format("$0 = {{}, $1};", declaration, value) : text.format("$0 = {};", declaration);
}

/// Whether a copy of the variable, as C++ would make it, would not own its object.
static bool needsOwningCopy(Unit &unit, const VarDecl *variable, const Region *outside) {
  return !unit.regions.copierOf(variable, outside) && isStoredPlainly(variable) &&
         (isOwner(variable->getType()) ||
          (variable->getType()->isPointerType() && ownsWhenInstantiated(unit, variable)));
}

static std::string owningCopy(const VarDecl *variable) {
  StringRef name = variable->getName();
  return (name + (lifetimeOf(variable->getType()) == Lifetime::Weak ? " = ub::own_weakly(" : " = ub::own(") + name +
          ")")
      .str();
}

static Text captureList(Unit &unit, const BlockDecl *block, const Region *region) {
  Composer &text = unit.text;
  bool capturesAny = !region->captures.empty() || region->usesThis;
  SmallVector<Text> captures{text.code(capturesAny ? "=" : ""), text.code("ub_header = ub_block_header()")};
  if (region->usesThis && block->getASTContext().getLangOpts().CPlusPlus20)
    captures.push_back(text.code("this"));
  for (const VarDecl *variable : region->captures) {
    StringRef name = variable->getName();
    if (unit.variables.isByReference(variable))
      captures.push_back(text.format("$0 = $0.share()", name));
    else if (variable->getType()->isReferenceType() || unit.regions.copierOf(variable, region) != region)
      captures.push_back(text.format("&$0", name));
    else if (unit.regions.isCountedByBlock(variable, region))
      captures.push_back(text.format("$0 = ub::capture($1)", name, objectIn(unit, variable)));
    else if (needsOwningCopy(unit, variable, unit.region))
      captures.push_back(text.code(owningCopy(variable)));
  }
  return text.join(captures, ", ");
}

/// The flags and the signature of a block's header. A template's block has no signature until it is instantiated.
static Text description(Unit &unit, const FunctionType *type, const std::function<std::string()> &encode) {
  if (type->isDependentType())
    return unit.text.code("0, nullptr");
  bool isInMemory = resultConventionOf(type->getReturnType(), unit.context) == ResultConvention::Memory;
  return unit.text.format("UB_BLOCK_HAS_SIGNATURE$0, $1", isInMemory ? " | UB_BLOCK_USE_STRET" : "", quoted(encode()));
}

static Text lowerBlock(Unit &unit, const BlockExpr *block, bool lastsForStatement) {
  Composer &text = unit.text;
  const BlockDecl *declaration = block->getBlockDecl();
  const Region *region = unit.regions.openedBy(declaration);
  const FunctionType *type = block->getFunctionType();
  SmallVector<std::string> parameters;
  for (const ParmVarDecl *parameter : declaration->parameters())
    parameters.push_back(unit.types.declareParameter(parameter->getType(), unit.names.of(parameter)));
  if (declaration->isVariadic())
    parameters.push_back("...");
  bool isResultKnown = !type->getReturnType()->isSpecificBuiltinType(BuiltinType::Dependent);
  if (!isResultKnown)
    unit.refuse(block->getCaretLocation(), "a block in a template whose result type is not written");

  Text captures = captureList(unit, declaration, region);
  Text lambda = nullptr;
  {
    llvm::SaveAndRestore inside(unit.region, region);
    llvm::SaveAndRestore statement(unit.currentStatement, {});
    lambda = text.format("[$0]($1) -> $2 $3", captures, llvm::join(parameters, ", "),
                         unit.types.declareValue(type->getReturnType()),
                         unit.braces(declaration->getBody(), prologueOf(unit, declaration, declaration->parameters())));
  }
  Text maker = text.code("ub::global_block");
  if (lastsForStatement) {
    StringRef home = unit.names.freshLocal("block");
    unit.currentStatement.storage.push_back(text.format("ub::block_home $0;", home));
    unit.currentStatement.storageHasCleanup = true;
    maker = text.format("$0.hold", home);
  } else if (!region->captures.empty() || region->usesThis) {
    maker = text.code("ub::block_home().hold");
  }
  return text.format("$0<$1>($2,\n    $3)", maker, unit.types.declareValue(block->getType()),
                     description(unit, type, [&] { return unit.context.getObjCEncodingForBlock(block); }), lambda);
}

/// ARC copies a block that outlives its expression. Without it, only one that is just passed to a call may end there,
/// and that spares a `case` label from jumping past its home.
static bool mustOutliveExpression(const Unit &unit, const Ancestry &ancestry) {
  size_t level = 1;
  while (isa_and_nonnull<ParenExpr, CastExpr>(ancestry.at(level).statement))
    ++level;
  const auto *variable = dyn_cast_or_null<VarDecl>(
      ancestry.at(level + isa_and_nonnull<FullExpr>(ancestry.at(level).statement)).declaration);
  bool isInSwitch = llvm::any_of(
      ancestry.outwards(), [](const Ancestry::Step &step) { return isa_and_nonnull<SwitchStmt>(step.statement); });
  bool isInStatement = llvm::any_of(
      ancestry.outwards(), [](const Ancestry::Step &step) { return isa_and_nonnull<CompoundStmt>(step.statement); });
  if (unit.usesArc())
    return isInStatement && variable && !isOwner(variable->getType());
  return isInStatement && !(isInSwitch && isa_and_nonnull<CallExpr, ObjCMessageExpr>(ancestry.at(level).statement));
}

void indexBlock(Unit &unit, const Ancestry &ancestry, const BlockExpr *block) {
  const Region *region = unit.regions.openedBy(block->getBlockDecl());
  if (!region)
    return;
  bool lasts = (!region->captures.empty() || region->usesThis) && mustOutliveExpression(unit, ancestry);
  if (lasts)
    reserveStorage(unit, ancestry);
  unit.replace(block, "block", [&unit, block, lasts] { return lowerBlock(unit, block, lasts); });
}

static std::string encodingOf(const ASTContext &context, const FunctionProtoType *type) {
  std::string encoding;
  context.getObjCEncodingForType(type->getReturnType(), encoding);
  encoding += "@?";
  for (QualType parameter : type->param_types())
    context.getObjCEncodingForType(parameter, encoding);
  return encoding;
}

/// The lambda, if the node converts one to a block.
static const Expr *convertedLambda(const Expr *node) {
  if (const auto *block = dyn_cast<BlockExpr>(node); block && block->getBlockDecl()->isConversionFromLambda())
    return block->getBlockDecl()->captures().front().getCopyExpr();
  const auto *call = dyn_cast<CXXMemberCallExpr>(node);
  const auto *conversion = call ? dyn_cast_or_null<CXXConversionDecl>(call->getMethodDecl()) : nullptr;
  return conversion && conversion->isLambdaToBlockPointerConversion() ? call->getImplicitObjectArgument() : nullptr;
}

Text lowerLambdaConversion(Unit &unit, const Expr *node) {
  const Expr *lambda = convertedLambda(node);
  if (!lambda)
    return nullptr;
  const auto *type = node->getType()->getPointeeType()->castAs<FunctionProtoType>();
  return unit.text.format("ub::from_lambda<$0>::make($1, $2)", unit.types.declareValue(node->getType()),
                          description(unit, type, [&] { return encodingOf(unit.context, type); }), unit.value(lambda));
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

static void indexCaptures(Unit &unit, const Ancestry &ancestry, const LambdaExpr *lambda) {
  const Region *region = unit.regions.openedBy(lambda->getCallOperator());
  Span introducer = unit.tokens.span(lambda->getIntroducerRange());
  std::string added;
  for (const VarDecl *variable : region->captures) {
    if (unit.regions.copierOf(variable, region) != region || !needsOwningCopy(unit, variable, ancestry.region))
      continue;
    const auto *written = llvm::find_if(lambda->explicit_captures(), [&](const LambdaCapture &capture) {
      return capture.capturesVariable() && capture.getCapturedVar() == variable;
    });
    if (written != lambda->explicit_capture_end())
      unit.replaceTokens(unit.tokens.span(written->getLocation()), "capture", owningCopy(variable));
    else
      added += ", " + owningCopy(variable);
  }
  if (!added.empty())
    unit.replaceTokens(Span::at(introducer.end - 1), "capture", added + "]");
}

void indexLambda(Unit &unit, const Ancestry &ancestry, const Expr *expression) {
  if (const auto *lambda = dyn_cast<LambdaExpr>(expression))
    return indexCaptures(unit, ancestry, lambda);
  if (convertedLambda(expression))
    unit.replace(expression, "lambda as a block",
                 [&unit, expression] { return lowerLambdaConversion(unit, expression); });
}

} // namespace unbracket::cxx
