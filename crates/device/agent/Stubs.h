// The table of entry points in Stubs.S.

#pragma once

#define CYD_STUB_COUNT 65536
#define CYD_STUB_SIZE 8
