#pragma once

/// A row of a table: the record that `Type name()` returns. It declares that function, so a record needs no header.
#define VX_LISTED(Type, name)                                                                                          \
    [] {                                                                                                               \
        extern Type name();                                                                                            \
        return name();                                                                                                 \
    }()
