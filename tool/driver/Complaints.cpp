#include "driver/Complaints.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <optional>
#include <vector>

namespace unbracket {
namespace {

using llvm::StringRef;

struct Place {
  StringRef file;
  unsigned line = 0;
};

struct Complaint {
  StringRef reason;
  /// Its own, then those of the macros, templates, inlined calls and includes that led there.
  std::vector<Place> places;
};

std::optional<Place> placeIn(StringRef line) {
  static const llvm::Regex Lead("^(In file included from | +from | +inlined from .* at )");
  static const llvm::Regex Location("^([^ :][^:]*):([0-9]+)([:,]|$)");
  llvm::SmallVector<StringRef, 4> parts;
  if (Lead.match(line, &parts))
    line = line.drop_front(parts[0].size());
  Place place;
  if (!Location.match(line, &parts) || parts[2].getAsInteger(10, place.line))
    return std::nullopt;
  place.file = parts[1];
  return place;
}

std::optional<StringRef> reasonIn(StringRef line) {
  static const llvm::Regex Severity(
      "^[^ ][^:]*(:[0-9]+)*: (error|Error|fatal error|Fatal error|internal compiler error|sorry, unimplemented): ");
  llvm::SmallVector<StringRef, 3> parts;
  if (!Severity.match(line, &parts))
    return std::nullopt;
  line = line.drop_front(parts[0].size());
  return line.ends_with("]") ? line.rsplit(" [-").first : line; // the flag is the back end's, not the user's
}

std::vector<Complaint> readComplaints(StringRef text) {
  std::vector<Complaint> complaints;
  std::vector<Place> context; // gcc gives it before the error, outermost last
  bool isInWarning = false;
  for (StringRef line : llvm::split(text, '\n')) {
    const std::optional<Place> place = placeIn(line);
    if (const std::optional<StringRef> reason = reasonIn(line)) {
      complaints.push_back({place ? *reason : line, {}});
      if (place) {
        complaints.back().places = {*place};
        llvm::append_range(complaints.back().places, context);
      }
      context.clear();
      isInWarning = false;
    } else if (line.contains(": warning: ")) {
      context.clear();
      isInWarning = true;
    } else if (place && line.contains(": note: ")) {
      if (!isInWarning && !complaints.empty() && !complaints.back().places.empty())
        complaints.back().places.push_back(*place);
      context.clear();
    } else if (place) {
      context.push_back(*place);
    }
  }
  return complaints;
}

class Reteller {
public:
  explicit Reteller(const Compilation &compilation) : compilation(compilation) {
    for (StringRef line : llvm::split(compilation.code, '\n'))
      if (line.starts_with("#line "))
        loweredFiles.insert(line.split('"').second.drop_back());
    loweredFiles.erase("<generated>");
    loweredFiles.insert(compilation.source);
  }

  std::string retell(const Complaint &complaint) {
    const std::string reason = withoutTemporaries(complaint.reason);
    if (complaint.places.empty())
      return reason + "\n";
    const std::optional<Place> place = placeOf(complaint);
    // The first error on a line is the cause of the rest.
    if (!told.insert(place ? (place->file + ":" + llvm::Twine(place->line)).str() : "").second)
      return "";
    if (!place)
      return llvm::formatv("{0}: error: cannot lower this file, because the back end rejects its C: {1}\n",
                           compilation.source, reason);
    const std::string text = textOf(*place);
    const size_t indentation = text.size() - StringRef(text).ltrim().size();
    std::string message =
        llvm::formatv("{0}:{1}:{2}: error: cannot lower this line, because the back end rejects its C: {3}\n",
                      place->file, place->line, indentation + 1, reason);
    if (!text.empty())
      message += llvm::formatv("{0,5} | {1}\n", place->line, text);
    return message;
  }

  std::string withoutTemporaries(StringRef text) const {
    std::string result = text.str();
    const std::string folder = llvm::sys::path::parent_path(compilation.loweredFile).str() + "/";
    for (size_t at = result.find(folder); at != std::string::npos; at = result.find(folder, at))
      result.erase(at, folder.size());
    return result;
  }

private:
  bool isLowered(const Place &place) const { return loweredFiles.contains(place.file); }

  bool isHeader(const Place &place) const {
    return place.file != compilation.loweredFile && !place.file.starts_with(compilation.includeFolder) &&
           !place.file.starts_with("<") && !place.file.starts_with("{") && !place.file.ends_with(".s");
  }

  // Without a line of the lowered text, the error is in a header that was left for the back end to read.
  std::optional<Place> placeOf(const Complaint &complaint) const {
    auto found = llvm::find_if(complaint.places, [&](const Place &place) { return isLowered(place); });
    if (found == complaint.places.end())
      found = llvm::find_if(complaint.places, [&](const Place &place) { return isHeader(place); });
    return found == complaint.places.end() ? std::nullopt : std::optional(*found);
  }

  static std::string textOf(const Place &place) {
    const auto file = llvm::sys::fs::is_regular_file(place.file) ? llvm::MemoryBuffer::getFile(place.file)
                                                                 : std::make_error_code(std::errc::invalid_argument);
    StringRef rest = file ? (*file)->getBuffer() : "";
    for (unsigned line = 1; line < place.line && !rest.empty(); ++line)
      rest = rest.split('\n').second;
    return rest.split('\n').first.rtrim().str();
  }

  const Compilation &compilation;
  llvm::StringSet<> loweredFiles;
  llvm::StringSet<> told;
};

} // namespace

std::string retell(StringRef complaints, const Compilation &compilation) {
  Reteller reteller(compilation);
  std::string retold;
  for (const Complaint &complaint : readComplaints(complaints))
    retold += reteller.retell(complaint);
  return retold.empty() ? reteller.withoutTemporaries(complaints) : retold;
}

} // namespace unbracket
