### Portuguese. A language model wrote this translation of en.ftl.

## This language

interface-name = Português
interface-direction = ltr
language-name = { $key ->
    [english] inglês
    [klingon] klingon
    [amharic] amárico
    [arabic] árabe
    [azerbaijani] azerbaijano
    [bulgarian] búlgaro
    [bengali] bengali
    [bosnian] bósnio
    [catalan] catalão
    [czech] tcheco
    [welsh] galês
    [danish] dinamarquês
    [german] alemão
    [greek] grego
    [esperanto] esperanto
    [spanish] espanhol
    [estonian] estoniano
    [persian] persa
    [finnish] finlandês
    [filipino] filipino
    [french] francês
    [irish] irlandês
    [galician] galego
    [gujarati] guzerate
    [hausa] hauçá
    [hebrew] hebraico
    [hindi] híndi
    [croatian] croata
    [hungarian] húngaro
    [indonesian] indonésio
    [icelandic] islandês
    [italian] italiano
    [japanese] japonês
    [kannada] canarês
    [korean] coreano
    [latin] latim
    [lithuanian] lituano
    [latvian] letão
    [malayalam] malaiala
    [marathi] marata
    [malay] malaio
    [maltese] maltês
    [norwegian] norueguês
    [dutch] holandês
    [nynorsk] norueguês nynorsk
    [punjabi] panjabi
    [polish] polonês
    [portuguese] português
    [romanian] romeno
    [russian] russo
    [slovak] eslovaco
    [slovenian] esloveno
    [albanian] albanês
    [serbian] sérvio
    [swedish] sueco
    [swahili] suaíli
    [tamil] tâmil
    [telugu] télugo
    [thai] tailandês
    [turkish] turco
    [ukrainian] ucraniano
    [urdu] urdu
    [vietnamese] vietnamita
    [yoruba] iorubá
    [chinese] chinês
   *[other] { $name }
}

## Names

