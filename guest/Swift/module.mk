# libswiftCore: the standard library, with the runtime that it is linked to.

CORE := swift/stdlib/public/core
RUNTIME := swift/stdlib/public/runtime

# The order of the files matters, so it is taken from Swift's own list. The concrete SIMD operations
# are left out, because they are always compiled into their callers.
Swift_UPSTREAM := $(addprefix $(CORE)/,SIMDVector.swift SIMDVectorTypes.swift.gyb \
  $(shell sed -nE 's/^ *(EMBEDDED|NORMAL) +([A-Za-z0-9]+\.swift(\.gyb)?).*/\2/p' $(SOURCE)/$(CORE)/CMakeLists.txt))
Swift_IMPORTS :=
Swift_HEADERS :=
Swift_OPTIMIZATION := -O
Swift_FLAGS := $(STANDARD_FLAGS) -parse-stdlib -nostdimport -I $(RESOURCES)/shims -Xcc -DswiftCore_EXPORTS \
  -Xcc -DSWIFT_STDLIB_HAS_ENVIRON -library-level api \
  $(addprefix -enable-experimental-feature ,Macros FreestandingMacros BitwiseCopyable) \
  $(addprefix -D SWIFT_STDLIB_,ENABLE_UNICODE_DATA ENABLE_VECTOR_TYPES HAS_STDIN HAS_ENVIRON HAS_COMMANDLINE \
  HAS_TYPE_PRINTING) -D SWIFT_RUNTIME_OS_VERSIONING

Swift_UPSTREAM += $(RUNTIME) $(addprefix swift/stdlib/public/,stubs LLVMSupport CompatibilityOverride CommandLineSupport) \
  swift/lib/Demangling swift/lib/Threading/ThreadSanitizer.cpp llvm/libcxx/src/string.cpp llvm/libcxx/src/hash.cpp
Swift_INCLUDED := swift/include/swift swift/stdlib/include
# What is for other systems, or for debuggers.
Swift_EXCLUDE := $(addprefix $(RUNTIME)/,AutoDiffSupport.cpp Backtrace.cpp BacktraceUtils.cpp CrashHandler% \
  ErrorObjectNative.cpp ImageInspectionCOFF.cpp ImageInspectionELF.cpp ImageInspectionStatic.cpp \
  ImageInspectionWasm.cpp Leaks.mm SwiftRT-% Win32.cpp)

# Shared with _Concurrency, which must agree on the layouts.
RUNTIME_CFLAGS := -w -fno-exceptions -fno-rtti -fvisibility=hidden -D NDEBUG -D SWIFT_THREADING_NONE \
  -D SWIFT_LIBRARY_EVOLUTION=1 -D SWIFT_ENABLE_REFLECTION -D SWIFT_RUNTIME_OS_VERSIONING \
  -D SWIFT_SUPPORT_OLD_MANGLING=1 -D SWIFT_INLINE_NAMESPACE=__runtime -D SWIFT_ARCH=\"arm64\" \
  -D SWIFT_LIB_SUBDIR=\"iphoneos\" -D LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING=1 \
  -D _LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS \
  $(addprefix -D SWIFT_STDLIB_,ENABLE_UNICODE_DATA HAS_DARWIN_LIBMALLOC HAS_DLSYM HAS_STDIN HAS_LOCALE \
  HAS_TYPE_PRINTING SHORT_MANGLING_LOOKUPS) \
  -I Swift/include -I $(SOURCE)/swift/stdlib/public/SwiftShims \
  $(addprefix -I $(BUILD)/Swift/upstream/swift/,include stdlib/include stdlib/public stdlib/public/stubs \
  stdlib/public/runtime)
Swift_CFLAGS := $(RUNTIME_CFLAGS) -D swiftCore_EXPORTS -D SWIFT_RUNTIME -D SWIFT_TARGET_LIBRARY_NAME=swiftRuntime

Allocator.c_FLAGS := -fvisibility=default -fno-builtin -D _FORTIFY_SOURCE=0
CompilerSupport.c_FLAGS := -fvisibility=default
# Vector instructions are slower than a loop of words in the emulator.
Bytes.c_FLAGS := -fvisibility=default -fno-builtin -fno-vectorize -fno-slp-vectorize
SwiftNativeNSXXXBaseARC.m_FLAGS := -fobjc-arc
hash.cpp_FLAGS := -std=c++20 -D _LIBCPP_BUILDING_LIBRARY -I $(SOURCE)/llvm/libcxx/src
string.cpp_FLAGS := $(hash.cpp_FLAGS)
