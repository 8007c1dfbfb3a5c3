#import "prelude.h"

extern NSString *const kSecClass, *const kSecClassGenericPassword, *const kSecAttrAccount, *const kSecValueData;
extern NSString *const kSecAttrSynchronizable, *const kSecAttrSynchronizableAny, *const kSecReturnAttributes, *const kSecMatchLimit;
int SecItemAdd(NSDictionary *, void *), SecItemCopyMatching(NSDictionary *, void *);

#define ITEM(...) @{kSecClass: kSecClassGenericPassword, __VA_ARGS__}

static id found(NSDictionary *query) {
    void *result = NULL;
    SecItemCopyMatching(query, &result);
    return (__bridge id)result;
}

int main(void) {
    IS(@"0", @"%d", SecItemAdd(ITEM(kSecAttrAccount: @"ann", kSecValueData: DATA(@"1")), NULL));
    IS(@"-25299", @"%d", SecItemAdd(ITEM(kSecAttrAccount: DATA(@"ann")), NULL));
    IS(@"-25300", @"%d", SecItemCopyMatching(ITEM(kSecAttrSynchronizable: @YES), NULL));
    IS(@"0", @"%d", SecItemAdd(ITEM(kSecAttrAccount: @"ann", kSecAttrSynchronizable: @YES), NULL));
    NSArray *both = found(ITEM(kSecAttrSynchronizable: kSecAttrSynchronizableAny, kSecReturnAttributes: @YES, kSecMatchLimit: @5));
    NSDictionary *first = both.firstObject;
    IS(@"2 ann ABCDE12345.com.example.app 1", @"%lu %@ %@ %d", both.count, first[@"acct"], first[@"agrp"], [first[@"cdat"] isKindOfClass:NSDate.class]);
}
