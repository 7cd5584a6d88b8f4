#define HEADER_WIRE 2
#pragma pack(push, HEADER_WIRE)
struct InHeader { char a; int b; };
#pragma pack(pop)
