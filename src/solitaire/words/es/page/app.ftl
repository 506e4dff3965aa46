locale = es
app-direction = ltr
court-letters = AJQK
language-name = Español
app-name = Solitario
app-description = Solitario gratis, sin anuncios y que funciona sin conexión.

boot-needs = Solitario necesita JavaScript, en iOS 16, Safari 16, Chrome 97, Firefox 114 o posterior.
boot-too-old = Este navegador es demasiado antiguo. Solitario necesita JavaScript, en iOS 16, Safari 16, Chrome 97, Firefox 114 o posterior.
boot-no-webassembly = Solitario necesita WebAssembly, que está desactivado en este navegador, como ocurre en el modo de aislamiento o modo hermético.
boot-failed = Solitario no pudo iniciarse: una parte no se cargó. Tus partidas están a salvo.
boot-slow = Solitario sigue cargando…
boot-retry = Reintentar

app-missing = Una parte de Solitario no se cargó, quizá por una actualización. Tu partida sigue guardada
app-slow = Una parte de Solitario tarda en cargar. Tu partida sigue guardada.
app-bug = Algo salió mal ({ $cause }). Tus partidas guardadas están a salvo.
app-reload = Recargar
app-not-offline = Solitario no se pudo guardar para jugar sin conexión. Lo intentará de nuevo en tu próxima visita.
app-carry-over = ¿Ya jugabas en Safari? Guarda allí una copia de seguridad y restáurala aquí para traer tus partidas.
app-restore = Restaurar

store-refused = Este navegador no permite guardar partidas, así que podrían perderse al cerrar la página. Guarda una copia de seguridad desde el menú.
store-silent = El almacenamiento de este navegador no responde, así que las partidas nuevas podrían perderse al cerrar la página. Guarda una copia de seguridad desde el menú.
store-newer = Tus partidas se guardaron con una versión más reciente. Se dejan como están, y las nuevas podrían perderse al cerrar la página. Guarda una copia de seguridad desde el menú.
store-damaged = Tus partidas están en un almacenamiento dañado. Se dejan como están, y las nuevas podrían perderse al cerrar la página. Guarda una copia de seguridad desde el menú.
store-full = El almacenamiento de este navegador está lleno, así que tus últimas partidas podrían perderse al cerrar la página. Guarda una copia de seguridad desde el menú.
store-failing = El almacenamiento de este navegador está fallando, así que tus últimas partidas podrían perderse al cerrar la página. Guarda una copia de seguridad desde el menú.
store-unreadable = Este navegador no pudo leer tus partidas guardadas. Se quedan como estaban.
store-journal-damaged = Tus últimas jugadas se dañaron en el almacenamiento. Una copia de seguridad incluirá lo que quede de ellas.
store-save-damaged = No se pudo abrir una partida guardada. { $cause }. Se conserva, y una copia de seguridad la incluirá.
store-settings-damaged = Tus ajustes estaban dañados, así que se usan los predeterminados. Una copia de seguridad incluirá los anteriores.
store-settings-refused = Este navegador no guarda tus ajustes, así que durarán hasta que cierres la página.
store-conflict = Esta partida cambió en otro lugar, quizá en otra pestaña. Se conservan las dos versiones.
store-last-conflict = Tu última partida también cambió en otro lugar. Se conservan las dos versiones.
store-moved-on = Esta partida avanzó en otra pestaña
store-moved-on-by-backup = Esta partida avanzó hasta donde estaba en la copia de seguridad

page-title = { $title }: juega gratis online, sin anuncios | Solitario
page-description = { $title }. { $line }. Gratis, sin anuncios ni registro, con pistas que explican el porqué y juego sin conexión.
page-home-title = Solitario: juega gratis online, sin anuncios
page-home-about = Solitario clásico (Klondike), Carta Blanca, Spider, Mahjong, Corazones y 21 juegos más. Gratis, sin anuncios ni registro, y también sin conexión.
page-games = Todos los juegos
