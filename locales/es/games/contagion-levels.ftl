### Los textos de los niveles incluidos en Contagio Canino.

## La Boca

contagion-stored-level-la-boca-name = La Boca
contagion-stored-level-la-boca-notes = La multitud está en el estadio, en el mercado y a orillas del río. Come sin parar para armar una racha.
contagion-stored-level-la-boca-briefing-1 = Apagaron la luz de la azotea y bajaron a la perra del conserje envuelta en una manta. Nadie preguntó por qué los infectados nunca la habían tocado.
contagion-stored-level-la-boca-briefing-2 = La luz nunca fue el origen. Solo la alumbraba a ella.
contagion-stored-level-la-boca-briefing-3 = Es domingo en La Boca, y la perra se ha soltado de la correa.
contagion-stored-level-la-boca-debriefing-1 = Al caer la tarde, el Riachuelo brilla violeta de orilla a orilla.
contagion-stored-level-la-boca-debriefing-2 = Como todas las noches, el conserje deja un plato de agua en la escalinata de la facultad, y espera.
