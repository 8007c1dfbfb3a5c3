// Swift cannot name a C global that is itself an object.

extern struct log _os_log_disabled;

struct log *disabled_log(void) { return &_os_log_disabled; }
