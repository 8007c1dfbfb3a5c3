#import "prelude.h"

void *malloc(size_t), *_Block_copy(const void *);

typedef int (^Answer)(void);
typedef struct {
    void *class;
    int flags, reserved;
    void *function, *descriptor;
    int captured;
} Literal;

int main(void) {
    // A coroutine makes its blocks in a frame on the heap, and uses that memory again.
    int number = 42;
    __unsafe_unretained Answer block = ^{ return number; };
    Literal *frame = malloc(sizeof *frame);
    *frame = *(Literal *)(__bridge void *)block;
    Answer byFunction = (__bridge Answer)_Block_copy(frame);
    Answer byMessage = [(__bridge NSObject *)(void *)frame copy];
    frame->captured = 7;
    IS(@"7 42 42", @"%d %d %d", ((int (*)(void *))frame->function)(frame), byFunction(), byMessage());
}
