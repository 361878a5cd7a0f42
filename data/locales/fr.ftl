### French. A language model wrote this translation of en.ftl.

## This language

interface-name = Français
interface-direction = ltr
language-name = { $key ->
    [english] anglais
    [klingon] klingon
    [amharic] amharique
    [arabic] arabe
    [azerbaijani] azerbaïdjanais
    [bulgarian] bulgare
    [bengali] bengali
    [bosnian] bosnien
    [catalan] catalan
    [czech] tchèque
    [welsh] gallois
    [danish] danois
    [german] allemand
    [greek] grec
    [esperanto] espéranto
    [spanish] espagnol
    [estonian] estonien
    [persian] persan
    [finnish] finnois
    [filipino] filipino
    [french] français
    [irish] irlandais
    [galician] galicien
    [gujarati] gujarati
    [hausa] haoussa
    [hebrew] hébreu
    [hindi] hindi
    [croatian] croate
    [hungarian] hongrois
    [indonesian] indonésien
    [icelandic] islandais
    [italian] italien
    [japanese] japonais
    [kannada] kannada
    [korean] coréen
    [latin] latin
    [lithuanian] lituanien
    [latvian] letton
    [malayalam] malayalam
    [marathi] marathi
    [malay] malais
    [maltese] maltais
    [norwegian] norvégien
    [dutch] néerlandais
    [nynorsk] nynorsk
    [punjabi] pendjabi
    [polish] polonais
    [portuguese] portugais
    [romanian] roumain
    [russian] russe
    [slovak] slovaque
    [slovenian] slovène
    [albanian] albanais
    [serbian] serbe
    [swedish] suédois
    [swahili] swahili
    [tamil] tamoul
    [telugu] télougou
    [thai] thaï
    [turkish] turc
    [ukrainian] ukrainien
    [urdu] ourdou
    [vietnamese] vietnamien
    [yoruba] yoruba
    [chinese] chinois
   *[other] { $name }
}

## Names

motto = Des jeux de mots avec tes propres listes
game-name = { $game ->
    [puzzle] Mot mystère
    [quiz] Quiz en klingon
   *[title] Titre de livre
}
game-summary = { $game ->
    [puzzle] devine le mot secret
    [quiz] écris la traduction
   *[title] devine les mots d’un titre
}
quiz-summary-without-clues = écris le mot
quiz-in-language = Quiz en { $language }
quiz-in-no-language = Quiz
evil-puzzle = Mot mystère diabolique
test = Test
daily = Défi du jour
daily-summary = les trois manches du jour
daily-begun = commencé : { $played } sur { $all }
daily-over = déjà joué : { $won } sur { $all } de gagné
review = Révision
review-summary = { $count ->
    [0] rien à réviser
    [one] { $count } carte à réviser
   *[other] { $count } cartes à réviser
}
cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
words = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
guesses = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
attempts = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}

## Clues

clue = Indice : { $clue }
category = Catégorie : { $name }
author = Écrit par : { $author }
year = Année : { $year }
year-bc = Année : { $year } av. J.-C.
genre = Genre : { $genre }
subtitle = Sous-titre : { $subtitle }
in-full = En entier : { $answer }
question = Comment dit-on « { $clue } » en { $language } ?
question-in-no-language = Quel est le mot pour « { $clue } » ?
scramble = Remets ces lettres dans l’ordre : { $letters }
media-question = Comment dit-on cela en { $language } ?
media-question-in-no-language = Qu’est-ce que c’est ?
dictation-question = Écris le mot que tu entends.
reading = Lecture : { $reading }
deck-of-card = Paquet : { $name }
notes = Notes : { $notes }
by-reading = Ce mot se joue avec sa lecture.
choices = Choisis parmi : { $keys }
word-count = Le titre a { words }.

## A round

board-caption = { $game ->
    [puzzle] Pour l’instant, la réponse est
    [quiz] Aide :
   *[title] Pour l’instant, le titre est
}
request = { $game ->
    [puzzle] Propose une lettre
    [quiz] Ta réponse
   *[title] Propose un mot du titre
}
remaining = { $game ->
    [puzzle] Il te reste { guesses }
   *[other] Il te reste { attempts }
}
which-consonant = Avec quelle consonne veux-tu t’entraîner ?
not-a-consonant = Écris une consonne du klingon : { $consonants }

## Verdicts

