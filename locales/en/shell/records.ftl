### Players and their stored games.

## What is stored in English

# The name of a level that has been given none.
records-stored-untitled = Untitled
records-stored-bot = Bot
records-stored-untitled-pack = Untitled pack

## Dates

# When a game was played. $month is one of the messages below, and $day has two digits.
records-date = { $year }-{ $month }-{ $day } { $time }
records-month-1 = 01
records-month-2 = 02
records-month-3 = 03
records-month-4 = 04
records-month-5 = 05
records-month-6 = 06
records-month-7 = 07
records-month-8 = 08
records-month-9 = 09
records-month-10 = 10
records-month-11 = 11
records-month-12 = 12

## Why something was refused, as the end of a sentence

records-stale = another window has stored a move in this game
records-busy = another program is using the records
records-document-stray = a document number cannot hold `{ $symbol }`
records-document-no-digit = a document number needs a digit
records-document-long = a document number has at most { $most } digits and letters
records-name-empty = a player needs a name
records-name-long = a name has at most { $most } characters
records-no-answer = the records gave no answer

## Beside a game

records-high-scores = High scores
records-delayed = Waiting for the records. This game will be stored as soon as it can be.
records-past-game = Game { $number }, of { $date }: { $summary }{ $assisted ->
        [yes] ; with rewinds or hints it does not rank
       *[no] { "" }
    }
records-kept-as = Stored as game { $number }{ $assisted ->
        [yes] ; with rewinds or hints it does not rank
       *[no] { "" }
    }

## Attempts and results

records-attempt-won = Won, { $length }
records-attempt-lost = Lost, { $length }
records-attempt-died = Died, { $length }
records-attempt-drawn = Drawn, { $length }
records-attempt-restarted = Restarted, { $length }
records-attempt-left = Left, { $length }
records-attempt-stopped = Stopped, { $length }
records-attempt-unfinished = Unfinished, { $length }
records-steps-against-par = best { $best }, median { $median }, par { $par }
records-steps-without-par = best { $best }, median { $median }, no par
records-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
