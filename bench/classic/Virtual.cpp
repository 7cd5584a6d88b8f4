struct Sequence {
  virtual long after(long value) const = 0;
};

struct Rising : Sequence {
  long after(long value) const override { return value + 1; }
};

// With one subclass in sight, a compiler would guess the function and inline it.
struct Falling : Sequence {
  long after(long value) const override { return value - 1; }
};

Rising rising;
Falling falling;
const Sequence *volatile chosenSequence = &rising;

extern "C" long callVirtually(long operations) {
  const Sequence *sequence = chosenSequence;
  long value = 0;
  for (long i = 0; i < operations; i++)
    value = sequence->after(value);
  return value;
}
