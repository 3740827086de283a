### Gran Premio. Un circuito es un nivel, y su línea central pasa por sus puntos.

## El juego

grand-prix-title = Gran Premio
grand-prix-tagline = Frena en línea recta. El circuito no perdona.
grand-prix-goal = Da una vuelta en tiempo de medalla. El agarre de los neumáticos se reparte entre girar, frenar y acelerar: frena antes de la curva, donde la trazada tiene barras, y acelera poco a poco según se abre.
grand-prix-control-drive = Acelerar, girar, frenar
grand-prix-control-second = El segundo jugador
grand-prix-control-rewind = Rebobinar
grand-prix-count-laps = { $laps ->
        [one] { $laps } vuelta
       *[other] { $laps } vueltas
    }
grand-prix-count-points = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
grand-prix-preview = { $metres } m · { grand-prix-count-laps }

## El auto

grand-prix-chassis-heron = Garza
grand-prix-chassis-kestrel = Cernícalo
grand-prix-chassis-shrike = Alcaudón
grand-prix-tyres-soft = Blandos
    .lower = blandos
grand-prix-tyres-medium = Medios
    .lower = medios
grand-prix-tyres-hard = Duros
    .lower = duros
grand-prix-downforce-low = Baja
    .lower = baja
grand-prix-downforce-medium = Media
    .lower = media
grand-prix-downforce-high = Alta
    .lower = alta
grand-prix-chassis-heron-feel = Tiene pedales suaves.
grand-prix-chassis-kestrel-feel = Tiene pedales bruscos.
grand-prix-chassis-shrike-feel = Tiene un acelerador suave y frenos bruscos.
grand-prix-car-red = rojo
grand-prix-car-blue = azul

## El editor

grand-prix-editor-hints = Arrastra un punto o una línea · clic en el circuito agrega un punto · clic derecho lo quita · Mayús+arrastrar elige varios · arrastra el césped para moverte
grand-prix-editor-track = Circuito
grand-prix-editor-notes = Notas
grand-prix-editor-laps-noun = las vueltas
grand-prix-editor-laps = Vueltas
grand-prix-editor-reverse = Invertir el sentido
grand-prix-editor-modern = Reglas modernas
grand-prix-editor-modern-help = La bandera amarilla limita la velocidad del auto, una vuelta con despiste no marca tiempo, y la elección de neumáticos vale segundos
grand-prix-editor-width = Ancho
grand-prix-editor-everywhere = En todos
grand-prix-editor-everywhere-help = Dar este ancho a todos los puntos
grand-prix-editor-at-point = en el punto
grand-prix-editor-point = Punto { $number }
grand-prix-mark-start = Salida
grand-prix-mark-sector-2 = Sector 2
grand-prix-mark-sector-3 = Sector 3
grand-prix-editor-mark-line = Línea: { $name }
grand-prix-editor-handle = Tirador { $number }
grand-prix-editor-offs = El bot se despista aquí { $count ->
        [one] { $count } vez
       *[other] { $count } veces
    }
grand-prix-editor-medals = Tiempos de medalla
grand-prix-bridge-crossings = Cruces
grand-prix-bridge-build = Construir un puente
grand-prix-bridge-swap = Invertir
grand-prix-bridge-swap-help = Pasar el otro tramo por el puente
grand-prix-bridge-none = Sin puente
grand-prix-bridge-remove-idle = Quitar puentes que no cruzan nada
grand-prix-bridge-at = A { $metres } m
grand-prix-speed-empty = Aún no hay velocidades
grand-prix-speed-errors = No hay vuelta hasta corregir los errores
grand-prix-speed-simulating = Simulando
grand-prix-speed-series = Velocidad
grand-prix-speed-ideal-lap = Vuelta ideal: { $time }
grand-prix-speed-downforce = Carga { $downforce-lower }
grand-prix-speed-tyres = Neumáticos { $tyres-lower }
grand-prix-speed-figures = { $metres } m · sectores: { $first }; { $second }; { $third } s · { $top_speed } km/h

## El portapapeles

grand-prix-clip-copied = { $count ->
        [one] Se copió { $count } punto
       *[other] Se copiaron { $count } puntos
    }
grand-prix-clip-added = { $count ->
        [one] Se agregó { $count } punto
       *[other] Se agregaron { $count } puntos
    }
grand-prix-clip-too-few = No se quitó nada: un circuito necesita al menos { $fewest } puntos
grand-prix-clip-too-many = No se agregó nada: un circuito tiene como máximo { $points } puntos y { $bridges } puentes
grand-prix-clip-replaced = Los puntos pegados reemplazaron todo el circuito
grand-prix-clip-whole-track = Un circuito entero no se puede repetir dentro de sí mismo. Selecciona una parte
grand-prix-clip-other-text = El portapapeles no tiene puntos de un circuito. Primero selecciona y copia algunos
grand-prix-clip-out-of-limits = No se pueden pegar los puntos del portapapeles: { $cause }

