### Lo que todos los juegos muestran: carteles, menú de pausa, tarjeta final y controles comunes.

## Carteles y avisos sobre el juego

play-stopped = Detenido
play-ready = ¡Prepárate!
play-paused-caption = En pausa. Las teclas del juego siguen desde aquí, { $resume } reanuda y { $back } retrocede
play-bot-caption = Está jugando el bot. Presiona una tecla para tomar el control

## Las barras alrededor del juego

play-pause = Pausar
play-time = Tiempo
play-time-of = { $now } de { $whole }
play-restart = Reiniciar

## El menú de pausa

play-paused = En pausa
play-resume = Continuar
play-how-to-play = Cómo jugar
play-back = Volver
play-sound = Sonido
play-sound-off = no
play-sound-on = sí
play-pause-menu = Menú de pausa
play-escape-key = Esc
play-dismiss = Cerrar

## La tarjeta del final de la partida

play-on-to = Seguir con { $level }
play-see-board = Ver el tablero
play-hide = Ocultar
play-yourself = Jugar este nivel
play-again = Volver a jugar
play-records = Registros
play-statistics = Estadísticas
play-show-result = Ver el resultado
play-best-of-level = ¡Nuevo récord del nivel!
play-personal-best = ¡Nuevo récord personal!

## Controles comunes

play-history-start = Estado inicial
play-history-undone = deshecho
play-lower = Reducir { $noun }
play-raise = Aumentar { $noun }
play-drawing = Dibujando…
play-no-picture = Sin imagen
play-quote-open = «
play-quote-close = »
