// FLAGS: -fobjc-arc
// The operands of any call run from left to right, as clang has them.
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

static int counter;
static int next() { return ++counter; }

struct Pair {
  Pair(long first, double second) { printf("%d %d\n", (int)first, (int)second); }
  void set(int first, int second = next(), int third = next()) { printf("%d %d %d\n", first, second, third); }
};
struct Derived : Pair {
  Derived() : Pair(next(), next()) {}
};
struct Loud {
  explicit Loud(int number) : number(number) {}
  Loud(Loud &&) = delete;
  int number;
};
static void take(int first, Loud second) { printf("%d %d\n", first, second.number); }
static int operator-(const Loud &left, const Loud &right) { return left.number - right.number; }
template <class T, class... Rest> void make(Rest... rest) { T made(static_cast<Rest>(rest + next())...); }
template <class T> void makeWithTemporary(T zero) { Pair made(std::string(1, 'a').size() + next(), zero + next()); }

int main() {
  auto pair = std::make_unique<Pair>(next(), next());
  pair->set(counter, next());
  pair->set(next());
  Derived derived;
  std::vector<int> repeated(next(), next());
  printf("%d %d\n", (int)repeated.size(), repeated[0]);
  take(next(), Loud(next()));
  printf("%d %d\n", Loud(next()) - Loud(next()), counter - next());
  make<Pair>(0L, 0.0);
  makeWithTemporary(0);
  printf("%s\n", std::max(std::to_string(next()), std::to_string(next())).c_str());
}
