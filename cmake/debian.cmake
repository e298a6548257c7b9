# Run by CPack on the files of a package, to add what Debian's policy asks of a .deb.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
file(READ "${CPACK_RESOURCE_FILE_LICENSE}" licence)
file(WRITE "${share}/doc/faceup/copyright" "${licence}
The libraries in faceup are listed with their licences in
/usr/share/doc/faceup/licenses/README.md.
")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/faceup/changelog" "faceup (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See /usr/share/doc/faceup/CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(GLOB manuals "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${share}/doc/faceup/changelog" ${manuals} COMMAND_ERROR_IS_FATAL ANY)
