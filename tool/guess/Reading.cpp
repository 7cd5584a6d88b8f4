#include "guess/Reading.h"

#include "guess/Attempt.h"
#include "guess/Marking.h"

#include "clang/Basic/DiagnosticSema.h"

using llvm::StringRef;

namespace unbracket {
namespace {

/// A statement gives up one or two of its errors a parse, so these bound its length and not the file's.
constexpr unsigned GuessingParses = 48, MarkingParses = 16;
/// Deep, so that a header named with ../ still lands in memory.
constexpr const char *HeaderFolder = "/unbracket-read/in/place/of/missing/headers";

struct Heading {
  Guess::Kind kind;
  const char *words;
};
constexpr Heading Headings[] = {{Guess::Header, "missing headers"},
                                {Guess::Macro, "macros"},
                                {Guess::Class, "classes"},
                                {Guess::Protocol, "protocols"},
                                {Guess::Type, "types"},
                                {Guess::Constant, "constants"},
                                {Guess::Function, "functions"},
                                {Guess::Method, "methods and properties"}};

Invocation withGuesses(Invocation invocation, Guesses &guesses, const Marks &marks) {
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(invocation.files);
  files->pushOverlay(memory);
  auto add = [&](const llvm::Twine &path, StringRef text) {
    memory->addFile(path, 0, llvm::MemoryBuffer::getMemBufferCopy(text, path));
  };
  add(GuessedHeader, guesses.header());
  for (const std::string &name : guesses.names(Guess::Header))
    add(llvm::sys::path::is_absolute(name) ? name : HeaderFolder + ("/" + name), "#import <Foundation/Foundation.h>\n");
  for (const auto &[path, text] : marks.files)
    add(path, text);
  invocation.files = files;
  if (guesses.assumesArc) // first, so that the user's -fno-objc-arc wins
    invocation.flags.insert(invocation.flags.begin(), "-fobjc-arc");
  invocation.flags.insert(invocation.flags.begin(), {"-include", GuessedHeader});
  invocation.flags.insert(invocation.flags.end(), {"-idirafter", HeaderFolder, "-Wno-everything", "-Wno-fatal-errors",
                                                   "-ferror-limit=0", "-fno-spell-checking"});
  return invocation;
}

bool lacksArc(const Problem &problem) {
  return problem.is({clang::diag::err_arc_weak_disabled, clang::diag::err_synthesizing_arc_weak_property_disabled});
}

bool learnFrom(const Attempt &attempt, unsigned changesBefore) {
  // The missing headers decide the platform, and so which branches are parsed.
  if (attempt.guesses.changes() == changesBefore)
    declareMissingTypes(attempt);
  if (attempt.guesses.changes() == changesBefore) {
    reviseTypes(attempt);
    declareMissingValues(attempt);
  }
  return attempt.guesses.changes() != changesBefore;
}

void appendWrapped(std::vector<std::string> &lines, std::string line, llvm::ArrayRef<std::string> words) {
  constexpr size_t Width = 110;
  for (const std::string &word : words) {
    if (line.size() + word.size() > Width)
      lines.push_back(std::exchange(line, "   "));
    line += " " + word;
  }
  lines.push_back(line);
}

std::vector<std::string> noticeOf(const Guesses &guesses, const Marks &marks) {
  std::vector<std::string> lines = {"For reading, not for compiling: what the missing headers declare is guessed from "
                                    "names and uses.",
                                    "Conditionals are resolved for " + guesses.platform().str() + "."};
  if (guesses.assumesArc)
    lines.emplace_back("Guessed -fobjc-arc, because the file has weak references.");
  if (!marks.reasons.empty())
    lines.emplace_back("What is marked NOT_UNDERSTOOD stands as it was written.");
  for (auto [kind, words] : Headings) {
    std::vector<std::string> names = guesses.names(kind);
    if (names.empty())
      continue;
    if (kind == Guess::Method) {
      lines.push_back(std::string("Guessed ") + words + ":");
      for (const std::string &declaration : guesses.declarations(kind))
        lines.push_back("  " + declaration);
    } else {
      appendWrapped(lines,
                    std::string(kind == Guess::Header ? "Guessed around " : "Guessed ") + words +
                        (kind == Guess::Constant ? ", values too:" : ":"),
                    names);
    }
  }
  return lines;
}

std::string summaryOf(StringRef source, const Guesses &guesses, const Marks &marks) {
  std::vector<std::string> lines;
  if (guesses.assumesArc)
    lines.emplace_back("  flags (1): -fobjc-arc");
  for (auto [kind, words] : Headings)
    if (std::vector<std::string> names = guesses.names(kind); !names.empty())
      appendWrapped(lines, llvm::formatv("  {0} ({1}):", words, names.size()), names);
  lines.insert(lines.begin(),
               ("unbracket: read " + source + (lines.empty() ? " with no guesses" : " by guessing")).str());
  if (!marks.reasons.empty())
    lines.push_back(llvm::formatv("  not understood, and shown as written ({0}):", marks.reasons.size()));
  for (const std::string &reason : marks.reasons)
    lines.push_back("    " + reason);
  return llvm::join(lines, "\n") + "\n";
}

} // namespace

Reading prepareReading(const Invocation &invocation, const Installation &installation) {
  Guesses guesses;
  Marks marks;
  bool hasProgressed = true;
  for (unsigned parse = 0; hasProgressed && parse < GuessingParses + MarkingParses; ++parse) {
    hasProgressed = false;
    unsigned changesBefore = guesses.changes();
    attemptParse(withGuesses(invocation, guesses, marks), installation, guesses, [&](const Attempt &attempt) {
      if (llvm::any_of(attempt.problems, lacksArc))
        hasProgressed = !std::exchange(guesses.assumesArc, true);
      else
        hasProgressed = (parse < GuessingParses && learnFrom(attempt, changesBefore)) || markProblems(attempt, marks);
    });
  }
  return {withGuesses(invocation, guesses, marks), noticeOf(guesses, marks),
          summaryOf(invocation.source, guesses, marks)};
}

} // namespace unbracket
