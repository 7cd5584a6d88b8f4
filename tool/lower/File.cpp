#include "lower/File.h"

#include "lower/Containers.h"
#include "lower/Debugging.h"
#include "lower/Declarations.h"
#include "lower/Index.h"
#include "lower/Outlining.h"
#include "lower/Pruning.h"
#include "lower/Tables.h"
#include "render/Layout.h"

#include "llvm/Support/Path.h"

using namespace clang;

namespace unbracket {
namespace {

constexpr int AbiVersion = 1;

/// What is written or left out as one: a chunk, or several that one macro invocation declares.
struct Section {
  Span tokens;
  SmallVector<const Chunk *, 1> chunks;
  ChunkFacts facts;
  unsigned movesBefore = NoIndex; ///< The section that holds its @end, if it must wait for that.
  bool isRendered = false;
  Text before = nullptr, body = nullptr, after = nullptr;
  Text placed = nullptr; ///< What some other section needs to stand after this one.
};

class FileWriter {
public:
  FileWriter(Unit &unit, const LoweringOptions &options)
      : unit(unit), text(unit.text), source(unit.source), options(options), pruning(unit) {}

  std::string write() {
    index();
    if (unit.context.getDiagnostics().hasFatalErrorOccurred())
      return "";
    renderWhatIsNeeded();
    Text code = assemble();
    Text tables = text.tagged(text.paragraphs({writeTables(unit), methodSymbols(unit)}), TablesConstruct, {});
    Text classes =
        unit.isCxx() ? defineCxxClasses(unit, [&](StringRef name) { return pruning.isUsed(name); }) : nullptr;
    code = text.paragraphs({opening(), classes, unit.symbols.declarations(unit.isCxx() ? "id" : "Class"), code});
    Text file = text.paragraphs({code, undefineNamesIn(tables), tables});
    auto isMacroNeeded = [&](StringRef name) { return pruning.isMacroNeeded(name); };
    const LayoutOptions layout{isMacroNeeded, options.lineDirectives ? &source.manager : nullptr};
    if (!options.presenter || unit.context.getDiagnostics().hasErrorOccurred())
      return layOut(file, layout);
    Text caveat = options.notice.empty() ? nullptr : text.comment("// " + options.notice.front());
    return options.presenter({unit, layout, code, tables, file, std::move(presented), caveat});
  }

private:
  bool sharesInvocation(unsigned token) const {
    const MacroNode *root = source.macros.nodeOf(token);
    while (root && root->parent)
      root = root->parent;
    return root && root->tokens.begin < token;
  }

  void index() {
    SmallVector<unsigned> waiting;
    bool canExtend = false;
    for (const Chunk &chunk : source.chunks) {
      ChunkFacts facts = indexChunk(unit, chunk);
      bool isPlain = chunk.kind == Chunk::Declaration && !facts.standsAlone && !facts.usesLaterDeclaration;
      if (!(canExtend && isPlain && sharesInvocation(chunk.tokens.begin)))
        sections.push_back({chunk.tokens, {}, facts});
      canExtend = isPlain;
      sections.back().tokens.end = chunk.tokens.end;
      sections.back().chunks.push_back(&chunk);
      if (chunk.kind == Chunk::ContainerHead)
        waiting.clear();
      if (facts.usesLaterDeclaration)
        waiting.push_back(sections.size() - 1);
      if (chunk.kind == Chunk::ContainerEnd)
        for (unsigned section : std::exchange(waiting, {}))
          sections[section].movesBefore = sections.size() - 1;
    }
    unit.renderer.seal();
  }

  unsigned inclusionOf(const Section &section) const {
    return source.transcript.inclusionOfToken[section.tokens.begin];
  }

  SourceLocation locationOf(const Section &section) const {
    const auto &declarations = section.chunks.front()->declarations;
    return declarations.empty() ? SourceLocation() : declarations.front()->getBeginLoc();
  }

  void renderWhatIsNeeded() {
    SmallVector<unsigned> always;
    for (auto [index, section] : llvm::enumerate(sections)) {
      if (!source.headers.isInlined(inclusionOf(section)))
        continue;
      if (inclusionOf(section) == 0 || section.chunks.front()->kind == Chunk::Linkage ||
          llvm::any_of(section.chunks, [](const Chunk *chunk) { return llvm::any_of(chunk->declarations, hasEffect); }))
        always.push_back(index);
      else
        for (const Chunk *chunk : section.chunks)
          pruning.offer(index, *chunk);
    }
    pruning.useKeptHeaders();
    for (unsigned index : always)
      render(sections[index], true);
    for (const auto &[token, write] : unit.placed) {
      Section &holder =
          *llvm::partition_point(sections, [&](const Section &section) { return section.tokens.end <= token; });
      unit.helperScope = holder.tokens.end;
      Text added = write();
      holder.placed = text.paragraphs({holder.placed, text.paragraphs(std::exchange(unit.before, {})), added});
      pruning.use(added);
    }
    for (unsigned index = pruning.nextNeeded(); index != NoIndex; index = pruning.nextNeeded())
      render(sections[index], false);
  }

