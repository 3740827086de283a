### Los textos de los niveles incluidos en Exorcismo.

## Campanario

exorcism-stored-level-bell-tower-name = Campanario
exorcism-stored-level-bell-tower-notes = La escalera se enrosca hacia dentro, y cada tramo es un campo de tiro. Aprovecha los huecos de la pared.
exorcism-stored-level-bell-tower-pin-1 = Las tres primeras rondas

## Catacumbas

exorcism-stored-level-catacombs-name = Catacumbas
exorcism-stored-level-catacombs-notes = Pasadizos estrechos y poca visibilidad. Cada ronda empieza en un lugar distinto.

## Claustro

exorcism-stored-level-cloister-name = Claustro
exorcism-stored-level-cloister-notes = Un paseo en torno a un jardín cerrado. Los nichos son seguros, hasta que disparas dentro de uno.

## Confesionario

exorcism-stored-level-confessional-name = Confesionario
exorcism-stored-level-confessional-notes = Dos cabinas, un pasillo y ni un casillero de sobra.

## El crucero

exorcism-stored-level-crossing-name = El crucero
exorcism-stored-level-crossing-notes = Cuatro naves cortas se cruzan bajo un fantasma. Pronto las llenarán tus propios disparos.

## Primera luz

exorcism-stored-level-first-light-name = Primera luz
exorcism-stored-level-first-light-notes = Este fantasma nunca dispara. Ponte en línea, dispárale y después apártate de tu propio disparo.

## Cuatro columnas

exorcism-stored-level-four-pillars-name = Cuatro columnas
exorcism-stored-level-four-pillars-notes = El fantasma dispara una vez a la ida y otra, hacia atrás, a la vuelta. Las columnas detienen los rayos.

## Reloj de arena

exorcism-stored-level-hourglass-name = Reloj de arena
exorcism-stored-level-hourglass-notes = Dos salas y un solo paso entre ellas. Cuélate entre los disparos o espera a que el fantasma venga a ti.

## Galería larga

exorcism-stored-level-long-gallery-name = Galería larga
exorcism-stored-level-long-gallery-notes = Un solo rayo barre toda la galería. Cuenta los disparos y avanza de nicho en nicho.

## Osario

exorcism-stored-level-ossuary-name = Osario
exorcism-stored-level-ossuary-notes = Una de cada dos filas y columnas es una línea de fuego. En los cruces es donde se muere.

## Rosetón

exorcism-stored-level-rose-window-name = Rosetón
exorcism-stored-level-rose-window-notes = Una sala abierta, con pocos refugios. Empiezas cada ronda en el casillero más seguro que quede.

## Capillas gemelas

exorcism-stored-level-twin-chapels-name = Capillas gemelas
exorcism-stored-level-twin-chapels-notes = Una arena para dos. En cada paso actúa uno solo, y quien acierta se convierte en el próximo fantasma.

## La larga noche

exorcism-stored-level-the-long-night-name = La larga noche
exorcism-stored-level-the-long-night-chapter-1 = El jardín al atardecer
exorcism-stored-level-the-long-night-card-1 = La abadía está embrujada, y los monjes se fueron a casa de sus hermanas. Te dejaron un farol y una nota: «Es un solo fantasma. No debería llevarte mucho».
exorcism-stored-level-the-long-night-chapter-2 = La capilla a la luz de las velas
exorcism-stored-level-the-long-night-card-2 = Era más de un fantasma, y uno caminaba igual que tú. En la capilla, todos los sonidos vuelven.
exorcism-stored-level-the-long-night-chapter-3 = La biblioteca a medianoche
exorcism-stored-level-the-long-night-card-3 = El último exorcista dejó un diario. Tiene una sola anotación: «Trata bien a quien venga después de ti. Vas a ser tú».
exorcism-stored-level-the-long-night-chapter-4 = La cripta antes del alba
exorcism-stored-level-the-long-night-card-4 = Tras el último estante baja una escalera. Los muertos llevan seiscientos años montando guardia aquí, y nadie les ha dicho que ya pueden descansar.
exorcism-stored-level-the-long-night-card-5 = Canta un gallo. Uno por uno, los fantasmas dejan sus faroles en el piso. El último tiene tu cara, y te saluda con un leve gesto, de profesional a profesional.
exorcism-stored-level-the-long-night-card-6 = Los monjes vuelven para el desayuno. «¿Era un solo fantasma?», pregunta el abad. Lo piensas un momento. «En el fondo, sí», le dices.

## Carta en cadena

exorcism-stored-level-chain-letter-name = Carta en cadena
exorcism-stored-level-chain-letter-notes = Cada ronda es una carta para la siguiente.
exorcism-stored-level-chain-letter-pin-1 = Oro

## Cambio de guardia

exorcism-stored-level-changing-the-guard-name = Cambio de guardia
exorcism-stored-level-changing-the-guard-notes = Van camino a sus puestos. Un rayo no se detiene en el primer fantasma.

## El canto del gallo

exorcism-stored-level-cockcrow-name = El canto del gallo
exorcism-stored-level-cockcrow-notes = Todo lo que has aprendido, y todos los que has sido.

## Vísperas

exorcism-stored-level-evensong-name = Vísperas
exorcism-stored-level-evensong-notes = Cuatro voces, y las viejas siguen cantando.

## Huellas

exorcism-stored-level-footprints-name = Huellas
exorcism-stored-level-footprints-notes = Dos rondas. Tu propio recorrido vuelve como el próximo fantasma, con disparo y todo.

