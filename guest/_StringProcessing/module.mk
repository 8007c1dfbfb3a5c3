# Regex, and the algorithms on collections that came with it.

_StringProcessing_UPSTREAM := $(addprefix swift-experimental-string-processing/Sources/,_StringProcessing _CUnicode)
_StringProcessing_IMPORTS := _RegexParser
_StringProcessing_HEADERS :=
_StringProcessing_OPTIMIZATION := -O
_StringProcessing_FLAGS := $(STANDARD_FLAGS) -D RESILIENT_LIBRARIES
_StringProcessing_CFLAGS := -w -I $(SOURCE)/swift/stdlib/public/SwiftShims
