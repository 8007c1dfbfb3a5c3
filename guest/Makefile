# Builds the runtime pack: Swift's own libraries and ours, for arm64 iOS. See README.md.
#
# Each folder here is one Swift module and one library. Its interface is built apart from its code,
# and quickly, so that the modules above it need not wait for the optimiser.

CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/cydios/runtime
TOOLCHAIN := $(CACHE)/toolchain
SOURCE := $(TOOLCHAIN)/source
BUILD := $(CACHE)/build
PACK := $(CACHE)/pack
# What a compiler needs in order to import the modules, as tests/apps/build does.
HEADERS := $(BUILD)/include
RESOURCES := $(BUILD)/resources

# `cydios runtime build` gives its own, and refuses a pack with any other but this.
STAMP := checkout
# Apps spend their time in these. The rest are thin, and optimising them would only slow the build.
OPTIMIZED := Combine CoreFoundation CoreGraphics Dispatch Foundation ObjectiveC Observation StandIns SwiftUI UIKit
OPTIMIZATION := -O
CLANG := clang-19
LINKER := ld64.lld-19
TARGET := arm64-apple-ios18.0
FRONTEND := recipe/tool $(TOOLCHAIN) swift-frontend -frontend

SWIFT_FLAGS := -target $(TARGET) -sdk $(TOOLCHAIN)/sdk -resource-dir $(RESOURCES) \
  -module-cache-path $(BUILD)/module-cache -swift-version 5 -parse-as-library -enable-objc-interop \
  -enable-library-evolution -enforce-exclusivity=unchecked -disable-availability-checking \
  -disable-objc-attr-requires-foundation-module -disable-legacy-type-info -empty-abi-descriptor \
  -runtime-compatibility-version none -enable-experimental-concise-pound-file \
  -diagnostic-style llvm -no-color-diagnostics @$(RESOURCES)/availability
C_FLAGS := -target $(TARGET) -isysroot $(TOOLCHAIN)/sdk -O2 -fblocks -fno-stack-protector \
  -Wno-incompatible-sysroot -MMD -MP
CXX_FLAGS := -std=c++17 -nostdinc++ -isystem $(SOURCE)/llvm/libcxx/include \
  -isystem $(SOURCE)/llvm/libcxxabi/include -D_LIBCPP_ABI_VERSION=1 -D_LIBCPP_ABI_NAMESPACE=__1 \
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE -D_LIBCPP_PSTL_BACKEND_SERIAL \
  -D_LIBCPP_HAS_NO_VENDOR_AVAILABILITY_ANNOTATIONS
# The loader binds every import by its name alone, to the pack or else to the host.
LINK_FLAGS := -arch arm64 -platform_version ios 18.0 18.0 -dylib -undefined dynamic_lookup \
  -fixup_chains -dead_strip -ignore_auto_link --threads=1

# For the modules of Swift's own, which import nothing that they do not name.
STANDARD_FLAGS := -suppress-warnings -require-explicit-availability=ignore -enable-ossa-modules \
  -enable-lexical-lifetimes=false -disable-implicit-concurrency-module-import \
  -disable-implicit-string-processing-module-import -D SWIFT_ENABLE_REFLECTION \
  $(addprefix -enable-experimental-feature ,NoncopyableGenerics2 SuppressedAssociatedTypes Extern)

MODULES := $(filter-out include recipe,$(patsubst %/,%,$(wildcard */)))
NATIVE := %.c %.m %.s %.S %.cpp %.mm

.PHONY: all always $(MODULES)
.DELETE_ON_ERROR:
.SILENT:
.SUFFIXES:

# The longest job comes first.
all: Swift $(MODULES) $(PACK)/LICENSES.txt
	rm -f $(filter-out $(MODULES:%=$(PACK)/%.dylib),$(wildcard $(PACK)/*.dylib))
	echo $(STAMP) >$(PACK)/STAMP

include $(sort $(wildcard */module.mk))

# Writes text to the target, unless it holds that already. What depends on it is then rebuilt when
# a flag changes or a file goes.
remember = mkdir -p $(@D) && printf '%s\n' '$(strip $1)' >$@.new && \
  { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }
files_in = $(if $1,$(shell for path in $1; do find $$path -type f | LC_ALL=C sort; done))
imports_in = $(if $1,$(shell sed -nE 's/^ *(@[_a-zA-Z()]+ +|[a-z]+ +)*import +([a-z]+ +)?([_A-Za-z]+).*/\3/p' $1))

# A module's sources, and the modules that it imports.
define survey
$1_COPY := $(BUILD)/$1/upstream
$1_OWN := $$(call files_in,$1)
$1_THEIRS := $$(filter-out $$($1_EXCLUDE),$$(patsubst $(SOURCE)/%,%,$$(call files_in,$$($1_UPSTREAM:%=$(SOURCE)/%))))
$1_FILES := $$(addprefix $$($1_COPY)/,$$($1_THEIRS:.gyb=)) $$($1_OWN)
$1_SWIFT := $$(filter %.swift,$$($1_FILES))
$1_NATIVE := $$(patsubst %,$(BUILD)/$1/objects/%.o,$$(filter $(NATIVE),$$($1_THEIRS:.gyb=) $$($1_OWN)))
$1_IMPORTS ?= $$(sort _Concurrency _StringProcessing SwiftOnoneSupport \
  $$(filter-out $1,$$(filter $(MODULES),$$(call imports_in,$$(filter %.swift,$$($1_OWN))))))
