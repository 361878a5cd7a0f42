### Spanish. A language model wrote this translation of en.ftl.

## This language

interface-name = Español
interface-direction = ltr
language-name = { $key ->
    [english] inglés
    [klingon] klingon
    [amharic] amárico
    [arabic] árabe
    [azerbaijani] azerbaiyano
    [bulgarian] búlgaro
    [bengali] bengalí
    [bosnian] bosnio
    [catalan] catalán
    [czech] checo
    [welsh] galés
    [danish] danés
    [german] alemán
    [greek] griego
    [esperanto] esperanto
    [spanish] español
    [estonian] estonio
    [persian] persa
    [finnish] finés
    [filipino] filipino
    [french] francés
    [irish] irlandés
    [galician] gallego
    [gujarati] guyaratí
    [hausa] hausa
    [hebrew] hebreo
    [hindi] hindi
    [croatian] croata
    [hungarian] húngaro
    [indonesian] indonesio
    [icelandic] islandés
    [italian] italiano
    [japanese] japonés
    [kannada] canarés
    [korean] coreano
    [latin] latín
    [lithuanian] lituano
    [latvian] letón
    [malayalam] malayálam
    [marathi] maratí
    [malay] malayo
    [maltese] maltés
    [norwegian] noruego
    [dutch] neerlandés
    [nynorsk] noruego nynorsk
    [punjabi] panyabí
    [polish] polaco
    [portuguese] portugués
    [romanian] rumano
    [russian] ruso
    [slovak] eslovaco
    [slovenian] esloveno
    [albanian] albanés
    [serbian] serbio
    [swedish] sueco
    [swahili] suajili
    [tamil] tamil
    [telugu] telugu
    [thai] tailandés
    [turkish] turco
    [ukrainian] ucraniano
    [urdu] urdu
    [vietnamese] vietnamita
    [yoruba] yoruba
    [chinese] chino
   *[other] { $name }
}

## Names

motto = Juegos de palabras con tus propias listas
game-name = { $game ->
    [puzzle] Palabra secreta
    [quiz] Reto de klingon
   *[title] Título del libro
}
game-summary = { $game ->
    [puzzle] adivina la palabra secreta
    [quiz] escribe la traducción
   *[title] adivina las palabras de un título
}
quiz-summary-without-clues = escribe la palabra
quiz-in-language = Reto de { $language }
quiz-in-no-language = Reto
way-name = { $way ->
    [tiles] Fichas
    [choice] Elegir
    [any] Cada alumno elige
    [learn] Aprender
   *[typing] Escribir
}
way-summary = { $way ->
    [tiles] toca sus letras en orden
    [choice] elígela entre cuatro
    [any] cualquiera de las tres
    [learn] elige cada palabra, luego ármala y luego escríbela
   *[typing] escribe la palabra entera
}
answer-by = Respuestas: { $ways }
evil-puzzle = Palabra secreta malvada
test = Examen
daily = Juego del día
daily-summary = las tres rondas de hoy
daily-begun = empezado: { $played } de { $all } rondas jugadas
daily-over = ya jugado hoy: { $won } de { $all } ganadas
review = Repaso
review-summary = { $count ->
    [0] nada pendiente
    [one] { $count } tarjeta pendiente
   *[other] { $count } tarjetas pendientes
}
cards = { $count ->
    [one] { $count } tarjeta
   *[other] { $count } tarjetas
}
words = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
guesses = { $count ->
    [one] { $count } oportunidad
   *[other] { $count } oportunidades
}
attempts = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
tries = { attempts }

## Clues

clue = Pista: { $clue }
category = Categoría: { $name }
author = Escrito por: { $author }
year = Año: { $year }
year-bc = Año: { $year } a. C.
genre = Género: { $genre }
subtitle = Subtítulo: { $subtitle }
in-full = Respuesta completa: { $answer }
question = ¿Cómo se dice "{ $clue }" en { $language }?
question-in-no-language = ¿Cuál es la palabra para "{ $clue }"?
scramble = Ordena estas letras: { $letters }
media-question = ¿Cómo se dice esto en { $language }?
media-question-in-no-language = ¿Qué es esto?
dictation-question = Escribe la palabra que oyes.
look-question = Mira la palabra, tápala y escríbela.
dictation-choice = ¿Qué palabra oyes?
look-choice = Mira la palabra, tápala y encuéntrala.
reading = Lectura: { $reading }
deck-of-card = Mazo: { $name }
notes = Notas: { $notes }
by-reading = Esta palabra se juega tal como se lee.
choices = Elige entre: { $keys }
word-count = El título tiene { words }.

## A round

board-caption = { $game ->
    [puzzle] Por ahora, la respuesta es
    [quiz] Ayuda:
   *[title] Por ahora, el título es
}
request = { $game ->
    [puzzle] Adivina una letra
    [quiz] Tu respuesta
   *[title] Adivina una palabra del título
}
remaining = { $game ->
    [puzzle] Tienes { guesses }
   *[other] Tienes { attempts }
}
which-consonant = ¿Con qué consonante quieres practicar?
not-a-consonant = Escribe una consonante del klingon: { $consonants }

## Verdicts

answer-right = ¡Correcto!
answer-wrong = ¡Lo siento, no es así!
    .gentle = Casi. ¡Buen intento!
title-word-right = ¡Correcto! "{ $typed }" está en el título.
title-word-wrong = Incorrecto. "{ $typed }" no está en el título.
    .gentle = No, "{ $typed }" no está en el título.
title-word-near = Casi: "{ $typed }" se parece a la palabra { $number } del título.
title-right = ¡Correcto! "{ $typed }" es el título.
title-wrong = Incorrecto. "{ $typed }" no es el título.
    .gentle = No, "{ $typed }" no es el título.
title-right-words = Palabras de esas que están en el título: { $count }.
letter-found = Sí, la palabra tiene la letra { $letter }.
letter-missed = No, la palabra no tiene la letra { $letter }.
letter-repeated = La letra { $letter } ya salió. Te costó una oportunidad.
word-wrong = No, la palabra no es { $typed }.
letter-shown = Ayuda: la palabra tiene la letra { $letter }.
word-shown = Ayuda: el título tiene la palabra "{ $word }".
overruled = Cuenta como acierto.
other-meaning = "{ $typed }" significa "{ $meaning }".
other-spelling = { other-meaning }
    .gentle = "{ $typed }" es la palabra de "{ $meaning }"
other-card = "{ $typed }" es la respuesta de otra tarjeta.
    .gentle = "{ $typed }" es otra palabra de tu lista.
near-accents = Casi: revisa los acentos.
near-case = Casi: revisa las mayúsculas.
near-slip = Casi: hay una letra mal.
near-short-word = Casi: hay una letra mal. En una palabra corta, eso la convierte en otra.
near-substitute = Casi: pusiste { $typed } en lugar de { $letter }.
near-kana = Casi: se escribe con el otro kana.
near-reading = Casi: así es como se lee.
near-missing-article = Casi: falta el artículo.
near-added-article = Casi: la tarjeta no lleva artículo.
near-wrong-article = Casi: el artículo es otro.
near-ending = Casi: revisa la terminación.
near-umlaut = Casi: revisa las diéresis.
near-tone = Casi: revisa los tonos.
near-vowel-marks = Casi: revisa los signos de las vocales.
near-stress = Casi: revisa la sílaba fuerte.
near-voicing = Casi: revisa los signos ゛ y ゜.
near-marks = Casi: revisa los signos de las letras.
near-swap = Casi: dos letras han cambiado de lugar.
near-spacing = Casi: revisa los espacios y los guiones.
near-apostrophe = Casi: revisa el apóstrofo.
near-punctuation = Casi: revisa la puntuación.
near-number = Casi: revisa el número.
near-digits = Casi: la tarjeta usa las cifras de otra escritura.
near-character = Casi: revisa los caracteres.
near-number-sign = Casi: revisa si el número lleva coma o punto.
near-half-space = Casi: revisa los medios espacios.
near-contraction = Casi: son las mismas palabras, pero una versión está contraída.
near-nasal = Casi: la tarjeta escribe la nasal de la otra manera.
near-look-alike = Casi: una letra parece correcta, pero es de otro alfabeto.
near-l-for-i = Casi: I es una i mayúscula, y l es una L minúscula.
near-with-spelling = { $fault } Se escribe { $spelling }
you-typed = Escribiste { $typed }

## Moves that are refused

