# Writes the manual page of the program CLI to OUTPUT. Each command's section is made from its --help, so that
# the two cannot disagree.
function(read_help result)
    execute_process(COMMAND ${CLI} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# CLI11 lists a term in the first 30 columns and its meaning beside it, or under it if the term is longer.
string(REPEAT " " 30 indent)
string(REPEAT "[^\n]" 27 term)

read_help(overview)
string(REGEX REPLACE ".*(Subcommands|SUBCOMMANDS):" "" overview "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
if(NOT names)
    message(FATAL_ERROR "${CLI} --help lists no commands.")
endif()

foreach(name IN LISTS names)
    string(STRIP "${name}" name)
    read_help(text ${name})
    string(REPLACE "\\" "\\e" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    string(REGEX REPLACE "\n  -h, *--help[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n+(Positionals|Options|POSITIONALS|OPTIONS):" "" text "${text}")
    string(REGEX REPLACE "\n  ([^ \n][^\n]*)\n${indent}" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
    string(REGEX REPLACE "\n  (${term}) " "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
    string(REGEX REPLACE " +\\\\fR" "\\\\fR" text "${text}")
    string(REGEX REPLACE ":(INT|FLOAT) in \\[([^ ]+) - ([^]]+)\\]" "\\\\fR (\\2 to \\3)" text "${text}")
    string(REGEX REPLACE "\nUsage: ([^\n]*)" ".\n.PP\n\\\\fB\\1\\\\fR" text "${text}")
    string(STRIP "${text}" text)
    string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(APPEND commands ".SS ${name}\n${text}\n")
endforeach()
string(STRIP "${commands}" commands)
configure_file(${CMAKE_CURRENT_LIST_DIR}/chalkgrid-cli.1.in ${OUTPUT} @ONLY)
# configure_file leaves an unchanged page with its old date, which a build would take for out of date.
file(TOUCH ${OUTPUT})
