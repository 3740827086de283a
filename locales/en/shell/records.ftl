### Players and their stored games.

## What is stored in English

# The name of a level that has been given none.
records-stored-untitled = Untitled
records-stored-bot = Bot
