# Regex's result builders.

RegexBuilder_UPSTREAM := swift-experimental-string-processing/Sources/RegexBuilder
RegexBuilder_IMPORTS := _StringProcessing
RegexBuilder_HEADERS :=
RegexBuilder_FLAGS := $(STANDARD_FLAGS)
