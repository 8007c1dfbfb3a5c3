# The parser behind Regex.

_RegexParser_UPSTREAM := swift-experimental-string-processing/Sources/_RegexParser
_RegexParser_IMPORTS := SwiftOnoneSupport
_RegexParser_HEADERS :=
# A pattern is parsed once, and optimising the parser would add a minute to the build.
_RegexParser_OPTIMIZATION := -Onone
_RegexParser_FLAGS := $(STANDARD_FLAGS)
