play-sound = Sound
