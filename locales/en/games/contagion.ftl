contagion-reserve = energy
    .one = energy
contagion-canine-contagion = Canine Contagion
contagion-starves = starves
contagion-falls-to-the-officers = falls to the officers
contagion-is-hunted-down = is hunted down
contagion-title = Canine Contagion
contagion-tagline = The dog was the source, and you are the dog.
contagion-goal = Eat to grow and to keep your energy up. People are worth most, then small vehicles, then signs. Step out of the red marks. Reach the fifth form to win.
contagion-buildings = Buildings
contagion-street = Street
contagion-pavement = Pavement
contagion-park = Park
# It begins `engine-map-too-large`.
contagion-too-large-subject = A city
contagion-entry-off-street = { $thing } at { $cell } is not on a street
