#include "frontend/OldNullability.h"

using namespace clang;

namespace unbracket {

static constexpr StringRef Nonnull = "__nonnull";

// __ub_if_list expands only before a parenthesis, and its comma then moves the attribute into second place.
static constexpr const char *Definitions = R"(#define __nullable _Nullable
#define __null_unspecified _Null_unspecified
#define __ub_if_list(...) , __ub_nonnull_attribute,
#define __ub_second(first, second, ...) second
#define __ub_choose(...) __ub_second(__VA_ARGS__)
#define __ub_nonnull_attribute(list) __attribute__((__nonnull__ list))
#define __nonnull(...) __ub_choose(__ub_if_list __VA_ARGS__, _Nonnull, )(__VA_ARGS__)
)";

namespace {

/// Older versions of glibc define `__nonnull` without asking, and so do headers that bring Apple's spelling to Linux.
/// Either definition would break the other's uses, so the first one stays.
class NonnullKeeper : public PPCallbacks {
public:
  explicit NonnullKeeper(Preprocessor &preprocessor) : preprocessor(preprocessor) {}

  void MacroDefined(const Token &name, const MacroDirective *) override {
    IdentifierInfo *identifier = name.getIdentifierInfo();
    if (identifier->getName() != Nonnull)
      return;
    if (predefined) {
      preprocessor.appendDefMacroDirective(identifier, predefined, name.getLocation());
      return;
    }
    predefined = preprocessor.getMacroInfo(identifier);
    predefined->setIsAllowRedefinitionsWithoutWarning(true);
  }

private:
  Preprocessor &preprocessor;
  MacroInfo *predefined = nullptr;
};

} // namespace

void predefineOldNullability(Preprocessor &preprocessor) {
  // The predefined text opens with a line marker that makes it a system header, and ends with the -D flags.
  std::string text = preprocessor.getPredefines();
  text.insert(text.find('\n') + 1, Definitions);
  preprocessor.setPredefines(std::move(text));
  preprocessor.addPPCallbacks(std::make_unique<NonnullKeeper>(preprocessor));
}

void respellOldNullability(Preprocessor &preprocessor, Token &token) {
  if (token.isNot(tok::identifier) || token.getIdentifierInfo()->getName() != Nonnull)
    return;
  // A parser that may backtrack has a copy of its own.
  const bool isCached = preprocessor.isBacktrackEnabled() && preprocessor.IsPreviousCachedToken(token);
  token.setKind(tok::kw__Nonnull);
  token.setIdentifierInfo(preprocessor.getIdentifierInfo("_Nonnull"));
  if (isCached)
    preprocessor.ReplacePreviousCachedToken(token);
}

bool isNullability(const Token &token) {
  return token.isOneOf(tok::kw__Nonnull, tok::kw__Nullable, tok::kw__Nullable_result, tok::kw__Null_unspecified);
}

} // namespace unbracket
