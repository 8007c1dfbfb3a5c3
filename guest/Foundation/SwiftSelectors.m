// Apple's overlay declares these in Swift as @objc, so apps send them as messages and import nothing.

#import <Foundation/Foundation.h>

@implementation NSDictionary (SwiftSelectors)

- (id)__swift_objectForKeyedSubscript:(id)key {
  return [self objectForKey:key];
}

- (id)_swiftInitWithDictionary_NSDictionary:(NSDictionary *)other {
  return [self initWithDictionary:other];
}

@end

@implementation NSMutableDictionary (SwiftSelectors)

- (void)__swift_setObject:(id)object forKeyedSubscript:(id)key {
  [self setObject:object forKeyedSubscript:key];
}

@end

@implementation NSArray (SwiftSelectors)

- (id)_swiftInitWithArray_NSArray:(NSArray *)other {
  return [self initWithArray:other];
}

@end

@implementation NSSet (SwiftSelectors)

- (id)_swiftInitWithSet_NSSet:(NSSet *)other {
  return [self initWithSet:other];
}

@end

@implementation NSString (SwiftSelectors)

- (id)_swiftInitWithString_NSString:(NSString *)other {
  return [self initWithString:other];
}

@end
