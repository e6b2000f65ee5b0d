<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AnswerPicture</name>
    <message>
        <source>The answer as a board</source>
        <translation>Die Antwort als Brett</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It needs a password.</source>
        <translation>Es braucht ein Passwort.</translation>
    </message>
    <message>
        <source>It is damaged, or of a kind that cannot be read (%1).</source>
        <translation>Es ist beschädigt oder von einer Art, die sich nicht lesen lässt (%1).</translation>
    </message>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation>Es enthält mehr als %L1 Dateien.</translation>
    </message>
    <message>
        <source>It unpacks to more than %L1 MiB.</source>
        <translation>Entpackt ist es größer als %L1 MiB.</translation>
    </message>
    <message>
        <source>Its folders are more than %1 deep.</source>
        <translation>Seine Ordner sind mehr als %1 Ebenen tief.</translation>
    </message>
    <message>
        <source>It is a link, which is not followed.</source>
        <translation>Es ist ein Link, dem nicht gefolgt wird.</translation>
    </message>
    <message>
        <source>It is larger than %L1 MiB.</source>
        <translation>Die Datei ist größer als %L1 MiB.</translation>
    </message>
    <message>
        <source>Two files have this name.</source>
        <translation>Zwei Dateien haben diesen Namen.</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>These boards go beyond the exercise, and are not among the samples: %1.</source>
        <translation>Diese Bretter gehen über die Aufgabe hinaus und fehlen deshalb bei den Beispielen: %1.</translation>
    </message>
    <message>
        <source>Kattis wants a folder whose name has only lower-case letters and digits, such as %1.</source>
        <translation>Kattis verlangt einen Ordnernamen nur aus Kleinbuchstaben und Ziffern, etwa %1.</translation>
    </message>
    <message>
        <source>This copy of the exercise has no solution. Add one to submissions/accepted.</source>
        <translation>Diese Kopie der Aufgabe hat keine Musterlösung. Lege eine in submissions/accepted ab.</translation>
    </message>
</context>
<context>
    <name>BattleshipGame</name>
    <message>
        <source>Battleship</source>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>A place is x, y: first the column, then the row. A boat shows its ID, a cross is a hit and a ringed dot is a miss. Tick one.</source>
        <translation>Ein Ort ist x, y: erst die Spalte, dann die Zeile. Ein Boot zeigt seine ID, ein Kreuz ist ein Treffer, ein umkreister Punkt ein Fehlschuss. Kreuze eine Antwort an.</translation>
    </message>
    <message>
        <source>99 boats under random fire</source>
        <translation>99 Boote unter Zufallsbeschuss</translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold one ocean.</source>
        <translation>&quot;board&quot; muss genau einen Ozean enthalten.</translation>
    </message>
    <message>
        <source>Boat %1 is in &quot;unplaced&quot; twice.</source>
        <translation>Boot %1 steht zweimal in &quot;unplaced&quot;.</translation>
    </message>
    <message>
        <source>The likeliest cell</source>
        <translation>Das wahrscheinlichste Feld</translation>
    </message>
</context>
<context>
    <name>BattleshipScene</name>
    <message>
        <source>other letter case</source>
        <translation>andere Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Shot %L1 of %L2</source>
        <translation>Schuss %L1 von %L2</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Setzen %L1 von %L2</translation>
    </message>
    <message>
        <source>The text is hidden with the boats.</source>
        <translation>Der Text ist mit den Booten verborgen.</translation>
    </message>
    <message>
        <source>nothing has been placed or shot yet</source>
        <translation>es wurde noch nichts gesetzt und nicht geschossen</translation>
    </message>
    <message>
        <source>the exercise&apos;s boats are all %1 long</source>
        <translation>die Boote der Aufgabe haben alle die Länge %1</translation>
    </message>
    <message>
        <source>the exercise places no boat after a shot, or with an ID that is taken or too high</source>
        <translation>die Aufgabe setzt kein Boot nach einem Schuss und keines mit vergebener oder zu hoher ID</translation>
    </message>
    <message>
        <source>if x, y is outside: ILLEGAL</source>
        <translation>wenn x, y außerhalb: ILLEGAL</translation>
    </message>
    <message>
        <source>value = ocean[y][x]</source>
        <translation>value = ocean[y][x]</translation>
    </message>
    <message>
        <source>if value is 0:</source>
        <translation>wenn value 0 ist:</translation>
    </message>
    <message>
        <source>    misses += 1, mark: MISS</source>
        <translation>    misses += 1, markiere: MISS</translation>
    </message>
    <message>
        <source>if value is -1 or over 100:</source>
        <translation>wenn value -1 oder über 100:</translation>
    </message>
    <message>
        <source>    duplicates += 1: DUPLICATE</source>
        <translation>    duplicates += 1: DUPLICATE</translation>
    </message>
    <message>
        <source>hits += 1, cell += 100</source>
        <translation>hits += 1, cell += 100</translation>
    </message>
    <message>
        <source>if no part is left unhurt:</source>
        <translation>wenn kein Teil mehr heil ist:</translation>
    </message>
    <message>
        <source>    sunk += 1: SUNK</source>
        <translation>    sunk += 1: SUNK</translation>
    </message>
    <message>
        <source>else: HIT</source>
        <translation>sonst: HIT</translation>
    </message>
    <message>
        <source>if either end is outside:</source>
        <translation>wenn ein Ende außerhalb ist:</translation>
    </message>
    <message>
        <source>    rejected</source>
        <translation>    abgelehnt</translation>
    </message>
    <message>
        <source>if any of its cells is not 0:</source>
        <translation>wenn ein Feld nicht 0 ist:</translation>
    </message>
    <message>
        <source>if ID is not 1 to boats:</source>
        <translation>wenn ID nicht 1 bis boats:</translation>
    </message>
    <message>
        <source>if ID is taken:</source>
        <translation>wenn ID vergeben ist:</translation>
    </message>
    <message>
        <source>write ID in each: accepted</source>
        <translation>ID eintragen: angenommen</translation>
    </message>
    <message>
        <source>That is outside: x runs from 0 to %1 and y from 0 to %2, so nothing changes.</source>
        <translation>Das liegt außerhalb: x geht von 0 bis %1 und y von 0 bis %2, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>The cell was open water, and now holds -1.</source>
        <translation>Das Feld war offenes Wasser und enthält jetzt -1.</translation>
    </message>
    <message>
        <source>This cell was missed before, so only Duplicates goes up.</source>
        <translation>Hier gab es schon einen Fehlschuss, also steigt nur „Doppelte“.</translation>
    </message>
    <message>
        <source>This part of boat %1 was hit before, so only Duplicates goes up.</source>
        <translation>Dieser Teil von Boot %1 war schon getroffen, also steigt nur „Doppelte“.</translation>
    </message>
    <message numerus="yes">
        <source>Boat %1 has taken its one hit and sinks. This shot counts as a hit too.|Boat %1 has taken %n of %n hits and sinks. This shot counts as a hit too.</source>
        <translation>
            <numerusform>Boot %1 hat seinen einen Treffer und sinkt. Der Schuss zählt auch als Treffer.</numerusform>
            <numerusform>Boot %1 hat %n von %n Treffern und sinkt. Der Schuss zählt auch als Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boat %1 has taken %2 of the %3 hits that sink it.</source>
        <translation>Boot %1 hat %2 der %3 Treffer, die es versenken.</translation>
    </message>
    <message>
        <source>The shot is inside the ocean, so its cell can be read.</source>
        <translation>Der Schuss liegt im Ozean, also lässt sich sein Feld lesen.</translation>
    </message>
    <message>
        <source>The cell in row %1, column %2 holds %3.</source>
        <translation>Das Feld in Zeile %1, Spalte %2 enthält %3.</translation>
    </message>
    <message>
        <source>0 is open water, so this is a miss and the cell becomes -1.</source>
        <translation>0 ist offenes Wasser: ein Fehlschuss, und das Feld wird -1.</translation>
    </message>
    <message>
        <source>%1 is not open water.</source>
        <translation>%1 ist kein offenes Wasser.</translation>
    </message>
    <message>
        <source>%1 is an unhurt part of boat %1, so this cell was not shot before.</source>
        <translation>%1 ist ein heiler Teil von Boot %1, also wurde hier noch nicht geschossen.</translation>
    </message>
    <message>
        <source>The hit is counted, and the cell goes from %1 to %2.</source>
        <translation>Der Treffer wird gezählt, und das Feld geht von %1 auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>Boat %1 is hit in its only part, so it sinks.|Boat %1 is hit in %n of its %n parts, so it sinks.</source>
        <translation>
            <numerusform>Boot %1 ist an seinem einzigen Teil getroffen, also sinkt es.</numerusform>
            <numerusform>Boot %1 ist an %n seiner %n Teile getroffen, also sinkt es.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boat %1 is hit in %2 of its %3 parts, so it stays afloat.</source>
        <translation>Boot %1 ist an %2 seiner %3 Teile getroffen, also schwimmt es noch.</translation>
    </message>
    <message>
        <source>The cell held %1 and now holds %2, and the boat is still afloat.</source>
        <translation>Das Feld enthielt %1 und enthält jetzt %2; das Boot schwimmt noch.</translation>
    </message>
    <message>
        <source>%1 is an ID from 1 to %2.</source>
        <translation>%1 ist eine ID von 1 bis %2.</translation>
    </message>
    <message>
        <source>No boat has the ID %1 yet.</source>
        <translation>Noch kein Boot hat die ID %1.</translation>
    </message>
    <message>
        <source>Its ends, (%1) and (%2), are both in the ocean.</source>
        <translation>Seine Enden, (%1) und (%2), liegen beide im Ozean.</translation>
    </message>
    <message>
        <source>Every cell under the boat holds 0.</source>
        <translation>Jedes Feld unter dem Boot enthält 0.</translation>
    </message>
    <message>
        <source>Every check has passed, so each of its cells now holds %1.</source>
        <translation>Alle Prüfungen sind bestanden, also enthält jedes seiner Felder jetzt %1.</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>width, height</source>
        <translation>Breite, Höhe</translation>
    </message>
    <message>
        <source>value</source>
        <translation>value</translation>
    </message>
    <message>
        <source>hits on boat</source>
        <translation>Treffer am Boot</translation>
    </message>
    <message>
        <source>%2 of %3 (boat %1)</source>
        <translation>%2 von %3 (Boot %1)</translation>
    </message>
    <message>
        <source>ID, boats</source>
        <translation>ID, boats</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>right, %1 long</source>
        <translation>nach rechts, Länge %1</translation>
    </message>
    <message>
        <source>down, %1 long</source>
        <translation>nach unten, Länge %1</translation>
    </message>
    <message>
        <source>This ocean takes IDs from 1 to %1, and %2 is not one.</source>
        <translation>Dieser Ozean nimmt IDs von 1 bis %1, und %2 gehört nicht dazu.</translation>
    </message>
    <message>
        <source>Boat %1 is already in the ocean.</source>
        <translation>Boot %1 ist schon im Ozean.</translation>
    </message>
    <message>
        <source>Part of the boat would lie outside the ocean.</source>
        <translation>Ein Teil des Boots läge außerhalb des Ozeans.</translation>
    </message>
    <message>
        <source>The cell at %1 holds a miss, not 0.</source>
        <translation>Das Feld bei %1 enthält einen Fehlschuss, nicht 0.</translation>
    </message>
    <message>
        <source>It would overlap boat %1 at %2.</source>
        <translation>Es würde Boot %1 bei %2 überlappen.</translation>
    </message>
    <message>
        <source>An empty ocean</source>
        <translation>Ein leerer Ozean</translation>
    </message>
    <message>
        <source>Every cell holds 0. Step forward to begin.</source>
        <translation>Jedes Feld enthält 0. Geh einen Schritt vor, um zu beginnen.</translation>
    </message>
    <message>
        <source>Every cell holds 0. Drag in some boats, then fire.</source>
        <translation>Jedes Feld enthält 0. Zieh ein paar Boote hinein und feuere dann.</translation>
    </message>
    <message>
        <source>Boat %1 is rejected</source>
        <translation>Boot %1 wird abgelehnt</translation>
    </message>
    <message>
        <source>Boat %1 is accepted</source>
        <translation>Boot %1 wird angenommen</translation>
    </message>
    <message>
        <source>From (%1) to (%2), every cell is in the ocean and held 0.</source>
        <translation>Von (%1) bis (%2) liegt jedes Feld im Ozean und enthielt 0.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>The boats are hidden</source>
        <translation>Die Boote sind verborgen</translation>
    </message>
    <message>
        <source>Where would you fire?</source>
        <translation>Wohin würdest du schießen?</translation>
    </message>
    <message>
        <source>Is boat %1 accepted? It is %2 long, rightwards from %3.</source>
        <translation>Wird Boot %1 angenommen? Es hat die Länge %2, von %3 nach rechts.</translation>
    </message>
    <message>
        <source>Is boat %1 accepted? It is %2 long, downwards from %3.</source>
        <translation>Wird Boot %1 angenommen? Es hat die Länge %2, von %3 nach unten.</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>The highest ID allowed is %1.</source>
        <translation>Die höchste erlaubte ID ist %1.</translation>
    </message>
    <message>
        <source>What does a shot at %1 give?</source>
        <translation>Was ergibt ein Schuss auf %1?</translation>
    </message>
    <message>
        <source>a shot at (%1)</source>
        <translation>ein Schuss auf (%1)</translation>
    </message>
    <message>
        <source>placing boat %1, %2 long, rightwards from (%3)</source>
        <translation>das Setzen von Boot %1, Länge %2, von (%3) nach rechts</translation>
    </message>
    <message>
        <source>placing boat %1, %2 long, downwards from (%3)</source>
        <translation>das Setzen von Boot %1, Länge %2, von (%3) nach unten</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fehlschüsse</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doppelte</translation>
    </message>
    <message>
        <source>Boats Sunk</source>
        <translation>Versenkt</translation>
    </message>
    <message>
        <source>outside the ocean</source>
        <translation>außerhalb des Ozeans</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>Fehlschuss</translation>
    </message>
    <message>
        <source>hit on boat %1</source>
        <translation>Treffer auf Boot %1</translation>
    </message>
    <message>
        <source>not shot</source>
        <translation>nicht beschossen</translation>
    </message>
    <message>
        <source>open water</source>
        <translation>offenes Wasser</translation>
    </message>
    <message>
        <source>boat %1</source>
        <translation>Boot %1</translation>
    </message>
    <message>
        <source>x %1, y %2: %3</source>
        <translation>x %1, y %2: %3</translation>
    </message>
</context>
<context>
    <name>BoardPage</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>What the class is asked, such as: Who has won?</source>
        <translation>Die Frage an die Klasse, etwa: Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Aufgabentext</translation>
    </message>
    <message>
        <source>What students read. Markdown works.</source>
        <translation>Was die Lernenden lesen. Markdown ist möglich.</translation>
    </message>
    <message>
        <source>Fewest rows</source>
        <translation>Kleinste Zeilenzahl</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>Größte Zeilenzahl</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Fewest columns</source>
        <translation>Kleinste Spaltenzahl</translation>
    </message>
    <message>
        <source>Most columns</source>
        <translation>Größte Spaltenzahl</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Lowest number</source>
        <translation>Kleinste Zahl</translation>
    </message>
    <message>
        <source>Highest number</source>
        <translation>Größte Zahl</translation>
    </message>
    <message>
        <source>Each piece lies as far down its column as it can</source>
        <translation>Jede Figur liegt in ihrer Spalte so weit unten wie möglich</translation>
    </message>
    <message>
        <source>In the order of the list. A game ends when its answer first differs from the empty board&apos;s</source>
        <translation>In der Reihenfolge der Liste. Ein Spiel endet, sobald seine Antwort von der des leeren Bretts abweicht</translation>
    </message>
    <message>
        <source>Cells are</source>
        <translation>Feldinhalt</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>türkis</translation>
    </message>
    <message>
        <source>slate</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>Pieces, the empty one first</source>
        <translation>Figuren, die leere zuerst</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation>Figuren hinzufügen</translation>
    </message>
    <message>
        <source>A Piece</source>
        <translation>Eine Figur</translation>
    </message>
    <message>
        <source>The Letters A to Z</source>
        <translation>Die Buchstaben A bis Z</translation>
    </message>
    <message>
        <source>The Digits 1 to 9</source>
        <translation>Die Ziffern 1 bis 9</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>They fall</source>
        <translation>Sie fallen</translation>
    </message>
    <message>
        <source>They are played in turn</source>
        <translation>Reihum gesetzt</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>No font here has %1, so boxes stand in their place. Install a font that has them.</source>
        <translation>Keine Schrift hier enthält %1, deshalb stehen dort Kästchen. Installiere eine Schrift mit diesen Zeichen.</translation>
    </message>
</context>
<context>
    <name>CarryBoat</name>
    <message>
        <source>Remove Boat</source>
        <translation>Boot entfernen</translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation>Zum Entfernen loslassen.</translation>
    </message>
    <message>
        <source>Move Boat</source>
        <translation>Boot verschieben</translation>
    </message>
    <message>
        <source>Add Boat</source>
        <translation>Boot hinzufügen</translation>
    </message>
</context>
<context>
    <name>CarryMark</name>
    <message>
        <source>Let go to remove it.</source>
        <translation>Zum Entfernen loslassen.</translation>
    </message>
    <message>
        <source>This cell already holds %1.</source>
        <translation>Auf diesem Feld steht schon %1.</translation>
    </message>
    <message>
        <source>Add Mark</source>
        <translation>Zeichen hinzufügen</translation>
    </message>
    <message>
        <source>Remove Mark</source>
        <translation>Zeichen entfernen</translation>
    </message>
    <message>
        <source>Move Mark</source>
        <translation>Zeichen verschieben</translation>
    </message>
</context>
<context>
    <name>CaseSheet</name>
    <message>
        <source>%1 Answer: %2</source>
        <translation>%1 Antwort: %2</translation>
    </message>
</context>
<context>
    <name>CheckActions</name>
    <message>
        <source>Write Assignment</source>
        <translation>Aufgabenpaket erstellen</translation>
    </message>
    <message>
        <source>You get a handout for students, and a package for Kattis or DOMjudge.</source>
        <translation>Du erhältst ein Aufgabenblatt für die Lernenden und ein Paket für Kattis oder DOMjudge.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Where to Write the Assignment</source>
        <translation>Speicherort für das Aufgabenpaket</translation>
    </message>
    <message>
        <source>Writing the assignment…</source>
        <translation>Aufgabenpaket wird erstellt…</translation>
    </message>
    <message>
        <source>The assignment is in %1.</source>
        <translation>Das Aufgabenpaket liegt in %1.</translation>
    </message>
    <message>
        <source>Give students only problem.pdf and the attachments: the rest holds a solution and the secret tests.</source>
        <translation>Gib den Lernenden nur problem.pdf und die Anhänge: Der Rest enthält eine Musterlösung und die geheimen Tests.</translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The assignment could not be written.</source>
        <translation>Das Aufgabenpaket ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>Write Assi&amp;gnment…</source>
        <translation>&amp;Aufgabenpaket erstellen…</translation>
    </message>
    <message>
        <source>Mar&amp;k a Class</source>
        <translation>&amp;Klasse bewerten</translation>
    </message>
    <message>
        <source>A Platform&apos;s &amp;Download…</source>
        <translation>&amp;Download einer Plattform…</translation>
    </message>
    <message>
        <source>A &amp;Folder of Hand-ins…</source>
        <translation>&amp;Ordner mit Abgaben…</translation>
    </message>
</context>
<context>
    <name>CheckWording</name>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>It prints “%1” for “%2”.</source>
        <translation>Es gibt „%1“ statt „%2“ aus.</translation>
    </message>
    <message numerus="yes">
        <source>Passes the one case.|Passes all %Ln cases.</source>
        <translation>
            <numerusform>Besteht den einen Fall.</numerusform>
            <numerusform>Besteht alle %Ln Fälle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails %1 of %2 cases, and %Ln more could not be judged.|Fails %1 of %2 cases, and %Ln more could not be judged.</source>
        <translation>
            <numerusform>Scheitert an %1 von %2 Fällen, und %Ln weiterer ließ sich nicht beurteilen.</numerusform>
            <numerusform>Scheitert an %1 von %2 Fällen, und %Ln weitere ließen sich nicht beurteilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails %1 of %Ln case.|Fails %1 of %Ln cases.</source>
        <translation>
            <numerusform>Scheitert an %1 von %Ln Fall.</numerusform>
            <numerusform>Scheitert an %1 von %Ln Fällen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the form is wrong.</source>
        <translation>Nur die Form ist falsch.</translation>
    </message>
    <message>
        <source>Form aside, it fails %1.</source>
        <translation>Von der Form abgesehen, scheitert es an %1.</translation>
    </message>
    <message>
        <source>no program</source>
        <translation>kein Programm</translation>
    </message>
    <message>
        <source>needs a look</source>
        <translation>bitte ansehen</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>missing tool</source>
        <translation>Werkzeug fehlt</translation>
    </message>
    <message>
        <source>compile error</source>
        <translation>Compilerfehler</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>wrong form</source>
        <translation>falsche Form</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>output limit</source>
        <translation>Ausgabelimit</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>falsche Antwort</translation>
    </message>
    <message>
        <source>The program crashes (%1).</source>
        <translation>Das Programm stürzt ab (%1).</translation>
    </message>
    <message>
        <source>The program crashes.</source>
        <translation>Das Programm stürzt ab.</translation>
    </message>
    <message>
        <source>The program waits, and does not end in time.</source>
        <translation>Das Programm wartet und endet nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>The program does not end in time.</source>
        <translation>Das Programm endet nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>The program prints far too much, and was stopped.</source>
        <translation>Das Programm gibt viel zu viel aus und wurde angehalten.</translation>
    </message>
    <message>
        <source>The program prints nothing.</source>
        <translation>Das Programm gibt nichts aus.</translation>
    </message>
    <message>
        <source>The program gives a wrong answer.</source>
        <translation>Das Programm gibt eine falsche Antwort.</translation>
    </message>
    <message>
        <source>The program gives a wrong answer. %1</source>
        <translation>Das Programm gibt eine falsche Antwort. %1</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 ist abgestürzt</translation>
    </message>
    <message>
        <source>%1 did not return in time</source>
        <translation>%1 kam nicht rechtzeitig zurück</translation>
    </message>
    <message>
        <source>%1 returned far too much</source>
        <translation>%1 gab viel zu viel zurück</translation>
    </message>
    <message>
        <source>%1 returned a wrong result. %2</source>
        <translation>%1 gab ein falsches Ergebnis zurück. %2</translation>
    </message>
    <message>
        <source>%1 left the board wrong</source>
        <translation>%1 hinterließ ein falsches Brett</translation>
    </message>
    <message>
        <source>%1 returned a wrong result</source>
        <translation>%1 gab ein falsches Ergebnis zurück</translation>
    </message>
    <message>
        <source>%1 left the board as %2, not %3</source>
        <translation>%1 hinterließ das Brett als %2 statt %3</translation>
    </message>
    <message>
        <source>%1 returned %2, not %3</source>
        <translation>%1 gab %2 statt %3 zurück</translation>
    </message>
    <message>
        <source>It prints the right answer, but must then end by itself when the input does.</source>
        <translation>Es gibt die richtige Antwort aus, muss dann aber von selbst enden, wenn die Eingabe endet.</translation>
    </message>
    <message>
        <source>It prints the right answer first. Does it then wait for more input, or free memory after writing outside an array?</source>
        <translation>Es gibt zuerst die richtige Antwort aus. Wartet es dann auf weitere Eingaben, oder gibt es Speicher frei, nachdem es außerhalb eines Arrays geschrieben hat?</translation>
    </message>
    <message>
        <source>A number near %1 comes from memory that was never set.</source>
        <translation>Eine Zahl nahe %1 stammt aus Speicher, der nie gesetzt wurde.</translation>
    </message>
    <message>
        <source>A board fails only after another</source>
        <translation>Ein Brett scheitert nur nach einem anderen</translation>
    </message>
    <message>
        <source>It fails only on many boards at once</source>
        <translation>Es scheitert nur an vielen Brettern auf einmal</translation>
    </message>
    <message>
        <source>Here the right answer is printed, but among other text.</source>
        <translation>Hier wird die richtige Antwort ausgegeben, aber zwischen anderem Text.</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, but answers only the first when given both. It must read its input to the end.</source>
        <translation>Jedes dieser zwei Bretter löst es allein richtig, doch bei beiden zusammen beantwortet es nur das erste. Es muss die Eingabe bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone. Given both, it reads them as one. A blank line ends each board.</source>
        <translation>Jedes dieser zwei Bretter löst es allein richtig. Beide zusammen liest es als eines. Eine Leerzeile beendet jedes Brett.</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, and wrong on the second when that comes after the first. Is state left over from the first? Is the second read from its very start?</source>
        <translation>Jedes dieser zwei Bretter löst es allein richtig, das zweite aber falsch, wenn es nach dem ersten kommt. Bleiben Werte vom ersten übrig? Wird das zweite ganz von Anfang an gelesen?</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, but not when one input holds both.</source>
        <translation>Jedes dieser zwei Bretter löst es allein richtig, aber nicht, wenn eine Eingabe beide enthält.</translation>
    </message>
    <message>
        <source>No single board was found to fail: it took these %1 in one input.</source>
        <translation>Kein einzelnes Brett ließ es scheitern: Dazu brauchte es diese %1 in einer Eingabe.</translation>
    </message>
    <message>
        <source>It failed on this input once, but not when given it again. Chance, timing or memory that was never set may be at work.</source>
        <translation>Es ist an dieser Eingabe einmal gescheitert, beim nächsten Mal aber nicht. Das kann am Zufall, am Timing oder an nie gesetztem Speicher liegen.</translation>
    </message>
    <message>
        <source>It gets this right if new memory happens to hold zeros, and wrong if it holds anything else.</source>
        <translation>Es löst das richtig, wenn neuer Speicher zufällig Nullen enthält, und sonst falsch.</translation>
    </message>
    <message>
        <source>It gets this wrong if new memory holds zeros, as it often does, and right on other contents.</source>
        <translation>Es löst das falsch, wenn neuer Speicher wie so oft Nullen enthält, und bei anderem Inhalt richtig.</translation>
    </message>
    <message>
        <source>Its answer changes with what new memory happens to hold.</source>
        <translation>Seine Antwort hängt davon ab, was zufällig in neuem Speicher steht.</translation>
    </message>
    <message>
        <source>The search for a smaller input was cut short.</source>
        <translation>Die Suche nach einer kleineren Eingabe wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the failed cases was not judged by itself: too many runs ended without an answer for each board.|%Ln of the failed cases were not judged one by one: too many runs ended without an answer for each board.</source>
        <translation>
            <numerusform>%Ln der gescheiterten Fälle wurde nicht einzeln beurteilt: Zu viele Läufe endeten ohne eine Antwort für jedes Brett.</numerusform>
            <numerusform>%Ln der gescheiterten Fälle wurden nicht einzeln beurteilt: Zu viele Läufe endeten ohne eine Antwort für jedes Brett.</numerusform>
        </translation>
    </message>
    <message>
        <source>It fails whenever %1, and only then.</source>
        <translation>Es scheitert genau dann, wenn gilt: %1.</translation>
    </message>
    <message>
        <source>It fails only when %1.</source>
        <translation>Es scheitert nur, wenn gilt: %1.</translation>
    </message>
    <message>
        <source>It fails whenever %1.</source>
        <translation>Es scheitert immer, wenn gilt: %1.</translation>
    </message>
    <message>
        <source>In most of its failures, %1.</source>
        <translation>Wenn es scheitert, gilt meistens: %1.</translation>
    </message>
    <message>
        <source>It often fails when %1.</source>
        <translation>Es scheitert oft, wenn gilt: %1.</translation>
    </message>
    <message>
        <source>Also handed in, but not checked: %1.</source>
        <translation>Auch abgegeben, aber nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>It came close to the time limit. On another computer the result may differ.</source>
        <translation>Es kam dem Zeitlimit nahe. Auf einem anderen Computer kann das Ergebnis anders sein.</translation>
    </message>
    <message>
        <source>Its standard error shows that it was refused something. A checked program is confined: it reads only the system&apos;s files and its own, writes only in its working folder, and has no network.</source>
        <translation>Seine Fehlerausgabe zeigt, dass ihm etwas verweigert wurde. Ein geprüftes Programm läuft abgeschottet: Es liest nur die Dateien des Systems und seine eigenen, schreibt nur in seinen Arbeitsordner und hat kein Netzwerk.</translation>
    </message>
    <message>
        <source>The program was not confined, since this computer cannot do that.</source>
        <translation>Das Programm lief nicht abgeschottet, da dieser Computer das nicht kann.</translation>
    </message>
    <message>
        <source>Source files are built and run confined: away from your files, and with no network.</source>
        <translation>Quelldateien werden abgeschottet übersetzt und ausgeführt: fern von deinen Dateien und ohne Netzwerk.</translation>
    </message>
    <message>
        <source>This computer cannot confine programs: %1. They run with your rights, so check only code that you would run yourself.</source>
        <translation>Dieser Computer kann Programme nicht abschotten: %1. Sie laufen mit deinen Rechten. Prüfe also nur Code, den du auch selbst ausführen würdest.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nichts)</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 (of %2)</source>
        <translation>%1 (von %2)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Fails alike</source>
        <translation>Scheitert gleich</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Bitte ansehen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>held (%1)</source>
        <translation>zurückgehalten (%1)</translation>
    </message>
    <message>
        <source> (late)</source>
        <translation> (verspätet)</translation>
    </message>
    <message>
        <source>Commonest mistakes:</source>
        <translation>Häufigste Fehler:</translation>
    </message>
    <message>
        <source>A tricky case from the class (%1)</source>
        <translation>Ein kniffliger Fall aus der Klasse (%1)</translation>
    </message>
    <message>
        <source>Programs that went wrong in this way: %1 of %2.

%3</source>
        <translation>Programme mit diesem Fehler: %1 von %2.

%3</translation>
    </message>
</context>
<context>
    <name>ClassWording</name>
    <message numerus="yes">
        <source>%1 of %n program passed.|%1 of %n programs passed.</source>
        <translation>
            <numerusform>Bestanden: %1 von %n Programm.</numerusform>
            <numerusform>Bestanden: %1 von %n Programmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be judged.|%n could not be judged.</source>
        <translation>
            <numerusform>%n ließ sich nicht beurteilen.</numerusform>
            <numerusform>%n ließen sich nicht beurteilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked, being neither source files nor folders: %1</source>
        <translation>Nicht geprüft, da weder Quelldatei noch Ordner: %1</translation>
    </message>
    <message>
        <source>Disputed cases that do not count: %1.</source>
        <translation>Strittige Fälle, die nicht zählen: %1.</translation>
    </message>
    <message>
        <source>Read as a plain folder of students.</source>
        <translation>Als einfacher Ordner mit Abgaben gelesen.</translation>
    </message>
    <message>
        <source>Read as a plain folder of students, inside %1.</source>
        <translation>Als einfacher Ordner mit Abgaben gelesen, in %1.</translation>
    </message>
    <message>
        <source>Read as a download from %1.</source>
        <translation>Als Download von %1 gelesen.</translation>
    </message>
    <message>
        <source>Read as a download from %1, inside %2.</source>
        <translation>Als Download von %1 gelesen, in %2.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Marks are out of %1, in steps of %2: the right answers in each group, counted from what ignoring the board would get.</source>
        <translation>Höchstpunktzahl %1, in Schritten von %2: die richtigen Antworten jeder Gruppe, gezählt ab dem, was man ohne Blick aufs Brett erreicht.</translation>
    </message>
    <message>
        <source>Marks are out of %1, in steps of %2: the right answers in each group (%3), counted from what ignoring the board would get.</source>
        <translation>Höchstpunktzahl %1, in Schritten von %2: die richtigen Antworten jeder Gruppe (%3), gezählt ab dem, was man ohne Blick aufs Brett erreicht.</translation>
    </message>
    <message>
        <source>Slips of form cost %1%.</source>
        <translation>Formfehler kosten %1&#xa0;%.</translation>
    </message>
    <message>
        <source>Your teacher has set it.</source>
        <translation>Deine Lehrkraft hat die Punkte festgelegt.</translation>
    </message>
    <message>
        <source>The program does not compile, so nothing could be checked.</source>
        <translation>Das Programm lässt sich nicht übersetzen, daher konnte nichts geprüft werden.</translation>
    </message>
    <message>
        <source>Every answer is right, less %1% for the form of the output.</source>
        <translation>Alle Antworten sind richtig; für die Form der Ausgabe werden %1&#xa0;% abgezogen.</translation>
    </message>
    <message>
        <source>Every answer is right.</source>
        <translation>Alle Antworten sind richtig.</translation>
    </message>
    <message>
        <source>Every answer that counts is right, less %1% for the form of the output.</source>
        <translation>Alle Antworten, die zählen, sind richtig; für die Form der Ausgabe werden %1&#xa0;% abgezogen.</translation>
    </message>
    <message>
        <source>Every answer that counts is right.</source>
        <translation>Alle Antworten, die zählen, sind richtig.</translation>
    </message>
    <message>
        <source>Every answer is right by itself, but some fail together, less %1% for the form of the output.</source>
        <translation>Jede Antwort ist für sich richtig, aber manche scheitern zusammen; für die Form der Ausgabe werden %1&#xa0;% abgezogen.</translation>
    </message>
    <message>
        <source>Every answer is right by itself, but some fail together.</source>
        <translation>Jede Antwort ist für sich richtig, aber manche scheitern zusammen.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right, less %2% for the form of the output.</source>
        <translation>Im Mittel über die Gruppen der Fälle, die du nicht bekommen hast, sind %1&#xa0;% deiner Antworten richtig; für die Form der Ausgabe werden %2&#xa0;% abgezogen.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right, less %2% for the form of the output.</source>
        <translation>Im Mittel über die Gruppen von Fällen sind %1&#xa0;% deiner Antworten richtig; für die Form der Ausgabe werden %2&#xa0;% abgezogen.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right.</source>
        <translation>Im Mittel über die Gruppen der Fälle, die du nicht bekommen hast, sind %1&#xa0;% deiner Antworten richtig.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right.</source>
        <translation>Im Mittel über die Gruppen von Fällen sind %1&#xa0;% deiner Antworten richtig.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right, and a program that ignores the board can get %2%, so they earn nothing.</source>
        <translation>Im Mittel über die Gruppen der Fälle, die du nicht bekommen hast, sind %1&#xa0;% deiner Antworten richtig. Ein Programm, das das Brett ignoriert, kann %2&#xa0;% erreichen, daher gibt es dafür keine Punkte.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right, and a program that ignores the board can get %2%, so they earn nothing.</source>
        <translation>Im Mittel über die Gruppen von Fällen sind %1&#xa0;% deiner Antworten richtig. Ein Programm, das das Brett ignoriert, kann %2&#xa0;% erreichen, daher gibt es dafür keine Punkte.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points, less %4% for the form of the output.</source>
        <translation>Im Mittel über die Gruppen der Fälle, die du nicht bekommen hast, sind %1&#xa0;% deiner Antworten richtig; gezählt ab den %2&#xa0;%, die man ohne Blick aufs Brett erreichen kann, sind das %3&#xa0;% der Punkte, abzüglich %4&#xa0;% für die Form der Ausgabe.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points, less %4% for the form of the output.</source>
        <translation>Im Mittel über die Gruppen von Fällen sind %1&#xa0;% deiner Antworten richtig; gezählt ab den %2&#xa0;%, die man ohne Blick aufs Brett erreichen kann, sind das %3&#xa0;% der Punkte, abzüglich %4&#xa0;% für die Form der Ausgabe.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points.</source>
        <translation>Im Mittel über die Gruppen der Fälle, die du nicht bekommen hast, sind %1&#xa0;% deiner Antworten richtig; gezählt ab den %2&#xa0;%, die man ohne Blick aufs Brett erreichen kann, sind das %3&#xa0;% der Punkte.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points.</source>
        <translation>Im Mittel über die Gruppen von Fällen sind %1&#xa0;% deiner Antworten richtig; gezählt ab den %2&#xa0;%, die man ohne Blick aufs Brett erreichen kann, sind das %3&#xa0;% der Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>On one case, %1 otherwise right programs agree with each other, and not with the exercise.|On %n cases, %1 otherwise right programs agree with each other, and not with the exercise.</source>
        <translation>
            <numerusform>In einem Fall stimmen %1 sonst richtige Programme miteinander überein, aber nicht mit der Aufgabe.</numerusform>
            <numerusform>In %n Fällen stimmen %1 sonst richtige Programme miteinander überein, aber nicht mit der Aufgabe.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have marked or commented on other work of theirs. That is held back.</source>
        <translation>Du hast eine andere Abgabe dieser Person bewertet oder kommentiert. Das wird zurückgehalten.</translation>
    </message>
    <message>
        <source>The file of your marks and comments for them is damaged, and has been kept: %1</source>
        <translation>Die Datei mit deinen Punkten und Kommentaren für diese Person ist beschädigt und wurde aufbewahrt: %1</translation>
    </message>
    <message>
        <source>It fails cases on which the exercise may be wrong.</source>
        <translation>Es scheitert an Fällen, bei denen die Aufgabe falsch liegen könnte.</translation>
    </message>
    <message>
        <source>late</source>
        <translation>verspätet</translation>
    </message>
    <message>
        <source>the last of %1 attempts</source>
        <translation>der letzte von %1 Versuchen</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>Von deiner Lehrkraft bewertet.</translation>
    </message>
</context>
<context>
    <name>Concerns</name>
    <message>
        <source>It is right on boards one at a time, and fails when an input has several.</source>
        <translation>Einzelne Bretter löst es richtig, scheitert aber, wenn eine Eingabe mehrere enthält.</translation>
    </message>
    <message>
        <source>Many cases could not be judged one by one, so the mark may be too low.</source>
        <translation>Viele Fälle ließen sich nicht einzeln beurteilen, daher könnte die Punktzahl zu niedrig sein.</translation>
    </message>
    <message>
        <source>Its answers may be right, but cannot be read for certain from what it prints.</source>
        <translation>Seine Antworten könnten stimmen, lassen sich aus der Ausgabe aber nicht sicher ablesen.</translation>
    </message>
    <message>
        <source>Its answers start rightly, and stop short.</source>
        <translation>Seine Antworten beginnen richtig und brechen dann ab.</translation>
    </message>
    <message>
        <source>Nothing that it prints looks like an answer to this exercise.</source>
        <translation>Nichts in seiner Ausgabe sieht wie eine Antwort auf diese Aufgabe aus.</translation>
    </message>
    <message>
        <source>Where it prints several answers, none counts.</source>
        <translation>Wo es mehrere Antworten ausgibt, zählt keine.</translation>
    </message>
    <message>
        <source>It gets no more right than ignoring the board would.</source>
        <translation>Es löst nicht mehr richtig, als es ohne Blick aufs Brett möglich wäre.</translation>
    </message>
    <message>
        <source>It prints a right answer, and then crashes or does not end.</source>
        <translation>Es gibt eine richtige Antwort aus und stürzt dann ab oder endet nicht.</translation>
    </message>
    <message>
        <source>It crashed, and this computer allows less stack than a judge does.</source>
        <translation>Es ist abgestürzt, und dieser Computer erlaubt weniger Stack als ein Online-Judge.</translation>
    </message>
    <message>
        <source>It did not fail when it was given the same input again.</source>
        <translation>Mit derselben Eingabe ist es beim nächsten Mal nicht gescheitert.</translation>
    </message>
    <message>
        <source>It does better on the cases of the students&apos; copy than on the further ones, so it is marked on those. See whether it works its answers out.</source>
        <translation>Bei den Fällen der Kopie für Lernende ist es besser als bei den weiteren, daher zählen die weiteren. Sieh nach, ob es seine Antworten berechnet.</translation>
    </message>
    <message>
        <source>%1 So the rule gives 0.</source>
        <translation>%1 Die Regel ergibt daher 0.</translation>
    </message>
    <message>
        <source>An answer that ignores the board would pass nearly every case of this exercise.</source>
        <translation>Eine Antwort, die das Brett ignoriert, bestünde fast jeden Fall dieser Aufgabe.</translation>
    </message>
    <message>
        <source>It came close to the time limit, so the verdict may differ on another computer.</source>
        <translation>Es kam dem Zeitlimit nahe, daher kann das Urteil auf einem anderen Computer anders sein.</translation>
    </message>
    <message>
        <source>You have dropped some cases, and it fails others for no known reason. Are those boards part of what you set?</source>
        <translation>Du hast einige Fälle gestrichen, und es scheitert ohne bekannten Grund an anderen. Gehören diese Bretter zu deiner Aufgabe?</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>the ocean is square</source>
        <translation>der Ozean ist quadratisch</translation>
    </message>
    <message>
        <source>the ocean is wider than it is high</source>
        <translation>der Ozean ist breiter als hoch</translation>
    </message>
    <message>
        <source>the ocean is higher than it is wide</source>
        <translation>der Ozean ist höher als breit</translation>
    </message>
    <message>
        <source>a part of a boat is left of the ocean</source>
        <translation>ein Teil eines Boots liegt links vom Ozean</translation>
    </message>
    <message>
        <source>a part of a boat is above the ocean</source>
        <translation>ein Teil eines Boots liegt oberhalb des Ozeans</translation>
    </message>
    <message>
        <source>a part of a boat is past the right edge</source>
        <translation>ein Teil eines Boots liegt hinter dem rechten Rand</translation>
    </message>
    <message>
        <source>a part of a boat is past the bottom edge</source>
        <translation>ein Teil eines Boots liegt hinter dem unteren Rand</translation>
    </message>
    <message>
        <source>a shot is left of the ocean</source>
        <translation>ein Schuss landet links vom Ozean</translation>
    </message>
    <message>
        <source>a shot is above the ocean</source>
        <translation>ein Schuss landet oberhalb des Ozeans</translation>
    </message>
    <message>
        <source>a shot is past the right edge</source>
        <translation>ein Schuss landet hinter dem rechten Rand</translation>
    </message>
    <message>
        <source>a shot is past the bottom edge</source>
        <translation>ein Schuss landet hinter dem unteren Rand</translation>
    </message>
    <message>
        <source>the ocean is not square</source>
        <translation>der Ozean ist nicht quadratisch</translation>
    </message>
    <message>
        <source>a horizontal boat is placed</source>
        <translation>ein waagerechtes Boot wird gesetzt</translation>
    </message>
    <message>
        <source>a vertical boat is placed</source>
        <translation>ein senkrechtes Boot wird gesetzt</translation>
    </message>
    <message>
        <source>a boat&apos;s ID has two digits</source>
        <translation>die ID eines Boots ist zweistellig</translation>
    </message>
    <message>
        <source>a boat has the highest ID</source>
        <translation>ein Boot hat die höchste ID</translation>
    </message>
    <message>
        <source>boats come out of the order of their IDs</source>
        <translation>die Boote kommen nicht in der Reihenfolge ihrer IDs</translation>
    </message>
    <message>
        <source>a boat overlaps another</source>
        <translation>ein Boot überlappt ein anderes</translation>
    </message>
    <message>
        <source>a miss is shot again</source>
        <translation>ein Fehlschuss wird wiederholt</translation>
    </message>
    <message>
        <source>a hit is shot again</source>
        <translation>ein Treffer wird wiederholt</translation>
    </message>
    <message>
        <source>a shot misses</source>
        <translation>ein Schuss geht daneben</translation>
    </message>
    <message>
        <source>a boat is hit</source>
        <translation>ein Boot wird getroffen</translation>
    </message>
    <message>
        <source>a boat is sunk</source>
        <translation>ein Boot wird versenkt</translation>
    </message>
    <message>
        <source>several boats are sunk</source>
        <translation>mehrere Boote werden versenkt</translation>
    </message>
    <message>
        <source>The far edge is off by one, as with &gt; for &gt;=</source>
        <translation>Der hintere Rand liegt um eins daneben, wie bei &gt; statt &gt;=</translation>
    </message>
    <message>
        <source>Which is the last column of an ocean 8 wide, and the last row? Try your test on that one and on the next.</source>
        <translation>Welche ist die letzte Spalte eines Ozeans der Breite 8, und welche die letzte Zeile? Probiere deine Bedingung mit dieser und mit der nächsten aus.</translation>
    </message>
    <message>
        <source>Negative coordinates are not checked</source>
        <translation>Negative Koordinaten werden nicht geprüft</translation>
    </message>
    <message>
        <source>The ocean has four edges. What keeps a shot or a boat off the top and the left?</source>
        <translation>Der Ozean hat vier Ränder. Was hält einen Schuss oder ein Boot oben und links auf?</translation>
    </message>
    <message>
        <source>An overhanging boat wraps round</source>
        <translation>Ein überstehendes Boot ragt gegenüber wieder herein</translation>
    </message>
    <message>
        <source>A boat that starts in the ocean may not end in it. Where does its last cell lie?</source>
        <translation>Ein Boot, das im Ozean beginnt, muss nicht darin enden. Wo liegt sein letztes Feld?</translation>
    </message>
    <message>
        <source>Boat IDs are replaced by a counter</source>
        <translation>Ein Zähler ersetzt die IDs der Boote</translation>
    </message>
    <message>
        <source>Boats need not come in the order of their IDs. Which number belongs in the cells?</source>
        <translation>Die Boote müssen nicht in der Reihenfolge ihrer IDs kommen. Welche Zahl gehört in die Felder?</translation>
    </message>
    <message>
        <source>A repeated miss is counted again</source>
        <translation>Ein wiederholter Fehlschuss zählt noch einmal</translation>
    </message>
    <message>
        <source>A cell can have been shot before in two ways. What does it hold after a miss?</source>
        <translation>Ein Feld kann auf zwei Arten schon beschossen sein. Was enthält es nach einem Fehlschuss?</translation>
    </message>
    <message>
        <source>A repeated hit is counted again</source>
        <translation>Ein wiederholter Treffer zählt noch einmal</translation>
    </message>
    <message>
        <source>A part of a boat can be hit only once. What does its cell hold afterwards?</source>
        <translation>Ein Teil eines Boots kann nur einmal getroffen werden. Was enthält sein Feld danach?</translation>
    </message>
    <message>
        <source>The sinking shot is not counted as a hit</source>
        <translation>Der versenkende Schuss zählt nicht als Treffer</translation>
    </message>
    <message>
        <source>How many hits should the statistics show once one boat has gone down?</source>
        <translation>Wie viele Treffer sollte die Statistik zeigen, sobald ein Boot gesunken ist?</translation>
    </message>
    <message>
        <source>Rows and columns are swapped</source>
        <translation>Zeilen und Spalten sind vertauscht</translation>
    </message>
    <message>
        <source>Which of x and y counts rows, and which size limits it? A square ocean hides a mix-up.</source>
        <translation>Zählt x oder y die Zeilen, und welche Größe ist dafür die Grenze? Ein quadratischer Ozean verbirgt eine Verwechslung.</translation>
    </message>
    <message>
        <source>Placing boats</source>
        <translation>Boote setzen</translation>
    </message>
    <message>
        <source>Boats past the far edges</source>
        <translation>Boote über den hinteren Rändern</translation>
    </message>
    <message>
        <source>Boats at negative places</source>
        <translation>Boote an negativen Positionen</translation>
    </message>
    <message>
        <source>Overlapping boats</source>
        <translation>Überlappende Boote</translation>
    </message>
    <message>
        <source>Touching boats</source>
        <translation>Boote, die sich berühren</translation>
    </message>
    <message>
        <source>Boat IDs</source>
        <translation>IDs der Boote</translation>
    </message>
    <message>
        <source>Hits and misses</source>
        <translation>Treffer und Fehlschüsse</translation>
    </message>
    <message>
        <source>Shots past the far edges</source>
        <translation>Schüsse über die hinteren Ränder</translation>
    </message>
    <message>
        <source>Shots at negative places</source>
        <translation>Schüsse auf negative Positionen</translation>
    </message>
    <message>
        <source>Repeated shots</source>
        <translation>Wiederholte Schüsse</translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation>Versenken</translation>
    </message>
    <message>
        <source>Long games</source>
        <translation>Lange Partien</translation>
    </message>
    <message>
        <source>An ocean is at most %1 wide and %1 high. Print a smaller one.</source>
        <translation>Ein Ozean ist höchstens %1 breit und %1 hoch. Gib einen kleineren aus.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide. Give every cell a number.</source>
        <translation>Diese Zeile ist %1 breit, die erste aber %2. Gib jedem Feld eine Zahl.</translation>
    </message>
    <message>
        <source>No cell can hold %1. Use 0, -1, a boat&apos;s ID, or 100 plus the ID.</source>
        <translation>Kein Feld kann %1 enthalten. Verwende 0, -1, die ID eines Boots oder 100 plus die ID.</translation>
    </message>
    <message>
        <source>Boat %1 is not one straight run of at most %2 cells. Correct this cell.</source>
        <translation>Boot %1 ist keine gerade, lückenlose Folge von höchstens %2 Feldern. Korrigiere dieses Feld.</translation>
    </message>
    <message>
        <source>The empty cells before this number could be open water or just spacing, as the rows differ in them. Write 0 in each cell of open water, and remove the rest.</source>
        <translation>Die leeren Felder vor dieser Zahl können offenes Wasser oder bloß Abstand sein, da sich die Zeilen darin unterscheiden. Schreibe 0 in jedes Feld mit offenem Wasser und entferne die übrigen.</translation>
    </message>
    <message>
        <source>This line could hold decimal numbers or several rows, as it has both commas and semicolons. Write whole numbers, one row a line, with one kind of separator.</source>
        <translation>Diese Zeile kann Dezimalzahlen oder mehrere Brettzeilen enthalten, da sie Kommas und Semikolons hat. Schreibe ganze Zahlen, eine Brettzeile pro Zeile, mit nur einer Art Trennzeichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell of an ocean. Use 0, -1, a boat&apos;s ID, or 100 plus the ID.</source>
        <translation>„%1“ ist kein Feld eines Ozeans. Verwende 0, -1, die ID eines Boots oder 100 plus die ID.</translation>
    </message>
    <message>
        <source>%1 is missing. Write: %2</source>
        <translation>%1 fehlt. Schreibe: %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &apos;%2&apos;. Write: %3</source>
        <translation>%1 muss eine ganze Zahl sein, nicht „%2“. Schreibe: %3</translation>
    </message>
    <message>
        <source>%1 is %2. Choose a number from %3 to %4.</source>
        <translation>%1 ist %2. Wähle eine Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one word too many. Remove it, or start a comment with #.</source>
        <translation>„%1“ ist ein Wort zu viel. Entferne es oder beginne mit # einen Kommentar.</translation>
    </message>
    <message>
        <source>Passed over an empty cell, so the ocean is %1 wide and %2 high. Fill the cell if a number is missing.</source>
        <translation>Ein leeres Feld wurde übersprungen, also ist der Ozean %1 breit und %2 hoch. Fülle das Feld aus, falls eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>The direction belongs here. Write h for horizontal or v for vertical.</source>
        <translation>Hierher gehört die Richtung. Schreibe h für waagerecht oder v für senkrecht.</translation>
    </message>
    <message>
        <source>&apos;quiet&apos; needs a command after it, as in: quiet shot 1 2</source>
        <translation>Nach „quiet“ muss ein Befehl stehen, etwa: quiet shot 1 2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a cell of an ocean. Write each cell as a whole number, such as 0, -1 or 101.</source>
        <translation>„%1“ ist weder ein Befehl noch ein Feld eines Ozeans. Schreibe jedes Feld als ganze Zahl, etwa 0, -1 oder 101.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command. Use ocean, place, shot, stats, board, say or quiet.</source>
        <translation>„%1“ ist kein Befehl. Verwende ocean, place, shot, stats, board, say oder quiet.</translation>
    </message>
    <message>
        <source>There is no ocean yet. Start with a line such as: ocean 8 8</source>
        <translation>Es gibt noch keinen Ozean. Beginne mit einer Zeile wie: ocean 8 8</translation>
    </message>
    <message>
        <source>There is no game here. Start with a line such as: ocean 8 8</source>
        <translation>Hier steht keine Partie. Beginne mit einer Zeile wie: ocean 8 8</translation>
    </message>
    <message>
        <source>This cell does not end with its closing quote. Keep its text on one line, between straight quotes, and double each quote inside it.</source>
        <translation>Dieses Feld endet nicht mit seinem schließenden Anführungszeichen. Schreibe seinen Text in eine Zeile, zwischen gerade Anführungszeichen, und verdopple jedes Anführungszeichen darin.</translation>
    </message>
    <message>
        <source>This shot has no place. Write it as in: Shot: 1, 3  HIT</source>
        <translation>Dieser Schuss hat keine Position. Schreibe ihn so: Shot: 1, 3  HIT</translation>
    </message>
    <message>
        <source>This transcript has no board, so the boats are unknown. Add a printed board.</source>
        <translation>Dieses Protokoll enthält kein Brett, also sind die Boote unbekannt. Füge ein ausgegebenes Brett hinzu.</translation>
    </message>
    <message>
        <source>The empty row under the title counts as part of the board; remove that row if it is not.</source>
        <translation>Die leere Zeile unter dem Titel zählt zum Brett; entferne sie, wenn sie nicht dazugehört.</translation>
    </message>
    <message>
        <source>The empty cells along this edge count as open water, so the ocean is %1 wide and %2 high. Remove them if they are no part of it.</source>
        <translation>Die leeren Felder an diesem Rand zählen als offenes Wasser, also ist der Ozean %1 breit und %2 hoch. Entferne sie, wenn sie nicht dazugehören.</translation>
    </message>
    <message>
        <source>This board does not follow from the last one, so it starts a new game.</source>
        <translation>Dieses Brett folgt nicht aus dem vorigen, also beginnt damit eine neue Partie.</translation>
    </message>
    <message>
        <source>The text does not show every shot, so the game counts %2 here, not %1.</source>
        <translation>Der Text zeigt nicht jeden Schuss, also zählt die Partie hier %2, nicht %1.</translation>
    </message>
    <message>
        <source>The text has %1 here, but the rules give %2. The game follows the rules.</source>
        <translation>Im Text steht hier %1, aber die Regeln ergeben %2. Die Partie folgt den Regeln.</translation>
    </message>
    <message>
        <source>A row holds a quote or a line end. Give each row as a string of its own.</source>
        <translation>Eine Zeile enthält ein Anführungszeichen oder ein Zeilenende. Gib jede Zeile als eigenen String an.</translation>
    </message>
    <message>
        <source>Rows, columns and the line length go from 2 to 8.</source>
        <translation>Zeilen, Spalten und die Länge der Reihe gehen von 2 bis 8.</translation>
    </message>
    <message numerus="yes">
        <source>the board has %n row|the board has %n rows</source>
        <translation>
            <numerusform>das Brett hat %n Zeile</numerusform>
            <numerusform>das Brett hat %n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board has %n column|the board has %n columns</source>
        <translation>
            <numerusform>das Brett hat %n Spalte</numerusform>
            <numerusform>das Brett hat %n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>the board is square</source>
        <translation>das Brett ist quadratisch</translation>
    </message>
    <message>
        <source>the board is wider than it is high</source>
        <translation>das Brett ist breiter als hoch</translation>
    </message>
    <message>
        <source>the board is higher than it is wide</source>
        <translation>das Brett ist höher als breit</translation>
    </message>
    <message>
        <source>the board is not square</source>
        <translation>das Brett ist nicht quadratisch</translation>
    </message>
    <message>
        <source>The right answers are mixed with prompts or debug lines</source>
        <translation>Die richtigen Antworten sind mit Eingabeaufforderungen oder Debug-Zeilen vermischt</translation>
    </message>
    <message>
        <source>Print the answers and nothing else. Anything meant for a person can go to standard error.</source>
        <translation>Gib die Antworten aus und sonst nichts. Was für Menschen gedacht ist, kann in die Fehlerausgabe.</translation>
    </message>
    <message>
        <source>It prints more than one answer</source>
        <translation>Es gibt mehr als eine Antwort aus</translation>
    </message>
    <message>
        <source>The right answer is among them. Does the program go on once it has answered? Look for a missing return, break or else.</source>
        <translation>Die richtige Antwort ist dabei. Läuft das Programm nach der Antwort weiter? Suche nach einem fehlenden return, break oder else.</translation>
    </message>
    <message>
        <source>It gives the same answer every time</source>
        <translation>Es gibt jedes Mal dieselbe Antwort</translation>
    </message>
    <message>
        <source>Its answer does not change with the input. Print what it has read, to see that this is right.</source>
        <translation>Seine Antwort ändert sich nicht mit der Eingabe. Gib aus, was es gelesen hat, und sieh nach, ob das stimmt.</translation>
    </message>
    <message>
        <source>It reads only one board</source>
        <translation>Es liest nur ein Brett</translation>
    </message>
    <message>
        <source>The input holds many boards, one after another. Read one board and answer it, then go on to the next until the input ends.</source>
        <translation>Die Eingabe enthält viele Bretter nacheinander. Lies ein Brett, gib die Antwort aus und mach mit dem nächsten weiter, bis die Eingabe endet.</translation>
    </message>
    <message>
        <source>The right words are in the wrong letter case</source>
        <translation>Die Wörter stimmen, die Groß- und Kleinschreibung nicht</translation>
    </message>
    <message>
        <source>Answers are compared letter for letter, capitals too.</source>
        <translation>Antworten werden Buchstabe für Buchstabe verglichen, auch in der Großschreibung.</translation>
    </message>
    <message>
        <source>The output is set out in another way</source>
        <translation>Die Ausgabe ist anders formatiert</translation>
    </message>
    <message>
        <source>Print each line just as the examples do, with its line end, and with no other spaces or commas.</source>
        <translation>Gib jede Zeile genau wie in den Beispielen aus, mit Zeilenende und ohne weitere Leerzeichen oder Kommas.</translation>
    </message>
    <message>
        <source>It ends with an error once it has answered</source>
        <translation>Es endet nach der Antwort mit einem Fehler</translation>
    </message>
    <message>
        <source>End with the status 0, and do not wait for a key: the input is over, so there is nothing to read.</source>
        <translation>Beende es mit Status 0 und warte nicht auf eine Taste: Die Eingabe ist zu Ende, es gibt also nichts mehr zu lesen.</translation>
    </message>
    <message>
        <source>An answer is misspelt</source>
        <translation>Eine Antwort ist falsch geschrieben</translation>
    </message>
    <message>
        <source>Answers are compared letter for letter, so use the exercise&apos;s own words.</source>
        <translation>Antworten werden Buchstabe für Buchstabe verglichen, verwende also genau die Wörter der Aufgabe.</translation>
    </message>
    <message>
        <source>It answers in words of its own</source>
        <translation>Es antwortet mit eigenen Wörtern</translation>
    </message>
    <message>
        <source>Its output changes when the answer does, but is not written as the exercise asks. Print just what the examples show.</source>
        <translation>Seine Ausgabe ändert sich mit der Antwort, ist aber nicht so geschrieben, wie die Aufgabe verlangt. Gib genau das aus, was die Beispiele zeigen.</translation>
    </message>
    <message>
        <source>The output has none of the exercise&apos;s form</source>
        <translation>Die Ausgabe hat nichts von der verlangten Form</translation>
    </message>
    <message>
        <source>Nothing that it prints looks like an answer. Is this another exercise&apos;s program?</source>
        <translation>Nichts in seiner Ausgabe sieht wie eine Antwort aus. Gehört das Programm zu einer anderen Aufgabe?</translation>
    </message>
    <message>
        <source>The answers depend on memory that was never initialised</source>
        <translation>Die Antworten hängen von nicht initialisiertem Speicher ab</translation>
    </message>
    <message>
        <source>New memory may hold anything. On your computer it may happen to be zero, so the program seems to work. Is every array, counter and member given a value before it is read, and none read once it is freed?</source>
        <translation>Neuer Speicher kann alles Mögliche enthalten. Auf deinem Computer ist er vielleicht zufällig null, sodass das Programm zu funktionieren scheint. Bekommt jedes Array, jeder Zähler und jedes Attribut vor dem Lesen einen Wert, und wird nichts nach der Freigabe gelesen?</translation>
    </message>
    <message>
        <source>The text is larger than 64 MiB. Split it into smaller files.</source>
        <translation>Der Text ist größer als 64 MiB. Teile ihn in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>This is more than one cell. Put one character between separators, or use none.</source>
        <translation>Das ist mehr als ein Feld. Setze nur ein Zeichen zwischen die Trennzeichen oder lass sie weg.</translation>
    </message>
    <message>
        <source>This string is never closed. Add a quote at the end of the row.</source>
        <translation>Dieser String wird nie geschlossen. Setze ein Anführungszeichen ans Ende der Zeile.</translation>
    </message>
    <message>
        <source>Only lists can follow a list. Remove this text, or write it as a list of strings.</source>
        <translation>Auf eine Liste können nur Listen folgen. Entferne diesen Text oder schreibe ihn als Liste von Strings.</translation>
    </message>
    <message>
        <source>This list is never closed. Add &apos;%1&apos; after its last row.</source>
        <translation>Diese Liste wird nie geschlossen. Setze „%1“ hinter ihre letzte Zeile.</translation>
    </message>
    <message>
        <source>This list is empty. Put the board&apos;s rows in it, each in quotes.</source>
        <translation>Diese Liste ist leer. Schreibe die Zeilen des Bretts hinein, jede in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Found &apos;%1&apos; in a list. Put each row in quotes, and end with &apos;%2&apos;.</source>
        <translation>In einer Liste steht „%1“. Setze jede Zeile in Anführungszeichen und schließe mit „%2“.</translation>
    </message>
    <message>
        <source>Skipped the answer that was pasted with this board.</source>
        <translation>Die Antwort, die mit diesem Brett eingefügt wurde, wurde übersprungen.</translation>
    </message>
    <message>
        <source>This is not plain text: it holds the control character %1. Save it as UTF-8 text.</source>
        <translation>Das ist kein reiner Text: Er enthält das Steuerzeichen %1. Speichere ihn als UTF-8-Text.</translation>
    </message>
    <message>
        <source>Skipped the title &quot;%1&quot;. The empty row under it counts as part of the board; remove that row if it is not.</source>
        <translation>Der Titel „%1“ wurde übersprungen. Die leere Zeile darunter zählt zum Brett; entferne sie, wenn sie nicht dazugehört.</translation>
    </message>
    <message>
        <source>Skipped the title &quot;%1&quot;.</source>
        <translation>Der Titel „%1“ wurde übersprungen.</translation>
    </message>
    <message>
        <source>This row has more than %1 cells, which no board has. Give each row a line of its own.</source>
        <translation>Diese Zeile hat mehr als %1 Felder; so breit ist kein Brett. Schreibe jede Brettzeile in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>%1 is in the first row</source>
        <translation>%1 liegt in der ersten Zeile</translation>
    </message>
    <message>
        <source>%1 is in the last column</source>
        <translation>%1 liegt in der letzten Spalte</translation>
    </message>
    <message>
        <source>%1 is in the last row</source>
        <translation>%1 liegt in der letzten Zeile</translation>
    </message>
    <message>
        <source>%1 is in the first column</source>
        <translation>%1 liegt in der ersten Spalte</translation>
    </message>
    <message>
        <source>%1 is on %2</source>
        <translation>%1 liegt auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n letter|%1 has %n letters</source>
        <translation>
            <numerusform>%1 hat %n Buchstaben</numerusform>
            <numerusform>%1 hat %n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a letter twice</source>
        <translation>%1 enthält einen Buchstaben doppelt</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;</source>
        <translation>%1 enthält „%2“</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>a number is negative</source>
        <translation>eine Zahl ist negativ</translation>
    </message>
    <message>
        <source>no number is negative</source>
        <translation>keine Zahl ist negativ</translation>
    </message>
    <message>
        <source>a number is 0</source>
        <translation>eine Zahl ist 0</translation>
    </message>
    <message>
        <source>no number is 0</source>
        <translation>keine Zahl ist 0</translation>
    </message>
    <message>
        <source>two numbers are the same</source>
        <translation>zwei Zahlen sind gleich</translation>
    </message>
    <message>
        <source>all numbers differ</source>
        <translation>alle Zahlen sind verschieden</translation>
    </message>
    <message>
        <source>every number is negative</source>
        <translation>alle Zahlen sind negativ</translation>
    </message>
    <message>
        <source>the board has more than 20 rows or columns</source>
        <translation>das Brett hat mehr als 20 Zeilen oder Spalten</translation>
    </message>
    <message>
        <source>no cell is %1</source>
        <translation>kein Feld ist %1</translation>
    </message>
    <message numerus="yes">
        <source>one cell is %1|%n cells are %1</source>
        <translation>
            <numerusform>ein Feld ist %1</numerusform>
            <numerusform>%n Felder sind %1</numerusform>
        </translation>
    </message>
    <message>
        <source>One row or one column</source>
        <translation>Eine Zeile oder eine Spalte</translation>
    </message>
    <message>
        <source>Small boards</source>
        <translation>Kleine Bretter</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Größere Bretter</translation>
    </message>
    <message>
        <source>Few different numbers</source>
        <translation>Wenige verschiedene Zahlen</translation>
    </message>
    <message>
        <source>Many different numbers</source>
        <translation>Viele verschiedene Zahlen</translation>
    </message>
    <message>
        <source>Few pieces</source>
        <translation>Wenige Figuren</translation>
    </message>
    <message>
        <source>Half full</source>
        <translation>Halb voll</translation>
    </message>
    <message>
        <source>Crowded boards</source>
        <translation>Dicht besetzte Bretter</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>Keine Ausgabe</translation>
    </message>
    <message>
        <source>The cells are right, but a board is compared line by line, with its spaces.</source>
        <translation>Die Felder stimmen, aber ein Brett wird Zeile für Zeile verglichen, samt Leerzeichen.</translation>
    </message>
    <message>
        <source>The game would have ended before this board.</source>
        <translation>Die Partie wäre vor diesem Brett zu Ende gewesen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has the separator in it. Choose another separator.</source>
        <translation>Die Figur „%1“ enthält das Trennzeichen. Wähle ein anderes Trennzeichen.</translation>
    </message>
    <message>
        <source>Two pieces are written &quot;%1&quot;. Give each its own text.</source>
        <translation>Zwei Figuren werden „%1“ geschrieben. Gib jeder einen eigenen Text.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; begins with the piece &quot;%2&quot;, so a row needs a separator.</source>
        <translation>Die Figur „%1“ beginnt mit der Figur „%2“, also braucht eine Zeile ein Trennzeichen.</translation>
    </message>
    <message>
        <source>No board of these sizes has the pieces&apos; counts. Change either.</source>
        <translation>Kein Brett dieser Größen passt zu den Anzahlen der Figuren. Ändere eins von beiden.</translation>
    </message>
    <message>
        <source>A path is walked from the piece named &quot;start&quot;, and there is none.</source>
        <translation>Ein Weg beginnt bei der Figur mit dem Namen „start“, und die gibt es nicht.</translation>
    </message>
    <message>
        <source>The input must have {board} once.</source>
        <translation>Die Eingabe muss {board} genau einmal enthalten.</translation>
    </message>
    <message>
        <source>The input has %1, which is neither {rows}, {columns}, {board} nor a parameter.</source>
        <translation>Die Eingabe enthält %1, und das ist weder {rows}, {columns}, {board} noch ein Parameter.</translation>
    </message>
    <message>
        <source>Nothing shows where %1 ends. Put a space or a line end after it.</source>
        <translation>Nichts zeigt, wo %1 endet. Setze ein Leerzeichen oder ein Zeilenende dahinter.</translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation>Zwei Parameter heißen „%1“.</translation>
    </message>
    <message>
        <source>The input lacks {%1}, so no program could read that parameter.</source>
        <translation>In der Eingabe fehlt {%1}, also könnte kein Programm diesen Parameter lesen.</translation>
    </message>
    <message>
        <source>These numbers need a separator between them, such as a space.</source>
        <translation>Diese Zahlen brauchen ein Trennzeichen, etwa ein Leerzeichen.</translation>
    </message>
    <message>
        <source>Only the pieces of a palette can fall or be played in turn.</source>
        <translation>Nur die Figuren einer Palette können fallen oder abwechselnd gesetzt werden.</translation>
    </message>
    <message>
        <source>The empty piece cannot be played.</source>
        <translation>Die leere Figur kann nicht gesetzt werden.</translation>
    </message>
    <message>
        <source>A board on which pieces are played in turn has at most %1 cells.</source>
        <translation>Ein Brett, auf dem abwechselnd gesetzt wird, hat höchstens %1 Felder.</translation>
    </message>
    <message>
        <source>A game begins on the empty board, so no piece can have a least count.</source>
        <translation>Eine Partie beginnt auf dem leeren Brett, also kann keine Figur eine Mindestanzahl haben.</translation>
    </message>
    <message>
        <source>The place &quot;%1&quot; is off the board.</source>
        <translation>Die Position „%1“ liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>The place &quot;%1&quot; cannot be on %2.</source>
        <translation>Die Position „%1“ darf nicht auf „%2“ liegen.</translation>
    </message>
    <message>
        <source>The length of &quot;%1&quot; must be %2, not %3.</source>
        <translation>Die Länge von „%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The number of rows must be %1, not %2.</source>
        <translation>Die Zahl der Zeilen muss %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>The number of columns must be %1, not %2.</source>
        <translation>Die Zahl der Spalten muss %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>The board must be square, not %1 by %2.</source>
        <translation>Das Brett muss quadratisch sein, nicht %1 mal %2.</translation>
    </message>
    <message>
        <source>Every number must be %1, and one is %2.</source>
        <translation>Jede Zahl muss %1 sein, aber eine ist %2.</translation>
    </message>
    <message>
        <source>A board has exactly %1 of %2 (%3), and this one has %4.</source>
        <translation>Ein Brett hat genau %1-mal „%2“ (%3), dieses aber %4-mal.</translation>
    </message>
    <message>
        <source>A board has at least %1 of %2 (%3), and this one has %4.</source>
        <translation>Ein Brett hat mindestens %1-mal „%2“ (%3), dieses aber %4-mal.</translation>
    </message>
    <message>
        <source>A board has at most %1 of %2 (%3), and this one has %4.</source>
        <translation>Ein Brett hat höchstens %1-mal „%2“ (%3), dieses aber %4-mal.</translation>
    </message>
    <message>
        <source>The piece in row %1, column %2 is in the air.</source>
        <translation>Die Figur in Zeile %1, Spalte %2 schwebt in der Luft.</translation>
    </message>
    <message>
        <source>There is too much of %1: the players take turns, and %2 begins.</source>
        <translation>„%1“ kommt zu oft vor: Es wird abwechselnd gezogen, und „%2“ beginnt.</translation>
    </message>
    <message>
        <source>No order of turns stacks the pieces like this.</source>
        <translation>Keine Zugfolge stapelt die Figuren so.</translation>
    </message>
    <message>
        <source>This says that the number of rows is %1, but it is %2.</source>
        <translation>Hier steht %1 als Zahl der Zeilen, sie ist aber %2.</translation>
    </message>
    <message>
        <source>This says that the number of columns is %1, but it is %2.</source>
        <translation>Hier steht %1 als Zahl der Spalten, sie ist aber %2.</translation>
    </message>
    <message>
        <source>There is no board here. Write rows of whole numbers.</source>
        <translation>Hier steht kein Brett. Schreibe Zeilen aus ganzen Zahlen.</translation>
    </message>
    <message>
        <source>There is no board here. Write rows of %1.</source>
        <translation>Hier steht kein Brett. Schreibe Zeilen aus %1.</translation>
    </message>
    <message>
        <source>A board has at most %1 rows and %1 columns.</source>
        <translation>Ein Brett hat höchstens %1 Zeilen und %1 Spalten.</translation>
    </message>
    <message>
        <source>This row is blank. Give one board, with no gap in it.</source>
        <translation>Diese Zeile ist leer. Gib ein einziges Brett ohne Lücke an.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide.</source>
        <translation>Diese Zeile ist %1 breit, die erste aber %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a piece. Use %2.</source>
        <translation>„%1“ ist keine Figur. Verwende %2.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>{%1} is a row and a column, from %2.</source>
        <translation>{%1} ist eine Zeile und eine Spalte, gezählt ab %2.</translation>
    </message>
    <message>
        <source>{%1} is %2 to %3 of the letters %4.</source>
        <translation>{%1} besteht aus %2 bis %3 der Buchstaben %4.</translation>
    </message>
    <message>
        <source>{%1} is %2.</source>
        <translation>{%1} ist %2.</translation>
    </message>
    <message>
        <source>{%1} is %2 to %3.</source>
        <translation>{%1} geht von %2 bis %3.</translation>
    </message>
    <message>
        <source>This does not fit the input, whose lines are: %1.</source>
        <translation>Das passt nicht zur Eingabe, deren Zeilen so lauten: %1.</translation>
    </message>
    <message>
        <source>the head moves up</source>
        <translation>der Kopf zieht nach oben</translation>
    </message>
    <message>
        <source>the head moves right</source>
        <translation>der Kopf zieht nach rechts</translation>
    </message>
    <message>
        <source>the head moves down</source>
        <translation>der Kopf zieht nach unten</translation>
    </message>
    <message>
        <source>the head moves left</source>
        <translation>der Kopf zieht nach links</translation>
    </message>
    <message numerus="yes">
        <source>the snake has %n segment|the snake has %n segments</source>
        <translation>
            <numerusform>die Schlange hat %n Segment</numerusform>
            <numerusform>die Schlange hat %n Segmente</numerusform>
        </translation>
    </message>
    <message>
        <source>the head leaves the board</source>
        <translation>der Kopf verlässt das Brett</translation>
    </message>
    <message>
        <source>the head runs into the tail</source>
        <translation>der Kopf stößt auf den Schwanz</translation>
    </message>
    <message>
        <source>the head runs into the body</source>
        <translation>der Kopf stößt auf den Körper</translation>
    </message>
    <message>
        <source>the head follows the tail into its cell</source>
        <translation>der Kopf folgt dem Schwanz auf dessen Feld</translation>
    </message>
    <message>
        <source>the head moves to an empty cell</source>
        <translation>der Kopf zieht auf ein leeres Feld</translation>
    </message>
    <message>
        <source>the board has more than 10 rows or columns</source>
        <translation>das Brett hat mehr als 10 Zeilen oder Spalten</translation>
    </message>
    <message>
        <source>the head wraps round an edge</source>
        <translation>der Kopf zieht über einen Rand auf die Gegenseite</translation>
    </message>
    <message>
        <source>an edge lies between the head and the neck</source>
        <translation>zwischen Kopf und Hals liegt ein Rand</translation>
    </message>
    <message>
        <source>the head leaves by the top or the left</source>
        <translation>der Kopf verlässt das Brett oben oder links</translation>
    </message>
    <message>
        <source>the head leaves by the bottom or the right</source>
        <translation>der Kopf verlässt das Brett unten oder rechts</translation>
    </message>
    <message>
        <source>the head lands in the first row</source>
        <translation>der Kopf landet in der ersten Zeile</translation>
    </message>
    <message>
        <source>the head lands in the last column</source>
        <translation>der Kopf landet in der letzten Spalte</translation>
    </message>
    <message>
        <source>the head lands in the last row</source>
        <translation>der Kopf landet in der letzten Zeile</translation>
    </message>
    <message>
        <source>the head lands in the first column</source>
        <translation>der Kopf landet in der ersten Spalte</translation>
    </message>
    <message>
        <source>the snake touches the first row</source>
        <translation>die Schlange berührt die erste Zeile</translation>
    </message>
    <message>
        <source>the snake touches the last column</source>
        <translation>die Schlange berührt die letzte Spalte</translation>
    </message>
    <message>
        <source>the snake touches the last row</source>
        <translation>die Schlange berührt die letzte Zeile</translation>
    </message>
    <message>
        <source>the snake touches the first column</source>
        <translation>die Schlange berührt die erste Spalte</translation>
    </message>
    <message>
        <source>The tail is counted as solid</source>
        <translation>Der Schwanz wird als fest behandelt</translation>
    </message>
    <message>
        <source>The whole snake moves at once. Where is the tail by the time the head arrives?</source>
        <translation>Die ganze Schlange bewegt sich auf einmal. Wo ist der Schwanz, wenn der Kopf ankommt?</translation>
    </message>
    <message>
        <source>The head passes through the body</source>
        <translation>Der Kopf geht durch den Körper hindurch</translation>
    </message>
    <message>
        <source>Leaving the board is not the only way to lose. What is on the cell ahead?</source>
        <translation>Man verliert nicht nur, wenn man das Brett verlässt. Was liegt auf dem Feld voraus?</translation>
    </message>
    <message>
        <source>An edge is off by one, or not tested</source>
        <translation>Ein Rand liegt um eins daneben oder wird nicht geprüft</translation>
    </message>
    <message>
        <source>Write down the first and the last row and column that exist, and try your test on each and on the next.</source>
        <translation>Schreibe die erste und die letzte Zeile und Spalte auf, die es gibt, und probiere deine Bedingung mit jeder davon und mit der jeweils nächsten aus.</translation>
    </message>
    <message>
        <source>Which index counts rows, and which size limits it? A square board hides a mix-up.</source>
        <translation>Welcher Index zählt die Zeilen, und welche Größe ist seine Grenze? Ein quadratisches Brett verbirgt eine Verwechslung.</translation>
    </message>
    <message>
        <source>The head comes back in at the opposite edge</source>
        <translation>Der Kopf kommt am gegenüberliegenden Rand wieder herein</translation>
    </message>
    <message>
        <source>Beyond an edge there is nothing. What does your code make of an index there?</source>
        <translation>Hinter einem Rand ist nichts. Was macht dein Code aus einem Index, der dort liegt?</translation>
    </message>
    <message>
        <source>The cell that the tail leaves is not cleared</source>
        <translation>Das Feld, das der Schwanz verlässt, wird nicht geleert</translation>
    </message>
    <message>
        <source>Count the segments before the move and after it.</source>
        <translation>Zähle die Segmente vor und nach dem Zug.</translation>
    </message>
    <message>
        <source>The head may follow the tail</source>
        <translation>Der Kopf darf dem Schwanz folgen</translation>
    </message>
    <message>
        <source>In this course the tail is solid. Which cells count as taken before the move?</source>
        <translation>In diesem Kurs ist der Schwanz fest. Welche Felder gelten vor dem Zug als besetzt?</translation>
    </message>
    <message>
        <source>The game is lost at an edge</source>
        <translation>Das Spiel geht an einem Rand verloren</translation>
    </message>
    <message>
        <source>In this course the board wraps. Where does a head that leaves it come back in?</source>
        <translation>In diesem Kurs sind die Ränder verbunden. Wo kommt ein Kopf, der das Brett verlässt, wieder herein?</translation>
    </message>
    <message>
        <source>The direction is wrong when the neck is across an edge</source>
        <translation>Die Richtung ist falsch, wenn der Hals jenseits eines Rands liegt</translation>
    </message>
    <message>
        <source>Head minus neck is then more than one cell. Which way did the head go to get there?</source>
        <translation>Kopf minus Hals ist dann mehr als ein Feld. In welche Richtung ist der Kopf gezogen, um dorthin zu kommen?</translation>
    </message>
    <message>
        <source>Moving in the open</source>
        <translation>Züge im Freien</translation>
    </message>
    <message>
        <source>Moving up to an edge</source>
        <translation>Züge bis an den Rand</translation>
    </message>
    <message>
        <source>Running into the tail</source>
        <translation>Auf den Schwanz stoßen</translation>
    </message>
    <message>
        <source>Following the tail</source>
        <translation>Dem Schwanz folgen</translation>
    </message>
    <message>
        <source>Running into the body</source>
        <translation>Auf den Körper stoßen</translation>
    </message>
    <message>
        <source>Wrapping at the top</source>
        <translation>Über den oberen Rand</translation>
    </message>
    <message>
        <source>Wrapping at the right</source>
        <translation>Über den rechten Rand</translation>
    </message>
    <message>
        <source>Wrapping at the bottom</source>
        <translation>Über den unteren Rand</translation>
    </message>
    <message>
        <source>Wrapping at the left</source>
        <translation>Über den linken Rand</translation>
    </message>
    <message>
        <source>Leaving by the top</source>
        <translation>Oben hinaus</translation>
    </message>
    <message>
        <source>Leaving by the right</source>
        <translation>Rechts hinaus</translation>
    </message>
    <message>
        <source>Leaving by the bottom</source>
        <translation>Unten hinaus</translation>
    </message>
    <message>
        <source>Leaving by the left</source>
        <translation>Links hinaus</translation>
    </message>
    <message>
        <source>The neck across an edge</source>
        <translation>Der Hals jenseits eines Rands</translation>
    </message>
    <message>
        <source>A board has at most %1 rows. Put a blank line between boards.</source>
        <translation>Ein Brett hat höchstens %1 Zeilen. Setze eine Leerzeile zwischen die Bretter.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Snake cell. Use the digits 0 to 9, &apos;.&apos; for empty, &apos;#&apos; for a wall or &apos;@&apos; for the apple.</source>
        <translation>„%1“ ist kein Snake-Feld. Verwende die Ziffern 0 bis 9, „.“ für leer, „#“ für eine Wand oder „@“ für den Apfel.</translation>
    </message>
    <message>
        <source>This row has no cells. Write &apos;.&apos; for each empty one.</source>
        <translation>Diese Zeile hat keine Felder. Schreibe „.“ für jedes leere.</translation>
    </message>
    <message>
        <source>A row has at most %1 cells, and this one has %2. Shorten it.</source>
        <translation>Eine Zeile hat höchstens %1 Felder, diese aber %2. Kürze sie.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide. Fill short rows with &apos;.&apos;.</source>
        <translation>Diese Zeile ist %1 breit, die erste aber %2. Fülle kurze Zeilen mit „.“ auf.</translation>
    </message>
    <message>
        <source>There is no board here. Write rows of digits and dots, such as 10.. for a snake heading right.</source>
        <translation>Hier steht kein Brett. Schreibe Zeilen aus Ziffern und Punkten, etwa 10.. für eine Schlange, die nach rechts zieht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of Snake&apos;s variants. Write wrap, solid-tail or both, with a comma between.</source>
        <translation>„%1“ ist keine Variante von Snake. Schreibe wrap, solid-tail oder beides, mit einem Komma dazwischen.</translation>
    </message>
    <message>
        <source>Move %1 (%2) would take this head back into its neck. Go straight, left or right.</source>
        <translation>Zug %1 (%2) würde diesen Kopf zurück in seinen Hals führen. Geh geradeaus, nach links oder nach rechts.</translation>
    </message>
    <message>
        <source>The board has no snake. It needs at least a head 0 and a neck 1.</source>
        <translation>Auf dem Brett ist keine Schlange. Sie braucht mindestens einen Kopf 0 und einen Hals 1.</translation>
    </message>
    <message>
        <source>The head has no neck, so it has no direction. Put a 1 beside the 0.</source>
        <translation>Der Kopf hat keinen Hals und damit keine Richtung. Setze eine 1 neben die 0.</translation>
    </message>
    <message>
        <source>Segment %1 is missing. Number the snake from 0, with no gap.</source>
        <translation>Segment %1 fehlt. Nummeriere die Schlange lückenlos ab 0.</translation>
    </message>
    <message>
        <source>Segment %1 appears %2 times. Use each digit once.</source>
        <translation>Segment %1 kommt %2-mal vor. Verwende jede Ziffer nur einmal.</translation>
    </message>
    <message>
        <source>Segments %1 and %2 do not share a side. Put them next to each other.</source>
        <translation>Die Segmente %1 und %2 haben keine gemeinsame Seite. Setze sie nebeneinander.</translation>
    </message>
    <message>
        <source>The board has %1 apples. Keep one at most.</source>
        <translation>Das Brett hat %1 Äpfel. Behalte höchstens einen.</translation>
    </message>
    <message>
        <source>Move %1 is not a direction. Use the letters U, D, L and R.</source>
        <translation>Zug %1 ist keine Richtung. Verwende die Buchstaben U, D, L und R.</translation>
    </message>
    <message>
        <source>row %1 is a line, or the next move can make it one</source>
        <translation>Zeile %1 ist eine Reihe oder kann im nächsten Zug eine werden</translation>
    </message>
    <message>
        <source>column %1 is a line, or the next move can make it one</source>
        <translation>Spalte %1 ist eine Reihe oder kann im nächsten Zug eine werden</translation>
    </message>
    <message>
        <source>the diagonal from the top left is a line, or the next move can make it one</source>
        <translation>die Diagonale von links oben ist eine Reihe oder kann im nächsten Zug eine werden</translation>
    </message>
    <message>
        <source>the diagonal from the top right is a line, or the next move can make it one</source>
        <translation>die Diagonale von rechts oben ist eine Reihe oder kann im nächsten Zug eine werden</translation>
    </message>
    <message>
        <source>the verdict is %1</source>
        <translation>das Urteil lautet %1</translation>
    </message>
    <message>
        <source>O has more marks than X</source>
        <translation>O hat mehr Zeichen als X</translation>
    </message>
    <message>
        <source>X leads by two marks or more</source>
        <translation>X liegt mindestens zwei Zeichen vorn</translation>
    </message>
    <message>
        <source>it would be X&apos;s turn</source>
        <translation>X wäre am Zug</translation>
    </message>
    <message>
        <source>it would be O&apos;s turn</source>
        <translation>O wäre am Zug</translation>
    </message>
    <message>
        <source>the board is full</source>
        <translation>das Brett ist voll</translation>
    </message>
    <message numerus="yes">
        <source>the board has %n mark|the board has %n marks</source>
        <translation>
            <numerusform>das Brett hat %n Zeichen</numerusform>
            <numerusform>das Brett hat %n Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>the only winning move is at row %1, column %2</source>
        <translation>der einzige Gewinnzug liegt in Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>there are two lines or more</source>
        <translation>es gibt mindestens zwei Reihen</translation>
    </message>
    <message>
        <source>row %1, column %2 is empty</source>
        <translation>Zeile %1, Spalte %2 ist leer</translation>
    </message>
    <message>
        <source>row %1, column %2 has a mark</source>
        <translation>in Zeile %1, Spalte %2 steht ein Zeichen</translation>
    </message>
    <message>
        <source>The mark counts are not fully checked</source>
        <translation>Die Anzahl der Zeichen wird nicht vollständig geprüft</translation>
    </message>
    <message>
        <source>X starts and the players take turns. Which differences between their numbers of marks can that give?</source>
        <translation>X beginnt, dann wird abwechselnd gezogen. Welche Differenzen zwischen den Anzahlen der Zeichen kann das ergeben?</translation>
    </message>
    <message>
        <source>Play after a win is allowed</source>
        <translation>Nach einem Sieg darf weitergespielt werden</translation>
    </message>
    <message>
        <source>A line ends the game. If someone has one, who must have made the last move?</source>
        <translation>Eine Reihe beendet die Partie. Wenn jemand eine hat, wer muss dann zuletzt gezogen haben?</translation>
    </message>
    <message>
        <source>A threat is reported before a win</source>
        <translation>Eine Drohung wird vor einem Sieg gemeldet</translation>
    </message>
    <message>
        <source>A finished game has no next move. Have all the lines been looked at before a threat is reported?</source>
        <translation>Eine beendete Partie hat keinen nächsten Zug. Sind alle Reihen untersucht, bevor eine Drohung gemeldet wird?</translation>
    </message>
    <message>
        <source>A diagonal is missed</source>
        <translation>Eine Diagonale wird übersehen</translation>
    </message>
    <message>
        <source>The board has eight lines. Count those that you test, for wins and for threats.</source>
        <translation>Das Brett hat acht Reihen. Zähle, wie viele du prüfst, auf Siege und auf Drohungen.</translation>
    </message>
    <message>
        <source>A full board is called a draw despite its line</source>
        <translation>Ein volles Brett gilt trotz einer Reihe als unentschieden</translation>
    </message>
    <message>
        <source>The ninth move can win too. In which order do you ask your questions?</source>
        <translation>Auch der neunte Zug kann gewinnen. In welcher Reihenfolge stellst du deine Fragen?</translation>
    </message>
    <message>
        <source>A threat counts for the wrong player</source>
        <translation>Eine Drohung zählt für die falsche Seite</translation>
    </message>
    <message>
        <source>Only the player whose turn it is can win with the next move. Whose turn is it?</source>
        <translation>Nur wer am Zug ist, kann mit dem nächsten Zug gewinnen. Wer ist am Zug?</translation>
    </message>
    <message>
        <source>Invalid: mark counts</source>
        <translation>Invalid: Anzahl der Zeichen</translation>
    </message>
    <message>
        <source>Invalid: play after a win</source>
        <translation>Invalid: Zug nach einem Sieg</translation>
    </message>
    <message>
        <source>This stands after the closing line &apos;end&apos;. Move &apos;end&apos; to the last line, or remove it.</source>
        <translation>Das steht nach der Schlusszeile „end“. Verschiebe „end“ in die letzte Zeile oder entferne es.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a tic-tac-toe cell. Use X, O, or _ for an empty one.</source>
        <translation>„%1“ ist kein Tic-Tac-Toe-Feld. Verwende X, O oder _ für ein leeres.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the board is %2 wide. Write _ for each empty cell, or set another size (2 to 8 a side).</source>
        <translation>Diese Zeile ist %1 breit, das Brett aber %2. Schreibe _ für jedes leere Feld oder stelle eine andere Größe ein (2 bis 8 je Seite).</translation>
    </message>
    <message>
        <source>This board ends after %1 of its %2 rows. Add the rest, or set another size.</source>
        <translation>Dieses Brett endet nach %1 von %2 Zeilen. Ergänze den Rest oder stelle eine andere Größe ein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to a board of only 0, 1 and 2. Write X or O here.</source>
        <translation>„%1“ gehört zu einem Brett nur aus 0, 1 und 2. Schreibe hier X oder O.</translation>
    </message>
    <message>
        <source>There is no board here. Write three rows of X, O and _.</source>
        <translation>Hier steht kein Brett. Schreibe drei Zeilen aus X, O und _.</translation>
    </message>
    <message>
        <source>The count says %1, but the number of boards is %2. Correct the count or remove it.</source>
        <translation>Als Anzahl steht hier %1, aber die Zahl der Bretter ist %2. Korrigiere oder entferne die Anzahl.</translation>
    </message>
    <message>
        <source>Comments are not kept with the board. Put what you want to keep in its Notes.</source>
        <translation>Kommentare werden nicht mit dem Brett gespeichert. Schreibe, was bleiben soll, in seine Notizen.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head leaves the board, or enters a cell that any segment holds before the move, the tail too.</source>
        <translation>In einem Zug geht der Kopf ein Feld geradeaus, vom Hals weg, und jedes andere Segment rückt auf das alte Feld seines Vorgängers. Das Spiel ist verloren, wenn der Kopf das Brett verlässt oder ein Feld betritt, auf dem vor dem Zug irgendein Segment liegt, auch der Schwanz.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that any segment holds before the move, the tail too.</source>
        <translation>In einem Zug geht der Kopf ein Feld geradeaus, vom Hals weg, und jedes andere Segment rückt auf das alte Feld seines Vorgängers. Das Spiel ist verloren, wenn der Kopf ein Feld betritt, auf dem vor dem Zug irgendein Segment liegt, auch der Schwanz.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that another segment holds after the move.</source>
        <translation>In einem Zug geht der Kopf ein Feld geradeaus, vom Hals weg, und jedes andere Segment rückt auf das alte Feld seines Vorgängers. Das Spiel ist verloren, wenn der Kopf ein Feld betritt, auf dem nach dem Zug ein anderes Segment liegt.</translation>
    </message>
    <message>
        <source>The board wraps: a head that leaves it enters at the opposite edge, and cells at opposite ends of a row or column share a side. Along a side of 2 cells, the snake heads the plain way from its neck to its head.</source>
        <translation>Die Ränder sind verbunden: Verlässt der Kopf das Brett, kommt er am gegenüberliegenden Rand wieder herein, und die Felder an den beiden Enden einer Zeile oder Spalte haben eine gemeinsame Seite. Ist das Brett in einer Richtung nur 2 Felder lang, gilt dort die direkte Richtung vom Hals zum Kopf, nicht die über den Rand.</translation>
    </message>
    <message>
        <source>%1 has no variants.</source>
        <translation>%1 hat keine Varianten.</translation>
    </message>
    <message>
        <source>The lesson&apos;s boards</source>
        <translation>Die Bretter der Lektion</translation>
    </message>
    <message>
        <source>Install MSYS2 from msys2.org, and run there: pacman -S mingw-w64-ucrt-x86_64-%1.</source>
        <translation>Installiere MSYS2 von msys2.org und führe dort aus: pacman -S mingw-w64-ucrt-x86_64-%1.</translation>
    </message>
    <message>
        <source>Standard input is read by several Scanners</source>
        <translation>Mehrere Scanner lesen die Standardeingabe</translation>
    </message>
    <message>
        <source>Each Scanner or BufferedReader reads ahead, and keeps what it has read from the others. Make one, and pass it round.</source>
        <translation>Jeder Scanner oder BufferedReader liest voraus und enthält den anderen vor, was er gelesen hat. Erzeuge nur einen und reiche ihn weiter.</translation>
    </message>
    <message>
        <source>Install a JDK, such as Temurin from adoptium.net.</source>
        <translation>Installiere ein JDK, etwa Temurin von adoptium.net.</translation>
    </message>
    <message>
        <source>It uses a file instead of standard input or output</source>
        <translation>Es verwendet eine Datei statt der Standardeingabe oder -ausgabe</translation>
    </message>
    <message>
        <source>The cases come on standard input, and the answers go to standard output. No file is there to open. ONLINE_JUDGE is defined, if you want to keep a file for your own tests.</source>
        <translation>Die Testfälle kommen über die Standardeingabe, und die Antworten gehen in die Standardausgabe. Es gibt keine Datei zum Öffnen. ONLINE_JUDGE ist definiert, falls du für eigene Tests eine Datei behalten willst.</translation>
    </message>
    <message>
        <source>The stack overflows</source>
        <translation>Der Stapel läuft über</translation>
    </message>
    <message>
        <source>Most likely a recursion never ends. Does every call come closer to the case that stops it? In a search, mark a cell as visited before going on to its neighbours.</source>
        <translation>Wahrscheinlich endet eine Rekursion nie. Kommt jeder Aufruf dem Abbruchfall näher? Markiere bei einer Suche ein Feld als besucht, bevor du zu seinen Nachbarn weitergehst.</translation>
    </message>
    <message>
        <source>A function ends without returning its value</source>
        <translation>Eine Funktion endet, ohne ihren Wert zurückzugeben</translation>
    </message>
    <message>
        <source>There is no main program: functions are defined, but none is called</source>
        <translation>Es gibt kein Hauptprogramm: Funktionen werden definiert, aber keine wird aufgerufen</translation>
    </message>
    <message>
        <source>Nothing reads the input or prints an answer. Call your main function at the end of the file.</source>
        <translation>Nichts liest die Eingabe oder gibt eine Antwort aus. Rufe deine Hauptfunktion am Ende der Datei auf.</translation>
    </message>
    <message>
        <source>It imports a module that only Windows has</source>
        <translation>Es importiert ein Modul, das es nur unter Windows gibt</translation>
    </message>
    <message>
        <source>Do without it: a program that is checked need not wait for a key, or make a sound.</source>
        <translation>Verzichte darauf: Ein Programm, das geprüft wird, muss weder auf eine Taste warten noch Töne abspielen.</translation>
    </message>
    <message>
        <source>The recursion goes deeper than Python allows</source>
        <translation>Die Rekursion geht tiefer, als Python erlaubt</translation>
    </message>
    <message>
        <source>If the failing board is small, the recursion never ends: every call must come closer to the case that stops it. If it is large, begin with sys.setrecursionlimit(100000), or use a loop and a list.</source>
        <translation>Ist das Brett, an dem es scheitert, klein, dann endet die Rekursion nie: Jeder Aufruf muss dem Abbruchfall näher kommen. Ist es groß, beginne mit sys.setrecursionlimit(100000) oder verwende eine Schleife und eine Liste.</translation>
    </message>
    <message>
        <source>It is written for Python 2</source>
        <translation>Es ist für Python 2 geschrieben</translation>
    </message>
    <message>
        <source>Python 2 is out of use, and programs are run with Python 3. Write input for raw_input, range for xrange, and print with brackets.</source>
        <translation>Python 2 ist veraltet, und Programme laufen mit Python 3. Schreibe input statt raw_input, range statt xrange und print mit Klammern.</translation>
    </message>
    <message>
        <source>Install Python 3 from python.org.</source>
        <translation>Installiere Python 3 von python.org.</translation>
    </message>
    <message>
        <source>The result is there, but in another type or among more</source>
        <translation>Das Ergebnis ist da, aber in einem anderen Typ oder zwischen anderem</translation>
    </message>
    <message>
        <source>Return just what the statement asks for, in the type that it names.</source>
        <translation>Gib nur zurück, was der Aufgabentext verlangt, im dort genannten Typ.</translation>
    </message>
    <message>
        <source>What it returns does not change with the board. Printing an answer does not return it.</source>
        <translation>Die Rückgabe ändert sich nicht mit dem Brett. Eine Antwort auszugeben heißt nicht, sie zurückzugeben.</translation>
    </message>
    <message>
        <source>What it returns changes when the answer does, but is not written as the statement asks.</source>
        <translation>Die Rückgabe ändert sich mit der Antwort, ist aber nicht so geschrieben, wie der Aufgabentext verlangt.</translation>
    </message>
    <message>
        <source>What it returns is not like an answer</source>
        <translation>Die Rückgabe sieht nicht wie eine Antwort aus</translation>
    </message>
    <message>
        <source>Return what the statement asks for, in the type that it names. Printing an answer does not return it.</source>
        <translation>Gib zurück, was der Aufgabentext verlangt, im dort genannten Typ. Eine Antwort auszugeben heißt nicht, sie zurückzugeben.</translation>
    </message>
    <message>
        <source>It lacks the function, so it was run as a whole program</source>
        <translation>Die Funktion fehlt, daher lief es als ganzes Programm</translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>Speicherzugriffsfehler</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>Rechenfehler</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>ungültiger Befehl</translation>
    </message>
    <message>
        <source>wrote too large a file</source>
        <translation>zu große Datei geschrieben</translation>
    </message>
    <message>
        <source>ended by a signal</source>
        <translation>durch ein Signal beendet</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>Stapelüberlauf</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>kein Speicher mehr</translation>
    </message>
    <message>
        <source>corrupted heap</source>
        <translation>beschädigter Heap</translation>
    </message>
    <message>
        <source>a DLL is missing</source>
        <translation>eine DLL fehlt</translation>
    </message>
    <message>
        <source>What does the board look like after the move?</source>
        <translation>Wie sieht das Brett nach dem Zug aus?</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>direction</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>In the middle of a game</source>
        <translation>Mitten in der Partie</translation>
    </message>
    <message>
        <source>The rows become 4 0 0 0, then 8 8 0 0, then 16 32 8 0, then 128 128 4 0. Each row moves on its own. The new 8 and the new 128 do not merge again.</source>
        <translation>Die Zeilen werden zu 4 0 0 0, dann 8 8 0 0, dann 16 32 8 0, dann 128 128 4 0. Jede Zeile bewegt sich für sich. Die neue 8 und die neue 128 verschmelzen nicht noch einmal.</translation>
    </message>
    <message>
        <source>A lone tile</source>
        <translation>Eine einzelne Kachel</translation>
    </message>
    <message>
        <source>The 2 slides all the way to the right edge. A program that moves each tile one cell leaves it two cells short.</source>
        <translation>Die 2 gleitet bis an den rechten Rand. Ein Programm, das jede Kachel nur ein Feld bewegt, lässt sie zwei Felder zu früh stehen.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drei gleiche</translation>
    </message>
    <message>
        <source>The row becomes 0 0 2 4. The move is to the right, so the two tiles on the right merge. A program that always pairs from the left prints 0 0 4 2.</source>
        <translation>Die Zeile wird zu 0 0 2 4. Der Zug geht nach rechts, also verschmelzen die beiden rechten Kacheln. Ein Programm, das Paare immer von links bildet, gibt 0 0 4 2 aus.</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Vier gleiche</translation>
    </message>
    <message>
        <source>The row becomes 8 8 0 0. There are two separate merges, and the new tiles stay apart. A program that keeps merging until nothing changes makes a 16.</source>
        <translation>Die Zeile wird zu 8 8 0 0. Zwei Paare verschmelzen jeweils für sich, und die neuen Kacheln bleiben getrennt. Ein Programm, das verschmilzt, bis sich nichts mehr ändert, erzeugt eine 16.</translation>
    </message>
    <message>
        <source>Two, two, four</source>
        <translation>Zwei, zwei, vier</translation>
    </message>
    <message>
        <source>From the top, the column becomes 4, 4, 0, 0. The new 4 has had its merge, so the old 4 stops below it. A program that forgets this makes an 8.</source>
        <translation>Von oben gelesen wird die Spalte zu 4, 4, 0, 0. Die neue 4 ist schon verschmolzen, also bleibt die alte 4 unter ihr stehen. Ein Programm, das das vergisst, erzeugt eine 8.</translation>
    </message>
    <message>
        <source>Mind the gap</source>
        <translation>Vorsicht, Lücke</translation>
    </message>
    <message>
        <source>The 8s meet across the gap and make 16 at the bottom. The 4s have a 2 between them, so that column only slides down. A program with up and down swapped sends everything to the top.</source>
        <translation>Die Achten treffen sich über die Lücke hinweg und ergeben unten 16. Zwischen den Vieren liegt eine 2, also rutscht diese Spalte nur nach unten. Ein Programm, das oben und unten vertauscht, schiebt alles nach oben.</translation>
    </message>
    <message>
        <source>A full board</source>
        <translation>Ein volles Brett</translation>
    </message>
    <message>
        <source>Nothing moves, because there is no gap and no two equal tiles share a side. The board must still be printed.</source>
        <translation>Nichts bewegt sich, denn es gibt keine Lücke, und keine zwei gleichen Kacheln haben eine gemeinsame Seite. Das Brett muss trotzdem ausgegeben werden.</translation>
    </message>
    <message>
        <source>The largest tiles</source>
        <translation>Die größten Kacheln</translation>
    </message>
    <message>
        <source>The 1024s make 2048 and the 2048s make 4096, both at the left edge. The input stops at 2048, but the answer can go higher.</source>
        <translation>Die 1024er ergeben 2048 und die 2048er 4096, beide am linken Rand. Die Eingabe geht nur bis 2048, aber die Antwort kann höher gehen.</translation>
    </message>
    <message>
        <source>A tile merges twice in one move</source>
        <translation>Eine Kachel verschmilzt in einem Zug zweimal</translation>
    </message>
    <message>
        <source>Follow a tile that a merge has just made. What happens when an equal tile slides up to it?</source>
        <translation>Verfolge eine Kachel, die gerade durch Verschmelzen entstanden ist. Was passiert, wenn eine gleiche Kachel an sie herangleitet?</translation>
    </message>
    <message>
        <source>Tiles are paired from the wrong end</source>
        <translation>Paare werden vom falschen Ende her gebildet</translation>
    </message>
    <message>
        <source>Try three equal tiles in a line, moving right or down. Which two does your program meet first?</source>
        <translation>Probiere drei gleiche Kacheln in einer Reihe, mit einem Zug nach rechts oder unten. Auf welche zwei trifft dein Programm zuerst?</translation>
    </message>
    <message>
        <source>Tiles slide only one cell</source>
        <translation>Kacheln gleiten nur ein Feld weit</translation>
    </message>
    <message>
        <source>Follow a tile with several empty cells ahead of it. What makes it stop?</source>
        <translation>Verfolge eine Kachel, vor der mehrere leere Felder liegen. Was hält sie an?</translation>
    </message>
    <message>
        <source>Up and down are swapped</source>
        <translation>Oben und unten sind vertauscht</translation>
    </message>
    <message>
        <source>Compare your directions with the numbers in the statement. Which way does the row number change for each?</source>
        <translation>Vergleiche deine Richtungen mit den Zahlen im Aufgabentext. Wie ändert sich die Zeilennummer bei jeder?</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Who has won?</source>
        <translation>Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>Up the stairs</source>
        <translation>Treppauf</translation>
    </message>
    <message>
        <source>Red, with a diagonal that rises to the right from the bottom row. Ask the class to find it before you show the answer. A program that follows only the other diagonal says None.</source>
        <translation>Red, mit einer Diagonale, die von der untersten Zeile nach rechts ansteigt. Lass die Klasse danach suchen, bevor du die Antwort zeigst. Ein Programm, das nur der anderen Diagonale folgt, sagt None.</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Vor dem ersten Zug</translation>
    </message>
    <message>
        <source>None. Four empty cells in a line are not a win, and a board with room left is not a draw.</source>
        <translation>None. Vier leere Felder in einer Reihe sind kein Sieg, und ein Brett mit freiem Platz ist kein Unentschieden.</translation>
    </message>
    <message>
        <source>Against the wall</source>
        <translation>An der Wand</translation>
    </message>
    <message>
        <source>Red, with four in the last column. A program whose lines stop one column short says None.</source>
        <translation>Red, mit vier Steinen in der letzten Spalte. Ein Programm, dessen Reihen eine Spalte zu früh enden, sagt None.</translation>
    </message>
    <message>
        <source>None. Red has four discs in the bottom row, but there is a gap between them. A program that keeps counting across the gap says Red.</source>
        <translation>None. Rot hat vier Steine in der untersten Zeile, aber dazwischen ist eine Lücke. Ein Programm, das über die Lücke hinweg weiterzählt, sagt Red.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Fünf in einer Reihe</translation>
    </message>
    <message>
        <source>Red. The last disc filled the gap in the middle and made five. A program that wants a whole line to be exactly four long says None.</source>
        <translation>Red. Der letzte Stein hat die Lücke in der Mitte gefüllt, sodass es fünf sind. Ein Programm, bei dem eine ganze Reihe genau vier lang sein muss, sagt None.</translation>
    </message>
    <message>
        <source>Down the stairs</source>
        <translation>Treppab</translation>
    </message>
    <message>
        <source>Yellow, with a diagonal that falls to the right. Red has three on the diagonal just below it, which is not enough.</source>
        <translation>Yellow, mit einer Diagonale, die nach rechts abfällt. Rot hat drei auf der Diagonale direkt darunter, und das reicht nicht.</translation>
    </message>
    <message>
        <source>No room left</source>
        <translation>Kein Platz mehr</translation>
    </message>
    <message>
        <source>Draw. All 42 cells are filled, and the longest lines have three discs. A program that never asks whether the board is full says None.</source>
        <translation>Draw. Alle 42 Felder sind besetzt, und die längsten Reihen haben drei Steine. Ein Programm, das nie fragt, ob das Brett voll ist, sagt None.</translation>
    </message>
    <message>
        <source>The very last disc</source>
        <translation>Der allerletzte Stein</translation>
    </message>
    <message>
        <source>Yellow. The 42nd disc went into the top left corner and finished a diagonal. A program that tests for a full board before it looks for a line says Draw.</source>
        <translation>Yellow. Der 42. Stein kam in die linke obere Ecke und vollendete eine Diagonale. Ein Programm, das auf ein volles Brett prüft, bevor es nach einer Reihe sucht, sagt Draw.</translation>
    </message>
    <message>
        <source>Diagonals that rise to the right are missed</source>
        <translation>Nach rechts steigende Diagonalen werden übersehen</translation>
    </message>
    <message>
        <source>Draw every line that can pass through a disc. Which of them does your program follow towards the top right or the bottom left?</source>
        <translation>Zeichne alle Reihen, die durch einen Stein gehen können. Welcher davon folgt dein Programm nach rechts oben oder links unten?</translation>
    </message>
    <message>
        <source>Discs are counted across a gap</source>
        <translation>Steine werden über eine Lücke hinweg gezählt</translation>
    </message>
    <message>
        <source>Follow your count along a line with a gap or the other colour in it. What happens to the count there?</source>
        <translation>Verfolge deinen Zähler entlang einer Reihe mit einer Lücke oder der anderen Farbe darin. Was passiert dort mit ihm?</translation>
    </message>
    <message>
        <source>Lines that reach the last column are missed</source>
        <translation>Reihen bis in die letzte Spalte werden übersehen</translation>
    </message>
    <message>
        <source>Look at the limits that keep a line on the board. Which is the last column they allow, and how many columns are there?</source>
        <translation>Sieh dir die Grenzen an, die eine Reihe auf dem Brett halten. Welche Spalte erlauben sie als letzte, und wie viele Spalten gibt es?</translation>
    </message>
    <message>
        <source>A win on a full board is called a draw</source>
        <translation>Ein Sieg auf vollem Brett gilt als unentschieden</translation>
    </message>
    <message>
        <source>Look at the order of your tests. What can the very last disc do, besides filling the board?</source>
        <translation>Sieh dir die Reihenfolge deiner Bedingungen an. Was kann der allerletzte Stein noch tun, außer das Brett zu füllen?</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>How many islands are there?</source>
        <translation>Wie viele Inseln gibt es?</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>A map of the sea</source>
        <translation>Eine Seekarte</translation>
    </message>
    <message>
        <source>6 islands. Each land cell that is still there starts a new island, and the whole island is then sunk. The single cell in the bottom row touches another island only at a corner, so it counts on its own.</source>
        <translation>6 Inseln. Jedes Landfeld, das noch da ist, beginnt eine neue Insel, und dann wird die ganze Insel versenkt. Das einzelne Feld in der untersten Zeile berührt eine andere Insel nur an einer Ecke und zählt daher für sich.</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>Offenes Wasser</translation>
    </message>
    <message>
        <source>0 islands, because there is no land. A program that starts its count at 1 fails here.</source>
        <translation>0 Inseln, denn es gibt kein Land. Ein Programm, das bei 1 zu zählen beginnt, scheitert hier.</translation>
    </message>
    <message>
        <source>The smallest board</source>
        <translation>Das kleinste Brett</translation>
    </message>
    <message>
        <source>1 island. A single cell is an island, even with no water round it. A program that compares the cell with the number 1, not the character, finds no land and returns 0.</source>
        <translation>1 Insel. Ein einzelnes Feld ist eine Insel, auch ohne Wasser ringsum. Ein Programm, das das Feld mit der Zahl 1 statt mit dem Zeichen vergleicht, findet kein Land und gibt 0 zurück.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>3 islands. Cells that meet only at a corner are not joined. A program that takes diagonal steps returns 1.</source>
        <translation>3 Inseln. Felder, die sich nur an einer Ecke berühren, sind nicht verbunden. Ein Programm, das diagonale Schritte macht, gibt 1 zurück.</translation>
    </message>
    <message>
        <source>A bay</source>
        <translation>Eine Bucht</translation>
    </message>
    <message>
        <source>1 island. From the top of the left arm, the way to the top of the right arm ends with a step up. A program that never goes up returns 2.</source>
        <translation>1 Insel. Der Weg von der Spitze des linken Arms zur Spitze des rechten endet mit einem Schritt nach oben. Ein Programm, das nie nach oben geht, gibt 2 zurück.</translation>
    </message>
    <message>
        <source>Along the top</source>
        <translation>Oben entlang</translation>
    </message>
    <message>
        <source>1 island. Row 0 is part of the board like any other. A program that never spreads through it counts each cell on its own and returns 4.</source>
        <translation>1 Insel. Zeile 0 gehört zum Brett wie jede andere. Ein Programm, das sich nie in ihr ausbreitet, zählt jedes Feld einzeln und gibt 4 zurück.</translation>
    </message>
    <message>
        <source>An island in a lake</source>
        <translation>Eine Insel im See</translation>
    </message>
    <message>
        <source>2 islands: the ring and the cell in its lake. The ring is a loop, so a search that does not mark its cells goes round for ever.</source>
        <translation>2 Inseln: der Ring und das Feld in seinem See. Der Ring ist geschlossen, also läuft eine Suche, die ihre Felder nicht markiert, ewig im Kreis.</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>3 islands. No cell has a neighbour to its left or right. A program that mixes up rows and columns fails here.</source>
        <translation>3 Inseln. Kein Feld hat links oder rechts einen Nachbarn. Ein Programm, das Zeilen und Spalten verwechselt, scheitert hier.</translation>
    </message>
    <message>
        <source>Diagonal cells are joined</source>
        <translation>Diagonale Felder werden verbunden</translation>
    </message>
    <message>
        <source>Look at which cells count as neighbours. Can you walk between two cells that share only a corner?</source>
        <translation>Sieh dir an, welche Felder als Nachbarn zählen. Kannst du zwischen zwei Feldern gehen, die nur eine Ecke gemeinsam haben?</translation>
    </message>
    <message>
        <source>Islands never spread upwards</source>
        <translation>Inseln breiten sich nie nach oben aus</translation>
    </message>
    <message>
        <source>Follow your search through an island shaped like a U. Does it reach both ends?</source>
        <translation>Verfolge deine Suche durch eine U-förmige Insel. Erreicht sie beide Enden?</translation>
    </message>
    <message>
        <source>The first row and column are left out</source>
        <translation>Die erste Zeile und Spalte werden ausgelassen</translation>
    </message>
    <message>
        <source>Look at the test that keeps a step on the board. Try it with row 0 and with column 0.</source>
        <translation>Sieh dir die Bedingung an, die einen Schritt auf dem Brett hält. Probiere sie mit Zeile 0 und mit Spalte 0 aus.</translation>
    </message>
    <message>
        <source>No land is ever found</source>
        <translation>Es wird nie Land gefunden</translation>
    </message>
    <message>
        <source>Look at the test that tells land from water. What type is a cell, and what type is the value you compare it with?</source>
        <translation>Sieh dir die Bedingung an, die Land von Wasser unterscheidet. Welchen Typ hat ein Feld, und welchen der Wert, mit dem du es vergleichst?</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>What is the shortest way from A to B?</source>
        <translation>Was ist der kürzeste Weg von A nach B?</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Winding corridors</source>
        <translation>Verwinkelte Gänge</translation>
    </message>
    <message>
        <source>YES, in 15 steps: RRDDRRRRDDDDRRU. The search reaches every cell one step from A, then every cell two steps away, and so on. That is why the first way it finds to B is a shortest one.</source>
        <translation>YES, in 15 Schritten: RRDDRRRRDDDDRRU. Die Suche erreicht alle Felder, die einen Schritt von A entfernt sind, dann alle mit zwei Schritten und so weiter. Deshalb ist der erste Weg, den sie zu B findet, ein kürzester.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Seite an Seite</translation>
    </message>
    <message>
        <source>YES, in 1 step: R. The length counts steps, not cells. A program that treats row 0 as off the board says NO.</source>
        <translation>YES, in 1 Schritt: R. Die Länge zählt Schritte, nicht Felder. Ein Programm, für das Zeile 0 außerhalb des Bretts liegt, sagt NO.</translation>
    </message>
    <message>
        <source>A wall between</source>
        <translation>Eine Wand dazwischen</translation>
    </message>
    <message>
        <source>YES, in 4 steps: DRRU. Tracing back from B gives the letters last to first. A program that does not turn them round prints URRD, which leaves the board at once.</source>
        <translation>YES, in 4 Schritten: DRRU. Das Zurückverfolgen von B liefert die Buchstaben vom letzten zum ersten. Ein Programm, das sie nicht umdreht, gibt URRD aus, was sofort vom Brett führt.</translation>
    </message>
    <message>
        <source>YES, in 3 steps: UUU. Row 0 is at the top, so going up makes the row number smaller. A program with up and down swapped prints DDD.</source>
        <translation>YES, in 3 Schritten: UUU. Zeile 0 ist oben, also wird die Zeilennummer nach oben hin kleiner. Ein Programm, das oben und unten vertauscht, gibt DDD aus.</translation>
    </message>
    <message>
        <source>Round a pillar</source>
        <translation>Um eine Säule herum</translation>
    </message>
    <message>
        <source>YES, in 2 steps: DD. A search that always carries on from its newest cell may set off to the right. It then reaches B in 6 steps, which is a path but not a shortest one.</source>
        <translation>YES, in 2 Schritten: DD. Eine Suche, die immer bei ihrem neuesten Feld weitermacht, läuft vielleicht nach rechts los. Sie erreicht B dann in 6 Schritten: ein Weg, aber kein kürzester.</translation>
    </message>
    <message>
        <source>An open floor</source>
        <translation>Eine freie Fläche</translation>
    </message>
    <message>
        <source>YES, in 4 steps, such as DDRR. Any order of two Ds and two Rs works, so there are six right answers. All six are accepted.</source>
        <translation>YES, in 4 Schritten, etwa DDRR. Jede Reihenfolge von zwei D und zwei R passt, also gibt es sechs richtige Antworten. Alle sechs werden akzeptiert.</translation>
    </message>
    <message>
        <source>A slanting wall</source>
        <translation>Eine schräge Wand</translation>
    </message>
    <message>
        <source>NO. The walls touch only at their corners, but no step is diagonal, so there is no way through. The search must stop when it runs out of cells.</source>
        <translation>NO. Die Wände berühren sich nur an den Ecken, aber kein Schritt ist diagonal, also gibt es kein Durchkommen. Die Suche muss aufhören, wenn ihr die Felder ausgehen.</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>Eine Spirale</translation>
    </message>
    <message>
        <source>YES, in 14 steps: DRRUUULLLLDDDD. The path must lead away from B before it can come back. A program that only takes steps towards B gets stuck.</source>
        <translation>YES, in 14 Schritten: DRRUUULLLLDDDD. Der Weg muss erst von B wegführen, bevor er zurückkommen kann. Ein Programm, das nur auf B zugeht, bleibt stecken.</translation>
    </message>
    <message>
        <source>The newest cell is explored first</source>
        <translation>Das neueste Feld wird zuerst erkundet</translation>
    </message>
    <message>
        <source>Look at the order in which waiting cells are taken. Can a far cell be explored before a near one?</source>
        <translation>Sieh dir an, in welcher Reihenfolge wartende Felder an die Reihe kommen. Kann ein fernes Feld vor einem nahen erkundet werden?</translation>
    </message>
    <message>
        <source>The path is printed backwards</source>
        <translation>Der Weg wird rückwärts ausgegeben</translation>
    </message>
    <message>
        <source>Look at where the path is put together. Which step do you find first, and which do you print first?</source>
        <translation>Sieh dir an, wo der Weg zusammengesetzt wird. Welchen Schritt findest du zuerst, und welchen gibst du zuerst aus?</translation>
    </message>
    <message>
        <source>Compare each letter with the step it stands for. What happens to the row number when you go up?</source>
        <translation>Vergleiche jeden Buchstaben mit dem Schritt, für den er steht. Was passiert mit der Zeilennummer, wenn du nach oben gehst?</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>What does the next generation look like?</source>
        <translation>Wie sieht die nächste Generation aus?</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>lebendig</translation>
    </message>
    <message>
        <source>A glider</source>
        <translation>Ein Gleiter</translation>
    </message>
    <message>
        <source>Two cells die and two are born, so five are still alive. After four generations the same shape is back, one cell down and one to the right.</source>
        <translation>Zwei Zellen sterben und zwei werden geboren, also leben weiterhin fünf. Nach vier Generationen ist dieselbe Form wieder da, ein Feld tiefer und eins weiter rechts.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Drei nebeneinander</translation>
    </message>
    <message>
        <source>The row turns into a column of three. Each end has one neighbour and dies, and the cells above and below the middle have three and are born. A program that changes the board while it counts gets another shape.</source>
        <translation>Aus der Zeile wird eine Dreierspalte. Beide Enden haben je einen Nachbarn und sterben; die Zellen über und unter der Mitte haben drei und werden geboren. Ein Programm, das das Brett beim Zählen ändert, erhält eine andere Form.</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>Ein Block</translation>
    </message>
    <message>
        <source>Nothing changes, because each live cell has three neighbours and no dead cell has more than two. A program that counts the cell itself finds four and kills the block.</source>
        <translation>Nichts ändert sich, denn jede lebende Zelle hat drei Nachbarn und keine tote mehr als zwei. Ein Programm, das die Zelle selbst mitzählt, findet vier und lässt den Block sterben.</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Ein Paar</translation>
    </message>
    <message>
        <source>Both cells die, because each has only one neighbour. Four dead cells have two neighbours, which is enough to survive but not to be born. A program with one rule for live and dead cells brings those four to life.</source>
        <translation>Beide Zellen sterben, denn jede hat nur einen Nachbarn. Vier tote Zellen haben zwei Nachbarn: genug zum Überleben, aber nicht für eine Geburt. Ein Programm mit derselben Regel für lebende und tote Zellen erweckt diese vier zum Leben.</translation>
    </message>
    <message>
        <source>In the corner</source>
        <translation>In der Ecke</translation>
    </message>
    <message>
        <source>The middle cell is born, which makes a block of four. The corner cell has two live neighbours and survives. A program that never looks into row 0 or column 0 loses all four.</source>
        <translation>Die mittlere Zelle wird geboren, sodass ein Viererblock entsteht. Die Eckzelle hat zwei lebende Nachbarn und überlebt. Ein Programm, das nie in Zeile 0 oder Spalte 0 schaut, verliert alle vier.</translation>
    </message>
    <message>
        <source>Along the edge</source>
        <translation>Am Rand entlang</translation>
    </message>
    <message>
        <source>Two cells are alive afterwards: the middle of the three and the one below it. Nothing is born outside the board. A program that wraps round adds a cell in the bottom row.</source>
        <translation>Danach leben zwei Zellen: die mittlere der drei und die darunter. Außerhalb des Bretts wird nichts geboren. Ein Programm, das die Ränder verbindet, fügt in der untersten Zeile eine Zelle hinzu.</translation>
    </message>
    <message>
        <source>A crowd</source>
        <translation>Gedränge</translation>
    </message>
    <message>
        <source>Only the four corners survive, with three neighbours each. The other border cells have five and the middle has eight, so they die.</source>
        <translation>Nur die vier Ecken überleben, mit je drei Nachbarn. Die anderen Randzellen haben fünf und die Mitte hat acht, also sterben sie.</translation>
    </message>
    <message>
        <source>The cell dies. All eight of its neighbours are outside the board, so a program must test each position before it reads the board there.</source>
        <translation>Die Zelle stirbt. Alle acht Nachbarn liegen außerhalb des Bretts, also muss ein Programm jede Position prüfen, bevor es das Brett dort liest.</translation>
    </message>
    <message>
        <source>Cells change while others are still counted</source>
        <translation>Zellen ändern sich, während für andere noch gezählt wird</translation>
    </message>
    <message>
        <source>Look at where each new cell is stored. When you count for the next cell, which generation do you see?</source>
        <translation>Sieh dir an, wo jede neue Zelle gespeichert wird. Welche Generation siehst du, wenn du für die nächste Zelle zählst?</translation>
    </message>
    <message>
        <source>A cell counts as its own neighbour</source>
        <translation>Eine Zelle zählt als ihr eigener Nachbar</translation>
    </message>
    <message>
        <source>List the positions that you look at for one cell. How many are there?</source>
        <translation>Liste die Positionen auf, die du für eine Zelle ansiehst. Wie viele sind es?</translation>
    </message>
    <message>
        <source>The board wraps round at the edges</source>
        <translation>Die Ränder des Bretts werden verbunden</translation>
    </message>
    <message>
        <source>Look at the neighbours of a cell in the top row. Where does your program find the ones above it?</source>
        <translation>Sieh dir die Nachbarn einer Zelle in der obersten Zeile an. Wo findet dein Programm die über ihr?</translation>
    </message>
    <message>
        <source>A cell is born with two neighbours</source>
        <translation>Eine Zelle wird bei zwei Nachbarn geboren</translation>
    </message>
    <message>
        <source>Read the rules for live cells and for dead cells again. Does your program tell the two apart?</source>
        <translation>Lies die Regeln für lebende und für tote Zellen noch einmal. Unterscheidet dein Programm die beiden?</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Minesweeper</translation>
    </message>
    <message>
        <source>Which number goes in each empty cell?</source>
        <translation>Welche Zahl gehört in jedes leere Feld?</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>A minefield</source>
        <translation>Ein Minenfeld</translation>
    </message>
    <message>
        <source>Each empty cell gets the number of mines among its neighbours, and the eleven mines stay. The highest count is 3. Ask the class to find a 3 and a 0 before you show the answer.</source>
        <translation>Jedes leere Feld bekommt die Zahl der Minen unter seinen Nachbarn, und die elf Minen bleiben. Die höchste Zahl ist 3. Lass die Klasse eine 3 und eine 0 suchen, bevor du die Antwort zeigst.</translation>
    </message>
    <message>
        <source>One in the middle</source>
        <translation>Eine in der Mitte</translation>
    </message>
    <message>
        <source>All eight empty cells show 1. A program that looks only up, down, left and right puts 0 in the corners.</source>
        <translation>Alle acht leeren Felder zeigen 1. Ein Programm, das nur nach oben, unten, links und rechts schaut, schreibt 0 in die Ecken.</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Ecke oben links</translation>
    </message>
    <message>
        <source>The three cells next to the mine show 1, and the rest show 0. A program that treats row 0 or column 0 as off the board misses the mine.</source>
        <translation>Die drei Felder neben der Mine zeigen 1, die übrigen 0. Ein Programm, für das Zeile 0 oder Spalte 0 außerhalb des Bretts liegt, übersieht die Mine.</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Ecke unten rechts</translation>
    </message>
    <message>
        <source>The three cells next to the mine show 1, and the rest show 0. A program that stops one short misses the mine. One that lets index -1 wrap round, as Python does, also counts it from the opposite edges.</source>
        <translation>Die drei Felder neben der Mine zeigen 1, die übrigen 0. Ein Programm, das eins zu früh aufhört, übersieht die Mine. Eines, bei dem Index -1 wie in Python ans andere Ende führt, zählt sie auch von den gegenüberliegenden Rändern aus.</translation>
    </message>
    <message>
        <source>No mines</source>
        <translation>Keine Minen</translation>
    </message>
    <message>
        <source>Every cell shows 0. The game leaves such cells blank, but here the digit is printed. A program that writes only counts above 0 leaves the dots.</source>
        <translation>Jedes Feld zeigt 0. Das Spiel lässt solche Felder leer, aber hier wird die Ziffer ausgegeben. Ein Programm, das nur Zahlen über 0 einträgt, lässt die Punkte stehen.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Umzingelt</translation>
    </message>
    <message>
        <source>The middle cell shows 8, the highest count there can be. Any neighbour that a program forgets makes it smaller.</source>
        <translation>Das mittlere Feld zeigt 8, die höchste mögliche Zahl. Jeder Nachbar, den ein Programm vergisst, macht sie kleiner.</translation>
    </message>
    <message>
        <source>Nothing but mines</source>
        <translation>Nichts als Minen</translation>
    </message>
    <message>
        <source>The board does not change, because only empty cells get a number. A program that writes a count in every cell loses its mines.</source>
        <translation>Das Brett ändert sich nicht, denn nur leere Felder bekommen eine Zahl. Ein Programm, das in jedes Feld eine Zahl schreibt, verliert seine Minen.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>The empty cells show 2, 1 and 1. There is no row above or below, so each cell has two neighbours at most. A program that mixes up rows and columns fails here.</source>
        <translation>Die leeren Felder zeigen 2, 1 und 1. Darüber und darunter ist keine Zeile, also hat jedes Feld höchstens zwei Nachbarn. Ein Programm, das Zeilen und Spalten verwechselt, scheitert hier.</translation>
    </message>
    <message>
        <source>Diagonal mines are not counted</source>
        <translation>Diagonale Minen werden nicht gezählt</translation>
    </message>
    <message>
        <source>List the positions that you look at for a cell in the middle of the board. How many should there be?</source>
        <translation>Liste die Positionen auf, die du für ein Feld mitten auf dem Brett ansiehst. Wie viele sollten es sein?</translation>
    </message>
    <message>
        <source>Mines in the first row and column are missed</source>
        <translation>Minen in der ersten Zeile und Spalte werden übersehen</translation>
    </message>
    <message>
        <source>Look at the test that keeps a neighbour on the board. Try it with row 0 and with column 0.</source>
        <translation>Sieh dir die Bedingung an, die einen Nachbarn auf dem Brett hält. Probiere sie mit Zeile 0 und mit Spalte 0 aus.</translation>
    </message>
    <message>
        <source>Mines are replaced by numbers</source>
        <translation>Minen werden durch Zahlen ersetzt</translation>
    </message>
    <message>
        <source>Look at where a count is written. Which cells should get one?</source>
        <translation>Sieh dir an, wo eine Zahl eingetragen wird. Welche Felder sollen eine bekommen?</translation>
    </message>
    <message>
        <source>A count of 0 is left as a dot</source>
        <translation>Statt einer 0 bleibt der Punkt stehen</translation>
    </message>
    <message>
        <source>Follow a cell with no mines near it through your program. What does the statement ask you to print there?</source>
        <translation>Verfolge ein Feld ohne Minen in der Nähe durch dein Programm. Was sollst du dort laut Aufgabentext ausgeben?</translation>
    </message>
    <message>
        <source>Path Sum</source>
        <translation>Wegsumme</translation>
    </message>
    <message>
        <source>What is the smallest sum from the top left to the bottom right?</source>
        <translation>Was ist die kleinste Summe von oben links nach unten rechts?</translation>
    </message>
    <message>
        <source>A winding valley</source>
        <translation>Ein gewundenes Tal</translation>
    </message>
    <message>
        <source>18, by right, right, down, down, right, right, down, down, right. The smallest sum for each cell comes from the sums above it and to its left. The 1 below the start looks tempting, but every path through it costs more.</source>
        <translation>18, über rechts, rechts, unten, unten, rechts, rechts, unten, unten, rechts. Die kleinste Summe für jedes Feld ergibt sich aus den Summen darüber und links davon. Die 1 unter dem Start lockt, aber jeder Weg durch sie kostet mehr.</translation>
    </message>
    <message>
        <source>7. The path has no steps, but its one cell counts, and counts once. A program that adds only the cells it steps into returns 0.</source>
        <translation>7. Der Weg hat keine Schritte, aber sein einziges Feld zählt, und zwar einmal. Ein Programm, das nur die Felder addiert, die es mit einem Schritt betritt, gibt 0 zurück.</translation>
    </message>
    <message>
        <source>15, because the only path takes every cell. A program that adds just the number on the left, not the sum so far, returns 9.</source>
        <translation>15, denn der einzige Weg führt über alle Felder. Ein Programm, das nur die Zahl links addiert statt der bisherigen Summe, gibt 9 zurück.</translation>
    </message>
    <message>
        <source>14, because the only path takes every cell. A program that treats the outside as a sum of 0 comes in from the side and returns 8.</source>
        <translation>14, denn der einzige Weg führt über alle Felder. Ein Programm, das außerhalb des Bretts die Summe 0 annimmt, kommt von der Seite herein und gibt 8 zurück.</translation>
    </message>
    <message>
        <source>A cheap first step</source>
        <translation>Ein billiger erster Schritt</translation>
    </message>
    <message>
        <source>7, down the left side and along the bottom. A program that always steps to the smaller number starts to the right, and then cannot avoid a 9.</source>
        <translation>7, links hinunter und unten entlang. Ein Programm, das immer zur kleineren Zahl geht, beginnt nach rechts und kann dann einer 9 nicht mehr ausweichen.</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Kein Weg zurück</translation>
    </message>
    <message>
        <source>15, and every path crosses a 9. The trail of 1s adds up to only 11, but it needs steps up, which are not allowed.</source>
        <translation>15, und jeder Weg führt über eine 9. Die Spur aus Einsen ergibt nur 11, braucht aber Schritte nach oben, und die sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>Nothing to pay</source>
        <translation>Nichts zu zahlen</translation>
    </message>
    <message>
        <source>0, by right, down, down, right. A sum of 0 is a real sum, so a program cannot also use 0 to mean that a cell has not been reached.</source>
        <translation>0, über rechts, unten, unten, rechts. Die Summe 0 ist eine echte Summe, also kann ein Programm 0 nicht zugleich für ein noch nicht erreichtes Feld verwenden.</translation>
    </message>
    <message>
        <source>The largest numbers</source>
        <translation>Die größten Zahlen</translation>
    </message>
    <message>
        <source>1000. All six paths have five cells, so they tie. A program that uses 201 to stand for an impossibly large sum fails here.</source>
        <translation>1000. Alle sechs Wege haben fünf Felder und liegen daher gleichauf. Ein Programm, bei dem 201 für eine unmöglich große Summe steht, scheitert hier.</translation>
    </message>
    <message>
        <source>Each step goes to the smaller number</source>
        <translation>Jeder Schritt geht zur kleineren Zahl</translation>
    </message>
    <message>
        <source>Look at how your program chooses between right and down. Can a cheap step lead to costly ones later?</source>
        <translation>Sieh dir an, wie dein Programm zwischen rechts und unten wählt. Kann ein billiger Schritt später zu teuren führen?</translation>
    </message>
    <message>
        <source>Paths come in from outside the board</source>
        <translation>Wege kommen von außerhalb des Bretts herein</translation>
    </message>
    <message>
        <source>Follow a cell in the top row or the left column. Which sums does your program choose between there, and where do they come from?</source>
        <translation>Verfolge ein Feld in der obersten Zeile oder der linken Spalte. Zwischen welchen Summen wählt dein Programm dort, und woher kommen sie?</translation>
    </message>
    <message>
        <source>The first cell is not counted</source>
        <translation>Das erste Feld wird nicht mitgezählt</translation>
    </message>
    <message>
        <source>Try a board with a single cell. Where does its number get into your sum?</source>
        <translation>Probiere ein Brett mit einem einzigen Feld. Wo geht seine Zahl in deine Summe ein?</translation>
    </message>
    <message>
        <source>Sums do not build up along the top row</source>
        <translation>In der obersten Zeile wird nicht aufsummiert</translation>
    </message>
    <message>
        <source>Work out the sums for a board with one row by hand. At which cell does your program first disagree?</source>
        <translation>Rechne die Summen für ein Brett mit einer Zeile von Hand aus. Bei welchem Feld weicht dein Programm zuerst ab?</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>Are there exactly eight queens, with none attacking another?</source>
        <translation>Sind es genau acht Damen, von denen keine eine andere angreift?</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Across the board</source>
        <translation>Übers ganze Brett</translation>
    </message>
    <message>
        <source>Valid. There are eight queens, one in each row and each column, and no two share a diagonal. Several are a knight&apos;s move apart, which is safe.</source>
        <translation>valid: Es sind acht Damen, eine in jeder Zeile und jeder Spalte, und keine zwei stehen auf derselben Diagonale. Mehrere sind einen Springerzug voneinander entfernt, und das ist ungefährlich.</translation>
    </message>
    <message>
        <source>Two corners</source>
        <translation>Zwei Ecken</translation>
    </message>
    <message>
        <source>Invalid. The queens at the top left and the bottom right share the long diagonal, and no other pair attacks. A program that misses diagonals falling to the right, or stops one cell short, says valid.</source>
        <translation>invalid: Die Damen oben links und unten rechts stehen beide auf der langen Diagonale, und kein anderes Paar greift sich an. Ein Programm, das nach rechts fallende Diagonalen übersieht oder ein Feld zu früh aufhört, sagt valid.</translation>
    </message>
    <message>
        <source>One corner</source>
        <translation>Eine Ecke</translation>
    </message>
    <message>
        <source>Valid. The corner queen has the long diagonal to itself. A program that compares a queen with itself says invalid.</source>
        <translation>valid: Die Dame in der Ecke hat die lange Diagonale für sich. Ein Programm, das eine Dame mit sich selbst vergleicht, sagt invalid.</translation>
    </message>
    <message>
        <source>Look both ways</source>
        <translation>Nach beiden Seiten schauen</translation>
    </message>
    <message>
        <source>Invalid. Counting from 0, the queens at row 1, column 6 and row 5, column 2 share a diagonal, and no other pair attacks. A program that misses diagonals rising to the right says valid.</source>
        <translation>invalid: Ab 0 gezählt stehen die Damen in Zeile 1, Spalte 6 und Zeile 5, Spalte 2 auf derselben Diagonale, und kein anderes Paar greift sich an. Ein Programm, das nach rechts steigende Diagonalen übersieht, sagt valid.</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>Noch Platz</translation>
    </message>
    <message>
        <source>Invalid. No queen attacks another, but there are only seven. A program that never counts them says valid.</source>
        <translation>invalid: Keine Dame greift eine andere an, aber es sind nur sieben. Ein Programm, das sie nie zählt, sagt valid.</translation>
    </message>
    <message>
        <source>One in every row</source>
        <translation>Eine in jeder Zeile</translation>
    </message>
    <message>
        <source>Invalid. The queens in the top and bottom rows share a column, and no other pair attacks. A program that checks only rows and diagonals says valid.</source>
        <translation>invalid: Die Damen der obersten und der untersten Zeile stehen in derselben Spalte, und kein anderes Paar greift sich an. Ein Programm, das nur Zeilen und Diagonalen prüft, sagt valid.</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Eine halbe Drehung</translation>
    </message>
    <message>
        <source>Valid. The board looks the same after half a turn, and no two queens share a line. A program that lets a diagonal wrap round the edge finds attacks that are not there.</source>
        <translation>valid: Das Brett sieht nach einer halben Drehung gleich aus, und keine zwei Damen stehen auf einer Linie. Ein Programm, das eine Diagonale über den Rand hinaus auf der Gegenseite fortsetzt, findet Angriffe, die es nicht gibt.</translation>
    </message>
    <message>
        <source>One in every column</source>
        <translation>Eine in jeder Spalte</translation>
    </message>
    <message>
        <source>Invalid. Two queens share the last row but one, and no other pair attacks. A program that checks only columns and diagonals says valid.</source>
        <translation>invalid: Zwei Damen stehen in der vorletzten Zeile, und kein anderes Paar greift sich an. Ein Programm, das nur Spalten und Diagonalen prüft, sagt valid.</translation>
    </message>
    <message>
        <source>A busy board</source>
        <translation>Viel los auf dem Brett</translation>
    </message>
    <message>
        <source>Invalid. There are nine queens, so two must share a row. Without the right-hand queen of that pair, the board is valid, so a program that reads only the first queen in each row is fooled.</source>
        <translation>invalid: Es sind neun Damen, also müssen zwei in derselben Zeile stehen. Ohne die rechte dieser beiden ist das Brett gültig, daher lässt sich ein Programm täuschen, das nur die erste Dame jeder Zeile liest.</translation>
    </message>
    <message>
        <source>The queens are not counted</source>
        <translation>Die Damen werden nicht gezählt</translation>
    </message>
    <message>
        <source>The statement asks for two things. What does your program say about an empty board?</source>
        <translation>Der Aufgabentext verlangt zweierlei. Was sagt dein Programm zu einem leeren Brett?</translation>
    </message>
    <message>
        <source>Draw every line that a queen attacks along. Which of them does your program follow towards the bottom left?</source>
        <translation>Zeichne alle Linien, auf denen eine Dame angreift. Welcher davon folgt dein Programm nach links unten?</translation>
    </message>
    <message>
        <source>Diagonals that fall to the right are missed</source>
        <translation>Nach rechts fallende Diagonalen werden übersehen</translation>
    </message>
    <message>
        <source>Draw every line that a queen attacks along. Which of them does your program follow towards the bottom right?</source>
        <translation>Zeichne alle Linien, auf denen eine Dame angreift. Welcher davon folgt dein Programm nach rechts unten?</translation>
    </message>
    <message>
        <source>Queens in the same column are missed</source>
        <translation>Damen in derselben Spalte werden übersehen</translation>
    </message>
    <message>
        <source>Put one queen straight above another. Which part of your program notices?</source>
        <translation>Setze eine Dame genau über eine andere. Welcher Teil deines Programms bemerkt das?</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>How many rooms are there?</source>
        <translation>Wie viele Räume gibt es?</translation>
    </message>
    <message>
        <source>A floor plan</source>
        <translation>Ein Grundriss</translation>
    </message>
    <message>
        <source>5 rooms. Each floor cell that is not yet marked starts a new room, and the whole room is then marked. The single cell walled in at the upper right is easy to miss.</source>
        <translation>5 Räume. Jedes noch nicht markierte Bodenfeld beginnt einen neuen Raum, und dann wird der ganze Raum markiert. Das einzelne eingemauerte Feld oben rechts übersieht man leicht.</translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation>Massive Wand</translation>
    </message>
    <message>
        <source>0 rooms, because there is no floor. A program that starts its count at 1 fails here.</source>
        <translation>0 Räume, denn es gibt keinen Boden. Ein Programm, das bei 1 zu zählen beginnt, scheitert hier.</translation>
    </message>
    <message>
        <source>1 room. A single cell is a room, even with no walls round it. A program whose loops stop one short never looks at it and prints 0.</source>
        <translation>1 Raum. Ein einzelnes Feld ist ein Raum, auch ohne Wände ringsum. Ein Programm, dessen Schleifen eins zu früh aufhören, sieht es nie an und gibt 0 aus.</translation>
    </message>
    <message>
        <source>Corners that touch</source>
        <translation>Ecke an Ecke</translation>
    </message>
    <message>
        <source>5 rooms. Cells that meet only at a corner are not joined. A program that takes diagonal steps prints 1.</source>
        <translation>5 Räume. Felder, die sich nur an einer Ecke berühren, sind nicht verbunden. Ein Programm, das diagonale Schritte macht, gibt 1 aus.</translation>
    </message>
    <message>
        <source>A horseshoe</source>
        <translation>Ein Hufeisen</translation>
    </message>
    <message>
        <source>1 room. From the top of the left arm, the way to the top of the right arm ends with a step up. A program that spreads only right and down prints 2.</source>
        <translation>1 Raum. Der Weg von der Spitze des linken Arms zur Spitze des rechten endet mit einem Schritt nach oben. Ein Programm, das sich nur nach rechts und unten ausbreitet, gibt 2 aus.</translation>
    </message>
    <message>
        <source>1 room. Row 0 is part of the board like any other. A program that never steps into it counts each cell on its own and prints 4.</source>
        <translation>1 Raum. Zeile 0 gehört zum Brett wie jede andere. Ein Programm, das sie nie betritt, zählt jedes Feld einzeln und gibt 4 aus.</translation>
    </message>
    <message>
        <source>The far corner</source>
        <translation>Die hinterste Ecke</translation>
    </message>
    <message>
        <source>2 rooms. The second is the very last cell of the board. A program that stops before the last row or column prints 1.</source>
        <translation>2 Räume. Der zweite ist das allerletzte Feld des Bretts. Ein Programm, das vor der letzten Zeile oder Spalte aufhört, gibt 1 aus.</translation>
    </message>
    <message>
        <source>A ring of wall</source>
        <translation>Ein Mauerring</translation>
    </message>
    <message>
        <source>2 rooms: the corridor outside the ring and the cell inside it. The corridor is a loop, so a search that does not mark its cells goes round for ever.</source>
        <translation>2 Räume: der Gang außerhalb des Rings und das Feld darin. Der Gang ist ein Rundweg, also läuft eine Suche, die ihre Felder nicht markiert, ewig im Kreis.</translation>
    </message>
    <message>
        <source>Rooms spread only right and down</source>
        <translation>Räume breiten sich nur nach rechts und unten aus</translation>
    </message>
    <message>
        <source>Follow your search through a room shaped like a U. Does it reach both ends?</source>
        <translation>Verfolge deine Suche durch einen U-förmigen Raum. Erreicht sie beide Enden?</translation>
    </message>
    <message>
        <source>The last row and column start no rooms</source>
        <translation>In der letzten Zeile und Spalte beginnt kein Raum</translation>
    </message>
    <message>
        <source>Look at the loops that search for a new room. Which cell is the last one they visit?</source>
        <translation>Sieh dir die Schleifen an, die nach einem neuen Raum suchen. Welches Feld besuchen sie als letztes?</translation>
    </message>
    <message>
        <source>Word Search</source>
        <translation>Wortsuche</translation>
    </message>
    <message>
        <source>Is the word hidden in the board?</source>
        <translation>Ist das Wort im Brett versteckt?</translation>
    </message>
    <message>
        <source>word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>A winding word</source>
        <translation>Ein gewundenes Wort</translation>
    </message>
    <message>
        <source>True. The P in the corner leads to PLA and then a dead end. From the other P the word goes right, right, down, left, down, left.</source>
        <translation>true: Das P in der Ecke führt zu PLA und dann in eine Sackgasse. Vom anderen P aus geht das Wort nach rechts, rechts, unten, links, unten, links.</translation>
    </message>
    <message>
        <source>True. The one cell is the whole word. A program that notices the end of the word only after a step to another cell says false.</source>
        <translation>true: Das eine Feld ist das ganze Wort. Ein Programm, das das Wortende erst nach einem Schritt auf ein anderes Feld bemerkt, sagt false.</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>False. The word needs two Ls and two Es, and the board has one of each. A program that lets a path use a cell twice turns round at the V and says true.</source>
        <translation>false: Das Wort braucht zwei L und zwei E, und das Brett hat je eins. Ein Programm, bei dem ein Weg ein Feld zweimal benutzen darf, kehrt beim V um und sagt true.</translation>
    </message>
    <message>
        <source>False. The letters meet only at their corners. A program that takes diagonal steps says true.</source>
        <translation>false: Die Buchstaben berühren sich nur an den Ecken. Ein Programm, das diagonale Schritte macht, sagt true.</translation>
    </message>
    <message>
        <source>A false start</source>
        <translation>Ein Fehlstart</translation>
    </message>
    <message>
        <source>True, along the bottom row. The first S leads nowhere. A program that gives up after its first start says false.</source>
        <translation>true, entlang der untersten Zeile. Das erste S führt nirgendwohin. Ein Programm, das nach dem ersten Anfang aufgibt, sagt false.</translation>
    </message>
    <message>
        <source>A second try</source>
        <translation>Ein zweiter Versuch</translation>
    </message>
    <message>
        <source>True, from right to left. The try from the left O fails after it has used both Os, and the next try needs them again. A program that leaves them marked says false.</source>
        <translation>true, von rechts nach links. Der Versuch vom linken O aus scheitert, nachdem er beide O benutzt hat, und der nächste braucht sie wieder. Ein Programm, das sie markiert lässt, sagt false.</translation>
    </message>
    <message>
        <source>Every direction</source>
        <translation>Alle Richtungen</translation>
    </message>
    <message>
        <source>True. From the C at the bottom, the word goes up, right, up, left, left, down. A program that forgets any one of the four directions says false.</source>
        <translation>true: Vom C unten geht das Wort nach oben, rechts, oben, links, links, unten. Ein Programm, das auch nur eine der vier Richtungen vergisst, sagt false.</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Zu lang</translation>
    </message>
    <message>
        <source>False. Every letter matches, but the word has five letters and the board has only four cells. A program that avoids only the cell it has just left goes round in a circle and says true.</source>
        <translation>false: Jeder Buchstabe passt, aber das Wort hat fünf Buchstaben und das Brett nur vier Felder. Ein Programm, das nur das eben verlassene Feld meidet, läuft im Kreis und sagt true.</translation>
    </message>
    <message>
        <source>A cell is used twice</source>
        <translation>Ein Feld wird zweimal benutzt</translation>
    </message>
    <message>
        <source>Try a word that reads the same backwards. What stops your path from stepping onto a cell it has already used?</source>
        <translation>Probiere ein Wort, das rückwärts gelesen gleich lautet. Was hindert deinen Weg daran, ein schon benutztes Feld zu betreten?</translation>
    </message>
    <message>
        <source>Cells stay marked after a dead end</source>
        <translation>Felder bleiben nach einer Sackgasse markiert</translation>
    </message>
    <message>
        <source>Follow a try that fails part of the way through the word. What does the next try find in the cells it visited?</source>
        <translation>Verfolge einen Versuch, der mitten im Wort scheitert. Was findet der nächste Versuch in den Feldern, die dieser besucht hat?</translation>
    </message>
    <message>
        <source>Only the first start is tried</source>
        <translation>Nur der erste Anfang wird versucht</translation>
    </message>
    <message>
        <source>Look at the loops that search for the first letter. What happens when the word cannot be finished from the cell they find?</source>
        <translation>Sieh dir die Schleifen an, die den ersten Buchstaben suchen. Was passiert, wenn sich das Wort vom gefundenen Feld aus nicht vollenden lässt?</translation>
    </message>
    <message>
        <source>The end of the word is noticed too late</source>
        <translation>Das Wortende wird zu spät bemerkt</translation>
    </message>
    <message>
        <source>Try a board with a single cell and a word of that one letter. Which of your tests runs first once the letter has matched?</source>
        <translation>Probiere ein Brett mit einem einzigen Feld und ein Wort aus diesem einen Buchstaben. Welche deiner Bedingungen kommt zuerst dran, sobald der Buchstabe gepasst hat?</translation>
    </message>
    <message>
        <source>Ask: which four cells does the boat take? x is the column and y the row, both from 0.

Answer: x 1 to 4 in row 3. Each now holds the boat&apos;s ID; open water holds 0. Show &gt; The Number in Each Cell lays the array bare.

In code: the cell is grid[y * width + x].</source>
        <translation>Frage: Welche vier Felder belegt das Boot? x ist die Spalte und y die Zeile, beide ab 0.

Antwort: x 1 bis 4 in Zeile 3. Jedes enthält jetzt die ID des Boots; offenes Wasser enthält 0. Zeigen &gt; Die Zahl in jedem Feld legt das Array offen.

Im Code: Das Feld ist grid[y * width + x].</translation>
    </message>
    <message>
        <source>Placing a boat</source>
        <translation>Ein Boot setzen</translation>
    </message>
    <message>
        <source>Boat 1 starts at x 4 and just fits.

Ask: does boat 2, from x 5?

Answer: no. Its last part would be at x 8, and the columns end at 7.

Watch for: checking only the first cell. In a flat array the overhanging part lands at the start of the next row, and nothing crashes.</source>
        <translation>Boot 1 beginnt bei x 4 und passt gerade noch.

Frage: Passt auch Boot 2, ab x 5?

Antwort: Nein. Sein letzter Teil läge bei x 8, und die Spalten enden bei 7.

Vorsicht: Oft wird nur das erste Feld geprüft. In einem flachen Array landet der überstehende Teil am Anfang der nächsten Zeile, und nichts stürzt ab.</translation>
    </message>
    <message>
        <source>Up to the edge</source>
        <translation>Bis an den Rand</translation>
    </message>
    <message>
        <source>Ask: can boat 2 run down from 3, 0? And from 5, 1?

Answer: the first crosses boat 1 with its very last cell and is rejected. The second only touches, which is allowed.

Watch for: writing the ID while checking. A rejected boat must leave nothing behind.</source>
        <translation>Frage: Kann Boot 2 von 3, 0 aus nach unten verlaufen? Und von 5, 1 aus?

Antwort: Das erste kreuzt Boot 1 mit seinem allerletzten Feld und wird abgelehnt. Das zweite berührt es nur, und das ist erlaubt.

Vorsicht: Oft wird die ID schon beim Prüfen eingetragen. Ein abgelehntes Boot darf nichts hinterlassen.</translation>
    </message>
    <message>
        <source>Crossing or touching</source>
        <translation>Kreuzen oder berühren</translation>
    </message>
    <message>
        <source>Ask before each shot: what is the result, and which counts change?

Answers: MISS, ILLEGAL (no count changes), HIT, DUPLICATE, HIT, then after one more hit SUNK, and a HIT on boat 2.

Point out: the rules try the cases in order, and the first that fits is the result.</source>
        <translation>Frage vor jedem Schuss: Was ist das Ergebnis, und welche Zähler ändern sich?

Antworten: MISS, ILLEGAL (kein Zähler ändert sich), HIT, DUPLICATE, HIT, dann nach einem weiteren Treffer SUNK und ein HIT auf Boot 2.

Hinweis: Die Regeln gehen die Fälle der Reihe nach durch, und der erste passende ist das Ergebnis.</translation>
    </message>
    <message>
        <source>All five results</source>
        <translation>Alle fünf Ergebnisse</translation>
    </message>
    <message>
        <source>The ocean is 8 wide and 6 high.

Ask: are 7, 5 and 8, 2 and 3, 6 inside?

Answer: only the first. The test is x &gt;= width, not x &gt; width.

Watch for: with &gt;, the shot at 8, 2 reads cell 2 * 8 + 8, which is 0, 3, and hits boat 1 on the far side. Swapping width and height lets 3, 6 through.</source>
        <translation>Der Ozean ist 8 breit und 6 hoch.

Frage: Liegen (7, 5), (8, 2) und (3, 6) darin?

Antwort: Nur das erste. Die Bedingung ist x &gt;= width, nicht x &gt; width.

Vorsicht: Mit &gt; liest der Schuss auf 8, 2 das Feld 2 * 8 + 8, also 0, 3, und trifft Boot 1 auf der anderen Seite. Wer Breite und Höhe vertauscht, lässt 3, 6 durch.</translation>
    </message>
    <message>
        <source>One past the edge</source>
        <translation>Eins hinter dem Rand</translation>
    </message>
    <message>
        <source>Ask: what does a shot at -1, 3 do?

Answer: ILLEGAL, and no count changes.

Watch for: no check for negatives. Cell 3 * 8 - 1 exists: it is 7, 2, a part of boat 1.</source>
        <translation>Frage: Was bewirkt ein Schuss auf -1, 3?

Antwort: ILLEGAL, und kein Zähler ändert sich.

Vorsicht: Oft fehlt die Prüfung auf negative Werte. Das Feld 3 * 8 - 1 gibt es: Es ist 7, 2, ein Teil von Boot 1.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Unter null</translation>
    </message>
    <message>
        <source>Ask: this cell was missed before. Is it another miss?

Answer: DUPLICATE. Misses stays at 1.

In code: the first miss writes -1 into the cell for just this reason. A hit cell is known by holding more than 100.</source>
        <translation>Frage: Auf diesem Feld gab es schon einen Fehlschuss. Ist das ein weiterer?

Antwort: DUPLICATE. „Fehlschüsse“ bleibt bei 1.

Im Code: Genau deshalb schreibt der erste Fehlschuss -1 in das Feld. Ein getroffenes Feld erkennt man an einem Wert über 100.</translation>
    </message>
    <message>
        <source>The same water again</source>
        <translation>Wieder dasselbe Wasser</translation>
    </message>
    <message>
        <source>Ask: what is the result, and what will Hits be?

Answer: SUNK, and Hits is 4: the sinking shot is a hit too. The parts can be hit in any order.

Watch for: adding to Boats Sunk instead of to Hits, not as well as.</source>
        <translation>Frage: Was ist das Ergebnis, und was steht dann bei „Treffer“?

Antwort: SUNK, und „Treffer“ ist 4: Der versenkende Schuss ist auch ein Treffer. Die Teile können in beliebiger Reihenfolge getroffen werden.

Vorsicht: Oft wird „Versenkt“ anstelle von „Treffer“ erhöht, nicht zusätzlich.</translation>
    </message>
    <message>
        <source>The last part</source>
        <translation>Der letzte Teil</translation>
    </message>
    <message>
        <source>Ask: boat 3 has sunk. What does one more shot at it give?

Answer: DUPLICATE. The cell holds 103, and Boats Sunk stays at 1.

Watch for: counting hits on the boat before checking for a duplicate, which sinks it twice, or early.</source>
        <translation>Frage: Boot 3 ist gesunken. Was ergibt ein weiterer Schuss darauf?

Antwort: DUPLICATE. Das Feld enthält 103, und „Versenkt“ bleibt bei 1.

Vorsicht: Wer die Treffer am Boot zählt, bevor auf einen doppelten Schuss geprüft wird, versenkt es zweimal oder zu früh.</translation>
    </message>
    <message>
        <source>A shot at a wreck</source>
        <translation>Ein Schuss aufs Wrack</translation>
    </message>
    <message>
        <source>Boat 7 was placed first, then boat 2.

Ask: what does the cell at 2, 1 hold after the shot?

Answer: 107. The cell takes the boat&apos;s own ID, plus 100 when hit.

Watch for: numbering boats with a counter. It passes every test whose IDs happen to run 1, 2, 3.</source>
        <translation>Boot 7 wurde zuerst gesetzt, dann Boot 2.

Frage: Was enthält das Feld 2, 1 nach dem Schuss?

Antwort: 107. Das Feld bekommt die eigene ID des Boots, bei einem Treffer plus 100.

Vorsicht: Oft werden Boote mit einem Zähler nummeriert. Das besteht jeden Test, dessen IDs zufällig 1, 2, 3 lauten.</translation>
    </message>
    <message>
        <source>IDs out of order</source>
        <translation>IDs durcheinander</translation>
    </message>
    <message>
        <source>Hide the boat (Show &gt; Boats) and leave Analysis closed. Ask: one boat of length 3 lies somewhere here. Which first shot is best?

Answer: the centre, as Analysis shows. The boat has 30 places, 15 across and 15 down. 6 of them cover the centre, which is 20%, and only 2 cover a corner, which is 7%.

In code: try every place, and add 1 to each cell that it covers.

Point out: drag the boat, and the heat map stays as it is. It knows only what the shooter knows.</source>
        <translation>Blende das Boot aus (Zeigen &gt; Boote) und lass die Analyse geschlossen. Frage: Irgendwo hier liegt ein Boot der Länge 3. Welcher erste Schuss ist der beste?

Antwort: Die Mitte, wie die Analyse zeigt. Das Boot hat 30 Lagen, 15 waagerechte und 15 senkrechte. 6 davon bedecken die Mitte, das sind 20 %, und nur 2 eine Ecke, das sind 7 %.

Im Code: Probiere jede Lage und addiere 1 zu jedem Feld, das sie bedeckt.

Hinweis: Verschiebe das Boot, und die Heatmap bleibt, wie sie ist. Sie weiß nur, was man beim Schießen weiß.</translation>
    </message>
    <message>
        <source>Where can one boat be?</source>
        <translation>Wo kann ein Boot liegen?</translation>
    </message>
    <message>
        <source>Hide the boat (Show &gt; Boats), reveal the hit and leave Analysis closed. Ask: a boat of length 4, a miss and a hit. Are the four cells beside the hit equally good?

Answer: no; open Analysis. Four places are left, three across and one down. The cell on the right lies on 3 of them (75%), the left on 2 (50%), and those above and below on 1 (25%).

Point out: the miss at 2, 4 ruled out two of the three upright places. A miss is knowledge too.</source>
        <translation>Blende das Boot aus (Zeigen &gt; Boote), decke den Treffer auf und lass die Analyse geschlossen. Frage: Ein Boot der Länge 4, ein Fehlschuss und ein Treffer. Sind die vier Felder neben dem Treffer gleich gut?

Antwort: Nein; öffne die Analyse. Vier Lagen bleiben übrig, drei waagerechte und eine senkrechte. Das rechte Feld gehört zu 3 davon (75 %), das linke zu 2 (50 %), das obere und das untere zu je 1 (25 %).

Hinweis: Der Fehlschuss auf 2, 4 hat zwei der drei senkrechten Lagen ausgeschlossen. Auch ein Fehlschuss ist Wissen.</translation>
    </message>
    <message>
        <source>After a hit</source>
        <translation>Nach einem Treffer</translation>
    </message>
    <message>
        <source>Ask: the fleet covers 17 of the 100 cells. How many shots does random fire need to sink it?

Answer: about 95, since it must find the very last part. In Analysis, watch each strategy, undoing in between, and then race them. Hunt and target needs about 63 shots, parity about 55 and the likeliest cell about 45.

Point out: one game proves little, for the bars overlap. The error of a mean halves with four times the games.</source>
        <translation>Frage: Die Flotte bedeckt 17 der 100 Felder. Wie viele zufällige Schüsse braucht es, um sie zu versenken?

Antwort: Etwa 95, denn auch der allerletzte Teil muss gefunden werden. Sieh dir in der Analyse jede Strategie an, mach sie jeweils rückgängig und starte dann das Wettrennen. „Suchen und zielen“ braucht etwa 63 Schüsse, „Parität“ etwa 55 und „Heißestes Feld“ etwa 45.

Hinweis: Eine Partie beweist wenig, denn die Balken überlappen sich. Der Fehler eines Mittelwerts halbiert sich bei viermal so vielen Partien.</translation>
    </message>
    <message>
        <source>Four ways to fire</source>
        <translation>Vier Arten zu feuern</translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. Is the game lost?

Answer: yes. In this course the tail is solid, so the cells that count are those before the move.

Watch for: programs that move the body first and look afterwards.</source>
        <translation>Frage: Der Kopf zieht nach oben, wo die 7 liegt. Ist das Spiel verloren?

Antwort: Ja. In diesem Kurs ist der Schwanz fest, also zählen die Felder vor dem Zug.

Vorsicht bei Programmen, die erst den Körper bewegen und dann nachsehen.</translation>
    </message>
    <message>
        <source>Behind the tail</source>
        <translation>Hinter dem Schwanz</translation>
    </message>
    <message>
        <source>Ask: the head is in the last column. Where does it land?

Answer: in column 0 of the same row.

Watch for: programs that lose here, as the plain rules do.</source>
        <translation>Frage: Der Kopf ist in der letzten Spalte. Wo landet er?

Antwort: In Spalte 0 derselben Zeile.

Vorsicht bei Programmen, die hier verlieren, wie nach den Grundregeln.</translation>
    </message>
    <message>
        <source>At the right edge</source>
        <translation>Am rechten Rand</translation>
    </message>
    <message>
        <source>Ask: which way is the snake going?

Answer: right. It has just come through the edge, so the head goes on to column 1.

Watch for: head minus neck, which is -5 here and no step at all.</source>
        <translation>Frage: In welche Richtung zieht die Schlange?

Antwort: Nach rechts. Sie ist gerade über den Rand gekommen, also geht der Kopf weiter in Spalte 1.

Vorsicht: Kopf minus Hals ist hier -5 und gar kein Schritt.</translation>
    </message>
    <message>
        <source>Half on each side</source>
        <translation>Auf beiden Seiten</translation>
    </message>
    <message>
        <source>Ask: what is the row of the target?

Answer: 3, the last one.

Watch for: -1 % 4, which is 3 in Python but -1 in C, C++ and Java.</source>
        <translation>Frage: In welcher Zeile liegt das Ziel?

Antwort: In Zeile 3, der letzten.

Vorsicht: -1 % 4 ergibt 3 in Python, aber -1 in C, C++ und Java.</translation>
    </message>
    <message>
        <source>At the top edge</source>
        <translation>Am oberen Rand</translation>
    </message>
    <message>
        <source>Ask: the head comes back in at column 0. Is that cell free?

Answer: no. 4 leaves, but 5 moves in behind it, so YOU LOST.</source>
        <translation>Frage: Der Kopf kommt in Spalte 0 wieder herein. Ist dieses Feld frei?

Antwort: Nein. Die 4 geht, aber die 5 rückt nach, also YOU LOST.</translation>
    </message>
    <message>
        <source>A long way round</source>
        <translation>Einmal ganz herum</translation>
    </message>
    <message>
        <source>Ask: which way is the snake going? Nothing on the board says so, except that the head 0 moves straight away from the neck 1.

Answer: 0 goes right, and every other digit takes the cell of the one before it. The length stays 5, so the tail&apos;s old cell is empty afterwards.

In code: direction = head - neck, one subtraction for the row and one for the column.</source>
        <translation>Frage: In welche Richtung zieht die Schlange? Nichts auf dem Brett verrät es, außer dass der Kopf 0 geradeaus vom Hals 1 wegzieht.

Antwort: Die 0 geht nach rechts, und jede andere Ziffer rückt auf das Feld ihrer Vorgängerin. Die Länge bleibt 5, also ist das alte Feld des Schwanzes danach leer.

Im Code: direction = head - neck, eine Subtraktion für die Zeile und eine für die Spalte.</translation>
    </message>
    <message>
        <source>A plain move</source>
        <translation>Ein einfacher Zug</translation>
    </message>
    <message>
        <source>Ask: where does 4 go? And 9?

Answer: only the head has a direction. Each other segment simply steps into the cell of the digit below it, so bends stay where they are while the snake flows through them.

Watch for: programs that shift the whole snake one cell to the left.</source>
        <translation>Frage: Wohin geht die 4? Und die 9?

Antwort: Nur der Kopf hat eine Richtung. Jedes andere Segment rückt einfach auf das Feld der nächstkleineren Ziffer, also bleiben die Kurven, wo sie sind, während die Schlange hindurchgleitet.

Vorsicht bei Programmen, die die ganze Schlange um ein Feld nach links verschieben.</translation>
    </message>
    <message>
        <source>Round the corners</source>
        <translation>Um die Ecken</translation>
    </message>
    <message>
        <source>Ask: the head is in the last row. What is the row of its target?

Answer: row 2, and a board of two rows has only rows 0 and 1, so YOU LOST.

In code: test the target before reading the board there. The test is row &gt;= rows; with &gt; the program reads one past the end.</source>
        <translation>Frage: Der Kopf ist in der letzten Zeile. In welcher Zeile liegt sein Ziel?

Antwort: In Zeile 2, und ein Brett mit zwei Zeilen hat nur die Zeilen 0 und 1, also YOU LOST.

Im Code: Prüfe das Ziel, bevor du das Brett dort liest. Die Bedingung ist row &gt;= rows; mit &gt; liest das Programm eins über das Ende hinaus.</translation>
    </message>
    <message>
        <source>At the bottom edge</source>
        <translation>Am unteren Rand</translation>
    </message>
    <message>
        <source>Ask: what is the column of the target?

Answer: -1, so YOU LOST.

Watch for: a check of the far edges only. Python reads index -1 as the last column without complaint, so such a snake comes back in on the right.</source>
        <translation>Frage: In welcher Spalte liegt das Ziel?

Antwort: -1, also YOU LOST.

Vorsicht: Oft werden nur der rechte und der untere Rand geprüft. Python liest den Index -1 klaglos als letzte Spalte, also kommt so eine Schlange rechts wieder herein.</translation>
    </message>
    <message>
        <source>At the left edge</source>
        <translation>Am linken Rand</translation>
    </message>
    <message>
        <source>Ask: does reaching the edge lose?

Answer: no. Column 4 is still on the board; only leaving it loses.

Watch for: an edge test that is off by one the other way, and rows mixed up with columns. This board is 2 by 5, so a program that compares the column with the number of rows loses here.</source>
        <translation>Frage: Verliert man, wenn man den Rand erreicht?

Antwort: Nein. Spalte 4 liegt noch auf dem Brett; nur wer es verlässt, verliert.

Vorsicht bei einer Randprüfung, die in die andere Richtung um eins danebenliegt, und bei verwechselten Zeilen und Spalten. Dieses Brett ist 2 mal 5 groß, also verliert hier ein Programm, das die Spalte mit der Zahl der Zeilen vergleicht.</translation>
    </message>
    <message>
        <source>The last column</source>
        <translation>Die letzte Spalte</translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. But 7 is moving too, so is the cell free?

Answer: no. 7 leaves, but 8 moves in behind it, so YOU LOST. What counts is the board after the move.

What if: drag the tail back by one cell and ask again.</source>
        <translation>Frage: Der Kopf zieht nach oben, wo die 7 liegt. Aber die 7 zieht auch, ist das Feld also frei?

Antwort: Nein. Die 7 geht, aber die 8 rückt nach, also YOU LOST. Es zählt das Brett nach dem Zug.

Variante: Zieh den Schwanz um ein Feld zurück und frag noch einmal.</translation>
    </message>
    <message>
        <source>One too long</source>
        <translation>Um eins zu lang</translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. Is the game lost?

Answer: no. 7 is the tail, and nothing follows it, so its cell is free after the move. This is the trap that most wrong programs fall into.

In code: clear the tail&apos;s cell first, and only then look at the target.</source>
        <translation>Frage: Der Kopf zieht nach oben, wo die 7 liegt. Ist das Spiel verloren?

Antwort: Nein. Die 7 ist der Schwanz, und nichts folgt ihr, also ist ihr Feld nach dem Zug frei. In diese Falle tappen die meisten falschen Programme.

Im Code: Leere zuerst das Feld des Schwanzes und sieh dir erst dann das Ziel an.</translation>
    </message>
    <message>
        <source>Ask: write down the whole board after the move.

Answer: 076 / 1.5 / 234. The head takes the tail&apos;s cell.

Watch for: programs that write the new head first and clear the old tail afterwards. Here both are the same cell, so they rub out the head.</source>
        <translation>Frage: Wie sieht das ganze Brett nach dem Zug aus? Lass es aufschreiben.

Antwort: 076 / 1.5 / 234. Der Kopf nimmt das Feld des Schwanzes ein.

Vorsicht bei Programmen, die erst den neuen Kopf eintragen und danach den alten Schwanz löschen. Hier ist beides dasselbe Feld, also löschen sie den Kopf.</translation>
    </message>
    <message>
        <source>A full ring</source>
        <translation>Ein geschlossener Ring</translation>
    </message>
    <message>
        <source>Ask: which cell is the tail?

Answer: 1 is both neck and tail. After the move the snake is in rows 2 and 3.

Watch for: programs that look for a 9, or for a 2, without checking that it is there. The tail is the highest digit on the board.</source>
        <translation>Frage: Welches Feld ist der Schwanz?

Antwort: Die 1 ist Hals und Schwanz zugleich. Nach dem Zug liegt die Schlange in den Zeilen 2 und 3.

Vorsicht bei Programmen, die eine 9 oder eine 2 suchen, ohne zu prüfen, ob es sie gibt. Der Schwanz ist die höchste Ziffer auf dem Brett.</translation>
    </message>
    <message>
        <source>The shortest snake</source>
        <translation>Die kürzeste Schlange</translation>
    </message>
    <message>
        <source>Here the snake is steered: down, left, up.

Ask before each move: where does the head land?

Point out: a move goes straight, left or right, never back into the neck. Only the first line of the rules changes. Try it yourself in Steer, with the arrow keys.</source>
        <translation>Hier wird die Schlange gelenkt: nach unten, links, oben.

Frage vor jedem Zug: Wo landet der Kopf?

Hinweis: Ein Zug geht geradeaus, nach links oder nach rechts, nie zurück in den Hals. Nur die erste Zeile der Regeln ändert sich. Probiere es unter „Lenken“ selbst aus, mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Ask: the apple is three cells away. How many moves does the snake need?

Answer: 7, over the top of the wall. Open Analysis to see the route, and play it.

Point out: choose Step through the search and press Page Down. Breadth-first search finds everything 1 move away, then 2, then 3, so the first time that it meets the apple is by a shortest route.

In code: a queue. Take a state from the front, and add its unseen successors at the back.</source>
        <translation>Frage: Der Apfel ist drei Felder entfernt. Wie viele Züge braucht die Schlange?

Antwort: 7, oben um die Wand herum. Öffne die Analyse, um den Weg zu sehen, und spiel ihn ab.

Hinweis: Wähle „Suche schrittweise“ und drücke Bild ab. Die Breitensuche findet alles, was 1 Zug entfernt ist, dann 2, dann 3. Wenn sie den Apfel zum ersten Mal erreicht, dann also auf einem kürzesten Weg.

Im Code: eine Warteschlange. Nimm vorn einen Zustand heraus und hänge seine noch nicht gesehenen Nachfolger hinten an.</translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation>Der kürzeste Weg</translation>
    </message>
    <message>
        <source>Ask: straight on is a wall, and the snake&apos;s own tail fills the only gap. If it steers, is there a route?

Answer: yes, 6 moves: up three times, then left three times. By the time the head gets there, 5 and 6 have gone. Open Analysis and play the route.

Watch for: searches that treat the body as a wall. They report no route here.</source>
        <translation>Frage: Geradeaus steht eine Wand, und der eigene Schwanz der Schlange füllt die einzige Lücke. Gibt es einen Weg, wenn sie gelenkt wird?

Antwort: Ja, 6 Züge: dreimal nach oben, dann dreimal nach links. Bis der Kopf dort ankommt, sind die 5 und die 6 weg. Öffne die Analyse und spiel den Weg ab.

Vorsicht bei Suchen, die den Körper als Wand behandeln. Sie finden hier keinen Weg.</translation>
    </message>
    <message>
        <source>The body moves away</source>
        <translation>Der Körper macht Platz</translation>
    </message>
    <message>
        <source>Ask: the apple is just behind the tail. How many moves?

Answer: 11. The snake cannot reverse, so it loops round the four cells on the right and comes back. Analysis shows two numbers on the cells that the head visits twice.

Watch for: marking cells as visited, which forbids the way back. A state is the whole snake, not only the head&apos;s cell.

Try: put a wall in the bottom right corner. The apple is not walled off, yet there is no route.</source>
        <translation>Frage: Der Apfel liegt direkt hinter dem Schwanz. Wie viele Züge?

Antwort: 11. Die Schlange kann nicht rückwärts ziehen, also wendet sie auf den vier Feldern rechts und kommt zurück. Die Analyse zeigt zwei Zahlen auf den Feldern, die der Kopf zweimal besucht.

Vorsicht: Wer Felder als besucht markiert, verbietet den Rückweg. Ein Zustand ist die ganze Schlange, nicht nur das Feld des Kopfes.

Zum Ausprobieren: Setze eine Wand in die rechte untere Ecke. Der Apfel ist nicht eingemauert, und doch gibt es keinen Weg.</translation>
    </message>
    <message>
        <source>Room to turn round</source>
        <translation>Platz zum Wenden</translation>
    </message>
    <message>
        <source>Ask: what is the verdict, and could this board really happen?

Answer: X win. X moves first, so after X&apos;s move X has one mark more than O: three against two fits.

Point out: the rules run from the top, and the first verdict that fits is the answer.</source>
        <translation>Frage: Wie lautet das Urteil, und kann dieses Brett wirklich vorkommen?

Antwort: X win. X beginnt, hat also nach dem eigenen Zug ein Zeichen mehr als O: Drei gegen zwei passt.

Hinweis: Die Regeln gelten von oben nach unten, und das erste passende Urteil ist die Antwort.</translation>
    </message>
    <message>
        <source>Five marks</source>
        <translation>Fünf Zeichen</translation>
    </message>
    <message>
        <source>Ask: X has three marks and O has three. Whose turn would it be?

Answer: X&apos;s, which means O moved last, and that move made the line: O win.

Watch for: X could finish the top row, but the game is over. A program that looks for threats before wins says Next win.</source>
        <translation>Frage: X hat drei Zeichen und O auch. Wer wäre am Zug?

Antwort: X. Also hat O zuletzt gezogen, und dieser Zug hat die Reihe vollendet: O win.

Vorsicht: X könnte die oberste Zeile vollenden, aber die Partie ist zu Ende. Ein Programm, das erst nach Drohungen und dann nach Siegen sucht, sagt Next win.</translation>
    </message>
    <message>
        <source>Six marks</source>
        <translation>Sechs Zeichen</translation>
    </message>
    <message>
        <source>Ask: how many lines must be checked before calling it a draw?

Answer: all eight: three rows, three columns, two diagonals. None is finished and no cell is empty: Draw.

Only 16 of the 19,683 boards are draws.</source>
        <translation>Frage: Wie viele Reihen muss man prüfen, bevor ein Unentschieden feststeht?

Antwort: Alle acht: drei Zeilen, drei Spalten, zwei Diagonalen. Keine ist vollendet, und kein Feld ist leer: Draw.

Nur 16 der 19.683 Bretter sind unentschieden.</translation>
    </message>
    <message>
        <source>Ask: both players are one mark short of a line. Who moves next?

Answer: the counts are level, so X does, and finishes the top row: Next win.

Watch for: the gap is in the middle of the line. Programs that only look for two neighbours miss it.</source>
        <translation>Frage: Beiden fehlt ein Zeichen zu einer Reihe. Wer zieht als Nächstes?

Antwort: Beide haben gleich viele Zeichen, also zieht X und vollendet die oberste Zeile: Next win.

Vorsicht: Die Lücke liegt in der Mitte der Reihe. Programme, die nur nach zwei Nachbarn suchen, übersehen sie.</translation>
    </message>
    <message>
        <source>Two marks each</source>
        <translation>Je zwei Zeichen</translation>
    </message>
    <message>
        <source>Ask: X threatens two lines. Is that Next win?

Answer: no. X has one mark more, so it is O&apos;s turn, and O cannot finish anything: Next cannot win.

Point out: the exercise looks one move ahead, for the player to move. That X is sure to win later does not count.</source>
        <translation>Frage: X droht mit zwei Reihen. Ist das Next win?

Antwort: Nein. X hat ein Zeichen mehr, also ist O am Zug, und O kann nichts vollenden: Next cannot win.

Hinweis: Die Aufgabe blickt einen Zug voraus, für die Seite am Zug. Dass X später sicher gewinnt, zählt nicht.</translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation>Wer ist am Zug?</translation>
    </message>
    <message>
        <source>Ask: list the moves that led here.

Answer: there are none. X moves first, so O can never be ahead: Invalid.

In code: lead = count(X) - count(O) must be 0 or 1.</source>
        <translation>Frage: Welche Züge haben hierher geführt?

Antwort: Es gibt keine. X beginnt, also kann O nie vorn liegen: Invalid.

Im Code: lead = count(X) - count(O) muss 0 oder 1 sein.</translation>
    </message>
    <message>
        <source>Count the marks</source>
        <translation>Zeichen zählen</translation>
    </message>
    <message>
        <source>Ask: X needs one more for the top row. Next win?

Answer: Invalid. X has moved twice and O never.

Watch for: checking only that O is not ahead. That one slip lets thousands of impossible boards through, and the exercise&apos;s sample does not catch it.</source>
        <translation>Frage: X fehlt ein Zeichen für die oberste Zeile. Next win?

Antwort: Invalid. X hat zweimal gezogen und O nie.

Vorsicht: Oft wird nur geprüft, dass O nicht vorn liegt. Dieser eine Fehler lässt Tausende unmöglicher Bretter durch, und das Beispiel der Aufgabe deckt ihn nicht auf.</translation>
    </message>
    <message>
        <source>Count them again</source>
        <translation>Wieder zählen</translation>
    </message>
    <message>
        <source>Ask: the counts are level and X has a line. X win?

Answer: Invalid. Level counts mean that O moved last, but the game ended when X made the line.

In code: a line for X needs lead 1, and a line for O needs lead 0. What if: drag one O off the board.</source>
        <translation>Frage: Beide haben gleich viele Zeichen, und X hat eine Reihe. X win?

Antwort: Invalid. Gleich viele Zeichen heißt, dass O zuletzt gezogen hat, aber die Partie endete, als X die Reihe vollendete.

Im Code: Eine Reihe für X verlangt lead 1, eine Reihe für O lead 0. Variante: Zieh ein O vom Brett.</translation>
    </message>
    <message>
        <source>Play after a win?</source>
        <translation>Weiterspielen nach dem Sieg?</translation>
    </message>
    <message>
        <source>Ask: who won?

Answer: nobody can have. Play stops at the first line, so both players never have one: Invalid.

Watch for: returning at the first line found. Look for the lines of both players before deciding.</source>
        <translation>Frage: Wer hat gewonnen?

Antwort: Niemand kann gewonnen haben. Die Partie endet mit der ersten Reihe, also haben nie beide eine: Invalid.

Vorsicht: Oft steht das return schon bei der ersten gefundenen Reihe. Suche die Reihen beider Seiten, bevor du entscheidest.</translation>
    </message>
    <message>
        <source>Two winners?</source>
        <translation>Zwei Sieger?</translation>
    </message>
    <message>
        <source>Ask: X has two lines, and the board is full. Invalid, Draw or X win?

Answer: X win. The top right corner lies on both lines, so one move made them both. Step back to see such a game.

Watch for: calling every board with two lines invalid, and testing for a full board before testing for lines.</source>
        <translation>Frage: X hat zwei Reihen, und das Brett ist voll. Invalid, Draw oder X win?

Antwort: X win. Die rechte obere Ecke liegt auf beiden Reihen, also hat ein Zug beide vollendet. Geh zurück, um eine solche Partie zu sehen.

Vorsicht: Oft gilt jedes Brett mit zwei Reihen als ungültig, oder es wird erst auf ein volles Brett und dann auf Reihen geprüft.</translation>
    </message>
    <message>
        <source>Two lines at once</source>
        <translation>Zwei Reihen auf einmal</translation>
    </message>
    <message>
        <source>Ask: going through the columns from the left, what do you meet first?

Answer: two O and a gap, on O&apos;s turn. But the next column is a finished line, so the verdict is X win.

Watch for: one loop that stops at the first win or threat. Wins need a full pass of their own.</source>
        <translation>Frage: Worauf stößt man zuerst, wenn man die Spalten von links durchgeht?

Antwort: Auf zwei O und eine Lücke, und O ist am Zug. Aber die nächste Spalte ist eine fertige Reihe, also lautet das Urteil X win.

Vorsicht bei einer einzigen Schleife, die beim ersten Sieg oder der ersten Drohung abbricht. Siege brauchen einen eigenen, vollständigen Durchlauf.</translation>
    </message>
    <message>
        <source>A win and a threat</source>
        <translation>Ein Sieg und eine Drohung</translation>
    </message>
    <message>
        <source>Ask: a line of 3 wins, the counts fit, and only X has lines. X win?

Answer: Invalid. No single mark lies on both lines, so one was finished before the other and play went on.

On 3 by 3 this cannot happen with legal counts, which is why the exercise&apos;s solutions can skip the check.</source>
        <translation>Frage: Eine 3er-Reihe gewinnt, die Anzahlen passen, und nur X hat Reihen. X win?

Antwort: Invalid. Kein Zeichen liegt auf beiden Reihen, also war eine vor der anderen fertig, und es wurde weitergespielt.

Auf 3 mal 3 Feldern kann das mit gültigen Anzahlen nicht passieren; deshalb dürfen die Lösungen der Aufgabe diese Prüfung weglassen.</translation>
    </message>
    <message>
        <source>On a larger board</source>
        <translation>Auf einem größeren Brett</translation>
    </message>
    <message>
        <source>Ask: X is to move. Can X force a win, whatever O does?

Answer: yes, in the centre or anywhere in the left column; the other four cells only draw. Open Analysis: the win takes 5 moves, three of X and two of O.

Point out: a move is worth what the opponent&apos;s best reply leaves. That is minimax.

Try: drag the O about. Only the centre holds the draw against a corner.</source>
        <translation>Frage: X ist am Zug. Kann X den Sieg erzwingen, egal was O tut?

Antwort: Ja, in der Mitte oder irgendwo in der linken Spalte; die anderen vier Felder führen nur zum Unentschieden. Öffne die Analyse: Der Sieg dauert 5 Züge, drei von X und zwei von O.

Hinweis: Ein Zug ist so viel wert, wie die beste Antwort der Gegenseite übrig lässt. Das ist Minimax.

Zum Ausprobieren: Verschiebe das O. Gegen eine Ecke hält nur die Mitte das Unentschieden.</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Bestes Spiel</translation>
    </message>
    <message>
        <source>Play the game from the start, then ask: which of O&apos;s moves lost it?

Answer: move 4, the top right corner, which Analysis marks. It forces X to block in the bottom left corner, and that block makes two threats at once. Any of the four edge cells would have drawn.

Point out: O&apos;s last move looks like the mistake, but by then every move lost.</source>
        <translation>Spiel die Partie von Anfang an ab und frag dann: Mit welchem Zug hat O sie verloren?

Antwort: Mit Zug 4, der rechten oberen Ecke, den die Analyse markiert. Er zwingt X, in der linken unteren Ecke zu blocken, und dieser Block schafft zwei Drohungen auf einmal. Jedes der vier Randfelder hätte zum Unentschieden geführt.

Hinweis: Der letzte Zug von O sieht wie der Fehler aus, aber da verlor schon jeder Zug.</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>Wo ging sie verloren?</translation>
    </message>
    <message>
        <source>Ask: X is to move, and three cells are left. Draw every way that the game can go on, and score the ends +1, 0 or -1 for X.

Answer: 12 boards, this one included. X takes the highest value and O the lowest, so the three moves are worth 0, +1 and 0. Check with Step through minimax, in Analysis.

Point out: alpha-beta visits only 10. X is already sure of +1 when it tries the third move, and O&apos;s first reply shows that this move can be no better, so O&apos;s second is skipped.</source>
        <translation>Frage: X ist am Zug, und drei Felder sind frei. Zeichne alle möglichen Fortsetzungen der Partie und bewerte die Enden für X mit +1, 0 oder -1.

Antwort: 12 Bretter, dieses mitgezählt. X nimmt den höchsten Wert und O den niedrigsten, also sind die drei Züge 0, +1 und 0 wert. Prüfe es in der Analyse mit „Minimax schrittweise“.

Hinweis: Alpha-Beta besucht nur 10. X hat +1 schon sicher, wenn es den dritten Zug probiert, und die erste Antwort von O zeigt, dass dieser Zug nicht besser sein kann; also wird die zweite übersprungen.</translation>
    </message>
    <message>
        <source>A small game tree</source>
        <translation>Ein kleiner Spielbaum</translation>
    </message>
    <message>
        <source>Keep the score of a game of Battleship. The ocean is W cells wide and H high; x is the column and y the row, both from 0 at the top left. A cell holds `0` for open water, `-1` for a miss, a boat&apos;s ID for an unhurt part of it, or 100 plus the ID for a part that was hit.</source>
        <translation>Führe Buch über eine Partie Schiffe versenken. Der Ozean ist W Felder breit und H hoch; x ist die Spalte und y die Zeile, beide ab 0 von oben links gezählt. Ein Feld enthält `0` für offenes Wasser, `-1` für einen Fehlschuss, die ID eines Boots für einen unversehrten Teil davon oder 100 plus die ID für einen getroffenen Teil.</translation>
    </message>
    <message>
        <source>A boat is 4 cells long and runs right (`h`) or down (`v`) from its position. It is accepted if all its cells are in the ocean and hold `0`. A rejected boat changes nothing.</source>
        <translation>Ein Boot ist 4 Felder lang und verläuft von seiner Position aus nach rechts (`h`) oder nach unten (`v`). Es wird angenommen, wenn alle seine Felder im Ozean liegen und `0` enthalten. Ein abgelehntes Boot ändert nichts.</translation>
    </message>
    <message>
        <source>A shot has the first of these results that fits:</source>
        <translation>Ein Schuss hat das erste dieser Ergebnisse, das zutrifft:</translation>
    </message>
    <message>
        <source>- `ILLEGAL` outside the ocean, which changes nothing;
- `MISS` on open water, which counts as a miss;
- `DUPLICATE` on a cell that was shot before, which counts as a duplicate;
- `SUNK` on a boat&apos;s last unhurt part, which counts as a hit and as a sunk boat;
- `HIT` on any other part, which counts as a hit.</source>
        <translation>- `ILLEGAL` außerhalb des Ozeans; das ändert nichts;
- `MISS` auf offenem Wasser; das zählt als Fehlschuss;
- `DUPLICATE` auf einem schon beschossenen Feld; das zählt als doppelter Schuss;
- `SUNK` auf dem letzten unversehrten Teil eines Boots; das zählt als Treffer und als versenktes Boot;
- `HIT` auf jedem anderen Teil; das zählt als Treffer.</translation>
    </message>
    <message>
        <source>## Input</source>
        <translation>## Eingabe</translation>
    </message>
    <message>
        <source>A line `ocean W H B`, with W and H from 1 to 100 and B from 1 to 99, then one command a line. An ID is from 1 to B and never that of an accepted boat. No boat is placed after a shot. Coordinates may lie outside the ocean, and may be negative.</source>
        <translation>Eine Zeile `ocean W H B` mit W und H von 1 bis 100 und B von 1 bis 99, dann ein Befehl pro Zeile. Eine ID geht von 1 bis B und ist nie die eines schon angenommenen Boots. Nach einem Schuss wird kein Boot mehr gesetzt. Koordinaten können außerhalb des Ozeans liegen und negativ sein.</translation>
    </message>
    <message>
        <source>## Output</source>
        <translation>## Ausgabe</translation>
    </message>
    <message>
        <source>- For `place ID x y h` (or `v`): `Boat placement is accepted.` or `Boat placement is rejected.`
- For `stats`: four lines with the counts so far, after `Hits:`, `Misses:`, `Duplicates:` and `Boats Sunk:`.
- For `board`: the rows of the ocean, with spaces between the cells.
- For `shot x y`: `Shot: x, y` and the result, then what `stats` and `board` print.</source>
        <translation>- Für `place ID x y h` (oder `v`): `Boat placement is accepted.` oder `Boat placement is rejected.`
- Für `stats`: vier Zeilen mit den bisherigen Anzahlen, jeweils nach `Hits:` (Treffer), `Misses:` (Fehlschüsse), `Duplicates:` (doppelte Schüsse) und `Boats Sunk:` (versenkte Boote).
- Für `board`: die Zeilen des Ozeans, mit Leerzeichen zwischen den Feldern.
- Für `shot x y`: `Shot: x, y` und das Ergebnis, dann das, was `stats` und `board` ausgeben.</translation>
    </message>
    <message>
        <source>The amount of white space between words does not matter.</source>
        <translation>Wie viel Leerraum zwischen den Wörtern steht, spielt keine Rolle.</translation>
    </message>
    <message>
        <source>The starter files read and print for you, and leave placing a boat and taking a shot.</source>
        <translation>Die Vorlagen übernehmen das Lesen und Ausgeben; dir bleiben das Setzen eines Boots und das Schießen.</translation>
    </message>
    <message>
        <source>A snake lies on a board. Its head is the digit `0`, its neck is `1`, and the digits go on in order to its tail. Each shares a side with the one before it. A dot is an empty cell.</source>
        <translation>Auf einem Brett liegt eine Schlange. Ihr Kopf ist die Ziffer `0`, ihr Hals die `1`, und die Ziffern gehen der Reihe nach weiter bis zum Schwanz. Jede hat mit der vorigen eine gemeinsame Seite. Ein Punkt ist ein leeres Feld.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head leaves the board, or enters a cell that another segment holds after the move.</source>
        <translation>In einem Zug geht der Kopf ein Feld geradeaus, vom Hals weg, und jedes andere Segment rückt auf das alte Feld seines Vorgängers. Das Spiel ist verloren, wenn der Kopf das Brett verlässt oder ein Feld betritt, auf dem nach dem Zug ein anderes Segment liegt.</translation>
    </message>
    <message>
        <source>Up to 2,000 boards, with a blank line between them. A board has 1 to 11 rows of 1 to 11 cells, and one snake of 2 to 10 segments.</source>
        <translation>Bis zu 2000 Bretter, jeweils durch eine Leerzeile getrennt. Ein Brett hat 1 bis 11 Zeilen mit 1 bis 11 Feldern und genau eine Schlange aus 2 bis 10 Segmenten.</translation>
    </message>
    <message>
        <source>For each board, its rows after one move, or `YOU LOST`. Put a blank line between answers.</source>
        <translation>Für jedes Brett seine Zeilen nach einem Zug oder `YOU LOST`. Setze eine Leerzeile zwischen die Antworten.</translation>
    </message>
    <message>
        <source>The starter files read and print for you, and leave one move. In C++, Java and Python that is the method `move` of the class `SnakeMove`, which takes the rows and returns the new rows, or the one row `YOU LOST`.</source>
        <translation>Die Vorlagen übernehmen das Lesen und Ausgeben; dir bleibt der eine Zug. In C++, Java und Python ist das die Methode `move` der Klasse `SnakeMove`, die die Zeilen bekommt und die neuen Zeilen zurückgibt oder als einzige Zeile `YOU LOST`.</translation>
    </message>
    <message>
        <source>Two players take turns to mark a free cell of a 3 by 3 board, and X starts. Play stops as soon as one of them has a line: a whole row, column or diagonal. Judge some boards.</source>
        <translation>Zwei Personen setzen abwechselnd ihr Zeichen auf ein freies Feld eines Bretts mit 3 mal 3 Feldern, und X beginnt. Die Partie endet, sobald eine von ihnen eine Reihe hat: eine ganze Zeile, Spalte oder Diagonale. Beurteile einige Bretter.</translation>
    </message>
    <message>
        <source>The number of boards, at most 2,000. Then three rows for each board, of `X`, `O` and `_` for a free cell.</source>
        <translation>Die Anzahl der Bretter, höchstens 2000. Dann für jedes Brett drei Zeilen aus `X`, `O` und `_` für ein freies Feld.</translation>
    </message>
    <message>
        <source>For each board, one line with the first of these that fits:</source>
        <translation>Für jedes Brett eine Zeile mit dem ersten dieser Urteile, das zutrifft:</translation>
    </message>
    <message>
        <source>- `Invalid` if no game reaches the board;
- `X win` if X has a line;
- `O win` if O has a line;
- `Draw` if the board is full;
- `Next win` if the player whose turn it is can finish a line with this one move;
- `Next cannot win` otherwise.</source>
        <translation>- `Invalid`, wenn keine Partie zu diesem Brett führt;
- `X win`, wenn X eine Reihe hat;
- `O win`, wenn O eine Reihe hat;
- `Draw`, wenn das Brett voll ist;
- `Next win`, wenn die Person am Zug mit diesem einen Zug eine Reihe vollenden kann;
- `Next cannot win` in allen anderen Fällen.</translation>
    </message>
    <message>
        <source>Make one move in the game 2048. Every tile slides as far as it can in the given direction.</source>
        <translation>Führe einen Zug im Spiel 2048 aus. Jede Kachel gleitet so weit wie möglich in die angegebene Richtung.</translation>
    </message>
    <message>
        <source>When two equal tiles meet, they merge into one of twice the value. The new tile cannot merge again in this move. Tiles nearest the side they move towards merge first. No extra tile appears afterwards.</source>
        <translation>Treffen zwei gleiche Kacheln aufeinander, verschmelzen sie zu einer mit dem doppelten Wert. Die neue Kachel kann in diesem Zug nicht noch einmal verschmelzen. Zuerst verschmelzen die Kacheln, die dem Rand am nächsten sind, auf den sie sich zubewegen. Danach erscheint keine zusätzliche Kachel.</translation>
    </message>
    <message>
        <source>**Input.** Four lines have four numbers each, a space apart. An empty cell is `0`. A tile is a power of two from `2` to `2048`. A fifth line gives the direction: `0` for left, `1` for up, `2` for right or `3` for down.</source>
        <translation>**Eingabe.** Vier Zeilen mit je vier Zahlen, durch ein Leerzeichen getrennt. Ein leeres Feld ist `0`. Eine Kachel ist eine Zweierpotenz von `2` bis `2048`. Eine fünfte Zeile gibt die Richtung an: `0` für links, `1` für oben, `2` für rechts oder `3` für unten.</translation>
    </message>
    <message>
        <source>**Output.** Print the board after the move, as four lines of four numbers, a space apart.</source>
        <translation>**Ausgabe.** Gib das Brett nach dem Zug aus, als vier Zeilen mit je vier Zahlen, durch ein Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Say who has won a game of Connect Four.</source>
        <translation>Bestimme, wer eine Partie „Vier gewinnt“ gewonnen hat.</translation>
    </message>
    <message>
        <source>Red and Yellow take turns to drop a disc into a column, and Red starts. The disc falls to the lowest empty cell. A player wins with four or more discs in an unbroken line, along a row, a column or a diagonal. The game stops there.</source>
        <translation>Rot und Gelb werfen abwechselnd einen Stein in eine Spalte, und Rot beginnt. Der Stein fällt auf das unterste leere Feld. Es gewinnt, wer vier oder mehr Steine in einer ununterbrochenen Reihe hat, entlang einer Zeile, einer Spalte oder einer Diagonale. Damit endet die Partie.</translation>
    </message>
    <message>
        <source>Your function gets the board as characters, in 6 rows of 7 with the top row first: `.` is empty, `R` is red and `Y` is yellow. The position always comes from a real game, which may not be over.</source>
        <translation>Deine Funktion bekommt das Brett als Zeichen, in 6 Zeilen zu je 7, die oberste Zeile zuerst: `.` ist leer, `R` ist rot und `Y` ist gelb. Die Stellung stammt immer aus einer echten Partie, die noch nicht zu Ende sein muss.</translation>
    </message>
    <message>
        <source>It returns the text `Red` or `Yellow` if that player has won. Otherwise it returns `Draw` if the board is full, and `None` if there is still room to play.</source>
        <translation>Sie gibt den Text `Red` zurück, wenn Rot gewonnen hat, und `Yellow`, wenn Gelb gewonnen hat. Andernfalls gibt sie `Draw` zurück, wenn das Brett voll ist, und `None`, wenn noch Platz zum Spielen ist.</translation>
    </message>
    <message>
        <source>The board is a map of the sea. Count its islands.</source>
        <translation>Das Brett ist eine Seekarte. Zähle ihre Inseln.</translation>
    </message>
    <message>
        <source>Two land cells are on the same island if you can walk from one to the other. Each step goes up, down, left or right, and stays on land. An island can have any shape, and may be a single cell or touch the edge of the map.</source>
        <translation>Zwei Landfelder gehören zur selben Insel, wenn man vom einen zum anderen gehen kann. Jeder Schritt geht nach oben, unten, links oder rechts und bleibt an Land. Eine Insel kann jede Form haben; sie kann aus einem einzigen Feld bestehen oder den Rand der Karte berühren.</translation>
    </message>
    <message>
        <source>Your function gets the board as characters: `0` is water and `1` is land. There are from 1 to 50 rows and from 1 to 50 columns. It returns the number of islands, and may change the board as it works.</source>
        <translation>Deine Funktion bekommt das Brett als Zeichen: `0` ist Wasser und `1` ist Land. Es gibt 1 bis 50 Zeilen und 1 bis 50 Spalten. Sie gibt die Anzahl der Inseln zurück und darf das Brett dabei verändern.</translation>
    </message>
    <message>
        <source>Find a shortest path from A to B. Each step goes one cell up, down, left or right. You cannot walk into a wall or off the board.</source>
        <translation>Finde einen kürzesten Weg von A nach B. Jeder Schritt geht ein Feld nach oben, unten, links oder rechts. Du kannst weder in eine Wand laufen noch das Brett verlassen.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is floor and a `#` is a wall. There is one `A` and one `B`.</source>
        <translation>**Eingabe.** Die erste Zeile enthält die Anzahl der Zeilen und die der Spalten, jeweils von 1 bis 100. Es folgen die Zeilen des Bretts, jede in einer eigenen Zeile. Ein `.` ist Boden und ein `#` ist eine Wand. Es gibt genau ein `A` und genau ein `B`.</translation>
    </message>
    <message>
        <source>**Output.** If there is no path, print `NO`. Otherwise print three lines: `YES`, the number of steps, and the path. Write the path as one word, with `U`, `D`, `L` or `R` for each step. Any shortest path will do.</source>
        <translation>**Ausgabe.** Gibt es keinen Weg, gib `NO` aus. Andernfalls gib drei Zeilen aus: `YES`, die Anzahl der Schritte und den Weg. Schreibe den Weg als ein Wort, mit `U` (oben), `D` (unten), `L` (links) oder `R` (rechts) für jeden Schritt. Jeder kürzeste Weg ist richtig.</translation>
    </message>
    <message>
        <source>Work out the next generation in Conway&apos;s Game of Life.</source>
        <translation>Berechne die nächste Generation in Conways Spiel des Lebens.</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the eight cells that share a side or a corner with it. Cells outside the board are always dead.</source>
        <translation>Die Nachbarn einer Zelle sind die acht Zellen, die mit ihr eine Seite oder eine Ecke gemeinsam haben. Zellen außerhalb des Bretts sind immer tot.</translation>
    </message>
    <message>
        <source>A live cell stays alive if it has two or three live neighbours. A dead cell comes to life if it has exactly three. Every other cell is dead in the next generation. All cells change at the same moment.</source>
        <translation>Eine lebende Zelle bleibt am Leben, wenn sie zwei oder drei lebende Nachbarn hat. Eine tote Zelle wird lebendig, wenn sie genau drei hat. Jede andere Zelle ist in der nächsten Generation tot. Alle Zellen ändern sich gleichzeitig.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is dead and a `#` is alive.</source>
        <translation>**Eingabe.** Die erste Zeile enthält die Anzahl der Zeilen und die der Spalten, jeweils von 1 bis 100. Es folgen die Zeilen des Bretts, jede in einer eigenen Zeile. Ein `.` ist tot und ein `#` ist lebendig.</translation>
    </message>
    <message>
        <source>**Output.** Print the rows of the next generation, with the same two characters.</source>
        <translation>**Ausgabe.** Gib die Zeilen der nächsten Generation aus, mit denselben zwei Zeichen.</translation>
    </message>
    <message>
        <source>You may write a function instead of a whole program. It gets the board as numbers, `0` for dead and `1` for alive, and changes it in place to the next generation.</source>
        <translation>Du darfst statt eines ganzen Programms eine Funktion schreiben. Sie bekommt das Brett als Zahlen, `0` für tot und `1` für lebendig, und ändert das übergebene Brett selbst in die nächste Generation.</translation>
    </message>
    <message>
        <source>Fill in the numbers on a Minesweeper board.</source>
        <translation>Trage die Zahlen in ein Minesweeper-Brett ein.</translation>
    </message>
    <message>
        <source>Each empty cell shows how many of its neighbours hold a mine. A cell&apos;s neighbours share a side or a corner with it, so it has at most eight. There are no mines outside the board.</source>
        <translation>Jedes leere Feld zeigt, wie viele seiner Nachbarn eine Mine enthalten. Die Nachbarn eines Felds haben mit ihm eine Seite oder eine Ecke gemeinsam, es hat also höchstens acht. Außerhalb des Bretts gibt es keine Minen.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is empty and a `*` is a mine.</source>
        <translation>**Eingabe.** Die erste Zeile enthält die Anzahl der Zeilen und die der Spalten, jeweils von 1 bis 100. Es folgen die Zeilen des Bretts, jede in einer eigenen Zeile. Ein `.` ist leer und ein `*` ist eine Mine.</translation>
    </message>
    <message>
        <source>**Output.** Print the rows with each `.` replaced by its count, from `0` to `8`. Leave each mine as `*`. Put no spaces between the cells.</source>
        <translation>**Ausgabe.** Gib die Zeilen aus und ersetze dabei jeden `.` durch seine Anzahl, von `0` bis `8`. Jede Mine bleibt ein `*`. Setze keine Leerzeichen zwischen die Felder.</translation>
    </message>
    <message>
        <source>Find the cheapest way from the top left cell to the bottom right cell.</source>
        <translation>Finde den billigsten Weg vom Feld oben links zum Feld unten rechts.</translation>
    </message>
    <message>
        <source>Each step goes one cell right or one cell down. The sum of a path is the total of the numbers in all its cells, including the first and the last.</source>
        <translation>Jeder Schritt geht ein Feld nach rechts oder ein Feld nach unten. Die Summe eines Wegs ist die Summe der Zahlen in all seinen Feldern, einschließlich des ersten und des letzten.</translation>
    </message>
    <message>
        <source>Your function gets the board as integers, each from 0 to 200. There are from 1 to 50 rows and from 1 to 50 columns. It returns the smallest sum that a path can have, and may change the board as it works.</source>
        <translation>Deine Funktion bekommt das Brett als ganze Zahlen, jede von 0 bis 200. Es gibt 1 bis 50 Zeilen und 1 bis 50 Spalten. Sie gibt die kleinste Summe zurück, die ein Weg haben kann, und darf das Brett dabei verändern.</translation>
    </message>
    <message>
        <source>Check an answer to the eight queens puzzle.</source>
        <translation>Prüfe einen Lösungsvorschlag für das Acht-Damen-Problem.</translation>
    </message>
    <message>
        <source>A queen attacks along its row, its column and both its diagonals, at any distance. A board is valid if it holds exactly eight queens and none of them attacks another.</source>
        <translation>Eine Dame greift entlang ihrer Zeile, ihrer Spalte und ihrer beiden Diagonalen an, auf jede Entfernung. Ein Brett ist gültig, wenn genau acht Damen darauf stehen und keine eine andere angreift.</translation>
    </message>
    <message>
        <source>**Input.** Eight lines have eight characters each. A `.` is an empty cell and a `*` is a queen. There may be any number of queens.</source>
        <translation>**Eingabe.** Acht Zeilen mit je acht Zeichen. Ein `.` ist ein leeres Feld und ein `*` ist eine Dame. Die Anzahl der Damen ist beliebig.</translation>
    </message>
    <message>
        <source>**Output.** Print `valid` or `invalid`.</source>
        <translation>**Ausgabe.** Gib `valid` (gültig) oder `invalid` (ungültig) aus.</translation>
    </message>
    <message>
        <source>The board is the plan of a building. Count its rooms.</source>
        <translation>Das Brett ist der Grundriss eines Gebäudes. Zähle seine Räume.</translation>
    </message>
    <message>
        <source>Two floor cells are in the same room if you can walk from one to the other. Each step goes up, down, left or right, and stays on the floor. A room can have any shape, and may be a single cell.</source>
        <translation>Zwei Bodenfelder gehören zum selben Raum, wenn man vom einen zum anderen gehen kann. Jeder Schritt geht nach oben, unten, links oder rechts und bleibt auf dem Boden. Ein Raum kann jede Form haben und auch aus einem einzigen Feld bestehen.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is floor and a `#` is a wall.</source>
        <translation>**Eingabe.** Die erste Zeile enthält die Anzahl der Zeilen und die der Spalten, jeweils von 1 bis 100. Es folgen die Zeilen des Bretts, jede in einer eigenen Zeile. Ein `.` ist Boden und ein `#` ist eine Wand.</translation>
    </message>
    <message>
        <source>**Output.** Print the number of rooms.</source>
        <translation>**Ausgabe.** Gib die Anzahl der Räume aus.</translation>
    </message>
    <message>
        <source>Decide whether a word is hidden in a board of letters.</source>
        <translation>Entscheide, ob ein Wort in einem Brett aus Buchstaben versteckt ist.</translation>
    </message>
    <message>
        <source>The word is there if a path spells it, one letter a cell. The path may start anywhere and may bend. Each step goes up, down, left or right, and no cell is used twice.</source>
        <translation>Das Wort ist da, wenn ein Weg es buchstabiert, mit einem Buchstaben pro Feld. Der Weg darf überall beginnen und darf abbiegen. Jeder Schritt geht nach oben, unten, links oder rechts, und kein Feld wird zweimal benutzt.</translation>
    </message>
    <message>
        <source>Your function gets the board as characters, and the word. Both hold only the capitals `A` to `Z`. There are from 1 to 6 rows and from 1 to 6 columns, and the word has from 1 to 10 letters. The function returns true if the word is there and false if it is not.</source>
        <translation>Deine Funktion bekommt das Brett als Zeichen sowie das Wort. Beide enthalten nur die Großbuchstaben `A` bis `Z`. Es gibt 1 bis 6 Zeilen und 1 bis 6 Spalten, und das Wort hat 1 bis 10 Buchstaben. Die Funktion gibt true zurück, wenn das Wort da ist, und false, wenn nicht.</translation>
    </message>
    <message>
        <source>This line gives the size %1 by %2, but that is not what follows. Correct it or remove it.</source>
        <translation>Diese Zeile nennt die Größe %1 × %2 (Zeilen × Spalten), aber es folgt etwas anderes. Korrigiere oder entferne sie.</translation>
    </message>
    <message>
        <source>This line could be the size of a board %1 high, or the first row of a board %2 high. Remove it if it is the size, or write the rows without separators.</source>
        <translation>Diese Zeile kann die Größe eines Bretts der Höhe %1 sein oder die erste Zeile eines Bretts der Höhe %2. Entferne sie, wenn sie die Größe ist, oder schreibe die Zeilen ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>This board is %1 by %2, but the first is %3 by %4. Keep one size to a text.</source>
        <translation>Dieses Brett ist %1 × %2 groß, das erste aber %3 × %4. Verwende in einem Text nur eine Größe.</translation>
    </message>
</context>
<context>
    <name>CountingRecording</name>
    <message>
        <source>every count = 0</source>
        <translation>jedes count = 0</translation>
    </message>
    <message>
        <source>for each layout of the fleet</source>
        <translation>für jede Aufstellung,</translation>
    </message>
    <message>
        <source>that fits the shots:</source>
        <translation>die zu den Schüssen passt:</translation>
    </message>
    <message>
        <source>  add 1 under each boat</source>
        <translation>  +1 unter jedem Boot</translation>
    </message>
    <message>
        <source>chance = count / layouts</source>
        <translation>chance = count / layouts</translation>
    </message>
    <message>
        <source>layouts</source>
        <translation>layouts</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>A layout puts no boat on a miss, and some boat on every hit.</source>
        <translation>Eine Aufstellung hat auf keinem Fehlschuss ein Boot, aber auf jedem Treffer.</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>%L1, at %2</source>
        <translation>%L1, bei %2</translation>
    </message>
    <message>
        <source>The boats could lie like this. Each cell under them gains 1.</source>
        <translation>So könnten die Boote liegen. Jedes Feld unter ihnen bekommt 1 dazu.</translation>
    </message>
    <message>
        <source>All layouts are equally likely, so a cell&apos;s share of them is its chance.</source>
        <translation>Alle Aufstellungen sind gleich wahrscheinlich, also ist der Anteil eines Felds seine Chance.</translation>
    </message>
    <message>
        <source>Counting the layouts</source>
        <translation>Aufstellungen zählen</translation>
    </message>
    <message>
        <source>Layout %L1 of %L2</source>
        <translation>Aufstellung %L1 von %L2</translation>
    </message>
    <message>
        <source>Click a cell to see only layouts with a boat there.</source>
        <translation>Klicke auf ein Feld, um nur Aufstellungen mit einem Boot dort zu sehen.</translation>
    </message>
</context>
<context>
    <name>CsvFile</name>
    <message>
        <source>It is not a CSV file. Export the grades as CSV.</source>
        <translation>Das ist keine CSV-Datei. Exportiere die Bewertungen als CSV.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>It is larger than 64 MiB. Split it into smaller files.</source>
        <translation>Die Datei ist größer als 64 MiB. Teile sie in kleinere auf.</translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation>%1: Schreiben nicht möglich: %2</translation>
    </message>
    <message>
        <source>%1: the folder is not empty. Choose a new one, so that nothing is overwritten.</source>
        <translation>%1: Der Ordner ist nicht leer. Wähle einen neuen, damit nichts überschrieben wird.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>My exercise</source>
        <translation>Meine Aufgabe</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>The copy is damaged.</source>
        <translation>Die Kopie ist beschädigt.</translation>
    </message>
    <message>
        <source>Piece %1 needs its text: what stands for it in the input.</source>
        <translation>Figur %1 braucht einen Text, der in der Eingabe für sie steht.</translation>
    </message>
    <message>
        <source>Piece %1: write how many as 1, or as 0 to 4, or leave it empty for any number.</source>
        <translation>Figur %1: Schreib die Anzahl als „1“ oder „0 to 4“, oder lass sie leer für beliebig viele.</translation>
    </message>
    <message>
        <source>Parameter %1: write its letters and then its length, such as UDLR, 1 to 12.</source>
        <translation>Parameter %1: Schreib seine Buchstaben und dann seine Länge, etwa „UDLR, 1 to 12“.</translation>
    </message>
    <message>
        <source>Parameter %1: write from 0 or from 1, for how the input counts. To keep it on some pieces, write them after that, such as: from 0, on .</source>
        <translation>Parameter %1: Schreib „from 0“ oder „from 1“, je nachdem, wie die Eingabe zählt. Soll er nur auf bestimmten Figuren liegen, nenne sie danach, etwa „from 0, on .“</translation>
    </message>
    <message>
        <source>Parameter %1 needs values: a range such as 1 to 5, or choices such as left, right.</source>
        <translation>Parameter %1 braucht Werte: einen Bereich wie „1 to 5“ oder eine Auswahl wie „links, rechts“.</translation>
    </message>
    <message>
        <source>A Known Mistake</source>
        <translation>Ein bekannter Fehler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Keep the Mistake</source>
        <translation>Fehler übernehmen</translation>
    </message>
    <message>
        <source>Make the mistake in this copy of your solution. Only the change is kept.</source>
        <translation>Bau den Fehler in diese Kopie deiner Musterlösung ein. Nur die Änderung wird gespeichert.</translation>
    </message>
    <message>
        <source>Boards are square</source>
        <translation>Bretter sind quadratisch</translation>
    </message>
    <message>
        <source>At least %1 rows and %1 columns</source>
        <translation>Mindestens %1 Zeilen und %1 Spalten</translation>
    </message>
    <message>
        <source>Pieces fall and are played in turn, “%1” first</source>
        <translation>Figuren fallen und werden reihum gesetzt, „%1“ zuerst</translation>
    </message>
    <message>
        <source>Pieces fall</source>
        <translation>Figuren fallen</translation>
    </message>
    <message>
        <source>Pieces are played in turn, “%1” first</source>
        <translation>Figuren werden reihum gesetzt, „%1“ zuerst</translation>
    </message>
    <message>
        <source>“%1” is never on “%2”</source>
        <translation>„%1“ liegt nie auf „%2“</translation>
    </message>
    <message>
        <source>Exactly one “%1”</source>
        <translation>Genau einmal „%1“</translation>
    </message>
    <message>
        <source>No number is negative</source>
        <translation>Keine Zahl ist negativ</translation>
    </message>
    <message>
        <source>Every number is 1 or more</source>
        <translation>Jede Zahl ist mindestens 1</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
</context>
<context>
    <name>ExerciseReader</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>An exercise has at most %1 files, and 4 MiB in %2.</source>
        <translation>Eine Aufgabe darf höchstens %1 Dateien haben und 4 MiB in %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file inside the exercise.</source>
        <translation>&quot;%1&quot; ist kein Name einer Datei innerhalb der Aufgabe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name a file in %2, not %3.</source>
        <translation>&quot;%1&quot; muss eine Datei in %2 nennen, nicht %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2, which is not in the exercise&apos;s folder.</source>
        <translation>&quot;%1&quot; nennt %2, aber diese Datei liegt nicht im Ordner der Aufgabe.</translation>
    </message>
    <message>
        <source>%1 does not have the text to replace.</source>
        <translation>%1 enthält den zu ersetzenden Text nicht.</translation>
    </message>
    <message>
        <source>%1 has the text to replace %2 times. Add what stands beside it, to say which is meant.</source>
        <translation>%1 enthält den zu ersetzenden Text %2-mal. Ergänze, was daneben steht, damit klar ist, welche Stelle gemeint ist.</translation>
    </message>
    <message>
        <source>A mistake has either a &quot;source&quot;, or the solution&apos;s text to &quot;replace&quot; and what to replace it &quot;with&quot;.</source>
        <translation>Ein Fehler hat entweder &quot;source&quot; oder in &quot;replace&quot; den zu ersetzenden Text der Musterlösung und in &quot;with&quot; den Ersatz.</translation>
    </message>
    <message>
        <source>&quot;search&quot; needs the name of a piece, and &quot;%1&quot; is none.</source>
        <translation>„search“ braucht den Namen einer Figur, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>It is not a Chalkgrid exercise: &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation>Das ist keine Chalkgrid-Aufgabe: &quot;format&quot; sollte &quot;%1&quot; sein.</translation>
    </message>
    <message>
        <source>It is in a newer version of the format. Update Chalkgrid to open it.</source>
        <translation>Die Aufgabe hat eine neuere Version des Formats. Aktualisiere Chalkgrid, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>&quot;solution&quot; must name the program that defines the rules. Only a students&apos; copy has &quot;cases&quot; in its place.</source>
        <translation>&quot;solution&quot; muss das Programm nennen, das die Regeln festlegt. Nur eine Kopie für Lernende hat stattdessen &quot;cases&quot;.</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>Beispiel %1</translation>
    </message>
    <message>
        <source>Mistake %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>%1 has at most 64 KiB.</source>
        <translation>%1 darf höchstens 64 KiB groß sein.</translation>
    </message>
    <message>
        <source>Only a students&apos; copy has &quot;hints&quot;. Choose them when you share or check.</source>
        <translation>Nur eine Kopie für Lernende hat &quot;hints&quot;. Wähle die Tipps beim Teilen oder Prüfen.</translation>
    </message>
    <message>
        <source>**The function**, alone or in a class:</source>
        <translation>**Die Funktion**, allein oder in einer Klasse:</translation>
    </message>
    <message>
        <source>or, for a result of another size,</source>
        <translation>oder, für ein Ergebnis anderer Größe,</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>Parameter %1</translation>
    </message>
    <message>
        <source>No board of these sizes is square.</source>
        <translation>Kein Brett dieser Größen ist quadratisch.</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Figur %1</translation>
    </message>
    <message>
        <source>&quot;palette&quot; must have the pieces, the empty one first.</source>
        <translation>&quot;palette&quot; muss die Figuren enthalten, die leere zuerst.</translation>
    </message>
    <message>
        <source>An exercise has either &quot;numbers&quot; or a &quot;palette&quot;.</source>
        <translation>Eine Aufgabe hat entweder &quot;numbers&quot; oder eine &quot;palette&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list up to %2 pieces by their texts.</source>
        <translation>&quot;%1&quot; muss bis zu %2 Figuren mit ihren Texten aufzählen.</translation>
    </message>
    <message>
        <source>&quot;choices&quot; must be at most 1,000 different texts of 1 to 200 characters, with no space at either end.</source>
        <translation>&quot;choices&quot; darf höchstens 1.000 verschiedene Texte mit 1 bis 200 Zeichen enthalten, ohne Leerzeichen am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>&quot;labels&quot; must have one text for each choice.</source>
        <translation>&quot;labels&quot; muss für jede Auswahl einen Text haben.</translation>
    </message>
    <message>
        <source>&quot;letters&quot; must all differ, and none can be a space.</source>
        <translation>In &quot;letters&quot; müssen alle Zeichen verschieden sein, und keines darf ein Leerzeichen sein.</translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;.</source>
        <translation>Ein Parameter darf nicht &quot;%1&quot; heißen.</translation>
    </message>
    <message>
        <source>A parameter has one of these: &quot;choices&quot;, a &quot;range&quot;, &quot;letters&quot; with a &quot;length&quot;, or &quot;cell&quot;.</source>
        <translation>Ein Parameter hat eines davon: &quot;choices&quot;, &quot;range&quot;, &quot;letters&quot; mit &quot;length&quot; oder &quot;cell&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a row and a column, such as [1, 2].</source>
        <translation>&quot;%1&quot; muss eine Zeile und eine Spalte sein, etwa [1, 2].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text of its letters.</source>
        <translation>&quot;%1&quot; muss ein Text aus seinen Buchstaben sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of its choices, such as &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; muss einer seiner Auswahlwerte sein, etwa &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>In row %1 of &quot;board&quot;: %2</source>
        <translation>In Zeile %1 von &quot;board&quot;: %2</translation>
    </message>
    <message>
        <source>&quot;arguments&quot; must list each of these once: %1.</source>
        <translation>&quot;arguments&quot; muss jedes davon einmal nennen: %1.</translation>
    </message>
    <message>
        <source>For a function, put %1 on a line of its own in the input.</source>
        <translation>Setze für eine Funktion %1 in der Eingabe in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The function&apos;s name must be of plain letters, digits and _, and not main.</source>
        <translation>Der Name der Funktion muss aus einfachen Buchstaben, Ziffern und _ bestehen und darf nicht main sein.</translation>
    </message>
    <message>
        <source>A board of char needs cells of one plain character. Give the function int or rows.</source>
        <translation>Ein Brett aus char braucht Felder aus einem einfachen Zeichen. Gib der Funktion int oder rows.</translation>
    </message>
    <message>
        <source>A board of bool needs two pieces, or the numbers 0 and 1.</source>
        <translation>Ein Brett aus bool braucht zwei Figuren oder die Zahlen 0 und 1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has at most %2 characters.</source>
        <translation>&quot;%1&quot; darf höchstens %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>&quot;%1&quot; fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold no line end or control character.</source>
        <translation>&quot;%1&quot; darf kein Zeilenende und kein Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the least and the most, such as [1, 10].</source>
        <translation>&quot;%1&quot; muss Minimum und Maximum angeben, etwa [1, 10].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has at most %2 items.</source>
        <translation>&quot;%1&quot; darf höchstens %2 Einträge haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 or %3.</source>
        <translation>&quot;%1&quot; muss %2 oder %3 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>&quot;%1&quot; muss true oder false sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs &quot;version&quot;: 2.</source>
        <translation>&quot;%1&quot; braucht &quot;version&quot;: 2.</translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Copy as P&amp;icture</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>Bild &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print Worksheet…</source>
        <translation>Arbeitsblatt &amp;drucken…</translation>
    </message>
    <message>
        <source>Copied as a picture.</source>
        <translation>Als Bild kopiert.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>FailurePicture</name>
    <message>
        <source>The board before</source>
        <translation>Das Brett davor</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>The board after</source>
        <translation>Das Brett danach</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The boards first differ at %1</source>
        <translation>Die Bretter unterscheiden sich zuerst bei %1</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Mark: %1 of %2.</source>
        <translation>Punkte: %1 von %2.</translation>
    </message>
    <message>
        <source>Cases for “%1”</source>
        <translation>Fälle für „%1“</translation>
    </message>
    <message>
        <source>This is the feedback on your work, and not your own file.</source>
        <translation>Das ist das Feedback zu deiner Abgabe, nicht deine eigene Datei.</translation>
    </message>
    <message>
        <source>What the automatic check found:</source>
        <translation>Was die automatische Prüfung ergab:</translation>
    </message>
    <message>
        <source>What the automatic check found</source>
        <translation>Was die automatische Prüfung ergab</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FleetDialog</name>
    <message>
        <source>Your Own Fleet</source>
        <translation>Deine eigene Flotte</translation>
    </message>
    <message>
        <source>How many boats of each length?</source>
        <translation>Wie viele Boote je Länge?</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Boats: %1 (1 to %2 allowed)</source>
        <translation>Boote: %1 (erlaubt: 1 bis %2)</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>The GIF could not be made. Try a smaller size or fewer moves.</source>
        <translation>Das GIF ließ sich nicht erstellen. Versuche es kleiner oder mit weniger Zügen.</translation>
    </message>
</context>
<context>
    <name>GradeSheet</name>
    <message>
        <source>%1 (perhaps “%2”)</source>
        <translation>%1 (vielleicht „%2“)</translation>
    </message>
    <message>
        <source>In the download, but not found in the sheet: %1.</source>
        <translation>Im Download, aber nicht in der Tabelle gefunden: %1.</translation>
    </message>
    <message>
        <source>Not filled in, since the sheet does not tell them from a namesake: %1.</source>
        <translation>Nicht eingetragen, da die Tabelle sie nicht von Gleichnamigen unterscheidet: %1.</translation>
    </message>
    <message>
        <source>In the sheet, and left as they were: %1.</source>
        <translation>In der Tabelle, und unverändert gelassen: %1.</translation>
    </message>
    <message>
        <source>It is not a grade sheet, with a row of headings and a row for each student.</source>
        <translation>Das ist keine Bewertungstabelle mit einer Kopfzeile und einer Zeile pro Person.</translation>
    </message>
    <message>
        <source>No one column is called “%1”. Give a heading, or a column&apos;s number from 1. The headings are: %2.</source>
        <translation>Keine Spalte heißt eindeutig „%1“. Gib eine Überschrift oder eine Spaltennummer ab 1 an. Die Überschriften sind: %2.</translation>
    </message>
    <message>
        <source>Which column takes the marks? The headings are: %1.</source>
        <translation>In welche Spalte kommen die Punkte? Die Überschriften sind: %1.</translation>
    </message>
    <message>
        <source>The marks, out of %1, are in the column “%2”.</source>
        <translation>Die Punkte (höchstens %1) stehen in der Spalte „%2“.</translation>
    </message>
    <message>
        <source>But that column is out of %1.</source>
        <translation>Die Höchstpunktzahl dieser Spalte ist aber %1.</translation>
    </message>
    <message>
        <source>The sheet does not say what that column is out of.</source>
        <translation>Die Tabelle nennt für diese Spalte keine Höchstpunktzahl.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (vorher %2)</translation>
    </message>
    <message>
        <source>The sheet marks by a scale, not by points, so nothing was filled in.</source>
        <translation>Die Tabelle bewertet mit einer Skala statt mit Punkten, daher wurde nichts eingetragen.</translation>
    </message>
    <message>
        <source>Marks that were replaced: %1.</source>
        <translation>Ersetzte Punktzahlen: %1.</translation>
    </message>
    <message>
        <source>Excused, and left so: %1.</source>
        <translation>Befreit, und so belassen: %1.</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>No mark and no feedback to upload until you have looked, since the mark is not certain: %1.</source>
        <translation>Keine Punkte und kein Feedback zum Hochladen, bis du nachgesehen hast, da die Punktzahl unsicher ist: %1.</translation>
    </message>
    <message>
        <source>No mark, for want of a verdict: %1.</source>
        <translation>Keine Punkte, da ein Urteil fehlt: %1.</translation>
    </message>
    <message>
        <source>Upload grades.csv first, and feedback.zip after it: once a student has a feedback file, Moodle skips their row.</source>
        <translation>Lade zuerst grades.csv hoch und danach feedback.zip: Sobald jemand eine Feedbackdatei hat, überspringt Moodle die Zeile.</translation>
    </message>
    <message>
        <source>Export your own sheet, and have that filled in.</source>
        <translation>Exportiere deine eigene Tabelle und lass sie ausfüllen.</translation>
    </message>
    <message>
        <source>grades.csv suits a Moodle in English, and no teams. Otherwise export your own sheet, and have that filled in.</source>
        <translation>grades.csv passt zu einem englischen Moodle ohne Teams. Exportiere sonst deine eigene Tabelle und lass sie ausfüllen.</translation>
    </message>
    <message>
        <source>The download does not give the number of Blackboard&apos;s column.</source>
        <translation>Der Download nennt die Nummer der Blackboard-Spalte nicht.</translation>
    </message>
    <message>
        <source>The download does not give the IDs that Brightspace imports by.</source>
        <translation>Der Download nennt die IDs nicht, nach denen Brightspace importiert.</translation>
    </message>
    <message>
        <source>The download gives no ID to import the mark by: %1.</source>
        <translation>Der Download nennt keine ID für den Import der Punkte: %1.</translation>
    </message>
</context>
<context>
    <name>GridGame</name>
    <message>
        <source>This copy of the exercise has no programs, so there is none to catch.</source>
        <translation>Diese Kopie der Aufgabe hat keine Programme, also gibt es keines zu überführen.</translation>
    </message>
    <message>
        <source>This exercise has no known mistakes, so there is no program to catch.</source>
        <translation>Zu dieser Aufgabe sind keine Fehler bekannt, also gibt es kein Programm zu überführen.</translation>
    </message>
    <message>
        <source>%1 is “%2” (%3)</source>
        <translation>%1 ist „%2“ (%3)</translation>
    </message>
    <message>
        <source>In the pictures, %1.</source>
        <translation>In den Bildern gilt: %1.</translation>
    </message>
    <message>
        <source>A first board</source>
        <translation>Ein erstes Brett</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>Ein leeres Brett</translation>
    </message>
    <message>
        <source>Each of the &quot;answers&quot; must be a list of lines.</source>
        <translation>Jeder Eintrag in &quot;answers&quot; muss eine Liste von Zeilen sein.</translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation>Der kürzeste Weg</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>Die Gebiete</translation>
    </message>
</context>
<context>
    <name>GridGesture</name>
    <message>
        <source>Rub Out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Place Piece</source>
        <translation>Figur setzen</translation>
    </message>
    <message>
        <source>“%1” is in the way.</source>
        <translation>„%1“ ist im Weg.</translation>
    </message>
    <message>
        <source>Every board has “%1”, so it can only be moved.</source>
        <translation>„%1“ gehört auf jedes Brett und lässt sich nur verschieben.</translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation>Figur entfernen</translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation>Zum Entfernen loslassen.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>„%1“ verschieben</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>Zahl ändern</translation>
    </message>
</context>
<context>
    <name>GridScene</name>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The answer is unknown</source>
        <translation>Die Antwort ist unbekannt</translation>
    </message>
    <message>
        <source>This copy of the exercise has no solution, and no answer for this board. Examples and Random have theirs.</source>
        <translation>Diese Kopie der Aufgabe hat keine Musterlösung und keine Antwort für dieses Brett. Die Bretter unter „Beispiele“ und „Zufall“ haben eine.</translation>
    </message>
    <message>
        <source>The solution has not been allowed to run here.</source>
        <translation>Die Musterlösung darf hier nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>the board is outside the exercise</source>
        <translation>das Brett gehört nicht zur Aufgabe</translation>
    </message>
    <message>
        <source>the solution answers</source>
        <translation>die Musterlösung antwortet</translation>
    </message>
    <message>
        <source>This exercise has no statement.</source>
        <translation>Diese Aufgabe hat keinen Aufgabentext.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>Nichts ändert sich</translation>
    </message>
    <message>
        <source>Nothing has changed</source>
        <translation>Nichts hat sich geändert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell changes|%Ln cells change</source>
        <translation>
            <numerusform>%Ln Feld ändert sich</numerusform>
            <numerusform>%Ln Felder ändern sich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell has changed|%Ln cells have changed</source>
        <translation>
            <numerusform>%Ln Feld hat sich geändert</numerusform>
            <numerusform>%Ln Felder haben sich geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends at %1</source>
        <translation>Ende in %1</translation>
    </message>
    <message>
        <source>Play walks the moves.</source>
        <translation>„Abspielen“ geht die Züge ab.</translation>
    </message>
    <message numerus="yes">
        <source>A path of %Ln step|A path of %Ln steps</source>
        <translation>
            <numerusform>Ein Weg mit %Ln Schritt</numerusform>
            <numerusform>Ein Weg mit %Ln Schritten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell|%Ln cells</source>
        <translation>
            <numerusform>%Ln Feld</numerusform>
            <numerusform>%Ln Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is empty</source>
        <translation>Die Antwort ist leer</translation>
    </message>
    <message>
        <source>Not a valid board</source>
        <translation>Kein gültiges Brett</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>Antwort wird berechnet…</translation>
    </message>
    <message>
        <source>Play feeds each answer back in.</source>
        <translation>„Abspielen“ nimmt jede Antwort als nächste Eingabe.</translation>
    </message>
    <message>
        <source>Step forward to make the move.</source>
        <translation>Geh einen Schritt vor, um den Zug zu machen.</translation>
    </message>
    <message>
        <source>Type the result, with no brackets or quotes.</source>
        <translation>Tippe das Ergebnis ohne Klammern und Anführungszeichen.</translation>
    </message>
    <message>
        <source>Type what a program would print.</source>
        <translation>Tippe, was ein Programm ausgeben würde.</translation>
    </message>
    <message>
        <source>Change the rows into the answer, by typing or by clicking cells.</source>
        <translation>Mach aus den Zeilen die Antwort: Tippe oder klicke auf Felder.</translation>
    </message>
    <message>
        <source>A click adds a cell, after the others.</source>
        <translation>Ein Klick hängt ein Feld hinten an.</translation>
    </message>
    <message>
        <source>Clicks on cells spell the path.</source>
        <translation>Klicks auf Felder ergeben den Weg.</translation>
    </message>
    <message>
        <source>What is the answer for this board?</source>
        <translation>Wie lautet die Antwort für dieses Brett?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Keine Züge</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>%1, becomes %2</source>
        <translation>%1, danach: %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, dazu: %2</translation>
    </message>
    <message>
        <source>%1, in the answer</source>
        <translation>%1, in der Antwort</translation>
    </message>
    <message>
        <source>%1, on the path</source>
        <translation>%1, auf dem Weg</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Sample %1</source>
        <translation>Beispiel %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Checking your program</source>
        <translation>So prüfst du dein Programm</translation>
    </message>
    <message>
        <source>A whole program reads standard input, and prints nothing but the answers.</source>
        <translation>Ein ganzes Programm liest die Standardeingabe und gibt nur die Antworten aus.</translation>
    </message>
    <message>
        <source>Open your teacher&apos;s file in Chalkgrid.</source>
        <translation>Öffne die Datei deiner Lehrkraft in Chalkgrid.</translation>
    </message>
    <message>
        <source>Open Chalkgrid.</source>
        <translation>Öffne Chalkgrid.</translation>
    </message>
    <message>
        <source>On the tab %1, choose “Solve it” and drop your source file there. You get the smallest board on which your program goes wrong. Drop it on the board to step through its lines. Or, in a terminal:</source>
        <translation>Wähle im Tab %1 „Lösen“ und zieh deine Quelldatei dorthin. Du erhältst das kleinste Brett, an dem dein Programm scheitert. Zieh die Datei auf das Brett, um sie Zeile für Zeile durchzugehen. Oder im Terminal:</translation>
    </message>
</context>
<context>
    <name>HeatOverlay</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Exact chance of a boat</source>
        <translation>Exakte Chance auf ein Boot</translation>
    </message>
    <message>
        <source>Estimated chance of a boat</source>
        <translation>Geschätzte Bootschance</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Etwa</translation>
    </message>
</context>
<context>
    <name>InputPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Parameter hinzufügen</translation>
    </message>
    <message>
        <source>Parameters, set beside the board</source>
        <translation>Parameter, neben dem Brett einstellbar</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>number or choice</source>
        <translation>Zahl oder Auswahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>1 to 5, or: left, right</source>
        <translation>1 to 5, oder: links, rechts</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>Zwischen Feldern</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A space</source>
        <translation>Ein Leerzeichen</translation>
    </message>
    <message>
        <source>A comma</source>
        <translation>Ein Komma</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>Die Eingabe</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>Words or numbers</source>
        <translation>Wörter oder Zahlen</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Ein Brett</translation>
    </message>
    <message>
        <source>Cells, as pairs of row and column</source>
        <translation>Felder, als Paare aus Zeile und Spalte</translation>
    </message>
    <message>
        <source>A path of U, D, L and R, from the piece “start”</source>
        <translation>Ein Weg aus U, D, L und R, ab der Figur „start“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The first line has the numbers of rows and columns</source>
        <translation>Die erste Zeile nennt die Zahl der Zeilen und Spalten</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>Each item of &quot;%1&quot; must be text in quotes.</source>
        <translation>Jeder Eintrag von &quot;%1&quot; muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>It is damaged at line %1, column %2: %3. Mend it in a text editor, or open a backup.</source>
        <translation>Die Datei ist in Zeile %1, Spalte %2 beschädigt: %3. Korrigiere sie in einem Texteditor oder öffne eine Sicherung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>&quot;%1&quot; muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list in square brackets.</source>
        <translation>&quot;%1&quot; muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold members in braces.</source>
        <translation>&quot;%1&quot; muss Einträge in geschweiften Klammern enthalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use only: %2.</source>
        <translation>&quot;%1&quot; ist hier unbekannt. Verwende nur: %2.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The System&apos;s (%1)</source>
        <translation>Wie das System (%1)</translation>
    </message>
    <message>
        <source>From its next start, Chalkgrid&apos;s language is %1.</source>
        <translation>Ab dem nächsten Start ist die Sprache von Chalkgrid %1.</translation>
    </message>
    <message>
        <source>That text is model-translated and unreviewed. The manual stays English.</source>
        <translation>Diese Texte hat ein Modell übersetzt; sie sind ungeprüft. Das Handbuch bleibt englisch.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word after it in brackets, for those who cannot read the rest.</extracomment>
        <translation>S&amp;prache (Language)</translation>
    </message>
</context>
<context>
    <name>LectureActions</name>
    <message>
        <source>Pra&amp;ctice</source>
        <translation>Übe&amp;n</translation>
    </message>
    <message>
        <source>Practice from the S&amp;tart</source>
        <translation>Von Anfan&amp;g an üben</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Present from the &amp;Start</source>
        <translation>Von An&amp;fang an präsentieren</translation>
    </message>
    <message>
        <source>Working out the answers…</source>
        <translation>Antworten werden berechnet…</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>It is not a Chalkgrid lesson: &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation>Das ist keine Chalkgrid-Lektion: &quot;format&quot; müsste &quot;%1&quot; sein.</translation>
    </message>
    <message>
        <source>It was saved by a newer Chalkgrid, in format version %1. This one reads up to version %2: update Chalkgrid to open it.</source>
        <translation>Die Datei stammt von einem neueren Chalkgrid und hat die Formatversion %1. Dieses liest nur bis Version %2: Aktualisiere Chalkgrid, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>&quot;games&quot; is missing, or is not in braces.</source>
        <translation>&quot;games&quot; fehlt oder steht nicht in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>&quot;forStudents&quot; can only be true, in a lesson with an exercise.</source>
        <translation>&quot;forStudents&quot; kann nur true sein, und nur in einer Lektion mit einer Aufgabe.</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 exercises.</source>
        <translation>Eine Lektion fasst höchstens %1 Aufgaben.</translation>
    </message>
    <message>
        <source>An exercise needs an &quot;id&quot; of its own, in letters, digits and hyphens.</source>
        <translation>Eine Aufgabe braucht eine eigene &quot;id&quot; aus Buchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>The exercise %1: %2</source>
        <translation>Die Aufgabe %1: %2</translation>
    </message>
    <message>
        <source>&quot;order&quot; names &quot;%1&quot;, which is no game of this lesson.</source>
        <translation>&quot;order&quot; nennt &quot;%1&quot;, aber das ist kein Spiel dieser Lektion.</translation>
    </message>
    <message>
        <source>In &quot;marking&quot;, &quot;%1&quot; must be a number from %2 to %3.</source>
        <translation>In &quot;marking&quot; muss &quot;%1&quot; eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>&quot;ask&quot; can only be &quot;analysis&quot;, in a game that has one.</source>
        <translation>&quot;ask&quot; kann nur &quot;analysis&quot; sein, und nur in einem Spiel mit Analyse.</translation>
    </message>
    <message>
        <source>&quot;steps&quot; must be true or false.</source>
        <translation>&quot;steps&quot; muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 has %L2 boards, and a lesson holds at most %L3 of a game. Split it in a text editor.</source>
        <translation>%1 hat %L2 Bretter, aber eine Lektion fasst höchstens %L3 pro Spiel. Teile sie in einem Texteditor auf.</translation>
    </message>
    <message>
        <source>%1, board %2: %3</source>
        <translation>%1, Brett %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>&quot;order&quot; must name &quot;%1&quot; once for each of its boards: %Ln time, not %L2.|&quot;order&quot; must name &quot;%1&quot; once for each of its boards: %Ln times, not %L2.</source>
        <translation>
            <numerusform>&quot;order&quot; muss &quot;%1&quot; für jedes seiner Bretter einmal nennen: %Ln-mal, nicht %L2-mal.</numerusform>
            <numerusform>&quot;order&quot; muss &quot;%1&quot; für jedes seiner Bretter einmal nennen: %Ln-mal, nicht %L2-mal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LineHints</name>
    <message>
        <source>With a small change to line %1, the program passes every case.</source>
        <translation>Mit einer kleinen Änderung in Zeile %1 besteht das Programm alle Fälle.</translation>
    </message>
    <message>
        <source>With line %1 in another place, the program passes every case.</source>
        <translation>Mit Zeile %1 an anderer Stelle besteht das Programm alle Fälle.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, the program passes every case.</source>
        <translation>Mit einer weiteren Anweisung neben Zeile %1 besteht das Programm alle Fälle.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, the program passes every case.</source>
        <translation>Mit kleinen Änderungen in den Zeilen %1 und %2 besteht das Programm alle Fälle.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was never true, on the one board tried.|Line %1 was never true, on any of the %Ln boards tried.</source>
        <translation>
            <numerusform>Zeile %1 war auf dem einen getesteten Brett nie wahr.</numerusform>
            <numerusform>Zeile %1 war auf keinem der %Ln getesteten Bretter je wahr.</numerusform>
        </translation>
    </message>
    <message>
        <source>It crashes at line %1 on the smallest failing board.</source>
        <translation>Auf dem kleinsten Brett, an dem es scheitert, stürzt es in Zeile %1 ab.</translation>
    </message>
    <message>
        <source>Line %1 is the last that it comes to before the crash, on the smallest failing board.</source>
        <translation>Auf dem kleinsten Brett, an dem es scheitert, ist Zeile %1 die letzte vor dem Absturz.</translation>
    </message>
    <message>
        <source>The loop at line %1 goes on and on, on the smallest failing board.</source>
        <translation>Auf dem kleinsten Brett, an dem es scheitert, läuft die Schleife in Zeile %1 immer weiter.</translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets the smallest failure right.</source>
        <translation>Mit einer kleinen Änderung in Zeile %1 löst es den kleinsten gescheiterten Fall richtig.</translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets the smallest failure right.</source>
        <translation>Mit Zeile %1 an anderer Stelle löst es den kleinsten gescheiterten Fall richtig.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets the smallest failure right.</source>
        <translation>Mit einer weiteren Anweisung neben Zeile %1 löst es den kleinsten gescheiterten Fall richtig.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets the smallest failure right.</source>
        <translation>Mit kleinen Änderungen in den Zeilen %1 und %2 löst es den kleinsten gescheiterten Fall richtig.</translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets all the failing boards tried right.</source>
        <translation>Mit einer kleinen Änderung in Zeile %1 löst es alle getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets all the failing boards tried right.</source>
        <translation>Mit Zeile %1 an anderer Stelle löst es alle getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets all the failing boards tried right.</source>
        <translation>Mit einer weiteren Anweisung neben Zeile %1 löst es alle getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets all the failing boards tried right.</source>
        <translation>Mit kleinen Änderungen in den Zeilen %1 und %2 löst es alle getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets %2 of the %3 failing boards tried right.</source>
        <translation>Mit einer kleinen Änderung in Zeile %1 löst es %2 der %3 getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets %2 of the %3 failing boards tried right.</source>
        <translation>Mit Zeile %1 an anderer Stelle löst es %2 der %3 getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets %2 of the %3 failing boards tried right.</source>
        <translation>Mit einer weiteren Anweisung neben Zeile %1 löst es %2 der %3 getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets %3 of the %4 failing boards tried right.</source>
        <translation>Mit kleinen Änderungen in den Zeilen %1 und %2 löst es %3 der %4 getesteten Bretter, an denen es jetzt scheitert.</translation>
    </message>
    <message numerus="yes">
        <source>But then it fails %1 of %n board that it passes now.|But then it fails %1 of %n boards that it passes now.</source>
        <translation>
            <numerusform>Dann scheitert es aber an %1 von %n Brett, das es jetzt besteht.</numerusform>
            <numerusform>Dann scheitert es aber an %1 von %n Brettern, die es jetzt besteht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at lines %1 to %2.</source>
        <translation>Sieh dir die Zeilen %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Look at lines %1 to %2, in %3().</source>
        <translation>Sieh dir die Zeilen %1 bis %2 in %3() an.</translation>
    </message>
    <message>
        <source>&quot;hints&quot; must be one of: %1.</source>
        <translation>&quot;hints&quot; muss eines davon sein: %1.</translation>
    </message>
    <message>
        <source>It passes every case without line %1.</source>
        <translation>Ohne Zeile %1 besteht es alle Fälle.</translation>
    </message>
    <message>
        <source>It passes every case if line %1 becomes:</source>
        <translation>Es besteht alle Fälle, wenn Zeile %1 so lautet:</translation>
    </message>
    <message>
        <source>It passes every case if line %1 is indented less:</source>
        <translation>Es besteht alle Fälle, wenn Zeile %1 weniger eingerückt ist:</translation>
    </message>
    <message>
        <source>It passes every case if line %1 is indented more:</source>
        <translation>Es besteht alle Fälle, wenn Zeile %1 weiter eingerückt ist:</translation>
    </message>
</context>
<context>
    <name>MarkingDialogs</name>
    <message>
        <source>Marking</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Each group of cases counts by its weight and the share of it that is right. Marks start from what ignoring the board would get. The rule is saved with the lesson.</source>
        <translation>Jede Gruppe von Fällen zählt nach ihrem Gewicht und ihrem richtigen Anteil. Punkte gibt es ab dem, was man ohne Blick aufs Brett erreicht. Die Regel wird mit der Lektion gespeichert.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The grade sheet&apos;s, or 100</source>
        <translation>Laut Tabelle, sonst 100</translation>
    </message>
    <message>
        <source>Round to steps of</source>
        <translation>Runden in Schritten von</translation>
    </message>
    <message>
        <source>What suits the points</source>
        <translation>Passend zu den Punkten</translation>
    </message>
    <message>
        <source>Slips of form cost</source>
        <translation>Formfehler kosten</translation>
    </message>
    <message>
        <source>Letter case, prompts, labels, spaces between cells, a pause at the end and the exit status, all together</source>
        <translation>Groß- und Kleinschreibung, Eingabeaufforderungen, Beschriftungen, Leerzeichen zwischen Feldern, eine Pause am Ende und der Exit-Status, alles zusammen</translation>
    </message>
    <message>
        <source>Weight of the cases for “%1”</source>
        <translation>Gewicht der Fälle für „%1“</translation>
    </message>
    <message>
        <source>Weight of “%1”</source>
        <translation>Gewicht von „%1“</translation>
    </message>
    <message>
        <source>Grade Sheet</source>
        <translation>Bewertungstabelle</translation>
    </message>
    <message>
        <source>Which of its columns are to be filled in? All others stay as they are.</source>
        <translation>Welche Spalten sollen ausgefüllt werden? Alle anderen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Match Students</source>
        <translation>Personen zuordnen</translation>
    </message>
    <message>
        <source>The sheet has no row that is certainly theirs. Choose one, or their marks are not filled in.</source>
        <translation>Die Tabelle hat keine Zeile, die sicher zu ihnen gehört. Wähle eine, sonst werden ihre Punkte nicht eingetragen.</translation>
    </message>
    <message>
        <source>The row of %1</source>
        <translation>Die Zeile von %1</translation>
    </message>
    <message>
        <source>No row</source>
        <translation>Keine Zeile</translation>
    </message>
    <message>
        <source>Take “%1”</source>
        <translation>„%1“ nehmen</translation>
    </message>
    <message>
        <source>Is the Exercise Right?</source>
        <translation>Stimmt die Aufgabe?</translation>
    </message>
    <message>
        <source>Drop These Cases</source>
        <translation>Diese Fälle streichen</translation>
    </message>
    <message>
        <source>The Exercise Is Right</source>
        <translation>Die Aufgabe stimmt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>This is the smallest. Is such a board part of what you set?</source>
        <translation>Das ist der kleinste Fall. Gehört so ein Brett zu deiner Aufgabe?</translation>
    </message>
    <message>
        <source>Dropped cases count for nobody. To keep such boards from students too, have the solution exit with the status 3 on them.</source>
        <translation>Gestrichene Fälle zählen für niemanden. Damit auch Lernende solche Bretter nicht bekommen, lass die Musterlösung dabei mit Status 3 enden.</translation>
    </message>
</context>
<context>
    <name>MarkingPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a mistake</source>
        <translation>Fehler hinzufügen</translation>
    </message>
    <message>
        <source>A Change to the Solution…</source>
        <translation>Eine Änderung der Musterlösung…</translation>
    </message>
    <message>
        <source>A Wrong Program…</source>
        <translation>Ein falsches Programm…</translation>
    </message>
    <message>
        <source>Known mistakes</source>
        <translation>Bekannte Fehler</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Choose a judge…</source>
        <translation>Prüfprogramm wählen…</translation>
    </message>
    <message>
        <source>A student whose program goes wrong just as one of these does gets its hint.</source>
        <translation>Wer ein Programm abgibt, das genau wie eines von diesen scheitert, bekommt dessen Tipp.</translation>
    </message>
    <message>
        <source>A judge is needed only where several answers are right. It gets three files: the input, the solution&apos;s output and the student&apos;s. Status 0 is right, and 1 wrong.</source>
        <translation>Ein Prüfprogramm ist nur nötig, wenn mehrere Antworten richtig sind. Es bekommt drei Dateien: die Eingabe, die Ausgabe der Musterlösung und die der Abgabe. Status 0 heißt richtig, 1 falsch.</translation>
    </message>
    <message>
        <source>Choose the Judge</source>
        <translation>Prüfprogramm wählen</translation>
    </message>
    <message>
        <source>No judge: outputs are compared</source>
        <translation>Kein Prüfprogramm: Ausgaben werden verglichen</translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation>Prüfprogramm: %1</translation>
    </message>
    <message>
        <source>Mistake %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>Choose a Wrong Program</source>
        <translation>Falsches Programm wählen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Compare outputs instead</source>
        <translation>Stattdessen Ausgaben vergleichen</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>B&amp;rett</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>&amp;Neue Lektion</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Lesson or Boards in Text</source>
        <translation>Lektion oder Bretter als Text öffnen</translation>
    </message>
    <message>
        <source>All files (*);;Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Alle Dateien (*);;Chalkgrid-Lektionen (*.chalkgrid)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Built-in Lesson</source>
        <translation>&amp;Mitgelieferte Lektion öffnen</translation>
    </message>
    <message>
        <source>Run a Program on the Boar&amp;d…</source>
        <translation>&amp;Programm auf dem Brett ausführen…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>Source files (%1)</source>
        <translation>Quelltexte (%1)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Paste Boards</source>
        <translation>Bretter &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation>Als Text kopiert.</translation>
    </message>
    <message>
        <source>Zoom &amp;In	+</source>
        <translation>Ver&amp;größern	+</translation>
    </message>
    <message>
        <source>Zoom &amp;Out	−</source>
        <translation>Ver&amp;kleinern	−</translation>
    </message>
    <message>
        <source>&amp;Fit the Board	0</source>
        <translation>Brett &amp;einpassen	0</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Größerer &amp;Text</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>K&amp;leinerer Text</translation>
    </message>
    <message>
        <source>&amp;Usual Text Size</source>
        <translation>&amp;Normale Textgröße</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Neues Brett</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Delete Board</source>
        <translation>Brett &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Vorheriges Brett</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <translation>Nä&amp;chstes Brett</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach &amp;oben schieben</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach un&amp;ten schieben</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>&amp;Zufall</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>L&amp;eeren</translation>
    </message>
    <message>
        <source>Next M&amp;ode</source>
        <translation>Nächster &amp;Modus</translation>
    </message>
    <message>
        <source>&amp;Play or Pause	Space</source>
        <translation>&amp;Abspielen oder anhalten	Leertaste</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step by &amp;Move, Rule or Program</source>
        <translation>Schrittweite: Zug, &amp;Regel oder Programm</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>Antworten v&amp;erbergen</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ohne Antwort</translation>
    </message>
    <message>
        <source>Re&amp;veal the Answer</source>
        <translation>Antwort auf&amp;decken</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>&amp;Tasten und Gesten</translation>
    </message>
    <message>
        <source>&amp;About Chalkgrid</source>
        <translation>Über &amp;Chalkgrid</translation>
    </message>
    <message>
        <source>About Chalkgrid</source>
        <translation>Über Chalkgrid</translation>
    </message>
    <message>
        <source>Chalkgrid %1

Three classic grid exercises, shown step by step.
Built with Qt %2.</source>
        <translation>Chalkgrid %1

Drei klassische Gitteraufgaben, Schritt für Schritt gezeigt.
Erstellt mit Qt %2.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated and unreviewed.</source>
        <translation>Die deutschen und spanischen Texte hat ein Modell übersetzt; sie sind ungeprüft.</translation>
    </message>
</context>
<context>
    <name>MinimaxOverlay</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 siegt</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 verliert</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>in ?</source>
        <translation>in ?</translation>
    </message>
    <message>
        <source>lost the win</source>
        <translation>Sieg vertan</translation>
    </message>
    <message>
        <source>lost the draw</source>
        <translation>Remis vertan</translation>
    </message>
</context>
<context>
    <name>MinimaxRecording</name>
    <message numerus="yes">
        <source>↑ %n row above|↑ %n rows above</source>
        <translation>
            <numerusform>↑ %n Ebene darüber</numerusform>
            <numerusform>↑ %n Ebenen darüber</numerusform>
        </translation>
    </message>
    <message>
        <source>cut</source>
        <translation>gekappt</translation>
    </message>
    <message>
        <source>The tree is too large to step through</source>
        <translation>Der Baum ist zu groß für Einzelschritte</translation>
    </message>
    <message>
        <source>That is for up to %1 empty cells, and this board has %2.</source>
        <translation>Das geht mit bis zu %1 leeren Feldern, und dieses Brett hat %2.</translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation>Nichts zu lösen</translation>
    </message>
    <message>
        <source>No game reaches this board.</source>
        <translation>Keine Partie führt zu diesem Brett.</translation>
    </message>
    <message>
        <source>value(board, α, β):</source>
        <translation>value(board, α, β):</translation>
    </message>
    <message>
        <source>value(board):</source>
        <translation>value(board):</translation>
    </message>
    <message>
        <source>  if over: return its score</source>
        <translation>  wenn zu Ende: gib Wert zurück</translation>
    </message>
    <message>
        <source>  for each empty cell:</source>
        <translation>  für jedes leere Feld:</translation>
    </message>
    <message>
        <source>    v = value(board + move)</source>
        <translation>    v = value(board + move)</translation>
    </message>
    <message>
        <source>    X keeps max, O keeps min</source>
        <translation>    X nimmt max, O nimmt min</translation>
    </message>
    <message>
        <source>    X raises α, O lowers β</source>
        <translation>    X hebt α, O senkt β</translation>
    </message>
    <message>
        <source>    if α ≥ β: skip the rest</source>
        <translation>    wenn α ≥ β: Rest auslassen</translation>
    </message>
    <message>
        <source>  return the best</source>
        <translation>  gib den besten zurück</translation>
    </message>
    <message>
        <source>Cut: X can get at least %1 here, but O can already hold X to %2 by an earlier move. O gains nothing this way, so the other moves are skipped.</source>
        <translation>Schnitt: X erreicht hier mindestens %1, aber O kann X mit einem früheren Zug schon auf %2 halten. O hat hiervon nichts, also entfallen die übrigen Züge.</translation>
    </message>
    <message>
        <source>Cut: O can hold X to %1 or less here, but X is already sure of %2 by an earlier move. X gains nothing this way, so the other moves are skipped.</source>
        <translation>Schnitt: O hält X hier auf höchstens %1, aber X hat mit einem früheren Zug schon %2 sicher. X hat hiervon nichts, also entfallen die übrigen Züge.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keiner</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>X (max)</source>
        <translation>X (max)</translation>
    </message>
    <message>
        <source>O (min)</source>
        <translation>O (min)</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>besucht</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>α, β</source>
        <translation>α, β</translation>
    </message>
    <message>
        <source>%1 tries %2.</source>
        <translation>%1 probiert %2.</translation>
    </message>
    <message>
        <source>The game is drawn, which scores 0.</source>
        <translation>Die Partie ist remis, das zählt 0.</translation>
    </message>
    <message>
        <source>X has won, which scores +1.</source>
        <translation>X hat gewonnen, das zählt +1.</translation>
    </message>
    <message>
        <source>O has won, which scores −1.</source>
        <translation>O hat gewonnen, das zählt −1.</translation>
    </message>
    <message>
        <source>Now %1 is to move, and the value depends on the boards below.</source>
        <translation>Jetzt ist %1 am Zug, und der Wert hängt von den Brettern darunter ab.</translation>
    </message>
    <message>
        <source>%1 is passed up. %2&apos;s best so far is %3.</source>
        <translation>%1 geht nach oben. Der Bestwert für %2 ist bisher %3.</translation>
    </message>
    <message>
        <source>%1 is passed up. That was the last move, so %2&apos;s best, %3, is the value here.</source>
        <translation>%1 geht nach oben. Das war der letzte Zug, also gilt hier der Bestwert für %2: %3.</translation>
    </message>
    <message>
        <source>%1 is passed up, and that was the last move. After the cuts below, the value here is only known to be %2%3, which is enough.</source>
        <translation>%1 geht nach oben, und das war der letzte Zug. Nach den Schnitten darunter ist vom Wert hier nur %2%3 bekannt, und das genügt.</translation>
    </message>
    <message>
        <source>Minimax with alpha-beta</source>
        <translation>Minimax mit Alpha-Beta</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>α is what X is already sure of, and β what O is. Between them is all that can still matter.</source>
        <translation>α hat X schon sicher, β hat O schon sicher. Nur was dazwischen liegt, zählt noch.</translation>
    </message>
    <message>
        <source>+1 is a win for X, 0 a draw and −1 a win for O. X takes the highest below, and O the lowest.</source>
        <translation>+1 ist ein Sieg für X, 0 ein Remis und −1 ein Sieg für O. X nimmt den höchsten Wert darunter, O den niedrigsten.</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Remis bei bestem Spiel</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>%1 gewinnt bei bestem Spiel</translation>
    </message>
    <message>
        <source>The value is %1. Boards visited: %L2 by plain minimax, %L3 with alpha-beta.</source>
        <translation>Der Wert ist %1. Besuchte Bretter: %L2 mit einfachem Minimax, %L3 mit Alpha-Beta.</translation>
    </message>
</context>
<context>
    <name>PermissionDialog</name>
    <message>
        <source>Run This Exercise&apos;s Programs?</source>
        <translation>Programme dieser Aufgabe ausführen?</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Run Them</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>You are asked only once for these files.</source>
        <translation>Für diese Dateien wirst du nur einmal gefragt.</translation>
    </message>
    <message>
        <source>“%1” has programs of its own, which answer new boards and judge students&apos; work.</source>
        <translation>„%1“ hat eigene Programme, die Antworten für neue Bretter liefern und Abgaben beurteilen.</translation>
    </message>
    <message>
        <source>They run confined: away from your files, and with no network.</source>
        <translation>Sie laufen abgeschottet: ohne Zugriff auf deine Dateien und ohne Netzwerk.</translation>
    </message>
    <message>
        <source>They would run with your rights, since this computer cannot confine them: %1.</source>
        <translation>Sie würden mit deinen Rechten laufen, da dieser Computer sie nicht abschotten kann: %1.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>This build of Chalkgrid cannot write SVG. A PDF scales as well.</source>
        <translation>Diese Ausgabe von Chalkgrid kann kein SVG schreiben. Ein PDF lässt sich ebenso gut skalieren.</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The title above</source>
        <translation>Titel darüber</translation>
    </message>
    <message>
        <source>The verdict or question below</source>
        <translation>Urteil oder Frage darunter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>Sharp at any size.</source>
        <translation>In jeder Größe scharf.</translation>
    </message>
    <message>
        <source>%1 This board has no moves to play.</source>
        <translation>%1 Dieses Brett hat keine Züge zum Abspielen.</translation>
    </message>
    <message>
        <source>%1 Steps: %2, of at most %3. The preview is the last frame.</source>
        <translation>%1 Schritte: %2 von höchstens %3. Die Vorschau zeigt das letzte Bild.</translation>
    </message>
    <message>
        <source>%1 Moves: %2, of at most %3. The preview is the last frame.</source>
        <translation>%1 Züge: %2 von höchstens %3. Die Vorschau zeigt das letzte Bild.</translation>
    </message>
</context>
<context>
    <name>PieceSet</name>
    <message>
        <source>There is no shape “%1”, so another is drawn. The shapes are: %2.</source>
        <translation>Die Form „%1“ gibt es nicht, deshalb wird eine andere gezeichnet. Die Formen sind: %2.</translation>
    </message>
    <message>
        <source>There is no colour “%1”, so another is used. Write #rrggbb, or one of: %2.</source>
        <translation>Die Farbe „%1“ gibt es nicht, deshalb wird eine andere verwendet. Schreib #rrggbb oder eine von diesen: %2.</translation>
    </message>
    <message>
        <source>a disc</source>
        <translation>eine Scheibe</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>ein Dreieck</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>eine Raute</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>ein Stern</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>ein Kreuz</translation>
    </message>
    <message>
        <source>a ring</source>
        <translation>ein Ring</translation>
    </message>
    <message>
        <source>a hexagon</source>
        <translation>ein Sechseck</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>ein Quadrat</translation>
    </message>
    <message>
        <source>a brick wall</source>
        <translation>eine Ziegelwand</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>eine Flagge</translation>
    </message>
    <message>
        <source>a crown</source>
        <translation>eine Krone</translation>
    </message>
    <message>
        <source>a spiked ball</source>
        <translation>eine Stachelkugel</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>ein leeres Feld</translation>
    </message>
</context>
<context>
    <name>ProgramActions</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 seems to be written for %2.</source>
        <translation>%1 scheint für „%2“ geschrieben zu sein.</translation>
    </message>
    <message>
        <source>This tab is %1.</source>
        <translation>Dieser Tab ist „%1“.</translation>
    </message>
    <message>
        <source>Open It There</source>
        <translation>Dort öffnen</translation>
    </message>
    <message>
        <source>Open It Here</source>
        <translation>Hier öffnen</translation>
    </message>
    <message>
        <source>Add Exercise</source>
        <translation>Aufgabe hinzufügen</translation>
    </message>
    <message>
        <source>Solve &amp;It, or Step Through the Program</source>
        <translation>&amp;Lösen oder Programm durchgehen</translation>
    </message>
    <message>
        <source>Step &amp;Over a Call</source>
        <translation>Z&amp;ur nächsten Zeile</translation>
    </message>
    <message>
        <source>To the First &amp;Difference</source>
        <translation>Zur ersten Ab&amp;weichung</translation>
    </message>
    <message>
        <source>To the S&amp;mallest Failure</source>
        <translation>Zum &amp;kleinsten Fehlerfall</translation>
    </message>
    <message>
        <source>Next Hin&amp;t on the Program</source>
        <translation>Nächster &amp;Tipp zum Programm</translation>
    </message>
    <message>
        <source>Report on the Pro&amp;gram</source>
        <translation>&amp;Bericht zum Programm</translation>
    </message>
    <message>
        <source>Step Through the So&amp;lution</source>
        <translation>&amp;Musterlösung durchgehen</translation>
    </message>
</context>
<context>
    <name>ProgrammingTask</name>
    <message>
        <source>The WarBoats library, or a whole program in %1.</source>
        <translation>Die Bibliothek WarBoats oder ein ganzes Programm in %1.</translation>
    </message>
    <message>
        <source>A SnakeMove class, or a whole program in %1.</source>
        <translation>Eine Klasse SnakeMove oder ein ganzes Programm in %1.</translation>
    </message>
    <message>
        <source>A whole program in %1.</source>
        <translation>Ein ganzes Programm in %1.</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
</context>
<context>
    <name>RecordingText</name>
    <message>
        <source>It crashes here: %1</source>
        <translation>Hier stürzt es ab: %1</translation>
    </message>
    <message>
        <source>It makes no step for five seconds, and was stopped here.</source>
        <translation>Es macht fünf Sekunden lang keinen Schritt und wurde hier angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>It was stopped after %Ln step. Is this an endless loop?|It was stopped after %Ln steps. Is this an endless loop?</source>
        <translation>
            <numerusform>Es wurde nach %Ln Schritt angehalten. Ist das eine Endlosschleife?</numerusform>
            <numerusform>Es wurde nach %Ln Schritten angehalten. Ist das eine Endlosschleife?</numerusform>
        </translation>
    </message>
    <message>
        <source>The call at line %1 never ends: it is made again with every variable as it was.</source>
        <translation>Der Aufruf in Zeile %1 endet nie: Er wiederholt sich, und alle Variablen sind wie zuvor.</translation>
    </message>
    <message>
        <source>The loop at line %1 never ends: it has come round with every variable as it was.</source>
        <translation>Die Schleife in Zeile %1 endet nie: Nach einem Durchlauf sind alle Variablen wie zuvor.</translation>
    </message>
    <message>
        <source>The recording goes no further.</source>
        <translation>Weiter reicht die Aufzeichnung nicht.</translation>
    </message>
    <message>
        <source>It ends with the right answer.</source>
        <translation>Es endet mit der richtigen Antwort.</translation>
    </message>
    <message>
        <source>It ends with a wrong answer.</source>
        <translation>Es endet mit einer falschen Antwort.</translation>
    </message>
    <message>
        <source>next item</source>
        <translation>nächstes Element</translation>
    </message>
    <message>
        <source>no more</source>
        <translation>keine weiteren</translation>
    </message>
    <message>
        <source>the whole test: true</source>
        <translation>ganze Bedingung: wahr</translation>
    </message>
    <message>
        <source>the whole test: false</source>
        <translation>ganze Bedingung: falsch</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>gibt %1 zurück</translation>
    </message>
    <message>
        <source>%1(%2) returns %3.</source>
        <translation>%1(%2) gibt %3 zurück.</translation>
    </message>
    <message>
        <source>at row %1, column %2</source>
        <translation>in Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>at row %1, column %2, off the board</source>
        <translation>in Zeile %1, Spalte %2, außerhalb des Bretts</translation>
    </message>
    <message>
        <source>Expected:
%1
Got:
%2
</source>
        <translation>Erwartet:
%1
Erhalten:
%2
</translation>
    </message>
    <message>
        <source>Standard error:
%1
</source>
        <translation>Fehlerausgabe:
%1
</translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>In den Ordner %1 lässt sich nicht schreiben.</translation>
    </message>
</context>
<context>
    <name>ReportOutline</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Got</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>The board after it</source>
        <translation>Das Brett danach</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Rückgabe</translation>
    </message>
    <message>
        <source>It printed</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Fehlerausgabe</translation>
    </message>
    <message>
        <source>What the failures have in common:</source>
        <translation>Was die gescheiterten Fälle gemeinsam haben:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Where to look, the likeliest place first:</source>
        <translation>Wo du suchen solltest, die wahrscheinlichste Stelle zuerst:</translation>
    </message>
    <message>
        <source>Where to look:</source>
        <translation>Wo du suchen solltest:</translation>
    </message>
    <message>
        <source>Right answers, form aside</source>
        <translation>Richtige Antworten, ohne die Form</translation>
    </message>
    <message>
        <source>Cases passed, by group</source>
        <translation>Bestandene Fälle nach Gruppe</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Programm: %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>Smallest failing call</source>
        <translation>Kleinster falscher Aufruf</translation>
    </message>
    <message>
        <source>Smallest failing input</source>
        <translation>Kleinste scheiternde Eingabe</translation>
    </message>
</context>
<context>
    <name>ResultsFolder</name>
    <message>
        <source>%1: Chalkgrid did not write this, or it has been changed since, so it is not overwritten. Move it away, or choose another folder.</source>
        <translation>%1: Diese Datei stammt nicht von Chalkgrid oder wurde seither geändert, daher wird sie nicht überschrieben. Verschiebe sie oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 holds the results of another class, which would be lost. Choose another folder.</source>
        <translation>%1 enthält die Ergebnisse einer anderen Klasse, die verloren gingen. Wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 holds the results of another exercise, which would be lost. Choose another folder.</source>
        <translation>%1 enthält die Ergebnisse einer anderen Aufgabe, die verloren gingen. Wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1: cannot write: this folder cannot be made, or takes no files.</source>
        <translation>%1: Schreiben nicht möglich: Der Ordner lässt sich nicht anlegen oder nimmt keine Dateien an.</translation>
    </message>
</context>
<context>
    <name>ReviewBook</name>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be set aside.</source>
        <translation>%1 ist beschädigt und lässt sich nicht beiseitelegen.</translation>
    </message>
</context>
<context>
    <name>RouteOverlay</name>
    <message>
        <source>no route</source>
        <translation>kein Weg</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>It is not named as the rest of the download is. Is it a student&apos;s?</source>
        <translation>Das ist anders benannt als der Rest des Downloads. Ist es eine Abgabe?</translation>
    </message>
    <message>
        <source>%1: expected a folder with a source file or a subfolder for each student, or a platform&apos;s download.</source>
        <translation>%1: Erwartet wird ein Ordner mit einer Quelldatei oder einem Unterordner pro Person oder der Download einer Plattform.</translation>
    </message>
    <message>
        <source>Several hand-ins had this name, so it does not tell whose work this is.</source>
        <translation>Mehrere Abgaben hatten diesen Namen, er verrät also nicht, von wem diese ist.</translation>
    </message>
    <message>
        <source>%1 is a link to a classmate&apos;s work.</source>
        <translation>%1 ist ein Link auf die Abgabe einer anderen Person.</translation>
    </message>
    <message>
        <source>%1 could not be unpacked. %2</source>
        <translation>%1 ließ sich nicht entpacken. %2</translation>
    </message>
    <message>
        <source>submission_metadata.yml is missing or damaged, or does not say whose work this is.</source>
        <translation>submission_metadata.yml fehlt, ist beschädigt oder sagt nicht, von wem diese Abgabe ist.</translation>
    </message>
    <message>
        <source>Their last attempt holds no program, so an earlier one was checked.</source>
        <translation>Der letzte Versuch enthält kein Programm, daher wurde ein früherer geprüft.</translation>
    </message>
    <message>
        <source>The dates of the attempts do not tell which is the latest. Unpack the download, and remove the others.</source>
        <translation>Die Datumsangaben verraten nicht, welcher Versuch der letzte ist. Entpacke den Download und entferne die anderen.</translation>
    </message>
    <message>
        <source>Another hand-in has this name and another number. They are taken for two students.</source>
        <translation>Eine andere Abgabe hat diesen Namen und eine andere Nummer. Sie gelten als zwei Personen.</translation>
    </message>
    <message>
        <source>The solution rejects it, and does not say why.</source>
        <translation>Die Musterlösung lehnt es ab und sagt nicht, warum.</translation>
    </message>
    <message>
        <source>The function %1, or a whole program that reads one board, in %2.</source>
        <translation>Die Funktion %1 oder ein ganzes Programm, das ein Brett liest, in %2.</translation>
    </message>
    <message>
        <source>A whole program in %1, which reads one board.</source>
        <translation>Ein ganzes Programm in %1, das ein Brett liest.</translation>
    </message>
    <message>
        <source>The judge says: %1</source>
        <translation>Das Prüfprogramm sagt: %1</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 varies between runs, so nothing can be judged by it. Is chance at work, or memory that was never set?</source>
        <translation>%1 aus der Aufgabe antwortet von Lauf zu Lauf anders, daher lässt sich damit nichts beurteilen. Ist Zufall im Spiel oder nie gesetzter Speicher?</translation>
    </message>
    <message>
        <source>One answer:
%1

Another:
%2</source>
        <translation>Eine Antwort:
%1

Eine andere:
%2</translation>
    </message>
    <message>
        <source>%1 uses %2, so sharing the exercise would give the solution away.</source>
        <translation>%1 verwendet %2, daher würde das Teilen der Aufgabe die Musterlösung verraten.</translation>
    </message>
    <message>
        <source>There is no %1 in this folder.</source>
        <translation>In diesem Ordner fehlt %1.</translation>
    </message>
    <message>
        <source>On a judge, hand in your language&apos;s starter files from the attachments, with the function filled in. They read a case and print its result as the samples show.</source>
        <translation>Gib bei einem Online-Judge die Vorlagen deiner Sprache aus den Anhängen ab, mit ausgefüllter Funktion. Sie lesen einen Fall und geben sein Ergebnis wie in den Beispielen aus.</translation>
    </message>
    <message>
        <source>The board:</source>
        <translation>Das Brett:</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 does not end in time.</source>
        <translation>%1 aus der Aufgabe endet nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 prints far too much.</source>
        <translation>%1 aus der Aufgabe gibt viel zu viel aus.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 crashes (%2).</source>
        <translation>%1 aus der Aufgabe stürzt ab (%2).</translation>
    </message>
    <message>
        <source>%1 is said to return “%2”, but the exercise&apos;s %3 returns something else.</source>
        <translation>%1 soll „%2“ zurückgeben, aber %3 aus der Aufgabe gibt etwas anderes zurück.</translation>
    </message>
    <message>
        <source>It returns:
%1</source>
        <translation>Es gibt zurück:
%1</translation>
    </message>
    <message>
        <source>Some results do not fit an int of C, C++ or Java, so a function there fails as it is declared. Use smaller numbers, or tell students to use long.</source>
        <translation>Manche Ergebnisse passen nicht in ein int von C, C++ oder Java, daher scheitert eine Funktion dort so, wie sie deklariert ist. Nimm kleinere Zahlen oder sag den Lernenden, dass sie long verwenden sollen.</translation>
    </message>
    <message>
        <source>Every game ends with its first move, since play ends when the answer differs from the empty board&apos;s. Give one answer for as long as a game goes on, or do without turns.</source>
        <translation>Jedes Spiel endet mit dem ersten Zug, denn es ist aus, sobald die Antwort von der des leeren Bretts abweicht. Gib dieselbe Antwort, solange ein Spiel läuft, oder verzichte auf Züge.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 prints nothing on any board.</source>
        <translation>%1 aus der Aufgabe gibt bei keinem Brett etwas aus.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 rejects the solution&apos;s own answer.</source>
        <translation>%1 aus der Aufgabe lehnt die Antwort der Musterlösung ab.</translation>
    </message>
    <message>
        <source>This is the students&apos; copy, so they have every case and its answer. Mark with the exercise itself.</source>
        <translation>Das ist die Kopie für Lernende, sie haben also jeden Fall samt Antwort. Bewerte mit der Aufgabe selbst.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 rejects nearly every board: it accepts %L2 of the %L3 that were tried. Give examples that it accepts, to grow cases from.</source>
        <translation>%1 aus der Aufgabe lehnt fast jedes Brett ab: Es akzeptiert %L2 von %L3 getesteten. Gib Beispiele an, die es akzeptiert, damit daraus Fälle entstehen können.</translation>
    </message>
    <message>
        <source>The exercise has too few boards to keep enough from the students&apos; copy, so a table of its answers can get full marks. Read the work that passes.</source>
        <translation>Die Aufgabe hat zu wenige Bretter, um genug aus der Kopie für Lernende herauszuhalten. Eine Tabelle der Antworten kann also volle Punkte bekommen. Lies die Abgaben, die bestehen.</translation>
    </message>
    <message>
        <source>No case shows the mistake “%1”, so a program that makes it passes. Give an example that shows it.</source>
        <translation>Kein Fall zeigt den Fehler „%1“, daher besteht ein Programm, das ihn macht. Gib ein Beispiel an, das ihn zeigt.</translation>
    </message>
    <message>
        <source>Every case has the same answer, so a program that only prints it passes. Give examples with other answers.</source>
        <translation>Alle Fälle haben dieselbe Antwort, daher besteht ein Programm, das nur diese ausgibt. Gib Beispiele mit anderen Antworten an.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 accepts an empty output, so it may accept anything.</source>
        <translation>%1 aus der Aufgabe akzeptiert eine leere Ausgabe, also vielleicht alles.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 does not compile.</source>
        <translation>%1 aus der Aufgabe lässt sich nicht übersetzen.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 cannot run. %2</source>
        <translation>%1 aus der Aufgabe lässt sich nicht ausführen. %2</translation>
    </message>
    <message>
        <source>The exercise&apos;s programs have not been allowed to run on this computer.</source>
        <translation>Die Programme der Aufgabe dürfen auf diesem Computer noch nicht laufen.</translation>
    </message>
    <message>
        <source>%1: cannot read: %2.</source>
        <translation>%1: Lesen nicht möglich: %2.</translation>
    </message>
    <message>
        <source>%1: too much source for one program. Choose one student&apos;s work.</source>
        <translation>%1: zu viel Quelltext für ein Programm. Wähle die Abgabe einer Person.</translation>
    </message>
    <message>
        <source>This file is not text, so it cannot be shown here.</source>
        <translation>Diese Datei ist kein Text und lässt sich hier nicht anzeigen.</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder.</source>
        <translation>%1: Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 is a link to a file outside the hand-in. If that file is the course&apos;s, add it to the shared files.</source>
        <translation>%1 ist ein Link auf eine Datei außerhalb der Abgabe. Gehört sie zum Kurs, füge sie den gemeinsamen Dateien hinzu.</translation>
    </message>
    <message>
        <source>It lies in more than %1 other archives.</source>
        <translation>Es steckt in mehr als %1 anderen Archiven.</translation>
    </message>
    <message>
        <source>There is no source file in %1.</source>
        <translation>Es gibt keine Quelldatei in %1.</translation>
    </message>
    <message>
        <source>%1: no source file in %2.</source>
        <translation>%1: keine Quelldatei in %2.</translation>
    </message>
    <message>
        <source>Handed in: %1.</source>
        <translation>Abgegeben: %1.</translation>
    </message>
    <message>
        <source>The shared files cannot be used. %1</source>
        <translation>Die gemeinsamen Dateien lassen sich nicht verwenden. %1</translation>
    </message>
    <message>
        <source>The program takes too long to compile.</source>
        <translation>Das Übersetzen des Programms dauert zu lange.</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>Das Programm lässt sich nicht übersetzen.</translation>
    </message>
    <message>
        <source>%1, or for a result of another size: %2</source>
        <translation>%1, oder für ein Ergebnis anderer Größe: %2</translation>
    </message>
    <message>
        <source>In %1, %2 gets a copy of the board, since its type has no &amp;.</source>
        <translation>In %1 bekommt %2 eine Kopie des Bretts, da dessen Typ kein &amp; hat.</translation>
    </message>
    <message>
        <source>In %1, %2 takes or returns something else than is wanted.</source>
        <translation>In %1 hat %2 andere Parameter oder eine andere Rückgabe als verlangt.</translation>
    </message>
    <message>
        <source>%1 has no class %2 with a method %3.</source>
        <translation>%1 hat keine Klasse %2 mit einer Methode %3.</translation>
    </message>
    <message>
        <source>%1 has no function %2.</source>
        <translation>%1 hat keine Funktion %2.</translation>
    </message>
    <message>
        <source>%1 has no function %2, only %3.</source>
        <translation>%1 hat keine Funktion %2, nur %3.</translation>
    </message>
    <message>
        <source>%1 Write it as: %2</source>
        <translation>%1 Schreibe sie so: %2</translation>
    </message>
    <message>
        <source>Both %1 and %2 define %3. Leave one of them out.</source>
        <translation>Sowohl %1 als auch %2 definieren %3. Lass eine der Dateien weg.</translation>
    </message>
    <message>
        <source>The program needs Java %1, and this computer has Java %2. Install a newer JDK. Or write a class with public static void main(String[] args), and print with System.out.</source>
        <translation>Das Programm braucht Java %1, dieser Computer hat Java %2. Installiere ein neueres JDK. Oder schreibe eine Klasse mit public static void main(String[] args) und gib mit System.out aus.</translation>
    </message>
    <message>
        <source>There is no main method, and no class such as the exercise asks for.</source>
        <translation>Es gibt keine main-Methode und keine Klasse, wie die Aufgabe sie verlangt.</translation>
    </message>
    <message>
        <source>On the failing input, “%1” gets to its end, at line %2 of %3, and meets no return. Every way through it must return a value.</source>
        <translation>Bei der scheiternden Eingabe erreicht „%1“ in Zeile %2 von %3 das Ende, ohne auf ein return zu treffen. Jeder Weg durch die Funktion muss einen Wert zurückgeben.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 is compiled %2: its source is needed.</source>
        <translation>%1 ist übersetztes %2: Der Quelltext wird gebraucht.</translation>
    </message>
    <message>
        <source>%1 is a compiled program: its source is needed.</source>
        <translation>%1 ist ein übersetztes Programm: Der Quelltext wird gebraucht.</translation>
    </message>
    <message>
        <source>%1 is a notebook with no %2 code in it, or is damaged.</source>
        <translation>%1 ist ein Notebook ohne %2-Code oder ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 ist in %2 geschrieben.</translation>
    </message>
    <message>
        <source>%1 has a second ending: if it is plain text, name it %2.</source>
        <translation>%1 hat eine zweite Endung: Wenn es reiner Text ist, nenne die Datei %2.</translation>
    </message>
    <message>
        <source>a segmentation fault. It used memory that is not its own, perhaps outside an array.</source>
        <translation>ein Speicherzugriffsfehler. Es hat fremden Speicher benutzt, vielleicht außerhalb eines Arrays.</translation>
    </message>
    <message>
        <source>an arithmetic error, most likely a division by zero.</source>
        <translation>ein Rechenfehler, höchstwahrscheinlich eine Division durch null.</translation>
    </message>
    <message>
        <source>%1 is a header of Windows alone, and no part of standard C or C++. Do without it: a program that is checked need not wait for a key.</source>
        <translation>%1 ist ein Header nur für Windows und gehört nicht zu Standard-C oder -C++. Verzichte darauf: Ein geprüftes Programm muss nicht auf eine Taste warten.</translation>
    </message>
    <message>
        <source>If the course supplies that header, add it to the shared files.</source>
        <translation>Wenn der Kurs diesen Header bereitstellt, füge ihn den gemeinsamen Dateien hinzu.</translation>
    </message>
    <message>
        <source>Only compilers for Windows have %1. Use the standard function, without the _s.</source>
        <translation>Nur Compiler für Windows haben %1. Nimm die Standardfunktion, ohne das _s.</translation>
    </message>
    <message>
        <source>There is no main function, and nothing such as the exercise asks for.</source>
        <translation>Es gibt keine main-Funktion und nichts, was die Aufgabe verlangt.</translation>
    </message>
    <message>
        <source>Stepping through C and C++ needs a gdb with its Python support, which %1 lacks. %2</source>
        <translation>Um C und C++ schrittweise auszuführen, braucht es einen gdb mit Python-Unterstützung, und die fehlt %1. %2</translation>
    </message>
    <message>
        <source>It is written for Python 2, and is run with Python 3: print needs brackets.</source>
        <translation>Es ist für Python 2 geschrieben, läuft aber mit Python 3: print braucht Klammern.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH, and stepping through C and C++ needs it.</source>
        <translation>%1 ist nicht im PATH, wird aber gebraucht, um C und C++ schrittweise auszuführen.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH, and this program needs it.</source>
        <translation>%1 ist nicht im PATH, und dieses Programm braucht es.</translation>
    </message>
    <message>
        <source>If you have it, name its folder under Solve it &gt; Options in the window.</source>
        <translation>Falls es installiert ist, gib seinen Ordner im Fenster unter Lösen &gt; Optionen an.</translation>
    </message>
    <message>
        <source>%1 does not work on this computer, so the program was not checked. Mend or reinstall it.</source>
        <translation>%1 funktioniert auf diesem Computer nicht, daher wurde das Programm nicht geprüft. Repariere es oder installiere es neu.</translation>
    </message>
    <message>
        <source>A limit of %1 MiB on memory is too small for a program in %2, so this one was not judged. Raise --memory.</source>
        <translation>Ein Speicherlimit von %1 MiB ist für ein Programm in %2 zu klein, daher wurde dieses nicht beurteilt. Erhöhe --memory.</translation>
    </message>
    <message>
        <source>The tools for %1 do not work when confined, so the program was not checked. Put a usual installation first on the PATH or, if you trust the program, check it unconfined.</source>
        <translation>Die Werkzeuge für %1 funktionieren abgeschottet nicht, daher wurde das Programm nicht geprüft. Setze eine übliche Installation an den Anfang des PATH oder prüfe ohne Abschottung, wenn du dem Programm vertraust.</translation>
    </message>
    <message>
        <source>Every case has been dropped.</source>
        <translation>Alle Fälle wurden gestrichen.</translation>
    </message>
    <message>
        <source>The compiler is confined: it reads only the system&apos;s files and the hand-in.</source>
        <translation>Der Compiler läuft abgeschottet: Er liest nur die Dateien des Systems und die Abgabe.</translation>
    </message>
    <message>
        <source>The archive %1 was not opened. %2</source>
        <translation>Das Archiv %1 wurde nicht geöffnet. %2</translation>
    </message>
    <message>
        <source>There are only starter files, and none has been changed.</source>
        <translation>Es gibt nur Vorlagen, und keine wurde geändert.</translation>
    </message>
    <message>
        <source>There is no source file %1. There are: %2.</source>
        <translation>Es gibt keine Quelldatei %1. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>There are only headers. Choose the source file, or its folder.</source>
        <translation>Es gibt nur Header. Wähle die Quelldatei oder ihren Ordner.</translation>
    </message>
    <message>
        <source>Several files could be the program: %1.</source>
        <translation>Mehrere Dateien könnten das Programm sein: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Before Linux 6.7, the network is not confined while %1 is recorded.</source>
        <translation>Vor Linux 6.7 ist das Netzwerk nicht abgeschottet, während %1 aufgezeichnet wird.</translation>
    </message>
    <message>
        <source>An input</source>
        <translation>Eine Eingabe</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>Ihre Ausgabe</translation>
    </message>
    <message>
        <source>The program could not be recorded on this computer.</source>
        <translation>Das Programm ließ sich auf diesem Computer nicht aufzeichnen.</translation>
    </message>
    <message>
        <source>Cannot find a free port</source>
        <translation>Kein freier Port gefunden</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Cannot make a socket</source>
        <translation>Ein Socket lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Cannot start %1, which is a part of Chalkgrid</source>
        <translation>%1, ein Teil von Chalkgrid, lässt sich nicht starten</translation>
    </message>
    <message>
        <source>Cannot start %1</source>
        <translation>%1 lässt sich nicht starten</translation>
    </message>
    <message>
        <source>The run was ended from outside. Check again.</source>
        <translation>Der Lauf wurde von außen beendet. Prüfe noch einmal.</translation>
    </message>
    <message>
        <source>Cannot confine the program</source>
        <translation>Das Programm lässt sich nicht abschotten</translation>
    </message>
    <message>
        <source>Cannot start %1. Is it installed, on the PATH and executable?</source>
        <translation>%1 lässt sich nicht starten. Ist es installiert, im PATH und ausführbar?</translation>
    </message>
    <message>
        <source>Cannot make a pipe</source>
        <translation>Eine Pipe lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Cannot make a file of the input</source>
        <translation>Die Eingabe lässt sich nicht als Datei anlegen</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>segmentation fault, and ulimit allows a stack of only %1 MiB</source>
        <translation>Speicherzugriffsfehler, und ulimit erlaubt nur %1 MiB Stack</translation>
    </message>
    <message>
        <source>its kernel has no Landlock, which came with Linux 5.13</source>
        <translation>Sein Kernel hat kein Landlock, das mit Linux 5.13 kam</translation>
    </message>
    <message>
        <source>its kernel has no seccomp</source>
        <translation>Sein Kernel hat kein seccomp</translation>
    </message>
    <message>
        <source>On Debian and Ubuntu: sudo apt install %1</source>
        <translation>Unter Debian und Ubuntu: sudo apt install %1</translation>
    </message>
    <message>
        <source>Chalkgrid can do that only on Linux</source>
        <translation>Chalkgrid kann das nur unter Linux</translation>
    </message>
    <message>
        <source>Your system&apos;s package manager has it.</source>
        <translation>Die Paketverwaltung deines Systems hat es.</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>Stapelüberlauf</translation>
    </message>
    <message>
        <source>started more than %1 processes</source>
        <translation>mehr als %1 Prozesse gestartet</translation>
    </message>
    <message>
        <source>started more than %1 threads</source>
        <translation>mehr als %1 Threads gestartet</translation>
    </message>
    <message>
        <source>wrote more than %1 MiB of files</source>
        <translation>mehr als %1 MiB an Dateien geschrieben</translation>
    </message>
    <message>
        <source>Windows refuses to limit the program, so it was not run.</source>
        <translation>Windows weigert sich, das Programm zu begrenzen, daher wurde es nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Windows error 0x%1</source>
        <translation>Windows-Fehler 0x%1</translation>
    </message>
    <message>
        <source>on Windows, nothing keeps them from your files or the network</source>
        <translation>Unter Windows hält sie nichts von deinen Dateien oder dem Netzwerk fern</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2 Make room there, or set TMPDIR (on Windows, TMP) to another folder.</source>
        <translation>In den temporären Ordner %1 lässt sich nicht schreiben: %2 Schaffe dort Platz oder setze TMPDIR (unter Windows TMP) auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>It is full, missing or read-only.</source>
        <translation>Er ist voll, fehlt oder ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
</context>
<context>
    <name>SampleRecording</name>
    <message>
        <source>for each layout of the fleet</source>
        <translation>für jede Aufstellung,</translation>
    </message>
    <message>
        <source>that fits the shots:</source>
        <translation>die zu den Schüssen passt:</translation>
    </message>
    <message>
        <source>  if a boat is on the cell:</source>
        <translation>  wenn ein Boot dort liegt:</translation>
    </message>
    <message>
        <source>    it counts for the cell</source>
        <translation>    sie zählt für das Feld</translation>
    </message>
    <message>
        <source>chance = those / all layouts</source>
        <translation>chance = diese / alle</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>chance</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>No such layout was found in a short search, which does not rule one out.</source>
        <translation>Eine kurze Suche fand keine solche Aufstellung; es kann trotzdem eine geben.</translation>
    </message>
    <message>
        <source>No layout that fits the shots has a boat there.</source>
        <translation>Keine Aufstellung, die zu den Schüssen passt, hat dort ein Boot.</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>There are too many layouts to lay them all.</source>
        <translation>Es gibt zu viele Aufstellungen, um alle zu zeigen.</translation>
    </message>
    <message>
        <source>The boats could lie like this, with one on the ringed cell.</source>
        <translation>So könnten die Boote liegen, eines auf dem umkreisten Feld.</translation>
    </message>
    <message>
        <source>%1% at %2</source>
        <translation>%1&#xa0;% bei %2</translation>
    </message>
    <message>
        <source>Click another cell to see its own.</source>
        <translation>Klicke auf ein anderes Feld, um dessen Aufstellungen zu sehen.</translation>
    </message>
    <message>
        <source>That is an estimate, since there are too many layouts to count.</source>
        <translation>Das ist geschätzt, denn es gibt zu viele Aufstellungen zum Zählen.</translation>
    </message>
    <message>
        <source>The only layout has a boat there.</source>
        <translation>Die einzige Aufstellung hat dort ein Boot.</translation>
    </message>
    <message>
        <source>The only layout has no boat there.</source>
        <translation>Die einzige Aufstellung hat dort kein Boot.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of the %L2 layouts has a boat there.|%L1 of the %L2 layouts have a boat there.</source>
        <translation>
            <numerusform>%L1 der %L2 Aufstellungen hat dort ein Boot.</numerusform>
            <numerusform>%L1 der %L2 Aufstellungen haben dort ein Boot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Move, and step back to a shot that left one afloat.</source>
        <translation>Wähle „Zug“ und geh zurück zu einem Schuss, nach dem noch eines schwimmt.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Type the number.</source>
        <translation>Tippe die Zahl.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>The rules have not decided yet.</source>
        <translation>Die Regeln haben noch nicht entschieden.</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>Die Antwort ist verborgen.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>You got %1 of %2 at the first try.</source>
        <translation>Du hattest %1 von %2 beim ersten Versuch richtig.</translation>
    </message>
    <message>
        <source>Put right since: %1.</source>
        <translation>Inzwischen berichtigt: %1.</translation>
    </message>
    <message>
        <source>Not scored, as only a person can judge them: %1.</source>
        <translation>Nicht gewertet, da nur ein Mensch sie beurteilen kann: %1.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Datum: %1</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>nicht gewertet</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong, and right at retry %1</source>
        <translation>falsch, bei Wiederholung %1 richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>Given: %1 (%2)</source>
        <translation>Geantwortet: %1 (%2)</translation>
    </message>
    <message>
        <source>Answer: %1. %2</source>
        <translation>Antwort: %1. %2</translation>
    </message>
</context>
<context>
    <name>SearchRecording</name>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>next →</source>
        <translation>vorn →</translation>
    </message>
    <message>
        <source>more</source>
        <translation>weitere</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>taken: %L1</source>
        <translation>entnommen: %L1</translation>
    </message>
    <message>
        <source>taken: %L1, route: %L2</source>
        <translation>entnommen: %L1, Weg: %L2</translation>
    </message>
    <message>
        <source>taken: %L1, no route</source>
        <translation>entnommen: %L1, kein Weg</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>Tiefensuche</translation>
    </message>
    <message numerus="yes">
        <source>%n move to the apple|%n moves to the apple</source>
        <translation>
            <numerusform>%n Zug bis zum Apfel</numerusform>
            <numerusform>%n Züge bis zum Apfel</numerusform>
        </translation>
    </message>
    <message>
        <source>stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>%1 = take the oldest</source>
        <extracomment>Pseudocode. Each line has room for 31 characters.</extracomment>
        <translation>%1 = nimm das Älteste</translation>
    </message>
    <message>
        <source>%1 = take the newest</source>
        <translation>%1 = nimm das Neueste</translation>
    </message>
    <message>
        <source>%1 = take lowest moves + guess</source>
        <translation>%1 = nimm min(Züge + Schätzung)</translation>
    </message>
    <message>
        <source>if new or shorter: add it</source>
        <translation>wenn neu/kürzer: füge ein</translation>
    </message>
    <message>
        <source>if it is new: add it</source>
        <translation>wenn neu: füge ein</translation>
    </message>
    <message>
        <source>while %1 is not empty:</source>
        <translation>solange %1 nicht leer:</translation>
    </message>
    <message>
        <source>for each unmarked open cell:</source>
        <translation>für jedes neue offene Feld:</translation>
    </message>
    <message>
        <source>regions += 1; mark and add it</source>
        <translation>Gebiete += 1; färbe, füge ein</translation>
    </message>
    <message>
        <source>for each open neighbour:</source>
        <translation>für jeden offenen Nachbarn:</translation>
    </message>
    <message>
        <source>if new: mark and add it</source>
        <translation>wenn neu: färbe, füge ein</translation>
    </message>
    <message>
        <source>return regions</source>
        <translation>gib Gebiete zurück</translation>
    </message>
    <message>
        <source>%1 = [the snake as it is]</source>
        <translation>%1 = [die Schlange jetzt]</translation>
    </message>
    <message>
        <source>%1 = [the start]</source>
        <translation>%1 = [der Start]</translation>
    </message>
    <message>
        <source>if s is on the apple:</source>
        <translation>wenn s auf dem Apfel ist:</translation>
    </message>
    <message>
        <source>if c is the goal:</source>
        <translation>wenn c das Ziel ist:</translation>
    </message>
    <message>
        <source>follow its parents back</source>
        <translation>folge den Vorgängern zurück</translation>
    </message>
    <message>
        <source>for each safe move from s:</source>
        <translation>für jeden sicheren Zug von s:</translation>
    </message>
    <message>
        <source>there is no route</source>
        <translation>es gibt keinen Weg</translation>
    </message>
    <message>
        <source>The next open cell with no mark begins a new region: %1.</source>
        <translation>Mit dem nächsten offenen, unmarkierten Feld beginnt ein neues Gebiet: %1.</translation>
    </message>
    <message>
        <source>The state on %1 has waited longest, so none is nearer to the start.</source>
        <translation>Der Zustand in %1 wartet am längsten, also liegt keiner näher am Start.</translation>
    </message>
    <message>
        <source>The cell at %1 has waited longest, so none is nearer to the start.</source>
        <translation>Das Feld in %1 wartet am längsten, also liegt keines näher am Start.</translation>
    </message>
    <message>
        <source>That was a dead end, so the search backs up to the newest that still waits, on %1.</source>
        <translation>Das war eine Sackgasse. Die Suche geht zurück zum neuesten Eintrag, der noch wartet, in %1.</translation>
    </message>
    <message>
        <source>The state on %1 came last, so the search goes deeper along this way.</source>
        <translation>Der Zustand in %1 kam zuletzt, also geht die Suche dort weiter in die Tiefe.</translation>
    </message>
    <message>
        <source>The cell at %1 came last, so the search goes deeper along this way.</source>
        <translation>Das Feld in %1 kam zuletzt, also geht die Suche dort weiter in die Tiefe.</translation>
    </message>
    <message>
        <source>The state on %1 looks best: %2 so far, and at least %3 to go.</source>
        <translation>Der Zustand in %1 sieht am besten aus: bisher %2, und noch mindestens %3.</translation>
    </message>
    <message>
        <source>The cell at %1 looks best: %2 so far, and at least %3 to go.</source>
        <translation>Das Feld in %1 sieht am besten aus: bisher %2, und noch mindestens %3.</translation>
    </message>
    <message>
        <source>Every move loses or leads to a state that is known, so nothing is added.</source>
        <translation>Jeder Zug verliert oder führt zu einem bekannten Zustand, also kommt nichts hinzu.</translation>
    </message>
    <message>
        <source>Every neighbour is blocked or known already, so nothing is added.</source>
        <translation>Jeder Nachbar ist versperrt oder schon bekannt, also kommt nichts hinzu.</translation>
    </message>
    <message>
        <source>New states, with this one as their parent: %1</source>
        <translation>Neue Zustände, mit diesem als Vorgänger: %1</translation>
    </message>
    <message>
        <source>Only one state is known: the snake as it stands.</source>
        <translation>Nur ein Zustand ist bekannt: die Schlange, wie sie jetzt liegt.</translation>
    </message>
    <message>
        <source>The cells are looked at row by row, until one is open.</source>
        <translation>Die Felder werden Zeile für Zeile betrachtet, bis eines offen ist.</translation>
    </message>
    <message>
        <source>Only one cell is known: the start.</source>
        <translation>Nur ein Feld ist bekannt: der Start.</translation>
    </message>
    <message>
        <source>The parent is on %1.</source>
        <translation>Der Vorgänger liegt in %1.</translation>
    </message>
    <message>
        <source>The head is on the apple. Each state knows its parent, which gives the way back.</source>
        <translation>Der Kopf ist auf dem Apfel. Jeder Zustand kennt seinen Vorgänger; das ergibt den Rückweg.</translation>
    </message>
    <message>
        <source>This is the goal. Each cell knows its parent, which gives the way back.</source>
        <translation>Das ist das Ziel. Jedes Feld kennt seinen Vorgänger; das ergibt den Rückweg.</translation>
    </message>
    <message>
        <source>Every open cell has a mark.</source>
        <translation>Jedes offene Feld ist markiert.</translation>
    </message>
    <message>
        <source>Nothing waits any more, so everything within reach has been tried.</source>
        <translation>Nichts wartet mehr, also wurde alles Erreichbare versucht.</translation>
    </message>
    <message>
        <source>That is the start. Read forwards, the parents are the route.</source>
        <translation>Das ist der Start. Vorwärts gelesen ergeben die Vorgänger den Weg.</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>%1, guess %2</source>
        <translation>%1, Schätzung %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting|%Ln waiting</source>
        <translation>
            <numerusform>%Ln wartet</numerusform>
            <numerusform>%Ln warten</numerusform>
        </translation>
    </message>
    <message>
        <source>taken</source>
        <translation>entnommen</translation>
    </message>
    <message>
        <source>%L1 states on %L2 cells: on one cell, the body can lie in different ways.</source>
        <translation>%L1 Zustände auf %L2 Feldern: Auf demselben Feld kann der Körper verschieden liegen.</translation>
    </message>
    <message>
        <source>A state is where the head is and how the body lies behind it.</source>
        <translation>Ein Zustand sagt, wo der Kopf ist und wie der Körper dahinter liegt.</translation>
    </message>
    <message>
        <source>Each cell is marked with the number of its region.</source>
        <translation>Jedes Feld wird mit der Nummer seines Gebiets markiert.</translation>
    </message>
    <message>
        <source>Regions so far: %1</source>
        <translation>Gebiete bisher: %1</translation>
    </message>
    <message numerus="yes">
        <source>The cells that wait are %n step from the start.|The cells that wait are %n steps from the start.</source>
        <translation>
            <numerusform>Die wartenden Felder sind %n Schritt vom Start entfernt.</numerusform>
            <numerusform>Die wartenden Felder sind %n Schritte vom Start entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell&apos;s number counts the steps to it, and its arrow points to its parent.</source>
        <translation>Die Zahl eines Felds zählt die Schritte dorthin, sein Pfeil zeigt zum Vorgänger.</translation>
    </message>
    <message numerus="yes">
        <source>The search took %Ln cell.|The search took %Ln cells.</source>
        <translation>
            <numerusform>Die Suche hat %Ln Feld entnommen.</numerusform>
            <numerusform>Die Suche hat %Ln Felder entnommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region|%Ln regions</source>
        <translation>
            <numerusform>%Ln Gebiet</numerusform>
            <numerusform>%Ln Gebiete</numerusform>
        </translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>No apple to find</source>
        <translation>Kein Apfel zu finden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step to the goal|%Ln steps to the goal</source>
        <translation>
            <numerusform>%Ln Schritt bis zum Ziel</numerusform>
            <numerusform>%Ln Schritte bis zum Ziel</numerusform>
        </translation>
    </message>
    <message>
        <source>Depth-first search takes the first route that it meets. The shortest has %1.</source>
        <translation>Die Tiefensuche nimmt den ersten Weg, den sie findet. Der kürzeste hat die Länge %1.</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A*-Suche</translation>
    </message>
    <message>
        <source>Tracing the route back</source>
        <translation>Den Weg zurückverfolgen</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Flutfüllung</translation>
    </message>
    <message>
        <source>New neighbours are marked, and wait. They lie this way: %1</source>
        <translation>Neue Nachbarn werden markiert und warten. Sie liegen hier: %1</translation>
    </message>
    <message>
        <source>New neighbours get this cell as their parent, and wait. They lie this way: %1</source>
        <translation>Neue Nachbarn erhalten dieses Feld als Vorgänger und warten. Sie liegen hier: %1</translation>
    </message>
</context>
<context>
    <name>SheetQuestion</name>
    <message>
        <source>(%1) %2</source>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>In between: %1.</source>
        <translation>Dazwischen: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high. The shaded part is shown.</source>
        <translation>Das Brett ist %1 breit und %2 hoch. Gezeigt wird der schattierte Teil.</translation>
    </message>
    <message>
        <source>Answer in order: each part goes on from the one before.</source>
        <translation>Antworte der Reihe nach: Jeder Teil setzt den vorigen fort.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>In order:</source>
        <translation>Der Reihe nach:</translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>Type your answer.</source>
        <translation>Tippe deine Antwort.</translation>
    </message>
    <message>
        <source>What is the answer for this board?</source>
        <translation>Wie lautet die Antwort für dieses Brett?</translation>
    </message>
</context>
<context>
    <name>SnakeGame</name>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>0 is the head. It moves straight away from 1, unless it is told to turn. Write the snake&apos;s digits after the move in the empty grid, or tick YOU LOST.</source>
        <translation>0 ist der Kopf. Er zieht geradeaus von 1 weg, wenn er nicht abbiegen soll. Trage die Ziffern der Schlange nach dem Zug ins leere Gitter ein oder kreuze YOU LOST an.</translation>
    </message>
    <message>
        <source> The board wraps: a head that leaves it enters at the opposite edge.</source>
        <translation> Die Ränder sind verbunden: Verlässt der Kopf das Brett, kommt er gegenüber wieder herein.</translation>
    </message>
    <message>
        <source> The tail is solid: entering its cell loses.</source>
        <translation> Der Schwanz ist fest: Wer sein Feld betritt, verliert.</translation>
    </message>
    <message>
        <source>The Board &amp;Wraps at Its Edges</source>
        <translation>Die &amp;Ränder sind verbunden</translation>
    </message>
    <message>
        <source>wrap</source>
        <translation>randlos</translation>
    </message>
    <message>
        <source>The &amp;Tail Is Solid</source>
        <translation>Der &amp;Schwanz ist fest</translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation>fester Schwanz</translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold one board.</source>
        <translation>&quot;board&quot; muss genau ein Brett enthalten.</translation>
    </message>
    <message>
        <source>Move %1 in &quot;moves&quot; cannot be made.</source>
        <translation>Zug %1 in &quot;moves&quot; ist nicht möglich.</translation>
    </message>
    <message>
        <source>The route&apos;s length</source>
        <translation>Die Länge des Wegs</translation>
    </message>
</context>
<context>
    <name>SnakeGesture</name>
    <message>
        <source>The snake must stay on the board.</source>
        <translation>Die Schlange muss auf dem Brett bleiben.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Eine Wand ist im Weg.</translation>
    </message>
    <message>
        <source>The apple is in the way.</source>
        <translation>Der Apfel ist im Weg.</translation>
    </message>
    <message>
        <source>Draw Snake</source>
        <translation>Schlange zeichnen</translation>
    </message>
    <message>
        <source>Reshape Snake</source>
        <translation>Schlange umformen</translation>
    </message>
    <message>
        <source>10 segments at most, so the other end follows.</source>
        <translation>Höchstens 10 Segmente, also folgt das andere Ende.</translation>
    </message>
    <message>
        <source>A snake needs 2 segments. Keep going.</source>
        <translation>Eine Schlange braucht 2 Segmente. Zieh weiter.</translation>
    </message>
    <message>
        <source>A snake cannot cross itself.</source>
        <translation>Eine Schlange kann sich nicht selbst kreuzen.</translation>
    </message>
    <message>
        <source>Move Snake</source>
        <translation>Schlange verschieben</translation>
    </message>
    <message>
        <source>Place Apple</source>
        <translation>Apfel legen</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>Figur verschieben</translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation>Figur entfernen</translation>
    </message>
    <message>
        <source>This cell is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation>Zum Entfernen loslassen.</translation>
    </message>
    <message>
        <source>Clear Walls</source>
        <translation>Wände entfernen</translation>
    </message>
    <message>
        <source>Build Walls</source>
        <translation>Wände bauen</translation>
    </message>
    <message>
        <source>A wall needs an empty cell.</source>
        <translation>Eine Wand braucht ein leeres Feld.</translation>
    </message>
</context>
<context>
    <name>SnakeScene</name>
    <message>
        <source>moves on</source>
        <translation>zieht weiter</translation>
    </message>
    <message>
        <source>the snake is not valid</source>
        <translation>die Schlange ist ungültig</translation>
    </message>
    <message>
        <source>the exercise&apos;s boards go up to %1 × %1</source>
        <translation>die Bretter der Aufgabe sind höchstens %1 × %1 groß</translation>
    </message>
    <message>
        <source>the exercise has no walls</source>
        <translation>die Aufgabe hat keine Wände</translation>
    </message>
    <message>
        <source>the exercise has no apple</source>
        <translation>die Aufgabe hat keinen Apfel</translation>
    </message>
    <message>
        <source>the exercise&apos;s snake only goes straight on</source>
        <translation>die Schlange der Aufgabe zieht nur geradeaus</translation>
    </message>
    <message>
        <source>The move goes across the edge.</source>
        <translation>Der Zug geht über den Rand.</translation>
    </message>
    <message>
        <source>The head moves up and leaves the board at the top edge.</source>
        <translation>Der Kopf zieht nach oben und verlässt das Brett am oberen Rand.</translation>
    </message>
    <message>
        <source>The head moves right and leaves the board at the right edge.</source>
        <translation>Der Kopf zieht nach rechts und verlässt das Brett am rechten Rand.</translation>
    </message>
    <message>
        <source>The head moves down and leaves the board at the bottom edge.</source>
        <translation>Der Kopf zieht nach unten und verlässt das Brett am unteren Rand.</translation>
    </message>
    <message>
        <source>The head moves left and leaves the board at the left edge.</source>
        <translation>Der Kopf zieht nach links und verlässt das Brett am linken Rand.</translation>
    </message>
    <message>
        <source>The head moves up into the wall at %1.</source>
        <translation>Der Kopf zieht nach oben in die Wand bei %1.</translation>
    </message>
    <message>
        <source>The head moves right into the wall at %1.</source>
        <translation>Der Kopf zieht nach rechts in die Wand bei %1.</translation>
    </message>
    <message>
        <source>The head moves down into the wall at %1.</source>
        <translation>Der Kopf zieht nach unten in die Wand bei %1.</translation>
    </message>
    <message>
        <source>The head moves left into the wall at %1.</source>
        <translation>Der Kopf zieht nach links in die Wand bei %1.</translation>
    </message>
    <message>
        <source>The head moves up into the tail at %1, and the tail is solid.</source>
        <translation>Der Kopf zieht nach oben in den Schwanz bei %1, und der Schwanz ist fest.</translation>
    </message>
    <message>
        <source>The head moves right into the tail at %1, and the tail is solid.</source>
        <translation>Der Kopf zieht nach rechts in den Schwanz bei %1, und der Schwanz ist fest.</translation>
    </message>
    <message>
        <source>The head moves down into the tail at %1, and the tail is solid.</source>
        <translation>Der Kopf zieht nach unten in den Schwanz bei %1, und der Schwanz ist fest.</translation>
    </message>
    <message>
        <source>The head moves left into the tail at %1, and the tail is solid.</source>
        <translation>Der Kopf zieht nach links in den Schwanz bei %1, und der Schwanz ist fest.</translation>
    </message>
    <message>
        <source>The head moves up into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>Der Kopf zieht nach oben auf %1: Segment %2 verlässt das Feld, aber Segment %3 rückt nach.</translation>
    </message>
    <message>
        <source>The head moves right into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>Der Kopf zieht nach rechts auf %1: Segment %2 verlässt das Feld, aber Segment %3 rückt nach.</translation>
    </message>
    <message>
        <source>The head moves down into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>Der Kopf zieht nach unten auf %1: Segment %2 verlässt das Feld, aber Segment %3 rückt nach.</translation>
    </message>
    <message>
        <source>The head moves left into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>Der Kopf zieht nach links auf %1: Segment %2 verlässt das Feld, aber Segment %3 rückt nach.</translation>
    </message>
    <message>
        <source>The head moves up to %1 just as the tail leaves it.</source>
        <translation>Der Kopf zieht nach oben auf %1, gerade als der Schwanz das Feld verlässt.</translation>
    </message>
    <message>
        <source>The head moves right to %1 just as the tail leaves it.</source>
        <translation>Der Kopf zieht nach rechts auf %1, gerade als der Schwanz das Feld verlässt.</translation>
    </message>
    <message>
        <source>The head moves down to %1 just as the tail leaves it.</source>
        <translation>Der Kopf zieht nach unten auf %1, gerade als der Schwanz das Feld verlässt.</translation>
    </message>
    <message>
        <source>The head moves left to %1 just as the tail leaves it.</source>
        <translation>Der Kopf zieht nach links auf %1, gerade als der Schwanz das Feld verlässt.</translation>
    </message>
    <message>
        <source>The head moves up to %1 and eats the apple.</source>
        <translation>Der Kopf zieht nach oben auf %1 und frisst den Apfel.</translation>
    </message>
    <message>
        <source>The head moves right to %1 and eats the apple.</source>
        <translation>Der Kopf zieht nach rechts auf %1 und frisst den Apfel.</translation>
    </message>
    <message>
        <source>The head moves down to %1 and eats the apple.</source>
        <translation>Der Kopf zieht nach unten auf %1 und frisst den Apfel.</translation>
    </message>
    <message>
        <source>The head moves left to %1 and eats the apple.</source>
        <translation>Der Kopf zieht nach links auf %1 und frisst den Apfel.</translation>
    </message>
    <message>
        <source>The head moves up to %1, and the body follows.</source>
        <translation>Der Kopf zieht nach oben auf %1, und der Körper folgt.</translation>
    </message>
    <message>
        <source>The head moves right to %1, and the body follows.</source>
        <translation>Der Kopf zieht nach rechts auf %1, und der Körper folgt.</translation>
    </message>
    <message>
        <source>The head moves down to %1, and the body follows.</source>
        <translation>Der Kopf zieht nach unten auf %1, und der Körper folgt.</translation>
    </message>
    <message>
        <source>The head moves left to %1, and the body follows.</source>
        <translation>Der Kopf zieht nach links auf %1, und der Körper folgt.</translation>
    </message>
    <message>
        <source>It turns up. Where does the head land?</source>
        <translation>Sie biegt nach oben ab. Wo landet der Kopf?</translation>
    </message>
    <message>
        <source>It turns right. Where does the head land?</source>
        <translation>Sie biegt nach rechts ab. Wo landet der Kopf?</translation>
    </message>
    <message>
        <source>It turns down. Where does the head land?</source>
        <translation>Sie biegt nach unten ab. Wo landet der Kopf?</translation>
    </message>
    <message>
        <source>It turns left. Where does the head land?</source>
        <translation>Sie biegt nach links ab. Wo landet der Kopf?</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes up.</source>
        <translation>Die Schlange wird gelenkt, also geht dieser Zug nach oben.</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes right.</source>
        <translation>Die Schlange wird gelenkt, also geht dieser Zug nach rechts.</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes down.</source>
        <translation>Die Schlange wird gelenkt, also geht dieser Zug nach unten.</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes left.</source>
        <translation>Die Schlange wird gelenkt, also geht dieser Zug nach links.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is up.</source>
        <translation>Der Kopf zieht geradeaus vom Hals weg, also geht es nach oben.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is right.</source>
        <translation>Der Kopf zieht geradeaus vom Hals weg, also geht es nach rechts.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is down.</source>
        <translation>Der Kopf zieht geradeaus vom Hals weg, also geht es nach unten.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is left.</source>
        <translation>Der Kopf zieht geradeaus vom Hals weg, also geht es nach links.</translation>
    </message>
    <message>
        <source>One cell up from the head is %1.</source>
        <translation>Vom Kopf aus ein Feld nach oben liegt %1.</translation>
    </message>
    <message>
        <source>One cell right from the head is %1.</source>
        <translation>Vom Kopf aus ein Feld nach rechts liegt %1.</translation>
    </message>
    <message>
        <source>One cell down from the head is %1.</source>
        <translation>Vom Kopf aus ein Feld nach unten liegt %1.</translation>
    </message>
    <message>
        <source>One cell left from the head is %1.</source>
        <translation>Vom Kopf aus ein Feld nach links liegt %1.</translation>
    </message>
    <message>
        <source>The target is on the board, so the move goes on.</source>
        <translation>Das Ziel liegt auf dem Brett, also geht der Zug weiter.</translation>
    </message>
    <message>
        <source>The target lies past the top edge, so it comes in at the opposite one: %1.</source>
        <translation>Das Ziel liegt hinter dem oberen Rand, also kommt es gegenüber herein: %1.</translation>
    </message>
    <message>
        <source>The target lies past the right edge, so it comes in at the opposite one: %1.</source>
        <translation>Das Ziel liegt hinter dem rechten Rand, also kommt es gegenüber herein: %1.</translation>
    </message>
    <message>
        <source>The target lies past the bottom edge, so it comes in at the opposite one: %1.</source>
        <translation>Das Ziel liegt hinter dem unteren Rand, also kommt es gegenüber herein: %1.</translation>
    </message>
    <message>
        <source>The target lies past the left edge, so it comes in at the opposite one: %1.</source>
        <translation>Das Ziel liegt hinter dem linken Rand, also kommt es gegenüber herein: %1.</translation>
    </message>
    <message>
        <source>The target lies past the top edge, so the game is lost.</source>
        <translation>Das Ziel liegt hinter dem oberen Rand, also ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>The target lies past the right edge, so the game is lost.</source>
        <translation>Das Ziel liegt hinter dem rechten Rand, also ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>The target lies past the bottom edge, so the game is lost.</source>
        <translation>Das Ziel liegt hinter dem unteren Rand, also ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>The target lies past the left edge, so the game is lost.</source>
        <translation>Das Ziel liegt hinter dem linken Rand, also ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>The target is a wall, so the game is lost.</source>
        <translation>Das Ziel ist eine Wand, also ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>The target is not a wall.</source>
        <translation>Das Ziel ist keine Wand.</translation>
    </message>
    <message>
        <source>The target holds the tail, which is solid, so the game is lost.</source>
        <translation>Auf dem Ziel liegt der feste Schwanz, also ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>The target holds segment %1, and segment %2 is about to take its place, so the game is lost.</source>
        <translation>Auf dem Ziel liegt Segment %1, und Segment %2 rückt gleich nach, also ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>The target holds segment %1, but that is the tail, which moves away.</source>
        <translation>Auf dem Ziel liegt Segment %1, aber das ist der Schwanz, und der zieht weg.</translation>
    </message>
    <message>
        <source>No segment is on the target, so it is free.</source>
        <translation>Auf dem Ziel liegt kein Segment, also ist es frei.</translation>
    </message>
    <message>
        <source>Each segment takes the cell of the one before it, and the head takes the target.</source>
        <translation>Jedes Segment rückt auf das Feld des vorigen, und der Kopf auf das Ziel.</translation>
    </message>
    <message>
        <source>direction = the way steered</source>
        <translation>direction = wie gelenkt</translation>
    </message>
    <message>
        <source>direction = from neck to head</source>
        <translation>direction = von neck zu head</translation>
    </message>
    <message>
        <source>direction = head - neck</source>
        <translation>direction = head - neck</translation>
    </message>
    <message>
        <source>target = head + direction</source>
        <translation>target = head + direction</translation>
    </message>
    <message>
        <source>if target is off the board:</source>
        <translation>wenn target außerhalb liegt:</translation>
    </message>
    <message>
        <source>    wrap to the opposite edge</source>
        <translation>    gegenüber weitermachen</translation>
    </message>
    <message>
        <source>if target is a wall:</source>
        <translation>wenn target eine Wand ist:</translation>
    </message>
    <message>
        <source>if target is body or tail:</source>
        <translation>wenn target Körper oder tail:</translation>
    </message>
    <message>
        <source>if target is body, not tail:</source>
        <translation>wenn target Körper, nicht tail:</translation>
    </message>
    <message>
        <source>each segment = the one before,</source>
        <translation>jedes Segment = das vorige,</translation>
    </message>
    <message>
        <source>    then head = target</source>
        <translation>    dann head = target</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>No snake yet</source>
        <translation>Noch keine Schlange</translation>
    </message>
    <message>
        <source>Drag across empty cells to draw one, from its tail to its head.</source>
        <translation>Zieh über leere Felder, um eine zu zeichnen, vom Schwanz zum Kopf.</translation>
    </message>
    <message>
        <source>More faults are marked.</source>
        <translation>Weitere Fehler sind markiert.</translation>
    </message>
    <message>
        <source>Not a valid board</source>
        <translation>Kein gültiges Brett</translation>
    </message>
    <message>
        <source>The snake survives its next move</source>
        <translation>Die Schlange überlebt den nächsten Zug</translation>
    </message>
    <message>
        <source>The snake survives</source>
        <translation>Die Schlange überlebt</translation>
    </message>
    <message>
        <source>Next move: YOU LOST</source>
        <translation>Nächster Zug: YOU LOST</translation>
    </message>
    <message>
        <source>Where does the head land, or is the game lost?</source>
        <translation>Wo landet der Kopf, oder ist das Spiel verloren?</translation>
    </message>
    <message>
        <source>head</source>
        <comment>in the pseudocode</comment>
        <translation>head</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>direction</translation>
    </message>
    <message>
        <source>neck</source>
        <translation>neck</translation>
    </message>
    <message>
        <source>target</source>
        <translation>target</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>tail</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>Segment %1</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>SolutionPage</name>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>The solution&apos;s source</source>
        <translation>Quelltext der Musterlösung</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>Ganze Zahlen</translation>
    </message>
    <message>
        <source>True and false</source>
        <translation>Wahr und falsch</translation>
    </message>
    <message>
        <source>Rows, each a string</source>
        <translation>Zeilen, jede ein String</translation>
    </message>
    <message>
        <source>An integer</source>
        <translation>Eine ganze Zahl</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Wahr oder falsch</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Ein Text</translation>
    </message>
    <message>
        <source>A list of integers</source>
        <translation>Eine Liste ganzer Zahlen</translation>
    </message>
    <message>
        <source>Cells, each a row and a column</source>
        <translation>Felder, je mit Zeile und Spalte</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Ein Brett</translation>
    </message>
    <message>
        <source>Nothing: it changes the board</source>
        <translation>Nichts: Sie ändert das Brett</translation>
    </message>
    <message>
        <source>Paste or type a function, or a whole program.</source>
        <translation>Gib eine Funktion oder ein ganzes Programm ein.</translation>
    </message>
    <message>
        <source>Students write</source>
        <translation>Zu schreiben</translation>
    </message>
    <message>
        <source>It gets a board of</source>
        <translation>Ihr Brett enthält</translation>
    </message>
    <message>
        <source>It returns</source>
        <translation>Ihr Ergebnis</translation>
    </message>
    <message>
        <source>Choose the Solution</source>
        <translation>Musterlösung wählen</translation>
    </message>
    <message>
        <source>A whole program, which reads a board and prints</source>
        <translation>Ein ganzes Programm mit Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>The function %1</source>
        <translation>Die Funktion %1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message numerus="yes">
        <source>Ended after %Ln step|Ended after %Ln steps</source>
        <translation>
            <numerusform>Nach %Ln Schritt beendet</numerusform>
            <numerusform>Nach %Ln Schritten beendet</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %L1; %L2 recorded so far…</source>
        <translation>Schritt %L1; bisher %L2 aufgezeichnet…</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>%1, on board %2 of %3</source>
        <translation>%1, auf Brett %2 von %3</translation>
    </message>
    <message>
        <source>This line is the last to write a cell that comes out wrong.</source>
        <translation>Diese Zeile setzt zuletzt ein Feld, das am Ende falsch ist.</translation>
    </message>
    <message>
        <source>This line is the last to write %1, which comes out wrong at line %2.</source>
        <translation>Hier wird %1 zuletzt gesetzt. In Zeile %2 ist der Wert falsch.</translation>
    </message>
    <message>
        <source>This is the last test before the wrong answer at line %1.</source>
        <translation>Das ist die letzte Bedingung vor der falschen Antwort in Zeile %1.</translation>
    </message>
    <message>
        <source>The wrong answer comes from this line.</source>
        <translation>Die falsche Antwort kommt aus dieser Zeile.</translation>
    </message>
    <message>
        <source>It goes to the first difference once the run is recorded.</source>
        <translation>Sobald der Lauf aufgezeichnet ist, geht es zur ersten Abweichung.</translation>
    </message>
    <message>
        <source>This line points at %1, which is off the board.</source>
        <translation>Diese Zeile zeigt auf %1, und das liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>Rows of %1 are one and the same list, so a change to one shows in all of them.</source>
        <translation>Zeilen von %1 sind ein und dieselbe Liste: Ändert sich eine, ändern sich alle.</translation>
    </message>
    <message>
        <source>Blue cells are marked in %1.</source>
        <translation>Blaue Felder sind in %1 markiert.</translation>
    </message>
    <message>
        <source>Numbered ones wait in %1.</source>
        <translation>Nummerierte Felder warten in %1.</translation>
    </message>
</context>
<context>
    <name>StoredCases</name>
    <message>
        <source>There must be 1 to %L1 cases, in at most 32 groups.</source>
        <translation>Es muss 1 bis %L1 Fälle in höchstens 32 Gruppen geben.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>Fall %1: %2</translation>
    </message>
</context>
<context>
    <name>TicTacToeGame</name>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>X moves first. Next is the player whose turn it is, and may make one move. Invalid means that no game leads to the board. Tick one.</source>
        <translation>X beginnt. Next ist, wer am Zug ist, und darf einmal ziehen. Invalid heißt, dass keine Partie zu dem Brett führt. Kreuze eine Antwort an.</translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold 2 to 8 rows of 2 to 8 cells.</source>
        <translation>&quot;board&quot; muss 2 bis 8 Zeilen mit je 2 bis 8 Feldern enthalten.</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>Der beste Zug</translation>
    </message>
    <message>
        <source>Move %1 in &quot;order&quot; cannot be made.</source>
        <translation>Zug %1 in &quot;order&quot; ist nicht möglich.</translation>
    </message>
    <message>
        <source>The moves in &quot;order&quot; do not lead to the board.</source>
        <translation>Die Züge in &quot;order&quot; führen nicht zu dem Brett.</translation>
    </message>
</context>
<context>
    <name>TicTacToeScene</name>
    <message>
        <source>wins</source>
        <translation>siegt</translation>
    </message>
    <message>
        <source>the exercise&apos;s board is 3 × 3, with a line of 3</source>
        <translation>das Brett der Aufgabe ist 3 × 3 groß, mit einer 3er-Reihe</translation>
    </message>
    <message>
        <source>lead = count(X) - count(O)</source>
        <translation>lead = count(X) - count(O)</translation>
    </message>
    <message>
        <source>if lead &lt; 0: Invalid</source>
        <translation>wenn lead &lt; 0: Invalid</translation>
    </message>
    <message>
        <source>if lead &gt; 1: Invalid</source>
        <translation>wenn lead &gt; 1: Invalid</translation>
    </message>
    <message>
        <source>find the lines of X and O</source>
        <translation>finde die Reihen von X und O</translation>
    </message>
    <message>
        <source>if both have lines: Invalid</source>
        <translation>wenn beide mit Reihe: Invalid</translation>
    </message>
    <message>
        <source>if O moved after X won: Invalid</source>
        <translation>wenn O nach X-Sieg zog: Invalid</translation>
    </message>
    <message>
        <source>if X moved after O won: Invalid</source>
        <translation>wenn X nach O-Sieg zog: Invalid</translation>
    </message>
    <message>
        <source>if a player won twice: Invalid</source>
        <translation>wenn zweimal gesiegt: Invalid</translation>
    </message>
    <message>
        <source>if X has a line: X win</source>
        <translation>wenn X eine Reihe hat: X win</translation>
    </message>
    <message>
        <source>if O has a line: O win</source>
        <translation>wenn O eine Reihe hat: O win</translation>
    </message>
    <message>
        <source>if the board is full: Draw</source>
        <translation>wenn das Brett voll ist: Draw</translation>
    </message>
    <message>
        <source>if a move can win: Next win</source>
        <translation>wenn ein Zug siegt: Next win</translation>
    </message>
    <message>
        <source>else: Next cannot win</source>
        <translation>sonst: Next cannot win</translation>
    </message>
    <message>
        <source>count X, O</source>
        <translation>count X, O</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>lead</translation>
    </message>
    <message>
        <source>lines X, O</source>
        <translation>Reihen X, O</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a line across.</source>
        <translation>%1 ist am Zug, und ein Zeichen auf %2 vollendet eine waagerechte Reihe.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a line down.</source>
        <translation>%1 ist am Zug, und ein Zeichen auf %2 vollendet eine senkrechte Reihe.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a diagonal.</source>
        <translation>%1 ist am Zug, und ein Zeichen auf %2 vollendet eine Diagonale.</translation>
    </message>
    <message>
        <source>%1 made %2 lines at once with the last move, at %3.</source>
        <translation>%1 hat mit dem letzten Zug, auf %3, gleich %2 Reihen gebildet.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along a falling diagonal, and moved last.</source>
        <translation>%1 hat eine %2er-Reihe auf einer fallenden Diagonale und hat zuletzt gezogen.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along a rising diagonal, and moved last.</source>
        <translation>%1 hat eine %2er-Reihe auf einer steigenden Diagonale und hat zuletzt gezogen.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along row %3, and moved last.</source>
        <translation>%1 hat eine %2er-Reihe in Zeile %3 und hat zuletzt gezogen.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along column %3, and moved last.</source>
        <translation>%1 hat eine %2er-Reihe in Spalte %3 und hat zuletzt gezogen.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and no single move finishes a line.</source>
        <translation>%1 ist am Zug, und kein einzelner Zug vollendet eine Reihe.</translation>
    </message>
    <message>
        <source>%2 could finish a line, but it is %1&apos;s turn, and %1 cannot.</source>
        <translation>%2 könnte eine Reihe vollenden, aber %1 ist am Zug und kann es nicht.</translation>
    </message>
    <message>
        <source>The board holds %1 X and %2 O, so the lead is %3.</source>
        <translation>Auf dem Brett: %1-mal X und %2-mal O, also ist der Vorsprung %3.</translation>
    </message>
    <message>
        <source>O has more marks than X (%2 to %1), but X moves first.</source>
        <translation>O hat mehr Zeichen als X (%2 zu %1), aber X beginnt.</translation>
    </message>
    <message>
        <source>X leads by %3 (%1 marks to %2), but turns alternate.</source>
        <translation>X liegt um %3 vorn (%1 zu %2 Zeichen), aber man zieht abwechselnd.</translation>
    </message>
    <message>
        <source>Neither player has a line of %1.</source>
        <translation>Niemand hat eine %1er-Reihe.</translation>
    </message>
    <message>
        <source>Lines of %1 found: %2 for X and %3 for O.</source>
        <translation>Gefundene %1er-Reihen: %2 für X und %3 für O.</translation>
    </message>
    <message>
        <source>Both players have a line, but play stops at the first one.</source>
        <translation>Beide haben eine Reihe, aber die Partie endet mit der ersten.</translation>
    </message>
    <message>
        <source>X has a line, yet the counts are level, so O moved after the game was over.</source>
        <translation>X hat eine Reihe, doch beide haben gleich viele Zeichen, also zog O nach dem Ende der Partie.</translation>
    </message>
    <message>
        <source>O has a line, yet X has one more mark, so X moved after the game was over.</source>
        <translation>O hat eine Reihe, doch X hat ein Zeichen mehr, also zog X nach dem Ende der Partie.</translation>
    </message>
    <message>
        <source>No one mark lies on all the winner&apos;s lines, so play went on after the first.</source>
        <translation>Kein Zeichen liegt auf allen Siegreihen, also wurde nach der ersten weitergespielt.</translation>
    </message>
    <message>
        <source>Every cell is taken, and nobody has a line.</source>
        <translation>Alle Felder sind besetzt, und niemand hat eine Reihe.</translation>
    </message>
    <message>
        <source>O is not ahead, which fits with X moving first.</source>
        <translation>O liegt nicht vorn; das passt dazu, dass X beginnt.</translation>
    </message>
    <message>
        <source>X is at most one ahead, which fits with taking turns.</source>
        <translation>X liegt höchstens um eins vorn; das passt zu abwechselnden Zügen.</translation>
    </message>
    <message>
        <source>At most one player has a line.</source>
        <translation>Höchstens eine Seite hat eine Reihe.</translation>
    </message>
    <message>
        <source>X has no line, so O cannot have moved after one.</source>
        <translation>X hat keine Reihe, also kann O nicht danach gezogen haben.</translation>
    </message>
    <message>
        <source>X has a line and one more mark, so X moved last, as a winner must.</source>
        <translation>X hat eine Reihe und ein Zeichen mehr, zog also zuletzt, wie es beim Sieg sein muss.</translation>
    </message>
    <message>
        <source>O has no line, so X cannot have moved after one.</source>
        <translation>O hat keine Reihe, also kann X nicht danach gezogen haben.</translation>
    </message>
    <message>
        <source>O has a line and the counts are level, so O moved last, as a winner must.</source>
        <translation>O hat eine Reihe und so viele Zeichen wie X, zog also zuletzt, wie es beim Sieg sein muss.</translation>
    </message>
    <message>
        <source>There are no lines that would have to share a mark.</source>
        <translation>Es gibt keine Reihen, die ein Zeichen gemeinsam haben müssten.</translation>
    </message>
    <message>
        <source>There is only one line, so one move can have finished it.</source>
        <translation>Es gibt nur eine Reihe, also kann ein Zug sie vollendet haben.</translation>
    </message>
    <message>
        <source>One mark lies on all the lines, so one move can have made them all.</source>
        <translation>Ein Zeichen liegt auf allen Reihen, also kann ein Zug sie alle gebildet haben.</translation>
    </message>
    <message>
        <source>X has no line.</source>
        <translation>X hat keine Reihe.</translation>
    </message>
    <message>
        <source>O has no line.</source>
        <translation>O hat keine Reihe.</translation>
    </message>
    <message>
        <source>Some cells are still empty, so play goes on.</source>
        <translation>Es gibt noch leere Felder, also geht die Partie weiter.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and no line is one %1 short.</source>
        <translation>%1 ist am Zug, und keiner Reihe fehlt nur ein %1.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>What is the verdict?</source>
        <translation>Wie lautet das Urteil?</translation>
    </message>
    <message>
        <source>A line of %1 wins. What is the verdict?</source>
        <translation>Eine %1er-Reihe gewinnt. Wie lautet das Urteil?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>max</source>
        <translation>max</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Boards left out, as they ask nothing: %1.</source>
        <translation>Ausgelassene Bretter, die nichts fragen: %1.</translation>
    </message>
    <message>
        <source>Boards as in version A, since they have your own question or their mirror image has no answer: %L1.</source>
        <translation>Bretter wie in Version A, weil sie deine eigene Frage haben oder ihr Spiegelbild keine Antwort hat: %L1.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Lösungsblatt: %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>The titles and notes were written for version A, where left and right are exchanged.</source>
        <translation>Titel und Notizen wurden für Version A geschrieben, in der links und rechts vertauscht sind.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Continued from the page before</source>
        <translation>Fortsetzung der vorigen Seite</translation>
    </message>
    <message>
        <source>There is no page %1: the last is %2.</source>
        <translation>Es gibt keine Seite %1: Die letzte ist %2.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Version B has the boards of A mirrored</source>
        <translation>Version B hat die Bretter von A gespiegelt</translation>
    </message>
    <message>
        <source>One for all</source>
        <translation>Eine für alle</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Titles on the worksheet</source>
        <translation>Titel auf dem Arbeitsblatt</translation>
    </message>
    <message>
        <source>A board&apos;s title often gives its answer away.</source>
        <translation>Der Titel eines Bretts verrät oft die Antwort.</translation>
    </message>
    <message>
        <source>Notes in the answer key</source>
        <translation>Notizen im Lösungsblatt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>From the board on show</source>
        <translation>Ab dem gezeigten Brett</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Laying out board %L1 of %L2…</source>
        <translation>Brett %L1 von %L2 wird gesetzt…</translation>
    </message>
    <message>
        <source>Questions: %L1.</source>
        <translation>Fragen: %L1.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 Arbeitsblatt</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>Sent to %1.</source>
        <translation>An %1 gesendet.</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Das Drucken wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Die Seiten konnten nicht gedruckt werden.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AlgorithmPanel</name>
    <message>
        <source>Figure of the algorithm</source>
        <translation>Abbildung zum Algorithmus</translation>
    </message>
    <message>
        <source>The form of the algorithm</source>
        <translation>Die Variante des Algorithmus</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AnalysisPanel</name>
    <message>
        <source>Progress of the analysis</source>
        <translation>Fortschritt der Analyse</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>With its pseudocode, by the bar under the board or Page Down</source>
        <translation>Mit Pseudocode, über die Leiste unter dem Brett oder mit Bild ab</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Zurück zum Ergebnis</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Analyst</name>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>The analysis is hidden with the answer.</source>
        <translation>Die Analyse ist mit der Antwort verborgen.</translation>
    </message>
    <message>
        <source>Waiting for the rules</source>
        <translation>Warten auf die Regeln</translation>
    </message>
    <message>
        <source>The analysis shows once the rules have decided.</source>
        <translation>Die Analyse erscheint, sobald die Regeln entschieden haben.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Wird aufgezeichnet…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AnswerInput</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>Wähle eine Antwort.</translation>
    </message>
    <message>
        <source>Click a cell.</source>
        <translation>Klicke auf ein Feld.</translation>
    </message>
    <message>
        <source>Click a cell, or the button.</source>
        <translation>Klicke auf ein Feld oder auf den Knopf.</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Antwort prüfen</translation>
    </message>
    <message>
        <source>the line “%1”</source>
        <translation>die Zeile „%1“</translation>
    </message>
    <message>
        <source>“%1” decides.</source>
        <translation>„%1“ entscheidet.</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Wird beurteilt…</translation>
    </message>
    <message>
        <source>✗ Wrong answer</source>
        <translation>✗ Falsche Antwort</translation>
    </message>
    <message>
        <source>Compare your answer with this one; it is not scored. %1</source>
        <translation>Vergleiche deine Antwort mit dieser; sie wird nicht gewertet. %1</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not this time. %1</source>
        <translation>Diesmal nicht. %1</translation>
    </message>
    <message>
        <source>Not this time: it is %1.</source>
        <translation>Diesmal nicht. Richtig ist: %1.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BattleshipEditor</name>
    <message>
        <source>Click a cell to fire, or the rim to fire outside the ocean. Ctrl and the wheel zoom.</source>
        <translation>Klicke zum Feuern auf ein Feld, oder auf den Rand für außerhalb. Strg und Mausrad zoomen.</translation>
    </message>
    <message>
        <source>Drag a boat onto the ocean, across it or off it. R or a double click turns one.</source>
        <translation>Zieh ein Boot in den Ozean, darin umher oder hinaus. R oder Doppelklick dreht es.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message numerus="yes">
        <source>%n left|%n left</source>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Add boat %1, %2 long</source>
        <translation>Boot %1 hinzufügen, Länge %2</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Turn Boat</source>
        <translation>Boot drehen</translation>
    </message>
    <message>
        <source>There is no room to turn it here. %1</source>
        <translation>Hier ist kein Platz zum Drehen. %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove Shots</source>
        <translation>Schüsse entfernen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Boats that no longer fit are back in the tray: %1.</source>
        <translation>Boote, die nicht mehr passen, sind wieder in der Ablage: %1.</translation>
    </message>
    <message>
        <source>Choose Fleet</source>
        <translation>Flotte wählen</translation>
    </message>
    <message>
        <source>Place at Random</source>
        <translation>Zufällig setzen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n boat found room. It is in the tray.|Only %1 of the %n boats found room. The rest are in the tray.</source>
        <translation>
            <numerusform>Es war Platz für %1 von %n Boot. Es liegt in der Ablage.</numerusform>
            <numerusform>Es war nur Platz für %1 der %n Boote. Der Rest liegt in der Ablage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Choose or place the boats</source>
        <translation>Boote wählen oder setzen</translation>
    </message>
    <message>
        <source>The Course&apos;s: &amp;Three Boats of 4</source>
        <translation>Wie im Kurs: &amp;drei Boote der Länge 4</translation>
    </message>
    <message>
        <source>&amp;Classic: 5, 4, 3, 3, 2 on 10 × 10</source>
        <translation>&amp;Klassisch: 5, 4, 3, 3, 2 auf 10 × 10</translation>
    </message>
    <message>
        <source>Your &amp;Own…</source>
        <translation>&amp;Eigene…</translation>
    </message>
    <message>
        <source>&amp;Place at Random</source>
        <translation>&amp;Zufällig setzen</translation>
    </message>
    <message>
        <source>Remove All &amp;Shots</source>
        <translation>Alle &amp;Schüsse entfernen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>What the ocean shows</source>
        <translation>Was der Ozean zeigt</translation>
    </message>
    <message>
        <source>&amp;Boats</source>
        <translation>&amp;Boote</translation>
    </message>
    <message>
        <source>The &amp;Number in Each Cell</source>
        <translation>Die &amp;Zahl in jedem Feld</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BoardList</name>
    <message>
        <source>Not in the lesson yet</source>
        <translation>Noch nicht dabei</translation>
    </message>
    <message>
        <source>The program gets this board wrong</source>
        <translation>Das Programm scheitert an diesem Brett</translation>
    </message>
    <message>
        <source>Boards of the lesson</source>
        <translation>Bretter der Lektion</translation>
    </message>
    <message>
        <source>Outline of the lesson</source>
        <translation>Ablauf der Lektion</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Scroll the board sideways</source>
        <translation>Brett seitwärts scrollen</translation>
    </message>
    <message>
        <source>Scroll the board up and down</source>
        <translation>Brett nach oben und unten scrollen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BugHunt</name>
    <message>
        <source>The programs cannot be tested on this board: %1.</source>
        <translation>Die Programme lassen sich auf diesem Brett nicht testen: %1.</translation>
    </message>
    <message>
        <source>You have tested with this very board already.</source>
        <translation>Mit genau diesem Brett hast du schon getestet.</translation>
    </message>
    <message>
        <source>It catches this mistake: %1.</source>
        <translation>Er fängt diesen Fehler: %1.</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>Test %1</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CaseSheet</name>
    <message>
        <source>The Cases</source>
        <translation>Die Testfälle</translation>
    </message>
    <message>
        <source>Could each of these boards happen?</source>
        <translation>Kann jedes dieser Bretter vorkommen?</translation>
    </message>
    <message>
        <source>Show Others</source>
        <translation>Andere zeigen</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message numerus="yes">
        <source>Students are marked on one board like them, by these answers.|Students are marked on %Ln boards like them, by these answers.</source>
        <translation>
            <numerusform>Abgaben werden an einem solchen Brett bewertet, nach diesen Antworten.</numerusform>
            <numerusform>Abgaben werden an %Ln solchen Brettern bewertet, nach diesen Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>If one could not, click it.</source>
        <translation>Wenn eines nicht vorkommen kann, klicke darauf.</translation>
    </message>
    <message>
        <source>Go back, and have your solution reject such a board: it prints why on standard error, and exits with status 3. In Python, that is sys.exit(3).</source>
        <translation>Geh zurück und lass deine Musterlösung ein solches Brett ablehnen: Sie schreibt den Grund in die Fehlerausgabe und endet mit Status 3. In Python ist das sys.exit(3).</translation>
    </message>
    <message>
        <source>Which rule does it break?</source>
        <translation>Welche Regel verletzt es?</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Eine andere</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CaseView</name>
    <message>
        <source>The expected answer beside the program&apos;s</source>
        <translation>Die erwartete Antwort neben der des Programms</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Fehlerausgabe</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckJob</name>
    <message>
        <source>Running the cases…</source>
        <translation>Die Fälle laufen…</translation>
    </message>
    <message>
        <source>Finding the cases at fault…</source>
        <translation>Scheiternde Fälle werden gesucht…</translation>
    </message>
    <message>
        <source>Shrinking the failure…</source>
        <translation>Der Fall wird verkleinert…</translation>
    </message>
    <message>
        <source>Building and starting…</source>
        <translation>Wird übersetzt und gestartet…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckPanel</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Open this result again</source>
        <translation>Dieses Ergebnis wieder öffnen</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>Klasse bewerten</translation>
    </message>
    <message>
        <source>A Platform&apos;s &amp;Download…</source>
        <translation>&amp;Download einer Plattform…</translation>
    </message>
    <message>
        <source>A &amp;Folder of Hand-ins…</source>
        <translation>&amp;Ordner mit Abgaben…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Back to the open program</source>
        <translation>Zurück zum offenen Programm</translation>
    </message>
    <message>
        <source>Choose the Class&apos;s Folder</source>
        <translation>Ordner der Klasse wählen</translation>
    </message>
    <message>
        <source>Choose the Class&apos;s Download</source>
        <translation>Download der Klasse wählen</translation>
    </message>
    <message>
        <source>Archives (%1)</source>
        <translation>Archive (%1)</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>A program made of several files, or a class</source>
        <translation>Ein Programm aus mehreren Dateien oder eine Klasse</translation>
    </message>
    <message>
        <source>Or drop your work here</source>
        <translation>Oder zieh deine Arbeit hierher</translation>
    </message>
    <message>
        <source>Drop a student&apos;s work or a class&apos;s download here to check it</source>
        <translation>Zieh eine Abgabe oder den Download einer Klasse zum Prüfen hierher</translation>
    </message>
    <message>
        <source>Choose a Program or a Class</source>
        <translation>Programm oder Klasse wählen</translation>
    </message>
    <message>
        <source>Source files and archives (%1 %2);;All files (*)</source>
        <translation>Quelltexte und Archive (%1 %2);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose the Folder of a Program or a Class</source>
        <translation>Ordner eines Programms oder einer Klasse wählen</translation>
    </message>
    <message>
        <source>Command to check</source>
        <translation>Zu prüfender Befehl</translation>
    </message>
    <message>
        <source>Check a command</source>
        <translation>Einen Befehl prüfen</translation>
    </message>
    <message>
        <source>A program and its arguments. No shell reads it; double quotes keep spaces together. It is not confined, and runs with your rights.</source>
        <translation>Ein Programm und seine Argumente. Keine Shell liest den Befehl; doppelte Anführungszeichen halten Text mit Leerzeichen zusammen. Es läuft nicht abgeschottet, sondern mit deinen Rechten.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Mark by these</source>
        <translation>Nach diesen bewerten</translation>
    </message>
    <message>
        <source>The marks by the other rules are kept</source>
        <translation>Die Punkte nach den anderen Regeln bleiben erhalten</translation>
    </message>
    <message>
        <source>%1 is marked by other rules.</source>
        <translation>%1 ist nach anderen Regeln bewertet.</translation>
    </message>
    <message>
        <source>A class is still being checked.</source>
        <translation>Eine Klasse wird noch geprüft.</translation>
    </message>
    <message>
        <source>Another would stop that check.</source>
        <translation>Eine weitere würde diese Prüfung abbrechen.</translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation>Prüfung abbrechen</translation>
    </message>
    <message>
        <source>Let It Finish</source>
        <translation>Fertig prüfen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Whose work is in %1?</source>
        <translation>Wessen Arbeit ist in %1?</translation>
    </message>
    <message>
        <source>It is not named as a learning platform&apos;s download is.</source>
        <translation>Der Name sieht nicht nach dem Download einer Lernplattform aus.</translation>
    </message>
    <message>
        <source>A Whole Class&apos;s</source>
        <translation>Die einer ganzen Klasse</translation>
    </message>
    <message>
        <source>One Student&apos;s</source>
        <translation>Die einer Person</translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation>%1 ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>The class is still being checked.</source>
        <translation>Die Klasse wird noch geprüft.</translation>
    </message>
    <message>
        <source>Choose again when that is done.</source>
        <translation>Wähle noch einmal, wenn das fertig ist.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckProgress</name>
    <message>
        <source>Progress of the check</source>
        <translation>Fortschritt der Prüfung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop the check and end the program</source>
        <translation>Prüfung abbrechen und das Programm beenden</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassDocument</name>
    <message numerus="yes">
        <source>Checked %1 of %n student…|Checked %1 of %n students…</source>
        <translation>
            <numerusform>%1 von %n Abgabe geprüft…</numerusform>
            <numerusform>%1 von %n Abgaben geprüft…</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 wird geprüft…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassTable</name>
    <message>
        <source>Those with the same letter fail on just the same boards. That is no sign of copying.</source>
        <translation>Wer denselben Buchstaben hat, scheitert an genau denselben Brettern. Das ist kein Zeichen für Abschreiben.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Same failures</source>
        <translation>Gleiche Fälle</translation>
    </message>
    <message>
        <source>Mistakes and doubts</source>
        <translation>Fehler und Zweifel</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>Ansehen: %1</translation>
    </message>
    <message>
        <source>Each student&apos;s mark and result, and the cases passed in each group</source>
        <translation>Punkte und Ergebnis jeder Person sowie die bestandenen Fälle jeder Gruppe</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassWindow</name>
    <message>
        <source>Add the commonest mistakes to the lesson</source>
        <translation>Häufigste Fehler in die Lektion</translation>
    </message>
    <message>
        <source>A failing board for each, with nobody&apos;s name</source>
        <translation>Zu jedem ein scheiterndes Brett, ohne Namen</translation>
    </message>
    <message>
        <source>Give a row of your sheet to those who have none</source>
        <translation>Denen eine Zeile deiner Tabelle zuordnen, die keine haben</translation>
    </message>
    <message>
        <source>Your marks and comments are not being kept, so save the results before you close. %1</source>
        <translation>Deine Punkte und Kommentare werden nicht gesichert. Speichere also die Ergebnisse, bevor du schließt. %1</translation>
    </message>
    <message>
        <source>Which students are listed</source>
        <translation>Wer aufgelistet wird</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Need a look</source>
        <translation>Anzusehen</translation>
    </message>
    <message>
        <source>Did not pass</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Find a name or a mistake</source>
        <translation>Namen oder Fehler suchen</translation>
    </message>
    <message>
        <source>Disputed cases that do not count: %1.</source>
        <translation>Strittige Fälle, die nicht zählen: %1.</translation>
    </message>
    <message>
        <source>See the board…</source>
        <translation>Brett ansehen…</translation>
    </message>
    <message>
        <source>Count them again</source>
        <translation>Wieder zählen</translation>
    </message>
    <message>
        <source>Points and weights…</source>
        <translation>Punkte, Gewichte…</translation>
    </message>
    <message>
        <source>Your grade sheet…</source>
        <translation>Deine Tabelle…</translation>
    </message>
    <message>
        <source>Your platform&apos;s export, to be filled in. You can drop it here too</source>
        <translation>Der Export deiner Plattform, zum Ausfüllen. Du kannst ihn auch hierher ziehen</translation>
    </message>
    <message>
        <source>Save marks and feedback…</source>
        <translation>Punkte und Feedback speichern…</translation>
    </message>
    <message>
        <source>Choose Your Grade Sheet</source>
        <translation>Bewertungstabelle wählen</translation>
    </message>
    <message>
        <source>Grade sheets (*.csv *.tsv *.txt *.xls)</source>
        <translation>Bewertungstabellen (*.csv *.tsv *.txt *.xls)</translation>
    </message>
    <message>
        <source>To look at: %1.</source>
        <translation>Anzusehen: %1.</translation>
    </message>
    <message>
        <source>Marks go into the column “%1” of %2.</source>
        <translation>Die Punkte kommen in die Spalte „%1“ von %2.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Commonest mistakes: %1.</source>
        <translation>Häufigste Fehler: %1.</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Die Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Without a row: %1…</source>
        <translation>Ohne Zeile: %1…</translation>
    </message>
    <message>
        <source>Matched by hand…</source>
        <translation>Selbst zugeordnet…</translation>
    </message>
    <message>
        <source>Add the Commonest Mistakes</source>
        <translation>Häufigste Fehler hinzufügen</translation>
    </message>
    <message>
        <source>No mistake is known or shared</source>
        <translation>Kein Fehler ist bekannt oder häufig</translation>
    </message>
    <message>
        <source>Boards added to the lesson: %1</source>
        <translation>Zur Lektion hinzugefügte Bretter: %1</translation>
    </message>
    <message>
        <source>Where to Save the Results</source>
        <translation>Speicherort für die Ergebnisse</translation>
    </message>
    <message>
        <source>Writing the feedback pages…</source>
        <translation>Die Feedbackseiten werden geschrieben…</translation>
    </message>
    <message>
        <source>The marks are saved. Finding the faulty lines for the feedback pages…</source>
        <translation>Die Punkte sind gespeichert. Fehlerhafte Zeilen für die Feedbackseiten werden gesucht…</translation>
    </message>
    <message>
        <source>%1… (index.html has them all)</source>
        <translation>%1… (alle stehen in index.html)</translation>
    </message>
    <message>
        <source>All was saved but these files.</source>
        <translation>Bis auf diese Dateien wurde alles gespeichert.</translation>
    </message>
    <message>
        <source>grades.csv and feedback.zip are in %1.</source>
        <translation>grades.csv und feedback.zip liegen in %1.</translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The results could not be saved.</source>
        <translation>Die Ergebnisse ließen sich nicht speichern.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CodeView</name>
    <message>
        <source>The program&apos;s source</source>
        <translation>Quelltext des Programms</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ComputerPlayer</name>
    <message>
        <source>Move and Reply</source>
        <translation>Zug und Antwort</translation>
    </message>
    <message>
        <source>Computer&apos;s Move</source>
        <translation>Zug des Computers</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Desk</name>
    <message>
        <source>Statement</source>
        <translation>Aufgabentext</translation>
    </message>
    <message>
        <source>What the program is to do, and what it is given</source>
        <translation>Was das Programm tun soll und was es bekommt</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Erste Abweichung</translation>
    </message>
    <message>
        <source>Step through it, from the line behind its first wrong output (F4)</source>
        <translation>Schrittweise ausführen, ab der Zeile, die zur ersten falschen Ausgabe führt (F4)</translation>
    </message>
    <message>
        <source>Smallest failure</source>
        <translation>Kleinster Fehlerfall</translation>
    </message>
    <message>
        <source>Step through it on the smallest board that it gets wrong (Shift+F4)</source>
        <translation>Schrittweise ausführen, auf dem kleinsten Brett, an dem es scheitert (Umschalt+F4)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Where to look for the fault (Shift+F7)</source>
        <translation>Wo der Fehler zu suchen ist (Umschalt+F7)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Type in this file. It is saved as you type.</source>
        <translation>In dieser Datei schreiben. Sie wird beim Tippen gespeichert.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Open Its &amp;Folder</source>
        <translation>&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>Checking and &amp;Options</source>
        <translation>&amp;Prüfen und Optionen</translation>
    </message>
    <message>
        <source>&amp;Close the Program</source>
        <translation>Programm &amp;schließen</translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>A failure</source>
        <translation>Ein Fehlerfall</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::DraftPreview</name>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The solution&apos;s output</source>
        <translation>Ausgabe der Musterlösung</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Editor</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseActions</name>
    <message>
        <source>Add E&amp;xercise</source>
        <translation>Aufgabe &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Verwalten</translation>
    </message>
    <message>
        <source>&amp;Snake&apos;s Rules</source>
        <translation>&amp;Snake-Regeln</translation>
    </message>
    <message>
        <source>Change, save or share this exercise</source>
        <translation>Diese Aufgabe ändern, speichern oder teilen</translation>
    </message>
    <message>
        <source>&amp;Edit Exercise…</source>
        <translation>Aufgabe &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Save as &amp;Folder…</source>
        <translation>Als &amp;Ordner speichern…</translation>
    </message>
    <message>
        <source>&amp;Share with Students…</source>
        <translation>Mit Lernenden &amp;teilen…</translation>
    </message>
    <message>
        <source>&amp;Remove from the Lesson</source>
        <translation>Aus der Lektion &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Open an Exercise&apos;s Folder…</source>
        <translation>&amp;Ordner einer Aufgabe öffnen…</translation>
    </message>
    <message>
        <source>Open an Exercise&apos;s Folder</source>
        <translation>Ordner einer Aufgabe öffnen</translation>
    </message>
    <message>
        <source>&amp;New Exercise…</source>
        <translation>&amp;Neue Aufgabe…</translation>
    </message>
    <message>
        <source>A class is marked by the present rules.</source>
        <translation>Eine Klasse ist nach den jetzigen Regeln bewertet.</translation>
    </message>
    <message>
        <source>Its marks are kept: change the rules back to see them again. Under Solve it, you can mark it by the new rules too.</source>
        <translation>Ihre Punkte bleiben erhalten: Stell die Regeln zurück, um sie wieder zu sehen. Unter „Lösen“ kannst du die Klasse auch nach den neuen Regeln bewerten.</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Add Exercise</source>
        <translation>Aufgabe hinzufügen</translation>
    </message>
    <message>
        <source>There is no room for another exercise.</source>
        <translation>Für eine weitere Aufgabe ist kein Platz.</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 exercises.</source>
        <translation>Eine Lektion fasst höchstens %1 Aufgaben.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Cannot open the exercise in %1.</source>
        <translation>Die Aufgabe in %1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Edit Exercise</source>
        <translation>Aufgabe bearbeiten</translation>
    </message>
    <message>
        <source>Chalkgrid ended while an exercise&apos;s form was open.</source>
        <translation>Chalkgrid wurde beendet, während das Formular einer Aufgabe offen war.</translation>
    </message>
    <message>
        <source>A copy was kept on %1.</source>
        <translation>Am %1 wurde eine Kopie gesichert.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Cannot recover the form.</source>
        <translation>Das Formular lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Writing the exercise…</source>
        <translation>Aufgabe wird gespeichert…</translation>
    </message>
    <message>
        <source>The exercise is in %1.</source>
        <translation>Die Aufgabe liegt in %1.</translation>
    </message>
    <message>
        <source>The exercise could not be written.</source>
        <translation>Die Aufgabe ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Where to Save the Exercise</source>
        <translation>Speicherort für die Aufgabe</translation>
    </message>
    <message>
        <source>Share with Students</source>
        <translation>Mit Lernenden teilen</translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Chalkgrid-Lektionen (*.chalkgrid)</translation>
    </message>
    <message>
        <source>That is your own lesson, with the solution.</source>
        <translation>Das ist deine eigene Lektion, mit der Musterlösung.</translation>
    </message>
    <message>
        <source>Give the students&apos; file another name.</source>
        <translation>Gib der Datei für die Lernenden einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseDialog</name>
    <message>
        <source>My %1</source>
        <translation>%1 (meine Fassung)</translation>
    </message>
    <message>
        <source>Make the lesson&apos;s boards its examples</source>
        <translation>Bretter der Lektion als Beispiele nehmen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Edit Exercise</source>
        <translation>Aufgabe bearbeiten</translation>
    </message>
    <message>
        <source>New Exercise</source>
        <translation>Neue Aufgabe</translation>
    </message>
    <message>
        <source>Programs are checked on the examples, and on boards that are grown from them</source>
        <translation>Programme werden an den Beispielen geprüft und an Brettern, die daraus entstehen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgangspunkt</translation>
    </message>
    <message>
        <source>A blank exercise</source>
        <translation>Eine leere Aufgabe</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>Eine Kopie von „%1“</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Neu beginnen?</translation>
    </message>
    <message>
        <source>What you have filled in is lost.</source>
        <translation>Was du eingetragen hast, geht verloren.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>No recovery copy could be written. %1</source>
        <translation>Es konnte keine Sicherungskopie geschrieben werden. %1</translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation>Musterlösung wird ausprobiert…</translation>
    </message>
    <message>
        <source>A first board</source>
        <translation>Ein erstes Brett</translation>
    </message>
    <message>
        <source>Some known mistakes change text that the solution no longer has.</source>
        <translation>Manche bekannten Fehler ändern Text, den die Musterlösung nicht mehr enthält.</translation>
    </message>
    <message>
        <source>Remove them, or mend them on the Marking tab.</source>
        <translation>Entferne sie oder passe sie im Reiter „Bewertung“ an.</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Trying the solution on a few hundred boards…</source>
        <translation>Musterlösung wird an einigen hundert Brettern ausprobiert…</translation>
    </message>
    <message>
        <source>Yes, Apply</source>
        <translation>Ja, übernehmen</translation>
    </message>
    <message>
        <source>Yes, Create</source>
        <translation>Ja, erstellen</translation>
    </message>
    <message>
        <source>If this board could not happen, which rule does it break?</source>
        <translation>Falls dieses Brett nicht vorkommen kann: Welche Regel verletzt es?</translation>
    </message>
    <message>
        <source>Close the form?</source>
        <translation>Formular schließen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseForm</name>
    <message>
        <source>Solution</source>
        <translation>Musterlösung</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Input and answer</source>
        <translation>Eingabe, Antwort</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Bewertung</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::FormPage</name>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Source files (%1)</source>
        <translation>Quelltexte (%1)</translation>
    </message>
    <message>
        <source>Choose a program in %1.</source>
        <translation>Wähle ein Programm in %1.</translation>
    </message>
    <message>
        <source>Cannot use this file.</source>
        <translation>Diese Datei lässt sich nicht verwenden.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GameTab</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Which File Is the Program?</source>
        <translation>Welche Datei ist das Programm?</translation>
    </message>
    <message>
        <source>Each of these could be the program:</source>
        <translation>Jede dieser Dateien könnte das Programm sein:</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Waiting for the check to find where it goes wrong. Type to stop waiting.</source>
        <translation>Die Prüfung sucht noch, wo es scheitert. Tippe, um nicht weiter zu warten.</translation>
    </message>
    <message>
        <source>Page Down steps. Click a flagged cell or a variable for the line that wrote it, and any other cell or a line&apos;s number for its next visit.</source>
        <translation>Bild ab geht weiter. Klicke auf ein markiertes Feld oder eine Variable für die Zeile, die dort schrieb, auf andere Felder oder Zeilennummern für den nächsten Besuch.</translation>
    </message>
    <message>
        <source>Page Down and Page Up step, and Space plays. Dragging still edits.</source>
        <translation>Bild ab und Bild auf gehen schrittweise, die Leertaste spielt ab. Ziehen bearbeitet weiterhin.</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Add an empty board to the lesson (Ctrl+B)</source>
        <translation>Der Lektion ein leeres Brett hinzufügen (Strg+B)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Whole lesson</source>
        <translation>Ganze Lektion</translation>
    </message>
    <message>
        <source>Put the boards of all the tabs in one order (F8)</source>
        <translation>Die Bretter aller Tabs in eine Reihenfolge bringen (F8)</translation>
    </message>
    <message>
        <source>What the mouse does on the board</source>
        <translation>Was die Maus auf dem Brett tut</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>A valid board of this size, often an edge case</source>
        <translation>Ein gültiges Brett dieser Größe, oft ein Grenzfall</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Empty this board</source>
        <translation>Dieses Brett leeren</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Boards that show one rule or one trap</source>
        <translation>Bretter, die je eine Regel oder eine Falle zeigen</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Write a program, or open one (F12)</source>
        <translation>Ein Programm schreiben oder öffnen (F12)</translation>
    </message>
    <message>
        <source>Write a program, or check one or a whole class&apos;s (F12)</source>
        <translation>Ein Programm schreiben, oder eines oder die einer ganzen Klasse prüfen (F12)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GameTabs</name>
    <message>
        <source>Add an exercise</source>
        <translation>Aufgabe hinzufügen</translation>
    </message>
    <message>
        <source>The other tabs</source>
        <translation>Die anderen Tabs</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GridEditor</name>
    <message>
        <source>Drag the frame to move “%1”.</source>
        <translation>Zieh den Rahmen, um „%1“ zu verschieben.</translation>
    </message>
    <message>
        <source>Drag an edge to resize.</source>
        <translation>Zieh an einem Rand, um die Größe zu ändern.</translation>
    </message>
    <message>
        <source>Point at a cell and type its number, or drag it up and down.</source>
        <translation>Zeig auf ein Feld und tippe seine Zahl, oder zieh sie nach oben oder unten.</translation>
    </message>
    <message>
        <source>Click in a column to drop the next piece, or on a piece to take it out.</source>
        <translation>Klicke in eine Spalte, um die nächste Figur einzuwerfen, oder auf eine Figur, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Click a cell to play the next piece, or a piece to take it out.</source>
        <translation>Klicke auf ein Feld, um die nächste Figur zu setzen, oder auf eine Figur, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Click a cell to put “%1” there.</source>
        <translation>Klicke auf ein Feld, um „%1“ dorthin zu setzen.</translation>
    </message>
    <message>
        <source>Drag to paint “%1”.</source>
        <translation>Zieh, um „%1“ zu malen.</translation>
    </message>
    <message>
        <source>Drag to paint “%1”; start on one to rub out.</source>
        <translation>Zieh, um „%1“ zu malen; beginne auf so einem Feld, um zu radieren.</translation>
    </message>
    <message>
        <source>Drag a single piece to move it.</source>
        <translation>Zieh eine einzelne Figur, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Play a Piece</source>
        <translation>Figur spielen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>Zahl ändern</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>„%1“ festlegen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HeatAnalyst</name>
    <message>
        <source>Which cell is the likeliest to hold a boat?</source>
        <translation>Auf welchem Feld liegt am wahrscheinlichsten ein Boot?</translation>
    </message>
    <message>
        <source>Boats afloat: %1.</source>
        <translation>Boote über Wasser: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Length of the boat afloat: %1.|Lengths of the boats afloat: %1.</source>
        <translation>
            <numerusform>Länge des Boots über Wasser: %1.</numerusform>
            <numerusform>Längen der Boote über Wasser: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells are as likely as that.</source>
        <translation>%1 Felder sind so wahrscheinlich.</translation>
    </message>
    <message>
        <source>No boats yet</source>
        <translation>Noch keine Boote</translation>
    </message>
    <message>
        <source>Place a boat to see where a shooter would look for it.</source>
        <translation>Setze ein Boot, um zu sehen, wo man es suchen würde.</translation>
    </message>
    <message>
        <source>Every boat is sunk</source>
        <translation>Alle Boote sind versenkt</translation>
    </message>
    <message>
        <source>Step back to see the chances before each shot.</source>
        <translation>Geh zurück, um die Chancen vor jedem Schuss zu sehen.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Finding the layouts that fit the shots so far.</source>
        <translation>Gesucht werden die Aufstellungen, die zu den bisherigen Schüssen passen.</translation>
    </message>
    <message>
        <source>Likeliest: %1% at %2 (estimate)</source>
        <translation>Am ehesten: %1&#xa0;% bei %2 (geschätzt)</translation>
    </message>
    <message>
        <source>An estimate: there are too many layouts to count.</source>
        <translation>Geschätzt: Es gibt zu viele Aufstellungen zum Zählen.</translation>
    </message>
    <message>
        <source>Likeliest: %1% at %2</source>
        <translation>Am ehesten: %1&#xa0;% bei %2</translation>
    </message>
    <message>
        <source>Exact: only one layout fits the shots so far.</source>
        <translation>Exakt: Nur eine Aufstellung passt zu den bisherigen Schüssen.</translation>
    </message>
    <message numerus="yes">
        <source>Exact: %L1 of the %L2 layouts that fit the shots so far has a boat there.|Exact: %L1 of the %L2 layouts that fit the shots so far have a boat there.</source>
        <translation>
            <numerusform>Exakt: %L1 der %L2 Aufstellungen, die zu den Schüssen passen, hat dort ein Boot.</numerusform>
            <numerusform>Exakt: %L1 der %L2 Aufstellungen, die zu den Schüssen passen, haben dort ein Boot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Aufstellungen</translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation>Alle zählen</translation>
    </message>
    <message>
        <source>Through a cell</source>
        <translation>Durch ein Feld</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HeatPanel</name>
    <message>
        <source>Fires at any cell not yet shot.</source>
        <translation>Feuert auf irgendein noch nicht beschossenes Feld.</translation>
    </message>
    <message>
        <source>Fires at random until it hits, then beside its hits.</source>
        <translation>Feuert zufällig bis zum Treffer, dann neben die Treffer.</translation>
    </message>
    <message>
        <source>Hunts only on diagonals that every boat afloat must cross.</source>
        <translation>Sucht nur auf Diagonalen, die jedes übrige Boot kreuzen muss.</translation>
    </message>
    <message>
        <source>Fires at the hottest cell, which has the dashed outline.</source>
        <translation>Feuert auf das heißeste Feld, das gestrichelt umrandet ist.</translation>
    </message>
    <message>
        <source>Fires at a hot cell where even a miss helps to corner the shortest boat.</source>
        <translation>Feuert auf ein heißes Feld, wo selbst ein Fehlschuss das kürzeste Boot einkreisen hilft.</translation>
    </message>
    <message>
        <source>Let the strategy take over from this shot, or stop it</source>
        <translation>Die Strategie ab diesem Schuss übernehmen lassen oder anhalten</translation>
    </message>
    <message>
        <source>Watch a strategy fire</source>
        <translation>Einer Strategie zusehen</translation>
    </message>
    <message>
        <source>The strategy that fires</source>
        <translation>Die Strategie, die feuert</translation>
    </message>
    <message>
        <source>Which strategy is best?</source>
        <translation>Welche Strategie ist die beste?</translation>
    </message>
    <message>
        <source>Race them…</source>
        <translation>Wettrennen…</translation>
    </message>
    <message>
        <source>Play many games with each strategy, and chart the shots</source>
        <translation>Viele Partien mit jeder Strategie spielen und die Schüsse als Diagramm zeigen</translation>
    </message>
    <message>
        <source>Whether the boats are drawn. The heat map never looks at them.</source>
        <translation>Ob die Boote gezeichnet werden. Die Heatmap sieht sie nie.</translation>
    </message>
    <message>
        <source>Show boats</source>
        <translation>Mit Booten</translation>
    </message>
    <message>
        <source>Hide boats</source>
        <translation>Ohne Boote</translation>
    </message>
    <message>
        <source>Show the layouts</source>
        <translation>Aufstellungen zeigen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HelpPage</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HelpWindow</name>
    <message>
        <source>No page has all these words. The manual is in English.</source>
        <translation>Keine Seite enthält alle diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HintBar</name>
    <message>
        <source>Shift+F7</source>
        <translation>Umschalt+F7</translation>
    </message>
    <message>
        <source>Step to it</source>
        <translation>Dorthin gehen</translation>
    </message>
    <message>
        <source>On the smallest board that the program gets wrong</source>
        <translation>Auf dem kleinsten Brett, an dem das Programm scheitert</translation>
    </message>
    <message>
        <source>Another line</source>
        <translation>Andere Zeile</translation>
    </message>
    <message>
        <source>The next likeliest</source>
        <translation>Die nächstwahrscheinliche</translation>
    </message>
    <message>
        <source>Make the change</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Ctrl+Z in the source takes it back</source>
        <translation>Strg+Z im Quelltext macht es rückgängig</translation>
    </message>
    <message>
        <source>The search for the faulty line</source>
        <translation>Die Suche nach der fehlerhaften Zeile</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Put the hint away</source>
        <translation>Den Tipp ausblenden</translation>
    </message>
    <message>
        <source>Trying small changes on a copy of your program…</source>
        <translation>Kleine Änderungen werden an einer Kopie deines Programms ausprobiert…</translation>
    </message>
    <message>
        <source>No line stands out. Step through the smallest failure, and compare.</source>
        <translation>Keine Zeile fällt auf. Geh den kleinsten Fehlerfall schrittweise durch und vergleiche.</translation>
    </message>
    <message>
        <source>Which line?</source>
        <translation>Welche Zeile?</translation>
    </message>
    <message>
        <source>What change?</source>
        <translation>Was ändern?</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HuntPage</name>
    <message>
        <source>What the mouse does on the board</source>
        <translation>Was die Maus auf dem Brett tut</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Save the tests</source>
        <translation>Tests speichern</translation>
    </message>
    <message>
        <source>As a &amp;Lesson…</source>
        <translation>Als &amp;Lektion…</translation>
    </message>
    <message>
        <source>As Test &amp;Files…</source>
        <translation>Als &amp;Testdateien…</translation>
    </message>
    <message>
        <source>Caught: %1 of %2 · Boards: %3</source>
        <translation>Gefangen: %1 von %2 · Bretter: %3</translation>
    </message>
    <message>
        <source>%1 · Fewest known: %2</source>
        <translation>%1 · Bestwert: %2</translation>
    </message>
    <message>
        <source>%1 · Fewest known: …</source>
        <translation>%1 · Bestwert: …</translation>
    </message>
    <message>
        <source>This board catches it. Test with it.</source>
        <translation>Dieses Brett fängt es. Teste damit.</translation>
    </message>
    <message>
        <source>Draw a board on which a wrong program might slip.</source>
        <translation>Zeichne ein Brett, über das ein falsches Programm stolpern könnte.</translation>
    </message>
    <message>
        <source>Test with this board</source>
        <translation>Mit diesem Brett testen</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <translation>Zurück zum Zeichnen</translation>
    </message>
    <message>
        <source>Draw the next board</source>
        <translation>Nächstes Brett zeichnen</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>Antwort wird berechnet…</translation>
    </message>
    <message>
        <source>Answers still to give: %1.</source>
        <translation>Noch offene Antworten: %1.</translation>
    </message>
    <message>
        <source>What should a right program say? %1 %2</source>
        <translation>Was müsste ein richtiges Programm sagen? %1 %2</translation>
    </message>
    <message>
        <source>A test with a wrong answer catches nothing.</source>
        <translation>Ein Test mit falscher Antwort fängt nichts.</translation>
    </message>
    <message>
        <source>Your answer could not be judged. %1</source>
        <translation>Deine Antwort konnte nicht beurteilt werden. %1</translation>
    </message>
    <message>
        <source>Running the programs…</source>
        <translation>Die Programme laufen…</translation>
    </message>
    <message>
        <source>Your answer is right, but the programs were not run.</source>
        <translation>Deine Antwort stimmt, aber die Programme wurden nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Your answer is right, but so is that of every program still at large.</source>
        <translation>Deine Antwort stimmt, aber auch die aller Programme, die noch frei sind.</translation>
    </message>
    <message numerus="yes">
        <source>Right, and it catches a program.|Right, and it catches %n programs.</source>
        <translation>
            <numerusform>Richtig, und das fängt ein Programm.</numerusform>
            <numerusform>Richtig, und das fängt %n Programme.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You caught them all, with one board.|You caught them all, with %n boards.</source>
        <translation>
            <numerusform>Du hast alle gefangen, mit einem Brett.</numerusform>
            <numerusform>Du hast alle gefangen, mit %n Brettern.</numerusform>
        </translation>
    </message>
    <message>
        <source>That beats the fewest known, %1.</source>
        <translation>Das schlägt den Bestwert von %1.</translation>
    </message>
    <message>
        <source>The fewest known is %1.</source>
        <translation>Der Bestwert ist %1.</translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1 %2: %3.</translation>
    </message>
    <message>
        <source>Save the Tests as a Lesson</source>
        <translation>Tests als Lektion speichern</translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Chalkgrid-Lektionen (*.chalkgrid)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Where to Write the Test Files</source>
        <translation>Ordner für die Testdateien</translation>
    </message>
    <message>
        <source>The files are in %1.</source>
        <translation>Die Dateien liegen in %1.</translation>
    </message>
    <message>
        <source>The test files could not be written.</source>
        <translation>Die Testdateien konnten nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ItemTable</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Remove row %1</source>
        <translation>Zeile %1 entfernen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Lecture</name>
    <message>
        <source>Keep as New Board</source>
        <translation>Als neues Brett behalten</translation>
    </message>
    <message>
        <source>%1 (what if)</source>
        <translation>%1 (was wäre, wenn)</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LectureControls</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Back to the window (Esc)</source>
        <translation>Zurück zum Fenster (Esc)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Back to the lesson&apos;s board (Ctrl+Z)</source>
        <translation>Zurück zum Brett der Lektion (Strg+Z)</translation>
    </message>
    <message>
        <source>Keep as new board</source>
        <translation>Brett behalten</translation>
    </message>
    <message>
        <source>Add this board to the lesson</source>
        <translation>Dieses Brett der Lektion hinzufügen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wischen</translation>
    </message>
    <message>
        <source>Rub out what the pen drew (E)</source>
        <translation>Wegwischen, was der Stift gezeichnet hat (E)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Show the rules, and step through them (Ctrl+L)</source>
        <translation>Die Regeln zeigen und durchgehen (Strg+L)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Step through the solution&apos;s lines</source>
        <translation>Die Zeilen der Musterlösung durchgehen</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Step through the program&apos;s own lines</source>
        <translation>Die Zeilen des Programms durchgehen</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Draw the analysis with each answer</source>
        <translation>Zu jeder Antwort die Analyse zeichnen</translation>
    </message>
    <message>
        <source>Step through the analysis before the answer</source>
        <translation>Vor der Antwort die Analyse durchgehen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Go to the algorithm&apos;s end (Esc)</source>
        <translation>Zum Ende des Algorithmus gehen (Esc)</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Draw over the board, without changing it (P)</source>
        <translation>Über das Brett zeichnen, ohne es zu ändern (P)</translation>
    </message>
    <message>
        <source>What the mouse does on the board</source>
        <translation>Was die Maus auf dem Brett tut</translation>
    </message>
    <message>
        <source>Board %L1 of %L2</source>
        <translation>Brett %L1 von %L2</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Aufgabe</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Lesson</name>
    <message>
        <source>Move Board</source>
        <translation>Brett verschieben</translation>
    </message>
    <message>
        <source>Change Marking</source>
        <translation>Bewertung ändern</translation>
    </message>
    <message>
        <source>Change the Check&apos;s Options</source>
        <translation>Optionen der Prüfung ändern</translation>
    </message>
    <message>
        <source>Remove Exercise</source>
        <translation>Aufgabe entfernen</translation>
    </message>
    <message>
        <source>Rename Board</source>
        <translation>Brett umbenennen</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>Notizen bearbeiten</translation>
    </message>
    <message>
        <source>Change the Question</source>
        <translation>Frage ändern</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>Brett löschen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LessonFiles</name>
    <message>
        <source>Reading the lesson…</source>
        <translation>Lektion wird gelesen…</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>Unbenannte Lektion</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 has both a lesson and a program.</source>
        <translation>%1 enthält eine Lektion und ein Programm.</translation>
    </message>
    <message>
        <source>Open the Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation>Programm ausführen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on disk since it was opened here.</source>
        <translation>Die Datei „%1“ wurde geändert, seit sie hier geöffnet wurde.</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Chalkgrid-Lektionen (*.chalkgrid)</translation>
    </message>
    <message>
        <source>It would pass 64 MiB, and could not be opened again. Delete some boards.</source>
        <translation>Die Datei wäre größer als 64 MiB und ließe sich nicht wieder öffnen. Lösche einige Bretter.</translation>
    </message>
    <message>
        <source>Cannot save %1.</source>
        <translation>%1 lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>%1 Your work is still open, and any earlier file is unchanged. Try Save As in another folder.</source>
        <translation>%1 Deine Arbeit ist noch offen, und eine frühere Datei bleibt unverändert. Versuche „Speichern unter“ mit einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cannot recover %1.</source>
        <translation>%1 lässt sich nicht wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LiveAnswer</name>
    <message>
        <source>it prints nothing</source>
        <translation>es gibt nichts aus</translation>
    </message>
    <message>
        <source>%1, where the board is expected</source>
        <translation>%1, wo das Brett erwartet wird</translation>
    </message>
    <message>
        <source>“%1”, not “%2”</source>
        <translation>„%1“ statt „%2“</translation>
    </message>
    <message>
        <source>%1, not %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>its output differs</source>
        <translation>seine Ausgabe ist anders</translation>
    </message>
    <message numerus="yes">
        <source>%n cell differs|%n cells differ</source>
        <translation>
            <numerusform>%n Feld ist anders</numerusform>
            <numerusform>%n Felder sind anders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, among %n board in one input,|%1, among %n boards in one input,</source>
        <translation>
            <numerusform>%1 (mit %n Brett in einer Eingabe)</numerusform>
            <numerusform>%1 (mit %n Brettern in einer Eingabe)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, when another board comes before this one,</source>
        <translation>%1 (mit einem anderen Brett vor diesem)</translation>
    </message>
    <message>
        <source>%1, when another board comes after this one,</source>
        <translation>%1 (mit einem anderen Brett nach diesem)</translation>
    </message>
    <message>
        <source>already at “%1”, %2</source>
        <translation>schon bei „%1“: %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MainWindow</name>
    <message>
        <source>No recovery copy could be written, so save your work soon. %1</source>
        <translation>Es ließ sich keine Sicherungskopie schreiben, also speichere deine Arbeit bald. %1</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>This text cannot be read as a board.</source>
        <translation>Dieser Text lässt sich nicht als Brett lesen.</translation>
    </message>
    <message>
        <source>Reading the boards…</source>
        <translation>Bretter werden gelesen…</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <translation>Welches Spiel ist das?</translation>
    </message>
    <message>
        <source>The text fits more than one.</source>
        <translation>Der Text passt zu mehreren.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Add Boards</source>
        <translation>Bretter hinzufügen</translation>
    </message>
    <message>
        <source>Added %L1 boards.</source>
        <translation>%L1 Bretter hinzugefügt.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for another board.|There is no room for %Ln more boards.</source>
        <translation>
            <numerusform>Für ein weiteres Brett ist kein Platz.</numerusform>
            <numerusform>Für %Ln weitere Bretter ist kein Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lesson holds at most %L1 boards of a game. Split the text, or answer it with chalkgrid-cli.</source>
        <translation>Eine Lektion fasst höchstens %L1 Bretter pro Spiel. Teile den Text auf oder lass ihn von chalkgrid-cli beantworten.</translation>
    </message>
    <message>
        <source>Chalkgrid ended with unsaved work in &quot;%1&quot;.</source>
        <translation>Chalkgrid wurde mit ungespeicherter Arbeit in „%1“ beendet.</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>Unbenannte Lektion</translation>
    </message>
    <message>
        <source>A copy was kept on %1.</source>
        <translation>Am %1 wurde eine Kopie gesichert.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Reopen “%1”</source>
        <translation>„%1“ wieder öffnen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MinimaxAnalyst</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 at %2, or %3</source>
        <translation>%1 auf %2 oder %3</translation>
    </message>
    <message>
        <source>%1 at %2, or %3, or %4</source>
        <translation>%1 auf %2 oder %3 oder %4</translation>
    </message>
    <message>
        <source>Any of %1 moves</source>
        <translation>Einer von %1 Zügen</translation>
    </message>
    <message>
        <source>What is the best move for %1?</source>
        <translation>Was ist der beste Zug für %1?</translation>
    </message>
    <message>
        <source>A line of %1 wins.</source>
        <translation>Eine %1er-Reihe gewinnt.</translation>
    </message>
    <message>
        <source>The best move is not known</source>
        <translation>Der beste Zug ist unbekannt</translation>
    </message>
    <message>
        <source>This board is too large to solve at once.</source>
        <translation>Dieses Brett ist zu groß, um es sofort zu lösen.</translation>
    </message>
    <message>
        <source>There is no move to make</source>
        <translation>Es gibt keinen Zug</translation>
    </message>
    <message>
        <source>Any move</source>
        <translation>Jeder Zug</translation>
    </message>
    <message>
        <source>%1 then wins with best play.</source>
        <translation>%1 gewinnt dann bei bestem Spiel.</translation>
    </message>
    <message>
        <source>%1 then holds the draw, and can force no more.</source>
        <translation>%1 hält dann das Remis und kann nicht mehr als das erzwingen.</translation>
    </message>
    <message>
        <source>%1 loses against best play, whatever it does.</source>
        <translation>%1 verliert gegen bestes Spiel, egal mit welchem Zug.</translation>
    </message>
    <message>
        <source>Pairs prove it. Every line that is still open holds both cells of a pair, so whoever answers one cell with its partner cannot lose.</source>
        <translation>Paare beweisen es. Jede noch offene Reihe enthält beide Felder eines Paars. Wer auf ein Feld mit dessen Partner antwortet, kann also nicht verlieren.</translation>
    </message>
    <message>
        <source>Pairs prove it. Every line that is still open to %2 holds both cells of a pair, so %1 answers one cell with its partner and cannot lose.</source>
        <translation>Paare beweisen es. Jede für %2 noch offene Reihe enthält beide Felder eines Paars. %1 antwortet also auf ein Feld mit dessen Partner und kann nicht verlieren.</translation>
    </message>
    <message>
        <source>%2 has such pairs too.</source>
        <translation>Auch %2 hat solche Paare.</translation>
    </message>
    <message>
        <source>No line is open to %1.</source>
        <translation>Für %1 ist keine Reihe offen.</translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation>Nichts zu lösen</translation>
    </message>
    <message>
        <source>No game reaches this board.</source>
        <translation>Keine Partie führt zu diesem Brett.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Die Partie ist zu Ende</translation>
    </message>
    <message>
        <source>Step back to see what each move was worth.</source>
        <translation>Geh zurück, um zu sehen, was jeder Zug wert war.</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Remis bei bestem Spiel</translation>
    </message>
    <message>
        <source>%1 now answers at %2.</source>
        <translation>%1 antwortet jetzt mit %2.</translation>
    </message>
    <message>
        <source>%1 to move, best in an outlined cell. The numbers count both sides&apos; moves.</source>
        <translation>%1 ist am Zug, am besten auf ein umrandetes Feld. Gezählt werden die Züge beider Seiten.</translation>
    </message>
    <message>
        <source>%1 to move. Cells proved: %2 of %3.
Positions searched: %L4</source>
        <translation>%1 ist am Zug. Bewiesene Felder: %2 von %3.
Durchsuchte Stellungen: %L4</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>%1 gewinnt bei bestem Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins in %n with best play|%1 wins in %n with best play</source>
        <translation>
            <numerusform>%1 siegt bei bestem Spiel in %n Zug</numerusform>
            <numerusform>%1 siegt bei bestem Spiel in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alpha-Beta</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MinimaxPanel</name>
    <message>
        <source>Unknown up to move %1.</source>
        <translation>Unbekannt bis Zug %1.</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a draw into a loss.</source>
        <translation>Zug %1: %2 auf %3 machte aus einem Remis eine Niederlage.</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a win into a draw.</source>
        <translation>Zug %1: %2 auf %3 machte aus einem Sieg ein Remis.</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a win into a loss.</source>
        <translation>Zug %1: %2 auf %3 machte aus einem Sieg eine Niederlage.</translation>
    </message>
    <message>
        <source>No move has thrown away a win or a draw.</source>
        <translation>Kein Zug hat einen Sieg oder ein Remis vertan.</translation>
    </message>
    <message>
        <source>Whose pairs are drawn</source>
        <translation>Wessen Paare gezeichnet werden</translation>
    </message>
    <message>
        <source>O&apos;s pairs</source>
        <translation>O-Paare</translation>
    </message>
    <message>
        <source>X&apos;s pairs</source>
        <translation>X-Paare</translation>
    </message>
    <message>
        <source>Game tree…</source>
        <translation>Spielbaum…</translation>
    </message>
    <message>
        <source>The whole tree of this board, with every value</source>
        <translation>Der ganze Baum dieses Bretts, mit allen Werten</translation>
    </message>
    <message>
        <source>Step through minimax</source>
        <translation>Minimax schrittweise</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>Die Partie bisher</translation>
    </message>
    <message>
        <source>The computer plays</source>
        <translation>Der Computer spielt</translation>
    </message>
    <message>
        <source>The side that the computer plays</source>
        <translation>Die Seite, die der Computer spielt</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Nicht</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Play from an empty board</source>
        <translation>Mit leerem Brett beginnen</translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation>Ziehen lassen</translation>
    </message>
    <message>
        <source>After undo or a step back, the computer waits to be asked</source>
        <translation>Nach Rückgängig oder einem Schritt zurück zieht der Computer erst auf Wunsch</translation>
    </message>
    <message>
        <source>How often the computer makes a mistake</source>
        <translation>Wie oft der Computer einen Fehler macht</translation>
    </message>
    <message>
        <source>Mistakes: none</source>
        <translation>Fehler: keine</translation>
    </message>
    <message>
        <source>Mistakes: %1% of its moves</source>
        <translation>Fehler: %1&#xa0;% seiner Züge</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Länger suchen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::NotesPanel</name>
    <message>
        <source>The notes are hidden with the answer.</source>
        <translation>Die Notizen sind mit der Antwort verborgen.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Give this board a title to keep it</source>
        <translation>Gib dem Brett einen Titel, um es zu behalten</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Notes, which only you see while you present</source>
        <translation>Notizen, die beim Präsentieren nur du siehst</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OptionsForm</name>
    <message>
        <source>Folder of shared files</source>
        <translation>Ordner der gemeinsamen Dateien</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Files to leave out</source>
        <translation>Dateien auslassen</translation>
    </message>
    <message>
        <source>Such as driver*.cpp, test.py</source>
        <translation>Etwa driver*.cpp, test.py</translation>
    </message>
    <message>
        <source>Confine source files</source>
        <translation>Quelltexte abschotten</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>On the processor, so a busy computer changes nothing</source>
        <translation>Prozessorzeit: Ein ausgelasteter Rechner ändert daran nichts</translation>
    </message>
    <message>
        <source>Time limit for one run</source>
        <translation>Zeitlimit pro Lauf</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The part</source>
        <translation>Den Teil</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>Die Zeile</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Hints go as far as</source>
        <translation>Tipps verraten</translation>
    </message>
    <message>
        <source>At the desk, in the file that you share, and on feedback pages</source>
        <translation>Beim Lösen, in der Datei, die du teilst, und auf Feedbackseiten</translation>
    </message>
    <message>
        <source>Turn this off only for code that you would run yourself</source>
        <translation>Schalte das nur für Code aus, den du auch selbst ausführen würdest</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose the Folder of Shared Files</source>
        <translation>Ordner der gemeinsamen Dateien wählen</translation>
    </message>
    <message>
        <source>Folders of compilers and interpreters</source>
        <translation>Ordner der Compiler und Interpreter</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>A folder with a compiler or an interpreter, to be searched first</source>
        <translation>Ein Ordner mit einem Compiler oder Interpreter, der zuerst durchsucht wird</translation>
    </message>
    <message>
        <source>Choose a Tool&apos;s Folder</source>
        <translation>Ordner eines Werkzeugs wählen</translation>
    </message>
    <message>
        <source>Shared files, for every student</source>
        <translation>Gemeinsame Dateien, für alle</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OutlineDock</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back to each tab&apos;s own boards</source>
        <translation>Zurück zu den Brettern der einzelnen Tabs</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Add an empty board of the game on show (Ctrl+B)</source>
        <translation>Ein leeres Brett des gezeigten Spiels hinzufügen (Strg+B)</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Drag the boards into the order in which you will present them.</source>
        <translation>Zieh die Bretter in die Reihenfolge, in der du sie präsentierst.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OutputPair</name>
    <message>
        <source>Standard error:</source>
        <translation>Fehlerausgabe:</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PanelLayout</name>
    <message>
        <source>List of &amp;Boards</source>
        <translation>&amp;Brettliste</translation>
    </message>
    <message>
        <source>Outli&amp;ne of the Lesson</source>
        <translation>&amp;Ablauf der Lektion</translation>
    </message>
    <message>
        <source>&amp;Side Panels</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PermissionBar</name>
    <message>
        <source>Run programs without confinement?</source>
        <translation>Programme ohne Abschottung ausführen?</translation>
    </message>
    <message>
        <source>Run Them</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Ansehen…</translation>
    </message>
    <message>
        <source>Read the exercise&apos;s programs, and choose whether they may run</source>
        <translation>Die Programme der Aufgabe lesen und entscheiden, ob sie laufen dürfen</translation>
    </message>
    <message>
        <source>This exercise&apos;s solution has not run here, so only saved boards have answers.</source>
        <translation>Die Musterlösung dieser Aufgabe ist hier noch nicht gelaufen, daher haben nur gespeicherte Bretter Antworten.</translation>
    </message>
    <message>
        <source>This exercise&apos;s judge has not run here, so no program can be checked yet.</source>
        <translation>Das Prüfprogramm dieser Aufgabe ist hier noch nicht gelaufen, daher lässt sich noch kein Programm prüfen.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PracticeWindow</name>
    <message>
        <source>What to practise</source>
        <translation>Was geübt wird</translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation>Diese Lektion</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Catch the bug</source>
        <translation>Fehlerjagd</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Stop here, and see the result</source>
        <translation>Hier aufhören und das Ergebnis ansehen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Finding a board…</source>
        <translation>Ein Brett wird gesucht…</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>No board with a known answer was found.</source>
        <translation>Es wurde kein Brett mit bekannter Antwort gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Score: %1 of %2, with %n to go|Score: %1 of %2, with %n to go</source>
        <translation>
            <numerusform>Richtig: %1 von %2, noch %n offen</numerusform>
            <numerusform>Richtig: %1 von %2, noch %n offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Richtig: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Retrying, with %n to go|Retrying, with %n to go</source>
        <translation>
            <numerusform>Wiederholung, noch %n offen</numerusform>
            <numerusform>Wiederholung, noch %n offen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Presenter</name>
    <message>
        <source>Blank</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Show the class a black screen (B)</source>
        <translation>Der Klasse einen schwarzen Bildschirm zeigen (B)</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Exchange the two screens (S)</source>
        <translation>Die beiden Bildschirme tauschen (S)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>That was the last board. Esc leaves.</source>
        <translation>Das war das letzte Brett. Esc beendet.</translation>
    </message>
    <message>
        <source>%1 (what if?)</source>
        <translation>%1 (was wäre, wenn?)</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramLine</name>
    <message>
        <source>Open the report on all the cases (F7)</source>
        <translation>Den Bericht über alle Testfälle öffnen (F7)</translation>
    </message>
    <message>
        <source>Take the program off the board</source>
        <translation>Das Programm vom Brett nehmen</translation>
    </message>
    <message>
        <source>Checking… %1%</source>
        <translation>Prüfung… %1 %</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramPanel</name>
    <message>
        <source>This line last wrote %1.</source>
        <translation>Diese Zeile hat zuletzt in %1 geschrieben.</translation>
    </message>
    <message>
        <source>No line has written %1 so far.</source>
        <translation>Bisher hat keine Zeile in %1 geschrieben.</translation>
    </message>
    <message>
        <source>Step over</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>To the next line, past any call that this one makes (F10)</source>
        <translation>Zur nächsten Zeile, über alle Aufrufe in dieser hinweg (F10)</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop recording, and keep the steps so far</source>
        <translation>Die Aufzeichnung beenden und die bisherigen Schritte behalten</translation>
    </message>
    <message>
        <source>A variable of the board&apos;s shape, to show in its cells</source>
        <translation>Eine Variable in der Form des Bretts, die in seinen Feldern gezeigt wird</translation>
    </message>
    <message>
        <source>No variable</source>
        <translation>Keine Variable</translation>
    </message>
    <message>
        <source>Line %1 does not run on this board.</source>
        <translation>Zeile %1 wird bei diesem Brett nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Line %1 has no step in this recording.</source>
        <translation>Zeile %1 hat in dieser Aufzeichnung keinen Schritt.</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>Auf dem Brett zeigen</translation>
    </message>
    <message>
        <source>On the board: %1</source>
        <translation>Auf dem Brett: %1</translation>
    </message>
    <message>
        <source>None of its lines runs on this board. %1</source>
        <translation>Bei diesem Brett wird keine seiner Zeilen ausgeführt. %1</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>%1 wird übersetzt…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>To the first difference</source>
        <translation>Zur ersten Abweichung</translation>
    </message>
    <message>
        <source>To the crash</source>
        <translation>Zum Absturz</translation>
    </message>
    <message>
        <source>To where it repeats</source>
        <translation>Zur Wiederholung</translation>
    </message>
    <message>
        <source>To where it was stopped</source>
        <translation>Zum Abbruch</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramPlayer</name>
    <message>
        <source>This line last wrote %1.</source>
        <translation>Diese Zeile hat zuletzt in %1 geschrieben.</translation>
    </message>
    <message>
        <source>No line points at %1.</source>
        <translation>Keine Zeile zeigt auf %1.</translation>
    </message>
    <message>
        <source>%1 crashes: %2</source>
        <translation>%1 stürzt ab: %2</translation>
    </message>
    <message>
        <source>%1 crashes at line %2: %3</source>
        <translation>%1 stürzt in Zeile %2 ab: %3</translation>
    </message>
    <message>
        <source>%1 crashes at line %2 of %3: %4</source>
        <translation>%1 stürzt in Zeile %2 von %3 ab: %4</translation>
    </message>
    <message>
        <source>%1 hangs: it does not end in time.</source>
        <translation>%1 hängt: Es endet nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>%1 hangs at line %2: it does not end in time.</source>
        <translation>%1 hängt in Zeile %2: Es endet nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>%1 hangs at line %2 of %3: it does not end in time.</source>
        <translation>%1 hängt in Zeile %2 von %3: Es endet nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>%1 prints without end.</source>
        <translation>%1 gibt endlos Text aus.</translation>
    </message>
    <message>
        <source>%1 prints without end at line %2.</source>
        <translation>%1 gibt in Zeile %2 endlos Text aus.</translation>
    </message>
    <message>
        <source>%1 prints without end at line %2 of %3.</source>
        <translation>%1 gibt in Zeile %2 von %3 endlos Text aus.</translation>
    </message>
    <message>
        <source>%1 is not judged here: %2.</source>
        <translation>%1 wird hier nicht beurteilt: %2.</translation>
    </message>
    <message>
        <source>Will %1 get it right?</source>
        <translation>Wird %1 richtig antworten?</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 läuft…</translation>
    </message>
    <message>
        <source>%1 is not judged here: the expected answer is unknown.</source>
        <translation>%1 wird hier nicht beurteilt: Die erwartete Antwort ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 agrees.</source>
        <translation>%1 stimmt überein.</translation>
    </message>
    <message>
        <source>%1 disagrees: %2.</source>
        <translation>%1 weicht ab: %2.</translation>
    </message>
    <message>
        <source>It is right only if new memory holds zeros.</source>
        <translation>Es stimmt nur, wenn neuer Speicher Nullen enthält.</translation>
    </message>
    <message>
        <source>%1 does not compile at line %2.</source>
        <translation>%1 lässt sich nicht übersetzen: Fehler in Zeile %2.</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>%1 wird übersetzt…</translation>
    </message>
    <message>
        <source>%1 Old build: %2</source>
        <translation>%1 Alter Stand: %2</translation>
    </message>
    <message>
        <source>Building again…</source>
        <translation>Wird neu übersetzt…</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>Es lässt sich nicht übersetzen</translation>
    </message>
    <message>
        <source>It cannot be run</source>
        <translation>Es lässt sich nicht ausführen</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird übersetzt…</translation>
    </message>
    <message>
        <source>Another board of the same input</source>
        <translation>Ein anderes Brett derselben Eingabe</translation>
    </message>
    <message>
        <source>The line above is about the board on which it goes wrong.</source>
        <translation>Die Zeile oben gilt für das Brett, an dem es scheitert.</translation>
    </message>
    <message>
        <source>Wrong on this board</source>
        <translation>Falsch auf diesem Brett</translation>
    </message>
    <message>
        <source>It crashes on this board</source>
        <translation>Es stürzt auf diesem Brett ab</translation>
    </message>
    <message>
        <source>It does not end on this board</source>
        <translation>Es endet auf diesem Brett nicht</translation>
    </message>
    <message numerus="yes">
        <source>✓ Solved: it passes the one case|✓ Solved: it passes all %Ln cases</source>
        <translation>
            <numerusform>✓ Gelöst: Es besteht den einzigen Fall</numerusform>
            <numerusform>✓ Gelöst: Es besteht alle %Ln Fälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Right here, but wrong on many other boards</source>
        <translation>Hier richtig, aber auf vielen anderen Brettern falsch</translation>
    </message>
    <message>
        <source>Wrong on many boards</source>
        <translation>Falsch auf vielen Brettern</translation>
    </message>
    <message numerus="yes">
        <source>Right here, but wrong on %L1 of %Ln case|Right here, but wrong on %L1 of %Ln cases</source>
        <translation>
            <numerusform>Hier richtig, aber in %L1 von %Ln Fall falsch</numerusform>
            <numerusform>Hier richtig, aber in %L1 von %Ln Fällen falsch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrong on %L1 of %Ln case|Wrong on %L1 of %Ln cases</source>
        <translation>
            <numerusform>Falsch in %L1 von %Ln Fall</numerusform>
            <numerusform>Falsch in %L1 von %Ln Fällen</numerusform>
        </translation>
    </message>
    <message>
        <source>Right here, but wrong on another board</source>
        <translation>Hier richtig, aber auf einem anderen Brett falsch</translation>
    </message>
    <message>
        <source>Wrong on another board</source>
        <translation>Falsch auf einem anderen Brett</translation>
    </message>
    <message>
        <source>Right on this board</source>
        <translation>Richtig auf diesem Brett</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Not judged on this board</source>
        <translation>Auf diesem Brett nicht beurteilt</translation>
    </message>
    <message>
        <source>There is nothing to step through: %1.</source>
        <translation>Es gibt nichts schrittweise auszuführen: %1.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Wird aufgezeichnet…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuarryList</name>
    <message>
        <source>The wrong programs</source>
        <translation>Die falschen Programme</translation>
    </message>
    <message>
        <source>Each program has one mistake</source>
        <translation>Jedes Programm hat einen Fehler</translation>
    </message>
    <message>
        <source>Program %1</source>
        <translation>Programm %1</translation>
    </message>
    <message>
        <source>✓ %1: caught by test %2</source>
        <translation>✓ %1: von Test %2 gefangen</translation>
    </message>
    <message>
        <source>%1: at large</source>
        <translation>%1: noch frei</translation>
    </message>
    <message>
        <source>A hint for another program</source>
        <translation>Tipp zu anderem Programm</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Gib mir einen Tipp</translation>
    </message>
    <message>
        <source>Name its mistake</source>
        <translation>Seinen Fehler nennen</translation>
    </message>
    <message>
        <source>Show a board that catches it</source>
        <translation>Brett zeigen, das es fängt</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuestionForm</name>
    <message>
        <source>What the rules do</source>
        <translation>Was die Regeln tun</translation>
    </message>
    <message>
        <source>As set in Present</source>
        <translation>Wie im Vortrag</translation>
    </message>
    <message>
        <source>Step through them</source>
        <translation>Durchgehen</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>Gleich zur Antwort</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Step through the analysis</source>
        <translation>Analyse durchgehen</translation>
    </message>
    <message>
        <source>This board asks nothing</source>
        <translation>Dieses Brett fragt nichts</translation>
    </message>
    <message>
        <source>Your own words, in place of: %1</source>
        <translation>Deine eigenen Worte, anstelle von: %1</translation>
    </message>
    <message>
        <source>Leave it empty for the answer that Chalkgrid works out: %1</source>
        <translation>Lass es leer für die Antwort, die Chalkgrid berechnet: %1</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuizPage</name>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Or click the line that decides.</source>
        <translation>Oder klicke auf die Zeile, die entscheidet.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RaceChart</name>
    <message>
        <source>%L1 ± %L2</source>
        <translation>%L1 ± %L2</translation>
    </message>
    <message>
        <source>Chart of the shots needed</source>
        <translation>Diagramm der nötigen Schüsse</translation>
    </message>
    <message>
        <source>%1: %2 shots</source>
        <translation>%1: %2 Schüsse</translation>
    </message>
    <message>
        <source>Shots needed to sink the fleet</source>
        <translation>Schüsse bis zum Versenken der Flotte</translation>
    </message>
    <message>
        <source>from %L1 to %L2</source>
        <translation>von %L1 bis %L2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RaceWindow</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Race of the Strategies</source>
        <translation>Wettrennen der Strategien</translation>
    </message>
    <message>
        <source>The same seed gives the same fleets and the same shots</source>
        <translation>Derselbe Startwert ergibt dieselben Flotten und Schüsse</translation>
    </message>
    <message>
        <source>The ocean and fleet of the race</source>
        <translation>Ozean und Flotte des Rennens</translation>
    </message>
    <message>
        <source>Classic fleet</source>
        <translation>Klassische Flotte</translation>
    </message>
    <message>
        <source>This board&apos;s fleet</source>
        <translation>Flotte des Bretts</translation>
    </message>
    <message>
        <source>Every strategy meets the same random fleets. The taller a bar, the more games ended there. The upright line is the mean, and ± its standard error.</source>
        <translation>Jede Strategie trifft auf dieselben zufälligen Flotten. Je höher ein Balken, desto mehr Partien endeten dort. Die senkrechte Linie ist der Mittelwert, ± sein Standardfehler.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Answers are hidden, so the race waits for you. Which strategy will win, and by how much?</source>
        <translation>Die Antworten sind verborgen, also wartet das Rennen auf dich. Welche Strategie gewinnt, und wie deutlich?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This board has no boats. Give it a fleet, or race the classic one.</source>
        <translation>Dieses Brett hat keine Boote. Gib ihm eine Flotte oder nimm die klassische.</translation>
    </message>
    <message>
        <source>%1 boats on %2 × %3.</source>
        <translation>%1 Boote auf %2 × %3.</translation>
    </message>
    <message numerus="yes">
        <source>A boat of %1 on %2 × %3.|Boats of %1 on %2 × %3.</source>
        <translation>
            <numerusform>Ein Boot der Länge %1 auf %2 × %3.</numerusform>
            <numerusform>Boote der Längen %1 auf %2 × %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %L1 of %L2…</source>
        <translation>Partie %L1 von %L2…</translation>
    </message>
    <message>
        <source>%L1 games each.</source>
        <translation>Je %L1 Partien.</translation>
    </message>
    <message>
        <source>Cancelled after %L1 of %L2 games.</source>
        <translation>Abgebrochen nach %L1 von %L2 Partien.</translation>
    </message>
    <message>
        <source>No room was found for this fleet.</source>
        <translation>Für diese Flotte fand sich kein Platz.</translation>
    </message>
    <message>
        <source>The ocean is crowded, so the layouts are only roughly equally likely.</source>
        <translation>Der Ozean ist eng, daher sind die Aufstellungen nur ungefähr gleich wahrscheinlich.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ReportWindow</name>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Run the same check, after an edit (F5)</source>
        <translation>Dieselbe Prüfung nach einer Änderung wiederholen (F5)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Prüfung: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ResultWindow</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Which file is the program?</source>
        <translation>Welche Datei ist das Programm?</translation>
    </message>
    <message>
        <source>Files that could be the program</source>
        <translation>Dateien, die das Programm sein könnten</translation>
    </message>
    <message>
        <source>Check this file</source>
        <translation>Diese Datei prüfen</translation>
    </message>
    <message>
        <source>Each of these could be what the student meant, so nothing has been marked.</source>
        <translation>Jede dieser Dateien könnte gemeint sein, deshalb wurde nichts bewertet.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>Bestandene Fälle</translation>
    </message>
    <message>
        <source>Failing cases</source>
        <translation>Gescheiterte Fälle</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>Der kleinste</translation>
    </message>
    <message>
        <source>%1, one of %2 boards</source>
        <translation>%1, eines von %2 Brettern</translation>
    </message>
    <message>
        <source>How the case is shown</source>
        <translation>Wie der Fall gezeigt wird</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Step through the rules</source>
        <translation>Regeln durchgehen</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Aufgabentext</translation>
    </message>
    <message>
        <source>Add to lesson</source>
        <translation>In die Lektion</translation>
    </message>
    <message>
        <source>Add this case to the lesson&apos;s boards</source>
        <translation>Diesen Fall den Brettern der Lektion hinzufügen</translation>
    </message>
    <message>
        <source>Step through the program</source>
        <translation>Programm durchgehen</translation>
    </message>
    <message>
        <source>Put this board in the tab, and follow the program&apos;s own lines on it</source>
        <translation>Dieses Brett in den Tab holen und darauf den Zeilen des Programms folgen</translation>
    </message>
    <message>
        <source>Add Failing Case</source>
        <translation>Gescheiterten Fall hinzufügen</translation>
    </message>
    <message>
        <source>A tricky case</source>
        <translation>Ein kniffliger Fall</translation>
    </message>
    <message>
        <source>A program went wrong here. Group of cases: %1.</source>
        <translation>Hier ist ein Programm gescheitert. Gruppe der Fälle: %1.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ReviewPage</name>
    <message>
        <source>Retry the missed</source>
        <translation>Falsche wiederholen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Questions to look at again</source>
        <translation>Fragen zum Nacharbeiten</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>Ergebnis speichern…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You said: %1. It is not scored.</source>
        <translation>Deine Antwort: %1. Sie wird nicht gewertet.</translation>
    </message>
    <message>
        <source>You said: %1. You have put it right since.</source>
        <translation>Deine Antwort: %1. Du hast sie inzwischen berichtigt.</translation>
    </message>
    <message>
        <source>You said: %1.</source>
        <translation>Deine Antwort: %1.</translation>
    </message>
    <message>
        <source>There is nothing to look at again.</source>
        <translation>Es gibt nichts nachzuarbeiten.</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Ergebnis speichern</translation>
    </message>
    <message>
        <source>practice result</source>
        <translation>Übungsergebnis</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RouteAnalyst</name>
    <message>
        <source>The snake has lost</source>
        <translation>Die Schlange hat verloren</translation>
    </message>
    <message>
        <source>Step back to search from there.</source>
        <translation>Geh einen Schritt zurück, um von dort zu suchen.</translation>
    </message>
    <message>
        <source>Nothing to search</source>
        <translation>Nichts zu suchen</translation>
    </message>
    <message>
        <source>Draw a valid snake first.</source>
        <translation>Zeichne zuerst eine gültige Schlange.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>States met so far: %L1</source>
        <translation>Zustände bisher: %L1</translation>
    </message>
    <message>
        <source>The apple is eaten</source>
        <translation>Der Apfel ist gefressen</translation>
    </message>
    <message>
        <source>Step back to see the route again.</source>
        <translation>Geh zurück, um den Weg wieder zu sehen.</translation>
    </message>
    <message>
        <source>No apple yet</source>
        <translation>Noch kein Apfel</translation>
    </message>
    <message>
        <source>Choose Apple above the board and click a cell to see the shortest route.</source>
        <translation>Wähle „Apfel“ über dem Brett und klicke auf ein Feld, um den kürzesten Weg zu sehen.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Walls shut the apple off, so no search is needed.</source>
        <translation>Wände sperren den Apfel ab, also ist keine Suche nötig.</translation>
    </message>
    <message>
        <source>The snake cannot turn towards the apple.</source>
        <translation>Die Schlange kann nicht zum Apfel abbiegen.</translation>
    </message>
    <message>
        <source>How many moves is the shortest route to the apple?</source>
        <translation>Wie viele Züge hat der kürzeste Weg zum Apfel?</translation>
    </message>
    <message>
        <source>There is nothing to search</source>
        <translation>Es gibt nichts zu suchen</translation>
    </message>
    <message>
        <source>It takes a valid snake and an apple.</source>
        <translation>Dazu braucht es eine gültige Schlange und einen Apfel.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RoutePanel</name>
    <message>
        <source>leaves the board</source>
        <translation>verlässt das Brett</translation>
    </message>
    <message>
        <source>hits a wall</source>
        <translation>trifft eine Wand</translation>
    </message>
    <message>
        <source>hits the body</source>
        <translation>trifft den Körper</translation>
    </message>
    <message>
        <source>safe, the tail moves</source>
        <translation>sicher, der Schwanz rückt nach</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>Geradeaus</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Play the route</source>
        <translation>Weg abspielen</translation>
    </message>
    <message>
        <source>Steer the snake to the apple</source>
        <translation>Die Schlange zum Apfel steuern</translation>
    </message>
    <message>
        <source>Step through the search</source>
        <translation>Suche schrittweise</translation>
    </message>
    <message>
        <source>The three moves</source>
        <translation>Die drei Züge</translation>
    </message>
    <message>
        <source>Play the Route</source>
        <translation>Weg abspielen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RulesPanel</name>
    <message>
        <source>There is nothing for the rules to decide here yet.</source>
        <translation>Hier haben die Regeln noch nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>Which line decides?</source>
        <translation>Welche Zeile entscheidet?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SearchAnalyst</name>
    <message>
        <source>Nothing to search</source>
        <translation>Nichts zu suchen</translation>
    </message>
    <message>
        <source>No cell is open, so there is no region.</source>
        <translation>Kein Feld ist offen, also gibt es kein Gebiet.</translation>
    </message>
    <message>
        <source>It takes one start and one goal.</source>
        <translation>Dazu braucht es genau einen Start und ein Ziel.</translation>
    </message>
    <message>
        <source>Step through the flood fill</source>
        <translation>Flutfüllung schrittweise</translation>
    </message>
    <message>
        <source>Step through the search</source>
        <translation>Suche schrittweise</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>How many regions does the flood fill find?</source>
        <translation>Wie viele Gebiete findet die Flutfüllung?</translation>
    </message>
    <message>
        <source>How many steps is the shortest route?</source>
        <translation>Wie viele Schritte hat der kürzeste Weg?</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Flutfüllung</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Session</name>
    <message>
        <source>New Board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Duplicate Board</source>
        <translation>Brett duplizieren</translation>
    </message>
    <message>
        <source>Random Board</source>
        <translation>Zufälliges Brett</translation>
    </message>
    <message>
        <source>Failing Case</source>
        <translation>Gescheiterter Fall</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ShotLog</name>
    <message>
        <source>Boat %1</source>
        <translation>Boot %1</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>no: bad ID</source>
        <translation>nein: ID falsch</translation>
    </message>
    <message>
        <source>no: ID taken</source>
        <translation>nein: ID belegt</translation>
    </message>
    <message>
        <source>no: outside</source>
        <translation>nein: außerhalb</translation>
    </message>
    <message>
        <source>no: overlap</source>
        <translation>nein: überlappt</translation>
    </message>
    <message>
        <source>Log of placements and shots</source>
        <translation>Protokoll der gesetzten Boote und Schüsse</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SizeMenu</name>
    <message>
        <source>Board size: rows × columns</source>
        <translation>Brettgröße: Zeilen × Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SlideView</name>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SnakeEditor</name>
    <message>
        <source>Drag across empty cells to build walls. Start on a wall to clear them.</source>
        <translation>Zieh über leere Felder, um Wände zu bauen. Beginne auf einer Wand, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Click a cell to put the apple there. Drag it off the board to remove it.</source>
        <translation>Klicke auf ein Feld, um den Apfel dorthin zu legen. Zieh ihn zum Entfernen vom Brett.</translation>
    </message>
    <message>
        <source>The arrow keys, or a click beside the head, steer. Space sets the snake running.</source>
        <translation>Lenke mit den Pfeiltasten oder einem Klick neben den Kopf. Die Leertaste startet die Schlange.</translation>
    </message>
    <message>
        <source>Drag the head or tail to reshape, the body to move, or across empty cells to draw anew.</source>
        <translation>Zieh Kopf oder Schwanz zum Formen, den Körper zum Verschieben, über leere Felder zum Neuzeichnen.</translation>
    </message>
    <message>
        <source>The search is under way. Drag the pale snake, which is the board&apos;s own.</source>
        <translation>Die Suche läuft. Zieh die blasse Schlange: Sie ist die des Bretts.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Only a valid snake can be reversed.</source>
        <translation>Nur eine gültige Schlange lässt sich umkehren.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Draw a valid snake first, in Edit.</source>
        <translation>Zeichne zuerst unter „Ändern“ eine gültige Schlange.</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The snake would not fit. Shorten it or clear the board first.</source>
        <translation>Die Schlange hätte keinen Platz. Kürze sie oder leere zuerst das Brett.</translation>
    </message>
    <message>
        <source>The snake lies across an edge, and would come apart. Move it first.</source>
        <translation>Die Schlange liegt über einem Rand und würde zerreißen. Verschiebe sie zuerst.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Re&amp;verse the Snake</source>
        <translation>Schlange &amp;umkehren</translation>
    </message>
    <message>
        <source>&amp;Rotate the Board</source>
        <translation>Brett &amp;drehen</translation>
    </message>
    <message>
        <source>&amp;Mirror the Board</source>
        <translation>Brett &amp;spiegeln</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Put the &amp;Apple Here</source>
        <translation>&amp;Apfel hierher legen</translation>
    </message>
    <message>
        <source>Build a &amp;Wall</source>
        <translation>&amp;Wand bauen</translation>
    </message>
    <message>
        <source>&amp;Cut the Snake Here</source>
        <translation>Schlange hier &amp;kürzen</translation>
    </message>
    <message>
        <source>R&amp;emove the Snake</source>
        <translation>Schlange &amp;entfernen</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>&amp;Forget the Saved Moves</source>
        <translation>Gespeicherte Züge &amp;vergessen</translation>
    </message>
    <message>
        <source>Forget Moves</source>
        <translation>Züge vergessen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Reverse, rotate or mirror</source>
        <translation>Umkehren, drehen oder spiegeln</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SolveCard</name>
    <message>
        <source>Solve it in your language</source>
        <translation>Löse die Aufgabe in deiner Sprache</translation>
    </message>
    <message>
        <source>You get the statement and a file to fill in, or the file that you have begun.</source>
        <translation>Du erhältst den Aufgabentext und eine Datei zum Ausfüllen, oder die Datei, die du begonnen hast.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>The file could not be made.</source>
        <translation>Die Datei ließ sich nicht anlegen.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SourcePane</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Enter or F3; with Shift, the one before</source>
        <translation>Eingabetaste oder F3; mit Umschalt rückwärts</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Keep what I typed</source>
        <translation>Meinen Text behalten</translation>
    </message>
    <message>
        <source>The other version is kept in a text file beside it</source>
        <translation>Die andere Fassung bleibt in einer Textdatei daneben erhalten</translation>
    </message>
    <message>
        <source>Take the other change</source>
        <translation>Andere Änderung nehmen</translation>
    </message>
    <message>
        <source>Undo brings back what you typed</source>
        <translation>„Rückgängig“ holt deinen Text zurück</translation>
    </message>
    <message>
        <source>Another program changed %1 while you typed. %2</source>
        <translation>Ein anderes Programm hat %1 geändert, während du getippt hast. %2</translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>%1 konnte nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Typing that could not be saved earlier is beside this file, in “%1”. Delete that once you have what you need.</source>
        <translation>Text, der zuvor nicht gespeichert werden konnte, liegt neben dieser Datei in „%1“. Lösche diese Kopie, sobald du hast, was du brauchst.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SpeakerWindow</name>
    <message>
        <source>Your notes</source>
        <translation>Deine Notizen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>This board has no notes.</source>
        <translation>Dieses Brett hat keine Notizen.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Page Down goes to the program&apos;s next line.</source>
        <translation>Bild ab geht zur nächsten Zeile des Programms.</translation>
    </message>
    <message>
        <source>Page Down goes on with the algorithm. Esc, or the clicker&apos;s start key, goes to its end.</source>
        <translation>Bild ab setzt den Algorithmus fort. Esc oder die Starttaste des Presenters geht zu seinem Ende.</translation>
    </message>
    <message>
        <source>Page Down steps through the rules.</source>
        <translation>Bild ab geht die Regeln durch.</translation>
    </message>
    <message>
        <source>Page Down shows the answer.</source>
        <translation>Bild ab zeigt die Antwort.</translation>
    </message>
    <message>
        <source>Page Down asks about this board&apos;s next move.</source>
        <translation>Bild ab fragt nach dem nächsten Zug auf diesem Brett.</translation>
    </message>
    <message>
        <source>Page Down goes back to the lesson&apos;s board.</source>
        <translation>Bild ab geht zurück zum Brett der Lektion.</translation>
    </message>
    <message>
        <source>Page Down goes to the next board.</source>
        <translation>Bild ab geht zum nächsten Brett.</translation>
    </message>
    <message>
        <source>That was all. Esc leaves.</source>
        <translation>Das war alles. Esc beendet.</translation>
    </message>
    <message>
        <source>%1 (what if?)</source>
        <translation>%1 (was wäre, wenn?)</translation>
    </message>
    <message>
        <source>This is the last board.</source>
        <translation>Das ist das letzte Brett.</translation>
    </message>
    <message>
        <source>The next board: %1 (%2)</source>
        <translation>Das nächste Brett: %1 (%2)</translation>
    </message>
    <message>
        <source>%1:%2 in · %3</source>
        <translation>seit %1:%2 · %3</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StatePane</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>oberste Ebene</translation>
    </message>
    <message>
        <source>Output so far</source>
        <translation>Ausgabe bisher</translation>
    </message>
    <message>
        <source>The calls in progress</source>
        <translation>Die laufenden Aufrufe</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>from [%1][%2]: </source>
        <translation>ab [%1][%2]: </translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StatementView</name>
    <message>
        <source>Statement</source>
        <translation>Aufgabentext</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StrategyRun</name>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Hunt and target</source>
        <translation>Suchen und zielen</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Parität</translation>
    </message>
    <message>
        <source>Likeliest cell</source>
        <translation>Heißestes Feld</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Vorausschau</translation>
    </message>
    <message>
        <source>No boat is afloat. Place one, or step back.</source>
        <translation>Kein Boot schwimmt. Setze eines oder geh zurück.</translation>
    </message>
    <message>
        <source>Fire: %1</source>
        <translation>Feuern: %1</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StudentPane</name>
    <message>
        <source>Use my earlier review</source>
        <translation>Frühere Bewertung</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>The failing boards, or the compiler&apos;s words</source>
        <translation>Die scheiternden Bretter oder die Meldungen des Compilers</translation>
    </message>
    <message>
        <source>Run on its failing board</source>
        <translation>Auf Fehlerbrett starten</translation>
    </message>
    <message>
        <source>Put the board in the tab, with this program live on it</source>
        <translation>Das Brett in den Tab legen, mit diesem Programm live darauf</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Comment for all with the same failures</source>
        <translation>Kommentar für alle, die an denselben Fällen scheitern</translation>
    </message>
    <message>
        <source>Their files</source>
        <translation>Dateien der Abgabe</translation>
    </message>
    <message>
        <source>Your own mark</source>
        <translation>Deine eigene Punktzahl</translation>
    </message>
    <message>
        <source>A comment for this student</source>
        <translation>Ein Kommentar für diese Person</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation>Nur 0 bis %1</translation>
    </message>
    <message>
        <source>Mark: %1. </source>
        <translation>Punkte: %1. </translation>
    </message>
    <message>
        <source>Check with this as the program</source>
        <translation>Diese Datei als Programm prüfen</translation>
    </message>
    <message>
        <source>Check this student again</source>
        <translation>Abgabe erneut prüfen</translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>%1 annehmen</translation>
    </message>
    <message>
        <source>Leave unmarked</source>
        <translation>Nicht bewerten</translation>
    </message>
    <message>
        <source>Type a mark in place of the rule&apos;s. Empty it to go back to that.</source>
        <translation>Gib eine Punktzahl statt der berechneten ein. Leere das Feld, um zu dieser zurückzukehren.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>of %1, held</source>
        <translation>von %1, zurückgehalten</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message numerus="yes">
        <source>For the one who fails on just these boards|For the %n who fail on just these boards</source>
        <translation>
            <numerusform>Für die eine Person, die an genau diesen Brettern scheitert</numerusform>
            <numerusform>Für die %n, die an genau diesen Brettern scheitern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TextPanel</name>
    <message>
        <source>Expected output</source>
        <translation>Erwartete Ausgabe</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>Deine Ausgabe</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>The text is too long to edit here, so only its start is shown.</source>
        <translation>Der Text ist zu lang, um ihn hier zu bearbeiten, deshalb siehst du nur den Anfang.</translation>
    </message>
    <message>
        <source>This is the first of %L1 boards. Paste them on the board to add them all.</source>
        <translation>Das ist das erste von %L1 Brettern. Füge sie auf dem Brett ein, um alle zu übernehmen.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Tippen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TicTacToeEditor</name>
    <message>
        <source>Click an empty cell to make the next move. X and O take turns.</source>
        <translation>Klicke für den nächsten Zug auf ein leeres Feld. X und O wechseln sich ab.</translation>
    </message>
    <message>
        <source>Drag a mark onto the board, between cells or off it. A click cycles X, O and empty.</source>
        <translation>Zieh ein Zeichen aufs Brett, auf ein anderes Feld oder hinaus. Ein Klick wechselt X, O und leer.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove Mark</source>
        <translation>Zeichen entfernen</translation>
    </message>
    <message>
        <source>Set Mark</source>
        <translation>Zeichen setzen</translation>
    </message>
    <message>
        <source>No move can be played here. The answer says why.</source>
        <translation>Hier ist kein Zug möglich. Die Antwort sagt, warum.</translation>
    </message>
    <message>
        <source>No game reaches this board. Mend it in Edit, or clear it.</source>
        <translation>Keine Partie führt zu diesem Brett. Korrigiere es unter „Ändern“ oder leere es.</translation>
    </message>
    <message>
        <source>This game is over. Step back to try another move, or clear the board.</source>
        <translation>Diese Partie ist zu Ende. Geh für einen anderen Zug zurück oder leere das Brett.</translation>
    </message>
    <message>
        <source>This cell is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>Play Move</source>
        <translation>Zug spielen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>How many marks in a line win</source>
        <translation>Wie viele Zeichen in einer Reihe gewinnen</translation>
    </message>
    <message>
        <source>Line of %1</source>
        <translation>%1er-Reihe</translation>
    </message>
    <message>
        <source>Change Line Length</source>
        <translation>Reihenlänge ändern</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TransportBar</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the key</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation>Was ein Schritt ist</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Playback position</source>
        <translation>Position der Wiedergabe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Rule %1 of %2</source>
        <translation>Regel %1 von %2</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation>Antwort verborgen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TransportButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Tray</name>
    <message>
        <source>Tray</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Ausgewählt</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeNode</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The board on show</source>
        <translation>Das gezeigte Brett</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1: entfällt</translation>
    </message>
    <message>
        <source>%1: value %2</source>
        <translation>%1: Wert %2</translation>
    </message>
    <message>
        <source>A move before this one, here or further up, raised α or lowered β until α ≥ β. So the other player would not come this way.</source>
        <translation>Ein Zug vor diesem, hier oder weiter oben, hat α gehoben oder β gesenkt, bis α ≥ β galt. Die Gegenseite würde diesen Weg also nicht wählen.</translation>
    </message>
    <message>
        <source>Nodes from here: %L1, with alpha-beta %L2.</source>
        <translation>Knoten ab hier: %L1, mit Alpha-Beta %L2.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>entfällt</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeView</name>
    <message>
        <source>Game tree</source>
        <translation>Spielbaum</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeWindow</name>
    <message>
        <source>Best line</source>
        <translation>Beste Folge</translation>
    </message>
    <message>
        <source>Open the moves whose value reaches the top</source>
        <translation>Die Züge öffnen, deren Wert oben ankommt</translation>
    </message>
    <message>
        <source>Open all</source>
        <translation>Alle öffnen</translation>
    </message>
    <message>
        <source>For trees of up to %1 nodes</source>
        <translation>Für Bäume mit bis zu %1 Knoten</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>Alle schließen</translation>
    </message>
    <message>
        <source>Show only the first moves</source>
        <translation>Nur die ersten Züge zeigen</translation>
    </message>
    <message>
        <source>Game Tree</source>
        <translation>Spielbaum</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Die Antwort zeigen</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alpha-Beta</translation>
    </message>
    <message>
        <source>Grey out the boards that it skips</source>
        <translation>Die ausgelassenen Bretter grau zeigen</translation>
    </message>
    <message>
        <source>Click a board to open or close it. +1 is a win for X, 0 a draw and −1 a win for O, however slow. X takes the highest value below (max) and O the lowest (min); the arrow shows which is kept. Alpha-beta gets the same value at the top without the grey boards, but below it may know only a bound, ≤ or ≥. α and β are what X and O are already sure of when it arrives at a board.</source>
        <translation>Klicke auf ein Brett, um es zu öffnen oder zu schließen. +1 ist ein Sieg für X, 0 ein Remis und −1 ein Sieg für O, egal wie spät. X nimmt den höchsten Wert darunter (max), O den niedrigsten (min); der Pfeil zeigt, welcher bleibt. Alpha-Beta kommt ohne die grauen Bretter oben auf denselben Wert, kennt darunter aber teils nur eine Schranke, ≤ oder ≥. α und β sind das, was X und O schon sicher haben, wenn es ein Brett erreicht.</translation>
    </message>
    <message>
        <source>The tree is drawn for boards with up to %1 empty cells, and this one has %2.</source>
        <translation>Den Baum gibt es für Bretter mit bis zu %1 leeren Feldern, und dieses hat %2.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>No game reaches this board, so it has no tree.</source>
        <translation>Keine Partie führt zu diesem Brett, also hat es keinen Baum.</translation>
    </message>
    <message>
        <source>Nodes without pruning: %L1.   With alpha-beta: %L2.</source>
        <translation>Knoten ohne Schnitte: %L1.   Mit Alpha-Beta: %L2.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::VariableList</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ist jetzt %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Click for the line that last wrote it.</source>
        <translation>Ein Klick führt zur Zeile, die sie zuletzt geschrieben hat.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::VerdictCard</name>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Die Antwort zeigen</translation>
    </message>
    <message>
        <source>The rules say: %1. %2</source>
        <translation>Die Regeln sagen: %1. %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::WorkFile</name>
    <message>
        <source>What you typed is kept beside it, as “%1”.</source>
        <translation>Dein Text liegt daneben, als „%1“.</translation>
    </message>
    <message>
        <source>What you typed is kept in %1.</source>
        <translation>Dein Text liegt in %1.</translation>
    </message>
    <message>
        <source>No copy could be kept either, so copy your text elsewhere now.</source>
        <translation>Auch eine Kopie ließ sich nicht speichern. Kopiere deinen Text jetzt an einen anderen Ort.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows three classic grid exercises step by step.</source>
        <translation>Zeigt drei klassische Gitteraufgaben Schritt für Schritt.</translation>
    </message>
    <message>
        <source>A lesson, boards in text, an exercise&apos;s folder, or a program.</source>
        <translation>Eine Lektion, Bretter als Text, der Ordner einer Aufgabe oder ein Programm.</translation>
    </message>
</context>
</TS>