## Los nombres de los pasos que se deshacen

grand-prix-undo-paste = Pegar
grand-prix-undo-duplicate = Duplicar
grand-prix-undo-cut = Cortar
grand-prix-undo-remove-points = Quitar puntos
grand-prix-undo-add-point = Agregar un punto
grand-prix-undo-move-point = Mover un punto
grand-prix-undo-move-line = Mover una línea
grand-prix-undo-remove-point = Quitar un punto
grand-prix-undo-width = Cambiar el ancho
grand-prix-undo-every-width = Cambiar todos los anchos
grand-prix-undo-reverse = Invertir el circuito
grand-prix-undo-laps = Cambiar las vueltas
grand-prix-undo-rules = Cambiar las reglas
grand-prix-undo-idle-bridges = Quitar los puentes sin uso
grand-prix-undo-swap-bridge = Invertir los tramos de un puente
grand-prix-undo-remove-bridge = Quitar un puente

## Problemas

grand-prix-idle-bridge = El puente del punto { $point } no cruza nada
grand-prix-too-few-points = Un circuito necesita al menos { $fewest } puntos
grand-prix-too-long = El circuito supera el límite de { $limit } m
grand-prix-too-short = El circuito mide menos de { $least } m
grand-prix-short-sector = El sector { $sector } mide menos de { $least } m
grand-prix-self-crossing = El circuito se cruza consigo mismo a { $metres } m de la salida
grand-prix-touching = Dos tramos comparten asfalto a { $metres } m de la salida
grand-prix-no-room-to-turn = Ningún auto puede girar en la horquilla que está a { $metres } m de la salida: mide menos de { $least } m de lado a lado
grand-prix-tight-corner = La curva que está a { $metres } m de la salida es más cerrada que las horquillas de un circuito real

## El garaje

grand-prix-garage-title = Garaje
grand-prix-garage-ask-name = ¿Quién conduce el auto azul?
grand-prix-garage-name-field = Nombre del jugador 2
grand-prix-garage-done = Listo
grand-prix-garage-start = Empezar la carrera
grand-prix-garage-car = Auto
grand-prix-garage-rival-car = Auto rival
grand-prix-garage-tyres = Neumáticos
grand-prix-garage-rival-tyres = Neumáticos del rival
grand-prix-garage-downforce = Carga aerodinámica
grand-prix-garage-rival-downforce = Carga del rival
grand-prix-garage-laps = Vueltas
grand-prix-garage-against = Contra
grand-prix-garage-skill = Destreza
grand-prix-garage-name = Nombre
grand-prix-racing-line = Trazada
grand-prix-racing-line-on = sí
grand-prix-racing-line-off = no
grand-prix-garage-own-laps = { $laps ->
        [one] la del circuito: { $laps }
       *[other] las { $laps } del circuito
    }
grand-prix-rival-clock = el reloj
grand-prix-rival-bot = el bot
grand-prix-rival-shared = alguien, misma cámara
grand-prix-rival-split = alguien, pantalla dividida
grand-prix-skill-beginner = Principiante
    .lower = principiante
grand-prix-skill-average = Intermedio
    .lower = intermedio
grand-prix-skill-expert = Experto
    .lower = experto
grand-prix-skill-champion = Campeón
    .lower = campeón

## Los consejos del garaje

grand-prix-advice-start = Con una vuelta en uno de estos tiempos ganas una medalla.
grand-prix-advice-classic-tyres = Los neumáticos más blandos agarran más, pero duran menos.
grand-prix-advice-downforce = Con más carga ganas en las curvas y pierdes en las rectas.
grand-prix-advice-laps = Una carrera más larga pide neumáticos más duros.
grand-prix-advice-line = Frena donde la trazada es roja y tiene barras.
grand-prix-advice-second = El jugador 2 conduce el auto azul, con W, A, S y D.
grand-prix-advice-first = Tú conduces el auto rojo.
grand-prix-advice-name = Elige esta fila para escribir un nombre.
grand-prix-advice-tyres = { $tyres ->
        [soft] Máximo agarre
        [medium] Agarre intermedio
       *[hard] Mínimo agarre
    }. Decaen tras { $laps ->
        [one] una vuelta, más o menos
       *[other] unas { $laps } vueltas
    }.
