# Runs once the .deb's files are staged, and adds what Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/chalkgrid)

file(READ /usr/share/doc/libcli11-dev/copyright cli11)
string(TIMESTAMP year %Y UTC)
file(WRITE ${doc}/copyright "Chalkgrid: Copyright ${year} The Chalkgrid project.

It uses this system's Qt, whose source stays at https://download.qt.io/archive/qt/ and
https://snapshot.debian.org/package/qt6-base/.

The library CLI11 is compiled into it. Its notice follows.

${cli11}")

execute_process(COMMAND date -R OUTPUT_VARIABLE now)
file(WRITE ${doc}/changelog "chalkgrid (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Chalkgrid ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}")

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