not-a-letter = { $count ->
    [1] Escribe una sola letra. No te costó nada.
   *[other] Escribe una sola letra, o la palabra entera de { $count } letras. No te costó nada.
}
foreign-letter = Este alfabeto no tiene la letra { $letter }. No te costó nada.
no-word = Escribe una palabra. No te costó nada.
word-repeated = Ya probaste o viste "{ $word }". No te costó nada.
another-word = "{ $typed }" también significa eso, pero busco otra palabra. No te costó nada.
not-in-reading = { by-reading } No te costó nada.
no-hint-on-last = No hay ayuda en el último intento. No te costó nada.
no-hint-left = Otra ayuda te daría la respuesta. No te costó nada.
too-long = Eso pasa del límite de 4 KiB. Inténtalo otra vez.
synonym-kept = Desde ahora, "{ $typed }" vale para esta tarjeta.
made-easy = La última tarjeta quedó marcada como fácil.
suspended = Tarjeta suspendida. { $naming ->
    [fields] Puedes recuperarla en la página de estadísticas.
   *[flags] Puedes recuperarla con guesswork review --restore.
}
    .gentle = Esa palabra queda guardada. La página de estadísticas la recupera.
undone = Se deshizo.
not-known = Solo puedes marcar como fácil una tarjeta que acertaste a la primera.
nothing-to-undo = No hay nada que deshacer.
no-verdict = No hay ningún resultado que corregir. No te costó nada.
round-over = Esta ronda ya terminó.
round-not-over = Esta ronda aún no termina.

## The end of a round

puzzle-won = ¡Muy bien! ¡Encontraste la palabra { $answer }!
puzzle-lost = Esta vez no. La palabra era { $answer }. ¡Suerte en la próxima!
puzzle-quit = La palabra era { $answer }.
quiz-answer = La respuesta correcta es { $answer }
title-won = ¡Muy bien! Encontraste todo el título.
title-lost = No te quedan intentos.
title-answer = El título es { $answer }
title-score = Palabras del título que adivinaste: { $guessed } de { $words }, en { attempts }.
won-with-help = Ganaste con ayuda, así que vale la pena practicarla.
lacks-capital = En tu lista lleva mayúscula: { $answer }
meaning = { $answer }: { $clue }

## Instructions

instructions-puzzle =
    ¡Vamos a jugar a Palabra secreta! Estoy pensando en una palabra secreta.
    Adivínala letra por letra, y te mostraré qué letras encontraste y cuáles faltan.
    Tienes { guesses }. Una letra equivocada te cuesta una, y una letra que ya probaste, también.
    ¡Buena suerte!
how-to-play = Cómo jugar
instructions-quiz = Escribe la palabra que te pido. Tienes { attempts }, y con cada fallo te doy más ayuda.
instructions-find = Encuentra la palabra que te pido. Tienes { attempts }, y con cada fallo te doy más ayuda.
instructions-learn = Primero eliges cada palabra, luego la armas con fichas y luego la escribes. Si fallas una, vuelve pronto.
instructions-test = Esto es un examen. Tienes un intento por palabra, y tu profe mostrará las calificaciones después.
instructions-review = Tarjetas para repasar: { $due } de antes y { $new } por estrenar. Si necesitas ayuda u otro intento, la tarjeta vuelve a salir.
    .gentle = Escribe cada palabra. Si fallas una, vuelve para que la intentes otra vez.
instructions-title =
    ¡Vamos a jugar a Título del libro! Estoy pensando en un libro. Adivina las palabras de su título, una por una o todas a la vez.
    Tienes { attempts }, y cada respuesta nueva gasta uno. Escribe QUIT para parar y ver la respuesta.
instructions-evil = Este juego es malvado: aún no decidí mi palabra. La cambiaré siempre que eso te lo ponga más difícil, pero siempre encajará con lo que ya te mostré.
evil-chance = Mejor probabilidad posible: { $chance }. Palabras posibles: { $count }.
evil-beatable = Jugando bien, aún ganas.
evil-escaping = Ya puedo escaparme.

## A session

round-of = Ronda { $number } de { $count }
step-of = Paso { $number } de { $count }
round-number = Ronda { $number }
number-of = Número { $number } de { $count }
cards-left = { cards } por ver
rounds-won = Ganadas: { $count }
score = Resultado: { $won } de { rounds }.{ $helped ->
    [0] { "" }
   *[other] { " " }Ganadas con ayuda: { $helped }.
}
daily-heading = guesswork del día { $date }
daily-replay = Ya jugaste este reto. Repetirlo no cuenta: vale tu primer resultado.
daily-part-replay = Ya empezaste este reto. Solo cuentan las rondas que aún no viste.
daily-won-elsewhere = Esta ronda ya se ganó en otro sitio. Cuenta ese primer resultado.
daily-lost-elsewhere = Esta ronda ya se perdió en otro sitio. Cuenta ese primer resultado.
reviewed-elsewhere = Esta tarjeta ya se repasó en otro sitio, así que esta respuesta no cuenta.
daily-not-played = { $name }: sin jugar
daily-won = { $name }: ronda ganada
daily-helped = { $name }: ronda ganada con ayuda
daily-lost = { $name }: ronda perdida
daily-quit = { $name }: sin terminar
review-done = { $days ->
    [1] No queda nada pendiente. La próxima tarjeta toca mañana, { $date }.
   *[other] No queda nada pendiente. La próxima tarjeta toca en { $days } días, el { $date }.
}
review-limited = Llegaste al límite de hoy. { $count ->
    [one] Queda una tarjeta pendiente
   *[other] Quedan { $count } tarjetas pendientes
} para mañana.
new-card = Tarjeta nueva
answer-in = Responde en { $language }.
other-side = ¿Qué hay en la otra cara de esta tarjeta?
klingon-letters = Letras y sonidos del klingon
klingon-rules =
    Las mayúsculas nunca cambian, ni al empezar una frase. D, H, I, Q y S son siempre mayúsculas, y q y Q son dos letras.
    ch, gh, ng y tlh son una letra cada una, y el apóstrofo también. I es una i mayúscula, y l es una L minúscula.
    Las vocales se parecen a las del español. j, v y w suenan como en inglés. Además:
say-it = Se dice: [{ $signs }]
letter-is = { $letter }: { $sound }
klingon-sound = { $letter ->
    [D] una d con la lengua doblada hacia atrás
    [gh] una gárgara suave
    [H] la j de jamón
    [ng] la n de tango
    [q] una k desde el fondo de la garganta
    [Q] una k desde el fondo, que acaba raspando
    [r] la rr de perro
    [S] una sh con la lengua doblada hacia atrás
    [tlh] una t que sale por los lados de la lengua
   *[other] un corte de la voz, como en oh-oh
}
show-answer = Mostrar la respuesta
card-says = La tarjeta dice
how-well = ¿Qué tal la sabías?
grade-name = { $grade ->
    [1] Otra vez
    [2] Difícil
    [3] Bien
   *[4] Fácil
}
interval-soon = pronto
interval-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
interval-months = { $count } meses
interval-years = { $count } años
not-a-grade = Escribe 1, 2, 3 o 4.
nothing-to-flip = Esta tarjeta no tiene pregunta que voltear. No te ha costado nada.
key-flip = voltear esta
instructions-flip = Para repasar: { $due } pendientes y { $new } nuevas. Piensa la respuesta, mírala y di qué tal la sabías.
review-buried = Tarjetas que esperan a mañana, porque las de hoy las delatarían: { $count }.
leech = Esta tarjeta es rebelde: últimamente la fallaste { $count } veces o más. Con @ la suspendes.
    .gentle = Esta palabra es difícil. Pide ayuda o guárdala por ahora.
started-from = { $deck }: empieza con el historial de { $original }, y desde ahora guarda el suyo
took-over = { $deck }: se trajo de Anki el historial de { cards }, con { $reviews ->
    [one] { $reviews } repaso
   *[other] { $reviews } repasos
}{ $suspended ->
    [0] { "" }
    [one] { " " }y { $suspended } suspensión
   *[other] { " " }y { $suspended } suspensiones
}{ $doubles ->
    [0] { "" }
    [one] ; quedó fuera { $doubles } tarjeta de Anki que pregunta lo mismo que otra
   *[other] ; quedaron fuera { $doubles } tarjetas de Anki que preguntan lo mismo que otra
}
taking-over = Trayendo el historial de Anki
review-empty = No hay nada pendiente. { $naming ->
    [fields] Para ver tarjetas nuevas, elige una lista y luego Repaso.
   *[flags] Para ver tarjetas nuevas, indica un mazo, con --new mayor que 0.
}
review-unfinished = Aún tienes { cards } por repasar.
passed-over = { $deck }: se dejó fuera un total de { cards } { $reason ->
    [one-word] con título de una sola palabra
    [many-words] con más palabras distintas que intentos
    [no-letters] sin letras que adivinar
    [media] cuya única pista es una imagen o un sonido
   *[dictionary] por tener nombres propios, posesivos o palabras de menos de cuatro letras
}

