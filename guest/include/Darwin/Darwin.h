// The C library. Its headers come with the toolchain, and have no module map of their own.
#pragma once
#include <ctype.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <float.h>
#include <limits.h>
#include <malloc/malloc.h>
#include <math.h>
#include <os/lock.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/qos.h>
#include <sys/stat.h>
#include <sys/sysctl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <uuid/uuid.h>

// From MacTypes.h, whose other names (Duration, Size, Style) would clash with Swift's.
typedef unsigned char Boolean;
typedef int OSStatus;
