### Los textos de los niveles incluidos en Misión Cuarentena.

## Misión Cuarentena

quarantine-stored-level-quarantine-mission-name = Misión Cuarentena

## El primer piso

quarantine-stored-level-first-floor-name = El primer piso
quarantine-stored-level-first-floor-notes = Fácil. Tres aulas y un foco.
quarantine-stored-level-first-floor-briefing-1 = Gracias al cielo que llegaste. Arriba encendieron no sé qué obra de arte, y su luz convirtió a media facultad en cosas que muerden. Después se cortó la electricidad. Y Chispa, mi perra, se metió corriendo.
quarantine-stored-level-first-floor-briefing-2 = Toma esta linterna: solo puedes darle a lo que ves. Avanza hacia una puerta y se abrirá, pero ve con cuidado, que no sé quién habrá ahí dentro con los profesores. Si la cierras al pasar, los frena un rato.
quarantine-stored-level-first-floor-briefing-3 = Saca a todos los que puedas y apaga cualquier lámpara que arda violeta. Hay un matafuegos al fondo del pasillo. Yo de aquí no me muevo.
quarantine-stored-level-first-floor-debriefing-1 = Yo llevo a esta gente a la calle. ¿Ni rastro de Chispa? Habrá subido al segundo piso.
quarantine-stored-level-first-floor-clue-1 = Las luces no están en nuestra red. Las controla otra cosa.
quarantine-stored-level-first-floor-clue-2 = El que la mira mucho rato empieza a morder.
quarantine-stored-level-first-floor-clue-3 = En mi cinta se oyen ladridos antes de que empiece el zumbido.
quarantine-stored-level-first-floor-clue-4 = La espuma los congela, y entonces los golpes les duelen el doble.
quarantine-stored-level-first-floor-clue-5 = Todas las pantallas del laboratorio se pusieron violetas a las nueve en punto.
quarantine-stored-level-first-floor-clue-6 = Solo iba a ser una instalación para la muestra de fin de año.
quarantine-stored-level-first-floor-clue-7 = Grabé el zumbido. Suena más fuerte en cada piso.
quarantine-stored-level-first-floor-clue-8 = Las lámparas zumban demasiado agudo para nosotros. Solo un perro lo oiría.
quarantine-stored-level-first-floor-sign-1 = Informática
quarantine-stored-level-first-floor-sign-2 = Sala común
quarantine-stored-level-first-floor-sign-3 = Estudio de sonido

## El segundo piso

quarantine-stored-level-second-floor-name = El segundo piso
quarantine-stored-level-second-floor-notes = Intermedio. Cuatro aulas, dos focos, y algunos corren.
quarantine-stored-level-second-floor-briefing-1 = El segundo piso, el de los talleres. Mucho ojo: oí correr a algunos, y un disparo los atrae desde muy lejos.
quarantine-stored-level-second-floor-briefing-2 = Ahorra balas. Levanta una silla, un teclado, lo que sea, y a repartir. La facultad no lo va a extrañar.
quarantine-stored-level-second-floor-debriefing-1 = Unos cuantos más a salvo. Acabo de oír aullar a Chispa, en el tercer piso o más arriba. Ella nunca aúlla.
quarantine-stored-level-second-floor-clue-1 = Alguien se quedó con la obra toda la noche, para asegurarse de que fuera un éxito.
quarantine-stored-level-second-floor-clue-2 = Subieron la lámpara maestra a la azotea. Nadie vio quién se la llevó.
quarantine-stored-level-second-floor-clue-3 = Pasaron de largo junto a la perra. Pero sonó un disparo y vinieron todos corriendo.
quarantine-stored-level-second-floor-clue-4 = La primera prueba falló. Después se coló la perra del conserje, y funcionó.
quarantine-stored-level-second-floor-clue-5 = Los rápidos eran el equipo de fútbol.
quarantine-stored-level-second-floor-clue-6 = Nosotros hicimos las lámparas, pero no lo que las alimenta.
quarantine-stored-level-second-floor-sign-1 = Artes multimedia
quarantine-stored-level-second-floor-sign-2 = Sala de lectura
quarantine-stored-level-second-floor-sign-3 = Semiología
quarantine-stored-level-second-floor-sign-4 = Taller
quarantine-stored-level-second-floor-clue-7 = No cazan al azar. Están custodiando algo allá arriba.
quarantine-stored-level-second-floor-clue-8 = El parpadeo es un signo, y se repite. Se lee como una orden: ven.
quarantine-stored-level-second-floor-clue-9 = Hay huellas de patas en la escalera, y brillan.
quarantine-stored-level-second-floor-clue-10 = Algo subió tapado con el telón del escenario, y estaba creciendo.

