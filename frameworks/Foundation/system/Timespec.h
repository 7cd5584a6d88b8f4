#pragma once

#include <math.h>
#include <time.h>

// Negative seconds and NaN give zero, and the far future is brought within range.
static inline struct timespec UBTimespec(double seconds) {
  seconds = fmin(fmax(seconds, 0), 0x1p40);
  time_t whole = (time_t)seconds;
  return (struct timespec){whole, (long)((seconds - (double)whole) * 1e9)};
}
