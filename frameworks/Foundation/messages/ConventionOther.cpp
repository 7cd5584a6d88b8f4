// A CPU without a dispatcher. A signature can be read and an invocation filled in, but the runtime aborts, saying why,
// on the way into or out of a call.
#include "messages/Convention.h"

#ifdef UB_CPU_OTHER

#include <unbracket/forward.h>

void ub::planCall(CallPlan &plan, std::span<const types::Type> types, std::span<ub_slot> slots) {
  layOutInOrder(plan, types, slots);
}

void ub_call_values(const ub_signature *, void (*function)(), char *) { ub_call_with_frame(nullptr, function, 0); }
void ub_receive_values(const ub_signature *, const ub_frame *, char *) { ub_frame_method_invoke(); }
void ub_answer_values(const ub_signature *, ub_frame *, const char *) { ub_frame_method_invoke(); }

#endif
