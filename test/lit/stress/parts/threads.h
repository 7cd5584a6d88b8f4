// Runs a block on several threads that start together.
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { threadCount = 4 };

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), abort()))

struct Runner {
  __unsafe_unretained void (^work)(int);
  pthread_barrier_t *start;
  int index;
};

static void *run(void *argument) {
  struct Runner *runner = argument;
  pthread_barrier_wait(runner->start);
  runner->work(runner->index);
  return NULL;
}

static void race(void (^work)(int thread)) {
  pthread_barrier_t start;
  pthread_barrier_init(&start, NULL, threadCount);
  pthread_t threads[threadCount];
  struct Runner runners[threadCount];
  for (int index = 0; index < threadCount; ++index) {
    runners[index] = (struct Runner){work, &start, index};
    CHECK(pthread_create(&threads[index], NULL, run, &runners[index]) == 0);
  }
  for (int index = 0; index < threadCount; ++index)
    pthread_join(threads[index], NULL);
  pthread_barrier_destroy(&start);
}
