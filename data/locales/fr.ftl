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
way-name = { $way ->
    [tiles] Tuiles
    [choice] Choisir
    [any] Chaque élève choisit
    [learn] Apprendre
   *[typing] Écrire
}
way-summary = { $way ->
    [tiles] touche ses lettres dans l’ordre
    [choice] choisis-le parmi quatre
    [any] l’une des trois
    [learn] choisis chaque mot, puis assemble-le, puis écris-le
   *[typing] écris le mot entier
}
answer-by = Réponses : { $ways }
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
tries = { attempts }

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
look-question = Regarde le mot, cache-le et écris-le.
dictation-choice = Quel mot entends-tu ?
look-choice = Regarde le mot, cache-le et retrouve-le.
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
    .gentle = Pas tout à fait. Bien essayé !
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
other-spelling = { other-meaning }
    .gentle = « { $typed } » est le mot de « { $meaning } »
other-card = « { $typed } » est la réponse d’une autre carte.
    .gentle = « { $typed } » est un autre mot de ta liste.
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
near-voicing = Presque : vérifie les signes ゛ et ゜.
near-marks = Presque : vérifie les signes sur les lettres.
near-swap = Presque : deux lettres sont inversées.
near-spacing = Presque : vérifie les espaces et les traits d’union.
near-apostrophe = Presque : vérifie l’apostrophe.
near-punctuation = Presque : vérifie la ponctuation.
near-number = Presque : vérifie le nombre.
near-digits = Presque : la carte a les chiffres d’une autre écriture.
near-character = Presque : vérifie les caractères.
near-number-sign = Presque : le nombre a-t-il une virgule ou un point ?
near-half-space = Presque : vérifie les demi-espaces.
near-contraction = Presque : ce sont les mêmes mots, mais une version est contractée.
near-nasal = Presque : la carte écrit la nasale de l’autre façon.
near-look-alike = Presque : une lettre semble juste, mais vient d’un autre alphabet.
near-l-for-i = Presque : I est un i majuscule, et l un L minuscule.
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
lacks-capital = Dans ta liste, il a une majuscule : { $answer }
meaning = { $answer } : { $clue }

## Instructions

instructions-puzzle =
    Bienvenue dans Mot mystère ! Je pense à un mot secret.
    Devine-le lettre par lettre. Je te montrerai les lettres que tu as trouvées et celles qui manquent encore.
    Tu as { guesses }. Une mauvaise lettre coûte un essai, et une lettre déjà essayée aussi.
    Bonne chance !
how-to-play = Comment jouer
instructions-quiz = Écris le mot que je te demande. Tu as { attempts }, et à chaque erreur je t’aide un peu plus.
instructions-find = Trouve le mot que je te demande. Tu as { attempts }, et à chaque erreur je t’aide un peu plus.
instructions-learn = D’abord tu choisis chaque mot, puis tu l’assembles avec des tuiles, puis tu l’écris. Un mot raté revient bientôt.
instructions-test = C’est un test. Tu as un seul essai par mot, et ton ou ta prof montrera la correction après.
instructions-review = Cartes à réviser : { $due }. Nouvelles cartes : { $new }. S’il te faut une aide ou un autre essai, la carte reviendra.
    .gentle = Écris chaque mot. Un mot raté revient, pour que tu puisses réessayer.
instructions-title =
    Bienvenue dans Titre de livre ! Je pense à un livre. Devine les mots de son titre, un par un ou tous d’un coup.
    Tu as { attempts }, et chaque nouvelle proposition en coûte un. Tape QUIT pour arrêter et voir la réponse.
instructions-evil = Ce jeu est diabolique : je n’ai pas fixé mon mot. Je le changerai dès que cela peut t’embêter, mais sans jamais contredire ce que je t’ai montré.
evil-chance = Meilleure chance possible : { $chance }. Mots possibles : { $count }.
evil-beatable = En jouant bien, tu gagnes.
evil-escaping = Je peux m’échapper.

## A session

round-of = Manche { $number } sur { $count }
step-of = Étape { $number } sur { $count }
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
daily-won-elsewhere = Cette manche a été gagnée ailleurs entre-temps. C’est ce premier résultat qui compte.
daily-lost-elsewhere = Cette manche a été perdue ailleurs entre-temps. C’est ce premier résultat qui compte.
reviewed-elsewhere = Cette carte a été révisée ailleurs entre-temps : cette réponse ne compte donc pas.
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
answer-in = Réponds en { $language }.
other-side = Qu’y a-t-il au dos de cette carte ?
klingon-letters = Lettres et sons du klingon
klingon-rules =
    Les majuscules ne changent jamais, même en début de phrase. D, H, I, Q et S sont toujours majuscules, et q et Q sont deux lettres.
    ch, gh, ng et tlh sont chacune une lettre, et l’apostrophe aussi. I est un i majuscule, et l un L minuscule.
    Les voyelles se disent â, è, i bref, ô et ou. ch se dit tch, et j se dit dj. Et encore :
say-it = Prononce : [{ $signs }]
letter-is = { $letter } : { $sound }
klingon-sound = { $letter ->
    [D] un d avec la langue repliée
    [gh] un léger gargarisme
    [H] la jota espagnole
    [ng] le ng de parking
    [q] un k du fond de la gorge
    [Q] un k du fond de la gorge, qui finit en raclement
    [r] un r roulé
    [S] un ch avec la langue repliée
    [tlh] un t qui s’échappe par les côtés de la langue
   *[other] la coupure de oh-oh
}
show-answer = Voir la réponse
card-says = La carte dit
how-well = Tu la savais comment ?
grade-name = { $grade ->
    [1] À revoir
    [2] Difficile
    [3] Bien
   *[4] Facile
}
interval-soon = bientôt
interval-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
interval-months = { $count } mois
interval-years = { $count } ans
not-a-grade = Tape 1, 2, 3 ou 4.
nothing-to-flip = Cette carte n’a pas de question à retourner. Cela n’a rien coûté.
key-flip = retourner celle-ci
instructions-flip = À réviser : { $due } en attente et { $new } nouvelles. Pense à la réponse, regarde-la, et dis si tu la savais.
review-buried = Cartes qui attendent demain, car celles d’aujourd’hui les trahiraient : { $count }.
leech = Cette carte est coriace : tu l’as ratée au moins { $count } fois ces derniers temps. @ la met de côté.
    .gentle = Ce mot est difficile. Demande de l’aide, ou mets-le de côté pour l’instant.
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
whole-word-here = Ici, le mot entier
check-button = Vérifier
send = Envoyer
tap-tiles = Touche les tuiles dans l’ordre
type-tiles = Écris-les dans l’ordre
take-back-tile = En retirer une
which-way = Comment veux-tu répondre ?
other-way = Ou réponds autrement :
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
next-card = Carte suivante
finish = Terminer
see-summary = Voir ton résultat
finished = C’est fini
so-far = Pas encore fini
finished-with-name = C’est fini, { $name } !
nothing-to-practise = Il n’y a rien à travailler. Bravo !
all-practised = Tu les as tous retravaillés. Bravo !
nothing-finished = Aucune manche n’a été finie.
to-practise = À travailler
practise-these = Travailler ces mots
practising = Entraînement
picture = Indice en image
sound = Son
skip = Je ne sais pas
give-up = Abandonner
    .gentle = { skip }
