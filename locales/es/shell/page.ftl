### Un juego en una página web.

## El progreso y los intentos

page-progress-newer = una versión más nueva de este juego guardó el suyo
page-progress-damaged = Tu progreso estaba dañado, así que el juego empieza de cero
page-progress-not-kept = Tu progreso solo durará hasta que cierres esta página: { $cause }
page-storage-refused = este navegador no permite guardar datos, o no le queda espacio
page-keeps-little = una página web solo guarda el progreso y los intentos
page-attempts-damaged = El registro de tus intentos anteriores estaba dañado, así que empieza de cero
page-attempts-none = Todavía no hay intentos que guardar. Juega un nivel primero.
page-attempts-saving = { $count ->
        [one] Guardando { $count } intento en { $name }, para que se lo des a quien hizo el juego
       *[other] Guardando { $count } intentos en { $name }, para que se los des a quien hizo el juego
    }
page-level = Nivel { $number }

## Los textos de la propia página, que se incluyen en todos los idiomas al exportarla

page-no-script = Para jugar, guarda este archivo y ábrelo en un navegador que ejecute JavaScript.
page-loading = Cargando…
page-no-webgl = Este juego necesita WebGL, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración por hardware en sus ajustes, o abre el juego en otro navegador.
page-not-started = El juego no pudo iniciarse en este navegador ({ $error }).
page-reload = Recarga la página para seguir desde el último nivel que terminaste.
page-not-drawn = El navegador dejó de dibujar el juego. { page-reload }
page-crashed = El juego se detuvo por un error interno. { page-reload }
page-close = Cerrar
page-your-attempts = Tus intentos
page-copy-attempts = Algunos sitios impiden que un juego guarde archivos. Si tu navegador no guardó ninguno, copia este texto en un archivo llamado { $name }.
