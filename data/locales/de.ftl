### German. A language model wrote this translation of en.ftl.

## This language

interface-name = Deutsch
interface-direction = ltr
language-name = { $key ->
    [english] Englisch
    [klingon] Klingonisch
    [amharic] Amharisch
    [arabic] Arabisch
    [azerbaijani] Aserbaidschanisch
    [bulgarian] Bulgarisch
    [bengali] Bengalisch
    [bosnian] Bosnisch
    [catalan] Katalanisch
    [czech] Tschechisch
    [welsh] Walisisch
    [danish] Dänisch
    [german] Deutsch
    [greek] Griechisch
    [esperanto] Esperanto
    [spanish] Spanisch
    [estonian] Estnisch
    [persian] Persisch
    [finnish] Finnisch
    [filipino] Filipino
    [french] Französisch
    [irish] Irisch
    [galician] Galicisch
    [gujarati] Gujarati
    [hausa] Hausa
    [hebrew] Hebräisch
    [hindi] Hindi
    [croatian] Kroatisch
    [hungarian] Ungarisch
    [indonesian] Indonesisch
    [icelandic] Isländisch
    [italian] Italienisch
    [japanese] Japanisch
    [kannada] Kannada
    [korean] Koreanisch
    [latin] Latein
    [lithuanian] Litauisch
    [latvian] Lettisch
    [malayalam] Malayalam
    [marathi] Marathi
    [malay] Malaiisch
    [maltese] Maltesisch
    [norwegian] Norwegisch
    [dutch] Niederländisch
    [nynorsk] Nynorsk
    [punjabi] Pandschabi
    [polish] Polnisch
    [portuguese] Portugiesisch
    [romanian] Rumänisch
    [russian] Russisch
    [slovak] Slowakisch
    [slovenian] Slowenisch
    [albanian] Albanisch
    [serbian] Serbisch
    [swedish] Schwedisch
    [swahili] Swahili
    [tamil] Tamil
    [telugu] Telugu
    [thai] Thai
    [turkish] Türkisch
    [ukrainian] Ukrainisch
    [urdu] Urdu
    [vietnamese] Vietnamesisch
    [yoruba] Yoruba
    [chinese] Chinesisch
   *[other] { $name }
}

## Names

motto = Wortspiele mit deinen eigenen Listen
game-name = { $game ->
    [puzzle] Worträtsel
    [quiz] Klingonisch-Quiz
   *[title] Buchtitel
}
game-summary = { $game ->
    [puzzle] errate das geheime Wort
    [quiz] schreib die Übersetzung
   *[title] errate die Wörter eines Titels
}
quiz-summary-without-clues = schreib das Wort
quiz-in-language = { $language }-Quiz
quiz-in-no-language = Quiz
way-name = { $way ->
    [tiles] Steine
    [choice] Auswahl
    [any] Jedes Kind wählt
    [learn] Lernen
   *[typing] Schreiben
}
way-summary = { $way ->
    [tiles] tippe seine Buchstaben der Reihe nach an
    [choice] wähle es aus vieren
    [any] eine der drei Arten
    [learn] wähle jedes Wort, dann lege es, dann schreib es
   *[typing] schreib das ganze Wort
}
answer-by = Antworten: { $ways }
evil-puzzle = Fieses Worträtsel
test = Test
daily = Tagesrätsel
daily-summary = die drei Runden von heute
daily-begun = angefangen: { $played } von { $all } Runden gespielt
daily-over = heute gespielt: { $won } von { $all } gewonnen
review = Wiederholen
review-summary = { $count ->
    [0] nichts ist dran
    [one] { $count } Karte ist dran
   *[other] { $count } Karten sind dran
}
cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
guesses = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
attempts = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
tries = { attempts }

## Clues

clue = Hinweis: { $clue }
category = Kategorie: { $name }
author = Geschrieben von: { $author }
year = Jahr: { $year }
year-bc = Jahr: { $year } v. Chr.
genre = Genre: { $genre }
subtitle = Untertitel: { $subtitle }
in-full = Vollständig: { $answer }
question = Was heißt „{ $clue }“ auf { $language }?
question-in-no-language = Wie heißt das Wort für „{ $clue }“?
scramble = Ordne diese Buchstaben: { $letters }
media-question = Wie heißt das auf { $language }?
media-question-in-no-language = Was ist das?
dictation-question = Schreib das Wort, das du hörst.
look-question = Schau das Wort an, deck es ab und schreib es.
dictation-choice = Welches Wort hörst du?
look-choice = Schau das Wort an, deck es ab und finde es.
reading = Lesung: { $reading }
deck-of-card = Stapel: { $name }
notes = Notizen: { $notes }
by-reading = Dieses Wort wird mit seiner Lesung gespielt.
choices = Zur Auswahl: { $keys }
word-count = Der Titel hat { words }.

## A round

board-caption = { $game ->
    [puzzle] Die Antwort ist bisher
    [quiz] Tipp:
   *[title] Der Titel ist bisher
}
request = { $game ->
    [puzzle] Rate einen Buchstaben
    [quiz] Deine Antwort
   *[title] Rate ein Wort aus dem Titel
}
remaining = { $game ->
    [puzzle] Noch { guesses }
   *[other] Noch { attempts }
}
which-consonant = Mit welchem Konsonanten möchtest du üben?
not-a-consonant = Bitte gib einen klingonischen Konsonanten ein: { $consonants }

## Verdicts

answer-right = Richtig!
answer-wrong = Leider falsch!
    .gentle = Nicht ganz. Guter Versuch!
title-word-right = Richtig! „{ $typed }“ kommt im Titel vor.
title-word-wrong = Falsch. „{ $typed }“ kommt im Titel nicht vor.
    .gentle = Nein, „{ $typed }“ kommt im Titel nicht vor.
title-word-near = Fast: „{ $typed }“ ähnelt dem { $number }. Wort des Titels.
title-right = Richtig! „{ $typed }“ ist der Titel.
title-wrong = Falsch. „{ $typed }“ ist nicht der Titel.
    .gentle = Nein, „{ $typed }“ ist nicht der Titel.
title-right-words = Wörter davon, die im Titel vorkommen: { $count }.
letter-found = Ja, das Wort hat ein { $letter }.
letter-missed = Nein, das Wort hat kein { $letter }.
letter-repeated = Du hattest { $letter } schon. Das hat einen Versuch gekostet.
word-wrong = Nein, das Wort ist nicht { $typed }.
letter-shown = Tipp: Das Wort hat den Buchstaben { $letter }.
word-shown = Tipp: Im Titel kommt das Wort „{ $word }“ vor.
overruled = Zählt als richtig.
other-meaning = „{ $typed }“ bedeutet „{ $meaning }“.
other-spelling = { other-meaning }
    .gentle = „{ $typed }“ ist das Wort in „{ $meaning }“
other-card = „{ $typed }“ ist die Antwort einer anderen Karte.
    .gentle = „{ $typed }“ ist ein anderes Wort aus deiner Liste.
near-accents = Fast: Achte auf die Akzente.
near-case = Fast: Achte auf große und kleine Buchstaben.
near-slip = Fast: Ein Buchstabe stimmt nicht.
near-short-word = Fast: Ein Buchstabe stimmt nicht. Bei einem kurzen Wort wird daraus ein anderes Wort.
near-substitute = Fast: { $typed } steht für { $letter }.
near-kana = Fast: Das schreibt man mit den anderen Kana.
near-reading = Fast: Das ist die Lesung.
near-missing-article = Fast: Der Artikel fehlt.
near-added-article = Fast: Die Karte hat keinen Artikel.
near-wrong-article = Fast: Der Artikel ist falsch.
near-ending = Fast: Achte auf die Endung.
near-umlaut = Fast: Achte auf die Umlaute.
near-tone = Fast: Achte auf die Töne.
near-vowel-marks = Fast: Achte auf die Vokalzeichen.
near-stress = Fast: Achte auf die Betonung.
near-voicing = Fast: Achte auf die Zeichen ゛ und ゜.
near-marks = Fast: Achte auf die Zeichen an den Buchstaben.
near-swap = Fast: Zwei Buchstaben sind vertauscht.
near-spacing = Fast: Achte auf Leerzeichen und Bindestriche.
near-apostrophe = Fast: Achte auf den Apostroph.
near-punctuation = Fast: Achte auf die Satzzeichen.
near-number = Fast: Achte auf die Zahl.
near-digits = Fast: Die Karte hat die Ziffern einer anderen Schrift.
near-character = Fast: Achte auf die Schriftzeichen.
near-number-sign = Fast: Hat die Zahl ein Komma oder einen Punkt?
near-half-space = Fast: Achte auf die Halbabstände.
near-contraction = Fast: Es sind dieselben Wörter, aber einmal in der Kurzform.
near-nasal = Fast: Die Karte schreibt den Nasal auf die andere Art.
near-look-alike = Fast: Ein Buchstabe sieht richtig aus, ist aber aus einem anderen Alphabet.
near-l-for-i = Fast: I ist ein großes i, und l ist ein kleines L.
near-with-spelling = { $fault } Man schreibt es so: { $spelling }
you-typed = Deine Antwort war { $typed }

## Moves that are refused

