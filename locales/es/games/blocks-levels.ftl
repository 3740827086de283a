### Los textos de los niveles incluidos en Bloques.

## Clásico

blocks-stored-level-classic-name = Clásico
blocks-stored-level-classic-notes = Sin reserva, sin sombra, sin rebotes y sin piedad.

## Sacacorchos

blocks-stored-level-corkscrew-name = Sacacorchos
blocks-stored-level-corkscrew-notes = Un acertijo. No construyas nada: desliza la T bajo la cornisa y gírala.

## Cuna

blocks-stored-level-cradle-name = Cuna
blocks-stored-level-cradle-notes = Un acertijo. La primera pieza es la última que necesitas, así que resérvala.

## Excavación

blocks-stored-level-excavation-name = Excavación
blocks-stored-level-excavation-notes = Ábrete paso entre lo que dejó el jugador anterior.

## Cerradura

blocks-stored-level-keyhole-name = Cerradura
blocks-stored-level-keyhole-notes = Un acertijo. Baja la T y gírala en el último momento.

## Maratón

blocks-stored-level-marathon-name = Maratón
blocks-stored-level-marathon-notes = Quince velocidades, de diez líneas cada una.

## Limpieza general

blocks-stored-level-spring-cleaning-name = Limpieza general
blocks-stored-level-spring-cleaning-notes = Un acertijo. Cinco piezas, y no debe quedar nada.

## Contrarreloj

blocks-stored-level-sprint-name = Contrarreloj
blocks-stored-level-sprint-notes = Cuarenta líneas, lo más rápido que puedas.
