// Compiled from its header: the shared library would load the shared C++ runtime, and slow every start of the program.
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
