// Tells a missing type from a missing value by the tokens around the name.
//
//   UILabel *label;   a class        UIEdgeInsets insets;   a typedef        id<UITableViewDelegate>   a protocol
#include "guess/Attempt.h"
#include "guess/Conventions.h"

#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace clang;

namespace unbracket {
namespace {

class TypeGuesser {
public:
  explicit TypeGuesser(const Attempt &attempt)
      : attempt(attempt), outline(attempt.outline), tokens(outline.tokens), guesses(attempt.guesses) {}

  void consider(const Problem &problem) {
    if (withdrawClash(problem))
      return;
    unsigned token = attempt.tokenOf(problem);
    if (token == NoIndex || guessWrapper(token) || guessAttribute(problem, token) || guessMacroNear(token) ||
        guessBlockParameters(token))
      return;
    if (problem.is({diag::err_undeclared_protocol, diag::err_objc_type_arg_missing}))
      guesses.add(Guess::Protocol, problem.names.empty() ? tokens.word(token) : problem.names[0]);
    else if (problem.is({diag::err_undef_superclass, diag::err_forward_superclass, diag::err_undef_interface,
                         diag::warn_undef_interface}))
      guessClass(tokens.word(token));
    else if (problem.is({diag::err_arc_receiver_forward_class, diag::err_arc_receiver_forward_instance,
                         diag::err_property_not_found_forward_class, diag::err_property_not_as_forward_class,
                         diag::err_category_forward_interface, diag::err_arc_collection_forward,
                         diag::err_incomplete_member_access}))
      guessForwardClass(problem, token);
    else if (problem.is({diag::err_unknown_typename, diag::err_expected_type}))
      guessType(token, /*isKnownToBeType=*/true);
    else if (problem.is({diag::err_undeclared_var_use}))
      guessType(token, /*isKnownToBeType=*/false);
    else if (DiagnosticIDs::getCategoryNameFromID(DiagnosticIDs::getCategoryNumberForDiag(problem.id)) ==
                 "Parse Issue" ||
             problem.is({diag::err_expected}))
      for (unsigned near : {token, token - 1, token - 2})
        if (isUndeclared(near) && isUsedAsTypedef(near))
          guessType(near, /*isKnownToBeType=*/true);
  }

private:
  bool withdrawClash(const Problem &problem) {
    if (unsigned line = attempt.lineOfGuess(problem.location))
      return guesses.withdraw(line);
    return problem.is({diag::err_redefinition, diag::err_redefinition_different_kind, diag::err_duplicate_class_def,
                       diag::err_redefinition_different_typedef, diag::err_redefinition_different_type,
                       diag::err_redefinition_of_enumerator, diag::err_conflicting_types,
                       diag::err_static_non_static}) &&
           llvm::any_of(problem.notes,
                        [&](SourceLocation note) { return guesses.withdraw(attempt.lineOfGuess(note)); });
  }

  bool isUndeclared(unsigned token) const {
    return tokens[token].is(tok::identifier) &&
           attempt.sema.Context.getTranslationUnitDecl()->lookup(tokens[token].getIdentifierInfo()).empty();
  }

  /// Only a macro can take statements for its argument.
  bool guessWrapper(unsigned token) {
    unsigned open = tokens[token + 1].is(tok::l_paren) && isUndeclared(token) ? token + 1 : outline.parent(token);
    if (tokens[open].isNot(tok::l_paren) || tokens[open - 1].isNot(tok::identifier))
      return false;
    for (unsigned inner = open + 1; inner < outline.partner(open); inner = outline.after(inner))
      if (tokens[inner].isOneOf(tok::semi, tok::kw_if, tok::kw_for))
        return guesses.add(Guess::Macro, tokens.word(open - 1), {.value = {"__VA_ARGS__"}, .isVariadic = true});
    return false;
  }

  /// A word between a declarator and its semicolon can only be an attribute.
  bool guessAttribute(const Problem &problem, unsigned last) {
    return problem.is({diag::err_expected_semi_decl_list, diag::err_invalid_token_after_toplevel_declarator}) &&
           tokens[last + 1].is(tok::identifier) && !tokens[last + 1].isAtStartOfLine() &&
           !looksLikeMacro(tokens.word(last)) &&
           guesses.add(Guess::Macro, tokens.word(last + 1),
                       {.value = {""}, .isVariadic = tokens[last + 2].is(tok::l_paren)});
  }

  /// Clang takes `^(UIImage *image)` for something else altogether if it does not know the first word.
  bool guessBlockParameters(unsigned token) {
    unsigned open = tokens[token].is(tok::caret)     ? token + 1
                    : tokens[token].is(tok::l_paren) ? token
                                                     : outline.parent(token);
    if (tokens[open].isNot(tok::l_paren) || tokens[open - 1].isNot(tok::caret) || !isUndeclared(open + 1) ||
        !tokens[open + 2].isOneOf(tok::star, tok::identifier, tok::less))
      return false;
    guessType(open + 1, /*isKnownToBeType=*/true);
    return true;
  }

