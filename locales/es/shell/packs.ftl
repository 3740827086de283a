### Un paquete mientras se juega: su portada, su mapa de niveles, su historia y su final.

## La portada

pack-keep-progress = Conservarlo
pack-erase-progress = Borrarlo
pack-play = Jugar
pack-continue = Continuar
pack-start = Empezar
pack-levels = Niveles
pack-ending = El final
pack-start-over = Empezar de cero…
pack-player = Jugador
pack-licences = Licencias
pack-ask-erase = ¿Borrar tu progreso en este juego?
pack-ask-erase-player = ¿Borrar el progreso de { $player } en estos niveles, en todos los paquetes que los incluyan?
pack-broken-levels = { $count ->
        [one] Hay { $count } nivel que no se puede jugar. La lista de niveles dice por qué.
       *[other] Hay { $count } niveles que no se pueden jugar. La lista de niveles dice por qué.
    }
pack-author = de { $author }
pack-save-attempts = Guardar mis intentos
pack-escape-to = Esc  { $way_back }
pack-not-opened = No se pudo abrir { $level }

## El mapa de niveles

pack-map-keys = Flechas: elegir · Intro: jugar
pack-title = Portada
pack-done = Superados: { $tally }
pack-chapter = Capítulo { $number }
pack-tally = { $done } de { $playable }
pack-result-medal = { $medal ->
        [gold] medalla de oro
        [silver] medalla de plata
       *[bronze] medalla de bronce
    }
pack-result-won = ganado
pack-result-played = jugado
pack-medal-count = { $medal ->
        [gold] { $count } de oro
        [silver] { $count } de plata
       *[bronze] { $count } de bronce
    }
pack-state-broken = no se puede jugar
pack-state-next = siguiente
pack-state-open = abierto
pack-state-locked = bloqueado
pack-next = Siguiente
pack-locked-hint = Gana los niveles anteriores para abrirlo.
pack-detail-changed = el nivel cambió desde entonces
pack-detail-no-win = no hace falta ganar
pack-detail-best = mejor marca: { $measure }
pack-detail-par = par: { count-steps }

## La historia

pack-left-out = { $level } queda fuera. { $cause }
pack-left-out-more = Y { $more } más.
pack-story-go-on = Seguir
pack-story-keys = Intro: seguir
pack-story-skip = Saltar

## Dentro de un nivel

pack-again = Volver a jugar
pack-take-back = Retroceder
pack-keyboard-title = Hace falta un teclado
pack-keyboard-needed = { $title } va en tiempo real y necesita un teclado.
pack-keyboard-have = Tengo un teclado
pack-keyboard-skip = Saltar este nivel

## El final

pack-back-to-title = Volver a la portada
pack-menu-keys = Flechas: elegir · Intro: aceptar
pack-end = Fin
pack-farewell = Superados: { $done }. Gracias por jugar.
pack-farewell-short-of-gold = Superados: { $done }, { $lesser ->
        [one] aunque a { $lesser } todavía le falta el oro
       *[other] aunque a { $lesser } todavía les falta el oro
    }. Gracias por jugar.
pack-credit = { $pack }, de { $author }
