<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AnswerPicture</name>
    <message>
        <source>The answer as a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It needs a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or of a kind that cannot be read (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than %L1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folders are more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link, which is not followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than %L1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two files have this name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>These boards go beyond the exercise, and are not among the samples: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kattis wants a folder whose name has only lower-case letters and digits, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of the exercise has no solution. Add one to submissions/accepted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BattleshipGame</name>
    <message>
        <source>Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place is x, y: first the column, then the row. A boat shows its ID, a cross is a hit and a ringed dot is a miss. Tick one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>99 boats under random fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold one ocean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 is in &quot;unplaced&quot; twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The likeliest cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BattleshipScene</name>
    <message>
        <source>other letter case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is hidden with the boats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing has been placed or shot yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise&apos;s boats are all %1 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise places no boat after a shot, or with an ID that is taken or too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if x, y is outside: ILLEGAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value = ocean[y][x]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if value is 0:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    misses += 1, mark: MISS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if value is -1 or over 100:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    duplicates += 1: DUPLICATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits += 1, cell += 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if no part is left unhurt:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    sunk += 1: SUNK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else: HIT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if either end is outside:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if any of its cells is not 0:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if ID is not 1 to boats:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if ID is taken:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write ID in each: accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is outside: x runs from 0 to %1 and y from 0 to %2, so nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell was open water, and now holds -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell was missed before, so only Duplicates goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part of boat %1 was hit before, so only Duplicates goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Boat %1 has taken its one hit and sinks. This shot counts as a hit too.|Boat %1 has taken %n of %n hits and sinks. This shot counts as a hit too.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Boat %1 has taken %2 of the %3 hits that sink it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot is inside the ocean, so its cell can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell in row %1, column %2 holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is open water, so this is a miss and the cell becomes -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not open water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an unhurt part of boat %1, so this cell was not shot before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hit is counted, and the cell goes from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Boat %1 is hit in its only part, so it sinks.|Boat %1 is hit in %n of its %n parts, so it sinks.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Boat %1 is hit in %2 of its %3 parts, so it stays afloat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell held %1 and now holds %2, and the boat is still afloat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an ID from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No boat has the ID %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ends, (%1) and (%2), are both in the ocean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell under the boat holds 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every check has passed, so each of its cells now holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x, y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width, height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits on boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 of %3 (boat %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID, boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right, %1 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down, %1 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ocean takes IDs from 1 to %1, and %2 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 is already in the ocean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the boat would lie outside the ocean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell at %1 holds a miss, not 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would overlap boat %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell holds 0. Step forward to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell holds 0. Drag in some boats, then fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 is rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 is accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (%1) to (%2), every cell is in the ocean and held 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boats are hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where would you fire?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is boat %1 accepted? It is %2 long, rightwards from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is boat %1 accepted? It is %2 long, downwards from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest ID allowed is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does a shot at %1 give?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot at (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>placing boat %1, %2 long, rightwards from (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>placing boat %1, %2 long, downwards from (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats Sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside the ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit on boat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1, y %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardPage</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the class is asked, such as: Who has won?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What students read. Markdown works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece lies as far down its column as it can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the order of the list. A game ends when its answer first differs from the empty board&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces, the empty one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Letters A to Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Digits 1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are played in turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>No font here has %1, so boxes stand in their place. Install a font that has them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CarryBoat</name>
    <message>
        <source>Remove Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Boat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CarryMark</name>
    <message>
        <source>Let go to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell already holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Mark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CaseSheet</name>
    <message>
        <source>%1 Answer: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckActions</name>
    <message>
        <source>Write Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get a handout for students, and a package for Kattis or DOMjudge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to Write the Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the assignment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assignment is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give students only problem.pdf and the attachments: the rest holds a solution and the secret tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assignment could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Assi&amp;gnment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mar&amp;k a Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Platform&apos;s &amp;Download…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Folder of Hand-ins…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckWording</name>
    <message>
        <source>Answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints “%1” for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Passes the one case.|Passes all %Ln cases.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails %1 of %2 cases, and %Ln more could not be judged.|Fails %1 of %2 cases, and %Ln more could not be judged.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails %1 of %Ln case.|Fails %1 of %Ln cases.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only the form is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form aside, it fails %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compile error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashes (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program waits, and does not end in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program does not end in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program prints far too much, and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program prints nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program gives a wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program gives a wrong answer. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not return in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 returned far too much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 returned a wrong result. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left the board wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 returned a wrong result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left the board as %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 returned %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints the right answer, but must then end by itself when the input does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints the right answer first. Does it then wait for more input, or free memory after writing outside an array?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number near %1 comes from memory that was never set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board fails only after another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails only on many boards at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the right answer is printed, but among other text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, but answers only the first when given both. It must read its input to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone. Given both, it reads them as one. A blank line ends each board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, and wrong on the second when that comes after the first. Is state left over from the first? Is the second read from its very start?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, but not when one input holds both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single board was found to fail: it took these %1 in one input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed on this input once, but not when given it again. Chance, timing or memory that was never set may be at work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets this right if new memory happens to hold zeros, and wrong if it holds anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets this wrong if new memory holds zeros, as it often does, and right on other contents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answer changes with what new memory happens to hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for a smaller input was cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the failed cases was not judged by itself: too many runs ended without an answer for each board.|%Ln of the failed cases were not judged one by one: too many runs ended without an answer for each board.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It fails whenever %1, and only then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails only when %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails whenever %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In most of its failures, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It often fails when %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also handed in, but not checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It came close to the time limit. On another computer the result may differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its standard error shows that it was refused something. A checked program is confined: it reads only the system&apos;s files and its own, writes only in its working folder, and has no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was not confined, since this computer cannot do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source files are built and run confined: away from your files, and with no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer cannot confine programs: %1. They run with your rights, so check only code that you would run yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (late)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest mistakes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tricky case from the class (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs that went wrong in this way: %1 of %2.

%3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassWording</name>
    <message numerus="yes">
        <source>%1 of %n program passed.|%1 of %n programs passed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be judged.|%n could not be judged.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked, being neither source files nor folders: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputed cases that do not count: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as a plain folder of students.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as a plain folder of students, inside %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as a download from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as a download from %1, inside %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks are out of %1, in steps of %2: the right answers in each group, counted from what ignoring the board would get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks are out of %1, in steps of %2: the right answers in each group (%3), counted from what ignoring the board would get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slips of form cost %1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your teacher has set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program does not compile, so nothing could be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer is right, less %1% for the form of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer that counts is right, less %1% for the form of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer that counts is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer is right by itself, but some fail together, less %1% for the form of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer is right by itself, but some fail together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right, less %2% for the form of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right, less %2% for the form of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right, and a program that ignores the board can get %2%, so they earn nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right, and a program that ignores the board can get %2%, so they earn nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points, less %4% for the form of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points, less %4% for the form of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>On one case, %1 otherwise right programs agree with each other, and not with the exercise.|On %n cases, %1 otherwise right programs agree with each other, and not with the exercise.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You have marked or commented on other work of theirs. That is held back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of your marks and comments for them is damaged, and has been kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails cases on which the exercise may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last of %1 attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Concerns</name>
    <message>
        <source>It is right on boards one at a time, and fails when an input has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many cases could not be judged one by one, so the mark may be too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answers may be right, but cannot be read for certain from what it prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answers start rightly, and stop short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that it prints looks like an answer to this exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it prints several answers, none counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets no more right than ignoring the board would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints a right answer, and then crashes or does not end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashed, and this computer allows less stack than a judge does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not fail when it was given the same input again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does better on the cases of the students&apos; copy than on the further ones, so it is marked on those. See whether it works its answers out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 So the rule gives 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer that ignores the board would pass nearly every case of this exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It came close to the time limit, so the verdict may differ on another computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have dropped some cases, and it fails others for no known reason. Are those boards part of what you set?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>the ocean is square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ocean is wider than it is high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ocean is higher than it is wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of a boat is left of the ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of a boat is above the ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of a boat is past the right edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of a boat is past the bottom edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot is left of the ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot is above the ocean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot is past the right edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot is past the bottom edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ocean is not square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a horizontal boat is placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertical boat is placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boat&apos;s ID has two digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boat has the highest ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boats come out of the order of their IDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boat overlaps another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a miss is shot again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hit is shot again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boat is hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boat is sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several boats are sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far edge is off by one, as with &gt; for &gt;=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which is the last column of an ocean 8 wide, and the last row? Try your test on that one and on the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative coordinates are not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ocean has four edges. What keeps a shot or a boat off the top and the left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An overhanging boat wraps round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boat that starts in the ocean may not end in it. Where does its last cell lie?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat IDs are replaced by a counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats need not come in the order of their IDs. Which number belongs in the cells?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repeated miss is counted again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell can have been shot before in two ways. What does it hold after a miss?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repeated hit is counted again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of a boat can be hit only once. What does its cell hold afterwards?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sinking shot is not counted as a hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hits should the statistics show once one boat has gone down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows and columns are swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of x and y counts rows, and which size limits it? A square ocean hides a mix-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats past the far edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats at negative places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touching boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat IDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits and misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots past the far edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots at negative places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ocean is at most %1 wide and %1 high. Print a smaller one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide. Give every cell a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell can hold %1. Use 0, -1, a boat&apos;s ID, or 100 plus the ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat %1 is not one straight run of at most %2 cells. Correct this cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty cells before this number could be open water or just spacing, as the rows differ in them. Write 0 in each cell of open water, and remove the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line could hold decimal numbers or several rows, as it has both commas and semicolons. Write whole numbers, one row a line, with one kind of separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell of an ocean. Use 0, -1, a boat&apos;s ID, or 100 plus the ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing. Write: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &apos;%2&apos;. Write: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2. Choose a number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one word too many. Remove it, or start a comment with #.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over an empty cell, so the ocean is %1 wide and %2 high. Fill the cell if a number is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction belongs here. Write h for horizontal or v for vertical.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;quiet&apos; needs a command after it, as in: quiet shot 1 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a cell of an ocean. Write each cell as a whole number, such as 0, -1 or 101.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command. Use ocean, place, shot, stats, board, say or quiet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no ocean yet. Start with a line such as: ocean 8 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game here. Start with a line such as: ocean 8 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell does not end with its closing quote. Keep its text on one line, between straight quotes, and double each quote inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shot has no place. Write it as in: Shot: 1, 3  HIT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This transcript has no board, so the boats are unknown. Add a printed board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty row under the title counts as part of the board; remove that row if it is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty cells along this edge count as open water, so the ocean is %1 wide and %2 high. Remove them if they are no part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board does not follow from the last one, so it starts a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text does not show every shot, so the game counts %2 here, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has %1 here, but the rules give %2. The game follows the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row holds a quote or a line end. Give each row as a string of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows, columns and the line length go from 2 to 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the board has %n row|the board has %n rows</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board has %n column|the board has %n columns</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the board is square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is wider than it is high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is higher than it is wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is not square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answers are mixed with prompts or debug lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the answers and nothing else. Anything meant for a person can go to standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It prints more than one answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer is among them. Does the program go on once it has answered? Look for a missing return, break or else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives the same answer every time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answer does not change with the input. Print what it has read, to see that this is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads only one board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input holds many boards, one after another. Read one board and answer it, then go on to the next until the input ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right words are in the wrong letter case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are compared letter for letter, capitals too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is set out in another way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print each line just as the examples do, with its line end, and with no other spaces or commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends with an error once it has answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End with the status 0, and do not wait for a key: the input is over, so there is nothing to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer is misspelt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are compared letter for letter, so use the exercise&apos;s own words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers in words of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output changes when the answer does, but is not written as the exercise asks. Print just what the examples show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output has none of the exercise&apos;s form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that it prints looks like an answer. Is this another exercise&apos;s program?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers depend on memory that was never initialised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New memory may hold anything. On your computer it may happen to be zero, so the program seems to work. Is every array, counter and member given a value before it is read, and none read once it is freed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than 64 MiB. Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is more than one cell. Put one character between separators, or use none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This string is never closed. Add a quote at the end of the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only lists can follow a list. Remove this text, or write it as a list of strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list is never closed. Add &apos;%1&apos; after its last row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list is empty. Put the board&apos;s rows in it, each in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found &apos;%1&apos; in a list. Put each row in quotes, and end with &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped the answer that was pasted with this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not plain text: it holds the control character %1. Save it as UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped the title &quot;%1&quot;. The empty row under it counts as part of the board; remove that row if it is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped the title &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has more than %1 cells, which no board has. Give each row a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the first row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the last column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the last row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the first column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n letter|%1 has %n letters</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a letter twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no number is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no number is 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two numbers are the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all numbers differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every number is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has more than 20 rows or columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cell is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>one cell is %1|%n cells are %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>One row or one column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few different numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many different numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crowded boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells are right, but a board is compared line by line, with its spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would have ended before this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has the separator in it. Choose another separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pieces are written &quot;%1&quot;. Give each its own text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; begins with the piece &quot;%2&quot;, so a row needs a separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No board of these sizes has the pieces&apos; counts. Change either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is walked from the piece named &quot;start&quot;, and there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input must have {board} once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has %1, which is neither {rows}, {columns}, {board} nor a parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing shows where %1 ends. Put a space or a line end after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input lacks {%1}, so no program could read that parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These numbers need a separator between them, such as a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the pieces of a palette can fall or be played in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty piece cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board on which pieces are played in turn has at most %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game begins on the empty board, so no piece can have a least count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place &quot;%1&quot; is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The place &quot;%1&quot; cannot be on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of &quot;%1&quot; must be %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rows must be %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of columns must be %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board must be square, not %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every number must be %1, and one is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board has exactly %1 of %2 (%3), and this one has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board has at least %1 of %2 (%3), and this one has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board has at most %1 of %2 (%3), and this one has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece in row %1, column %2 is in the air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is too much of %1: the players take turns, and %2 begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order of turns stacks the pieces like this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This says that the number of rows is %1, but it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This says that the number of columns is %1, but it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board here. Write rows of whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board here. Write rows of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board has at most %1 rows and %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is blank. Give one board, with no gap in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a piece. Use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{%1} is a row and a column, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{%1} is %2 to %3 of the letters %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{%1} is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{%1} is %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not fit the input, whose lines are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head moves up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head moves right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head moves down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head moves left</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the snake has %n segment|the snake has %n segments</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the head leaves the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head runs into the tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head runs into the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head follows the tail into its cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head moves to an empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has more than 10 rows or columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head wraps round an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edge lies between the head and the neck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head leaves by the top or the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head leaves by the bottom or the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head lands in the first row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head lands in the last column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head lands in the last row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the head lands in the first column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the snake touches the first row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the snake touches the last column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the snake touches the last row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the snake touches the first column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tail is counted as solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole snake moves at once. Where is the tail by the time the head arrives?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head passes through the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving the board is not the only way to lose. What is on the cell ahead?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge is off by one, or not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down the first and the last row and column that exist, and try your test on each and on the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which index counts rows, and which size limits it? A square board hides a mix-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head comes back in at the opposite edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond an edge there is nothing. What does your code make of an index there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell that the tail leaves is not cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the segments before the move and after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head may follow the tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this course the tail is solid. Which cells count as taken before the move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is lost at an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this course the board wraps. Where does a head that leaves it come back in?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction is wrong when the neck is across an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head minus neck is then more than one cell. Which way did the head go to get there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving in the open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving up to an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running into the tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following the tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running into the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapping at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapping at the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapping at the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapping at the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving by the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving by the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving by the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving by the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The neck across an edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line gives %1 rows of %2 cells, but that is not what follows. Correct it or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line could be the size of a board with %1 rows, or the first row of a board with %2. Remove it if it is the size, or write the rows without separators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board has at most %1 rows. Put a blank line between boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Snake cell. Use the digits 0 to 9, &apos;.&apos; for empty, &apos;#&apos; for a wall or &apos;@&apos; for the apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has no cells. Write &apos;.&apos; for each empty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row has at most %1 cells, and this one has %2. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide. Fill short rows with &apos;.&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board here. Write rows of digits and dots, such as 10.. for a snake heading right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of Snake&apos;s variants. Write wrap, solid-tail or both, with a comma between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 (%2) would take this head back into its neck. Go straight, left or right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no snake. It needs at least a head 0 and a neck 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head has no neck, so it has no direction. Put a 1 beside the 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment %1 is missing. Number the snake from 0, with no gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment %1 appears %2 times. Use each digit once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments %1 and %2 do not share a side. Put them next to each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1 apples. Keep one at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is not a direction. Use the letters U, D, L and R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 is a line, or the next move can make it one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 is a line, or the next move can make it one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the diagonal from the top left is a line, or the next move can make it one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the diagonal from the top right is a line, or the next move can make it one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the verdict is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has more marks than X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X leads by two marks or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would be X&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would be O&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the board has %n mark|the board has %n marks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the only winning move is at row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are two lines or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2 has a mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark counts are not fully checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X starts and the players take turns. Which differences between their numbers of marks can that give?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play after a win is allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line ends the game. If someone has one, who must have made the last move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A threat is reported before a win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finished game has no next move. Have all the lines been looked at before a threat is reported?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagonal is missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has eight lines. Count those that you test, for wins and for threats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full board is called a draw despite its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ninth move can win too. In which order do you ask your questions?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A threat counts for the wrong player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the player whose turn it is can win with the next move. Whose turn is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid: mark counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid: play after a win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This stands after the closing line &apos;end&apos;. Move &apos;end&apos; to the last line, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a tic-tac-toe cell. Use X, O, or _ for an empty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has %1 rows of %2, but the first has %3 rows of %4. Keep one size to a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is %1 wide, but the board is %2 wide. Write _ for each empty cell, or set another size (2 to 8 a side).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board ends after %1 of its %2 rows. Add the rest, or set another size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to a board of only 0, 1 and 2. Write X or O here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board here. Write three rows of X, O and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count says %1, but the number of boards is %2. Correct the count or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments are not kept with the board. Put what you want to keep in its Notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head leaves the board, or enters a cell that any segment holds before the move, the tail too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that any segment holds before the move, the tail too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that another segment holds after the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board wraps: a head that leaves it enters at the opposite edge, and cells at opposite ends of a row or column share a side. Along a side of 2 cells, the snake heads the plain way from its neck to its head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no variants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install MSYS2 from msys2.org, and run there: pacman -S mingw-w64-ucrt-x86_64-%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input is read by several Scanners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each Scanner or BufferedReader reads ahead, and keeps what it has read from the others. Make one, and pass it round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a JDK, such as Temurin from adoptium.net.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses a file instead of standard input or output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cases come on standard input, and the answers go to standard output. No file is there to open. ONLINE_JUDGE is defined, if you want to keep a file for your own tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack overflows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most likely a recursion never ends. Does every call come closer to the case that stops it? In a search, mark a cell as visited before going on to its neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function ends without returning its value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no main program: functions are defined, but none is called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing reads the input or prints an answer. Call your main function at the end of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It imports a module that only Windows has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do without it: a program that is checked need not wait for a key, or make a sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recursion goes deeper than Python allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the failing board is small, the recursion never ends: every call must come closer to the case that stops it. If it is large, begin with sys.setrecursionlimit(100000), or use a loop and a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written for Python 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python 2 is out of use, and programs are run with Python 3. Write input for raw_input, range for xrange, and print with brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Python 3 from python.org.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is there, but in another type or among more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return just what the statement asks for, in the type that it names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it returns does not change with the board. Printing an answer does not return it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it returns changes when the answer does, but is not written as the statement asks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it returns is not like an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return what the statement asks for, in the type that it names. Printing an answer does not return it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks the function, so it was run as a whole program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aborted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrote too large a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended by a signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrupted heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a DLL is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the board look like after the move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the middle of a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows become 4 0 0 0, then 8 8 0 0, then 16 32 8 0, then 128 128 4 0. Each row moves on its own. The new 8 and the new 128 do not merge again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lone tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 2 slides all the way to the right edge. A program that moves each tile one cell leaves it two cells short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row becomes 0 0 2 4. The move is to the right, so the two tiles on the right merge. A program that always pairs from the left prints 0 0 4 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row becomes 8 8 0 0. There are two separate merges, and the new tiles stay apart. A program that keeps merging until nothing changes makes a 16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two, two, four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the top, the column becomes 4, 4, 0, 0. The new 4 has had its merge, so the old 4 stops below it. A program that forgets this makes an 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mind the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 8s meet across the gap and make 16 at the bottom. The 4s have a 2 between them, so that column only slides down. A program with up and down swapped sends everything to the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing moves, because there is no gap and no two equal tiles share a side. The board must still be printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 1024s make 2048 and the 2048s make 4096, both at the left edge. The input stops at 2048, but the answer can go higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile merges twice in one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a tile that a merge has just made. What happens when an equal tile slides up to it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles are paired from the wrong end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try three equal tiles in a line, moving right or down. Which two does your program meet first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles slide only one cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a tile with several empty cells ahead of it. What makes it stop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and down are swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare your directions with the numbers in the statement. Which way does the row number change for each?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who has won?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up the stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red, with a diagonal that rises to the right from the bottom row. Ask the class to find it before you show the answer. A program that follows only the other diagonal says None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Four empty cells in a line are not a win, and a board with room left is not a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red, with four in the last column. A program whose lines stop one column short says None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Red has four discs in the bottom row, but there is a gap between them. A program that keeps counting across the gap says Red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red. The last disc filled the gap in the middle and made five. A program that wants a whole line to be exactly four long says None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down the stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow, with a diagonal that falls to the right. Red has three on the diagonal just below it, which is not enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw. All 42 cells are filled, and the longest lines have three discs. A program that never asks whether the board is full says None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The very last disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow. The 42nd disc went into the top left corner and finished a diagonal. A program that tests for a full board before it looks for a line says Draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonals that rise to the right are missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw every line that can pass through a disc. Which of them does your program follow towards the top right or the bottom left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discs are counted across a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow your count along a line with a gap or the other colour in it. What happens to the count there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that reach the last column are missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the limits that keep a line on the board. Which is the last column they allow, and how many columns are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win on a full board is called a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the order of your tests. What can the very last disc do, besides filling the board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many islands are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of the sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6 islands. Each land cell that is still there starts a new island, and the whole island is then sunk. The single cell in the bottom row touches another island only at a corner, so it counts on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 islands, because there is no land. A program that starts its count at 1 fails here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 island. A single cell is an island, even with no water round it. A program that compares the cell with the number 1, not the character, finds no land and returns 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 islands. Cells that meet only at a corner are not joined. A program that takes diagonal steps returns 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 island. From the top of the left arm, the way to the top of the right arm ends with a step up. A program that never goes up returns 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 island. Row 0 is part of the board like any other. A program that never spreads through it counts each cell on its own and returns 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An island in a lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 islands: the ring and the cell in its lake. The ring is a loop, so a search that does not mark its cells goes round for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 islands. No cell has a neighbour to its left or right. A program that mixes up rows and columns fails here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal cells are joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at which cells count as neighbours. Can you walk between two cells that share only a corner?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands never spread upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow your search through an island shaped like a U. Does it reach both ends?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row and column are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the test that keeps a step on the board. Try it with row 0 and with column 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No land is ever found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the test that tells land from water. What type is a cell, and what type is the value you compare it with?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the shortest way from A to B?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winding corridors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YES, in 15 steps: RRDDRRRRDDDDRRU. The search reaches every cell one step from A, then every cell two steps away, and so on. That is why the first way it finds to B is a shortest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YES, in 1 step: R. The length counts steps, not cells. A program that treats row 0 as off the board says NO.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YES, in 4 steps: DRRU. Tracing back from B gives the letters last to first. A program that does not turn them round prints URRD, which leaves the board at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YES, in 3 steps: UUU. Row 0 is at the top, so going up makes the row number smaller. A program with up and down swapped prints DDD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round a pillar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YES, in 2 steps: DD. A search that always carries on from its newest cell may set off to the right. It then reaches B in 6 steps, which is a path but not a shortest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YES, in 4 steps, such as DDRR. Any order of two Ds and two Rs works, so there are six right answers. All six are accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slanting wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO. The walls touch only at their corners, but no step is diagonal, so there is no way through. The search must stop when it runs out of cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YES, in 14 steps: DRRUUULLLLDDDD. The path must lead away from B before it can come back. A program that only takes steps towards B gets stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest cell is explored first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the order in which waiting cells are taken. Can a far cell be explored before a near one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path is printed backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at where the path is put together. Which step do you find first, and which do you print first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare each letter with the step it stands for. What happens to the row number when you go up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the next generation look like?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells die and two are born, so five are still alive. After four generations the same shape is back, one cell down and one to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row turns into a column of three. Each end has one neighbour and dies, and the cells above and below the middle have three and are born. A program that changes the board while it counts gets another shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changes, because each live cell has three neighbours and no dead cell has more than two. A program that counts the cell itself finds four and kills the block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both cells die, because each has only one neighbour. Four dead cells have two neighbours, which is enough to survive but not to be born. A program with one rule for live and dead cells brings those four to life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle cell is born, which makes a block of four. The corner cell has two live neighbours and survives. A program that never looks into row 0 or column 0 loses all four.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells are alive afterwards: the middle of the three and the one below it. Nothing is born outside the board. A program that wraps round adds a cell in the bottom row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crowd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the four corners survive, with three neighbours each. The other border cells have five and the middle has eight, so they die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell dies. All eight of its neighbours are outside the board, so a program must test each position before it reads the board there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells change while others are still counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at where each new cell is stored. When you count for the next cell, which generation do you see?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell counts as its own neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the positions that you look at for one cell. How many are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board wraps round at the edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the neighbours of a cell in the top row. Where does your program find the ones above it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is born with two neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the rules for live cells and for dead cells again. Does your program tell the two apart?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which number goes in each empty cell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A minefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each empty cell gets the number of mines among its neighbours, and the eleven mines stay. The highest count is 3. Ask the class to find a 3 and a 0 before you show the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One in the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All eight empty cells show 1. A program that looks only up, down, left and right puts 0 in the corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three cells next to the mine show 1, and the rest show 0. A program that treats row 0 or column 0 as off the board misses the mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three cells next to the mine show 1, and the rest show 0. A program that stops one short misses the mine. One that lets index -1 wrap round, as Python does, also counts it from the opposite edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell shows 0. The game leaves such cells blank, but here the digit is printed. A program that writes only counts above 0 leaves the dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle cell shows 8, the highest count there can be. Any neighbour that a program forgets makes it smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing but mines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board does not change, because only empty cells get a number. A program that writes a count in every cell loses its mines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty cells show 2, 1 and 1. There is no row above or below, so each cell has two neighbours at most. A program that mixes up rows and columns fails here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal mines are not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the positions that you look at for a cell in the middle of the board. How many should there be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mines in the first row and column are missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the test that keeps a neighbour on the board. Try it with row 0 and with column 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mines are replaced by numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at where a count is written. Which cells should get one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count of 0 is left as a dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a cell with no mines near it through your program. What does the statement ask you to print there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the smallest sum from the top left to the bottom right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winding valley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>18, by right, right, down, down, right, right, down, down, right. The smallest sum for each cell comes from the sums above it and to its left. The 1 below the start looks tempting, but every path through it costs more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7. The path has no steps, but its one cell counts, and counts once. A program that adds only the cells it steps into returns 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15, because the only path takes every cell. A program that adds just the number on the left, not the sum so far, returns 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>14, because the only path takes every cell. A program that treats the outside as a sum of 0 comes in from the side and returns 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheap first step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7, down the left side and along the bottom. A program that always steps to the smaller number starts to the right, and then cannot avoid a 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15, and every path crosses a 9. The trail of 1s adds up to only 11, but it needs steps up, which are not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0, by right, down, down, right. A sum of 0 is a real sum, so a program cannot also use 0 to mean that a cell has not been reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1000. All six paths have five cells, so they tie. A program that uses 201 to stand for an impossibly large sum fails here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step goes to the smaller number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at how your program chooses between right and down. Can a cheap step lead to costly ones later?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths come in from outside the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a cell in the top row or the left column. Which sums does your program choose between there, and where do they come from?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first cell is not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a board with a single cell. Where does its number get into your sum?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums do not build up along the top row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out the sums for a board with one row by hand. At which cell does your program first disagree?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are there exactly eight queens, with none attacking another?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid. There are eight queens, one in each row and each column, and no two share a diagonal. Several are a knight&apos;s move apart, which is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid. The queens at the top left and the bottom right share the long diagonal, and no other pair attacks. A program that misses diagonals falling to the right, or stops one cell short, says valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid. The corner queen has the long diagonal to itself. A program that compares a queen with itself says invalid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look both ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid. Counting from 0, the queens at row 1, column 6 and row 5, column 2 share a diagonal, and no other pair attacks. A program that misses diagonals rising to the right says valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid. No queen attacks another, but there are only seven. A program that never counts them says valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One in every row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid. The queens in the top and bottom rows share a column, and no other pair attacks. A program that checks only rows and diagonals says valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid. The board looks the same after half a turn, and no two queens share a line. A program that lets a diagonal wrap round the edge finds attacks that are not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One in every column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid. Two queens share the last row but one, and no other pair attacks. A program that checks only columns and diagonals says valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A busy board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid. There are nine queens, so two must share a row. Without the right-hand queen of that pair, the board is valid, so a program that reads only the first queen in each row is fooled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queens are not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statement asks for two things. What does your program say about an empty board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw every line that a queen attacks along. Which of them does your program follow towards the bottom left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonals that fall to the right are missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw every line that a queen attacks along. Which of them does your program follow towards the bottom right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queens in the same column are missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one queen straight above another. Which part of your program notices?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rooms are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 rooms. Each floor cell that is not yet marked starts a new room, and the whole room is then marked. The single cell walled in at the upper right is easy to miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 rooms, because there is no floor. A program that starts its count at 1 fails here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 room. A single cell is a room, even with no walls round it. A program whose loops stop one short never looks at it and prints 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners that touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 rooms. Cells that meet only at a corner are not joined. A program that takes diagonal steps prints 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A horseshoe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 room. From the top of the left arm, the way to the top of the right arm ends with a step up. A program that spreads only right and down prints 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 room. Row 0 is part of the board like any other. A program that never steps into it counts each cell on its own and prints 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 rooms. The second is the very last cell of the board. A program that stops before the last row or column prints 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring of wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 rooms: the corridor outside the ring and the cell inside it. The corridor is a loop, so a search that does not mark its cells goes round for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms spread only right and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow your search through a room shaped like a U. Does it reach both ends?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row and column start no rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the loops that search for a new room. Which cell is the last one they visit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the word hidden in the board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A winding word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True. The P in the corner leads to PLA and then a dead end. From the other P the word goes right, right, down, left, down, left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True. The one cell is the whole word. A program that notices the end of the word only after a step to another cell says false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There and back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False. The word needs two Ls and two Es, and the board has one of each. A program that lets a path use a cell twice turns round at the V and says true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False. The letters meet only at their corners. A program that takes diagonal steps says true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A false start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True, along the bottom row. The first S leads nowhere. A program that gives up after its first start says false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True, from right to left. The try from the left O fails after it has used both Os, and the next try needs them again. A program that leaves them marked says false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True. From the C at the bottom, the word goes up, right, up, left, left, down. A program that forgets any one of the four directions says false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False. Every letter matches, but the word has five letters and the board has only four cells. A program that avoids only the cell it has just left goes round in a circle and says true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is used twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a word that reads the same backwards. What stops your path from stepping onto a cell it has already used?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells stay marked after a dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a try that fails part of the way through the word. What does the next try find in the cells it visited?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first start is tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the loops that search for the first letter. What happens when the word cannot be finished from the cell they find?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the word is noticed too late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a board with a single cell and a word of that one letter. Which of your tests runs first once the letter has matched?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: which four cells does the boat take? x is the column and y the row, both from 0.

Answer: x 1 to 4 in row 3. Each now holds the boat&apos;s ID; open water holds 0. Show &gt; The Number in Each Cell lays the array bare.

In code: the cell is grid[y * width + x].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing a boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat 1 starts at x 4 and just fits.

Ask: does boat 2, from x 5?

Answer: no. Its last part would be at x 8, and the columns end at 7.

Watch for: checking only the first cell. In a flat array the overhanging part lands at the start of the next row, and nothing crashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: can boat 2 run down from 3, 0? And from 5, 1?

Answer: the first crosses boat 1 with its very last cell and is rejected. The second only touches, which is allowed.

Watch for: writing the ID while checking. A rejected boat must leave nothing behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing or touching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask before each shot: what is the result, and which counts change?

Answers: MISS, ILLEGAL (no count changes), HIT, DUPLICATE, HIT, then after one more hit SUNK, and a HIT on boat 2.

Point out: the rules try the cases in order, and the first that fits is the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All five results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ocean is 8 wide and 6 high.

Ask: are 7, 5 and 8, 2 and 3, 6 inside?

Answer: only the first. The test is x &gt;= width, not x &gt; width.

Watch for: with &gt;, the shot at 8, 2 reads cell 2 * 8 + 8, which is 0, 3, and hits boat 1 on the far side. Swapping width and height lets 3, 6 through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One past the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: what does a shot at -1, 3 do?

Answer: ILLEGAL, and no count changes.

Watch for: no check for negatives. Cell 3 * 8 - 1 exists: it is 7, 2, a part of boat 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: this cell was missed before. Is it another miss?

Answer: DUPLICATE. Misses stays at 1.

In code: the first miss writes -1 into the cell for just this reason. A hit cell is known by holding more than 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same water again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: what is the result, and what will Hits be?

Answer: SUNK, and Hits is 4: the sinking shot is a hit too. The parts can be hit in any order.

Watch for: adding to Boats Sunk instead of to Hits, not as well as.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: boat 3 has sunk. What does one more shot at it give?

Answer: DUPLICATE. The cell holds 103, and Boats Sunk stays at 1.

Watch for: counting hits on the boat before checking for a duplicate, which sinks it twice, or early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot at a wreck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat 7 was placed first, then boat 2.

Ask: what does the cell at 2, 1 hold after the shot?

Answer: 107. The cell takes the boat&apos;s own ID, plus 100 when hit.

Watch for: numbering boats with a counter. It passes every test whose IDs happen to run 1, 2, 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IDs out of order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the boat (Show &gt; Boats) and leave Analysis closed. Ask: one boat of length 3 lies somewhere here. Which first shot is best?

Answer: the centre, as Analysis shows. The boat has 30 places, 15 across and 15 down. 6 of them cover the centre, which is 20%, and only 2 cover a corner, which is 7%.

In code: try every place, and add 1 to each cell that it covers.

Point out: drag the boat, and the heat map stays as it is. It knows only what the shooter knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where can one boat be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the boat (Show &gt; Boats), reveal the hit and leave Analysis closed. Ask: a boat of length 4, a miss and a hit. Are the four cells beside the hit equally good?

Answer: no; open Analysis. Four places are left, three across and one down. The cell on the right lies on 3 of them (75%), the left on 2 (50%), and those above and below on 1 (25%).

Point out: the miss at 2, 4 ruled out two of the three upright places. A miss is knowledge too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the fleet covers 17 of the 100 cells. How many shots does random fire need to sink it?

Answer: about 95, since it must find the very last part. In Analysis, watch each strategy, undoing in between, and then race them. Hunt and target needs about 63 shots, parity about 55 and the likeliest cell about 45.

Point out: one game proves little, for the bars overlap. The error of a mean halves with four times the games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four ways to fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. Is the game lost?

Answer: yes. In this course the tail is solid, so the cells that count are those before the move.

Watch for: programs that move the body first and look afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the head is in the last column. Where does it land?

Answer: in column 0 of the same row.

Watch for: programs that lose here, as the plain rules do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the right edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: which way is the snake going?

Answer: right. It has just come through the edge, so the head goes on to column 1.

Watch for: head minus neck, which is -5 here and no step at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half on each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: what is the row of the target?

Answer: 3, the last one.

Watch for: -1 % 4, which is 3 in Python but -1 in C, C++ and Java.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the top edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the head comes back in at column 0. Is that cell free?

Answer: no. 4 leaves, but 5 moves in behind it, so YOU LOST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: which way is the snake going? Nothing on the board says so, except that the head 0 moves straight away from the neck 1.

Answer: 0 goes right, and every other digit takes the cell of the one before it. The length stays 5, so the tail&apos;s old cell is empty afterwards.

In code: direction = head - neck, one subtraction for the row and one for the column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: where does 4 go? And 9?

Answer: only the head has a direction. Each other segment simply steps into the cell of the digit below it, so bends stay where they are while the snake flows through them.

Watch for: programs that shift the whole snake one cell to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round the corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the head is in the last row. What is the row of its target?

Answer: row 2, and a board of two rows has only rows 0 and 1, so YOU LOST.

In code: test the target before reading the board there. The test is row &gt;= rows; with &gt; the program reads one past the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the bottom edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: what is the column of the target?

Answer: -1, so YOU LOST.

Watch for: a check of the far edges only. Python reads index -1 as the last column without complaint, so such a snake comes back in on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the left edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: does reaching the edge lose?

Answer: no. Column 4 is still on the board; only leaving it loses.

Watch for: an edge test that is off by one the other way, and rows mixed up with columns. This board is 2 by 5, so a program that compares the column with the number of rows loses here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. But 7 is moving too, so is the cell free?

Answer: no. 7 leaves, but 8 moves in behind it, so YOU LOST. What counts is the board after the move.

What if: drag the tail back by one cell and ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. Is the game lost?

Answer: no. 7 is the tail, and nothing follows it, so its cell is free after the move. This is the trap that most wrong programs fall into.

In code: clear the tail&apos;s cell first, and only then look at the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: write down the whole board after the move.

Answer: 076 / 1.5 / 234. The head takes the tail&apos;s cell.

Watch for: programs that write the new head first and clear the old tail afterwards. Here both are the same cell, so they rub out the head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: which cell is the tail?

Answer: 1 is both neck and tail. After the move the snake is in rows 2 and 3.

Watch for: programs that look for a 9, or for a 2, without checking that it is there. The tail is the highest digit on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the snake is steered: down, left, up.

Ask before each move: where does the head land?

Point out: a move goes straight, left or right, never back into the neck. Only the first line of the rules changes. Try it yourself in Steer, with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the apple is three cells away. How many moves does the snake need?

Answer: 7, over the top of the wall. Open Analysis to see the route, and play it.

Point out: choose Step through the search and press Page Down. Breadth-first search finds everything 1 move away, then 2, then 3, so the first time that it meets the apple is by a shortest route.

In code: a queue. Take a state from the front, and add its unseen successors at the back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: straight on is a wall, and the snake&apos;s own tail fills the only gap. If it steers, is there a route?

Answer: yes, 6 moves: up three times, then left three times. By the time the head gets there, 5 and 6 have gone. Open Analysis and play the route.

Watch for: searches that treat the body as a wall. They report no route here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body moves away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the apple is just behind the tail. How many moves?

Answer: 11. The snake cannot reverse, so it loops round the four cells on the right and comes back. Analysis shows two numbers on the cells that the head visits twice.

Watch for: marking cells as visited, which forbids the way back. A state is the whole snake, not only the head&apos;s cell.

Try: put a wall in the bottom right corner. The apple is not walled off, yet there is no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room to turn round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: what is the verdict, and could this board really happen?

Answer: X win. X moves first, so after X&apos;s move X has one mark more than O: three against two fits.

Point out: the rules run from the top, and the first verdict that fits is the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: X has three marks and O has three. Whose turn would it be?

Answer: X&apos;s, which means O moved last, and that move made the line: O win.

Watch for: X could finish the top row, but the game is over. A program that looks for threats before wins says Next win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: how many lines must be checked before calling it a draw?

Answer: all eight: three rows, three columns, two diagonals. None is finished and no cell is empty: Draw.

Only 16 of the 19,683 boards are draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: both players are one mark short of a line. Who moves next?

Answer: the counts are level, so X does, and finishes the top row: Next win.

Watch for: the gap is in the middle of the line. Programs that only look for two neighbours miss it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two marks each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: X threatens two lines. Is that Next win?

Answer: no. X has one mark more, so it is O&apos;s turn, and O cannot finish anything: Next cannot win.

Point out: the exercise looks one move ahead, for the player to move. That X is sure to win later does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: list the moves that led here.

Answer: there are none. X moves first, so O can never be ahead: Invalid.

In code: lead = count(X) - count(O) must be 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: X needs one more for the top row. Next win?

Answer: Invalid. X has moved twice and O never.

Watch for: checking only that O is not ahead. That one slip lets thousands of impossible boards through, and the exercise&apos;s sample does not catch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count them again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: the counts are level and X has a line. X win?

Answer: Invalid. Level counts mean that O moved last, but the game ended when X made the line.

In code: a line for X needs lead 1, and a line for O needs lead 0. What if: drag one O off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play after a win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: who won?

Answer: nobody can have. Play stops at the first line, so both players never have one: Invalid.

Watch for: returning at the first line found. Look for the lines of both players before deciding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two winners?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: X has two lines, and the board is full. Invalid, Draw or X win?

Answer: X win. The top right corner lies on both lines, so one move made them both. Step back to see such a game.

Watch for: calling every board with two lines invalid, and testing for a full board before testing for lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two lines at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: going through the columns from the left, what do you meet first?

Answer: two O and a gap, on O&apos;s turn. But the next column is a finished line, so the verdict is X win.

Watch for: one loop that stops at the first win or threat. Wins need a full pass of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win and a threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: a line of 3 wins, the counts fit, and only X has lines. X win?

Answer: Invalid. No single mark lies on both lines, so one was finished before the other and play went on.

On 3 by 3 this cannot happen with legal counts, which is why the exercise&apos;s solutions can skip the check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a larger board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: X is to move. Can X force a win, whatever O does?

Answer: yes, in the centre or anywhere in the left column; the other four cells only draw. Open Analysis: the win takes 5 moves, three of X and two of O.

Point out: a move is worth what the opponent&apos;s best reply leaves. That is minimax.

Try: drag the O about. Only the centre holds the draw against a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the game from the start, then ask: which of O&apos;s moves lost it?

Answer: move 4, the top right corner, which Analysis marks. It forces X to block in the bottom left corner, and that block makes two threats at once. Any of the four edge cells would have drawn.

Point out: O&apos;s last move looks like the mistake, but by then every move lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask: X is to move, and three cells are left. Draw every way that the game can go on, and score the ends +1, 0 or -1 for X.

Answer: 12 boards, this one included. X takes the highest value and O the lowest, so the three moves are worth 0, +1 and 0. Check with Step through minimax, in Analysis.

Point out: alpha-beta visits only 10. X is already sure of +1 when it tries the third move, and O&apos;s first reply shows that this move can be no better, so O&apos;s second is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small game tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the score of a game of Battleship. The ocean is W cells wide and H high; x is the column and y the row, both from 0 at the top left. A cell holds `0` for open water, `-1` for a miss, a boat&apos;s ID for an unhurt part of it, or 100 plus the ID for a part that was hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A boat is 4 cells long and runs right (`h`) or down (`v`) from its position. It is accepted if all its cells are in the ocean and hold `0`. A rejected boat changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot has the first of these results that fits:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- `ILLEGAL` outside the ocean, which changes nothing;
- `MISS` on open water, which counts as a miss;
- `DUPLICATE` on a cell that was shot before, which counts as a duplicate;
- `SUNK` on a boat&apos;s last unhurt part, which counts as a hit and as a sunk boat;
- `HIT` on any other part, which counts as a hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line `ocean W H B`, with W and H from 1 to 100 and B from 1 to 99, then one command a line. An ID is from 1 to B and never that of an accepted boat. No boat is placed after a shot. Coordinates may lie outside the ocean, and may be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- For `place ID x y h` (or `v`): `Boat placement is accepted.` or `Boat placement is rejected.`
- For `stats`: four lines with the counts so far, after `Hits:`, `Misses:`, `Duplicates:` and `Boats Sunk:`.
- For `board`: the rows of the ocean, with spaces between the cells.
- For `shot x y`: `Shot: x, y` and the result, then what `stats` and `board` print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amount of white space between words does not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starter files read and print for you, and leave placing a boat and taking a shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake lies on a board. Its head is the digit `0`, its neck is `1`, and the digits go on in order to its tail. Each shares a side with the one before it. A dot is an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head leaves the board, or enters a cell that another segment holds after the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 2,000 boards, with a blank line between them. A board has 1 to 11 rows of 1 to 11 cells, and one snake of 2 to 10 segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each board, its rows after one move, or `YOU LOST`. Put a blank line between answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starter files read and print for you, and leave one move. In C++, Java and Python that is the method `move` of the class `SnakeMove`, which takes the rows and returns the new rows, or the one row `YOU LOST`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players take turns to mark a free cell of a 3 by 3 board, and X starts. Play stops as soon as one of them has a line: a whole row, column or diagonal. Judge some boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of boards, at most 2,000. Then three rows for each board, of `X`, `O` and `_` for a free cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each board, one line with the first of these that fits:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>- `Invalid` if no game reaches the board;
- `X win` if X has a line;
- `O win` if O has a line;
- `Draw` if the board is full;
- `Next win` if the player whose turn it is can finish a line with this one move;
- `Next cannot win` otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one move in the game 2048. Every tile slides as far as it can in the given direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When two equal tiles meet, they merge into one of twice the value. The new tile cannot merge again in this move. Tiles nearest the side they move towards merge first. No extra tile appears afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Input.** Four lines have four numbers each, a space apart. An empty cell is `0`. A tile is a power of two from `2` to `2048`. A fifth line gives the direction: `0` for left, `1` for up, `2` for right or `3` for down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Output.** Print the board after the move, as four lines of four numbers, a space apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say who has won a game of Connect Four.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red and Yellow take turns to drop a disc into a column, and Red starts. The disc falls to the lowest empty cell. A player wins with four or more discs in an unbroken line, along a row, a column or a diagonal. The game stops there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your function gets the board as characters, in 6 rows of 7 with the top row first: `.` is empty, `R` is red and `Y` is yellow. The position always comes from a real game, which may not be over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns the text `Red` or `Yellow` if that player has won. Otherwise it returns `Draw` if the board is full, and `None` if there is still room to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is a map of the sea. Count its islands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two land cells are on the same island if you can walk from one to the other. Each step goes up, down, left or right, and stays on land. An island can have any shape, and may be a single cell or touch the edge of the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your function gets the board as characters: `0` is water and `1` is land. There are from 1 to 50 rows and from 1 to 50 columns. It returns the number of islands, and may change the board as it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a shortest path from A to B. Each step goes one cell up, down, left or right. You cannot walk into a wall or off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is floor and a `#` is a wall. There is one `A` and one `B`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Output.** If there is no path, print `NO`. Otherwise print three lines: `YES`, the number of steps, and the path. Write the path as one word, with `U`, `D`, `L` or `R` for each step. Any shortest path will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out the next generation in Conway&apos;s Game of Life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the eight cells that share a side or a corner with it. Cells outside the board are always dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A live cell stays alive if it has two or three live neighbours. A dead cell comes to life if it has exactly three. Every other cell is dead in the next generation. All cells change at the same moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is dead and a `#` is alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Output.** Print the rows of the next generation, with the same two characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may write a function instead of a whole program. It gets the board as numbers, `0` for dead and `1` for alive, and changes it in place to the next generation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the numbers on a Minesweeper board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each empty cell shows how many of its neighbours hold a mine. A cell&apos;s neighbours share a side or a corner with it, so it has at most eight. There are no mines outside the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is empty and a `*` is a mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Output.** Print the rows with each `.` replaced by its count, from `0` to `8`. Leave each mine as `*`. Put no spaces between the cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the cheapest way from the top left cell to the bottom right cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step goes one cell right or one cell down. The sum of a path is the total of the numbers in all its cells, including the first and the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your function gets the board as integers, each from 0 to 200. There are from 1 to 50 rows and from 1 to 50 columns. It returns the smallest sum that a path can have, and may change the board as it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check an answer to the eight queens puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queen attacks along its row, its column and both its diagonals, at any distance. A board is valid if it holds exactly eight queens and none of them attacks another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Input.** Eight lines have eight characters each. A `.` is an empty cell and a `*` is a queen. There may be any number of queens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Output.** Print `valid` or `invalid`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is the plan of a building. Count its rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two floor cells are in the same room if you can walk from one to the other. Each step goes up, down, left or right, and stays on the floor. A room can have any shape, and may be a single cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is floor and a `#` is a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Output.** Print the number of rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide whether a word is hidden in a board of letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word is there if a path spells it, one letter a cell. The path may start anywhere and may bend. Each step goes up, down, left or right, and no cell is used twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your function gets the board as characters, and the word. Both hold only the capitals `A` to `Z`. There are from 1 to 6 rows and from 1 to 6 columns, and the word has from 1 to 10 letters. The function returns true if the word is there and false if it is not.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CountingRecording</name>
    <message>
        <source>every count = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each layout of the fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that fits the shots:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  add 1 under each boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance = count / layouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layout puts no boat on a miss, and some boat on every hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boats could lie like this. Each cell under them gains 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All layouts are equally likely, so a cell&apos;s share of them is its chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the layouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to see only layouts with a boat there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CsvFile</name>
    <message>
        <source>It is not a CSV file. Export the grades as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>It is larger than 64 MiB. Split it into smaller files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the folder is not empty. Choose a new one, so that nothing is overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>My exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %1 needs its text: what stands for it in the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %1: write how many as 1, or as 0 to 4, or leave it empty for any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter %1: write its letters and then its length, such as UDLR, 1 to 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter %1: write from 0 or from 1, for how the input counts. To keep it on some pieces, write them after that, such as: from 0, on .</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter %1 needs values: a range such as 1 to 5, or choices such as left, right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Known Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the mistake in this copy of your solution. Only the change is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards are square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1 rows and %1 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces fall and are played in turn, “%1” first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces are played in turn, “%1” first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is never on “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every number is 1 or more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Board %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExerciseReader</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exercise has at most %1 files, and 4 MiB in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file inside the exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name a file in %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2, which is not in the exercise&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have the text to replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the text to replace %2 times. Add what stands beside it, to say which is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mistake has either a &quot;source&quot;, or the solution&apos;s text to &quot;replace&quot; and what to replace it &quot;with&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;search&quot; needs the name of a piece, and &quot;%1&quot; is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a Chalkgrid exercise: &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in a newer version of the format. Update Chalkgrid to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;solution&quot; must name the program that defines the rules. Only a students&apos; copy has &quot;cases&quot; in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has at most 64 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a students&apos; copy has &quot;hints&quot;. Choose them when you share or check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**The function**, alone or in a class:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or, for a result of another size,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No board of these sizes is square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;palette&quot; must have the pieces, the empty one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exercise has either &quot;numbers&quot; or a &quot;palette&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list up to %2 pieces by their texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;choices&quot; must be at most 1,000 different texts of 1 to 200 characters, with no space at either end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;labels&quot; must have one text for each choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;letters&quot; must all differ, and none can be a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter has one of these: &quot;choices&quot;, a &quot;range&quot;, &quot;letters&quot; with a &quot;length&quot;, or &quot;cell&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a row and a column, such as [1, 2].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text of its letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of its choices, such as &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In row %1 of &quot;board&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;arguments&quot; must list each of these once: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a function, put %1 on a line of its own in the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function&apos;s name must be of plain letters, digits and _, and not main.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board of char needs cells of one plain character. Give the function int or rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board of bool needs two pieces, or the numbers 0 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold no line end or control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the least and the most, such as [1, 10].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has at most %2 items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 or %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs &quot;version&quot;: 2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Copy as P&amp;icture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FailurePicture</name>
    <message>
        <source>The board before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boards first differ at %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Mark: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the feedback on your work, and not your own file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the automatic check found:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the automatic check found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FleetDialog</name>
    <message>
        <source>Your Own Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many boats of each length?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats: %1 (1 to %2 allowed)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>The GIF could not be made. Try a smaller size or fewer moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GradeSheet</name>
    <message>
        <source>%1 (perhaps “%2”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the download, but not found in the sheet: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not filled in, since the sheet does not tell them from a namesake: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the sheet, and left as they were: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a grade sheet, with a row of headings and a row for each student.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one column is called “%1”. Give a heading, or a column&apos;s number from 1. The headings are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which column takes the marks? The headings are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks, out of %1, are in the column “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But that column is out of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet does not say what that column is out of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet marks by a scale, not by points, so nothing was filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks that were replaced: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excused, and left so: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>No mark and no feedback to upload until you have looked, since the mark is not certain: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mark, for want of a verdict: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload grades.csv first, and feedback.zip after it: once a student has a feedback file, Moodle skips their row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export your own sheet, and have that filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grades.csv suits a Moodle in English, and no teams. Otherwise export your own sheet, and have that filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download does not give the number of Blackboard&apos;s column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download does not give the IDs that Brightspace imports by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download gives no ID to import the mark by: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GridGame</name>
    <message>
        <source>This copy of the exercise has no programs, so there is none to catch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exercise has no known mistakes, so there is no program to catch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2” (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pictures, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the &quot;answers&quot; must be a list of lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GridScene</name>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of the exercise has no solution, and no answer for this board. Examples and Random have theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution has not been allowed to run here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is outside the exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solution answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exercise has no statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell changes|%Ln cells change</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell has changed|%Ln cells have changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It ends at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play walks the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A path of %Ln step|A path of %Ln steps</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell|%Ln cells</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a valid board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play feeds each answer back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward to make the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the result, with no brackets or quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type what a program would print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rows into the answer, by typing or by clicking cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click adds a cell, after the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clicks on cells spell the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the answer for this board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, becomes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on the path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Sample %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking your program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole program reads standard input, and prints nothing but the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open your teacher&apos;s file in Chalkgrid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Chalkgrid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the tab %1, choose Check and drop your source file there. You get the smallest board on which your program goes wrong. Drop it on the board to step through its lines. Or, in a terminal:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HeatOverlay</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact chance of a boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated chance of a boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InputPage</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters, set beside the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number or choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 5, or: left, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words or numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells, as pairs of row and column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path of U, D, L and R, from the piece “start”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line has the numbers of rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>Each item of &quot;%1&quot; must be text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged at line %1, column %2: %3. Mend it in a text editor, or open a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold members in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use only: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The System&apos;s (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its next start, Chalkgrid&apos;s language is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That text is model-translated and unreviewed. The manual stays English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word after it in brackets, for those who cannot read the rest.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LectureActions</name>
    <message>
        <source>Pra&amp;ctice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice from the S&amp;tart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present from the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the answers…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>It is not a Chalkgrid lesson: &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was saved by a newer Chalkgrid, in format version %1. This one reads up to version %2: update Chalkgrid to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;games&quot; is missing, or is not in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;forStudents&quot; can only be true, in a lesson with an exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson holds at most %1 exercises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exercise needs an &quot;id&quot; of its own, in letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;order&quot; names &quot;%1&quot;, which is no game of this lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;order&quot; must name &quot;%1&quot; once for each of its boards: %L2 times, not %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In &quot;marking&quot;, &quot;%1&quot; must be a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;ask&quot; can only be &quot;analysis&quot;, in a game that has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;steps&quot; must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %L2 boards, and a lesson holds at most %L3 of a game. Split it in a text editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, board %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LineHints</name>
    <message>
        <source>With a small change to line %1, the program passes every case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With line %1 in another place, the program passes every case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one more statement next to line %1, the program passes every case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, the program passes every case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was never true, on the one board tried.|Line %1 was never true, on any of the %Ln boards tried.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It crashes at line %1 on the smallest failing board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is the last that it comes to before the crash, on the smallest failing board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at line %1 goes on and on, on the smallest failing board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets the smallest failure right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets the smallest failure right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets the smallest failure right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets the smallest failure right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets all the failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets all the failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets all the failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets all the failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets %2 of the %3 failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets %2 of the %3 failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets %2 of the %3 failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets %3 of the %4 failing boards tried right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>But then it fails %1 of %n board that it passes now.|But then it fails %1 of %n boards that it passes now.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Look at lines %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at lines %1 to %2, in %3().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;hints&quot; must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes every case without line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes every case if line %1 becomes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes every case if line %1 is indented less:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes every case if line %1 is indented more:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MarkingDialogs</name>
    <message>
        <source>Marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each group of cases counts by its weight and the share of it that is right. Marks start from what ignoring the board would get. The rule is saved with the lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grade sheet&apos;s, or 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round to steps of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What suits the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slips of form cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter case, prompts, labels, spaces between cells, a pause at the end and the exit status, all together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of the cases for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of its columns are to be filled in? All others stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match Students</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet has no row that is certainly theirs. Choose one, or their marks are not filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the Exercise Right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop These Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Exercise Is Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the smallest. Is such a board part of what you set?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped cases count for nobody. To keep such boards from students too, have the solution exit with the status 3 on them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MarkingPage</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Change to the Solution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Wrong Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a judge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A student whose program goes wrong just as one of these does gets its hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A judge is needed only where several answers are right. It gets three files: the input, the solution&apos;s output and the student&apos;s. Status 0 is right, and 1 wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No judge: outputs are compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Wrong Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare outputs instead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Lesson or Boards in Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*);;Chalkgrid lessons (*.chalkgrid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Built-in Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a Program on the Boar&amp;d…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source files (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In	+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out	−</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the Board	0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Usual Text Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next M&amp;ode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause	Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by &amp;Move, Rule or Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;veal the Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Chalkgrid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Chalkgrid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkgrid %1

Three classic grid exercises, shown step by step.
Built with Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated and unreviewed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MinimaxOverlay</name>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost the draw</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MinimaxRecording</name>
    <message numerus="yes">
        <source>↑ %n row above|↑ %n rows above</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree is too large to step through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is for up to %1 empty cells, and this board has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game reaches this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value(board, α, β):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value(board):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if over: return its score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  for each empty cell:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    v = value(board + move)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    X keeps max, O keeps min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    X raises α, O lowers β</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    if α ≥ β: skip the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  return the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: X can get at least %1 here, but O can already hold X to %2 by an earlier move. O gains nothing this way, so the other moves are skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: O can hold X to %1 or less here, but X is already sure of %2 by an earlier move. X gains nothing this way, so the other moves are skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X (max)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O (min)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α, β</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tries %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn, which scores 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X has won, which scores +1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has won, which scores −1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1 is to move, and the value depends on the boards below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is passed up. %2&apos;s best so far is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is passed up. That was the last move, so %2&apos;s best, %3, is the value here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is passed up, and that was the last move. After the cuts below, the value here is only known to be %2%3, which is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimax with alpha-beta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α is what X is already sure of, and β what O is. Between them is all that can still matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+1 is a win for X, 0 a draw and −1 a win for O. X takes the highest below, and O the lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is %1. Boards visited: %L2 by plain minimax, %L3 with alpha-beta.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PermissionDialog</name>
    <message>
        <source>Run This Exercise&apos;s Programs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are asked only once for these files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has programs of its own, which answer new boards and judge students&apos; work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They run confined: away from your files, and with no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They would run with your rights, since this computer cannot confine them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>This build of Chalkgrid cannot write SVG. A PDF scales as well.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The title above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict or question below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp at any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 This board has no moves to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Steps: %2, of at most %3. The preview is the last frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Moves: %2, of at most %3. The preview is the last frame.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PieceSet</name>
    <message>
        <source>There is no shape “%1”, so another is drawn. The shapes are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no colour “%1”, so another is used. Write #rrggbb, or one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hexagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a brick wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spiked ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgramActions</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to be written for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tab is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open It There</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open It Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve &amp;It, or Step Through the Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Over a Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the First &amp;Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the S&amp;mallest Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Hin&amp;t on the Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report on the Pro&amp;gram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Through the So&amp;lution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgrammingTask</name>
    <message>
        <source>The WarBoats library, or a whole program in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SnakeMove class, or a whole program in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole program in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordingText</name>
    <message>
        <source>It crashes here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It makes no step for five seconds, and was stopped here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It was stopped after %Ln step. Is this an endless loop?|It was stopped after %Ln steps. Is this an endless loop?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The call at line %1 never ends: it is made again with every variable as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop at line %1 never ends: it has come round with every variable as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording goes no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends with the right answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends with a wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole test: true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole test: false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1(%2) returns %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at row %1, column %2, off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected:
%1
Got:
%2
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error:
%1
</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReportOutline</name>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the failures have in common:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to look, the likeliest place first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to look:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right answers, form aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases passed, by group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest failing call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest failing input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultsFolder</name>
    <message>
        <source>%1: Chalkgrid did not write this, or it has been changed since, so it is not overwritten. Move it away, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the results of another class, which would be lost. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the results of another exercise, which would be lost. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot write: this folder cannot be made, or takes no files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewBook</name>
    <message>
        <source>%1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be set aside.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RouteOverlay</name>
    <message>
        <source>no route</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>It is not named as the rest of the download is. Is it a student&apos;s?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: expected a folder with a source file or a subfolder for each student, or a platform&apos;s download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several hand-ins had this name, so it does not tell whose work this is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link to a classmate&apos;s work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be unpacked. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>submission_metadata.yml is missing or damaged, or does not say whose work this is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their last attempt holds no program, so an earlier one was checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dates of the attempts do not tell which is the latest. Unpack the download, and remove the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another hand-in has this name and another number. They are taken for two students.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution rejects it, and does not say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1, or a whole program that reads one board, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole program in %1, which reads one board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 varies between runs, so nothing can be judged by it. Is chance at work, or memory that was never set?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One answer:
%1

Another:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2, so sharing the exercise would give the solution away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a judge, hand in your language&apos;s starter files from the attachments, with the function filled in. They read a case and print its result as the samples show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 does not end in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 prints far too much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 crashes (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is said to return “%2”, but the exercise&apos;s %3 returns something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some results do not fit an int of C, C++ or Java, so a function there fails as it is declared. Use smaller numbers, or tell students to use long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game ends with its first move, since play ends when the answer differs from the empty board&apos;s. Give one answer for as long as a game goes on, or do without turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 prints nothing on any board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 rejects the solution&apos;s own answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the students&apos; copy, so they have every case and its answer. Mark with the exercise itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 rejects nearly every board: it accepts %L2 of the %L3 that were tried. Give examples that it accepts, to grow cases from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise has too few boards to keep enough from the students&apos; copy, so a table of its answers can get full marks. Read the work that passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No case shows the mistake “%1”, so a program that makes it passes. Give an example that shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every case has the same answer, so a program that only prints it passes. Give examples with other answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 accepts an empty output, so it may accept anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 does not compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 cannot run. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise&apos;s programs have not been allowed to run on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: too much source for one program. Choose one student&apos;s work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not text, so it cannot be shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link to a file outside the hand-in. If that file is the course&apos;s, add it to the shared files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies in more than %1 other archives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no source file in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no source file in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shared files cannot be used. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program takes too long to compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or for a result of another size: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 gets a copy of the board, since its type has no &amp;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 takes or returns something else than is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no class %2 with a method %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no function %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no function %2, only %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Write it as: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both %1 and %2 define %3. Leave one of them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program needs Java %1, and this computer has Java %2. Install a newer JDK. Or write a class with public static void main(String[] args), and print with System.out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no main method, and no class such as the exercise asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the failing input, “%1” gets to its end, at line %2 of %3, and meets no return. Every way through it must return a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is compiled %2: its source is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a compiled program: its source is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a notebook with no %2 code in it, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a second ending: if it is plain text, name it %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a segmentation fault. It used memory that is not its own, perhaps outside an array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an arithmetic error, most likely a division by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a header of Windows alone, and no part of standard C or C++. Do without it: a program that is checked need not wait for a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the course supplies that header, add it to the shared files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only compilers for Windows have %1. Use the standard function, without the _s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no main function, and nothing such as the exercise asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepping through C and C++ needs a gdb with its Python support, which %1 lacks. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written for Python 2, and is run with Python 3: print needs brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the PATH, and stepping through C and C++ needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the PATH, and this program needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you have it, name its folder under Solve it &gt; Options in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not work on this computer, so the program was not checked. Mend or reinstall it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit of %1 MiB on memory is too small for a program in %2, so this one was not judged. Raise --memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tools for %1 do not work when confined, so the program was not checked. Put a usual installation first on the PATH or, if you trust the program, check it unconfined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every case has been dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler is confined: it reads only the system&apos;s files and the hand-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive %1 was not opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are only starter files, and none has been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no source file %1. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are only headers. Choose the source file, or its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several files could be the program: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before Linux 6.7, the network is not confined while %1 is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program could not be recorded on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot find a free port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1, which is a part of Chalkgrid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was ended from outside. Check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot confine the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1. Is it installed, on the PATH and executable?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make a file of the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>segmentation fault, and ulimit allows a stack of only %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its kernel has no Landlock, which came with Linux 5.13</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its kernel has no seccomp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Debian and Ubuntu: sudo apt install %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkgrid can do that only on Linux</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your system&apos;s package manager has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>started more than %1 processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>started more than %1 threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrote more than %1 MiB of files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows refuses to limit the program, so it was not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows error 0x%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on Windows, nothing keeps them from your files or the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2 Make room there, or set TMPDIR (on Windows, TMP) to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is full, missing or read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SampleRecording</name>
    <message>
        <source>for each layout of the fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that fits the shots:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if a boat is on the cell:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    it counts for the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance = those / all layouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such layout was found in a short search, which does not rule one out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No layout that fits the shots has a boat there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many layouts to lay them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boats could lie like this, with one on the ringed cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click another cell to see its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is an estimate, since there are too many layouts to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only layout has a boat there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only layout has no boat there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of the %L2 layouts has a boat there.|%L1 of the %L2 layouts have a boat there.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Move, and step back to a shot that left one afloat.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Type the number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have not decided yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>You got %1 of %2 at the first try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put right since: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not scored, as only a person can judge them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not scored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong, and right at retry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchRecording</name>
    <message>
        <source>is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken: %L1, route: %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken: %L1, no route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move to the apple|%n moves to the apple</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = take the oldest</source>
        <extracomment>Pseudocode. Each line has room for 31 characters.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = take the newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = take lowest moves + guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if new or shorter: add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it is new: add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while %1 is not empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each unmarked open cell:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regions += 1; mark and add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each open neighbour:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if new: mark and add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = [the snake as it is]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = [the start]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if s is on the apple:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if c is the goal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow its parents back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each safe move from s:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next open cell with no mark begins a new region: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state on %1 has waited longest, so none is nearer to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell at %1 has waited longest, so none is nearer to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was a dead end, so the search backs up to the newest that still waits, on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state on %1 came last, so the search goes deeper along this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell at %1 came last, so the search goes deeper along this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state on %1 looks best: %2 so far, and at least %3 to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell at %1 looks best: %2 so far, and at least %3 to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move loses or leads to a state that is known, so nothing is added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every neighbour is blocked or known already, so nothing is added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New states, with this one as their parent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New neighbours, which are marked and now wait: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New neighbours, with this cell as their parent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one state is known: the snake as it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells are looked at row by row, until one is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one cell is known: the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parent is on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head is on the apple. Each state knows its parent, which gives the way back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the goal. Each cell knows its parent, which gives the way back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every open cell has a mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waits any more, so everything within reach has been tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the start. Read forwards, the parents are the route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, guess %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting|%Ln waiting</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 states on %L2 cells: on one cell, the body can lie in different ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state is where the head is and how the body lies behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is marked with the number of its region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The cells that wait are %n step from the start.|The cells that wait are %n steps from the start.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A cell&apos;s number counts the steps to it, and its arrow points to its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The search took %Ln cell.|The search took %Ln cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region|%Ln regions</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No apple to find</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln step to the goal|%Ln steps to the goal</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Depth-first search takes the first route that it meets. The shortest has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing the route back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheetQuestion</name>
    <message>
        <source>(%1) %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In between: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high. The shaded part is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer in order: each part goes on from the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>Type your answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the answer for this board?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SnakeGame</name>
    <message>
        <source>Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is the head. It moves straight away from 1, unless it is told to turn. Write the snake&apos;s digits after the move in the empty grid, or tick YOU LOST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> The board wraps: a head that leaves it enters at the opposite edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> The tail is solid: entering its cell loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Board &amp;Wraps at Its Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Tail Is Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold one board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 in &quot;moves&quot; cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route&apos;s length</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SnakeGesture</name>
    <message>
        <source>The snake must stay on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The apple is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 segments at most, so the other end follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake needs 2 segments. Keep going.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snake cannot cross itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall needs an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SnakeScene</name>
    <message>
        <source>moves on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the snake is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise&apos;s boards go up to %1 × %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise has no walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise has no apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise&apos;s snake only goes straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move goes across the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves up and leaves the board at the top edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves right and leaves the board at the right edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves down and leaves the board at the bottom edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves left and leaves the board at the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves up into the wall at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves right into the wall at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves down into the wall at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves left into the wall at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves up into the tail at %1, and the tail is solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves right into the tail at %1, and the tail is solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves down into the tail at %1, and the tail is solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves left into the tail at %1, and the tail is solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves up into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves right into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves down into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves left into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves up to %1 just as the tail leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves right to %1 just as the tail leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves down to %1 just as the tail leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves left to %1 just as the tail leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves up to %1 and eats the apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves right to %1 and eats the apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves down to %1 and eats the apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves left to %1 and eats the apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves up to %1, and the body follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves right to %1, and the body follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves down to %1, and the body follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head moves left to %1, and the body follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns up. Where does the head land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns right. Where does the head land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns down. Where does the head land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns left. Where does the head land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell up from the head is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell right from the head is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell down from the head is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell left from the head is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is on the board, so the move goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the top edge, so it comes in at the opposite one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the right edge, so it comes in at the opposite one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the bottom edge, so it comes in at the opposite one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the left edge, so it comes in at the opposite one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the top edge, so the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the right edge, so the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the bottom edge, so the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lies past the left edge, so the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is a wall, so the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is not a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target holds the tail, which is solid, so the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target holds segment %1, and segment %2 is about to take its place, so the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target holds segment %1, but that is the tail, which moves away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No segment is on the target, so it is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each segment takes the cell of the one before it, and the head takes the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direction = the way steered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direction = from neck to head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direction = head - neck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target = head + direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if target is off the board:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    wrap to the opposite edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if target is a wall:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if target is body or tail:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if target is body, not tail:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each segment = the one before,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    then head = target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snake yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across empty cells to draw one, from its tail to its head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More faults are marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a valid board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake survives its next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake survives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move: YOU LOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the head land, or is the game lost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>head</source>
        <comment>in the pseudocode</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolutionPage</name>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution&apos;s source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True and false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows, each a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of integers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells, each a row and a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: it changes the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or type a function, or a whole program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Students write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets a board of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole program, which reads a board and prints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message numerus="yes">
        <source>Ended after %Ln step|Ended after %Ln steps</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Step %L1; %L2 recorded so far…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on board %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is the last to write a cell that comes out wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is the last to write %1, which comes out wrong at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last test before the wrong answer at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong answer comes from this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to the first difference once the run is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line points at %1, which is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of %1 are one and the same list, so a change to one shows in all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue cells are marked in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered ones wait in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoredCases</name>
    <message>
        <source>There must be 1 to %L1 cases, in at most 32 groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TicTacToeGame</name>
    <message>
        <source>Tic-tac-toe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X moves first. Next is the player whose turn it is, and may make one move. Invalid means that no game leads to the board. Tick one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold 2 to 8 rows of 2 to 8 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 in &quot;order&quot; cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves in &quot;order&quot; do not lead to the board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TicTacToeScene</name>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise&apos;s board is 3 × 3, with a line of 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lead = count(X) - count(O)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if lead &lt; 0: Invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if lead &gt; 1: Invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>find the lines of X and O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if both have lines: Invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if O moved after X won: Invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if X moved after O won: Invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if a player won twice: Invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if X has a line: X win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if O has a line: O win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the board is full: Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if a move can win: Next win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else: Next cannot win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count X, O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines X, O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a line across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a line down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 made %2 lines at once with the last move, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a line of %2 along a falling diagonal, and moved last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a line of %2 along a rising diagonal, and moved last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a line of %2 along row %3, and moved last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a line of %2 along column %3, and moved last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and no single move finishes a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 could finish a line, but it is %1&apos;s turn, and %1 cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board holds %1 X and %2 O, so the lead is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has more marks than X (%2 to %1), but X moves first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X leads by %3 (%1 marks to %2), but turns alternate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither player has a line of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of %1 found: %2 for X and %3 for O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players have a line, but play stops at the first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X has a line, yet the counts are level, so O moved after the game was over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has a line, yet X has one more mark, so X moved after the game was over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one mark lies on all the winner&apos;s lines, so play went on after the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is taken, and nobody has a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O is not ahead, which fits with X moving first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X is at most one ahead, which fits with taking turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most one player has a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X has no line, so O cannot have moved after one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X has a line and one more mark, so X moved last, as a winner must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has no line, so X cannot have moved after one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has a line and the counts are level, so O moved last, as a winner must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no lines that would have to share a mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one line, so one move can have finished it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One mark lies on all the lines, so one move can have made them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X has no line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has no line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cells are still empty, so play goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and no line is one %1 short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the verdict?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of %1 wins. What is the verdict?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Boards left out, as they ask nothing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards as in version A, since they have your own question or their mirror image has no answer: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The titles and notes were written for version A, where left and right are exchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continued from the page before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no page %1: the last is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version B has the boards of A mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Titles on the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board&apos;s title often gives its answer away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes in the answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the board on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out board %L1 of %L2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AlgorithmPanel</name>
    <message>
        <source>Figure of the algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form of the algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AnalysisPanel</name>
    <message>
        <source>Progress of the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its pseudocode, by the bar under the board or Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Analyst</name>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis is hidden with the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis shows once the rules have decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AnswerInput</name>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell, or the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Wrong answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare your answer with this one; it is not scored. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not this time. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not this time: it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BattleshipEditor</name>
    <message>
        <source>Click a cell to fire, or the rim to fire outside the ocean. Ctrl and the wheel zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a boat onto the ocean, across it or off it. R or a double click turns one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n left|%n left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add boat %1, %2 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room to turn it here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats that no longer fit are back in the tray: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place at Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n boat found room. It is in the tray.|Only %1 of the %n boats found room. The rest are in the tray.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or place the boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Course&apos;s: &amp;Three Boats of 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Classic: 5, 4, 3, 3, 2 on 10 × 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;Own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Place at Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove All &amp;Shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the ocean shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Number in Each Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BoardList</name>
    <message>
        <source>Not in the lesson yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program gets this board wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll the board sideways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll the board up and down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BugHunt</name>
    <message>
        <source>The programs cannot be tested on this board: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have tested with this very board already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It catches this mistake: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CaseSheet</name>
    <message>
        <source>The Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could each of these boards happen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Students are marked on one board like them, by these answers.|Students are marked on %Ln boards like them, by these answers.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>If one could not, click it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back, and have your solution reject such a board: it prints why on standard error, and exits with status 3. In Python, that is sys.exit(3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rule does it break?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CaseView</name>
    <message>
        <source>The expected answer beside the program&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckJob</name>
    <message>
        <source>Running the cases…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the cases at fault…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinking the failure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building and starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckPanel</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this result again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Platform&apos;s &amp;Download…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Folder of Hand-ins…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the open program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Class&apos;s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Class&apos;s Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archives (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program made of several files, or a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop your work here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a student&apos;s work or a class&apos;s download here to check it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Program or a Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source files and archives (%1 %2);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Folder of a Program or a Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program and its arguments. No shell reads it; double quotes keep spaces together. It is not confined, and runs with your rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark by these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks by the other rules are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked by other rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class is still being checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another would stop that check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let It Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose work is in %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not named as a learning platform&apos;s download is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Whole Class&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Student&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class is still being checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose again when that is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckProgress</name>
    <message>
        <source>Progress of the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the check and end the program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassDocument</name>
    <message numerus="yes">
        <source>Checked %1 of %n student…|Checked %1 of %n students…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassTable</name>
    <message>
        <source>Those with the same letter fail on just the same boards. That is no sign of copying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes and doubts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each student&apos;s mark and result, and the cases passed in each group</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassWindow</name>
    <message>
        <source>Add the commonest mistakes to the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failing board for each, with nobody&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a row of your sheet to those who have none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your marks and comments are not being kept, so save the results before you close. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which students are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Need a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a name or a mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputed cases that do not count: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count them again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points and weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your grade sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your platform&apos;s export, to be filled in. You can drop it here too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save marks and feedback…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Your Grade Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade sheets (*.csv *.tsv *.txt *.xls)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To look at: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks go into the column “%1” of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest mistakes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a row: %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched by hand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Commonest Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistake is known or shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards added to the lesson: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to Save the Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the feedback pages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks are saved. Finding the faulty lines for the feedback pages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1… (index.html has them all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All was saved but these files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grades.csv and feedback.zip are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CodeView</name>
    <message>
        <source>The program&apos;s source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ComputerPlayer</name>
    <message>
        <source>Move and Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer&apos;s Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Desk</name>
    <message>
        <source>Statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the program is to do, and what it is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through it, from the line behind its first wrong output (F4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through it on the smallest board that it gets wrong (Shift+F4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to look for the fault (Shift+F7)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in this file. It is saved as you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Its &amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking and &amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failure</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::DraftPreview</name>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution&apos;s output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Editor</name>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseActions</name>
    <message>
        <source>Add E&amp;xercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Snake&apos;s Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change, save or share this exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Exercise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Share with Students…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open an Exercise&apos;s Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an Exercise&apos;s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Exercise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class is marked by the present rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its marks are kept: change the rules back to see them again. Under Solve it, you can mark it by the new rules too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for another exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson holds at most %1 exercises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the exercise in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkgrid ended while an exercise&apos;s form was open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy was kept on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot recover the form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the exercise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to Save the Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share with Students</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your own lesson, with the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the students&apos; file another name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseDialog</name>
    <message>
        <source>My %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the lesson&apos;s boards its examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs are checked on the examples, and on boards that are grown from them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you have filled in is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy could be written. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some known mistakes change text that the solution no longer has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove them, or mend them on the Marking tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the solution on a few hundred boards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this board could not happen, which rule does it break?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the form?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseForm</name>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input and answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::FormPage</name>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source files (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a program in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use this file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GameTab</name>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which File Is the Program?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these could be the program:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the check to find where it goes wrong. Type to stop waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down steps. Click a flagged cell or a variable for the line that wrote it, and any other cell or a line&apos;s number for its next visit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down and Page Up step, and Space plays. Dragging still edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an empty board to the lesson (Ctrl+B)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the boards of all the tabs in one order (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the mouse does on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A valid board of this size, often an edge case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards that show one rule or one trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a program, or open one (F12)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a program, or check one or a whole class&apos;s (F12)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GameTabs</name>
    <message>
        <source>Add an exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GridEditor</name>
    <message>
        <source>Drag the frame to move “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an edge to resize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a cell and type its number, or drag it up and down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in a column to drop the next piece, or on a piece to take it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to play the next piece, or a piece to take it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to put “%1” there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint “%1”; start on one to rub out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a single piece to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HeatAnalyst</name>
    <message>
        <source>Which cell is the likeliest to hold a boat?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats afloat: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Length of the boat afloat: %1.|Lengths of the boats afloat: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells are as likely as that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No boats yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a boat to see where a shooter would look for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every boat is sunk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back to see the chances before each shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the layouts that fit the shots so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likeliest: %1% at %2 (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate: there are too many layouts to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likeliest: %1% at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: only one layout fits the shots so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exact: %L1 of the %L2 layouts that fit the shots so far has a boat there.|Exact: %L1 of the %L2 layouts that fit the shots so far have a boat there.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through a cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HeatPanel</name>
    <message>
        <source>Fires at any cell not yet shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires at random until it hits, then beside its hits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunts only on diagonals that every boat afloat must cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires at the hottest cell, which has the dashed outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires at a hot cell where even a miss helps to corner the shortest boat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the strategy take over from this shot, or stop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a strategy fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy that fires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which strategy is best?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race them…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play many games with each strategy, and chart the shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the boats are drawn. The heat map never looks at them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the layouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HelpPage</name>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HelpWindow</name>
    <message>
        <source>No page has all these words. The manual is in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HintBar</name>
    <message>
        <source>Shift+F7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the smallest board that the program gets wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next likeliest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z in the source takes it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for the faulty line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the hint away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying small changes on a copy of your program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line stands out. Step through the smallest failure, and compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which line?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What change?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HuntPage</name>
    <message>
        <source>What the mouse does on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a &amp;Lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Test &amp;Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught: %1 of %2 · Boards: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Fewest known: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Fewest known: …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board catches it. Test with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a board on which a wrong program might slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test with this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the next board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers still to give: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should a right program say? %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test with a wrong answer catches nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer could not be judged. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the programs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer is right, but the programs were not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer is right, but so is that of every program still at large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Right, and it catches a program.|Right, and it catches %n programs.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You caught them all, with one board.|You caught them all, with %n boards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That beats the fewest known, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest known is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Tests as a Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to Write the Test Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test files could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ItemTable</name>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove row %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Lecture</name>
    <message>
        <source>Keep as New Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (what if)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LectureControls</name>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the window (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the lesson&apos;s board (Ctrl+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as new board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this board to the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub out what the pen drew (E)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rules, and step through them (Ctrl+L)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the solution&apos;s lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the program&apos;s own lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the analysis with each answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the analysis before the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the algorithm&apos;s end (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw over the board, without changing it (P)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the mouse does on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Lesson</name>
    <message>
        <source>Move Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the Check&apos;s Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LessonFiles</name>
    <message>
        <source>Reading the lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has both a lesson and a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on disk since it was opened here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would pass 64 MiB, and could not be opened again. Delete some boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Your work is still open, and any earlier file is unchanged. Try Save As in another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot recover %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LiveAnswer</name>
    <message>
        <source>it prints nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, where the board is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its output differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cell differs|%n cells differ</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, among %n board in one input,|%1, among %n boards in one input,</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, when another board comes before this one,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, when another board comes after this one,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already at “%1”, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MainWindow</name>
    <message>
        <source>No recovery copy could be written, so save your work soon. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text cannot be read as a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the boards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text fits more than one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %L1 boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no room for another board.|There is no room for %Ln more boards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A lesson holds at most %L1 boards of a game. Split the text, or answer it with chalkgrid-cli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkgrid ended with unsaved work in &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy was kept on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MinimaxAnalyst</name>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2, or %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2, or %3, or %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of %1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the best move for %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is too large to solve at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move to make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 then wins with best play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 then holds the draw, and can force no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses against best play, whatever it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs prove it. Every line that is still open holds both cells of a pair, so whoever answers one cell with its partner cannot lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs prove it. Every line that is still open to %2 holds both cells of a pair, so %1 answers one cell with its partner and cannot lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 has such pairs too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line is open to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game reaches this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back to see what each move was worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now answers at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move, best in an outlined cell. The numbers count both sides&apos; moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move. Cells proved: %2 of %3.
Positions searched: %L4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 wins in %n with best play|%1 wins in %n with best play</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MinimaxPanel</name>
    <message>
        <source>Unknown up to move %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a draw into a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a win into a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a win into a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move has thrown away a win or a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose pairs are drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&apos;s pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X&apos;s pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game tree…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole tree of this board, with every value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through minimax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side that the computer plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from an empty board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After undo or a step back, the computer waits to be asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the computer makes a mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes: none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes: %1% of its moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::NotesPanel</name>
    <message>
        <source>The notes are hidden with the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this board a title to keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes, which only you see while you present</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OptionsForm</name>
    <message>
        <source>Folder of shared files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files to leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as driver*.cpp, test.py</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confine source files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the processor, so a busy computer changes nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit for one run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints go as far as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the desk, in the file that you share, and on feedback pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this off only for code that you would run yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Folder of Shared Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders of compilers and interpreters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder with a compiler or an interpreter, to be searched first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Tool&apos;s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared files, for every student</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OutlineDock</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to each tab&apos;s own boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an empty board of the game on show (Ctrl+B)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the boards into the order in which you will present them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OutputPair</name>
    <message>
        <source>Standard error:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PanelLayout</name>
    <message>
        <source>List of &amp;Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outli&amp;ne of the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Side Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PermissionBar</name>
    <message>
        <source>Run programs without confinement?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the exercise&apos;s programs, and choose whether they may run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exercise&apos;s solution has not run here, so only saved boards have answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This exercise&apos;s judge has not run here, so no program can be checked yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PracticeWindow</name>
    <message>
        <source>What to practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch the bug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop here, and see the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding a board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No board with a known answer was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Score: %1 of %2, with %n to go|Score: %1 of %2, with %n to go</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Retrying, with %n to go|Retrying, with %n to go</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Presenter</name>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the class a black screen (B)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange the two screens (S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last board. Esc leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (what if?)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramLine</name>
    <message>
        <source>Open the report on all the cases (F7)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the program off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramPanel</name>
    <message>
        <source>This line last wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line has written %1 so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the next line, past any call that this one makes (F10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop recording, and keep the steps so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable of the board&apos;s shape, to show in its cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 does not run on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has no step in this recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its lines runs on this board. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the first difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the crash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To where it repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To where it was stopped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramPlayer</name>
    <message>
        <source>This line last wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line points at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashes: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashes at line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashes at line %2 of %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hangs: it does not end in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hangs at line %2: it does not end in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hangs at line %2 of %3: it does not end in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prints without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prints without end at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prints without end at line %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not judged here: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will %1 get it right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not judged here: the expected answer is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 disagrees: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is right only if new memory holds zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not compile at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Old build: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another board of the same input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line above is about the board on which it goes wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashes on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not end on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>✓ Solved: it passes the one case|✓ Solved: it passes all %Ln cases</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Right here, but wrong on many other boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong on many boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Right here, but wrong on %L1 of %Ln case|Right here, but wrong on %L1 of %Ln cases</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrong on %L1 of %Ln case|Wrong on %L1 of %Ln cases</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Right here, but wrong on another board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong on another board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to step through: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuarryList</name>
    <message>
        <source>The wrong programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each program has one mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ %1: caught by test %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint for another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name its mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a board that catches it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuestionForm</name>
    <message>
        <source>What the rules do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As set in Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board asks nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own words, in place of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it empty for the answer that Chalkgrid works out: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuizPage</name>
    <message>
        <source>Next question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or click the line that decides.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RaceChart</name>
    <message>
        <source>%L1 ± %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of the shots needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shots needed to sink the fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %L1 to %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RaceWindow</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race of the Strategies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same fleets and the same shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ocean and fleet of the race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board&apos;s fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every strategy meets the same random fleets. The taller a bar, the more games ended there. The upright line is the mean, and ± its standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are hidden, so the race waits for you. Which strategy will win, and by how much?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has no boats. Give it a fleet, or race the classic one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 boats on %2 × %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A boat of %1 on %2 × %3.|Boats of %1 on %2 × %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Game %L1 of %L2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 games each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled after %L1 of %L2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room was found for this fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ocean is crowded, so the layouts are only roughly equally likely.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ReportWindow</name>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the same check, after an edit (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ResultWindow</name>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which file is the program?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that could be the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these could be what the student meant, so nothing has been marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, one of %2 boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the case is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this case to the lesson&apos;s boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this board in the tab, and follow the program&apos;s own lines on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Failing Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tricky case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program went wrong here. Group of cases: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ReviewPage</name>
    <message>
        <source>Retry the missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions to look at again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You said: %1. It is not scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You said: %1. You have put it right since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You said: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to look at again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>practice result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RouteAnalyst</name>
    <message>
        <source>The snake has lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back to search from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a valid snake first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States met so far: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The apple is eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back to see the route again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No apple yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Apple above the board and click a cell to see the shortest route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls shut the apple off, so no search is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake cannot turn towards the apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves is the shortest route to the apple?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a valid snake and an apple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RoutePanel</name>
    <message>
        <source>leaves the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safe, the tail moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer the snake to the apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the Route</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RulesPanel</name>
    <message>
        <source>There is nothing for the rules to decide here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which line decides?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SearchAnalyst</name>
    <message>
        <source>Nothing to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell is open, so there is no region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes one start and one goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the flood fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many regions does the flood fill find?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps is the shortest route?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Session</name>
    <message>
        <source>New Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing Case</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ShotLog</name>
    <message>
        <source>Boat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: bad ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: ID taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log of placements and shots</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SizeMenu</name>
    <message>
        <source>Board size: rows × columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SlideView</name>
    <message>
        <source>Your output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SnakeEditor</name>
    <message>
        <source>Drag across empty cells to build walls. Start on a wall to clear them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to put the apple there. Drag it off the board to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys, or a click beside the head, steer. Space sets the snake running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the head or tail to reshape, the body to move, or across empty cells to draw anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search is under way. Drag the pale snake, which is the board&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a valid snake can be reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a valid snake first, in Edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake would not fit. Shorten it or clear the board first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snake lies across an edge, and would come apart. Move it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;verse the Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rotate the Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror the Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the &amp;Apple Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a &amp;Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cut the Snake Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;emove the Snake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Del</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget the Saved Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse, rotate or mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SolveCard</name>
    <message>
        <source>Solve it in your language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get the statement and a file to fill in, or the file that you have begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be made.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SourcePane</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter or F3; with Shift, the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep what I typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other version is kept in a text file beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the other change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo brings back what you typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1 while you typed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing that could not be saved earlier is beside this file, in “%1”. Delete that once you have what you need.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SpeakerWindow</name>
    <message>
        <source>Your notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has no notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down goes to the program&apos;s next line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down goes on with the algorithm. Esc, or the clicker&apos;s start key, goes to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down steps through the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down shows the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down asks about this board&apos;s next move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down goes back to the lesson&apos;s board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down goes to the next board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was all. Esc leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (what if?)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next board: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2 in · %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StatePane</name>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from [%1][%2]: </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StatementView</name>
    <message>
        <source>Statement</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StrategyRun</name>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt and target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likeliest cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No boat is afloat. Place one, or step back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StudentPane</name>
    <message>
        <source>Use my earlier review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The failing boards, or the compiler&apos;s words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on its failing board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the board in the tab, with this program live on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment for all with the same failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment for this student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark: %1. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check with this as the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this student again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave unmarked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a mark in place of the rule&apos;s. Empty it to go back to that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>For the one who fails on just these boards|For all %n who fail on just these boards</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>of %1, held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TextPanel</name>
    <message>
        <source>Expected output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too long to edit here, so only its start is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the first of %L1 boards. Paste them on the board to add them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TicTacToeEditor</name>
    <message>
        <source>Click an empty cell to make the next move. X and O take turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a mark onto the board, between cells or off it. A click cycles X, O and empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move can be played here. The answer says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game reaches this board. Mend it in Edit, or clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is over. Step back to try another move, or clear the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many marks in a line win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Line Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TransportBar</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <comment>the key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TransportButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Tray</name>
    <message>
        <source>Tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeNode</name>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: value %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move before this one, here or further up, raised α or lowered β until α ≥ β. So the other player would not come this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes from here: %L1, with alpha-beta %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeView</name>
    <message>
        <source>Game tree</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeWindow</name>
    <message>
        <source>Best line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the moves whose value reaches the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For trees of up to %1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the first moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey out the boards that it skips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a board to open or close it. +1 is a win for X, 0 a draw and −1 a win for O, however slow. X takes the highest value below (max) and O the lowest (min); the arrow shows which is kept. Alpha-beta gets the same value at the top without the grey boards, but below it may know only a bound, ≤ or ≥. α and β are what X and O are already sure of when it arrives at a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree is drawn for boards with up to %1 empty cells, and this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game reaches this board, so it has no tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes without pruning: %L1.   With alpha-beta: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::VariableList</name>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for the line that last wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::VerdictCard</name>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules say: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::WorkFile</name>
    <message>
        <source>What you typed is kept beside it, as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you typed is kept in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No copy could be kept either, so copy your text elsewhere now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::grid_gestures::Carry</name>
    <message>
        <source>Place Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every board has “%1”, so it can only be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::grid_gestures::MovePlace</name>
    <message>
        <source>“%1” is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::grid_gestures::SlideNumber</name>
    <message>
        <source>Change Number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::grid_gestures::Stroke</name>
    <message>
        <source>Rub Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows three classic grid exercises step by step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson, boards in text, an exercise&apos;s folder, or a program.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
