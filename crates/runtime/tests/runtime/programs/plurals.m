#import "prelude.h"

static NSString *files(int count) {
    return [NSString localizedStringWithFormat:[NSBundle.mainBundle localizedStringForKey:@"files" value:nil table:nil], count];
}

int main(void) {
    IS([NSUserDefaults.standardUserDefaults stringForKey:@"expected"], @"%@|%@|%@", files(1), files(3), files(5));
}
