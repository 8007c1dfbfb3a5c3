// The C interfaces of Darwin that the observer uses, so that it builds with no SDK.

#pragma once

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef __UINTPTR_TYPE__ uintptr_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
typedef unsigned long long uint64_t;
typedef _Bool BOOL;

#define YES __objc_yes
#define NO __objc_no
#define NULL ((void *)0)
#define nil ((id)0)

// libc

char *getenv(const char *name);
int atoi(const char *text);
void free(void *memory);
size_t strlen(const char *text);
int strcmp(const char *left, const char *right);
char *strstr(const char *text, const char *part);
int timingsafe_bcmp(const void *left, const void *right, size_t length);
int pthread_main_np(void);

// Sockets

enum { AF_INET = 2, SOCK_STREAM = 1, SOL_SOCKET = 0xffff, INADDR_LOOPBACK = 0x7f000001 };
enum { SO_REUSEADDR = 0x4, SO_SNDTIMEO = 0x1005, SO_RCVTIMEO = 0x1006, SO_NOSIGPIPE = 0x1022 };

struct sockaddr_in {
    uint8_t sin_len;
    uint8_t sin_family;
    uint16_t sin_port;
    uint32_t sin_addr;
    char sin_zero[8];
};

struct timeval {
    long tv_sec;
    int tv_usec;
};

int socket(int domain, int type, int protocol);
int setsockopt(int socket, int level, int name, const void *value, uint32_t length);
int bind(int socket, const struct sockaddr_in *address, uint32_t length);
int listen(int socket, int backlog);
int accept(int socket, struct sockaddr_in *address, uint32_t *length);
long recv(int socket, void *buffer, size_t length, int flags);
long send(int socket, const void *buffer, size_t length, int flags);
int close(int descriptor);

// Dispatch

typedef struct dispatch_queue_s *dispatch_queue_t;
typedef struct dispatch_source_s *dispatch_source_t;

extern struct dispatch_queue_s _dispatch_main_q;
extern const struct dispatch_source_type_s _dispatch_source_type_read;

dispatch_queue_t dispatch_queue_create(const char *label, void *attributes);
void dispatch_sync(dispatch_queue_t queue, __attribute__((noescape)) void (^block)(void));
dispatch_source_t dispatch_source_create(const struct dispatch_source_type_s *type, uintptr_t handle, uintptr_t mask,
                                         dispatch_queue_t queue);
void dispatch_source_set_event_handler(dispatch_source_t source, void (^handler)(void));
void dispatch_resume(dispatch_source_t source);

// Mach-O and dyld

enum { LC_SEGMENT_64 = 0x19, SECTION_TYPE = 0xff, S_NON_LAZY_SYMBOL_POINTERS = 6, S_LAZY_SYMBOL_POINTERS = 7 };
enum { VM_PROT_READ = 0x1, VM_PROT_WRITE = 0x2, VM_PROT_COPY = 0x10 };
#define RTLD_DEFAULT ((void *)-2)

struct mach_header_64 {
    uint32_t magic, cputype, cpusubtype, filetype, ncmds, sizeofcmds, flags, reserved;
};

struct segment_command_64 {
    uint32_t cmd, cmdsize;
    char segname[16];
    uint64_t vmaddr, vmsize, fileoff, filesize;
    uint32_t maxprot, initprot, nsects, flags;
};

struct section_64 {
    char sectname[16], segname[16];
    uint64_t addr, size;
    uint32_t offset, align, reloff, nreloc, flags, reserved1, reserved2, reserved3;
};

extern uint32_t mach_task_self_;
extern const struct mach_header_64 __dso_handle;

uint32_t _dyld_image_count(void);
const struct mach_header_64 *_dyld_get_image_header(uint32_t index);
const char *_dyld_get_image_name(uint32_t index);
long _dyld_get_image_vmaddr_slide(uint32_t index);
void *dlsym(void *handle, const char *name);
int vm_protect(uint32_t task, uintptr_t address, uintptr_t size, int setMaximum, int protection);

// The Objective-C runtime

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef void *IMP;

enum { OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1 };

Class objc_lookUpClass(const char *name);
const char **objc_copyClassNamesForImage(const char *image, unsigned *count);
id objc_getAssociatedObject(id object, const void *key);
void objc_setAssociatedObject(id object, const void *key, id value, uintptr_t policy);
Class object_getClass(id object);
const char *class_getName(Class class);
Class class_getSuperclass(Class class);
Method class_getInstanceMethod(Class class, SEL selector);
Method *class_copyMethodList(Class class, unsigned *count);
Ivar *class_copyIvarList(Class class, unsigned *count);
IMP class_replaceMethod(Class class, SEL selector, IMP implementation, const char *types);
const char *ivar_getName(Ivar ivar);
ptrdiff_t ivar_getOffset(Ivar ivar);
SEL method_getName(Method method);
const char *method_getTypeEncoding(Method method);
IMP method_getImplementation(Method method);
IMP method_setImplementation(Method method, IMP implementation);
SEL sel_registerName(const char *name);
const char *sel_getName(SEL selector);