not-a-letter = { $count ->
    [1] Bitte gib einen Buchstaben ein. Das hat nichts gekostet.
   *[other] Bitte gib einen Buchstaben ein oder das ganze Wort mit { $count } Buchstaben. Das hat nichts gekostet.
}
foreign-letter = In diesem Alphabet gibt es kein { $letter }. Das hat nichts gekostet.
no-word = Bitte gib ein Wort ein. Das hat nichts gekostet.
word-repeated = Du hast „{ $word }“ schon versucht oder gesehen. Das hat nichts gekostet.
another-word = „{ $typed }“ bedeutet das auch, aber gesucht ist ein anderes Wort. Das hat nichts gekostet.
not-in-reading = { by-reading } Das hat nichts gekostet.
no-hint-on-last = Beim letzten Versuch gibt es keinen Tipp. Das hat nichts gekostet.
no-hint-left = Noch ein Tipp würde alles verraten. Das hat nichts gekostet.
too-long = Das ist länger als die erlaubten 4 KiB. Bitte versuch es noch einmal.
synonym-kept = „{ $typed }“ zählt bei dieser Karte ab jetzt als richtig.
made-easy = Die letzte Karte ist als leicht markiert.
suspended = Die Karte ist weggelegt. { $naming ->
    [fields] Auf der Seite „Statistik“ holst du sie zurück.
   *[flags] Mit guesswork review --restore holst du sie zurück.
}
undone = Rückgängig gemacht.
not-known = Du kannst eine Karte nur als leicht markieren, wenn sie sofort richtig war.
nothing-to-undo = Es gibt nichts rückgängig zu machen.
no-verdict = Es gibt keine Bewertung zum Ändern. Das hat nichts gekostet.
round-over = Diese Runde ist vorbei.
round-not-over = Diese Runde ist noch nicht vorbei.

## The end of a round

puzzle-won = Gut gemacht! Du hast das Wort { $answer } gefunden!
puzzle-lost = Nicht ganz, das richtige Wort war { $answer }. Viel Glück beim nächsten Mal!
puzzle-quit = Das Wort war { $answer }.
quiz-answer = Die richtige Antwort ist { $answer }
title-won = Gut gemacht! Du hast den ganzen Titel gefunden.
title-lost = Du hast keine Versuche mehr.
title-answer = Der Titel ist { $answer }
title-score = Du hast { $guessed } von { $words } Wörtern des Titels erraten und { attempts } gebraucht.
won-with-help = Du hast mit Hilfe gewonnen. Übe das also noch einmal.
lacks-capital = In deiner Liste ist es großgeschrieben: { $answer }
meaning = { $answer }: { $clue }

## Instructions

instructions-puzzle =
    Willkommen beim Worträtsel! Ich denke an ein geheimes Wort.
    Errate es Buchstabe für Buchstabe. Ich zeige dir, welche Buchstaben du gefunden hast und welche noch fehlen.
    Du hast { guesses }. Ein falscher Buchstabe kostet einen Versuch. Ein Buchstabe, den du schon hattest, auch.
    Viel Glück!
how-to-play = So geht’s
instructions-quiz = Schreib das Wort, nach dem ich frage. Du hast { attempts }. Nach jedem Fehler bekommst du einen größeren Tipp.
instructions-find = Finde das Wort, nach dem ich frage. Du hast { attempts }. Nach jedem Fehler bekommst du einen größeren Tipp.
instructions-learn = Erst wählst du jedes Wort aus, dann legst du es aus Steinen, dann schreibst du es. Ein verpasstes Wort kommt bald wieder.
instructions-test = Das ist ein Test. Du hast für jedes Wort einen Versuch. Danach zeigt deine Lehrkraft die Bewertung.
instructions-review = Zum Wiederholen: { $due } dran und { $new } neu. Brauchst du einen Tipp oder noch einen Versuch, kommt die Karte wieder.
    .gentle = Schreib jedes Wort. Ein verpasstes kommt wieder, damit du es noch einmal versuchen kannst.
instructions-title =
    Willkommen beim Spiel Buchtitel! Ich denke an ein Buch. Errate die Wörter im Titel, einzeln oder alle auf einmal.
    Du hast { attempts }. Jedes neue Raten kostet einen Versuch. Schreib QUIT, um aufzuhören und die Antwort zu sehen.
instructions-evil = Dieses Rätsel ist fies: Mein Wort steht nicht fest. Ich tausche es aus, wann immer es dadurch für dich schwerer wird. Aber es passt immer zu dem, was ich dir gezeigt habe.
evil-chance = Bestmögliche Chance: { $chance }. Passende Wörter: { $count }.
evil-beatable = Mit gutem Spiel gewinnst du noch.
evil-escaping = Jetzt kann ich entwischen.

## A session

round-of = Runde { $number } von { $count }
step-of = Schritt { $number } von { $count }
round-number = Runde { $number }
number-of = Nummer { $number } von { $count }
cards-left = Noch { cards }
rounds-won = { $count } gewonnen
score = Ergebnis: { $won } von { rounds }.{ $helped ->
    [0] { "" }
   *[other] { " " }Mit Hilfe gewonnen: { $helped }.
}
daily-heading = guesswork Tagesrätsel { $date }
daily-replay = Du hast dieses Tagesrätsel schon gespielt. Eine Wiederholung zählt nicht, dein erstes Ergebnis bleibt.
daily-part-replay = Du hast dieses Tagesrätsel schon angefangen. Es zählen nur die Runden, die du noch nicht gesehen hast.
daily-won-elsewhere = Diese Runde wurde inzwischen anderswo gewonnen. Das erste Ergebnis zählt.
daily-lost-elsewhere = Diese Runde wurde inzwischen anderswo verloren. Das erste Ergebnis zählt.
reviewed-elsewhere = Diese Karte wurde inzwischen anderswo wiederholt, daher zählt diese Antwort nicht.
daily-not-played = { $name }: nicht gespielt
daily-won = { $name }: gewonnen
daily-helped = { $name }: mit Hilfe gewonnen
daily-lost = { $name }: verloren
daily-quit = { $name }: aufgehört
review-done = { $days ->
    [1] Jetzt ist nichts mehr dran. Die nächste Karte kommt morgen, am { $date }.
   *[other] Jetzt ist nichts mehr dran. Die nächste Karte kommt in { $days } Tagen, am { $date }.
}
review-limited = Das ist genug für heute. { $count ->
    [one] Eine Karte ist noch dran und wartet
   *[other] { $count } Karten sind noch dran und warten
} bis morgen.
new-card = Neue Karte
answer-in = Antworte auf { $language }.
other-side = Was steht auf der Rückseite dieser Karte?
klingon-letters = Klingonische Buchstaben und Laute
klingon-rules =
    Die Großschreibung ändert sich nie, auch nicht am Satzanfang. D, H, I, Q und S sind immer groß, und q und Q sind zwei Buchstaben.
    ch, gh, ng und tlh sind je ein Buchstabe, der Apostroph auch. I ist ein großes i, und l ist ein kleines L.
    Die Vokale klingen wie in Vater, Bett, bitte, Boot und gut. ch ist tsch, j ist dsch, v ist w, y ist j, und w klingt wie im Englischen. Dazu kommen:
say-it = Aussprache: [{ $signs }]
letter-is = { $letter }: { $sound }
klingon-sound = { $letter ->
    [D] ein d mit zurückgebogener Zunge
    [gh] ein weiches Gurgeln
    [H] das ch in Bach
    [ng] das ng in singen
    [q] ein k tief im Rachen
    [Q] ein k tief im Rachen, das in ein Kratzen übergeht
    [r] ein gerolltes r
    [S] ein sch mit zurückgebogener Zunge
    [tlh] ein t, das an den Zungenseiten entweicht
   *[other] die kleine Pause in be-achten
}
show-answer = Antwort zeigen
card-says = Auf der Karte steht
how-well = Wie gut wusstest du es?
grade-name = { $grade ->
    [1] Nochmal
    [2] Schwer
    [3] Gut
   *[4] Leicht
}
interval-soon = gleich
interval-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
interval-months = { $count } Monate
interval-years = { $count } Jahre
not-a-grade = Bitte tippe 1, 2, 3 oder 4.
nothing-to-flip = Diese Karte hat keine Frage zum Umdrehen. Das hat nichts gekostet.
key-flip = diese umdrehen
instructions-flip = Zu wiederholen: { $due } fällig und { $new } neu. Denk an die Antwort, sieh sie dir an und sag, wie gut du sie wusstest.
review-buried = Karten, die bis morgen warten, weil die heutigen sie verraten würden: { $count }.
leech = Diese Karte ist eine harte Nuss: Du hattest sie zuletzt mindestens { $count }-mal falsch. @ legt sie weg.
    .gentle = Dieses Wort ist knifflig. Lass dir helfen, oder leg es erst einmal weg.
started-from = { $deck }: beginnt mit dem Verlauf von { $original } und hat ab jetzt einen eigenen
took-over = { $deck }: aus Anki den Verlauf von { cards } übernommen, mit { $reviews ->
    [one] { $reviews } Wiederholung
   *[other] { $reviews } Wiederholungen
}{ $suspended ->
    [0] { "" }
    [one] { " " }und { $suspended } weggelegten Karte
   *[other] { " " }und { $suspended } weggelegten Karten
}{ $doubles ->
    [0] { "" }
    [one] ; { $doubles } Anki-Karte ausgelassen, die dasselbe fragt wie eine andere
   *[other] ; { $doubles } Anki-Karten ausgelassen, die dasselbe fragen wie eine andere
}
taking-over = Übernahme aus Anki
review-empty = Nichts ist dran. { $naming ->
    [fields] Neue Karten kommen, wenn du eine Liste und dann „Wiederholen“ wählst.
   *[flags] Neue Karten kommen, wenn du einen Stapel angibst und --new größer als 0 ist.
}
review-unfinished = Noch { cards } zum Wiederholen.
passed-over = { $deck }: { cards } übersprungen { $reason ->
    [one-word] (der Titel hat nur ein Wort)
    [many-words] (mehr verschiedene Wörter als Versuche)
    [no-letters] (keine Buchstaben zum Raten)
    [media] (der einzige Hinweis ist ein Bild oder ein Ton)
   *[dictionary] (Namen, Besitzformen oder Wörter mit weniger als vier Buchstaben)
}

