#include "model/ResultConvention.h"

#include "clang/AST/RecordLayout.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace unbracket {
namespace {

/// The scalars of a value, as far as section 3.2.3 of the x86-64 psABI cares.
struct Scalars {
  bool hasX87 = false;
  bool hasMisaligned = false;
  bool hasWideVector = false;
  bool hasFloating = false;
  bool hasInteger[2] = {false, false}; ///< By eightbyte.
  bool hasOther() const { return hasFloating || hasInteger[0] || hasInteger[1]; }
};

void addInteger(uint64_t offset, uint64_t bits, Scalars &scalars) {
  scalars.hasInteger[0] |= offset < 64;
  scalars.hasInteger[1] |= offset + bits > 64;
}

void collect(QualType type, uint64_t offset, const ASTContext &context, Scalars &scalars) {
  type = type.getCanonicalType().getAtomicUnqualifiedType();
  if (type->isIncompleteArrayType())
    return;
  if (const ConstantArrayType *array = context.getAsConstantArrayType(type)) {
    uint64_t stride = context.getTypeSize(array->getElementType());
    for (uint64_t index = 0; stride > 0 && index < array->getZExtSize(); ++index)
      collect(array->getElementType(), offset + index * stride, context, scalars);
    return;
  }
  if (const CXXRecordDecl *record = type->getAsCXXRecordDecl())
    for (const CXXBaseSpecifier &base : record->bases())
      collect(base.getType(),
              offset + context.toBits(
                           context.getASTRecordLayout(record).getBaseClassOffset(base.getType()->getAsCXXRecordDecl())),
              context, scalars);
  if (const RecordDecl *record = type->getAsRecordDecl()) {
    for (const FieldDecl *field : record->fields()) {
      uint64_t start = offset + context.getFieldOffset(field);
      if (!field->isBitField())
        collect(field->getType(), start, context, scalars);
      else if (!field->isZeroLengthBitField())
        addInteger(start, field->getBitWidthValue(), scalars);
    }
    return;
  }
  scalars.hasMisaligned |= offset % context.getTypeAlign(type) != 0;
  if (type->isSpecificBuiltinType(BuiltinType::LongDouble))
    scalars.hasX87 = true;
  else if (type->isVectorType() && context.getTypeSize(type) > 128)
    scalars.hasWideVector = true;
  else if (type->isFloatingType() || type->isVectorType())
    scalars.hasFloating = true;
  else
    addInteger(offset, context.getTypeSize(type), scalars);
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

  Scalars scalars;
  collect(type, 0, context, scalars);
  if (bits > 128) {
    bool isOneVector =
        scalars.hasWideVector && !scalars.hasOther() && !scalars.hasX87 && context.getTypeAlign(type) == bits;
    return isOneVector ? ResultConvention::WideRegisters : ResultConvention::Memory;
  }
  if (scalars.hasMisaligned)
    return ResultConvention::Memory;
  if (!scalars.hasX87 || (scalars.hasInteger[0] && scalars.hasInteger[1]))
    return ResultConvention::Registers;
  return scalars.hasOther() ? ResultConvention::Memory : ResultConvention::X87;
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
