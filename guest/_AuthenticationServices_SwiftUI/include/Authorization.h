// The two classes of AuthenticationServices that the button's initialiser names.

#import <Foundation/Foundation.h>

@interface ASAuthorizationAppleIDRequest : NSObject
@end

@interface ASAuthorization : NSObject
@end
