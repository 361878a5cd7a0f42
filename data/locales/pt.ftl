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
title-word-right = Certo! "{ $typed }" está no título.
title-word-wrong = Errado. "{ $typed }" não está no título.
title-word-near = Quase: "{ $typed }" parece com a palavra { $number } do título.
title-right = Certo! "{ $typed }" é o título.
title-wrong = Errado. "{ $typed }" não é o título.
title-right-words = Palavras dessas que estão no título: { $count }.
letter-found = Sim, a palavra tem a letra { $letter }.
letter-missed = Não, a palavra não tem a letra { $letter }.
letter-repeated = A letra { $letter } já saiu. Isso custou um palpite.
word-wrong = Não, a palavra não é { $typed }.
letter-shown = Dica: a palavra tem a letra { $letter }.
word-shown = Dica: o título tem a palavra "{ $word }".
overruled = Contou como acerto.
other-meaning = "{ $typed }" quer dizer "{ $meaning }".
other-card = "{ $typed }" é a resposta de outro cartão.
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
meaning = { $answer }: { $clue }

## Instructions

instructions-puzzle =
    Vamos jogar Palavra Secreta! Estou pensando em uma palavra secreta.
    Adivinhe uma letra de cada vez, e eu mostro quais letras você descobriu e quais ainda faltam.
    Você tem { guesses }. Uma letra errada custa um, e uma letra que você já tentou também.
    Boa sorte!
how-to-play = Como jogar
instructions-quiz = Escreva a palavra que eu pedir. Você tem { attempts }, e a cada erro ganha uma dica maior.
instructions-test = Isto é uma prova. Você tem uma tentativa para cada palavra, e quem dá a aula vai mostrar a correção depois.
instructions-review =
    Cartões de hoje: { $due } para revisar e { $new } para conhecer. Se você precisar de dica ou de outra tentativa, o cartão volta.
    Escreva ? para pedir uma dica, ! se você tinha razão, ou QUIT para parar.
    = mostra a resposta, + marca o último cartão como fácil, < desfaz a última nota e @ suspende este cartão.
instructions-title =
    Vamos jogar Título do Livro! Estou pensando em um livro. Adivinhe as palavras do título, uma por uma ou todas de uma vez.
    Você tem { attempts }, e cada resposta nova gasta uma. Escreva QUIT para parar e ver a resposta.
instructions-evil = Este jogo é malvado: ainda não decidi a minha palavra. Vou trocá-la sempre que isso atrapalhar você, mas ela sempre vai combinar com o que já mostrei.
evil-chance = Melhor chance possível: { $chance }. Palavras possíveis: { $count }.
evil-beatable = Jogando bem, você ainda ganha.
evil-escaping = Agora posso escapar.

## A session

round-of = Rodada { $number } de { $count }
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
leech = Este cartão é teimoso: nos últimos tempos, você errou { $count } vezes ou mais. Use @ para suspendê-lo.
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
send = Enviar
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
see-summary = Veja como você se saiu
finished = Você terminou
so-far = Ainda não acabou
finished-with-name = Você terminou, { $name }!
nothing-to-practise = Não há nada para praticar. Muito bem!
nothing-finished = Nenhuma rodada foi terminada.
to-practise = Para praticar
practise-these = Praticar estas
picture = Pista com imagem
sound = Som
skip = Não sei
stop = Parar
stop-question = Quer parar por enquanto?
stop-warning = Esta palavra vai contar como erro. Você pode continuar com as outras depois.
stop-yes = Sim, parar
keep-playing = Continuar jogando
stopped = Seu jogo está salvo. Continue quando quiser.
resume = Voltar ao jogo
look-heading = Olhe as palavras
ready = Já posso começar
handed-in = Sua prova foi entregue.
wait-for-marks = Sua correção vai aparecer aqui quando quem dá a aula liberar.
answer = Resposta
you-wrote = Você escreveu
mark = Correção
mark-right = ✓ Certo
mark-wrong = × Errado
teams = Equipes
team = Equipe { $number }
your-turn = sua vez
winner = ganhou!
offline = A conexão caiu. Tentando de novo…

## Worksheets

