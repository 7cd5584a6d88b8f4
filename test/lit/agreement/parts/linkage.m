__attribute__((internal_linkage)) int own(void) { return 2; }
[[clang::internal_linkage]] int counter = 20;
int other(void) { return own() + counter; }