answer-right = C’est juste !
answer-wrong = Dommage, ce n’est pas ça !
title-word-right = C’est juste ! « { $typed } » est dans le titre.
title-word-wrong = Non, « { $typed } » n’est pas dans le titre.
title-word-near = Presque : « { $typed } » ressemble au mot { $number } du titre.
title-right = C’est juste ! « { $typed } » est bien le titre.
title-wrong = Non, « { $typed } » n’est pas le titre.
title-right-words = Parmi ces mots, le titre en contient { $count }.
letter-found = Oui, la lettre { $letter } est dans le mot.
letter-missed = Non, la lettre { $letter } n’est pas dans le mot.
letter-repeated = Tu avais déjà la lettre { $letter }. Cela t’a coûté un essai.
word-wrong = Non, le mot n’est pas { $typed }.
letter-shown = Aide : la lettre { $letter } est dans le mot.
word-shown = Aide : le mot « { $word } » est dans le titre.
overruled = Réponse comptée comme juste.
other-meaning = « { $typed } » veut dire « { $meaning } ».
other-card = « { $typed } » est la réponse d’une autre carte.
near-accents = Presque : vérifie les accents.
near-case = Presque : vérifie les majuscules.
near-slip = Presque : une lettre ne va pas.
near-short-word = Presque : une lettre ne va pas. Dans un mot court, cela donne un autre mot.
near-substitute = Presque : { $typed } remplace { $letter }.
near-kana = Presque : cela s’écrit avec les autres kanas.
near-reading = Presque : ça, c’est sa lecture.
near-missing-article = Presque : il manque l’article.
near-added-article = Presque : la carte n’a pas d’article.
near-wrong-article = Presque : ce n’est pas le bon article.
near-ending = Presque : vérifie la fin du mot.
near-umlaut = Presque : vérifie les trémas.
near-tone = Presque : vérifie les tons.
near-vowel-marks = Presque : vérifie les signes des voyelles.
near-stress = Presque : vérifie l’accent tonique.
near-with-spelling = { $fault } Cela s’écrit { $spelling }
you-typed = Tu as écrit { $typed }

## Moves that are refused

not-a-letter = { $count ->
    [1] Écris une seule lettre. Cela ne t’a rien coûté.
   *[other] Écris une seule lettre, ou le mot entier de { $count } lettres. Cela ne t’a rien coûté.
}
foreign-letter = La lettre { $letter } n’est pas dans cet alphabet. Cela ne t’a rien coûté.
no-word = Écris un mot. Cela ne t’a rien coûté.
word-repeated = Tu as déjà essayé ou vu « { $word } ». Cela ne t’a rien coûté.
another-word = « { $typed } » veut aussi dire cela, mais on cherche un autre mot. Cela ne t’a rien coûté.
not-in-reading = { by-reading } Cela ne t’a rien coûté.
no-hint-on-last = Il n’y a pas d’aide au dernier essai. Cela ne t’a rien coûté.
no-hint-left = Une aide de plus donnerait la réponse. Cela ne t’a rien coûté.
too-long = C’est trop long : la limite est de 4 Kio. Essaie encore.
synonym-kept = Désormais, « { $typed } » sera juste pour cette carte.
made-easy = La dernière carte est marquée comme facile.
suspended = Carte mise de côté. { $naming ->
    [fields] Tu peux la reprendre sur la page des statistiques.
   *[flags] Tu peux la reprendre avec guesswork review --restore.
}
undone = C’est annulé.
not-known = Seule une carte réussie du premier coup peut être marquée comme facile.
nothing-to-undo = Il n’y a rien à annuler.
no-verdict = Il n’y a pas de résultat à corriger. Cela ne t’a rien coûté.
round-over = Cette manche est finie.
round-not-over = Cette manche n’est pas encore finie.

## The end of a round

puzzle-won = Bravo ! Tu as trouvé le mot { $answer } !
puzzle-lost = Dommage, le mot était { $answer }. Bonne chance pour la prochaine fois !
puzzle-quit = Le mot était { $answer }.
quiz-answer = La bonne réponse est { $answer }
title-won = Bravo ! Tu as trouvé tout le titre.
title-lost = Tu n’as plus d’essais.
title-answer = Le titre est { $answer }
title-score = Mots du titre trouvés : { $guessed } sur { $words }, en { attempts }.
won-with-help = Tu as gagné avec de l’aide, alors entraîne-toi encore sur cette carte.
meaning = { $answer } : { $clue }

## Instructions

