// A thread frees a weak variable as soon as another thread's last release has cleared it.
#import "parts/token.h"
#import <objc/runtime.h>
#import <sched.h>

int main(void) {
  for (int round = 0; round < 50; ++round) {
    Token *token = [Token new];
    id *variable = calloc(1, sizeof *variable);
    objc_storeWeak(variable, token);
    race(^(int thread) {
      if (thread == 0)
        [token release];
      if (thread == 1) {
        while (__atomic_load_n((void **)variable, __ATOMIC_RELAXED))
          sched_yield();
        objc_storeWeak(variable, nil);
        free(variable);
      }
    });
  }
  printTokens();
}
