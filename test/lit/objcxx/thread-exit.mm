// pthread_exit passes through @catch (...), and runs @finally.
#include <cstdio>
#include <pthread.h>

static void *run(void *) {
  @try {
    pthread_exit(nullptr);
  } @catch (...) {
    puts("caught");
  } @finally {
    puts("finally");
  }
  return nullptr;
}

int main() {
  pthread_t thread;
  pthread_create(&thread, nullptr, run, nullptr);
  pthread_join(thread, nullptr);
  puts("joined");
}