instructions-puzzle =
    Bienvenue dans Mot mystère ! Je pense à un mot secret.
    Devine-le lettre par lettre. Je te montrerai les lettres que tu as trouvées et celles qui manquent encore.
    Tu as { guesses }. Une mauvaise lettre coûte un essai, et une lettre déjà essayée aussi.
    Bonne chance !
how-to-play = Comment jouer
instructions-quiz = Écris le mot que je te demande. Tu as { attempts }, et à chaque erreur je t’aide un peu plus.
instructions-test = C’est un test. Tu as un seul essai par mot, et ton ou ta prof montrera la correction après.
instructions-review =
    Cartes à réviser : { $due }. Nouvelles cartes : { $new }. S’il te faut une aide ou un autre essai, la carte reviendra.
    Tape ? pour avoir une aide, ! si tu avais raison en fait, ou QUIT pour arrêter.
    = montre la réponse, + marque la dernière carte comme facile, < annule le dernier résultat et @ met cette carte de côté.
instructions-title =
    Bienvenue dans Titre de livre ! Je pense à un livre. Devine les mots de son titre, un par un ou tous d’un coup.
    Tu as { attempts }, et chaque nouvelle proposition en coûte un. Tape QUIT pour arrêter et voir la réponse.
instructions-evil = Ce jeu est diabolique : je n’ai pas fixé mon mot. Je le changerai dès que cela peut t’embêter, mais sans jamais contredire ce que je t’ai montré.
evil-chance = Meilleure chance possible : { $chance }. Mots possibles : { $count }.
evil-beatable = En jouant bien, tu gagnes.
evil-escaping = Je peux m’échapper.

## A session

round-of = Manche { $number } sur { $count }
round-number = Manche { $number }
number-of = Numéro { $number } sur { $count }
cards-left = Il reste { cards }
rounds-won = { $count ->
    [one] { $count } gagnée
   *[other] { $count } gagnées
}
score = Score : { $won } sur { rounds }.{ $helped ->
    [0] { "" }
   *[other] { " " }Gagné avec de l’aide : { $helped }.
}
daily-heading = guesswork, défi du jour { $date }
daily-replay = Tu as déjà joué ce défi. Le rejouer ne compte pas : ton premier résultat reste.
daily-part-replay = Tu as déjà commencé ce défi. Seules comptent les manches que tu n’as pas vues.
daily-not-played = { $name } : pas joué
daily-won = { $name } : gagné
daily-helped = { $name } : gagné avec de l’aide
daily-lost = { $name } : perdu
daily-quit = { $name } : arrêté
review-done = { $days ->
    [1] Il n’y a plus rien à réviser. La prochaine carte revient demain, le { $date }.
   *[other] Il n’y a plus rien à réviser. La prochaine carte revient dans { $days } jours, le { $date }.
}
review-limited = C’est la limite pour aujourd’hui. { $count ->
    [one] Il reste { $count } carte à réviser. Elle attendra
   *[other] Il reste { $count } cartes à réviser. Elles attendront
} demain.
new-card = Nouvelle carte
leech = Cette carte est coriace : tu l’as ratée au moins { $count } fois ces derniers temps. @ la met de côté.
started-from = { $deck } : part de l’historique de { $original }, et garde désormais le sien
took-over = { $deck } : a repris d’Anki l’historique de { cards }, avec { $reviews ->
    [one] { $reviews } révision
   *[other] { $reviews } révisions
}{ $suspended ->
    [0] { "" }
    [one] { " " }et { $suspended } carte mise de côté
   *[other] { " " }et { $suspended } cartes mises de côté
}{ $doubles ->
    [0] { "" }
    [one]  ; { $doubles } carte d’Anki est ignorée, car elle pose la même question qu’une autre
   *[other]  ; { $doubles } cartes d’Anki sont ignorées, car elles posent la même question qu’une autre
}
taking-over = Reprise de l’historique d’Anki
review-empty = Il n’y a rien à réviser. { $naming ->
    [fields] Pour avoir de nouvelles cartes, choisis une liste, puis Révision.
   *[flags] Pour avoir de nouvelles cartes, indique un paquet, avec --new plus grand que 0.
}
review-unfinished = Encore { cards } à réviser.
passed-over = { $deck } : le jeu a sauté { cards } { $reason ->
    [one-word] dont le titre n’a qu’un mot
    [many-words] avec plus de mots différents que d’essais
    [no-letters] sans lettres à deviner
    [media] dont le seul indice est une image ou un son
   *[dictionary] (noms propres, possessifs ou mots de moins de quatre lettres)
}

## The coach

