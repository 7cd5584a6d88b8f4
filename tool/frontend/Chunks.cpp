#include "frontend/Chunks.h"

#include "clang/AST/DeclObjC.h"

using namespace clang;

namespace unbracket {
namespace {

class Cutter {
public:
  Cutter(const Tokens &tokens, ASTContext &context) : tokens(tokens) {
    placeMembers(context.getTranslationUnitDecl());
    llvm::stable_sort(placed, llvm::less_first());
  }

  Chunk cut(unsigned start) {
    Chunk chunk = measure(start);
    for (; nextPlaced < placed.size() && placed[nextPlaced].first < chunk.tokens.end; ++nextPlaced)
      chunk.declarations.push_back(placed[nextPlaced].second);
    if (chunk.kind == Chunk::ContainerHead)
      for (Decl *declaration : chunk.declarations)
        if (isa<ObjCContainerDecl>(declaration))
          container = declaration;
    if (chunk.kind == Chunk::ContainerEnd)
      chunk.declarations = {container};
    return chunk;
  }

private:
  void placeMembers(const DeclContext *scope) {
    for (Decl *member : scope->decls()) {
      if (!isa<ObjCIvarDecl, LinkageSpecDecl>(member))
        place(member);
      if (isa<ObjCContainerDecl, LinkageSpecDecl>(member))
        placeMembers(cast<DeclContext>(member));
    }
  }

  void place(Decl *declaration) {
    unsigned token = tokens.find(declaration->getLocation());
    if (token == NoIndex || declaration->isImplicit() || isa<BlockDecl>(declaration))
      return;
    if (auto *method = dyn_cast<ObjCMethodDecl>(declaration); method && method->isSynthesizedAccessorStub())
      return;
    placed.emplace_back(token, declaration);
    if (auto *function = declaration->getAsFunction();
        function && function->doesThisDeclarationHaveABody() && !function->isDefaulted())
      endOfDefinitionAt[token] = tokens.span(function->getBody()).end;
    else if (isa<NamespaceDecl>(declaration))
      endOfDefinitionAt[token] = tokens.afterMatch(tokens.next(token, tok::l_brace));
  }

  Chunk measure(unsigned start) const {
    if (tokens[start].is(tok::r_brace))
      return {Chunk::Linkage, Span::at(start), {}};
    if (tokens[start].is(tok::kw_extern) && tokens[start + 1].is(tok::string_literal) &&
        tokens[start + 2].is(tok::l_brace))
      return {Chunk::Linkage, {start, start + 3}, {}};
    unsigned first = start;
    while (tokens[first].isOneOf(tok::kw___attribute, tok::kw_extern, tok::string_literal))
      first = tokens[first].is(tok::kw___attribute) ? tokens.afterMatch(first + 1) : first + 1;
    if (tokens[first].isOneOf(tok::minus, tok::plus))
      return {Chunk::Member, {start, endOfMethod(first)}, {}};
    if (tokens[first].isNot(tok::at))
      return {Chunk::Declaration, {start, endOfDeclaration(start)}, {}};

    StringRef keyword = tokens.word(first + 1);
    if (keyword == "end")
      return {Chunk::ContainerEnd, {start, first + 2}, {}};
    if (keyword == "optional" || keyword == "required")
      return {Chunk::Member, {start, first + 2}, {}};
    bool definesProtocol = keyword == "protocol" && !tokens[first + 3].isOneOf(tok::semi, tok::comma);
    if (keyword == "interface" || keyword == "implementation" || definesProtocol)
      return {Chunk::ContainerHead, {start, endOfHead(first + 3)}, {}};
    return {Chunk::Member, {start, tokens.next(first, tok::semi) + 1}, {}};
  }

  unsigned endOfHead(unsigned token) const {
    while (tokens[token].isOneOf(tok::less, tok::l_paren, tok::colon))
      token = tokens[token].is(tok::colon) ? token + 2 : tokens.afterMatch(token);
    return tokens[token].is(tok::l_brace) ? tokens.afterMatch(token) : token;
  }

  unsigned endOfMethod(unsigned token) const {
    while (!tokens[token].isOneOf(tok::semi, tok::l_brace, tok::eof))
      token = tokens[token].is(tok::l_paren) ? tokens.afterMatch(token) : token + 1;
    if (tokens[token].is(tok::semi))
      ++token; // which a definition may have too
    return tokens[token].is(tok::l_brace) ? tokens.afterMatch(token) : token;
  }

  unsigned endOfDeclaration(unsigned token) const {
    for (int depth = 0; token < tokens.size(); ++token) {
      const Token &current = tokens[token];
      if (unsigned end = endOfDefinitionAt.lookup(token))
        return end;
      depth += current.is(tok::l_brace) - current.is(tok::r_brace);
      if (depth == 0 && current.is(tok::semi))
        return token + 1;
    }
    return token;
  }

  const Tokens &tokens;
  std::vector<std::pair<unsigned, Decl *>> placed;
  size_t nextPlaced = 0;
  llvm::DenseMap<unsigned, unsigned> endOfDefinitionAt;
  Decl *container = nullptr;
};

} // namespace

std::vector<Chunk> findChunks(const Transcript &transcript, const Tokens &tokens, Headers &headers,
                              ASTContext &context) {
  Cutter cutter(tokens, context);
  std::vector<Chunk> chunks;
  for (unsigned token = 0; token < tokens.size();) {
    if (!headers.candidates()[transcript.inclusionOfToken[token]]) {
      ++token;
      continue;
    }
    chunks.push_back(cutter.cut(token));
    token = chunks.back().tokens.end;
  }

  auto isInsideChunk = [&](unsigned token) {
    auto chunk = llvm::partition_point(chunks, [&](const Chunk &candidate) { return candidate.tokens.end <= token; });
    return chunk != chunks.end() && chunk->tokens.begin < token;
  };
  for (auto [index, inclusion] : llvm::enumerate(transcript.inclusions))
    if (!inclusion.tokens.empty() && (isInsideChunk(inclusion.tokens.begin) || isInsideChunk(inclusion.tokens.end)))
      headers.markPartial(index);
  return chunks;
}

} // namespace unbracket
