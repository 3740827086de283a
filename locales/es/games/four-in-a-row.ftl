### Cuatro en Línea.

## El juego

four-title = Cuatro en Línea
four-tagline = Suelta, bloquea, alinea. Para dos o tres, personas o bots.
four-goal = Por turnos, cada uno suelta una ficha en una columna. Gana quien forme primero una línea horizontal, vertical o diagonal. Junto al tablero, elige si juegas contra un amigo o un bot.
four-count-moves = { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
four-count-players = { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
four-count-positions = { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }

## Comandos y controles

four-command-hint = Pista
four-command-rematch = Revancha
four-control-tap = Tocar
four-control-drop = Soltar una ficha en esa columna
four-button-undo = Deshacer
four-control-take-back = Deshacer tu jugada
four-control-pointer = Clic, 1–9
four-control-aim = Apuntar y soltar
four-control-values = Con dos jugadores, ver cuánto vale cada columna
four-control-look-back = Retroceder; jugar ahí deshace lo demás

## Lo que los registros guardan en inglés

four-stored-win = Gana el jugador { $player }
four-stored-draw = Empate, con el tablero lleno
four-stored-bot-novice = Bot novato
    .strength = novato
four-stored-bot-casual = Bot casual
    .strength = casual
four-stored-bot-strong = Bot experto
    .strength = experto
four-stored-bot-master = Bot maestro
    .strength = maestro

## Problemas y rechazos

four-problem-first-player = Empieza el jugador { $player }, pero no está en la partida
four-problem-owner = La ficha de la { $cell } es del jugador { $player }, que no está en la partida
four-problem-floating = La ficha de la { $cell } no tiene nada debajo
four-problem-already-won = Ya hay una línea, desde la { $cell }
four-problem-no-room = No hay lugar para ninguna ficha
four-problem-unwinnable = No se puede formar una línea de { $length }, así que todas las partidas terminan en empate
four-place = columna { $column }, fila { $row }
four-refusal-game-over = la partida terminó
four-refusal-no-column = no existe la columna { $column }
four-refusal-full = la columna { $column } está llena

## Lectura de archivos

four-file-size = el tablero es de { $width } × { $height }, pero cada lado debe medir entre { $least } y el límite de { $most }
four-file-uneven-row = la fila { $row }, contando desde arriba, no mide lo mismo que la primera
four-file-symbol = `{ $symbol }` no es ninguno de estos: . # 1 2 3
four-file-range = `{ $field }` vale { $number }, pero debe estar entre { $min } y { $max }
four-file-column = `{ $symbol }` no es una columna, que se indica con un dígito a partir del 1

## Quién gana

four-finds = quién gana en Cuatro en Línea
four-forecast-draw = Con juego perfecto, es empate
four-forecast-won = Ganó el jugador { $player }
four-forecast-win-in = Con juego perfecto, el jugador { $player } gana en { four-count-moves }
four-solved-with-column = { $forecast } (puntaje { $score }). La mejor columna es la { $column }
four-solved = { $forecast } (puntaje { $score })
four-unsolved-three = Una partida de tres jugadores no tiene un valor exacto
four-unsolved-budget = No se sabe quién gana: la búsqueda agotó su límite de { four-count-positions }
four-verdict-three = Con tres jugadores no se puede saber quién gana: dos pueden aliarse contra el tercero
four-verdict-working = Calculando quién gana…
four-verdict-unknown = Tras { four-count-positions }, aún no se sabe quién gana
four-verdict-search-longer = Buscar unos minutos
four-verdict-column = { $forecast }, empezando por la columna { $column }
four-forecast-win = Con juego perfecto, gana el jugador { $player }

## El editor

four-tool-drop = Soltar fichas por turno
four-tool-clear = Vaciar casilleros
four-tool-block = Bloquear casilleros
four-tool-place = Colocar fichas del jugador { $player }
four-hint-drop = Haz clic en una columna para soltar la próxima ficha
four-hint-paint = Haz clic o arrastra para pintar casilleros
four-edit-drop = Soltar una ficha
four-edit-paint = Pintar el tablero
four-property-notes = Notas
four-property-columns = Columnas
four-property-rows = Filas
four-property-line = Línea
four-stepper-columns = las columnas
four-stepper-rows = las filas
four-stepper-line = la línea
four-property-players = Jugadores
four-property-first = Empieza
four-property-detector = Detector
four-detector-modular = Modular
four-detector-matrix = Matricial
four-detector-modular-tip = Encuentra las líneas haciendo cuentas con los números de los casilleros
four-detector-matrix-tip = Encuentra las líneas recorriendo cada fila, columna y diagonal
four-edit-resize = Cambiar el tamaño del tablero
four-edit-rules = Cambiar las reglas
four-first-player = Empieza el jugador { $player }
four-look = Estilo
four-cell-empty = Columna { $column }, fila { $row }
four-cell-blocked = { four-cell-empty }, bloqueado
four-cell-disc = { four-cell-empty }, jugador { $player }

## La barra de estado

four-preview = { $size } · { four-count-players } · línea de { $length }
four-status-editing = { $hint } · clic derecho vacía
four-status-board = Tablero
four-status-playtest = Prueba
four-status-playing = Haz clic en una columna o escribe su número · { $values } muestra los valores · { $back } vuelve atrás · { $edit } para editar

## Colores, formas y estilos. El color también da nombre a un invitado.

four-hue-red = Rojo
four-hue-yellow = Amarillo
four-hue-green = Verde
four-hue-sky = Celeste
four-hue-violet = Violeta
four-hue-orange = Naranja
four-token-disc = Círculo
four-token-star = Estrella
four-token-diamond = Rombo
four-token-ring = Anillo
four-token-square = Cuadrado
four-token-triangle = Triángulo
four-look-plastic = Plástico
four-look-wood = Madera
four-look-neon = Neón
four-look-paper = Papel

## Asientos y rivales

four-opponent = Rival
four-opponent-friend = Un amigo
four-play-against = Jugar contra
four-play-against-friend = Jugar contra un amigo
four-opponent-bot =
    Bot
    { $bot-strength }
four-play-against-bot = Jugar contra el bot { $bot-strength }
four-about-friend = Las personas se turnan en esta pantalla
four-about-novice = No ve tus amenazas
four-about-casual = Bloquea líneas, pero cae en trampas
four-about-strong = Ve venir las trampas
four-about-master = Casi nunca se equivoca
four-seat-discs = Fichas del jugador { $player }
four-seat = Asiento { $number }
four-seat-choice = { $choice } para el jugador { $player }

## La partida

four-button-restart = Reiniciar
four-button-swap = Rotar
four-button-swap-tip = Volver a empezar, y que abra el jugador siguiente
four-values = Valor de cada columna
four-recorded-player = Jugador { $player }: { $name }
four-wins = Gana { $name }
four-thinking = { $name } está pensando…
four-to-move = Juega { $name }
four-bots-turn-touch = Le toca al bot: Deshacer vuelve a tu turno, y Reiniciar empieza de nuevo
four-bots-turn = Le toca al bot: { $back } vuelve a tu turno, y { $play } sigue la partida
four-winning-line = Línea ganadora de { $length }
four-match-score = Marcador: { $scores }
four-match-draws = { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
four-end-line = { $length } en línea, en { four-count-moves }
four-end-draw = Empate
four-end-full = El tablero se llenó sin ninguna línea
four-end-next-first = En la revancha empieza { $name }.
four-end-beat-bot = ¡Venciste al bot { $bot-strength }!

## El valor de cada columna. En un tablero angosto solo se ven las iniciales, que deben ser distintas.

four-value-wins = Gana
four-value-draws = Empata
four-value-loses = Pierde
four-value-moves = en { $moves }
four-value-best = Columna { $number }: { $value }, la mejor
four-value = Columna { $number }: { $value }