grand-prix-advice-beginner = Va a ritmo de bronce y se despista a menudo.
grand-prix-advice-average = Va a ritmo de plata y a veces se despista.
grand-prix-advice-expert = Va casi a ritmo de oro y rara vez falla.
grand-prix-advice-champion = Mejora el tiempo de oro y nunca falla.

## Los pilotos

grand-prix-driver-1 = Jugador 1
grand-prix-driver-2 = Jugador 2
grand-prix-driver-bot = Bot { $skill-lower }
grand-prix-driver-and-car = { $name } · auto { $colour }

## Avisos durante la carrera

grand-prix-banner-finished = Llegaste: falta el otro auto
grand-prix-banner-wrong-way = Sentido contrario
grand-prix-banner-flag = Bandera amarilla: { $limit } km/h, sin adelantar
grand-prix-banner-flag-ahead = Bandera amarilla más adelante: { $limit } km/h, sin adelantar
grand-prix-banner-penalty = { $offence }: +{ $seconds } s
grand-prix-banner-lap-medal = Vuelta en { $time }: { $medal-lower }
grand-prix-banner-lap = Vuelta en { $time }
grand-prix-banner-lap-void = La vuelta en { $time } no cuenta
grand-prix-offence-off = Salida de pista
grand-prix-offence-collision = Choque provocado
grand-prix-offence-speeding = Muy rápido con bandera amarilla
grand-prix-offence-overtaking = Adelantamiento con bandera amarilla
grand-prix-offence-dropped = Fuera de cámara

## Los instrumentos

grand-prix-gauge-throttle = Acelerador
grand-prix-gauge-brake = Freno
grand-prix-gauge-grip = Agarre
grand-prix-gauge-sliding = Derrape
grand-prix-gauge-tyres = { $tyres } { $percent }%
grand-prix-times-lap = Vuelta { $lap }/{ $laps }
grand-prix-times-this-lap = Esta vuelta
grand-prix-times-void = anulada
grand-prix-times-last = Última
grand-prix-times-record = Récord
grand-prix-times-old-record = Réc. previo
grand-prix-times-total = Total
grand-prix-times-penalties = Sanciones
grand-prix-times-to-ghost = Al fantasma
grand-prix-times-to-rival = Al rival
grand-prix-times-best = mejor { $seconds }
grand-prix-times-own-best = tu mejor { $seconds }

## Resultados

grand-prix-result-winner = Gana { $name }
grand-prix-result-flag = Bandera a cuadros
grand-prix-result-retired = { $name } ({ $colour }): abandonó
grand-prix-result-race = { $name } ({ $colour }): { $time }, con { $penalties } s de sanciones
grand-prix-result-no-lap = Ninguna vuelta fue válida, así que no hay medalla
grand-prix-result-medal = Mejor vuelta en { $time }: medalla de { $medal-lower }.
grand-prix-result-no-medal = Mejor vuelta en { $time }: sin medalla.
grand-prix-result-next-medal = La de { $medal-lower } quedó a { $seconds } s.
grand-prix-result-medal-times = Tiempos de medalla: { $times }
grand-prix-medal-times = oro { $gold }; plata { $silver }; bronce { $bronze }

## Cómo terminó una carrera, según los registros

grand-prix-set-up = { $chassis ->
        [heron] Garza
        [kestrel] Cernícalo
       *[shrike] Alcaudón
    }, neumáticos { $tyres ->
        [soft] blandos
        [medium] medios
       *[hard] duros
    }, carga { $downforce ->
        [low] baja
        [medium] media
       *[high] alta
    }
grand-prix-stored-left = Abandono en la vuelta { $lap }; { grand-prix-set-up }
grand-prix-stored-total = { $time } en total; { grand-prix-set-up }
grand-prix-stored-laps = { $time } en { grand-prix-count-laps }; { grand-prix-set-up }

## Estadísticas

grand-prix-stats-empty = Corre una carrera y aquí verás el ritmo y el desgaste de cada neumático.
grand-prix-stats-tyres = Neumáticos
grand-prix-stats-attempts = Intentos
grand-prix-stats-laps = Vueltas
grand-prix-stats-best = Mejor
grand-prix-stats-average = Promedio
grand-prix-stats-wear = Desgaste
grand-prix-stats-wear-axis = Desgaste al final de la vuelta, en porcentaje
grand-prix-stats-time-axis = Segundos
grand-prix-stats-no-laps = Aún no hay vueltas. Completa una aquí sin rebobinar.
grand-prix-stats-track = circuito { $number } de { $count }
grand-prix-stats-percentage = { $wear }%
grand-prix-stats-race = { $date }  { $driver }: { $assisted ->
        [yes] { $summary } (no cuenta)
       *[no] { $summary }
    }

