int apply(int (^transform)(int));

int scaled(int factor) {
  return apply(^(int value) {
    return value * factor;
  });
}
