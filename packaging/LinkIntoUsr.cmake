# Puts the staged .deb's programs, pages and package files where the system looks for them.

block()
  set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
  set(prefix "${usr}/lib/unbracket")

  file(GLOB programs RELATIVE "${prefix}" "${prefix}/bin/*")
  file(MAKE_DIRECTORY "${usr}/bin" "${usr}/lib/cmake" "${usr}/share/zsh")
  foreach(program IN LISTS programs)
    file(CREATE_LINK "../lib/unbracket/${program}" "${usr}/${program}" SYMBOLIC)
  endforeach()
  file(CREATE_LINK ../unbracket/lib/cmake/Unbracket "${usr}/lib/cmake/Unbracket" SYMBOLIC)

  foreach(folder man doc bash-completion)
    file(RENAME "${prefix}/share/${folder}" "${usr}/share/${folder}")
  endforeach()
  file(RENAME "${prefix}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")
  file(REMOVE_RECURSE "${prefix}/share/zsh")
  file(RENAME "${usr}/share/doc/unbracket/LICENSE" "${usr}/share/doc/unbracket/copyright")
  file(GLOB pages "${usr}/share/man/man1/*.1")
  execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)

  file(READ "${prefix}/lib/pkgconfig/unbracket.pc" description)
  string(REPLACE "{pcfiledir}/../.." "{pcfiledir}/../unbracket" description "${description}")
  file(WRITE "${usr}/lib/pkgconfig/unbracket.pc" "${description}")
endblock()
