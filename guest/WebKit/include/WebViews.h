// The classes that the overlay extends or drives.
#import <UIKit/UIKit.h>

#pragma clang assume_nonnull begin

typedef NS_ENUM(NSInteger, WKNavigationActionPolicy) { WKNavigationActionPolicyCancel, WKNavigationActionPolicyAllow };
typedef NS_ENUM(NSInteger, WKNavigationResponsePolicy) { WKNavigationResponsePolicyCancel, WKNavigationResponsePolicyAllow };
typedef NS_ENUM(NSInteger, WKNavigationType) { WKNavigationTypeLinkActivated, WKNavigationTypeOther = -1 };

@interface WKContentWorld : NSObject
@end
@interface WKFrameInfo : NSObject
@end
@interface WKUserContentController : NSObject
@end

@interface WKWebsiteDataStore : NSObject
+ (WKWebsiteDataStore *)defaultDataStore SWIFT_NAME(default());
@end

@interface WKNavigationAction : NSObject
@property (readonly) NSURLRequest *request;
@property (readonly) WKNavigationType navigationType;
@end

@interface WKNavigationResponse : NSObject
@property (readonly) NSURLResponse *response;
@end

@interface WKBackForwardListItem : NSObject
@property (readonly) NSURL *URL;
@end

@interface WKBackForwardList : NSObject
@property (readonly, nullable) WKBackForwardListItem *currentItem;
@property (readonly) NSArray<WKBackForwardListItem *> *backList, *forwardList;
@end

typedef void (^WKScriptReply)(id _Nullable, NSError *_Nullable);

@interface WKWebView : UIView
@property (weak, nullable) NSObject *navigationDelegate;
@property (readonly, nullable) NSURL *URL;
@property (readonly, nullable) NSString *title;
@property (copy, nullable) NSString *customUserAgent;
@property (readonly) double estimatedProgress;
@property (readonly) BOOL isLoading, hasOnlySecureContent;
@property (readonly) WKBackForwardList *backForwardList;
- (nullable id)loadRequest:(NSURLRequest *)request SWIFT_NAME(load(_:));
- (nullable id)loadHTMLString:(NSString *)html baseURL:(nullable NSURL *)base;
- (nullable id)goToBackForwardListItem:(WKBackForwardListItem *)item SWIFT_NAME(go(to:));
- (nullable id)reload;
- (void)stopLoading;
- (void)evaluateJavaScript:(NSString *)script completionHandler:(WKScriptReply)reply SWIFT_NAME(__evaluate(_:reply:))
  __attribute__((swift_async(none)));
- (void)callAsyncJavaScript:(NSString *)body arguments:(NSDictionary<NSString *, id> *)arguments
  inFrame:(nullable id)frame inContentWorld:(nullable id)world completionHandler:(WKScriptReply)reply
  SWIFT_NAME(__call(_:arguments:in:world:reply:)) __attribute__((swift_async(none)));
@end

#pragma clang assume_nonnull end
