### La ventana de escritorio: sus menús, pestañas y diálogos, y lo que dice de los archivos.

## Menús

window-menu-file = Archivo
window-menu-edit = Edición
window-menu-level = Nivel
window-menu-play = Jugar
window-menu-games = Juegos
window-menu-view = Ver
window-menu-help = Ayuda
window-menu-export = Exportar
window-menu-recent = Abrir un archivo reciente
window-menu-built-in-levels = Abrir un nivel incluido
window-menu-built-in-packs = Abrir un paquete incluido
window-menu-new-level-of = Nivel nuevo de

## La barra superior y las pestañas

window-back-to-editing = Volver a editar
window-play-pack = Jugar el paquete
window-search-commands = Buscar comandos
window-list-tabs = Ver todas las pestañas
window-tab = Pestaña { $name }
window-close-tab-named = Cerrar { $name }
window-tab-imported = Leído de { $file }, que no cambia al guardar
window-tab-no-file = Todavía no está en un archivo

## Los nombres de las pestañas y el título de la ventana

window-untitled-pack = Paquete sin título
window-untitled = Sin título
window-untitled-of-game = { $game } sin título
window-watching-game = Viendo la partida { $number } de { $name }
