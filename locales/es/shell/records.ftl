### Los jugadores y sus partidas guardadas.

## Lo que se guarda en inglés

records-stored-untitled = Sin título
records-stored-bot = Bot
records-stored-untitled-pack = Paquete sin título

## Fechas

records-date = { $day } { $month } { $year }, { $time }
records-month-1 = ene
records-month-2 = feb
records-month-3 = mar
records-month-4 = abr
records-month-5 = may
records-month-6 = jun
records-month-7 = jul
records-month-8 = ago
records-month-9 = sep
records-month-10 = oct
records-month-11 = nov
records-month-12 = dic

## Por qué se rechazó algo, como final de una oración

records-stale = otra ventana guardó una jugada en esta partida
records-busy = otro programa está usando los registros
records-document-stray = un número de documento no puede llevar `{ $symbol }`
records-document-no-digit = un número de documento necesita al menos un dígito
records-document-long = un número de documento tiene como máximo { $most } dígitos y letras
records-name-empty = un jugador necesita un nombre
records-name-long = un nombre tiene como máximo { $most } caracteres
records-no-answer = los registros no respondieron

## Junto a una partida

records-high-scores = Récords
records-delayed = Esperando los registros. Esta partida se guardará en cuanto se pueda.
records-past-game = Partida { $number }, del { $date }: { $summary }{ $assisted ->
        [yes] ; con retrocesos o pistas no clasifica
       *[no] { "" }
    }
records-kept-as = Guardada como partida { $number }{ $assisted ->
        [yes] ; con retrocesos o pistas no clasifica
       *[no] { "" }
    }

## Intentos y resultados

records-attempt-won = Victoria, { $length }
records-attempt-lost = Derrota, { $length }
records-attempt-died = Muerte, { $length }
records-attempt-drawn = Empate, { $length }
records-attempt-restarted = Reinicio, { $length }
records-attempt-left = Abandono, { $length }
records-attempt-stopped = Detenido, { $length }
records-attempt-unfinished = Sin terminar, { $length }
records-steps-against-par = mejor { $best }, mediana { $median }, par { $par }
records-steps-without-par = mejor { $best }, mediana { $median }, sin par
records-points = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
