### Contagio Canino. Una ciudad es un nivel, y una forma es uno de los cinco tamaños por los que pasa la perra.

## El juego

contagion-title = Contagio Canino
contagion-tagline = El origen era la perra, y la perra eres tú.
contagion-goal = Come para crecer y no quedarte sin energía. Lo que más alimenta es la gente; después, los vehículos pequeños, y al final, los carteles. Sal de las marcas rojas. Alcanza la quinta forma para ganar.
contagion-control-run = Correr
contagion-control-bite = Mantener para morder
contagion-control-pounce = Saltar, desde la segunda forma
contagion-control-howl = Aullar, desde la tercera
contagion-preview = { $size } · { $food ->
        [one] { $food } bocado
       *[other] { $food } bocados
    }
contagion-target = Tomar la ciudad

## Las formas de la perra

contagion-form-stray = Callejera
    .lower = callejera
    .of = de la callejera
contagion-form-hound = Sabuesa
    .lower = sabuesa
    .of = de la sabuesa
contagion-form-beast = Bestia
    .lower = bestia
    .of = de la bestia
contagion-form-behemoth = Monstruo
    .lower = monstruo
    .of = del monstruo
contagion-form-colossus = Coloso
    .lower = coloso
    .of = del coloso

## Mosaicos y objetos

contagion-tile-buildings = Edificios
    .lower = edificios
contagion-tile-street = Calle
    .lower = calle
contagion-tile-pavement = Acera
    .lower = acera
contagion-tile-park = Parque
    .lower = parque
contagion-food-civilian = Civil
    .lower = civil
contagion-food-scooter = Moto
    .lower = moto
contagion-food-hatchback = Auto
    .lower = auto
contagion-food-traffic-light = Semáforo
    .lower = semáforo
contagion-food-road-sign = Cartel
    .lower = cartel
contagion-start = Inicio
    .lower = inicio
contagion-entry-students = Entrada de estudiantes
    .lower = entrada de estudiantes
contagion-entry-police = Entrada de la policía
    .lower = entrada de la policía
contagion-entry-army = Entrada del ejército
    .lower = entrada del ejército
contagion-force-students = Estudiantes
    .the = los estudiantes
contagion-force-police = Policía
    .the = la policía
contagion-force-army = Ejército
    .the = el ejército

## El editor

contagion-editor-growth = El crecimiento que completa cada forma
contagion-editor-kind = Tipo
contagion-editor-worth = Da { $worth } de crecimiento, { $worth } de energía y { $points } puntos
contagion-editor-force = Para
contagion-editor-rules = Reglas
contagion-editor-head-start = Ventaja
contagion-editor-head-start-help = Durante este tiempo no llega ningún enemigo, salvo que ella crezca antes
contagion-editor-easy-prey = Presas fáciles
contagion-editor-easy-prey-help = Los civiles se acercan a saludarla hasta que se come a uno, y luego huyen despacio hasta que crece
contagion-editor-solid = Vehículos sólidos
contagion-editor-solid-help = Los vehículos se empujan entre sí y nunca se superponen
contagion-editor-growth-of = Crecimiento { $form-of }
contagion-editor-growth-help = Equivale a { $civilians ->
        [one] { $civilians } civil
       *[other] { $civilians } civiles
    }
contagion-undo-growth = Cambiar el crecimiento { $form-of }
contagion-undo-head-start = Cambiar la ventaja
contagion-undo-easy-prey = Alternar «Presas fáciles»
contagion-undo-solid = Alternar «Vehículos sólidos»

## Problemas

contagion-no-food = No hay nada para comer
contagion-no-entry = Los enemigos no tienen ninguna entrada
contagion-shared-entry = Como no hay entrada para { $force-the }, se usarán las otras
contagion-disconnected = Las calles no se conectan: forman { $parts } tramos, y el de { $cell } queda aislado
contagion-too-large-subject = La ciudad
contagion-entry-off-street = { $thing } en { $cell } no está en una calle

## Durante la partida

contagion-go-on = Seguir
contagion-energy = Energía: { $energy } de { $most }
contagion-growth = { $form }, forma { $number } de { $count }
contagion-officers-left = { $officers ->
        [one] Queda { $officers } agente
       *[other] Quedan { $officers } agentes
    }
contagion-score = Puntaje: { $score }
contagion-score-streak = Puntaje: { $score }  racha ×{ $multiplier }
contagion-pounce = Saltar
contagion-howl = Aullar

## Las novedades de cada forma

contagion-news-students-here = Los estudiantes ya encontraron sus bicicletas.
contagion-news-students-due = Los estudiantes llegan en { $seconds } s.
contagion-news-trusted = Nadie le teme a una callejera: muerde con { $key } a quien se acerque. { $students }
contagion-news-hungry = Tiene hambre. { $students }
contagion-news-hound = ¡Una sabuesa! Salta con { $key }, y en el aire nada la lastima. Alguien llamó a la policía.
contagion-news-beast = ¡Una bestia! Aúlla con { $key }: aturde enemigos y barre las balas. El ejército viene en camino.
contagion-news-behemoth = ¡Un monstruo! Lo pisotea todo: atraviesa los edificios y pasa por encima de la comida.
contagion-news-officers = Lucía, Marta, Bruno y Tomás la bajaron de aquella azotea. Vienen a enmendar su error.
contagion-news-colossus = ¡Un coloso! De la perra solo queda el collar, y la plaga se desborda.

## Finales

contagion-end-won = La ciudad es suya
contagion-end-lost = Sin energía
contagion-stored-won = La ciudad cayó en { $time }
contagion-stored-stopped = Detenida a los { $time }, como { $form ->
        [Stray] callejera
        [Hound] sabuesa
        [Beast] bestia
        [Behemoth] monstruo
       *[Colossus] coloso
    }

## El veredicto simulado

contagion-reserve = de energía
    .one = de energía
contagion-loss-starved = muere de hambre
contagion-loss-officers = cae ante los agentes
contagion-loss-hunted = cae ante sus perseguidores

## Archivos

contagion-file-head-start = una ventaja de { $seconds } segundos no está entre 0 y el límite de { $limit }
contagion-file-growth = `growth` son cuatro números, cada uno entre 1 y el límite de { $limit }
contagion-import-paved = { $cells ->
        [one] { $cells } casillero aislado de las calles pasó a ser acera, en { $first }
       *[other] { $cells } casilleros aislados de las calles pasaron a ser acera; el primero, en { $first }
    }
