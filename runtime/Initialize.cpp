#include "Initialize.h"

#include "Dispatch.h"
#include "Fatal.h"
#include "Guards.h"
#include "Locks.h"
#include "Method.h"
#include "Thread.h"

#include <pthread.h>

namespace ub {

static pthread_cond_t finished = PTHREAD_COND_INITIALIZER;
static constinit ThreadState lostInFork;

static auto &inProgress() {
  static auto &classes = *new std::vector<Class>;
  return classes;
}

// A class whose +initialize ran inside its superclass's stays closed to other threads until that one ends too.
static void finish(Class cls) {
  Class superclass = cls->parent();
  cls->info->awaitsSuperclassInitialize = superclass && superclass->info->initializer;
  if (cls->info->awaitsSuperclassInitialize)
    return;
  cls->info->initializer = nullptr;
  std::erase(inProgress(), cls);
  for (Class side : {cls, cls->isa}) {
    markInUse(side);
    noteRelease(&side->state);
    side->state |= Initialized;
    updateShortcuts(side);
    updateGuards(side, nullptr);
  }
  for (Class waiting : std::vector(inProgress()))
    if (waiting->info->awaitsSuperclassInitialize)
      finish(waiting);
  pthread_cond_broadcast(&finished);
}

void initialize(Class cls) {
  if (cls->has(Initialized))
    return noteAcquire(&cls->state);
  if (Class superclass = cls->parent())
    initialize(superclass);
  {
    Guard guard(runtimeLock);
    while (cls->info->initializer && cls->info->initializer != &ub_thread) {
      if (cls->info->initializer == &lostInFork)
        fatal("+[%s initialize] was running on another thread when fork() was called", cls->name);
      pthread_cond_wait(&finished, runtimeLock.native_handle());
    }
    if (cls->has(Initialized) || cls->info->initializer)
      return;
    cls->info->initializer = &ub_thread;
    inProgress().push_back(cls);
    // class_setSuperclass may have brought in a destructor since the class was laid out.
    if (cls->parent() && cls->parent()->has(HasIvarDestructors))
      cls->state |= HasIvarDestructors;
  }
  // A +initialize that throws still counts as done.
  struct Finisher {
    Class cls;
    ~Finisher() {
      Guard guard(runtimeLock);
      finish(cls);
    }
  } finisher{cls};
  if (implements(cls->isa, Known::Initialize))
    send<void>(asObject(cls), Known::Initialize);
}

void abandonOtherThreadsInitializers() {
  pthread_cond_init(&finished, nullptr);
  for (Class cls : inProgress())
    if (cls->info->initializer != &ub_thread)
      cls->info->initializer = &lostInFork;
}

} // namespace ub
