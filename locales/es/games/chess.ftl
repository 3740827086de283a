chess-white = Blancas
chess-black = Negras