coach = Coach
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
coach-fitted = { $count ->
    [0] aucun mot connu ne convenait
    [one] { words } convenait
   *[other] { words } convenaient
}
coach-hint = Aide : { coach-fitted }.
coach-guess = { $guess } : { coach-fitted }.
coach-best = Cela donnait { $chance } de chances de gagner. Il n’y avait pas mieux.
coach-wasted = Un essai perdu pour rien, mais ta chance restait de { $chance }.
coach-not-best = Cela donnait { $chance } de chances de gagner. Le mieux était { $best }, avec { $best_chance }.
coach-hit = Trouvé.
coach-lucky-hit = Trouvé, avec de la chance.
coach-miss = Raté.
coach-sure-miss = Raté d’avance : aucun ne l’a.
coach-unlucky-miss = Raté, pas de chance.
coach-repeat = Déjà essayé.
coach-nothing = Le coach n’avait aucune lettre à juger.
skill-best = Talent : tes lettres étaient aussi bonnes que celles du coach.
skill-wasteful = Talent : tu n’as perdu aucune chance, mais certaines lettres ne pouvaient pas être bonnes.
skill-good = Talent : bien. Tes lettres n’ont baissé tes chances de gagner que de { points }.
skill-poor = Talent : en tout, tes lettres ont baissé tes chances de gagner de { points }.
luck-unknown-word = Chance : le coach ne connaît pas ce mot, alors il a jugé d’après ceux qu’il connaît.
luck-evil = Chance : aucune, car le mot t’échappait exprès.
luck-good = Chance : de ton côté. Ce que les lettres ont révélé t’a donné { points }.
luck-bad = Chance : contre toi. Ce que les lettres ont révélé t’a coûté { points }.
luck-even = Chance : ni bonne ni mauvaise.
coach-by-category = Le coach a jugé d’après la catégorie { $name } ({ words }).
coach-by-list = Le coach a jugé d’après la liste { $name } ({ words }).
coach-by-dictionary = Le coach a jugé d’après le dictionnaire { $name } ({ words }).
coach-no-clue = Il ne sait pas lire l’indice, alors tu en savais peut-être plus.

## Mending a list

field-language = Langue des réponses
field-reverse = Échanger les réponses et les indices
field-sheet = Feuille
field-tag = Catégorie, étagère ou étiquette
field-header = Première ligne
field-header-yes = Noms des colonnes
field-header-no = Une carte
field-separator = Séparateur
field-encoding = Encodage

## What was found in a list

finding-columns = Colonnes
card-field = { $field ->
   *[answer] réponse
    [title] titre
    [clue] indice
    [category] catégorie
    [author] écrit par
    [year] année
    [genre] genre
    [subtitle] sous-titre
    [tags] étiquettes
    [reading] lecture
    [notes] notes
}
skipped-rows = { $count ->
    [one] { $count } ligne sautée
   *[other] { $count } lignes sautées
}

## A round in a browser

blank = case vide
space = espace
rounds-finished = Manches finies
guess-button = Proposer
send = Envoyer
hint-button = { $game ->
    [puzzle] Aide (coûte 1 essai)
   *[other] Aide (coûte 1 essai)
}
past-guesses = Déjà essayé
letters = Lettres
special-letters = Lettres spéciales
key-right = { $letter }, juste
key-wrong = { $letter }, faux
next-round = Manche suivante
see-summary = Voir ton résultat
finished = C’est fini
so-far = Pas encore fini
finished-with-name = C’est fini, { $name } !
nothing-to-practise = Il n’y a rien à travailler. Bravo !
nothing-finished = Aucune manche n’a été finie.
to-practise = À travailler
practise-these = Travailler ces mots
picture = Indice en image
sound = Son
skip = Je ne sais pas
stop = Arrêter
stop-question = Arrêter pour l’instant ?
stop-warning = Ce mot comptera comme raté. Tu pourras continuer avec les autres plus tard.
stop-yes = Oui, arrêter
keep-playing = Continuer à jouer
stopped = Ta partie est gardée. Reprends quand tu veux.
resume = Reprendre la partie
look-heading = Regarde les mots
ready = C’est parti
handed-in = Ton test est rendu.
wait-for-marks = Ta correction sera ici quand ton ou ta prof la montrera.
answer = Réponse
you-wrote = Tu as écrit
mark = Correction
mark-right = ✓ Juste
mark-wrong = × Faux
teams = Équipes
team = Équipe { $number }
your-turn = à vous
winner = gagne !
offline = La connexion est coupée. On réessaie…

