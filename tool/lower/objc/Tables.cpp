#include "lower/objc/Tables.h"

#include "analysis/Classes.h"
#include "emit/SendStrategy.h"
#include "lower/objc/Ivars.h"

#include "llvm/Support/Path.h"

using namespace clang;

namespace unbracket {
namespace {

class TableWriter {
public:
  explicit TableWriter(Emitter &out) : out(out), text(out.text), symbols(out.symbols) {}

  Text write() {
    SmallVector<Text> definitions, classes, categories;
    for (const Chunk &chunk : out.source.chunks)
      for (const Decl *declaration :
           chunk.kind == Chunk::ContainerHead ? ArrayRef<Decl *>(chunk.declarations) : ArrayRef<Decl *>())
        if (const auto *implementation = dyn_cast<ObjCImplementationDecl>(declaration)) {
          forwardDeclarations.push_back(text.format("UB_DECLARE_CLASS($0);", implementation->getName()));
          definitions.append({out.sends.exportMethods(out, implementation), defineClass(implementation)});
          classes.push_back(address(implementation->getClassInterface()));
          if (implementation->getClassMethod(GetNullarySelector("load", out.context)))
            definitions.push_back(linkMarker(implementation, ""));
        } else if (const auto *category = dyn_cast<ObjCCategoryImplDecl>(declaration)) {
          definitions.push_back(out.sends.exportMethods(out, category));
          categories.push_back(describeCategory(category));
          definitions.push_back(linkMarker(category, category->getName()));
        }

    SmallVector<Text> selectorSlots, classSlots, protocolSlots;
    for (const auto &[selector, slot] : symbols.selectors)
      selectorSlots.push_back(text.format("&$0, $1", slot, quoted(selector.getAsString())));
    for (const auto &[interface, slot] : symbols.classes)
      classSlots.push_back(text.format("&$0, $1", slot, address(interface)));
    for (const auto &[protocol, slot] : symbols.protocols)
      protocolSlots.push_back(text.format("&$0, $1", slot, address(protocol)));
    Text contents = fields(
        {{"selector_slots", list("ub_selector_slot", selectorSlots)},
         {"class_slots", list("ub_class_slot", classSlots)},
         {"protocol_slots", list("ub_protocol_slot", protocolSlots)},
         {"classes", list("ub_defined_class", classes)},
         {"categories", list("ub_category", categories)},
         {"guard_slots", list("ub_guard_slot", llvm::map_to_vector(symbols.guards, [&](const Symbols::Guard &guard) {
                                return describeGuard(guard);
                              }))}});
    if (!contents)
      return nullptr;

    StringRef name = out.names.global("this_file");
    const SourceManager &sources = out.source.manager;
    StringRef file =
        llvm::sys::path::filename(sources.getBufferName(sources.getLocForStartOfFile(sources.getMainFileID())));
    Text registration =
        text.format("static struct ub_unit $0 = {\n  .abi_version = UB_ABI_VERSION,\n  .source = $1,\n  $2\n};\n"
                    "UB_REGISTER($0);",
                    name, quoted(file), contents);
    return text.paragraphs({text.comment("// What the runtime registers when the program loads."),
                            text.lines({symbols.externalClasses(), text.lines(forwardDeclarations)}),
                            text.paragraphs(protocols), text.paragraphs(definitions), registration});
  }

private:
  using Field = std::pair<StringRef, Text>;

  Text fields(ArrayRef<Field> all) {
    SmallVector<Text> given;
    for (auto [name, value] : all)
      given.push_back(value ? text.format(".$0 = $1,", name, value) : nullptr);
    return text.lines(given);
  }

  Text list(StringRef type, ArrayRef<Text> entries) {
    if (entries.empty())
      return nullptr;
    auto braced = llvm::map_to_vector(entries, [&](Text entry) { return text.format("{$0},", entry); });
    return text.format("UB_LIST(struct $0,\n  $1\n)", type, text.lines(braced));
  }

  Text string(StringRef value) { return text.code(quoted(value)); }

  Text address(const ObjCInterfaceDecl *interface, bool isMetaclass = false) {
    if (!interface)
      return nullptr;
    std::string object = symbols.classObject(interface, isMetaclass);
    return text.format("&$0", object);
  }

  Text methods(const ObjCContainerDecl *container, bool ofClass, bool isOptional = false) {
    SmallVector<Text> entries;
    for (const ObjCMethodDecl *method : methodsOf(container, ofClass)) {
      bool isDeclaredOnly = isa<ObjCProtocolDecl>(container);
      if (isDeclaredOnly && method->isOptional() != isOptional)
        continue;
      entries.push_back(text.format(
          isDeclaredOnly ? ".name = $0, .types = $1" : ".name = $0, .types = $1, .function = (ub_function)$2",
          quoted(method->getSelector().getAsString()), quoted(out.context.getObjCEncodingForMethodDecl(method)),
          isDeclaredOnly ? "" : symbols.function(method)));
      if (method->hasBody())
        entries.back() = text.tagged(entries.back(), "method entry", method->getSourceRange());
    }
    return list("ub_method", entries);
  }