## The coach

coach = Coach
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
coach-fitted = { $count ->
    [0] Kein bekanntes Wort passte
    [one] { words } passte
   *[other] { words } passten
}
coach-hint = Tipp: { coach-fitted }.
coach-guess = { $guess }: { coach-fitted }.
coach-best = Deine Gewinnchance war damit { $chance }. Besser ging es nicht.
coach-wasted = Das war ein verschenkter Versuch, aber deine Chance blieb bei { $chance }.
coach-not-best = Deine Gewinnchance war damit { $chance }. Am besten war { $best } mit { $best_chance }.
coach-hit = Treffer.
coach-lucky-hit = Ein Glückstreffer.
coach-miss = Daneben.
coach-sure-miss = Sicher daneben: Keines davon hat ihn.
coach-unlucky-miss = Daneben, das war Pech.
coach-repeat = Das hattest du schon.
coach-nothing = Es gab keine Buchstaben, die der Coach bewerten konnte.
skill-best = Können: Deine Buchstaben waren so gut wie die vom Coach.
skill-wasteful = Können: Du hast keine Chance verschenkt, aber nicht jeder Buchstabe konnte treffen.
skill-good = Können: gut. Deine Buchstaben haben deine Gewinnchance nur um { points } gesenkt.
skill-poor = Können: Deine Buchstaben haben deine Gewinnchance insgesamt um { points } gesenkt.
luck-unknown-word = Glück: Der Coach kennt dieses Wort nicht. Er hat mit den Wörtern gerechnet, die er kennt.
luck-evil = Glück: Es gab keins, denn das Wort ist dir ausgewichen.
luck-good = Glück: auf deiner Seite. Was die Buchstaben aufgedeckt haben, hat dir { points } gebracht.
luck-bad = Glück: gegen dich. Was die Buchstaben aufgedeckt haben, hat dich { points } gekostet.
luck-even = Glück: etwa so viel wie Pech.
coach-by-category = Der Coach hat mit der Kategorie { $name } gerechnet ({ words }).
coach-by-list = Der Coach hat mit der Liste { $name } gerechnet ({ words }).
coach-by-dictionary = Der Coach hat mit dem Wörterbuch { $name } gerechnet ({ words }).
coach-no-clue = Den Hinweis kann er nicht lesen. Vielleicht wusstest du es also besser.

## Mending a list

field-language = Sprache der Antworten
field-reverse = Antworten und Hinweise tauschen
field-sheet = Tabellenblatt
field-tag = Kategorie, Regal oder Schlagwort
field-header = Erste Zeile
field-header-yes = Namen der Spalten
field-header-no = Eine Karte
field-separator = Trennzeichen
field-encoding = Zeichenkodierung

## What was found in a list

finding-columns = Spalten
card-field = { $field ->
   *[answer] Antwort
    [title] Titel
    [clue] Hinweis
    [category] Kategorie
    [author] geschrieben von
    [year] Jahr
    [genre] Genre
    [subtitle] Untertitel
    [tags] Schlagwörter
    [reading] Lesung
    [notes] Notizen
}
skipped-rows = { $count ->
    [one] { $count } Zeile übersprungen
   *[other] { $count } Zeilen übersprungen
}

## A round in a browser

blank = Lücke
space = Leerzeichen
rounds-finished = Beendete Runden
guess-button = Raten
whole-word-here = Hier das ganze Wort
check-button = Prüfen
send = Senden
tap-tiles = Tippe die Steine der Reihe nach an
type-tiles = Schreib sie der Reihe nach
take-back-tile = Einen zurück
which-way = Wie möchtest du antworten?
other-way = Oder antworte anders:
hint-button = { $game ->
    [puzzle] Tipp (kostet 1 Versuch)
   *[other] Tipp (kostet 1 Versuch)
}
past-guesses = Bisherige Versuche
letters = Buchstaben
special-letters = Besondere Buchstaben
key-right = { $letter }, richtig
key-wrong = { $letter }, falsch
next-round = Nächste Runde
next-card = Nächste Karte
finish = Beenden
see-summary = Dein Ergebnis ansehen
finished = Fertig
so-far = Noch nicht fertig
finished-with-name = Fertig, { $name }!
nothing-to-practise = Es gibt nichts zu üben. Gut gemacht!
all-practised = Du hast alle geübt. Gut gemacht!
nothing-finished = Keine Runde wurde beendet.
to-practise = Zum Üben
practise-these = Diese Wörter üben
practising = Übung
picture = Bild als Hinweis
sound = Ton
skip = Ich weiß es nicht
give-up = Aufgeben
    .gentle = { skip }
give-up-question = Diese Runde aufgeben?
give-up-warning = Sie zählt dann als falsch. Für eine Pause geh einfach: Dein Stand bleibt gespeichert.
give-up-yes = Ja, zeig mir die Antwort
keep-playing = Weiterspielen
resume = Weiterspielen
look-heading = Schau dir die Wörter an
ready = Ich bin bereit
handed-in = Dein Test ist abgegeben.
wait-for-marks = Deine Bewertung steht hier, sobald deine Lehrkraft sie zeigt.
hidden-for-test = Diese Wörter sind für einen Test verdeckt.
test-paused = Der Test ist angehalten. Du kannst weitermachen, wenn deine Lehrkraft ihn wieder öffnet.
answer-too-late = Der Test war schon vorbei, darum zählt diese Antwort nicht.
answer = Antwort
you-wrote = Du hast geschrieben
right-spelling = So ist es richtig
mark = Bewertung
mark-right = ✓ Richtig
mark-wrong = × Falsch
    .gentle = × Noch nicht
mark-not-reached = Nicht erreicht
teams = Teams
team = Team { $number }
your-turn = ihr seid dran
winner = gewinnt!
draw = unentschieden
offline = Die Verbindung ist weg. Neuer Versuch…
comfort = Schrift und Stimme
comfort-size = Schriftgröße
comfort-letters = Buchstabenabstand
comfort-lines = Zeilenabstand
comfort-tint = Farbe der Seite
comfort-speed = Sprechtempo
comfort-voice = Stimme
comfort-level = { $level ->
   *[usual] Normal
    [large] Groß
    [larger] Sehr groß
    [wide] Weit
    [wider] Sehr weit
    [slow] Langsam
    [fast] Schnell
}
tint-name = { $tint ->
   *[none] Normal
    [cream] Creme
    [blue] Blau
    [green] Grün
    [pink] Rosa
}
voice-best = Die beste hier
voice-none = Keine: Wort zeigen
comfort-kept = Dieses Gerät merkt sich deine Wahl.
comfort-done = OK

## Worksheets

paper-instructions = { $game ->
    [puzzle] Ergänze in jedem Wort die fehlenden Buchstaben.
    [quiz] Schreib jede Antwort auf ihre Linie.
   *[title] Ergänze in jedem Titel die fehlenden Wörter.
}
name = Name
answer-key = Lösungen
script-heading = Zum Vorlesen
paper-has-fewer = Dieses Blatt hat nur { cards } statt { $asked }. Mehr hat die Liste für dieses Spiel nicht.
paper-translate = Schreib alles auf { $language }.
paper-unscramble = Ordne die Buchstaben zu einem Wort.
paper-dictation = Hör dir jedes Wort an und schreib es zu seiner Nummer.
paper-listen = Hör zu:
word-bank = Wörterkasten
look-cover = Anschauen, abdecken, schreiben, prüfen
look-cover-instructions = Schau das Wort an und sprich es. Deck es ab, schreib es auf und prüfe es dann.
look-at-it = Anschauen
try-number = Versuch { $number }
print = Drucken
on-paper = Auf Papier
field-title = Titel
field-bank = Mit Wörterkasten
field-kind-of-sheet = Art des Blatts
sheet-game = Das Spiel zum Ausfüllen
sheet-test = Ein Test mit Nummern und Vorlesetext
field-large = Großdruck

## Checking a list in a browser

choose-game = Wähle das Spiel
field-game = Spiel
field-rounds = Runden
field-guesses = Versuche
field-attempts = Versuche
field-marking = Bewertung im Quiz
field-answer-by = Wie im Quiz geantwortet wird
field-hide = Die Liste nicht vorher ansehen lassen
extent = { rounds }, { $each } pro Runde.
extent-of-learn = { cards } zum Lernen, in je drei Schritten. Gewertet wird das erste Schreiben jeder Karte.
drawn-from = Gezogen wird aus { cards }.
without-voice = Ein Gerät ohne Stimme zeigt jedes Wort zum Ansehen und Abdecken. Die Ergebnisse sagen das nicht.
marking-strict = Streng
marking-lenient = Mild: Akzente und kleine Fehler verzeihen
as-found = Wie erkannt
all = Alle
print-worksheet = Arbeitsblatt drucken
read-again = Noch einmal lesen
rounds-not-a-number = Gib für die Runden eine Zahl von 1 bis { $most } ein
guesses-not-a-number = Gib für die Versuche eine Zahl von 1 bis { $most } ein
pasted-words = Eingefügte Wörter