$1_HEADERS ?= $(HEADERS)/key
endef
$(foreach module,$(MODULES),$(eval $(call survey,$(module))))

# Every module below some others. The second argument is those that have been seen.
below = $(if $1,$(call below,$(filter-out $1 $2,$(sort $(foreach it,$1,$($(it)_IMPORTS)))),$1 $2),$(sort $2))

define rules
$1_BELOW := $$(filter-out $1,$$(call below,$$($1_IMPORTS)))
$1_MAPS := $$(wildcard $$(addsuffix /include/module.modulemap,$1 $$($1_BELOW)))
$1_SEARCH := $$(if $$($1_HEADERS),-I $(HEADERS)) $$($1_MAPS:%/module.modulemap=-I %)
$1_INPUTS := $(BUILD)/$1/arguments $$($1_SWIFT) $$($1_HEADERS) $(RESOURCES)/availability \
  $$(wildcard $$($1_MAPS:module.modulemap=*)) \
  $$(foreach it,$$($1_BELOW),$(BUILD)/$$(it)/$$(it).swiftmodule)

$1: $(PACK)/$1.dylib $$(if $$($1_SWIFT),$(BUILD)/$1/$1.swiftmodule)

$$($1_COPY)/key: always
	recipe/stage $(SOURCE) $$(@D) --paths $$($1_THEIRS) $$($1_INCLUDED) --patches $$(filter %.patch,$$($1_OWN))
$$(filter $$($1_COPY)/%,$$($1_FILES)): $$($1_COPY)/key ;
$$($1_COPY)/%: $$($1_COPY)/key ;

$(BUILD)/$1/arguments: always | $$($1_COPY)/key
	$$(call remember,-module-name $1 $(SWIFT_FLAGS) $$($1_SEARCH) $$($1_BELOW:%=-I $(BUILD)/%) $$($1_FLAGS))
$(BUILD)/$1/sources: always
	$$(call remember,$$($1_SWIFT))
$(BUILD)/$1/level: always
	$$(call remember,$$(or $$($1_OPTIMIZATION),$(if $(filter $1,$(OPTIMIZED)),$(OPTIMIZATION),-Onone)))
$(BUILD)/$1/native: always | $$($1_COPY)/key
	$$(call remember,$(C_FLAGS) $$($1_SEARCH:-I=-isystem) $$($1_CFLAGS))
$(BUILD)/$1/linked: always
	$$(call remember,$(LINK_FLAGS) $$(if $$($1_SWIFT),$(BUILD)/$1/$1.o) $$($1_NATIVE) $$($1_LDFLAGS))

$(BUILD)/$1/$1.swiftmodule: $$($1_INPUTS) $(BUILD)/$1/sources
	$(FRONTEND) -emit-module -experimental-skip-non-inlinable-function-bodies-without-types \
	  @$$< @$$(@D)/sources -Onone -suppress-warnings -o $$@
	touch $$@

$(BUILD)/$1/$1.o: $$($1_INPUTS) $(BUILD)/$1/sources $(BUILD)/$1/level
	echo "Compiling $1"
	$(FRONTEND) -c @$$< @$$(@D)/sources @$$(@D)/level -o $$@
	touch $$@

$1_COMPILE = mkdir -p $$(@D) && $(CLANG) $$(if $$(filter %.cpp %.mm,$$<),$(CXX_FLAGS)) @$(BUILD)/$1/native \
  $$($$(<F)_FLAGS) -c $$< -o $$@
$(BUILD)/$1/objects/$1/%.o: $1/% $(BUILD)/$1/native $$($1_HEADERS)
	$$($1_COMPILE)
$(BUILD)/$1/objects/%.o: $$($1_COPY)/% $(BUILD)/$1/native $$($1_HEADERS)
	$$($1_COMPILE)
-include $$(wildcard $$($1_NATIVE:.o=.d))

# A running test keeps the file that it opened.
$(PACK)/$1.dylib: $(BUILD)/$1/linked $$(if $$($1_SWIFT),$(BUILD)/$1/$1.o) $$($1_NATIVE)
	mkdir -p $$(@D)
	$(LINKER) @$$< -install_name /usr/lib/swift/$1.dylib -final_output $1 -o $$@.new
	mv $$@.new $$@
endef
$(foreach module,$(MODULES),$(eval $(call rules,$(module))))

%.d: ;

$(RESOURCES)/availability: $(TOOLCHAIN)/contents
	mkdir -p $(@D)
	ln -sfn $(SOURCE)/swift/stdlib/public/SwiftShims/swift/shims $(@D)/shims
	ln -sfn $(TOOLCHAIN)/root/usr/libexec/swift/lib/clang/17 $(@D)/clang
	sed -nE 's/^SwiftStdlib.*/-define-availability "&"/p' $(SOURCE)/swift/utils/availability-macros.def >$@

# The Objective-C headers of Apple's frameworks.
$(HEADERS)/key: $(call files_in,$(wildcard include)) $(HEADER_INPUTS)
	echo "Writing the headers"
	rm -rf $(@D) && mkdir -p $(BUILD) && cp -r include $(@D)
	$(if $(wildcard include/generate),include/generate $(@D))
	touch $@

$(PACK)/LICENSES.txt: recipe/NOTICE.txt $(TOOLCHAIN)/contents
	mkdir -p $(@D)
	cat $< $(SOURCE)/swift/LICENSE.txt $(SOURCE)/llvm/libcxx/LICENSE.TXT >$@