## The coach

coach = Guía
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
coach-fitted = { $count ->
    [0] no encajaba ninguna palabra conocida
    [one] encajaba { words }
   *[other] encajaban { words }
}
coach-hint = Ayuda: { coach-fitted }.
coach-guess = { $guess }: { coach-fitted }.
coach-best = Daba un { $chance } de probabilidad de ganar; no había otra mejor.
coach-wasted = Gastó un intento para nada, pero tu probabilidad seguía en { $chance }.
coach-not-best = Daba un { $chance } de probabilidad de ganar; la mejor era { $best }, con un { $best_chance }.
coach-hit = Un acierto.
coach-lucky-hit = Un acierto con suerte.
coach-miss = Un fallo.
coach-sure-miss = Un fallo seguro: ninguna la tiene.
coach-unlucky-miss = Un fallo por mala suerte.
coach-repeat = Una letra repetida.
coach-nothing = No hubo letras que tu guía pudiera valorar.
skill-best = Habilidad: tus letras fueron tan buenas como las de tu guía.
skill-wasteful = Habilidad: no perdiste probabilidad, pero no todas tus letras podían acertar.
skill-good = Habilidad: buena. Con tus letras solo perdiste { points } de probabilidad de ganar.
skill-poor = Habilidad: con tus letras perdiste en total { points } de probabilidad de ganar.
luck-unknown-word = Suerte: tu guía no conoce esta palabra, así que se fijó en las que sí conoce.
luck-evil = Suerte: no hubo, porque la palabra te esquivaba.
luck-good = Suerte: a tu favor. Lo que mostraron las letras te sumó { points }.
luck-bad = Suerte: en tu contra. Lo que mostraron las letras te quitó { points }.
luck-even = Suerte: ni buena ni mala.
coach-by-category = Tu guía se fijó en la categoría { $name } ({ words }).
coach-by-list = Tu guía se fijó en la lista { $name } ({ words }).
coach-by-dictionary = Tu guía se fijó en el diccionario { $name } ({ words }).
coach-no-clue = No puede leer la pista, así que quizá tú sabías más.

## Mending a list

field-language = Idioma de las respuestas
field-reverse = Intercambiar respuestas y pistas
field-sheet = Hoja
field-tag = Categoría, estante o etiqueta
field-header = Primera fila
field-header-yes = Nombres de las columnas
field-header-no = Una tarjeta
field-separator = Separador
field-encoding = Codificación

## What was found in a list

finding-columns = Columnas
card-field = { $field ->
   *[answer] respuesta
    [title] título
    [clue] pista
    [category] categoría
    [author] autoría
    [year] año
    [genre] género
    [subtitle] subtítulo
    [tags] etiquetas
    [reading] lectura
    [notes] notas
}
skipped-rows = { $count ->
    [one] Se saltó { $count } fila
   *[other] Se saltaron { $count } filas
}

## A round in a browser

blank = hueco
space = espacio
rounds-finished = Rondas terminadas
guess-button = Adivinar
whole-word-here = Aquí, la palabra entera
check-button = Comprobar
send = Enviar
tap-tiles = Toca las fichas en orden
type-tiles = Escríbelas en orden
take-back-tile = Quitar una
which-way = ¿Cómo quieres responder?
other-way = O responde de otra forma:
hint-button = { $game ->
    [puzzle] Ayuda (cuesta 1 oportunidad)
   *[other] Ayuda (cuesta 1 intento)
}
past-guesses = Lo que ya probaste
letters = Letras
special-letters = Letras especiales
key-right = { $letter }, correcta
key-wrong = { $letter }, incorrecta
next-round = Siguiente ronda
next-card = Siguiente tarjeta
finish = Terminar
see-summary = Mira cómo te fue
finished = Terminaste
so-far = Aún no terminaste
finished-with-name = ¡Terminaste, { $name }!
nothing-to-practise = No hay nada que practicar. ¡Muy bien!
all-practised = Ya las has practicado todas. ¡Muy bien!
nothing-finished = No se terminó ninguna ronda.
to-practise = Para practicar
practise-these = Practicar estas
practising = Práctica
picture = Pista con imagen
sound = Sonido
skip = No lo sé
give-up = Rendirse
    .gentle = { skip }
give-up-question = ¿Te rindes con esta?
give-up-warning = Contará como fallo. Para descansar, sal sin más: tu partida se guarda.
give-up-yes = Sí, ver la respuesta
keep-playing = Seguir jugando
resume = Volver al juego
look-heading = Mira las palabras
ready = Ya puedo empezar
handed-in = Tu examen está entregado.
wait-for-marks = Tus calificaciones estarán aquí cuando tu profe las muestre.
hidden-for-test = Estas palabras están guardadas durante un examen.
test-paused = El examen está parado. Podrás seguir si tu profe lo vuelve a abrir.
answer-too-late = El examen ya había terminado, así que esa respuesta no cuenta.
answer = Respuesta
you-wrote = Escribiste
right-spelling = Así se escribe
mark = Calificación
mark-right = ✓ Bien
mark-wrong = × Mal
    .gentle = × Todavía no
mark-not-reached = Sin responder
teams = Equipos
team = Equipo { $number }
your-turn = te toca
winner = ¡gana!
draw = empate
offline = Se perdió la conexión. Intentando otra vez…
comfort = Texto y voz
comfort-size = Tamaño del texto
comfort-letters = Espacio entre letras
comfort-lines = Espacio entre líneas
comfort-tint = Color de la página
comfort-speed = Velocidad de la voz
comfort-voice = Voz
comfort-level = { $level ->
   *[usual] Normal
    [large] Grande
    [larger] Muy grande
    [wide] Amplio
    [wider] Muy amplio
    [slow] Lenta
    [fast] Rápida
}
tint-name = { $tint ->
   *[none] Normal
    [cream] Crema
    [blue] Azul
    [green] Verde
    [pink] Rosa
}
voice-best = La mejor que haya
voice-none = Sin voz: ver la palabra
comfort-kept = Este dispositivo recuerda lo que eliges.
comfort-done = Vale

## Worksheets

paper-instructions = { $game ->
    [puzzle] Completa cada palabra con las letras que faltan.
    [quiz] Escribe cada respuesta en su línea.
   *[title] Completa cada título con las palabras que faltan.
}
name = Nombre
answer-key = Soluciones
script-heading = Para leer en voz alta
paper-has-fewer = Esta ficha solo tiene { cards }, y no { $asked }. La lista no tiene más que sirvan para este juego.
paper-translate = Escribe cada una en { $language }.
paper-unscramble = Ordena las letras para formar una palabra.
paper-dictation = Escucha cada palabra y escríbela junto a su número.
paper-listen = Escucha:
word-bank = Banco de palabras
look-cover = Mira, tapa, escribe, comprueba
look-cover-instructions = Mira la palabra y dila. Tápala, escríbela y luego compruébala.
look-at-it = Mira
try-number = Intento { $number }
print = Imprimir
on-paper = En papel
field-title = Título
field-bank = Incluir un banco de palabras
field-kind-of-sheet = Tipo de hoja
sheet-game = El juego, para completar
sheet-test = Una prueba numerada, con tu guion
field-large = Letra grande

## Checking a list in a browser

choose-game = Elige el juego
field-game = Juego
field-rounds = Rondas
field-guesses = Oportunidades
field-attempts = Intentos
field-marking = Calificación en el reto
field-answer-by = Cómo se responde al quiz
field-hide = No dejar que los alumnos miren antes la lista
extent = { rounds }, con { $each } por ronda.
extent-of-learn = { cards } para aprender, en tres pasos cada una. La nota es de la primera vez que se escribe cada una.
drawn-from = Se eligen de un total de { cards }.
without-voice = Un dispositivo sin voz muestra cada palabra, para mirarla y taparla. Las notas no lo indican.
marking-strict = Estricta
marking-lenient = Flexible: perdona acentos y fallos pequeños
as-found = Como se encontró
all = Todo
print-worksheet = Imprimir una ficha de ejercicios
read-again = Leerla otra vez
rounds-not-a-number = las rondas deben ser un número del 1 al { $most }
guesses-not-a-number = las oportunidades deben ser un número del 1 al { $most }
pasted-words = Palabras pegadas

