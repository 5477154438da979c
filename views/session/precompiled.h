#pragma once

#include <QtWidgets>

// Qt's OpenGL brings in windows.h, which still defines these for 16-bit pointers.
#undef near
#undef far
