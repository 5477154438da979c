// Suppressions go by a library's name, which is lost when it is unloaded, as the OpenGL driver is before the report.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
