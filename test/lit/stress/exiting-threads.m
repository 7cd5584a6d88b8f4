// What a thread leaves in its pools is released when it exits, also what a later destructor of that thread adds.
#import "parts/token.h"

static pthread_key_t key;

static void lastWords(void *value) { [[Token new] autorelease]; }

int main(void) {
  [[NSObject new] release];
  pthread_key_create(&key, lastWords);
  for (int round = 0; round < 50; ++round)
    race(^(int thread) {
      pthread_setspecific(key, &key);
      for (int step = 0; step < 50; ++step)
        [[Token new] autorelease];
      @autoreleasepool {
        for (int step = 0; step < 50; ++step)
          [[Token new] autorelease];
        if (thread % 2)
          pthread_exit(NULL);
      }
    });
  printTokens();
}
