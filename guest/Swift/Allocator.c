// malloc for small blocks, without leaving the processor. Swift allocates too often to go to the
// host each time.
//
// The host gives out slabs, each of which is cut into blocks of one size. Larger blocks are the
// host's own. The loader binds every image's malloc and free to these.

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// The host's machine/heap.rs has the same figures.
enum { GRAIN = 16, LARGEST = 1024, SLAB = 1 << 14, HEAP_ALIGNMENT = 1 << 30 };

char *cydios_new_slab(size_t block_size);
void *cydios_host_malloc(size_t size);
void cydios_host_free(void *block);
size_t cydios_host_malloc_size(const void *block);

static struct {
  /// Each block that has been freed starts with the next.
  void *freed;
  char *fresh;
  char *end;
} classes[LARGEST / GRAIN + 1];

static uintptr_t heap;
/// The size of each slab's blocks, in grains. Zero where the heap holds no slab.
static uint8_t slabs[HEAP_ALIGNMENT / SLAB];

static size_t grains_at(const void *block) {
  uintptr_t offset = (uintptr_t)block - heap;
  return offset < HEAP_ALIGNMENT ? slabs[offset / SLAB] : 0;
}

__attribute__((noinline)) static void *from_new_slab(size_t grains) {
  size_t size = grains * GRAIN;
  char *slab = cydios_new_slab(size);
  heap = (uintptr_t)slab & -(uintptr_t)HEAP_ALIGNMENT;
  slabs[((uintptr_t)slab - heap) / SLAB] = grains;
  classes[grains].fresh = slab + size;
  classes[grains].end = slab + SLAB / size * size;
  return slab;
}

void *malloc(size_t size) {
  if (size > LARGEST)
    return cydios_host_malloc(size);
  size_t grains = (size + GRAIN - 1 + (size == 0)) / GRAIN;
  void *block = classes[grains].freed;
  if (block) {
    classes[grains].freed = *(void **)block;
    return block;
  }
  block = classes[grains].fresh;
  if (block == classes[grains].end)
    return from_new_slab(grains);
  classes[grains].fresh += grains * GRAIN;
  return block;
}

void free(void *block) {
  size_t grains = grains_at(block);
  if (grains) {
    *(void **)block = classes[grains].freed;
    classes[grains].freed = block;
  } else if (block) {
    cydios_host_free(block);
  }
}

size_t malloc_size(const void *block) {
  size_t grains = grains_at(block);
  return grains ? grains * GRAIN : cydios_host_malloc_size(block);
}

size_t malloc_good_size(size_t size) { return (size + GRAIN - 1) & -(size_t)GRAIN; }

void *calloc(size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total))
    return NULL;
  // The host's blocks come zeroed.
  return total > LARGEST ? cydios_host_malloc(total) : memset(malloc(total), 0, total);
}

void *realloc(void *old, size_t size) {
  size_t held = old ? malloc_size(old) : 0;
  if (old && size <= held)
    return old;
  void *block = memcpy(malloc(size), old, held);
  free(old);
  return block;
}

// C++'s new and delete, and where Swift 6.2 keeps a coroutine's frame.
__asm(".globl __Znwm, __ZdlPv, __ZdlPvm, _swift_coroFrameAlloc\n"
      ".p2align 2\n"
      "__Znwm: b _malloc\n"
      "__ZdlPv: b _free\n"
      "__ZdlPvm: b _free\n"
      "_swift_coroFrameAlloc: b _malloc\n");
