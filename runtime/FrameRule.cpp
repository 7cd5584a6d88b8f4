// Reads .eh_frame as the Linux Standard Base lays it out, and the call-site tables of C's personality routine.
#include "FrameRule.h"

#include "RefCount.h"
#include "asm/Offsets.h"

#include <cstring>
#include <optional>
#include <string_view>
#include <utility>

struct UnwindBases {
  void *text, *data, *function;
};

extern "C" {
const uint8_t *_Unwind_Find_FDE(uintptr_t address, UnwindBases *bases);
void __gcc_personality_v0();
}
UB_EXTERN void ub_try_personality();

namespace ub {
namespace {

enum Encoding : uint8_t { Leb128 = 0x01, Absolute = 0x03, Relative = 0x1b, Indirect = 0x9b, Omitted = 0xff };

enum Instruction : uint8_t {
  Nop = 0x00,
  Advance1 = 0x02,
  Advance2 = 0x03,
  Advance4 = 0x04,
  RememberState = 0x0a,
  RestoreState = 0x0b,
  DefineFrame = 0x0c,
  DefineFrameBase = 0x0d,
  DefineFrameOffset = 0x0e,
  ArgumentsSize = 0x2e,
  // These three keep an operand in their low six bits.
  Advance = 0x40,
  Saved = 0x80,
  Restored = 0xc0,
};

struct Reader {
  const uint8_t *next;

