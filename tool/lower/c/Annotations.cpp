#include "lower/c/Annotations.h"

#include "emit/Dialect.h"

#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace unbracket {

static std::string respell(const Site &site, unsigned index) {
  const Token &token = site.tokens[index];
  if (token.is(tok::kw___private_extern__))
    return "UB_HIDDEN";
  if (token.isOneOf(tok::kw___objc_yes, tok::kw___objc_no))
    return token.is(tok::kw___objc_yes) ? "1" : "0";
  if (token.is(tok::kw_half) && !site.context.getTargetInfo().getTriple().isARM() &&
      !site.context.getTargetInfo().getTriple().isAArch64())
    return "_Float16";
  // gcc takes only the standard's word before a storage class.
  if (token.is(tok::kw___thread) && site.tokens[index + 1].isOneOf(tok::kw_static, tok::kw_extern))
    return site.context.getLangOpts().CPlusPlus ? "thread_local" : "_Thread_local";
  // The back end reads GNU C, whatever standard the source keeps to.
  if (token.is(tok::identifier) && llvm::is_contained({"typeof", "asm"}, site.tokens.word(index)))
    return ("ub_" + site.tokens.word(index)).str();
  std::string spelling = site.dialect.respell(site, index);
  return spelling.empty() || site.source.macros.isInSystemMacroBody(index) ? "" : spelling;
}

void indexAnnotations(Site &site, Span span) {
  for (unsigned token = span.begin; token < span.end; ++token) {
    const Token &current = site.tokens[token];
    bool isNoise = current.isOneOf(tok::kw__Nonnull, tok::kw__Nullable, tok::kw__Nullable_result,
                                   tok::kw__Null_unspecified, tok::kw___kindof, tok::kw___bridge,
                                   tok::kw___bridge_transfer, tok::kw___bridge_retained, tok::kw___bridge_retain);
    if (isNoise)
      site.replaceTokens(Span::at(token), "annotation", "");
    else if (std::string older = respell(site, token); !older.empty())
      site.replaceTokens(Span::at(token), "keyword", older);
    else
      indexAttributesAt(site, token);
  }
}

StringRef sharedAngle(const Tokens &tokens, Span span) {
  int open = 0;
  for (unsigned token = span.begin; token < span.end; ++token)
    open += tokens[token].is(tok::less) - tokens[token].is(tok::greater) - 2 * tokens[token].is(tok::greatergreater);
  return open < 0 && tokens[span.end - 1].is(tok::greatergreater) ? ">" : "";
}

// The ranges in a nested list are unreliable, so the type is written afresh from its first token.
void indexObjectType(Site &site, TypeLoc type) {
  const Tokens &tokens = site.tokens;
  auto object = type.getAs<ObjCObjectTypeLoc>();
  if (!object || (object.getNumTypeArgs() == 0 && object.getNumProtocols() == 0))
    return;
  unsigned open =
      tokens.find(object.getNumTypeArgs() > 0 ? object.getTypeArgsLAngleLoc() : object.getProtocolLAngleLoc());
  if (open == NoIndex)
    return;
  unsigned end = open;
  while (tokens[end].is(tok::less))
    end = tokens.afterMatch(end);
  bool hasBase = object.hasBaseTypeAsWritten() && tokens[open - 1].isOneOf(tok::identifier, tok::r_paren);
  site.replaceTokens({open, end}, "type arguments", ((hasBase ? "" : "id") + sharedAngle(tokens, {open, end})).str());
}

} // namespace unbracket