give-up-question = Abandonner celui-ci ?
give-up-warning = Il comptera comme raté. Pour faire une pause, pars simplement : ta place est gardée.
give-up-yes = Oui, voir la réponse
keep-playing = Continuer à jouer
resume = Reprendre la partie
look-heading = Regarde les mots
ready = C’est parti
handed-in = Ton test est rendu.
wait-for-marks = Ta correction sera ici quand ton ou ta prof la montrera.
hidden-for-test = Ces mots sont cachés pendant un test.
test-paused = Le test est arrêté. Tu pourras continuer si ton ou ta prof le rouvre.
answer-too-late = Le test était terminé : cette réponse ne compte pas.
answer = Réponse
you-wrote = Tu as écrit
right-spelling = La bonne orthographe
mark = Correction
mark-right = ✓ Juste
mark-wrong = × Faux
    .gentle = × Pas encore
mark-not-reached = Sans réponse
teams = Équipes
team = Équipe { $number }
your-turn = à vous
winner = gagne !
draw = égalité
offline = La connexion est coupée. On réessaie…
comfort = Texte et voix
comfort-size = Taille du texte
comfort-letters = Espace entre les lettres
comfort-lines = Espace entre les lignes
comfort-tint = Couleur de la page
comfort-speed = Vitesse de la voix
comfort-voice = Voix
comfort-level = { $level ->
   *[usual] Normal
    [large] Grand
    [larger] Très grand
    [wide] Large
    [wider] Très large
    [slow] Lente
    [fast] Rapide
}
tint-name = { $tint ->
   *[none] Normale
    [cream] Crème
    [blue] Bleu
    [green] Vert
    [pink] Rose
}
voice-best = La meilleure ici
voice-none = Sans voix : voir le mot
comfort-kept = Cet appareil retient tes choix.
comfort-done = OK

## Worksheets

paper-instructions = { $game ->
    [puzzle] Complète chaque mot avec les lettres qui manquent.
    [quiz] Écris chaque réponse sur sa ligne.
   *[title] Complète chaque titre avec les mots qui manquent.
}
name = Nom
answer-key = Corrigé
script-heading = À lire à voix haute
paper-has-fewer = Cette fiche n’a que { cards }, et non { $asked }. La liste n’en a pas d’autres pour ce jeu.
paper-translate = Traduis chaque ligne en { $language }.
paper-unscramble = Mets les lettres dans l’ordre pour faire un mot.
paper-dictation = Écoute chaque mot et écris-le à côté de son numéro.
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
field-kind-of-sheet = Type de fiche
sheet-game = Le jeu, à compléter
sheet-test = Un test numéroté, avec ton texte à lire
field-large = Gros caractères

## Checking a list in a browser

choose-game = Choisis le jeu
field-game = Jeu
field-rounds = Manches
field-guesses = Essais
field-attempts = Essais
field-marking = Correction du quiz
field-answer-by = Comment répondre au quiz
field-hide = Ne pas laisser les élèves regarder la liste d’abord
extent = { rounds }, avec { $each } par manche.
extent-of-learn = { cards } à apprendre, en trois étapes chacune. La note porte sur la première fois que chacune est écrite.
drawn-from = Le tirage se fait parmi { cards }.
without-voice = Un appareil sans voix montre chaque mot, à regarder puis à cacher. Les notes ne le signalent pas.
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
name-for-marks = Si tu as joué ici, écris ton nom pour voir tes résultats.
see-my-marks = Voir mes résultats
nobody-by-that-name = Personne n’a joué ici sous ce nom, et il est trop tard pour rejoindre la salle.
join-first = Rejoins d’abord la salle. Pour cela, il faut autoriser les cookies.
you-were-removed = Ton ou ta prof a retiré ton nom de cette salle.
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
qr-code = Code QR
reach-warning = Seul cet ordinateur peut accéder à ce serveur. Pour les téléphones et les autres ordinateurs, arrête-le et lance { $command }. Tes salles seront toujours là.
players = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
played-of = { $played } sur { $count }

## For a teacher

paste-label = Un mot par ligne, ou bien un mot, une virgule et un indice, comme son sens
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
key-easy = facile
key-undo = annuler
key-suspend = mettre de côté
key-overrule = j’avais raison

## Stats

