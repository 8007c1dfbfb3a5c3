# async/await, tasks and actors.

CONCURRENCY := swift/stdlib/public/Concurrency

_Concurrency_UPSTREAM := $(addprefix $(CONCURRENCY)/, \
  $(shell sed -nE '/^set.SWIFT_RUNTIME_CONCURRENCY_SWIFT_SOURCES/,/^$$/s/^ *([^ ]+\.swift)$$/\1/p' \
  $(SOURCE)/$(CONCURRENCY)/CMakeLists.txt))
_Concurrency_IMPORTS := Swift
_Concurrency_HEADERS :=
_Concurrency_OPTIMIZATION := -O
_Concurrency_FLAGS := $(STANDARD_FLAGS) -parse-stdlib -I $(SOURCE)/$(CONCURRENCY)/InternalShims \
  -enable-experimental-feature IsolatedAny -swift-async-frame-pointer=always -D SWIFT_CONCURRENCY_USES_DISPATCH

_Concurrency_UPSTREAM += $(addprefix $(CONCURRENCY)/,Actor.cpp AsyncLet.cpp AsyncStream.cpp Clock.cpp \
  GlobalExecutor.cpp Setup.cpp Task.cpp TaskAlloc.cpp TaskGroup.cpp TaskLocal.cpp TaskStatus.cpp ThreadingError.cpp) \
  swift/stdlib/public/CompatibilityOverride llvm/libcxx/src/hash.cpp llvm/libcxx/src/string.cpp
_Concurrency_INCLUDED := $(patsubst $(SOURCE)/%,%,$(wildcard $(SOURCE)/$(CONCURRENCY)/*.h))
_Concurrency_CFLAGS = $(RUNTIME_CFLAGS) -I _Concurrency -I $(BUILD)/_Concurrency/upstream/$(CONCURRENCY) \
  -fswift-async-fp=always -D swift_Concurrency_EXPORTS -D SWIFT_TARGET_LIBRARY_NAME=swift_Concurrency \
  -D SWIFT_CONCURRENCY_USES_DISPATCH=1 -D __STDC_WANT_LIB_EXT1__=1

$(BUILD)/_Concurrency/native: | $(BUILD)/Swift/upstream/key