## Joining a room

join-heading = Entra en una sala
room-code = Código de la sala
go = Ir
no-such-code = Ninguna sala tiene ese código. Revísalo.
join = Entrar
own-pace = { rounds }, a tu ritmo.
your-name = Tu nombre
name-for-marks = Si ya jugaste aquí, escribe tu nombre para ver tus resultados.
see-my-marks = Ver mis resultados
nobody-by-that-name = Nadie jugó aquí con ese nombre, y ya no se puede entrar.
join-first = Primero entra en la sala. Para eso hay que permitir las cookies.
you-were-removed = Tu profe te ha quitado de esta sala.
look-first = Mirar primero las palabras
look-at-list = Mirar las palabras
not-me = ¿No eres { $name }?
go-on-as = Seguir como { $name }
old-tab = Esa página era de otra persona, así que no se hizo nada. Escribe tu nombre.
this-is-your-pin = Tu PIN es { $pin }. Sirve para recuperar tu partida.
played-before = ¿Ya jugaste aquí antes, { $name }?
pin-how = Alguien ya entró con ese nombre. Si fuiste tú, escribe el PIN que recibiste. Tu profe puede buscarlo.
your-pin = Tu PIN
get-my-game = Recuperar mi partida
another-namesake = Soy otra persona y también me llamo { $name }
wrong-pin = Ese no es el PIN. Inténtalo otra vez o pregunta a tu profe.
too-many-pins = Son demasiados intentos. Espera un minuto y pide el PIN a tu profe.
test-over = Este examen ya terminó.
room-unplayable = Esta sala está dañada y no se puede jugar en ella.
room-closed = Esta sala está cerrada.
room-full = Esta sala llegó a su límite de { $limit } participantes.
name-empty = Escribe un nombre.
name-too-long = El nombre no puede pasar del límite de { $limit } caracteres.

## The board

board = Tablero
board-gone = Esta sala ya no está. Se borró, o el servidor la perdió.
how-to-join = Cómo entrar
join-go-to = Ve a { $address } y escribe
join-or-scan = o escanea la imagen, o abre { $link }
qr-code = Código QR
reach-warning = Solo esta computadora puede conectarse a este servidor. Para usar teléfonos y otras computadoras, páralo y ejecuta { $command }. Tus salas seguirán aquí.
players = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}
played-of = { $played } de { $count }

## For a teacher

paste-label = Una palabra en cada línea, o una palabra, una coma y una pista, como su significado
paste-button = Usar estas palabras
play-here = Jugar en esta pantalla
the-class = La clase
whole-class = Con toda la clase
no-teams = Sin equipos
cancel = Cancelar
sheet-gone = Esa ficha de ejercicios no está aquí. Tu profe puede crearla otra vez desde su página.

## Requests that are refused

sorry = Lo siento
go-back-or = Vuelve atrás para intentarlo otra vez, o { $link }.
join-link = entra en una sala
not-found = Esa página o sala no existe. Revisa el enlace o pide el código.
too-fast = Son demasiados intentos desde esta red. Espera un minuto o usa el enlace de la sala.
not-saved = No se pudo guardar, así que no contó. Inténtalo otra vez.
unreadable-form = No se pudo leer ese formulario.
other-site = Ese formulario vino de otro sitio, así que no se hizo nada.
too-slow = Eso tardó demasiado. Inténtalo otra vez.

## Review and the menu

home-stats = Estadísticas
home-stats-summary = victorias y rachas
key-easy = fácil
key-undo = deshacer
key-suspend = suspender
    .gentle = guardar
key-overrule = tenía razón

## Stats

stats-empty = Aún no hay rondas guardadas. Termina una y aparecerá aquí.
stats-rounds = rondas
stats-won = ganadas
stats-in-a-row = ganadas seguidas
stats-most-in-a-row = récord de seguidas
stats-daily-streak = { $count ->
    [one] Racha diaria: { $count } día
   *[other] Racha diaria: { $count } días
}
stats-weekday = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
stats-cards = Tarjetas pendientes: { $due }; aprendidas: { $learned }; vistas: { $seen }. Próximos repasos:
stats-today = hoy
stats-later = luego
stats-hardest = Palabras más difíciles:
stats-missed = fallos: { $missed } de { $count }

## The page

home = Inicio
evil-summary = la palabra esquiva tus letras
your-lists = Tus listas
built-in-lists = Listas incluidas
open-list = Añadir una lista
open-list-how = El archivo puede ser un texto, una hoja de cálculo, un documento o un mazo de Anki. También puedes arrastrarlo aquí. Se queda en este dispositivo.
keep-list = Guardar esta lista
file-not-kept = El archivo que estabas viendo no se guardó. Elígelo otra vez para guardarlo.
list-name = Nombre de la lista
mend-list = Ver cómo se leyó
remove-list = Quitar esta lista
learn-list = recuérdala, un poco cada día
spelling = Dictado
spelling-summary = escucha cada palabra y escríbela
hear = Escuchar
hear-again = Otra vez
hear-slower = Más despacio
look-at-word = Mirar la palabra
cover-word = Taparla
says-words = Decir cada palabra después de su resultado
remote-voice = La única voz para este idioma no está en este dispositivo, así que la palabra se enviaría por internet. ¿Quieres usarla?
ask-coach = Pregunta a tu guía
play-again = Jugar otra vez
class-goes-on = Esta partida sigue donde se quedó hoy. Para otra clase, elige «{ start-again }».
played-on-elsewhere = Esta partida ha seguido en otra pestaña, así que eso no ha contado. Así va ahora.
game-not-here = Esa partida ya no está en este dispositivo.
game-list-changed = La lista ha cambiado, así que esta partida empieza de nuevo.
start-again = Empezar de nuevo
start-again-warning = Se perderán los resultados que llevas.
copy = Copiar
copied = Copiado.
save-file = Guardar como archivo
your-result = Tu resultado
for-teachers = Para profes
hand-out-how = Un juego para repartir es un archivo para ordenador y lleva las imágenes y los sonidos. Un alumno decidido puede encontrar las respuestas en él, igual que en un enlace.
make-hand-out = Crear un juego para repartir
make-scorm = Crearlo como paquete SCORM
platform-missing = No se encontró ninguna plataforma educativa, así que tu puntuación no se le envía.
platform-not-counted = Este intento ya terminó, o solo lo estás viendo. Nada de aquí cambia tu nota.
platform-failed = La plataforma no ha guardado tus últimas respuestas. Revisa la conexión y vuelve a intentarlo antes de salir.
try-again = Reintentar
for-pupils = Para compartir y practicar
link = Enlace
make-link = Crear un enlace
link-how = Un enlace, con su código QR, abre estas tarjetas en cualquier móvil, tableta u ordenador.
scan-to-play = Escanéalo con la cámara de un móvil o una tableta para jugar.
copy-link = Copiar el enlace
share-link = Compartir
try-link = Probarlo
link-holds = Las tarjetas van en el propio enlace. Si cambias la lista, crea un enlace nuevo.
link-has-some = Un enlace lleva como máximo { $most } tarjetas. Estas se han sacado de las { $count } de la lista.
link-no-qr = Este enlace es demasiado largo para un código QR.
link-too-long = Este enlace tiene { $length } caracteres. Plataformas escolares como Google Classroom y Teams pueden cortar uno de más de { $limit }.
link-cannot-hold = Estas tarjetas superan los { $limit } KiB que caben en un enlace.
link-fewer = Enviar solo { cards }
link-lacks-media = Un enlace no puede llevar imágenes ni sonidos. Un juego para repartir sí los lleva.
link-needs-media = No se puede crear un enlace, porque estas tarjetas solo tienen imágenes o sonidos como pistas. Un juego para repartir sí sirve.
site-question = ¿Dónde está tu sitio de guesswork?
site-how = Un enlace abre una copia de guesswork en la web, y el proyecto no aloja ninguna. Tu centro puede poner una en cualquier servidor web con la orden «guesswork site». Escribe su dirección una vez. Si no hay ninguna, crea un juego para repartir.
field-site = Dirección del sitio
change-site = Cambiar el sitio
use-site = Usarla
bad-site = Eso no es la dirección de un sitio web. Una es así: https://school.example/words
link-not-opened = Este enlace no se abre
link-missing = Este enlace está cortado y no tiene tarjetas. Cópialo entero, con lo que sigue al #, o pide que te lo vuelvan a enviar.
link-cut-short = Este enlace está cortado, o le falta una parte. Cópialo entero, o pide que te lo vuelvan a enviar.
link-damaged = Este enlace está dañado. Cópialo entero otra vez, o pide que te lo vuelvan a enviar.
link-newer = Este enlace es de una versión más nueva de guesswork, o su principio está dañado. Conéctate, espera un minuto y recarga esta página.
link-too-large = Este enlace contiene más del límite de { $limit } KiB. Pide uno con menos tarjetas.
open-guesswork = Ir a los otros juegos
no-script = Esto es un juego de palabras que necesita JavaScript. No funciona en una vista previa. En un ordenador, guarda el archivo y ábrelo en un navegador. En un móvil o un iPad, pídelo como enlace.
too-old = Este navegador es demasiado antiguo para guesswork, o tiene WebAssembly desactivado. Hace falta al menos Chrome o Edge 105, Firefox 121 o Safari 16.4 (iOS 16.4).
field-interface = Idioma de la interfaz
as-browser = El del navegador
field-seed = Semilla, para que salgan otra vez las mismas tarjetas
settings = Ajustes
translated-by-model = Las traducciones las escribió un modelo de lenguaje.
restore-suspended = Recuperar las tarjetas suspendidas ({ $count })
not-stored = Este navegador no está guardando nada. Puedes seguir jugando, pero tus listas y tu progreso se perderán al cerrar esta página.
progress-not-stored = Tu progreso guardado no se puede usar, así que no se guardará nada más. Puedes seguir jugando. Se arregla al restaurar una copia de seguridad.
working = Un momento…
could-not-read = No se pudo leer. Quizá esté dañado, o sea demasiado grande para este navegador. No se perdió nada.
package-not-here = { $name } viene de un mazo de Anki. Si tenía imágenes o sonidos, actualiza la lista desde ese archivo.