## El veredicto simulado

grand-prix-reserve = vueltas cronometradas
    .one = vuelta cronometrada
grand-prix-loss-unfinished = no termina
grand-prix-loss-offs = se despista en todas las vueltas
grand-prix-loss-slow = va demasiado lento para una medalla

## La línea de comandos

grand-prix-example-new = escribir un circuito del cual partir
grand-prix-example-solve = buscar la vuelta ideal de un circuito
grand-prix-finds = la vuelta ideal de un circuito
grand-prix-refuses-moves = una vuelta ideal no admite --after; prepara el auto con --tyres y --downforce
grand-prix-limit-race = en una carrera
grand-prix-option-tyres = Los neumáticos [predeterminado: soft]
grand-prix-option-downforce = La carga aerodinámica [predeterminado: la más rápida para el circuito]
grand-prix-ideal-lap = La vuelta ideal es de { $time }, con neumáticos { $tyres-lower } y carga { $downforce-lower }, y alcanza { $top_speed } km/h. Tiempos de medalla: { $medals }

## Archivos

grand-prix-file-point = el punto { $number }
grand-prix-file-this-point = este punto
grand-prix-file-too-far = { $point } no está dentro del límite de { $limit } m desde el origen
grand-prix-file-width = { $point } mide { $width } m de ancho, y debe medir entre { $least } y el límite de { $most } m
grand-prix-file-too-many-points = supera el límite de { $limit } puntos
grand-prix-file-too-many-bridges = supera el límite de { $limit } puentes
grand-prix-file-place = { $place } no es un lugar entre los { $count } puntos
grand-prix-file-laps = el número de vueltas, { $laps }, no está entre 1 y el límite de { $limit }

## Líneas centrales: tablas CSV con los puntos del eje de un circuito

grand-prix-csv-no-rules = Una línea central no guarda reglas: se abrirá con las clásicas
grand-prix-csv-no-bridges = Una línea central no guarda puentes: al abrirla, en cada cruce pasará por arriba el tramo posterior
grand-prix-csv-column = n.º { $number }
grand-prix-csv-unused = El circuito no usa { $count ->
        [one] la columna
       *[other] las columnas
    } { $columns }
grand-prix-csv-left-out = La línea { $number } no es parte del circuito y se omitió: { $line }
grand-prix-csv-read-as = La columna { $name } se leyó como { $column }
grand-prix-csv-height = La columna { $name } es la altura, así que se leyeron x y z
grand-prix-csv-converted = La columna { $name } se convirtió a metros
grand-prix-csv-others-unit = La columna { $name } no tiene unidad, así que se leyó en la de las demás
grand-prix-csv-metres = La columna { $name } no tiene unidad, así que se leyó en metros
grand-prix-csv-width = ancho
grand-prix-csv-half-width = medio ancho
grand-prix-csv-guess = la columna { $number } como { $column }
grand-prix-csv-no-heading = Ningún encabezado nombra x e y, así que se leyó { $guesses }
grand-prix-csv-too-few = una línea central necesita al menos { $fewest } puntos
grand-prix-csv-clamped = El ancho en { $clamped } de sus puntos se ajustó para que quedara entre { $least } y { $most } m
grand-prix-csv-no-width = Falta un ancho, así que se tomaron { $width } m hacia ese lado
grand-prix-csv-degrees = el circuito está en grados; proyéctalo sobre un plano, con x e y en metros
grand-prix-csv-not-a-number = { $name } es `{ $found }`, que no es un número
grand-prix-csv-bridged = { $count ->
        [one] La línea central se cruza consigo misma a { $first } m de la salida, así que un puente lleva el tramo posterior por encima del anterior
       *[other] La línea central se cruza consigo misma { $count } veces, la primera a { $first } m de la salida, así que unos puentes llevan cada tramo posterior por encima del anterior
    }
grand-prix-csv-comma-thousands = Las comas se leyeron como separador de miles: 1,200 es 1200
grand-prix-csv-point-thousands = Los puntos se leyeron como separador de miles: 1.200 es 1200
grand-prix-csv-comma-decimals = Las comas se leyeron como separador decimal: 1,200 es 1,2
grand-prix-csv-split-numbers = esta fila tiene { $cells } celdas, y no { $expected }; si las comas separan los miles, quítalas o pon esos números entre comillas
grand-prix-known-moves = throttle, brake, left, right (cada una con una intensidad opcional de :1 a :100), car:heron, tyres:soft, downforce:low, laps:5, shared-camera (todas, salvo las dos últimas, admiten 2. delante)
grand-prix-option-value-downforce = CARGA
grand-prix-option-value-tyres = NEUMÁTICOS
