// What a hash table needs of the map table that holds its members.
#import "collections/Enumeration.h"

@interface NSMapTable (UBKeys)
- (id)ub_keyMatching:(id)key;
- (NSString *)ub_descriptionOfKey:(id)key;
@end