stats-empty = Aucune manche n’est encore enregistrée. Finis-en une, et tu la verras ici.
stats-rounds = manches
stats-won = gagnées
stats-in-a-row = gagnées de suite
stats-most-in-a-row = record de suite
stats-daily-streak = { $count ->
    [one] Série en cours : { $count } jour
   *[other] Série en cours : { $count } jours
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
open-list = Ajouter une liste
open-list-how = Le fichier peut être un texte, une feuille de calcul, un document ou un paquet Anki. Tu peux aussi le déposer ici. Il reste sur cet appareil.
keep-list = Garder cette liste
file-not-kept = Le fichier que vous regardiez n’a pas été gardé. Choisissez-le de nouveau pour le garder.
list-name = Nom de la liste
mend-list = Voir comment elle a été lue
remove-list = Supprimer cette liste
learn-list = retiens-la, un peu chaque jour
spelling = Dictée
spelling-summary = écoute chaque mot et écris-le
hear = Écouter
hear-again = Encore
hear-slower = Plus lentement
look-at-word = Regarder le mot
cover-word = Le cacher
says-words = Dire chaque mot après son résultat
remote-voice = La seule voix pour cette langue n’est pas sur cet appareil. Le mot serait donc envoyé par Internet. Veux-tu l’utiliser ?
ask-coach = Demander au coach
play-again = Rejouer
class-goes-on = Cette partie reprend là où elle s’est arrêtée aujourd’hui. Pour une autre classe, choisissez « { start-again } ».
played-on-elsewhere = Cette partie a continué dans un autre onglet, donc cela n’a pas compté. Voici où elle en est.
game-not-here = Cette partie n’est plus sur cet appareil.
game-list-changed = La liste a changé, donc cette partie recommence.
start-again = Recommencer
start-again-warning = Tes résultats jusqu’ici seront perdus.
copy = Copier
copied = C’est copié.
save-file = Enregistrer dans un fichier
your-result = Ton résultat
for-teachers = Pour les profs
hand-out-how = Un jeu à distribuer est un fichier pour ordinateur, et contient les images et les sons. Un élève décidé peut y trouver les réponses, comme dans un lien.
make-hand-out = Créer un jeu à distribuer
make-scorm = Le créer au format SCORM
platform-missing = Aucune plateforme d’apprentissage n’a été trouvée : ton score ne lui est pas transmis.
platform-not-counted = Cette tentative est terminée, ou seulement consultée. Rien ici ne change ta note.
platform-failed = La plateforme n’a pas enregistré tes dernières réponses. Vérifie ta connexion et réessaie avant de partir.
try-again = Réessayer
for-pupils = À partager, pour s’entraîner
link = Lien
make-link = Créer un lien
link-how = Un lien, avec son code QR, ouvre ces cartes sur tout téléphone, tablette ou ordinateur.
scan-to-play = Scannez ceci avec l’appareil photo d’un téléphone ou d’une tablette pour jouer.
copy-link = Copier le lien
share-link = Partager
try-link = L’essayer
link-holds = Les cartes sont dans le lien lui-même. Si vous changez la liste, créez un nouveau lien.
link-has-some = Un lien contient au plus { $most } cartes. Celles-ci ont été tirées parmi les { $count } de la liste.
link-no-qr = Ce lien est trop long pour un code QR.
link-too-long = Ce lien a { $length } caractères. Des plateformes scolaires comme Google Classroom et Teams peuvent couper un lien de plus de { $limit }.
link-cannot-hold = Ces cartes dépassent les { $limit } Kio qu’un lien peut contenir.
link-fewer = N’envoyer que { cards }
link-lacks-media = Un lien ne peut contenir ni images ni sons. Un jeu à distribuer les contient.
link-needs-media = Aucun lien n’est possible, car ces cartes n’ont que des images ou des sons pour indices. Un jeu à distribuer peut les jouer.
site-question = Où est votre site guesswork ?
site-how = Un lien ouvre une copie de guesswork sur le web, et le projet n’en héberge aucune. Votre école peut en mettre une chez tout hébergeur avec la commande « guesswork site ». Donnez son adresse une fois. S’il n’y en a pas, créez un jeu à distribuer.
field-site = Adresse du site
change-site = Changer de site
use-site = L’utiliser
bad-site = Ce n’est pas l’adresse d’un site web. Par exemple : https://school.example/words
link-not-opened = Ce lien ne s’ouvre pas
link-missing = Ce lien a été coupé et n’a pas de cartes. Copiez-le en entier, avec ce qui suit le #, ou demandez qu’on vous le renvoie.
link-cut-short = Ce lien a été coupé, ou il en manque une partie. Copiez-le en entier, ou demandez qu’on vous le renvoie.
link-damaged = Ce lien est abîmé. Copiez-le de nouveau en entier, ou demandez qu’on vous le renvoie.
link-newer = Ce lien vient d’une version plus récente de guesswork, ou son début est abîmé. Connectez-vous, attendez une minute et rechargez cette page.
link-too-large = Ce lien contient plus que la limite de { $limit } Kio. Demandez-en un avec moins de cartes.
open-guesswork = Aller aux autres jeux
no-script = Ceci est un jeu de mots qui a besoin de JavaScript. Un aperçu ne peut pas le lancer. Sur un ordinateur, enregistrez le fichier et ouvrez-le dans un navigateur. Sur un téléphone ou un iPad, demandez-le sous forme de lien.
too-old = Ce navigateur est trop ancien pour guesswork, ou WebAssembly y est désactivé. Il faut au moins Chrome ou Edge 105, Firefox 121 ou Safari 16.4 (iOS 16.4).
field-interface = Langue de l’interface
as-browser = Comme le navigateur
field-seed = Graine du hasard, pour tirer à nouveau les mêmes cartes
settings = Réglages
translated-by-model = Les traductions ont été écrites par un modèle de langage.
restore-suspended = Reprendre les cartes mises de côté ({ $count })
not-stored = Ce navigateur n’enregistre rien. Tu peux continuer à jouer, mais tes listes et tes progrès disparaîtront quand tu fermeras cette page.
progress-not-stored = Tes progrès enregistrés sont inutilisables, alors plus rien n’est enregistré. Tu peux continuer à jouer. Pour réparer cela, restaure une sauvegarde.
working = Un instant…
could-not-read = Ce fichier n’a pas pu être lu. Il est peut-être abîmé, ou trop gros pour ce navigateur. Rien n’est perdu.
package-not-here = La liste { $name } vient d’un paquet Anki. S’il contient des images ou des sons, mets-la à jour depuis ce fichier.

## Handing in

back = ← Retour
who-is-playing = Qui joue ?
first-name-or-number = Ton prénom, ou ton numéro
namesake-how = Si quelqu’un de ta classe a le même prénom, ajoute la première lettre de ton nom.
i-am = Je suis { $name }
name-has-played = Quelqu’un a déjà fait ceci ici sous le nom { $name }. Si c’était toi, choisis « { i-am } ». Sinon, ajoute la première lettre de ton nom.
hand-in = Rendre
finish-to-hand-in = Tu pourras rendre quand tu auras joué toutes les cartes.
hand-in-how = Rien ne part tout seul. Envoie ceci à ton ou ta prof, ou montre-lui le code QR.
mark-of = { $right } sur { $count }
mark-helped = { $count } de plus avec de l’aide
mark-unplayed = { $count } sans réponse

### A pupil's page holds nothing below this line.

## Kept lists

difference = Ajoutées : { $added }, modifiées : { $changed }, supprimées : { $removed }.
no-difference = Aucune carte n’est différente.
change-kind = { $kind ->
    [add] l’ajout de cartes
    [delete] la suppression de cartes
    [swap] l’échange des faces
    [tag] le changement d’étiquettes
    [update] la mise à jour depuis un fichier
    [settings] le changement des réglages
    [remove] la suppression de la liste
   *[edit] la modification de cartes
}
list-removed = La liste { $name } est supprimée.
list-is-empty = il n’y a pas encore de cartes
no-such-list = Cette liste n’est plus ici.
no-such-card = Cette carte a été supprimée.
bad-list-name = Donne à la liste un nom de { $limit } caractères au plus.
name-taken = Tu as déjà une liste qui s’appelle { $name }. Choisis un autre nom.
too-many-to-keep = Une liste gardée ne peut pas dépasser { $limit } cartes. Découpe-la.
bad-card = Impossible de garder cette carte : { $reason }.
too-many-fields = il y a plus de { $most } champs ; si un | fait partie d’un champ, écris \|
skip-bad-year = l’année n’est pas un nombre entier
skip-no-clue-to-swap = il n’y a pas d’indice à échanger avec la réponse
warn-unswapped = { $count ->
    [one] la carte « { $first } » est ignorée, car elle n’a pas d’indice à échanger avec sa réponse
   *[other] { $count } cartes sont ignorées, car elles n’ont pas d’indice à échanger avec leur réponse, par exemple « { $first } »
}

## How to read a list. $naming says whether an option is a flag, or a field on a form. A translation is only for forms.

option-no-header = « { field-header } : { field-header-no } »
option-header = « { field-header } : { field-header-yes } »
option-columns = « { finding-columns } »
option-encoding = « { field-encoding } »
option-language = « { field-language } »
option-reverse = « { field-reverse } »
option-separator = « { field-separator } »
option-sheet = « { field-sheet } »
option-tag = « { field-tag } »

## What was assumed, and signs of a misreading

place-line = ligne { $line }
place-cell = cellule { $cell } de la feuille { $sheet }
place-entry = entrée { $entry }
place-note = note { $note }
warn-much-unused = plus de la moitié du texte n’est dans aucune carte
warn-media-left-out = ses images et ses sons sont laissés de côté ; seuls les mots d’un jeu à distribuer sont lus
warn-missing-clues = { $count ->
    [one] « { $first } » n’a pas d’indice, alors que les autres cartes en ont
   *[other] { $count } cartes n’ont pas d’indice, alors que les autres en ont ; la première est « { $first } »
}
warn-hyphen = « { $line } » a été coupé au trait d’union, en une réponse et un indice
warn-whole-rows = certaines réponses ressemblent à des lignes entières, comme « { $first } »
assumption = { $what } (à changer avec { $option })
assumed-encoding = texte lu en { $encoding }, car il n’est pas en UTF-8
assumed-despite-damage = texte lu en { $encoding }, même si certains octets ne sont pas dans cet encodage
assumed-letters = lettres par défaut utilisées, car il n’y a pas d’alphabet ici pour « { $asked } »
assumed-header = { $place } lue comme un en-tête
assumed-columns = colonnes { $answer } et { $clue } lues comme réponse et indice
assumed-row-numbers = première colonne lue comme des numéros de ligne
assumed-joined = { $place } rattachée à l’indice du dessus
assumed-not-one-to-a-line = le texte n’a pas été lu comme une carte par ligne
separator-name = { $name ->
    [tab] les tabulations
    [comma] les virgules
    [semicolon] les points-virgules
    [pipe] « | »
    [colon] les deux-points
    [space] les espaces
    [brackets] les parenthèses
    [script] le changement d’alphabet
    [marked] les mots en gras ou entre guillemets
    [author] le nom de l’auteur
    [lines] les paires de lignes
    [triples] les groupes de trois lignes
    [paragraphs] les lignes vides
   *[none] ne pas découper
}
assumed-unsplit = chaque ligne est lue comme une seule réponse, mais on pourrait découper le texte selon { $rival }
assumed-split = texte découpé selon { $chosen }, mais il y a un autre choix possible : { $rival }
assumed-no-header = { $place } lue comme une carte, mais c’est peut-être un en-tête
assumed-no-grid = { assumed-columns }, mais chaque cellule est peut-être un mot à part
assumed-books = liste lue comme des livres, avec les titres dans la colonne { $answer }
assumed-no-books = liste lue comme des réponses et des indices, mais ce sont peut-être des livres

## Why a row was skipped

skipped-more = et { $count } de plus
with-advice = { $problem } ; { $advice }
did-you-mean = voulais-tu dire { $name } ?
advice-encoding = essaie { option-encoding }
advice-no-header = { option-no-header } en fait une carte
advice-sheet = pour la lire, utilise { option-sheet }
advice-reverse = pour jouer dans ce sens, utilise { option-reverse }
skip-empty-answer = la réponse est vide
skip-long-answer = la réponse dépasse { $limit } caractères
skip-long-detail = l’indice ou un autre détail dépasse { $limit } Kio
skip-damaged-character = la réponse contient un caractère abîmé
skip-title-row = une ligne de titre
skip-heading = un titre de section, que tu peux choisir dans { option-tag }
skip-repeated-header = l’en-tête répété
skip-sheet-of-notes = une feuille de remarques ou de notes
skip-lacks-columns = son tableau n’a pas les colonnes indiquées dans { option-columns }
skip-other-sheet = une feuille organisée autrement que la feuille principale
skip-prose = du texte autour de la liste
skip-total = un total
skip-hidden = contenu masqué dans sa feuille
skip-substandard = mot marqué comme non standard
skip-calibre-guide = le guide fourni avec Calibre
skip-header-note = un en-tête devenu une note
skip-note-lacks-fields = son type de note n’a pas les champs indiqués dans { option-columns }
skip-empty-cloze = le texte à trous ne cache rien
skip-no-text = la réponse n’a pas de texte : juste une image, un son, ou rien
skip-latex = la réponse est en LaTeX, impossible à taper
skip-reverse = l’inverse d’une carte précédente
skip-long-record = l’entrée dépasse 4 Kio
skip-empty-side = un côté de la paire est vide
skip-needs-ending = un radical qui n’est pas un mot sans terminaison
skip-compound-part = seulement une partie de mots composés
skip-forbidden = mot marqué comme mal orthographié
skip-never-suggested = mot marqué comme à ne jamais proposer, comme les gros mots
skip-no-letters = il n’y a aucune lettre

## Why a list cannot be read or played

kind-picture = une image
kind-pdf = un PDF
kind-utf32 = du texte en UTF-32
kind-xml = un fichier XML autre que KVTML
kind-web-page = une page web
kind-rich-text = un document en texte enrichi
read-too-large = le fichier dépasse la limite de { $limit } Mio ; découpe-le en listes plus petites
read-other-file = c’est { $kind }, pas une liste ; mets les mots dans un fichier texte UTF-8 ou une feuille de calcul
read-other-document = c’est { $kind }, pas une liste ; copie les mots dans un fichier texte ou une feuille de calcul
read-not-text = ce n’est ni du texte, ni une feuille de calcul, ni un paquet Anki ; enregistre la liste dans un de ces formats ou, si c’est du texte, utilise { option-encoding }, par exemple avec utf-16
read-backup = c’est une sauvegarde, pas une liste ; ouvre-la depuis le premier écran
read-unknown-encoding = « { $name } » n’est pas un encodage ; dans { option-encoding }, essaie utf-8, utf-16 ou windows-1252
read-damaged-archive = l’archive est abîmée ou incomplète ; exporte-la ou télécharge-la à nouveau
read-other-archive = cette archive n’est ni une feuille de calcul, ni un document Word, ni un paquet Anki ; décompresse-la, ou enregistre la liste en xlsx ou en CSV
read-not-a-spreadsheet = ce n’est pas une feuille de calcul ; n’utilise pas { option-sheet }
read-damaged-spreadsheet = le fichier est abîmé, protégé par un mot de passe, ou n’est pas une feuille de calcul ; enregistre-le à nouveau en xlsx ou en CSV
read-too-many-cells = le fichier dépasse la limite de { $limit ->
    [one] { $limit } million
   *[other] { $limit } millions
} de cellules ; copie la liste dans une nouvelle feuille de calcul
read-too-much-in-cells = le contenu des cellules dépasse la limite de { $limit } Mio ; découpe le fichier
read-no-such-sheet = il n’y a pas de feuille « { $asked } » ; dans { option-sheet }, choisis parmi : { $sheets }
read-damaged-collection = la collection Anki est abîmée ; exporte-la à nouveau depuis Anki
read-too-many-fields = le fichier dépasse la limite de { $limit ->
    [one] { $limit } million
   *[other] { $limit } millions
} de champs et d’étiquettes ; exporte un seul paquet à la fois
read-fixed-columns = c’est un export de bibliothèque, dont les colonnes sont fixes ; n’utilise pas { option-columns }
read-too-many-columns = { option-columns } attend la colonne de la réponse et celle de l’indice, par exemple { option-columns } 2,1
read-no-such-column = il n’y a pas de colonne « { $asked } » ; dans { option-columns }, indique un nombre entre 1 et { $width }
read-no-such-named-column = { read-no-such-column }, ou un de ces noms : { $names }
read-damaged-xml = le XML est abîmé (à la ligne { $line }) ; corrige cette ligne, ou enregistre-le à nouveau
read-damaged-records = le fichier est abîmé à la ligne { $line }, ou a trop de niveaux ou de répétitions ; corrige cette ligne, ou enregistre la liste en CSV
read-document-too-large = le fichier dépasse la limite de { $limit } Mio pour un document ; enregistre la liste en CSV
read-too-many-entries = le fichier dépasse la limite de { $limit ->
    [one] { $limit } million
   *[other] { $limit } millions
} de valeurs ou de lignes pour un document ; enregistre la liste en CSV
read-no-answer-column = aucune colonne n’est la réponse ; choisis-en une dans { option-columns }
read-other-database = c’est une base de données, mais ni une collection Anki ni le vocab.db d’un Kindle ; exporte les mots en CSV
read-xml-entities = le XML définit des entités, dont une liste n’a jamais besoin ; supprime-les
read-xml-too-deep = le XML dépasse la limite de { $limit } niveaux imbriqués ; enregistre-le à nouveau
read-xml-too-large = le XML dépasse la limite de { $limit ->
    [one] { $limit } million
   *[other] { $limit } millions
} de nœuds ; découpe-le
read-too-many-cards = la liste dépasse la limite de { $limit ->
    [one] { $limit } million
   *[other] { $limit } millions
} de cartes ; découpe-la
read-too-much-in-cards = le contenu des cartes dépasse la limite de { $limit } Mio ; découpe la liste
read-no-usable-cards = il n’y a aucune carte utilisable ({ $row })
read-no-cards = il n’y a aucune carte ; mets sur chaque ligne un mot, ou bien réponse|indice
or = ou
no-such-tag = aucune carte n’a l’étiquette { $asked } ; choisis parmi : { $tags }
no-tags = aucune carte n’a l’étiquette { $asked } ; la liste n’a pas d’étiquettes, alors n’utilise pas { option-tag }
no-clues = les cartes n’ont pas d’indices à échanger avec leurs réponses ; n’utilise pas { option-reverse }
no-letters = aucune réponse n’a de lettres à deviner ; joue au quiz, ou essaie { option-reverse }
needs-media = toutes les cartes sont sautées, car leur seul indice est une image ou un son, impossible à montrer ici

## The first screen, and a list's

more = Plus
save = Enregistrer
saved = C’est enregistré.
go-on-with = Continuer
home-games = Jeux
stats-calendar = Les { $count } dernières semaines, avec une case marquée par jour où tu as joué.
stats-cards-how = Une carte est apprise si sa dernière révision était juste. Posée dans les deux sens, elle compte deux fois.
stats-missed-how = Un mot gagné avec de l’aide compte aussi comme raté.
due-count = { $count } à réviser
new-count = nouvelles : { $count }
held-back-count = { $count } au-delà de la limite du jour
not-kept-yet = pas encore gardée
not-added-yet = des cartes que tu n’as pas encore ajoutées
choose-files = Choisir des fichiers
start-empty = Créer une liste vide
new-list-name = Nouvelle liste
choose-several = En choisir plusieurs
use-together = Les utiliser ensemble
nothing-chosen = Coche d’abord au moins une case.
builtin-name = { $name ->
    [words] Mots de tous les jours
    [klingon] Klingon
    [books] Livres
    [fruit] Fruits
    [spanish] Espagnol
   *[english] Dictionnaire anglais
}
removed-lists = Listes supprimées ({ $count })
put-back = Récupérer
erase = Effacer pour de bon
erase-question = Effacer cette liste pour de bon ?
erase-warning = La liste { $name } sera effacée, avec { cards }, ses images et ses sons s’il y en a. Tu ne pourras pas annuler.
erase-yes = Oui, l’effacer
earlier-list-unreadable = Ta liste { $name } n’a pas pu être déplacée dans la bibliothèque. Elle reste enregistrée telle quelle. { $problem }
choose-tags = Seulement certaines semaines ou étiquettes
more-games = Autres façons de jouer
edit-cards = Voir et modifier les cartes
manage-list = Renommer, mettre à jour, exporter…
keep-a-copy = Garder une copie à modifier
keep-as-one = Garder en une seule liste
list-kept-as = Gardée sous le nom { $name }.
language-not-set = Non précisée
export = Exporter en CSV
duplicate = Dupliquer
class-list-changed = La liste a changé, alors cette partie est finie.
could-not-write = Ce fichier n’a pas pu être créé.

## The card editor

the-cards = Les cartes
add-card = Ajouter
card-added = Ajoutée : { $card }
card-added-again = Ajoutée : { $card }. La liste avait déjà cette réponse.
cards-added = Tu as ajouté { cards }.
cards-deleted = Tu as supprimé { cards }.
cards-swapped = Tu as échangé les faces de { cards }.{ $left ->
    [0] { "" }
   *[other] { " " }Sans indice à échanger : { $left }.
}
paste-cards = En coller plusieurs
edit-as-text = Modifier en mode texte
resume-text = Reprendre ton texte non enregistré
text-how = Une carte par ligne : { $fields }
search = Chercher
nothing-found = Aucune carte ne contient cela.
selected = Sélection
select-all = Tout sélectionner ({ $count })
delete = Supprimer
swap-sides = Échanger les faces
tag = Étiquette, comme Semaine 2
add-tag = Étiqueter
remove-tag = Ôter l’étiquette
no-tag-typed = Écris d’abord l’étiquette.
page-earlier = Précédent
page-later = Suivant
page-range = { $first }–{ $last } sur { $all }
mend-card = Modifier cette carte
review-settings = Réglages de la révision
flip-and-grade = Retourner et noter
typing-summary = Tape chaque réponse, et elle est corrigée. Cela convient aux mots seuls.
flip-summary = Regarde chaque réponse et dis si tu la savais, comme dans Anki. Cela convient aux phrases.
flip-offer = Préfères-tu voir chaque réponse et la noter toi-même, comme dans Anki ? Cela convient aux phrases.
keep-typing = Continuer à taper
flip-chosen = Tu peux changer cela dans les réglages de la révision de la liste.
undo-last-grade = Annuler la dernière carte
field-new = Nouvelles cartes par jour
field-limit = Révisions par jour, au plus
limits-how = Tant qu’il y a plus de cartes en attente, aucune n’est nouvelle.
ankis-limits = Les limites d’Anki valent pour chacun de ses paquets, et les tiennes pour toute la liste.
field-retention = Rétention, en %
retention-how = Une carte revient quand ta chance de la savoir tombe à ce niveau. Un nombre plus haut donne bien plus de révisions.
field-both = Dans les deux sens, à des jours différents
ankis-directions = Sinon, chaque carte est posée dans les mêmes sens que dans Anki, parfois les deux.
as-in-anki = Comme dans Anki
no-limit = Sans limite
optimise = Optimiser
optimise-how = Optimiser adapte le calendrier à ce que tu as retenu jusqu’ici.
fit-too-early = C’est trop tôt : { $count } des { $enough } révisions nécessaires. Seules comptent celles faites au moins un jour après la précédente.
fit-better = Le calendrier suit maintenant mieux tes { $count } révisions. Cela vaut dès la prochaine révision de chaque carte.
fit-no-better = Le calendrier suit déjà tes { $count } révisions, et reste tel quel.
suspended-cards = Cartes mises de côté
none-suspended = Aucune carte n’est mise de côté.
restore-card = Reprendre
cards-restored = Reprises : { cards }.
card-mended = La carte est maintenant : { $card }
undo = Annuler
redo = Rétablir
undo-what = Annuler { $what }
change-undone = Changement annulé : { $what }.
change-redone = Changement rétabli : { $what }.
changed-since = La liste a changé depuis, alors rien n’a été annulé.
discard-question = Abandonner ce que tu as écrit ?
discard = Abandonner
discard-warning = Ce texte n’est pas enregistré et sera perdu.
discard-yes = Oui, l’abandonner

## Opening a list in the page

check-list = Vérifie la liste
check-lists = Vérifie les listes
edit-text = Modifier le texte
other-readings = Ou plutôt un de ces choix ?
role-none = non utilisée
read-as-text = Lire comme du texte brut
read-afresh = Revenir à la première lecture
read-as-format = Format : { $format ->
    [anki-package] Anki
    [anki-text] Anki
    [kindle] Kindle
    [guesswork-list] guesswork
    [bsd-quiz] BSD
    [table] texte
    [word-list] texte
   *[other] { $format }
}
only-marked = Seulement les lignes à vérifier ({ $count })
mark-may-be-header = Ce sont peut-être les noms des colonnes.
mark-whole-row = On dirait une ligne entière.
mark-no-clue = Il n’y a pas d’indice.
mark-repeat = Un doublon, qui ne sera demandé qu’une fois.
mark-heading = Un titre de section. Il sert d’étiquette aux cartes en dessous.
mark-in-list = Ce mot est déjà dans la liste. Il n’est ajouté qu’avec un autre indice ou une autre étiquette.
mark-skipped = Ignorée : { $reason }
add-to-list = Ajouter à { $name }
keep-lists = { $count ->
    [one] Garder { $count } liste
   *[other] Garder les { $count } listes
}
lists-kept = Listes gardées : { $count }.
name-taken-question = Ce nom est déjà pris
name-taken-how = Tu as déjà une liste qui s’appelle { $name }, avec { cards }.
keep-both = Garder les deux, et nommer celle-ci { $name }
update-that = Mettre à jour cette liste…

## Updating a list

update-from-file = Mettre à jour depuis un fichier
update-how = Si tu as modifié le fichier de la liste, importe les changements. Tu les verras d’abord.
update-heading = Mettre à jour { $name } ?
update-keeps = Son historique, tes propres cartes et tes modifications sont gardés.
see-changes = Voir ce qui changerait
keep-missing = Garder les cartes absentes de la nouvelle liste
update-yes = Oui, mettre à jour
list-updated = La liste est mise à jour.
to-add = À ajouter ({ $count })
to-change = À modifier ({ $count })
to-remove = À supprimer ({ $count })
to-stay = Tes modifications, qui restent ({ $count })
clash-theirs = Dans la nouvelle liste : { $card }
clash-gone = absente
prefer-file = Suivre la nouvelle liste si une carte a changé dans les deux ({ $count })
update-package = Ses nouvelles révisions, ses images et ses sons sont aussi importés.

## Backups

backups = Sauvegardes
only-in-browser = Tes listes et tes progrès sont gardés seulement dans ce navigateur.
last-backup = Dernière sauvegarde : { $date }.
no-backup-yet = Aucune sauvegarde n’a encore été faite ici.
backup-reminder = Une bonne partie de ton travail n’existe que dans ce navigateur.
save-backup = Faire une sauvegarde
share-backup = Partager une sauvegarde
open-backup = Ouvrir une sauvegarde
from-this-device = Depuis cet appareil
to-this-device = Vers cet appareil
backup-how = Une sauvegarde est un seul fichier avec tes listes, tes images, tes sons, tes progrès, tes réglages et le carnet de notes. Garde-la en lieu sûr, ou envoie-la à ton autre appareil et ouvre-la là-bas, sur cet écran.
merge-how = Le contenu d’une sauvegarde s’ajoute à ce qui est ici : le travail des deux appareils est gardé. Tu peux sans risque en ouvrir une ancienne, ou deux fois la même.
storage-lasts = Il s’est engagé à les garder, sauf si tu effaces ses données.
storage-may-go = Ils disparaissent si tu effaces ses données, et parfois si l’appareil manque de place.
safari-clears = Safari efface tout cela après sept jours sans visite, sauf si la page est sur ton écran d’accueil. Pour l’y mettre, fais une sauvegarde, choisis « Sur l’écran d’accueil » dans le menu Partager, et ouvre la sauvegarde depuis la nouvelle icône.
backup-saved = { $file } est enregistré, avec { $contents }.
backup-contents = { $lists ->
    [one] { $lists } liste
   *[other] { $lists } listes
} et { rounds }
backup-foreign = ce n’est pas une sauvegarde de guesswork. Rien n’a changé. Choisis un fichier qui finit par .guesswork, ou un progress.db.
backup-damaged = il est abîmé ou incomplet. Rien n’a changé. Copie-le de nouveau, ou refais une sauvegarde.
backup-newer = il vient d’une version plus récente de guesswork. Rien n’a changé. Mets cette version sur cet appareil aussi.
backup-too-large = ses listes et son historique dépassent la limite de { $limit } Mio. Rien n’a changé. Supprime pour de bon une grande liste sur l’autre appareil, et refais une sauvegarde.
backup-among-others = Un de ces fichiers est une sauvegarde. Ouvre-le tout seul.
restore-question = Remplacer ce qui est enregistré ?
restore-warning = Les progrès enregistrés ici ne s’ouvrent pas, et cette sauvegarde les remplacerait. Pour en garder une copie, annule et fais d’abord une sauvegarde.
restore-yes = Oui, remplacer
merged-heading = Ce qui est arrivé
merged-nothing = Rien de nouveau. Ce que tu as modifié ou supprimé ici depuis le reste. Pour le retrouver, annule le changement dans sa liste.
merged-rounds = Nouveau : { rounds }.
merged-lists = Des listes ont changé.
merged-schedules = Le calendrier de { cards } a changé.
merged-packages = Paquets Anki avec leurs images et leurs sons : { $count }.
merged-settings = Les réglages sont arrivés aussi.
merge-done = Terminé
news-new = Nouvelle, avec { cards }.
news-removed = Supprimée sur l’autre appareil.
news-joined = Réunie à une autre liste sur l’autre appareil. Celle-ci a toutes ses cartes et ses progrès.
news-put-back = Récupérée sur l’autre appareil.
news-renamed = Elle s’appelait { $name }.
clashes = Modifié sur les deux appareils : { cards }. La modification la plus récente l’emporte.
twin = Elle a presque les mêmes cartes que { $name }, qui seraient donc demandées deux fois.
join-lists = Les réunir, avec les progrès des deux
join-question = Réunir ces listes ?
join-warning = { $first } et { $second } deviennent une seule liste, avec les cartes et les progrès des deux. Si deux cartes diffèrent, les deux restent. Les listes ne pourront plus être séparées.
joined = Les deux ne font plus qu’une liste, { $name }, avec { cards } et les progrès des deux.
see-versions = Voir les modifications plus anciennes
other-versions = Autres versions ({ $count })
no-other-versions = Aucune carte n’a d’autre version.
versions-how = Ces cartes ont été modifiées sur deux appareils. Voici la modification la plus ancienne de chacune, si tu la préfères.
version-now = Actuellement : { $card }
version-deleted = Elle a été supprimée depuis.
take-version = Prendre cette version
storage-full = Cela n’a pas été enregistré, car ce navigateur manque de place. Le reste est intact. Libère de la place sur l’appareil.
file-changed = Cela n’a pas été enregistré, car le fichier a changé ou a été déplacé depuis que tu l’as choisi. Choisis-le de nouveau.
other-tab-first = Cela n’a pas été enregistré, car un autre onglet enregistrait au même moment. Recommence.
write-failed = Le navigateur n’a pas pu enregistrer cela, sans dire pourquoi. Tout le reste est intact. Réessaie.

## Back to Anki

to-anki = Exporter vers Anki
to-anki-how = Un paquet emporte ces cartes dans Anki avec tes modifications, tes révisions et les jours où elles sont à revoir.
save-package = Enregistrer le paquet
anki-step-first = Si ce paquet est dans Anki et que tu l’y as étudié ou modifié entre-temps, rapporte d’abord cela ici : exporte-le d’Anki avec sa planification, puis choisis « { update-from-file } ».
anki-step-delete = Si Anki a déjà ces cartes, supprime-les là-bas (tout le paquet, s’il n’en a pas d’autres) ou prends un nouveau profil. Anki ignore la planification d’une carte qu’il a déjà.
anki-step-import = Dans Anki, choisis Fichier → Importer et active l’import de la progression. Il est désactivé au départ.
anki-saved = { $file } est enregistré, avec { cards }. Avec une planification : { $scheduled }.
anki-lacks-package = Les notes d’Anki de { cards } ne sont pas dans le fichier Anki de cette liste, ou ce fichier n’est pas ici. Ce sont de nouvelles notes dans ce paquet, sans leurs autres champs. Ne supprime pas les anciennes dans Anki : mets la liste à jour depuis un fichier qui les contient, et exporte de nouveau.
anki-without-card = Tu as révisé { cards } dans un sens qu’Anki ne demande pas. Ces progrès restent ici.
anki-unplaced = Pour { cards }, une modification n’a pas de place claire dans les champs d’Anki. Fais-la toi-même là-bas : { $first }

## Homework and the mark book

homework = Devoirs
set-homework = Donner un devoir
homework-how = Vous obtenez un lien, un code QR, des coupons ou un fichier. Chaque élève rend un code, à relever dans votre carnet de notes.
homework-holds = Un devoir garde ses cartes telles qu’elles étaient au départ. Pour envoyer une correction, donnez-le de nouveau. Ce sera un autre devoir : gardez celui-ci si quelqu’un a pu le commencer.
homework-for = Devoir pour { $class }
send-homework = Lien et code QR
print-slips = Imprimer des coupons
slip-how = Scanne ceci et donne ton prénom. À la fin, choisis « { hand-in } ».
save-as-hand-out = Enregistrer comme jeu à distribuer
see-marks = Voir les notes
mark-book = Carnet de notes
mark-book-summary = relever les devoirs, voir les notes
mark-book-how = Pour donner un devoir, ouvrez une liste et choisissez « { for-teachers } ».
not-in-mark-book = Cela n’est pas dans ce carnet de notes.
class = Classe
new-class = Une nouvelle classe
class-name = Nom de la classe
usual-class = Ma classe
needs-sentences = Les mots qui se prononcent pareil, comme « mer » et « mère », ont chacun besoin d’une phrase, et cette liste n’en a pas. Mets-la après le mot, comme indice : mer, La mer est calme.
class-name-taken = Vous avez déjà une classe nommée { $name }.
class-and-names = La classe et ses élèves
field-names = Élèves à ajouter, un par ligne
names-how = Collez les noms de la classe pour voir qui n’a pas rendu.
names-added = Noms ajoutés : { $count }.
too-many-names = Une classe peut avoir au plus { $limit } noms.
pupils = { $count ->
    [0] pas encore de noms
    [one] { $count } élève
   *[other] { $count } élèves
}
grid-how = Chaque note compte les cartes réussies sans aide dans le premier rendu. S’il y en a eu d’autres, le meilleur est entre parenthèses.
average = Moyenne
not-on-list = pas dans la classe
left-class = a quitté la classe
not-handed-in = Pas rendu : { $count }
count-handed-in = Rendu : { $count }
nothing-handed-in = Pas rendu
how-it-went = Note et erreurs
most-missed = Les plus manqués
times-missed = Erreurs
typed = Réponses
keep-missed = En faire une liste
name-of-missed = { $name } (erreurs)
who-is = Qui est « { $name } » ?
someone-else = Quelqu’un d’autre
has-handed-in = l’a déjà rendu
has-own-row = Ce nom a sa propre ligne dans les notes. Choisissez-le là pour dire qui c’est.
strangers = Ces noms ne sont pas dans la classe. Choisissez-en un pour dire qui c’est.
whose-saved = C’est enregistré. Pour le corriger, choisissez le nom de cet élève dans les notes.
shared-name = Plusieurs élèves ont ce prénom, d’où la question à chaque fois. Ils peuvent ajouter l’initiale de leur nom.
correct-hand-in = Attribuer un rendu à un autre élève, ou l’effacer
field-hand-in = Rendu
field-whose = Il est à
give-hand-in = L’attribuer à cet élève
new-pupil = Un nouvel élève
has-left = A quitté la classe : garder ses notes, sans en attendre d’autres
move-homework = Déplacer dans cette classe
delete-class = Effacer cette classe
delete-homework = Effacer ce devoir
delete-pupil = Effacer cet élève
delete-hand-in = Effacer ce rendu
delete-names = Effacer les noms
delete-names-warning = Les noms sont effacés, avec vos réponses sur qui est qui. Les rendus restent, et vous pouvez recoller les noms. Pour d’autres élèves, créez une nouvelle classe.
delete-marks-question = Effacer { $name } pour de bon ?
delete-marks-warning = Rendus effacés aussi : { $count }. C’est définitif, même avec une sauvegarde. Pour effacer les noms partout, supprimez aussi les sauvegardes et fichiers enregistrés.
collect = Relever
field-codes = Collez ce que les élèves ont envoyé
collect-how = Les codes sont trouvés au milieu de tout autre texte. Vous pouvez aussi déposer ici des fichiers : messages, tableau d’un formulaire ou notes d’une salle.
collected-new = Relevés : { $count }.
collected-waiting = Rendus qui attendaient, maintenant dans le carnet de notes : { $count }.
collected-corrected = Corrigés par un téléchargement plus récent : { $count }.
collected-repeats = Doublons, comptés une seule fois : { $count }.
collected-deleted = Écartés, car effacés pour de bon : { $count }.
other-homework = Pour un devoir absent de ce carnet : { $count }.
waiting-how = Ils attendent ici. Collez plus bas le lien de ce devoir, ou choisissez son fichier. S’il a été donné sur un autre appareil, vous pouvez les copier et les y relever.
drop-waiting = Effacer les rendus en attente ?
drop-waiting-warning = Ils ne sont pas dans ce carnet. Pour en retrouver un, relevez son code à nouveau.
no-codes = Aucun code trouvé. L’élève l’obtient avec « { hand-in } », et il commence par GUESS1. Une salle a son propre téléchargement pour le carnet.
after-words = { $place }, après « { $words } »
code-damaged = Un code est abîmé ou coupé ({ $place }). Demandez qu’on le renvoie.
code-newer = Un code vient d’une version plus récente de guesswork, ou son début est abîmé ({ $place }).
codes-unreadable = Il n’a pas de texte lisible. Collez les codes, ou enregistrez-le en texte ou en CSV.
codes-too-large = Il dépasse la limite de { $limit } Mio. Découpez-le.
bad-marks-file = Ces notes d’une salle sont abîmées, ou d’une version plus récente de guesswork. Téléchargez-les à nouveau.
merged-marks = Le carnet de notes a changé.
merged-deletions = Rendus partis avec ce qui a été effacé sur l’autre appareil : { $count }.
merged-orphans = Ceux qui n’étaient qu’ici attendent dans « { collect } ».
backup-with-marks = { $contents }, avec le carnet de notes