## Handing in

back = ← Atrás
who-is-playing = ¿Quién juega?
first-name-or-number = Tu nombre, o tu número
namesake-how = Si alguien de tu clase se llama igual, añade la primera letra de tu apellido.
i-am = Soy { $name }
name-has-played = Alguien ya hizo esto aquí como { $name }. Si fuiste tú, elige «{ i-am }». Si no, añade la primera letra de tu apellido.
hand-in = Entregar
finish-to-hand-in = Podrás entregar cuando hayas jugado todas las tarjetas.
hand-in-how = Nada se envía solo. Manda esto a tu profe, o enséñale el código QR.
mark-of = { $right } de { $count } bien
mark-helped = { $count } más con ayuda
mark-unplayed = { $count } sin jugar

### A pupil's page holds nothing below this line.

## Kept lists

difference = Añadidas: { $added }; cambiadas: { $changed }; quitadas: { $removed }.
no-difference = No hay cambios en ninguna tarjeta.
change-kind = { $kind ->
    [add] lo añadido
    [delete] el borrado de tarjetas
    [swap] el intercambio de lados
    [tag] el cambio de etiquetas
    [update] la actualización desde un archivo
    [settings] el cambio de ajustes
    [remove] la eliminación de la lista
   *[edit] la edición de tarjetas
}
list-removed = Se quitó la lista { $name }.
list-is-empty = aún no tiene tarjetas
no-such-list = Esa lista ya no está aquí.
no-such-card = Esa tarjeta se borró.
bad-list-name = Ponle a la lista un nombre de hasta { $limit } caracteres.
name-taken = Ya tienes una lista llamada { $name }. Elige otro nombre.
too-many-to-keep = Una lista guardada puede tener hasta { $limit } tarjetas. Divídela.
bad-card = No se puede guardar esa tarjeta: { $reason }.
too-many-fields = tiene más de { $most } campos; si un | forma parte de un campo, escribe \|
skip-bad-year = el año no es un número entero
skip-no-clue-to-swap = no tiene pista que intercambiar con la respuesta
warn-unswapped = { $count ->
    [one] quedó fuera "{ $first }", que no tiene pista que intercambiar con la respuesta
   *[other] quedaron fuera { $count } tarjetas sin pista que intercambiar con la respuesta, como "{ $first }"
}

## How to read a list. $naming says whether an option is a flag, or a field on a form. A translation is only for forms.

option-no-header = "{ field-header }: { field-header-no }"
option-header = "{ field-header }: { field-header-yes }"
option-columns = "{ finding-columns }"
option-encoding = "{ field-encoding }"
option-language = "{ field-language }"
option-reverse = "{ field-reverse }"
option-separator = "{ field-separator }"
option-sheet = "{ field-sheet }"
option-tag = "{ field-tag }"

## What was assumed, and signs of a misreading

place-line = línea { $line }
place-cell = celda { $cell } de la hoja { $sheet }
place-entry = entrada { $entry }
place-note = nota { $note }
warn-much-unused = más de la mitad del texto no está en ninguna tarjeta
warn-media-left-out = sus imágenes y sonidos se omiten; de un juego para repartir solo se leen las palabras
warn-missing-clues = { $count ->
    [one] "{ $first }" no tiene pista, pero las demás tarjetas sí
   *[other] { $count } tarjetas no tienen pista, pero las demás sí; la primera es "{ $first }"
}
warn-hyphen = se cortó «{ $line }» por el guion, en una respuesta y una pista
warn-whole-rows = algunas respuestas parecen filas enteras, como "{ $first }"
assumption = { $what } (cámbialo con { $option })
assumed-encoding = se leyó como { $encoding }, porque no es UTF-8
assumed-despite-damage = se leyó como { $encoding }, aunque algunos de sus bytes no lo son
assumed-letters = se usaron las letras predeterminadas, porque aquí no hay alfabeto para "{ $asked }"
assumed-header = se tomó la { $place } como encabezado
assumed-columns = se tomaron las columnas { $answer } y { $clue } como respuesta y pista
assumed-row-numbers = se tomó la primera columna como números de fila
assumed-joined = se unió la { $place } a la pista de arriba
assumed-not-one-to-a-line = no se tomó una tarjeta de cada línea
separator-name = { $name ->
    [tab] tabulaciones
    [comma] comas
    [semicolon] punto y coma
    [pipe] "|"
    [colon] dos puntos
    [space] espacios
    [brackets] paréntesis
    [script] el cambio de alfabeto
    [marked] el texto en negrita o entre comillas
    [author] la autoría
    [lines] pares de líneas
    [triples] grupos de tres líneas
    [paragraphs] líneas en blanco
   *[none] no dividir
}
assumed-unsplit = se tomó cada línea como una sola respuesta, aunque se podría dividir por { $rival }
assumed-split = se dividió por { $chosen }, pero hay otra opción: { $rival }
assumed-no-header = se tomó la { $place } como tarjeta, aunque podría ser un encabezado
assumed-no-grid = { assumed-columns }, aunque cada celda podría ser una palabra aparte
assumed-books = se tomó como una lista de libros, con los títulos en la columna { $answer }
assumed-no-books = se tomó como respuestas y pistas, aunque podrían ser libros

## Why a row was skipped

skipped-more = y { $count } más
with-advice = { $problem }; { $advice }
did-you-mean = ¿quisiste decir { $name }?
advice-encoding = prueba con { option-encoding }
advice-no-header = con { option-no-header } se lee como tarjeta
advice-sheet = para leerla, usa { option-sheet }
advice-reverse = para jugar en ese sentido, usa { option-reverse }
skip-empty-answer = la respuesta está vacía
skip-long-answer = la respuesta tiene más de { $limit } caracteres
skip-long-detail = la pista u otro dato ocupa más de { $limit } KiB
skip-damaged-character = la respuesta tiene un carácter dañado
skip-title-row = una fila de título
skip-heading = un título de sección, que puedes elegir en { option-tag }
skip-repeated-header = el encabezado repetido
skip-sheet-of-notes = una hoja de notas o calificaciones
skip-lacks-columns = su tabla no tiene las columnas indicadas en { option-columns }
skip-other-sheet = una hoja con una estructura distinta de la principal
skip-prose = texto que acompaña a la lista
skip-total = un total
skip-hidden = contenido oculto en su hoja
skip-substandard = palabra marcada como no estándar
skip-calibre-guide = la guía del propio Calibre
skip-header-note = un encabezado que se convirtió en nota
skip-note-lacks-fields = su tipo de nota no tiene los campos indicados en { option-columns }
skip-empty-cloze = el hueco no oculta ningún texto
skip-no-text = la respuesta no tiene texto: solo una imagen, un sonido o nada
skip-latex = la respuesta está en LaTeX y no se puede teclear
skip-reverse = una tarjeta anterior, pero al revés
skip-long-record = el registro ocupa más de 4 KiB
skip-empty-side = un lado del par está vacío
skip-needs-ending = una raíz que no es palabra sin una terminación
skip-compound-part = solo una parte de palabras compuestas
skip-forbidden = palabra marcada como mal escrita
skip-never-suggested = palabra marcada para no sugerirla nunca, como las groserías
skip-no-letters = no tiene letras

