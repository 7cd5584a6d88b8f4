#include "lower/c/KnownAttributes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using llvm::StringRef;

namespace unbracket {

/// gcc 12 reads these as clang does.
static constexpr StringRef Agreeing =
    "__const aarch64_vector_pcs abi_tag alias aligned alloc_align alloc_size always_inline artificial "
    "assume_aligned cleanup cold common const constructor destructor fallthrough fastcall flatten "
    "force_align_arg_pointer format function_return gcc_struct gnu_inline hot ifunc init_priority interrupt leaf "
    "long_call malloc may_alias mode ms_abi ms_struct naked no_address_safety_analysis no_caller_saved_registers "
    "no_instrument_function no_profile_instrument_function no_sanitize no_sanitize_address no_sanitize_thread "
    "no_split_stack no_stack_protector nocf_check nocommon noinline nonstring noreturn nothrow packed "
    "patchable_function_entry pcs pure regparm retain returns_nonnull returns_twice section short_call stdcall "
    "sysv_abi target target_clones thiscall tls_model transparent_union unused used vector_size visibility weak "
    "weakref zero_call_used_regs ";

/// These give warnings, or inform editors and analysers. Clang has already acted on them.
static constexpr StringRef ForDiagnostics =
    "Owner Pointer acquire_handle acquired_after acquired_before allocating analyzer_noreturn annotate "
    "annotate_type argument_with_type_tag assert_exclusive_lock assert_shared_lock availability "
    "available_only_in_default_eval_method blocking bounded callable_when called_once capability consumable "
    "consumable_auto_cast_state consumable_set_state_on_read coro_disable_lifetimebound coro_lifetimebound "
    "coro_return_type coro_wrapper counted_by counted_by_or_null deprecated diagnose_as_builtin diagnose_if "
    "enforce_read_only_placement enforce_tcb enforce_tcb_leaf enum_extensibility error exclusive_lock_function "
    "exclusive_locks_required exclusive_trylock_function external_source_symbol flag_enum format_arg format_matches "
    "guarded_by guarded_var ibaction iboutlet iboutletcollection lifetime_capture_by lifetimebound lock_returned "
    "lockable locks_excluded mig_server_routine no_specializations no_thread_safety_analysis noderef nonallocating "
    "nonblocking nonnull ownership_holds ownership_returns ownership_takes param_typestate pointer_with_type_tag "
    "preferred_name pt_guarded_by pt_guarded_var reinitializes release_handle require_constant_initialization "
    "require_explicit_initialization return_typestate scoped_lockable sentinel set_typestate shared_lock_function "
    "shared_locks_required shared_trylock_function sized_by sized_by_or_null suppress test_typestate "
    "type_tag_for_datatype unavailable unlock_function unsafe_buffer_usage use_handle warn_unused "
    "warn_unused_result warning ";

/// These steer the optimiser, debug information, or a convention that caller and callee both do without.
static constexpr StringRef ForTheOptimiser =
    "align_value allocator always_destroy assume btf_decl_tag btf_type_tag callback carries_dependency cdecl "
    "code_align convergent coro_await_elidable coro_await_elidable_argument coro_only_destroy_when_complete "
    "disable_sanitizer_instrumentation disable_tail_calls exclude_from_explicit_instantiation guard likely "
    "loader_uninitialized lto_visibility_public malloc_span maybe_undef min_vector_width minsize modular_format "
    "no_builtin no_init_all no_randomize_layout no_sanitize_memory no_speculative_load_hardening noalias "
    "noconvergent nodebug noduplicate noescape nomerge not_tail_called nouwtable novtable optnone pascal "
    "pass_dynamic_object_size pass_object_size preferred_type preserve_all preserve_most preserve_none "
    "randomize_layout restrict safebuffers speculative_load_hardening standalone_debug strict_gs_check trivial_abi "
    "type_visibility uninitialized unlikely vecreturn ";

/// These have done their work in the syntax tree, or the lowering does it.
static constexpr StringRef Implemented =
    "NSObject blocks enable_if internal_linkage overloadable thread using_if_exists ";

/// These belong to CUDA, OpenCL and SYCL. Clang ignores them in C.
static constexpr StringRef OfOtherLanguages =
    "cluster_dims constant cudart_builtin device device_builtin global grid_constant host launch_bounds managed "
    "no_cluster nosvm nv_weak reqd_work_group_size shared sycl_kernel sycl_special_class vec_type_hint "
    "work_group_size_hint ";

static llvm::StringMap<AttributeVerdict> verdicts() {
  llvm::StringMap<AttributeVerdict> all = {{"weak_import", {AttributeVerdict::Kept, "weak"}},
                                           {"selectany", {AttributeVerdict::Kept, "weak"}},
                                           {"objc_class_stub", {AttributeVerdict::Refused, ""}}};
  for (StringRef name : llvm::split(Agreeing.rtrim(), ' '))
    all[name].kind = AttributeVerdict::Kept;
  for (StringRef list : {ForDiagnostics, ForTheOptimiser, Implemented, OfOtherLanguages})
    for (StringRef name : llvm::split(list.rtrim(), ' '))
      all[name].kind = AttributeVerdict::Dropped;
  return all;
}

/// Objective-C's own, and those for Swift's importer, for lock analysis and for instruments that gcc lacks.
static bool isInDroppedFamily(StringRef name) {
  static constexpr StringRef Prefixes[] = {"objc_", "ns_", "cf_", "os_", "swift_", "cfi_", "xray_"};
  return name.ends_with("_capability") ||
         llvm::any_of(Prefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

AttributeVerdict verdictOn(StringRef name) {
  static const llvm::StringMap<AttributeVerdict> Verdicts = verdicts();
  if (auto found = Verdicts.find(name); found != Verdicts.end())
    return found->second;
  return {isInDroppedFamily(name) ? AttributeVerdict::Dropped : AttributeVerdict::Refused, ""};
}

} // namespace unbracket
