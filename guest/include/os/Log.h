// The C interface of the unified log.
#import <ObjectiveC/ObjectiveC.h>

#pragma clang assume_nonnull begin

SWIFT_NAME(OSLog) @interface OS_os_log : NSObject @end

// A plain enum imports as a struct around its raw value, and one with no tag is mangled by its typedef.
typedef enum : uint8_t { OS_LOG_TYPE_DEFAULT SWIFT_PRIVATE } os_log_type_t SWIFT_NAME(OSLogType);
typedef enum : uint8_t { OS_SIGNPOST_EVENT SWIFT_PRIVATE } os_signpost_type_t SWIFT_NAME(OSSignpostType);

NS_RETURNS_RETAINED OS_os_log *os_log_create(const char *subsystem, const char *category)
  SWIFT_NAME(OS_os_log.init(__subsystem:category:));
bool os_log_type_enabled(OS_os_log *log, os_log_type_t type) SWIFT_NAME(OS_os_log.isEnabled(self:type:));

#pragma clang assume_nonnull end
