// CMake would write this for the compiler. The runtime reads nothing of it.
#pragma once
