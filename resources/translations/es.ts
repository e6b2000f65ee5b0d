<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AnswerPicture</name>
    <message>
        <source>The answer as a board</source>
        <translation>La respuesta como tablero</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It needs a password.</source>
        <translation>Necesita una contraseña.</translation>
    </message>
    <message>
        <source>It is damaged, or of a kind that cannot be read (%1).</source>
        <translation>Está dañado o es de un tipo que no se puede leer (%1).</translation>
    </message>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation>Contiene más de %L1 archivos.</translation>
    </message>
    <message>
        <source>It unpacks to more than %L1 MiB.</source>
        <translation>Descomprimido ocupa más de %L1 MiB.</translation>
    </message>
    <message>
        <source>Its folders are more than %1 deep.</source>
        <translation>Sus carpetas tienen más de %1 niveles.</translation>
    </message>
    <message>
        <source>It is a link, which is not followed.</source>
        <translation>Es un enlace, y no se sigue.</translation>
    </message>
    <message>
        <source>It is larger than %L1 MiB.</source>
        <translation>Ocupa más de %L1 MiB.</translation>
    </message>
    <message>
        <source>Two files have this name.</source>
        <translation>Hay dos archivos con este nombre.</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>These boards go beyond the exercise, and are not among the samples: %1.</source>
        <translation>Estos tableros van más allá del ejercicio y no están entre los ejemplos: %1.</translation>
    </message>
    <message>
        <source>Kattis wants a folder whose name has only lower-case letters and digits, such as %1.</source>
        <translation>Kattis exige que el nombre de la carpeta tenga solo minúsculas y cifras, como %1.</translation>
    </message>
    <message>
        <source>This copy of the exercise has no solution. Add one to submissions/accepted.</source>
        <translation>Esta copia del ejercicio no tiene solución. Añade una en submissions/accepted.</translation>
    </message>
</context>
<context>
    <name>BattleshipGame</name>
    <message>
        <source>Battleship</source>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>A place is x, y: first the column, then the row. A boat shows its ID, a cross is a hit and a ringed dot is a miss. Tick one.</source>
        <translation>Una posición es x, y: primero la columna y luego la fila. Un barco muestra su ID, una cruz es un acierto y un punto con aro, un fallo. Marca una opción.</translation>
    </message>
    <message>
        <source>99 boats under random fire</source>
        <translation>99 barcos bajo fuego al azar</translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold one ocean.</source>
        <translation>&quot;board&quot; debe contener un solo océano.</translation>
    </message>
    <message>
        <source>Boat %1 is in &quot;unplaced&quot; twice.</source>
        <translation>El barco %1 está dos veces en &quot;unplaced&quot;.</translation>
    </message>
    <message>
        <source>The likeliest cell</source>
        <translation>La casilla más probable</translation>
    </message>
</context>
<context>
    <name>BattleshipScene</name>
    <message>
        <source>other letter case</source>
        <translation>difiere en mayúsculas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Shot %L1 of %L2</source>
        <translation>Disparo %L1 de %L2</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Colocar %L1 de %L2</translation>
    </message>
    <message>
        <source>The text is hidden with the boats.</source>
        <translation>El texto se oculta con los barcos.</translation>
    </message>
    <message>
        <source>nothing has been placed or shot yet</source>
        <translation>aún no se ha colocado ni disparado nada</translation>
    </message>
    <message>
        <source>the exercise&apos;s boats are all %1 long</source>
        <translation>todos los barcos del ejercicio miden %1</translation>
    </message>
    <message>
        <source>the exercise places no boat after a shot, or with an ID that is taken or too high</source>
        <translation>el ejercicio no coloca barcos tras un disparo, ni con un ID ocupado o demasiado alto</translation>
    </message>
    <message>
        <source>if x, y is outside: ILLEGAL</source>
        <translation>si x, y está fuera: ILLEGAL</translation>
    </message>
    <message>
        <source>value = ocean[y][x]</source>
        <translation>value = ocean[y][x]</translation>
    </message>
    <message>
        <source>if value is 0:</source>
        <translation>si value es 0:</translation>
    </message>
    <message>
        <source>    misses += 1, mark: MISS</source>
        <translation>    misses += 1, marcar: MISS</translation>
    </message>
    <message>
        <source>if value is -1 or over 100:</source>
        <translation>si value es -1 o más de 100:</translation>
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
        <translation>si no queda parte intacta:</translation>
    </message>
    <message>
        <source>    sunk += 1: SUNK</source>
        <translation>    sunk += 1: SUNK</translation>
    </message>
    <message>
        <source>else: HIT</source>
        <translation>si no: HIT</translation>
    </message>
    <message>
        <source>if either end is outside:</source>
        <translation>si un extremo está fuera:</translation>
    </message>
    <message>
        <source>    rejected</source>
        <translation>    rechazado</translation>
    </message>
    <message>
        <source>if any of its cells is not 0:</source>
        <translation>si alguna casilla no es 0:</translation>
    </message>
    <message>
        <source>if ID is not 1 to boats:</source>
        <translation>si ID no va de 1 a boats:</translation>
    </message>
    <message>
        <source>if ID is taken:</source>
        <translation>si ID está ocupado:</translation>
    </message>
    <message>
        <source>write ID in each: accepted</source>
        <translation>escribir ID en todas: aceptado</translation>
    </message>
    <message>
        <source>That is outside: x runs from 0 to %1 and y from 0 to %2, so nothing changes.</source>
        <translation>Eso está fuera: x va de 0 a %1 e y de 0 a %2, así que nada cambia.</translation>
    </message>
    <message>
        <source>The cell was open water, and now holds -1.</source>
        <translation>La casilla era agua y ahora contiene -1.</translation>
    </message>
    <message>
        <source>This cell was missed before, so only Duplicates goes up.</source>
        <translation>Ya se falló en esta casilla, así que solo sube «Repetidos».</translation>
    </message>
    <message>
        <source>This part of boat %1 was hit before, so only Duplicates goes up.</source>
        <translation>Esta parte del barco %1 ya estaba tocada, así que solo sube «Repetidos».</translation>
    </message>
    <message numerus="yes">
        <source>Boat %1 has taken its one hit and sinks. This shot counts as a hit too.|Boat %1 has taken %n of %n hits and sinks. This shot counts as a hit too.</source>
        <translation>
            <numerusform>El barco %1 ha recibido su único impacto y se hunde. El disparo cuenta también como acierto.</numerusform>
            <numerusform>El barco %1 ha recibido %n de %n impactos y se hunde. El disparo cuenta también como acierto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boat %1 has taken %2 of the %3 hits that sink it.</source>
        <translation>El barco %1 ha recibido %2 de los %3 impactos que lo hunden.</translation>
    </message>
    <message>
        <source>The shot is inside the ocean, so its cell can be read.</source>
        <translation>El disparo cae en el océano, así que se puede leer su casilla.</translation>
    </message>
    <message>
        <source>The cell in row %1, column %2 holds %3.</source>
        <translation>La casilla de la fila %1, columna %2 contiene %3.</translation>
    </message>
    <message>
        <source>0 is open water, so this is a miss and the cell becomes -1.</source>
        <translation>0 es agua, así que es un fallo y la casilla pasa a -1.</translation>
    </message>
    <message>
        <source>%1 is not open water.</source>
        <translation>%1 no es agua.</translation>
    </message>
    <message>
        <source>%1 is an unhurt part of boat %1, so this cell was not shot before.</source>
        <translation>%1 es una parte intacta del barco %1, así que aquí no se había disparado.</translation>
    </message>
    <message>
        <source>The hit is counted, and the cell goes from %1 to %2.</source>
        <translation>Se cuenta el acierto y la casilla pasa de %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>Boat %1 is hit in its only part, so it sinks.|Boat %1 is hit in %n of its %n parts, so it sinks.</source>
        <translation>
            <numerusform>El barco %1 está tocado en su única parte, así que se hunde.</numerusform>
            <numerusform>El barco %1 está tocado en %n de sus %n partes, así que se hunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boat %1 is hit in %2 of its %3 parts, so it stays afloat.</source>
        <translation>El barco %1 está tocado en %2 de sus %3 partes, así que sigue a flote.</translation>
    </message>
    <message>
        <source>The cell held %1 and now holds %2, and the boat is still afloat.</source>
        <translation>La casilla contenía %1 y ahora contiene %2, y el barco sigue a flote.</translation>
    </message>
    <message>
        <source>%1 is an ID from 1 to %2.</source>
        <translation>%1 es un ID entre 1 y %2.</translation>
    </message>
    <message>
        <source>No boat has the ID %1 yet.</source>
        <translation>Ningún barco tiene aún el ID %1.</translation>
    </message>
    <message>
        <source>Its ends, (%1) and (%2), are both in the ocean.</source>
        <translation>Sus dos extremos, (%1) y (%2), están en el océano.</translation>
    </message>
    <message>
        <source>Every cell under the boat holds 0.</source>
        <translation>Todas las casillas bajo el barco contienen 0.</translation>
    </message>
    <message>
        <source>Every check has passed, so each of its cells now holds %1.</source>
        <translation>Ha superado todas las comprobaciones, así que sus casillas contienen ahora %1.</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>width, height</source>
        <translation>ancho, alto</translation>
    </message>
    <message>
        <source>value</source>
        <translation>value</translation>
    </message>
    <message>
        <source>hits on boat</source>
        <translation>impactos</translation>
    </message>
    <message>
        <source>%2 of %3 (boat %1)</source>
        <translation>%2 de %3 (barco %1)</translation>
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
        <translation>sentido</translation>
    </message>
    <message>
        <source>right, %1 long</source>
        <translation>derecha, mide %1</translation>
    </message>
    <message>
        <source>down, %1 long</source>
        <translation>abajo, mide %1</translation>
    </message>
    <message>
        <source>This ocean takes IDs from 1 to %1, and %2 is not one.</source>
        <translation>Este océano admite ID de 1 a %1, y %2 no está entre ellos.</translation>
    </message>
    <message>
        <source>Boat %1 is already in the ocean.</source>
        <translation>El barco %1 ya está en el océano.</translation>
    </message>
    <message>
        <source>Part of the boat would lie outside the ocean.</source>
        <translation>Parte del barco quedaría fuera del océano.</translation>
    </message>
    <message>
        <source>The cell at %1 holds a miss, not 0.</source>
        <translation>La casilla %1 contiene un fallo, no 0.</translation>
    </message>
    <message>
        <source>It would overlap boat %1 at %2.</source>
        <translation>Se solaparía con el barco %1 en %2.</translation>
    </message>
    <message>
        <source>An empty ocean</source>
        <translation>Un océano vacío</translation>
    </message>
    <message>
        <source>Every cell holds 0. Step forward to begin.</source>
        <translation>Todas las casillas contienen 0. Avanza un paso para empezar.</translation>
    </message>
    <message>
        <source>Every cell holds 0. Drag in some boats, then fire.</source>
        <translation>Todas las casillas contienen 0. Arrastra algunos barcos y dispara.</translation>
    </message>
    <message>
        <source>Boat %1 is rejected</source>
        <translation>Barco %1 rechazado</translation>
    </message>
    <message>
        <source>Boat %1 is accepted</source>
        <translation>Barco %1 aceptado</translation>
    </message>
    <message>
        <source>From (%1) to (%2), every cell is in the ocean and held 0.</source>
        <translation>De (%1) a (%2), todas las casillas están en el océano y contenían 0.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The boats are hidden</source>
        <translation>Los barcos están ocultos</translation>
    </message>
    <message>
        <source>Where would you fire?</source>
        <translation>¿Adónde dispararías?</translation>
    </message>
    <message>
        <source>Is boat %1 accepted? It is %2 long, rightwards from %3.</source>
        <translation>¿Se acepta el barco %1? Mide %2, desde %3 hacia la derecha.</translation>
    </message>
    <message>
        <source>Is boat %1 accepted? It is %2 long, downwards from %3.</source>
        <translation>¿Se acepta el barco %1? Mide %2, desde %3 hacia abajo.</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptado</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>The highest ID allowed is %1.</source>
        <translation>El ID más alto permitido es %1.</translation>
    </message>
    <message>
        <source>What does a shot at %1 give?</source>
        <translation>¿Qué resulta de disparar a %1?</translation>
    </message>
    <message>
        <source>a shot at (%1)</source>
        <translation>un disparo a (%1)</translation>
    </message>
    <message>
        <source>placing boat %1, %2 long, rightwards from (%3)</source>
        <translation>la colocación del barco %1, que mide %2, desde (%3) hacia la derecha</translation>
    </message>
    <message>
        <source>placing boat %1, %2 long, downwards from (%3)</source>
        <translation>la colocación del barco %1, que mide %2, desde (%3) hacia abajo</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Repetidos</translation>
    </message>
    <message>
        <source>Boats Sunk</source>
        <translation>Hundidos</translation>
    </message>
    <message>
        <source>outside the ocean</source>
        <translation>fuera del océano</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>hit on boat %1</source>
        <translation>barco %1 tocado</translation>
    </message>
    <message>
        <source>not shot</source>
        <translation>sin disparar</translation>
    </message>
    <message>
        <source>open water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>boat %1</source>
        <translation>barco %1</translation>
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
        <translation>Título</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>What the class is asked, such as: Who has won?</source>
        <translation>La pregunta para la clase, como: ¿Quién ha ganado?</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>What students read. Markdown works.</source>
        <translation>Lo que lee la clase. Admite Markdown.</translation>
    </message>
    <message>
        <source>Fewest rows</source>
        <translation>Mínimo de filas</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>Máximo de filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Fewest columns</source>
        <translation>Mínimo de columnas</translation>
    </message>
    <message>
        <source>Most columns</source>
        <translation>Máximo de columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Lowest number</source>
        <translation>Número más bajo</translation>
    </message>
    <message>
        <source>Highest number</source>
        <translation>Número más alto</translation>
    </message>
    <message>
        <source>Each piece lies as far down its column as it can</source>
        <translation>Cada pieza queda lo más abajo posible en su columna</translation>
    </message>
    <message>
        <source>In the order of the list. A game ends when its answer first differs from the empty board&apos;s</source>
        <translation>En el orden de la lista. Una partida acaba en cuanto su respuesta difiere de la del tablero vacío</translation>
    </message>
    <message>
        <source>Cells are</source>
        <translation>Casillas con</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>disco</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>rombo</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>cruz</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>anillo</translation>
    </message>
    <message>
        <source>hexagon</source>
        <translation>hexágono</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrado</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>ladrillos</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>letra</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>turquesa</translation>
    </message>
    <message>
        <source>slate</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>Pieces, the empty one first</source>
        <translation>Piezas, primero la vacía</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation>Añadir piezas</translation>
    </message>
    <message>
        <source>A Piece</source>
        <translation>Una pieza</translation>
    </message>
    <message>
        <source>The Letters A to Z</source>
        <translation>Las letras de la A a la Z</translation>
    </message>
    <message>
        <source>The Digits 1 to 9</source>
        <translation>Los dígitos del 1 al 9</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>They fall</source>
        <translation>Caen</translation>
    </message>
    <message>
        <source>They are played in turn</source>
        <translation>Se juegan por turnos</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>No font here has %1, so boxes stand in their place. Install a font that has them.</source>
        <translation>Ninguna fuente de este equipo tiene %1, así que salen recuadros en su lugar. Instala una fuente con esos caracteres.</translation>
    </message>
</context>
<context>
    <name>CarryBoat</name>
    <message>
        <source>Remove Boat</source>
        <translation>Quitar barco</translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation>Suelta para quitarlo.</translation>
    </message>
    <message>
        <source>Move Boat</source>
        <translation>Mover barco</translation>
    </message>
    <message>
        <source>Add Boat</source>
        <translation>Añadir barco</translation>
    </message>
</context>
<context>
    <name>CarryMark</name>
    <message>
        <source>Let go to remove it.</source>
        <translation>Suelta para quitarla.</translation>
    </message>
    <message>
        <source>This cell already holds %1.</source>
        <translation>Esta casilla ya tiene una %1.</translation>
    </message>
    <message>
        <source>Add Mark</source>
        <translation>Añadir marca</translation>
    </message>
    <message>
        <source>Remove Mark</source>
        <translation>Quitar marca</translation>
    </message>
    <message>
        <source>Move Mark</source>
        <translation>Mover marca</translation>
    </message>
</context>
<context>
    <name>CaseSheet</name>
    <message>
        <source>%1 Answer: %2</source>
        <translation>%1 Respuesta: %2</translation>
    </message>
</context>
<context>
    <name>CheckActions</name>
    <message>
        <source>Write Assignment</source>
        <translation>Crear tarea</translation>
    </message>
    <message>
        <source>You get a handout for students, and a package for Kattis or DOMjudge.</source>
        <translation>Obtienes una hoja para tus estudiantes y un paquete para Kattis o DOMjudge.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autoría</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Where to Write the Assignment</source>
        <translation>Dónde guardar la tarea</translation>
    </message>
    <message>
        <source>Writing the assignment…</source>
        <translation>Creando la tarea…</translation>
    </message>
    <message>
        <source>The assignment is in %1.</source>
        <translation>La tarea está en %1.</translation>
    </message>
    <message>
        <source>Give students only problem.pdf and the attachments: the rest holds a solution and the secret tests.</source>
        <translation>Da a tus estudiantes solo problem.pdf y los adjuntos: el resto contiene una solución y las pruebas secretas.</translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The assignment could not be written.</source>
        <translation>No se pudo crear la tarea.</translation>
    </message>
    <message>
        <source>Write Assi&amp;gnment…</source>
        <translation>Crear &amp;tarea…</translation>
    </message>
    <message>
        <source>Mar&amp;k a Class</source>
        <translation>Ca&amp;lificar una clase</translation>
    </message>
    <message>
        <source>A Platform&apos;s &amp;Download…</source>
        <translation>&amp;Descarga de una plataforma…</translation>
    </message>
    <message>
        <source>A &amp;Folder of Hand-ins…</source>
        <translation>&amp;Carpeta de entregas…</translation>
    </message>
</context>
<context>
    <name>CheckWording</name>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>It prints “%1” for “%2”.</source>
        <translation>Imprime «%1» en vez de «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Passes the one case.|Passes all %Ln cases.</source>
        <translation>
            <numerusform>Supera el único caso.</numerusform>
            <numerusform>Supera los %Ln casos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails %1 of %2 cases, and %Ln more could not be judged.|Fails %1 of %2 cases, and %Ln more could not be judged.</source>
        <translation>
            <numerusform>Falla %1 de %2 casos, y %Ln más no se pudo juzgar.</numerusform>
            <numerusform>Falla %1 de %2 casos, y %Ln más no se pudieron juzgar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails %1 of %Ln case.|Fails %1 of %Ln cases.</source>
        <translation>
            <numerusform>Falla %1 de %Ln caso.</numerusform>
            <numerusform>Falla %1 de %Ln casos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the form is wrong.</source>
        <translation>Solo falla el formato.</translation>
    </message>
    <message>
        <source>Form aside, it fails %1.</source>
        <translation>Sin contar el formato, falla %1.</translation>
    </message>
    <message>
        <source>no program</source>
        <translation>sin programa</translation>
    </message>
    <message>
        <source>needs a look</source>
        <translation>por revisar</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>sin comprobar</translation>
    </message>
    <message>
        <source>missing tool</source>
        <translation>falta herramienta</translation>
    </message>
    <message>
        <source>compile error</source>
        <translation>no compila</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superado</translation>
    </message>
    <message>
        <source>wrong form</source>
        <translation>formato erróneo</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>cierre inesperado</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>tiempo agotado</translation>
    </message>
    <message>
        <source>output limit</source>
        <translation>límite de salida</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>respuesta errónea</translation>
    </message>
    <message>
        <source>The program crashes (%1).</source>
        <translation>El programa se cierra inesperadamente (%1).</translation>
    </message>
    <message>
        <source>The program crashes.</source>
        <translation>El programa se cierra inesperadamente.</translation>
    </message>
    <message>
        <source>The program waits, and does not end in time.</source>
        <translation>El programa se queda esperando y no termina a tiempo.</translation>
    </message>
    <message>
        <source>The program does not end in time.</source>
        <translation>El programa no termina a tiempo.</translation>
    </message>
    <message>
        <source>The program prints far too much, and was stopped.</source>
        <translation>El programa imprime demasiado y se ha detenido.</translation>
    </message>
    <message>
        <source>The program prints nothing.</source>
        <translation>El programa no imprime nada.</translation>
    </message>
    <message>
        <source>The program gives a wrong answer.</source>
        <translation>El programa da una respuesta errónea.</translation>
    </message>
    <message>
        <source>The program gives a wrong answer. %1</source>
        <translation>El programa da una respuesta errónea. %1</translation>
    </message>
    <message>
        <source>%1 crashed</source>
        <translation>%1 se cerró inesperadamente</translation>
    </message>
    <message>
        <source>%1 did not return in time</source>
        <translation>%1 no terminó a tiempo</translation>
    </message>
    <message>
        <source>%1 returned far too much</source>
        <translation>%1 devolvió demasiado</translation>
    </message>
    <message>
        <source>%1 returned a wrong result. %2</source>
        <translation>%1 devolvió un resultado erróneo. %2</translation>
    </message>
    <message>
        <source>%1 left the board wrong</source>
        <translation>%1 dejó mal el tablero</translation>
    </message>
    <message>
        <source>%1 returned a wrong result</source>
        <translation>%1 devolvió un resultado erróneo</translation>
    </message>
    <message>
        <source>%1 left the board as %2, not %3</source>
        <translation>%1 dejó el tablero como %2, no como %3</translation>
    </message>
    <message>
        <source>%1 returned %2, not %3</source>
        <translation>%1 devolvió %2, no %3</translation>
    </message>
    <message>
        <source>It prints the right answer, but must then end by itself when the input does.</source>
        <translation>Imprime la respuesta correcta, pero luego debe terminar por sí solo cuando acaba la entrada.</translation>
    </message>
    <message>
        <source>It prints the right answer first. Does it then wait for more input, or free memory after writing outside an array?</source>
        <translation>Primero imprime la respuesta correcta. ¿Espera luego más entrada, o libera memoria tras escribir fuera de un array?</translation>
    </message>
    <message>
        <source>A number near %1 comes from memory that was never set.</source>
        <translation>Un número cercano a %1 viene de memoria sin inicializar.</translation>
    </message>
    <message>
        <source>A board fails only after another</source>
        <translation>Un tablero solo falla después de otro</translation>
    </message>
    <message>
        <source>It fails only on many boards at once</source>
        <translation>Solo falla con muchos tableros a la vez</translation>
    </message>
    <message>
        <source>Here the right answer is printed, but among other text.</source>
        <translation>Aquí se imprime la respuesta correcta, pero entre otro texto.</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, but answers only the first when given both. It must read its input to the end.</source>
        <translation>Acierta cada uno de estos dos tableros por separado, pero con ambos solo responde al primero. Debe leer la entrada hasta el final.</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone. Given both, it reads them as one. A blank line ends each board.</source>
        <translation>Acierta cada uno de estos dos tableros por separado. Con ambos, los lee como uno solo. Cada tablero acaba con una línea en blanco.</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, and wrong on the second when that comes after the first. Is state left over from the first? Is the second read from its very start?</source>
        <translation>Acierta cada uno de estos dos tableros por separado, y falla el segundo cuando va después del primero. ¿Quedan valores del primero? ¿Se lee el segundo desde su principio?</translation>
    </message>
    <message>
        <source>It is right on each of these two boards alone, but not when one input holds both.</source>
        <translation>Acierta cada uno de estos dos tableros por separado, pero no cuando una entrada tiene ambos.</translation>
    </message>
    <message>
        <source>No single board was found to fail: it took these %1 in one input.</source>
        <translation>No se halló ningún tablero que falle solo: hicieron falta estos %1 en una entrada.</translation>
    </message>
    <message>
        <source>It failed on this input once, but not when given it again. Chance, timing or memory that was never set may be at work.</source>
        <translation>Falló una vez con esta entrada, pero no al repetirla. Puede deberse al azar, a los tiempos o a memoria sin inicializar.</translation>
    </message>
    <message>
        <source>It gets this right if new memory happens to hold zeros, and wrong if it holds anything else.</source>
        <translation>Acierta si la memoria nueva resulta contener ceros, y falla si contiene otra cosa.</translation>
    </message>
    <message>
        <source>It gets this wrong if new memory holds zeros, as it often does, and right on other contents.</source>
        <translation>Falla si la memoria nueva contiene ceros, como suele pasar, y acierta con otro contenido.</translation>
    </message>
    <message>
        <source>Its answer changes with what new memory happens to hold.</source>
        <translation>Su respuesta cambia según lo que haya en la memoria nueva.</translation>
    </message>
    <message>
        <source>The search for a smaller input was cut short.</source>
        <translation>La búsqueda de una entrada más pequeña se interrumpió.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the failed cases was not judged by itself: too many runs ended without an answer for each board.|%Ln of the failed cases were not judged one by one: too many runs ended without an answer for each board.</source>
        <translation>
            <numerusform>%Ln de los casos fallidos no se juzgó por separado: demasiadas ejecuciones acabaron sin una respuesta por tablero.</numerusform>
            <numerusform>%Ln de los casos fallidos no se juzgaron uno a uno: demasiadas ejecuciones acabaron sin una respuesta por tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>It fails whenever %1, and only then.</source>
        <translation>Falla siempre que %1, y solo entonces.</translation>
    </message>
    <message>
        <source>It fails only when %1.</source>
        <translation>Solo falla cuando %1.</translation>
    </message>
    <message>
        <source>It fails whenever %1.</source>
        <translation>Falla siempre que %1.</translation>
    </message>
    <message>
        <source>In most of its failures, %1.</source>
        <translation>En la mayoría de sus fallos, %1.</translation>
    </message>
    <message>
        <source>It often fails when %1.</source>
        <translation>Falla a menudo cuando %1.</translation>
    </message>
    <message>
        <source>Also handed in, but not checked: %1.</source>
        <translation>También se entregó, pero no se comprobó: %1.</translation>
    </message>
    <message>
        <source>It came close to the time limit. On another computer the result may differ.</source>
        <translation>Se acercó al límite de tiempo. En otro equipo el resultado puede ser distinto.</translation>
    </message>
    <message>
        <source>Its standard error shows that it was refused something. A checked program is confined: it reads only the system&apos;s files and its own, writes only in its working folder, and has no network.</source>
        <translation>Su salida de error muestra que se le denegó algo. Los programas se comprueban aislados: solo leen los archivos del sistema y los suyos, solo escriben en su carpeta de trabajo y no tienen red.</translation>
    </message>
    <message>
        <source>The program was not confined, since this computer cannot do that.</source>
        <translation>El programa no se aisló, porque este equipo no puede hacerlo.</translation>
    </message>
    <message>
        <source>Source files are built and run confined: away from your files, and with no network.</source>
        <translation>El código se compila y se ejecuta aislado: lejos de tus archivos y sin red.</translation>
    </message>
    <message>
        <source>This computer cannot confine programs: %1. They run with your rights, so check only code that you would run yourself.</source>
        <translation>Este equipo no puede aislar programas: %1. Se ejecutan con tus permisos, así que comprueba solo código que ejecutarías tú.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nada)</translation>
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
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallidos</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>%1 (of %2)</source>
        <translation>%1 (de %2)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>Fails alike</source>
        <translation>Mismos fallos</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>held (%1)</source>
        <translation>retenida (%1)</translation>
    </message>
    <message>
        <source> (late)</source>
        <translation> (con retraso)</translation>
    </message>
    <message>
        <source>Commonest mistakes:</source>
        <translation>Errores más comunes:</translation>
    </message>
    <message>
        <source>A tricky case from the class (%1)</source>
        <translation>Un caso difícil de la clase (%1)</translation>
    </message>
    <message>
        <source>Programs that went wrong in this way: %1 of %2.

%3</source>
        <translation>Programas que fallaron así: %1 de %2.

%3</translation>
    </message>
</context>
<context>
    <name>ClassWording</name>
    <message numerus="yes">
        <source>%1 of %n program passed.|%1 of %n programs passed.</source>
        <translation>
            <numerusform>%1 de %n programa sin fallos.</numerusform>
            <numerusform>%1 de %n programas sin fallos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be judged.|%n could not be judged.</source>
        <translation>
            <numerusform>%n no se pudo juzgar.</numerusform>
            <numerusform>%n no se pudieron juzgar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not checked, being neither source files nor folders: %1</source>
        <translation>Sin comprobar, por no ser código fuente ni carpetas: %1</translation>
    </message>
    <message>
        <source>Disputed cases that do not count: %1.</source>
        <translation>Casos dudosos que no cuentan: %1.</translation>
    </message>
    <message>
        <source>Read as a plain folder of students.</source>
        <translation>Leído como una carpeta normal de estudiantes.</translation>
    </message>
    <message>
        <source>Read as a plain folder of students, inside %1.</source>
        <translation>Leído como una carpeta normal de estudiantes, dentro de %1.</translation>
    </message>
    <message>
        <source>Read as a download from %1.</source>
        <translation>Leído como una descarga de %1.</translation>
    </message>
    <message>
        <source>Read as a download from %1, inside %2.</source>
        <translation>Leído como una descarga de %1, dentro de %2.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Marks are out of %1, in steps of %2: the right answers in each group, counted from what ignoring the board would get.</source>
        <translation>Notas sobre %1, en pasos de %2: los aciertos de cada grupo, contados a partir de lo que se lograría ignorando el tablero.</translation>
    </message>
    <message>
        <source>Marks are out of %1, in steps of %2: the right answers in each group (%3), counted from what ignoring the board would get.</source>
        <translation>Notas sobre %1, en pasos de %2: los aciertos de cada grupo (%3), contados a partir de lo que se lograría ignorando el tablero.</translation>
    </message>
    <message>
        <source>Slips of form cost %1%.</source>
        <translation>Los errores de formato restan un %1&#xa0;%.</translation>
    </message>
    <message>
        <source>Your teacher has set it.</source>
        <translation>La ha puesto tu docente.</translation>
    </message>
    <message>
        <source>The program does not compile, so nothing could be checked.</source>
        <translation>El programa no compila, así que no se pudo comprobar nada.</translation>
    </message>
    <message>
        <source>Every answer is right, less %1% for the form of the output.</source>
        <translation>Todas las respuestas son correctas; se resta un %1&#xa0;% por el formato de la salida.</translation>
    </message>
    <message>
        <source>Every answer is right.</source>
        <translation>Todas las respuestas son correctas.</translation>
    </message>
    <message>
        <source>Every answer that counts is right, less %1% for the form of the output.</source>
        <translation>Todas las respuestas que cuentan son correctas; se resta un %1&#xa0;% por el formato de la salida.</translation>
    </message>
    <message>
        <source>Every answer that counts is right.</source>
        <translation>Todas las respuestas que cuentan son correctas.</translation>
    </message>
    <message>
        <source>Every answer is right by itself, but some fail together, less %1% for the form of the output.</source>
        <translation>Cada respuesta es correcta por separado, pero algunas fallan juntas; se resta un %1&#xa0;% por el formato de la salida.</translation>
    </message>
    <message>
        <source>Every answer is right by itself, but some fail together.</source>
        <translation>Cada respuesta es correcta por separado, pero algunas fallan juntas.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right, less %2% for the form of the output.</source>
        <translation>En promedio, en los grupos de casos que no recibiste, el %1&#xa0;% de tus respuestas son correctas; se resta un %2&#xa0;% por el formato de la salida.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right, less %2% for the form of the output.</source>
        <translation>En promedio, en los grupos de casos, el %1&#xa0;% de tus respuestas son correctas; se resta un %2&#xa0;% por el formato de la salida.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right.</source>
        <translation>En promedio, en los grupos de casos que no recibiste, el %1&#xa0;% de tus respuestas son correctas.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right.</source>
        <translation>En promedio, en los grupos de casos, el %1&#xa0;% de tus respuestas son correctas.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right, and a program that ignores the board can get %2%, so they earn nothing.</source>
        <translation>En promedio, en los grupos de casos que no recibiste, el %1&#xa0;% de tus respuestas son correctas, y un programa que ignora el tablero puede lograr el %2&#xa0;%, así que no puntúan.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right, and a program that ignores the board can get %2%, so they earn nothing.</source>
        <translation>En promedio, en los grupos de casos, el %1&#xa0;% de tus respuestas son correctas, y un programa que ignora el tablero puede lograr el %2&#xa0;%, así que no puntúan.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points, less %4% for the form of the output.</source>
        <translation>En promedio, en los grupos de casos que no recibiste, el %1&#xa0;% de tus respuestas son correctas; contando desde el %2&#xa0;% que se puede lograr ignorando el tablero, eso es el %3&#xa0;% de los puntos, menos un %4&#xa0;% por el formato de la salida.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points, less %4% for the form of the output.</source>
        <translation>En promedio, en los grupos de casos, el %1&#xa0;% de tus respuestas son correctas; contando desde el %2&#xa0;% que se puede lograr ignorando el tablero, eso es el %3&#xa0;% de los puntos, menos un %4&#xa0;% por el formato de la salida.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases that you were not given, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points.</source>
        <translation>En promedio, en los grupos de casos que no recibiste, el %1&#xa0;% de tus respuestas son correctas; contando desde el %2&#xa0;% que se puede lograr ignorando el tablero, eso es el %3&#xa0;% de los puntos.</translation>
    </message>
    <message>
        <source>Averaged over the groups of cases, %1% of your answers are right; counted from the %2% that ignoring the board can get, that is %3% of the points.</source>
        <translation>En promedio, en los grupos de casos, el %1&#xa0;% de tus respuestas son correctas; contando desde el %2&#xa0;% que se puede lograr ignorando el tablero, eso es el %3&#xa0;% de los puntos.</translation>
    </message>
    <message numerus="yes">
        <source>On one case, %1 otherwise right programs agree with each other, and not with the exercise.|On %n cases, %1 otherwise right programs agree with each other, and not with the exercise.</source>
        <translation>
            <numerusform>En un caso, %1 programas por lo demás correctos coinciden entre sí, y no con el ejercicio.</numerusform>
            <numerusform>En %n casos, %1 programas por lo demás correctos coinciden entre sí, y no con el ejercicio.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have marked or commented on other work of theirs. That is held back.</source>
        <translation>Has calificado o comentado otro trabajo suyo. Eso queda retenido.</translation>
    </message>
    <message>
        <source>The file of your marks and comments for them is damaged, and has been kept: %1</source>
        <translation>El archivo con tus notas y comentarios para esta persona está dañado, y se ha conservado: %1</translation>
    </message>
    <message>
        <source>It fails cases on which the exercise may be wrong.</source>
        <translation>Falla casos en los que el ejercicio podría estar equivocado.</translation>
    </message>
    <message>
        <source>late</source>
        <translation>con retraso</translation>
    </message>
    <message>
        <source>the last of %1 attempts</source>
        <translation>el último de %1 intentos</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>Calificado por tu docente.</translation>
    </message>
</context>
<context>
    <name>Concerns</name>
    <message>
        <source>It is right on boards one at a time, and fails when an input has several.</source>
        <translation>Acierta los tableros de uno en uno, y falla cuando una entrada tiene varios.</translation>
    </message>
    <message>
        <source>Many cases could not be judged one by one, so the mark may be too low.</source>
        <translation>Muchos casos no se pudieron juzgar uno a uno, así que la nota podría ser demasiado baja.</translation>
    </message>
    <message>
        <source>Its answers may be right, but cannot be read for certain from what it prints.</source>
        <translation>Sus respuestas podrían ser correctas, pero no se leen con certeza en lo que imprime.</translation>
    </message>
    <message>
        <source>Its answers start rightly, and stop short.</source>
        <translation>Sus respuestas empiezan bien y se quedan a medias.</translation>
    </message>
    <message>
        <source>Nothing that it prints looks like an answer to this exercise.</source>
        <translation>Nada de lo que imprime parece una respuesta a este ejercicio.</translation>
    </message>
    <message>
        <source>Where it prints several answers, none counts.</source>
        <translation>Cuando imprime varias respuestas, no cuenta ninguna.</translation>
    </message>
    <message>
        <source>It gets no more right than ignoring the board would.</source>
        <translation>No acierta más que si ignorara el tablero.</translation>
    </message>
    <message>
        <source>It prints a right answer, and then crashes or does not end.</source>
        <translation>Imprime una respuesta correcta y luego se cierra inesperadamente o no termina.</translation>
    </message>
    <message>
        <source>It crashed, and this computer allows less stack than a judge does.</source>
        <translation>Se cerró inesperadamente, y este equipo permite menos pila que un juez en línea.</translation>
    </message>
    <message>
        <source>It did not fail when it was given the same input again.</source>
        <translation>No falló al recibir de nuevo la misma entrada.</translation>
    </message>
    <message>
        <source>It does better on the cases of the students&apos; copy than on the further ones, so it is marked on those. See whether it works its answers out.</source>
        <translation>Le va mejor en los casos de la copia para estudiantes que en los adicionales, así que se califica con estos. Mira si de verdad calcula sus respuestas.</translation>
    </message>
    <message>
        <source>%1 So the rule gives 0.</source>
        <translation>%1 Por eso la regla da 0.</translation>
    </message>
    <message>
        <source>An answer that ignores the board would pass nearly every case of this exercise.</source>
        <translation>Una respuesta que ignore el tablero superaría casi todos los casos de este ejercicio.</translation>
    </message>
    <message>
        <source>It came close to the time limit, so the verdict may differ on another computer.</source>
        <translation>Se acercó al límite de tiempo, así que el veredicto puede ser distinto en otro equipo.</translation>
    </message>
    <message>
        <source>You have dropped some cases, and it fails others for no known reason. Are those boards part of what you set?</source>
        <translation>Has descartado algunos casos, y falla otros sin motivo conocido. ¿Forman esos tableros parte de lo que pediste?</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>the ocean is square</source>
        <translation>el océano es cuadrado</translation>
    </message>
    <message>
        <source>the ocean is wider than it is high</source>
        <translation>el océano es más ancho que alto</translation>
    </message>
    <message>
        <source>the ocean is higher than it is wide</source>
        <translation>el océano es más alto que ancho</translation>
    </message>
    <message>
        <source>a part of a boat is left of the ocean</source>
        <translation>una parte de un barco queda a la izquierda del océano</translation>
    </message>
    <message>
        <source>a part of a boat is above the ocean</source>
        <translation>una parte de un barco queda por encima del océano</translation>
    </message>
    <message>
        <source>a part of a boat is past the right edge</source>
        <translation>una parte de un barco queda más allá del borde derecho</translation>
    </message>
    <message>
        <source>a part of a boat is past the bottom edge</source>
        <translation>una parte de un barco queda más allá del borde inferior</translation>
    </message>
    <message>
        <source>a shot is left of the ocean</source>
        <translation>un disparo cae a la izquierda del océano</translation>
    </message>
    <message>
        <source>a shot is above the ocean</source>
        <translation>un disparo cae por encima del océano</translation>
    </message>
    <message>
        <source>a shot is past the right edge</source>
        <translation>un disparo cae más allá del borde derecho</translation>
    </message>
    <message>
        <source>a shot is past the bottom edge</source>
        <translation>un disparo cae más allá del borde inferior</translation>
    </message>
    <message>
        <source>the ocean is not square</source>
        <translation>el océano no es cuadrado</translation>
    </message>
    <message>
        <source>a horizontal boat is placed</source>
        <translation>se coloca un barco horizontal</translation>
    </message>
    <message>
        <source>a vertical boat is placed</source>
        <translation>se coloca un barco vertical</translation>
    </message>
    <message>
        <source>a boat&apos;s ID has two digits</source>
        <translation>el ID de un barco tiene dos cifras</translation>
    </message>
    <message>
        <source>a boat has the highest ID</source>
        <translation>un barco tiene el ID más alto</translation>
    </message>
    <message>
        <source>boats come out of the order of their IDs</source>
        <translation>los barcos no llegan en el orden de sus ID</translation>
    </message>
    <message>
        <source>a boat overlaps another</source>
        <translation>un barco se solapa con otro</translation>
    </message>
    <message>
        <source>a miss is shot again</source>
        <translation>se repite un disparo fallado</translation>
    </message>
    <message>
        <source>a hit is shot again</source>
        <translation>se repite un disparo acertado</translation>
    </message>
    <message>
        <source>a shot misses</source>
        <translation>un disparo cae al agua</translation>
    </message>
    <message>
        <source>a boat is hit</source>
        <translation>un disparo toca un barco</translation>
    </message>
    <message>
        <source>a boat is sunk</source>
        <translation>se hunde un barco</translation>
    </message>
    <message>
        <source>several boats are sunk</source>
        <translation>se hunden varios barcos</translation>
    </message>
    <message>
        <source>The far edge is off by one, as with &gt; for &gt;=</source>
        <translation>El borde final se desvía en uno, como con &gt; en vez de &gt;=</translation>
    </message>
    <message>
        <source>Which is the last column of an ocean 8 wide, and the last row? Try your test on that one and on the next.</source>
        <translation>¿Cuál es la última columna de un océano de ancho 8? ¿Y la última fila? Prueba tu condición con esa y con la siguiente.</translation>
    </message>
    <message>
        <source>Negative coordinates are not checked</source>
        <translation>No se comprueban las coordenadas negativas</translation>
    </message>
    <message>
        <source>The ocean has four edges. What keeps a shot or a boat off the top and the left?</source>
        <translation>El océano tiene cuatro bordes. ¿Qué impide que un disparo o un barco se salga por arriba o por la izquierda?</translation>
    </message>
    <message>
        <source>An overhanging boat wraps round</source>
        <translation>Un barco que sobresale reaparece por el otro lado</translation>
    </message>
    <message>
        <source>A boat that starts in the ocean may not end in it. Where does its last cell lie?</source>
        <translation>Un barco que empieza en el océano puede acabar fuera. ¿Dónde queda su última casilla?</translation>
    </message>
    <message>
        <source>Boat IDs are replaced by a counter</source>
        <translation>Un contador sustituye a los ID de los barcos</translation>
    </message>
    <message>
        <source>Boats need not come in the order of their IDs. Which number belongs in the cells?</source>
        <translation>Los barcos no tienen por qué llegar en el orden de sus ID. ¿Qué número debe ir en las casillas?</translation>
    </message>
    <message>
        <source>A repeated miss is counted again</source>
        <translation>Un fallo repetido se cuenta otra vez</translation>
    </message>
    <message>
        <source>A cell can have been shot before in two ways. What does it hold after a miss?</source>
        <translation>Una casilla puede haber recibido ya un disparo de dos maneras. ¿Qué contiene tras un fallo?</translation>
    </message>
    <message>
        <source>A repeated hit is counted again</source>
        <translation>Un acierto repetido se cuenta otra vez</translation>
    </message>
    <message>
        <source>A part of a boat can be hit only once. What does its cell hold afterwards?</source>
        <translation>Cada parte de un barco solo se puede tocar una vez. ¿Qué contiene después su casilla?</translation>
    </message>
    <message>
        <source>The sinking shot is not counted as a hit</source>
        <translation>El disparo que hunde no cuenta como acierto</translation>
    </message>
    <message>
        <source>How many hits should the statistics show once one boat has gone down?</source>
        <translation>¿Cuántos aciertos deben mostrar las estadísticas cuando se ha hundido un barco?</translation>
    </message>
    <message>
        <source>Rows and columns are swapped</source>
        <translation>Filas y columnas están intercambiadas</translation>
    </message>
    <message>
        <source>Which of x and y counts rows, and which size limits it? A square ocean hides a mix-up.</source>
        <translation>¿Cuál cuenta las filas, x o y, y qué medida la limita? Un océano cuadrado oculta la confusión.</translation>
    </message>
    <message>
        <source>Placing boats</source>
        <translation>Colocar barcos</translation>
    </message>
    <message>
        <source>Boats past the far edges</source>
        <translation>Barcos más allá de los bordes finales</translation>
    </message>
    <message>
        <source>Boats at negative places</source>
        <translation>Barcos en posiciones negativas</translation>
    </message>
    <message>
        <source>Overlapping boats</source>
        <translation>Barcos solapados</translation>
    </message>
    <message>
        <source>Touching boats</source>
        <translation>Barcos contiguos</translation>
    </message>
    <message>
        <source>Boat IDs</source>
        <translation>ID de los barcos</translation>
    </message>
    <message>
        <source>Hits and misses</source>
        <translation>Aciertos y fallos</translation>
    </message>
    <message>
        <source>Shots past the far edges</source>
        <translation>Disparos más allá de los bordes finales</translation>
    </message>
    <message>
        <source>Shots at negative places</source>
        <translation>Disparos a posiciones negativas</translation>
    </message>
    <message>
        <source>Repeated shots</source>
        <translation>Disparos repetidos</translation>
    </message>
    <message>
        <source>Sinking</source>
        <translation>Hundir</translation>
    </message>
    <message>
        <source>Long games</source>
        <translation>Partidas largas</translation>
    </message>
    <message>
        <source>An ocean is at most %1 wide and %1 high. Print a smaller one.</source>
        <translation>Un océano mide como mucho %1 de ancho y %1 de alto. Imprime uno más pequeño.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide. Give every cell a number.</source>
        <translation>Esta fila mide %1 de ancho, pero la primera mide %2. Pon un número en cada casilla.</translation>
    </message>
    <message>
        <source>No cell can hold %1. Use 0, -1, a boat&apos;s ID, or 100 plus the ID.</source>
        <translation>Ninguna casilla puede contener %1. Usa 0, -1, el ID de un barco o 100 más el ID.</translation>
    </message>
    <message>
        <source>Boat %1 is not one straight run of at most %2 cells. Correct this cell.</source>
        <translation>El barco %1 no es un solo tramo recto de %2 casillas como mucho. Corrige esta casilla.</translation>
    </message>
    <message>
        <source>The empty cells before this number could be open water or just spacing, as the rows differ in them. Write 0 in each cell of open water, and remove the rest.</source>
        <translation>Las casillas vacías antes de este número pueden ser agua o simple espaciado, pues varían de una fila a otra. Escribe 0 en cada casilla de agua y quita las demás.</translation>
    </message>
    <message>
        <source>This line could hold decimal numbers or several rows, as it has both commas and semicolons. Write whole numbers, one row a line, with one kind of separator.</source>
        <translation>Esta línea puede contener decimales o varias filas, pues tiene tanto comas como puntos y comas. Escribe números enteros, una fila por línea, con un solo tipo de separador.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell of an ocean. Use 0, -1, a boat&apos;s ID, or 100 plus the ID.</source>
        <translation>«%1» no es una casilla de un océano. Usa 0, -1, el ID de un barco o 100 más el ID.</translation>
    </message>
    <message>
        <source>%1 is missing. Write: %2</source>
        <translation>Falta %1. Escribe: %2</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &apos;%2&apos;. Write: %3</source>
        <translation>%1 debe ser un número entero, no «%2». Escribe: %3</translation>
    </message>
    <message>
        <source>%1 is %2. Choose a number from %3 to %4.</source>
        <translation>%1 es %2. Elige un número de %3 a %4.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one word too many. Remove it, or start a comment with #.</source>
        <translation>Sobra la palabra «%1». Quítala o empieza un comentario con #.</translation>
    </message>
    <message>
        <source>Passed over an empty cell, so the ocean is %1 wide and %2 high. Fill the cell if a number is missing.</source>
        <translation>Se omitió una casilla vacía, así que el océano mide %1 de ancho y %2 de alto. Rellénala si falta un número.</translation>
    </message>
    <message>
        <source>The direction belongs here. Write h for horizontal or v for vertical.</source>
        <translation>Aquí va la dirección. Escribe h para horizontal o v para vertical.</translation>
    </message>
    <message>
        <source>&apos;quiet&apos; needs a command after it, as in: quiet shot 1 2</source>
        <translation>«quiet» necesita un comando detrás, como en: quiet shot 1 2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a cell of an ocean. Write each cell as a whole number, such as 0, -1 or 101.</source>
        <translation>«%1» no es un comando ni una casilla de un océano. Escribe cada casilla como un número entero, como 0, -1 o 101.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command. Use ocean, place, shot, stats, board, say or quiet.</source>
        <translation>«%1» no es un comando. Usa ocean, place, shot, stats, board, say o quiet.</translation>
    </message>
    <message>
        <source>There is no ocean yet. Start with a line such as: ocean 8 8</source>
        <translation>Aún no hay océano. Empieza con una línea como: ocean 8 8</translation>
    </message>
    <message>
        <source>There is no game here. Start with a line such as: ocean 8 8</source>
        <translation>Aquí no hay ninguna partida. Empieza con una línea como: ocean 8 8</translation>
    </message>
    <message>
        <source>This cell does not end with its closing quote. Keep its text on one line, between straight quotes, and double each quote inside it.</source>
        <translation>Esta casilla no acaba con sus comillas de cierre. Deja su texto en una línea, entre comillas rectas, y duplica las comillas que contenga.</translation>
    </message>
    <message>
        <source>This shot has no place. Write it as in: Shot: 1, 3  HIT</source>
        <translation>Este disparo no tiene posición. Escríbelo así: Shot: 1, 3  HIT</translation>
    </message>
    <message>
        <source>This transcript has no board, so the boats are unknown. Add a printed board.</source>
        <translation>Este registro no tiene tablero, así que no se conocen los barcos. Añade un tablero impreso.</translation>
    </message>
    <message>
        <source>The empty row under the title counts as part of the board; remove that row if it is not.</source>
        <translation>La fila vacía bajo el título cuenta como parte del tablero; quítala si no lo es.</translation>
    </message>
    <message>
        <source>The empty cells along this edge count as open water, so the ocean is %1 wide and %2 high. Remove them if they are no part of it.</source>
        <translation>Las casillas vacías de este borde cuentan como agua, así que el océano mide %1 de ancho y %2 de alto. Quítalas si no forman parte de él.</translation>
    </message>
    <message>
        <source>This board does not follow from the last one, so it starts a new game.</source>
        <translation>Este tablero no resulta del anterior, así que empieza una partida nueva.</translation>
    </message>
    <message>
        <source>The text does not show every shot, so the game counts %2 here, not %1.</source>
        <translation>El texto no muestra todos los disparos, así que la partida cuenta aquí %2, no %1.</translation>
    </message>
    <message>
        <source>The text has %1 here, but the rules give %2. The game follows the rules.</source>
        <translation>El texto dice aquí %1, pero las reglas dan %2. La partida sigue las reglas.</translation>
    </message>
    <message>
        <source>A row holds a quote or a line end. Give each row as a string of its own.</source>
        <translation>Una fila contiene comillas o un salto de línea. Da cada fila como una cadena aparte.</translation>
    </message>
    <message>
        <source>Rows, columns and the line length go from 2 to 8.</source>
        <translation>Las filas, las columnas y la longitud de la línea van de 2 a 8.</translation>
    </message>
    <message numerus="yes">
        <source>the board has %n row|the board has %n rows</source>
        <translation>
            <numerusform>el tablero tiene %n fila</numerusform>
            <numerusform>el tablero tiene %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board has %n column|the board has %n columns</source>
        <translation>
            <numerusform>el tablero tiene %n columna</numerusform>
            <numerusform>el tablero tiene %n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>the board is square</source>
        <translation>el tablero es cuadrado</translation>
    </message>
    <message>
        <source>the board is wider than it is high</source>
        <translation>el tablero es más ancho que alto</translation>
    </message>
    <message>
        <source>the board is higher than it is wide</source>
        <translation>el tablero es más alto que ancho</translation>
    </message>
    <message>
        <source>the board is not square</source>
        <translation>el tablero no es cuadrado</translation>
    </message>
    <message>
        <source>The right answers are mixed with prompts or debug lines</source>
        <translation>Las respuestas correctas se mezclan con peticiones de datos o líneas de depuración</translation>
    </message>
    <message>
        <source>Print the answers and nothing else. Anything meant for a person can go to standard error.</source>
        <translation>Imprime las respuestas y nada más. Lo que vaya dirigido a una persona puede ir a la salida de error.</translation>
    </message>
    <message>
        <source>It prints more than one answer</source>
        <translation>Imprime más de una respuesta</translation>
    </message>
    <message>
        <source>The right answer is among them. Does the program go on once it has answered? Look for a missing return, break or else.</source>
        <translation>La respuesta correcta está entre ellas. ¿Sigue el programa después de responder? Mira si falta un return, un break o un else.</translation>
    </message>
    <message>
        <source>It gives the same answer every time</source>
        <translation>Da siempre la misma respuesta</translation>
    </message>
    <message>
        <source>Its answer does not change with the input. Print what it has read, to see that this is right.</source>
        <translation>Su respuesta no cambia con la entrada. Imprime lo que ha leído para ver si es correcto.</translation>
    </message>
    <message>
        <source>It reads only one board</source>
        <translation>Solo lee un tablero</translation>
    </message>
    <message>
        <source>The input holds many boards, one after another. Read one board and answer it, then go on to the next until the input ends.</source>
        <translation>La entrada contiene muchos tableros, uno tras otro. Lee un tablero, responde y pasa al siguiente hasta que se acabe la entrada.</translation>
    </message>
    <message>
        <source>The right words are in the wrong letter case</source>
        <translation>Las palabras son correctas, pero no las mayúsculas y minúsculas</translation>
    </message>
    <message>
        <source>Answers are compared letter for letter, capitals too.</source>
        <translation>Las respuestas se comparan letra por letra, también las mayúsculas.</translation>
    </message>
    <message>
        <source>The output is set out in another way</source>
        <translation>La salida tiene otro formato</translation>
    </message>
    <message>
        <source>Print each line just as the examples do, with its line end, and with no other spaces or commas.</source>
        <translation>Imprime cada línea igual que en los ejemplos, con su salto de línea y sin más espacios ni comas.</translation>
    </message>
    <message>
        <source>It ends with an error once it has answered</source>
        <translation>Termina con un error después de responder</translation>
    </message>
    <message>
        <source>End with the status 0, and do not wait for a key: the input is over, so there is nothing to read.</source>
        <translation>Termina con el estado 0 y no esperes una tecla: la entrada se ha acabado, así que no hay nada que leer.</translation>
    </message>
    <message>
        <source>An answer is misspelt</source>
        <translation>Una respuesta está mal escrita</translation>
    </message>
    <message>
        <source>Answers are compared letter for letter, so use the exercise&apos;s own words.</source>
        <translation>Las respuestas se comparan letra por letra, así que usa las palabras exactas del ejercicio.</translation>
    </message>
    <message>
        <source>It answers in words of its own</source>
        <translation>Responde con sus propias palabras</translation>
    </message>
    <message>
        <source>Its output changes when the answer does, but is not written as the exercise asks. Print just what the examples show.</source>
        <translation>Su salida cambia con la respuesta, pero no está escrita como pide el ejercicio. Imprime justo lo que muestran los ejemplos.</translation>
    </message>
    <message>
        <source>The output has none of the exercise&apos;s form</source>
        <translation>La salida no se parece en nada a la del ejercicio</translation>
    </message>
    <message>
        <source>Nothing that it prints looks like an answer. Is this another exercise&apos;s program?</source>
        <translation>Nada de lo que imprime parece una respuesta. ¿Es el programa de otro ejercicio?</translation>
    </message>
    <message>
        <source>The answers depend on memory that was never initialised</source>
        <translation>Las respuestas dependen de memoria sin inicializar</translation>
    </message>
    <message>
        <source>New memory may hold anything. On your computer it may happen to be zero, so the program seems to work. Is every array, counter and member given a value before it is read, and none read once it is freed?</source>
        <translation>La memoria nueva puede contener cualquier cosa. En tu equipo quizá valga cero por casualidad, y el programa parece funcionar. ¿Recibe un valor cada array, contador y atributo antes de leerse, y no se lee ninguno después de liberarlo?</translation>
    </message>
    <message>
        <source>The text is larger than 64 MiB. Split it into smaller files.</source>
        <translation>El texto ocupa más de 64 MiB. Divídelo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>This is more than one cell. Put one character between separators, or use none.</source>
        <translation>Esto es más de una casilla. Pon un solo carácter entre separadores, o no uses ninguno.</translation>
    </message>
    <message>
        <source>This string is never closed. Add a quote at the end of the row.</source>
        <translation>Esta cadena no se cierra. Añade comillas al final de la fila.</translation>
    </message>
    <message>
        <source>Only lists can follow a list. Remove this text, or write it as a list of strings.</source>
        <translation>Tras una lista solo pueden ir listas. Quita este texto o escríbelo como una lista de cadenas.</translation>
    </message>
    <message>
        <source>This list is never closed. Add &apos;%1&apos; after its last row.</source>
        <translation>Esta lista no se cierra. Añade «%1» tras su última fila.</translation>
    </message>
    <message>
        <source>This list is empty. Put the board&apos;s rows in it, each in quotes.</source>
        <translation>Esta lista está vacía. Pon en ella las filas del tablero, cada una entre comillas.</translation>
    </message>
    <message>
        <source>Found &apos;%1&apos; in a list. Put each row in quotes, and end with &apos;%2&apos;.</source>
        <translation>Se encontró «%1» en una lista. Pon cada fila entre comillas y termina con «%2».</translation>
    </message>
    <message>
        <source>Skipped the answer that was pasted with this board.</source>
        <translation>Se omitió la respuesta que se pegó con este tablero.</translation>
    </message>
    <message>
        <source>This is not plain text: it holds the control character %1. Save it as UTF-8 text.</source>
        <translation>Esto no es texto plano: contiene el carácter de control %1. Guárdalo como texto UTF-8.</translation>
    </message>
    <message>
        <source>Skipped the title &quot;%1&quot;. The empty row under it counts as part of the board; remove that row if it is not.</source>
        <translation>Se omitió el título «%1». La fila vacía de debajo cuenta como parte del tablero; quítala si no lo es.</translation>
    </message>
    <message>
        <source>Skipped the title &quot;%1&quot;.</source>
        <translation>Se omitió el título «%1».</translation>
    </message>
    <message>
        <source>This row has more than %1 cells, which no board has. Give each row a line of its own.</source>
        <translation>Esta fila tiene más de %1 casillas, y ningún tablero tiene tantas. Pon cada fila en su propia línea.</translation>
    </message>
    <message>
        <source>%1 is in the first row</source>
        <translation>%1 está en la primera fila</translation>
    </message>
    <message>
        <source>%1 is in the last column</source>
        <translation>%1 está en la última columna</translation>
    </message>
    <message>
        <source>%1 is in the last row</source>
        <translation>%1 está en la última fila</translation>
    </message>
    <message>
        <source>%1 is in the first column</source>
        <translation>%1 está en la primera columna</translation>
    </message>
    <message>
        <source>%1 is on %2</source>
        <translation>%1 está sobre %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n letter|%1 has %n letters</source>
        <translation>
            <numerusform>%1 tiene %n letra</numerusform>
            <numerusform>%1 tiene %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a letter twice</source>
        <translation>%1 tiene una letra repetida</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;</source>
        <translation>%1 contiene «%2»</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vale %2</translation>
    </message>
    <message>
        <source>a number is negative</source>
        <translation>algún número es negativo</translation>
    </message>
    <message>
        <source>no number is negative</source>
        <translation>ningún número es negativo</translation>
    </message>
    <message>
        <source>a number is 0</source>
        <translation>algún número es 0</translation>
    </message>
    <message>
        <source>no number is 0</source>
        <translation>ningún número es 0</translation>
    </message>
    <message>
        <source>two numbers are the same</source>
        <translation>dos números son iguales</translation>
    </message>
    <message>
        <source>all numbers differ</source>
        <translation>todos los números son distintos</translation>
    </message>
    <message>
        <source>every number is negative</source>
        <translation>todos los números son negativos</translation>
    </message>
    <message>
        <source>the board has more than 20 rows or columns</source>
        <translation>el tablero tiene más de 20 filas o columnas</translation>
    </message>
    <message>
        <source>no cell is %1</source>
        <translation>ninguna casilla es %1</translation>
    </message>
    <message numerus="yes">
        <source>one cell is %1|%n cells are %1</source>
        <translation>
            <numerusform>una casilla es %1</numerusform>
            <numerusform>%n casillas son %1</numerusform>
        </translation>
    </message>
    <message>
        <source>One row or one column</source>
        <translation>Una fila o una columna</translation>
    </message>
    <message>
        <source>Small boards</source>
        <translation>Tableros pequeños</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Tableros más grandes</translation>
    </message>
    <message>
        <source>Few different numbers</source>
        <translation>Pocos números distintos</translation>
    </message>
    <message>
        <source>Many different numbers</source>
        <translation>Muchos números distintos</translation>
    </message>
    <message>
        <source>Few pieces</source>
        <translation>Pocas piezas</translation>
    </message>
    <message>
        <source>Half full</source>
        <translation>Medio llenos</translation>
    </message>
    <message>
        <source>Crowded boards</source>
        <translation>Tableros muy llenos</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>The cells are right, but a board is compared line by line, with its spaces.</source>
        <translation>Las casillas son correctas, pero un tablero se compara línea por línea, con sus espacios.</translation>
    </message>
    <message>
        <source>The game would have ended before this board.</source>
        <translation>La partida habría acabado antes de este tablero.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has the separator in it. Choose another separator.</source>
        <translation>La pieza «%1» contiene el separador. Elige otro separador.</translation>
    </message>
    <message>
        <source>Two pieces are written &quot;%1&quot;. Give each its own text.</source>
        <translation>Dos piezas se escriben «%1». Da a cada una su propio texto.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; begins with the piece &quot;%2&quot;, so a row needs a separator.</source>
        <translation>La pieza «%1» empieza por la pieza «%2», así que las filas necesitan un separador.</translation>
    </message>
    <message>
        <source>No board of these sizes has the pieces&apos; counts. Change either.</source>
        <translation>Ningún tablero de estos tamaños admite esas cantidades de piezas. Cambia los tamaños o las cantidades.</translation>
    </message>
    <message>
        <source>A path is walked from the piece named &quot;start&quot;, and there is none.</source>
        <translation>Un camino parte de la pieza llamada «start», y no hay ninguna.</translation>
    </message>
    <message>
        <source>The input must have {board} once.</source>
        <translation>La entrada debe contener {board} una sola vez.</translation>
    </message>
    <message>
        <source>The input has %1, which is neither {rows}, {columns}, {board} nor a parameter.</source>
        <translation>La entrada contiene %1, que no es {rows}, {columns}, {board} ni un parámetro.</translation>
    </message>
    <message>
        <source>Nothing shows where %1 ends. Put a space or a line end after it.</source>
        <translation>Nada indica dónde acaba %1. Pon detrás un espacio o un salto de línea.</translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation>Dos parámetros se llaman «%1».</translation>
    </message>
    <message>
        <source>The input lacks {%1}, so no program could read that parameter.</source>
        <translation>En la entrada falta {%1}, así que ningún programa podría leer ese parámetro.</translation>
    </message>
    <message>
        <source>These numbers need a separator between them, such as a space.</source>
        <translation>Estos números necesitan un separador, como un espacio.</translation>
    </message>
    <message>
        <source>Only the pieces of a palette can fall or be played in turn.</source>
        <translation>Solo las piezas de una paleta pueden caer o jugarse por turnos.</translation>
    </message>
    <message>
        <source>The empty piece cannot be played.</source>
        <translation>La pieza vacía no se puede jugar.</translation>
    </message>
    <message>
        <source>A board on which pieces are played in turn has at most %1 cells.</source>
        <translation>Un tablero en el que se juega por turnos tiene como mucho %1 casillas.</translation>
    </message>
    <message>
        <source>A game begins on the empty board, so no piece can have a least count.</source>
        <translation>Una partida empieza con el tablero vacío, así que ninguna pieza puede tener una cantidad mínima.</translation>
    </message>
    <message>
        <source>The place &quot;%1&quot; is off the board.</source>
        <translation>La posición «%1» está fuera del tablero.</translation>
    </message>
    <message>
        <source>The place &quot;%1&quot; cannot be on %2.</source>
        <translation>La posición «%1» no puede estar sobre «%2».</translation>
    </message>
    <message>
        <source>The length of &quot;%1&quot; must be %2, not %3.</source>
        <translation>La longitud de «%1» debe ser %2, no %3.</translation>
    </message>
    <message>
        <source>The number of rows must be %1, not %2.</source>
        <translation>El número de filas debe ser %1, no %2.</translation>
    </message>
    <message>
        <source>The number of columns must be %1, not %2.</source>
        <translation>El número de columnas debe ser %1, no %2.</translation>
    </message>
    <message>
        <source>The board must be square, not %1 by %2.</source>
        <translation>El tablero debe ser cuadrado, no de %1 por %2.</translation>
    </message>
    <message>
        <source>Every number must be %1, and one is %2.</source>
        <translation>Cada número debe ser %1, y uno es %2.</translation>
    </message>
    <message>
        <source>A board has exactly %1 of %2 (%3), and this one has %4.</source>
        <translation>Un tablero tiene exactamente %1 de «%2» (%3), y este tiene %4.</translation>
    </message>
    <message>
        <source>A board has at least %1 of %2 (%3), and this one has %4.</source>
        <translation>Un tablero tiene al menos %1 de «%2» (%3), y este tiene %4.</translation>
    </message>
    <message>
        <source>A board has at most %1 of %2 (%3), and this one has %4.</source>
        <translation>Un tablero tiene como mucho %1 de «%2» (%3), y este tiene %4.</translation>
    </message>
    <message>
        <source>The piece in row %1, column %2 is in the air.</source>
        <translation>La pieza de la fila %1, columna %2 está en el aire.</translation>
    </message>
    <message>
        <source>There is too much of %1: the players take turns, and %2 begins.</source>
        <translation>Hay demasiadas piezas «%1»: se juega por turnos y empieza «%2».</translation>
    </message>
    <message>
        <source>No order of turns stacks the pieces like this.</source>
        <translation>Ningún orden de jugadas apila así las piezas.</translation>
    </message>
    <message>
        <source>This says that the number of rows is %1, but it is %2.</source>
        <translation>Aquí dice que el número de filas es %1, pero es %2.</translation>
    </message>
    <message>
        <source>This says that the number of columns is %1, but it is %2.</source>
        <translation>Aquí dice que el número de columnas es %1, pero es %2.</translation>
    </message>
    <message>
        <source>There is no board here. Write rows of whole numbers.</source>
        <translation>Aquí no hay ningún tablero. Escribe filas de números enteros.</translation>
    </message>
    <message>
        <source>There is no board here. Write rows of %1.</source>
        <translation>Aquí no hay ningún tablero. Escribe filas de %1.</translation>
    </message>
    <message>
        <source>A board has at most %1 rows and %1 columns.</source>
        <translation>Un tablero tiene como mucho %1 filas y %1 columnas.</translation>
    </message>
    <message>
        <source>This row is blank. Give one board, with no gap in it.</source>
        <translation>Esta fila está en blanco. Da un solo tablero, sin huecos.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide.</source>
        <translation>Esta fila mide %1 de ancho, pero la primera mide %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>«%1» no es un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a piece. Use %2.</source>
        <translation>«%1» no es una pieza. Usa %2.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>{%1} is a row and a column, from %2.</source>
        <translation>{%1} es una fila y una columna, contadas desde %2.</translation>
    </message>
    <message>
        <source>{%1} is %2 to %3 of the letters %4.</source>
        <translation>{%1} tiene de %2 a %3 de las letras %4.</translation>
    </message>
    <message>
        <source>{%1} is %2.</source>
        <translation>{%1} es %2.</translation>
    </message>
    <message>
        <source>{%1} is %2 to %3.</source>
        <translation>{%1} va de %2 a %3.</translation>
    </message>
    <message>
        <source>This does not fit the input, whose lines are: %1.</source>
        <translation>Esto no encaja con la entrada, cuyas líneas son: %1.</translation>
    </message>
    <message>
        <source>the head moves up</source>
        <translation>la cabeza va hacia arriba</translation>
    </message>
    <message>
        <source>the head moves right</source>
        <translation>la cabeza va hacia la derecha</translation>
    </message>
    <message>
        <source>the head moves down</source>
        <translation>la cabeza va hacia abajo</translation>
    </message>
    <message>
        <source>the head moves left</source>
        <translation>la cabeza va hacia la izquierda</translation>
    </message>
    <message numerus="yes">
        <source>the snake has %n segment|the snake has %n segments</source>
        <translation>
            <numerusform>la serpiente tiene %n segmento</numerusform>
            <numerusform>la serpiente tiene %n segmentos</numerusform>
        </translation>
    </message>
    <message>
        <source>the head leaves the board</source>
        <translation>la cabeza sale del tablero</translation>
    </message>
    <message>
        <source>the head runs into the tail</source>
        <translation>la cabeza choca con la cola</translation>
    </message>
    <message>
        <source>the head runs into the body</source>
        <translation>la cabeza choca con el cuerpo</translation>
    </message>
    <message>
        <source>the head follows the tail into its cell</source>
        <translation>la cabeza entra en la casilla que deja la cola</translation>
    </message>
    <message>
        <source>the head moves to an empty cell</source>
        <translation>la cabeza va a una casilla vacía</translation>
    </message>
    <message>
        <source>the board has more than 10 rows or columns</source>
        <translation>el tablero tiene más de 10 filas o columnas</translation>
    </message>
    <message>
        <source>the head wraps round an edge</source>
        <translation>la cabeza cruza un borde y entra por el opuesto</translation>
    </message>
    <message>
        <source>an edge lies between the head and the neck</source>
        <translation>hay un borde entre la cabeza y el cuello</translation>
    </message>
    <message>
        <source>the head leaves by the top or the left</source>
        <translation>la cabeza sale por arriba o por la izquierda</translation>
    </message>
    <message>
        <source>the head leaves by the bottom or the right</source>
        <translation>la cabeza sale por abajo o por la derecha</translation>
    </message>
    <message>
        <source>the head lands in the first row</source>
        <translation>la cabeza llega a la primera fila</translation>
    </message>
    <message>
        <source>the head lands in the last column</source>
        <translation>la cabeza llega a la última columna</translation>
    </message>
    <message>
        <source>the head lands in the last row</source>
        <translation>la cabeza llega a la última fila</translation>
    </message>
    <message>
        <source>the head lands in the first column</source>
        <translation>la cabeza llega a la primera columna</translation>
    </message>
    <message>
        <source>the snake touches the first row</source>
        <translation>la serpiente toca la primera fila</translation>
    </message>
    <message>
        <source>the snake touches the last column</source>
        <translation>la serpiente toca la última columna</translation>
    </message>
    <message>
        <source>the snake touches the last row</source>
        <translation>la serpiente toca la última fila</translation>
    </message>
    <message>
        <source>the snake touches the first column</source>
        <translation>la serpiente toca la primera columna</translation>
    </message>
    <message>
        <source>The tail is counted as solid</source>
        <translation>La cola se trata como sólida</translation>
    </message>
    <message>
        <source>The whole snake moves at once. Where is the tail by the time the head arrives?</source>
        <translation>Toda la serpiente se mueve a la vez. ¿Dónde está la cola cuando llega la cabeza?</translation>
    </message>
    <message>
        <source>The head passes through the body</source>
        <translation>La cabeza atraviesa el cuerpo</translation>
    </message>
    <message>
        <source>Leaving the board is not the only way to lose. What is on the cell ahead?</source>
        <translation>Salir del tablero no es la única forma de perder. ¿Qué hay en la casilla de delante?</translation>
    </message>
    <message>
        <source>An edge is off by one, or not tested</source>
        <translation>Un borde se desvía en uno o no se comprueba</translation>
    </message>
    <message>
        <source>Write down the first and the last row and column that exist, and try your test on each and on the next.</source>
        <translation>Anota la primera y la última fila y columna que existen, y prueba tu condición con cada una y con la siguiente.</translation>
    </message>
    <message>
        <source>Which index counts rows, and which size limits it? A square board hides a mix-up.</source>
        <translation>¿Qué índice cuenta las filas y qué medida lo limita? Un tablero cuadrado oculta la confusión.</translation>
    </message>
    <message>
        <source>The head comes back in at the opposite edge</source>
        <translation>La cabeza vuelve a entrar por el borde opuesto</translation>
    </message>
    <message>
        <source>Beyond an edge there is nothing. What does your code make of an index there?</source>
        <translation>Más allá de un borde no hay nada. ¿Qué hace tu código con un índice que cae ahí?</translation>
    </message>
    <message>
        <source>The cell that the tail leaves is not cleared</source>
        <translation>No se vacía la casilla que deja la cola</translation>
    </message>
    <message>
        <source>Count the segments before the move and after it.</source>
        <translation>Cuenta los segmentos antes y después del movimiento.</translation>
    </message>
    <message>
        <source>The head may follow the tail</source>
        <translation>Se permite que la cabeza siga a la cola</translation>
    </message>
    <message>
        <source>In this course the tail is solid. Which cells count as taken before the move?</source>
        <translation>En este curso la cola es sólida. ¿Qué casillas cuentan como ocupadas antes del movimiento?</translation>
    </message>
    <message>
        <source>The game is lost at an edge</source>
        <translation>La partida se pierde en un borde</translation>
    </message>
    <message>
        <source>In this course the board wraps. Where does a head that leaves it come back in?</source>
        <translation>En este curso los bordes se conectan. ¿Por dónde vuelve a entrar una cabeza que sale del tablero?</translation>
    </message>
    <message>
        <source>The direction is wrong when the neck is across an edge</source>
        <translation>La dirección es incorrecta si el cuello está al otro lado de un borde</translation>
    </message>
    <message>
        <source>Head minus neck is then more than one cell. Which way did the head go to get there?</source>
        <translation>Cabeza menos cuello da entonces más de una casilla. ¿Hacia dónde fue la cabeza para llegar ahí?</translation>
    </message>
    <message>
        <source>Moving in the open</source>
        <translation>Avanzar en campo abierto</translation>
    </message>
    <message>
        <source>Moving up to an edge</source>
        <translation>Avanzar hasta un borde</translation>
    </message>
    <message>
        <source>Running into the tail</source>
        <translation>Chocar con la cola</translation>
    </message>
    <message>
        <source>Following the tail</source>
        <translation>Seguir a la cola</translation>
    </message>
    <message>
        <source>Running into the body</source>
        <translation>Chocar con el cuerpo</translation>
    </message>
    <message>
        <source>Wrapping at the top</source>
        <translation>Cruzar el borde superior</translation>
    </message>
    <message>
        <source>Wrapping at the right</source>
        <translation>Cruzar el borde derecho</translation>
    </message>
    <message>
        <source>Wrapping at the bottom</source>
        <translation>Cruzar el borde inferior</translation>
    </message>
    <message>
        <source>Wrapping at the left</source>
        <translation>Cruzar el borde izquierdo</translation>
    </message>
    <message>
        <source>Leaving by the top</source>
        <translation>Salir por arriba</translation>
    </message>
    <message>
        <source>Leaving by the right</source>
        <translation>Salir por la derecha</translation>
    </message>
    <message>
        <source>Leaving by the bottom</source>
        <translation>Salir por abajo</translation>
    </message>
    <message>
        <source>Leaving by the left</source>
        <translation>Salir por la izquierda</translation>
    </message>
    <message>
        <source>The neck across an edge</source>
        <translation>El cuello al otro lado de un borde</translation>
    </message>
    <message>
        <source>A board has at most %1 rows. Put a blank line between boards.</source>
        <translation>Un tablero tiene como mucho %1 filas. Deja una línea en blanco entre tableros.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a Snake cell. Use the digits 0 to 9, &apos;.&apos; for empty, &apos;#&apos; for a wall or &apos;@&apos; for the apple.</source>
        <translation>«%1» no es una casilla de Snake. Usa los dígitos del 0 al 9, «.» para una vacía, «#» para una pared o «@» para la manzana.</translation>
    </message>
    <message>
        <source>This row has no cells. Write &apos;.&apos; for each empty one.</source>
        <translation>Esta fila no tiene casillas. Escribe «.» por cada una vacía.</translation>
    </message>
    <message>
        <source>A row has at most %1 cells, and this one has %2. Shorten it.</source>
        <translation>Una fila tiene como mucho %1 casillas, y esta tiene %2. Acórtala.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the first is %2 wide. Fill short rows with &apos;.&apos;.</source>
        <translation>Esta fila mide %1 de ancho, pero la primera mide %2. Completa las filas cortas con «.».</translation>
    </message>
    <message>
        <source>There is no board here. Write rows of digits and dots, such as 10.. for a snake heading right.</source>
        <translation>Aquí no hay ningún tablero. Escribe filas de dígitos y puntos, como 10.. para una serpiente que va hacia la derecha.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of Snake&apos;s variants. Write wrap, solid-tail or both, with a comma between.</source>
        <translation>«%1» no es una variante de Snake. Escribe wrap, solid-tail o ambas, separadas por una coma.</translation>
    </message>
    <message>
        <source>Move %1 (%2) would take this head back into its neck. Go straight, left or right.</source>
        <translation>El movimiento %1 (%2) llevaría esta cabeza de vuelta a su cuello. Sigue recto o gira a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>The board has no snake. It needs at least a head 0 and a neck 1.</source>
        <translation>El tablero no tiene serpiente. Hacen falta al menos una cabeza 0 y un cuello 1.</translation>
    </message>
    <message>
        <source>The head has no neck, so it has no direction. Put a 1 beside the 0.</source>
        <translation>La cabeza no tiene cuello, así que no tiene dirección. Pon un 1 junto al 0.</translation>
    </message>
    <message>
        <source>Segment %1 is missing. Number the snake from 0, with no gap.</source>
        <translation>Falta el segmento %1. Numera la serpiente desde 0, sin saltos.</translation>
    </message>
    <message>
        <source>Segment %1 appears %2 times. Use each digit once.</source>
        <translation>El segmento %1 aparece %2 veces. Usa cada dígito una sola vez.</translation>
    </message>
    <message>
        <source>Segments %1 and %2 do not share a side. Put them next to each other.</source>
        <translation>Los segmentos %1 y %2 no comparten un lado. Ponlos uno junto al otro.</translation>
    </message>
    <message>
        <source>The board has %1 apples. Keep one at most.</source>
        <translation>El tablero tiene %1 manzanas. Deja una como mucho.</translation>
    </message>
    <message>
        <source>Move %1 is not a direction. Use the letters U, D, L and R.</source>
        <translation>El movimiento %1 no es una dirección. Usa las letras U, D, L y R.</translation>
    </message>
    <message>
        <source>row %1 is a line, or the next move can make it one</source>
        <translation>la fila %1 forma línea o puede formarla en la próxima jugada</translation>
    </message>
    <message>
        <source>column %1 is a line, or the next move can make it one</source>
        <translation>la columna %1 forma línea o puede formarla en la próxima jugada</translation>
    </message>
    <message>
        <source>the diagonal from the top left is a line, or the next move can make it one</source>
        <translation>la diagonal que parte de arriba a la izquierda forma línea o puede formarla en la próxima jugada</translation>
    </message>
    <message>
        <source>the diagonal from the top right is a line, or the next move can make it one</source>
        <translation>la diagonal que parte de arriba a la derecha forma línea o puede formarla en la próxima jugada</translation>
    </message>
    <message>
        <source>the verdict is %1</source>
        <translation>el veredicto es %1</translation>
    </message>
    <message>
        <source>O has more marks than X</source>
        <translation>O tiene más marcas que X</translation>
    </message>
    <message>
        <source>X leads by two marks or more</source>
        <translation>X lleva dos o más marcas de ventaja</translation>
    </message>
    <message>
        <source>it would be X&apos;s turn</source>
        <translation>el turno sería de X</translation>
    </message>
    <message>
        <source>it would be O&apos;s turn</source>
        <translation>el turno sería de O</translation>
    </message>
    <message>
        <source>the board is full</source>
        <translation>el tablero está lleno</translation>
    </message>
    <message numerus="yes">
        <source>the board has %n mark|the board has %n marks</source>
        <translation>
            <numerusform>el tablero tiene %n marca</numerusform>
            <numerusform>el tablero tiene %n marcas</numerusform>
        </translation>
    </message>
    <message>
        <source>the only winning move is at row %1, column %2</source>
        <translation>la única jugada ganadora está en la fila %1, columna %2</translation>
    </message>
    <message>
        <source>there are two lines or more</source>
        <translation>hay dos líneas o más</translation>
    </message>
    <message>
        <source>row %1, column %2 is empty</source>
        <translation>la casilla de la fila %1, columna %2 está vacía</translation>
    </message>
    <message>
        <source>row %1, column %2 has a mark</source>
        <translation>hay una marca en la fila %1, columna %2</translation>
    </message>
    <message>
        <source>The mark counts are not fully checked</source>
        <translation>El número de marcas no se comprueba del todo</translation>
    </message>
    <message>
        <source>X starts and the players take turns. Which differences between their numbers of marks can that give?</source>
        <translation>Empieza X y se juega por turnos. ¿Qué diferencias puede haber entre el número de marcas de cada bando?</translation>
    </message>
    <message>
        <source>Play after a win is allowed</source>
        <translation>Se permite jugar después de una victoria</translation>
    </message>
    <message>
        <source>A line ends the game. If someone has one, who must have made the last move?</source>
        <translation>Una línea acaba la partida. Si alguien tiene una, ¿quién tuvo que hacer la última jugada?</translation>
    </message>
    <message>
        <source>A threat is reported before a win</source>
        <translation>Se anuncia una amenaza antes que una victoria</translation>
    </message>
    <message>
        <source>A finished game has no next move. Have all the lines been looked at before a threat is reported?</source>
        <translation>Una partida acabada no tiene próxima jugada. ¿Se han mirado todas las líneas antes de anunciar una amenaza?</translation>
    </message>
    <message>
        <source>A diagonal is missed</source>
        <translation>Se pasa por alto una diagonal</translation>
    </message>
    <message>
        <source>The board has eight lines. Count those that you test, for wins and for threats.</source>
        <translation>El tablero tiene ocho líneas. Cuenta las que compruebas, para las victorias y para las amenazas.</translation>
    </message>
    <message>
        <source>A full board is called a draw despite its line</source>
        <translation>Un tablero lleno se da por empate aunque tiene línea</translation>
    </message>
    <message>
        <source>The ninth move can win too. In which order do you ask your questions?</source>
        <translation>La novena jugada también puede ganar. ¿En qué orden haces tus preguntas?</translation>
    </message>
    <message>
        <source>A threat counts for the wrong player</source>
        <translation>Una amenaza cuenta para el bando equivocado</translation>
    </message>
    <message>
        <source>Only the player whose turn it is can win with the next move. Whose turn is it?</source>
        <translation>Solo quien tiene el turno puede ganar con la próxima jugada. ¿De quién es el turno?</translation>
    </message>
    <message>
        <source>Invalid: mark counts</source>
        <translation>Invalid: número de marcas</translation>
    </message>
    <message>
        <source>Invalid: play after a win</source>
        <translation>Invalid: jugada tras una victoria</translation>
    </message>
    <message>
        <source>This stands after the closing line &apos;end&apos;. Move &apos;end&apos; to the last line, or remove it.</source>
        <translation>Esto está después de la línea de cierre «end». Mueve «end» a la última línea o quítalo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a tic-tac-toe cell. Use X, O, or _ for an empty one.</source>
        <translation>«%1» no es una casilla de tres en raya. Usa X, O o _ para una vacía.</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the board is %2 wide. Write _ for each empty cell, or set another size (2 to 8 a side).</source>
        <translation>Esta fila mide %1 de ancho, pero el tablero mide %2. Escribe _ por cada casilla vacía o elige otro tamaño (de 2 a 8 por lado).</translation>
    </message>
    <message>
        <source>This board ends after %1 of its %2 rows. Add the rest, or set another size.</source>
        <translation>Este tablero acaba tras %1 de sus %2 filas. Añade el resto o elige otro tamaño.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to a board of only 0, 1 and 2. Write X or O here.</source>
        <translation>«%1» es propio de un tablero con solo 0, 1 y 2. Escribe aquí X u O.</translation>
    </message>
    <message>
        <source>There is no board here. Write three rows of X, O and _.</source>
        <translation>Aquí no hay ningún tablero. Escribe tres filas de X, O y _.</translation>
    </message>
    <message>
        <source>The count says %1, but the number of boards is %2. Correct the count or remove it.</source>
        <translation>La cantidad indicada es %1, pero el número de tableros es %2. Corrígela o quítala.</translation>
    </message>
    <message>
        <source>Comments are not kept with the board. Put what you want to keep in its Notes.</source>
        <translation>Los comentarios no se guardan con el tablero. Pon en sus Notas lo que quieras conservar.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head leaves the board, or enters a cell that any segment holds before the move, the tail too.</source>
        <translation>En un movimiento, la cabeza avanza una casilla en línea recta, alejándose del cuello, y cada uno de los demás segmentos pasa a la casilla que ocupaba el anterior. La partida se pierde si la cabeza sale del tablero o entra en una casilla que cualquier segmento, incluida la cola, ocupa antes del movimiento.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that any segment holds before the move, the tail too.</source>
        <translation>En un movimiento, la cabeza avanza una casilla en línea recta, alejándose del cuello, y cada uno de los demás segmentos pasa a la casilla que ocupaba el anterior. La partida se pierde si la cabeza entra en una casilla que cualquier segmento, incluida la cola, ocupa antes del movimiento.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that another segment holds after the move.</source>
        <translation>En un movimiento, la cabeza avanza una casilla en línea recta, alejándose del cuello, y cada uno de los demás segmentos pasa a la casilla que ocupaba el anterior. La partida se pierde si la cabeza entra en una casilla que otro segmento ocupa después del movimiento.</translation>
    </message>
    <message>
        <source>The board wraps: a head that leaves it enters at the opposite edge, and cells at opposite ends of a row or column share a side. Along a side of 2 cells, the snake heads the plain way from its neck to its head.</source>
        <translation>Los bordes se conectan: si la cabeza sale del tablero, entra por el borde opuesto, y las casillas de los dos extremos de una fila o columna comparten un lado. Si el tablero mide solo 2 casillas en una dirección, en ella la serpiente va en el sentido directo del cuello a la cabeza, no en el que cruza el borde.</translation>
    </message>
    <message>
        <source>%1 has no variants.</source>
        <translation>%1 no tiene variantes.</translation>
    </message>
    <message>
        <source>The lesson&apos;s boards</source>
        <translation>Los tableros de la lección</translation>
    </message>
    <message>
        <source>Install MSYS2 from msys2.org, and run there: pacman -S mingw-w64-ucrt-x86_64-%1.</source>
        <translation>Instala MSYS2 desde msys2.org y ejecuta allí: pacman -S mingw-w64-ucrt-x86_64-%1.</translation>
    </message>
    <message>
        <source>Standard input is read by several Scanners</source>
        <translation>Varios Scanner leen la entrada estándar</translation>
    </message>
    <message>
        <source>Each Scanner or BufferedReader reads ahead, and keeps what it has read from the others. Make one, and pass it round.</source>
        <translation>Cada Scanner o BufferedReader lee por adelantado y se queda con lo leído, que ya no llega a los demás. Crea uno solo y pásalo adonde haga falta.</translation>
    </message>
    <message>
        <source>Install a JDK, such as Temurin from adoptium.net.</source>
        <translation>Instala un JDK, como Temurin, de adoptium.net.</translation>
    </message>
    <message>
        <source>It uses a file instead of standard input or output</source>
        <translation>Usa un archivo en vez de la entrada o la salida estándar</translation>
    </message>
    <message>
        <source>The cases come on standard input, and the answers go to standard output. No file is there to open. ONLINE_JUDGE is defined, if you want to keep a file for your own tests.</source>
        <translation>Los casos llegan por la entrada estándar y las respuestas van a la salida estándar. No hay ningún archivo que abrir. ONLINE_JUDGE está definido, por si quieres conservar un archivo para tus propias pruebas.</translation>
    </message>
    <message>
        <source>The stack overflows</source>
        <translation>La pila se desborda</translation>
    </message>
    <message>
        <source>Most likely a recursion never ends. Does every call come closer to the case that stops it? In a search, mark a cell as visited before going on to its neighbours.</source>
        <translation>Lo más probable es que una recursión no termine nunca. ¿Se acerca cada llamada al caso base? En una búsqueda, marca la casilla como visitada antes de pasar a sus vecinas.</translation>
    </message>
    <message>
        <source>A function ends without returning its value</source>
        <translation>Una función termina sin devolver su valor</translation>
    </message>
    <message>
        <source>There is no main program: functions are defined, but none is called</source>
        <translation>No hay programa principal: se definen funciones, pero no se llama a ninguna</translation>
    </message>
    <message>
        <source>Nothing reads the input or prints an answer. Call your main function at the end of the file.</source>
        <translation>Nada lee la entrada ni imprime una respuesta. Llama a tu función principal al final del archivo.</translation>
    </message>
    <message>
        <source>It imports a module that only Windows has</source>
        <translation>Importa un módulo que solo existe en Windows</translation>
    </message>
    <message>
        <source>Do without it: a program that is checked need not wait for a key, or make a sound.</source>
        <translation>Prescinde de él: un programa que se comprueba no necesita esperar una tecla ni emitir sonidos.</translation>
    </message>
    <message>
        <source>The recursion goes deeper than Python allows</source>
        <translation>La recursión es más profunda de lo que Python permite</translation>
    </message>
    <message>
        <source>If the failing board is small, the recursion never ends: every call must come closer to the case that stops it. If it is large, begin with sys.setrecursionlimit(100000), or use a loop and a list.</source>
        <translation>Si el tablero en el que falla es pequeño, la recursión no termina nunca: cada llamada debe acercarse al caso base. Si es grande, empieza con sys.setrecursionlimit(100000) o usa un bucle y una lista.</translation>
    </message>
    <message>
        <source>It is written for Python 2</source>
        <translation>Está escrito para Python 2</translation>
    </message>
    <message>
        <source>Python 2 is out of use, and programs are run with Python 3. Write input for raw_input, range for xrange, and print with brackets.</source>
        <translation>Python 2 ya no se usa, y los programas se ejecutan con Python 3. Escribe input en vez de raw_input, range en vez de xrange y print con paréntesis.</translation>
    </message>
    <message>
        <source>Install Python 3 from python.org.</source>
        <translation>Instala Python 3 desde python.org.</translation>
    </message>
    <message>
        <source>The result is there, but in another type or among more</source>
        <translation>El resultado está, pero con otro tipo o entre más cosas</translation>
    </message>
    <message>
        <source>Return just what the statement asks for, in the type that it names.</source>
        <translation>Devuelve solo lo que pide el enunciado, con el tipo que indica.</translation>
    </message>
    <message>
        <source>What it returns does not change with the board. Printing an answer does not return it.</source>
        <translation>Lo que devuelve no cambia con el tablero. Imprimir una respuesta no es devolverla.</translation>
    </message>
    <message>
        <source>What it returns changes when the answer does, but is not written as the statement asks.</source>
        <translation>Lo que devuelve cambia con la respuesta, pero no está escrito como pide el enunciado.</translation>
    </message>
    <message>
        <source>What it returns is not like an answer</source>
        <translation>Lo que devuelve no parece una respuesta</translation>
    </message>
    <message>
        <source>Return what the statement asks for, in the type that it names. Printing an answer does not return it.</source>
        <translation>Devuelve lo que pide el enunciado, con el tipo que indica. Imprimir una respuesta no es devolverla.</translation>
    </message>
    <message>
        <source>It lacks the function, so it was run as a whole program</source>
        <translation>Le falta la función, así que se ejecutó como programa completo</translation>
    </message>
    <message>
        <source>segmentation fault</source>
        <translation>violación de segmento</translation>
    </message>
    <message>
        <source>aborted</source>
        <translation>abortado</translation>
    </message>
    <message>
        <source>arithmetic error</source>
        <translation>error aritmético</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>instrucción ilegal</translation>
    </message>
    <message>
        <source>wrote too large a file</source>
        <translation>escribió un archivo demasiado grande</translation>
    </message>
    <message>
        <source>ended by a signal</source>
        <translation>terminado por una señal</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>desbordamiento de pila</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>sin memoria</translation>
    </message>
    <message>
        <source>corrupted heap</source>
        <translation>heap dañado</translation>
    </message>
    <message>
        <source>a DLL is missing</source>
        <translation>falta una DLL</translation>
    </message>
    <message>
        <source>What does the board look like after the move?</source>
        <translation>¿Cómo queda el tablero tras el movimiento?</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>direction</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>In the middle of a game</source>
        <translation>En plena partida</translation>
    </message>
    <message>
        <source>The rows become 4 0 0 0, then 8 8 0 0, then 16 32 8 0, then 128 128 4 0. Each row moves on its own. The new 8 and the new 128 do not merge again.</source>
        <translation>Las filas quedan 4 0 0 0, luego 8 8 0 0, luego 16 32 8 0 y luego 128 128 4 0. Cada fila se mueve por separado. El nuevo 8 y el nuevo 128 no vuelven a fusionarse.</translation>
    </message>
    <message>
        <source>A lone tile</source>
        <translation>Una ficha sola</translation>
    </message>
    <message>
        <source>The 2 slides all the way to the right edge. A program that moves each tile one cell leaves it two cells short.</source>
        <translation>El 2 se desliza hasta el borde derecho. Un programa que mueve cada ficha una sola casilla lo deja a dos casillas de su sitio.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tres iguales</translation>
    </message>
    <message>
        <source>The row becomes 0 0 2 4. The move is to the right, so the two tiles on the right merge. A program that always pairs from the left prints 0 0 4 2.</source>
        <translation>La fila queda 0 0 2 4. El movimiento es hacia la derecha, así que se fusionan las dos fichas de la derecha. Un programa que siempre empareja desde la izquierda imprime 0 0 4 2.</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Cuatro iguales</translation>
    </message>
    <message>
        <source>The row becomes 8 8 0 0. There are two separate merges, and the new tiles stay apart. A program that keeps merging until nothing changes makes a 16.</source>
        <translation>La fila queda 8 8 0 0. Hay dos fusiones distintas, y las fichas nuevas no se unen. Un programa que sigue fusionando hasta que nada cambia forma un 16.</translation>
    </message>
    <message>
        <source>Two, two, four</source>
        <translation>Dos, dos, cuatro</translation>
    </message>
    <message>
        <source>From the top, the column becomes 4, 4, 0, 0. The new 4 has had its merge, so the old 4 stops below it. A program that forgets this makes an 8.</source>
        <translation>Desde arriba, la columna queda 4, 4, 0, 0. El nuevo 4 ya se ha fusionado, así que el 4 antiguo se detiene debajo. Un programa que lo olvida forma un 8.</translation>
    </message>
    <message>
        <source>Mind the gap</source>
        <translation>Cuidado con el hueco</translation>
    </message>
    <message>
        <source>The 8s meet across the gap and make 16 at the bottom. The 4s have a 2 between them, so that column only slides down. A program with up and down swapped sends everything to the top.</source>
        <translation>Los ochos se encuentran a través del hueco y forman un 16 abajo. Los cuatros tienen un 2 en medio, así que esa columna solo se desliza hacia abajo. Un programa que confunde arriba y abajo lo manda todo arriba.</translation>
    </message>
    <message>
        <source>A full board</source>
        <translation>Un tablero lleno</translation>
    </message>
    <message>
        <source>Nothing moves, because there is no gap and no two equal tiles share a side. The board must still be printed.</source>
        <translation>Nada se mueve, porque no hay huecos ni dos fichas iguales que compartan un lado. Aun así hay que imprimir el tablero.</translation>
    </message>
    <message>
        <source>The largest tiles</source>
        <translation>Las fichas más grandes</translation>
    </message>
    <message>
        <source>The 1024s make 2048 and the 2048s make 4096, both at the left edge. The input stops at 2048, but the answer can go higher.</source>
        <translation>Los 1024 forman 2048 y los 2048 forman 4096, ambos en el borde izquierdo. La entrada llega hasta 2048, pero la respuesta puede superarlo.</translation>
    </message>
    <message>
        <source>A tile merges twice in one move</source>
        <translation>Una ficha se fusiona dos veces en un movimiento</translation>
    </message>
    <message>
        <source>Follow a tile that a merge has just made. What happens when an equal tile slides up to it?</source>
        <translation>Sigue una ficha recién creada por una fusión. ¿Qué pasa cuando otra igual se desliza hasta ella?</translation>
    </message>
    <message>
        <source>Tiles are paired from the wrong end</source>
        <translation>Las fichas se emparejan desde el extremo equivocado</translation>
    </message>
    <message>
        <source>Try three equal tiles in a line, moving right or down. Which two does your program meet first?</source>
        <translation>Prueba con tres fichas iguales en línea, moviendo a la derecha o hacia abajo. ¿Qué dos encuentra primero tu programa?</translation>
    </message>
    <message>
        <source>Tiles slide only one cell</source>
        <translation>Las fichas solo se deslizan una casilla</translation>
    </message>
    <message>
        <source>Follow a tile with several empty cells ahead of it. What makes it stop?</source>
        <translation>Sigue una ficha que tenga varias casillas vacías delante. ¿Qué hace que se detenga?</translation>
    </message>
    <message>
        <source>Up and down are swapped</source>
        <translation>Arriba y abajo están intercambiados</translation>
    </message>
    <message>
        <source>Compare your directions with the numbers in the statement. Which way does the row number change for each?</source>
        <translation>Compara tus direcciones con los números del enunciado. ¿Cómo cambia el número de fila con cada una?</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Who has won?</source>
        <translation>¿Quién ha ganado?</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>Up the stairs</source>
        <translation>Escalera arriba</translation>
    </message>
    <message>
        <source>Red, with a diagonal that rises to the right from the bottom row. Ask the class to find it before you show the answer. A program that follows only the other diagonal says None.</source>
        <translation>Red, con una diagonal que sube hacia la derecha desde la fila inferior. Pide a la clase que la busque antes de mostrar la respuesta. Un programa que solo sigue la otra diagonal dice None.</translation>
    </message>
    <message>
        <source>Before the first move</source>
        <translation>Antes de la primera jugada</translation>
    </message>
    <message>
        <source>None. Four empty cells in a line are not a win, and a board with room left is not a draw.</source>
        <translation>None. Cuatro casillas vacías en línea no son una victoria, y un tablero en el que queda sitio no es un empate.</translation>
    </message>
    <message>
        <source>Against the wall</source>
        <translation>Contra la pared</translation>
    </message>
    <message>
        <source>Red, with four in the last column. A program whose lines stop one column short says None.</source>
        <translation>Red, con cuatro en la última columna. Un programa cuyas líneas acaban una columna antes dice None.</translation>
    </message>
    <message>
        <source>None. Red has four discs in the bottom row, but there is a gap between them. A program that keeps counting across the gap says Red.</source>
        <translation>None. Rojo tiene cuatro fichas en la fila inferior, pero hay un hueco entre ellas. Un programa que sigue contando tras el hueco dice Red.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinco en raya</translation>
    </message>
    <message>
        <source>Red. The last disc filled the gap in the middle and made five. A program that wants a whole line to be exactly four long says None.</source>
        <translation>Red. La última ficha llenó el hueco del medio y formó cinco. Un programa que exige que la línea entera mida exactamente cuatro dice None.</translation>
    </message>
    <message>
        <source>Down the stairs</source>
        <translation>Escalera abajo</translation>
    </message>
    <message>
        <source>Yellow, with a diagonal that falls to the right. Red has three on the diagonal just below it, which is not enough.</source>
        <translation>Yellow, con una diagonal que baja hacia la derecha. Rojo tiene tres en la diagonal de justo debajo, y no bastan.</translation>
    </message>
    <message>
        <source>No room left</source>
        <translation>No queda sitio</translation>
    </message>
    <message>
        <source>Draw. All 42 cells are filled, and the longest lines have three discs. A program that never asks whether the board is full says None.</source>
        <translation>Draw. Las 42 casillas están ocupadas, y las líneas más largas tienen tres fichas. Un programa que nunca mira si el tablero está lleno dice None.</translation>
    </message>
    <message>
        <source>The very last disc</source>
        <translation>La última ficha</translation>
    </message>
    <message>
        <source>Yellow. The 42nd disc went into the top left corner and finished a diagonal. A program that tests for a full board before it looks for a line says Draw.</source>
        <translation>Yellow. La ficha 42 cayó en la esquina superior izquierda y completó una diagonal. Un programa que mira si el tablero está lleno antes de buscar una línea dice Draw.</translation>
    </message>
    <message>
        <source>Diagonals that rise to the right are missed</source>
        <translation>Se pasan por alto las diagonales que suben hacia la derecha</translation>
    </message>
    <message>
        <source>Draw every line that can pass through a disc. Which of them does your program follow towards the top right or the bottom left?</source>
        <translation>Dibuja todas las líneas que pueden pasar por una ficha. ¿Cuál de ellas sigue tu programa hacia arriba a la derecha o hacia abajo a la izquierda?</translation>
    </message>
    <message>
        <source>Discs are counted across a gap</source>
        <translation>Las fichas se siguen contando tras un hueco</translation>
    </message>
    <message>
        <source>Follow your count along a line with a gap or the other colour in it. What happens to the count there?</source>
        <translation>Sigue tu contador por una línea que tenga un hueco o el otro color. ¿Qué le pasa ahí al contador?</translation>
    </message>
    <message>
        <source>Lines that reach the last column are missed</source>
        <translation>Se pasan por alto las líneas que llegan a la última columna</translation>
    </message>
    <message>
        <source>Look at the limits that keep a line on the board. Which is the last column they allow, and how many columns are there?</source>
        <translation>Mira los límites que mantienen una línea dentro del tablero. ¿Cuál es la última columna que permiten, y cuántas columnas hay?</translation>
    </message>
    <message>
        <source>A win on a full board is called a draw</source>
        <translation>Una victoria con el tablero lleno se da por empate</translation>
    </message>
    <message>
        <source>Look at the order of your tests. What can the very last disc do, besides filling the board?</source>
        <translation>Mira el orden de tus condiciones. ¿Qué puede hacer la última ficha, además de llenar el tablero?</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>How many islands are there?</source>
        <translation>¿Cuántas islas hay?</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>land</source>
        <translation>tierra</translation>
    </message>
    <message>
        <source>A map of the sea</source>
        <translation>Un mapa del mar</translation>
    </message>
    <message>
        <source>6 islands. Each land cell that is still there starts a new island, and the whole island is then sunk. The single cell in the bottom row touches another island only at a corner, so it counts on its own.</source>
        <translation>6 islas. Cada casilla de tierra que aún queda inicia una isla nueva, y luego se hunde la isla entera. La casilla suelta de la fila inferior toca otra isla solo por una esquina, así que cuenta aparte.</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>Mar abierto</translation>
    </message>
    <message>
        <source>0 islands, because there is no land. A program that starts its count at 1 fails here.</source>
        <translation>0 islas, porque no hay tierra. Un programa que empieza a contar en 1 falla aquí.</translation>
    </message>
    <message>
        <source>The smallest board</source>
        <translation>El tablero más pequeño</translation>
    </message>
    <message>
        <source>1 island. A single cell is an island, even with no water round it. A program that compares the cell with the number 1, not the character, finds no land and returns 0.</source>
        <translation>1 isla. Una sola casilla es una isla, aunque no tenga agua alrededor. Un programa que compara la casilla con el número 1, y no con el carácter, no encuentra tierra y devuelve 0.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>3 islands. Cells that meet only at a corner are not joined. A program that takes diagonal steps returns 1.</source>
        <translation>3 islas. Las casillas que solo se tocan por una esquina no están unidas. Un programa que da pasos en diagonal devuelve 1.</translation>
    </message>
    <message>
        <source>A bay</source>
        <translation>Una bahía</translation>
    </message>
    <message>
        <source>1 island. From the top of the left arm, the way to the top of the right arm ends with a step up. A program that never goes up returns 2.</source>
        <translation>1 isla. El camino de la punta del brazo izquierdo a la del derecho acaba con un paso hacia arriba. Un programa que nunca sube devuelve 2.</translation>
    </message>
    <message>
        <source>Along the top</source>
        <translation>Por la fila superior</translation>
    </message>
    <message>
        <source>1 island. Row 0 is part of the board like any other. A program that never spreads through it counts each cell on its own and returns 4.</source>
        <translation>1 isla. La fila 0 es parte del tablero como cualquier otra. Un programa que nunca se extiende por ella cuenta cada casilla por separado y devuelve 4.</translation>
    </message>
    <message>
        <source>An island in a lake</source>
        <translation>Una isla en un lago</translation>
    </message>
    <message>
        <source>2 islands: the ring and the cell in its lake. The ring is a loop, so a search that does not mark its cells goes round for ever.</source>
        <translation>2 islas: el anillo y la casilla de su lago. El anillo es cerrado, así que una búsqueda que no marca sus casillas da vueltas sin fin.</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>3 islands. No cell has a neighbour to its left or right. A program that mixes up rows and columns fails here.</source>
        <translation>3 islas. Ninguna casilla tiene vecinas a la izquierda ni a la derecha. Un programa que confunde filas y columnas falla aquí.</translation>
    </message>
    <message>
        <source>Diagonal cells are joined</source>
        <translation>Se unen casillas en diagonal</translation>
    </message>
    <message>
        <source>Look at which cells count as neighbours. Can you walk between two cells that share only a corner?</source>
        <translation>Mira qué casillas cuentan como vecinas. ¿Se puede pasar entre dos casillas que solo comparten una esquina?</translation>
    </message>
    <message>
        <source>Islands never spread upwards</source>
        <translation>Las islas nunca se extienden hacia arriba</translation>
    </message>
    <message>
        <source>Follow your search through an island shaped like a U. Does it reach both ends?</source>
        <translation>Sigue tu búsqueda por una isla con forma de U. ¿Llega a los dos extremos?</translation>
    </message>
    <message>
        <source>The first row and column are left out</source>
        <translation>Se omiten la primera fila y la primera columna</translation>
    </message>
    <message>
        <source>Look at the test that keeps a step on the board. Try it with row 0 and with column 0.</source>
        <translation>Mira la condición que mantiene un paso dentro del tablero. Pruébala con la fila 0 y con la columna 0.</translation>
    </message>
    <message>
        <source>No land is ever found</source>
        <translation>Nunca se encuentra tierra</translation>
    </message>
    <message>
        <source>Look at the test that tells land from water. What type is a cell, and what type is the value you compare it with?</source>
        <translation>Mira la condición que distingue la tierra del agua. ¿De qué tipo es una casilla, y de qué tipo es el valor con el que la comparas?</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>What is the shortest way from A to B?</source>
        <translation>¿Cuál es el camino más corto de A a B?</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>Winding corridors</source>
        <translation>Pasillos sinuosos</translation>
    </message>
    <message>
        <source>YES, in 15 steps: RRDDRRRRDDDDRRU. The search reaches every cell one step from A, then every cell two steps away, and so on. That is why the first way it finds to B is a shortest one.</source>
        <translation>YES, en 15 pasos: RRDDRRRRDDDDRRU. La búsqueda alcanza todas las casillas a un paso de A, luego todas las que están a dos, y así sucesivamente. Por eso el primer camino que encuentra hasta B es uno de los más cortos.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>YES, in 1 step: R. The length counts steps, not cells. A program that treats row 0 as off the board says NO.</source>
        <translation>YES, en 1 paso: R. La longitud cuenta pasos, no casillas. Un programa que considera la fila 0 fuera del tablero dice NO.</translation>
    </message>
    <message>
        <source>A wall between</source>
        <translation>Una pared en medio</translation>
    </message>
    <message>
        <source>YES, in 4 steps: DRRU. Tracing back from B gives the letters last to first. A program that does not turn them round prints URRD, which leaves the board at once.</source>
        <translation>YES, en 4 pasos: DRRU. Al retroceder desde B, las letras salen de la última a la primera. Un programa que no las invierte imprime URRD, que se sale del tablero enseguida.</translation>
    </message>
    <message>
        <source>YES, in 3 steps: UUU. Row 0 is at the top, so going up makes the row number smaller. A program with up and down swapped prints DDD.</source>
        <translation>YES, en 3 pasos: UUU. La fila 0 está arriba, así que al subir el número de fila disminuye. Un programa que confunde arriba y abajo imprime DDD.</translation>
    </message>
    <message>
        <source>Round a pillar</source>
        <translation>Alrededor de un pilar</translation>
    </message>
    <message>
        <source>YES, in 2 steps: DD. A search that always carries on from its newest cell may set off to the right. It then reaches B in 6 steps, which is a path but not a shortest one.</source>
        <translation>YES, en 2 pasos: DD. Una búsqueda que siempre continúa desde su casilla más reciente puede salir hacia la derecha. Entonces llega a B en 6 pasos: es un camino, pero no el más corto.</translation>
    </message>
    <message>
        <source>An open floor</source>
        <translation>Suelo despejado</translation>
    </message>
    <message>
        <source>YES, in 4 steps, such as DDRR. Any order of two Ds and two Rs works, so there are six right answers. All six are accepted.</source>
        <translation>YES, en 4 pasos, como DDRR. Sirve cualquier orden de dos D y dos R, así que hay seis respuestas correctas. Se aceptan las seis.</translation>
    </message>
    <message>
        <source>A slanting wall</source>
        <translation>Una pared en diagonal</translation>
    </message>
    <message>
        <source>NO. The walls touch only at their corners, but no step is diagonal, so there is no way through. The search must stop when it runs out of cells.</source>
        <translation>NO. Las paredes solo se tocan por las esquinas, pero no hay pasos en diagonal, así que no se puede pasar. La búsqueda debe parar cuando se queda sin casillas.</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>Una espiral</translation>
    </message>
    <message>
        <source>YES, in 14 steps: DRRUUULLLLDDDD. The path must lead away from B before it can come back. A program that only takes steps towards B gets stuck.</source>
        <translation>YES, en 14 pasos: DRRUUULLLLDDDD. El camino debe alejarse de B antes de poder volver. Un programa que solo da pasos hacia B se atasca.</translation>
    </message>
    <message>
        <source>The newest cell is explored first</source>
        <translation>Se explora primero la casilla más reciente</translation>
    </message>
    <message>
        <source>Look at the order in which waiting cells are taken. Can a far cell be explored before a near one?</source>
        <translation>Mira en qué orden se toman las casillas pendientes. ¿Puede explorarse una casilla lejana antes que una cercana?</translation>
    </message>
    <message>
        <source>The path is printed backwards</source>
        <translation>El camino se imprime al revés</translation>
    </message>
    <message>
        <source>Look at where the path is put together. Which step do you find first, and which do you print first?</source>
        <translation>Mira dónde se construye el camino. ¿Qué paso encuentras primero y cuál imprimes primero?</translation>
    </message>
    <message>
        <source>Compare each letter with the step it stands for. What happens to the row number when you go up?</source>
        <translation>Compara cada letra con el paso que representa. ¿Qué le pasa al número de fila cuando subes?</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>What does the next generation look like?</source>
        <translation>¿Cómo es la siguiente generación?</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>muerta</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>viva</translation>
    </message>
    <message>
        <source>A glider</source>
        <translation>Un planeador</translation>
    </message>
    <message>
        <source>Two cells die and two are born, so five are still alive. After four generations the same shape is back, one cell down and one to the right.</source>
        <translation>Mueren dos células y nacen dos, así que sigue habiendo cinco vivas. Tras cuatro generaciones vuelve la misma forma, una casilla más abajo y una más a la derecha.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tres en fila</translation>
    </message>
    <message>
        <source>The row turns into a column of three. Each end has one neighbour and dies, and the cells above and below the middle have three and are born. A program that changes the board while it counts gets another shape.</source>
        <translation>La fila se convierte en una columna de tres. Cada extremo tiene una vecina y muere, y las células de encima y debajo del centro tienen tres y nacen. Un programa que cambia el tablero mientras cuenta obtiene otra forma.</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>Un bloque</translation>
    </message>
    <message>
        <source>Nothing changes, because each live cell has three neighbours and no dead cell has more than two. A program that counts the cell itself finds four and kills the block.</source>
        <translation>Nada cambia, porque cada célula viva tiene tres vecinas y ninguna muerta tiene más de dos. Un programa que cuenta la propia célula encuentra cuatro y mata el bloque.</translation>
    </message>
    <message>
        <source>A pair</source>
        <translation>Una pareja</translation>
    </message>
    <message>
        <source>Both cells die, because each has only one neighbour. Four dead cells have two neighbours, which is enough to survive but not to be born. A program with one rule for live and dead cells brings those four to life.</source>
        <translation>Las dos células mueren, porque cada una tiene una sola vecina. Cuatro células muertas tienen dos vecinas, que bastan para sobrevivir pero no para nacer. Un programa con la misma regla para vivas y muertas da vida a esas cuatro.</translation>
    </message>
    <message>
        <source>In the corner</source>
        <translation>En la esquina</translation>
    </message>
    <message>
        <source>The middle cell is born, which makes a block of four. The corner cell has two live neighbours and survives. A program that never looks into row 0 or column 0 loses all four.</source>
        <translation>Nace la célula central, y se forma un bloque de cuatro. La de la esquina tiene dos vecinas vivas y sobrevive. Un programa que nunca mira la fila 0 ni la columna 0 pierde las cuatro.</translation>
    </message>
    <message>
        <source>Along the edge</source>
        <translation>Junto al borde</translation>
    </message>
    <message>
        <source>Two cells are alive afterwards: the middle of the three and the one below it. Nothing is born outside the board. A program that wraps round adds a cell in the bottom row.</source>
        <translation>Quedan dos células vivas: la central de las tres y la de debajo. Fuera del tablero no nace nada. Un programa que conecta los bordes añade una célula en la fila inferior.</translation>
    </message>
    <message>
        <source>A crowd</source>
        <translation>Una multitud</translation>
    </message>
    <message>
        <source>Only the four corners survive, with three neighbours each. The other border cells have five and the middle has eight, so they die.</source>
        <translation>Solo sobreviven las cuatro esquinas, con tres vecinas cada una. Las demás células del borde tienen cinco y la central tiene ocho, así que mueren.</translation>
    </message>
    <message>
        <source>The cell dies. All eight of its neighbours are outside the board, so a program must test each position before it reads the board there.</source>
        <translation>La célula muere. Sus ocho vecinas están fuera del tablero, así que un programa debe comprobar cada posición antes de leer ahí el tablero.</translation>
    </message>
    <message>
        <source>Cells change while others are still counted</source>
        <translation>Unas células cambian mientras aún se cuenta para otras</translation>
    </message>
    <message>
        <source>Look at where each new cell is stored. When you count for the next cell, which generation do you see?</source>
        <translation>Mira dónde se guarda cada célula nueva. Al contar para la siguiente célula, ¿qué generación ves?</translation>
    </message>
    <message>
        <source>A cell counts as its own neighbour</source>
        <translation>Una célula cuenta como su propia vecina</translation>
    </message>
    <message>
        <source>List the positions that you look at for one cell. How many are there?</source>
        <translation>Enumera las posiciones que miras para una célula. ¿Cuántas son?</translation>
    </message>
    <message>
        <source>The board wraps round at the edges</source>
        <translation>Los bordes del tablero se conectan</translation>
    </message>
    <message>
        <source>Look at the neighbours of a cell in the top row. Where does your program find the ones above it?</source>
        <translation>Mira las vecinas de una célula de la fila superior. ¿Dónde encuentra tu programa las de encima?</translation>
    </message>
    <message>
        <source>A cell is born with two neighbours</source>
        <translation>Una célula nace con dos vecinas</translation>
    </message>
    <message>
        <source>Read the rules for live cells and for dead cells again. Does your program tell the two apart?</source>
        <translation>Vuelve a leer las reglas de las células vivas y de las muertas. ¿Las distingue tu programa?</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Buscaminas</translation>
    </message>
    <message>
        <source>Which number goes in each empty cell?</source>
        <translation>¿Qué número va en cada casilla vacía?</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>A minefield</source>
        <translation>Un campo de minas</translation>
    </message>
    <message>
        <source>Each empty cell gets the number of mines among its neighbours, and the eleven mines stay. The highest count is 3. Ask the class to find a 3 and a 0 before you show the answer.</source>
        <translation>Cada casilla vacía recibe el número de minas que hay entre sus vecinas, y las once minas se quedan. El número más alto es 3. Pide a la clase que busque un 3 y un 0 antes de mostrar la respuesta.</translation>
    </message>
    <message>
        <source>One in the middle</source>
        <translation>Una en el centro</translation>
    </message>
    <message>
        <source>All eight empty cells show 1. A program that looks only up, down, left and right puts 0 in the corners.</source>
        <translation>Las ocho casillas vacías muestran 1. Un programa que solo mira arriba, abajo, a la izquierda y a la derecha pone 0 en las esquinas.</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Esquina superior izquierda</translation>
    </message>
    <message>
        <source>The three cells next to the mine show 1, and the rest show 0. A program that treats row 0 or column 0 as off the board misses the mine.</source>
        <translation>Las tres casillas junto a la mina muestran 1, y las demás, 0. Un programa que considera la fila 0 o la columna 0 fuera del tablero no ve la mina.</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Esquina inferior derecha</translation>
    </message>
    <message>
        <source>The three cells next to the mine show 1, and the rest show 0. A program that stops one short misses the mine. One that lets index -1 wrap round, as Python does, also counts it from the opposite edges.</source>
        <translation>Las tres casillas junto a la mina muestran 1, y las demás, 0. Un programa que se detiene una casilla antes no ve la mina. Uno que deja que el índice -1 lleve al otro extremo, como hace Python, la cuenta también desde los bordes opuestos.</translation>
    </message>
    <message>
        <source>No mines</source>
        <translation>Sin minas</translation>
    </message>
    <message>
        <source>Every cell shows 0. The game leaves such cells blank, but here the digit is printed. A program that writes only counts above 0 leaves the dots.</source>
        <translation>Todas las casillas muestran 0. El juego las deja en blanco, pero aquí se imprime el dígito. Un programa que solo escribe los números mayores que 0 deja los puntos.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Rodeada</translation>
    </message>
    <message>
        <source>The middle cell shows 8, the highest count there can be. Any neighbour that a program forgets makes it smaller.</source>
        <translation>La casilla central muestra 8, el número más alto posible. Cada vecina que un programa olvida lo reduce.</translation>
    </message>
    <message>
        <source>Nothing but mines</source>
        <translation>Solo minas</translation>
    </message>
    <message>
        <source>The board does not change, because only empty cells get a number. A program that writes a count in every cell loses its mines.</source>
        <translation>El tablero no cambia, porque solo las casillas vacías reciben un número. Un programa que escribe un número en todas las casillas pierde las minas.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>The empty cells show 2, 1 and 1. There is no row above or below, so each cell has two neighbours at most. A program that mixes up rows and columns fails here.</source>
        <translation>Las casillas vacías muestran 2, 1 y 1. No hay fila encima ni debajo, así que cada casilla tiene como mucho dos vecinas. Un programa que confunde filas y columnas falla aquí.</translation>
    </message>
    <message>
        <source>Diagonal mines are not counted</source>
        <translation>No se cuentan las minas en diagonal</translation>
    </message>
    <message>
        <source>List the positions that you look at for a cell in the middle of the board. How many should there be?</source>
        <translation>Enumera las posiciones que miras para una casilla del centro del tablero. ¿Cuántas deberían ser?</translation>
    </message>
    <message>
        <source>Mines in the first row and column are missed</source>
        <translation>Se pasan por alto las minas de la primera fila y la primera columna</translation>
    </message>
    <message>
        <source>Look at the test that keeps a neighbour on the board. Try it with row 0 and with column 0.</source>
        <translation>Mira la condición que mantiene a una vecina dentro del tablero. Pruébala con la fila 0 y con la columna 0.</translation>
    </message>
    <message>
        <source>Mines are replaced by numbers</source>
        <translation>Las minas se sustituyen por números</translation>
    </message>
    <message>
        <source>Look at where a count is written. Which cells should get one?</source>
        <translation>Mira dónde se escribe el número. ¿Qué casillas deben recibir uno?</translation>
    </message>
    <message>
        <source>A count of 0 is left as a dot</source>
        <translation>Queda un punto en vez de un 0</translation>
    </message>
    <message>
        <source>Follow a cell with no mines near it through your program. What does the statement ask you to print there?</source>
        <translation>Sigue por tu programa una casilla sin minas cerca. ¿Qué pide el enunciado que imprimas ahí?</translation>
    </message>
    <message>
        <source>Path Sum</source>
        <translation>Suma mínima</translation>
    </message>
    <message>
        <source>What is the smallest sum from the top left to the bottom right?</source>
        <translation>¿Cuál es la menor suma de la esquina superior izquierda a la inferior derecha?</translation>
    </message>
    <message>
        <source>A winding valley</source>
        <translation>Un valle sinuoso</translation>
    </message>
    <message>
        <source>18, by right, right, down, down, right, right, down, down, right. The smallest sum for each cell comes from the sums above it and to its left. The 1 below the start looks tempting, but every path through it costs more.</source>
        <translation>18, con los pasos derecha, derecha, abajo, abajo, derecha, derecha, abajo, abajo, derecha. La menor suma de cada casilla sale de las sumas de encima y de su izquierda. El 1 bajo el inicio es tentador, pero todo camino que pasa por él cuesta más.</translation>
    </message>
    <message>
        <source>7. The path has no steps, but its one cell counts, and counts once. A program that adds only the cells it steps into returns 0.</source>
        <translation>7. El camino no tiene pasos, pero su única casilla cuenta, y una sola vez. Un programa que solo suma las casillas en las que entra devuelve 0.</translation>
    </message>
    <message>
        <source>15, because the only path takes every cell. A program that adds just the number on the left, not the sum so far, returns 9.</source>
        <translation>15, porque el único camino pasa por todas las casillas. Un programa que suma solo el número de la izquierda, y no la suma acumulada, devuelve 9.</translation>
    </message>
    <message>
        <source>14, because the only path takes every cell. A program that treats the outside as a sum of 0 comes in from the side and returns 8.</source>
        <translation>14, porque el único camino pasa por todas las casillas. Un programa que trata el exterior como una suma de 0 entra por el lado y devuelve 8.</translation>
    </message>
    <message>
        <source>A cheap first step</source>
        <translation>Un primer paso barato</translation>
    </message>
    <message>
        <source>7, down the left side and along the bottom. A program that always steps to the smaller number starts to the right, and then cannot avoid a 9.</source>
        <translation>7, bajando por la izquierda y siguiendo por abajo. Un programa que siempre va al número menor empieza hacia la derecha y luego no puede evitar un 9.</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Sin vuelta atrás</translation>
    </message>
    <message>
        <source>15, and every path crosses a 9. The trail of 1s adds up to only 11, but it needs steps up, which are not allowed.</source>
        <translation>15, y todo camino pasa por un 9. El rastro de unos suma solo 11, pero necesita pasos hacia arriba, que no están permitidos.</translation>
    </message>
    <message>
        <source>Nothing to pay</source>
        <translation>Nada que pagar</translation>
    </message>
    <message>
        <source>0, by right, down, down, right. A sum of 0 is a real sum, so a program cannot also use 0 to mean that a cell has not been reached.</source>
        <translation>0, con los pasos derecha, abajo, abajo, derecha. Una suma de 0 es una suma de verdad, así que un programa no puede usar también el 0 para indicar que no se ha llegado a una casilla.</translation>
    </message>
    <message>
        <source>The largest numbers</source>
        <translation>Los números más grandes</translation>
    </message>
    <message>
        <source>1000. All six paths have five cells, so they tie. A program that uses 201 to stand for an impossibly large sum fails here.</source>
        <translation>1000. Los seis caminos tienen cinco casillas, así que empatan. Un programa que usa 201 como una suma imposible de alcanzar falla aquí.</translation>
    </message>
    <message>
        <source>Each step goes to the smaller number</source>
        <translation>Cada paso va al número menor</translation>
    </message>
    <message>
        <source>Look at how your program chooses between right and down. Can a cheap step lead to costly ones later?</source>
        <translation>Mira cómo elige tu programa entre derecha y abajo. ¿Puede un paso barato llevar después a otros caros?</translation>
    </message>
    <message>
        <source>Paths come in from outside the board</source>
        <translation>Los caminos entran desde fuera del tablero</translation>
    </message>
    <message>
        <source>Follow a cell in the top row or the left column. Which sums does your program choose between there, and where do they come from?</source>
        <translation>Sigue una casilla de la fila superior o de la columna izquierda. ¿Entre qué sumas elige ahí tu programa, y de dónde salen?</translation>
    </message>
    <message>
        <source>The first cell is not counted</source>
        <translation>No se cuenta la primera casilla</translation>
    </message>
    <message>
        <source>Try a board with a single cell. Where does its number get into your sum?</source>
        <translation>Prueba con un tablero de una sola casilla. ¿Dónde entra su número en tu suma?</translation>
    </message>
    <message>
        <source>Sums do not build up along the top row</source>
        <translation>Las sumas no se acumulan en la fila superior</translation>
    </message>
    <message>
        <source>Work out the sums for a board with one row by hand. At which cell does your program first disagree?</source>
        <translation>Calcula a mano las sumas de un tablero de una fila. ¿En qué casilla empieza a discrepar tu programa?</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Reinas</translation>
    </message>
    <message>
        <source>Are there exactly eight queens, with none attacking another?</source>
        <translation>¿Hay exactamente ocho reinas, sin que ninguna ataque a otra?</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>Across the board</source>
        <translation>Por todo el tablero</translation>
    </message>
    <message>
        <source>Valid. There are eight queens, one in each row and each column, and no two share a diagonal. Several are a knight&apos;s move apart, which is safe.</source>
        <translation>valid: hay ocho reinas, una en cada fila y en cada columna, y no hay dos en la misma diagonal. Varias están a un salto de caballo, lo que no es un ataque.</translation>
    </message>
    <message>
        <source>Two corners</source>
        <translation>Dos esquinas</translation>
    </message>
    <message>
        <source>Invalid. The queens at the top left and the bottom right share the long diagonal, and no other pair attacks. A program that misses diagonals falling to the right, or stops one cell short, says valid.</source>
        <translation>invalid: las reinas de arriba a la izquierda y de abajo a la derecha comparten la diagonal larga, y ninguna otra pareja se ataca. Un programa que pasa por alto las diagonales que bajan hacia la derecha, o que se detiene una casilla antes, dice valid.</translation>
    </message>
    <message>
        <source>One corner</source>
        <translation>Una esquina</translation>
    </message>
    <message>
        <source>Valid. The corner queen has the long diagonal to itself. A program that compares a queen with itself says invalid.</source>
        <translation>valid: la reina de la esquina tiene la diagonal larga para ella sola. Un programa que compara una reina consigo misma dice invalid.</translation>
    </message>
    <message>
        <source>Look both ways</source>
        <translation>Mira a ambos lados</translation>
    </message>
    <message>
        <source>Invalid. Counting from 0, the queens at row 1, column 6 and row 5, column 2 share a diagonal, and no other pair attacks. A program that misses diagonals rising to the right says valid.</source>
        <translation>invalid: contando desde 0, las reinas de la fila 1, columna 6 y de la fila 5, columna 2 comparten una diagonal, y ninguna otra pareja se ataca. Un programa que pasa por alto las diagonales que suben hacia la derecha dice valid.</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>Sobra sitio</translation>
    </message>
    <message>
        <source>Invalid. No queen attacks another, but there are only seven. A program that never counts them says valid.</source>
        <translation>invalid: ninguna reina ataca a otra, pero solo hay siete. Un programa que nunca las cuenta dice valid.</translation>
    </message>
    <message>
        <source>One in every row</source>
        <translation>Una en cada fila</translation>
    </message>
    <message>
        <source>Invalid. The queens in the top and bottom rows share a column, and no other pair attacks. A program that checks only rows and diagonals says valid.</source>
        <translation>invalid: las reinas de la fila superior y de la inferior comparten columna, y ninguna otra pareja se ataca. Un programa que solo comprueba filas y diagonales dice valid.</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Valid. The board looks the same after half a turn, and no two queens share a line. A program that lets a diagonal wrap round the edge finds attacks that are not there.</source>
        <translation>valid: el tablero se ve igual tras media vuelta, y no hay dos reinas en la misma línea. Un programa que prolonga una diagonal por el borde opuesto encuentra ataques que no existen.</translation>
    </message>
    <message>
        <source>One in every column</source>
        <translation>Una en cada columna</translation>
    </message>
    <message>
        <source>Invalid. Two queens share the last row but one, and no other pair attacks. A program that checks only columns and diagonals says valid.</source>
        <translation>invalid: dos reinas comparten la penúltima fila, y ninguna otra pareja se ataca. Un programa que solo comprueba columnas y diagonales dice valid.</translation>
    </message>
    <message>
        <source>A busy board</source>
        <translation>Un tablero concurrido</translation>
    </message>
    <message>
        <source>Invalid. There are nine queens, so two must share a row. Without the right-hand queen of that pair, the board is valid, so a program that reads only the first queen in each row is fooled.</source>
        <translation>invalid: hay nueve reinas, así que dos tienen que compartir fila. Sin la reina derecha de esa pareja el tablero es válido, lo que engaña a un programa que solo lee la primera reina de cada fila.</translation>
    </message>
    <message>
        <source>The queens are not counted</source>
        <translation>No se cuentan las reinas</translation>
    </message>
    <message>
        <source>The statement asks for two things. What does your program say about an empty board?</source>
        <translation>El enunciado pide dos cosas. ¿Qué dice tu programa de un tablero vacío?</translation>
    </message>
    <message>
        <source>Draw every line that a queen attacks along. Which of them does your program follow towards the bottom left?</source>
        <translation>Dibuja todas las líneas por las que ataca una reina. ¿Cuál de ellas sigue tu programa hacia abajo a la izquierda?</translation>
    </message>
    <message>
        <source>Diagonals that fall to the right are missed</source>
        <translation>Se pasan por alto las diagonales que bajan hacia la derecha</translation>
    </message>
    <message>
        <source>Draw every line that a queen attacks along. Which of them does your program follow towards the bottom right?</source>
        <translation>Dibuja todas las líneas por las que ataca una reina. ¿Cuál de ellas sigue tu programa hacia abajo a la derecha?</translation>
    </message>
    <message>
        <source>Queens in the same column are missed</source>
        <translation>Se pasan por alto las reinas de una misma columna</translation>
    </message>
    <message>
        <source>Put one queen straight above another. Which part of your program notices?</source>
        <translation>Pon una reina justo encima de otra. ¿Qué parte de tu programa lo detecta?</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>How many rooms are there?</source>
        <translation>¿Cuántas salas hay?</translation>
    </message>
    <message>
        <source>A floor plan</source>
        <translation>Un plano</translation>
    </message>
    <message>
        <source>5 rooms. Each floor cell that is not yet marked starts a new room, and the whole room is then marked. The single cell walled in at the upper right is easy to miss.</source>
        <translation>5 salas. Cada casilla de suelo aún sin marcar inicia una sala nueva, y luego se marca la sala entera. Es fácil pasar por alto la casilla encerrada arriba a la derecha.</translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation>Pared maciza</translation>
    </message>
    <message>
        <source>0 rooms, because there is no floor. A program that starts its count at 1 fails here.</source>
        <translation>0 salas, porque no hay suelo. Un programa que empieza a contar en 1 falla aquí.</translation>
    </message>
    <message>
        <source>1 room. A single cell is a room, even with no walls round it. A program whose loops stop one short never looks at it and prints 0.</source>
        <translation>1 sala. Una sola casilla es una sala, aunque no tenga paredes alrededor. Un programa cuyos bucles acaban una vuelta antes nunca la mira e imprime 0.</translation>
    </message>
    <message>
        <source>Corners that touch</source>
        <translation>Esquinas que se tocan</translation>
    </message>
    <message>
        <source>5 rooms. Cells that meet only at a corner are not joined. A program that takes diagonal steps prints 1.</source>
        <translation>5 salas. Las casillas que solo se tocan por una esquina no están unidas. Un programa que da pasos en diagonal imprime 1.</translation>
    </message>
    <message>
        <source>A horseshoe</source>
        <translation>Una herradura</translation>
    </message>
    <message>
        <source>1 room. From the top of the left arm, the way to the top of the right arm ends with a step up. A program that spreads only right and down prints 2.</source>
        <translation>1 sala. El camino de la punta del brazo izquierdo a la del derecho acaba con un paso hacia arriba. Un programa que solo se extiende a la derecha y hacia abajo imprime 2.</translation>
    </message>
    <message>
        <source>1 room. Row 0 is part of the board like any other. A program that never steps into it counts each cell on its own and prints 4.</source>
        <translation>1 sala. La fila 0 es parte del tablero como cualquier otra. Un programa que nunca entra en ella cuenta cada casilla por separado e imprime 4.</translation>
    </message>
    <message>
        <source>The far corner</source>
        <translation>La esquina del fondo</translation>
    </message>
    <message>
        <source>2 rooms. The second is the very last cell of the board. A program that stops before the last row or column prints 1.</source>
        <translation>2 salas. La segunda es la última casilla del tablero. Un programa que se detiene antes de la última fila o columna imprime 1.</translation>
    </message>
    <message>
        <source>A ring of wall</source>
        <translation>Un anillo de pared</translation>
    </message>
    <message>
        <source>2 rooms: the corridor outside the ring and the cell inside it. The corridor is a loop, so a search that does not mark its cells goes round for ever.</source>
        <translation>2 salas: el pasillo que rodea el anillo y la casilla de dentro. El pasillo es circular, así que una búsqueda que no marca sus casillas da vueltas sin fin.</translation>
    </message>
    <message>
        <source>Rooms spread only right and down</source>
        <translation>Las salas solo se extienden a la derecha y hacia abajo</translation>
    </message>
    <message>
        <source>Follow your search through a room shaped like a U. Does it reach both ends?</source>
        <translation>Sigue tu búsqueda por una sala con forma de U. ¿Llega a los dos extremos?</translation>
    </message>
    <message>
        <source>The last row and column start no rooms</source>
        <translation>Ninguna sala empieza en la última fila ni en la última columna</translation>
    </message>
    <message>
        <source>Look at the loops that search for a new room. Which cell is the last one they visit?</source>
        <translation>Mira los bucles que buscan una sala nueva. ¿Cuál es la última casilla que visitan?</translation>
    </message>
    <message>
        <source>Word Search</source>
        <translation>Sopa de letras</translation>
    </message>
    <message>
        <source>Is the word hidden in the board?</source>
        <translation>¿Está la palabra escondida en el tablero?</translation>
    </message>
    <message>
        <source>word</source>
        <translation>palabra</translation>
    </message>
    <message>
        <source>A winding word</source>
        <translation>Una palabra sinuosa</translation>
    </message>
    <message>
        <source>True. The P in the corner leads to PLA and then a dead end. From the other P the word goes right, right, down, left, down, left.</source>
        <translation>true: la P de la esquina lleva a PLA y luego a un callejón sin salida. Desde la otra P, la palabra va derecha, derecha, abajo, izquierda, abajo, izquierda.</translation>
    </message>
    <message>
        <source>True. The one cell is the whole word. A program that notices the end of the word only after a step to another cell says false.</source>
        <translation>true: la única casilla es la palabra entera. Un programa que solo detecta el final de la palabra tras dar un paso a otra casilla dice false.</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>False. The word needs two Ls and two Es, and the board has one of each. A program that lets a path use a cell twice turns round at the V and says true.</source>
        <translation>false: la palabra necesita dos L y dos E, y el tablero tiene una de cada. Un programa que deja que un camino use dos veces una casilla da la vuelta en la V y dice true.</translation>
    </message>
    <message>
        <source>False. The letters meet only at their corners. A program that takes diagonal steps says true.</source>
        <translation>false: las letras solo se tocan por las esquinas. Un programa que da pasos en diagonal dice true.</translation>
    </message>
    <message>
        <source>A false start</source>
        <translation>Una salida en falso</translation>
    </message>
    <message>
        <source>True, along the bottom row. The first S leads nowhere. A program that gives up after its first start says false.</source>
        <translation>true, por la fila inferior. La primera S no lleva a ninguna parte. Un programa que se rinde tras su primer inicio dice false.</translation>
    </message>
    <message>
        <source>A second try</source>
        <translation>Un segundo intento</translation>
    </message>
    <message>
        <source>True, from right to left. The try from the left O fails after it has used both Os, and the next try needs them again. A program that leaves them marked says false.</source>
        <translation>true, de derecha a izquierda. El intento desde la O izquierda falla tras usar las dos O, y el siguiente las necesita de nuevo. Un programa que las deja marcadas dice false.</translation>
    </message>
    <message>
        <source>Every direction</source>
        <translation>Todas las direcciones</translation>
    </message>
    <message>
        <source>True. From the C at the bottom, the word goes up, right, up, left, left, down. A program that forgets any one of the four directions says false.</source>
        <translation>true: desde la C de abajo, la palabra va arriba, derecha, arriba, izquierda, izquierda, abajo. Un programa que olvida cualquiera de las cuatro direcciones dice false.</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Demasiado larga</translation>
    </message>
    <message>
        <source>False. Every letter matches, but the word has five letters and the board has only four cells. A program that avoids only the cell it has just left goes round in a circle and says true.</source>
        <translation>false: todas las letras coinciden, pero la palabra tiene cinco letras y el tablero solo cuatro casillas. Un programa que solo evita la casilla que acaba de dejar avanza en círculo y dice true.</translation>
    </message>
    <message>
        <source>A cell is used twice</source>
        <translation>Una casilla se usa dos veces</translation>
    </message>
    <message>
        <source>Try a word that reads the same backwards. What stops your path from stepping onto a cell it has already used?</source>
        <translation>Prueba con una palabra que se lea igual al revés. ¿Qué impide que tu camino pise una casilla que ya ha usado?</translation>
    </message>
    <message>
        <source>Cells stay marked after a dead end</source>
        <translation>Las casillas siguen marcadas tras un callejón sin salida</translation>
    </message>
    <message>
        <source>Follow a try that fails part of the way through the word. What does the next try find in the cells it visited?</source>
        <translation>Sigue un intento que falle a mitad de la palabra. ¿Qué encuentra el siguiente intento en las casillas que visitó el anterior?</translation>
    </message>
    <message>
        <source>Only the first start is tried</source>
        <translation>Solo se prueba el primer inicio</translation>
    </message>
    <message>
        <source>Look at the loops that search for the first letter. What happens when the word cannot be finished from the cell they find?</source>
        <translation>Mira los bucles que buscan la primera letra. ¿Qué pasa si la palabra no se puede completar desde la casilla que encuentran?</translation>
    </message>
    <message>
        <source>The end of the word is noticed too late</source>
        <translation>El final de la palabra se detecta demasiado tarde</translation>
    </message>
    <message>
        <source>Try a board with a single cell and a word of that one letter. Which of your tests runs first once the letter has matched?</source>
        <translation>Prueba con un tablero de una sola casilla y una palabra de esa única letra. ¿Cuál de tus condiciones se evalúa primero cuando la letra ha coincidido?</translation>
    </message>
    <message>
        <source>Ask: which four cells does the boat take? x is the column and y the row, both from 0.

Answer: x 1 to 4 in row 3. Each now holds the boat&apos;s ID; open water holds 0. Show &gt; The Number in Each Cell lays the array bare.

In code: the cell is grid[y * width + x].</source>
        <translation>Pregunta: ¿qué cuatro casillas ocupa el barco? x es la columna e y la fila, ambas desde 0.

Respuesta: x de 1 a 4 en la fila 3. Cada una contiene ahora el ID del barco; el agua contiene 0. Mostrar &gt; El número de cada casilla deja el array a la vista.

En el código: la casilla es grid[y * width + x].</translation>
    </message>
    <message>
        <source>Placing a boat</source>
        <translation>Colocar un barco</translation>
    </message>
    <message>
        <source>Boat 1 starts at x 4 and just fits.

Ask: does boat 2, from x 5?

Answer: no. Its last part would be at x 8, and the columns end at 7.

Watch for: checking only the first cell. In a flat array the overhanging part lands at the start of the next row, and nothing crashes.</source>
        <translation>El barco 1 empieza en x 4 y cabe justo.

Pregunta: ¿cabe el barco 2, desde x 5?

Respuesta: no. Su última parte quedaría en x 8, y las columnas acaban en 7.

Cuidado con comprobar solo la primera casilla. En un array plano, la parte que sobresale cae al principio de la fila siguiente, y el programa sigue como si nada.</translation>
    </message>
    <message>
        <source>Up to the edge</source>
        <translation>Hasta el borde</translation>
    </message>
    <message>
        <source>Ask: can boat 2 run down from 3, 0? And from 5, 1?

Answer: the first crosses boat 1 with its very last cell and is rejected. The second only touches, which is allowed.

Watch for: writing the ID while checking. A rejected boat must leave nothing behind.</source>
        <translation>Pregunta: ¿puede el barco 2 ir hacia abajo desde 3, 0? ¿Y desde 5, 1?

Respuesta: el primero cruza el barco 1 justo con su última casilla y se rechaza. El segundo solo queda pegado a él, lo que está permitido.

Cuidado con escribir el ID mientras se comprueba. Un barco rechazado no debe dejar rastro.</translation>
    </message>
    <message>
        <source>Crossing or touching</source>
        <translation>Cruzarse o rozarse</translation>
    </message>
    <message>
        <source>Ask before each shot: what is the result, and which counts change?

Answers: MISS, ILLEGAL (no count changes), HIT, DUPLICATE, HIT, then after one more hit SUNK, and a HIT on boat 2.

Point out: the rules try the cases in order, and the first that fits is the result.</source>
        <translation>Pregunta antes de cada disparo: ¿cuál es el resultado y qué contadores cambian?

Respuestas: MISS, ILLEGAL (no cambia ningún contador), HIT, DUPLICATE, HIT, luego SUNK tras un acierto más, y un HIT en el barco 2.

Destaca: las reglas prueban los casos en orden, y el primero que encaja es el resultado.</translation>
    </message>
    <message>
        <source>All five results</source>
        <translation>Los cinco resultados</translation>
    </message>
    <message>
        <source>The ocean is 8 wide and 6 high.

Ask: are 7, 5 and 8, 2 and 3, 6 inside?

Answer: only the first. The test is x &gt;= width, not x &gt; width.

Watch for: with &gt;, the shot at 8, 2 reads cell 2 * 8 + 8, which is 0, 3, and hits boat 1 on the far side. Swapping width and height lets 3, 6 through.</source>
        <translation>El océano mide 8 de ancho y 6 de alto.

Pregunta: ¿están dentro (7, 5), (8, 2) y (3, 6)?

Respuesta: solo la primera. La condición es x &gt;= width, no x &gt; width.

Cuidado: con &gt;, el disparo a 8, 2 lee la casilla 2 * 8 + 8, que es 0, 3, y toca el barco 1 en el lado opuesto. Intercambiar el ancho y el alto deja pasar 3, 6.</translation>
    </message>
    <message>
        <source>One past the edge</source>
        <translation>Uno más allá del borde</translation>
    </message>
    <message>
        <source>Ask: what does a shot at -1, 3 do?

Answer: ILLEGAL, and no count changes.

Watch for: no check for negatives. Cell 3 * 8 - 1 exists: it is 7, 2, a part of boat 1.</source>
        <translation>Pregunta: ¿qué hace un disparo a -1, 3?

Respuesta: ILLEGAL, y no cambia ningún contador.

Cuidado con no comprobar los negativos. La casilla 3 * 8 - 1 existe: es 7, 2, una parte del barco 1.</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Bajo cero</translation>
    </message>
    <message>
        <source>Ask: this cell was missed before. Is it another miss?

Answer: DUPLICATE. Misses stays at 1.

In code: the first miss writes -1 into the cell for just this reason. A hit cell is known by holding more than 100.</source>
        <translation>Pregunta: ya se falló en esta casilla. ¿Es otro fallo?

Respuesta: DUPLICATE. «Fallos» se queda en 1.

En el código: justo por eso el primer fallo escribe -1 en la casilla. Una casilla tocada se reconoce porque contiene más de 100.</translation>
    </message>
    <message>
        <source>The same water again</source>
        <translation>Otra vez la misma agua</translation>
    </message>
    <message>
        <source>Ask: what is the result, and what will Hits be?

Answer: SUNK, and Hits is 4: the sinking shot is a hit too. The parts can be hit in any order.

Watch for: adding to Boats Sunk instead of to Hits, not as well as.</source>
        <translation>Pregunta: ¿cuál es el resultado y cuánto valdrá «Aciertos»?

Respuesta: SUNK, y «Aciertos» vale 4: el disparo que hunde también es un acierto. Las partes se pueden tocar en cualquier orden.

Cuidado con sumar a «Hundidos» en vez de a «Aciertos», y no a los dos.</translation>
    </message>
    <message>
        <source>The last part</source>
        <translation>La última parte</translation>
    </message>
    <message>
        <source>Ask: boat 3 has sunk. What does one more shot at it give?

Answer: DUPLICATE. The cell holds 103, and Boats Sunk stays at 1.

Watch for: counting hits on the boat before checking for a duplicate, which sinks it twice, or early.</source>
        <translation>Pregunta: el barco 3 se ha hundido. ¿Qué da un disparo más contra él?

Respuesta: DUPLICATE. La casilla contiene 103, y «Hundidos» se queda en 1.

Cuidado con contar los aciertos en el barco antes de comprobar si el disparo es repetido: así se hunde dos veces, o antes de tiempo.</translation>
    </message>
    <message>
        <source>A shot at a wreck</source>
        <translation>Disparo a un barco hundido</translation>
    </message>
    <message>
        <source>Boat 7 was placed first, then boat 2.

Ask: what does the cell at 2, 1 hold after the shot?

Answer: 107. The cell takes the boat&apos;s own ID, plus 100 when hit.

Watch for: numbering boats with a counter. It passes every test whose IDs happen to run 1, 2, 3.</source>
        <translation>Primero se colocó el barco 7 y luego el 2.

Pregunta: ¿qué contiene la casilla 2, 1 tras el disparo?

Respuesta: 107. La casilla toma el ID propio del barco, más 100 si está tocada.

Cuidado con numerar los barcos con un contador. Así se supera cualquier prueba cuyos ID resulten ser 1, 2, 3.</translation>
    </message>
    <message>
        <source>IDs out of order</source>
        <translation>ID desordenados</translation>
    </message>
    <message>
        <source>Hide the boat (Show &gt; Boats) and leave Analysis closed. Ask: one boat of length 3 lies somewhere here. Which first shot is best?

Answer: the centre, as Analysis shows. The boat has 30 places, 15 across and 15 down. 6 of them cover the centre, which is 20%, and only 2 cover a corner, which is 7%.

In code: try every place, and add 1 to each cell that it covers.

Point out: drag the boat, and the heat map stays as it is. It knows only what the shooter knows.</source>
        <translation>Oculta el barco (Mostrar &gt; Barcos) y deja cerrado Análisis. Pregunta: en algún lugar hay un barco de longitud 3. ¿Cuál es el mejor primer disparo?

Respuesta: el centro, como muestra Análisis. El barco tiene 30 posiciones, 15 horizontales y 15 verticales. De ellas, 6 cubren el centro, un 20 %, y solo 2 cubren una esquina, un 7 %.

En el código: prueba cada posición y suma 1 a cada casilla que cubre.

Destaca: al arrastrar el barco, el mapa de calor no cambia. Solo sabe lo que sabe quien dispara.</translation>
    </message>
    <message>
        <source>Where can one boat be?</source>
        <translation>¿Dónde puede estar un barco?</translation>
    </message>
    <message>
        <source>Hide the boat (Show &gt; Boats), reveal the hit and leave Analysis closed. Ask: a boat of length 4, a miss and a hit. Are the four cells beside the hit equally good?

Answer: no; open Analysis. Four places are left, three across and one down. The cell on the right lies on 3 of them (75%), the left on 2 (50%), and those above and below on 1 (25%).

Point out: the miss at 2, 4 ruled out two of the three upright places. A miss is knowledge too.</source>
        <translation>Oculta el barco (Mostrar &gt; Barcos), revela el acierto y deja cerrado Análisis. Pregunta: un barco de longitud 4, un fallo y un acierto. ¿Son igual de buenas las cuatro casillas junto al acierto?

Respuesta: no; abre Análisis. Quedan cuatro posiciones, tres horizontales y una vertical. La casilla de la derecha está en 3 de ellas (75 %), la de la izquierda en 2 (50 %), y las de arriba y abajo en 1 (25 %).

Destaca: el fallo en 2, 4 descartó dos de las tres posiciones verticales. Un fallo también es información.</translation>
    </message>
    <message>
        <source>After a hit</source>
        <translation>Tras un acierto</translation>
    </message>
    <message>
        <source>Ask: the fleet covers 17 of the 100 cells. How many shots does random fire need to sink it?

Answer: about 95, since it must find the very last part. In Analysis, watch each strategy, undoing in between, and then race them. Hunt and target needs about 63 shots, parity about 55 and the likeliest cell about 45.

Point out: one game proves little, for the bars overlap. The error of a mean halves with four times the games.</source>
        <translation>Pregunta: la flota cubre 17 de las 100 casillas. ¿Cuántos disparos al azar hacen falta para hundirla?

Respuesta: unos 95, pues hay que encontrar hasta la última parte. En Análisis, observa cada estrategia, deshaciendo entre una y otra, y luego inicia la carrera. «Buscar y rematar» necesita unos 63 disparos, «Paridad» unos 55 y «Casilla más probable» unos 45.

Destaca: una partida demuestra poco, porque las barras se solapan. El error de una media se reduce a la mitad con el cuádruple de partidas.</translation>
    </message>
    <message>
        <source>Four ways to fire</source>
        <translation>Cuatro formas de disparar</translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. Is the game lost?

Answer: yes. In this course the tail is solid, so the cells that count are those before the move.

Watch for: programs that move the body first and look afterwards.</source>
        <translation>Pregunta: la cabeza sube adonde está el 7. ¿Se pierde la partida?

Respuesta: sí. En este curso la cola es sólida, así que cuentan las casillas de antes del movimiento.

Cuidado con los programas que primero mueven el cuerpo y después miran.</translation>
    </message>
    <message>
        <source>Behind the tail</source>
        <translation>Detrás de la cola</translation>
    </message>
    <message>
        <source>Ask: the head is in the last column. Where does it land?

Answer: in column 0 of the same row.

Watch for: programs that lose here, as the plain rules do.</source>
        <translation>Pregunta: la cabeza está en la última columna. ¿Adónde llega?

Respuesta: a la columna 0 de la misma fila.

Cuidado con los programas que pierden aquí, como con las reglas básicas.</translation>
    </message>
    <message>
        <source>At the right edge</source>
        <translation>En el borde derecho</translation>
    </message>
    <message>
        <source>Ask: which way is the snake going?

Answer: right. It has just come through the edge, so the head goes on to column 1.

Watch for: head minus neck, which is -5 here and no step at all.</source>
        <translation>Pregunta: ¿hacia dónde va la serpiente?

Respuesta: a la derecha. Acaba de cruzar el borde, así que la cabeza sigue a la columna 1.

Cuidado con cabeza menos cuello, que aquí da -5 y no es ningún paso.</translation>
    </message>
    <message>
        <source>Half on each side</source>
        <translation>Mitad en cada lado</translation>
    </message>
    <message>
        <source>Ask: what is the row of the target?

Answer: 3, the last one.

Watch for: -1 % 4, which is 3 in Python but -1 in C, C++ and Java.</source>
        <translation>Pregunta: ¿cuál es la fila del destino?

Respuesta: la 3, la última.

Cuidado con -1 % 4, que da 3 en Python, pero -1 en C, C++ y Java.</translation>
    </message>
    <message>
        <source>At the top edge</source>
        <translation>En el borde superior</translation>
    </message>
    <message>
        <source>Ask: the head comes back in at column 0. Is that cell free?

Answer: no. 4 leaves, but 5 moves in behind it, so YOU LOST.</source>
        <translation>Pregunta: la cabeza vuelve a entrar por la columna 0. ¿Está libre esa casilla?

Respuesta: no. El 4 se va, pero el 5 entra detrás, así que YOU LOST.</translation>
    </message>
    <message>
        <source>A long way round</source>
        <translation>La vuelta completa</translation>
    </message>
    <message>
        <source>Ask: which way is the snake going? Nothing on the board says so, except that the head 0 moves straight away from the neck 1.

Answer: 0 goes right, and every other digit takes the cell of the one before it. The length stays 5, so the tail&apos;s old cell is empty afterwards.

In code: direction = head - neck, one subtraction for the row and one for the column.</source>
        <translation>Pregunta: ¿hacia dónde va la serpiente? Nada en el tablero lo indica, salvo que la cabeza 0 se aleja en línea recta del cuello 1.

Respuesta: el 0 va a la derecha, y cada uno de los demás dígitos pasa a la casilla del anterior. La longitud sigue siendo 5, así que la antigua casilla de la cola queda vacía.

En el código: direction = head - neck, una resta para la fila y otra para la columna.</translation>
    </message>
    <message>
        <source>A plain move</source>
        <translation>Un movimiento simple</translation>
    </message>
    <message>
        <source>Ask: where does 4 go? And 9?

Answer: only the head has a direction. Each other segment simply steps into the cell of the digit below it, so bends stay where they are while the snake flows through them.

Watch for: programs that shift the whole snake one cell to the left.</source>
        <translation>Pregunta: ¿adónde va el 4? ¿Y el 9?

Respuesta: solo la cabeza tiene dirección. Cada uno de los demás segmentos pasa sin más a la casilla del dígito anterior, así que las curvas se quedan donde están mientras la serpiente fluye por ellas.

Cuidado con los programas que desplazan toda la serpiente una casilla a la izquierda.</translation>
    </message>
    <message>
        <source>Round the corners</source>
        <translation>Doblando esquinas</translation>
    </message>
    <message>
        <source>Ask: the head is in the last row. What is the row of its target?

Answer: row 2, and a board of two rows has only rows 0 and 1, so YOU LOST.

In code: test the target before reading the board there. The test is row &gt;= rows; with &gt; the program reads one past the end.</source>
        <translation>Pregunta: la cabeza está en la última fila. ¿Cuál es la fila de su destino?

Respuesta: la fila 2, y un tablero de dos filas solo tiene la 0 y la 1, así que YOU LOST.

En el código: comprueba el destino antes de leer ahí el tablero. La condición es row &gt;= rows; con &gt;, el programa lee una posición más allá del final.</translation>
    </message>
    <message>
        <source>At the bottom edge</source>
        <translation>En el borde inferior</translation>
    </message>
    <message>
        <source>Ask: what is the column of the target?

Answer: -1, so YOU LOST.

Watch for: a check of the far edges only. Python reads index -1 as the last column without complaint, so such a snake comes back in on the right.</source>
        <translation>Pregunta: ¿cuál es la columna del destino?

Respuesta: -1, así que YOU LOST.

Cuidado con comprobar solo los bordes derecho e inferior. Python lee el índice -1 como la última columna sin quejarse, así que esa serpiente vuelve a entrar por la derecha.</translation>
    </message>
    <message>
        <source>At the left edge</source>
        <translation>En el borde izquierdo</translation>
    </message>
    <message>
        <source>Ask: does reaching the edge lose?

Answer: no. Column 4 is still on the board; only leaving it loses.

Watch for: an edge test that is off by one the other way, and rows mixed up with columns. This board is 2 by 5, so a program that compares the column with the number of rows loses here.</source>
        <translation>Pregunta: ¿se pierde al llegar al borde?

Respuesta: no. La columna 4 aún está en el tablero; solo se pierde al salir de él.

Cuidado con una condición de borde que se desvía en uno hacia el otro lado, y con confundir filas y columnas. Este tablero es de 2 por 5, así que un programa que compara la columna con el número de filas pierde aquí.</translation>
    </message>
    <message>
        <source>The last column</source>
        <translation>La última columna</translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. But 7 is moving too, so is the cell free?

Answer: no. 7 leaves, but 8 moves in behind it, so YOU LOST. What counts is the board after the move.

What if: drag the tail back by one cell and ask again.</source>
        <translation>Pregunta: la cabeza sube adonde está el 7. Pero el 7 también se mueve: ¿queda libre la casilla?

Respuesta: no. El 7 se va, pero el 8 entra detrás, así que YOU LOST. Lo que cuenta es el tablero después del movimiento.

Variante: arrastra la cola para acortarla una casilla y vuelve a preguntar.</translation>
    </message>
    <message>
        <source>One too long</source>
        <translation>Sobra un segmento</translation>
    </message>
    <message>
        <source>Ask: the head moves up to where 7 is. Is the game lost?

Answer: no. 7 is the tail, and nothing follows it, so its cell is free after the move. This is the trap that most wrong programs fall into.

In code: clear the tail&apos;s cell first, and only then look at the target.</source>
        <translation>Pregunta: la cabeza sube adonde está el 7. ¿Se pierde la partida?

Respuesta: no. El 7 es la cola y nada lo sigue, así que su casilla queda libre tras el movimiento. Es la trampa en la que cae la mayoría de los programas incorrectos.

En el código: vacía primero la casilla de la cola y solo después mira el destino.</translation>
    </message>
    <message>
        <source>Ask: write down the whole board after the move.

Answer: 076 / 1.5 / 234. The head takes the tail&apos;s cell.

Watch for: programs that write the new head first and clear the old tail afterwards. Here both are the same cell, so they rub out the head.</source>
        <translation>Pide que escriban el tablero entero tras el movimiento.

Respuesta: 076 / 1.5 / 234. La cabeza ocupa la casilla de la cola.

Cuidado con los programas que primero escriben la cabeza nueva y después borran la cola antigua. Aquí son la misma casilla, así que borran la cabeza.</translation>
    </message>
    <message>
        <source>A full ring</source>
        <translation>Un anillo cerrado</translation>
    </message>
    <message>
        <source>Ask: which cell is the tail?

Answer: 1 is both neck and tail. After the move the snake is in rows 2 and 3.

Watch for: programs that look for a 9, or for a 2, without checking that it is there. The tail is the highest digit on the board.</source>
        <translation>Pregunta: ¿qué casilla es la cola?

Respuesta: el 1 es a la vez cuello y cola. Tras el movimiento, la serpiente está en las filas 2 y 3.

Cuidado con los programas que buscan un 9, o un 2, sin comprobar que existe. La cola es el dígito más alto del tablero.</translation>
    </message>
    <message>
        <source>The shortest snake</source>
        <translation>La serpiente más corta</translation>
    </message>
    <message>
        <source>Here the snake is steered: down, left, up.

Ask before each move: where does the head land?

Point out: a move goes straight, left or right, never back into the neck. Only the first line of the rules changes. Try it yourself in Steer, with the arrow keys.</source>
        <translation>Aquí se dirige la serpiente: abajo, izquierda, arriba.

Pregunta antes de cada movimiento: ¿adónde llega la cabeza?

Destaca: un movimiento va recto, a la izquierda o a la derecha, nunca de vuelta al cuello. Solo cambia la primera línea de las reglas. Pruébalo en «Dirigir», con las teclas de flecha.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Dirigir</translation>
    </message>
    <message>
        <source>Ask: the apple is three cells away. How many moves does the snake need?

Answer: 7, over the top of the wall. Open Analysis to see the route, and play it.

Point out: choose Step through the search and press Page Down. Breadth-first search finds everything 1 move away, then 2, then 3, so the first time that it meets the apple is by a shortest route.

In code: a queue. Take a state from the front, and add its unseen successors at the back.</source>
        <translation>Pregunta: la manzana está a tres casillas. ¿Cuántos movimientos necesita la serpiente?

Respuesta: 7, por encima de la pared. Abre Análisis para ver la ruta y reprodúcela.

Destaca: elige «Búsqueda paso a paso» y pulsa Av Pág. La búsqueda en anchura encuentra todo lo que está a 1 movimiento, luego a 2, luego a 3, así que la primera vez que llega a la manzana lo hace por una de las rutas más cortas.

En el código: una cola (FIFO). Saca un estado del principio y añade al final sus sucesores aún no vistos.</translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation>La ruta más corta</translation>
    </message>
    <message>
        <source>Ask: straight on is a wall, and the snake&apos;s own tail fills the only gap. If it steers, is there a route?

Answer: yes, 6 moves: up three times, then left three times. By the time the head gets there, 5 and 6 have gone. Open Analysis and play the route.

Watch for: searches that treat the body as a wall. They report no route here.</source>
        <translation>Pregunta: delante hay una pared, y la propia cola de la serpiente tapa el único hueco. Si se la dirige, ¿hay ruta?

Respuesta: sí, de 6 movimientos: tres hacia arriba y luego tres a la izquierda. Cuando llega la cabeza, el 5 y el 6 ya se han ido. Abre Análisis y reproduce la ruta.

Cuidado con las búsquedas que tratan el cuerpo como una pared. Aquí dicen que no hay ruta.</translation>
    </message>
    <message>
        <source>The body moves away</source>
        <translation>El cuerpo se aparta</translation>
    </message>
    <message>
        <source>Ask: the apple is just behind the tail. How many moves?

Answer: 11. The snake cannot reverse, so it loops round the four cells on the right and comes back. Analysis shows two numbers on the cells that the head visits twice.

Watch for: marking cells as visited, which forbids the way back. A state is the whole snake, not only the head&apos;s cell.

Try: put a wall in the bottom right corner. The apple is not walled off, yet there is no route.</source>
        <translation>Pregunta: la manzana está justo detrás de la cola. ¿Cuántos movimientos?

Respuesta: 11. La serpiente no puede retroceder, así que da la vuelta por las cuatro casillas de la derecha y regresa. Análisis muestra dos números en las casillas que la cabeza visita dos veces.

Cuidado con marcar casillas como visitadas, pues impide el regreso. Un estado es la serpiente entera, no solo la casilla de la cabeza.

Prueba: pon una pared en la esquina inferior derecha. La manzana no queda encerrada y, aun así, no hay ruta.</translation>
    </message>
    <message>
        <source>Room to turn round</source>
        <translation>Sitio para dar la vuelta</translation>
    </message>
    <message>
        <source>Ask: what is the verdict, and could this board really happen?

Answer: X win. X moves first, so after X&apos;s move X has one mark more than O: three against two fits.

Point out: the rules run from the top, and the first verdict that fits is the answer.</source>
        <translation>Pregunta: ¿cuál es el veredicto? ¿Podría darse de verdad este tablero?

Respuesta: X win. X juega primero, así que tras su jugada tiene una marca más que O: tres contra dos encaja.

Destaca: las reglas se aplican desde arriba, y el primer veredicto que encaja es la respuesta.</translation>
    </message>
    <message>
        <source>Five marks</source>
        <translation>Cinco marcas</translation>
    </message>
    <message>
        <source>Ask: X has three marks and O has three. Whose turn would it be?

Answer: X&apos;s, which means O moved last, and that move made the line: O win.

Watch for: X could finish the top row, but the game is over. A program that looks for threats before wins says Next win.</source>
        <translation>Pregunta: X tiene tres marcas y O otras tres. ¿De quién sería el turno?

Respuesta: de X, así que O hizo la última jugada, y con ella formó la línea: O win.

Cuidado: X podría completar la fila superior, pero la partida ha terminado. Un programa que busca amenazas antes que victorias dice Next win.</translation>
    </message>
    <message>
        <source>Six marks</source>
        <translation>Seis marcas</translation>
    </message>
    <message>
        <source>Ask: how many lines must be checked before calling it a draw?

Answer: all eight: three rows, three columns, two diagonals. None is finished and no cell is empty: Draw.

Only 16 of the 19,683 boards are draws.</source>
        <translation>Pregunta: ¿cuántas líneas hay que comprobar antes de declarar un empate?

Respuesta: las ocho: tres filas, tres columnas y dos diagonales. Ninguna está completa y no hay casillas vacías: Draw.

Solo 16 de los 19 683 tableros son empates.</translation>
    </message>
    <message>
        <source>Ask: both players are one mark short of a line. Who moves next?

Answer: the counts are level, so X does, and finishes the top row: Next win.

Watch for: the gap is in the middle of the line. Programs that only look for two neighbours miss it.</source>
        <translation>Pregunta: a los dos bandos les falta una marca para hacer línea. ¿Quién juega ahora?

Respuesta: hay tantas X como O, así que juega X y completa la fila superior: Next win.

Cuidado: el hueco está en medio de la línea. Los programas que solo buscan dos marcas contiguas no lo ven.</translation>
    </message>
    <message>
        <source>Two marks each</source>
        <translation>Dos marcas por bando</translation>
    </message>
    <message>
        <source>Ask: X threatens two lines. Is that Next win?

Answer: no. X has one mark more, so it is O&apos;s turn, and O cannot finish anything: Next cannot win.

Point out: the exercise looks one move ahead, for the player to move. That X is sure to win later does not count.</source>
        <translation>Pregunta: X amenaza con dos líneas. ¿Es Next win?

Respuesta: no. X tiene una marca más, así que es el turno de O, que no puede completar nada: Next cannot win.

Destaca: el ejercicio mira una sola jugada, la de quien tiene el turno. Que X vaya a ganar después no cuenta.</translation>
    </message>
    <message>
        <source>Whose turn is it?</source>
        <translation>¿De quién es el turno?</translation>
    </message>
    <message>
        <source>Ask: list the moves that led here.

Answer: there are none. X moves first, so O can never be ahead: Invalid.

In code: lead = count(X) - count(O) must be 0 or 1.</source>
        <translation>Pregunta: ¿qué jugadas llevaron hasta aquí?

Respuesta: no las hay. X juega primero, así que O nunca puede ir por delante: Invalid.

En el código: lead = count(X) - count(O) debe ser 0 o 1.</translation>
    </message>
    <message>
        <source>Count the marks</source>
        <translation>Cuenta las marcas</translation>
    </message>
    <message>
        <source>Ask: X needs one more for the top row. Next win?

Answer: Invalid. X has moved twice and O never.

Watch for: checking only that O is not ahead. That one slip lets thousands of impossible boards through, and the exercise&apos;s sample does not catch it.</source>
        <translation>Pregunta: a X le falta una marca para la fila superior. ¿Next win?

Respuesta: Invalid. X ha jugado dos veces y O ninguna.

Cuidado con comprobar solo que O no va por delante. Ese único descuido deja pasar miles de tableros imposibles, y el ejemplo del ejercicio no lo detecta.</translation>
    </message>
    <message>
        <source>Count them again</source>
        <translation>Volver a contarlos</translation>
    </message>
    <message>
        <source>Ask: the counts are level and X has a line. X win?

Answer: Invalid. Level counts mean that O moved last, but the game ended when X made the line.

In code: a line for X needs lead 1, and a line for O needs lead 0. What if: drag one O off the board.</source>
        <translation>Pregunta: hay tantas X como O, y X tiene línea. ¿X win?

Respuesta: Invalid. Si hay tantas X como O, la última jugada fue de O, pero la partida acabó cuando X hizo la línea.

En el código: una línea de X exige lead 1, y una de O exige lead 0. Variante: arrastra una O fuera del tablero.</translation>
    </message>
    <message>
        <source>Play after a win?</source>
        <translation>¿Jugar tras una victoria?</translation>
    </message>
    <message>
        <source>Ask: who won?

Answer: nobody can have. Play stops at the first line, so both players never have one: Invalid.

Watch for: returning at the first line found. Look for the lines of both players before deciding.</source>
        <translation>Pregunta: ¿quién ganó?

Respuesta: nadie pudo ganar. La partida acaba con la primera línea, así que nunca tienen línea los dos: Invalid.

Cuidado con hacer return al encontrar la primera línea. Busca las líneas de ambos bandos antes de decidir.</translation>
    </message>
    <message>
        <source>Two winners?</source>
        <translation>¿Ganan los dos?</translation>
    </message>
    <message>
        <source>Ask: X has two lines, and the board is full. Invalid, Draw or X win?

Answer: X win. The top right corner lies on both lines, so one move made them both. Step back to see such a game.

Watch for: calling every board with two lines invalid, and testing for a full board before testing for lines.</source>
        <translation>Pregunta: X tiene dos líneas y el tablero está lleno. ¿Invalid, Draw o X win?

Respuesta: X win. La esquina superior derecha está en las dos líneas, así que una sola jugada formó ambas. Retrocede para ver una partida así.

Cuidado con dar por inválido todo tablero con dos líneas, y con mirar si el tablero está lleno antes de buscar líneas.</translation>
    </message>
    <message>
        <source>Two lines at once</source>
        <translation>Dos líneas a la vez</translation>
    </message>
    <message>
        <source>Ask: going through the columns from the left, what do you meet first?

Answer: two O and a gap, on O&apos;s turn. But the next column is a finished line, so the verdict is X win.

Watch for: one loop that stops at the first win or threat. Wins need a full pass of their own.</source>
        <translation>Pregunta: al recorrer las columnas desde la izquierda, ¿qué aparece primero?

Respuesta: dos O y un hueco, en el turno de O. Pero la columna siguiente es una línea completa, así que el veredicto es X win.

Cuidado con un único bucle que se detiene en la primera victoria o amenaza. Las victorias necesitan su propia pasada completa.</translation>
    </message>
    <message>
        <source>A win and a threat</source>
        <translation>Una victoria y una amenaza</translation>
    </message>
    <message>
        <source>Ask: a line of 3 wins, the counts fit, and only X has lines. X win?

Answer: Invalid. No single mark lies on both lines, so one was finished before the other and play went on.

On 3 by 3 this cannot happen with legal counts, which is why the exercise&apos;s solutions can skip the check.</source>
        <translation>Pregunta: gana una línea de 3, el número de marcas encaja y solo X tiene líneas. ¿X win?

Respuesta: Invalid. Ninguna marca está en las dos líneas, así que una se completó antes que la otra y se siguió jugando.

En 3 por 3 esto no puede pasar con un número válido de marcas, y por eso las soluciones del ejercicio pueden omitir la comprobación.</translation>
    </message>
    <message>
        <source>On a larger board</source>
        <translation>En un tablero más grande</translation>
    </message>
    <message>
        <source>Ask: X is to move. Can X force a win, whatever O does?

Answer: yes, in the centre or anywhere in the left column; the other four cells only draw. Open Analysis: the win takes 5 moves, three of X and two of O.

Point out: a move is worth what the opponent&apos;s best reply leaves. That is minimax.

Try: drag the O about. Only the centre holds the draw against a corner.</source>
        <translation>Pregunta: juega X. ¿Puede forzar la victoria, haga lo que haga O?

Respuesta: sí, en el centro o en cualquier casilla de la columna izquierda; las otras cuatro solo empatan. Abre Análisis: la victoria lleva 5 jugadas, tres de X y dos de O.

Destaca: una jugada vale lo que deja la mejor respuesta del rival. Eso es minimax.

Prueba: arrastra la O a otras casillas. Contra una esquina, solo el centro mantiene el empate.</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Juego óptimo</translation>
    </message>
    <message>
        <source>Play the game from the start, then ask: which of O&apos;s moves lost it?

Answer: move 4, the top right corner, which Analysis marks. It forces X to block in the bottom left corner, and that block makes two threats at once. Any of the four edge cells would have drawn.

Point out: O&apos;s last move looks like the mistake, but by then every move lost.</source>
        <translation>Reproduce la partida desde el principio y pregunta: ¿con qué jugada la perdió O?

Respuesta: con la 4, la esquina superior derecha, que Análisis señala. Obliga a X a bloquear en la esquina inferior izquierda, y ese bloqueo crea dos amenazas a la vez. Cualquiera de las cuatro casillas laterales habría empatado.

Destaca: la última jugada de O parece el error, pero para entonces todas perdían.</translation>
    </message>
    <message>
        <source>Where was it lost?</source>
        <translation>¿Dónde se perdió?</translation>
    </message>
    <message>
        <source>Ask: X is to move, and three cells are left. Draw every way that the game can go on, and score the ends +1, 0 or -1 for X.

Answer: 12 boards, this one included. X takes the highest value and O the lowest, so the three moves are worth 0, +1 and 0. Check with Step through minimax, in Analysis.

Point out: alpha-beta visits only 10. X is already sure of +1 when it tries the third move, and O&apos;s first reply shows that this move can be no better, so O&apos;s second is skipped.</source>
        <translation>Pregunta: juega X y quedan tres casillas. Dibuja todas las formas en que puede seguir la partida y puntúa los finales con +1, 0 o -1 para X.

Respuesta: 12 tableros, incluido este. X toma el valor más alto y O el más bajo, así que las tres jugadas valen 0, +1 y 0. Compruébalo con «Minimax paso a paso», en Análisis.

Destaca: alfa-beta solo visita 10. X ya tiene asegurado +1 cuando prueba la tercera jugada, y la primera respuesta de O muestra que esa jugada no puede ser mejor, así que se omite la segunda.</translation>
    </message>
    <message>
        <source>A small game tree</source>
        <translation>Un árbol de juego pequeño</translation>
    </message>
    <message>
        <source>Keep the score of a game of Battleship. The ocean is W cells wide and H high; x is the column and y the row, both from 0 at the top left. A cell holds `0` for open water, `-1` for a miss, a boat&apos;s ID for an unhurt part of it, or 100 plus the ID for a part that was hit.</source>
        <translation>Lleva la cuenta de una partida de Batalla naval. El océano mide W casillas de ancho y H de alto; x es la columna e y la fila, ambas contadas desde 0 a partir de la esquina superior izquierda. Una casilla contiene `0` si es agua sin disparar, `-1` si hubo un fallo, el ID de un barco si es una parte intacta de él, o 100 más el ID si es una parte tocada.</translation>
    </message>
    <message>
        <source>A boat is 4 cells long and runs right (`h`) or down (`v`) from its position. It is accepted if all its cells are in the ocean and hold `0`. A rejected boat changes nothing.</source>
        <translation>Un barco mide 4 casillas y se extiende desde su posición hacia la derecha (`h`) o hacia abajo (`v`). Se acepta si todas sus casillas están dentro del océano y contienen `0`. Un barco rechazado no cambia nada.</translation>
    </message>
    <message>
        <source>A shot has the first of these results that fits:</source>
        <translation>El resultado de un disparo es el primero de estos que se cumpla:</translation>
    </message>
    <message>
        <source>- `ILLEGAL` outside the ocean, which changes nothing;
- `MISS` on open water, which counts as a miss;
- `DUPLICATE` on a cell that was shot before, which counts as a duplicate;
- `SUNK` on a boat&apos;s last unhurt part, which counts as a hit and as a sunk boat;
- `HIT` on any other part, which counts as a hit.</source>
        <translation>- `ILLEGAL` fuera del océano, y no cambia nada;
- `MISS` en agua sin disparar, y cuenta como fallo;
- `DUPLICATE` en una casilla a la que ya se disparó, y cuenta como repetido;
- `SUNK` en la última parte intacta de un barco, y cuenta como acierto y como barco hundido;
- `HIT` en cualquier otra parte de un barco, y cuenta como acierto.</translation>
    </message>
    <message>
        <source>## Input</source>
        <translation>## Entrada</translation>
    </message>
    <message>
        <source>A line `ocean W H B`, with W and H from 1 to 100 and B from 1 to 99, then one command a line. An ID is from 1 to B and never that of an accepted boat. No boat is placed after a shot. Coordinates may lie outside the ocean, and may be negative.</source>
        <translation>Una línea `ocean W H B`, con W y H de 1 a 100 y B de 1 a 99, y luego un comando por línea. Un ID va de 1 a B y nunca es el de un barco ya aceptado. No se coloca ningún barco después de un disparo. Las coordenadas pueden quedar fuera del océano y pueden ser negativas.</translation>
    </message>
    <message>
        <source>## Output</source>
        <translation>## Salida</translation>
    </message>
    <message>
        <source>- For `place ID x y h` (or `v`): `Boat placement is accepted.` or `Boat placement is rejected.`
- For `stats`: four lines with the counts so far, after `Hits:`, `Misses:`, `Duplicates:` and `Boats Sunk:`.
- For `board`: the rows of the ocean, with spaces between the cells.
- For `shot x y`: `Shot: x, y` and the result, then what `stats` and `board` print.</source>
        <translation>- Para `place ID x y h` (o `v`): `Boat placement is accepted.` o `Boat placement is rejected.`
- Para `stats`: cuatro líneas con los totales hasta el momento, tras `Hits:` (aciertos), `Misses:` (fallos), `Duplicates:` (repetidos) y `Boats Sunk:` (barcos hundidos).
- Para `board`: las filas del océano, con espacios entre las casillas.
- Para `shot x y`: `Shot: x, y` y el resultado, y luego lo que imprimen `stats` y `board`.</translation>
    </message>
    <message>
        <source>The amount of white space between words does not matter.</source>
        <translation>La cantidad de espacio en blanco entre palabras no importa.</translation>
    </message>
    <message>
        <source>The starter files read and print for you, and leave placing a boat and taking a shot.</source>
        <translation>Las plantillas leen e imprimen por ti; a ti te queda colocar un barco y hacer un disparo.</translation>
    </message>
    <message>
        <source>A snake lies on a board. Its head is the digit `0`, its neck is `1`, and the digits go on in order to its tail. Each shares a side with the one before it. A dot is an empty cell.</source>
        <translation>Hay una serpiente en un tablero. Su cabeza es el dígito `0`, su cuello es el `1`, y los dígitos siguen en orden hasta la cola. Cada uno comparte un lado con el anterior. Un punto es una casilla vacía.</translation>
    </message>
    <message>
        <source>In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head leaves the board, or enters a cell that another segment holds after the move.</source>
        <translation>En un movimiento, la cabeza avanza una casilla en línea recta, alejándose del cuello, y cada uno de los demás segmentos pasa a la casilla que ocupaba el anterior. La partida se pierde si la cabeza sale del tablero o entra en una casilla que otro segmento ocupa después del movimiento.</translation>
    </message>
    <message>
        <source>Up to 2,000 boards, with a blank line between them. A board has 1 to 11 rows of 1 to 11 cells, and one snake of 2 to 10 segments.</source>
        <translation>Hasta 2000 tableros, separados por una línea en blanco. Un tablero tiene de 1 a 11 filas de 1 a 11 casillas, y una sola serpiente de 2 a 10 segmentos.</translation>
    </message>
    <message>
        <source>For each board, its rows after one move, or `YOU LOST`. Put a blank line between answers.</source>
        <translation>Para cada tablero, sus filas tras un movimiento, o `YOU LOST`. Deja una línea en blanco entre respuestas.</translation>
    </message>
    <message>
        <source>The starter files read and print for you, and leave one move. In C++, Java and Python that is the method `move` of the class `SnakeMove`, which takes the rows and returns the new rows, or the one row `YOU LOST`.</source>
        <translation>Las plantillas leen e imprimen por ti; a ti te queda un movimiento. En C++, Java y Python es el método `move` de la clase `SnakeMove`, que recibe las filas y devuelve las filas nuevas, o una única fila `YOU LOST`.</translation>
    </message>
    <message>
        <source>Two players take turns to mark a free cell of a 3 by 3 board, and X starts. Play stops as soon as one of them has a line: a whole row, column or diagonal. Judge some boards.</source>
        <translation>Dos personas marcan por turnos una casilla libre de un tablero de 3 por 3, y empieza X. La partida acaba en cuanto una de ellas tiene una línea: una fila, columna o diagonal completa. Da el veredicto de varios tableros.</translation>
    </message>
    <message>
        <source>The number of boards, at most 2,000. Then three rows for each board, of `X`, `O` and `_` for a free cell.</source>
        <translation>El número de tableros, 2000 como máximo. Luego, tres filas por tablero, formadas por `X`, `O` y `_` para una casilla libre.</translation>
    </message>
    <message>
        <source>For each board, one line with the first of these that fits:</source>
        <translation>Para cada tablero, una línea con el primero de estos veredictos que se cumpla:</translation>
    </message>
    <message>
        <source>- `Invalid` if no game reaches the board;
- `X win` if X has a line;
- `O win` if O has a line;
- `Draw` if the board is full;
- `Next win` if the player whose turn it is can finish a line with this one move;
- `Next cannot win` otherwise.</source>
        <translation>- `Invalid` si ninguna partida llega a ese tablero;
- `X win` si X tiene una línea;
- `O win` si O tiene una línea;
- `Draw` si el tablero está lleno;
- `Next win` si quien tiene el turno puede completar una línea con esa sola jugada;
- `Next cannot win` en cualquier otro caso.</translation>
    </message>
    <message>
        <source>Make one move in the game 2048. Every tile slides as far as it can in the given direction.</source>
        <translation>Haz un movimiento del juego 2048. Cada ficha se desliza todo lo que puede en la dirección indicada.</translation>
    </message>
    <message>
        <source>When two equal tiles meet, they merge into one of twice the value. The new tile cannot merge again in this move. Tiles nearest the side they move towards merge first. No extra tile appears afterwards.</source>
        <translation>Cuando dos fichas iguales se encuentran, se fusionan en una del doble de valor. La ficha nueva no puede volver a fusionarse en este movimiento. Se fusionan primero las fichas más cercanas al lado hacia el que se mueven. Después no aparece ninguna ficha adicional.</translation>
    </message>
    <message>
        <source>**Input.** Four lines have four numbers each, a space apart. An empty cell is `0`. A tile is a power of two from `2` to `2048`. A fifth line gives the direction: `0` for left, `1` for up, `2` for right or `3` for down.</source>
        <translation>**Entrada.** Cuatro líneas con cuatro números cada una, separados por un espacio. Una casilla vacía es `0`. Una ficha es una potencia de dos, de `2` a `2048`. Una quinta línea da la dirección: `0` para izquierda, `1` para arriba, `2` para derecha o `3` para abajo.</translation>
    </message>
    <message>
        <source>**Output.** Print the board after the move, as four lines of four numbers, a space apart.</source>
        <translation>**Salida.** Imprime el tablero tras el movimiento, en cuatro líneas de cuatro números separados por un espacio.</translation>
    </message>
    <message>
        <source>Say who has won a game of Connect Four.</source>
        <translation>Di quién ha ganado una partida de Cuatro en raya.</translation>
    </message>
    <message>
        <source>Red and Yellow take turns to drop a disc into a column, and Red starts. The disc falls to the lowest empty cell. A player wins with four or more discs in an unbroken line, along a row, a column or a diagonal. The game stops there.</source>
        <translation>Rojo y Amarillo dejan caer por turnos una ficha en una columna, y empieza Rojo. La ficha cae hasta la casilla vacía más baja. Gana quien tiene cuatro o más fichas seguidas en línea, en una fila, una columna o una diagonal. Ahí acaba la partida.</translation>
    </message>
    <message>
        <source>Your function gets the board as characters, in 6 rows of 7 with the top row first: `.` is empty, `R` is red and `Y` is yellow. The position always comes from a real game, which may not be over.</source>
        <translation>Tu función recibe el tablero como caracteres, en 6 filas de 7, empezando por la fila superior: `.` es una casilla vacía, `R` es rojo e `Y` es amarillo. La posición siempre procede de una partida real, que puede no haber terminado.</translation>
    </message>
    <message>
        <source>It returns the text `Red` or `Yellow` if that player has won. Otherwise it returns `Draw` if the board is full, and `None` if there is still room to play.</source>
        <translation>Devuelve el texto `Red` si ha ganado Rojo, o `Yellow` si ha ganado Amarillo. Si no, devuelve `Draw` si el tablero está lleno, y `None` si aún queda sitio para jugar.</translation>
    </message>
    <message>
        <source>The board is a map of the sea. Count its islands.</source>
        <translation>El tablero es un mapa del mar. Cuenta sus islas.</translation>
    </message>
    <message>
        <source>Two land cells are on the same island if you can walk from one to the other. Each step goes up, down, left or right, and stays on land. An island can have any shape, and may be a single cell or touch the edge of the map.</source>
        <translation>Dos casillas de tierra son de la misma isla si se puede caminar de una a otra. Cada paso va hacia arriba, abajo, la izquierda o la derecha, sin salir de tierra. Una isla puede tener cualquier forma, y puede ser una sola casilla o tocar el borde del mapa.</translation>
    </message>
    <message>
        <source>Your function gets the board as characters: `0` is water and `1` is land. There are from 1 to 50 rows and from 1 to 50 columns. It returns the number of islands, and may change the board as it works.</source>
        <translation>Tu función recibe el tablero como caracteres: `0` es agua y `1` es tierra. Hay de 1 a 50 filas y de 1 a 50 columnas. Devuelve el número de islas, y puede modificar el tablero mientras trabaja.</translation>
    </message>
    <message>
        <source>Find a shortest path from A to B. Each step goes one cell up, down, left or right. You cannot walk into a wall or off the board.</source>
        <translation>Encuentra un camino de longitud mínima de A a B. Cada paso avanza una casilla hacia arriba, abajo, la izquierda o la derecha. No puedes entrar en una pared ni salir del tablero.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is floor and a `#` is a wall. There is one `A` and one `B`.</source>
        <translation>**Entrada.** La primera línea contiene el número de filas y el de columnas, cada uno de 1 a 100. Siguen las filas, una por línea. Un `.` es suelo y un `#` es una pared. Hay exactamente una `A` y una `B`.</translation>
    </message>
    <message>
        <source>**Output.** If there is no path, print `NO`. Otherwise print three lines: `YES`, the number of steps, and the path. Write the path as one word, with `U`, `D`, `L` or `R` for each step. Any shortest path will do.</source>
        <translation>**Salida.** Si no hay camino, imprime `NO`. Si lo hay, imprime tres líneas: `YES`, el número de pasos y el camino. Escribe el camino como una sola palabra, con `U` (arriba), `D` (abajo), `L` (izquierda) o `R` (derecha) por cada paso. Vale cualquier camino de longitud mínima.</translation>
    </message>
    <message>
        <source>Work out the next generation in Conway&apos;s Game of Life.</source>
        <translation>Calcula la siguiente generación del juego de la vida de Conway.</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the eight cells that share a side or a corner with it. Cells outside the board are always dead.</source>
        <translation>Las vecinas de una célula son las ocho células que comparten con ella un lado o una esquina. Las células de fuera del tablero siempre están muertas.</translation>
    </message>
    <message>
        <source>A live cell stays alive if it has two or three live neighbours. A dead cell comes to life if it has exactly three. Every other cell is dead in the next generation. All cells change at the same moment.</source>
        <translation>Una célula viva sigue viva si tiene dos o tres vecinas vivas. Una célula muerta cobra vida si tiene exactamente tres. Todas las demás están muertas en la siguiente generación. Todas las células cambian a la vez.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is dead and a `#` is alive.</source>
        <translation>**Entrada.** La primera línea contiene el número de filas y el de columnas, cada uno de 1 a 100. Siguen las filas, una por línea. Un `.` es una célula muerta y un `#` es una viva.</translation>
    </message>
    <message>
        <source>**Output.** Print the rows of the next generation, with the same two characters.</source>
        <translation>**Salida.** Imprime las filas de la siguiente generación, con los mismos dos caracteres.</translation>
    </message>
    <message>
        <source>You may write a function instead of a whole program. It gets the board as numbers, `0` for dead and `1` for alive, and changes it in place to the next generation.</source>
        <translation>Puedes escribir una función en vez de un programa completo. Recibe el tablero como números, `0` para muerta y `1` para viva, y modifica ese mismo tablero para convertirlo en la siguiente generación.</translation>
    </message>
    <message>
        <source>Fill in the numbers on a Minesweeper board.</source>
        <translation>Completa los números de un tablero de Buscaminas.</translation>
    </message>
    <message>
        <source>Each empty cell shows how many of its neighbours hold a mine. A cell&apos;s neighbours share a side or a corner with it, so it has at most eight. There are no mines outside the board.</source>
        <translation>Cada casilla vacía muestra cuántas de sus vecinas contienen una mina. Las vecinas de una casilla comparten con ella un lado o una esquina, así que tiene ocho como máximo. No hay minas fuera del tablero.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is empty and a `*` is a mine.</source>
        <translation>**Entrada.** La primera línea contiene el número de filas y el de columnas, cada uno de 1 a 100. Siguen las filas, una por línea. Un `.` es una casilla vacía y un `*` es una mina.</translation>
    </message>
    <message>
        <source>**Output.** Print the rows with each `.` replaced by its count, from `0` to `8`. Leave each mine as `*`. Put no spaces between the cells.</source>
        <translation>**Salida.** Imprime las filas con cada `.` sustituido por su número, de `0` a `8`. Deja cada mina como `*`. No pongas espacios entre las casillas.</translation>
    </message>
    <message>
        <source>Find the cheapest way from the top left cell to the bottom right cell.</source>
        <translation>Encuentra el camino más barato de la casilla superior izquierda a la inferior derecha.</translation>
    </message>
    <message>
        <source>Each step goes one cell right or one cell down. The sum of a path is the total of the numbers in all its cells, including the first and the last.</source>
        <translation>Cada paso avanza una casilla a la derecha o una casilla hacia abajo. La suma de un camino es el total de los números de todas sus casillas, incluidas la primera y la última.</translation>
    </message>
    <message>
        <source>Your function gets the board as integers, each from 0 to 200. There are from 1 to 50 rows and from 1 to 50 columns. It returns the smallest sum that a path can have, and may change the board as it works.</source>
        <translation>Tu función recibe el tablero como números enteros, cada uno de 0 a 200. Hay de 1 a 50 filas y de 1 a 50 columnas. Devuelve la menor suma que puede tener un camino, y puede modificar el tablero mientras trabaja.</translation>
    </message>
    <message>
        <source>Check an answer to the eight queens puzzle.</source>
        <translation>Comprueba una respuesta al problema de las ocho reinas.</translation>
    </message>
    <message>
        <source>A queen attacks along its row, its column and both its diagonals, at any distance. A board is valid if it holds exactly eight queens and none of them attacks another.</source>
        <translation>Una reina ataca por su fila, su columna y sus dos diagonales, a cualquier distancia. Un tablero es válido si contiene exactamente ocho reinas y ninguna ataca a otra.</translation>
    </message>
    <message>
        <source>**Input.** Eight lines have eight characters each. A `.` is an empty cell and a `*` is a queen. There may be any number of queens.</source>
        <translation>**Entrada.** Ocho líneas de ocho caracteres cada una. Un `.` es una casilla vacía y un `*` es una reina. Puede haber cualquier número de reinas.</translation>
    </message>
    <message>
        <source>**Output.** Print `valid` or `invalid`.</source>
        <translation>**Salida.** Imprime `valid` (válido) o `invalid` (no válido).</translation>
    </message>
    <message>
        <source>The board is the plan of a building. Count its rooms.</source>
        <translation>El tablero es el plano de un edificio. Cuenta sus salas.</translation>
    </message>
    <message>
        <source>Two floor cells are in the same room if you can walk from one to the other. Each step goes up, down, left or right, and stays on the floor. A room can have any shape, and may be a single cell.</source>
        <translation>Dos casillas de suelo son de la misma sala si se puede caminar de una a otra. Cada paso va hacia arriba, abajo, la izquierda o la derecha, sin salir del suelo. Una sala puede tener cualquier forma, y puede ser una sola casilla.</translation>
    </message>
    <message>
        <source>**Input.** The first line has the numbers of rows and columns, each from 1 to 100. The rows follow, one a line. A `.` is floor and a `#` is a wall.</source>
        <translation>**Entrada.** La primera línea contiene el número de filas y el de columnas, cada uno de 1 a 100. Siguen las filas, una por línea. Un `.` es suelo y un `#` es una pared.</translation>
    </message>
    <message>
        <source>**Output.** Print the number of rooms.</source>
        <translation>**Salida.** Imprime el número de salas.</translation>
    </message>
    <message>
        <source>Decide whether a word is hidden in a board of letters.</source>
        <translation>Decide si una palabra está escondida en un tablero de letras.</translation>
    </message>
    <message>
        <source>The word is there if a path spells it, one letter a cell. The path may start anywhere and may bend. Each step goes up, down, left or right, and no cell is used twice.</source>
        <translation>La palabra está si un camino la deletrea, con una letra por casilla. El camino puede empezar en cualquier sitio y puede girar. Cada paso va hacia arriba, abajo, la izquierda o la derecha, y ninguna casilla se usa dos veces.</translation>
    </message>
    <message>
        <source>Your function gets the board as characters, and the word. Both hold only the capitals `A` to `Z`. There are from 1 to 6 rows and from 1 to 6 columns, and the word has from 1 to 10 letters. The function returns true if the word is there and false if it is not.</source>
        <translation>Tu función recibe el tablero, como caracteres, y la palabra. Ambos contienen solo las mayúsculas de la `A` a la `Z` (sin Ñ). Hay de 1 a 6 filas y de 1 a 6 columnas, y la palabra tiene de 1 a 10 letras. La función devuelve true si la palabra está y false si no.</translation>
    </message>
    <message>
        <source>This line gives the size %1 by %2, but that is not what follows. Correct it or remove it.</source>
        <translation>Esta línea indica un tamaño de %1 × %2 (filas × columnas), pero no es eso lo que sigue. Corrígela o quítala.</translation>
    </message>
    <message>
        <source>This line could be the size of a board %1 high, or the first row of a board %2 high. Remove it if it is the size, or write the rows without separators.</source>
        <translation>Esta línea puede ser el tamaño de un tablero de altura %1 o la primera fila de uno de altura %2. Quítala si es el tamaño, o escribe las filas sin separadores.</translation>
    </message>
    <message>
        <source>This board is %1 by %2, but the first is %3 by %4. Keep one size to a text.</source>
        <translation>Este tablero es de %1 × %2, pero el primero es de %3 × %4. Usa un solo tamaño en cada texto.</translation>
    </message>
</context>
<context>
    <name>CountingRecording</name>
    <message>
        <source>every count = 0</source>
        <translation>cada count = 0</translation>
    </message>
    <message>
        <source>for each layout of the fleet</source>
        <translation>para cada disposición</translation>
    </message>
    <message>
        <source>that fits the shots:</source>
        <translation>acorde con los disparos:</translation>
    </message>
    <message>
        <source>  add 1 under each boat</source>
        <translation>  sumar 1 bajo cada barco</translation>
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
        <translation>Una disposición no pone ningún barco en un fallo, y pone alguno en cada acierto.</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>%L1, at %2</source>
        <translation>%L1, en %2</translation>
    </message>
    <message>
        <source>The boats could lie like this. Each cell under them gains 1.</source>
        <translation>Los barcos podrían estar así. Cada casilla que cubren suma 1.</translation>
    </message>
    <message>
        <source>All layouts are equally likely, so a cell&apos;s share of them is its chance.</source>
        <translation>Todas las disposiciones son igual de probables, así que la proporción de una casilla es su probabilidad.</translation>
    </message>
    <message>
        <source>Counting the layouts</source>
        <translation>Contar las disposiciones</translation>
    </message>
    <message>
        <source>Layout %L1 of %L2</source>
        <translation>Disposición %L1 de %L2</translation>
    </message>
    <message>
        <source>Click a cell to see only layouts with a boat there.</source>
        <translation>Haz clic en una casilla para ver solo disposiciones con un barco ahí.</translation>
    </message>
</context>
<context>
    <name>CsvFile</name>
    <message>
        <source>It is not a CSV file. Export the grades as CSV.</source>
        <translation>No es un archivo CSV. Exporta las calificaciones como CSV.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>It is larger than 64 MiB. Split it into smaller files.</source>
        <translation>Ocupa más de 64 MiB. Divídelo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <source>%1: the folder is not empty. Choose a new one, so that nothing is overwritten.</source>
        <translation>%1: la carpeta no está vacía. Elige una nueva para no sobrescribir nada.</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>My exercise</source>
        <translation>Mi ejercicio</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>The copy is damaged.</source>
        <translation>La copia está dañada.</translation>
    </message>
    <message>
        <source>Piece %1 needs its text: what stands for it in the input.</source>
        <translation>La pieza %1 necesita un texto que la represente en la entrada.</translation>
    </message>
    <message>
        <source>Piece %1: write how many as 1, or as 0 to 4, or leave it empty for any number.</source>
        <translation>Pieza %1: escribe la cantidad como «1» o «0 to 4», o déjala vacía para admitir cualquiera.</translation>
    </message>
    <message>
        <source>Parameter %1: write its letters and then its length, such as UDLR, 1 to 12.</source>
        <translation>Parámetro %1: escribe sus letras y luego su longitud, como «UDLR, 1 to 12».</translation>
    </message>
    <message>
        <source>Parameter %1: write from 0 or from 1, for how the input counts. To keep it on some pieces, write them after that, such as: from 0, on .</source>
        <translation>Parámetro %1: escribe «from 0» o «from 1», según cómo cuente la entrada. Para limitarlo a ciertas piezas, escríbelas después, como en «from 0, on .»</translation>
    </message>
    <message>
        <source>Parameter %1 needs values: a range such as 1 to 5, or choices such as left, right.</source>
        <translation>El parámetro %1 necesita valores: un intervalo como «1 to 5» u opciones como «izquierda, derecha».</translation>
    </message>
    <message>
        <source>A Known Mistake</source>
        <translation>Un error conocido</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Keep the Mistake</source>
        <translation>Guardar el error</translation>
    </message>
    <message>
        <source>Make the mistake in this copy of your solution. Only the change is kept.</source>
        <translation>Comete el error en esta copia de tu solución. Solo se guarda el cambio.</translation>
    </message>
    <message>
        <source>Boards are square</source>
        <translation>Los tableros son cuadrados</translation>
    </message>
    <message>
        <source>At least %1 rows and %1 columns</source>
        <translation>Al menos %1 filas y %1 columnas</translation>
    </message>
    <message>
        <source>Pieces fall and are played in turn, “%1” first</source>
        <translation>Las piezas caen y se juegan por turnos; empieza «%1»</translation>
    </message>
    <message>
        <source>Pieces fall</source>
        <translation>Las piezas caen</translation>
    </message>
    <message>
        <source>Pieces are played in turn, “%1” first</source>
        <translation>Las piezas se juegan por turnos; empieza «%1»</translation>
    </message>
    <message>
        <source>“%1” is never on “%2”</source>
        <translation>«%1» nunca está sobre «%2»</translation>
    </message>
    <message>
        <source>Exactly one “%1”</source>
        <translation>Exactamente una pieza «%1»</translation>
    </message>
    <message>
        <source>No number is negative</source>
        <translation>Ningún número es negativo</translation>
    </message>
    <message>
        <source>Every number is 1 or more</source>
        <translation>Todo número es 1 o más</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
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
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>An exercise has at most %1 files, and 4 MiB in %2.</source>
        <translation>Un ejercicio admite como máximo %1 archivos, y 4 MiB en %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a file inside the exercise.</source>
        <translation>&quot;%1&quot; no es el nombre de un archivo dentro del ejercicio.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name a file in %2, not %3.</source>
        <translation>&quot;%1&quot; debe nombrar un archivo en %2, no %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2, which is not in the exercise&apos;s folder.</source>
        <translation>&quot;%1&quot; nombra %2, que no está en la carpeta del ejercicio.</translation>
    </message>
    <message>
        <source>%1 does not have the text to replace.</source>
        <translation>%1 no contiene el texto que hay que sustituir.</translation>
    </message>
    <message>
        <source>%1 has the text to replace %2 times. Add what stands beside it, to say which is meant.</source>
        <translation>%1 contiene %2 veces el texto que hay que sustituir. Añade lo que tiene al lado para indicar cuál es.</translation>
    </message>
    <message>
        <source>A mistake has either a &quot;source&quot;, or the solution&apos;s text to &quot;replace&quot; and what to replace it &quot;with&quot;.</source>
        <translation>Un error tiene o bien &quot;source&quot;, o bien el texto de la solución que se sustituye (&quot;replace&quot;) y su sustituto (&quot;with&quot;).</translation>
    </message>
    <message>
        <source>&quot;search&quot; needs the name of a piece, and &quot;%1&quot; is none.</source>
        <translation>«search» necesita el nombre de una pieza, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>It is not a Chalkgrid exercise: &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation>No es un ejercicio de Chalkgrid: &quot;format&quot; debería ser &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It is in a newer version of the format. Update Chalkgrid to open it.</source>
        <translation>Está en una versión más reciente del formato. Actualiza Chalkgrid para abrirlo.</translation>
    </message>
    <message>
        <source>&quot;solution&quot; must name the program that defines the rules. Only a students&apos; copy has &quot;cases&quot; in its place.</source>
        <translation>&quot;solution&quot; debe nombrar el programa que define las reglas. Solo una copia para estudiantes tiene &quot;cases&quot; en su lugar.</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>Ejemplo %1</translation>
    </message>
    <message>
        <source>Mistake %1</source>
        <translation>Error %1</translation>
    </message>
    <message>
        <source>%1 has at most 64 KiB.</source>
        <translation>%1 admite como máximo 64 KiB.</translation>
    </message>
    <message>
        <source>Only a students&apos; copy has &quot;hints&quot;. Choose them when you share or check.</source>
        <translation>Solo una copia para estudiantes tiene &quot;hints&quot;. Elige las pistas al compartir o al comprobar.</translation>
    </message>
    <message>
        <source>**The function**, alone or in a class:</source>
        <translation>**La función**, sola o en una clase:</translation>
    </message>
    <message>
        <source>or, for a result of another size,</source>
        <translation>o, para un resultado de otro tamaño,</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacío)</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>Parámetro %1</translation>
    </message>
    <message>
        <source>No board of these sizes is square.</source>
        <translation>Ningún tablero de estos tamaños es cuadrado.</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Pieza %1</translation>
    </message>
    <message>
        <source>&quot;palette&quot; must have the pieces, the empty one first.</source>
        <translation>&quot;palette&quot; debe tener las piezas, con la vacía primero.</translation>
    </message>
    <message>
        <source>An exercise has either &quot;numbers&quot; or a &quot;palette&quot;.</source>
        <translation>Un ejercicio tiene o &quot;numbers&quot; o una &quot;palette&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list up to %2 pieces by their texts.</source>
        <translation>&quot;%1&quot; debe enumerar hasta %2 piezas por sus textos.</translation>
    </message>
    <message>
        <source>&quot;choices&quot; must be at most 1,000 different texts of 1 to 200 characters, with no space at either end.</source>
        <translation>&quot;choices&quot; debe tener como máximo 1000 textos distintos de 1 a 200 caracteres, sin espacios en los extremos.</translation>
    </message>
    <message>
        <source>&quot;labels&quot; must have one text for each choice.</source>
        <translation>&quot;labels&quot; debe tener un texto por cada opción.</translation>
    </message>
    <message>
        <source>&quot;letters&quot; must all differ, and none can be a space.</source>
        <translation>En &quot;letters&quot; todas deben ser distintas, y ninguna puede ser un espacio.</translation>
    </message>
    <message>
        <source>A parameter cannot be named &quot;%1&quot;.</source>
        <translation>Un parámetro no puede llamarse &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A parameter has one of these: &quot;choices&quot;, a &quot;range&quot;, &quot;letters&quot; with a &quot;length&quot;, or &quot;cell&quot;.</source>
        <translation>Un parámetro tiene uno de estos: &quot;choices&quot;, &quot;range&quot;, &quot;letters&quot; con &quot;length&quot;, o &quot;cell&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a row and a column, such as [1, 2].</source>
        <translation>&quot;%1&quot; debe ser una fila y una columna, como [1, 2].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text of its letters.</source>
        <translation>&quot;%1&quot; debe ser un texto formado por sus letras.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of its choices, such as &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; debe ser una de sus opciones, como &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>In row %1 of &quot;board&quot;: %2</source>
        <translation>En la fila %1 de &quot;board&quot;: %2</translation>
    </message>
    <message>
        <source>&quot;arguments&quot; must list each of these once: %1.</source>
        <translation>&quot;arguments&quot; debe nombrar una vez cada uno de estos: %1.</translation>
    </message>
    <message>
        <source>For a function, put %1 on a line of its own in the input.</source>
        <translation>Para una función, pon %1 en su propia línea de la entrada.</translation>
    </message>
    <message>
        <source>The function&apos;s name must be of plain letters, digits and _, and not main.</source>
        <translation>El nombre de la función solo puede tener letras simples, dígitos y _, y no puede ser main.</translation>
    </message>
    <message>
        <source>A board of char needs cells of one plain character. Give the function int or rows.</source>
        <translation>Un tablero de char necesita casillas de un solo carácter simple. Dale a la función int o rows.</translation>
    </message>
    <message>
        <source>A board of bool needs two pieces, or the numbers 0 and 1.</source>
        <translation>Un tablero de bool necesita dos piezas, o los números 0 y 1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has at most %2 characters.</source>
        <translation>&quot;%1&quot; admite como máximo %2 caracteres.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty.</source>
        <translation>&quot;%1&quot; falta o está vacío.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may hold no line end or control character.</source>
        <translation>&quot;%1&quot; no puede contener saltos de línea ni caracteres de control.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the least and the most, such as [1, 10].</source>
        <translation>&quot;%1&quot; debe ser el mínimo y el máximo, como [1, 10].</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has at most %2 items.</source>
        <translation>&quot;%1&quot; admite como máximo %2 elementos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 or %3.</source>
        <translation>&quot;%1&quot; debe ser %2 o %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>&quot;%1&quot; debe ser true o false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs &quot;version&quot;: 2.</source>
        <translation>&quot;%1&quot; necesita &quot;version&quot;: 2.</translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Copy as P&amp;icture</source>
        <translation>Copiar como &amp;imagen</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Exportar imagen…</translation>
    </message>
    <message>
        <source>&amp;Print Worksheet…</source>
        <translation>Imprimir &amp;ficha…</translation>
    </message>
    <message>
        <source>Copied as a picture.</source>
        <translation>Copiado como imagen.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>No se pudo escribir %1.</translation>
    </message>
</context>
<context>
    <name>FailurePicture</name>
    <message>
        <source>The board before</source>
        <translation>Tablero anterior</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>El programa</translation>
    </message>
    <message>
        <source>The board after</source>
        <translation>Tablero siguiente</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The boards first differ at %1</source>
        <translation>La primera diferencia entre los tableros está en %1</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Mark: %1 of %2.</source>
        <translation>Nota: %1 sobre %2.</translation>
    </message>
    <message>
        <source>Cases for “%1”</source>
        <translation>Casos para «%1»</translation>
    </message>
    <message>
        <source>This is the feedback on your work, and not your own file.</source>
        <translation>Estos son los comentarios sobre tu trabajo, no tu propio archivo.</translation>
    </message>
    <message>
        <source>What the automatic check found:</source>
        <translation>Lo que encontró la comprobación automática:</translation>
    </message>
    <message>
        <source>What the automatic check found</source>
        <translation>Lo que encontró la comprobación automática</translation>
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
        <translation>Tu propia flota</translation>
    </message>
    <message>
        <source>How many boats of each length?</source>
        <translation>¿Cuántos barcos de cada longitud?</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longitud %1</translation>
    </message>
    <message>
        <source>Boats: %1 (1 to %2 allowed)</source>
        <translation>Barcos: %1 (se admiten de 1 a %2)</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>The GIF could not be made. Try a smaller size or fewer moves.</source>
        <translation>No se pudo crear el GIF. Prueba con un tamaño menor o menos movimientos.</translation>
    </message>
</context>
<context>
    <name>GradeSheet</name>
    <message>
        <source>%1 (perhaps “%2”)</source>
        <translation>%1 (quizá «%2»)</translation>
    </message>
    <message>
        <source>In the download, but not found in the sheet: %1.</source>
        <translation>En la descarga, pero no en la hoja: %1.</translation>
    </message>
    <message>
        <source>Not filled in, since the sheet does not tell them from a namesake: %1.</source>
        <translation>Sin rellenar, porque la hoja no distingue entre personas con el mismo nombre: %1.</translation>
    </message>
    <message>
        <source>In the sheet, and left as they were: %1.</source>
        <translation>En la hoja, y sin cambios: %1.</translation>
    </message>
    <message>
        <source>It is not a grade sheet, with a row of headings and a row for each student.</source>
        <translation>No es una hoja de calificaciones, con una fila de encabezados y una fila por estudiante.</translation>
    </message>
    <message>
        <source>No one column is called “%1”. Give a heading, or a column&apos;s number from 1. The headings are: %2.</source>
        <translation>No hay una única columna llamada «%1». Indica un encabezado o un número de columna desde 1. Los encabezados son: %2.</translation>
    </message>
    <message>
        <source>Which column takes the marks? The headings are: %1.</source>
        <translation>¿En qué columna van las notas? Los encabezados son: %1.</translation>
    </message>
    <message>
        <source>The marks, out of %1, are in the column “%2”.</source>
        <translation>Las notas, sobre %1, están en la columna «%2».</translation>
    </message>
    <message>
        <source>But that column is out of %1.</source>
        <translation>Pero esa columna es sobre %1.</translation>
    </message>
    <message>
        <source>The sheet does not say what that column is out of.</source>
        <translation>La hoja no indica la nota máxima de esa columna.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (antes %2)</translation>
    </message>
    <message>
        <source>The sheet marks by a scale, not by points, so nothing was filled in.</source>
        <translation>La hoja califica con una escala, no con puntos, así que no se rellenó nada.</translation>
    </message>
    <message>
        <source>Marks that were replaced: %1.</source>
        <translation>Notas sustituidas: %1.</translation>
    </message>
    <message>
        <source>Excused, and left so: %1.</source>
        <translation>Con exención, y sin cambios: %1.</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>No mark and no feedback to upload until you have looked, since the mark is not certain: %1.</source>
        <translation>Sin nota ni comentarios que subir hasta que lo revises, porque la nota no es segura: %1.</translation>
    </message>
    <message>
        <source>No mark, for want of a verdict: %1.</source>
        <translation>Sin nota, por falta de veredicto: %1.</translation>
    </message>
    <message>
        <source>Upload grades.csv first, and feedback.zip after it: once a student has a feedback file, Moodle skips their row.</source>
        <translation>Sube primero grades.csv y después feedback.zip: si alguien ya tiene un archivo de comentarios, Moodle se salta su fila.</translation>
    </message>
    <message>
        <source>Export your own sheet, and have that filled in.</source>
        <translation>Exporta tu propia hoja para que se rellene.</translation>
    </message>
    <message>
        <source>grades.csv suits a Moodle in English, and no teams. Otherwise export your own sheet, and have that filled in.</source>
        <translation>grades.csv sirve para un Moodle en inglés y sin equipos. Si no, exporta tu propia hoja para que se rellene.</translation>
    </message>
    <message>
        <source>The download does not give the number of Blackboard&apos;s column.</source>
        <translation>La descarga no indica el número de la columna de Blackboard.</translation>
    </message>
    <message>
        <source>The download does not give the IDs that Brightspace imports by.</source>
        <translation>La descarga no indica los ID con los que importa Brightspace.</translation>
    </message>
    <message>
        <source>The download gives no ID to import the mark by: %1.</source>
        <translation>La descarga no da ningún ID con el que importar la nota: %1.</translation>
    </message>
</context>
<context>
    <name>GridGame</name>
    <message>
        <source>This copy of the exercise has no programs, so there is none to catch.</source>
        <translation>Esta copia del ejercicio no tiene programas, así que no hay ninguno que cazar.</translation>
    </message>
    <message>
        <source>This exercise has no known mistakes, so there is no program to catch.</source>
        <translation>Este ejercicio no tiene errores conocidos, así que no hay ningún programa que cazar.</translation>
    </message>
    <message>
        <source>%1 is “%2” (%3)</source>
        <translation>%1 es «%2» (%3)</translation>
    </message>
    <message>
        <source>In the pictures, %1.</source>
        <translation>En las imágenes, %1.</translation>
    </message>
    <message>
        <source>A first board</source>
        <translation>Un primer tablero</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>Un tablero vacío</translation>
    </message>
    <message>
        <source>Each of the &quot;answers&quot; must be a list of lines.</source>
        <translation>Cada elemento de &quot;answers&quot; debe ser una lista de líneas.</translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation>La ruta más corta</translation>
    </message>
    <message>
        <source>The regions</source>
        <translation>Las regiones</translation>
    </message>
</context>
<context>
    <name>GridGesture</name>
    <message>
        <source>Rub Out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Place Piece</source>
        <translation>Poner pieza</translation>
    </message>
    <message>
        <source>“%1” is in the way.</source>
        <translation>«%1» está en medio.</translation>
    </message>
    <message>
        <source>Every board has “%1”, so it can only be moved.</source>
        <translation>Todo tablero tiene «%1», así que solo se puede mover.</translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation>Quitar pieza</translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation>Suelta para quitarla.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover «%1»</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>Cambiar número</translation>
    </message>
</context>
<context>
    <name>GridScene</name>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The answer is unknown</source>
        <translation>No se conoce la respuesta</translation>
    </message>
    <message>
        <source>This copy of the exercise has no solution, and no answer for this board. Examples and Random have theirs.</source>
        <translation>Esta copia del ejercicio no tiene solución ni respuesta para este tablero. Los de «Ejemplos» y «Al azar» sí tienen respuesta.</translation>
    </message>
    <message>
        <source>The solution has not been allowed to run here.</source>
        <translation>No se ha permitido ejecutar aquí la solución.</translation>
    </message>
    <message>
        <source>the board is outside the exercise</source>
        <translation>el tablero queda fuera del ejercicio</translation>
    </message>
    <message>
        <source>the solution answers</source>
        <translation>la solución responde</translation>
    </message>
    <message>
        <source>This exercise has no statement.</source>
        <translation>Este ejercicio no tiene enunciado.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>No cambia nada</translation>
    </message>
    <message>
        <source>Nothing has changed</source>
        <translation>No ha cambiado nada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell changes|%Ln cells change</source>
        <translation>
            <numerusform>Cambia %Ln casilla</numerusform>
            <numerusform>Cambian %Ln casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell has changed|%Ln cells have changed</source>
        <translation>
            <numerusform>Ha cambiado %Ln casilla</numerusform>
            <numerusform>Han cambiado %Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends at %1</source>
        <translation>Termina en %1</translation>
    </message>
    <message>
        <source>Play walks the moves.</source>
        <translation>«Reproducir» recorre los movimientos.</translation>
    </message>
    <message numerus="yes">
        <source>A path of %Ln step|A path of %Ln steps</source>
        <translation>
            <numerusform>Un camino de %Ln paso</numerusform>
            <numerusform>Un camino de %Ln pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell|%Ln cells</source>
        <translation>
            <numerusform>%Ln casilla</numerusform>
            <numerusform>%Ln casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is empty</source>
        <translation>La respuesta está vacía</translation>
    </message>
    <message>
        <source>Not a valid board</source>
        <translation>Tablero no válido</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>Calculando la respuesta…</translation>
    </message>
    <message>
        <source>Play feeds each answer back in.</source>
        <translation>«Reproducir» usa cada respuesta como nueva entrada.</translation>
    </message>
    <message>
        <source>Step forward to make the move.</source>
        <translation>Avanza un paso para hacer el movimiento.</translation>
    </message>
    <message>
        <source>Type the result, with no brackets or quotes.</source>
        <translation>Escribe el resultado, sin corchetes ni comillas.</translation>
    </message>
    <message>
        <source>Type what a program would print.</source>
        <translation>Escribe lo que imprimiría un programa.</translation>
    </message>
    <message>
        <source>Change the rows into the answer, by typing or by clicking cells.</source>
        <translation>Convierte las filas en la respuesta, escribiendo o haciendo clic en las casillas.</translation>
    </message>
    <message>
        <source>A click adds a cell, after the others.</source>
        <translation>Un clic añade una casilla al final.</translation>
    </message>
    <message>
        <source>Clicks on cells spell the path.</source>
        <translation>Los clics en las casillas forman el camino.</translation>
    </message>
    <message>
        <source>What is the answer for this board?</source>
        <translation>¿Cuál es la respuesta para este tablero?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Sin movimientos</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>%1, becomes %2</source>
        <translation>%1, después: %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>%1, in the answer</source>
        <translation>%1, en la respuesta</translation>
    </message>
    <message>
        <source>%1, on the path</source>
        <translation>%1, en el camino</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Sample %1</source>
        <translation>Ejemplo %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Checking your program</source>
        <translation>Cómo comprobar tu programa</translation>
    </message>
    <message>
        <source>A whole program reads standard input, and prints nothing but the answers.</source>
        <translation>Un programa completo lee la entrada estándar y solo imprime las respuestas.</translation>
    </message>
    <message>
        <source>Open your teacher&apos;s file in Chalkgrid.</source>
        <translation>Abre el archivo de tu docente en Chalkgrid.</translation>
    </message>
    <message>
        <source>Open Chalkgrid.</source>
        <translation>Abre Chalkgrid.</translation>
    </message>
    <message>
        <source>On the tab %1, choose “Solve it” and drop your source file there. You get the smallest board on which your program goes wrong. Drop it on the board to step through its lines. Or, in a terminal:</source>
        <translation>En la pestaña %1, elige «Resolver» y suelta ahí tu archivo de código. Obtienes el tablero más pequeño en el que tu programa falla. Suelta el archivo en el tablero para recorrerlo línea a línea. O bien, en una terminal:</translation>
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
        <translation>Probabilidad exacta</translation>
    </message>
    <message>
        <source>Estimated chance of a boat</source>
        <translation>Probabilidad estimada</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Aprox.</translation>
    </message>
</context>
<context>
    <name>InputPage</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Añadir un parámetro</translation>
    </message>
    <message>
        <source>Parameters, set beside the board</source>
        <translation>Parámetros, ajustables junto al tablero</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>number or choice</source>
        <translation>número u opción</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>place</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>1 to 5, or: left, right</source>
        <translation>1 to 5, o bien: sí, no</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>Entre casillas</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A space</source>
        <translation>Un espacio</translation>
    </message>
    <message>
        <source>A comma</source>
        <translation>Una coma</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Words or numbers</source>
        <translation>Palabras o números</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>Cells, as pairs of row and column</source>
        <translation>Casillas, como pares de fila y columna</translation>
    </message>
    <message>
        <source>A path of U, D, L and R, from the piece “start”</source>
        <translation>Un camino de U, D, L y R desde la pieza «start»</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The first line has the numbers of rows and columns</source>
        <translation>La primera línea da el número de filas y columnas</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>Each item of &quot;%1&quot; must be text in quotes.</source>
        <translation>Cada elemento de &quot;%1&quot; debe ser texto entre comillas.</translation>
    </message>
    <message>
        <source>It is damaged at line %1, column %2: %3. Mend it in a text editor, or open a backup.</source>
        <translation>Está dañado en la línea %1, columna %2: %3. Arréglalo en un editor de texto o abre una copia de seguridad.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes.</source>
        <translation>&quot;%1&quot; debe ser texto entre comillas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list in square brackets.</source>
        <translation>&quot;%1&quot; debe ser una lista entre corchetes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold members in braces.</source>
        <translation>&quot;%1&quot; debe contener miembros entre llaves.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use only: %2.</source>
        <translation>&quot;%1&quot; no se reconoce aquí. Usa solo: %2.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>The System&apos;s (%1)</source>
        <translation>El del sistema (%1)</translation>
    </message>
    <message>
        <source>From its next start, Chalkgrid&apos;s language is %1.</source>
        <translation>A partir del próximo inicio, el idioma de Chalkgrid será %1.</translation>
    </message>
    <message>
        <source>That text is model-translated and unreviewed. The manual stays English.</source>
        <translation>Esos textos los ha traducido un modelo y no están revisados. El manual sigue en inglés.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word after it in brackets, for those who cannot read the rest.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
</context>
<context>
    <name>LectureActions</name>
    <message>
        <source>Pra&amp;ctice</source>
        <translation>Pra&amp;cticar</translation>
    </message>
    <message>
        <source>Practice from the S&amp;tart</source>
        <translation>Practicar desde el comien&amp;zo</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Present from the &amp;Start</source>
        <translation>Presentar desde el comie&amp;nzo</translation>
    </message>
    <message>
        <source>Working out the answers…</source>
        <translation>Calculando las respuestas…</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>It is not a Chalkgrid lesson: &quot;format&quot; should be &quot;%1&quot;.</source>
        <translation>No es una lección de Chalkgrid: &quot;format&quot; debería ser &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It was saved by a newer Chalkgrid, in format version %1. This one reads up to version %2: update Chalkgrid to open it.</source>
        <translation>La guardó un Chalkgrid más reciente, con la versión %1 del formato. Este lee hasta la versión %2: actualiza Chalkgrid para abrirla.</translation>
    </message>
    <message>
        <source>&quot;games&quot; is missing, or is not in braces.</source>
        <translation>Falta &quot;games&quot;, o no está entre llaves.</translation>
    </message>
    <message>
        <source>&quot;forStudents&quot; can only be true, in a lesson with an exercise.</source>
        <translation>&quot;forStudents&quot; solo puede ser true, y en una lección con un ejercicio.</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 exercises.</source>
        <translation>En una lección caben como máximo %1 ejercicios.</translation>
    </message>
    <message>
        <source>An exercise needs an &quot;id&quot; of its own, in letters, digits and hyphens.</source>
        <translation>Un ejercicio necesita un &quot;id&quot; propio, de letras, cifras y guiones.</translation>
    </message>
    <message>
        <source>The exercise %1: %2</source>
        <translation>El ejercicio %1: %2</translation>
    </message>
    <message>
        <source>&quot;order&quot; names &quot;%1&quot;, which is no game of this lesson.</source>
        <translation>&quot;order&quot; nombra &quot;%1&quot;, que no es un juego de esta lección.</translation>
    </message>
    <message>
        <source>In &quot;marking&quot;, &quot;%1&quot; must be a number from %2 to %3.</source>
        <translation>En &quot;marking&quot;, &quot;%1&quot; debe ser un número de %2 a %3.</translation>
    </message>
    <message>
        <source>&quot;ask&quot; can only be &quot;analysis&quot;, in a game that has one.</source>
        <translation>&quot;ask&quot; solo puede ser &quot;analysis&quot;, y en un juego que tenga análisis.</translation>
    </message>
    <message>
        <source>&quot;steps&quot; must be true or false.</source>
        <translation>&quot;steps&quot; debe ser true o false.</translation>
    </message>
    <message>
        <source>%1 has %L2 boards, and a lesson holds at most %L3 of a game. Split it in a text editor.</source>
        <translation>%1 tiene %L2 tableros, y en una lección caben como máximo %L3 por juego. Divídela en un editor de texto.</translation>
    </message>
    <message>
        <source>%1, board %2: %3</source>
        <translation>%1, tablero %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>&quot;order&quot; must name &quot;%1&quot; once for each of its boards: %Ln time, not %L2.|&quot;order&quot; must name &quot;%1&quot; once for each of its boards: %Ln times, not %L2.</source>
        <translation>
            <numerusform>&quot;order&quot; debe nombrar &quot;%1&quot; una vez por cada uno de sus tableros: %Ln vez, no %L2.</numerusform>
            <numerusform>&quot;order&quot; debe nombrar &quot;%1&quot; una vez por cada uno de sus tableros: %Ln veces, no %L2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LineHints</name>
    <message>
        <source>With a small change to line %1, the program passes every case.</source>
        <translation>Con un pequeño cambio en la línea %1, el programa supera todos los casos.</translation>
    </message>
    <message>
        <source>With line %1 in another place, the program passes every case.</source>
        <translation>Con la línea %1 en otro lugar, el programa supera todos los casos.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, the program passes every case.</source>
        <translation>Con una instrucción más junto a la línea %1, el programa supera todos los casos.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, the program passes every case.</source>
        <translation>Con pequeños cambios en las líneas %1 y %2, el programa supera todos los casos.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was never true, on the one board tried.|Line %1 was never true, on any of the %Ln boards tried.</source>
        <translation>
            <numerusform>La línea %1 nunca fue verdadera en el único tablero probado.</numerusform>
            <numerusform>La línea %1 nunca fue verdadera en ninguno de los %Ln tableros probados.</numerusform>
        </translation>
    </message>
    <message>
        <source>It crashes at line %1 on the smallest failing board.</source>
        <translation>Con el menor tablero que falla, se cierra inesperadamente en la línea %1.</translation>
    </message>
    <message>
        <source>Line %1 is the last that it comes to before the crash, on the smallest failing board.</source>
        <translation>Con el menor tablero que falla, la línea %1 es la última a la que llega antes de cerrarse.</translation>
    </message>
    <message>
        <source>The loop at line %1 goes on and on, on the smallest failing board.</source>
        <translation>Con el menor tablero que falla, el bucle de la línea %1 sigue y sigue.</translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets the smallest failure right.</source>
        <translation>Con un pequeño cambio en la línea %1, acierta el menor caso fallido.</translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets the smallest failure right.</source>
        <translation>Con la línea %1 en otro lugar, acierta el menor caso fallido.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets the smallest failure right.</source>
        <translation>Con una instrucción más junto a la línea %1, acierta el menor caso fallido.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets the smallest failure right.</source>
        <translation>Con pequeños cambios en las líneas %1 y %2, acierta el menor caso fallido.</translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets all the failing boards tried right.</source>
        <translation>Con un pequeño cambio en la línea %1, acierta todos los tableros fallidos que se probaron.</translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets all the failing boards tried right.</source>
        <translation>Con la línea %1 en otro lugar, acierta todos los tableros fallidos que se probaron.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets all the failing boards tried right.</source>
        <translation>Con una instrucción más junto a la línea %1, acierta todos los tableros fallidos que se probaron.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets all the failing boards tried right.</source>
        <translation>Con pequeños cambios en las líneas %1 y %2, acierta todos los tableros fallidos que se probaron.</translation>
    </message>
    <message>
        <source>With a small change to line %1, it gets %2 of the %3 failing boards tried right.</source>
        <translation>Con un pequeño cambio en la línea %1, acierta %2 de los %3 tableros fallidos que se probaron.</translation>
    </message>
    <message>
        <source>With line %1 in another place, it gets %2 of the %3 failing boards tried right.</source>
        <translation>Con la línea %1 en otro lugar, acierta %2 de los %3 tableros fallidos que se probaron.</translation>
    </message>
    <message>
        <source>With one more statement next to line %1, it gets %2 of the %3 failing boards tried right.</source>
        <translation>Con una instrucción más junto a la línea %1, acierta %2 de los %3 tableros fallidos que se probaron.</translation>
    </message>
    <message>
        <source>With small changes at lines %1 and %2, it gets %3 of the %4 failing boards tried right.</source>
        <translation>Con pequeños cambios en las líneas %1 y %2, acierta %3 de los %4 tableros fallidos que se probaron.</translation>
    </message>
    <message numerus="yes">
        <source>But then it fails %1 of %n board that it passes now.|But then it fails %1 of %n boards that it passes now.</source>
        <translation>
            <numerusform>Pero entonces falla %1 de %n tablero que ahora supera.</numerusform>
            <numerusform>Pero entonces falla %1 de %n tableros que ahora supera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at lines %1 to %2.</source>
        <translation>Mira las líneas %1 a %2.</translation>
    </message>
    <message>
        <source>Look at lines %1 to %2, in %3().</source>
        <translation>Mira las líneas %1 a %2, en %3().</translation>
    </message>
    <message>
        <source>&quot;hints&quot; must be one of: %1.</source>
        <translation>&quot;hints&quot; debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>It passes every case without line %1.</source>
        <translation>Supera todos los casos sin la línea %1.</translation>
    </message>
    <message>
        <source>It passes every case if line %1 becomes:</source>
        <translation>Supera todos los casos si la línea %1 queda así:</translation>
    </message>
    <message>
        <source>It passes every case if line %1 is indented less:</source>
        <translation>Supera todos los casos si la línea %1 tiene menos sangría:</translation>
    </message>
    <message>
        <source>It passes every case if line %1 is indented more:</source>
        <translation>Supera todos los casos si la línea %1 tiene más sangría:</translation>
    </message>
</context>
<context>
    <name>MarkingDialogs</name>
    <message>
        <source>Marking</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>Each group of cases counts by its weight and the share of it that is right. Marks start from what ignoring the board would get. The rule is saved with the lesson.</source>
        <translation>Cada grupo de casos cuenta según su peso y su proporción de aciertos. Las notas parten de lo que se lograría ignorando el tablero. La regla se guarda con la lección.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The grade sheet&apos;s, or 100</source>
        <translation>Los de la hoja, o 100</translation>
    </message>
    <message>
        <source>Round to steps of</source>
        <translation>Redondear en pasos de</translation>
    </message>
    <message>
        <source>What suits the points</source>
        <translation>Según los puntos</translation>
    </message>
    <message>
        <source>Slips of form cost</source>
        <translation>El formato erróneo resta</translation>
    </message>
    <message>
        <source>Letter case, prompts, labels, spaces between cells, a pause at the end and the exit status, all together</source>
        <translation>Mayúsculas, mensajes que piden datos, etiquetas, espacios entre casillas, una pausa al final y el código de salida, todo junto</translation>
    </message>
    <message>
        <source>Weight of the cases for “%1”</source>
        <translation>Peso de los casos para «%1»</translation>
    </message>
    <message>
        <source>Weight of “%1”</source>
        <translation>Peso de «%1»</translation>
    </message>
    <message>
        <source>Grade Sheet</source>
        <translation>Hoja de calificaciones</translation>
    </message>
    <message>
        <source>Which of its columns are to be filled in? All others stay as they are.</source>
        <translation>¿Qué columnas hay que rellenar? Las demás quedan como están.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elige una</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Match Students</source>
        <translation>Asignar estudiantes</translation>
    </message>
    <message>
        <source>The sheet has no row that is certainly theirs. Choose one, or their marks are not filled in.</source>
        <translation>La hoja no tiene ninguna fila que sea suya con certeza. Elige una, o no se rellenarán sus notas.</translation>
    </message>
    <message>
        <source>The row of %1</source>
        <translation>La fila de %1</translation>
    </message>
    <message>
        <source>No row</source>
        <translation>Ninguna fila</translation>
    </message>
    <message>
        <source>Take “%1”</source>
        <translation>Usar «%1»</translation>
    </message>
    <message>
        <source>Is the Exercise Right?</source>
        <translation>¿Es correcto el ejercicio?</translation>
    </message>
    <message>
        <source>Drop These Cases</source>
        <translation>Descartar estos casos</translation>
    </message>
    <message>
        <source>The Exercise Is Right</source>
        <translation>El ejercicio es correcto</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>This is the smallest. Is such a board part of what you set?</source>
        <translation>Este es el menor. ¿Forma un tablero así parte de lo que pediste?</translation>
    </message>
    <message>
        <source>Dropped cases count for nobody. To keep such boards from students too, have the solution exit with the status 3 on them.</source>
        <translation>Los casos descartados no cuentan para nadie. Para que tampoco lleguen a la clase, haz que la solución termine con el código 3 en esos tableros.</translation>
    </message>
</context>
<context>
    <name>MarkingPage</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add a mistake</source>
        <translation>Añadir un error</translation>
    </message>
    <message>
        <source>A Change to the Solution…</source>
        <translation>Un cambio en la solución…</translation>
    </message>
    <message>
        <source>A Wrong Program…</source>
        <translation>Un programa erróneo…</translation>
    </message>
    <message>
        <source>Known mistakes</source>
        <translation>Errores conocidos</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Choose a judge…</source>
        <translation>Elegir un juez…</translation>
    </message>
    <message>
        <source>A student whose program goes wrong just as one of these does gets its hint.</source>
        <translation>Si un programa falla igual que uno de estos, quien lo escribió recibe su pista.</translation>
    </message>
    <message>
        <source>A judge is needed only where several answers are right. It gets three files: the input, the solution&apos;s output and the student&apos;s. Status 0 is right, and 1 wrong.</source>
        <translation>Solo hace falta un juez si hay varias respuestas correctas. Recibe tres archivos: la entrada, la salida de la solución y la de la entrega. El estado 0 es correcto, y el 1, incorrecto.</translation>
    </message>
    <message>
        <source>Choose the Judge</source>
        <translation>Elegir el juez</translation>
    </message>
    <message>
        <source>No judge: outputs are compared</source>
        <translation>Sin juez: se comparan las salidas</translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation>Juez: %1</translation>
    </message>
    <message>
        <source>Mistake %1</source>
        <translation>Error %1</translation>
    </message>
    <message>
        <source>Choose a Wrong Program</source>
        <translation>Elegir un programa erróneo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Compare outputs instead</source>
        <translation>Comparar las salidas en su lugar</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>&amp;Nueva lección</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a Lesson or Boards in Text</source>
        <translation>Abrir una lección o tableros en texto</translation>
    </message>
    <message>
        <source>All files (*);;Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Todos los archivos (*);;Lecciones de Chalkgrid (*.chalkgrid)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open &amp;Built-in Lesson</source>
        <translation>Abrir lección &amp;incluida</translation>
    </message>
    <message>
        <source>Run a Program on the Boar&amp;d…</source>
        <translation>Ejecutar un &amp;programa en el tablero…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Elegir un programa</translation>
    </message>
    <message>
        <source>Source files (%1)</source>
        <translation>Archivos de código (%1)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Paste Boards</source>
        <translation>&amp;Pegar tableros</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copiar como texto</translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation>Copiado como texto.</translation>
    </message>
    <message>
        <source>Zoom &amp;In	+</source>
        <translation>&amp;Acercar	+</translation>
    </message>
    <message>
        <source>Zoom &amp;Out	−</source>
        <translation>A&amp;lejar	−</translation>
    </message>
    <message>
        <source>&amp;Fit the Board	0</source>
        <translation>A&amp;justar el tablero	0</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;ema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Texto &amp;más grande</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Texto más pe&amp;queño</translation>
    </message>
    <message>
        <source>&amp;Usual Text Size</source>
        <translation>Texto de tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>&amp;Reducir animaciones</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Nuevo tablero</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>&amp;Cambiar nombre</translation>
    </message>
    <message>
        <source>&amp;Delete Board</source>
        <translation>&amp;Eliminar tablero</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Tablero &amp;anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Board</source>
        <translation>Tablero &amp;siguiente</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>S&amp;ubir</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>Al a&amp;zar</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Next M&amp;ode</source>
        <translation>Siguiente &amp;modo</translation>
    </message>
    <message>
        <source>&amp;Play or Pause	Space</source>
        <translation>&amp;Reproducir o pausar	Espacio</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso &amp;adelante</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso a&amp;trás</translation>
    </message>
    <message>
        <source>Step by &amp;Move, Rule or Program</source>
        <translation>Avanzar por &amp;movimiento, regla o programa</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>&amp;Ocultar respuestas</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Sin respuestas</translation>
    </message>
    <message>
        <source>Re&amp;veal the Answer</source>
        <translation>R&amp;evelar la respuesta</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>&amp;Teclas y gestos</translation>
    </message>
    <message>
        <source>&amp;About Chalkgrid</source>
        <translation>&amp;Acerca de Chalkgrid</translation>
    </message>
    <message>
        <source>About Chalkgrid</source>
        <translation>Acerca de Chalkgrid</translation>
    </message>
    <message>
        <source>Chalkgrid %1

Three classic grid exercises, shown step by step.
Built with Qt %2.</source>
        <translation>Chalkgrid %1

Tres ejercicios clásicos de cuadrícula, paso a paso.
Hecho con Qt %2.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are model-translated and unreviewed.</source>
        <translation>Los textos en alemán y español los ha traducido un modelo y no están revisados.</translation>
    </message>
</context>
<context>
    <name>MinimaxOverlay</name>
    <message>
        <source>unknown</source>
        <translation>sin saber</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gana</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 pierde</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>in ?</source>
        <translation>en ?</translation>
    </message>
    <message>
        <source>lost the win</source>
        <translation>ya no gana</translation>
    </message>
    <message>
        <source>lost the draw</source>
        <translation>ya no empata</translation>
    </message>
</context>
<context>
    <name>MinimaxRecording</name>
    <message numerus="yes">
        <source>↑ %n row above|↑ %n rows above</source>
        <translation>
            <numerusform>↑ %n nivel arriba</numerusform>
            <numerusform>↑ %n niveles arriba</numerusform>
        </translation>
    </message>
    <message>
        <source>cut</source>
        <translation>podado</translation>
    </message>
    <message>
        <source>The tree is too large to step through</source>
        <translation>El árbol es demasiado grande para ir paso a paso</translation>
    </message>
    <message>
        <source>That is for up to %1 empty cells, and this board has %2.</source>
        <translation>Sirve para un máximo de %1 casillas vacías, y este tablero tiene %2.</translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation>Nada que resolver</translation>
    </message>
    <message>
        <source>No game reaches this board.</source>
        <translation>Ninguna partida llega a este tablero.</translation>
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
        <translation>  si acabó: devolver su valor</translation>
    </message>
    <message>
        <source>  for each empty cell:</source>
        <translation>  para cada casilla vacía:</translation>
    </message>
    <message>
        <source>    v = value(board + move)</source>
        <translation>    v = value(board + move)</translation>
    </message>
    <message>
        <source>    X keeps max, O keeps min</source>
        <translation>    X toma max, O toma min</translation>
    </message>
    <message>
        <source>    X raises α, O lowers β</source>
        <translation>    X sube α, O baja β</translation>
    </message>
    <message>
        <source>    if α ≥ β: skip the rest</source>
        <translation>    si α ≥ β: omitir el resto</translation>
    </message>
    <message>
        <source>  return the best</source>
        <translation>  devolver el mejor</translation>
    </message>
    <message>
        <source>Cut: X can get at least %1 here, but O can already hold X to %2 by an earlier move. O gains nothing this way, so the other moves are skipped.</source>
        <translation>Poda: X logra aquí al menos %1, pero O ya puede dejar a X en %2 con una jugada anterior. O no gana nada por aquí, así que se omiten las demás jugadas.</translation>
    </message>
    <message>
        <source>Cut: O can hold X to %1 or less here, but X is already sure of %2 by an earlier move. X gains nothing this way, so the other moves are skipped.</source>
        <translation>Poda: O puede dejar aquí a X en %1 o menos, pero X ya se asegura %2 con una jugada anterior. X no gana nada por aquí, así que se omiten las demás jugadas.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>aún ninguno</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>turno</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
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
        <translation>mejor</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>visitados</translation>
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
        <translation>%1 prueba en %2.</translation>
    </message>
    <message>
        <source>The game is drawn, which scores 0.</source>
        <translation>La partida acaba en empate, que vale 0.</translation>
    </message>
    <message>
        <source>X has won, which scores +1.</source>
        <translation>Ha ganado X, lo que vale +1.</translation>
    </message>
    <message>
        <source>O has won, which scores −1.</source>
        <translation>Ha ganado O, lo que vale −1.</translation>
    </message>
    <message>
        <source>Now %1 is to move, and the value depends on the boards below.</source>
        <translation>Ahora juega %1, y el valor depende de los tableros de abajo.</translation>
    </message>
    <message>
        <source>%1 is passed up. %2&apos;s best so far is %3.</source>
        <translation>Sube %1. Lo mejor para %2 hasta ahora es %3.</translation>
    </message>
    <message>
        <source>%1 is passed up. That was the last move, so %2&apos;s best, %3, is the value here.</source>
        <translation>Sube %1. Era la última jugada, así que lo mejor para %2, %3, es el valor aquí.</translation>
    </message>
    <message>
        <source>%1 is passed up, and that was the last move. After the cuts below, the value here is only known to be %2%3, which is enough.</source>
        <translation>Sube %1, y era la última jugada. Tras las podas de abajo, solo se sabe que el valor aquí es %2%3, y con eso basta.</translation>
    </message>
    <message>
        <source>Minimax with alpha-beta</source>
        <translation>Minimax con alfa-beta</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>α is what X is already sure of, and β what O is. Between them is all that can still matter.</source>
        <translation>α es lo que X ya tiene asegurado, y β lo de O. Solo importa lo que queda entre ambos.</translation>
    </message>
    <message>
        <source>+1 is a win for X, 0 a draw and −1 a win for O. X takes the highest below, and O the lowest.</source>
        <translation>+1 es victoria de X, 0 empate y −1 victoria de O. X toma el valor más alto de abajo, y O el más bajo.</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Empate con juego perfecto</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>%1 gana con juego perfecto</translation>
    </message>
    <message>
        <source>The value is %1. Boards visited: %L2 by plain minimax, %L3 with alpha-beta.</source>
        <translation>El valor es %1. Tableros visitados: %L2 con minimax simple, %L3 con alfa-beta.</translation>
    </message>
</context>
<context>
    <name>PermissionDialog</name>
    <message>
        <source>Run This Exercise&apos;s Programs?</source>
        <translation>¿Ejecutar los programas de este ejercicio?</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Run Them</source>
        <translation>Ejecutarlos</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Archivos: %1</translation>
    </message>
    <message>
        <source>You are asked only once for these files.</source>
        <translation>Solo se te pregunta una vez por estos archivos.</translation>
    </message>
    <message>
        <source>“%1” has programs of its own, which answer new boards and judge students&apos; work.</source>
        <translation>«%1» tiene programas propios, que responden a tableros nuevos y juzgan las entregas.</translation>
    </message>
    <message>
        <source>They run confined: away from your files, and with no network.</source>
        <translation>Se ejecutan aislados: sin acceso a tus archivos ni a la red.</translation>
    </message>
    <message>
        <source>They would run with your rights, since this computer cannot confine them: %1.</source>
        <translation>Se ejecutarían con tus permisos, ya que este equipo no puede aislarlos: %1.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>This build of Chalkgrid cannot write SVG. A PDF scales as well.</source>
        <translation>Esta versión de Chalkgrid no puede escribir SVG. Un PDF se escala igual de bien.</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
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
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The title above</source>
        <translation>El título arriba</translation>
    </message>
    <message>
        <source>The verdict or question below</source>
        <translation>El veredicto o la pregunta abajo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Primer movimiento</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Último paso</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Último movimiento</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>Sharp at any size.</source>
        <translation>Nítida a cualquier tamaño.</translation>
    </message>
    <message>
        <source>%1 This board has no moves to play.</source>
        <translation>%1 Este tablero no tiene movimientos que reproducir.</translation>
    </message>
    <message>
        <source>%1 Steps: %2, of at most %3. The preview is the last frame.</source>
        <translation>%1 Pasos: %2 de un máximo de %3. La vista previa es el último fotograma.</translation>
    </message>
    <message>
        <source>%1 Moves: %2, of at most %3. The preview is the last frame.</source>
        <translation>%1 Movimientos: %2 de un máximo de %3. La vista previa es el último fotograma.</translation>
    </message>
</context>
<context>
    <name>PieceSet</name>
    <message>
        <source>There is no shape “%1”, so another is drawn. The shapes are: %2.</source>
        <translation>No existe la forma «%1», así que se dibuja otra. Las formas son: %2.</translation>
    </message>
    <message>
        <source>There is no colour “%1”, so another is used. Write #rrggbb, or one of: %2.</source>
        <translation>No existe el color «%1», así que se usa otro. Escribe #rrggbb o uno de estos: %2.</translation>
    </message>
    <message>
        <source>a disc</source>
        <translation>un disco</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>un triángulo</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>un rombo</translation>
    </message>
    <message>
        <source>a star</source>
        <translation>una estrella</translation>
    </message>
    <message>
        <source>a cross</source>
        <translation>una cruz</translation>
    </message>
    <message>
        <source>a ring</source>
        <translation>un anillo</translation>
    </message>
    <message>
        <source>a hexagon</source>
        <translation>un hexágono</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>un cuadrado</translation>
    </message>
    <message>
        <source>a brick wall</source>
        <translation>una pared de ladrillo</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>una bandera</translation>
    </message>
    <message>
        <source>a crown</source>
        <translation>una corona</translation>
    </message>
    <message>
        <source>a spiked ball</source>
        <translation>una bola con pinchos</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>una casilla vacía</translation>
    </message>
</context>
<context>
    <name>ProgramActions</name>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>%1 seems to be written for %2.</source>
        <translation>%1 parece escrito para «%2».</translation>
    </message>
    <message>
        <source>This tab is %1.</source>
        <translation>Esta pestaña es «%1».</translation>
    </message>
    <message>
        <source>Open It There</source>
        <translation>Abrir allí</translation>
    </message>
    <message>
        <source>Open It Here</source>
        <translation>Abrir aquí</translation>
    </message>
    <message>
        <source>Add Exercise</source>
        <translation>Añadir ejercicio</translation>
    </message>
    <message>
        <source>Solve &amp;It, or Step Through the Program</source>
        <translation>Resol&amp;ver o recorrer el programa</translation>
    </message>
    <message>
        <source>Step &amp;Over a Call</source>
        <translation>A la &amp;línea siguiente</translation>
    </message>
    <message>
        <source>To the First &amp;Difference</source>
        <translation>A la primera &amp;diferencia</translation>
    </message>
    <message>
        <source>To the S&amp;mallest Failure</source>
        <translation>Al &amp;fallo más pequeño</translation>
    </message>
    <message>
        <source>Next Hin&amp;t on the Program</source>
        <translation>Si&amp;guiente pista sobre el programa</translation>
    </message>
    <message>
        <source>Report on the Pro&amp;gram</source>
        <translation>&amp;Informe del programa</translation>
    </message>
    <message>
        <source>Step Through the So&amp;lution</source>
        <translation>Recorrer la &amp;solución</translation>
    </message>
</context>
<context>
    <name>ProgrammingTask</name>
    <message>
        <source>The WarBoats library, or a whole program in %1.</source>
        <translation>La biblioteca WarBoats, o un programa completo en %1.</translation>
    </message>
    <message>
        <source>A SnakeMove class, or a whole program in %1.</source>
        <translation>Una clase SnakeMove, o un programa completo en %1.</translation>
    </message>
    <message>
        <source>A whole program in %1.</source>
        <translation>Un programa completo en %1.</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
</context>
<context>
    <name>RecordingText</name>
    <message>
        <source>It crashes here: %1</source>
        <translation>Aquí se cierra inesperadamente: %1</translation>
    </message>
    <message>
        <source>It makes no step for five seconds, and was stopped here.</source>
        <translation>No da ningún paso en cinco segundos, y se detuvo aquí.</translation>
    </message>
    <message numerus="yes">
        <source>It was stopped after %Ln step. Is this an endless loop?|It was stopped after %Ln steps. Is this an endless loop?</source>
        <translation>
            <numerusform>Se detuvo tras %Ln paso. ¿Es un bucle infinito?</numerusform>
            <numerusform>Se detuvo tras %Ln pasos. ¿Es un bucle infinito?</numerusform>
        </translation>
    </message>
    <message>
        <source>The call at line %1 never ends: it is made again with every variable as it was.</source>
        <translation>La llamada de la línea %1 nunca termina: se repite con todas las variables igual que antes.</translation>
    </message>
    <message>
        <source>The loop at line %1 never ends: it has come round with every variable as it was.</source>
        <translation>El bucle de la línea %1 nunca termina: ha dado la vuelta con todas las variables igual que antes.</translation>
    </message>
    <message>
        <source>The recording goes no further.</source>
        <translation>La grabación no llega más allá.</translation>
    </message>
    <message>
        <source>It ends with the right answer.</source>
        <translation>Termina con la respuesta correcta.</translation>
    </message>
    <message>
        <source>It ends with a wrong answer.</source>
        <translation>Termina con una respuesta errónea.</translation>
    </message>
    <message>
        <source>next item</source>
        <translation>siguiente elemento</translation>
    </message>
    <message>
        <source>no more</source>
        <translation>no hay más</translation>
    </message>
    <message>
        <source>the whole test: true</source>
        <translation>toda la condición: verdadera</translation>
    </message>
    <message>
        <source>the whole test: false</source>
        <translation>toda la condición: falsa</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadero</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>devuelve %1</translation>
    </message>
    <message>
        <source>%1(%2) returns %3.</source>
        <translation>%1(%2) devuelve %3.</translation>
    </message>
    <message>
        <source>at row %1, column %2</source>
        <translation>en la fila %1, columna %2</translation>
    </message>
    <message>
        <source>at row %1, column %2, off the board</source>
        <translation>en la fila %1, columna %2, fuera del tablero</translation>
    </message>
    <message>
        <source>Expected:
%1
Got:
%2
</source>
        <translation>Esperado:
%1
Obtenido:
%2
</translation>
    </message>
    <message>
        <source>Standard error:
%1
</source>
        <translation>Salida de error:
%1
</translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
</context>
<context>
    <name>ReportOutline</name>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Got</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>The board after it</source>
        <translation>El tablero después</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Devuelto</translation>
    </message>
    <message>
        <source>It printed</source>
        <translation>Imprimió</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Salida de error</translation>
    </message>
    <message>
        <source>What the failures have in common:</source>
        <translation>Lo que tienen en común los fallos:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Where to look, the likeliest place first:</source>
        <translation>Dónde mirar, empezando por lo más probable:</translation>
    </message>
    <message>
        <source>Where to look:</source>
        <translation>Dónde mirar:</translation>
    </message>
    <message>
        <source>Right answers, form aside</source>
        <translation>Aciertos, sin contar el formato</translation>
    </message>
    <message>
        <source>Cases passed, by group</source>
        <translation>Casos superados, por grupo</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Programa: %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>Smallest failing call</source>
        <translation>La llamada fallida más pequeña</translation>
    </message>
    <message>
        <source>Smallest failing input</source>
        <translation>Menor entrada que falla</translation>
    </message>
</context>
<context>
    <name>ResultsFolder</name>
    <message>
        <source>%1: Chalkgrid did not write this, or it has been changed since, so it is not overwritten. Move it away, or choose another folder.</source>
        <translation>%1: Chalkgrid no escribió este archivo, o ha cambiado desde entonces, así que no se sobrescribe. Muévelo o elige otra carpeta.</translation>
    </message>
    <message>
        <source>%1 holds the results of another class, which would be lost. Choose another folder.</source>
        <translation>%1 contiene los resultados de otra clase, que se perderían. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>%1 holds the results of another exercise, which would be lost. Choose another folder.</source>
        <translation>%1 contiene los resultados de otro ejercicio, que se perderían. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>%1: cannot write: this folder cannot be made, or takes no files.</source>
        <translation>%1: no se puede escribir: la carpeta no se puede crear o no admite archivos.</translation>
    </message>
</context>
<context>
    <name>ReviewBook</name>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
    <message>
        <source>%1 is damaged, and cannot be set aside.</source>
        <translation>%1 está dañado y no se puede apartar.</translation>
    </message>
</context>
<context>
    <name>RouteOverlay</name>
    <message>
        <source>no route</source>
        <translation>sin ruta</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>It is not named as the rest of the download is. Is it a student&apos;s?</source>
        <translation>No se llama como el resto de la descarga. ¿Es una entrega?</translation>
    </message>
    <message>
        <source>%1: expected a folder with a source file or a subfolder for each student, or a platform&apos;s download.</source>
        <translation>%1: se esperaba una carpeta con un archivo fuente o una subcarpeta por estudiante, o la descarga de una plataforma.</translation>
    </message>
    <message>
        <source>Several hand-ins had this name, so it does not tell whose work this is.</source>
        <translation>Varias entregas tenían este nombre, así que no indica de quién es el trabajo.</translation>
    </message>
    <message>
        <source>%1 is a link to a classmate&apos;s work.</source>
        <translation>%1 es un enlace al trabajo de otra persona de la clase.</translation>
    </message>
    <message>
        <source>%1 could not be unpacked. %2</source>
        <translation>No se pudo descomprimir %1. %2</translation>
    </message>
    <message>
        <source>submission_metadata.yml is missing or damaged, or does not say whose work this is.</source>
        <translation>submission_metadata.yml falta, está dañado o no dice de quién es este trabajo.</translation>
    </message>
    <message>
        <source>Their last attempt holds no program, so an earlier one was checked.</source>
        <translation>Su último intento no contiene ningún programa, así que se comprobó uno anterior.</translation>
    </message>
    <message>
        <source>The dates of the attempts do not tell which is the latest. Unpack the download, and remove the others.</source>
        <translation>Las fechas de los intentos no indican cuál es el último. Descomprime la descarga y quita los demás.</translation>
    </message>
    <message>
        <source>Another hand-in has this name and another number. They are taken for two students.</source>
        <translation>Otra entrega tiene este nombre y otro número. Se toman por dos estudiantes.</translation>
    </message>
    <message>
        <source>The solution rejects it, and does not say why.</source>
        <translation>La solución lo rechaza y no dice por qué.</translation>
    </message>
    <message>
        <source>The function %1, or a whole program that reads one board, in %2.</source>
        <translation>La función %1, o un programa completo que lea un tablero, en %2.</translation>
    </message>
    <message>
        <source>A whole program in %1, which reads one board.</source>
        <translation>Un programa completo en %1 que lea un tablero.</translation>
    </message>
    <message>
        <source>The judge says: %1</source>
        <translation>El juez dice: %1</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 varies between runs, so nothing can be judged by it. Is chance at work, or memory that was never set?</source>
        <translation>El %1 del ejercicio varía entre ejecuciones, así que no sirve para juzgar. ¿Interviene el azar o memoria sin inicializar?</translation>
    </message>
    <message>
        <source>One answer:
%1

Another:
%2</source>
        <translation>Una respuesta:
%1

Otra:
%2</translation>
    </message>
    <message>
        <source>%1 uses %2, so sharing the exercise would give the solution away.</source>
        <translation>%1 usa %2, así que compartir el ejercicio revelaría la solución.</translation>
    </message>
    <message>
        <source>There is no %1 in this folder.</source>
        <translation>No hay ningún %1 en esta carpeta.</translation>
    </message>
    <message>
        <source>On a judge, hand in your language&apos;s starter files from the attachments, with the function filled in. They read a case and print its result as the samples show.</source>
        <translation>En un juez en línea, entrega las plantillas de tu lenguaje que hay en los adjuntos, con la función completada. Leen un caso e imprimen su resultado como en los ejemplos.</translation>
    </message>
    <message>
        <source>The board:</source>
        <translation>El tablero:</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 does not end in time.</source>
        <translation>El %1 del ejercicio no termina a tiempo.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 prints far too much.</source>
        <translation>El %1 del ejercicio imprime demasiado.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 crashes (%2).</source>
        <translation>El %1 del ejercicio se cierra inesperadamente (%2).</translation>
    </message>
    <message>
        <source>%1 is said to return “%2”, but the exercise&apos;s %3 returns something else.</source>
        <translation>Se indica que %1 devuelve «%2», pero el %3 del ejercicio devuelve otra cosa.</translation>
    </message>
    <message>
        <source>It returns:
%1</source>
        <translation>Devuelve:
%1</translation>
    </message>
    <message>
        <source>Some results do not fit an int of C, C++ or Java, so a function there fails as it is declared. Use smaller numbers, or tell students to use long.</source>
        <translation>Algunos resultados no caben en un int de C, C++ o Java, así que allí la función falla tal como está declarada. Usa números menores o pide a la clase que use long.</translation>
    </message>
    <message>
        <source>Every game ends with its first move, since play ends when the answer differs from the empty board&apos;s. Give one answer for as long as a game goes on, or do without turns.</source>
        <translation>Cada partida acaba en la primera jugada, porque el juego termina cuando la respuesta difiere de la del tablero vacío. Da la misma respuesta mientras siga la partida, o prescinde de los turnos.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 prints nothing on any board.</source>
        <translation>El %1 del ejercicio no imprime nada con ningún tablero.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 rejects the solution&apos;s own answer.</source>
        <translation>El %1 del ejercicio rechaza la respuesta de la propia solución.</translation>
    </message>
    <message>
        <source>This is the students&apos; copy, so they have every case and its answer. Mark with the exercise itself.</source>
        <translation>Esta es la copia para estudiantes, así que tienen todos los casos con sus respuestas. Califica con el ejercicio original.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 rejects nearly every board: it accepts %L2 of the %L3 that were tried. Give examples that it accepts, to grow cases from.</source>
        <translation>El %1 del ejercicio rechaza casi todos los tableros: acepta %L2 de los %L3 probados. Da ejemplos que acepte, para generar casos a partir de ellos.</translation>
    </message>
    <message>
        <source>The exercise has too few boards to keep enough from the students&apos; copy, so a table of its answers can get full marks. Read the work that passes.</source>
        <translation>El ejercicio tiene muy pocos tableros para dejar bastantes fuera de la copia para estudiantes, así que una tabla de respuestas puede sacar la nota máxima. Lee los trabajos que lo superen.</translation>
    </message>
    <message>
        <source>No case shows the mistake “%1”, so a program that makes it passes. Give an example that shows it.</source>
        <translation>Ningún caso muestra el error «%1», así que un programa que lo cometa los supera todos. Da un ejemplo que lo muestre.</translation>
    </message>
    <message>
        <source>Every case has the same answer, so a program that only prints it passes. Give examples with other answers.</source>
        <translation>Todos los casos tienen la misma respuesta, así que basta con imprimirla para superarlos. Da ejemplos con otras respuestas.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 accepts an empty output, so it may accept anything.</source>
        <translation>El %1 del ejercicio acepta una salida vacía, así que quizá acepte cualquier cosa.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 does not compile.</source>
        <translation>El %1 del ejercicio no compila.</translation>
    </message>
    <message>
        <source>The exercise&apos;s %1 cannot run. %2</source>
        <translation>El %1 del ejercicio no se puede ejecutar. %2</translation>
    </message>
    <message>
        <source>The exercise&apos;s programs have not been allowed to run on this computer.</source>
        <translation>No se ha permitido ejecutar los programas del ejercicio en este equipo.</translation>
    </message>
    <message>
        <source>%1: cannot read: %2.</source>
        <translation>%1: no se puede leer: %2.</translation>
    </message>
    <message>
        <source>%1: too much source for one program. Choose one student&apos;s work.</source>
        <translation>%1: demasiado código para un solo programa. Elige el trabajo de una sola persona.</translation>
    </message>
    <message>
        <source>This file is not text, so it cannot be shown here.</source>
        <translation>Este archivo no es texto, así que no se puede mostrar aquí.</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder.</source>
        <translation>%1: no existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>%1 is a link to a file outside the hand-in. If that file is the course&apos;s, add it to the shared files.</source>
        <translation>%1 es un enlace a un archivo de fuera de la entrega. Si ese archivo es del curso, añádelo a los archivos compartidos.</translation>
    </message>
    <message>
        <source>It lies in more than %1 other archives.</source>
        <translation>Está dentro de más de %1 archivos comprimidos.</translation>
    </message>
    <message>
        <source>There is no source file in %1.</source>
        <translation>No hay ningún archivo fuente en %1.</translation>
    </message>
    <message>
        <source>%1: no source file in %2.</source>
        <translation>%1: ningún archivo fuente en %2.</translation>
    </message>
    <message>
        <source>Handed in: %1.</source>
        <translation>Entregado: %1.</translation>
    </message>
    <message>
        <source>The shared files cannot be used. %1</source>
        <translation>No se pueden usar los archivos compartidos. %1</translation>
    </message>
    <message>
        <source>The program takes too long to compile.</source>
        <translation>El programa tarda demasiado en compilar.</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>El programa no compila.</translation>
    </message>
    <message>
        <source>%1, or for a result of another size: %2</source>
        <translation>%1, o para un resultado de otro tamaño: %2</translation>
    </message>
    <message>
        <source>In %1, %2 gets a copy of the board, since its type has no &amp;.</source>
        <translation>En %1, %2 recibe una copia del tablero, porque su tipo no lleva &amp;.</translation>
    </message>
    <message>
        <source>In %1, %2 takes or returns something else than is wanted.</source>
        <translation>En %1, %2 recibe o devuelve algo distinto de lo que se pide.</translation>
    </message>
    <message>
        <source>%1 has no class %2 with a method %3.</source>
        <translation>%1 no tiene una clase %2 con un método %3.</translation>
    </message>
    <message>
        <source>%1 has no function %2.</source>
        <translation>%1 no tiene una función %2.</translation>
    </message>
    <message>
        <source>%1 has no function %2, only %3.</source>
        <translation>%1 no tiene una función %2, solo %3.</translation>
    </message>
    <message>
        <source>%1 Write it as: %2</source>
        <translation>%1 Escríbela así: %2</translation>
    </message>
    <message>
        <source>Both %1 and %2 define %3. Leave one of them out.</source>
        <translation>Tanto %1 como %2 definen %3. Quita uno de los dos.</translation>
    </message>
    <message>
        <source>The program needs Java %1, and this computer has Java %2. Install a newer JDK. Or write a class with public static void main(String[] args), and print with System.out.</source>
        <translation>El programa necesita Java %1, y este equipo tiene Java %2. Instala un JDK más reciente. O escribe una clase con public static void main(String[] args) e imprime con System.out.</translation>
    </message>
    <message>
        <source>There is no main method, and no class such as the exercise asks for.</source>
        <translation>No hay método main ni una clase como la que pide el ejercicio.</translation>
    </message>
    <message>
        <source>On the failing input, “%1” gets to its end, at line %2 of %3, and meets no return. Every way through it must return a value.</source>
        <translation>Con la entrada que falla, «%1» llega a su final, en la línea %2 de %3, sin encontrar un return. Todos sus caminos deben devolver un valor.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 is compiled %2: its source is needed.</source>
        <translation>%1 es %2 compilado: hace falta su código fuente.</translation>
    </message>
    <message>
        <source>%1 is a compiled program: its source is needed.</source>
        <translation>%1 es un programa compilado: hace falta su código fuente.</translation>
    </message>
    <message>
        <source>%1 is a notebook with no %2 code in it, or is damaged.</source>
        <translation>%1 es un cuaderno sin código %2, o está dañado.</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 está en %2.</translation>
    </message>
    <message>
        <source>%1 has a second ending: if it is plain text, name it %2.</source>
        <translation>%1 tiene una segunda extensión: si es texto plano, llámalo %2.</translation>
    </message>
    <message>
        <source>a segmentation fault. It used memory that is not its own, perhaps outside an array.</source>
        <translation>una violación de segmento. Usó memoria que no es suya, quizá fuera de un array.</translation>
    </message>
    <message>
        <source>an arithmetic error, most likely a division by zero.</source>
        <translation>un error aritmético, seguramente una división por cero.</translation>
    </message>
    <message>
        <source>%1 is a header of Windows alone, and no part of standard C or C++. Do without it: a program that is checked need not wait for a key.</source>
        <translation>%1 es una cabecera exclusiva de Windows y no forma parte del C ni del C++ estándar. Prescinde de ella: un programa que se comprueba no necesita esperar una tecla.</translation>
    </message>
    <message>
        <source>If the course supplies that header, add it to the shared files.</source>
        <translation>Si el curso proporciona esa cabecera, añádela a los archivos compartidos.</translation>
    </message>
    <message>
        <source>Only compilers for Windows have %1. Use the standard function, without the _s.</source>
        <translation>Solo los compiladores para Windows tienen %1. Usa la función estándar, sin el _s.</translation>
    </message>
    <message>
        <source>There is no main function, and nothing such as the exercise asks for.</source>
        <translation>No hay función main ni nada de lo que pide el ejercicio.</translation>
    </message>
    <message>
        <source>Stepping through C and C++ needs a gdb with its Python support, which %1 lacks. %2</source>
        <translation>Para ir paso a paso en C y C++ hace falta un gdb con soporte de Python, y %1 no lo tiene. %2</translation>
    </message>
    <message>
        <source>It is written for Python 2, and is run with Python 3: print needs brackets.</source>
        <translation>Está escrito para Python 2 y se ejecuta con Python 3: print necesita paréntesis.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH, and stepping through C and C++ needs it.</source>
        <translation>%1 no está en el PATH, y hace falta para ir paso a paso en C y C++.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH, and this program needs it.</source>
        <translation>%1 no está en el PATH, y este programa lo necesita.</translation>
    </message>
    <message>
        <source>If you have it, name its folder under Solve it &gt; Options in the window.</source>
        <translation>Si lo tienes, indica su carpeta en Resolver &gt; Opciones, en la ventana.</translation>
    </message>
    <message>
        <source>%1 does not work on this computer, so the program was not checked. Mend or reinstall it.</source>
        <translation>%1 no funciona en este equipo, así que no se comprobó el programa. Repáralo o reinstálalo.</translation>
    </message>
    <message>
        <source>A limit of %1 MiB on memory is too small for a program in %2, so this one was not judged. Raise --memory.</source>
        <translation>Un límite de memoria de %1 MiB es muy poco para un programa en %2, así que este no se juzgó. Aumenta --memory.</translation>
    </message>
    <message>
        <source>The tools for %1 do not work when confined, so the program was not checked. Put a usual installation first on the PATH or, if you trust the program, check it unconfined.</source>
        <translation>Las herramientas de %1 no funcionan aisladas, así que no se comprobó el programa. Pon una instalación normal al principio del PATH o, si confías en el programa, compruébalo sin aislar.</translation>
    </message>
    <message>
        <source>Every case has been dropped.</source>
        <translation>Se han descartado todos los casos.</translation>
    </message>
    <message>
        <source>The compiler is confined: it reads only the system&apos;s files and the hand-in.</source>
        <translation>El compilador está aislado: solo lee los archivos del sistema y la entrega.</translation>
    </message>
    <message>
        <source>The archive %1 was not opened. %2</source>
        <translation>No se abrió el archivo comprimido %1. %2</translation>
    </message>
    <message>
        <source>There are only starter files, and none has been changed.</source>
        <translation>Solo hay plantillas, y ninguna se ha modificado.</translation>
    </message>
    <message>
        <source>There is no source file %1. There are: %2.</source>
        <translation>No existe el archivo fuente %1. Hay: %2.</translation>
    </message>
    <message>
        <source>There are only headers. Choose the source file, or its folder.</source>
        <translation>Solo hay cabeceras. Elige el archivo fuente o su carpeta.</translation>
    </message>
    <message>
        <source>Several files could be the program: %1.</source>
        <translation>Varios archivos podrían ser el programa: %1.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Before Linux 6.7, the network is not confined while %1 is recorded.</source>
        <translation>Antes de Linux 6.7, la red no se aísla mientras se graba %1.</translation>
    </message>
    <message>
        <source>An input</source>
        <translation>Una entrada</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>Su salida</translation>
    </message>
    <message>
        <source>The program could not be recorded on this computer.</source>
        <translation>No se pudo grabar el programa en este equipo.</translation>
    </message>
    <message>
        <source>Cannot find a free port</source>
        <translation>No se encuentra un puerto libre</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Cannot make a socket</source>
        <translation>No se puede crear un socket</translation>
    </message>
    <message>
        <source>Cannot start %1, which is a part of Chalkgrid</source>
        <translation>No se puede iniciar %1, que forma parte de Chalkgrid</translation>
    </message>
    <message>
        <source>Cannot start %1</source>
        <translation>No se puede iniciar %1</translation>
    </message>
    <message>
        <source>The run was ended from outside. Check again.</source>
        <translation>La ejecución se terminó desde fuera. Vuelve a comprobar.</translation>
    </message>
    <message>
        <source>Cannot confine the program</source>
        <translation>No se puede aislar el programa</translation>
    </message>
    <message>
        <source>Cannot start %1. Is it installed, on the PATH and executable?</source>
        <translation>No se puede iniciar %1. ¿Está instalado, en el PATH y es ejecutable?</translation>
    </message>
    <message>
        <source>Cannot make a pipe</source>
        <translation>No se puede crear una tubería</translation>
    </message>
    <message>
        <source>Cannot make a file of the input</source>
        <translation>No se puede crear un archivo con la entrada</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>código de salida %1</translation>
    </message>
    <message>
        <source>segmentation fault, and ulimit allows a stack of only %1 MiB</source>
        <translation>violación de segmento, y ulimit solo permite una pila de %1 MiB</translation>
    </message>
    <message>
        <source>its kernel has no Landlock, which came with Linux 5.13</source>
        <translation>su núcleo no tiene Landlock, que llegó con Linux 5.13</translation>
    </message>
    <message>
        <source>its kernel has no seccomp</source>
        <translation>su núcleo no tiene seccomp</translation>
    </message>
    <message>
        <source>On Debian and Ubuntu: sudo apt install %1</source>
        <translation>En Debian y Ubuntu: sudo apt install %1</translation>
    </message>
    <message>
        <source>Chalkgrid can do that only on Linux</source>
        <translation>Chalkgrid solo puede hacerlo en Linux</translation>
    </message>
    <message>
        <source>Your system&apos;s package manager has it.</source>
        <translation>Está en el gestor de paquetes de tu sistema.</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>desbordamiento de pila</translation>
    </message>
    <message>
        <source>started more than %1 processes</source>
        <translation>inició más de %1 procesos</translation>
    </message>
    <message>
        <source>started more than %1 threads</source>
        <translation>inició más de %1 hilos</translation>
    </message>
    <message>
        <source>wrote more than %1 MiB of files</source>
        <translation>escribió más de %1 MiB en archivos</translation>
    </message>
    <message>
        <source>Windows refuses to limit the program, so it was not run.</source>
        <translation>Windows se niega a limitar el programa, así que no se ejecutó.</translation>
    </message>
    <message>
        <source>Windows error 0x%1</source>
        <translation>error de Windows 0x%1</translation>
    </message>
    <message>
        <source>on Windows, nothing keeps them from your files or the network</source>
        <translation>en Windows, nada les impide acceder a tus archivos o a la red</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2 Make room there, or set TMPDIR (on Windows, TMP) to another folder.</source>
        <translation>No se puede escribir en la carpeta temporal %1: %2 Libera espacio allí, o apunta TMPDIR (en Windows, TMP) a otra carpeta.</translation>
    </message>
    <message>
        <source>It is full, missing or read-only.</source>
        <translation>Está llena, no existe o es de solo lectura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
</context>
<context>
    <name>SampleRecording</name>
    <message>
        <source>for each layout of the fleet</source>
        <translation>para cada disposición</translation>
    </message>
    <message>
        <source>that fits the shots:</source>
        <translation>acorde con los disparos:</translation>
    </message>
    <message>
        <source>  if a boat is on the cell:</source>
        <translation>  si un barco cubre la casilla:</translation>
    </message>
    <message>
        <source>    it counts for the cell</source>
        <translation>    cuenta para la casilla</translation>
    </message>
    <message>
        <source>chance = those / all layouts</source>
        <translation>chance = esas / todas</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>casilla</translation>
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
        <translation>Una búsqueda breve no halló ninguna disposición así, pero podría haberla.</translation>
    </message>
    <message>
        <source>No layout that fits the shots has a boat there.</source>
        <translation>Ninguna disposición acorde con los disparos tiene un barco ahí.</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>muestra</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>There are too many layouts to lay them all.</source>
        <translation>Hay demasiadas disposiciones para mostrarlas todas.</translation>
    </message>
    <message>
        <source>The boats could lie like this, with one on the ringed cell.</source>
        <translation>Los barcos podrían estar así, con uno en la casilla del aro.</translation>
    </message>
    <message>
        <source>%1% at %2</source>
        <translation>%1&#xa0;% en %2</translation>
    </message>
    <message>
        <source>Click another cell to see its own.</source>
        <translation>Haz clic en otra casilla para ver las suyas.</translation>
    </message>
    <message>
        <source>That is an estimate, since there are too many layouts to count.</source>
        <translation>Es una estimación, pues hay demasiadas disposiciones para contarlas.</translation>
    </message>
    <message>
        <source>The only layout has a boat there.</source>
        <translation>La única disposición tiene un barco ahí.</translation>
    </message>
    <message>
        <source>The only layout has no boat there.</source>
        <translation>La única disposición no tiene ningún barco ahí.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of the %L2 layouts has a boat there.|%L1 of the %L2 layouts have a boat there.</source>
        <translation>
            <numerusform>%L1 de las %L2 disposiciones tiene un barco ahí.</numerusform>
            <numerusform>%L1 de las %L2 disposiciones tienen un barco ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Move, and step back to a shot that left one afloat.</source>
        <translation>Elige «Jugada» y retrocede a un disparo que dejara alguno a flote.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Type the number.</source>
        <translation>Escribe el número.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>The rules have not decided yet.</source>
        <translation>Las reglas aún no han decidido.</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>La respuesta está oculta.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>You got %1 of %2 at the first try.</source>
        <translation>Acertaste %1 de %2 al primer intento.</translation>
    </message>
    <message>
        <source>Put right since: %1.</source>
        <translation>Corregidas después: %1.</translation>
    </message>
    <message>
        <source>Not scored, as only a person can judge them: %1.</source>
        <translation>Sin puntuar, porque solo una persona puede juzgarlas: %1.</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Fecha: %1</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>sin puntuar</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>wrong, and right at retry %1</source>
        <translation>incorrecta, y correcta en el reintento %1</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>Given: %1 (%2)</source>
        <translation>Respuesta dada: %1 (%2)</translation>
    </message>
    <message>
        <source>Answer: %1. %2</source>
        <translation>Respuesta: %1. %2</translation>
    </message>
</context>
<context>
    <name>SearchRecording</name>
    <message>
        <source>is empty</source>
        <translation>está vacía</translation>
    </message>
    <message>
        <source>next →</source>
        <translation>sigue →</translation>
    </message>
    <message>
        <source>more</source>
        <translation>más</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>taken: %L1</source>
        <translation>sacados: %L1</translation>
    </message>
    <message>
        <source>taken: %L1, route: %L2</source>
        <translation>sacados: %L1, ruta: %L2</translation>
    </message>
    <message>
        <source>taken: %L1, no route</source>
        <translation>sacados: %L1, sin ruta</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>En anchura</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>En profundidad</translation>
    </message>
    <message numerus="yes">
        <source>%n move to the apple|%n moves to the apple</source>
        <translation>
            <numerusform>%n movimiento hasta la manzana</numerusform>
            <numerusform>%n movimientos hasta la manzana</numerusform>
        </translation>
    </message>
    <message>
        <source>stack</source>
        <translation>pila</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>cola</translation>
    </message>
    <message>
        <source>%1 = take the oldest</source>
        <extracomment>Pseudocode. Each line has room for 31 characters.</extracomment>
        <translation>%1 = sacar lo más antiguo</translation>
    </message>
    <message>
        <source>%1 = take the newest</source>
        <translation>%1 = sacar lo más nuevo</translation>
    </message>
    <message>
        <source>%1 = take lowest moves + guess</source>
        <translation>%1 = sacar mín(pasos + estim.)</translation>
    </message>
    <message>
        <source>if new or shorter: add it</source>
        <translation>si nuevo o mejor: añadir</translation>
    </message>
    <message>
        <source>if it is new: add it</source>
        <translation>si es nuevo: añadir</translation>
    </message>
    <message>
        <source>while %1 is not empty:</source>
        <translation>mientras %1 no esté vacía:</translation>
    </message>
    <message>
        <source>for each unmarked open cell:</source>
        <translation>para cada casilla libre nueva:</translation>
    </message>
    <message>
        <source>regions += 1; mark and add it</source>
        <translation>regiones += 1; marcar, añadir</translation>
    </message>
    <message>
        <source>for each open neighbour:</source>
        <translation>para cada vecino libre:</translation>
    </message>
    <message>
        <source>if new: mark and add it</source>
        <translation>si nuevo: marcar, añadir</translation>
    </message>
    <message>
        <source>return regions</source>
        <translation>devolver regiones</translation>
    </message>
    <message>
        <source>%1 = [the snake as it is]</source>
        <translation>%1 = [la serpiente actual]</translation>
    </message>
    <message>
        <source>%1 = [the start]</source>
        <translation>%1 = [el inicio]</translation>
    </message>
    <message>
        <source>if s is on the apple:</source>
        <translation>si s está en la manzana:</translation>
    </message>
    <message>
        <source>if c is the goal:</source>
        <translation>si c es la meta:</translation>
    </message>
    <message>
        <source>follow its parents back</source>
        <translation>volver por sus predecesores</translation>
    </message>
    <message>
        <source>for each safe move from s:</source>
        <translation>para cada paso seguro de s:</translation>
    </message>
    <message>
        <source>there is no route</source>
        <translation>no hay ruta</translation>
    </message>
    <message>
        <source>The next open cell with no mark begins a new region: %1.</source>
        <translation>La siguiente casilla libre sin marcar inicia una región nueva: %1.</translation>
    </message>
    <message>
        <source>The state on %1 has waited longest, so none is nearer to the start.</source>
        <translation>El estado en %1 es el que más ha esperado, así que ninguno está más cerca del inicio.</translation>
    </message>
    <message>
        <source>The cell at %1 has waited longest, so none is nearer to the start.</source>
        <translation>La casilla en %1 es la que más ha esperado, así que ninguna está más cerca del inicio.</translation>
    </message>
    <message>
        <source>That was a dead end, so the search backs up to the newest that still waits, on %1.</source>
        <translation>Era un callejón sin salida, así que la búsqueda vuelve a lo más nuevo que aún espera, en %1.</translation>
    </message>
    <message>
        <source>The state on %1 came last, so the search goes deeper along this way.</source>
        <translation>El estado en %1 llegó el último, así que la búsqueda profundiza por ahí.</translation>
    </message>
    <message>
        <source>The cell at %1 came last, so the search goes deeper along this way.</source>
        <translation>La casilla en %1 llegó la última, así que la búsqueda profundiza por ahí.</translation>
    </message>
    <message>
        <source>The state on %1 looks best: %2 so far, and at least %3 to go.</source>
        <translation>El estado en %1 parece el mejor: lleva %2 y necesita al menos %3 más.</translation>
    </message>
    <message>
        <source>The cell at %1 looks best: %2 so far, and at least %3 to go.</source>
        <translation>La casilla en %1 parece la mejor: lleva %2 y necesita al menos %3 más.</translation>
    </message>
    <message>
        <source>Every move loses or leads to a state that is known, so nothing is added.</source>
        <translation>Cada movimiento pierde o lleva a un estado conocido, así que no se añade nada.</translation>
    </message>
    <message>
        <source>Every neighbour is blocked or known already, so nothing is added.</source>
        <translation>Todos los vecinos están bloqueados o ya se conocen, así que no se añade nada.</translation>
    </message>
    <message>
        <source>New states, with this one as their parent: %1</source>
        <translation>Estados nuevos, con este como predecesor: %1</translation>
    </message>
    <message>
        <source>Only one state is known: the snake as it stands.</source>
        <translation>Solo se conoce un estado: la serpiente tal como está.</translation>
    </message>
    <message>
        <source>The cells are looked at row by row, until one is open.</source>
        <translation>Se miran las casillas fila por fila, hasta dar con una libre.</translation>
    </message>
    <message>
        <source>Only one cell is known: the start.</source>
        <translation>Solo se conoce una casilla: el inicio.</translation>
    </message>
    <message>
        <source>The parent is on %1.</source>
        <translation>El predecesor está en %1.</translation>
    </message>
    <message>
        <source>The head is on the apple. Each state knows its parent, which gives the way back.</source>
        <translation>La cabeza está en la manzana. Cada estado conoce a su predecesor, lo que da el camino de vuelta.</translation>
    </message>
    <message>
        <source>This is the goal. Each cell knows its parent, which gives the way back.</source>
        <translation>Esta es la meta. Cada casilla conoce a su predecesora, lo que da el camino de vuelta.</translation>
    </message>
    <message>
        <source>Every open cell has a mark.</source>
        <translation>Todas las casillas libres están marcadas.</translation>
    </message>
    <message>
        <source>Nothing waits any more, so everything within reach has been tried.</source>
        <translation>Ya no queda nada en espera, así que se ha probado todo lo alcanzable.</translation>
    </message>
    <message>
        <source>That is the start. Read forwards, the parents are the route.</source>
        <translation>Ese es el inicio. Leídos hacia delante, los predecesores forman la ruta.</translation>
    </message>
    <message>
        <source>regions</source>
        <translation>regiones</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>%1, guess %2</source>
        <translation>%1, estimación %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting|%Ln waiting</source>
        <translation>
            <numerusform>%Ln en espera</numerusform>
            <numerusform>%Ln en espera</numerusform>
        </translation>
    </message>
    <message>
        <source>taken</source>
        <translation>sacados</translation>
    </message>
    <message>
        <source>%L1 states on %L2 cells: on one cell, the body can lie in different ways.</source>
        <translation>%L1 estados en %L2 casillas: en una misma casilla, el cuerpo puede estar de varias formas.</translation>
    </message>
    <message>
        <source>A state is where the head is and how the body lies behind it.</source>
        <translation>Un estado dice dónde está la cabeza y cómo queda el cuerpo detrás.</translation>
    </message>
    <message>
        <source>Each cell is marked with the number of its region.</source>
        <translation>Cada casilla se marca con el número de su región.</translation>
    </message>
    <message>
        <source>Regions so far: %1</source>
        <translation>Regiones hasta ahora: %1</translation>
    </message>
    <message numerus="yes">
        <source>The cells that wait are %n step from the start.|The cells that wait are %n steps from the start.</source>
        <translation>
            <numerusform>Las casillas en espera están a %n paso del inicio.</numerusform>
            <numerusform>Las casillas en espera están a %n pasos del inicio.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell&apos;s number counts the steps to it, and its arrow points to its parent.</source>
        <translation>El número de una casilla cuenta los pasos hasta ella, y su flecha señala a su predecesora.</translation>
    </message>
    <message numerus="yes">
        <source>The search took %Ln cell.|The search took %Ln cells.</source>
        <translation>
            <numerusform>La búsqueda sacó %Ln casilla.</numerusform>
            <numerusform>La búsqueda sacó %Ln casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region|%Ln regions</source>
        <translation>
            <numerusform>%Ln región</numerusform>
            <numerusform>%Ln regiones</numerusform>
        </translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>No apple to find</source>
        <translation>No hay manzana que buscar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step to the goal|%Ln steps to the goal</source>
        <translation>
            <numerusform>%Ln paso hasta la meta</numerusform>
            <numerusform>%Ln pasos hasta la meta</numerusform>
        </translation>
    </message>
    <message>
        <source>Depth-first search takes the first route that it meets. The shortest has %1.</source>
        <translation>La búsqueda en profundidad toma la primera ruta que encuentra. La más corta mide %1.</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Búsqueda en anchura</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>Búsqueda en profundidad</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>Búsqueda A*</translation>
    </message>
    <message>
        <source>Tracing the route back</source>
        <translation>Reconstruyendo la ruta</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Relleno por inundación</translation>
    </message>
    <message>
        <source>New neighbours are marked, and wait. They lie this way: %1</source>
        <translation>Las vecinas nuevas se marcan y esperan. Están hacia: %1</translation>
    </message>
    <message>
        <source>New neighbours get this cell as their parent, and wait. They lie this way: %1</source>
        <translation>Las vecinas nuevas toman esta casilla como predecesora y esperan. Están hacia: %1</translation>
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
        <translation>Entre tanto: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high. The shaded part is shown.</source>
        <translation>El tablero mide %1 de ancho y %2 de alto. Se muestra la parte sombreada.</translation>
    </message>
    <message>
        <source>Answer in order: each part goes on from the one before.</source>
        <translation>Responde en orden: cada apartado continúa el anterior.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>In order:</source>
        <translation>En orden:</translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>Type your answer.</source>
        <translation>Escribe tu respuesta.</translation>
    </message>
    <message>
        <source>What is the answer for this board?</source>
        <translation>¿Cuál es la respuesta para este tablero?</translation>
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
        <translation>0 es la cabeza. Avanza en línea recta alejándose de 1, salvo que se le indique girar. Escribe en la cuadrícula vacía las cifras de la serpiente tras el movimiento, o marca YOU LOST.</translation>
    </message>
    <message>
        <source> The board wraps: a head that leaves it enters at the opposite edge.</source>
        <translation> Los bordes se conectan: si la cabeza sale del tablero, entra por el borde opuesto.</translation>
    </message>
    <message>
        <source> The tail is solid: entering its cell loses.</source>
        <translation> La cola es sólida: entrar en su casilla hace perder.</translation>
    </message>
    <message>
        <source>The Board &amp;Wraps at Its Edges</source>
        <translation>Los &amp;bordes se conectan</translation>
    </message>
    <message>
        <source>wrap</source>
        <translation>sin bordes</translation>
    </message>
    <message>
        <source>The &amp;Tail Is Solid</source>
        <translation>La &amp;cola es sólida</translation>
    </message>
    <message>
        <source>solid tail</source>
        <translation>cola sólida</translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold one board.</source>
        <translation>&quot;board&quot; debe contener un solo tablero.</translation>
    </message>
    <message>
        <source>Move %1 in &quot;moves&quot; cannot be made.</source>
        <translation>El movimiento %1 de &quot;moves&quot; no es posible.</translation>
    </message>
    <message>
        <source>The route&apos;s length</source>
        <translation>La longitud de la ruta</translation>
    </message>
</context>
<context>
    <name>SnakeGesture</name>
    <message>
        <source>The snake must stay on the board.</source>
        <translation>La serpiente debe quedar en el tablero.</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>Hay una pared en medio.</translation>
    </message>
    <message>
        <source>The apple is in the way.</source>
        <translation>La manzana está en medio.</translation>
    </message>
    <message>
        <source>Draw Snake</source>
        <translation>Dibujar serpiente</translation>
    </message>
    <message>
        <source>Reshape Snake</source>
        <translation>Dar forma a la serpiente</translation>
    </message>
    <message>
        <source>10 segments at most, so the other end follows.</source>
        <translation>10 segmentos como máximo, así que el otro extremo avanza.</translation>
    </message>
    <message>
        <source>A snake needs 2 segments. Keep going.</source>
        <translation>Una serpiente necesita 2 segmentos. Sigue.</translation>
    </message>
    <message>
        <source>A snake cannot cross itself.</source>
        <translation>Una serpiente no puede cruzarse consigo misma.</translation>
    </message>
    <message>
        <source>Move Snake</source>
        <translation>Mover serpiente</translation>
    </message>
    <message>
        <source>Place Apple</source>
        <translation>Poner manzana</translation>
    </message>
    <message>
        <source>Move Piece</source>
        <translation>Mover pieza</translation>
    </message>
    <message>
        <source>Remove Piece</source>
        <translation>Quitar pieza</translation>
    </message>
    <message>
        <source>This cell is taken.</source>
        <translation>Esta casilla está ocupada.</translation>
    </message>
    <message>
        <source>Let go to remove it.</source>
        <translation>Suelta para quitarla.</translation>
    </message>
    <message>
        <source>Clear Walls</source>
        <translation>Quitar paredes</translation>
    </message>
    <message>
        <source>Build Walls</source>
        <translation>Poner paredes</translation>
    </message>
    <message>
        <source>A wall needs an empty cell.</source>
        <translation>Una pared necesita una casilla vacía.</translation>
    </message>
</context>
<context>
    <name>SnakeScene</name>
    <message>
        <source>moves on</source>
        <translation>sigue adelante</translation>
    </message>
    <message>
        <source>the snake is not valid</source>
        <translation>la serpiente no es válida</translation>
    </message>
    <message>
        <source>the exercise&apos;s boards go up to %1 × %1</source>
        <translation>los tableros del ejercicio llegan hasta %1 × %1</translation>
    </message>
    <message>
        <source>the exercise has no walls</source>
        <translation>el ejercicio no tiene paredes</translation>
    </message>
    <message>
        <source>the exercise has no apple</source>
        <translation>el ejercicio no tiene manzana</translation>
    </message>
    <message>
        <source>the exercise&apos;s snake only goes straight on</source>
        <translation>la serpiente del ejercicio solo va recto</translation>
    </message>
    <message>
        <source>The move goes across the edge.</source>
        <translation>El movimiento cruza el borde.</translation>
    </message>
    <message>
        <source>The head moves up and leaves the board at the top edge.</source>
        <translation>La cabeza va hacia arriba y sale del tablero por el borde superior.</translation>
    </message>
    <message>
        <source>The head moves right and leaves the board at the right edge.</source>
        <translation>La cabeza va hacia la derecha y sale del tablero por el borde derecho.</translation>
    </message>
    <message>
        <source>The head moves down and leaves the board at the bottom edge.</source>
        <translation>La cabeza va hacia abajo y sale del tablero por el borde inferior.</translation>
    </message>
    <message>
        <source>The head moves left and leaves the board at the left edge.</source>
        <translation>La cabeza va hacia la izquierda y sale del tablero por el borde izquierdo.</translation>
    </message>
    <message>
        <source>The head moves up into the wall at %1.</source>
        <translation>La cabeza va hacia arriba y choca con la pared en %1.</translation>
    </message>
    <message>
        <source>The head moves right into the wall at %1.</source>
        <translation>La cabeza va hacia la derecha y choca con la pared en %1.</translation>
    </message>
    <message>
        <source>The head moves down into the wall at %1.</source>
        <translation>La cabeza va hacia abajo y choca con la pared en %1.</translation>
    </message>
    <message>
        <source>The head moves left into the wall at %1.</source>
        <translation>La cabeza va hacia la izquierda y choca con la pared en %1.</translation>
    </message>
    <message>
        <source>The head moves up into the tail at %1, and the tail is solid.</source>
        <translation>La cabeza va hacia arriba y choca en %1 con la cola, que es sólida.</translation>
    </message>
    <message>
        <source>The head moves right into the tail at %1, and the tail is solid.</source>
        <translation>La cabeza va hacia la derecha y choca en %1 con la cola, que es sólida.</translation>
    </message>
    <message>
        <source>The head moves down into the tail at %1, and the tail is solid.</source>
        <translation>La cabeza va hacia abajo y choca en %1 con la cola, que es sólida.</translation>
    </message>
    <message>
        <source>The head moves left into the tail at %1, and the tail is solid.</source>
        <translation>La cabeza va hacia la izquierda y choca en %1 con la cola, que es sólida.</translation>
    </message>
    <message>
        <source>The head moves up into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>La cabeza va hacia arriba, a %1: el segmento %2 sale de ahí, pero entra el segmento %3.</translation>
    </message>
    <message>
        <source>The head moves right into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>La cabeza va hacia la derecha, a %1: el segmento %2 sale de ahí, pero entra el segmento %3.</translation>
    </message>
    <message>
        <source>The head moves down into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>La cabeza va hacia abajo, a %1: el segmento %2 sale de ahí, pero entra el segmento %3.</translation>
    </message>
    <message>
        <source>The head moves left into %1: segment %2 leaves it, but segment %3 moves in.</source>
        <translation>La cabeza va hacia la izquierda, a %1: el segmento %2 sale de ahí, pero entra el segmento %3.</translation>
    </message>
    <message>
        <source>The head moves up to %1 just as the tail leaves it.</source>
        <translation>La cabeza va hacia arriba, a %1, justo cuando la cola sale de ahí.</translation>
    </message>
    <message>
        <source>The head moves right to %1 just as the tail leaves it.</source>
        <translation>La cabeza va hacia la derecha, a %1, justo cuando la cola sale de ahí.</translation>
    </message>
    <message>
        <source>The head moves down to %1 just as the tail leaves it.</source>
        <translation>La cabeza va hacia abajo, a %1, justo cuando la cola sale de ahí.</translation>
    </message>
    <message>
        <source>The head moves left to %1 just as the tail leaves it.</source>
        <translation>La cabeza va hacia la izquierda, a %1, justo cuando la cola sale de ahí.</translation>
    </message>
    <message>
        <source>The head moves up to %1 and eats the apple.</source>
        <translation>La cabeza va hacia arriba, a %1, y se come la manzana.</translation>
    </message>
    <message>
        <source>The head moves right to %1 and eats the apple.</source>
        <translation>La cabeza va hacia la derecha, a %1, y se come la manzana.</translation>
    </message>
    <message>
        <source>The head moves down to %1 and eats the apple.</source>
        <translation>La cabeza va hacia abajo, a %1, y se come la manzana.</translation>
    </message>
    <message>
        <source>The head moves left to %1 and eats the apple.</source>
        <translation>La cabeza va hacia la izquierda, a %1, y se come la manzana.</translation>
    </message>
    <message>
        <source>The head moves up to %1, and the body follows.</source>
        <translation>La cabeza va hacia arriba, a %1, y el cuerpo la sigue.</translation>
    </message>
    <message>
        <source>The head moves right to %1, and the body follows.</source>
        <translation>La cabeza va hacia la derecha, a %1, y el cuerpo la sigue.</translation>
    </message>
    <message>
        <source>The head moves down to %1, and the body follows.</source>
        <translation>La cabeza va hacia abajo, a %1, y el cuerpo la sigue.</translation>
    </message>
    <message>
        <source>The head moves left to %1, and the body follows.</source>
        <translation>La cabeza va hacia la izquierda, a %1, y el cuerpo la sigue.</translation>
    </message>
    <message>
        <source>It turns up. Where does the head land?</source>
        <translation>Gira hacia arriba. ¿Adónde llega la cabeza?</translation>
    </message>
    <message>
        <source>It turns right. Where does the head land?</source>
        <translation>Gira hacia la derecha. ¿Adónde llega la cabeza?</translation>
    </message>
    <message>
        <source>It turns down. Where does the head land?</source>
        <translation>Gira hacia abajo. ¿Adónde llega la cabeza?</translation>
    </message>
    <message>
        <source>It turns left. Where does the head land?</source>
        <translation>Gira hacia la izquierda. ¿Adónde llega la cabeza?</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes up.</source>
        <translation>La serpiente va dirigida, así que este movimiento es hacia arriba.</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes right.</source>
        <translation>La serpiente va dirigida, así que este movimiento es hacia la derecha.</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes down.</source>
        <translation>La serpiente va dirigida, así que este movimiento es hacia abajo.</translation>
    </message>
    <message>
        <source>The snake is steered, so this move goes left.</source>
        <translation>La serpiente va dirigida, así que este movimiento es hacia la izquierda.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is up.</source>
        <translation>La cabeza se aleja del cuello en línea recta, así que va hacia arriba.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is right.</source>
        <translation>La cabeza se aleja del cuello en línea recta, así que va hacia la derecha.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is down.</source>
        <translation>La cabeza se aleja del cuello en línea recta, así que va hacia abajo.</translation>
    </message>
    <message>
        <source>The head goes straight away from the neck, so the direction is left.</source>
        <translation>La cabeza se aleja del cuello en línea recta, así que va hacia la izquierda.</translation>
    </message>
    <message>
        <source>One cell up from the head is %1.</source>
        <translation>Una casilla hacia arriba desde la cabeza es %1.</translation>
    </message>
    <message>
        <source>One cell right from the head is %1.</source>
        <translation>Una casilla hacia la derecha desde la cabeza es %1.</translation>
    </message>
    <message>
        <source>One cell down from the head is %1.</source>
        <translation>Una casilla hacia abajo desde la cabeza es %1.</translation>
    </message>
    <message>
        <source>One cell left from the head is %1.</source>
        <translation>Una casilla hacia la izquierda desde la cabeza es %1.</translation>
    </message>
    <message>
        <source>The target is on the board, so the move goes on.</source>
        <translation>El destino está en el tablero, así que el movimiento sigue.</translation>
    </message>
    <message>
        <source>The target lies past the top edge, so it comes in at the opposite one: %1.</source>
        <translation>El destino queda más allá del borde superior, así que entra por el opuesto: %1.</translation>
    </message>
    <message>
        <source>The target lies past the right edge, so it comes in at the opposite one: %1.</source>
        <translation>El destino queda más allá del borde derecho, así que entra por el opuesto: %1.</translation>
    </message>
    <message>
        <source>The target lies past the bottom edge, so it comes in at the opposite one: %1.</source>
        <translation>El destino queda más allá del borde inferior, así que entra por el opuesto: %1.</translation>
    </message>
    <message>
        <source>The target lies past the left edge, so it comes in at the opposite one: %1.</source>
        <translation>El destino queda más allá del borde izquierdo, así que entra por el opuesto: %1.</translation>
    </message>
    <message>
        <source>The target lies past the top edge, so the game is lost.</source>
        <translation>El destino queda más allá del borde superior, así que se pierde la partida.</translation>
    </message>
    <message>
        <source>The target lies past the right edge, so the game is lost.</source>
        <translation>El destino queda más allá del borde derecho, así que se pierde la partida.</translation>
    </message>
    <message>
        <source>The target lies past the bottom edge, so the game is lost.</source>
        <translation>El destino queda más allá del borde inferior, así que se pierde la partida.</translation>
    </message>
    <message>
        <source>The target lies past the left edge, so the game is lost.</source>
        <translation>El destino queda más allá del borde izquierdo, así que se pierde la partida.</translation>
    </message>
    <message>
        <source>The target is a wall, so the game is lost.</source>
        <translation>El destino es una pared, así que se pierde la partida.</translation>
    </message>
    <message>
        <source>The target is not a wall.</source>
        <translation>El destino no es una pared.</translation>
    </message>
    <message>
        <source>The target holds the tail, which is solid, so the game is lost.</source>
        <translation>En el destino está la cola, que es sólida, así que se pierde la partida.</translation>
    </message>
    <message>
        <source>The target holds segment %1, and segment %2 is about to take its place, so the game is lost.</source>
        <translation>En el destino está el segmento %1, y el segmento %2 va a ocupar su lugar, así que se pierde la partida.</translation>
    </message>
    <message>
        <source>The target holds segment %1, but that is the tail, which moves away.</source>
        <translation>En el destino está el segmento %1, pero es la cola, que se aparta.</translation>
    </message>
    <message>
        <source>No segment is on the target, so it is free.</source>
        <translation>No hay ningún segmento en el destino, así que está libre.</translation>
    </message>
    <message>
        <source>Each segment takes the cell of the one before it, and the head takes the target.</source>
        <translation>Cada segmento ocupa la casilla del anterior, y la cabeza ocupa el destino.</translation>
    </message>
    <message>
        <source>direction = the way steered</source>
        <translation>direction = la indicada</translation>
    </message>
    <message>
        <source>direction = from neck to head</source>
        <translation>direction = de neck a head</translation>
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
        <translation>si target está fuera:</translation>
    </message>
    <message>
        <source>    wrap to the opposite edge</source>
        <translation>    pasar al borde opuesto</translation>
    </message>
    <message>
        <source>if target is a wall:</source>
        <translation>si target es una pared:</translation>
    </message>
    <message>
        <source>if target is body or tail:</source>
        <translation>si target es cuerpo o tail:</translation>
    </message>
    <message>
        <source>if target is body, not tail:</source>
        <translation>si target es cuerpo, no tail:</translation>
    </message>
    <message>
        <source>each segment = the one before,</source>
        <translation>cada segmento = el anterior,</translation>
    </message>
    <message>
        <source>    then head = target</source>
        <translation>    luego head = target</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>No snake yet</source>
        <translation>Aún no hay serpiente</translation>
    </message>
    <message>
        <source>Drag across empty cells to draw one, from its tail to its head.</source>
        <translation>Arrastra por casillas vacías para dibujar una, de la cola a la cabeza.</translation>
    </message>
    <message>
        <source>More faults are marked.</source>
        <translation>Hay más errores señalados.</translation>
    </message>
    <message>
        <source>Not a valid board</source>
        <translation>Tablero no válido</translation>
    </message>
    <message>
        <source>The snake survives its next move</source>
        <translation>La serpiente sobrevive al próximo movimiento</translation>
    </message>
    <message>
        <source>The snake survives</source>
        <translation>La serpiente sobrevive</translation>
    </message>
    <message>
        <source>Next move: YOU LOST</source>
        <translation>A continuación: YOU LOST</translation>
    </message>
    <message>
        <source>Where does the head land, or is the game lost?</source>
        <translation>¿Adónde llega la cabeza, o se pierde la partida?</translation>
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
        <translation>cabeza</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>segmento %1</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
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
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>The solution&apos;s source</source>
        <translation>Código de la solución</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>Enteros</translation>
    </message>
    <message>
        <source>True and false</source>
        <translation>Verdadero y falso</translation>
    </message>
    <message>
        <source>Rows, each a string</source>
        <translation>Filas, cada una como cadena</translation>
    </message>
    <message>
        <source>An integer</source>
        <translation>Un entero</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Verdadero o falso</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Un texto</translation>
    </message>
    <message>
        <source>A list of integers</source>
        <translation>Una lista de enteros</translation>
    </message>
    <message>
        <source>Cells, each a row and a column</source>
        <translation>Casillas, cada una con fila y columna</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>Nothing: it changes the board</source>
        <translation>Nada: modifica el tablero</translation>
    </message>
    <message>
        <source>Paste or type a function, or a whole program.</source>
        <translation>Pega o escribe una función o un programa entero.</translation>
    </message>
    <message>
        <source>Students write</source>
        <translation>La clase escribe</translation>
    </message>
    <message>
        <source>It gets a board of</source>
        <translation>Recibe un tablero de</translation>
    </message>
    <message>
        <source>It returns</source>
        <translation>Devuelve</translation>
    </message>
    <message>
        <source>Choose the Solution</source>
        <translation>Elegir la solución</translation>
    </message>
    <message>
        <source>A whole program, which reads a board and prints</source>
        <translation>Un programa entero, que lee e imprime</translation>
    </message>
    <message>
        <source>The function %1</source>
        <translation>La función %1</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message numerus="yes">
        <source>Ended after %Ln step|Ended after %Ln steps</source>
        <translation>
            <numerusform>Terminó tras %Ln paso</numerusform>
            <numerusform>Terminó tras %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %L1; %L2 recorded so far…</source>
        <translation>Paso %L1; grabados hasta ahora: %L2…</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Paso %L1 de %L2</translation>
    </message>
    <message>
        <source>%1, on board %2 of %3</source>
        <translation>%1, en el tablero %2 de %3</translation>
    </message>
    <message>
        <source>This line is the last to write a cell that comes out wrong.</source>
        <translation>Esta línea es la última que escribe una casilla que sale mal.</translation>
    </message>
    <message>
        <source>This line is the last to write %1, which comes out wrong at line %2.</source>
        <translation>Esta línea es la última que escribe %1, que sale mal en la línea %2.</translation>
    </message>
    <message>
        <source>This is the last test before the wrong answer at line %1.</source>
        <translation>Esta es la última condición antes de la respuesta incorrecta de la línea %1.</translation>
    </message>
    <message>
        <source>The wrong answer comes from this line.</source>
        <translation>La respuesta incorrecta sale de esta línea.</translation>
    </message>
    <message>
        <source>It goes to the first difference once the run is recorded.</source>
        <translation>Irá a la primera diferencia en cuanto se grabe la ejecución.</translation>
    </message>
    <message>
        <source>This line points at %1, which is off the board.</source>
        <translation>Esta línea apunta a %1, que está fuera del tablero.</translation>
    </message>
    <message>
        <source>Rows of %1 are one and the same list, so a change to one shows in all of them.</source>
        <translation>Hay filas de %1 que son la misma lista, así que un cambio en una se ve en todas.</translation>
    </message>
    <message>
        <source>Blue cells are marked in %1.</source>
        <translation>Las casillas azules están marcadas en %1.</translation>
    </message>
    <message>
        <source>Numbered ones wait in %1.</source>
        <translation>Las casillas numeradas esperan en %1.</translation>
    </message>
</context>
<context>
    <name>StoredCases</name>
    <message>
        <source>There must be 1 to %L1 cases, in at most 32 groups.</source>
        <translation>Debe haber de 1 a %L1 casos, en 32 grupos como máximo.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>Caso %1: %2</translation>
    </message>
</context>
<context>
    <name>TicTacToeGame</name>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>X moves first. Next is the player whose turn it is, and may make one move. Invalid means that no game leads to the board. Tick one.</source>
        <translation>Empieza X. Next es quien tiene el turno, y puede hacer una jugada. Invalid significa que ninguna partida lleva a ese tablero. Marca una opción.</translation>
    </message>
    <message>
        <source>&quot;board&quot; must hold 2 to 8 rows of 2 to 8 cells.</source>
        <translation>&quot;board&quot; debe contener de 2 a 8 filas de 2 a 8 casillas.</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>Move %1 in &quot;order&quot; cannot be made.</source>
        <translation>La jugada %1 de &quot;order&quot; no es posible.</translation>
    </message>
    <message>
        <source>The moves in &quot;order&quot; do not lead to the board.</source>
        <translation>Las jugadas de &quot;order&quot; no llevan al tablero.</translation>
    </message>
</context>
<context>
    <name>TicTacToeScene</name>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>the exercise&apos;s board is 3 × 3, with a line of 3</source>
        <translation>el tablero del ejercicio es de 3 × 3, con línea de 3</translation>
    </message>
    <message>
        <source>lead = count(X) - count(O)</source>
        <translation>lead = count(X) - count(O)</translation>
    </message>
    <message>
        <source>if lead &lt; 0: Invalid</source>
        <translation>si lead &lt; 0: Invalid</translation>
    </message>
    <message>
        <source>if lead &gt; 1: Invalid</source>
        <translation>si lead &gt; 1: Invalid</translation>
    </message>
    <message>
        <source>find the lines of X and O</source>
        <translation>buscar las líneas de X y O</translation>
    </message>
    <message>
        <source>if both have lines: Invalid</source>
        <translation>si ambos tienen línea: Invalid</translation>
    </message>
    <message>
        <source>if O moved after X won: Invalid</source>
        <translation>si O jugó tras ganar X: Invalid</translation>
    </message>
    <message>
        <source>if X moved after O won: Invalid</source>
        <translation>si X jugó tras ganar O: Invalid</translation>
    </message>
    <message>
        <source>if a player won twice: Invalid</source>
        <translation>si uno ganó dos veces: Invalid</translation>
    </message>
    <message>
        <source>if X has a line: X win</source>
        <translation>si X tiene línea: X win</translation>
    </message>
    <message>
        <source>if O has a line: O win</source>
        <translation>si O tiene línea: O win</translation>
    </message>
    <message>
        <source>if the board is full: Draw</source>
        <translation>si el tablero está lleno: Draw</translation>
    </message>
    <message>
        <source>if a move can win: Next win</source>
        <translation>si una jugada gana: Next win</translation>
    </message>
    <message>
        <source>else: Next cannot win</source>
        <translation>si no: Next cannot win</translation>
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
        <translation>líneas X, O</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>turno</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a line across.</source>
        <translation>Es el turno de %1, y una marca en %2 completa una línea horizontal.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a line down.</source>
        <translation>Es el turno de %1, y una marca en %2 completa una línea vertical.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and a mark at %2 finishes a diagonal.</source>
        <translation>Es el turno de %1, y una marca en %2 completa una diagonal.</translation>
    </message>
    <message>
        <source>%1 made %2 lines at once with the last move, at %3.</source>
        <translation>%1 hizo %2 líneas a la vez con la última jugada, en %3.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along a falling diagonal, and moved last.</source>
        <translation>%1 tiene una línea de %2 en una diagonal descendente e hizo la última jugada.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along a rising diagonal, and moved last.</source>
        <translation>%1 tiene una línea de %2 en una diagonal ascendente e hizo la última jugada.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along row %3, and moved last.</source>
        <translation>%1 tiene una línea de %2 en la fila %3 e hizo la última jugada.</translation>
    </message>
    <message>
        <source>%1 has a line of %2 along column %3, and moved last.</source>
        <translation>%1 tiene una línea de %2 en la columna %3 e hizo la última jugada.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and no single move finishes a line.</source>
        <translation>Es el turno de %1, y ninguna jugada completa por sí sola una línea.</translation>
    </message>
    <message>
        <source>%2 could finish a line, but it is %1&apos;s turn, and %1 cannot.</source>
        <translation>%2 podría completar una línea, pero es el turno de %1, que no puede.</translation>
    </message>
    <message>
        <source>The board holds %1 X and %2 O, so the lead is %3.</source>
        <translation>El tablero tiene %1 X y %2 O, así que la ventaja es %3.</translation>
    </message>
    <message>
        <source>O has more marks than X (%2 to %1), but X moves first.</source>
        <translation>O tiene más marcas que X (%2 a %1), pero empieza X.</translation>
    </message>
    <message>
        <source>X leads by %3 (%1 marks to %2), but turns alternate.</source>
        <translation>X lleva %3 de ventaja (%1 marcas a %2), pero los turnos se alternan.</translation>
    </message>
    <message>
        <source>Neither player has a line of %1.</source>
        <translation>Nadie tiene una línea de %1.</translation>
    </message>
    <message>
        <source>Lines of %1 found: %2 for X and %3 for O.</source>
        <translation>Líneas de %1 encontradas: %2 de X y %3 de O.</translation>
    </message>
    <message>
        <source>Both players have a line, but play stops at the first one.</source>
        <translation>Ambos tienen línea, pero la partida acaba con la primera.</translation>
    </message>
    <message>
        <source>X has a line, yet the counts are level, so O moved after the game was over.</source>
        <translation>X tiene línea, pero hay tantas X como O, así que O jugó con la partida acabada.</translation>
    </message>
    <message>
        <source>O has a line, yet X has one more mark, so X moved after the game was over.</source>
        <translation>O tiene línea, pero X tiene una marca más, así que X jugó con la partida acabada.</translation>
    </message>
    <message>
        <source>No one mark lies on all the winner&apos;s lines, so play went on after the first.</source>
        <translation>Ninguna marca está en todas las líneas ganadoras, así que se siguió jugando tras la primera.</translation>
    </message>
    <message>
        <source>Every cell is taken, and nobody has a line.</source>
        <translation>Todas las casillas están ocupadas y nadie tiene línea.</translation>
    </message>
    <message>
        <source>O is not ahead, which fits with X moving first.</source>
        <translation>O no lleva ventaja, lo que cuadra con que empiece X.</translation>
    </message>
    <message>
        <source>X is at most one ahead, which fits with taking turns.</source>
        <translation>X lleva como mucho una de ventaja, lo que cuadra con jugar por turnos.</translation>
    </message>
    <message>
        <source>At most one player has a line.</source>
        <translation>Como mucho un bando tiene línea.</translation>
    </message>
    <message>
        <source>X has no line, so O cannot have moved after one.</source>
        <translation>X no tiene línea, así que O no pudo jugar después de una.</translation>
    </message>
    <message>
        <source>X has a line and one more mark, so X moved last, as a winner must.</source>
        <translation>X tiene línea y una marca más, así que hizo la última jugada, como debe hacer quien gana.</translation>
    </message>
    <message>
        <source>O has no line, so X cannot have moved after one.</source>
        <translation>O no tiene línea, así que X no pudo jugar después de una.</translation>
    </message>
    <message>
        <source>O has a line and the counts are level, so O moved last, as a winner must.</source>
        <translation>O tiene línea y tantas marcas como X, así que hizo la última jugada, como debe hacer quien gana.</translation>
    </message>
    <message>
        <source>There are no lines that would have to share a mark.</source>
        <translation>No hay líneas que deban compartir una marca.</translation>
    </message>
    <message>
        <source>There is only one line, so one move can have finished it.</source>
        <translation>Solo hay una línea, así que una jugada pudo completarla.</translation>
    </message>
    <message>
        <source>One mark lies on all the lines, so one move can have made them all.</source>
        <translation>Una marca está en todas las líneas, así que una jugada pudo formarlas todas.</translation>
    </message>
    <message>
        <source>X has no line.</source>
        <translation>X no tiene línea.</translation>
    </message>
    <message>
        <source>O has no line.</source>
        <translation>O no tiene línea.</translation>
    </message>
    <message>
        <source>Some cells are still empty, so play goes on.</source>
        <translation>Aún quedan casillas vacías, así que la partida sigue.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and no line is one %1 short.</source>
        <translation>Es el turno de %1, y a ninguna línea le falta solo una %1.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>What is the verdict?</source>
        <translation>¿Cuál es el veredicto?</translation>
    </message>
    <message>
        <source>A line of %1 wins. What is the verdict?</source>
        <translation>Gana una línea de %1. ¿Cuál es el veredicto?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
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
        <translation>Tableros omitidos porque no preguntan nada: %1.</translation>
    </message>
    <message>
        <source>Boards as in version A, since they have your own question or their mirror image has no answer: %L1.</source>
        <translation>Tableros iguales que en la versión A, porque llevan tu propia pregunta o su reflejo no tiene respuesta: %L1.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucionario</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Solucionario: %1</translation>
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
        <translation>Los títulos y las notas se escribieron para la versión A, donde izquierda y derecha están intercambiadas.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Continued from the page before</source>
        <translation>Viene de la página anterior</translation>
    </message>
    <message>
        <source>There is no page %1: the last is %2.</source>
        <translation>No hay página %1: la última es la %2.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucionario</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Version B has the boards of A mirrored</source>
        <translation>La versión B tiene los tableros de la A reflejados</translation>
    </message>
    <message>
        <source>One for all</source>
        <translation>Única</translation>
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
        <translation>Versión</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Titles on the worksheet</source>
        <translation>Títulos en la ficha</translation>
    </message>
    <message>
        <source>A board&apos;s title often gives its answer away.</source>
        <translation>El título de un tablero suele delatar su respuesta.</translation>
    </message>
    <message>
        <source>Notes in the answer key</source>
        <translation>Notas en el solucionario</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>From the board on show</source>
        <translation>Desde el actual</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Laying out board %L1 of %L2…</source>
        <translation>Maquetando el tablero %L1 de %L2…</translation>
    </message>
    <message>
        <source>Questions: %L1.</source>
        <translation>Preguntas: %L1.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 solucionario</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 ficha</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>Sent to %1.</source>
        <translation>Enviado a %1.</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Se canceló la impresión.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>No se pudieron imprimir las páginas.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AlgorithmPanel</name>
    <message>
        <source>Figure of the algorithm</source>
        <translation>Figura del algoritmo</translation>
    </message>
    <message>
        <source>The form of the algorithm</source>
        <translation>La variante del algoritmo</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmo</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AnalysisPanel</name>
    <message>
        <source>Progress of the analysis</source>
        <translation>Progreso del análisis</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>With its pseudocode, by the bar under the board or Page Down</source>
        <translation>Con su pseudocódigo, usando la barra bajo el tablero o Av Pág</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Analyst</name>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>The analysis is hidden with the answer.</source>
        <translation>El análisis se oculta con la respuesta.</translation>
    </message>
    <message>
        <source>Waiting for the rules</source>
        <translation>Esperando a las reglas</translation>
    </message>
    <message>
        <source>The analysis shows once the rules have decided.</source>
        <translation>El análisis aparece cuando las reglas han decidido.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::AnswerInput</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Choose an answer.</source>
        <translation>Elige una respuesta.</translation>
    </message>
    <message>
        <source>Click a cell.</source>
        <translation>Haz clic en una casilla.</translation>
    </message>
    <message>
        <source>Click a cell, or the button.</source>
        <translation>Haz clic en una casilla o en el botón.</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Comprobar respuesta</translation>
    </message>
    <message>
        <source>the line “%1”</source>
        <translation>la línea «%1»</translation>
    </message>
    <message>
        <source>“%1” decides.</source>
        <translation>Decide «%1».</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Juzgando…</translation>
    </message>
    <message>
        <source>✗ Wrong answer</source>
        <translation>✗ Respuesta incorrecta</translation>
    </message>
    <message>
        <source>Compare your answer with this one; it is not scored. %1</source>
        <translation>Compara tu respuesta con esta; no puntúa. %1</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not this time. %1</source>
        <translation>Esta vez no. %1</translation>
    </message>
    <message>
        <source>Not this time: it is %1.</source>
        <translation>Esta vez no. La respuesta es: %1.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BattleshipEditor</name>
    <message>
        <source>Click a cell to fire, or the rim to fire outside the ocean. Ctrl and the wheel zoom.</source>
        <translation>Haz clic en una casilla para disparar, o en el margen para tirar fuera. Ctrl y la rueda hacen zoom.</translation>
    </message>
    <message>
        <source>Drag a boat onto the ocean, across it or off it. R or a double click turns one.</source>
        <translation>Arrastra un barco al océano, por él o fuera de él. R o doble clic lo gira.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message numerus="yes">
        <source>%n left|%n left</source>
        <translation>
            <numerusform>queda %n</numerusform>
            <numerusform>quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Add boat %1, %2 long</source>
        <translation>Añadir el barco %1, que mide %2</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Turn Boat</source>
        <translation>Girar barco</translation>
    </message>
    <message>
        <source>There is no room to turn it here. %1</source>
        <translation>Aquí no hay sitio para girarlo. %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Remove Shots</source>
        <translation>Quitar disparos</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Boats that no longer fit are back in the tray: %1.</source>
        <translation>Barcos que ya no caben y vuelven a la bandeja: %1.</translation>
    </message>
    <message>
        <source>Choose Fleet</source>
        <translation>Elegir flota</translation>
    </message>
    <message>
        <source>Place at Random</source>
        <translation>Colocar al azar</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n boat found room. It is in the tray.|Only %1 of the %n boats found room. The rest are in the tray.</source>
        <translation>
            <numerusform>Hubo sitio para %1 de %n barco. Está en la bandeja.</numerusform>
            <numerusform>Solo hubo sitio para %1 de los %n barcos. El resto está en la bandeja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flota</translation>
    </message>
    <message>
        <source>Choose or place the boats</source>
        <translation>Elegir o colocar los barcos</translation>
    </message>
    <message>
        <source>The Course&apos;s: &amp;Three Boats of 4</source>
        <translation>La del curso: &amp;tres barcos de 4</translation>
    </message>
    <message>
        <source>&amp;Classic: 5, 4, 3, 3, 2 on 10 × 10</source>
        <translation>&amp;Clásica: 5, 4, 3, 3, 2 en 10 × 10</translation>
    </message>
    <message>
        <source>Your &amp;Own…</source>
        <translation>&amp;Personalizada…</translation>
    </message>
    <message>
        <source>&amp;Place at Random</source>
        <translation>Colocar al &amp;azar</translation>
    </message>
    <message>
        <source>Remove All &amp;Shots</source>
        <translation>Quitar todos los &amp;disparos</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>What the ocean shows</source>
        <translation>Lo que muestra el océano</translation>
    </message>
    <message>
        <source>&amp;Boats</source>
        <translation>&amp;Barcos</translation>
    </message>
    <message>
        <source>The &amp;Number in Each Cell</source>
        <translation>El &amp;número de cada casilla</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BoardList</name>
    <message>
        <source>Not in the lesson yet</source>
        <translation>Aún sin incluir</translation>
    </message>
    <message>
        <source>The program gets this board wrong</source>
        <translation>El programa falla en este tablero</translation>
    </message>
    <message>
        <source>Boards of the lesson</source>
        <translation>Tableros de la lección</translation>
    </message>
    <message>
        <source>Outline of the lesson</source>
        <translation>Guion de la lección</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Scroll the board sideways</source>
        <translation>Desplazar el tablero a los lados</translation>
    </message>
    <message>
        <source>Scroll the board up and down</source>
        <translation>Desplazar el tablero arriba y abajo</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::BugHunt</name>
    <message>
        <source>The programs cannot be tested on this board: %1.</source>
        <translation>Los programas no se pueden probar con este tablero: %1.</translation>
    </message>
    <message>
        <source>You have tested with this very board already.</source>
        <translation>Ya has probado con este mismo tablero.</translation>
    </message>
    <message>
        <source>It catches this mistake: %1.</source>
        <translation>Atrapa este error: %1.</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>Prueba %1</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CaseSheet</name>
    <message>
        <source>The Cases</source>
        <translation>Los casos</translation>
    </message>
    <message>
        <source>Could each of these boards happen?</source>
        <translation>¿Podría darse cada uno de estos tableros?</translation>
    </message>
    <message>
        <source>Show Others</source>
        <translation>Mostrar otros</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message numerus="yes">
        <source>Students are marked on one board like them, by these answers.|Students are marked on %Ln boards like them, by these answers.</source>
        <translation>
            <numerusform>Las entregas se califican con un tablero como estos, según estas respuestas.</numerusform>
            <numerusform>Las entregas se califican con %Ln tableros como estos, según estas respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>If one could not, click it.</source>
        <translation>Si alguno no puede darse, haz clic en él.</translation>
    </message>
    <message>
        <source>Go back, and have your solution reject such a board: it prints why on standard error, and exits with status 3. In Python, that is sys.exit(3).</source>
        <translation>Vuelve y haz que tu solución rechace un tablero así: imprime el motivo en la salida de errores y termina con el estado 3. En Python, es sys.exit(3).</translation>
    </message>
    <message>
        <source>Which rule does it break?</source>
        <translation>¿Qué regla incumple?</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CaseView</name>
    <message>
        <source>The expected answer beside the program&apos;s</source>
        <translation>La respuesta esperada junto a la del programa</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>El programa</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Salida de error</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckJob</name>
    <message>
        <source>Running the cases…</source>
        <translation>Ejecutando los casos…</translation>
    </message>
    <message>
        <source>Finding the cases at fault…</source>
        <translation>Buscando los casos que fallan…</translation>
    </message>
    <message>
        <source>Shrinking the failure…</source>
        <translation>Reduciendo el fallo…</translation>
    </message>
    <message>
        <source>Building and starting…</source>
        <translation>Compilando e iniciando…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CheckPanel</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Open this result again</source>
        <translation>Volver a abrir este resultado</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>Calificar clase</translation>
    </message>
    <message>
        <source>A Platform&apos;s &amp;Download…</source>
        <translation>&amp;Descarga de una plataforma…</translation>
    </message>
    <message>
        <source>A &amp;Folder of Hand-ins…</source>
        <translation>&amp;Carpeta de entregas…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Back to the open program</source>
        <translation>Volver al programa abierto</translation>
    </message>
    <message>
        <source>Choose the Class&apos;s Folder</source>
        <translation>Elegir la carpeta de la clase</translation>
    </message>
    <message>
        <source>Choose the Class&apos;s Download</source>
        <translation>Elegir la descarga de la clase</translation>
    </message>
    <message>
        <source>Archives (%1)</source>
        <translation>Archivos comprimidos (%1)</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>A program made of several files, or a class</source>
        <translation>Un programa de varios archivos, o una clase</translation>
    </message>
    <message>
        <source>Or drop your work here</source>
        <translation>O suelta aquí tu trabajo</translation>
    </message>
    <message>
        <source>Drop a student&apos;s work or a class&apos;s download here to check it</source>
        <translation>Suelta aquí una entrega o la descarga de una clase para comprobarla</translation>
    </message>
    <message>
        <source>Choose a Program or a Class</source>
        <translation>Elegir un programa o una clase</translation>
    </message>
    <message>
        <source>Source files and archives (%1 %2);;All files (*)</source>
        <translation>Archivos de código y comprimidos (%1 %2);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose the Folder of a Program or a Class</source>
        <translation>Elegir la carpeta de un programa o de una clase</translation>
    </message>
    <message>
        <source>Command to check</source>
        <translation>Comando que comprobar</translation>
    </message>
    <message>
        <source>Check a command</source>
        <translation>Comprobar un comando</translation>
    </message>
    <message>
        <source>A program and its arguments. No shell reads it; double quotes keep spaces together. It is not confined, and runs with your rights.</source>
        <translation>Un programa y sus argumentos. No lo lee ningún shell; las comillas dobles agrupan un texto con espacios. No está aislado y se ejecuta con tus permisos.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Mark by these</source>
        <translation>Calificar con estas</translation>
    </message>
    <message>
        <source>The marks by the other rules are kept</source>
        <translation>Se conservan las notas según las otras reglas</translation>
    </message>
    <message>
        <source>%1 is marked by other rules.</source>
        <translation>%1 se calificó con otras reglas.</translation>
    </message>
    <message>
        <source>A class is still being checked.</source>
        <translation>Aún se está comprobando una clase.</translation>
    </message>
    <message>
        <source>Another would stop that check.</source>
        <translation>Otra detendría esa comprobación.</translation>
    </message>
    <message>
        <source>Stop It</source>
        <translation>Detenerla</translation>
    </message>
    <message>
        <source>Let It Finish</source>
        <translation>Dejar que termine</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Whose work is in %1?</source>
        <translation>¿De quién es el trabajo que hay en %1?</translation>
    </message>
    <message>
        <source>It is not named as a learning platform&apos;s download is.</source>
        <translation>Su nombre no es como el de la descarga de una plataforma educativa.</translation>
    </message>
    <message>
        <source>A Whole Class&apos;s</source>
        <translation>De toda una clase</translation>
    </message>
    <message>
        <source>One Student&apos;s</source>
        <translation>De una persona</translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation>No se pudo comprobar %1.</translation>
    </message>
    <message>
        <source>The class is still being checked.</source>
        <translation>Aún se está comprobando la clase.</translation>
    </message>
    <message>
        <source>Choose again when that is done.</source>
        <translation>Vuelve a elegir cuando termine.</translation>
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
        <translation>Progreso de la comprobación</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop the check and end the program</source>
        <translation>Detener la comprobación y terminar el programa</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassDocument</name>
    <message numerus="yes">
        <source>Checked %1 of %n student…|Checked %1 of %n students…</source>
        <translation>
            <numerusform>Comprobado: %1 de %n estudiante…</numerusform>
            <numerusform>Comprobado: %1 de %n estudiantes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Comprobando a %1…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassTable</name>
    <message>
        <source>Those with the same letter fail on just the same boards. That is no sign of copying.</source>
        <translation>Quienes tienen la misma letra fallan justo en los mismos tableros. Eso no es indicio de copia.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Same failures</source>
        <translation>Mismos fallos</translation>
    </message>
    <message>
        <source>Mistakes and doubts</source>
        <translation>Errores y dudas</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>Revisar: %1</translation>
    </message>
    <message>
        <source>Each student&apos;s mark and result, and the cases passed in each group</source>
        <translation>La nota y el resultado de cada estudiante, y los casos superados en cada grupo</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ClassWindow</name>
    <message>
        <source>Add the commonest mistakes to the lesson</source>
        <translation>Añadir errores comunes a la lección</translation>
    </message>
    <message>
        <source>A failing board for each, with nobody&apos;s name</source>
        <translation>Un tablero fallido por cada uno, sin nombres</translation>
    </message>
    <message>
        <source>Give a row of your sheet to those who have none</source>
        <translation>Asignar una fila de tu hoja a quienes no la tienen</translation>
    </message>
    <message>
        <source>Your marks and comments are not being kept, so save the results before you close. %1</source>
        <translation>Tus notas y comentarios no se están conservando, así que guarda los resultados antes de cerrar. %1</translation>
    </message>
    <message>
        <source>Which students are listed</source>
        <translation>Qué estudiantes se muestran</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Need a look</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Did not pass</source>
        <translation>Con fallos</translation>
    </message>
    <message>
        <source>Find a name or a mistake</source>
        <translation>Buscar un nombre o un error</translation>
    </message>
    <message>
        <source>Disputed cases that do not count: %1.</source>
        <translation>Casos dudosos que no cuentan: %1.</translation>
    </message>
    <message>
        <source>See the board…</source>
        <translation>Ver el tablero…</translation>
    </message>
    <message>
        <source>Count them again</source>
        <translation>Volver a contarlos</translation>
    </message>
    <message>
        <source>Points and weights…</source>
        <translation>Puntos y pesos…</translation>
    </message>
    <message>
        <source>Your grade sheet…</source>
        <translation>Tu hoja de notas…</translation>
    </message>
    <message>
        <source>Your platform&apos;s export, to be filled in. You can drop it here too</source>
        <translation>Lo exportado de tu plataforma, para rellenarlo. También puedes soltarlo aquí</translation>
    </message>
    <message>
        <source>Save marks and feedback…</source>
        <translation>Guardar notas y comentarios…</translation>
    </message>
    <message>
        <source>Choose Your Grade Sheet</source>
        <translation>Elige tu hoja de calificaciones</translation>
    </message>
    <message>
        <source>Grade sheets (*.csv *.tsv *.txt *.xls)</source>
        <translation>Hojas de calificaciones (*.csv *.tsv *.txt *.xls)</translation>
    </message>
    <message>
        <source>To look at: %1.</source>
        <translation>Por revisar: %1.</translation>
    </message>
    <message>
        <source>Marks go into the column “%1” of %2.</source>
        <translation>Las notas van a la columna «%1» de %2.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Commonest mistakes: %1.</source>
        <translation>Errores más comunes: %1.</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Leyendo la hoja…</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Without a row: %1…</source>
        <translation>Sin fila: %1…</translation>
    </message>
    <message>
        <source>Matched by hand…</source>
        <translation>Asignados a mano…</translation>
    </message>
    <message>
        <source>Add the Commonest Mistakes</source>
        <translation>Añadir los errores más comunes</translation>
    </message>
    <message>
        <source>No mistake is known or shared</source>
        <translation>Ningún error conocido ni común</translation>
    </message>
    <message>
        <source>Boards added to the lesson: %1</source>
        <translation>Tableros añadidos a la lección: %1</translation>
    </message>
    <message>
        <source>Where to Save the Results</source>
        <translation>Dónde guardar los resultados</translation>
    </message>
    <message>
        <source>Writing the feedback pages…</source>
        <translation>Escribiendo las páginas de comentarios…</translation>
    </message>
    <message>
        <source>The marks are saved. Finding the faulty lines for the feedback pages…</source>
        <translation>Las notas están guardadas. Buscando las líneas erróneas para las páginas de comentarios…</translation>
    </message>
    <message>
        <source>%1… (index.html has them all)</source>
        <translation>%1… (la lista completa está en index.html)</translation>
    </message>
    <message>
        <source>All was saved but these files.</source>
        <translation>Se guardó todo salvo estos archivos.</translation>
    </message>
    <message>
        <source>grades.csv and feedback.zip are in %1.</source>
        <translation>grades.csv y feedback.zip están en %1.</translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The results could not be saved.</source>
        <translation>No se pudieron guardar los resultados.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::CodeView</name>
    <message>
        <source>The program&apos;s source</source>
        <translation>Código del programa</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ComputerPlayer</name>
    <message>
        <source>Move and Reply</source>
        <translation>Jugada y respuesta</translation>
    </message>
    <message>
        <source>Computer&apos;s Move</source>
        <translation>Jugada de la máquina</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Desk</name>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>What the program is to do, and what it is given</source>
        <translation>Qué debe hacer el programa y qué recibe</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Primera diferencia</translation>
    </message>
    <message>
        <source>Step through it, from the line behind its first wrong output (F4)</source>
        <translation>Ir paso a paso desde la línea que causa su primera salida incorrecta (F4)</translation>
    </message>
    <message>
        <source>Smallest failure</source>
        <translation>Fallo más pequeño</translation>
    </message>
    <message>
        <source>Step through it on the smallest board that it gets wrong (Shift+F4)</source>
        <translation>Ir paso a paso en el tablero más pequeño en el que falla (Mayús+F4)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Where to look for the fault (Shift+F7)</source>
        <translation>Dónde buscar el error (Mayús+F7)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Type in this file. It is saved as you type.</source>
        <translation>Escribe en este archivo. Se guarda mientras escribes.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Open Its &amp;Folder</source>
        <translation>&amp;Abrir su carpeta</translation>
    </message>
    <message>
        <source>Checking and &amp;Options</source>
        <translation>Comprobación y &amp;opciones</translation>
    </message>
    <message>
        <source>&amp;Close the Program</source>
        <translation>&amp;Cerrar el programa</translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>A failure</source>
        <translation>Un fallo</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::DraftPreview</name>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The solution&apos;s output</source>
        <translation>Salida de la solución</translation>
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
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseActions</name>
    <message>
        <source>Add E&amp;xercise</source>
        <translation>Añadir e&amp;jercicio</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>&amp;Snake&apos;s Rules</source>
        <translation>&amp;Reglas de Snake</translation>
    </message>
    <message>
        <source>Change, save or share this exercise</source>
        <translation>Cambiar, guardar o compartir este ejercicio</translation>
    </message>
    <message>
        <source>&amp;Edit Exercise…</source>
        <translation>&amp;Editar ejercicio…</translation>
    </message>
    <message>
        <source>Save as &amp;Folder…</source>
        <translation>&amp;Guardar como carpeta…</translation>
    </message>
    <message>
        <source>&amp;Share with Students…</source>
        <translation>&amp;Compartir con estudiantes…</translation>
    </message>
    <message>
        <source>&amp;Remove from the Lesson</source>
        <translation>&amp;Quitar de la lección</translation>
    </message>
    <message>
        <source>&amp;Open an Exercise&apos;s Folder…</source>
        <translation>&amp;Abrir la carpeta de un ejercicio…</translation>
    </message>
    <message>
        <source>Open an Exercise&apos;s Folder</source>
        <translation>Abrir la carpeta de un ejercicio</translation>
    </message>
    <message>
        <source>&amp;New Exercise…</source>
        <translation>&amp;Nuevo ejercicio…</translation>
    </message>
    <message>
        <source>A class is marked by the present rules.</source>
        <translation>Hay una clase calificada con las reglas actuales.</translation>
    </message>
    <message>
        <source>Its marks are kept: change the rules back to see them again. Under Solve it, you can mark it by the new rules too.</source>
        <translation>Sus notas se conservan: restablece las reglas para volver a verlas. En «Resolver» puedes calificarla también con las reglas nuevas.</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>Add Exercise</source>
        <translation>Añadir ejercicio</translation>
    </message>
    <message>
        <source>There is no room for another exercise.</source>
        <translation>No cabe otro ejercicio.</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 exercises.</source>
        <translation>En una lección caben como máximo %1 ejercicios.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Cannot open the exercise in %1.</source>
        <translation>No se puede abrir el ejercicio de %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Edit Exercise</source>
        <translation>Editar ejercicio</translation>
    </message>
    <message>
        <source>Chalkgrid ended while an exercise&apos;s form was open.</source>
        <translation>Chalkgrid se cerró con el formulario de un ejercicio abierto.</translation>
    </message>
    <message>
        <source>A copy was kept on %1.</source>
        <translation>Se guardó una copia el %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Cannot recover the form.</source>
        <translation>No se puede recuperar el formulario.</translation>
    </message>
    <message>
        <source>Writing the exercise…</source>
        <translation>Guardando el ejercicio…</translation>
    </message>
    <message>
        <source>The exercise is in %1.</source>
        <translation>El ejercicio está en %1.</translation>
    </message>
    <message>
        <source>The exercise could not be written.</source>
        <translation>No se pudo guardar el ejercicio.</translation>
    </message>
    <message>
        <source>Where to Save the Exercise</source>
        <translation>Dónde guardar el ejercicio</translation>
    </message>
    <message>
        <source>Share with Students</source>
        <translation>Compartir con estudiantes</translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Lecciones de Chalkgrid (*.chalkgrid)</translation>
    </message>
    <message>
        <source>That is your own lesson, with the solution.</source>
        <translation>Esa es tu propia lección, con la solución.</translation>
    </message>
    <message>
        <source>Give the students&apos; file another name.</source>
        <translation>Pon otro nombre al archivo para tus estudiantes.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseDialog</name>
    <message>
        <source>My %1</source>
        <translation>%1 (mi versión)</translation>
    </message>
    <message>
        <source>Make the lesson&apos;s boards its examples</source>
        <translation>Usar los tableros de la lección como ejemplos</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Edit Exercise</source>
        <translation>Editar ejercicio</translation>
    </message>
    <message>
        <source>New Exercise</source>
        <translation>Nuevo ejercicio</translation>
    </message>
    <message>
        <source>Programs are checked on the examples, and on boards that are grown from them</source>
        <translation>Los programas se comprueban con los ejemplos y con tableros derivados de ellos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>A blank exercise</source>
        <translation>Un ejercicio en blanco</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>Una copia de «%1»</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>¿Empezar de nuevo?</translation>
    </message>
    <message>
        <source>What you have filled in is lost.</source>
        <translation>Se perderá lo que has rellenado.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>No recovery copy could be written. %1</source>
        <translation>No se pudo escribir una copia de recuperación. %1</translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation>Probando la solución…</translation>
    </message>
    <message>
        <source>A first board</source>
        <translation>Un primer tablero</translation>
    </message>
    <message>
        <source>Some known mistakes change text that the solution no longer has.</source>
        <translation>Algunos errores conocidos cambian un texto que ya no está en la solución.</translation>
    </message>
    <message>
        <source>Remove them, or mend them on the Marking tab.</source>
        <translation>Quítalos o arréglalos en la pestaña «Calificación».</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>Quitarlos</translation>
    </message>
    <message>
        <source>Trying the solution on a few hundred boards…</source>
        <translation>Probando la solución con unos cientos de tableros…</translation>
    </message>
    <message>
        <source>Yes, Apply</source>
        <translation>Sí, aplicar</translation>
    </message>
    <message>
        <source>Yes, Create</source>
        <translation>Sí, crear</translation>
    </message>
    <message>
        <source>If this board could not happen, which rule does it break?</source>
        <translation>Si este tablero no puede darse, ¿qué regla incumple?</translation>
    </message>
    <message>
        <source>Close the form?</source>
        <translation>¿Cerrar el formulario?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ExerciseForm</name>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Input and answer</source>
        <translation>Entrada y respuesta</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Calificación</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::FormPage</name>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Source files (%1)</source>
        <translation>Archivos de código (%1)</translation>
    </message>
    <message>
        <source>Choose a program in %1.</source>
        <translation>Elige un programa en %1.</translation>
    </message>
    <message>
        <source>Cannot use this file.</source>
        <translation>No se puede usar este archivo.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GameTab</name>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Which File Is the Program?</source>
        <translation>¿Qué archivo es el programa?</translation>
    </message>
    <message>
        <source>Each of these could be the program:</source>
        <translation>Cualquiera de estos podría ser el programa:</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Waiting for the check to find where it goes wrong. Type to stop waiting.</source>
        <translation>Esperando a que la comprobación encuentre dónde falla. Escribe para dejar de esperar.</translation>
    </message>
    <message>
        <source>Page Down steps. Click a flagged cell or a variable for the line that wrote it, and any other cell or a line&apos;s number for its next visit.</source>
        <translation>Av Pág avanza. Haz clic en una casilla señalada o una variable para ver qué línea la escribió, y en otra casilla o un número de línea para ir a su próxima visita.</translation>
    </message>
    <message>
        <source>Page Down and Page Up step, and Space plays. Dragging still edits.</source>
        <translation>Av Pág y Re Pág van paso a paso, y Espacio reproduce. Arrastrar sigue editando.</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ Nuevo</translation>
    </message>
    <message>
        <source>Add an empty board to the lesson (Ctrl+B)</source>
        <translation>Añadir un tablero vacío a la lección (Ctrl+B)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Whole lesson</source>
        <translation>Toda la lección</translation>
    </message>
    <message>
        <source>Put the boards of all the tabs in one order (F8)</source>
        <translation>Poner en un solo orden los tableros de todas las pestañas (F8)</translation>
    </message>
    <message>
        <source>What the mouse does on the board</source>
        <translation>Qué hace el ratón en el tablero</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>A valid board of this size, often an edge case</source>
        <translation>Un tablero válido de este tamaño, a menudo un caso límite</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Empty this board</source>
        <translation>Vaciar este tablero</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Boards that show one rule or one trap</source>
        <translation>Tableros que muestran una regla o una trampa</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Write a program, or open one (F12)</source>
        <translation>Escribir un programa o abrir uno (F12)</translation>
    </message>
    <message>
        <source>Write a program, or check one or a whole class&apos;s (F12)</source>
        <translation>Escribir un programa, o comprobar uno o los de toda una clase (F12)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GameTabs</name>
    <message>
        <source>Add an exercise</source>
        <translation>Añadir un ejercicio</translation>
    </message>
    <message>
        <source>The other tabs</source>
        <translation>Las demás pestañas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::GridEditor</name>
    <message>
        <source>Drag the frame to move “%1”.</source>
        <translation>Arrastra el marco para mover «%1».</translation>
    </message>
    <message>
        <source>Drag an edge to resize.</source>
        <translation>Arrastra un borde para cambiar el tamaño.</translation>
    </message>
    <message>
        <source>Point at a cell and type its number, or drag it up and down.</source>
        <translation>Señala una casilla y escribe su número, o arrástralo arriba y abajo.</translation>
    </message>
    <message>
        <source>Click in a column to drop the next piece, or on a piece to take it out.</source>
        <translation>Haz clic en una columna para soltar la siguiente pieza, o en una pieza para quitarla.</translation>
    </message>
    <message>
        <source>Click a cell to play the next piece, or a piece to take it out.</source>
        <translation>Haz clic en una casilla para jugar la siguiente pieza, o en una pieza para quitarla.</translation>
    </message>
    <message>
        <source>Click a cell to put “%1” there.</source>
        <translation>Haz clic en una casilla para poner «%1» ahí.</translation>
    </message>
    <message>
        <source>Drag to paint “%1”.</source>
        <translation>Arrastra para pintar «%1».</translation>
    </message>
    <message>
        <source>Drag to paint “%1”; start on one to rub out.</source>
        <translation>Arrastra para pintar «%1»; empieza en una casilla así para borrar.</translation>
    </message>
    <message>
        <source>Drag a single piece to move it.</source>
        <translation>Arrastra una pieza única para moverla.</translation>
    </message>
    <message>
        <source>Play a Piece</source>
        <translation>Jugar una pieza</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>Cambiar número</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Fijar «%1»</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HeatAnalyst</name>
    <message>
        <source>Which cell is the likeliest to hold a boat?</source>
        <translation>¿En qué casilla es más probable que haya un barco?</translation>
    </message>
    <message>
        <source>Boats afloat: %1.</source>
        <translation>Barcos a flote: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Length of the boat afloat: %1.|Lengths of the boats afloat: %1.</source>
        <translation>
            <numerusform>Longitud del barco a flote: %1.</numerusform>
            <numerusform>Longitudes de los barcos a flote: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cells are as likely as that.</source>
        <translation>Hay %1 casillas así de probables.</translation>
    </message>
    <message>
        <source>No boats yet</source>
        <translation>Aún no hay barcos</translation>
    </message>
    <message>
        <source>Place a boat to see where a shooter would look for it.</source>
        <translation>Coloca un barco para ver dónde lo buscaría quien dispara.</translation>
    </message>
    <message>
        <source>Every boat is sunk</source>
        <translation>Toda la flota está hundida</translation>
    </message>
    <message>
        <source>Step back to see the chances before each shot.</source>
        <translation>Retrocede para ver las probabilidades antes de cada disparo.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Finding the layouts that fit the shots so far.</source>
        <translation>Buscando las disposiciones acordes con los disparos hechos.</translation>
    </message>
    <message>
        <source>Likeliest: %1% at %2 (estimate)</source>
        <translation>Más probable: %1&#xa0;% en %2 (estimado)</translation>
    </message>
    <message>
        <source>An estimate: there are too many layouts to count.</source>
        <translation>Es una estimación: hay demasiadas disposiciones para contarlas.</translation>
    </message>
    <message>
        <source>Likeliest: %1% at %2</source>
        <translation>Más probable: %1&#xa0;% en %2</translation>
    </message>
    <message>
        <source>Exact: only one layout fits the shots so far.</source>
        <translation>Exacto: solo una disposición concuerda con los disparos hechos.</translation>
    </message>
    <message numerus="yes">
        <source>Exact: %L1 of the %L2 layouts that fit the shots so far has a boat there.|Exact: %L1 of the %L2 layouts that fit the shots so far have a boat there.</source>
        <translation>
            <numerusform>Exacto: %L1 de las %L2 disposiciones acordes con los disparos tiene un barco ahí.</numerusform>
            <numerusform>Exacto: %L1 de las %L2 disposiciones acordes con los disparos tienen un barco ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Disposiciones</translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation>Contar todas</translation>
    </message>
    <message>
        <source>Through a cell</source>
        <translation>Por una casilla</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HeatPanel</name>
    <message>
        <source>Fires at any cell not yet shot.</source>
        <translation>Dispara a cualquier casilla aún sin disparar.</translation>
    </message>
    <message>
        <source>Fires at random until it hits, then beside its hits.</source>
        <translation>Dispara al azar hasta acertar, y luego junto a sus aciertos.</translation>
    </message>
    <message>
        <source>Hunts only on diagonals that every boat afloat must cross.</source>
        <translation>Busca solo en diagonales que todo barco a flote debe cruzar.</translation>
    </message>
    <message>
        <source>Fires at the hottest cell, which has the dashed outline.</source>
        <translation>Dispara a la casilla más caliente, la del contorno discontinuo.</translation>
    </message>
    <message>
        <source>Fires at a hot cell where even a miss helps to corner the shortest boat.</source>
        <translation>Dispara a una casilla caliente donde hasta un fallo ayuda a acorralar el barco más corto.</translation>
    </message>
    <message>
        <source>Let the strategy take over from this shot, or stop it</source>
        <translation>Dejar que la estrategia siga desde este disparo, o detenerla</translation>
    </message>
    <message>
        <source>Watch a strategy fire</source>
        <translation>Ver cómo dispara una estrategia</translation>
    </message>
    <message>
        <source>The strategy that fires</source>
        <translation>La estrategia que dispara</translation>
    </message>
    <message>
        <source>Which strategy is best?</source>
        <translation>¿Qué estrategia es la mejor?</translation>
    </message>
    <message>
        <source>Race them…</source>
        <translation>Carrera…</translation>
    </message>
    <message>
        <source>Play many games with each strategy, and chart the shots</source>
        <translation>Jugar muchas partidas con cada estrategia y ver los disparos en un gráfico</translation>
    </message>
    <message>
        <source>Whether the boats are drawn. The heat map never looks at them.</source>
        <translation>Si se dibujan los barcos. El mapa de calor nunca los mira.</translation>
    </message>
    <message>
        <source>Show boats</source>
        <translation>Con barcos</translation>
    </message>
    <message>
        <source>Hide boats</source>
        <translation>Sin barcos</translation>
    </message>
    <message>
        <source>Show the layouts</source>
        <translation>Ver disposiciones</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HelpPage</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HelpWindow</name>
    <message>
        <source>No page has all these words. The manual is in English.</source>
        <translation>Ninguna página tiene todas estas palabras. El manual está en inglés.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HintBar</name>
    <message>
        <source>Shift+F7</source>
        <translation>Mayús+F7</translation>
    </message>
    <message>
        <source>Step to it</source>
        <translation>Ir hasta ahí</translation>
    </message>
    <message>
        <source>On the smallest board that the program gets wrong</source>
        <translation>En el tablero más pequeño en el que falla el programa</translation>
    </message>
    <message>
        <source>Another line</source>
        <translation>Otra línea</translation>
    </message>
    <message>
        <source>The next likeliest</source>
        <translation>La siguiente más probable</translation>
    </message>
    <message>
        <source>Make the change</source>
        <translation>Hacer el cambio</translation>
    </message>
    <message>
        <source>Ctrl+Z in the source takes it back</source>
        <translation>Ctrl+Z en el código lo deshace</translation>
    </message>
    <message>
        <source>The search for the faulty line</source>
        <translation>La búsqueda de la línea errónea</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Put the hint away</source>
        <translation>Ocultar la pista</translation>
    </message>
    <message>
        <source>Trying small changes on a copy of your program…</source>
        <translation>Probando pequeños cambios en una copia de tu programa…</translation>
    </message>
    <message>
        <source>No line stands out. Step through the smallest failure, and compare.</source>
        <translation>Ninguna línea destaca. Recorre paso a paso el fallo más pequeño y compara.</translation>
    </message>
    <message>
        <source>Which line?</source>
        <translation>¿Qué línea?</translation>
    </message>
    <message>
        <source>What change?</source>
        <translation>¿Qué cambio?</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::HuntPage</name>
    <message>
        <source>What the mouse does on the board</source>
        <translation>Qué hace el ratón en el tablero</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Save the tests</source>
        <translation>Guardar las pruebas</translation>
    </message>
    <message>
        <source>As a &amp;Lesson…</source>
        <translation>Como &amp;lección…</translation>
    </message>
    <message>
        <source>As Test &amp;Files…</source>
        <translation>Como &amp;archivos de prueba…</translation>
    </message>
    <message>
        <source>Caught: %1 of %2 · Boards: %3</source>
        <translation>Atrapados: %1 de %2 · Tableros: %3</translation>
    </message>
    <message>
        <source>%1 · Fewest known: %2</source>
        <translation>%1 · Récord: %2</translation>
    </message>
    <message>
        <source>%1 · Fewest known: …</source>
        <translation>%1 · Récord: …</translation>
    </message>
    <message>
        <source>This board catches it. Test with it.</source>
        <translation>Este tablero lo atrapa. Prueba con él.</translation>
    </message>
    <message>
        <source>Draw a board on which a wrong program might slip.</source>
        <translation>Dibuja un tablero en el que un programa erróneo pueda tropezar.</translation>
    </message>
    <message>
        <source>Test with this board</source>
        <translation>Probar con este tablero</translation>
    </message>
    <message>
        <source>Back to drawing</source>
        <translation>Volver a dibujar</translation>
    </message>
    <message>
        <source>Draw the next board</source>
        <translation>Dibujar otro tablero</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>Calculando la respuesta…</translation>
    </message>
    <message>
        <source>Answers still to give: %1.</source>
        <translation>Respuestas que faltan: %1.</translation>
    </message>
    <message>
        <source>What should a right program say? %1 %2</source>
        <translation>¿Qué debería decir un programa correcto? %1 %2</translation>
    </message>
    <message>
        <source>A test with a wrong answer catches nothing.</source>
        <translation>Una prueba con una respuesta incorrecta no atrapa nada.</translation>
    </message>
    <message>
        <source>Your answer could not be judged. %1</source>
        <translation>No se pudo juzgar tu respuesta. %1</translation>
    </message>
    <message>
        <source>Running the programs…</source>
        <translation>Ejecutando los programas…</translation>
    </message>
    <message>
        <source>Your answer is right, but the programs were not run.</source>
        <translation>Tu respuesta es correcta, pero los programas no se ejecutaron.</translation>
    </message>
    <message>
        <source>Your answer is right, but so is that of every program still at large.</source>
        <translation>Tu respuesta es correcta, pero también la de todos los programas que siguen sueltos.</translation>
    </message>
    <message numerus="yes">
        <source>Right, and it catches a program.|Right, and it catches %n programs.</source>
        <translation>
            <numerusform>Correcto, y atrapa un programa.</numerusform>
            <numerusform>Correcto, y atrapa %n programas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You caught them all, with one board.|You caught them all, with %n boards.</source>
        <translation>
            <numerusform>Los has atrapado todos, con un tablero.</numerusform>
            <numerusform>Los has atrapado todos, con %n tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>That beats the fewest known, %1.</source>
        <translation>Eso bate el récord, que era %1.</translation>
    </message>
    <message>
        <source>The fewest known is %1.</source>
        <translation>El récord es %1.</translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1 %2: %3.</translation>
    </message>
    <message>
        <source>Save the Tests as a Lesson</source>
        <translation>Guardar las pruebas como lección</translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Lecciones de Chalkgrid (*.chalkgrid)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>No se pudo escribir %1.</translation>
    </message>
    <message>
        <source>Where to Write the Test Files</source>
        <translation>Dónde escribir los archivos de prueba</translation>
    </message>
    <message>
        <source>The files are in %1.</source>
        <translation>Los archivos están en %1.</translation>
    </message>
    <message>
        <source>The test files could not be written.</source>
        <translation>No se pudieron escribir los archivos de prueba.</translation>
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
        <translation>Quitar esta fila</translation>
    </message>
    <message>
        <source>Remove row %1</source>
        <translation>Quitar la fila %1</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Lecture</name>
    <message>
        <source>Keep as New Board</source>
        <translation>Conservar como tablero nuevo</translation>
    </message>
    <message>
        <source>%1 (what if)</source>
        <translation>%1 (y si…)</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LectureControls</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Re Pág</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Av Pág</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Back to the window (Esc)</source>
        <translation>Volver a la ventana (Esc)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Back to the lesson&apos;s board (Ctrl+Z)</source>
        <translation>Volver al tablero de la lección (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Keep as new board</source>
        <translation>Conservar tablero</translation>
    </message>
    <message>
        <source>Add this board to the lesson</source>
        <translation>Añadir este tablero a la lección</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Rub out what the pen drew (E)</source>
        <translation>Borrar lo que dibujó el lápiz (E)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Show the rules, and step through them (Ctrl+L)</source>
        <translation>Mostrar las reglas y recorrerlas paso a paso (Ctrl+L)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Step through the solution&apos;s lines</source>
        <translation>Recorrer las líneas de la solución</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Step through the program&apos;s own lines</source>
        <translation>Recorrer las líneas del propio programa</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Draw the analysis with each answer</source>
        <translation>Dibujar el análisis con cada respuesta</translation>
    </message>
    <message>
        <source>Step through the analysis before the answer</source>
        <translation>Recorrer el análisis antes de la respuesta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Go to the algorithm&apos;s end (Esc)</source>
        <translation>Ir al final del algoritmo (Esc)</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Draw over the board, without changing it (P)</source>
        <translation>Dibujar sobre el tablero, sin cambiarlo (P)</translation>
    </message>
    <message>
        <source>What the mouse does on the board</source>
        <translation>Qué hace el ratón en el tablero</translation>
    </message>
    <message>
        <source>Board %L1 of %L2</source>
        <translation>Tablero %L1 de %L2</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Lesson</name>
    <message>
        <source>Move Board</source>
        <translation>Mover tablero</translation>
    </message>
    <message>
        <source>Change Marking</source>
        <translation>Cambiar la calificación</translation>
    </message>
    <message>
        <source>Change the Check&apos;s Options</source>
        <translation>Cambiar las opciones de comprobación</translation>
    </message>
    <message>
        <source>Remove Exercise</source>
        <translation>Quitar ejercicio</translation>
    </message>
    <message>
        <source>Rename Board</source>
        <translation>Cambiar nombre del tablero</translation>
    </message>
    <message>
        <source>Edit Notes</source>
        <translation>Editar notas</translation>
    </message>
    <message>
        <source>Change the Question</source>
        <translation>Cambiar la pregunta</translation>
    </message>
    <message>
        <source>Delete Board</source>
        <translation>Eliminar tablero</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LessonFiles</name>
    <message>
        <source>Reading the lesson…</source>
        <translation>Leyendo la lección…</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>Lección sin título</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>%1 has both a lesson and a program.</source>
        <translation>%1 contiene una lección y un programa.</translation>
    </message>
    <message>
        <source>Open the Lesson</source>
        <translation>Abrir la lección</translation>
    </message>
    <message>
        <source>Run the Program</source>
        <translation>Ejecutar el programa</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on disk since it was opened here.</source>
        <translation>«%1» ha cambiado en el disco desde que se abrió aquí.</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>Al sobrescribir se pierden esos cambios.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Guardar lección</translation>
    </message>
    <message>
        <source>Chalkgrid lessons (*.chalkgrid)</source>
        <translation>Lecciones de Chalkgrid (*.chalkgrid)</translation>
    </message>
    <message>
        <source>It would pass 64 MiB, and could not be opened again. Delete some boards.</source>
        <translation>Superaría los 64 MiB y no se podría volver a abrir. Elimina algunos tableros.</translation>
    </message>
    <message>
        <source>Cannot save %1.</source>
        <translation>No se puede guardar %1.</translation>
    </message>
    <message>
        <source>%1 Your work is still open, and any earlier file is unchanged. Try Save As in another folder.</source>
        <translation>%1 Tu trabajo sigue abierto y el archivo anterior, si lo hay, no ha cambiado. Prueba «Guardar como» en otra carpeta.</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>¿Guardar los cambios en «%1»?</translation>
    </message>
    <message>
        <source>They are lost if you don&apos;t.</source>
        <translation>Si no, se perderán.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Cannot recover %1.</source>
        <translation>No se puede recuperar %1.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::LiveAnswer</name>
    <message>
        <source>it prints nothing</source>
        <translation>no imprime nada</translation>
    </message>
    <message>
        <source>%1, where the board is expected</source>
        <translation>%1, donde se espera el tablero</translation>
    </message>
    <message>
        <source>“%1”, not “%2”</source>
        <translation>«%1» en vez de «%2»</translation>
    </message>
    <message>
        <source>%1, not %2</source>
        <translation>%1 en vez de %2</translation>
    </message>
    <message>
        <source>its output differs</source>
        <translation>su salida es distinta</translation>
    </message>
    <message numerus="yes">
        <source>%n cell differs|%n cells differ</source>
        <translation>
            <numerusform>%n casilla es distinta</numerusform>
            <numerusform>%n casillas son distintas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, among %n board in one input,|%1, among %n boards in one input,</source>
        <translation>
            <numerusform>%1, con %n tablero en una misma entrada,</numerusform>
            <numerusform>%1, con %n tableros en una misma entrada,</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, when another board comes before this one,</source>
        <translation>%1, cuando otro tablero va antes de este,</translation>
    </message>
    <message>
        <source>%1, when another board comes after this one,</source>
        <translation>%1, cuando otro tablero va después de este,</translation>
    </message>
    <message>
        <source>already at “%1”, %2</source>
        <translation>ya en «%1», %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MainWindow</name>
    <message>
        <source>No recovery copy could be written, so save your work soon. %1</source>
        <translation>No se pudo escribir una copia de recuperación, así que guarda pronto tu trabajo. %1</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>This text cannot be read as a board.</source>
        <translation>Este texto no se puede leer como un tablero.</translation>
    </message>
    <message>
        <source>Reading the boards…</source>
        <translation>Leyendo los tableros…</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <translation>¿Qué juego es?</translation>
    </message>
    <message>
        <source>The text fits more than one.</source>
        <translation>El texto encaja con más de uno.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Add Boards</source>
        <translation>Añadir tableros</translation>
    </message>
    <message>
        <source>Added %L1 boards.</source>
        <translation>Se añadieron %L1 tableros.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for another board.|There is no room for %Ln more boards.</source>
        <translation>
            <numerusform>No cabe otro tablero.</numerusform>
            <numerusform>No caben %Ln tableros más.</numerusform>
        </translation>
    </message>
    <message>
        <source>A lesson holds at most %L1 boards of a game. Split the text, or answer it with chalkgrid-cli.</source>
        <translation>En una lección caben como máximo %L1 tableros por juego. Divide el texto o respóndelo con chalkgrid-cli.</translation>
    </message>
    <message>
        <source>Chalkgrid ended with unsaved work in &quot;%1&quot;.</source>
        <translation>Chalkgrid se cerró con trabajo sin guardar en «%1».</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>Lección sin título</translation>
    </message>
    <message>
        <source>A copy was kept on %1.</source>
        <translation>Se guardó una copia el %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Reopen “%1”</source>
        <translation>Reabrir «%1»</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MinimaxAnalyst</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 at %2, or %3</source>
        <translation>%1 en %2 o en %3</translation>
    </message>
    <message>
        <source>%1 at %2, or %3, or %4</source>
        <translation>%1 en %2, en %3 o en %4</translation>
    </message>
    <message>
        <source>Any of %1 moves</source>
        <translation>Cualquiera de %1 jugadas</translation>
    </message>
    <message>
        <source>What is the best move for %1?</source>
        <translation>¿Cuál es la mejor jugada para %1?</translation>
    </message>
    <message>
        <source>A line of %1 wins.</source>
        <translation>Gana una línea de %1.</translation>
    </message>
    <message>
        <source>The best move is not known</source>
        <translation>No se conoce la mejor jugada</translation>
    </message>
    <message>
        <source>This board is too large to solve at once.</source>
        <translation>Este tablero es demasiado grande para resolverlo al momento.</translation>
    </message>
    <message>
        <source>There is no move to make</source>
        <translation>No hay jugada posible</translation>
    </message>
    <message>
        <source>Any move</source>
        <translation>Cualquier jugada</translation>
    </message>
    <message>
        <source>%1 then wins with best play.</source>
        <translation>Entonces %1 gana con juego perfecto.</translation>
    </message>
    <message>
        <source>%1 then holds the draw, and can force no more.</source>
        <translation>Entonces %1 asegura el empate, y no puede forzar más.</translation>
    </message>
    <message>
        <source>%1 loses against best play, whatever it does.</source>
        <translation>%1 pierde ante un juego perfecto, haga lo que haga.</translation>
    </message>
    <message>
        <source>Pairs prove it. Every line that is still open holds both cells of a pair, so whoever answers one cell with its partner cannot lose.</source>
        <translation>Las parejas lo demuestran. Toda línea aún abierta contiene las dos casillas de una pareja, así que quien responda a una con la otra no puede perder.</translation>
    </message>
    <message>
        <source>Pairs prove it. Every line that is still open to %2 holds both cells of a pair, so %1 answers one cell with its partner and cannot lose.</source>
        <translation>Las parejas lo demuestran. Toda línea aún abierta para %2 contiene las dos casillas de una pareja, así que %1 responde a una con la otra y no puede perder.</translation>
    </message>
    <message>
        <source>%2 has such pairs too.</source>
        <translation>%2 también tiene parejas así.</translation>
    </message>
    <message>
        <source>No line is open to %1.</source>
        <translation>No hay ninguna línea abierta para %1.</translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation>Nada que resolver</translation>
    </message>
    <message>
        <source>No game reaches this board.</source>
        <translation>Ninguna partida llega a este tablero.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partida ha terminado</translation>
    </message>
    <message>
        <source>Step back to see what each move was worth.</source>
        <translation>Retrocede para ver cuánto valía cada jugada.</translation>
    </message>
    <message>
        <source>A draw with best play</source>
        <translation>Empate con juego perfecto</translation>
    </message>
    <message>
        <source>%1 now answers at %2.</source>
        <translation>%1 responde ahora en %2.</translation>
    </message>
    <message>
        <source>%1 to move, best in an outlined cell. The numbers count both sides&apos; moves.</source>
        <translation>Juega %1, mejor en una casilla con contorno. Los números cuentan las jugadas de ambos.</translation>
    </message>
    <message>
        <source>%1 to move. Cells proved: %2 of %3.
Positions searched: %L4</source>
        <translation>Juega %1. Casillas demostradas: %2 de %3.
Posiciones exploradas: %L4</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>%1 wins with best play</source>
        <translation>%1 gana con juego perfecto</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins in %n with best play|%1 wins in %n with best play</source>
        <translation>
            <numerusform>%1 gana en %n con juego perfecto</numerusform>
            <numerusform>%1 gana en %n con juego perfecto</numerusform>
        </translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alfa-beta</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::MinimaxPanel</name>
    <message>
        <source>Unknown up to move %1.</source>
        <translation>No se sabe hasta la jugada %1.</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a draw into a loss.</source>
        <translation>Jugada %1: %2 en %3 convirtió un empate en derrota.</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a win into a draw.</source>
        <translation>Jugada %1: %2 en %3 convirtió una victoria en empate.</translation>
    </message>
    <message>
        <source>Move %1: %2 at %3 turned a win into a loss.</source>
        <translation>Jugada %1: %2 en %3 convirtió una victoria en derrota.</translation>
    </message>
    <message>
        <source>No move has thrown away a win or a draw.</source>
        <translation>Ninguna jugada ha desperdiciado una victoria ni un empate.</translation>
    </message>
    <message>
        <source>Whose pairs are drawn</source>
        <translation>De quién son las parejas dibujadas</translation>
    </message>
    <message>
        <source>O&apos;s pairs</source>
        <translation>Parejas O</translation>
    </message>
    <message>
        <source>X&apos;s pairs</source>
        <translation>Parejas X</translation>
    </message>
    <message>
        <source>Game tree…</source>
        <translation>Árbol…</translation>
    </message>
    <message>
        <source>The whole tree of this board, with every value</source>
        <translation>Todo el árbol de este tablero, con cada valor</translation>
    </message>
    <message>
        <source>Step through minimax</source>
        <translation>Minimax paso a paso</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>La partida hasta ahora</translation>
    </message>
    <message>
        <source>The computer plays</source>
        <translation>La máquina juega con</translation>
    </message>
    <message>
        <source>The side that the computer plays</source>
        <translation>El bando con el que juega la máquina</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play from an empty board</source>
        <translation>Jugar desde un tablero vacío</translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation>Que juegue</translation>
    </message>
    <message>
        <source>After undo or a step back, the computer waits to be asked</source>
        <translation>Tras deshacer o retroceder, la máquina espera a que se lo pidas</translation>
    </message>
    <message>
        <source>How often the computer makes a mistake</source>
        <translation>Con qué frecuencia se equivoca la máquina</translation>
    </message>
    <message>
        <source>Mistakes: none</source>
        <translation>Errores: ninguno</translation>
    </message>
    <message>
        <source>Mistakes: %1% of its moves</source>
        <translation>Errores: %1&#xa0;% de sus jugadas</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Buscar más</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::NotesPanel</name>
    <message>
        <source>The notes are hidden with the answer.</source>
        <translation>Las notas se ocultan con la respuesta.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Give this board a title to keep it</source>
        <translation>Pon un título al tablero para conservarlo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notes, which only you see while you present</source>
        <translation>Notas, que solo ves tú al presentar</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OptionsForm</name>
    <message>
        <source>Folder of shared files</source>
        <translation>Carpeta de archivos compartidos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Files to leave out</source>
        <translation>Archivos que omitir</translation>
    </message>
    <message>
        <source>Such as driver*.cpp, test.py</source>
        <translation>Como driver*.cpp, test.py</translation>
    </message>
    <message>
        <source>Confine source files</source>
        <translation>Aislar los archivos de código</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>On the processor, so a busy computer changes nothing</source>
        <translation>Es tiempo de procesador, así que no influye que el equipo esté ocupado</translation>
    </message>
    <message>
        <source>Time limit for one run</source>
        <translation>Tiempo por ejecución</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The part</source>
        <translation>La parte</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>La línea</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>Hints go as far as</source>
        <translation>Las pistas revelan</translation>
    </message>
    <message>
        <source>At the desk, in the file that you share, and on feedback pages</source>
        <translation>Al resolver, en el archivo que compartes y en las páginas de comentarios</translation>
    </message>
    <message>
        <source>Turn this off only for code that you would run yourself</source>
        <translation>Desactívalo solo para código que ejecutarías por tu cuenta</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose the Folder of Shared Files</source>
        <translation>Elegir la carpeta de archivos compartidos</translation>
    </message>
    <message>
        <source>Folders of compilers and interpreters</source>
        <translation>Carpetas de compiladores e intérpretes</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>A folder with a compiler or an interpreter, to be searched first</source>
        <translation>Una carpeta con un compilador o un intérprete, donde se busca primero</translation>
    </message>
    <message>
        <source>Choose a Tool&apos;s Folder</source>
        <translation>Elegir la carpeta de una herramienta</translation>
    </message>
    <message>
        <source>Shared files, for every student</source>
        <translation>Archivos compartidos por la clase</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OutlineDock</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back to each tab&apos;s own boards</source>
        <translation>Volver a los tableros de cada pestaña</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ Nuevo</translation>
    </message>
    <message>
        <source>Add an empty board of the game on show (Ctrl+B)</source>
        <translation>Añadir un tablero vacío del juego a la vista (Ctrl+B)</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Drag the boards into the order in which you will present them.</source>
        <translation>Arrastra los tableros al orden en que los vas a presentar.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::OutputPair</name>
    <message>
        <source>Standard error:</source>
        <translation>Salida de errores:</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PanelLayout</name>
    <message>
        <source>List of &amp;Boards</source>
        <translation>Lista de &amp;tableros</translation>
    </message>
    <message>
        <source>Outli&amp;ne of the Lesson</source>
        <translation>&amp;Guion de la lección</translation>
    </message>
    <message>
        <source>&amp;Side Panels</source>
        <translation>&amp;Paneles laterales</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PermissionBar</name>
    <message>
        <source>Run programs without confinement?</source>
        <translation>¿Ejecutar programas sin aislamiento?</translation>
    </message>
    <message>
        <source>Run Them</source>
        <translation>Ejecutarlos</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Read the exercise&apos;s programs, and choose whether they may run</source>
        <translation>Lee los programas del ejercicio y decide si pueden ejecutarse</translation>
    </message>
    <message>
        <source>This exercise&apos;s solution has not run here, so only saved boards have answers.</source>
        <translation>La solución de este ejercicio no se ha ejecutado aquí, así que solo los tableros guardados tienen respuesta.</translation>
    </message>
    <message>
        <source>This exercise&apos;s judge has not run here, so no program can be checked yet.</source>
        <translation>El juez de este ejercicio no se ha ejecutado aquí, así que aún no se puede comprobar ningún programa.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::PracticeWindow</name>
    <message>
        <source>What to practise</source>
        <translation>Qué practicar</translation>
    </message>
    <message>
        <source>This lesson</source>
        <translation>Esta lección</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Catch the bug</source>
        <translation>Caza de errores</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Stop here, and see the result</source>
        <translation>Parar aquí y ver el resultado</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Finding a board…</source>
        <translation>Buscando un tablero…</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>No board with a known answer was found.</source>
        <translation>No se encontró ningún tablero con respuesta conocida.</translation>
    </message>
    <message numerus="yes">
        <source>Score: %1 of %2, with %n to go|Score: %1 of %2, with %n to go</source>
        <translation>
            <numerusform>Aciertos: %1 de %2; queda %n</numerusform>
            <numerusform>Aciertos: %1 de %2; quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Retrying, with %n to go|Retrying, with %n to go</source>
        <translation>
            <numerusform>Reintentando; queda %n</numerusform>
            <numerusform>Reintentando; quedan %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Presenter</name>
    <message>
        <source>Blank</source>
        <translation>En negro</translation>
    </message>
    <message>
        <source>Show the class a black screen (B)</source>
        <translation>Mostrar a la clase una pantalla negra (B)</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Exchange the two screens (S)</source>
        <translation>Intercambiar las dos pantallas (S)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>That was the last board. Esc leaves.</source>
        <translation>Ese era el último tablero. Sal con Esc.</translation>
    </message>
    <message>
        <source>%1 (what if?)</source>
        <translation>%1 (¿y si…?)</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramLine</name>
    <message>
        <source>Open the report on all the cases (F7)</source>
        <translation>Abrir el informe de todos los casos (F7)</translation>
    </message>
    <message>
        <source>Take the program off the board</source>
        <translation>Quitar el programa del tablero</translation>
    </message>
    <message>
        <source>Checking… %1%</source>
        <translation>Comprobando… %1 %</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramPanel</name>
    <message>
        <source>This line last wrote %1.</source>
        <translation>Esta línea fue la última en escribir %1.</translation>
    </message>
    <message>
        <source>No line has written %1 so far.</source>
        <translation>Ninguna línea ha escrito %1 hasta ahora.</translation>
    </message>
    <message>
        <source>Step over</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>To the next line, past any call that this one makes (F10)</source>
        <translation>A la línea siguiente, sin entrar en las llamadas de esta (F10)</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop recording, and keep the steps so far</source>
        <translation>Dejar de grabar y conservar los pasos ya grabados</translation>
    </message>
    <message>
        <source>A variable of the board&apos;s shape, to show in its cells</source>
        <translation>Una variable con la forma del tablero, para mostrarla en sus casillas</translation>
    </message>
    <message>
        <source>No variable</source>
        <translation>Ninguna variable</translation>
    </message>
    <message>
        <source>Line %1 does not run on this board.</source>
        <translation>La línea %1 no se ejecuta con este tablero.</translation>
    </message>
    <message>
        <source>Line %1 has no step in this recording.</source>
        <translation>La línea %1 no tiene ningún paso en esta grabación.</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>Ver en el tablero</translation>
    </message>
    <message>
        <source>On the board: %1</source>
        <translation>En el tablero: %1</translation>
    </message>
    <message>
        <source>None of its lines runs on this board. %1</source>
        <translation>Ninguna de sus líneas se ejecuta con este tablero. %1</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>Compilando %1…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>To the first difference</source>
        <translation>A la primera diferencia</translation>
    </message>
    <message>
        <source>To the crash</source>
        <translation>Al cierre inesperado</translation>
    </message>
    <message>
        <source>To where it repeats</source>
        <translation>A donde se repite</translation>
    </message>
    <message>
        <source>To where it was stopped</source>
        <translation>A donde se detuvo</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ProgramPlayer</name>
    <message>
        <source>This line last wrote %1.</source>
        <translation>Esta línea fue la última en escribir %1.</translation>
    </message>
    <message>
        <source>No line points at %1.</source>
        <translation>Ninguna línea apunta a %1.</translation>
    </message>
    <message>
        <source>%1 crashes: %2</source>
        <translation>%1 se cierra inesperadamente: %2</translation>
    </message>
    <message>
        <source>%1 crashes at line %2: %3</source>
        <translation>%1 se cierra inesperadamente en la línea %2: %3</translation>
    </message>
    <message>
        <source>%1 crashes at line %2 of %3: %4</source>
        <translation>%1 se cierra inesperadamente en la línea %2 de %3: %4</translation>
    </message>
    <message>
        <source>%1 hangs: it does not end in time.</source>
        <translation>%1 se cuelga: no termina a tiempo.</translation>
    </message>
    <message>
        <source>%1 hangs at line %2: it does not end in time.</source>
        <translation>%1 se cuelga en la línea %2: no termina a tiempo.</translation>
    </message>
    <message>
        <source>%1 hangs at line %2 of %3: it does not end in time.</source>
        <translation>%1 se cuelga en la línea %2 de %3: no termina a tiempo.</translation>
    </message>
    <message>
        <source>%1 prints without end.</source>
        <translation>%1 imprime sin parar.</translation>
    </message>
    <message>
        <source>%1 prints without end at line %2.</source>
        <translation>%1 imprime sin parar en la línea %2.</translation>
    </message>
    <message>
        <source>%1 prints without end at line %2 of %3.</source>
        <translation>%1 imprime sin parar en la línea %2 de %3.</translation>
    </message>
    <message>
        <source>%1 is not judged here: %2.</source>
        <translation>%1 no se juzga aquí: %2.</translation>
    </message>
    <message>
        <source>Will %1 get it right?</source>
        <translation>¿Acertará %1?</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>Ejecutando %1…</translation>
    </message>
    <message>
        <source>%1 is not judged here: the expected answer is unknown.</source>
        <translation>%1 no se juzga aquí: no se conoce la respuesta esperada.</translation>
    </message>
    <message>
        <source>%1 agrees.</source>
        <translation>%1 coincide.</translation>
    </message>
    <message>
        <source>%1 disagrees: %2.</source>
        <translation>%1 no coincide: %2.</translation>
    </message>
    <message>
        <source>It is right only if new memory holds zeros.</source>
        <translation>Solo acierta si la memoria nueva contiene ceros.</translation>
    </message>
    <message>
        <source>%1 does not compile at line %2.</source>
        <translation>%1 no compila en la línea %2.</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>Compilando %1…</translation>
    </message>
    <message>
        <source>%1 Old build: %2</source>
        <translation>%1 Versión anterior: %2</translation>
    </message>
    <message>
        <source>Building again…</source>
        <translation>Compilando de nuevo…</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>No compila</translation>
    </message>
    <message>
        <source>It cannot be run</source>
        <translation>No se puede ejecutar</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>Another board of the same input</source>
        <translation>Otro tablero de la misma entrada</translation>
    </message>
    <message>
        <source>The line above is about the board on which it goes wrong.</source>
        <translation>La línea de arriba se refiere al tablero en el que falla.</translation>
    </message>
    <message>
        <source>Wrong on this board</source>
        <translation>Falla en este tablero</translation>
    </message>
    <message>
        <source>It crashes on this board</source>
        <translation>Cierre inesperado en este tablero</translation>
    </message>
    <message>
        <source>It does not end on this board</source>
        <translation>No termina en este tablero</translation>
    </message>
    <message numerus="yes">
        <source>✓ Solved: it passes the one case|✓ Solved: it passes all %Ln cases</source>
        <translation>
            <numerusform>✓ Resuelto: supera el único caso</numerusform>
            <numerusform>✓ Resuelto: supera los %Ln casos</numerusform>
        </translation>
    </message>
    <message>
        <source>Right here, but wrong on many other boards</source>
        <translation>Acierta aquí, pero falla en muchos otros tableros</translation>
    </message>
    <message>
        <source>Wrong on many boards</source>
        <translation>Falla en muchos tableros</translation>
    </message>
    <message numerus="yes">
        <source>Right here, but wrong on %L1 of %Ln case|Right here, but wrong on %L1 of %Ln cases</source>
        <translation>
            <numerusform>Acierta aquí, pero falla en %L1 de %Ln caso</numerusform>
            <numerusform>Acierta aquí, pero falla en %L1 de %Ln casos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrong on %L1 of %Ln case|Wrong on %L1 of %Ln cases</source>
        <translation>
            <numerusform>Falla en %L1 de %Ln caso</numerusform>
            <numerusform>Falla en %L1 de %Ln casos</numerusform>
        </translation>
    </message>
    <message>
        <source>Right here, but wrong on another board</source>
        <translation>Acierta aquí, pero falla en otro tablero</translation>
    </message>
    <message>
        <source>Wrong on another board</source>
        <translation>Falla en otro tablero</translation>
    </message>
    <message>
        <source>Right on this board</source>
        <translation>Acierta en este tablero</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>Not judged on this board</source>
        <translation>No se juzga en este tablero</translation>
    </message>
    <message>
        <source>There is nothing to step through: %1.</source>
        <translation>No hay nada que recorrer paso a paso: %1.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuarryList</name>
    <message>
        <source>The wrong programs</source>
        <translation>Los programas erróneos</translation>
    </message>
    <message>
        <source>Each program has one mistake</source>
        <translation>Cada programa tiene un error</translation>
    </message>
    <message>
        <source>Program %1</source>
        <translation>Programa %1</translation>
    </message>
    <message>
        <source>✓ %1: caught by test %2</source>
        <translation>✓ %1: atrapado por la prueba %2</translation>
    </message>
    <message>
        <source>%1: at large</source>
        <translation>%1: suelto</translation>
    </message>
    <message>
        <source>A hint for another program</source>
        <translation>Pista para otro programa</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Dame una pista</translation>
    </message>
    <message>
        <source>Name its mistake</source>
        <translation>Decir cuál es su error</translation>
    </message>
    <message>
        <source>Show a board that catches it</source>
        <translation>Ver un tablero que lo atrapa</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuestionForm</name>
    <message>
        <source>What the rules do</source>
        <translation>Qué hacen las reglas</translation>
    </message>
    <message>
        <source>As set in Present</source>
        <translation>Como al presentar</translation>
    </message>
    <message>
        <source>Step through them</source>
        <translation>Recorrerlas</translation>
    </message>
    <message>
        <source>Skip to the answer</source>
        <translation>Saltar a la respuesta</translation>
    </message>
    <message>
        <source>Ask about</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Step through the analysis</source>
        <translation>Recorrer el análisis</translation>
    </message>
    <message>
        <source>This board asks nothing</source>
        <translation>Este tablero no pregunta nada</translation>
    </message>
    <message>
        <source>Your own words, in place of: %1</source>
        <translation>Tus propias palabras, en lugar de: %1</translation>
    </message>
    <message>
        <source>Leave it empty for the answer that Chalkgrid works out: %1</source>
        <translation>Déjalo vacío para usar la respuesta que calcula Chalkgrid: %1</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::QuizPage</name>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Or click the line that decides.</source>
        <translation>O haz clic en la línea que decide.</translation>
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
        <translation>Gráfico de los disparos necesarios</translation>
    </message>
    <message>
        <source>%1: %2 shots</source>
        <translation>%1: %2 disparos</translation>
    </message>
    <message>
        <source>Shots needed to sink the fleet</source>
        <translation>Disparos necesarios para hundir la flota</translation>
    </message>
    <message>
        <source>from %L1 to %L2</source>
        <translation>de %L1 a %L2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RaceWindow</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Race of the Strategies</source>
        <translation>Carrera de estrategias</translation>
    </message>
    <message>
        <source>The same seed gives the same fleets and the same shots</source>
        <translation>La misma semilla da las mismas flotas y los mismos disparos</translation>
    </message>
    <message>
        <source>The ocean and fleet of the race</source>
        <translation>El océano y la flota de la carrera</translation>
    </message>
    <message>
        <source>Classic fleet</source>
        <translation>Flota clásica</translation>
    </message>
    <message>
        <source>This board&apos;s fleet</source>
        <translation>Flota del tablero</translation>
    </message>
    <message>
        <source>Every strategy meets the same random fleets. The taller a bar, the more games ended there. The upright line is the mean, and ± its standard error.</source>
        <translation>Todas las estrategias se enfrentan a las mismas flotas al azar. Cuanto más alta es una barra, más partidas acabaron ahí. La línea vertical es la media, y ± su error estándar.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Answers are hidden, so the race waits for you. Which strategy will win, and by how much?</source>
        <translation>Las respuestas están ocultas, así que la carrera te espera. ¿Qué estrategia ganará, y por cuánto?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This board has no boats. Give it a fleet, or race the classic one.</source>
        <translation>Este tablero no tiene barcos. Dale una flota o usa la clásica.</translation>
    </message>
    <message>
        <source>%1 boats on %2 × %3.</source>
        <translation>%1 barcos en %2 × %3.</translation>
    </message>
    <message numerus="yes">
        <source>A boat of %1 on %2 × %3.|Boats of %1 on %2 × %3.</source>
        <translation>
            <numerusform>Un barco de %1 en %2 × %3.</numerusform>
            <numerusform>Barcos de %1 en %2 × %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %L1 of %L2…</source>
        <translation>Partida %L1 de %L2…</translation>
    </message>
    <message>
        <source>%L1 games each.</source>
        <translation>%L1 partidas cada una.</translation>
    </message>
    <message>
        <source>Cancelled after %L1 of %L2 games.</source>
        <translation>Cancelada tras %L1 de %L2 partidas.</translation>
    </message>
    <message>
        <source>No room was found for this fleet.</source>
        <translation>No se encontró sitio para esta flota.</translation>
    </message>
    <message>
        <source>The ocean is crowded, so the layouts are only roughly equally likely.</source>
        <translation>El océano está muy lleno, así que las disposiciones solo son más o menos igual de probables.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ReportWindow</name>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Run the same check, after an edit (F5)</source>
        <translation>Repetir la misma comprobación tras un cambio (F5)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Comprobación: %1</translation>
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
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Which file is the program?</source>
        <translation>¿Qué archivo es el programa?</translation>
    </message>
    <message>
        <source>Files that could be the program</source>
        <translation>Archivos que podrían ser el programa</translation>
    </message>
    <message>
        <source>Check this file</source>
        <translation>Comprobar este archivo</translation>
    </message>
    <message>
        <source>Each of these could be what the student meant, so nothing has been marked.</source>
        <translation>Cualquiera de estos podría ser el que se quiso entregar, así que no se ha calificado nada.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>Casos superados</translation>
    </message>
    <message>
        <source>Failing cases</source>
        <translation>Casos fallidos</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>El más pequeño</translation>
    </message>
    <message>
        <source>%1, one of %2 boards</source>
        <translation>%1, uno de %2 tableros</translation>
    </message>
    <message>
        <source>How the case is shown</source>
        <translation>Cómo se muestra el caso</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Step through the rules</source>
        <translation>Recorrer las reglas</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Add to lesson</source>
        <translation>Añadir a la lección</translation>
    </message>
    <message>
        <source>Add this case to the lesson&apos;s boards</source>
        <translation>Añadir este caso a los tableros de la lección</translation>
    </message>
    <message>
        <source>Step through the program</source>
        <translation>Recorrer el programa</translation>
    </message>
    <message>
        <source>Put this board in the tab, and follow the program&apos;s own lines on it</source>
        <translation>Poner este tablero en la pestaña y seguir en él las líneas del programa</translation>
    </message>
    <message>
        <source>Add Failing Case</source>
        <translation>Añadir caso fallido</translation>
    </message>
    <message>
        <source>A tricky case</source>
        <translation>Un caso difícil</translation>
    </message>
    <message>
        <source>A program went wrong here. Group of cases: %1.</source>
        <translation>Aquí falló un programa. Grupo de casos: %1.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ReviewPage</name>
    <message>
        <source>Retry the missed</source>
        <translation>Repetir las falladas</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Questions to look at again</source>
        <translation>Preguntas para repasar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>Guardar resultado…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You said: %1. It is not scored.</source>
        <translation>Tu respuesta: %1. No puntúa.</translation>
    </message>
    <message>
        <source>You said: %1. You have put it right since.</source>
        <translation>Tu respuesta: %1. Ya la has corregido.</translation>
    </message>
    <message>
        <source>You said: %1.</source>
        <translation>Tu respuesta: %1.</translation>
    </message>
    <message>
        <source>There is nothing to look at again.</source>
        <translation>No hay nada que repasar.</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Guardar el resultado</translation>
    </message>
    <message>
        <source>practice result</source>
        <translation>resultado de la práctica</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>No se pudo escribir %1.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RouteAnalyst</name>
    <message>
        <source>The snake has lost</source>
        <translation>La serpiente ha perdido</translation>
    </message>
    <message>
        <source>Step back to search from there.</source>
        <translation>Retrocede un paso para buscar desde ahí.</translation>
    </message>
    <message>
        <source>Nothing to search</source>
        <translation>Nada que buscar</translation>
    </message>
    <message>
        <source>Draw a valid snake first.</source>
        <translation>Primero dibuja una serpiente válida.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>States met so far: %L1</source>
        <translation>Estados vistos hasta ahora: %L1</translation>
    </message>
    <message>
        <source>The apple is eaten</source>
        <translation>Se ha comido la manzana</translation>
    </message>
    <message>
        <source>Step back to see the route again.</source>
        <translation>Retrocede para volver a ver la ruta.</translation>
    </message>
    <message>
        <source>No apple yet</source>
        <translation>Aún no hay manzana</translation>
    </message>
    <message>
        <source>Choose Apple above the board and click a cell to see the shortest route.</source>
        <translation>Elige «Manzana» sobre el tablero y haz clic en una casilla para ver la ruta más corta.</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>Walls shut the apple off, so no search is needed.</source>
        <translation>Las paredes encierran la manzana, así que no hace falta buscar.</translation>
    </message>
    <message>
        <source>The snake cannot turn towards the apple.</source>
        <translation>La serpiente no puede girar hacia la manzana.</translation>
    </message>
    <message>
        <source>How many moves is the shortest route to the apple?</source>
        <translation>¿Cuántos movimientos tiene la ruta más corta hasta la manzana?</translation>
    </message>
    <message>
        <source>There is nothing to search</source>
        <translation>No hay nada que buscar</translation>
    </message>
    <message>
        <source>It takes a valid snake and an apple.</source>
        <translation>Hacen falta una serpiente válida y una manzana.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RoutePanel</name>
    <message>
        <source>leaves the board</source>
        <translation>sale del tablero</translation>
    </message>
    <message>
        <source>hits a wall</source>
        <translation>choca con una pared</translation>
    </message>
    <message>
        <source>hits the body</source>
        <translation>choca con el cuerpo</translation>
    </message>
    <message>
        <source>safe, the tail moves</source>
        <translation>seguro, la cola se mueve</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>seguro</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Play the route</source>
        <translation>Seguir la ruta</translation>
    </message>
    <message>
        <source>Steer the snake to the apple</source>
        <translation>Guiar la serpiente hasta la manzana</translation>
    </message>
    <message>
        <source>Step through the search</source>
        <translation>Búsqueda paso a paso</translation>
    </message>
    <message>
        <source>The three moves</source>
        <translation>Los tres movimientos</translation>
    </message>
    <message>
        <source>Play the Route</source>
        <translation>Seguir la ruta</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::RulesPanel</name>
    <message>
        <source>There is nothing for the rules to decide here yet.</source>
        <translation>Aquí las reglas aún no tienen nada que decidir.</translation>
    </message>
    <message>
        <source>Which line decides?</source>
        <translation>¿Qué línea decide?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vale %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SearchAnalyst</name>
    <message>
        <source>Nothing to search</source>
        <translation>Nada que buscar</translation>
    </message>
    <message>
        <source>No cell is open, so there is no region.</source>
        <translation>No hay casillas libres, así que no hay ninguna región.</translation>
    </message>
    <message>
        <source>It takes one start and one goal.</source>
        <translation>Hacen falta un inicio y una meta.</translation>
    </message>
    <message>
        <source>Step through the flood fill</source>
        <translation>Relleno paso a paso</translation>
    </message>
    <message>
        <source>Step through the search</source>
        <translation>Búsqueda paso a paso</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>How many regions does the flood fill find?</source>
        <translation>¿Cuántas regiones encuentra el relleno por inundación?</translation>
    </message>
    <message>
        <source>How many steps is the shortest route?</source>
        <translation>¿Cuántos pasos tiene la ruta más corta?</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::Session</name>
    <message>
        <source>New Board</source>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Duplicate Board</source>
        <translation>Duplicar tablero</translation>
    </message>
    <message>
        <source>Random Board</source>
        <translation>Tablero al azar</translation>
    </message>
    <message>
        <source>Failing Case</source>
        <translation>Caso fallido</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::ShotLog</name>
    <message>
        <source>Boat %1</source>
        <translation>Barco %1</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptado</translation>
    </message>
    <message>
        <source>no: bad ID</source>
        <translation>no: ID erróneo</translation>
    </message>
    <message>
        <source>no: ID taken</source>
        <translation>no: ID en uso</translation>
    </message>
    <message>
        <source>no: outside</source>
        <translation>no: fuera</translation>
    </message>
    <message>
        <source>no: overlap</source>
        <translation>no: se solapa</translation>
    </message>
    <message>
        <source>Log of placements and shots</source>
        <translation>Registro de colocaciones y disparos</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SizeMenu</name>
    <message>
        <source>Board size: rows × columns</source>
        <translation>Tamaño del tablero: filas × columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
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
        <translation>Programa</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SnakeEditor</name>
    <message>
        <source>Drag across empty cells to build walls. Start on a wall to clear them.</source>
        <translation>Arrastra por casillas vacías para poner paredes. Empieza en una pared para quitarlas.</translation>
    </message>
    <message>
        <source>Click a cell to put the apple there. Drag it off the board to remove it.</source>
        <translation>Haz clic en una casilla para poner la manzana. Arrástrala fuera del tablero para quitarla.</translation>
    </message>
    <message>
        <source>The arrow keys, or a click beside the head, steer. Space sets the snake running.</source>
        <translation>Dirige con las flechas o con un clic junto a la cabeza. Espacio pone en marcha la serpiente.</translation>
    </message>
    <message>
        <source>Drag the head or tail to reshape, the body to move, or across empty cells to draw anew.</source>
        <translation>Arrastra la cabeza o la cola para dar forma, el cuerpo para mover, o casillas vacías para redibujar.</translation>
    </message>
    <message>
        <source>The search is under way. Drag the pale snake, which is the board&apos;s own.</source>
        <translation>La búsqueda está en curso. Arrastra la serpiente pálida, que es la del tablero.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Only a valid snake can be reversed.</source>
        <translation>Solo se puede invertir una serpiente válida.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Draw a valid snake first, in Edit.</source>
        <translation>Primero dibuja una serpiente válida, en «Editar».</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Dirigir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>The snake would not fit. Shorten it or clear the board first.</source>
        <translation>La serpiente no cabría. Acórtala o vacía antes el tablero.</translation>
    </message>
    <message>
        <source>The snake lies across an edge, and would come apart. Move it first.</source>
        <translation>La serpiente cruza un borde y se partiría. Muévela primero.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Re&amp;verse the Snake</source>
        <translation>&amp;Invertir la serpiente</translation>
    </message>
    <message>
        <source>&amp;Rotate the Board</source>
        <translation>&amp;Girar el tablero</translation>
    </message>
    <message>
        <source>&amp;Mirror the Board</source>
        <translation>&amp;Reflejar el tablero</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Put the &amp;Apple Here</source>
        <translation>Poner la &amp;manzana aquí</translation>
    </message>
    <message>
        <source>Build a &amp;Wall</source>
        <translation>Poner una &amp;pared</translation>
    </message>
    <message>
        <source>&amp;Cut the Snake Here</source>
        <translation>&amp;Cortar la serpiente aquí</translation>
    </message>
    <message>
        <source>R&amp;emove the Snake</source>
        <translation>&amp;Quitar la serpiente</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>&amp;Forget the Saved Moves</source>
        <translation>&amp;Olvidar los movimientos guardados</translation>
    </message>
    <message>
        <source>Forget Moves</source>
        <translation>Olvidar movimientos</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Reverse, rotate or mirror</source>
        <translation>Invertir, girar o reflejar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SolveCard</name>
    <message>
        <source>Solve it in your language</source>
        <translation>Resuélvelo en tu lenguaje</translation>
    </message>
    <message>
        <source>You get the statement and a file to fill in, or the file that you have begun.</source>
        <translation>Obtienes el enunciado y un archivo para completar, o el que ya has empezado.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>The file could not be made.</source>
        <translation>No se pudo crear el archivo.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SourcePane</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Enter or F3; with Shift, the one before</source>
        <translation>Intro o F3; con Mayús, el anterior</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Keep what I typed</source>
        <translation>Conservar lo mío</translation>
    </message>
    <message>
        <source>The other version is kept in a text file beside it</source>
        <translation>La otra versión se guarda al lado, en un archivo de texto</translation>
    </message>
    <message>
        <source>Take the other change</source>
        <translation>Aceptar el otro cambio</translation>
    </message>
    <message>
        <source>Undo brings back what you typed</source>
        <translation>«Deshacer» recupera lo que escribiste</translation>
    </message>
    <message>
        <source>Another program changed %1 while you typed. %2</source>
        <translation>Otro programa cambió %1 mientras escribías. %2</translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>No se pudo guardar %1. %2</translation>
    </message>
    <message>
        <source>Typing that could not be saved earlier is beside this file, in “%1”. Delete that once you have what you need.</source>
        <translation>Lo que no se pudo guardar antes está junto a este archivo, en «%1». Borra esa copia cuando tengas lo que necesitas.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::SpeakerWindow</name>
    <message>
        <source>Your notes</source>
        <translation>Tus notas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>This board has no notes.</source>
        <translation>Este tablero no tiene notas.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>Page Down goes to the program&apos;s next line.</source>
        <translation>Av Pág pasa a la siguiente línea del programa.</translation>
    </message>
    <message>
        <source>Page Down goes on with the algorithm. Esc, or the clicker&apos;s start key, goes to its end.</source>
        <translation>Av Pág sigue con el algoritmo. Esc, o la tecla de inicio del mando, va a su final.</translation>
    </message>
    <message>
        <source>Page Down steps through the rules.</source>
        <translation>Av Pág recorre las reglas.</translation>
    </message>
    <message>
        <source>Page Down shows the answer.</source>
        <translation>Av Pág muestra la respuesta.</translation>
    </message>
    <message>
        <source>Page Down asks about this board&apos;s next move.</source>
        <translation>Av Pág pregunta por el siguiente movimiento de este tablero.</translation>
    </message>
    <message>
        <source>Page Down goes back to the lesson&apos;s board.</source>
        <translation>Av Pág vuelve al tablero de la lección.</translation>
    </message>
    <message>
        <source>Page Down goes to the next board.</source>
        <translation>Av Pág pasa al siguiente tablero.</translation>
    </message>
    <message>
        <source>That was all. Esc leaves.</source>
        <translation>Eso es todo. Sal con Esc.</translation>
    </message>
    <message>
        <source>%1 (what if?)</source>
        <translation>%1 (¿y si…?)</translation>
    </message>
    <message>
        <source>This is the last board.</source>
        <translation>Este es el último tablero.</translation>
    </message>
    <message>
        <source>The next board: %1 (%2)</source>
        <translation>Siguiente tablero: %1 (%2)</translation>
    </message>
    <message>
        <source>%1:%2 in · %3</source>
        <translation>van %1:%2 · %3</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StatePane</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 más</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>nivel superior</translation>
    </message>
    <message>
        <source>Output so far</source>
        <translation>Salida hasta ahora</translation>
    </message>
    <message>
        <source>The calls in progress</source>
        <translation>Las llamadas en curso</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>from [%1][%2]: </source>
        <translation>desde [%1][%2]: </translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StatementView</name>
    <message>
        <source>Statement</source>
        <translation>Enunciado</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StrategyRun</name>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Hunt and target</source>
        <translation>Buscar y rematar</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Paridad</translation>
    </message>
    <message>
        <source>Likeliest cell</source>
        <translation>Casilla más probable</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Anticipación</translation>
    </message>
    <message>
        <source>No boat is afloat. Place one, or step back.</source>
        <translation>No hay ningún barco a flote. Coloca uno o retrocede.</translation>
    </message>
    <message>
        <source>Fire: %1</source>
        <translation>Disparar: %1</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::StudentPane</name>
    <message>
        <source>Use my earlier review</source>
        <translation>Usar revisión anterior</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>The failing boards, or the compiler&apos;s words</source>
        <translation>Los tableros que fallan, o los mensajes del compilador</translation>
    </message>
    <message>
        <source>Run on its failing board</source>
        <translation>Ejecutar donde falla</translation>
    </message>
    <message>
        <source>Put the board in the tab, with this program live on it</source>
        <translation>Poner el tablero en la pestaña, con este programa en vivo</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Comment for all with the same failures</source>
        <translation>Comentario para quienes tienen los mismos fallos</translation>
    </message>
    <message>
        <source>Their files</source>
        <translation>Sus archivos</translation>
    </message>
    <message>
        <source>Your own mark</source>
        <translation>Tu propia nota</translation>
    </message>
    <message>
        <source>A comment for this student</source>
        <translation>Un comentario para esta persona</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation>De 0 a %1</translation>
    </message>
    <message>
        <source>Mark: %1. </source>
        <translation>Nota: %1. </translation>
    </message>
    <message>
        <source>Check with this as the program</source>
        <translation>Comprobar con este programa</translation>
    </message>
    <message>
        <source>Check this student again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>Aceptar %1</translation>
    </message>
    <message>
        <source>Leave unmarked</source>
        <translation>Dejar sin nota</translation>
    </message>
    <message>
        <source>Type a mark in place of the rule&apos;s. Empty it to go back to that.</source>
        <translation>Escribe una nota en lugar de la calculada. Bórrala para volver a esa.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>of %1, held</source>
        <translation>de %1, retenida</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message numerus="yes">
        <source>For the one who fails on just these boards|For the %n who fail on just these boards</source>
        <translation>
            <numerusform>Para quien falla justo en estos tableros</numerusform>
            <numerusform>Para quienes fallan justo en estos tableros (%n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TextPanel</name>
    <message>
        <source>Expected output</source>
        <translation>Salida esperada</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>Tu salida</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>The text is too long to edit here, so only its start is shown.</source>
        <translation>El texto es demasiado largo para editarlo aquí, así que solo se muestra el principio.</translation>
    </message>
    <message>
        <source>This is the first of %L1 boards. Paste them on the board to add them all.</source>
        <translation>Este es el primero de %L1 tableros. Pégalos en el tablero para añadirlos todos.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TicTacToeEditor</name>
    <message>
        <source>Click an empty cell to make the next move. X and O take turns.</source>
        <translation>Haz clic en una casilla vacía para jugar. X y O se turnan.</translation>
    </message>
    <message>
        <source>Drag a mark onto the board, between cells or off it. A click cycles X, O and empty.</source>
        <translation>Arrastra una marca al tablero, a otra casilla o fuera. Un clic alterna X, O y vacía.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Remove Mark</source>
        <translation>Quitar marca</translation>
    </message>
    <message>
        <source>Set Mark</source>
        <translation>Poner marca</translation>
    </message>
    <message>
        <source>No move can be played here. The answer says why.</source>
        <translation>Aquí no se puede jugar. La respuesta dice por qué.</translation>
    </message>
    <message>
        <source>No game reaches this board. Mend it in Edit, or clear it.</source>
        <translation>Ninguna partida llega a este tablero. Arréglalo en «Editar» o vacíalo.</translation>
    </message>
    <message>
        <source>This game is over. Step back to try another move, or clear the board.</source>
        <translation>Esta partida ha terminado. Retrocede para probar otra jugada o vacía el tablero.</translation>
    </message>
    <message>
        <source>This cell is taken.</source>
        <translation>Esta casilla está ocupada.</translation>
    </message>
    <message>
        <source>Play Move</source>
        <translation>Hacer jugada</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>How many marks in a line win</source>
        <translation>Cuántas marcas en línea ganan</translation>
    </message>
    <message>
        <source>Line of %1</source>
        <translation>Línea de %1</translation>
    </message>
    <message>
        <source>Change Line Length</source>
        <translation>Cambiar longitud de línea</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TransportBar</name>
    <message>
        <source>Start</source>
        <translation>Principio</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Re Pág</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Av Pág</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the key</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>What a step is</source>
        <translation>Qué es un paso</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Playback position</source>
        <translation>Posición de la reproducción</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Rule %1 of %2</source>
        <translation>Regla %1 de %2</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Paso %L1 de %L2</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation>Respuesta oculta</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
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
        <translation>Bandeja</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeNode</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The board on show</source>
        <translation>El tablero mostrado</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1: omitido</translation>
    </message>
    <message>
        <source>%1: value %2</source>
        <translation>%1: valor %2</translation>
    </message>
    <message>
        <source>A move before this one, here or further up, raised α or lowered β until α ≥ β. So the other player would not come this way.</source>
        <translation>Una jugada anterior, aquí o más arriba, subió α o bajó β hasta que α ≥ β. Así que el otro bando no vendría por aquí.</translation>
    </message>
    <message>
        <source>Nodes from here: %L1, with alpha-beta %L2.</source>
        <translation>Nodos desde aquí: %L1; con alfa-beta, %L2.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitido</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeView</name>
    <message>
        <source>Game tree</source>
        <translation>Árbol de juego</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::TreeWindow</name>
    <message>
        <source>Best line</source>
        <translation>Mejor línea</translation>
    </message>
    <message>
        <source>Open the moves whose value reaches the top</source>
        <translation>Abrir las jugadas cuyo valor llega arriba</translation>
    </message>
    <message>
        <source>Open all</source>
        <translation>Abrir todo</translation>
    </message>
    <message>
        <source>For trees of up to %1 nodes</source>
        <translation>Para árboles de hasta %1 nodos</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>Cerrar todo</translation>
    </message>
    <message>
        <source>Show only the first moves</source>
        <translation>Mostrar solo las primeras jugadas</translation>
    </message>
    <message>
        <source>Game Tree</source>
        <translation>Árbol de juego</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alfa-beta</translation>
    </message>
    <message>
        <source>Grey out the boards that it skips</source>
        <translation>Poner en gris los tableros que omite</translation>
    </message>
    <message>
        <source>Click a board to open or close it. +1 is a win for X, 0 a draw and −1 a win for O, however slow. X takes the highest value below (max) and O the lowest (min); the arrow shows which is kept. Alpha-beta gets the same value at the top without the grey boards, but below it may know only a bound, ≤ or ≥. α and β are what X and O are already sure of when it arrives at a board.</source>
        <translation>Haz clic en un tablero para abrirlo o cerrarlo. +1 es victoria de X, 0 empate y −1 victoria de O, tarde lo que tarde. X toma el valor más alto de abajo (max) y O el más bajo (min); la flecha indica cuál queda. Alfa-beta obtiene arriba el mismo valor sin los tableros grises, pero más abajo quizá solo sepa una cota, ≤ o ≥. α y β son lo que X y O ya tienen asegurado al llegar a un tablero.</translation>
    </message>
    <message>
        <source>The tree is drawn for boards with up to %1 empty cells, and this one has %2.</source>
        <translation>El árbol se dibuja para tableros de hasta %1 casillas vacías, y este tiene %2.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>No game reaches this board, so it has no tree.</source>
        <translation>Ninguna partida llega a este tablero, así que no tiene árbol.</translation>
    </message>
    <message>
        <source>Nodes without pruning: %L1.   With alpha-beta: %L2.</source>
        <translation>Nodos sin poda: %L1.   Con alfa-beta: %L2.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::VariableList</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 vale ahora %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vale %2</translation>
    </message>
    <message>
        <source>Click for the line that last wrote it.</source>
        <translation>Haz clic para ir a la última línea que la escribió.</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::VerdictCard</name>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>The rules say: %1. %2</source>
        <translation>Las reglas dicen: %1. %2</translation>
    </message>
</context>
<context>
    <name>chalkgrid::ui::WorkFile</name>
    <message>
        <source>What you typed is kept beside it, as “%1”.</source>
        <translation>Lo que escribiste se guarda al lado, como «%1».</translation>
    </message>
    <message>
        <source>What you typed is kept in %1.</source>
        <translation>Lo que escribiste se guarda en %1.</translation>
    </message>
    <message>
        <source>No copy could be kept either, so copy your text elsewhere now.</source>
        <translation>Tampoco se pudo guardar una copia, así que copia ya tu texto en otro sitio.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows three classic grid exercises step by step.</source>
        <translation>Muestra paso a paso tres ejercicios clásicos de cuadrícula.</translation>
    </message>
    <message>
        <source>A lesson, boards in text, an exercise&apos;s folder, or a program.</source>
        <translation>Una lección, tableros en texto, la carpeta de un ejercicio o un programa.</translation>
    </message>
</context>
</TS>