## El tercer piso

quarantine-stored-level-third-floor-name = El tercer piso
quarantine-stored-level-third-floor-notes = Difícil. Cinco aulas, tres focos y los grandotes.
quarantine-stored-level-third-floor-briefing-1 = El tercer piso es el último donde queda gente, y el peor. Algunas de esas cosas son grandes como un ropero, y no te alcanzan las balas para todas.
quarantine-stored-level-third-floor-briefing-2 = Hay un matafuegos en el aula de Proyecto Visual. Cuando te rodeen, congélalos con espuma y dales con lo que tengas. No dejes que te agarren, y cierra cada puerta al pasar.
quarantine-stored-level-third-floor-debriefing-1 = Ya salieron todos los que pueden caminar. Solo queda la azotea. Tráeme de vuelta a mi perra.
quarantine-stored-level-third-floor-clue-1 = Todas las crónicas antiguas hablan de un perro callejero que nunca se enfermó.
quarantine-stored-level-third-floor-clue-2 = Una puerta frena un buen rato hasta a los grandotes. Ciérrala al pasar.
quarantine-stored-level-third-floor-clue-3 = Los grandotes eran la clase de escultura.
quarantine-stored-level-third-floor-clue-4 = Decía que la muestra se iba a inaugurar a tiempo, costara lo que costara.
quarantine-stored-level-third-floor-clue-5 = En 1871 la fiebre llegó a La Boca con una luz violeta sobre el río. Yo creía que era una leyenda.
quarantine-stored-level-third-floor-clue-6 = Eso que está en la azotea todavía habla solo. Casi reconocí la voz.
quarantine-stored-level-third-floor-sign-1 = Historia
quarantine-stored-level-third-floor-sign-2 = Biblioteca
quarantine-stored-level-third-floor-sign-3 = Escultura
quarantine-stored-level-third-floor-sign-4 = Proyecto Visual
quarantine-stored-level-third-floor-sign-5 = Aula magna
quarantine-stored-level-third-floor-clue-7 = Por favor, dile al conserje que sentimos mucho lo de su perra.
quarantine-stored-level-third-floor-clue-8 = La perra está allá arriba. Le brillaban los ojos.
quarantine-stored-level-third-floor-clue-9 = Embiste en línea recta. Hazte a un lado.
quarantine-stored-level-third-floor-clue-10 = La gran lámpara no se puede apagar mientras viva su custodio.
quarantine-stored-level-third-floor-clue-11 = En todas las fotos de la prueba, el resplandor es más fuerte a la altura de las rodillas.
quarantine-stored-level-third-floor-clue-12 = Las lámparas solo copian una luz. El original es otra cosa.
quarantine-stored-level-third-floor-clue-13 = Cuando levante los brazos, no dejes de moverte.
quarantine-stored-level-third-floor-clue-14 = La puerta de la azotea está tibia.

## La azotea

quarantine-stored-level-the-roof-name = La azotea
quarantine-stored-level-the-roof-notes = Sin pasillo y sin aulas. El foco más grande, y su custodio.
quarantine-stored-level-the-roof-briefing-1 = Madre santa. ¿Qué es eso que hay bajo el telón? Es alto como el tanque de agua, y no se aparta de esa lámpara.
quarantine-stored-level-the-roof-briefing-2 = No te pongas a su alcance, y hazte a un lado cuando baje la cabeza. Después apaga esa cosa y tráeme a mi Chispa.
quarantine-stored-level-the-roof-debriefing-1 = Yo conozco esa corbata. ¡El de ahí abajo era el decano Ocampo! Pasó la noche en vela junto a la lámpara para que la muestra se inaugurara a tiempo. Por lo menos respira.
quarantine-stored-level-the-roof-debriefing-2 = ¡Chispa! Ven aquí, chiquita. Ni un rasguño, ¿puedes creerlo?
quarantine-stored-level-the-roof-debriefing-3 = La facultad está a oscuras y La Boca ya puede dormir. Aunque, qué raro: juraría que esta mañana el collar le quedaba más flojo.
quarantine-stored-level-the-roof-debriefing-4 = Lo que fue de ella se cuenta en Contagio Canino.
quarantine-stored-level-the-roof-clue-1 = Te lame la mano. Tiene los ojos violetas, y parece estar de maravilla.

## Nombres que tuvieron los pisos, y que conservan los registros antiguos

quarantine-stored-level-former-name-1 = Planta baja
quarantine-stored-level-former-name-2 = Primer piso
quarantine-stored-level-former-name-3 = Segundo piso
