### Los jugadores y sus partidas guardadas.

## Lo que se guarda en inglés

records-stored-untitled = Sin título
records-stored-bot = Bot