## Protocolo

exorcism-stored-level-precedence-name = Protocolo
exorcism-stored-level-precedence-notes = Dos guardianes, y cada uno espera que lo atiendas primero.

## La nave

exorcism-stored-level-the-aisle-name = La nave
exorcism-stored-level-the-aisle-notes = Recuerda dónde disparaste, y cuándo.

## El marcapáginas

exorcism-stored-level-the-bookmark-name = El marcapáginas
exorcism-stored-level-the-bookmark-notes = El próximo lector viene pisándote los talones.

## El portero

exorcism-stored-level-the-doorkeeper-name = El portero
exorcism-stored-level-the-doorkeeper-notes = De este no se escapa corriendo.

## El tiro fácil

exorcism-stored-level-the-easy-shot-name = El tiro fácil
exorcism-stored-level-the-easy-shot-notes = ¿Adónde va un rayo después?

## Los jardineros

exorcism-stored-level-the-gardeners-name = Los jardineros
exorcism-stored-level-the-gardeners-notes = Solo el fantasma de la corona termina una ronda. Los demás son guardianes: dispárales o esquívalos.

## El portón

exorcism-stored-level-the-gate-name = El portón
exorcism-stored-level-the-gate-notes = Camina hasta tener al fantasma de frente, y dispara.

## La última palabra

exorcism-stored-level-the-last-word-name = La última palabra
exorcism-stored-level-the-last-word-notes = Todos los fantasmas vuelven en cada ronda, incluso aquel al que interrumpiste.

## El atril

exorcism-stored-level-the-lectern-name = El atril
exorcism-stored-level-the-lectern-notes = Un fantasma se queda un buen rato allí donde termina.

## El estante largo

exorcism-stored-level-the-long-shelf-name = El estante largo
exorcism-stored-level-the-long-shelf-notes = Hay dos maneras de rodearlo. ¿Quién estará mirando?

## El escondite

exorcism-stored-level-the-priest-hole-name = El escondite
exorcism-stored-level-the-priest-hole-notes = A un fantasma bien escondido no hay quien le acierte.

## La sala de lectura

exorcism-stored-level-the-reading-room-name = La sala de lectura
exorcism-stored-level-the-reading-room-notes = La ronda más rápida no siempre da la partida más rápida.

## El espantapájaros

exorcism-stored-level-the-scarecrow-name = El espantapájaros
exorcism-stored-level-the-scarecrow-notes = Los fantasmas también disparan, y muestran su línea un paso antes. El tiempo solo avanza contigo, y esperar cuenta como un paso.

## El reloj de sol

exorcism-stored-level-the-sundial-name = El reloj de sol
exorcism-stored-level-the-sundial-notes = Apuntas hacia donde diste el último paso.

## El transepto

exorcism-stored-level-the-transept-name = El transepto
exorcism-stored-level-the-transept-notes = En la tercera ronda ya hay dos como tú, y los dos van armados.

## El sacristán

exorcism-stored-level-the-verger-name = El sacristán
exorcism-stored-level-the-verger-notes = El disparo a un guardián también vuelve.

## La puerta oeste

exorcism-stored-level-the-west-door-name = La puerta oeste
exorcism-stored-level-the-west-door-notes = A tus espaldas tampoco estás a salvo.

## Ida y vuelta

exorcism-stored-level-there-and-back-name = Ida y vuelta
exorcism-stored-level-there-and-back-notes = Un fantasma descansa y luego desanda su camino. A la vuelta dispara hacia el otro lado.

## Tu propia tumba

exorcism-stored-level-your-own-grave-name = Tu propia tumba
exorcism-stored-level-your-own-grave-notes = La corona no es lo único que debe preocuparte. Ya estuviste aquí.

## Dos faroles

exorcism-stored-level-two-lanterns-name = Dos faroles
exorcism-stored-level-two-lanterns-card-1 = Un año después, la abadía vuelve a estar embrujada. Esta vez traes a un amigo, para tener a quién echarle la culpa.
exorcism-stored-level-two-lanterns-card-2 = Tu amigo y tú vuelven a casa al amanecer, discutiendo quién le disparó a quién. Muy atrás, dos fantasmas tienen la misma discusión, pero al revés.

## Tú primero

exorcism-stored-level-after-you-name = Tú primero
exorcism-stored-level-after-you-notes = En cada paso actúa uno solo. Quien acierta se convierte en el próximo fantasma.

## Cúbreme

exorcism-stored-level-cover-me-name = Cúbreme
exorcism-stored-level-cover-me-notes = Uno tiene el camino corto; el otro, la vista despejada.
exorcism-stored-level-cover-me-pin-1 = Juntos

## Fuego amigo

exorcism-stored-level-friendly-fire-name = Fuego amigo
exorcism-stored-level-friendly-fire-notes = Ustedes no pueden hacerse daño. Sus fantasmas, sí.

## No, tú primero

exorcism-stored-level-no-after-you-name = No, tú primero
exorcism-stored-level-no-after-you-notes = ¿Cuál de los dos sería el fantasma más fácil?

## Repique de campanas

exorcism-stored-level-ringing-the-changes-name = Repique de campanas
exorcism-stored-level-ringing-the-changes-notes = Cuatro rondas. ¿A quién le toca?

## Cuídame la espalda

exorcism-stored-level-watch-my-back-name = Cuídame la espalda
exorcism-stored-level-watch-my-back-notes = Un rayo atraviesa a un amigo sin tocarlo.
