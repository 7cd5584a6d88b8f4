// Corrects guessed types from their uses. Of two sides that disagree, the one with less evidence gives way.
//
//   CGFloat gap = label.indent * 2;   "invalid operands ('id' and 'int')"   ->   - (CGFloat)indent;
#include "guess/Attempt.h"
#include "guess/Conventions.h"

#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace unbracket {
namespace {

/// One side of an assignment, a comparison or the like.
struct Side {
  Slot *slot = nullptr; ///< Null unless the side's type is a guess.
  QualType type;
};

/// The uses of variables whose type is deduced, such as the copies of their arguments that MIN and MAX compare.
class Copies : ConstDynamicRecursiveASTVisitor {
public:
  explicit Copies(const ASTContext &context) {
    for (const Decl *declaration : context.getTranslationUnitDecl()->decls())
      if (!context.getSourceManager().isInSystemHeader(declaration->getLocation()))
        TraverseDecl(declaration);
  }

  /// The initial value if `range` is such a use, or else `range`.
  SourceRange originalOf(SourceRange range) const {
    return range.getBegin() == range.getEnd() ? originals.lookup_or(range.getBegin(), range) : range;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *use) override {
    const auto *copy = dyn_cast<VarDecl>(use->getDecl());
    if (copy && copy->hasInit() && copy->getType()->getAs<AutoType>())
      originals[use->getLocation()] = copy->getInit()->getSourceRange();
    return true;
  }

private:
  llvm::DenseMap<SourceLocation, SourceRange> originals;
};

class Reviser : public DynamicRecursiveASTVisitor {
public:
  explicit Reviser(const Attempt &attempt)
      : attempt(attempt), outline(attempt.outline), tokens(outline.tokens), guesses(attempt.guesses),
        copies(attempt.sema.Context) {}

  void consider(const Problem &problem) {
    unsigned token = tokens.find(problem.location);
    if (token == NoIndex)
      return;
    if (problem.is({diag::err_typecheck_convert_incompatible, diag::ext_typecheck_convert_int_pointer,
                    diag::ext_typecheck_convert_pointer_int, diag::err_typecheck_convert_incompatible_block_pointer,
                    diag::err_int_to_block_pointer})) {
      auto action = static_cast<AssignmentAction>(problem.numbers.empty() ? 0 : problem.numbers[0]);
      bool namesTargetFirst = action == AssignmentAction::Assigning || action == AssignmentAction::Initializing;
      convert(problem, namesTargetFirst);
    } else if (problem.is({diag::err_arc_mismatched_cast, diag::err_arc_cast_requires_bridge})) {
      convert(problem, /*namesTargetFirst=*/false);
    } else if (problem.is({diag::err_property_not_found, diag::err_no_member,
                           diag::err_typecheck_member_reference_struct_union,
                           diag::err_typecheck_member_reference_suggestion})) {
      access(problem, tokens[token].is(tok::period) ? token + 1 : token);
    } else if (problem.is({diag::err_objc_property_requires_object, diag::err_objc_type_arg_not_id_compatible})) {
      for (unsigned end = tokens.next(token, tok::semi); token < end; ++token)
        if (Guess *type = guesses.find(Guess::Type, tokens.word(token)); type && revise(&type->value, "id"))
          break;
    } else if (problem.is({diag::err_typecheck_invalid_operands, diag::ext_typecheck_comparison_of_pointer_integer,
                           diag::ext_typecheck_cond_pointer_integer_mismatch,
                           diag::err_typecheck_cond_incompatible_operands,
                           diag::ext_typecheck_ordered_comparison_of_pointer_and_zero,
                           diag::ext_typecheck_ordered_comparison_of_pointer_integer})) {
      combine(problem, token);
    } else if (StringRef wanted = typeWantedBy(problem); !wanted.empty()) {
      for (SourceRange range : problem.ranges)
        if (Slot *slot = slotOf(range); slot && (revise(typedefOf(slot), wanted) || revise(slot, wanted)))
          return;
      if (problem.is({diag::err_invalid_collection_element}))
        revise(slotEndingAt(endOfOperand(token)), wanted);
      if (problem.is({diag::err_typecheck_statement_requires_integer}))
        revise(slotEndingAt(outline.partner(token + 1)), wanted);
    }
  }