## Worksheets

paper-instructions = { $game ->
    [puzzle] Complète chaque mot avec les lettres qui manquent.
    [quiz] Écris chaque réponse sur sa ligne.
   *[title] Complète chaque titre avec les mots qui manquent.
}
name = Nom
answer-key = Corrigé
paper-translate = Traduis chaque ligne en { $language }.
paper-unscramble = Mets les lettres dans l’ordre pour faire un mot.
paper-listen = Écoute :
word-bank = Banque de mots
look-cover = Regarde, cache, écris, vérifie
look-cover-instructions = Regarde le mot et dis-le. Cache-le, écris-le, puis vérifie.
look-at-it = Regarde
try-number = Essai { $number }
print = Imprimer
on-paper = Sur papier
field-title = Titre
field-bank = Donner une banque de mots
field-cover = « Regarde, cache, écris, vérifie » à la place du jeu

## Checking a list in a browser

choose-game = Choisis le jeu
field-game = Jeu
field-rounds = Manches
field-guesses = Essais
field-marking = Correction du quiz
field-hide = Ne pas laisser les élèves regarder la liste d’abord
extent = { rounds }, avec { $each } par manche.
drawn-from = Le tirage se fait parmi { cards }.
marking-strict = Stricte
marking-lenient = Souple : pardonner les accents et les petites fautes
as-found = Comme détecté
all = Tout
print-worksheet = Imprimer une fiche
read-again = Relire la liste
rounds-not-a-number = le nombre de manches doit être entre 1 et { $most }
guesses-not-a-number = le nombre d’essais doit être entre 1 et { $most }
pasted-words = Mots collés

## Joining a room

join-heading = Rejoindre une salle
room-code = Code de la salle
go = Entrer
no-such-code = Aucune salle n’a ce code. Vérifie-le.
join = Rejoindre
own-pace = { rounds }, à ton rythme.
your-name = Ton nom
join-first = Rejoins d’abord la salle. Pour cela, il faut autoriser les cookies.
look-first = Regarder d’abord les mots
look-at-list = Regarder les mots
not-me = Tu n’es pas { $name } ?
go-on-as = Continuer avec le nom { $name }
old-tab = Cette page était à quelqu’un d’autre, alors rien n’a été fait. Écris ton nom.
this-is-your-pin = Ton code secret est { $pin }. Il te permet de retrouver ta partie.
played-before = As-tu déjà joué ici, { $name } ?
pin-how = Quelqu’un a déjà pris ce nom. Si c’était toi, écris le code secret que tu as reçu. Ton ou ta prof peut le retrouver.
your-pin = Ton code secret
get-my-game = Retrouver ma partie
another-namesake = Moi aussi, je m’appelle { $name }
wrong-pin = Ce n’est pas le bon code secret. Essaie encore, ou demande à ton ou ta prof.
too-many-pins = Cela fait trop d’essais. Attends une minute, et demande le code secret à ton ou ta prof.
test-over = Ce test est fini.
room-unplayable = Cette salle est abîmée. On ne peut pas y jouer.
room-closed = Cette salle est fermée.
room-full = Cette salle est pleine. Nombre de places : { $limit }.
name-empty = Écris un nom.
name-too-long = Le nom ne doit pas dépasser { $limit } caractères.

## The board

board = Tableau
board-gone = Cette salle n’existe plus. Elle a été supprimée, ou le serveur l’a perdue.
how-to-join = Comment rejoindre la salle
join-go-to = Va sur { $address } et écris
join-or-scan = ou scanne l’image, ou ouvre { $link }
qr-code = Code QR du lien
reach-warning = Seul cet ordinateur peut accéder à ce serveur. Pour les téléphones et les autres ordinateurs, arrête-le et lance { $command }. Tes salles seront toujours là.
players = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
played-of = { $played } sur { $count }

## For a teacher

paste-label = Un mot par ligne, ou bien un mot, une virgule et son sens
paste-button = Utiliser ces mots
play-here = Jouer sur cet écran
the-class = La classe
whole-class = Avec toute la classe
no-teams = Sans équipes
cancel = Annuler
sheet-gone = Cette fiche n’est pas ici. Ton ou ta prof peut la refaire depuis la page de l’hôte.

## Requests that are refused

