### Lo que dicen de un nivel los bots y los solucionadores, en cualquier juego.

## Si un nivel se puede ganar

analysis-par = par { $par }
analysis-unplayable = No se puede jugar
analysis-endless = Sigue hasta que se pierde
analysis-cannot-tell = Este juego no puede saber si un nivel se puede ganar
analysis-bot-wins-it = El bot lo gana en { $time }
analysis-never-wins-lost = El bot nunca gana, aunque un jugador quizá pueda: { $cause } al cabo de { $time }
analysis-never-wins-stopped = El bot nunca gana, aunque un jugador quizá pueda: sigue jugando al cabo de { $time }

## Destrezas y dificultades

analysis-skill-beginner = Principiante
    .lower = principiante
analysis-skill-average = Intermedio
    .lower = intermedio
analysis-skill-expert = Experto
    .lower = experto
analysis-rating-easy = Fácil
    .lower = fácil
analysis-rating-medium = Media
    .lower = media
analysis-rating-hard = Difícil
    .lower = difícil
analysis-rating = { $value } ({ $band-lower })

## Cómo les va a los bots

analysis-reserve = { $amount ->
        [one] { $amount } { $unit-one }
       *[other] { $amount } { $unit }
    }
analysis-games = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
analysis-bot-lasts = { $or_more ->
        [yes] El bot dura { $time } o más, con un puntaje de { $score }
       *[no] El bot dura { $time }, con un puntaje de { $score }
    }
analysis-bot-wins = El bot gana { $won } de { $played }
analysis-bot-wins-none = { analysis-bot-wins } y dura { $time }
analysis-bot-wins-in = { analysis-bot-wins }, en { $time }
analysis-bot-wins-with = { analysis-bot-wins }, en { $time } y con { $reserve }
analysis-loses-games = El bot { $cause } en { analysis-games }
analysis-still-playing = El bot sigue jugando { analysis-games } al cabo de { $time }

## El informe de `difficulty`

analysis-simulated = Simulación: { analysis-games } con cada destreza, semilla { $seed }
analysis-rating-line = Dificultad de 1 a 10: { $rating }
analysis-earliest-losses = Sus derrotas más tempranas: { $moments }
analysis-where-it-fails = Dónde falla el bot { $skill-lower }:
analysis-loss-in-stage = { $time } en la etapa { $stage }
analysis-loss-at = { $time } en { $cell }

## Opciones que los juegos añaden a los comandos

analysis-option-skill = En un juego en tiempo real, el bot cuyas partidas se detallan [predeterminado: average]
analysis-option-seed = La semilla de todo el azar, como los errores de los bots
analysis-option-games = Cuántas partidas juegan los bots [predeterminado: 300 o, en tiempo real, 10 con cada destreza]
analysis-number-outside = debe ser un número de { $least } a { $most }
analysis-number-empty = falta el número
analysis-number-invalid = tiene algo que no es un dígito
analysis-number-too-large = el número es demasiado grande
analysis-number-zero = el número no puede ser cero
analysis-limit-turns = por turnos
analysis-limit-real-time = en tiempo real
analysis-option-skill-value = DESTREZA