  Text properties(const ObjCContainerDecl *container, const Decl *implementation, bool ofClass,
                  bool isOptional = false) {
    SmallVector<Text> entries;
    for (const ObjCPropertyDecl *property : propertiesOf(container, ofClass))
      if (implementation || property->isOptional() == isOptional)
        entries.push_back(text.format(".name = $0, .attributes = $1", quoted(property->getName()),
                                      quoted(out.context.getObjCEncodingForPropertyDecl(property, implementation))));
    return list("ub_property", entries);
  }

  Text adopted(const ObjCContainerDecl *container) {
    return list("ub_adopted",
                llvm::map_to_vector(protocolsOf(container), [&](auto *protocol) { return address(protocol); }));
  }

  /// Defines the protocol on first use, after those that it inherits.
  Text address(const ObjCProtocolDecl *declared) {
    StringRef name = symbols.derived(declared, "_protocol");
    if (symbols.isFirstUse(name)) {
      const ObjCProtocolDecl *protocol = declared->hasDefinition() ? declared->getDefinition() : declared;
      Text contents = fields({{"name", string(protocol->getObjCRuntimeNameAsString())},
                              {"protocols", adopted(protocol)},
                              {"instance_methods", methods(protocol, false)},
                              {"class_methods", methods(protocol, true)},
                              {"optional_instance_methods", methods(protocol, false, true)},
                              {"optional_class_methods", methods(protocol, true, true)},
                              {"properties", properties(protocol, nullptr, false)},
                              {"class_properties", properties(protocol, nullptr, true)},
                              {"optional_properties", properties(protocol, nullptr, false, true)},
                              {"optional_class_properties", properties(protocol, nullptr, true, true)}});
      protocols.push_back(text.tagged(text.format("static struct ub_protocol $0 = {\n  $1\n};", name, contents),
                                      "protocol table", protocol->getSourceRange()));
    }
    return text.format("&$0", name);
  }

  Text defineObject(const ObjCInterfaceDecl *interface, bool isMetaclass, ArrayRef<Field> contents) {
    std::string object = symbols.classObject(interface, isMetaclass);

    bool isHidden = interface->getExplicitVisibility(NamedDecl::VisibilityForValue) == HiddenVisibility;
    return text.format("$0 struct ub_class $1 = {\n  $2\n};", isHidden ? "UB_HIDDEN" : "UB_EXPORT", object,
                       fields(contents));
  }

  Text defineClass(const ObjCImplementationDecl *implementation) {
    const ObjCInterfaceDecl *interface = implementation->getClassInterface();
    const ObjCInterfaceDecl *superclass = interface->getSuperClass();
    const ObjCInterfaceDecl *root = interface;
    while (root->getSuperClass())
      root = root->getSuperClass();
    Text name = string(interface->getObjCRuntimeNameAsString());
    Text metaclass = defineObject(interface, true,
                                  {{"isa", address(root, true)},
                                   {"superclass", superclass ? address(superclass, true) : address(interface)},
                                   {"name", name},
                                   {"flags", text.code("UB_CLASS_META")},
                                   {"methods", methods(implementation, true)},
                                   {"properties", properties(interface, implementation, true)}});
    IvarTables ivars = ivarTablesOf(out, implementation);
    Text object = defineObject(interface, false,
                               {{"isa", address(interface, true)},
                                {"superclass", address(superclass)},
                                {"name", name},
                                {"flags", text.code(out.context.getLangOpts().ObjCAutoRefCount ? "UB_CLASS_ARC" : "")},
                                {"layout", ivars.layout},
                                {"ivars", list("ub_ivar", ivars.entries)},
                                {"methods", methods(implementation, false)},
                                {"properties", properties(interface, implementation, false)},
                                {"protocols", adopted(interface)},
                                {"destroy_ivars", ivars.destructor},
                                {"construct_ivars", ivars.constructor}});
    Text publication = text.format("UB_PUBLISH_CLASS($0);", interface->getName());
    return text.tagged(text.lines({ivars.offsets, metaclass, object, publication}), "class table",
                       implementation->getSourceRange());
  }

  Text describeGuard(const Symbols::Guard &guard) {
    return text.format("&$0, $1, $2, &$3, (ub_function)$4", guard.slot,
                       quoted(guard.start->getObjCRuntimeNameAsString()), static_cast<int>(guard.isClassMethod),
                       guard.selector, guard.function);
  }

  Text linkMarker(const ObjCImplDecl *implementation, StringRef category) {
    StringRef owner = implementation->getClassInterface()->getName();
    return text.format("UB_WANTED($0, $1);", out.names.global(owner + "_" + category + "_wanted"),
                       quoted((owner + "." + category).str()));
  }

  Text describeCategory(const ObjCCategoryImplDecl *implementation) {
    const ObjCCategoryDecl *category = implementation->getCategoryDecl();
    Text contents = fields({{"name", string(implementation->getName())},
                            {"extends", address(implementation->getClassInterface())},
                            {"instance_methods", methods(implementation, false)},
                            {"class_methods", methods(implementation, true)},
                            {"properties", properties(category, implementation, false)},
                            {"class_properties", properties(category, implementation, true)},
                            {"protocols", adopted(category)}});
    return text.tagged(text.format("\n  $0\n", contents), "category table", implementation->getSourceRange());
  }

  Emitter &out;
  Composer &text;
  Symbols &symbols;
  SmallVector<Text> protocols, forwardDeclarations;
};

} // namespace

Text writeTables(Emitter &out) { return TableWriter(out).write(); }

} // namespace unbracket