## Joining a room

join-heading = Einen Raum betreten
room-code = Raumcode
go = Los
no-such-code = Kein Raum hat diesen Code. Bitte prüfe ihn.
join = Mitmachen
own-pace = { rounds }, in deinem Tempo.
your-name = Dein Name
name-for-marks = Wenn du hier gespielt hast, gib deinen Namen ein, um deine Ergebnisse zu sehen.
see-my-marks = Meine Ergebnisse ansehen
nobody-by-that-name = Unter diesem Namen hat hier niemand gespielt, und zum Beitreten ist es zu spät.
join-first = Bitte betritt zuerst den Raum. Dafür müssen Cookies erlaubt sein.
you-were-removed = Deine Lehrkraft hat dich aus diesem Raum entfernt.
look-first = Zuerst die Wörter anschauen
look-at-list = Die Wörter anschauen
not-me = Du bist nicht { $name }?
go-on-as = Weiter als { $name }
old-tab = Diese Seite gehörte jemand anderem. Darum ist nichts passiert. Bitte gib deinen Namen ein.
this-is-your-pin = Deine PIN ist { $pin }. Damit bekommst du dein Spiel zurück.
played-before = Hast du hier schon gespielt, { $name }?
pin-how = Jemand macht schon mit diesem Namen mit. Wenn du das warst, gib die PIN ein, die du bekommen hast. Deine Lehrkraft kann sie nachschauen.
your-pin = Deine PIN
get-my-game = Mein Spiel zurückholen
another-namesake = Ich heiße auch { $name }
wrong-pin = Die PIN stimmt nicht. Versuch es noch einmal oder frag deine Lehrkraft.
too-many-pins = Das waren zu viele Versuche. Warte eine Minute und frag deine Lehrkraft nach der PIN.
test-over = Dieser Test ist vorbei.
room-unplayable = Dieser Raum ist beschädigt. Hier kann man nicht spielen.
room-closed = Dieser Raum ist geschlossen.
room-full = Dieser Raum ist voll. Mehr als { $limit } können nicht mitmachen.
name-empty = Bitte gib einen Namen ein.
name-too-long = Der Name darf höchstens { $limit } Zeichen haben.

## The board

board = Tafel
board-gone = Diesen Raum gibt es nicht mehr. Er wurde gelöscht, oder der Server hat ihn verloren.
how-to-join = So machst du mit
join-go-to = Geh auf { $address } und schreib
join-or-scan = oder scanne das Bild oder öffne { $link }
qr-code = QR-Code
reach-warning = Nur dieser Computer erreicht diesen Server. Für Handys und andere Computer: Beende ihn und starte { $command }. Deine Räume bleiben erhalten.
players = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
played-of = { $played } von { $count }

## For a teacher

paste-label = In jeder Zeile ein Wort, oder ein Wort, ein Komma und ein Hinweis, etwa die Bedeutung
paste-button = Diese Wörter nehmen
play-here = Auf diesem Bildschirm spielen
the-class = Die Klasse
whole-class = Mit der ganzen Klasse
no-teams = Keine Teams
cancel = Abbrechen
sheet-gone = Dieses Arbeitsblatt ist nicht hier. Eine Lehrkraft kann es auf der Seite der Spielleitung neu erstellen.

## Requests that are refused

sorry = Tut mir leid
go-back-or = Geh zurück und versuch es noch einmal, oder { $link }.
join-link = betritt einen Raum
not-found = Diese Seite oder diesen Raum gibt es nicht. Prüfe den Link oder frag nach dem Code.
too-fast = Das waren zu viele Versuche aus diesem Netzwerk. Warte eine Minute oder nimm den Link zum Raum.
not-saved = Das konnte nicht gespeichert werden und zählt darum nicht. Bitte versuch es noch einmal.
unreadable-form = Das Formular konnte nicht gelesen werden.
other-site = Das Formular kam von einer anderen Website. Darum ist nichts passiert.
too-slow = Das hat zu lange gedauert. Bitte versuch es noch einmal.

## Review and the menu

home-stats = Statistik
home-stats-summary = Siege und Serien
key-easy = leicht
key-undo = rückgängig
key-suspend = weglegen
key-overrule = ich hatte recht

## Stats

stats-empty = Noch ist keine Runde gespeichert. Spiel eine zu Ende, dann siehst du sie hier.
stats-rounds = Runden
stats-won = Siege
stats-in-a-row = in Folge gewonnen
stats-most-in-a-row = Rekord in Folge
stats-daily-streak = { $count ->
    [one] In Folge gespielt: { $count } Tag
   *[other] In Folge gespielt: { $count } Tage
}
stats-weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
stats-cards = Karten: { $due } dran, { $learned } gelernt, { $seen } gesehen. Nächste Wiederholungen:
stats-today = heute
stats-later = später
stats-hardest = Die schwersten Wörter:
stats-missed = { $missed } von { $count } falsch

## The page

home = Start
evil-summary = das Wort weicht dir aus
your-lists = Deine Listen
built-in-lists = Fertige Listen
open-list = Liste hinzufügen
open-list-how = Die Datei kann ein Text, eine Tabelle, ein Dokument oder ein Anki-Stapel sein. Du kannst sie auch hierher ziehen. Sie bleibt auf diesem Gerät.
keep-list = Diese Liste behalten
file-not-kept = Die Datei, die du angesehen hast, wurde nicht behalten. Wähle sie noch einmal, um sie zu behalten.
list-name = Name der Liste
mend-list = Ansehen, wie sie gelesen wurde
remove-list = Diese Liste entfernen
learn-list = behalte sie, jeden Tag ein bisschen
spelling = Diktat
spelling-summary = hör jedes Wort und schreib es auf
hear = Anhören
hear-again = Noch mal
hear-slower = Langsamer
look-at-word = Wort anschauen
cover-word = Abdecken
says-words = Jedes Wort nach der Bewertung vorlesen
remote-voice = Die einzige Stimme für diese Sprache ist nicht auf diesem Gerät. Das Wort würde also über das Internet gesendet. Willst du sie benutzen?
ask-coach = Den Coach fragen
play-again = Noch einmal spielen
class-goes-on = Dieses Spiel geht weiter, wo es heute aufgehört hat. Wähle für eine andere Klasse „{ start-again }“.
played-on-elsewhere = Dieses Spiel ist in einem anderen Tab weitergegangen, darum zählte das nicht. So steht es jetzt.
game-not-here = Dieses Spiel ist nicht mehr auf diesem Gerät.
game-list-changed = Die Liste wurde geändert, darum beginnt dieses Spiel von vorn.
start-again = Neu anfangen
start-again-warning = Deine bisherigen Ergebnisse gehen verloren.
copy = Kopieren
copied = Kopiert.
save-file = Als Datei speichern
your-result = Dein Ergebnis
for-teachers = Für Lehrkräfte
hand-out-how = Ein Spiel zum Verteilen ist eine Datei für Computer und enthält auch Bilder und Töne. Wer es darauf anlegt, findet darin die Antworten, wie in einem Link.
make-hand-out = Spiel zum Verteilen erstellen
make-scorm = Als SCORM-Paket erstellen
platform-missing = Es wurde keine Lernplattform gefunden. Deine Punkte werden nicht übermittelt.
platform-not-counted = Dieser Versuch ist vorbei oder wird nur angesehen. Nichts hier ändert deine Bewertung.
platform-failed = Die Lernplattform hat deine letzten Antworten nicht gespeichert. Prüfe die Verbindung und versuche es noch einmal, bevor du gehst.
try-again = Noch einmal versuchen
for-pupils = Zum Teilen und Üben
link = Link
make-link = Link erstellen
link-how = Ein Link mit QR-Code öffnet diese Karten auf jedem Handy, Tablet oder Computer.
scan-to-play = Scanne das mit der Kamera eines Handys oder Tablets, um zu spielen.
copy-link = Link kopieren
share-link = Teilen
try-link = Ausprobieren
link-holds = Die Karten stecken im Link selbst. Wenn du die Liste änderst, erstelle einen neuen Link.
link-has-some = Ein Link enthält höchstens { $most } Karten. Diese wurden aus den { $count } der Liste gezogen.
link-no-qr = Dieser Link ist zu lang für einen QR-Code.
link-too-long = Dieser Link hat { $length } Zeichen. Schulplattformen wie Google Classroom und Teams können einen mit mehr als { $limit } abschneiden.
link-cannot-hold = Diese Karten sind mehr als die { $limit } KiB, die ein Link fasst.
link-fewer = Nur { cards } senden
link-lacks-media = Ein Link kann keine Bilder oder Töne enthalten. Ein Spiel zum Verteilen enthält sie.
link-needs-media = Ein Link ist nicht möglich, weil diese Karten nur Bilder oder Töne als Hinweise haben. Ein Spiel zum Verteilen kann sie zeigen.
site-question = Wo ist deine guesswork-Website?
site-how = Ein Link öffnet eine Kopie von guesswork im Web, und das Projekt betreibt keine. Deine Schule kann mit dem Befehl „guesswork site“ eine auf jeden Webserver legen. Gib ihre Adresse einmal an. Gibt es keine, erstelle ein Spiel zum Verteilen.
field-site = Adresse der Website
change-site = Website ändern
use-site = Verwenden
bad-site = Das ist keine Adresse einer Website. Eine sieht so aus: https://school.example/words
link-not-opened = Dieser Link lässt sich nicht öffnen
link-missing = Dieser Link ist abgeschnitten und enthält keine Karten. Kopiere ihn ganz, mit allem nach dem #, oder lass ihn dir neu schicken.
link-cut-short = Dieser Link ist abgeschnitten, oder ein Teil fehlt. Kopiere ihn ganz, oder lass ihn dir neu schicken.
link-damaged = Dieser Link ist beschädigt. Kopiere ihn noch einmal ganz, oder lass ihn dir neu schicken.
link-newer = Dieser Link stammt aus einer neueren Version von guesswork, oder sein Anfang ist beschädigt. Geh online, warte eine Minute und lade diese Seite neu.
link-too-large = Dieser Link enthält mehr als die erlaubten { $limit } KiB. Bitte um einen mit weniger Karten.
open-guesswork = Zu den anderen Spielen
no-script = Dies ist ein Wortspiel, das JavaScript braucht. In einer Vorschau läuft es nicht. Speichere die Datei am Computer und öffne sie in einem Browser. Für ein Handy oder iPad bitte um einen Link.
too-old = Dieser Browser ist zu alt für guesswork, oder WebAssembly ist ausgeschaltet. Nötig ist mindestens Chrome oder Edge 105, Firefox 121 oder Safari 16.4 (iOS 16.4).
field-interface = Sprache des Programms
as-browser = Wie im Browser
field-seed = Startwert, um dieselben Karten noch einmal zu ziehen
settings = Einstellungen
translated-by-model = Die Übersetzungen hat ein Sprachmodell geschrieben.
restore-suspended = Weggelegte Karten zurückholen ({ $count })
not-stored = Dieser Browser speichert nichts. Du kannst weiterspielen, aber deine Listen und dein Fortschritt sind weg, wenn du diese Seite schließt.
progress-not-stored = Dein gespeicherter Fortschritt lässt sich nicht nutzen. Darum wird nichts mehr gespeichert. Du kannst weiterspielen. Lade eine Sicherung, dann geht es wieder.
working = Einen Moment…
could-not-read = Die Datei konnte nicht gelesen werden. Vielleicht ist sie beschädigt oder zu groß für diesen Browser. Nichts ist verloren.
package-not-here = { $name } stammt aus einem Anki-Stapel. Falls Bilder und Töne dazugehören, aktualisiere die Liste aus dieser Datei.

