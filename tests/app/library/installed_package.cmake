# Installs the library, then builds and runs the examples against that copy alone.
function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY ECHO_OUTPUT_VARIABLE)
    set(output "${output}" PARENT_SCOPE)
endfunction()

set(work ${BINARY_DIR}/tests/installed_package)
file(REMOVE_RECURSE ${work})
run(${CMAKE_COMMAND} --install ${BINARY_DIR} --component library --prefix ${work}/prefix)
run(${CMAKE_COMMAND} -S ${SOURCE_DIR}/app/examples -B ${work}/build -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${work}/prefix
    -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}" -DCMAKE_CXX_STANDARD=17)
run(${CMAKE_COMMAND} --build ${work}/build)
run(${work}/build/generator ${SOURCE_DIR}/tests/frozen/v1/art/tiles.png ${work}/yard.json)
run(${work}/build/game ${work}/yard.json ${work}/saved.vxp)
if(NOT output MATCHES
    "Meshed 8 chunks.*3 lives.*fell 5 blocks.*which is granite.*Meshed 2 chunks.*cells of floor.*cells falls.*Meshed [1-4] .*map 8 wide"
    OR NOT EXISTS ${work}/saved.vxp)
    message(FATAL_ERROR "The game example did not do what it should.")
endif()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${work}/build/game RESOLVED_DEPENDENCIES_VAR libraries)
if(libraries MATCHES "libQt|libGL|libOpenGL|libassimp")
    message(FATAL_ERROR "The library brings in Qt, OpenGL or Assimp: ${libraries}")
endif()