## Why a list cannot be read or played

kind-picture = una imagen
kind-pdf = un PDF
kind-utf32 = texto en UTF-32
kind-xml = un archivo XML distinto de KVTML
kind-web-page = una página web
kind-rich-text = un documento de texto enriquecido
read-too-large = pasa del límite de { $limit } MiB; divídelo en listas más pequeñas
read-other-file = es { $kind }, no una lista; pon las palabras en un archivo de texto UTF-8 o en una hoja de cálculo
read-other-document = es { $kind }, no una lista; copia las palabras en un archivo de texto o en una hoja de cálculo
read-not-text = no es un texto, una hoja de cálculo ni un mazo de Anki; guarda la lista en uno de esos formatos o, si es texto, usa { option-encoding }, por ejemplo con utf-16
read-backup = es una copia de seguridad, no una lista; ábrela desde la primera pantalla
read-unknown-encoding = "{ $name }" no es una codificación; en { option-encoding }, prueba con utf-8, utf-16 o windows-1252
read-damaged-archive = el archivo comprimido está dañado o incompleto; expórtalo o descárgalo otra vez
read-other-archive = este archivo comprimido no es una hoja de cálculo, un documento de Word ni un paquete de Anki; descomprímelo, o guarda la lista como xlsx o CSV
read-not-a-spreadsheet = no es una hoja de cálculo; no uses { option-sheet }
read-damaged-spreadsheet = está dañado, tiene contraseña o no es una hoja de cálculo; guárdalo otra vez como xlsx o CSV
read-too-many-cells = pasa del límite de { $limit ->
    [one] { $limit } millón
   *[other] { $limit } millones
} de celdas; copia la lista en una hoja de cálculo nueva
read-too-much-in-cells = el contenido de sus celdas pasa del límite de { $limit } MiB; divídelo
read-no-such-sheet = no tiene la hoja "{ $asked }"; en { option-sheet }, elige una de estas: { $sheets }
read-damaged-collection = su colección de Anki está dañada; expórtala otra vez desde Anki
read-too-many-fields = pasa del límite de { $limit ->
    [one] { $limit } millón
   *[other] { $limit } millones
} de campos y etiquetas; exporta los mazos de uno en uno
read-fixed-columns = es la exportación de una biblioteca, con columnas fijas; no uses { option-columns }
read-too-many-columns = { option-columns } lleva la columna de la respuesta y la de la pista, por ejemplo { option-columns } 2,1
read-no-such-column = no tiene la columna "{ $asked }"; en { option-columns }, pon un número del 1 al { $width }
read-no-such-named-column = { read-no-such-column }, o uno de estos nombres: { $names }
read-damaged-xml = su XML está dañado (en la línea { $line }); corrígelo ahí o guárdalo otra vez
read-damaged-records = está dañado en la línea { $line }, o tiene demasiados niveles o repeticiones; corrígelo ahí o guarda la lista como CSV
read-document-too-large = pasa del límite de { $limit } MiB para un documento; guarda la lista como CSV
read-too-many-entries = pasa del límite de { $limit ->
    [one] { $limit } millón
   *[other] { $limit } millones
} de valores o líneas para un documento; guarda la lista como CSV
read-no-answer-column = ninguna columna es la respuesta; elige una en { option-columns }
read-other-database = es una base de datos, pero no una colección de Anki ni el vocab.db de un Kindle; exporta las palabras como CSV
read-xml-entities = su XML define entidades, que una lista nunca necesita; quítalas
read-xml-too-deep = su XML pasa del límite de { $limit } niveles anidados; guárdalo otra vez
read-xml-too-large = su XML pasa del límite de { $limit ->
    [one] { $limit } millón
   *[other] { $limit } millones
} de nodos; divídelo
read-too-many-cards = pasa del límite de { $limit ->
    [one] { $limit } millón
   *[other] { $limit } millones
} de tarjetas; divide la lista
read-too-much-in-cards = el contenido de sus tarjetas pasa del límite de { $limit } MiB; divide la lista
read-no-usable-cards = no tiene tarjetas que se puedan usar ({ $row })
read-no-cards = no tiene tarjetas; pon en cada línea una palabra, o respuesta|pista
or = o
no-such-tag = ninguna tarjeta tiene la etiqueta { $asked }; prueba con una de estas: { $tags }
no-tags = ninguna tarjeta tiene la etiqueta { $asked }; la lista no tiene etiquetas, así que no uses { option-tag }
no-clues = sus tarjetas no tienen pistas que intercambiar con las respuestas; no uses { option-reverse }
no-letters = ninguna respuesta tiene letras que adivinar; juega al reto o prueba con { option-reverse }
needs-media = todas las tarjetas quedan fuera, porque su única pista es una imagen o un sonido que no se puede mostrar aquí

## The first screen, and a list's

more = Más
save = Guardar
saved = Guardado.
go-on-with = Seguir
home-games = Juegos
stats-calendar = Las últimas { $count } semanas, con un cuadro marcado por cada día que jugaste.
stats-cards-how = Una tarjeta está aprendida si su último repaso fue correcto. Si se pregunta en los dos sentidos, cuenta dos veces.
stats-missed-how = Una palabra ganada con ayuda también cuenta como fallo.
due-count = { $count ->
    [one] { $count } pendiente
   *[other] { $count } pendientes
}
new-count = nuevas: { $count }
held-back-count = { $count } por encima del límite de hoy
not-kept-yet = aún sin guardar
not-added-yet = tarjetas que aún no añadiste
choose-files = Elegir archivos
start-empty = Crear una lista vacía
new-list-name = Lista nueva
choose-several = Elegir varias
use-together = Usarlas juntas
nothing-chosen = Primero marca al menos una.
builtin-name = { $name ->
    [words] Palabras cotidianas
    [klingon] Klingon
    [books] Libros
    [fruit] Frutas
    [spanish] Español
   *[english] Diccionario de inglés
}
removed-lists = Listas quitadas ({ $count })
put-back = Recuperar
erase = Borrar para siempre
erase-question = ¿Borrar esta lista para siempre?
erase-warning = Se borrará { $name }, con { cards } y las imágenes y los sonidos que tenga. No se puede deshacer.
erase-yes = Sí, borrarla
earlier-list-unreadable = Tu lista { $name } no se pudo pasar a la biblioteca, y sigue guardada como estaba. { $problem }
choose-tags = Solo algunas semanas o etiquetas
more-games = Más formas de jugar
edit-cards = Ver y editar las tarjetas
manage-list = Renombrar, actualizar, exportar…
keep-a-copy = Guardar una copia para editar
keep-as-one = Guardar como una sola lista
list-kept-as = Se guardó como { $name }.
language-not-set = Sin indicar
export = Exportar como CSV
duplicate = Duplicar
class-list-changed = La lista cambió, así que esa partida terminó.
could-not-write = No se pudo crear ese archivo.

## The card editor