motto = Jogos de palavras com as suas próprias listas
game-name = { $game ->
    [puzzle] Palavra Secreta
    [quiz] Quiz de klingon
   *[title] Título do Livro
}
game-summary = { $game ->
    [puzzle] adivinhe a palavra secreta
    [quiz] escreva a tradução
   *[title] adivinhe as palavras de um título
}
quiz-summary-without-clues = escreva a palavra
quiz-in-language = Quiz de { $language }
quiz-in-no-language = Quiz
way-name = { $way ->
    [tiles] Peças
    [choice] Escolher
    [any] Cada aluno escolhe
    [learn] Aprender
   *[typing] Escrever
}
way-summary = { $way ->
    [tiles] toque nas letras em ordem
    [choice] escolha entre quatro
    [any] qualquer uma das três
    [learn] escolha cada palavra, depois monte e depois escreva
   *[typing] escreva a palavra inteira
}
answer-by = Respostas: { $ways }
evil-puzzle = Palavra Secreta Malvada
test = Prova
daily = Jogo do dia
daily-summary = as três rodadas de hoje
daily-begun = começado: { $played } de { $all } rodadas jogadas
daily-over = já jogado hoje: { $won } de { $all } ganhas
review = Revisão
review-summary = { $count ->
    [0] nada para revisar
    [one] { $count } cartão para revisar
   *[other] { $count } cartões para revisar
}
cards = { $count ->
    [0] { $count } cartões
    [one] { $count } cartão
   *[other] { $count } cartões
}
words = { $count ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
rounds = { $count ->
    [0] { $count } rodadas
    [one] { $count } rodada
   *[other] { $count } rodadas
}
guesses = { $count ->
    [0] { $count } palpites
    [one] { $count } palpite
   *[other] { $count } palpites
}
attempts = { $count ->
    [0] { $count } tentativas
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
tries = { attempts }

## Clues

clue = Pista: { $clue }
category = Categoria: { $name }
author = Escrito por: { $author }
year = Ano: { $year }
year-bc = Ano: { $year } a.C.
genre = Gênero: { $genre }
subtitle = Subtítulo: { $subtitle }
in-full = Resposta completa: { $answer }
question = Como se diz "{ $clue }" em { $language }?
question-in-no-language = Qual é a palavra para "{ $clue }"?
scramble = Coloque estas letras em ordem: { $letters }
media-question = Como se diz isto em { $language }?
media-question-in-no-language = O que é isto?
dictation-question = Escreva a palavra que você ouvir.
look-question = Olhe a palavra, cubra e escreva.
dictation-choice = Qual palavra você ouve?
look-choice = Olhe a palavra, cubra e encontre.
reading = Leitura: { $reading }
deck-of-card = Baralho: { $name }
notes = Anotações: { $notes }
by-reading = Esta palavra é jogada do jeito que se lê.
choices = Escolha entre: { $keys }
word-count = O título tem { words }.

## A round

board-caption = { $game ->
    [puzzle] Até agora, a resposta é
    [quiz] Dica:
   *[title] Até agora, o título é
}
request = { $game ->
    [puzzle] Adivinhe uma letra
    [quiz] Sua resposta
   *[title] Adivinhe uma palavra do título
}
remaining = { $game ->
    [puzzle] Você tem { guesses }
   *[other] Você tem { attempts }
}
which-consonant = Com qual consoante você quer praticar?
not-a-consonant = Escreva uma consoante do klingon: { $consonants }

## Verdicts

answer-right = Certo!
answer-wrong = Que pena, não é isso!
    .gentle = Quase. Boa tentativa!
title-word-right = Certo! "{ $typed }" está no título.
title-word-wrong = Errado. "{ $typed }" não está no título.
    .gentle = Não, "{ $typed }" não está no título.
title-word-near = Quase: "{ $typed }" parece com a palavra { $number } do título.
title-right = Certo! "{ $typed }" é o título.
title-wrong = Errado. "{ $typed }" não é o título.
    .gentle = Não, "{ $typed }" não é o título.
title-right-words = Palavras dessas que estão no título: { $count }.
letter-found = Sim, a palavra tem a letra { $letter }.
letter-missed = Não, a palavra não tem a letra { $letter }.
letter-repeated = A letra { $letter } já saiu. Isso custou um palpite.
word-wrong = Não, a palavra não é { $typed }.
letter-shown = Dica: a palavra tem a letra { $letter }.
word-shown = Dica: o título tem a palavra "{ $word }".
overruled = Contou como acerto.
other-meaning = "{ $typed }" quer dizer "{ $meaning }".
other-spelling = { other-meaning }
    .gentle = "{ $typed }" é a palavra de "{ $meaning }"
other-card = "{ $typed }" é a resposta de outro cartão.
    .gentle = "{ $typed }" é outra palavra da sua lista.
near-accents = Quase: confira os acentos.
near-case = Quase: confira as maiúsculas.
near-slip = Quase: uma letra está errada.
near-short-word = Quase: uma letra está errada. Em uma palavra curta, isso forma outra palavra.
near-substitute = Quase: você usou { $typed } no lugar de { $letter }.
near-kana = Quase: ela se escreve com o outro kana.
near-reading = Quase: é assim que ela se lê.
near-missing-article = Quase: falta o artigo.
near-added-article = Quase: o cartão não tem artigo.
near-wrong-article = Quase: o artigo é outro.
near-ending = Quase: confira o final.
near-umlaut = Quase: confira os tremas.
near-tone = Quase: confira os tons.
near-vowel-marks = Quase: confira os sinais das vogais.
near-stress = Quase: confira a sílaba forte.
near-voicing = Quase: confira os sinais ゛ e ゜.
near-marks = Quase: confira os sinais das letras.
near-swap = Quase: duas letras trocaram de lugar.
near-spacing = Quase: confira os espaços e os hifens.
near-apostrophe = Quase: confira o apóstrofo.
near-punctuation = Quase: confira a pontuação.
near-number = Quase: confira o número.
near-digits = Quase: o cartão usa os algarismos de outra escrita.
near-character = Quase: confira os caracteres.
near-number-sign = Quase: confira se o número tem vírgula ou ponto.
near-half-space = Quase: confira os meios espaços.
near-contraction = Quase: são as mesmas palavras, mas uma versão está contraída.
near-nasal = Quase: o cartão escreve a nasal da outra maneira.
near-look-alike = Quase: uma letra parece certa, mas é de outro alfabeto.
near-l-for-i = Quase: I é um i maiúsculo, e l é um L minúsculo.
near-with-spelling = { $fault } Escreve-se { $spelling }
you-typed = Você escreveu { $typed }

## Moves that are refused

not-a-letter = { $count ->
    [1] Escreva só uma letra. Isso não custou nada.
   *[other] Escreva só uma letra, ou a palavra inteira de { $count } letras. Isso não custou nada.
}
foreign-letter = Este alfabeto não tem a letra { $letter }. Isso não custou nada.
no-word = Escreva uma palavra. Isso não custou nada.
word-repeated = Você já tentou ou viu "{ $word }". Isso não custou nada.
another-word = "{ $typed }" também quer dizer isso, mas a palavra é outra. Isso não custou nada.
not-in-reading = { by-reading } Isso não custou nada.
no-hint-on-last = Não há dica na última tentativa. Isso não custou nada.
no-hint-left = Mais uma dica entregaria a resposta. Isso não custou nada.
too-long = Isso passa do limite de 4 KiB. Tente de novo.
synonym-kept = A partir de agora, "{ $typed }" vale para este cartão.
made-easy = O último cartão foi marcado como fácil.
suspended = Cartão suspenso. { $naming ->
    [fields] Você pode recuperá-lo na página de estatísticas.
   *[flags] Você pode recuperá-lo com guesswork review --restore.
}
    .gentle = Essa palavra foi guardada. A página de estatísticas traz de volta.
undone = Desfeito.
not-known = Só dá para marcar como fácil um cartão que você acertou de primeira.
nothing-to-undo = Não há nada para desfazer.
no-verdict = Não há resultado para corrigir. Isso não custou nada.
round-over = Esta rodada já terminou.
round-not-over = Esta rodada ainda não terminou.

## The end of a round

puzzle-won = Muito bem! Você descobriu a palavra { $answer }!
puzzle-lost = Não foi desta vez. A palavra era { $answer }. Boa sorte na próxima!
puzzle-quit = A palavra era { $answer }.
quiz-answer = A resposta certa é { $answer }
title-won = Muito bem! Você descobriu o título inteiro.
title-lost = Suas tentativas acabaram.
title-answer = O título é { $answer }
title-score = Palavras do título que você adivinhou: { $guessed } de { $words }, em { attempts }.
won-with-help = Você ganhou com ajuda, então vale a pena praticar esta.
lacks-capital = Na sua lista ela tem letra maiúscula: { $answer }
meaning = { $answer }: { $clue }

## Instructions

instructions-puzzle =
    Vamos jogar Palavra Secreta! Estou pensando em uma palavra secreta.
    Adivinhe uma letra de cada vez, e eu mostro quais letras você descobriu e quais ainda faltam.
    Você tem { guesses }. Uma letra errada custa um, e uma letra que você já tentou também.
    Boa sorte!
how-to-play = Como jogar
instructions-quiz = Escreva a palavra que eu pedir. Você tem { attempts }, e a cada erro ganha uma dica maior.
instructions-find = Encontre a palavra que eu pedir. Você tem { attempts }, e a cada erro ganha uma dica maior.
instructions-learn = Primeiro você escolhe cada palavra, depois monta com peças e depois escreve. Se errar uma, ela volta logo.
instructions-test = Isto é uma prova. Você tem uma tentativa para cada palavra, e quem dá a aula vai mostrar a correção depois.
instructions-review = Cartões de hoje: { $due } para revisar e { $new } para conhecer. Se você precisar de dica ou de outra tentativa, o cartão volta.
    .gentle = Escreva cada palavra. Se errar uma, ela volta para você tentar de novo.
instructions-title =
    Vamos jogar Título do Livro! Estou pensando em um livro. Adivinhe as palavras do título, uma por uma ou todas de uma vez.
    Você tem { attempts }, e cada resposta nova gasta uma. Escreva QUIT para parar e ver a resposta.
instructions-evil = Este jogo é malvado: ainda não decidi a minha palavra. Vou trocá-la sempre que isso atrapalhar você, mas ela sempre vai combinar com o que já mostrei.
evil-chance = Melhor chance possível: { $chance }. Palavras possíveis: { $count }.
evil-beatable = Jogando bem, você ainda ganha.
evil-escaping = Agora posso escapar.

## A session

round-of = Rodada { $number } de { $count }
step-of = Passo { $number } de { $count }
round-number = Rodada { $number }
number-of = Número { $number } de { $count }
cards-left = { cards } pela frente
rounds-won = Vitórias: { $count }
score = Placar: { $won } de { rounds }.{ $helped ->
    [0] { "" }
   *[other] { " " }Vitórias com ajuda: { $helped }.
}
daily-heading = guesswork do dia { $date }
daily-replay = Você já jogou este desafio. Repetir não conta: vale o seu primeiro resultado.
daily-part-replay = Você já começou este desafio. Só contam as rodadas que ainda não viu.
daily-won-elsewhere = Esta rodada já foi vencida em outro lugar. Vale esse primeiro resultado.
daily-lost-elsewhere = Esta rodada já foi perdida em outro lugar. Vale esse primeiro resultado.
reviewed-elsewhere = Este cartão já foi revisado em outro lugar, por isso esta resposta não conta.
daily-not-played = { $name }: não joguei
daily-won = { $name }: ganhei
daily-helped = { $name }: ganhei com ajuda
daily-lost = { $name }: perdi
daily-quit = { $name }: parei
review-done = { $days ->
    [1] Não há mais nada para revisar. O próximo cartão é para amanhã, { $date }.
   *[other] Não há mais nada para revisar. O próximo cartão é para daqui a { $days } dias, em { $date }.
}
review-limited = Você chegou ao limite de hoje. { $count ->
    [one] Mais um cartão fica
   *[other] Mais { $count } cartões ficam
} para revisar amanhã.
new-card = Cartão novo
answer-in = Responda em { $language }.
other-side = O que está no outro lado deste cartão?
klingon-letters = Letras e sons do klingon
klingon-rules =
    As maiúsculas nunca mudam, nem no começo da frase. D, H, I, Q e S são sempre maiúsculas, e q e Q são duas letras.
    ch, gh, ng e tlh são uma letra cada, e o apóstrofo também. I é um i maiúsculo, e l é um L minúsculo.
    As vogais soam a, é, i breve, ô e u. ch soa tch, e j soa dj. E ainda:
say-it = Diga: [{ $signs }]
letter-is = { $letter }: { $sound }
klingon-sound = { $letter ->
    [D] um d com a língua dobrada para trás
    [gh] um gargarejo suave
    [H] o ch de Bach
    [ng] o n de tango
    [q] um k do fundo da garganta
    [Q] um k do fundo, que termina raspando
    [r] um r vibrante
    [S] um ch com a língua dobrada para trás
    [tlh] um t que escapa pelos lados da língua
   *[other] a pausa de oh-oh
}
show-answer = Mostrar a resposta
card-says = O cartão diz
how-well = Você sabia bem?
grade-name = { $grade ->
    [1] De novo
    [2] Difícil
    [3] Bom
   *[4] Fácil
}
interval-soon = logo
interval-days = { $count ->
    [one] { $count } dia
   *[other] { $count } dias
}
interval-months = { $count } meses
interval-years = { $count } anos
not-a-grade = Digite 1, 2, 3 ou 4.
nothing-to-flip = Este cartão não tem pergunta para virar. Isso não custou nada.
key-flip = virar este
instructions-flip = Para revisar: { $due } pendentes e { $new } novos. Pense na resposta, veja-a e diga se sabia bem.
review-buried = Cartões que esperam até amanhã, porque os de hoje os entregariam: { $count }.
leech = Este cartão é teimoso: nos últimos tempos, você errou { $count } vezes ou mais. Use @ para suspendê-lo.
    .gentle = Esta palavra é difícil. Peça ajuda ou guarde por enquanto.
started-from = { $deck }: começa com o histórico de { $original } e, a partir de agora, tem o seu próprio
took-over = { $deck }: trouxe do Anki o histórico de { cards }, com { $reviews ->
    [0] { $reviews } revisões
    [one] { $reviews } revisão
   *[other] { $reviews } revisões
}{ $suspended ->
    [0] { "" }
    [one] { " " }e { $suspended } suspensão
   *[other] { " " }e { $suspended } suspensões
}{ $doubles ->
    [0] { "" }
    [one] ; deixou de fora { $doubles } cartão do Anki que pergunta o mesmo que outro
   *[other] ; deixou de fora { $doubles } cartões do Anki que perguntam o mesmo que outro
}
taking-over = Trazendo o histórico do Anki
review-empty = Não há nada para revisar. { $naming ->
    [fields] Para ver cartões novos, escolha uma lista e depois Revisão.
   *[flags] Para ver cartões novos, indique um baralho, com --new maior que 0.
}
review-unfinished = Você ainda tem { cards } para revisar.
passed-over = { $deck }: deixou de fora { cards } { $reason ->
    [one-word] com título de uma palavra só
    [many-words] com mais palavras diferentes do que tentativas
    [no-letters] sem letras para adivinhar
    [media] cuja única pista é uma imagem ou um som
   *[dictionary] com nomes próprios, possessivos ou palavras de menos de quatro letras
}

## The coach

coach = Guia
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
coach-fitted = { $count ->
    [0] nenhuma palavra conhecida servia
    [one] { words } servia
   *[other] { words } serviam
}
coach-hint = Dica: { coach-fitted }.
coach-guess = { $guess }: { coach-fitted }.
coach-best = Dava { $chance } de chance de ganhar; nenhuma era melhor.
coach-wasted = Gastou um palpite à toa, mas a sua chance continuou em { $chance }.
coach-not-best = Dava { $chance } de chance de ganhar; a melhor era { $best }, com { $best_chance }.
coach-hit = Um acerto.
coach-lucky-hit = Um acerto de sorte.
coach-miss = Um erro.
coach-sure-miss = Um erro certo: nenhuma tem essa letra.
coach-unlucky-miss = Um erro por azar.
coach-repeat = Uma letra repetida.
coach-nothing = Não houve letras que o guia pudesse avaliar.
skill-best = Habilidade: suas letras foram tão boas quanto as do guia.
skill-wasteful = Habilidade: você não perdeu chance, mas nem todas as letras podiam acertar.
skill-good = Habilidade: boa. Suas letras custaram só { points } de chance de ganhar.
skill-poor = Habilidade: ao todo, suas letras custaram { points } de chance de ganhar.
luck-unknown-word = Sorte: o guia não conhece esta palavra, então avaliou pelas que conhece.
luck-evil = Sorte: não houve, porque a palavra fugia de você.
luck-good = Sorte: do seu lado. O que as letras mostraram somou { points }.
luck-bad = Sorte: contra você. O que as letras mostraram tirou { points }.
luck-even = Sorte: nem boa nem má.
coach-by-category = O guia avaliou pela categoria { $name } ({ words }).
coach-by-list = O guia avaliou pela lista { $name } ({ words }).
coach-by-dictionary = O guia avaliou pelo dicionário { $name } ({ words }).
coach-no-clue = Ele não sabe ler a pista, então talvez você soubesse mais.

## Mending a list

field-language = Idioma das respostas
field-reverse = Inverter respostas e pistas
field-sheet = Aba da planilha
field-tag = Categoria, estante ou etiqueta
field-header = Primeira linha
field-header-yes = Nomes das colunas
field-header-no = Um cartão
field-separator = Separador
field-encoding = Codificação

## What was found in a list

finding-columns = Colunas
card-field = { $field ->
   *[answer] resposta
    [title] título
    [clue] pista
    [category] categoria
    [author] autoria
    [year] ano
    [genre] gênero
    [subtitle] subtítulo
    [tags] etiquetas
    [reading] leitura
    [notes] anotações
}
skipped-rows = { $count ->
    [one] { $count } linha ignorada
   *[other] { $count } linhas ignoradas
}

## A round in a browser

blank = em branco
space = espaço
rounds-finished = Rodadas terminadas
guess-button = Adivinhar
whole-word-here = Aqui, a palavra inteira
check-button = Conferir
send = Enviar
tap-tiles = Toque nas peças em ordem
type-tiles = Digite-as em ordem
take-back-tile = Tirar uma
which-way = Como você quer responder?
other-way = Ou responda de outro jeito:
hint-button = { $game ->
    [puzzle] Dica (custa 1 palpite)
   *[other] Dica (custa 1 tentativa)
}
past-guesses = O que você já tentou
letters = Letras
special-letters = Letras especiais
key-right = { $letter }, certa
key-wrong = { $letter }, errada
next-round = Próxima rodada
next-card = Próximo cartão
finish = Terminar
see-summary = Veja como você se saiu
finished = Você terminou
so-far = Ainda não acabou
finished-with-name = Você terminou, { $name }!
nothing-to-practise = Não há nada para praticar. Muito bem!
all-practised = Você praticou todas. Muito bem!
nothing-finished = Nenhuma rodada foi terminada.
to-practise = Para praticar
practise-these = Praticar estas
practising = Prática
picture = Pista com imagem
sound = Som
skip = Não sei
give-up = Desistir
    .gentle = { skip }
give-up-question = Desistir desta?
give-up-warning = Vai contar como erro. Para fazer uma pausa, é só sair: o seu lugar fica guardado.
give-up-yes = Sim, ver a resposta
keep-playing = Continuar jogando
resume = Voltar ao jogo
look-heading = Olhe as palavras
ready = Já posso começar
handed-in = Sua prova foi entregue.
wait-for-marks = Sua correção vai aparecer aqui quando quem dá a aula liberar.
hidden-for-test = Estas palavras estão guardadas durante uma prova.
test-paused = A prova está parada. Você poderá continuar se ela for reaberta.
answer-too-late = A prova já tinha terminado, então essa resposta não contou.
answer = Resposta
you-wrote = Você escreveu
right-spelling = A escrita certa
mark = Correção
mark-right = ✓ Certo
mark-wrong = × Errado
    .gentle = × Ainda não
mark-not-reached = Sem resposta
teams = Equipes
team = Equipe { $number }
your-turn = sua vez
winner = ganhou!
draw = empate
offline = A conexão caiu. Tentando de novo…
comfort = Texto e voz
comfort-size = Tamanho do texto
comfort-letters = Espaço entre letras
comfort-lines = Espaço entre linhas
comfort-tint = Cor da página
comfort-speed = Velocidade da voz
comfort-voice = Voz
comfort-level = { $level ->
   *[usual] Normal
    [large] Grande
    [larger] Muito grande
    [wide] Amplo
    [wider] Muito amplo
    [slow] Lenta
    [fast] Rápida
}
tint-name = { $tint ->
   *[none] Normal
    [cream] Creme
    [blue] Azul
    [green] Verde
    [pink] Rosa
}
voice-best = A melhor daqui
voice-none = Sem voz: ver a palavra
comfort-kept = Este aparelho lembra o que você escolher.
comfort-done = OK

## Worksheets

paper-instructions = { $game ->
    [puzzle] Complete cada palavra com as letras que faltam.
    [quiz] Escreva cada resposta na sua linha.
   *[title] Complete cada título com as palavras que faltam.
}
name = Nome
answer-key = Gabarito
script-heading = Para ler em voz alta
paper-has-fewer = Esta folha tem só { cards }, e não { $asked }. A lista não tem mais que sirvam para este jogo.
paper-translate = Escreva cada uma em { $language }.
paper-unscramble = Coloque as letras em ordem para formar uma palavra.
paper-dictation = Ouça cada palavra e escreva ao lado do número.
paper-listen = Ouça:
word-bank = Banco de palavras
look-cover = Olhe, cubra, escreva, confira
look-cover-instructions = Olhe a palavra e diga em voz alta. Cubra, escreva e depois confira.
look-at-it = Olhe
try-number = Tentativa { $number }
print = Imprimir
on-paper = No papel
field-title = Título
field-bank = Incluir um banco de palavras
field-kind-of-sheet = Tipo de folha
sheet-game = O jogo, para preencher
sheet-test = Uma prova numerada, com seu roteiro
field-large = Letra grande

## Checking a list in a browser

choose-game = Escolha o jogo
field-game = Jogo
field-rounds = Rodadas
field-guesses = Palpites
field-attempts = Tentativas
field-marking = Correção no quiz
field-answer-by = Como responder ao quiz
field-hide = Não deixar os alunos olharem a lista antes
extent = { rounds }, com { $each } por rodada.
extent-of-learn = { cards } para aprender, em três passos cada. A nota vale para a primeira vez que cada um é escrito.
drawn-from = O sorteio é feito entre { cards }.
without-voice = Um aparelho sem voz mostra cada palavra, para olhar e cobrir. As notas não indicam isso.
marking-strict = Rigorosa
marking-lenient = Flexível: perdoa acentos e pequenos erros
as-found = Como foi encontrado
all = Tudo
print-worksheet = Imprimir uma folha de atividades
read-again = Ler de novo
rounds-not-a-number = as rodadas devem ser um número de 1 a { $most }
guesses-not-a-number = os palpites devem ser um número de 1 a { $most }
pasted-words = Palavras coladas

## Joining a room

join-heading = Entre em uma sala
room-code = Código da sala
go = Ir
no-such-code = Nenhuma sala tem esse código. Confira de novo.
join = Entrar
own-pace = { rounds }, no seu ritmo.
your-name = Seu nome
name-for-marks = Se você jogou aqui, escreva seu nome para ver seus resultados.
see-my-marks = Ver meus resultados
nobody-by-that-name = Ninguém jogou aqui com esse nome, e já não é possível entrar.
join-first = Primeiro, entre na sala. Para isso, é preciso permitir cookies.
you-were-removed = Quem dá a aula removeu você desta sala.
look-first = Olhar as palavras primeiro
look-at-list = Olhar as palavras
not-me = Você não é { $name }?
go-on-as = Continuar como { $name }
old-tab = Essa página era de outra pessoa, então nada foi feito. Escreva o seu nome.
this-is-your-pin = Seu PIN é { $pin }. Ele serve para recuperar o seu jogo.
played-before = Você já jogou aqui antes, { $name }?
pin-how = Alguém já entrou com esse nome. Se foi você, escreva o PIN que recebeu. Quem dá a aula pode ver qual é.
your-pin = Seu PIN
get-my-game = Recuperar meu jogo
another-namesake = Sou outra pessoa e também me chamo { $name }
wrong-pin = Esse não é o PIN. Tente de novo ou pergunte a quem dá a aula.
too-many-pins = Foram tentativas demais. Espere um minuto e peça o PIN a quem dá a aula.
test-over = Esta prova já terminou.
room-unplayable = Esta sala está danificada, e não dá para jogar nela.
room-closed = Esta sala está fechada.
room-full = Esta sala chegou ao limite de { $limit } participantes.
name-empty = Escreva um nome.
name-too-long = O nome não pode passar do limite de { $limit } caracteres.

## The board

board = Quadro
board-gone = Esta sala não está mais aqui. Ela foi apagada, ou o servidor a perdeu.
how-to-join = Como entrar
join-go-to = Acesse { $address } e escreva
join-or-scan = ou escaneie a imagem, ou abra { $link }
qr-code = Código QR
reach-warning = Só este computador consegue acessar este servidor. Para usar celulares e outros computadores, pare o servidor e execute { $command }. Suas salas vão continuar aqui.
players = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
}
played-of = { $played } de { $count }

## For a teacher

paste-label = Uma palavra em cada linha, ou uma palavra, uma vírgula e uma pista, como o significado
paste-button = Usar estas palavras
play-here = Jogar nesta tela
the-class = A turma
whole-class = Com a turma toda
no-teams = Sem equipes
cancel = Cancelar
sheet-gone = Essa folha de atividades não está aqui. Quem dá a aula pode criá-la de novo na própria página.

## Requests that are refused

sorry = Desculpe
go-back-or = Volte para tentar de novo, ou { $link }.
join-link = entre em uma sala
not-found = Essa página ou sala não existe. Confira o link ou peça o código.
too-fast = Foram tentativas demais nesta rede. Espere um minuto ou use o link da sala.
not-saved = Não foi possível salvar, então não contou. Tente de novo.
unreadable-form = Não foi possível ler esse formulário.
other-site = Esse formulário veio de outro site, então nada foi feito.
too-slow = Isso demorou demais. Tente de novo.

## Review and the menu

home-stats = Estatísticas
home-stats-summary = vitórias e sequências
key-easy = fácil
key-undo = desfazer
key-suspend = suspender
    .gentle = guardar
key-overrule = eu acertei

## Stats

stats-empty = Ainda não há rodadas salvas. Termine uma, e ela vai aparecer aqui.
stats-rounds = rodadas
stats-won = vitórias
stats-in-a-row = vitórias seguidas
stats-most-in-a-row = recorde de seguidas
stats-daily-streak = { $count ->
    [0] Sequência diária: { $count } dias
    [one] Sequência diária: { $count } dia
   *[other] Sequência diária: { $count } dias
}
stats-weekday = { $day ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
}
stats-cards = Cartões para revisar: { $due }; aprendidos: { $learned }; vistos: { $seen }. Próximas revisões:
stats-today = hoje
stats-later = depois
stats-hardest = Palavras mais difíceis:
stats-missed = erros: { $missed } de { $count }

## The page

home = Início
evil-summary = a palavra foge dos seus palpites
your-lists = Suas listas
built-in-lists = Listas prontas
open-list = Adicionar uma lista
open-list-how = O arquivo pode ser um texto, uma planilha, um documento ou um baralho do Anki. Você também pode arrastá-lo para cá. Ele fica neste aparelho.
keep-list = Salvar esta lista
file-not-kept = O arquivo que você estava vendo não foi guardado. Escolha-o de novo para guardá-lo.
list-name = Nome da lista
mend-list = Ver como ela foi lida
remove-list = Remover esta lista
learn-list = memorize um pouco a cada dia
spelling = Ditado
spelling-summary = ouça cada palavra e escreva
hear = Ouvir
hear-again = De novo
hear-slower = Mais devagar
look-at-word = Olhar a palavra
cover-word = Cobrir
says-words = Dizer cada palavra depois do resultado
remote-voice = A única voz para este idioma não está neste aparelho, então a palavra seria enviada pela internet. Quer usar essa voz?
ask-coach = Pergunte ao guia
play-again = Jogar de novo
class-goes-on = Este jogo continua de onde parou hoje. Para outra turma, escolha “{ start-again }”.
played-on-elsewhere = Este jogo continuou em outra aba, por isso aquilo não contou. Ele está assim agora.
game-not-here = Esse jogo já não está neste dispositivo.
game-list-changed = A lista mudou, por isso este jogo recomeça.
start-again = Começar de novo
start-again-warning = Seus resultados até agora serão perdidos.
copy = Copiar
copied = Copiado.
save-file = Salvar como arquivo
your-result = Seu resultado
for-teachers = Para quem dá aula
hand-out-how = Um jogo para distribuir é um arquivo para computador e leva as imagens e os sons. Um aluno decidido pode achar as respostas nele, como num link.
make-hand-out = Criar um jogo para distribuir
make-scorm = Criar como pacote SCORM
platform-missing = Nenhuma plataforma de ensino foi encontrada, então sua pontuação não é enviada.
platform-not-counted = Esta tentativa terminou, ou está só sendo vista. Nada aqui muda sua nota.
platform-failed = A plataforma não salvou suas últimas respostas. Confira a conexão e tente de novo antes de sair.
try-again = Tentar de novo
for-pupils = Para compartilhar e praticar
link = Link
make-link = Criar um link
link-how = Um link, com código QR, abre estes cartões em qualquer celular, tablet ou computador.
scan-to-play = Escaneie com a câmera de um celular ou tablet para jogar.
copy-link = Copiar o link
share-link = Compartilhar
try-link = Experimentar
link-holds = Os cartões vão no próprio link. Se mudar a lista, crie um link novo.
link-has-some = Um link leva no máximo { $most } cartões. Estes foram tirados dos { $count } da lista.
link-no-qr = Este link é longo demais para um código QR.
link-too-long = Este link tem { $length } caracteres. Plataformas escolares como o Google Classroom e o Teams podem cortar um com mais de { $limit }.
link-cannot-hold = Estes cartões passam dos { $limit } KiB que cabem num link.
link-fewer = Enviar só { cards }
link-lacks-media = Um link não pode levar imagens nem sons. Um jogo para distribuir leva.
link-needs-media = Não é possível criar um link, pois estes cartões só têm imagens ou sons como pistas. Um jogo para distribuir serve.
site-question = Onde está o seu site do guesswork?
site-how = Um link abre uma cópia do guesswork na web, e o projeto não hospeda nenhuma. Sua escola pode pôr uma em qualquer servidor web com o comando “guesswork site”. Informe o endereço uma vez. Se não houver, crie um jogo para distribuir.
field-site = Endereço do site
change-site = Mudar o site
use-site = Usar
bad-site = Isso não é o endereço de um site. Um endereço é assim: https://school.example/words
link-not-opened = Este link não abre
link-missing = Este link foi cortado e não tem cartões. Copie-o inteiro, com o que vem depois do #, ou peça que o enviem outra vez.
link-cut-short = Este link foi cortado, ou falta uma parte dele. Copie-o inteiro, ou peça que o enviem outra vez.
link-damaged = Este link está danificado. Copie-o inteiro de novo, ou peça que o enviem outra vez.
link-newer = Este link é de uma versão mais nova do guesswork, ou o começo dele está danificado. Conecte-se, espere um minuto e recarregue esta página.
link-too-large = Este link contém mais que o limite de { $limit } KiB. Peça um com menos cartões.
open-guesswork = Ir para os outros jogos
no-script = Isto é um jogo de palavras que precisa de JavaScript. Ele não funciona numa pré-visualização. No computador, salve o arquivo e abra-o num navegador. No celular ou no iPad, peça-o como link.
too-old = Este navegador é antigo demais para o guesswork, ou está com o WebAssembly desligado. É preciso pelo menos Chrome ou Edge 105, Firefox 121 ou Safari 16.4 (iOS 16.4).
field-interface = Idioma da interface
as-browser = O mesmo do navegador
field-seed = Semente, para sortear os mesmos cartões de novo
settings = Configurações
translated-by-model = As traduções foram escritas por um modelo de linguagem.
restore-suspended = Recuperar os cartões suspensos ({ $count })
not-stored = Este navegador não está salvando nada. Você pode continuar jogando, mas suas listas e seu progresso vão sumir quando esta página for fechada.
progress-not-stored = Seu progresso salvo não pode ser usado, então nada mais será salvo. Você pode continuar jogando. Restaurar uma cópia de segurança resolve isso.
working = Um momento…
could-not-read = Não foi possível ler. O arquivo pode estar danificado, ou ser grande demais para este navegador. Nada foi perdido.
package-not-here = { $name } veio de um baralho do Anki. Se havia imagens ou sons, atualize a lista com esse arquivo.

## Handing in

back = ← Voltar
who-is-playing = Quem está jogando?
first-name-or-number = Seu primeiro nome, ou seu número
namesake-how = Se alguém da sua turma tem o mesmo nome, acrescente a primeira letra do seu sobrenome.
i-am = Sou { $name }
name-has-played = Alguém já fez isto aqui como { $name }. Se foi você, escolha “{ i-am }”. Se não, acrescente a primeira letra do seu sobrenome.
hand-in = Entregar
finish-to-hand-in = Você poderá entregar depois de jogar todos os cartões.
hand-in-how = Nada é enviado sozinho. Mande isto a quem dá a aula, ou mostre o código QR.
mark-of = { $right } de { $count } certas
mark-helped = mais { $count } com ajuda
mark-unplayed = { $count } sem jogar

### A pupil's page holds nothing below this line.

## Kept lists

difference = Adicionados: { $added }; alterados: { $changed }; removidos: { $removed }.
no-difference = Nenhum cartão está diferente.
change-kind = { $kind ->
    [add] a adição de cartões
    [delete] a exclusão de cartões
    [swap] a inversão dos lados
    [tag] a mudança de etiquetas
    [update] a atualização por arquivo
    [settings] a mudança dos ajustes
    [remove] a remoção da lista
   *[edit] a edição de cartões
}
list-removed = A lista { $name } foi removida.
list-is-empty = ainda não tem cartões
no-such-list = Essa lista não está mais aqui.
no-such-card = Esse cartão foi apagado.
bad-list-name = Dê à lista um nome de até { $limit } caracteres.
name-taken = Você já tem uma lista chamada { $name }. Escolha outro nome.
too-many-to-keep = Uma lista salva pode ter no máximo { $limit } cartões. Divida a lista.
bad-card = Não dá para salvar esse cartão: { $reason }.
too-many-fields = tem mais de { $most } campos; se um | fizer parte de um campo, escreva \|
skip-bad-year = o ano não é um número inteiro
skip-no-clue-to-swap = não tem pista para inverter com a resposta
warn-unswapped = { $count ->
    [one] deixou de fora "{ $first }", que não tem pista para inverter com a resposta
   *[other] deixou de fora { $count } cartões sem pista para inverter com a resposta, como "{ $first }"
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

place-line = linha { $line }
place-cell = célula { $cell } da aba { $sheet }
place-entry = entrada { $entry }
place-note = nota { $note }
warn-much-unused = mais da metade do texto não está em nenhum cartão
warn-media-left-out = as imagens e os sons ficam de fora; de um jogo para distribuir só se leem as palavras
warn-missing-clues = { $count ->
    [one] "{ $first }" não tem pista, mas os outros cartões têm
   *[other] { $count } cartões não têm pista, mas os outros têm; o primeiro é "{ $first }"
}
warn-hyphen = “{ $line }” foi cortado no hífen, em uma resposta e uma dica
warn-whole-rows = algumas respostas parecem linhas inteiras, como "{ $first }"
assumption = { $what } (mude com { $option })
assumed-encoding = o texto foi lido como { $encoding }, porque não é UTF-8
assumed-despite-damage = o texto foi lido como { $encoding }, embora alguns bytes não estejam nessa codificação
assumed-letters = foram usadas as letras padrão, porque aqui não há alfabeto para "{ $asked }"
assumed-header = a { $place } foi lida como cabeçalho
assumed-columns = as colunas { $answer } e { $clue } foram lidas como resposta e pista
assumed-row-numbers = a primeira coluna foi lida como numeração das linhas
assumed-joined = a { $place } foi unida à pista de cima
assumed-not-one-to-a-line = o texto não foi lido como um cartão por linha
separator-name = { $name ->
    [tab] tabulações
    [comma] vírgulas
    [semicolon] ponto e vírgula
    [pipe] "|"
    [colon] dois-pontos
    [space] espaços
    [brackets] parênteses
    [script] mudança de alfabeto
    [marked] trechos em negrito ou entre aspas
    [author] autoria
    [lines] pares de linhas
    [triples] grupos de três linhas
    [paragraphs] linhas em branco
   *[none] não dividir
}
assumed-unsplit = cada linha foi lida como uma só resposta, mas daria para dividir por { $rival }
assumed-split = o texto foi dividido por { $chosen }, mas há outra opção: { $rival }
assumed-no-header = a { $place } foi lida como cartão, mas pode ser um cabeçalho
assumed-no-grid = { assumed-columns }, mas cada célula pode ser uma palavra separada
assumed-books = a lista foi lida como livros, com os títulos na coluna { $answer }
assumed-no-books = a lista foi lida como respostas e pistas, mas pode ser de livros

## Why a row was skipped

skipped-more = e mais { $count }
with-advice = { $problem }; { $advice }
did-you-mean = você quis dizer { $name }?
advice-encoding = tente usar { option-encoding }
advice-no-header = com { option-no-header }, vira um cartão
advice-sheet = para ler essa aba, use { option-sheet }
advice-reverse = para jogar nesse sentido, use { option-reverse }
skip-empty-answer = a resposta está vazia
skip-long-answer = a resposta tem mais de { $limit } caracteres
skip-long-detail = a pista ou outro dado tem mais de { $limit } KiB
skip-damaged-character = a resposta tem um caractere danificado
skip-title-row = uma linha de título
skip-heading = um título de seção, que você pode escolher em { option-tag }
skip-repeated-header = o cabeçalho repetido
skip-sheet-of-notes = uma aba de anotações ou notas
skip-lacks-columns = a tabela não tem as colunas indicadas em { option-columns }
skip-other-sheet = uma aba com estrutura diferente da principal
skip-prose = texto em volta da lista
skip-total = um total
skip-hidden = conteúdo oculto na aba
skip-substandard = palavra marcada como fora da norma
skip-calibre-guide = o guia do próprio Calibre
skip-header-note = um cabeçalho que virou nota
skip-note-lacks-fields = o tipo de nota não tem os campos indicados em { option-columns }
skip-empty-cloze = a lacuna não esconde nenhum texto
skip-no-text = a resposta não tem texto: só uma imagem, um som ou nada
skip-latex = a resposta está em LaTeX, e não dá para digitá-la
skip-reverse = o inverso de um cartão anterior
skip-long-record = o registro tem mais de 4 KiB
skip-empty-side = um lado do par está vazio
skip-needs-ending = um radical que só é palavra com uma terminação
skip-compound-part = só uma parte de palavras compostas
skip-forbidden = palavra marcada como grafia errada
skip-never-suggested = palavra marcada para nunca ser sugerida, como os palavrões
skip-no-letters = não tem letras

## Why a list cannot be read or played

kind-picture = uma imagem
kind-pdf = um PDF
kind-utf32 = um texto em UTF-32
kind-xml = um arquivo XML diferente de KVTML
kind-web-page = uma página da internet
kind-rich-text = um documento de texto formatado
read-too-large = passa do limite de { $limit } MiB; divida em listas menores
read-other-file = é { $kind }, não uma lista; coloque as palavras em um arquivo de texto UTF-8 ou em uma planilha
read-other-document = é { $kind }, não uma lista; copie as palavras para um arquivo de texto ou uma planilha
read-not-text = não é texto, planilha nem baralho do Anki; salve a lista em um desses formatos ou, se for texto, use { option-encoding }, por exemplo com utf-16
read-backup = é uma cópia de segurança, não uma lista; abra-a na primeira tela
read-unknown-encoding = "{ $name }" não é uma codificação; em { option-encoding }, tente utf-8, utf-16 ou windows-1252
read-damaged-archive = o arquivo compactado está danificado ou incompleto; exporte ou baixe de novo
read-other-archive = este arquivo compactado não é planilha, documento do Word nem pacote do Anki; descompacte-o, ou salve a lista como xlsx ou CSV
read-not-a-spreadsheet = não é uma planilha; não use { option-sheet }
read-damaged-spreadsheet = o arquivo está danificado, tem senha ou não é uma planilha; salve de novo como xlsx ou CSV
read-too-many-cells = passa do limite de { $limit ->
    [one] { $limit } milhão
   *[other] { $limit } milhões
} de células; copie a lista para uma planilha nova
read-too-much-in-cells = o conteúdo das células passa do limite de { $limit } MiB; divida a planilha
read-no-such-sheet = não tem a aba "{ $asked }"; em { option-sheet }, escolha uma destas: { $sheets }
read-damaged-collection = a coleção do Anki está danificada; exporte-a do Anki de novo
read-too-many-fields = passa do limite de { $limit ->
    [one] { $limit } milhão
   *[other] { $limit } milhões
} de campos e etiquetas; exporte um baralho de cada vez
read-fixed-columns = é a exportação de uma biblioteca, com colunas fixas; não use { option-columns }
read-too-many-columns = { option-columns } recebe a coluna da resposta e a da pista, por exemplo { option-columns } 2,1
read-no-such-column = não tem a coluna "{ $asked }"; em { option-columns }, indique um número de 1 a { $width }
read-no-such-named-column = { read-no-such-column }, ou um destes nomes: { $names }
read-damaged-xml = o XML está danificado (na linha { $line }); corrija essa linha ou salve de novo
read-damaged-records = o arquivo está danificado na linha { $line }, ou tem níveis ou repetições demais; corrija essa linha ou salve a lista como CSV
read-document-too-large = passa do limite de { $limit } MiB para um documento; salve a lista como CSV
read-too-many-entries = passa do limite de { $limit ->
    [one] { $limit } milhão
   *[other] { $limit } milhões
} de valores ou linhas para um documento; salve a lista como CSV
read-no-answer-column = nenhuma coluna é a resposta; escolha uma em { option-columns }
read-other-database = é um banco de dados, mas não uma coleção do Anki nem o vocab.db de um Kindle; exporte as palavras como CSV
read-xml-entities = o XML define entidades, e uma lista nunca precisa delas; remova-as
read-xml-too-deep = o XML passa do limite de { $limit } níveis aninhados; salve de novo
read-xml-too-large = o XML passa do limite de { $limit ->
    [one] { $limit } milhão
   *[other] { $limit } milhões
} de nós; divida o arquivo
read-too-many-cards = passa do limite de { $limit ->
    [one] { $limit } milhão
   *[other] { $limit } milhões
} de cartões; divida a lista
read-too-much-in-cards = o conteúdo dos cartões passa do limite de { $limit } MiB; divida a lista
read-no-usable-cards = não tem cartões que possam ser usados ({ $row })
read-no-cards = não tem cartões; coloque em cada linha uma palavra, ou resposta|pista
or = ou
no-such-tag = nenhum cartão tem a etiqueta { $asked }; tente uma destas: { $tags }
no-tags = nenhum cartão tem a etiqueta { $asked }; a lista não tem etiquetas, então não use { option-tag }
no-clues = os cartões não têm pistas para inverter com as respostas; não use { option-reverse }
no-letters = nenhuma resposta tem letras para adivinhar; jogue o quiz ou tente { option-reverse }
needs-media = todos os cartões ficam de fora, porque a única pista deles é uma imagem ou um som que não dá para mostrar aqui

## The first screen, and a list's

more = Mais
save = Salvar
saved = Salvo.
go-on-with = Continuar
home-games = Jogos
stats-calendar = As últimas { $count } semanas, com um quadrado marcado para cada dia em que você jogou.
stats-cards-how = Um cartão está aprendido se a última revisão foi certa. Se é perguntado nos dois sentidos, conta duas vezes.
stats-missed-how = Uma palavra ganha com ajuda também conta como erro.
due-count = { $count } para revisar
new-count = novos: { $count }
held-back-count = { $count } além do limite de hoje
not-kept-yet = ainda não foi salva
not-added-yet = cartões que você ainda não adicionou
choose-files = Escolher arquivos
start-empty = Criar uma lista vazia
new-list-name = Nova lista
choose-several = Escolher várias
use-together = Usar estas juntas
nothing-chosen = Primeiro, marque pelo menos uma.
builtin-name = { $name ->
    [words] Palavras do dia a dia
    [klingon] Klingon
    [books] Livros
    [fruit] Frutas
    [spanish] Espanhol
   *[english] Dicionário de inglês
}
removed-lists = Listas removidas ({ $count })
put-back = Recuperar
erase = Apagar de vez
erase-question = Apagar esta lista de vez?
erase-warning = A lista { $name } será apagada, com { cards } e as imagens e os sons que tiver. Não dá para desfazer.
erase-yes = Sim, apagar
earlier-list-unreadable = Não foi possível passar sua lista { $name } para a biblioteca, e ela continua salva como estava. { $problem }
choose-tags = Só algumas semanas ou etiquetas
more-games = Mais jeitos de jogar
edit-cards = Ver e editar os cartões
manage-list = Renomear, atualizar, exportar…
keep-a-copy = Salvar uma cópia para editar
keep-as-one = Salvar como uma lista só
list-kept-as = Salva como { $name }.
language-not-set = Não definido
export = Exportar como CSV
duplicate = Duplicar
class-list-changed = A lista mudou, então esse jogo terminou.
could-not-write = Não foi possível criar esse arquivo.

## The card editor

the-cards = Os cartões
add-card = Adicionar
card-added = Adicionado: { $card }
card-added-again = Adicionado: { $card }. A lista já tinha essa resposta.
cards-added = Você adicionou { cards }.
cards-deleted = Você apagou { cards }.
cards-swapped = Você inverteu { cards }.{ $left ->
    [0] { "" }
   *[other] { " " }Sem pista para inverter: { $left }.
}
paste-cards = Colar vários
edit-as-text = Editar como texto
resume-text = Continuar seu texto não salvo
text-how = Um cartão em cada linha: { $fields }
search = Buscar
nothing-found = Nenhum cartão contém isso.
selected = Selecionados
select-all = Selecionar todos ({ $count })
delete = Apagar
swap-sides = Inverter lados
tag = Etiqueta, como Semana 2
add-tag = Etiquetar
remove-tag = Tirar etiqueta
no-tag-typed = Primeiro, escreva a etiqueta.
page-earlier = Anterior
page-later = Próxima
page-range = { $first }–{ $last } de { $all }
mend-card = Editar este cartão
review-settings = Ajustes da revisão
flip-and-grade = Virar e avaliar
typing-summary = Digite cada resposta, e ela é corrigida. Serve para palavras soltas.
flip-summary = Veja cada resposta e diga se sabia bem, como no Anki. Serve para frases.
flip-offer = Prefere ver cada resposta e avaliá-la você mesmo, como no Anki? Serve para frases.
keep-typing = Continuar digitando
flip-chosen = Você pode mudar isso nos ajustes da revisão da lista.
undo-last-grade = Desfazer o último cartão
field-new = Cartões novos por dia
field-limit = Máximo de revisões por dia
limits-how = Enquanto houver mais cartões pendentes, nenhum é novo.
ankis-limits = Os limites do Anki valem para cada baralho dele, e os seus para a lista toda.
field-retention = Retenção, em %
retention-how = Um cartão volta quando sua chance de sabê-lo cai até aqui. Um número mais alto dá muito mais revisões.
field-both = Nos dois sentidos, em dias diferentes
ankis-directions = Sem isto, cada cartão é perguntado nos mesmos sentidos que no Anki, que podem ser os dois.
as-in-anki = Como no Anki
no-limit = Sem limite
optimise = Otimizar
optimise-how = Otimizar ajusta o calendário ao quanto você tem lembrado até agora.
fit-too-early = Ainda é cedo: { $count } das { $enough } revisões necessárias. Só contam as feitas um dia ou mais depois da anterior.
fit-better = O calendário agora se ajusta melhor às suas { $count } revisões. Isso vale a partir da próxima revisão de cada cartão.
fit-no-better = O calendário já se ajusta às suas { $count } revisões e fica como está.
suspended-cards = Cartões suspensos
none-suspended = Nenhum cartão está suspenso.
restore-card = Recuperar
cards-restored = Recuperados: { cards }.
card-mended = O cartão ficou assim: { $card }
undo = Desfazer
redo = Refazer
undo-what = Desfazer { $what }
change-undone = Alteração desfeita: { $what }.
change-redone = Alteração refeita: { $what }.
changed-since = A lista mudou depois disso, então nada foi desfeito.
discard-question = Descartar o que você escreveu?
discard = Descartar
discard-warning = Isso não foi salvo e será perdido.
discard-yes = Sim, descartar

## Opening a list in the page

check-list = Confira a lista
check-lists = Confira as listas
edit-text = Editar o texto
other-readings = Ou você queria uma destas opções?
role-none = não usar
read-as-text = Ler como texto simples
read-afresh = Voltar à primeira leitura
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
only-marked = Só as linhas para conferir ({ $count })
mark-may-be-header = Talvez sejam os nomes das colunas.
mark-whole-row = Parece uma linha inteira.
mark-no-clue = Não tem pista.
mark-repeat = Repetido; só é perguntado uma vez.
mark-heading = Um título de seção. É a etiqueta dos cartões abaixo dele.
mark-in-list = Já está na lista. Só é adicionada com outra pista ou etiqueta.
mark-skipped = Ficou de fora: { $reason }
add-to-list = Adicionar a { $name }
keep-lists = { $count ->
    [0] Salvar { $count } listas
    [one] Salvar { $count } lista
   *[other] Salvar as { $count } listas
}
lists-kept = Listas salvas: { $count }.
name-taken-question = Esse nome já está em uso
name-taken-how = Você já tem uma lista chamada { $name }, com { cards }.
keep-both = Manter as duas, esta como { $name }
update-that = Atualizar essa lista…

## Updating a list

update-from-file = Atualizar com um arquivo
update-how = Se você alterou o arquivo da lista, traga as alterações para cá. Você vai vê-las antes.
update-heading = Atualizar { $name }?
update-keeps = O histórico, os cartões que você criou e as suas edições são mantidos.
see-changes = Ver o que mudaria
keep-missing = Manter os cartões que não estão na lista nova
update-yes = Sim, atualizar
list-updated = A lista foi atualizada.
to-add = Serão adicionados ({ $count })
to-change = Serão alterados ({ $count })
to-remove = Serão removidos ({ $count })
to-stay = Suas edições, que ficam ({ $count })
clash-theirs = Na lista nova: { $card }
clash-gone = não aparece
prefer-file = Seguir a lista nova se um cartão mudou nas duas ({ $count })
update-package = As revisões novas, as imagens e os sons também vêm junto.

## Backups

backups = Cópias de segurança
only-in-browser = Suas listas e seu progresso ficam salvos só neste navegador.
last-backup = Última cópia: { $date }.
no-backup-yet = Nenhuma cópia foi salva aqui ainda.
backup-reminder = Boa parte do seu trabalho está só neste navegador.
save-backup = Salvar uma cópia de segurança
share-backup = Compartilhar uma cópia
open-backup = Abrir uma cópia
from-this-device = Deste aparelho
to-this-device = Para este aparelho
backup-how = Uma cópia de segurança é um arquivo com todas as suas listas, imagens, sons, progresso, configurações e o diário de notas. Guarde-a em um lugar seguro, ou envie-a para o seu outro aparelho e abra-a lá, nesta tela.
merge-how = O que a cópia traz é somado ao que está aqui, então o trabalho dos dois aparelhos é mantido. É seguro abrir uma antiga, ou a mesma duas vezes.
storage-lasts = Ele se comprometeu a mantê-los, a menos que você limpe os dados dele.
storage-may-go = Eles somem se você limpar os dados dele, e podem sumir se faltar espaço no aparelho.
safari-clears = O Safari apaga tudo isto após sete dias sem visitas, a menos que a página esteja na sua Tela de Início. Para levá-la para lá, salve uma cópia, escolha “Adicionar à Tela de Início” no menu Compartilhar e abra a cópia pelo novo ícone.
backup-saved = { $file } foi salvo, com { $contents }.
backup-contents = { $lists ->
    [one] { $lists } lista
   *[other] { $lists } listas
} e { rounds }
backup-foreign = não é uma cópia do guesswork. Nada foi alterado. Escolha um arquivo que termine em .guesswork, ou um progress.db.
backup-damaged = está danificado ou incompleto. Nada foi alterado. Copie-o de novo, ou salve uma nova cópia.
backup-newer = é de uma versão mais nova do guesswork. Nada foi alterado. Obtenha essa versão também neste aparelho.
backup-too-large = as listas e o histórico passam do limite de { $limit } MiB. Nada foi alterado. Exclua de vez uma lista grande onde ele foi feito, e salve uma nova cópia.
backup-among-others = Um desses arquivos é uma cópia de segurança. Abra-o sozinho.
restore-question = Substituir o que está salvo?
restore-warning = O progresso salvo aqui não pode ser aberto, e esta cópia o substituiria. Para guardá-lo, cancele e salve uma cópia antes.
restore-yes = Sim, substituir
merged-heading = O que chegou
merged-nothing = Nada de novo chegou. O que você alterou ou removeu aqui desde então continua assim. Para recuperá-lo, desfaça na própria lista.
merged-rounds = Novidades: { rounds }.
merged-lists = Há mudanças nas listas.
merged-schedules = O agendamento de { cards } mudou.
merged-packages = Baralhos do Anki com suas imagens e sons: { $count }.
merged-settings = As configurações também chegaram.
merge-done = Pronto
news-new = Nova, com { cards }.
news-removed = Removida no outro aparelho.
news-joined = Juntada a outra lista no outro aparelho. Aquela tem todos os seus cartões e o seu progresso.
news-put-back = Recuperada no outro aparelho.
news-renamed = Antes se chamava { $name }.
clashes = Com edições nos dois aparelhos: { cards }. Vale a edição mais recente.
twin = Tem quase os mesmos cartões que { $name }, que seriam perguntados duas vezes.
join-lists = Juntá-las, com o progresso das duas
join-question = Juntar estas listas?
join-warning = { $first } e { $second } viram uma só lista, com os cartões e o progresso de ambas. Se dois cartões diferem em algo, os dois ficam. As listas não podem ser separadas de novo.
joined = As duas agora são uma só lista, { $name }, com { cards } e o progresso de ambas.
see-versions = Ver as edições anteriores
other-versions = Outras versões ({ $count })
no-other-versions = Nenhum cartão tem outra versão.
versions-how = Estes cartões foram editados em dois aparelhos. Aqui está a edição anterior de cada um, caso você a prefira.
version-now = Agora é: { $card }
version-deleted = Depois foi excluído.
take-version = Usar esta versão
storage-full = Isso não foi salvo, porque este navegador não tem espaço. O que foi salvo antes está seguro. Libere espaço no aparelho.
file-changed = Isso não foi salvo, porque o arquivo mudou ou foi movido depois que você o escolheu. Escolha-o de novo.
other-tab-first = Isso não foi salvo, porque outra aba estava salvando ao mesmo tempo. Faça de novo.
write-failed = O navegador não conseguiu salvar isso, e não diz por quê. Tudo o que foi salvo antes está seguro. Tente de novo.

## Back to Anki

to-anki = Exportar para o Anki
to-anki-how = Um pacote leva estes cartões ao Anki com suas edições, suas revisões e os dias em que vencem.
save-package = Salvar o pacote
anki-step-first = Se este baralho está no Anki e você o estudou ou alterou lá nesse meio-tempo, traga isso primeiro: exporte-o do Anki com o agendamento e escolha “{ update-from-file }”.
anki-step-delete = Se o Anki já tem estes cartões, exclua-os lá (o baralho inteiro, se não tiver outros) ou use um perfil novo. O Anki ignora o agendamento de um cartão que já tem.
anki-step-import = No Anki, escolha Arquivo → Importar e ative a opção de importar o progresso de aprendizagem. Ela vem desativada.
anki-saved = { $file } foi salvo, com { cards }. Com agendamento: { $scheduled }.
anki-lacks-package = As notas do Anki de { cards } não estão no arquivo do Anki desta lista, ou esse arquivo não está aqui. Neste pacote são notas novas, sem os outros campos. Não exclua as antigas no Anki: atualize a lista a partir de um arquivo que as tenha e exporte de novo.
anki-without-card = Você revisou { cards } em um sentido que o Anki não pergunta. Esse progresso fica aqui.
anki-unplaced = Em { cards }, uma edição não tem lugar claro nos campos do Anki. Faça-a você lá: { $first }

## Homework and the mark book

homework = Dever de casa
set-homework = Passar dever
homework-how = Você recebe um link, um código QR, tiras ou um arquivo. Cada aluno entrega um código, que você recolhe no diário de notas.
homework-holds = A tarefa guarda os cartões como eram quando foi passada. Para enviar uma correção, passe-a de novo. Será outra tarefa, então mantenha esta se alguém já pode ter começado.
homework-for = Dever para { $class }
send-homework = Link e código QR
print-slips = Imprimir tiras
slip-how = Escaneie isto e escreva seu nome. No fim, escolha “{ hand-in }”.
save-as-hand-out = Salvar como jogo para distribuir
see-marks = Ver as notas
mark-book = Diário de notas
mark-book-summary = recolha os deveres e veja as notas
mark-book-how = Para passar um dever, abra uma lista e escolha “{ for-teachers }”.
not-in-mark-book = Isso não está neste diário de notas.
class = Turma
new-class = Uma turma nova
class-name = Nome da turma
usual-class = Minha turma
needs-sentences = Palavras com o mesmo som, como “cem” e “sem”, precisam de uma frase cada, e esta lista não tem nenhuma. Ponha a frase depois da palavra, como pista: cem, O livro tem cem páginas.
class-name-taken = Você já tem uma turma chamada { $name }.
class-and-names = A turma e seus nomes
field-names = Alunos a acrescentar, um por linha
names-how = Cole os nomes da turma para ver quem não entregou.
names-added = Nomes acrescentados: { $count }.
too-many-names = Uma turma pode ter no máximo { $limit } nomes.
pupils = { $count ->
    [0] ainda sem nomes
    [one] { $count } aluno
   *[other] { $count } alunos
}
grid-how = Cada nota são os cartões certos sem ajuda na primeira entrega. Se houve outras, a melhor fica entre parênteses.
average = Média
not-on-list = fora da turma
left-class = saiu da turma
not-handed-in = Não entregaram: { $count }
count-handed-in = Entregaram: { $count }
nothing-handed-in = Não entregue
how-it-went = Nota e erros
most-missed = As mais erradas
times-missed = Erros
typed = Escreveram
keep-missed = Criar uma lista com estas
name-of-missed = { $name } (erros)
who-is = Quem é “{ $name }”?
someone-else = Outra pessoa
has-handed-in = já entregou este
has-own-row = Esse nome tem sua própria linha nas notas. Escolha-o lá para dizer quem é.
strangers = Estes nomes não estão na turma. Escolha um para dizer quem é.
whose-saved = Salvo. Para corrigir, escolha o nome desse aluno nas notas.
shared-name = Vários alunos têm este nome, por isso a pergunta se repete. Eles podem acrescentar a inicial do sobrenome.
correct-hand-in = Passar uma entrega a outro aluno, ou apagá-la
field-hand-in = Entrega
field-whose = É de
give-hand-in = Atribuir a este aluno
new-pupil = Um aluno novo
has-left = Saiu da turma: manter as notas e não esperar outras
move-homework = Mover para esta turma
delete-class = Apagar esta turma
delete-homework = Apagar este dever
delete-pupil = Apagar este aluno
delete-hand-in = Apagar esta entrega
delete-names = Apagar os nomes
delete-names-warning = Os nomes somem, com o que você disse sobre quem é quem. As entregas ficam, e você pode colar os nomes de novo. Para outros alunos, crie uma turma nova.
delete-marks-question = Apagar { $name } de vez?
delete-marks-warning = Entregas que também somem: { $count }. Não dá para desfazer, nem com uma cópia. Para apagar os nomes de vez, apague também as cópias e os arquivos salvos.
collect = Recolher
field-codes = Cole o que os alunos enviaram
collect-how = Os códigos são achados no meio de qualquer texto. Você também pode soltar arquivos aqui: mensagens, a planilha de um formulário ou as notas de uma sala.
collected-new = Recolhidas: { $count }.
collected-waiting = Entregas que aguardavam e agora estão no diário de notas: { $count }.
collected-corrected = Corrigidas por um download mais recente: { $count }.
collected-repeats = Repetidas, que contam uma só vez: { $count }.
collected-deleted = Ignoradas, pois foram apagadas de vez: { $count }.
other-homework = De deveres que não estão neste diário: { $count }.
waiting-how = Elas esperam aqui. Cole abaixo o link desse dever, ou escolha o arquivo dele. Se ele foi passado em outro aparelho, você pode copiá-las e recolhê-las lá.
drop-waiting = Apagar as entregas em espera?
drop-waiting-warning = Elas não estão no diário daqui. Para recuperar uma, recolha o código de novo.
no-codes = Nenhum código foi achado. O aluno o obtém com “{ hand-in }”, e ele começa com GUESS1. Uma sala tem seu próprio download para o diário.
after-words = { $place }, depois de “{ $words }”
code-damaged = Um código está danificado ou cortado ({ $place }). Peça que o enviem de novo.
code-newer = Um código é de uma versão mais nova do guesswork, ou seu início está danificado ({ $place }).
codes-unreadable = Não tem texto que se possa ler. Cole os códigos, ou salve como texto ou CSV.
codes-too-large = Passa do limite de { $limit } MiB. Divida-o.
bad-marks-file = Estas notas de uma sala estão danificadas, ou são de uma versão mais nova do guesswork. Baixe-as de novo.
merged-marks = O diário de notas mudou.
merged-deletions = Entregas que saíram com o que foi apagado no outro aparelho: { $count }.
merged-orphans = As que só existiam aqui esperam em “{ collect }”.
backup-with-marks = { $contents }, com o diário de notas
