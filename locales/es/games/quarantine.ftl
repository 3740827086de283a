### Misión Cuarentena. Un piso es un nivel, y un foco es una lámpara encendida de la que salen infectados.

## El juego

quarantine-title = Misión Cuarentena
quarantine-tagline = Una facultad de artes en La Boca, una luz extraña y la perra del conserje.
quarantine-goal = Acércate a los sobrevivientes para rescatarlos, apaga los focos con un matafuegos y vuelve con el conserje. Apuntas automáticamente a lo que esté iluminado. Sal de los círculos rojos antes de que se llenen.
quarantine-example-import = importarlo como piso
quarantine-control-walk = Caminar
quarantine-control-fire = Disparar
quarantine-control-use = Usar una puerta, un objeto o el matafuegos
quarantine-control-notebook = Abrir la libreta
quarantine-control-second-walks = El jugador 2 camina
quarantine-control-second-fires = El jugador 2 dispara y usa
quarantine-preview = Rescatar a { $quota } · amenaza { $menace }
quarantine-target = Rescatar a { $quota }

## Objetos

quarantine-thing-start = Inicio
    .lower = inicio
quarantine-thing-exit = Salida
    .lower = salida
quarantine-thing-door = Puerta
    .lower = puerta
quarantine-thing-source = Foco
    .lower = foco
quarantine-thing-great-source = Gran foco
    .lower = gran foco
quarantine-thing-extinguisher = Matafuegos
    .lower = matafuegos
quarantine-thing-kit = Botiquín
    .lower = botiquín
quarantine-thing-ammunition = Munición
    .lower = munición
quarantine-breed-shambler = Errante
    .lower = errante
quarantine-breed-runner = Corredor
    .lower = corredor
quarantine-breed-brute = Grandote
    .lower = grandote
quarantine-breed-boss = Jefe
    .lower = jefe
quarantine-prop-projector = Proyector
    .lower = proyector
    .the = el proyector
quarantine-prop-chair = Silla
    .lower = silla
    .the = la silla
quarantine-prop-keyboard = Teclado
    .lower = teclado
    .the = el teclado
quarantine-prop-loudspeaker = Altavoz
    .lower = altavoz
    .the = el altavoz

## Sobrevivientes

quarantine-stored-role-student = Estudiante
    .lower = estudiante
quarantine-stored-role-computing = Docente de Informática
    .lower = docente de Informática
quarantine-stored-role-sound = Docente de Sonido
    .lower = docente de Sonido
quarantine-stored-role-multimedia = Docente de Multimedia
    .lower = docente de Multimedia
quarantine-stored-role-semiology = Docente de Semiología
    .lower = docente de Semiología
quarantine-stored-role-history = Docente de Historia
    .lower = docente de Historia
quarantine-stored-role-visual-project = Docente de Proyecto Visual
    .lower = docente de Proyecto Visual
quarantine-stored-role-dog = La perra
    .lower = la perra

## Armas

quarantine-weapon-pistol = Pistola
quarantine-weapon-rifle = Rifle
quarantine-weapon-shotgun = Escopeta
quarantine-weapon-submachine-gun = Metralleta
quarantine-weapon-baton = Bastón

## El editor

quarantine-look-classrooms = Aulas
quarantine-look-roof = Azotea
quarantine-rules-classic = Clásicas
quarantine-rules-blackout = Apagón
quarantine-editor-who = Quién
quarantine-editor-clue = Pista
quarantine-editor-kind = Tipo
quarantine-editor-sign = Cartel
quarantine-editor-sign-hint = Un número de aula
quarantine-editor-quota = Rescatar
quarantine-editor-menace = Amenaza
quarantine-editor-rules = Reglas
quarantine-editor-look = Estilo
quarantine-editor-next-help = El nombre de un piso incluido, o un archivo que esté junto a este
quarantine-editor-next-renamed = Lleva a «{ $present }», que antes se llamaba así
quarantine-editor-next-missing = Ningún piso incluido ni ningún archivo junto a este se llama así
quarantine-editor-next = Sigue en
quarantine-editor-quota-noun = los rescates
quarantine-editor-menace-noun = la amenaza
quarantine-undo-look = Cambiar el estilo
quarantine-undo-rules = Cambiar las reglas

## Problemas

quarantine-no-exit = No hay salida
quarantine-no-extinguisher = No se puede llegar a ningún matafuegos
quarantine-too-few-survivors = Hay que rescatar a { $quota }, pero { $survivors ->
        [0] no se puede llegar a ningún sobreviviente
        [one] solo se puede llegar a { $survivors } sobreviviente
       *[other] solo se puede llegar a { $survivors } sobrevivientes
    }