  void render(Section &section, bool isInOrder) {
    if (std::exchange(section.isRendered, true))
      return;
    unit.names.enterDeclaration(section.tokens);
    unit.declarationName = section.facts.name;
    unit.declarationStart = section.tokens.begin;
    unit.helperScope = isInOrder && section.movesBefore == NoIndex ? 0 : section.tokens.end;
    auto write = [&] {
      writeHoisted(unit, section.facts.hoisted,
                   section.movesBefore == NoIndex ? section.tokens.begin : unit.declarationEnd);
      return unit.renderer.render(section.tokens);
    };
    if (section.movesBefore == NoIndex) {
      unit.declarationEnd = section.tokens.end;
      section.body = write();
    } else {
      unit.declarationEnd = sections[section.movesBefore].tokens.begin;
      section.body = unit.renderer.displace(unit.declarationEnd, write);
    }
    section.before = text.tagged(text.paragraphs(std::exchange(unit.before, {})), "", locationOf(section));
    section.after = text.paragraphs(std::exchange(unit.after, {}));
    for (Text part : {section.before, section.body, section.after})
      pruning.use(part);
  }

  /// What stays in the place of a C function that waits for its @end.
  Text prototypeOf(const Section &section) {
    for (const Decl *declaration : section.chunks.front()->declarations)
      if (const auto *function = dyn_cast<FunctionDecl>(declaration))
        return text.margin({text.lineBreak(), declarationHead(unit, function), text.code(";")});
    return nullptr;
  }

  Text setApart(Text part) {
    return part ? text.margin({text.lineBreak(0, true), part, text.lineBreak(0, true)}) : nullptr;
  }

  void present(const Section &section, ArrayRef<Text> lead) {
    Text comments = text.margin(lead, unit.renderer.gaps.indentationOf(section.tokens.begin));
    presented.push_back({{}, text.group({setApart(section.before), comments, section.body, setApart(section.after)})});
    for (const Chunk *chunk : section.chunks)
      llvm::append_range(presented.back().declarations, llvm::make_filter_range(chunk->declarations, std::identity()));
  }

  Text assemble() {
    Gaps &gaps = unit.renderer.gaps;
    SmallVector<Text, 0> parts;
    SmallVector<Text> waiting;
    unsigned written = 0;
    for (auto [index, section] : llvm::enumerate(sections)) {
      if (!source.headers.isInlined(inclusionOf(section)))
        continue;
      parts.push_back(gaps.directivesIn({written, section.tokens.begin}));
      written = section.tokens.end;
      SmallVector<Text> lead;
      gaps.appendTopLevelGap(section.tokens.begin, parts, lead);
      if (section.chunks.front()->kind == Chunk::ContainerEnd)
        parts.append(std::exchange(waiting, {}));
      if (section.isRendered) {
        lead.append(
            {gaps.spacingBefore(section.tokens.begin), text.lineBreak(gaps.indentationOf(section.tokens.begin))});
        (section.movesBefore == NoIndex ? static_cast<Parts &>(parts) : waiting)
            .append({setApart(section.before), text.margin(lead, gaps.indentationOf(section.tokens.begin)),
                     section.body, setApart(section.after)});
        if (options.presenter)
          present(section, lead);
      }
      if (section.movesBefore != NoIndex)
        parts.push_back(prototypeOf(section));
      parts.append({gaps.leftovers(section.tokens, false), setApart(section.placed)});
    }
    parts.push_back(gaps.directivesIn({written, unit.tokens.size()}));
    gaps.appendTopLevelGap(unit.tokens.size(), parts, parts);
    return text.group(parts);
  }

  bool needsUnwinding() const {
    return unit.usesArc() || unit.regions.count() > 0 || unit.context.getLangOpts().ObjCWeak || unit.locks;
  }

  Text opening() {
    StringRef name = source.manager.getBufferName(source.manager.getLocForStartOfFile(source.manager.getMainFileID()));
    std::string flags = llvm::join(llvm::map_range(options.preprocessorFlags, commentSafe), " ");
    Text notice = text.lines(
        llvm::map_to_vector(options.notice, [&](StringRef line) { return text.comment("// " + commentSafe(line)); }));
    // `Protocol` is built in, so no declaration need have introduced it.
    bool namesProtocol = unit.context.getLangOpts().ObjC && pruning.isUsed("Protocol");
    return text.lines(
        {text.comment("// Lowered from " + commentSafe(llvm::sys::path::filename(name)) + " by unbracket."),
         notice ? notice
                : text.comment("// Compile with: " + flags + (flags.empty() ? "" : " ") + "$(pkg-config --cflags " +
                               options.package + ")"),
         unit.isForDebugger ? text.directive("#define UB_DEBUGGING 1") : nullptr,
         text.directive(unit.isCxx() ? "#include <unbracket/abi++.h>" : "#include <unbracket/abi.h>"),
         text.format("UB_REQUIRE_ABI($0);", AbiVersion), text.code(needsUnwinding() ? "UB_REQUIRE_UNWINDING();" : ""),
         text.code(namesProtocol ? "typedef struct objc_object Protocol;" : "")});
  }

  /// The tables' field names are ordinary words, which the user may have made macros of.
  Text undefineNamesIn(Text tables) {
    llvm::SetVector<StringRef> macros;
    forEachIdentifier(tables, [&](StringRef word) {
      auto found = unit.context.Idents.find(word);
      if (found != unit.context.Idents.end() && found->second->hasMacroDefinition() && !word.starts_with("UB_"))
        macros.insert(word);
    });
    return text.group(llvm::map_to_vector(macros, [&](StringRef macro) { return text.directive("#undef " + macro); }));
  }

  Unit &unit;
  Composer &text;
  Source &source;
  const LoweringOptions &options;
  Pruning pruning;
  std::vector<Section> sections;
  std::vector<Rendering::Section> presented;
};

} // namespace

std::string lowerFile(Unit &unit, const LoweringOptions &options) { return FileWriter(unit, options).write(); }

} // namespace unbracket
