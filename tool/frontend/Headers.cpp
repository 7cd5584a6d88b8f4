#include "frontend/Headers.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace unbracket {

Headers::Headers(const Transcript &transcript, const ASTContext &context)
    : transcript(transcript), sources(context.getSourceManager()), inlined(transcript.inclusions.size()),
      isCandidate(inlined), isPartial(inlined) {
  for (auto [index, inclusion] : llvm::enumerate(transcript.inclusions)) {
    inclusionOfFile[inclusion.file] = index;
    if (inclusion.entry)
      firstInclusion.try_emplace(&inclusion.entry->getFileEntry(), index);
    bool differs = inclusion.holdsObjectiveC || (inclusion.readsDifferently && !inclusion.isSystem);
    inlined[index] = index == 0 || !inclusion.entry || (differs && !inclusion.asksToBeKept);
  }
  // Another runtime's header defines these in its own way, which would clash with the contract header.
  for (const TypedefDecl *builtin : {context.getObjCIdDecl(), context.getObjCClassDecl(), context.getObjCSelDecl()})
    for (const Decl *redeclaration : builtin->redecls()) {
      if (redeclaration->isImplicit())
        continue;
      auto found = inclusionOfFile.find(sources.getFileID(sources.getExpansionLoc(redeclaration->getLocation())));
      if (found != inclusionOfFile.end() && !transcript.inclusions[found->second].asksToBeKept)
        inlined[found->second] = true;
    }
  inlineIncluders();
  for (auto [index, inclusion] : llvm::enumerate(transcript.inclusions))
    isCandidate[index] = inlined[index] || !(inclusion.isSystem || inclusion.asksToBeKept);
}

bool Headers::isPlainSystemFile(SourceLocation location) const {
  auto found = inclusionOfFile.find(sources.getFileID(location));
  return found != inclusionOfFile.end() && !isCandidate[found->second];
}

bool Headers::isEverInlined(FileEntryRef file) const {
  auto found = firstInclusion.find(&file.getFileEntry());
  return found != firstInclusion.end() && inlined[found->second];
}

// An include that clang skipped counts too: gcc has not seen the guard of an inlined header, and would read it.
void Headers::inlineIncluders() {
  for (bool changed = true; changed;) {
    changed = false;
    for (const Note &note : llvm::reverse(transcript.notes)) {
      if (note.kind != Note::Include || !note.included || inlined[note.inclusion])
        continue;
      if (note.entered != NoIndex ? inlined[note.entered] : isEverInlined(*note.included))
        inlined[note.inclusion] = changed = true;
    }
  }
}

void Headers::settle() {
  inlineIncluders();
  for (auto [index, inclusion] : llvm::enumerate(transcript.inclusions))
    if (index > 0 && isPartial[index] && inlined[inclusion.parent])
      inlined[index] = true;
}

static SmallString<128> absolutePath(StringRef name) {
  SmallString<128> result(name);
  llvm::sys::fs::make_absolute(result);
  path::remove_dots(result);
  return result;
}

std::string Headers::operandFor(const Note &note) const {
  if (!note.included || !inlined[note.inclusion] ||
      (note.entered != NoIndex ? inlined[note.entered] : isEverInlined(*note.included)))
    return "";
  const Inclusion &first = transcript.inclusions[firstInclusion.lookup(&note.included->getFileEntry())];
  // gcc's system headers need not include one another as clang's do, so a skipped one is still asked for.
  if (note.entered == NoIndex && !first.isSystem)
    return "";
  if (!note.isIncludeNext && (note.inclusion == 0 || note.text.starts_with("<")))
    return note.text.str();

  // The quoted name was looked up from another file's folder, but gcc will look from the main file's.
  SmallString<128> file = absolutePath(note.included->getName());
  OptionalFileEntryRef main = transcript.inclusions[0].entry;
  SmallString<128> folder = absolutePath(main ? main->getDir().getName() : ".");
  StringRef relative = file;
  if (!note.isIncludeNext && relative.consume_front(folder) && relative.consume_front("/"))
    return ("\"" + relative + "\"").str();
  return ("\"" + file + "\"").str();
}

} // namespace unbracket
