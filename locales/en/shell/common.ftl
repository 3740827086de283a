### Words and forms that the whole program shares.

# The language's name for itself, as the menu of languages lists it.
language-name = English

## Numbers

number = { $value }
number-thousands-mark = { "," }
number-decimal-mark = { "." }
# A number with fewer whole digits than this has no mark between its thousands.
number-fewest-grouped-digits = 4

## Lists

# $initial is the first letter of $last in lower case, for a conjunction that changes before some.
list-and = { $initial ->
       *[other] { $rest } and { $last }
    }
list-or = { $initial ->
       *[other] { $rest } or { $last }
    }
# The last item of a list that is cut short.
list-more = { $count } more

## Counts

count-steps = { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
count-rounds = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }

## What is stored in English

common-stored-guest = Guest
common-stored-won-in-steps = Won in { count-steps }
