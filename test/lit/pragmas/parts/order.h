#pragma scalar_storage_order big-endian
struct Ordered { int value; };
#pragma scalar_storage_order default
