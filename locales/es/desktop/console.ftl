### La consola de juegos: su estante, sus listas de niveles, sus jugadores y sus registros.

## El televisor

console-player-is = Jugador: { $name }
console-go-back = Volver atrás
console-back-button = Esc  Atrás
console-waiting = Esperando los registros…
console-reading-records = Leyendo los registros…
console-cancel = Cancelar
console-ok = Aceptar

## El estante

console-edit = Editar
console-records = Registros
console-resume = Retomar la última partida
console-statistics = Estadísticas
console-players = Jugadores
console-leave = Salir de la consola
console-title = Consola de juegos: { $game }
console-statistics-of = { $game }: estadísticas

## La lista de niveles

console-edit-game = Editar { $game }
console-play-game = { $game }: jugar
console-new-level = Nivel nuevo
console-go-on-here = sigue aquí
console-own-pack = tu paquete
console-pack = paquete
console-own-level = tuyo
console-cannot-open = No se puede abrir: { $cause }
console-pack-of = { $count ->
        [one] Un paquete de { $count } nivel, que es este
       *[other] Un paquete de { $count } niveles; este es uno de ellos
    }

## Por qué algo no se puede jugar

console-not-plain-file = no es un archivo normal; indica un paquete o un nivel
console-is-replay = esto es una repetición, no un nivel; el editor la muestra y `run` la verifica
console-not-built-in = No viene incluido
console-not-opened = No se abrió

## Los jugadores

console-playing = jugando · { $document }
console-name-and-document = { $name }, documento { $document }
console-removal-warning = Se borraría el número. Las partidas quedarían con este nombre, y un rival aún podría terminar las suyas.
console-players-note = Las partidas terminadas van a los registros de quien esté jugando.
console-add-player = Agregar un jugador…
console-as-guest = Jugar como invitado
console-rename-title = Renombrar
console-name = Nombre
console-keep = Conservar
console-remove-for-good = Eliminar para siempre
console-as-this-player = Jugar como este jugador
console-rename = Renombrar…
console-remove = Eliminar…
console-document = Número de documento
console-document-note = Los puntos, espacios y guiones dan igual. No es una contraseña, y Ghostwright no lo envía a ninguna parte.
console-new-player = Jugador nuevo
console-sign-in-title = Identificarse
console-number-taken = ese número es de { $name }
console-sign-in-note =
    { console-document-note }

    Un número nuevo registra a un jugador. Los jugadores de ejemplo van del { $first } al { $last }.
console-number-free = Nadie tiene todavía el número { $document }. Escribe un nombre para registrarlo.

## Las partidas entre dos

console-greet-guest = Juegas como invitado. Para identificarte, escribe tu número de documento.
console-greet = Hola, { $name }. No tienes partidas sin terminar.
console-greet-with-games = Hola, { $name }. Continúa una partida o empieza otra.
console-play-computer = Contra la computadora…
console-play-person = Contra otra persona…
console-sign-in-again = Cambiar de jugador…
console-sign-in = Identificarse…
console-by-chance = Al azar
console-your-side = Tu bando
console-engine-sought = Buscando uno…
console-engine-absent = No hay ninguno instalado
console-engine-choose = Elegir un motor…
console-engine-forget = Olvidar ese motor
console-a-guest = Un invitado
console-new-game = Partida nueva
console-ask-rival-by-chance = Tu bando se decide al azar. ¿Contra quién juegas?
console-ask-rival = Tu bando: { $side }. ¿Contra quién juegas?
console-card-title = Partida { $number }: { $side }
console-card-board = Tablero de la partida { $number }
console-card-against = contra { $opponent }
console-card-own-turn = Te toca
console-card-their-turn = Le toca a { $opponent }
console-card-reading = Leyendo…
console-card-unreadable = No se puede leer

## Los registros

console-how-it-ended = Así terminó la partida { $number }
console-cannot-show = No se puede mostrar: { $cause }
console-records-of = { $game }: registros
console-records-note = { $level }: { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }. Elige una para verla. Las que tienen retrocesos o pistas no clasifican.
console-records-level = Nivel: { $level }
console-records-place = ← { $place } de { $total } →
console-won = Ganadas
console-drawn = Empatadas
console-lost = Perdidas
console-records-empty = Todavía no hay partidas terminadas.
console-back = Atrás
console-export-csv = Exportar como CSV…
console-all-levels = todos los niveles
console-row = Partida { $number }: { $players }
console-row-winner = Gana { $name }, en el asiento { $seat }
console-row-unranked = no clasifica
console-earlier-level = { $level }, hasta el { $date }