the-cards = Las tarjetas
add-card = Añadir
card-added = Añadida: { $card }
card-added-again = Añadida: { $card }. La lista ya tenía esa respuesta.
cards-added = Añadiste { cards }.
cards-deleted = Borraste { cards }.
cards-swapped = Intercambiaste los lados de { cards }.{ $left ->
    [0] { "" }
   *[other] { " " }Sin pista que intercambiar: { $left }.
}
paste-cards = Pegar varias
edit-as-text = Editar como texto
resume-text = Seguir con tu texto sin guardar
text-how = Una tarjeta en cada línea: { $fields }
search = Buscar
nothing-found = Ninguna tarjeta contiene eso.
selected = Seleccionadas
select-all = Seleccionar todas ({ $count })
delete = Borrar
swap-sides = Intercambiar lados
tag = Etiqueta, como Semana 2
add-tag = Etiquetar
remove-tag = Quitar etiqueta
no-tag-typed = Primero escribe la etiqueta.
page-earlier = Anterior
page-later = Siguiente
page-range = { $first }–{ $last } de { $all }
mend-card = Editar esta tarjeta
review-settings = Ajustes del repaso
flip-and-grade = Voltear y calificar
typing-summary = Escribe cada respuesta y se corrige sola. Va bien con palabras sueltas.
flip-summary = Mira cada respuesta y di qué tal la sabías, como en Anki. Va bien con frases.
flip-offer = ¿Prefieres ver cada respuesta y calificarla tú, como en Anki? Va bien con frases.
keep-typing = Seguir escribiendo
flip-chosen = Puedes cambiarlo en los ajustes del repaso de la lista.
undo-last-grade = Deshacer la última tarjeta
field-new = Tarjetas nuevas al día
field-limit = Máximo de repasos al día
limits-how = Mientras haya más tarjetas pendientes, no entra ninguna nueva.
ankis-limits = Los límites de Anki valen para cada uno de sus mazos, y los tuyos para toda la lista.
field-retention = Retención, en %
retention-how = Una tarjeta vuelve cuando tu probabilidad de saberla baja hasta aquí. Un número más alto supone muchos más repasos.
field-both = En ambos sentidos, en días distintos
ankis-directions = Sin esto, cada tarjeta se pregunta en los sentidos en que la pregunta Anki, que pueden ser los dos.
as-in-anki = Como en Anki
no-limit = Sin límite
optimise = Optimizar
optimise-how = Optimizar ajusta el calendario a lo bien que has recordado hasta ahora.
fit-too-early = Es pronto: { $count } de los { $enough } repasos necesarios. Solo cuentan los hechos un día o más después del anterior.
fit-better = El calendario se ajusta ahora mejor a tus { $count } repasos. Vale desde el próximo repaso de cada tarjeta.
fit-no-better = El calendario ya se ajusta a tus { $count } repasos y se queda como está.
suspended-cards = Tarjetas suspendidas
none-suspended = No hay tarjetas suspendidas.
restore-card = Recuperar
cards-restored = Recuperadas: { cards }.
card-mended = La tarjeta quedó así: { $card }
undo = Deshacer
redo = Rehacer
undo-what = Deshacer { $what }
change-undone = Se deshizo el cambio: { $what }.
change-redone = Se rehízo el cambio: { $what }.
changed-since = La lista cambió desde entonces, así que no se deshizo nada.
discard-question = ¿Descartar lo que escribiste?
discard = Descartar
discard-warning = No está guardado y se perderá.
discard-yes = Sí, descartarlo

## Opening a list in the page

check-list = Revisa la lista
check-lists = Revisa las listas
edit-text = Editar el texto
other-readings = ¿O querías una de estas opciones?
role-none = no se usa
read-as-text = Leer como texto simple
read-afresh = Volver a la primera lectura
read-as-format = Formato: { $format ->
    [anki-package] Anki
    [anki-text] Anki
    [kindle] Kindle
    [guesswork-list] guesswork
    [bsd-quiz] BSD
    [table] texto
    [word-list] texto
   *[other] { $format }
}
only-marked = Solo las filas por revisar ({ $count })
mark-may-be-header = Quizá sean los nombres de las columnas.
mark-whole-row = Parece una fila entera.
mark-no-clue = No tiene pista.
mark-repeat = Está repetida; solo se pregunta una vez.
mark-heading = Un título de sección. Es la etiqueta de las tarjetas de abajo.
mark-in-list = Ya está en la lista. Solo se añade con otra pista o etiqueta.
mark-skipped = Quedó fuera: { $reason }
add-to-list = Añadir a { $name }
keep-lists = { $count ->
    [one] Guardar { $count } lista
   *[other] Guardar las { $count } listas
}
lists-kept = Listas guardadas: { $count }.
name-taken-question = Ese nombre ya está en uso
name-taken-how = Ya tienes una lista llamada { $name }, con { cards }.
keep-both = Guardar las dos, esta como { $name }
update-that = Actualizar esa lista…

## Updating a list

update-from-file = Actualizar desde un archivo
update-how = Si cambiaste el archivo de la lista, trae aquí los cambios. Podrás verlos antes.
update-heading = ¿Actualizar { $name }?
update-keeps = Se conservan su historial, tus propias tarjetas y tus cambios.
see-changes = Ver qué cambiaría
keep-missing = Conservar las tarjetas que no están en la lista nueva
update-yes = Sí, actualizarla
list-updated = Se actualizó la lista.
to-add = Se añadirán ({ $count })
to-change = Se cambiarán ({ $count })
to-remove = Se quitarán ({ $count })
to-stay = Tus cambios, que se conservan ({ $count })
clash-theirs = En la lista nueva: { $card }
clash-gone = no está
prefer-file = Usar la lista nueva si una tarjeta cambió en las dos ({ $count })
update-package = También se traen sus repasos nuevos, sus imágenes y sus sonidos.

## Backups

backups = Copias de seguridad
only-in-browser = Tus listas y tu progreso se guardan solo en este navegador.
last-backup = Última copia: { $date }.
no-backup-yet = Aún no se ha guardado ninguna copia aquí.
backup-reminder = Buena parte de tu trabajo está solo en este navegador.
save-backup = Guardar una copia de seguridad
share-backup = Compartir una copia
open-backup = Abrir una copia
from-this-device = Desde este dispositivo
to-this-device = A este dispositivo
backup-how = Una copia de seguridad es un archivo con todas tus listas, imágenes, sonidos, progreso, ajustes y el cuaderno de notas. Guárdala en un lugar seguro, o envíala a tu otro dispositivo y ábrela allí, en esta pantalla.
merge-how = Lo que trae una copia se suma a lo que hay aquí, así que se conserva el trabajo de los dos dispositivos. No pasa nada por abrir una antigua, ni la misma dos veces.
storage-lasts = Se ha comprometido a conservarlos, salvo que borres sus datos.
storage-may-go = Se pierden si borras sus datos, y pueden perderse si al dispositivo le falta espacio.
safari-clears = Safari borra todo esto tras siete días sin visitas, salvo que la página esté en tu pantalla de inicio. Para llevarla allí, guarda una copia, elige «Añadir a pantalla de inicio» en el menú Compartir y abre la copia desde el nuevo icono.
backup-saved = Se ha guardado { $file }, con { $contents }.
backup-contents = { $lists ->
    [one] 1 lista
   *[other] { $lists } listas
} y { rounds }
backup-foreign = no es una copia de guesswork. No se ha cambiado nada. Elige un archivo que termine en .guesswork, o un progress.db.
backup-damaged = está dañado o incompleto. No se ha cambiado nada. Cópialo otra vez, o guarda una copia nueva.
backup-newer = es de una versión más nueva de guesswork. No se ha cambiado nada. Consigue esa versión también en este dispositivo.
backup-too-large = sus listas y su historial superan el límite de { $limit } MiB. No se ha cambiado nada. Elimina para siempre una lista grande donde se hizo, y guarda una copia nueva.
backup-among-others = Uno de esos archivos es una copia de seguridad. Ábrelo por separado.
restore-question = ¿Reemplazar lo que hay guardado?
restore-warning = El progreso guardado aquí no se puede abrir, y esta copia lo reemplazaría. Para conservarlo, cancela y guarda antes una copia.
restore-yes = Sí, reemplazarlo
merged-heading = Lo que ha llegado
merged-nothing = No ha llegado nada nuevo. Lo que hayas cambiado o quitado aquí desde entonces sigue así. Para recuperarlo, deshazlo en su lista.
merged-rounds = Novedades: { rounds }.
merged-lists = Hay cambios en las listas.
merged-schedules = Ha cambiado la programación de { cards }.
merged-packages = Mazos de Anki con sus imágenes y sonidos: { $count }.
merged-settings = También han llegado los ajustes.
merge-done = Listo
news-new = Nueva, con { cards }.
news-removed = Quitada en el otro dispositivo.
news-joined = Unida a otra lista en el otro dispositivo. Esa tiene todas sus tarjetas y su progreso.
news-put-back = Recuperada en el otro dispositivo.
news-renamed = Antes se llamaba { $name }.
clashes = Con cambios en los dos dispositivos: { cards }. Vale el cambio más reciente.
twin = Tiene casi las mismas tarjetas que { $name }, así que se preguntarían dos veces.
join-lists = Unirlas, con el progreso de las dos
join-question = ¿Unir estas listas?
join-warning = { $first } y { $second } pasan a ser una sola lista, con las tarjetas y el progreso de ambas. Si dos tarjetas difieren en algo, se quedan las dos. Las listas no se pueden volver a separar.
joined = Las dos son ahora una sola lista, { $name }, con { cards } y el progreso de ambas.
see-versions = Ver los cambios anteriores
other-versions = Otras versiones ({ $count })
no-other-versions = Ninguna tarjeta tiene otra versión.
versions-how = Estas tarjetas se editaron en dos dispositivos. Aquí está el cambio anterior de cada una, por si lo prefieres.
version-now = Ahora es: { $card }
version-deleted = Después se eliminó.
take-version = Usar esta versión
storage-full = No se ha guardado, porque este navegador no tiene espacio. Lo anterior está a salvo. Libera espacio en el dispositivo.
file-changed = No se ha guardado, porque el archivo ha cambiado o se ha movido desde que lo elegiste. Elígelo otra vez.
other-tab-first = No se ha guardado, porque otra pestaña estaba guardando a la vez. Hazlo otra vez.
write-failed = El navegador no ha podido guardarlo, y no dice por qué. Todo lo anterior está a salvo. Inténtalo otra vez.