paper-instructions = { $game ->
    [puzzle] Complete cada palavra com as letras que faltam.
    [quiz] Escreva cada resposta na sua linha.
   *[title] Complete cada título com as palavras que faltam.
}
name = Nome
answer-key = Gabarito
paper-translate = Escreva cada uma em { $language }.
paper-unscramble = Coloque as letras em ordem para formar uma palavra.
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
field-cover = Olhe, cubra, escreva, confira, no lugar do jogo

## Checking a list in a browser

choose-game = Escolha o jogo
field-game = Jogo
field-rounds = Rodadas
field-guesses = Palpites
field-marking = Correção no quiz
field-hide = Não deixar os alunos olharem a lista antes
extent = { rounds }, com { $each } por rodada.
drawn-from = O sorteio é feito entre { cards }.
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
join-first = Primeiro, entre na sala. Para isso, é preciso permitir cookies.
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
qr-code = Código QR do link
reach-warning = Só este computador consegue acessar este servidor. Para usar celulares e outros computadores, pare o servidor e execute { $command }. Suas salas vão continuar aqui.
players = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
}
played-of = { $played } de { $count }

## For a teacher

paste-label = Uma palavra em cada linha, ou uma palavra, uma vírgula e o significado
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
key-reveal = mostrar
key-easy = fácil
key-undo = desfazer
key-suspend = suspender
key-overrule = eu acertei

## Stats

stats-empty = Ainda não há rodadas salvas. Termine uma, e ela vai aparecer aqui.
stats-rounds = rodadas
stats-won = vitórias
stats-streak = sequência
stats-best = recorde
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
open-list = Abrir uma lista
open-list-how = Escolha ou arraste um arquivo: texto, planilha, documento ou baralho do Anki. Ele fica neste aparelho.
keep-list = Salvar esta lista
list-name = Nome da lista
mend-list = Ver como ela foi lida
remove-list = Remover esta lista
list-not-here = Há cartões para revisar em { $name }, que não está neste navegador. Abra essa lista para revisá-los.
learn-list = aprenda um pouco a cada dia
spelling = Ditado
spelling-summary = ouça cada palavra e escreva
hear = Ouvir
says-words = Dizer cada palavra depois do resultado
remote-voice = A única voz para este idioma não está neste aparelho, então a palavra seria enviada pela internet. Quer usar essa voz?
ask-coach = Pergunte ao guia
play-again = Jogar de novo
start-again = Começar de novo
start-again-warning = Seus resultados até agora serão perdidos.
copy = Copiar
copied = Copiado.
save-file = Salvar como arquivo
your-result = Seu resultado
for-teachers = Para quem dá aula
hand-out = Jogo para distribuir
hand-out-how = Um só arquivo para jogar com estes cartões na hora, sem instalar nada. Quem procurar bem pode achar as respostas nele.
make-hand-out = Criar um jogo para distribuir
make-scorm = Criar como pacote SCORM
field-interface = Idioma da interface
as-browser = O mesmo do navegador
field-seed = Semente, para sortear os mesmos cartões de novo
settings = Configurações
translated-by-model = As traduções foram escritas por um modelo de linguagem.
backup-how = Seu progresso fica salvo só neste navegador. A cópia de segurança é um arquivo progress.db, que o programa instalado também abre. Para restaurar uma cópia, abra-a como se fosse uma lista.
save-backup = Salvar uma cópia de segurança
restore-question = Restaurar esta cópia de segurança?
restore-warning = As rodadas dela ({ $theirs }) vão substituir as que estão salvas aqui ({ $ours }).
restore-yes = Sim, restaurar
backup-restored = A cópia de segurança foi restaurada.
backup-unusable = Esse arquivo está danificado, ou é de uma versão mais nova do guesswork. Nada foi alterado.
restore-suspended = Recuperar os cartões suspensos ({ $count })
not-stored = Este navegador não está salvando nada. Você pode continuar jogando, mas suas listas e seu progresso vão sumir quando esta página for fechada.
progress-not-stored = Seu progresso salvo não pode ser usado, então nada mais será salvo. Você pode continuar jogando. Restaurar uma cópia de segurança resolve isso.
working = Um momento…
could-not-read = Não foi possível ler. O arquivo pode estar danificado, ou ser grande demais para este navegador. Nada foi perdido.
