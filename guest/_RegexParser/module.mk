# The parser behind Regex.

_RegexParser_UPSTREAM := swift-experimental-string-processing/Sources/_RegexParser
_RegexParser_IMPORTS := SwiftOnoneSupport
_RegexParser_HEADERS :=
_RegexParser_FLAGS := $(STANDARD_FLAGS)