## Handing in

back = ← Zurück
who-is-playing = Wer spielt?
first-name-or-number = Dein Vorname oder deine Nummer
namesake-how = Heißt jemand in deiner Klasse genauso, schreib den ersten Buchstaben deines Nachnamens dazu.
i-am = Ich bin { $name }
name-has-played = Jemand hat das hier schon als { $name } gemacht. Warst du das, wähle „{ i-am }“. Sonst schreib den ersten Buchstaben deines Nachnamens dazu.
hand-in = Abgeben
finish-to-hand-in = Du kannst abgeben, wenn du alle Karten gespielt hast.
hand-in-how = Nichts wird von selbst gesendet. Schick das deiner Lehrkraft, oder lass sie den QR-Code scannen.
mark-of = { $right } von { $count } richtig
mark-helped = { $count } weitere mit Hilfe
mark-unplayed = { $count } nicht erreicht

### A pupil's page holds nothing below this line.

## Kept lists

difference = { $added } hinzugefügt, { $changed } geändert, { $removed } entfernt.
no-difference = Alle Karten sind gleich.
change-kind = { $kind ->
    [add] Karten hinzufügen
    [delete] Karten löschen
    [swap] Seiten tauschen
    [tag] Schlagwörter ändern
    [update] Aus Datei aktualisieren
    [settings] Einstellungen ändern
    [remove] Liste entfernen
   *[edit] Karten bearbeiten
}
list-removed = { $name } wurde entfernt.
list-is-empty = sie hat noch keine Karten
no-such-list = Diese Liste gibt es nicht mehr.
no-such-card = Diese Karte wurde gelöscht.
bad-list-name = Gib der Liste einen Namen mit höchstens { $limit } Zeichen.
name-taken = Du hast schon eine Liste namens { $name }. Wähle einen anderen Namen.
too-many-to-keep = Du kannst nur Listen mit höchstens { $limit } Karten behalten. Teile sie auf.
bad-card = Diese Karte lässt sich nicht speichern: { $reason }.
too-many-fields = sie hat mehr als { $most } Felder; schreib \| für ein |, das zu einem Feld gehört
skip-bad-year = das Jahr ist keine ganze Zahl
skip-no-clue-to-swap = es gibt keinen Hinweis zum Tauschen mit der Antwort
warn-unswapped = { $count ->
    [one] „{ $first }“ ausgelassen, weil es keinen Hinweis zum Tauschen gibt
   *[other] { $count } Karten ausgelassen, die keinen Hinweis zum Tauschen haben, zum Beispiel „{ $first }“
}

## How to read a list. $naming says whether an option is a flag, or a field on a form. A translation is only for forms.

option-no-header = „{ field-header }: { field-header-no }“
option-header = „{ field-header }: { field-header-yes }“
option-columns = „{ finding-columns }“
option-encoding = „{ field-encoding }“
option-language = „{ field-language }“
option-reverse = „{ field-reverse }“
option-separator = „{ field-separator }“
option-sheet = „{ field-sheet }“
option-tag = „{ field-tag }“

## What was assumed, and signs of a misreading

place-line = Zeile { $line }
place-cell = Zelle { $cell } im Blatt { $sheet }
place-entry = Eintrag { $entry }
place-note = Notiz { $note }
warn-much-unused = mehr als die Hälfte des Textes steht auf keiner Karte
warn-media-left-out = die Bilder und Töne bleiben weg; aus einem Spiel zum Verteilen werden nur die Wörter gelesen
warn-missing-clues = { $count ->
    [one] „{ $first }“ hat keinen Hinweis, die anderen Karten aber schon
   *[other] { $count } Karten haben keinen Hinweis, die anderen aber schon; die erste ist „{ $first }“
}
warn-hyphen = „{ $line }“ wurde am Bindestrich in Antwort und Hinweis geteilt
warn-whole-rows = manche Antworten sehen aus wie ganze Zeilen, zum Beispiel „{ $first }“
assumption = { $what } (ändern mit { $option })
assumed-encoding = als { $encoding } gelesen, weil es kein UTF-8 ist
assumed-despite-damage = als { $encoding } gelesen, obwohl einige Bytes nicht dazu passen
assumed-letters = Standardbuchstaben verwendet, weil es für „{ $asked }“ hier kein Alphabet gibt
assumed-header = { $place } als Kopfzeile gelesen
assumed-columns = Spalten { $answer } und { $clue } als Antwort und Hinweis gelesen
assumed-row-numbers = erste Spalte als Zeilennummern gelesen
assumed-joined = { $place } an den Hinweis darüber angehängt
assumed-not-one-to-a-line = nicht jede Zeile als eigene Karte gelesen
separator-name = { $name ->
    [tab] Tabulatoren
    [comma] Kommas
    [semicolon] Semikolons
    [pipe] „|“
    [colon] Doppelpunkte
    [space] Leerzeichen
    [brackets] Klammern
    [script] Wechsel des Alphabets
    [marked] Fettdruck oder Anführungszeichen
    [author] Autorenname
    [lines] Zeilenpaare
    [triples] jede dritte Zeile
    [paragraphs] Leerzeilen
   *[none] keine Trennung
}
assumed-unsplit = jede Zeile als eine Antwort gelesen; man könnte sie aber auch so trennen: { $rival }
assumed-split = so getrennt: { $chosen }; genauso gut möglich: { $rival }
assumed-no-header = { $place } als Karte gelesen, es könnte aber auch eine Kopfzeile sein
assumed-no-grid = { assumed-columns }, aber jede Zelle könnte auch ein eigenes Wort sein
assumed-books = als Bücherliste gelesen, mit den Titeln in Spalte { $answer }
assumed-no-books = als Antworten und Hinweise gelesen, es könnten aber auch Bücher sein

## Why a row was skipped

skipped-more = und { $count } mehr
with-advice = { $problem }; { $advice }
did-you-mean = meinst du { $name }?
advice-encoding = versuch es mit { option-encoding }
advice-no-header = mit { option-no-header } wird daraus eine Karte
advice-sheet = mit { option-sheet } kannst du es auswählen
advice-reverse = mit { option-reverse } spielst du in dieser Richtung
skip-empty-answer = die Antwort ist leer
skip-long-answer = die Antwort ist länger als { $limit } Zeichen
skip-long-detail = der Hinweis oder eine andere Angabe ist länger als { $limit } KiB
skip-damaged-character = die Antwort enthält ein beschädigtes Zeichen
skip-title-row = eine Titelzeile
skip-heading = eine Überschrift, die du bei { option-tag } wählen kannst
skip-repeated-header = noch einmal die Kopfzeile
skip-sheet-of-notes = ein Blatt mit Notizen oder Noten
skip-lacks-columns = der Tabelle fehlen die Spalten, die bei { option-columns } gewählt sind
skip-other-sheet = ein Blatt, das anders aufgebaut ist als das Hauptblatt
skip-prose = Text vor oder nach der Liste
skip-total = eine Summe
skip-hidden = im Tabellenblatt ausgeblendet
skip-substandard = als nicht standardsprachlich markiert
skip-calibre-guide = die Anleitung von Calibre
skip-header-note = eine Kopfzeile, aus der eine Notiz wurde
skip-note-lacks-fields = dem Notiztyp fehlen die Felder, die bei { option-columns } gewählt sind
skip-empty-cloze = die Lücke verdeckt keinen Text
skip-no-text = die Antwort hat keinen Text: nur ein Bild, einen Ton oder gar nichts
skip-latex = die Antwort ist LaTeX und lässt sich nicht eintippen
skip-reverse = die Umkehrung einer früheren Karte
skip-long-record = der Eintrag ist länger als 4 KiB
skip-empty-side = eine Seite des Paars ist leer
skip-needs-ending = ein Wortstamm, der ohne Endung kein Wort ist
skip-compound-part = nur ein Teil zusammengesetzter Wörter
skip-forbidden = als falsche Schreibweise markiert
skip-never-suggested = als „nie vorschlagen“ markiert, wie es bei Schimpfwörtern üblich ist
skip-no-letters = enthält keine Buchstaben