## Tarjetas

quarantine-player-1 = Jugador 1
quarantine-player-2 = Jugador 2
quarantine-squad-nobody = nadie
quarantine-squad-go-in = Entrar
quarantine-squad-so-far = Hasta ahora: { $score } puntos, { $clues ->
        [one] { $clues } pista
       *[other] { $clues } pistas
    } y { $rounds ->
        [one] { $rounds } bala
       *[other] { $rounds } balas
    } de reserva.
quarantine-squad-gun = daño { $damage }, alc. { $reach }
quarantine-card-squad = Tu escuadrón
quarantine-card-janitor = El conserje
quarantine-card-notebook = Libreta
quarantine-card-no-clues = Nada todavía. Cada persona que rescates tendrá algo que contar.
quarantine-card-close = Cerrar
quarantine-card-go-on = Seguir
quarantine-card-next = Siguiente
quarantine-card-scores = Ver los puntajes
quarantine-card-on-to = Siguiente: { $floor }
quarantine-bonus = El conserje pone a salvo a { $count ->
        [one] { $count } sobreviviente
       *[other] { $count } sobrevivientes
    }: { $bonus } puntos de premio, y ya van { $total }.
quarantine-bonus-dog = El conserje pone a salvo a su perra: { $bonus } puntos de premio, y ya van { $total }.
quarantine-bonus-rounds = Trae { $rounds } balas para cada agente.

## Durante la partida

quarantine-room-sign = Aula { $number }
quarantine-clue-and-more = { $clue } ({ $count } más)
quarantine-objectives = Rescates: { $rescued } de { $quota } · focos: { $sources } · puntaje: { $score }
quarantine-boss-health = El jefe: { $health }
quarantine-only-a-dog = En este piso no hay gente, pero sí una perra
quarantine-people = { $count ->
        [0] No queda nadie en este piso
        [one] Queda { $count } persona en este piso
       *[other] Quedan { $count } personas en este piso
    }
quarantine-task-go-back = Despejado: vuelve con el conserje
quarantine-task-dog = Ve por la perra
quarantine-task-survivors = Busca más sobrevivientes
quarantine-task-doors = Abre puertas para dar con los focos
quarantine-task-boss = El gran foco arderá mientras viva el jefe
quarantine-task-sources = Apaga los focos
quarantine-task-extinguisher = Busca un matafuegos
quarantine-shots-left = { $gun }: { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
quarantine-blows-left = { $prop }: { $count ->
        [one] { $count } golpe
       *[other] { $count } golpes
    }
quarantine-foam-left = Matafuegos: { $percent }%
quarantine-effect-rescued = ¡A salvo!
quarantine-effect-turned = Cayó ante la luz
quarantine-effect-put-out = Apagado
quarantine-effect-boss-falls = Cae el telón

## Lo que haría la tecla de usar

quarantine-prompt-open = abrir la puerta
quarantine-prompt-shut = cerrar la puerta
quarantine-prompt-put-out = mantener para apagar
quarantine-prompt-spray = rociar espuma
quarantine-prompt-swing = golpear con { $prop-the }

## Finales

quarantine-end-mission = Misión cumplida
quarantine-end-floor = Piso despejado
quarantine-end-overrun = Ganó la horda
quarantine-end-too-few = Quedan muy pocos
quarantine-end-total = Con los pisos anteriores: { $score }
quarantine-stored-cleared = Despejado en { $time }, con { $rescued ->
        [one] { $rescued } rescate
       *[other] { $rescued } rescates
    }
quarantine-stored-lost = Perdido en { $time }, con { $rescued ->
        [one] { $rescued } rescate
       *[other] { $rescued } rescates
    }

## El veredicto simulado

quarantine-reserve = de salud
    .one = de salud
quarantine-loss-survivors = pierde demasiados sobrevivientes
quarantine-loss-overrun = cae ante la horda

## Archivos

quarantine-file-menace = una amenaza de { $menace } no está entre 1 y el límite de { $limit }
quarantine-import-no-quota = El mapa no tiene `quota`, así que hay que rescatar a { $survivors ->
        [one] su único sobreviviente
       *[other] sus { $survivors } sobrevivientes
    }
quarantine-too-large-subject = El piso
quarantine-known-moves = left, right, up, down, fire, use, officer: con lucia, marta, bruno o tomas (todas admiten 2. delante), rounds: (con un número de 0 a 255)
