// The Objective-C runtime's types and functions.
#pragma once

#define NULL ((void *)0)
#define nil ((id)0)
#define Nil ((Class)0)
#define YES __objc_yes
#define NO __objc_no

typedef _Bool BOOL;
typedef unsigned long size_t;
typedef unsigned char uint8_t;
typedef unsigned int uint32_t;
typedef long long int64_t;
typedef unsigned long long uint64_t;
typedef void (*IMP)(void);
typedef struct objc_method *Method;

enum {
    OBJC_ASSOCIATION_ASSIGN = 0,
    OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
    OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
};

id objc_msgSend(id receiver, SEL selector, ...);
Class objc_getClass(const char *name);
Class object_getClass(id object);
const char *class_getName(Class cls);
SEL sel_registerName(const char *name);
Method class_getInstanceMethod(Class cls, SEL name);
Method class_getClassMethod(Class cls, SEL name);
BOOL class_addMethod(Class cls, SEL name, IMP implementation, const char *types);
IMP class_replaceMethod(Class cls, SEL name, IMP implementation, const char *types);
IMP method_getImplementation(Method method);
IMP method_setImplementation(Method method, IMP implementation);
const char *method_getTypeEncoding(Method method);
void method_exchangeImplementations(Method first, Method second);
id objc_getAssociatedObject(id object, const void *key);
void objc_setAssociatedObject(id object, const void *key, id value, unsigned long policy);