  bool TraverseDecl(Decl *declaration) override {
    return !declaration || attempt.sema.getSourceManager().isInSystemHeader(declaration->getLocation()) ||
           DynamicRecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool VisitObjCMessageExpr(ObjCMessageExpr *send) override {
    if (const ObjCMethodDecl *method = send->getMethodDecl(); method && attempt.lineOfGuess(method->getLocation()))
      learn(guesses.find(Guess::Method, (method->isInstanceMethod() ? "-" : "+") + send->getSelector().getAsString()),
            ArrayRef(send->getArgs(), send->getNumArgs()));
    return true;
  }

  bool VisitCallExpr(CallExpr *call) override {
    if (const FunctionDecl *function = call->getDirectCallee(); function && function->getIdentifier())
      learn(guesses.find(Guess::Function, function->getName()), ArrayRef(call->getArgs(), call->getNumArgs()));
    return true;
  }

private:
  /// NO, 0 and a block pass for an `id`, and 0.5 for an integer, with no complaint.
  void learn(Guess *callee, ArrayRef<Expr *> arguments) {
    if (!callee)
      return;
    for (auto [slot, argument] : llvm::zip(callee->parameters, arguments)) {
      const Expr *written = argument->IgnoreParenImpCasts();
      if (const auto *opaque = dyn_cast<OpaqueValueExpr>(written); opaque && opaque->getSourceExpr())
        written = opaque->getSourceExpr()->IgnoreParenImpCasts();
      QualType type = written->getType();
      bool isDefault = slot.evidence == Evidence::None && slot.type == "id";
      if ((isDefault && (type->isArithmeticType() || type->isBlockPointerType() ||
                         (type->isCARCBridgableType() && !type->isVoidPointerType()))) ||
          (type->isRealFloatingType() && argument->getType()->isIntegerType()))
        revise(&slot, isa<ObjCBoolLiteralExpr>(written) ? "BOOL" : attempt.spell(type));
    }
  }

  static StringRef typeWantedBy(const Problem &problem) {
    if (problem.is({diag::err_bad_receiver_type, diag::err_collection_expr_type, diag::err_invalid_collection_element,
                    diag::err_typecheck_subscript_value, diag::err_objc_subscript_base_type}))
      return "id";
    if (problem.is({diag::err_typecheck_statement_requires_scalar, diag::err_typecheck_cond_expect_scalar}))
      return "BOOL";
    if (problem.is({diag::err_typecheck_statement_requires_integer, diag::err_typecheck_subscript_not_integer,
                    diag::err_expr_not_ice, diag::err_ice_not_integral, diag::err_objc_illegal_boxed_expression_type}))
      return "NSInteger";
    if (problem.is({diag::err_arithmetic_nonfragile_interface, diag::err_typecheck_unary_expr,
                    diag::err_cast_pointer_to_non_pointer_int, diag::err_typecheck_sub_ptr_compatible}))
      return "CGFloat";
    if (problem.is({diag::err_arc_bridge_cast_incompatible}))
      return "void *";
    return problem.is({diag::err_typecheck_call_not_function}) ? "void (^)()" : "";
  }

  /// The errors of one parse describe the types that it began with, so a slot changes once in it.
  bool revise(Slot *slot, StringRef type, Evidence evidence = Evidence::Use) {
    if (!slot || revised.contains(slot))
      return slot;
    if (slot->type == "instancetype" || !guesses.revise(*slot, type, evidence))
      return false;
    revised.insert(slot);
    return true;
  }

  Slot *typedefOf(const Slot *slot) {
    Guess *type = guesses.find(Guess::Type, slot->type);
    return type && type->value.evidence == Evidence::None ? &type->value : nullptr;
  }

  Slot *typedefOf(QualType type) {
    const auto *alias = type->getAs<TypedefType>();
    Guess *guess = alias ? guesses.find(Guess::Type, alias->getDecl()->getName()) : nullptr;
    return guess && guess->value.evidence == Evidence::None ? &guess->value : nullptr;
  }

  /// `receiver` is the token that would name the class, in a class message.
  Guess *methodFor(const std::string &selector, unsigned receiver, unsigned next) {
    bool isClass = receiver + 1 == next && !tokens.word(receiver).empty() && llvm::isUpper(tokens.word(receiver)[0]);
    Guess *likely = guesses.find(Guess::Method, (isClass ? "+" : "-") + selector);
    return likely ? likely : guesses.find(Guess::Method, (isClass ? "-" : "+") + selector);
  }

  Guess *calleeAt(unsigned open, const Application &application) {
    if (tokens[open].is(tok::l_paren))
      return guesses.find(Guess::Function, application.name);
    return methodFor(application.name, open + 1, tokens[open + 2].is(tok::period) ? NoIndex : open + 2);
  }

  Slot *slotEndingAt(unsigned last) {
    Guess *guess = nullptr;
    if (tokens[last].isOneOf(tok::r_paren, tok::r_square) && outline.partner(last) < last) {
      Application application = outline.applicationAt(outline.partner(last));
      if (application.name.empty())
        return tokens[last].is(tok::r_paren) ? slotEndingAt(last - 1) : nullptr;
      guess = calleeAt(outline.partner(last), application);
    } else if (tokens[last - 1].is(tok::period)) {
      guess = methodFor(tokens.word(last).str(), last - 2, last - 1);
    } else {
      guess = guesses.find(Guess::Constant, tokens.word(last));
    }
    return guess ? &guess->value : nullptr;
  }

  unsigned endOfOperand(unsigned first) const {
    unsigned last = outline.after(first) - 1;
    while (tokens[last + 1].isOneOf(tok::period, tok::l_paren))
      last = tokens[last + 1].is(tok::period) ? last + 2 : outline.after(last + 1) - 1;
    return last;
  }

  /// The guess that gives a whole expression its type. The last operand of `a * b.c` does not.
  Slot *slotOf(SourceRange range) {
    range = copies.originalOf(range);

    Span span = tokens.span(range);
    while (!span.empty() && tokens[span.begin].is(tok::l_paren) && outline.after(span.begin) == span.end)
      span = {span.begin + 1, span.end - 1};
    for (unsigned token = span.begin; token < span.end; token = outline.after(token))
      if (tokens[token].is(tok::question))
        break;
      else if (tokens[token].isOneOf(tok::plus, tok::minus, tok::star, tok::slash, tok::pipe, tok::amp, tok::exclaim,
                                     tok::equalequal, tok::exclaimequal, tok::less, tok::greater, tok::ampamp,
                                     tok::pipepipe))
        return nullptr;
    return span.empty() ? nullptr : slotEndingAt(span.end - 1);
  }

  /// The guess that the expression starting at `first` is assigned or passed to.
  Slot *targetOf(unsigned first) {
    if (tokens[first - 1].is(tok::equal) && tokens[first - 3].isNot(tok::period))
      return slotEndingAt(first - 2);
    if (StringRef property = tokens.word(first - 2); tokens[first - 1].is(tok::equal) && !property.empty()) {
      Guess *setter =
          methodFor("set" + property.take_front().upper() + property.drop_front().str() + ":", first - 4, first - 3);
      return setter ? setter->parameters.data() : nullptr;
    }
    unsigned open = outline.parent(first);
    Application application = outline.applicationAt(open);
    Guess *callee = calleeAt(open, application);
    size_t index = llvm::find(application.arguments, first) - application.arguments.begin();
    return callee && index < std::min(callee->parameters.size(), application.arguments.size())
               ? &callee->parameters[index]
               : nullptr;
  }

  /// `id` is what is guessed for want of anything better, so it counts for least.
  static int weight(const Side &side) {
    return side.slot ? (2 * static_cast<int>(side.slot->evidence)) + !side.type->isObjCObjectPointerType() : INT_MAX;
  }

  void reconcile(Side weak, Side strong) {
    if (revised.contains(weak.slot) || revised.contains(strong.slot))
      return;
    for (Side *side : {&weak, &strong})
      if (!side->slot)
        side->slot = typedefOf(side->type);
    if (weight(strong) < weight(weak))
      std::swap(weak, strong);
    auto adopt = [&](const Side &from, const Side &to) {
      return !from.type->isVoidType() &&
             revise(to.slot, attempt.spell(from.type), from.slot ? from.slot->evidence : Evidence::Use);
    };
    if (!adopt(strong, weak))
      adopt(weak, strong);
  }

  void convert(const Problem &problem, bool namesTargetFirst) {
    if (problem.types.size() < 2 || problem.ranges.empty())
      return;
    SourceRange value = problem.ranges.back();
    Span span = tokens.span(value);
    if (!span.empty())
      reconcile({targetOf(span.begin), problem.types[!namesTargetFirst]},
                {slotOf(value), problem.types[namesTargetFirst]});
  }

  void combine(const Problem &problem, unsigned operation) {
    if (problem.types.size() < 2 || problem.ranges.size() < 2)
      return;
    Side left = {slotOf(problem.ranges[0]), problem.types[0]}, right = {slotOf(problem.ranges[1]), problem.types[1]};

    if (tokens[operation].isOneOf(tok::equalequal, tok::exclaimequal, tok::question, tok::colon))
      return reconcile(left, right);
    bool isReal = tokens[operation].isOneOf(tok::plus, tok::minus, tok::star, tok::slash, tok::plusequal,
                                            tok::minusequal, tok::starequal, tok::slashequal) ||
                  left.type->isRealFloatingType() || right.type->isRealFloatingType();
    for (const Side &side : {left, right})
      if (!side.type->isArithmeticType())
        revise(side.slot, isReal ? "CGFloat" : "NSInteger");
  }

  /// `member` follows a dot, and what precedes the dot has no such member.
  void access(const Problem &problem, unsigned member) {
    StringRef name = tokens.word(member);
    if (name.empty() || tokens[member - 1].isNot(tok::period))
      return;
    for (const std::string &type : guesses.names(Guess::Type)) {
      Guess &guess = *guesses.find(Guess::Type, type);
      if (!StringRef(problem.message).contains(type + "'") || problem.is({diag::err_property_not_found}))
        continue;
      guesses.revise(guess.value, AnyStruct, Evidence::Use);
      if (!llvm::is_contained(guess.fields, name)) {
        guess.fields.push_back(name.str());
        guesses.noteChange();
      }
      return;
    }
    if (problem.is({diag::err_property_not_found}) && !problem.types[0]->isObjCIdType())
      return;
    StringRef geometry = structWithField(name);
    Slot *base = slotEndingAt(member - 2);
    revise(base, geometry.empty() ? AnyObject : geometry);
  }

  const Attempt &attempt;
  const Outline &outline;
  const Tokens &tokens;
  Guesses &guesses;
  llvm::DenseSet<const Slot *> revised;
  Copies copies;
};

} // namespace

void reviseTypes(const Attempt &attempt) {
  Reviser reviser(attempt);
  for (const Problem &problem : attempt.problems)
    reviser.consider(problem);
  reviser.TraverseAST(attempt.sema.Context);
}

} // namespace unbracket