  template <class Number> Number read() {
    Number number;
    std::memcpy(&number, std::exchange(next, next + sizeof number), sizeof number);
    return number;
  }
  uint64_t leb128() {
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
      number |= uint64_t{*next & 0x7fU} << shift;
      if (!(*next++ & 0x80))
        return number;
    }
  }
  std::optional<uintptr_t> pointer(uint8_t encoding) {
    if (encoding == Absolute)
      return read<uint32_t>();
    if (encoding != Relative && encoding != Indirect)
      return std::nullopt;
    const uint8_t *place = next;
    auto distance = read<int32_t>();
    if (!distance)
      return 0;
    return encoding == Indirect ? Reader{place + distance}.read<uintptr_t>()
                                : reinterpret_cast<uintptr_t>(place + distance);
  }
  // The end of the record whose length comes next.
  const uint8_t *recordEnd() {
    auto length = read<uint32_t>();
    return next + length;
  }
};

// Applies the instructions that come before the call, which returns `distance` bytes into its function.
bool interpret(Reader code, const uint8_t *end, uint64_t distance, FrameRule &rule) {
  std::optional<FrameRule> remembered;
  for (uint64_t location = 0; code.next < end && location < distance;) {
    auto byte = code.read<uint8_t>();
    unsigned operand = byte & 0x3f;
    switch (byte >= Advance ? byte - operand : byte) {
    case Nop:
      break;
    case Advance:
      location += operand;
      break;
    case Advance1:
      location += code.read<uint8_t>();
      break;
    case Advance2:
      location += code.read<uint16_t>();
      break;
    case Advance4:
      location += code.read<uint32_t>();
      break;
    case Saved: {
      uint64_t words = code.leb128();
      if (operand >= RegisterCount || operand == Rsp || !words || words > INT16_MAX)
        return false;
      rule.savedAt[operand] = static_cast<int16_t>(-words);
      break;
    }
    case Restored:
      if (operand >= ReturnAddress)
        return false;
      rule.savedAt[operand] = 0;
      break;
    case RememberState:
      if (std::exchange(remembered, rule))
        return false;
      break;
    case RestoreState:
      if (!remembered)
        return false;
      remembered->pushedArguments = rule.pushedArguments; // it is no part of the state
      rule = *remembered;
      remembered.reset();
      break;
    case DefineFrame:
      rule.frameBase = static_cast<Register>(code.leb128());
      [[fallthrough]];
    case DefineFrameOffset:
      if (uint64_t offset = code.leb128(); offset <= INT32_MAX) {
        rule.frameOffset = static_cast<int32_t>(offset);
        break;
      }
      return false;
    case DefineFrameBase:
      rule.frameBase = static_cast<Register>(code.leb128());
      break;
    case ArgumentsSize:
      rule.pushedArguments = static_cast<int32_t>(code.leb128());
      break;
    default:
      return false;
    }
  }
  return true;
}

// Where the cleanups of the call start, or zero if it has none.
std::optional<uintptr_t> findCleanups(Reader table, uintptr_t function, uint64_t distance) {
  if (table.read<uint8_t>() != Omitted) // a base for the landing pads
    return std::nullopt;
  if (table.read<uint8_t>() != Omitted) // the types, which C has no use for
    table.leb128();
  if (table.read<uint8_t>() != Leb128)
    return std::nullopt;
  uint64_t size = table.leb128();
  for (const uint8_t *end = table.next + size; table.next < end; table.leb128()) {
    uint64_t start = table.leb128(), length = table.leb128(), landing = table.leb128();
    if (start < distance && distance <= start + length)
      return landing ? function + landing : 0;
  }
  return 0;
}

// The part of the tables that functions share.
struct CommonEntry {
  Reader code;
  const uint8_t *end;
  uintptr_t personality = 0;
  uint8_t addressEncoding = Omitted, dataEncoding = Omitted;
};

std::optional<CommonEntry> readCommonEntry(Reader reader) {
  constexpr uint8_t versionOne = 1, factors[] = {1, 0x78, ReturnAddress}; // code in bytes, data in steps of -8
  CommonEntry entry{{}, reader.recordEnd()};
  reader.read<uint32_t>();
  if (reader.read<uint8_t>() != versionOne)
    return std::nullopt;
  std::string_view letters = reinterpret_cast<const char *>(reader.next);
  reader.next += letters.size() + 1;
  if ((letters != "zR" && letters != "zPLR") || std::memcmp(reader.next, factors, sizeof factors) != 0)
    return std::nullopt;
  reader.next += sizeof factors;
  uint64_t size = reader.leb128();
  entry.code = {reader.next + size};
  if (letters == "zPLR") {
    std::optional<uintptr_t> personality = reader.pointer(reader.read<uint8_t>());
    if (!personality)
      return std::nullopt;
    entry.personality = *personality;
    entry.dataEncoding = reader.read<uint8_t>();
  }
  entry.addressEncoding = reader.read<uint8_t>();
  return entry;
}

FrameRule::Kind describe(FrameRule &rule) {
  UnwindBases bases;
  Reader reader{_Unwind_Find_FDE(rule.returnAddress - 1, &bases)};
  if (!reader.next)
    return FrameRule::Unknown;
  const uint8_t *end = reader.recordEnd(), *link = reader.next;
  std::optional<CommonEntry> common = readCommonEntry({link - reader.read<uint32_t>()});
  if (!common || !reader.pointer(common->addressEncoding))
    return FrameRule::Unknown;
  reader.read<uint32_t>(); // the function's length
  uint64_t size = reader.leb128();
  auto function = reinterpret_cast<uintptr_t>(bases.function);
  uint64_t distance = rule.returnAddress - function;
  if (!interpret(common->code, common->end, distance, rule) || !interpret({reader.next + size}, end, distance, rule) ||
      (rule.frameBase != Rsp && rule.frameBase != Rbp) || !rule.savedAt[ReturnAddress])
    return FrameRule::Unknown;
  if (!common->personality)
    return FrameRule::Plain;

  std::optional<uintptr_t> data = reader.pointer(common->dataEncoding);
  if (common->personality == reinterpret_cast<uintptr_t>(ub_try_personality) && data == rule.returnAddress) {
    rule.landing = rule.returnAddress + UB_TRY_LANDING;
    return FrameRule::Try;
  }
  if (common->personality != reinterpret_cast<uintptr_t>(__gcc_personality_v0) || !data)
    return FrameRule::Unknown;
  std::optional<uintptr_t> landing =
      *data ? findCleanups({reinterpret_cast<const uint8_t *>(*data)}, function, distance) : 0;
  rule.landing = landing.value_or(0);
  return landing ? FrameRule::Plain : FrameRule::Unknown;
}

// A slot keeps its first rule for good, so readers need no lock and the memory is bounded.
constinit std::atomic<const FrameRule *> knownRules[4093];

} // namespace

FrameRule frameRuleAt(uintptr_t returnAddress) {
  std::atomic<const FrameRule *> &slot = knownRules[returnAddress % std::size(knownRules)];
  const FrameRule *known = slot.load(std::memory_order_acquire);
  if (known && known->returnAddress == returnAddress)
    return *known;
  FrameRule rule{returnAddress};
  rule.kind = describe(rule);
  // Any other image may be unloaded, and its addresses reused.
  if (!known && inRememberedImage(reinterpret_cast<const void *>(returnAddress)))
    if (auto *kept = new (std::nothrow) FrameRule(rule); !slot.compare_exchange_strong(known, kept))
      delete kept;
  return rule;
}

} // namespace ub