## Why a list cannot be read or played

kind-picture = ein Bild
kind-pdf = ein PDF
kind-utf32 = Text in UTF-32
kind-xml = eine andere XML-Datei als KVTML
kind-web-page = eine Webseite
kind-rich-text = ein RTF-Dokument
read-too-large = die Datei ist größer als die erlaubten { $limit } MiB; teile sie in kleinere Listen auf
read-other-file = das ist { $kind }, keine Liste; schreib die Wörter in eine Textdatei (UTF-8) oder eine Tabelle
read-other-document = das ist { $kind }, keine Liste; kopiere die Wörter in eine Textdatei oder eine Tabelle
read-not-text = das ist kein Text, keine Tabelle und kein Anki-Stapel; speichere die Liste in einem dieser Formate, oder wähle, falls es doch Text ist, eine { option-encoding } wie utf-16
read-backup = das ist eine Sicherung, keine Liste; öffne sie auf der Startseite
read-unknown-encoding = „{ $name }“ ist keine Zeichenkodierung; versuch es bei { option-encoding } mit utf-8, utf-16 oder windows-1252
read-damaged-archive = das Archiv ist beschädigt oder unvollständig; exportiere es noch einmal oder lade es neu herunter
read-other-archive = dieses Archiv ist keine Tabelle, kein Word-Dokument und kein Anki-Paket; entpacke es oder speichere die Liste als xlsx oder CSV
read-not-a-spreadsheet = das ist keine Tabelle; lass { option-sheet } weg
read-damaged-spreadsheet = die Datei ist beschädigt, durch ein Passwort geschützt oder keine Tabelle; speichere sie noch einmal als xlsx oder CSV
read-too-many-cells = die Tabelle hat mehr als die erlaubten { $limit } Millionen Zellen; kopiere die Liste in eine neue Tabelle
read-too-much-in-cells = die Zellen enthalten mehr als die erlaubten { $limit } MiB; teile die Tabelle auf
read-no-such-sheet = es gibt kein Blatt „{ $asked }“; wähle bei { option-sheet } eines von diesen: { $sheets }
read-damaged-collection = die Anki-Sammlung ist beschädigt; exportiere sie noch einmal aus Anki
read-too-many-fields = die Datei hat mehr als die erlaubten { $limit } Millionen Felder und Schlagwörter; exportiere jeden Stapel einzeln
read-fixed-columns = das ist ein Bibliotheksexport mit festen Spalten; lass { option-columns } weg
read-too-many-columns = { option-columns } braucht die Spalte der Antwort und die des Hinweises, zum Beispiel { option-columns } 2,1
read-no-such-column = es gibt keine Spalte „{ $asked }“; wähle bei { option-columns } eine Zahl von 1 bis { $width }
read-no-such-named-column = { read-no-such-column } oder einen dieser Namen: { $names }
read-damaged-xml = das XML ist beschädigt (in Zeile { $line }); korrigiere die Stelle oder speichere die Datei noch einmal
read-damaged-records = die Datei ist in Zeile { $line } beschädigt, zu tief verschachtelt oder hat zu viele Wiederholungen; korrigiere die Stelle oder speichere die Liste als CSV
read-document-too-large = das Dokument ist größer als die erlaubten { $limit } MiB; speichere die Liste als CSV
read-too-many-entries = das Dokument hat mehr als die erlaubten { $limit } Millionen Werte oder Zeilen; speichere die Liste als CSV
read-no-answer-column = keine Spalte ist die Antwort; wähle eine bei { option-columns }
read-other-database = das ist eine Datenbank, aber keine Anki-Sammlung und keine vocab.db von einem Kindle; exportiere die Wörter als CSV
read-xml-entities = das XML definiert Entitäten, die eine Liste nie braucht; entferne sie
read-xml-too-deep = das XML ist tiefer verschachtelt als die erlaubten { $limit } Ebenen; speichere die Datei noch einmal
read-xml-too-large = das XML hat mehr als die erlaubten { $limit } Millionen Knoten; teile die Datei auf
read-too-many-cards = die Liste hat mehr als die erlaubten { $limit } Millionen Karten; teile sie auf
read-too-much-in-cards = die Karten enthalten mehr als die erlaubten { $limit } MiB; teile die Liste auf
read-no-usable-cards = die Liste hat keine brauchbaren Karten ({ $row })
read-no-cards = die Liste hat keine Karten; schreib in jede Zeile ein Wort oder Antwort|Hinweis
or = oder
no-such-tag = keine Karte hat das Schlagwort { $asked }; versuch eines von diesen: { $tags }
no-tags = keine Karte hat das Schlagwort { $asked }; die Liste hat keine Schlagwörter, lass also { option-tag } weg
no-clues = die Karten haben keine Hinweise zum Tauschen mit den Antworten; lass { option-reverse } weg
no-letters = keine Antwort hat Buchstaben zum Raten; spiel das Quiz oder versuch es mit { option-reverse }
needs-media = alle Karten werden übersprungen, denn ihr einziger Hinweis ist ein Bild oder ein Ton, und das geht hier nicht

## The first screen, and a list's

more = Mehr
save = Speichern
saved = Gespeichert.
go-on-with = Weitermachen
home-games = Spiele
stats-calendar = Die letzten { $count } Wochen, mit einem farbigen Feld für jeden Tag, an dem du gespielt hast.
stats-cards-how = Eine Karte gilt als gelernt, wenn ihre letzte Wiederholung richtig war. Wird sie in beiden Richtungen gefragt, zählt sie doppelt.
stats-missed-how = Ein mit Hilfe gewonnenes Wort zählt auch als verpasst.
due-count = { $count } dran
new-count = { $count } neu
held-back-count = { $count } über der Tagesgrenze
not-kept-yet = noch nicht gespeichert
not-added-yet = Karten, die du noch nicht hinzugefügt hast
choose-files = Dateien wählen
start-empty = Leere Liste anlegen
new-list-name = Neue Liste
choose-several = Mehrere wählen
use-together = Zusammen verwenden
nothing-chosen = Kreuze zuerst mindestens eine an.
builtin-name = { $name ->
    [words] Alltagswörter
    [klingon] Klingonisch
    [books] Bücher
    [fruit] Obst
    [spanish] Spanisch
   *[english] Englisches Wörterbuch
}
removed-lists = Entfernte Listen ({ $count })
put-back = Zurückholen
erase = Endgültig löschen
erase-question = Diese Liste endgültig löschen?
erase-warning = { $name } wird gelöscht, samt { cards } und allen Bildern und Tönen. Das lässt sich nicht rückgängig machen.
erase-yes = Ja, löschen
earlier-list-unreadable = Deine Liste { $name } konnte nicht in „Deine Listen“ übernommen werden und bleibt unverändert gespeichert. { $problem }
choose-tags = Nur bestimmte Wochen oder Schlagwörter
more-games = Weitere Spiele
edit-cards = Karten ansehen und bearbeiten
manage-list = Umbenennen, aktualisieren, exportieren…
keep-a-copy = Kopie zum Bearbeiten anlegen
keep-as-one = Als eine Liste behalten
list-kept-as = Als { $name } gespeichert.
language-not-set = Nicht festgelegt
export = Als CSV exportieren
duplicate = Duplizieren
class-list-changed = Die Liste hat sich geändert. Darum ist das Spiel beendet.
could-not-write = Die Datei konnte nicht erstellt werden.

## The card editor

