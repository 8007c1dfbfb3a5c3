// What compilers call of their own accord, and iOS has in libSystem.

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef unsigned __int128 uint128;
typedef __int128 int128;

typedef struct {
  uint32_t platform, version;
} Version;

bool _availability_version_check(uint32_t count, const Version *versions);

int32_t __isPlatformVersionAtLeast(uint32_t platform, uint32_t major, uint32_t minor, uint32_t patch) {
  return _availability_version_check(1, &(Version){platform, major << 16 | minor << 8 | patch});
}

/// The host's version is found by asking.
int os_system_version_get_current_version(uint32_t version[3]) {
  enum { IOS = 2 };
  version[0] = version[1] = version[2] = 0;
  while (__isPlatformVersionAtLeast(IOS, version[0] + 1, 0, 0))
    version[0]++;
  while (__isPlatformVersionAtLeast(IOS, version[0], version[1] + 1, 0))
    version[1]++;
  while (__isPlatformVersionAtLeast(IOS, version[0], version[1], version[2] + 1))
    version[2]++;
  return 0;
}

uint128 __udivti3(uint128 dividend, uint128 divisor) {
  if (!(dividend >> 64) && !(divisor >> 64))
    return (uint64_t)dividend / (uint64_t)divisor;
  uint128 quotient = 0;
  for (int bit = 127; bit >= 0; bit--) {
    if (dividend >> bit >= divisor) {
      dividend -= divisor << bit;
      quotient |= (uint128)1 << bit;
    }
  }
  return quotient;
}

uint128 __umodti3(uint128 dividend, uint128 divisor) { return dividend - __udivti3(dividend, divisor) * divisor; }

static uint128 magnitude(int128 value) { return value < 0 ? -(uint128)value : value; }

int128 __divti3(int128 dividend, int128 divisor) {
  uint128 quotient = __udivti3(magnitude(dividend), magnitude(divisor));
  return (dividend < 0) == (divisor < 0) ? quotient : -quotient;
}

int128 __modti3(int128 dividend, int128 divisor) { return dividend - (uint128)__divti3(dividend, divisor) * divisor; }
