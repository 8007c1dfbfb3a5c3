// memcpy and its kin. Most calls are for a few bytes, which are done sooner here than the host can
// be reached. Long runs are still the host's.

#include <stddef.h>
#include <stdint.h>

enum { LONGEST = 256 };

typedef uint64_t word __attribute__((aligned(1), may_alias));

void *cydios_host_memmove(void *to, const void *from, size_t length);
void *cydios_host_memset(void *to, int value, size_t length);
int cydios_host_memcmp(const void *left, const void *right, size_t length);

void *memmove(void *to, const void *from, size_t length) {
  if (length > LONGEST || (uintptr_t)to - (uintptr_t)from < length)
    return cydios_host_memmove(to, from, length);
  char *target = to;
  const char *source = from;
  for (; length >= 8; length -= 8, target += 8, source += 8)
    *(word *)target = *(const word *)source;
  while (length--)
    *target++ = *source++;
  return to;
}

void *memcpy(void *to, const void *from, size_t length) { return memmove(to, from, length); }

void *memset(void *to, int value, size_t length) {
  if (length > LONGEST)
    return cydios_host_memset(to, value, length);
  char *target = to;
  for (; length >= 8; length -= 8, target += 8)
    *(word *)target = (uint8_t)value * 0x0101010101010101u;
  while (length--)
    *target++ = value;
  return to;
}

void bzero(void *to, size_t length) { memset(to, 0, length); }

int memcmp(const void *left, const void *right, size_t length) {
  if (length > LONGEST)
    return cydios_host_memcmp(left, right, length);
  const uint8_t *one = left, *other = right;
  for (; length >= 8 && *(const word *)one == *(const word *)other; length -= 8)
    one += 8, other += 8;
  for (; length; length--, one++, other++)
    if (*one != *other)
      return *one - *other;
  return 0;
}

size_t strlen(const char *text) {
  const char *end = text;
  while (*end)
    end++;
  return end - text;
}

int strncmp(const char *one, const char *other, size_t length) {
  for (; length; length--, one++, other++)
    if (*one != *other || !*one)
      return (uint8_t)*one - (uint8_t)*other;
  return 0;
}

int strcmp(const char *one, const char *other) { return strncmp(one, other, SIZE_MAX); }