the-cards = Die Karten
add-card = Hinzufügen
card-added = Hinzugefügt: { $card }
card-added-again = Hinzugefügt: { $card }. Diese Antwort gab es in der Liste schon.
cards-added = { cards } hinzugefügt.
cards-deleted = { cards } gelöscht.
cards-swapped = Bei { cards } die Seiten getauscht.{ $left ->
    [0] { "" }
   *[other] { " " }Ohne Hinweis zum Tauschen: { $left }.
}
paste-cards = Mehrere einfügen
edit-as-text = Als Text bearbeiten
resume-text = Weiter mit dem ungespeicherten Text
text-how = In jeder Zeile eine Karte: { $fields }
search = Suchen
nothing-found = Das steht auf keiner Karte.
selected = Ausgewählt
select-all = Alle auswählen ({ $count })
delete = Löschen
swap-sides = Seiten tauschen
tag = Schlagwort, z. B. Woche 2
add-tag = Zuweisen
remove-tag = Entfernen
no-tag-typed = Gib zuerst das Schlagwort ein.
page-earlier = Vorherige
page-later = Nächste
page-range = { $first }–{ $last } von { $all }
mend-card = Diese Karte bearbeiten
review-settings = Einstellungen zum Wiederholen
flip-and-grade = Umdrehen und bewerten
typing-summary = Tippe jede Antwort und lass sie prüfen. Das passt zu einzelnen Wörtern.
flip-summary = Sieh jede Antwort an und sag, wie gut du sie wusstest, wie in Anki. Das passt zu Sätzen.
flip-offer = Möchtest du lieber jede Antwort sehen und selbst bewerten, wie in Anki? Das passt zu Sätzen.
keep-typing = Weiter tippen
flip-chosen = Das kannst du bei der Liste in den Einstellungen zum Wiederholen ändern.
undo-last-grade = Letzte Karte zurücknehmen
field-new = Neue Karten pro Tag
field-limit = Höchstzahl der Wiederholungen pro Tag
limits-how = Solange mehr Karten fällig sind, kommt keine neue.
ankis-limits = Ankis Grenzen gelten für jeden seiner Stapel, deine für die ganze Liste.
field-retention = Behaltensrate in %
retention-how = Eine Karte kommt wieder, wenn die Chance, sie zu wissen, auf diesen Wert fällt. Ein höherer Wert heißt viel mehr Wiederholungen.
field-both = Beide Richtungen, an verschiedenen Tagen
ankis-directions = Sonst wird jede Karte in denselben Richtungen gefragt wie in Anki, also vielleicht in beiden.
as-in-anki = Wie in Anki
no-limit = Keine Grenze
optimise = Optimieren
optimise-how = Das Optimieren passt den Plan daran an, wie gut du bisher behalten hast.
fit-too-early = Es ist zu früh: { $count } von { $enough } nötigen Wiederholungen. Es zählen nur die, die mindestens einen Tag nach der vorigen kamen.
fit-better = Der Plan passt jetzt besser zu deinen { $count } Wiederholungen. Das gilt ab der nächsten Wiederholung jeder Karte.
fit-no-better = Der Plan passt schon zu deinen { $count } Wiederholungen und bleibt, wie er ist.
suspended-cards = Weggelegte Karten
none-suspended = Keine Karte ist weggelegt.
restore-card = Zurückholen
cards-restored = Zurückgeholt: { cards }.
card-mended = Die Karte lautet jetzt: { $card }
undo = Rückgängig
redo = Wiederherstellen
undo-what = Rückgängig: { $what }
change-undone = „{ $what }“ wurde rückgängig gemacht.
change-redone = „{ $what }“ wurde noch einmal ausgeführt.
changed-since = Die Liste hat sich inzwischen geändert. Darum wurde nichts rückgängig gemacht.
discard-question = Deine Eingabe verwerfen?
discard = Verwerfen
discard-warning = Sie ist nicht gespeichert und geht verloren.
discard-yes = Ja, verwerfen

## Opening a list in the page

check-list = Liste prüfen
check-lists = Listen prüfen
edit-text = Text bearbeiten
other-readings = Oder war es so gemeint?
role-none = nicht verwendet
read-as-text = Als reinen Text lesen
read-afresh = Zurück zum ersten Vorschlag
read-as-format = Format: { $format ->
    [anki-package] Anki
    [anki-text] Anki
    [kindle] Kindle
    [guesswork-list] guesswork
    [bsd-quiz] BSD
    [table] Text
    [word-list] Text
   *[other] { $format }
}
only-marked = Nur auffällige Zeilen ({ $count })
mark-may-be-header = Das sind vielleicht die Namen der Spalten.
mark-whole-row = Das sieht aus wie eine ganze Zeile.
mark-no-clue = Der Hinweis fehlt.
mark-repeat = Doppelt, wird nur einmal abgefragt.
mark-heading = Eine Überschrift. Sie ist das Schlagwort der Karten darunter.
mark-in-list = Das Wort steht schon in der Liste. Es kommt nur mit einem anderen Hinweis oder Schlagwort dazu.
mark-skipped = Ausgelassen: { $reason }
add-to-list = Zu { $name } hinzufügen
keep-lists = { $count ->
    [one] { $count } Liste behalten
   *[other] Alle { $count } Listen behalten
}
lists-kept = Gespeicherte Listen: { $count }.
name-taken-question = Diesen Namen gibt es schon
name-taken-how = Du hast schon eine Liste namens { $name } mit { cards }.
keep-both = Beide behalten, diese als { $name }
update-that = Vorhandene Liste aktualisieren…

## Updating a list

update-from-file = Aus Datei aktualisieren
update-how = Wenn du die Datei der Liste geändert hast, kannst du die Änderungen übernehmen. Du siehst sie vorher.
update-heading = { $name } aktualisieren?
update-keeps = Der Verlauf und deine eigenen Karten und Änderungen bleiben.
see-changes = Änderungen ansehen
keep-missing = Karten behalten, die in der neuen Liste fehlen
update-yes = Ja, aktualisieren
list-updated = Die Liste ist aktualisiert.
to-add = Wird hinzugefügt ({ $count })
to-change = Wird geändert ({ $count })
to-remove = Wird entfernt ({ $count })
to-stay = Deine Änderungen, die bleiben ({ $count })
clash-theirs = In der neuen Liste: { $card }
clash-gone = nicht vorhanden
prefer-file = Die neue Liste gilt, wenn eine Karte hier und dort geändert wurde ({ $count })
update-package = Neue Wiederholungen, Bilder und Töne werden auch übernommen.

## Backups

backups = Sicherungen
only-in-browser = Deine Listen und dein Fortschritt werden nur in diesem Browser gespeichert.
last-backup = Letzte Sicherung: { $date }.
no-backup-yet = Hier wurde noch keine Sicherung gespeichert.
backup-reminder = Viel von deiner Arbeit gibt es nur in diesem Browser.
save-backup = Sicherung speichern
share-backup = Sicherung teilen
open-backup = Sicherung öffnen
from-this-device = Von diesem Gerät
to-this-device = Auf dieses Gerät
backup-how = Eine Sicherung ist eine Datei mit all deinen Listen, Bildern, Tönen, deinem Fortschritt, deinen Einstellungen und dem Notenbuch. Bewahre sie gut auf, oder schicke sie an dein anderes Gerät und öffne sie dort auf dieser Seite.
merge-how = Was eine Sicherung enthält, kommt zu dem hinzu, was hier ist. So bleibt die Arbeit beider Geräte erhalten. Du kannst auch eine alte öffnen, oder dieselbe zweimal.
storage-lasts = Er hat zugesagt, sie zu behalten, solange du seine Daten nicht löschst.
storage-may-go = Sie sind weg, wenn du seine Daten löschst, und vielleicht auch, wenn der Speicher knapp wird.
safari-clears = Safari löscht all das nach sieben Tagen ohne Besuch, außer die Seite liegt auf deinem Home-Bildschirm. Speichere dazu eine Sicherung, wähle im Teilen-Menü „Zum Home-Bildschirm“ und öffne die Sicherung über das neue Symbol.
backup-saved = { $file } gespeichert, mit { $contents }.
backup-contents = { $lists ->
    [one] 1 Liste
   *[other] { $lists } Listen
} und { rounds }
backup-foreign = Das ist keine Sicherung von guesswork. Nichts wurde geändert. Wähle eine Datei mit der Endung .guesswork oder eine progress.db.
backup-damaged = Die Datei ist beschädigt oder unvollständig. Nichts wurde geändert. Kopiere sie noch einmal, oder speichere eine neue Sicherung.
backup-newer = Die Datei stammt aus einer neueren Version von guesswork. Nichts wurde geändert. Hole diese Version auch auf dieses Gerät.
backup-too-large = Listen und Verlauf sind größer als die Grenze von { $limit } MiB. Nichts wurde geändert. Lösche auf dem anderen Gerät eine große Liste endgültig und speichere eine neue Sicherung.
backup-among-others = Eine dieser Dateien ist eine Sicherung. Öffne sie einzeln.
restore-question = Gespeichertes ersetzen?
restore-warning = Der hier gespeicherte Fortschritt lässt sich nicht öffnen, und diese Sicherung würde ihn ersetzen. Um eine Kopie zu behalten, brich ab und speichere zuerst eine Sicherung.
restore-yes = Ja, ersetzen
merged-heading = Was dazugekommen ist
merged-nothing = Nichts Neues. Was du seitdem hier geändert oder entfernt hast, bleibt so. Um es zurückzubekommen, mache es in seiner Liste rückgängig.
merged-rounds = Neu dazugekommen: { rounds }.
merged-lists = Listen haben sich geändert.
merged-schedules = Neu geplant: { cards }.
merged-packages = Anki-Stapel mit ihren Bildern und Tönen: { $count }.
merged-settings = Auch die Einstellungen wurden übernommen.
merge-done = Fertig
news-new = Neu: { cards }.
news-removed = Auf dem anderen Gerät entfernt.
news-joined = Auf dem anderen Gerät mit einer anderen Liste zusammengeführt. Jene hat alle ihre Karten und ihren Fortschritt.
news-put-back = Auf dem anderen Gerät zurückgeholt.
news-renamed = Hieß vorher { $name }.
clashes = Auf beiden Geräten bearbeitet: { cards }. Die spätere Änderung gilt.
twin = Sie hat fast dieselben Karten wie { $name }, die also doppelt abgefragt würden.
join-lists = Zusammenführen, mit dem Fortschritt beider
join-question = Diese Listen zusammenführen?
join-warning = { $first } und { $second } werden eine Liste, mit den Karten und dem Fortschritt beider. Wo sich zwei Karten unterscheiden, bleiben beide. Die Listen lassen sich nicht wieder trennen.
joined = Die beiden sind jetzt eine Liste, { $name }: { cards }, mit dem Fortschritt beider.
see-versions = Frühere Änderungen ansehen
other-versions = Andere Fassungen ({ $count })
no-other-versions = Keine Karte hat eine andere Fassung.
versions-how = Diese Karten wurden auf zwei Geräten bearbeitet. Hier ist jeweils die frühere Änderung, falls sie dir lieber ist.
version-now = Jetzt: { $card }
version-deleted = Sie wurde inzwischen gelöscht.
take-version = Diese Fassung nehmen
storage-full = Das wurde nicht gespeichert, weil dieser Browser keinen Platz dafür hat. Alles Frühere ist sicher. Schaffe Platz auf dem Gerät.
file-changed = Das wurde nicht gespeichert, weil die Datei seit der Auswahl geändert oder verschoben wurde. Wähle sie noch einmal.
other-tab-first = Das wurde nicht gespeichert, weil ein anderer Tab gerade gespeichert hat. Mach es noch einmal.
write-failed = Der Browser konnte das nicht speichern und sagt nicht, warum. Alles Frühere ist sicher. Versuch es noch einmal.

