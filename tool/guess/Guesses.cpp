#include "guess/Guesses.h"

#include "frontend/AsWritten.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace unbracket {
namespace {

/// Two uses that disagree would otherwise take turns for ever.
constexpr unsigned MaxRevisions = 4;

constexpr const char *IosMacros = R"(#undef TARGET_OS_IPHONE
#undef TARGET_OS_IOS
#define TARGET_OS_IPHONE 1
#define TARGET_OS_IOS 1
#define __IPHONE_OS_VERSION_MIN_REQUIRED __IPHONE_12_0
#define __IPHONE_OS_VERSION_MAX_ALLOWED __IPHONE_18_0
)";
constexpr const char *MacMacros = "#undef TARGET_OS_OSX\n#define TARGET_OS_OSX 1\n";

std::string declarator(StringRef type, StringRef name) {
  if (type.contains('('))
    return ("__typeof__(" + type + ") " + name).str();
  return (type + (type.ends_with("*") ? "" : " ") + name).str();
}

std::string declareMethod(StringRef name, const Guess &guess) {
  std::string text = (name.take_front() + " (" + guess.value.type + ")").str();
  StringRef rest = name.drop_front();
  for (auto [index, parameter] : llvm::enumerate(guess.parameters)) {
    auto [keyword, after] = rest.split(':');
    text += ((index ? " " : "") + keyword + ":(" + parameter.type + ")a" + llvm::Twine(index)).str();
    rest = after;
  }
  return text + rest.str() + (guess.isVariadic ? ", ...;" : ";");
}

std::string declareFunction(StringRef name, const Guess &guess) {
  std::string parameters = llvm::join(llvm::map_range(guess.parameters, [](const Slot &s) { return s.type; }), ", ");
  return declarator(guess.value.type, name) + "(" + (parameters.empty() ? "void" : parameters) +
         (guess.isVariadic ? ", ...);" : ");");
}

std::string declareType(const std::string &name, const Guess &guess) {
  if (guess.value.type != AnyStruct)
    return "typedef " + declarator(guess.value.type, name) + ";";
  // The structs that an SDK passes by value are mostly too large for registers, which shows in how they are sent.
  return "typedef struct " + name + " { CGFloat " + llvm::join(guess.fields, ", ") +
         (guess.fields.empty() ? "" : ", ") + "unknown[3]; } " + name + ";";
}

/// `serial` keeps the enumerators apart, as the cases of a switch must be.
std::string declare(const Guesses::Key &key, const Guess &guess, unsigned serial) {
  const std::string &name = key.second;
  switch (key.first) {
  case Guess::Header:
    return "";
  case Guess::Macro:
    return "#define " + name + (guess.isVariadic ? "(...) " : " ") + guess.value.type;
  case Guess::Protocol:
    return "@protocol " + name + " <NSObject>";
  case Guess::Class:
    return "@interface " + name + " : NSObject";
  case Guess::Type:
    return declareType(name, guess);
  case Guess::Constant:
    if (guess.value.type == "NSInteger" && (llvm::isUpper(name.front()) || name.front() == 'k'))
      return "enum { " + name + " = " + std::to_string(serial) + " };";
    return "extern " + declarator(guess.value.type, name) + ";";
  case Guess::Function:
    return declareFunction(name, guess);
  case Guess::Method:
    return declareMethod(name, guess);
  }
  return "";
}

} // namespace

Guess *Guesses::find(Guess::Kind kind, StringRef name) {
  auto found = all.find({kind, name.str()});
  return found == all.end() || found->second.isWithdrawn ? nullptr : &found->second;
}

bool Guesses::add(Guess::Kind kind, StringRef name, const Guess &guess) {
  bool isNew = all.try_emplace({kind, name.str()}, guess).second;
  changeCount += isNew;
  return isNew;
}

bool Guesses::revise(Slot &slot, StringRef type, Evidence evidence) {
  if (type.empty() || slot.type == type || evidence < slot.evidence || slot.revisions == MaxRevisions)
    return false;
  slot = {type.str(), evidence, slot.revisions + 1};
  ++changeCount;
  return true;
}

bool Guesses::withdraw(unsigned line) {
  auto found = guessOnLine.find(line);
  if (found == guessOnLine.end() || std::exchange(found->second->isWithdrawn, true))
    return false;
  ++changeCount;
  return true;
}

StringRef Guesses::platform() const {
  auto lacks = [&](const char *header) { return all.contains({Guess::Header, header}); };
  return !lacks("UIKit/UIKit.h") && (lacks("Cocoa/Cocoa.h") || lacks("AppKit/AppKit.h")) ? "macOS" : "iOS";
}

std::string Guesses::header() {
  std::string text = "#import <Foundation/Foundation.h>\n#include <Availability.h>\n#include <TargetConditionals.h>\n"
                     "#undef TARGET_OS_MAC\n#define TARGET_OS_MAC 1\n";
  text += platform() == "iOS" ? IosMacros : MacMacros;
  text += ("#define " + AsWrittenMacro + "(...) 0\n#define " + AsWrittenValueMacro + "(...) {0}\n").str();
  unsigned line = llvm::count(text, '\n');
  auto write = [&](const std::string &words) {
    text += words + "\n";
    return ++line;
  };

  guessOnLine.clear();
  std::map<std::string, std::string> methodsOfProtocol;
  for (auto &[key, guess] : all) {
    if (guess.isWithdrawn || key.first == Guess::Header || key.first == Guess::Protocol)
      continue;
    std::string declaration = declare(key, guess, line);
    for (const std::string &protocol : guess.protocols)
      methodsOfProtocol[protocol] += declaration;
    if (key.first == Guess::Method)
      declaration = "@interface NSObject (Guessed" + std::to_string(line) + ") " + declaration + " @end";
    else if (key.first == Guess::Class)
      declaration += " @end";
    else if (key.first != Guess::Macro) // only the comments inside a header's declaration are kept
      declaration.insert(declaration.size() - 1, " /* guessed */");
    guessOnLine[write(declaration)] = &guess;
  }
  for (auto &[key, guess] : all)
    if (key.first == Guess::Protocol && !guess.isWithdrawn)
      guessOnLine[write(declare(key, guess, line) + " @optional " + methodsOfProtocol[key.second] + " @end")] = &guess;
  return text;
}

std::vector<std::string> Guesses::names(Guess::Kind kind) const {
  std::vector<std::string> result;
  for (const auto &[key, guess] : all)
    if (key.first == kind && !guess.isWithdrawn)
      result.push_back(key.second);
  return result;
}

std::vector<std::string> Guesses::declarations(Guess::Kind kind) const {
  std::vector<std::string> result;
  for (const std::string &name : names(kind))
    result.push_back(declare({kind, name}, all.at({kind, name}), 0));
  return result;
}

} // namespace unbracket