  /// Outside code, an unknown word in capitals is an attribute or a storage class.
  bool guessMacroNear(unsigned token) {
    if (tokens[outline.parent(token)].is(tok::l_paren))
      token = outline.parent(token);
    if (outline.parent(token) != NoIndex && tokens[token].isNot(tok::identifier))
      return false;
    for (unsigned near : {token, token + 1, token - 1, token - 2, outline.partner(token - 1) - 1}) {
      StringRef name = tokens.word(near);
      bool isValue = !tokens[near - 1].isOneOf(tok::identifier, tok::semi, tok::r_paren, tok::r_brace, tok::greater) &&
                     tokens.word(near - 1).empty();
      bool isInCode = outline.parent(near) != NoIndex && tokens[near - 1].isNot(tok::identifier);
      if (!looksLikeMacro(name) || isValue || isInCode || tokens[outline.parent(near)].is(tok::l_square) ||
          tokens[near + 1].is(tok::equal) || (!isUndeclared(near) && tokens[near + 1].isNot(tok::l_paren)))
        continue;
      guesses.add(Guess::Macro, name,
                  {.value = {macroBodyByName(name).str()}, .isVariadic = tokens[near + 1].is(tok::l_paren)});
      return true;
    }
    return false;
  }

  void guessClass(StringRef name) {
    if (!name.empty())
      guesses.add(Guess::Class, name);
  }

  void guessForwardClass(const Problem &problem, unsigned token) {
    for (QualType type : problem.types)
      if (const auto *object =
              (type->isObjCObjectPointerType() ? type->getPointeeType() : type)->getAs<ObjCObjectType>();
          object && object->getInterface())
        guessClass(object->getInterface()->getName());
    if (problem.is({diag::err_category_forward_interface}))
      guessClass(tokens.word(token));
  }

  bool isUsedAsClass(unsigned token) const {
    const Token &next = tokens[token + 1];
    if (tokens[token - 1].is(tok::l_square) && !tokens.word(token + 1).empty())
      return true;
    if (next.is(tok::period))
      return structWithField(tokens.word(token + 2)).empty() && !tokens.word(token).contains("Insets");
    if (next.is(tok::less))
      return outline.startsStatement(token);
    return next.is(tok::star) && (outline.startsStatement(token) || tokens[token + 3].is(tok::equal) ||
                                  tokens[token + 2].isOneOf(tok::r_paren, tok::greater, tok::greatergreater) ||
                                  tokens.word(token + 3) == "in");
  }

  bool isUsedAsTypedef(unsigned token) const {
    if (!llvm::isUpper(tokens.word(token).front()) && !tokens.word(token).ends_with("_t"))
      return false;
    if (tokens[token + 1].isOneOf(tok::identifier, tok::kw_const))
      return outline.startsStatement(token) || tokens[token + 2].is(tok::equal);
    bool isInParentheses = tokens[token - 1].is(tok::l_paren) && tokens[token + 1].is(tok::r_paren) &&
                           (tokens.word(token - 2).empty() || tokens[token - 2].is(tok::kw_return));
    return isInParentheses && tokens[token + 2].isOneOf(tok::identifier, tok::numeric_constant, tok::l_square,
                                                        tok::l_paren, tok::l_brace, tok::at);
  }

  void guessType(unsigned token, bool isKnownToBeType) {
    if (tokens[token].isNot(tok::identifier))
      return;
    StringRef name = tokens.word(token);
    if (guesses.find(Guess::Class, name) || guesses.find(Guess::Type, name))
      return;
    ArrayRef<unsigned> uses = outline.usesOf(name);
    bool isTypedef = llvm::any_of(uses, [&](unsigned use) { return isUsedAsTypedef(use); });
    bool canBeClass = llvm::isUpper(name.front()) && !isTypedef && !name.ends_with("Ref") &&
                      globalByName(name, /*isFunction=*/false, scratch).type != "NSString *";
    bool isPointedTo = isKnownToBeType && tokens[token + 1].isOneOf(tok::star, tok::less);
    if ((isPointedTo && llvm::isUpper(name.front()) && !isTypedef && !name.ends_with("Ref")) ||
        (canBeClass && llvm::any_of(uses, [&](unsigned use) { return isUsedAsClass(use); })) ||
        (!isTypedef && llvm::isUpper(name.front()) && tokens[token + 1].is(tok::star) && isUsedAsClass(token)))
      guessClass(name);
    else if (isKnownToBeType || isTypedef)
      guesses.add(Guess::Type, name, {typeByName(name)});
  }

  const Attempt &attempt;
  const Outline &outline;
  const Tokens &tokens;
  Guesses &guesses;
  /// Takes the typedefs that a mere question about a name would guess.
  Guesses scratch;
};

} // namespace

void declareMissingTypes(const Attempt &attempt) {
  TypeGuesser guesser(attempt);
  for (const Problem &problem : attempt.problems)
    guesser.consider(problem);
}

} // namespace unbracket
