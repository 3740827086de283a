### Palabras y formas que comparte todo el programa.

language-name = Español

## Números

number = { $value }
number-thousands-mark = { "." }
number-decimal-mark = { "," }
number-fewest-grouped-digits = 5

## Listas

list-and = { $initial ->
        [i] { $rest } e { $last }
       *[other] { $rest } y { $last }
    }
list-or = { $initial ->
        [o] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
list-more = { $count } más

## Cantidades

count-steps = { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
count-rounds = { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }

## Lo que se guarda en inglés

common-stored-guest = Invitado
common-stored-won-in-steps = Ganada en { count-steps }
