#import "prelude.h"

extern uint32_t mach_task_self_;
int mach_port_allocate(uint32_t task, uint32_t right, uint32_t *name);
int mach_port_insert_right(uint32_t task, uint32_t name, uint32_t port, uint32_t kind);
int mach_port_move_member(uint32_t task, uint32_t port, uint32_t set);
int mach_port_request_notification(uint32_t task, uint32_t port, int kind, uint32_t sync, uint32_t to, uint32_t right, uint32_t *previous);
int task_get_exception_ports(uint32_t task, uint32_t mask, void *masks, uint32_t *count, void *, void *, void *);
int task_swap_exception_ports(uint32_t task, uint32_t mask, uint32_t port, int behavior, int flavor, void *masks, uint32_t *count, void *, void *, void *);
int mach_msg(void *message, int options, uint32_t sent, uint32_t room, uint32_t port, uint32_t timeout, uint32_t notify);

int main(void) {
    // As a crash reporter installs its handler.
    uint32_t task = mach_task_self_, port = 0, set = 0, previous = 1, before = 14, replaced = 14, room[14];
    int failed = mach_port_allocate(task, 1, &port) | mach_port_allocate(task, 3, &set);
    failed |= mach_port_insert_right(task, port, port, 20) | mach_port_move_member(task, port, set);
    failed |= mach_port_request_notification(task, port, 70, 1, port, 21, &previous);
    failed |= task_get_exception_ports(task, 2, room, &before, room, room, room);
    failed |= task_swap_exception_ports(task, 2, port, 1, 0, room, &replaced, room, room, room);
    IS(@"0 1 0 0 0", @"%d %d %u %u %u", failed, port && set && port != set, previous, before, replaced);
    IS(@"10004003", @"%x", mach_msg(room, 0x102, 0, sizeof room, set, 10, 0));
}