## Back to Anki

to-anki = Exportar a Anki
to-anki-how = Un paquete lleva estas tarjetas a Anki con tus cambios, tus repasos y los días en que tocan.
save-package = Guardar el paquete
anki-step-first = Si este mazo está en Anki y mientras tanto lo has estudiado o cambiado allí, trae eso primero: expórtalo desde Anki con su programación y elige «{ update-from-file }».
anki-step-delete = Si Anki ya tiene estas tarjetas, elimínalas allí (el mazo entero, si no tiene otras) o usa un perfil nuevo. Anki ignora la programación de las tarjetas que ya tiene.
anki-step-import = En Anki, elige Archivo → Importar y activa la opción de importar el progreso de aprendizaje. Al principio está desactivada.
anki-saved = Se ha guardado { $file }, con { cards }. Con programación: { $scheduled }.
anki-lacks-package = Las notas de Anki de { cards } no están en el archivo de Anki de esta lista, o ese archivo no está aquí. En este paquete son notas nuevas, sin sus demás campos. No elimines las antiguas en Anki: actualiza la lista desde un archivo que las tenga y exporta otra vez.
anki-without-card = Has repasado { cards } en un sentido que Anki no pregunta. Ese progreso se queda aquí.
anki-unplaced = En { cards }, un cambio no tiene un sitio claro en los campos de Anki. Hazlo tú allí: { $first }

## Homework and the mark book

homework = Deberes
set-homework = Poner deberes
homework-how = Recibes un enlace, un código QR, papeletas o un archivo. Cada alumno entrega un código, que recoges en tu cuaderno de notas.
homework-holds = Los deberes conservan las tarjetas tal como eran al ponerlos. Para enviar una corrección, ponlos de nuevo. Serán otros deberes, así que conserva estos si alguien puede haberlos empezado.
homework-for = Deberes para { $class }
send-homework = Enlace y código QR
print-slips = Imprimir papeletas
slip-how = Escanea esto y escribe tu nombre. Al final, elige «{ hand-in }».
save-as-hand-out = Guardar como juego para repartir
see-marks = Ver las notas
mark-book = Cuaderno de notas
mark-book-summary = recoge los deberes y mira las notas
mark-book-how = Para poner deberes, abre una lista y elige «{ for-teachers }».
not-in-mark-book = Eso no está en este cuaderno de notas.
class = Clase
new-class = Una clase nueva
class-name = Nombre de la clase
usual-class = Mi clase
needs-sentences = Las palabras que suenan igual, como «hola» y «ola», necesitan una frase cada una, y esta lista no tiene ninguna. Ponla tras la palabra, como su pista: ola, Viene una ola grande.
class-name-taken = Ya tienes una clase llamada { $name }.
class-and-names = La clase y sus nombres
field-names = Alumnos que añadir, uno por línea
names-how = Pega los nombres de la clase para ver quién no ha entregado.
names-added = Nombres añadidos: { $count }.
too-many-names = Una clase puede tener { $limit } nombres como máximo.
pupils = { $count ->
    [0] aún sin nombres
    [one] { $count } alumno
   *[other] { $count } alumnos
}
grid-how = Cada nota son las tarjetas acertadas sin ayuda en la primera entrega. Si hubo más entregas, la mejor va entre paréntesis.
average = Media
not-on-list = no está en la clase
left-class = ya no está
not-handed-in = Sin entregar: { $count }
count-handed-in = Entregado: { $count }
nothing-handed-in = Sin entregar
how-it-went = Nota y fallos
most-missed = Las más falladas
times-missed = Fallos
typed = Escribieron
keep-missed = Crear una lista con estas
name-of-missed = { $name } (fallos)
who-is = ¿Quién es «{ $name }»?
someone-else = Otra persona
has-handed-in = ya lo entregó
has-own-row = Ese nombre tiene su propia fila en las notas. Elígelo allí para decir quién es.
strangers = Estos nombres no están en la clase. Elige uno para decir quién es.
whose-saved = Guardado. Para corregirlo, elige el nombre de ese alumno en las notas.
shared-name = Varios alumnos se llaman así, por eso se pregunta cada vez. Pueden añadir la inicial de su apellido.
correct-hand-in = Pasar una entrega a otro alumno, o borrarla
field-hand-in = Entrega
field-whose = Es de
give-hand-in = Asignarla a este alumno
new-pupil = Un alumno nuevo
has-left = Ha dejado la clase: guardar sus notas y no esperar más
move-homework = Pasar a esta clase
delete-class = Borrar esta clase
delete-homework = Borrar estos deberes
delete-pupil = Borrar este alumno
delete-hand-in = Borrar esta entrega
delete-names = Borrar los nombres
delete-names-warning = Se borran los nombres, y lo que dijiste sobre quién es quién. Las entregas se quedan, y puedes pegar los nombres otra vez. Para otros alumnos, crea una clase nueva.
delete-marks-question = ¿Borrar { $name } para siempre?
delete-marks-warning = Entregas que se borran también: { $count }. No se puede deshacer, ni con una copia. Para borrar los nombres del todo, borra también las copias y los archivos guardados.
collect = Recoger
field-codes = Pega lo que enviaron los alumnos
collect-how = Los códigos se encuentran entre cualquier otro texto. También puedes soltar archivos aquí: mensajes, la hoja de un formulario o las notas de una sala.
collected-new = Recogidas: { $count }.
collected-waiting = Entregas que esperaban y ya están en el cuaderno de notas: { $count }.
collected-corrected = Corregidas por una descarga posterior: { $count }.
collected-repeats = Repetidas, que cuentan una sola vez: { $count }.
collected-deleted = Omitidas, porque las borraste para siempre: { $count }.
other-homework = De deberes que no están en este cuaderno: { $count }.
waiting-how = Esperan aquí. Pega abajo el enlace de esos deberes, o elige su archivo. Si los pusiste en otro dispositivo, puedes copiar esto y recogerlo allí.
drop-waiting = ¿Borrar las entregas en espera?
drop-waiting-warning = No están en el cuaderno de aquí. Para recuperar una, recoge su código otra vez.
no-codes = No se encontró ningún código. El alumno lo obtiene con «{ hand-in }», y empieza por GUESS1. Una sala tiene su propia descarga para el cuaderno.
after-words = { $place }, tras «{ $words }»
code-damaged = Un código está dañado o cortado ({ $place }). Pide que lo envíen otra vez.
code-newer = Un código es de una versión más nueva de guesswork, o su inicio está dañado ({ $place }).
codes-unreadable = No tiene texto que se pueda leer. Pega los códigos, o guárdalo como texto o CSV.
codes-too-large = Supera el límite de { $limit } MiB. Divídelo.
bad-marks-file = Estas notas de una sala están dañadas, o son de una versión más nueva de guesswork. Descárgalas otra vez.
merged-marks = El cuaderno de notas ha cambiado.
merged-deletions = Entregas que se fueron con lo borrado en el otro dispositivo: { $count }.
merged-orphans = Las que solo estaban aquí esperan en «{ collect }».
backup-with-marks = { $contents }, con el cuaderno de notas
