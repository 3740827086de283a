### Lo que comparten todos los juegos: problemas, medallas, partidas fijadas, repeticiones e imágenes.

## Problemas

engine-error = error
engine-warning = aviso
engine-unplayable = no se puede jugar el nivel:
engine-game-over = la partida terminó

## Resultados

engine-no-time = Sin tiempo
engine-medal-gold = Oro
    .lower = oro
engine-medal-silver = Plata
    .lower = plata
engine-medal-bronze = Bronce
    .lower = bronce

## Partidas fijadas

engine-pin-too-long = supera el límite de { $limit } pasos
engine-pin-broken = La partida fijada `{ $name }` se rompe en el paso { $step }: { $cause }
engine-pin-ends-early = la partida ya está { $standing }, y antes continuaba
engine-pin-other-result = la partida queda { $actual }, y antes quedaba { $recorded }
engine-pin-other-figure = `{ $name }` vale { $actual }, y antes valía { $recorded }
engine-standing-unfinished = sin terminar
engine-standing-won = ganada por el jugador { $player }
engine-standing-lost = perdida
engine-standing-drawn = empatada

## Repeticiones

engine-replay-refused = no se puede reproducir la repetición: paso { $step }: { $cause }
engine-replay-changed = la suma de verificación de la repetición no coincide: su nivel o sus jugadas cambiaron después de guardarla

## Objetos de un mapa

engine-thing-in-wall = { $thing } en { $cell } no está en un casillero libre
engine-second-start = { $thing } en { $cell } está de más: solo puede haber un inicio
engine-thing-unreachable = { $thing } en { $cell } no se puede alcanzar desde el inicio
engine-no-start = No hay inicio
engine-map-too-large = { $subject } supera el límite de { $side } × { $side } casilleros o el de { $things } objetos

## Imágenes

engine-picture-failed = no se puede crear la imagen: { $cause }
engine-picture-empty = no tiene tamaño