sorry = Oups
go-back-or = Reviens en arrière pour réessayer, ou { $link }.
join-link = rejoins une salle
not-found = Cette page ou cette salle n’existe pas. Vérifie le lien, ou demande le code.
too-fast = Cela fait trop d’essais depuis ce réseau. Attends une minute, ou utilise le lien de la salle.
not-saved = Cela n’a pas pu être enregistré, alors cela ne compte pas. Essaie encore.
unreadable-form = Ce formulaire n’a pas pu être lu.
other-site = Ce formulaire venait d’un autre site, alors rien n’a été fait.
too-slow = Cela a pris trop de temps. Essaie encore.

## Review and the menu

home-stats = Statistiques
home-stats-summary = victoires et séries
key-reveal = montrer
key-easy = facile
key-undo = annuler
key-suspend = mettre de côté
key-overrule = j’avais raison

## Stats

stats-empty = Aucune manche n’est encore enregistrée. Finis-en une, et tu la verras ici.
stats-rounds = manches
stats-won = gagnées
stats-streak = série
stats-best = record
stats-daily-streak = { $count ->
    [one] Série de défis du jour : { $count } jour
   *[other] Série de défis du jour : { $count } jours
}
stats-weekday = { $day ->
    [1] lun
    [2] mar
    [3] mer
    [4] jeu
    [5] ven
    [6] sam
   *[7] dim
}
stats-cards = Cartes à réviser : { $due }, apprises : { $learned }, vues : { $seen }. Prochaines révisions :
stats-today = auj.
stats-later = après
stats-hardest = Mots les plus difficiles :
stats-missed = raté { $missed } fois sur { $count }

## The page

home = Accueil
evil-summary = le mot échappe à tes essais
your-lists = Tes listes
built-in-lists = Listes incluses
open-list = Ouvrir une liste
open-list-how = Choisis ou dépose un fichier : un texte, une feuille de calcul, un document ou un paquet Anki. Il reste sur cet appareil.
keep-list = Garder cette liste
list-name = Nom de la liste
mend-list = Voir comment elle a été lue
remove-list = Supprimer cette liste
list-not-here = Il y a des cartes à réviser dans la liste { $name }, qui n’est pas dans ce navigateur. Ouvre-la pour les réviser.
learn-list = apprends-la, un peu chaque jour
spelling = Dictée
spelling-summary = écoute chaque mot et écris-le
hear = Écouter
says-words = Dire chaque mot après son résultat
remote-voice = La seule voix pour cette langue n’est pas sur cet appareil. Le mot serait donc envoyé par Internet. Veux-tu l’utiliser ?
ask-coach = Demander au coach
play-again = Rejouer
start-again = Recommencer
start-again-warning = Tes résultats jusqu’ici seront perdus.
copy = Copier
copied = C’est copié.
save-file = Enregistrer dans un fichier
your-result = Ton résultat
for-teachers = Pour les profs
hand-out = Jeu à distribuer
hand-out-how = Un seul fichier pour jouer tout de suite avec ces cartes, sans rien installer. En cherchant bien, les élèves peuvent y trouver les réponses.
make-hand-out = Créer un jeu à distribuer
make-scorm = Le créer au format SCORM
field-interface = Langue de l’interface
as-browser = Comme le navigateur
field-seed = Graine du hasard, pour tirer à nouveau les mêmes cartes
settings = Réglages
translated-by-model = Les traductions ont été écrites par un modèle de langage.
backup-how = Tes progrès sont gardés seulement dans ce navigateur. Une sauvegarde est un fichier progress.db, que le programme installé ouvre aussi. Pour la restaurer, ouvre-la comme une liste.
save-backup = Faire une sauvegarde
restore-question = Restaurer cette sauvegarde ?
restore-warning = Ses manches ({ $theirs }) remplaceront celles qui sont enregistrées ici ({ $ours }).
restore-yes = Oui, la restaurer
backup-restored = La sauvegarde est restaurée.
backup-unusable = Ce fichier est abîmé, ou il vient d’une version plus récente de guesswork. Rien n’a été changé.
restore-suspended = Reprendre les cartes mises de côté ({ $count })
not-stored = Ce navigateur n’enregistre rien. Tu peux continuer à jouer, mais tes listes et tes progrès disparaîtront quand tu fermeras cette page.
progress-not-stored = Tes progrès enregistrés sont inutilisables, alors plus rien n’est enregistré. Tu peux continuer à jouer. Pour réparer cela, restaure une sauvegarde.
working = Un instant…
could-not-read = Ce fichier n’a pas pu être lu. Il est peut-être abîmé, ou trop gros pour ce navigateur. Rien n’est perdu.
