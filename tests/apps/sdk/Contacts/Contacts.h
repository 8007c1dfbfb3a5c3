// The part of Contacts that the test apps use.
#pragma once

#import <Foundation/Foundation.h>

typedef NS_ENUM(NSInteger, CNEntityType) { CNEntityTypeContacts };

extern NSString *const CNContactGivenNameKey;
extern NSString *const CNContactFamilyNameKey;

@interface CNContact : NSObject <NSCopying>
@property(readonly, copy, nonatomic) NSString *givenName;
@property(readonly, copy, nonatomic) NSString *familyName;
@end

@interface CNFetchRequest : NSObject
@end

@interface CNContactFetchRequest : CNFetchRequest
- (instancetype)initWithKeysToFetch:(NSArray *)keys;
@end

@interface CNContactStore : NSObject
- (void)requestAccessForEntityType:(CNEntityType)type completionHandler:(void (^)(BOOL granted, NSError *error))handler;
- (BOOL)enumerateContactsWithFetchRequest:(CNContactFetchRequest *)request
                                    error:(NSError **)error
                               usingBlock:(void (^)(CNContact *contact, BOOL *stop))block;
@end