## Back to Anki

to-anki = Nach Anki exportieren
to-anki-how = Ein Paket bringt diese Karten nach Anki, mit deinen Änderungen, deinen Wiederholungen und den Tagen, an denen sie fällig sind.
save-package = Paket speichern
anki-step-first = Wenn dieser Stapel in Anki ist und du ihn dort inzwischen gelernt oder geändert hast, hole das zuerst hierher: Exportiere ihn aus Anki mit Lernfortschritt und wähle „{ update-from-file }“.
anki-step-delete = Wenn Anki diese Karten schon hat, lösche sie dort (den ganzen Stapel, wenn er keine anderen enthält) oder nimm ein neues Profil. Bei vorhandenen Karten ignoriert Anki den Lernfortschritt.
anki-step-import = Wähle in Anki Datei → Importieren und schalte den Import des Lernfortschritts ein. Er ist anfangs aus.
anki-saved = { $file } gespeichert: { cards }. Mit Lernfortschritt: { $scheduled }.
anki-lacks-package = Ankis eigene Notizen fehlen in der Anki-Datei dieser Liste, oder die Datei ist nicht hier: { cards }. Im Paket sind es neue Notizen, ohne die anderen Felder. Lösche die alten nicht in Anki: Aktualisiere die Liste aus einer Datei, die sie enthält, und exportiere noch einmal.
anki-without-card = In einer Richtung wiederholt, die Anki nicht abfragt: { cards }. Dieser Fortschritt bleibt hier.
anki-unplaced = Für { cards } hat eine Änderung keinen klaren Platz in Ankis Feldern. Nimm sie dort selbst vor: { $first }

## Homework and the mark book

homework = Hausaufgabe
set-homework = Hausaufgabe stellen
homework-how = Du bekommst einen Link, einen QR-Code, Zettel oder eine Datei. Jedes Kind gibt einen Code ab, den du ins Notenbuch einsammelst.
homework-holds = Eine Hausaufgabe behält ihre Karten so, wie sie beim Aufgeben waren. Für eine Korrektur gib sie neu auf. Das ist dann eine neue: Behalte auch diese, falls jemand sie begonnen hat.
homework-for = Hausaufgabe für { $class }
send-homework = Link und QR-Code
print-slips = Zettel drucken
slip-how = Scanne das und gib deinen Namen ein. Wähle am Ende „{ hand-in }“.
save-as-hand-out = Als Spiel zum Verteilen speichern
see-marks = Ergebnisse ansehen
mark-book = Notenbuch
mark-book-summary = Hausaufgaben einsammeln und ansehen
mark-book-how = Für eine Hausaufgabe öffne eine Liste und wähle „{ for-teachers }“.
not-in-mark-book = Das steht nicht in diesem Notenbuch.
class = Klasse
new-class = Eine neue Klasse
class-name = Name der Klasse
usual-class = Meine Klasse
needs-sentences = Wörter, die gleich klingen, wie „Meer“ und „mehr“, brauchen je einen Satz, und diese Liste hat keinen. Schreib ihn als Hinweis hinter das Wort: Meer, Das Meer ist kalt.
class-name-taken = Du hast schon eine Klasse namens { $name }.
class-and-names = Klasse und Namen
field-names = Neue Namen, einer pro Zeile
names-how = Füge die Namen der Klasse ein, um zu sehen, wer nicht abgegeben hat.
names-added = Namen hinzugefügt: { $count }.
too-many-names = Eine Klasse kann höchstens { $limit } Namen haben.
pupils = { $count ->
    [0] noch keine Namen
    [one] { $count } Name
   *[other] { $count } Namen
}
grid-how = Gezählt sind die Karten, die bei der ersten Abgabe ohne Hilfe richtig waren. Bei weiteren Abgaben steht die beste in Klammern.
average = Schnitt
not-on-list = nicht in der Klasse
left-class = ausgeschieden
not-handed-in = Nicht abgegeben: { $count }
count-handed-in = Abgegeben: { $count }
nothing-handed-in = Nicht abgegeben
how-it-went = Ergebnis und Fehler
most-missed = Am häufigsten falsch
times-missed = Fehler
typed = Getippt
keep-missed = Daraus eine Liste machen
name-of-missed = { $name } (Fehler)
who-is = Wer ist „{ $name }“?
someone-else = Jemand anderes
has-handed-in = hat das schon abgegeben
has-own-row = Der Name hat eine eigene Zeile bei den Ergebnissen. Wähle ihn dort, um zu sagen, wer es ist.
strangers = Diese Namen sind nicht in der Klasse. Wähle einen, um zu sagen, wer es ist.
whose-saved = Gespeichert. Wähle zum Korrigieren den Namen bei den Ergebnissen.
shared-name = Mehrere heißen so, darum wirst du jedes Mal gefragt. Sie können den ersten Buchstaben des Nachnamens dazuschreiben.
correct-hand-in = Eine Abgabe zuordnen oder löschen
field-hand-in = Abgabe
field-whose = Sie gehört zu
give-hand-in = So zuordnen
new-pupil = Jemand Neues
has-left = Hat die Klasse verlassen: Ergebnisse behalten, keine neuen erwarten
move-homework = In diese Klasse verschieben
delete-class = Diese Klasse löschen
delete-homework = Diese Hausaufgabe löschen
delete-pupil = Diese Person löschen
delete-hand-in = Diese Abgabe löschen
delete-names = Namen löschen
delete-names-warning = Die Namen werden gelöscht, samt deinen Angaben, wer wer ist. Alle Abgaben bleiben, und du kannst die Namen neu einfügen. Für andere Kinder lege eine neue Klasse an.
delete-marks-question = { $name } endgültig löschen?
delete-marks-warning = Abgaben, die mit gelöscht werden: { $count }. Das ist endgültig, auch mit einer Sicherung. Um die Namen überall zu löschen, lösche auch gespeicherte Sicherungen und Dateien.
collect = Einsammeln
field-codes = Füge ein, was die Klasse geschickt hat
collect-how = Codes werden in jedem Text gefunden. Du kannst auch Dateien hier ablegen: Nachrichten, die Tabelle eines Formulars oder die Ergebnisse eines Raums.
collected-new = Eingesammelt: { $count }.
collected-waiting = Abgaben, die gewartet haben und jetzt im Notenbuch sind: { $count }.
collected-corrected = Durch einen neueren Download berichtigt: { $count }.
collected-repeats = Doppelte, die nur einmal zählen: { $count }.
collected-deleted = Ausgelassen, weil endgültig gelöscht: { $count }.
other-homework = Für Hausaufgaben, die nicht in diesem Notenbuch stehen: { $count }.
waiting-how = Sie warten hier. Füge unten den Link der Hausaufgabe ein, oder wähle ihre Datei. Hast du sie auf einem anderen Gerät gestellt, kannst du sie kopieren und dort einsammeln.
drop-waiting = Die wartenden Abgaben löschen?
drop-waiting-warning = Sie stehen hier in keinem Notenbuch. Um eine zurückzuholen, sammle ihren Code noch einmal ein.
no-codes = Kein Code gefunden. Man bekommt ihn mit „{ hand-in }“, und er beginnt mit GUESS1. Ein Raum hat einen eigenen Download für das Notenbuch.
after-words = { $place }, nach „{ $words }“
code-damaged = Ein Code ist beschädigt oder abgeschnitten ({ $place }). Lass ihn noch einmal schicken.
code-newer = Ein Code stammt aus einer neueren Version von guesswork, oder sein Anfang ist beschädigt ({ $place }).
codes-unreadable = Darin ist kein lesbarer Text. Füge die Codes ein, oder speichere es als Text oder CSV.
codes-too-large = Das ist größer als die Grenze von { $limit } MiB. Teile es auf.
bad-marks-file = Diese Ergebnisse eines Raums sind beschädigt oder aus einer neueren Version von guesswork. Lade sie noch einmal herunter.
merged-marks = Das Notenbuch hat sich geändert.
merged-deletions = Abgaben, die mit dem auf dem anderen Gerät Gelöschten verschwunden sind: { $count }.
merged-orphans = Die, die es nur hier gab, warten unter „{ collect }“.
backup-with-marks = { $contents }, samt Notenbuch
