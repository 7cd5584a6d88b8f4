#include "model/ResultConvention.h"

#include "clang/AST/RecordLayout.h"
#include "clang/Basic/TargetInfo.h"

#include <array>

using namespace clang;

namespace unbracket {
namespace {

/// The classes of section 3.2.3 of the x86-64 psABI.
enum Class { None, Integer, Sse, SseUp, X87, X87Up, Memory };
using Eightbytes = std::array<Class, 8>;

/// The order matters: an integer hides a long double from a later float, but not from an earlier one.
void merge(Class &into, Class other) {
  if (into == other || other == None)
    return;
  auto either = [&](Class wanted) { return into == wanted || other == wanted; };
  into = into == None                   ? other
         : either(Memory)               ? Memory
         : either(Integer)              ? Integer
         : either(X87) || either(X87Up) ? Memory
                                        : Sse;
}

void addScalar(uint64_t offset, uint64_t bits, Class first, Class rest, Eightbytes &classes) {
  for (uint64_t index = offset / 64; index * 64 < offset + bits; ++index)
    merge(classes[index], index == offset / 64 ? first : rest);
}

void add(QualType type, uint64_t offset, const ASTContext &context, Eightbytes &classes);

Eightbytes classesOfRecord(const RecordDecl *record, uint64_t offset, const ASTContext &context) {
  Eightbytes classes{};
  if (const auto *derived = dyn_cast<CXXRecordDecl>(record))
    for (const CXXBaseSpecifier &base : derived->bases())
      add(base.getType(),
          offset + context.toBits(
                       context.getASTRecordLayout(derived).getBaseClassOffset(base.getType()->getAsCXXRecordDecl())),
          context, classes);
  for (const FieldDecl *field : record->fields()) {
    uint64_t start = offset + context.getFieldOffset(field);
    if (!field->isBitField())
      add(field->getType(), start, context, classes);
    else if (!field->isZeroLengthBitField())
      addScalar(start, field->getBitWidthValue(), Integer, Integer, classes);
  }
  if (classes[1] == X87Up && classes[0] != X87)
    classes[0] = Memory;
  return classes;
}

void add(QualType type, uint64_t offset, const ASTContext &context, Eightbytes &classes) {
  type = type.getCanonicalType().getAtomicUnqualifiedType();
  if (type->isIncompleteArrayType())
    return;
  uint64_t bits = context.getTypeSize(type);
  if (const ConstantArrayType *array = context.getAsConstantArrayType(type)) {
    for (uint64_t start = 0; start < bits; start += context.getTypeSize(array->getElementType()))
      add(array->getElementType(), offset + start, context, classes);
  } else if (const RecordDecl *record = type->getAsRecordDecl()) {
    for (auto [whole, part] : llvm::zip(classes, classesOfRecord(record, offset, context)))
      merge(whole, part);
  } else if (offset % context.getTypeAlign(type) != 0) {
    classes[0] = Memory;
  } else if (type->isSpecificBuiltinType(BuiltinType::LongDouble)) {
    addScalar(offset, bits, X87, X87Up, classes);
  } else if (type->isFloatingType() || type->isVectorType()) {
    addScalar(offset, bits, Sse, type->isVectorType() ? SseUp : Sse, classes);
  } else {
    addScalar(offset, bits, Integer, Integer, classes);
  }
}

ResultConvention classifyX86(QualType type, const ASTContext &context) {
  if (type->isComplexType() &&
      type->castAs<ComplexType>()->getElementType()->isSpecificBuiltinType(BuiltinType::LongDouble))
    return ResultConvention::ComplexX87;
  uint64_t bits = context.getTypeSize(type);
  const TargetInfo &target = context.getTargetInfo();
  uint64_t widestVector = target.hasFeature("avx512f") ? 512 : target.hasFeature("avx") ? 256 : 128;
  if (bits > widestVector)
    return ResultConvention::Memory;

  Eightbytes classes{};
  add(type, 0, context, classes);
  if (bits > 128) {
    bool isOneVector = classes[0] == Sse && static_cast<uint64_t>(llvm::count(classes, SseUp)) == bits / 64 - 1;
    return isOneVector ? ResultConvention::WideRegisters : ResultConvention::Memory;
  }
  if (llvm::is_contained(classes, Memory))
    return ResultConvention::Memory;
  return classes[0] == X87 ? ResultConvention::X87 : ResultConvention::Registers;
}

} // namespace

ResultConvention resultConventionOf(QualType type, const ASTContext &context) {
  if (type->isVoidType() || type->isReferenceType() || type->isIncompleteType())
    return ResultConvention::Registers;
  // Any ub::strong member gives a class a destructor.
  if (const CXXRecordDecl *record = type->getAsCXXRecordDecl();
      record && (!record->canPassInRegisters() || type.isDestructedType()))
    return ResultConvention::Memory;
  return classifyX86(type, context);
}

} // namespace unbracket
