# The test of the layers must refuse each kind of fault. Takes SCRATCH and QT_FOLDERS.
function(expect_refusal file header complaint)
    file(REMOVE_RECURSE ${SCRATCH})
    file(WRITE ${SCRATCH}/${file} "#include ${header}\n")
    execute_process(COMMAND ${CMAKE_COMMAND} -DSOURCE=${SCRATCH} "-DQT_FOLDERS=${QT_FOLDERS}"
                            -P ${CMAKE_CURRENT_LIST_DIR}/layers.cmake
                    RESULT_VARIABLE status ERROR_VARIABLE said)
    if(status EQUAL 0 OR NOT said MATCHES "${complaint}")
        message(SEND_ERROR "${file} got away with ${header}: ${said}")
    endif()
endfunction()

expect_refusal(ui/marking/a.h "\"ui/model/board/game.h\"" "points up")
expect_refusal(ui/runner/languages/a.h "\"ui/runner/program/checker.h\"" "points up")
expect_refusal(engine/core/a.cpp "\"engine/snake/rules.h\"" "points up")
expect_refusal(ui/widgets/a.cpp "\"../window/game_tab.h\"" "must name")
expect_refusal(ui/games/snake/a.h "\"engine/battleship/rules.h\"" "another game")
expect_refusal(ui/model/a.h "<QWidget>" "may not use QtWidgets")
expect_refusal(ui/elsewhere/a.h "<vector>" "no layer")
