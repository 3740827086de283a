### Lo que dice la pestaña de cualquier juego sobre su nivel, su prueba y sus partidas guardadas.

## Niveles

document-name-of-copy = { $original } (copia)
document-attempt-needs-level = un intento se ve en un solo nivel
document-opening-cancelled = se canceló la apertura
document-unknown-game = no existe el juego `{ $id }`

## Jugar

document-status-playtest = Prueba
document-playtest-refused = La prueba no puede empezar
document-key-resumes = { $key } retoma esa partida
document-back-to-console = Volver a la consola
document-edit-level = Editar el nivel

## Partidas fijadas

document-pin-limit = Un nivel admite hasta { $count } partidas fijadas
document-pin-nothing = Aún no hay partida que fijar: juega una o espera a que gane un bot
document-pinning = Fijando la partida…
document-pin-not-from-start = Solo se puede fijar una partida que empezó en el inicio del nivel
document-stored-turns = { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
document-stored-pin-unfinished = Sin terminar tras { $length }
document-stored-pin-won = Ganada en { $length }
document-stored-pin-lost = Perdida en { $length }
document-stored-pin-drawn = Empatada en { $length }

## Partidas guardadas

document-clash-title = No se guardó esa jugada
document-clash = Otra ventana siguió jugando la partida { $number }. { $sequel }
document-clash-reloaded = El tablero muestra ahora la partida tal como está guardada.
document-clash-continue = Puedes continuarla desde la consola.
document-game-unreadable = no se puede leer la partida { $number }: { $error }
