### Ajedrez. Los archivos PGN y FEN se escriben siempre en inglés.

## El juego

chess-title = Ajedrez
chess-tagline = Un amigo o la computadora, y todo el tiempo del mundo.
chess-goal = Da jaque mate al rey rival. Para enrocar, mueve tu rey dos escaques o llévalo hasta su torre.

## Bandos y trebejos. Las oraciones usan sus atributos.

chess-white = Blancas
    .lower = blancas
    .masculine = blanco
    .feminine = blanca
chess-black = Negras
    .lower = negras
    .masculine = negro
    .feminine = negra
chess-king = Rey
    .lower = rey
    .gender = masculine
    .a = un rey
    .the = el rey
    .of = del rey
    .plural = reyes
    .the-plural = los reyes
chess-queen = Dama
    .lower = dama
    .gender = feminine
    .a = una dama
    .the = la dama
    .of = de la dama
    .plural = damas
    .the-plural = las damas
chess-rook = Torre
    .lower = torre
    .gender = feminine
    .a = una torre
    .the = la torre
    .of = de la torre
    .plural = torres
    .the-plural = las torres
chess-bishop = Alfil
    .lower = alfil
    .gender = masculine
    .a = un alfil
    .the = el alfil
    .of = del alfil
    .plural = alfiles
    .the-plural = los alfiles
chess-knight = Caballo
    .lower = caballo
    .gender = masculine
    .a = un caballo
    .the = el caballo
    .of = del caballo
    .plural = caballos
    .the-plural = los caballos
chess-pawn = Peón
    .lower = peón
    .gender = masculine
    .a = un peón
    .the = el peón
    .of = del peón
    .plural = peones
    .the-plural = los peones
chess-piece = Trebejo
    .lower = trebejo
    .gender = masculine
    .a = un trebejo
    .the = el trebejo
    .of = del trebejo
    .plural = trebejos
    .the-plural = los trebejos
chess-coloured-piece = { $piece } { $piece-gender ->
        [feminine] { $side-feminine }
       *[masculine] { $side-masculine }
    }
chess-coloured-piece-in-list = { $piece-a } { $piece-gender ->
        [feminine] { $side-feminine }
       *[masculine] { $side-masculine }
    }
