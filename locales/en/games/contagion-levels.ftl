### The words in the built-in levels of Canine Contagion. Each must read exactly as it does in `levels/`.

## La Boca

contagion-stored-level-la-boca-name = La Boca
contagion-stored-level-la-boca-notes = The crowds are in the stadium, the market and along the river. Eat without a pause for a streak.
contagion-stored-level-la-boca-briefing-1 = They put out the light on the roof, and carried the janitor's dog down in a blanket. Nobody asked why the infected had never touched her.
contagion-stored-level-la-boca-briefing-2 = The light was never the source. It only shone on her.
contagion-stored-level-la-boca-briefing-3 = It is Sunday in La Boca, and she has slipped her lead.
contagion-stored-level-la-boca-debriefing-1 = By evening the Riachuelo glows violet from bank to bank.
contagion-stored-level-la-boca-debriefing-2 = The janitor sets a bowl of water on the faculty steps, as he does every night, and waits.
