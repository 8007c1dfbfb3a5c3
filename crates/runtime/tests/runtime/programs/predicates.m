#import "prelude.h"

@interface NSExpression (Variadic)
+ (instancetype)expressionWithFormat:(NSString *)format, ...;
@end

#define P(...) [NSPredicate predicateWithFormat:__VA_ARGS__]
#define VALUE(format) [[NSExpression expressionWithFormat:format] expressionValueWithObject:nil context:nil]

int main(void) {
    IS(@"a > -1 AND (b CONTAINS[cd] \"x\" OR (NOT ANY c == nil))", @"%@", P(@"a > -1 && (b contains[cd] %@ || NONE c = nil)", @"x"));
    IS(@"(a + 1) * 2 IN {2, 4}", @"%@", P(@"(a + 1) * 2 IN %@", @[ @2, @4 ]).predicateFormat);
    IS(@"a == 3", @"%@", [P(@"a == $n") predicateWithSubstitutionVariables:@{@"n": @3}]);

    IS(@"1 0", @"%d %d", [P(@"a = %d", 1) isEqual:P(@"a == 1")], [P(@"a == 1") isEqual:P(@"a == 2")]);
    IS(@"0", @"%d", [P(@"a == %@", [NSObject new]) isEqual:P(@"a == %@", [NSObject new])]);
    NSPredicate *both = [NSCompoundPredicate andPredicateWithSubpredicates:@[ P(@"a < 1"), P(@"b < 1") ]];
    IS(@"1", @"%lu", [NSSet setWithArray:@[ both, P(@"a < 1 AND b < 1") ]].count);
    NSSortDescriptor *byName = [NSSortDescriptor sortDescriptorWithKey:@"name" ascending:YES];
    IS(@"1 0", @"%d %d", [byName isEqual:[NSSortDescriptor sortDescriptorWithKey:@"name" ascending:YES]], [byName isEqual:byName.reversedSortDescriptor]);

    // As Realm takes one apart.
    NSCompoundPredicate *compound = (id)P(@"a == 1 OR ANY tags.name BEGINSWITH[c] 'x'");
    NSComparisonPredicate *comparison = compound.subpredicates.lastObject;
    IS(@"2 8 1 2", @"%lu %lu %lu %lu", compound.compoundPredicateType, comparison.predicateOperatorType, comparison.options, comparison.comparisonPredicateModifier);
    IS(@"3 tags.name 0 x", @"%lu %@ %lu %@", comparison.leftExpression.expressionType, comparison.leftExpression.keyPath, comparison.rightExpression.expressionType, comparison.rightExpression.constantValue);

    NSDictionary *row = @{@"flags": @20, @"list": @[ @5, @6 ], @"name": @"Émile\nZola", @"day": NSDate.date};
    for (NSString *format in @[
        @"(flags & 4) != 0", @"flags == 0x14", @"flags >> 2 == 5", @"list[SIZE] == 2", @"list[LAST] == 6", @"list[0] == 5",
        @"day > CAST(0, 'NSDate')", @"name LIKE[cd] 'emile*'", @"name MATCHES '.*Zola'", @"NOT name BEGINSWITH 'E'",
        @"TERNARY(flags > 1, 7, 8) == 7", @"FUNCTION(list, 'firstObject') == 5",
    ]) {
        IS([format stringByAppendingString:@" 1"], @"%@ %d", format, [P(format) evaluateWithObject:row]);
    }
    IS(@"6 2 2 1e+21", @"%@ %@ %@ %@", VALUE(@"5.+1"), VALUE(@"median({9, 1, 2})"), VALUE(@"stddev({2, 4, 4, 4, 5, 5, 7, 9})"), VALUE(@"1e20*10"));
}