chess-kingside = corto
chess-queenside = largo
chess-count-moves = { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
chess-count-half-moves = { $count ->
        [one] { $count } media jugada
       *[other] { $count } medias jugadas
    }
chess-count-pieces = { $count ->
        [one] { $count } trebejo
       *[other] { $count } trebejos
    }
chess-to-move = Juegan las { $side-lower }

## Las letras de los trebejos

chess-preferred-letters = { "es" }
chess-stored-letters-english = Inglés
    .lower = inglés
chess-stored-letters-spanish = Español
    .lower = español
chess-letters = Letras
chess-letters-notice = Las jugadas se escriben con letras en { $letters-lower } ({ $initials }).
chess-letters-notice-switch = Puedes cambiarlas junto a «Listado».

## Finales, que los registros guardan en inglés

chess-stored-checkmate = { $winner ->
        [white] Ganan las blancas por jaque mate
       *[black] Ganan las negras por jaque mate
    }
chess-stored-resignation = { $winner ->
        [white] Ganan las blancas por abandono
       *[black] Ganan las negras por abandono
    }
chess-stored-stalemate = Tablas por ahogado
chess-stored-dead-material = Tablas por material insuficiente
chess-stored-repetition = Tablas por triple repetición
chess-stored-fifty-moves = Tablas por la regla de las cincuenta jugadas
chess-stored-agreement = Tablas de común acuerdo

## Problemas de una posición

chess-problem-already-over = La partida termina antes de empezar: { $ending }
chess-problem-promotions = En ninguna partida podrían las { $side-lower } tener estos trebejos y conservar { $count ->
        [one] { $count } peón
       *[other] { $count } peones
    }
chess-problem-castling-king = Las { $side-lower } tienen derecho al enroque { $wing }, pero el rey no está en su primera fila
chess-problem-castling-rook = Las { $side-lower } tienen derecho al enroque { $wing }, pero no hay torre en { $square }
chess-problem-wrong-check = Las { $side-lower } están en jaque por { $piece-the } de { $square }, pero juegan las { $mover-lower }
chess-problem-impossible-check = Ninguna jugada puede dar jaque a las { $side-lower } con más de dos trebejos
chess-problem-en-passant = La captura al paso en { $square } requiere un peón que acabe de pasar por ahí
chess-problem-position = La posición no es válida ({ $cause })
chess-problem-no-king = Las { $side-lower } no tienen rey
chess-problem-kings = Las { $side-lower } tienen { $count } reyes
chess-problem-pawn-rank = El peón { $side-masculine } de { $square } está en la primera o la última fila, donde no puede haber peones
chess-problem-too-many = Las { $side-lower } tienen { $count } { $piece-plural }, y el máximo es { $max }

## Por qué se rechaza una jugada. Pueden ir tras dos puntos, y por eso empiezan en minúscula.

chess-refusal-ambiguous = { $piece-the-plural } de { $squares } pueden ir a { $to }; indica cuál
chess-piece-on-square = { $piece-the } de { $square }
chess-refusal-must-promote = un peón que llega a { $to } debe coronar como dama, torre, alfil o caballo; indica cuál
chess-refusal-cannot-promote = solo corona el peón que llega a la última fila
chess-refusal-own-piece = { $piece } también es de las { $side-lower }
chess-refusal-in-the-way = se interpone { $piece }
chess-refusal-in-check = el rey está en jaque
chess-refusal-attacked = el escaque { $square } está amenazado
chess-refusal-no-such-piece = las { $side-lower } no tienen { $piece-gender ->
        [feminine] esa
       *[masculine] ese
    } { $piece-lower }
chess-refusal-empty-square = no hay ningún trebejo en { $square }
chess-refusal-other-side = { $piece } es de las { $owner-lower }, y juegan las { $mover-lower }
chess-refusal-other-piece = no hay { $piece-gender ->
        [feminine] ninguna
       *[masculine] ningún
    } { $piece-lower } en { $square }
chess-refusal-wrong-way = { $piece-a } no puede ir de { $from } a { $to }
chess-refusal-out-of-reach = { $piece-gender ->
        [feminine] ninguna { $piece-lower } { $side-feminine }
       *[masculine] ningún { $piece-lower } { $side-masculine }
    } puede llegar a { $to }
chess-refusal-blocked = { $piece } tiene el paso cerrado por { $blocker }
chess-refusal-nothing-to-capture = el peón solo va en diagonal para capturar, y en { $to } no hay nada
chess-refusal-into-check = el rey quedaría en jaque por { $piece }
chess-refusal-castling = las { $side-lower } no pueden hacer el enroque { $wing }: { $cause }
chess-refusal-has-moved = el rey o esa torre ya se movió
chess-refusal-game-over = la partida terminó: { $ending }
chess-refusal-not-a-move = `{ $word }` no es una jugada
chess-refusal-null-move = `{ $word }` es una jugada nula, que el ajedrez no permite
chess-refusal-other-letters = `{ $word }` usa letras en { $other-lower }, pero están elegidas las letras en { $chosen-lower }
chess-refusal-legal-in-other-letters = { $cause }. Con letras en { $other-lower } sería válida
chess-refusal-result = `{ $word }` es un resultado, no una jugada

## Lectura de FEN y EPD

chess-fen-ranks = un FEN necesita 8 filas, separadas por `/`
chess-fen-piece = en el FEN, `{ $found }` no es un trebejo; las letras de un FEN son siempre K Q R B N P
chess-fen-turn = en el FEN, `{ $found }` no es `w` ni `b`
chess-fen-square = en el FEN, `{ $found }` no es un escaque
chess-fen-clock = en el FEN, `{ $found }` no es una cantidad de medias jugadas de hasta 255
chess-fen-move-number = en el FEN, `{ $found }` no es un número de jugada
chess-fen-extra = en el FEN, `{ $found }` sobra después de los seis campos
chess-fen-rank = en el FEN, `{ $found }` no es una fila de 8 escaques
chess-fen-castling = en el FEN, `{ $found }` no es un derecho de enroque
chess-epd-long-line = supera el límite de { $limit } bytes en la línea de una posición
chess-epd-count = `{ $found }` no es una cantidad válida para `{ $code }`

## Lectura de PGN

chess-pgn-long-tag = supera el límite de { $limit } bytes en una etiqueta
chess-pgn-bad-tag = esta etiqueta no tiene la forma [Nombre "valor"], con comillas rectas
chess-pgn-open-variation = a esta variante le falta el `)`
chess-pgn-open-comment = a este comentario le falta la `{ "}" }`
chess-pgn-deep-variations = supera el límite de { $limit } variantes anidadas
chess-pgn-stray-bracket = este `)` no cierra ninguna variante
chess-pgn-long-game = supera el límite de { $limit } medias jugadas en una partida
chess-pgn-bad-result = La etiqueta Result `{ $value }` no es un resultado, y se omitió
chess-pgn-two-results = La etiqueta Result dice { $tagged }, pero las jugadas terminan en { $written }
chess-stored-game = Partida
chess-stored-game-numbered = Partida ({ $number })
chess-pgn-overruled-result = El resultado indicado es { $stated }, pero el tablero dice otra cosa ({ $ending })
chess-pgn-result-taken = { $conflict }. La partida se lee como { $score }
chess-pgn-variant = aquí no se juega la variante `{ $variant }`; solo ajedrez y Chess960
chess-pgn-letter-case = { $number } { $word } se lee como jugada de peón. Si se trata de { $other }, le falta la mayúscula
chess-pgn-refused-move = { $number } { $word }: { $cause }
chess-pgn-other-letters = { $cause }; con --{ $option } { $code } se lee en { $letters-lower }

## Archivos con muchas partidas o posiciones

chess-file-limit = supera el límite de { $limit } partidas o posiciones por archivo
chess-file-no-game = no tiene partidas
chess-file-notes-dropped = Se omitieron los comentarios y las variantes de la partida
chess-file-game-past-limit = La partida { $number } { $limit }
chess-file-game-warning = Partida { $number }: { $warning }
chess-file-game-error = Partida { $number }, en { $error }
chess-file-empty = No contiene ninguna partida
chess-file-no-position = no tiene posiciones
chess-file-no-choice = No tiene niveles entre los que elegir
chess-file-position-past-limit = La posición { $number } { $limit }
chess-file-position-problem = Posición { $number }: { $problem }
chess-file-position-error = Posición { $number }, en { $error }

## Mates

chess-mate-in = Las { $side-lower } dan mate en { $length }
chess-mate-suffered = Las { $side-lower } dan mate en { $length }, jueguen lo que jueguen las { $mover-lower }
chess-mate-none = Ningún bando puede forzar el mate en { chess-count-moves }
chess-mate-game-over = La partida ya terminó
chess-mate-only-move = { $only } es la única clave
chess-mate-first-moves = Hay { $count } claves: { $moves }
chess-mate-look-further = Buscar un mate en { $longest }
chess-mate-looking = Buscando un mate en { $longest } jugadas o menos…
chess-mate-stop = Dejar de buscar

## La línea de comandos

chess-finds = un mate forzado en ajedrez
chess-example-play = abrir la consola de juegos
chess-help-mate-within = El mate más largo que se busca, de hasta { $most } jugadas [predeterminado: { $usual }]
chess-help-strength = Hacer que el bot de ajedrez de la consola lleve ambos bandos, con esta fuerza
chess-help-strength-value = FUERZA
chess-help-letters = Las letras de los trebejos en jugadas y listados: K Q R B N, o R D T A C
chess-help-letters-value = LETRAS

## Comandos

chess-command-export-pgn = Exportar la partida como PGN…
chess-command-export-fen = Exportar la posición como FEN…
chess-command-flip-board = Girar el tablero
chess-command-offer-draw = Ofrecer tablas…
chess-command-resign = Abandonar…
chess-command-rematch = Revancha
chess-command-take-back = Deshacer mi última jugada
chess-command-hint = Pista
chess-command-choose-engine = Elegir un motor UCI…
chess-command-forget-engine = Olvidar el motor elegido

## Controles

chess-control-tap = Tocar
chess-control-pick = Elegir un trebejo y luego su escaque
chess-control-drag = Arrastrar
chess-control-move = Mover un trebejo
chess-button-undo = Deshacer
chess-control-take-back = Deshacer una jugada
chess-control-pointer = Arrastrar, clic
chess-control-example = e4 Intro
chess-control-type = Escribir la jugada
chess-control-look-back = Retroceder, para probar o deshacer
chess-control-step = Después, recorrer la partida
chess-control-analyst = Ver la evaluación y la mejor jugada

## La barra de estado

chess-preview = { chess-count-pieces } · { chess-to-move }
chess-copied-fen = Se copió la posición como FEN
chess-status-position = Posición
chess-status-playtest = Prueba
chess-status-editing = { $hint } · clic derecho quita · { $paste } pega un FEN
chess-status-counts = { $white ->
        [one] { $white } blanco
       *[other] { $white } blancos
    } · { $black ->
        [one] { $black } negro
       *[other] { $black } negros
    }
chess-status-stepping = ← → recorren · ↑ ↓ van a los extremos · { $pick } elige un escaque · { $edit } para editar
chess-status-playing = Arrastra, haz clic o escribe una jugada · { $back } vuelve atrás · { $edit } para editar
chess-status-move = Jugada { $number }

## El editor

chess-edit-place = Colocar { $piece-lower } { $piece-gender ->
        [feminine] { $side-feminine }
       *[masculine] { $side-masculine }
    }
chess-tool-move = Mover trebejos
chess-tool-remove = Quitar trebejos
chess-edit-move = Mover un trebejo
chess-edit-remove = Quitar un trebejo
chess-hint-drop = Suelta el trebejo en un escaque, o presiona Esc para devolverlo
chess-hint-drag = Arrastra un trebejo desde la izquierda, a un escaque o fuera del tablero
chess-hint-remove = Haz clic o arrastra para quitar trebejos
chess-hint-place = Haz clic o arrastra para colocar el trebejo
chess-edit-fen = Cambiar el FEN
chess-edit-position = Cambiar la posición
chess-property-notes = Notas
chess-property-turn = Juegan
chess-property-preset = Posición
chess-preset-standard = Inicial
chess-preset-empty = Vacía
chess-property-en-passant = Al paso
chess-en-passant-none = Ninguno
chess-property-fen = FEN
chess-may-castle = Las { $side-lower } pueden hacer el enroque { $wing }

## El listado

chess-listing = Listado
chess-listing-tip = Mostrar u ocultar la lista de trebejos
chess-letters-tip = Las letras de las jugadas que se muestran y se escriben. Los archivos van siempre en inglés.
chess-listing-key = { $letter }{ "\u00A0" }{ $piece-lower }

## La partida

chess-button-turn = Girar
chess-button-draw = Tablas…
chess-side-line-note = Esta variante no se guarda. La partida queda como estaba.
chess-side-line-leave = Volver a la partida
chess-side-line-adopt = Deshacer…
chess-side-line-adopt-tip = Seguir la partida por esta variante
chess-game-over = La partida terminó. { $ending }
chess-field-hint-short = Escribe e4 o { $knight }f3
chess-field-hint = Escribe una jugada: e4, { $knight }f3…
chess-field-name = Jugada
chess-reading-question = ¿Qué jugada es «{ $typed }»?
chess-reading = { $piece-lower } de { $from }
chess-sheet-empty = Aún no hay jugadas
chess-variations = Variantes
chess-variation-name = Variante { $number }
chess-variation-tip = Volver a esta variante
chess-variation-start = desde { $first }
chess-plate-turn = juega
chess-plate-lead = Las { $side-lower } llevan { $lead } de ventaja
chess-captures = Las { $side-lower } capturaron { $pieces }
chess-strip-end = Fin
chess-headline-side-line = Variante · { $headline }
chess-headline-player = { chess-to-move }: { $name }
chess-headline-check = Jaque. { $turn }
chess-headline-game = Partida { $number } · { $turn }
chess-result-draw = Tablas
chess-result-outcome = { $ending }, tras { chess-count-moves }
chess-result-side-line = Esto es una variante. La partida queda como estaba.
chess-result-player-wins = Gana { $name }
chess-result-side-wins = Ganan las { $side-lower }

## Preguntas a los jugadores

chess-ask-resign = Abandonar
chess-ask-draw = Tablas
chess-ask-take-back = Deshacer
chess-ask-resign-prompt = La partida termina aquí.
chess-ask-draw-prompt = ¿Ambos jugadores aceptan las tablas?
chess-answer-play-on = Seguir jugando
chess-answer-agree = Acordar tablas
chess-answer-cancel = Cancelar
chess-answer-take-back = Deshacer las jugadas
chess-answer-try = Solo probar esta variante
chess-take-back-finished = El resultado se mantiene. Al deshacer empieza otra partida, que no cuenta para la clasificación.
chess-take-back-cost = Deshacer quita { chess-count-half-moves } de la partida guardada, que deja de contar para la clasificación.
chess-answer-resign = Abandonan las { $side-lower }

## La computadora. Los registros guardan sus nombres en inglés.

chess-stored-bot-novice = Bot novato
chess-stored-bot-casual = Bot casual
chess-stored-bot-club = Bot de club
chess-stored-bot-strong = Bot experto
chess-stored-bot-master = Bot maestro
chess-stored-engine = { $name }, nivel { $level }
chess-strength-novice = Deja trebejos colgados
chess-strength-casual = Ve las amenazas simples
chess-strength-club = Castiga los descuidos
chess-strength-strong = Calcula tres jugadas
chess-strength-master = Da lo mejor de sí
chess-engine-level-1 = Lo más débil posible
chess-engine-level-2 = Comete errores
chess-engine-level-3 = A media fuerza
chess-engine-level-4 = Casi nunca falla
chess-engine-level-5 = A toda potencia
chess-rival-never-resigns = { $name } no abandona
chess-rival-has-not-agreed = { $name } no aceptó las tablas
chess-rival-to-move = Le toca a { $name }
chess-rival-to-move-here = Aquí le toca a { $name }. Avanza o retrocede hasta una jugada tuya
chess-opponent-person = Otra persona
chess-opponent = Rival
chess-against-computer = Contra { $name }
chess-against-person = Contra una persona
chess-own-side = Juegas
chess-own-side-choice = Con { $side-lower }
chess-go-on = Seguir con la partida…
chess-analyst = Analista
chess-rival-considering = { $name } evalúa las tablas…
chess-rival-thinking = { $name } está pensando…
chess-undo-own-move = Deshacer mi jugada
chess-engine-absent = Esta partida es contra un motor UCI, pero no hay ninguno instalado ni elegido.
chess-rival-declines = { $name } rechaza las tablas
chess-engine-replaced = { $actual } juega en lugar de { $name }

## El analista

chess-analyst-own = Analista integrado
chess-analyst-no-score = { $name } no evaluó esta posición.
chess-analyst-game-over = La partida terminó. Retrocede para repasarla.
chess-analyst-working = Analizando…
chess-analyst-retry = Reintentar con el motor
chess-analyst-source = { $author }, profundidad { $depth }
chess-analyst-best-move = Mejor jugada: de { $from } a { $to }
chess-analyst-winning = { $figure } · Ventaja decisiva { $side-feminine }
chess-analyst-better = { $figure } · Ventaja { $side-feminine }
chess-analyst-equal = { $figure } · Posición igualada

## Un motor que falla

chess-trouble-title = Falla del motor
chess-trouble-kept = Tu partida se conserva tal como está.
chess-trouble-retry = Reintentar
chess-trouble-replace = Seguir contra { $name }
chess-trouble-choose = Elegir un motor…
chess-trouble-later = Ahora no
chess-engine-last-words = { $fault } Lo último que escribió fue «{ $text }».
chess-engine-not-text = { $fault } Escribió bytes que no son texto UTF-8.
chess-engine-cannot-start = No se pudo iniciar { $name }: { $cause }.
chess-engine-ended = { $name } dejó de ejecutarse ({ $how }).
chess-engine-long-line = { $name } escribió una línea de más de { $bytes } bytes.
chess-engine-no-greeting = { $name } no respondió a «uci» en { $seconds } s. Quizá no sea un motor UCI.
chess-engine-not-ready = { $name } no respondió a «isready» en { $seconds } s.
chess-engine-ignores-stop = { $name } no dio ninguna jugada, ni siquiera cuando se le ordenó parar.
chess-engine-flood = { $name } escribió más de { $lines } líneas sin dar una respuesta.
chess-engine-illegal-move = { $name } respondió «{ $word }», que aquí no es una jugada válida.
chess-engine-no-move = { $name } dijo que no tiene jugadas, aunque sí las hay.
chess-engine-no-chess960 = { $name } no juega Chess960, y el enroque de esta posición lo requiere.

## Las tarjetas de las partidas o posiciones de un archivo

chess-card-unfinished = Sin terminar
chess-card-game = Partida { $number }
chess-card-versus = contra { $name }
chess-stored-position = Posición { $number }
chess-choice-of-game = partida de un archivo PGN
chess-choice-of-position = posición de un archivo FEN o EPD
