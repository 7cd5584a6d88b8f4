// A queue has no thread. It only decides when each item may start, and then hands it to its target, or to the workers.
// A barrier starts when nothing else is running, and nothing starts beside it. On a serial queue every item is one.
#pragma once

#include "dispatch/Object.h"

#include <atomic>
#include <deque>
#include <map>
#include <string>

namespace dispatch {

class Queue : public Object {
public:
  enum class Kind { Serial, Concurrent, Global, Main };

  Queue(Kind kind, const char *label) : kind(kind), label(label ? label : "") {}
  ~Queue() override;

  static Queue &of(dispatch_queue_t handle) { return Object::of<Queue>(handle); }
  static Queue &main();
  static Queue &current();

  void async(Work work, bool isBarrier = false);
  void sync(Work work, bool isBarrier = false);
  // Runs work for a thread that has been admitted already.
  void runAsCurrent(Work work);

  void suspend();
  void resume();
  void setTarget(Queue *queue);
  Ref<Queue> target();

  // Whether `holds` is true of this queue or of one of its targets.
  template <class Test> bool anyInChain(Test holds) {
    if (holds(*this))
      return true;
    Ref<Queue> next = target();
    return next && next->anyInChain(holds);
  }
  bool isSerial() const { return kind == Kind::Serial || kind == Kind::Main; }
  bool runsThisThread();

  void setSpecific(const void *key, Work value);
  void *specific(const void *key);

  const Kind kind;
  const std::string label;

private:
  struct Waiter;
  struct Item {
    Work work;
    bool isBarrier;
    // Set for a synchronous item, which runs on the thread that waits.
    Waiter *waiter = nullptr;
  };
  struct Started;
  struct Frame;

  bool canStart(bool isBarrier) const;
  void noteStart(bool isBarrier);
  void startReady();
  void startAsync(Work work);
  void runStarted(Work work);
  void admit(bool isBarrier);
  void finish();
  void syncThroughMain(Work work, bool isBarrier);

  static thread_local Frame *innermost;

  std::mutex mutex;
  std::deque<Item> waiting;
  size_t running = 0;
  bool barrierIsRunning = false;
  size_t suspensions = 0;
  // Null stands for a global queue. The flag lets the usual case do without the mutex.
  Ref<Queue> targetQueue;
  std::atomic<bool> hasTarget = false;
  std::map<const void *, Work> specifics;
};

bool isMainThread();

} // namespace dispatch
