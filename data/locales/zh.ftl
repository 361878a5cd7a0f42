### Simplified Chinese. A language model wrote this translation of en.ftl.

## This language

interface-name = 简体中文
interface-direction = ltr
language-name = { $key ->
    [english] 英语
    [klingon] 克林贡语
    [amharic] 阿姆哈拉语
    [arabic] 阿拉伯语
    [azerbaijani] 阿塞拜疆语
    [bulgarian] 保加利亚语
    [bengali] 孟加拉语
    [bosnian] 波斯尼亚语
    [catalan] 加泰罗尼亚语
    [czech] 捷克语
    [welsh] 威尔士语
    [danish] 丹麦语
    [german] 德语
    [greek] 希腊语
    [esperanto] 世界语
    [spanish] 西班牙语
    [estonian] 爱沙尼亚语
    [persian] 波斯语
    [finnish] 芬兰语
    [filipino] 菲律宾语
    [french] 法语
    [irish] 爱尔兰语
    [galician] 加利西亚语
    [gujarati] 古吉拉特语
    [hausa] 豪萨语
    [hebrew] 希伯来语
    [hindi] 印地语
    [croatian] 克罗地亚语
    [hungarian] 匈牙利语
    [indonesian] 印度尼西亚语
    [icelandic] 冰岛语
    [italian] 意大利语
    [japanese] 日语
    [kannada] 卡纳达语
    [korean] 韩语
    [latin] 拉丁语
    [lithuanian] 立陶宛语
    [latvian] 拉脱维亚语
    [malayalam] 马拉雅拉姆语
    [marathi] 马拉地语
    [malay] 马来语
    [maltese] 马耳他语
    [norwegian] 挪威语
    [dutch] 荷兰语
    [nynorsk] 新挪威语
    [punjabi] 旁遮普语
    [polish] 波兰语
    [portuguese] 葡萄牙语
    [romanian] 罗马尼亚语
    [russian] 俄语
    [slovak] 斯洛伐克语
    [slovenian] 斯洛文尼亚语
    [albanian] 阿尔巴尼亚语
    [serbian] 塞尔维亚语
    [swedish] 瑞典语
    [swahili] 斯瓦希里语
    [tamil] 泰米尔语
    [telugu] 泰卢固语
    [thai] 泰语
    [turkish] 土耳其语
    [ukrainian] 乌克兰语
    [urdu] 乌尔都语
    [vietnamese] 越南语
    [yoruba] 约鲁巴语
    [chinese] 中文
   *[other] { $name }
}

## Names

motto = 用自己的词表玩单词游戏
game-name = { $game ->
    [puzzle] 猜单词
    [quiz] 克林贡语问答
   *[title] 猜书名
}
game-summary = { $game ->
    [puzzle] 猜出神秘单词
    [quiz] 输入翻译
   *[title] 猜出书名里的词
}
quiz-summary-without-clues = 拼出这个词
quiz-in-language = { $language }问答
quiz-in-no-language = 问答
way-name = { $way ->
    [tiles] 字块
    [choice] 选择
    [any] 学生自选
    [learn] 学习
   *[typing] 打字
}
way-summary = { $way ->
    [tiles] 按顺序点字块
    [choice] 从四个里选一个
    [any] 三种任选
    [learn] 每个词先选，再拼，再写
   *[typing] 写出整个词
}
answer-by = 作答方式：{ $ways }
evil-puzzle = 捣蛋猜单词
test = 测验
daily = 每日挑战
daily-summary = 今天的三轮游戏
daily-begun = 已经开始：{ $all } 轮玩了 { $played } 轮
daily-over = 今天玩过了：{ $all } 轮赢了 { $won } 轮
review = 复习
review-summary = { $count ->
    [0] 没有要复习的卡片
   *[other] { $count } 张卡片待复习
}
cards = { $count } 张卡片
words = { $count } 个词
rounds = { $count } 轮
guesses = { $count } 次机会
attempts = { $count } 次机会
tries = { attempts }

## Clues

clue = 线索：{ $clue }
category = 类别：{ $name }
author = 作者：{ $author }
year = 年份：{ $year }
year-bc = 年份：公元前 { $year } 年
genre = 体裁：{ $genre }
subtitle = 副标题：{ $subtitle }
in-full = 完整答案：{ $answer }
question = “{ $clue }”用{ $language }怎么说？
question-in-no-language = 哪个词的意思是“{ $clue }”？
scramble = 把这些字母排成一个词：{ $letters }
media-question = 这个用{ $language }怎么说？
media-question-in-no-language = 这是什么？
dictation-question = 写出你听到的词。
look-question = 看一看这个词，遮住它，再写出来。
dictation-choice = 你听到的是哪个词？
look-choice = 看一看这个词，遮住它，再找出来。
reading = 读音：{ $reading }
deck-of-card = 卡组：{ $name }
notes = 笔记：{ $notes }
by-reading = 这个词要按读音来猜。
choices = 从这些里面选：{ $keys }
word-count = 书名里有 { words }。

## A round

board-caption = { $game ->
    [puzzle] 目前猜出的答案是
    [quiz] 提示：
   *[title] 目前猜出的书名是
}
request = { $game ->
    [puzzle] 猜一个字母
    [quiz] 你的答案
   *[title] 猜书名里的一个词
}
remaining = { $game ->
    [puzzle] 还剩 { guesses }
   *[other] 还剩 { attempts }
}
which-consonant = 你想练习哪个辅音？
not-a-consonant = 请输入一个克林贡语的辅音：{ $consonants }

## Verdicts

answer-right = 答对了！
answer-wrong = 可惜，答错了！
    .gentle = 还差一点，加油！
title-word-right = 答对了！书名里有“{ $typed }”。
title-word-wrong = 不对。书名里没有“{ $typed }”。
title-word-near = 差一点：“{ $typed }”很像书名里的第 { $number } 个词。
title-right = 答对了！书名就是“{ $typed }”。
title-wrong = 不对。书名不是“{ $typed }”。
title-right-words = 这些词里有 { $count } 个在书名里。
letter-found = 对，这个词里有 { $letter }。
letter-missed = 不对，这个词里没有 { $letter }。
letter-repeated = 你已经猜过 { $letter } 了。扣一次机会。
word-wrong = 不对，这个词不是 { $typed }。
letter-shown = 提示：这个词里有字母 { $letter }。
word-shown = 提示：书名里有“{ $word }”这个词。
overruled = 算你答对了。
other-meaning = “{ $typed }”的意思是“{ $meaning }”。
other-spelling = { other-meaning }
    .gentle = “{ $typed }”是“{ $meaning }”里的那个词
other-card = “{ $typed }”是另一张卡片的答案。
    .gentle = “{ $typed }”是词表里的另一个词。
near-accents = 差一点：看看字母上的小符号。
near-case = 差一点：看看大小写。
near-slip = 差一点：错了一个字母。
near-short-word = 差一点：错了一个字母。这个词很短，错一个字母就成了别的词。
near-substitute = 差一点：你用 { $typed } 代替了 { $letter }。
near-kana = 差一点：要用另一种假名来写。
near-reading = 差一点：这是它的读音。
near-missing-article = 差一点：少了冠词。
near-added-article = 差一点：卡片上没有冠词。
near-wrong-article = 差一点：冠词不对。
near-ending = 差一点：看看词尾。
near-umlaut = 差一点：看看字母上的两个点。
near-tone = 差一点：看看声调。
near-vowel-marks = 差一点：看看元音符号。
near-stress = 差一点：看看重音。
near-voicing = 差一点：请检查 ゛ 和 ゜。
near-marks = 差一点：请检查字母上的符号。
near-swap = 差一点：有两个字母写反了。
near-spacing = 差一点：请检查空格和连字符。
near-apostrophe = 差一点：请检查撇号。
near-punctuation = 差一点：请检查标点。
near-number = 差一点：请检查数字。
near-digits = 差一点：卡片用的是另一种文字的数字。
near-character = 差一点：请检查汉字。
near-number-sign = 差一点：请检查数字里是逗号还是句点。
near-half-space = 差一点：请检查半空格。
near-contraction = 差一点：词是一样的，只是其中一个用了缩写。
near-nasal = 差一点：卡片上的鼻音是另一种写法。
near-look-alike = 差一点：有个字母看起来一样，但属于另一种字母表。
near-l-for-i = 差一点：I 是大写的 i，l 是小写的 L。
near-with-spelling = { $fault }正确的写法是 { $spelling }
you-typed = 你输入了 { $typed }

## Moves that are refused

not-a-letter = { $count ->
    [1] 请输入一个字母。这次不扣机会。
   *[other] 请输入一个字母，或者整个词（{ $count } 个字母）。这次不扣机会。
}
foreign-letter = 这个字母表里没有 { $letter }。这次不扣机会。
no-word = 请输入一个词。这次不扣机会。
word-repeated = 你已经猜过或见过“{ $word }”了。这次不扣机会。
another-word = “{ $typed }”也是这个意思，但这里要的是另一个词。这次不扣机会。
not-in-reading = { by-reading }这次不扣机会。
no-hint-on-last = 最后一次机会不能用提示。这次不扣机会。
no-hint-left = 再提示就说出答案啦。这次不扣机会。
too-long = 太长了，不能超过 4 KiB。请再试一次。
synonym-kept = 以后这张卡片答“{ $typed }”也算对。
made-easy = 上一张卡片已标为简单。
suspended = 已暂停这张卡片。{ $naming ->
    [fields] 可以在统计页面恢复它。
   *[flags] 可以用 guesswork review --restore 恢复它。
}
    .gentle = 这个词收起来了。可以在统计页面找回它。
undone = 已撤销。
not-known = 只有一次就答对的卡片才能标为简单。
nothing-to-undo = 没有可以撤销的操作。
no-verdict = 没有可以改判的结果。这次不扣机会。
round-over = 这一轮结束了。
round-not-over = 这一轮还没结束。

## The end of a round

puzzle-won = 真棒！你猜出了 { $answer } 这个词！
puzzle-lost = 可惜，正确的词是 { $answer }。祝你下次好运
puzzle-quit = 这个词是 { $answer }。
quiz-answer = 正确答案是 { $answer }
title-won = 真棒！你猜出了整个书名。
title-lost = 你的机会用完了。
title-answer = 书名是 { $answer }
title-score = 书名里有 { $words } 个词，你用 { attempts }猜出了 { $guessed } 个。
won-with-help = 你靠帮助赢了，这一题还要再练练。
lacks-capital = 词表里它有大写字母：{ $answer }
meaning = { $answer }：{ $clue }

## Instructions

instructions-puzzle =
    欢迎来玩“猜单词”！我想好了一个神秘单词。
    每次猜一个字母，我会告诉你哪些字母找到了，哪些还没找到。
    你有 { guesses }。猜错一个字母扣一次，猜已经猜过的字母也扣一次。
    祝你好运！
how-to-play = 怎么玩
instructions-quiz = 输入我问的词。你有 { attempts }，每答错一次，提示就多一些。
instructions-find = 找出我问的词。你有 { attempts }，每答错一次，提示就多一些。
instructions-learn = 每个词先选出来，再用字块拼出来，最后写出来。没答对的词很快会再出现。
instructions-test = 这是一次测验。每个词只有一次机会，老师之后会公布批改结果。
instructions-review = 有 { $due } 张待复习的卡片和 { $new } 张新卡片。用了提示或没有一次答对的卡片还会再出现。
    .gentle = 写出每个词。没答对的词会再出现，让你再试一次。
instructions-title =
    欢迎来玩“猜书名”！我想好了一本书。请猜书名里的词，可以一个一个猜，也可以一次全猜。
    你有 { attempts }，每猜一个新答案就用掉一次。输入 QUIT 可以停止并看答案。
instructions-evil = 这个游戏爱捣蛋：我还没定下是哪个词。只要能难住你，我就会换词，但绝不会和已经告诉你的矛盾。
evil-chance = 最大胜算：{ $chance }。符合的词：{ $count } 个。
evil-beatable = 只要猜得好，你还能赢。
evil-escaping = 现在我能躲开了。

## A session

round-of = 第 { $number } 轮，共 { $count } 轮
step-of = 第 { $number } 步，共 { $count } 步
round-number = 第 { $number } 轮
number-of = 第 { $number } 题，共 { $count } 题
cards-left = 还剩 { cards }
rounds-won = 赢了 { $count } 轮
score = 成绩：共 { rounds }，赢了 { $won } 轮。{ $helped ->
    [0] { "" }
   *[other] 靠帮助赢了 { $helped } 轮。
}
daily-heading = guesswork 每日挑战 { $date }
daily-replay = 你已经玩过这个挑战。再玩不算数，成绩以第一次为准。
daily-part-replay = 你已经开始过这个挑战，只有还没见过的几轮才算数。
daily-won-elsewhere = 这一轮已在别处赢过。以第一次的结果为准。
daily-lost-elsewhere = 这一轮已在别处输过。以第一次的结果为准。
reviewed-elsewhere = 这张卡片已在别处复习过，所以这次回答不计。
daily-not-played = { $name }：还没玩
daily-won = { $name }：赢了
daily-helped = { $name }：靠帮助赢了
daily-lost = { $name }：输了
daily-quit = { $name }：中途停止
review-done = { $days ->
    [1] 都复习完了。下一张卡片明天（{ $date }）复习。
   *[other] 都复习完了。下一张卡片 { $days } 天后（{ $date }）复习。
}
review-limited = 今天的复习量到上限了。还有 { cards }留到明天复习。
new-card = 新卡片
answer-in = 请用{ $language }回答。
other-side = 这张卡片的另一面是什么？
klingon-letters = 克林贡语的字母和发音
klingon-rules =
    大小写从不改变，句首也一样。D、H、I、Q、S 总是大写，q 和 Q 是两个字母。
    ch、gh、ng、tlh 各算一个字母，撇号也是。I 是大写的 i，l 是小写的 L。
    元音是 a、e、I、o、u。其他字母和英语差不多，但要注意这些：
say-it = 读作：[{ $signs }]
letter-is = { $letter }：{ $sound }
klingon-sound = { $letter ->
    [D] 卷起舌头发的 d
    [gh] 轻轻的漱口声
    [H] 较重的拼音 h
    [ng] 拼音里的 ng
    [q] 喉咙深处的 k
    [Q] 喉咙深处的 k，带摩擦声
    [r] 大舌颤音
    [S] 拼音里的 sh
    [tlh] 从舌头两侧送气的 t
   *[other] 喉咙里的短暂停顿
}
show-answer = 显示答案
card-says = 卡片上是
how-well = 你记得怎么样？
grade-name = { $grade ->
    [1] 重来
    [2] 困难
    [3] 良好
   *[4] 简单
}
interval-soon = 稍后
interval-days = { $count } 天
interval-months = { $count } 个月
interval-years = { $count } 年
not-a-grade = 请输入 1、2、3 或 4。
nothing-to-flip = 这张卡片没有可翻的问题。不扣次数。
key-flip = 翻开这张
instructions-flip = 待复习：到期 { $due } 张，新卡 { $new } 张。先想答案，再看答案，然后说说记得怎么样。
review-buried = 另有 { $count } 张卡片留到明天，因为今天的卡片会泄露它们的答案。
leech = 这是一张易错卡片：你最近至少答错了 { $count } 次。输入 @ 可以暂停它。
    .gentle = 这个词有点难。可以请人帮忙，或者先收起来。
started-from = { $deck }：先沿用 { $original } 的记录，以后单独记录
took-over = { $deck }：从 Anki 导入了 { cards }的记录，包括 { $reviews } 次复习{ $suspended ->
    [0] { "" }
   *[other] 和 { $suspended } 张暂停的卡片
}{ $doubles ->
    [0] { "" }
   *[other] ；跳过了 { $doubles } 张问题重复的 Anki 卡片
}
taking-over = 从 Anki 导入
review-empty = 没有要复习的卡片。{ $naming ->
    [fields] 先选一个词表，再选“复习”，就会有新卡片。
   *[flags] 指定一个卡组，并让 --new 大于 0，就会有新卡片。
}
review-unfinished = 还有 { cards }待复习。
passed-over = { $deck }：跳过了 { cards }，因为{ $reason ->
    [one-word] 书名只有一个词
    [many-words] 不同的词比机会还多
    [no-letters] 没有可以猜的字母
    [media] 线索只有图片或声音
   *[dictionary] 是专有名词、所有格或不到四个字母的词
}

## The coach

coach = 教练
points = { $count } 个百分点
coach-fitted = { $count ->
    [0] 教练认识的词都不符合
   *[other] 当时有 { words }符合
}
coach-hint = 提示：{ coach-fitted }。
coach-guess = { $guess }：{ coach-fitted }。
coach-best = 猜它的胜率是 { $chance }，没有更好的了。
coach-wasted = 白白用掉了一次机会，不过胜算还是 { $chance }。
coach-not-best = 猜它的胜率是 { $chance }；最好是猜 { $best }，胜率是 { $best_chance }。
coach-hit = 猜中了。
coach-lucky-hit = 运气好，猜中了。
coach-miss = 没猜中。
coach-sure-miss = 肯定猜不中：这些词里都没有它。
coach-unlucky-miss = 运气不好，没猜中。
coach-repeat = 猜重复了。
coach-nothing = 没有教练可以点评的字母。
skill-best = 技巧：你选的字母和教练选的一样好。
skill-wasteful = 技巧：你没有损失胜算，但有的字母根本不可能猜中。
skill-good = 技巧：不错。你选的字母只让胜率少了 { points }。
skill-poor = 技巧：你选的字母一共让胜率少了 { points }。
luck-unknown-word = 运气：教练不认识这个词，所以是按认识的词来判断的。
luck-evil = 运气：没有运气可说，因为这个词一直在躲你。
luck-good = 运气：不错。猜字母的结果让胜率多了 { points }。
luck-bad = 运气：不太好。猜字母的结果让胜率少了 { points }。
luck-even = 运气：不好也不坏。
coach-by-category = 教练是按类别“{ $name }”来判断的（{ words }）。
coach-by-list = 教练是按词表“{ $name }”来判断的（{ words }）。
coach-by-dictionary = 教练是按词典“{ $name }”来判断的（{ words }）。
coach-no-clue = 教练看不懂线索，所以你可能比教练知道得更多。

## Mending a list

field-language = 答案的语言
field-reverse = 交换答案和线索
field-sheet = 工作表
field-tag = 类别、书架或标签
field-header = 第一行
field-header-yes = 列名
field-header-no = 一张卡片
field-separator = 分隔符
field-encoding = 编码

## What was found in a list

finding-columns = 列
card-field = { $field ->
   *[answer] 答案
    [title] 书名
    [clue] 线索
    [category] 类别
    [author] 作者
    [year] 年份
    [genre] 体裁
    [subtitle] 副标题
    [tags] 标签
    [reading] 读音
    [notes] 笔记
}
skipped-rows = 跳过了 { $count } 行

## A round in a browser

blank = 待填
space = 空格
rounds-finished = 已完成的轮数
guess-button = 猜
whole-word-here = 在这里输入整个单词
check-button = 检查
send = 提交
tap-tiles = 按顺序点字块
type-tiles = 按顺序输入
take-back-tile = 退回一个
which-way = 你想怎样作答？
other-way = 或者换一种方式作答：
hint-button = { $game ->
    [puzzle] 提示（扣 1 次机会）
   *[other] 提示（扣 1 次机会）
}
past-guesses = 猜过的
letters = 字母
special-letters = 特殊字母
key-right = { $letter }，对
key-wrong = { $letter }，错
next-round = 下一轮
next-card = 下一张
finish = 结束
see-summary = 看看成绩
finished = 完成了
so-far = 还没做完
finished-with-name = { $name }，你完成了！
nothing-to-practise = 没有要练习的了。真棒！
all-practised = 全都练过了，真棒！
nothing-finished = 还没有完成任何一轮。
to-practise = 需要练习
practise-these = 练习这些
practising = 练习
picture = 图片线索
sound = 声音
skip = 我不知道
give-up = 放弃
    .gentle = { skip }
give-up-question = 放弃这一题吗？
give-up-warning = 这会算作答错。想休息的话直接离开就行，进度会保留。
give-up-yes = 是的，看答案
keep-playing = 继续玩
resume = 接着玩
look-heading = 看看这些词
ready = 我准备好了
handed-in = 你已经交卷了。
wait-for-marks = 老师公布后，批改结果会显示在这里。
hidden-for-test = 这些词语因测验而暂时隐藏。
test-paused = 测验已暂停。老师重新打开后你可以继续。
answer-too-late = 测验已经结束，这个答案没有计入。
answer = 答案
you-wrote = 你写的
right-spelling = 正确的写法
mark = 批改结果
mark-right = ✓ 对
mark-wrong = × 错
    .gentle = × 还不对
mark-not-reached = 未作答
teams = 分队
team = 第 { $number } 队
your-turn = 轮到你们了
winner = 赢了！
draw = 平局
offline = 连接断开了。正在重试…
comfort = 文字和语音
comfort-size = 文字大小
comfort-letters = 字间距
comfort-lines = 行间距
comfort-tint = 页面颜色
comfort-speed = 语速
comfort-voice = 语音
comfort-level = { $level ->
   *[usual] 正常
    [large] 大
    [larger] 很大
    [wide] 宽
    [wider] 很宽
    [slow] 慢
    [fast] 快
}
tint-name = { $tint ->
   *[none] 正常
    [cream] 米黄
    [blue] 蓝
    [green] 绿
    [pink] 粉
}
voice-best = 自动选择
voice-none = 不用语音：给我看词
comfort-kept = 这台设备会记住你的选择。
comfort-done = 好

## Worksheets

paper-instructions = { $game ->
    [puzzle] 填出每个词里缺少的字母。
    [quiz] 把答案写在对应的横线上。
   *[title] 填出每个书名里缺少的词。
}
name = 名字
answer-key = 参考答案
script-heading = 朗读稿
paper-has-fewer = 这张练习纸只有{ cards }，而不是 { $asked } 张。词表里没有更多适合这个游戏的卡片。
paper-translate = 用{ $language }写出下面的词。
paper-unscramble = 把字母排成一个词。
paper-dictation = 听每个词，写在它的编号旁边。
paper-listen = 听一听：
word-bank = 备选词
look-cover = 看、遮、写、查
look-cover-instructions = 看着词读一读。遮住它，写下来，再检查一下。
look-at-it = 看
try-number = 第 { $number } 次
print = 打印
on-paper = 纸上练习
field-title = 标题
field-bank = 给出备选词
field-kind-of-sheet = 练习纸类型
sheet-game = 填写式游戏
sheet-test = 带编号的测试，附朗读稿
field-large = 大字版

## Checking a list in a browser

choose-game = 选择游戏
field-game = 游戏
field-rounds = 轮数
field-guesses = 机会次数
field-attempts = 机会次数
field-marking = 问答的批改方式
field-answer-by = 测验的作答方式
field-hide = 不让学生先看词表
extent = 共 { rounds }，每轮 { $each }。
extent-of-learn = 要学 { cards }，每张分三步。成绩按第一次打字作答计算。
drawn-from = 题目从 { cards }中抽取。
without-voice = 没有语音的设备会先显示每个词，看完再遮住。成绩里不会注明这一点。
marking-strict = 严格
marking-lenient = 宽松：不计较字母上的小符号和小错误
as-found = 按识别结果
all = 全部
print-worksheet = 打印练习纸
read-again = 重新读取
rounds-not-a-number = 轮数必须是 1 到 { $most } 的数字
guesses-not-a-number = 机会次数必须是 1 到 { $most } 的数字
pasted-words = 粘贴的词

## Joining a room

join-heading = 加入房间
room-code = 房间码
go = 进入
no-such-code = 找不到这个房间码。请检查一下。
join = 加入
own-pace = 共 { rounds }，按你自己的速度来。
your-name = 你的名字
name-for-marks = 如果你在这里玩过，请输入名字查看成绩。
see-my-marks = 查看我的成绩
nobody-by-that-name = 没有人用这个名字在这里玩过，现在也不能再加入了。
join-first = 请先加入房间。浏览器需要允许使用 Cookie。
you-were-removed = 老师已将你移出这个房间。
look-first = 先看看这些词
look-at-list = 看看这些词
not-me = 你不是{ $name }？
go-on-as = 我是{ $name }，接着玩
old-tab = 那是另一位玩家的页面，所以什么也没有改变。请输入你的名字。
this-is-your-pin = 你的密码是 { $pin }。用它可以找回你的游戏。
played-before = { $name }，你以前在这里玩过吗？
pin-how = 已经有人用这个名字加入了。如果是你，请输入之前给你的密码。老师可以帮你查到。
your-pin = 你的密码
get-my-game = 找回我的游戏
another-namesake = 我是另一个{ $name }
wrong-pin = 密码不对。再试一次，或者问问老师。
too-many-pins = 试的次数太多了。请等一分钟，再向老师要密码。
test-over = 这次测验结束了。
room-unplayable = 这个房间损坏了，不能玩了。
room-closed = 这个房间已关闭。
room-full = 这个房间满了，最多只能有 { $limit } 位玩家。
name-empty = 请输入名字。
name-too-long = 名字不能超过 { $limit } 个字符。

## The board

board = 看板
board-gone = 这个房间不在了。它被删除了，或者服务器把它弄丢了。
how-to-join = 怎么加入
join-go-to = 打开 { $address }，然后输入
join-or-scan = 也可以扫描二维码，或者打开 { $link }
qr-code = 二维码
reach-warning = 只有这台电脑能连上这个服务器。要让手机和其他电脑也能连上，请先停止它，再运行 { $command }。你的房间都会保留。
players = { $count } 位玩家
played-of = { $played } / { $count }

## For a teacher

paste-label = 每行写一个词，或者写一个词、一个英文逗号（,）和一条线索，比如它的意思
paste-button = 就用这些词
play-here = 在这个屏幕上玩
the-class = 全班
whole-class = 全班一起玩
no-teams = 不分队
cancel = 取消
sheet-gone = 找不到这张练习纸。老师可以在主持人页面重新制作。

## Requests that are refused

sorry = 抱歉
go-back-or = 请返回再试一次，或者{ $link }。
join-link = 加入房间
not-found = 没有这个页面或房间。请检查链接，或者问一下房间码。
too-fast = 这个网络试的次数太多了。请等一分钟，或者使用房间的链接。
not-saved = 没能保存，所以这次不算。请再试一次。
unreadable-form = 无法读取这个表单。
other-site = 这个表单来自别的网站，所以什么也没有改变。
too-slow = 用的时间太长了。请再试一次。

## Review and the menu

home-stats = 统计
home-stats-summary = 获胜和连胜记录
key-easy = 简单
key-undo = 撤销
key-suspend = 暂停
    .gentle = 收起来
key-overrule = 我答对了

## Stats

stats-empty = 还没有记录。玩完一轮，就会显示在这里。
stats-rounds = 轮数
stats-won = 获胜
stats-in-a-row = 连胜
stats-most-in-a-row = 最长连胜
stats-daily-streak = 连续玩了 { $count } 天
stats-weekday = { $day ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
stats-cards = 卡片：待复习 { $due } 张，已学会 { $learned } 张，见过 { $seen } 张。接下来的复习：
stats-today = 今天
stats-later = 以后
stats-hardest = 最难的词：
stats-missed = { $count } 次里错了 { $missed } 次

## The page

home = 首页
evil-summary = 单词会躲着你，不让你猜中
your-lists = 你的词表
built-in-lists = 自带的词表
open-list = 添加词表
open-list-how = 文件可以是文本、表格、文档或 Anki 卡组，也可以直接拖到这里。文件只留在这台设备上。
keep-list = 保存这个词表
file-not-kept = 你刚才查看的文件没有保存。要保存，请重新选择它。
list-name = 词表名称
mend-list = 看看是怎么读取的
remove-list = 删除这个词表
learn-list = 每天复习一点
spelling = 听写
spelling-summary = 听一个词，写一个词
hear = 听一听
hear-again = 再听一遍
hear-slower = 慢一点
look-at-word = 看这个词
cover-word = 遮住
says-words = 判完对错后读出每个词
remote-voice = 这种语言唯一的语音不在这台设备上，所以要把这个词通过互联网发送出去。要使用吗？
ask-coach = 问问教练
play-again = 再玩一次
class-goes-on = 这局游戏从今天停下的地方继续。如果换了班级，请选择“{ start-again }”。
played-on-elsewhere = 这局游戏已在另一个标签页继续，所以刚才的操作不算。这是现在的进度。
game-not-here = 这台设备上已没有那局游戏。
game-list-changed = 词表已更改，所以这局游戏重新开始。
start-again = 重新开始
start-again-warning = 你目前的成绩会丢失。
copy = 复制
copied = 已复制。
save-file = 保存为文件
your-result = 你的成绩
for-teachers = 老师专区
hand-out-how = 练习文件是供电脑使用的单个文件，包含图片和声音。和链接一样，有心的学生能从中找到答案。
make-hand-out = 制作练习文件
make-scorm = 制作成 SCORM 课件包
platform-missing = 没有找到学习平台，所以你的分数不会上报。
platform-not-counted = 这次作答已结束，或者只是查看。这里的操作不会改变你的成绩。
platform-failed = 学习平台没有保存你最新的答案。请检查网络，在离开前再试一次。
try-again = 再试一次
for-pupils = 分享出去，用来练习
link = 链接
make-link = 生成链接
link-how = 链接附带二维码，可在任何手机、平板或电脑上打开这些卡片。
scan-to-play = 用手机或平板的相机扫一扫即可开始。
copy-link = 复制链接
share-link = 分享
try-link = 试一试
link-holds = 卡片就在链接里。如果修改了词表，请重新生成链接。
link-has-some = 一个链接最多包含 { $most } 张卡片。这些是从词表的 { $count } 张中抽取的。
link-no-qr = 此链接太长，无法生成二维码。
link-too-long = 此链接有 { $length } 个字符。Google Classroom 和 Teams 等学校平台可能会截断超过 { $limit } 个字符的链接。
link-cannot-hold = 这些卡片超过了链接所能容纳的 { $limit } KiB。
link-fewer = 只发送 { cards }
link-lacks-media = 链接无法包含图片或声音，练习文件可以。
link-needs-media = 无法生成链接，因为这些卡片的提示只有图片或声音。可以改用练习文件。
site-question = 你的 guesswork 网站在哪里？
site-how = 链接会打开网上的一份 guesswork，而本项目不提供托管。学校可以用“guesswork site”命令把它放到任何网站主机上。地址只需填写一次。如果没有，请制作练习文件。
field-site = 网站地址
change-site = 更换网站
use-site = 使用
bad-site = 这不是网站地址。地址的样子如 https://school.example/words
link-not-opened = 此链接无法打开
link-missing = 此链接被截断了，里面没有卡片。请连同 # 之后的内容完整复制，或请对方再发一次。
link-cut-short = 此链接被截断了，或缺少一部分。请完整复制，或请对方再发一次。
link-damaged = 此链接已损坏。请重新完整复制，或请对方再发一次。
link-newer = 此链接来自较新版本的 guesswork，或其开头已损坏。请联网，等一分钟后重新加载此页面。
link-too-large = 此链接的内容超过了 { $limit } KiB 的上限。请索取卡片较少的链接。
open-guesswork = 去玩其他游戏
no-script = 这是一个单词游戏，需要 JavaScript，无法在预览中运行。在电脑上，请保存文件并用浏览器打开。在手机或 iPad 上，请索取链接。
too-old = 此浏览器版本太旧，无法运行 guesswork，或已关闭 WebAssembly。至少需要 Chrome 或 Edge 105、Firefox 121 或 Safari 16.4（iOS 16.4）。
field-interface = 界面语言
as-browser = 跟随浏览器
field-seed = 随机种子，用来再次抽到同样的卡片
settings = 设置
translated-by-model = 这些翻译由语言模型完成。
restore-suspended = 恢复暂停的卡片（{ $count }）
not-stored = 这个浏览器没有保存任何内容。你可以继续玩，但关闭页面后，词表和进度都会丢失。
progress-not-stored = 你保存的进度无法使用，所以不会再保存新进度。你可以继续玩。恢复一个备份就能修好。
working = 正在处理…
could-not-read = 无法读取。它可能损坏了，或者太大，这个浏览器打不开。没有丢失任何内容。
package-not-here = “{ $name }”来自 Anki 卡组。如果需要里面的图片和声音，请用那个文件更新它。

## Handing in

back = ← 返回
who-is-playing = 谁在玩？
first-name-or-number = 你的名字或学号
namesake-how = 如果班上有人和你同名，请加上你的姓。
i-am = 我是{ $name }
name-has-played = 已经有人用{ $name }这个名字在这里做过。如果是你，请选择“{ i-am }”；如果不是，请加上你的姓。
hand-in = 交作业
finish-to-hand-in = 做完所有卡片后就可以交作业。
hand-in-how = 作业不会自动发送。请把下面的内容发给老师，或者让老师扫二维码。
mark-of = { $count } 题答对 { $right } 题
mark-helped = 另有 { $count } 题借助了提示
mark-unplayed = { $count } 题未做

### A pupil's page holds nothing below this line.

## Kept lists

difference = 添加 { $added } 张，修改 { $changed } 张，删除 { $removed } 张。
no-difference = 卡片都没有变化。
change-kind = { $kind ->
    [add] 添加卡片
    [delete] 删除卡片
    [swap] 交换正反面
    [tag] 修改标签
    [update] 从文件更新
    [settings] 修改设置
    [remove] 删除词表
   *[edit] 编辑卡片
}
list-removed = 已删除“{ $name }”。
list-is-empty = 里面还没有卡片
no-such-list = 这个词表已经不在了。
no-such-card = 这张卡片已经删除了。
bad-list-name = 请给词表起个名称，不超过 { $limit } 个字符。
name-taken = 你已经有一个叫“{ $name }”的词表了。请换个名称。
too-many-to-keep = 保存的词表最多只能有 { $limit } 张卡片。请把它拆开。
bad-card = 无法保存这张卡片：{ $reason }。
too-many-fields = 字段超过了 { $most } 个；如果 | 是字段内容的一部分，请写成 \|
skip-bad-year = 年份不是整数
skip-no-clue-to-swap = 没有线索可以和答案交换
warn-unswapped = { $count ->
    [1] 跳过了“{ $first }”，它没有线索可以和答案交换
   *[other] 跳过了 { $count } 张没有线索可交换的卡片，比如“{ $first }”
}

## How to read a list. $naming says whether an option is a flag, or a field on a form. A translation is only for forms.

option-no-header = “{ field-header }：{ field-header-no }”
option-header = “{ field-header }：{ field-header-yes }”
option-columns = “{ finding-columns }”
option-encoding = “{ field-encoding }”
option-language = “{ field-language }”
option-reverse = “{ field-reverse }”
option-separator = “{ field-separator }”
option-sheet = “{ field-sheet }”
option-tag = “{ field-tag }”

## What was assumed, and signs of a misreading

place-line = 第 { $line } 行
place-cell = 工作表“{ $sheet }”的 { $cell } 单元格
place-entry = 第 { $entry } 项
place-note = 第 { $note } 条笔记
warn-much-unused = 超过一半的文字没有放进卡片
warn-media-left-out = 其中的图片和声音未被读取；练习文件只读取文字
warn-missing-clues = { $count ->
    [1] “{ $first }”没有线索，其他卡片都有
   *[other] { $count } 张卡片没有线索，其他卡片都有；第一张是“{ $first }”
}
warn-hyphen = 在连字符处把“{ $line }”分成了答案和提示
warn-whole-rows = 有些答案看起来像一整行，比如“{ $first }”
assumption = { $what }（可以用{ $option }修改）
assumed-encoding = 文件不是 UTF-8，所以按 { $encoding } 读取了
assumed-despite-damage = 按 { $encoding } 读取了，但有些字节不符合这种编码
assumed-letters = 这里没有“{ $asked }”的字母表，所以用了默认字母
assumed-header = 把{ $place }当作了列名
assumed-columns = 把第 { $answer } 列当作了答案，第 { $clue } 列当作了线索
assumed-row-numbers = 把第一列当作了行号
assumed-joined = 把{ $place }接到了上面的线索后面
assumed-not-one-to-a-line = 没有按每行一张卡片来读取
separator-name = { $name ->
    [tab] 制表符
    [comma] 逗号
    [semicolon] 分号
    [pipe] 竖线（|）
    [colon] 冒号
    [space] 空格
    [brackets] 括号
    [script] 不同文字的交界
    [marked] 粗体或引号里的文字
    [author] 作者
    [lines] 每两行一组
    [triples] 每三行一组
    [paragraphs] 空行
   *[none] 不拆分
}
assumed-unsplit = 把每行当作了一个答案，不过也可以按“{ $rival }”拆分
assumed-split = 拆分方式用了“{ $chosen }”，不过“{ $rival }”也可以
assumed-no-header = 把{ $place }当作了卡片，不过它也可能是列名
assumed-no-grid = { assumed-columns }，不过也可能每个单元格各是一个词
assumed-books = 当作书单读取了，书名在第 { $answer } 列
assumed-no-books = 当作答案和线索读取了，不过它也可能是书单

## Why a row was skipped

skipped-more = 还有 { $count } 项
with-advice = { $problem }；{ $advice }
did-you-mean = 你是指“{ $name }”吗？
advice-encoding = 试试修改{ option-encoding }
advice-no-header = 选{ option-no-header }可以把它当作卡片
advice-sheet = 在{ option-sheet }里选它就能读取
advice-reverse = 选{ option-reverse }就能反过来玩
skip-empty-answer = 答案是空的
skip-long-answer = 答案超过了 { $limit } 个字符
skip-long-detail = 线索或某项信息超过了 { $limit } KiB
skip-damaged-character = 答案里有乱码
skip-title-row = 标题行
skip-heading = 小标题，可以在{ option-tag }里选它
skip-repeated-header = 重复的列名
skip-sheet-of-notes = 记笔记或成绩的工作表
skip-lacks-columns = 所在的表格没有{ option-columns }里指定的列
skip-other-sheet = 结构和主工作表不同的工作表
skip-prose = 词表前后的文字
skip-total = 合计
skip-hidden = 在工作表里被隐藏了
skip-substandard = 被标为不规范的词
skip-calibre-guide = Calibre 自带的指南
skip-header-note = 被当成笔记的列名
skip-note-lacks-fields = 它的笔记类型没有{ option-columns }里指定的字段
skip-empty-cloze = 填空处没有遮住任何文字
skip-no-text = 答案没有文字：只有图片或声音，或者是空的
skip-latex = 答案是 LaTeX，没法输入
skip-reverse = 前面某张卡片的反向卡片
skip-long-record = 这条记录超过了 4 KiB
skip-empty-side = 正反面有一面是空的
skip-needs-ending = 不加词尾就不成词的词干
skip-compound-part = 只是复合词的一部分
skip-forbidden = 被标为错误拼写
skip-never-suggested = 被标为永不推荐的词，比如脏话
skip-no-letters = 里面没有字母

## Why a list cannot be read or played

kind-picture = 图片
kind-pdf = 一个 PDF 文件
kind-utf32 = 用 UTF-32 编码的文本
kind-xml = 非 KVTML 格式的 XML 文件
kind-web-page = 网页
kind-rich-text = 富文本文档
read-too-large = 文件超过了 { $limit } MiB 的上限；请拆成几个小词表
read-other-file = 这是{ $kind }，不是词表；请把词放进 UTF-8 文本文件或表格里
read-other-document = 这是{ $kind }，不是词表；请把词复制到文本文件或表格里
read-not-text = 这不是文本、表格或 Anki 卡组；请把词表保存为其中一种；如果它确实是文本，请指定{ option-encoding }，比如 utf-16
read-backup = 这是备份，不是词表；请在首页打开它
read-unknown-encoding = “{ $name }”不是一种编码；试试把{ option-encoding }设为 utf-8、utf-16 或 windows-1252
read-damaged-archive = 压缩包损坏了或不完整；请重新导出或下载
read-other-archive = 这个压缩包不是表格、Word 文档或 Anki 卡组包；请先解压，或者把词表保存为 xlsx 或 CSV
read-not-a-spreadsheet = 这不是表格；请不要指定{ option-sheet }
read-damaged-spreadsheet = 文件损坏了、有密码保护，或者不是表格；请重新保存为 xlsx 或 CSV
read-too-many-cells = 单元格超过了 { $limit }00 万个的上限；请把词表复制到新表格里
read-too-much-in-cells = 单元格的内容超过了 { $limit } MiB 的上限；请把它拆开
read-no-such-sheet = 没有叫“{ $asked }”的工作表；请在{ option-sheet }里选其中一个：{ $sheets }
read-damaged-collection = 里面的 Anki 集合损坏了；请从 Anki 重新导出
read-too-many-fields = 字段和标签超过了 { $limit }00 万个的上限；请每次只导出一个卡组
read-fixed-columns = 这是从书库导出的文件，各列是固定的；请不要指定{ option-columns }
read-too-many-columns = { option-columns }要填答案和线索所在的列，比如{ option-columns }2,1
read-no-such-column = 没有“{ $asked }”这一列；请在{ option-columns }里填 1 到 { $width } 的数字
read-no-such-named-column = { read-no-such-column }，或者填其中一个：{ $names }
read-damaged-xml = XML 损坏了（第 { $line } 行）；请修改那一行，或者重新保存
read-damaged-records = 第 { $line } 行损坏了，或者嵌套、重复超过了上限；请修改那一行，或者把词表保存为 CSV
read-document-too-large = 文档超过了 { $limit } MiB 的上限；请把词表保存为 CSV
read-too-many-entries = 文档里的值或行超过了 { $limit }00 万个的上限；请把词表保存为 CSV
read-no-answer-column = 没有哪一列是答案；请在{ option-columns }里指定一列
read-other-database = 这是数据库，但不是 Anki 集合或 Kindle 的 vocab.db；请把词导出为 CSV
read-xml-entities = XML 里定义了实体，词表用不到；请删掉它们
read-xml-too-deep = XML 的嵌套超过了 { $limit } 层的上限；请重新保存
read-xml-too-large = XML 的节点超过了 { $limit }00 万个的上限；请把它拆开
read-too-many-cards = 卡片超过了 { $limit }00 万张的上限；请把词表拆开
read-too-much-in-cards = 卡片的内容超过了 { $limit } MiB 的上限；请把词表拆开
read-no-usable-cards = 里面没有能用的卡片（{ $row }）
read-no-cards = 里面没有卡片；请每行写一个词，或者一组“答案|线索”
or = 或
no-such-tag = 没有卡片带标签 { $asked }；试试其中一个：{ $tags }
no-tags = 没有卡片带标签 { $asked }；这个词表没有标签，请不要指定{ option-tag }
no-clues = 卡片没有线索可以和答案交换；请不要选{ option-reverse }
no-letters = 答案里都没有可以猜的字母；可以玩问答，或者试试{ option-reverse }
needs-media = 所有卡片都跳过了，因为线索只有图片或声音，在这里无法显示

## The first screen, and a list's

more = 更多
save = 保存
saved = 已保存。
go-on-with = 继续
home-games = 游戏
stats-calendar = 最近 { $count } 周，玩过的每一天涂一格。
stats-cards-how = 上次复习答对的卡片算已学会。两个方向都考的卡片算两张。
stats-missed-how = 靠帮助答对的词也算答错。
due-count = { $count } 张待复习
new-count = 新卡 { $count } 张
held-back-count = { $count } 张超出今天的上限
not-kept-yet = 还没保存
not-added-yet = 还没添加的卡片
choose-files = 选择文件
start-empty = 新建空词表
new-list-name = 新词表
choose-several = 选择多个
use-together = 合在一起用
nothing-chosen = 请先至少勾选一个。
builtin-name = { $name ->
    [words] 日常词汇
    [klingon] 克林贡语
    [books] 图书
    [fruit] 水果
    [spanish] 西班牙语
   *[english] 英语词典
}
removed-lists = 已删除的词表（{ $count }）
put-back = 恢复
erase = 永久删除
erase-question = 要永久删除这个词表吗？
erase-warning = “{ $name }”和里面的 { cards }、所有图片和声音都会被删除，而且无法撤销。
erase-yes = 是的，删除
earlier-list-unreadable = 没能把“{ $name }”移到“你的词表”里，它仍按原样保存着。{ $problem }
choose-tags = 只选某几周或某些标签
more-games = 更多玩法
edit-cards = 查看和编辑卡片
manage-list = 重命名、更新、导出…
keep-a-copy = 保存副本来编辑
keep-as-one = 保存为一个词表
list-kept-as = 已保存为“{ $name }”。
language-not-set = 未设置
export = 导出为 CSV
duplicate = 创建副本
class-list-changed = 词表有改动，所以那局游戏结束了。
could-not-write = 无法生成这个文件。

## The card editor

the-cards = 卡片
add-card = 添加
card-added = 已添加：{ $card }
card-added-again = 已添加：{ $card }。词表里本来就有这个答案。
cards-added = 已添加 { cards }。
cards-deleted = 已删除 { cards }。
cards-swapped = 已交换 { cards }的正反面。{ $left ->
    [0] { "" }
   *[other] 有 { $left } 张没有线索，无法交换。
}
paste-cards = 批量粘贴
edit-as-text = 按文本编辑
resume-text = 继续编辑未保存的文本
text-how = 每行一张卡片：{ $fields }
search = 搜索
nothing-found = 没有找到这样的卡片。
selected = 已选
select-all = 全选（{ $count }）
delete = 删除
swap-sides = 交换正反面
tag = 标签，比如“第 2 周”
add-tag = 加标签
remove-tag = 去掉标签
no-tag-typed = 请先输入标签。
page-earlier = 上一页
page-later = 下一页
page-range = { $first }–{ $last }，共 { $all } 项
mend-card = 编辑这张卡片
review-settings = 复习设置
flip-and-grade = 翻卡自评
typing-summary = 输入每个答案，由程序判分。适合单词。
flip-summary = 看答案，再说说记得怎么样，和 Anki 一样。适合句子。
flip-offer = 要像 Anki 那样看答案、自己评分吗？这适合句子。
keep-typing = 继续输入
flip-chosen = 可以在词表的复习设置里更改。
undo-last-grade = 撤销上一张卡片
field-new = 每天的新卡片数
field-limit = 每天最多复习数
limits-how = 到期的卡片多于这个数时，不会有新卡片。
ankis-limits = Anki 的上限按它的每个牌组计算，你设的上限按整个词表计算。
field-retention = 记忆保留率（%）
retention-how = 记得一张卡片的概率降到这个值时，它就会再出现。数值越高，复习量越大。
field-both = 双向复习，安排在不同的日子
ankis-directions = 不勾选时，每张卡片按 Anki 的方向来考，可能两个方向都有。
as-in-anki = 与 Anki 相同
no-limit = 不限
optimise = 优化
optimise-how = 优化会根据你至今的记忆情况调整复习计划。
fit-too-early = 还太早：需要 { $enough } 次复习，现在有 { $count } 次。只计与上次相隔至少一天的复习。
fit-better = 复习计划现在更符合你的 { $count } 次复习。从每张卡片的下次复习起生效。
fit-no-better = 复习计划已经符合你的 { $count } 次复习，保持不变。
suspended-cards = 已暂停的卡片
none-suspended = 没有暂停的卡片。
restore-card = 恢复
cards-restored = 已恢复：{ cards }。
card-mended = 卡片已改为：{ $card }
undo = 撤销
redo = 重做
undo-what = 撤销“{ $what }”
change-undone = 已撤销“{ $what }”。
change-redone = 已重做“{ $what }”。
changed-since = 词表后来又有改动，所以没有撤销。
discard-question = 要放弃输入的内容吗？
discard = 放弃
discard-warning = 这些内容还没保存，会丢失。
discard-yes = 是的，放弃

## Opening a list in the page

check-list = 检查词表
check-lists = 检查这些词表
edit-text = 编辑文本
other-readings = 还是下面的某一种？
role-none = 不使用
read-as-text = 按纯文本读取
read-afresh = 回到最初的识别结果
read-as-format = 格式：{ $format ->
    [anki-package] Anki
    [anki-text] Anki
    [kindle] Kindle
    [guesswork-list] guesswork
    [bsd-quiz] BSD
    [table] 文本
    [word-list] 文本
   *[other] { $format }
}
only-marked = 只看需要检查的行（{ $count }）
mark-may-be-header = 这可能是列名。
mark-whole-row = 这看起来像一整行。
mark-no-clue = 没有线索。
mark-repeat = 重复了，只会问一次。
mark-heading = 小标题，会用作下面卡片的标签。
mark-in-list = 词表里已有这个词，只有线索或标签不同时才会添加。
mark-skipped = 已跳过：{ $reason }
add-to-list = 添加到“{ $name }”
keep-lists = 保存这 { $count } 个词表
lists-kept = 已保存 { $count } 个词表。
name-taken-question = 这个名称已经用过了
name-taken-how = 你已经有一个叫“{ $name }”的词表了，里面有 { cards }。
keep-both = 都保留，这个存为“{ $name }”
update-that = 更新原有词表…

## Updating a list

update-from-file = 从文件更新
update-how = 如果你改过词表的文件，可以把改动导入进来。导入前会先给你看。
update-heading = 要更新“{ $name }”吗？
update-keeps = 学习记录、你自己加的卡片和做的修改都会保留。
see-changes = 看看有哪些改动
keep-missing = 保留新词表里没有的卡片
update-yes = 是的，更新
list-updated = 词表已更新。
to-add = 将添加（{ $count }）
to-change = 将修改（{ $count }）
to-remove = 将删除（{ $count }）
to-stay = 你的修改，会保留（{ $count }）
clash-theirs = 新词表里：{ $card }
clash-gone = 没有这张卡片
prefer-file = 两边都改过的卡片，以新词表为准（{ $count }）
update-package = 新的复习记录、图片和声音也会一起导入。

## Backups

backups = 备份
only-in-browser = 你的词表和进度只保存在这个浏览器里。
last-backup = 上次备份：{ $date }。
no-backup-yet = 这里还没有保存过备份。
backup-reminder = 你有不少成果只存在于这个浏览器里。
save-backup = 保存备份
share-backup = 分享备份
open-backup = 打开备份
from-this-device = 从这台设备
to-this-device = 到这台设备
backup-how = 备份是一个文件，包含你所有的词表、图片、声音、进度、设置和成绩册。请妥善保存，或把它发到你的另一台设备，在那里的这个页面打开。
merge-how = 备份的内容会加到这里已有的内容中，两台设备上的成果都会保留。打开旧备份或重复打开同一个都没有问题。
storage-lasts = 浏览器已承诺保留它们，除非你清除其数据。
storage-may-go = 清除浏览器数据会丢失它们，设备空间不足时也可能丢失。
safari-clears = 如果七天没有访问，Safari 会删除这一切，除非此页面在你的主屏幕上。要移过去，请先保存备份，在“共享”菜单中选择“添加到主屏幕”，再从新图标打开备份。
backup-saved = 已保存 { $file }，包含 { $contents }。
backup-contents = { $lists } 个词表和 { rounds }
backup-foreign = 这不是 guesswork 的备份。没有任何改动。请选择以 .guesswork 结尾的文件或 progress.db。
backup-damaged = 文件已损坏或不完整。没有任何改动。请重新复制，或保存一个新的备份。
backup-newer = 它来自更新版本的 guesswork。没有任何改动。请在这台设备上也使用该版本。
backup-too-large = 其中的词表和记录超过了 { $limit } MiB 的上限。没有任何改动。请在原设备上永久删除一个大词表，再保存新的备份。
backup-among-others = 其中有一个文件是备份。请单独打开它。
restore-question = 要替换已保存的内容吗？
restore-warning = 这里保存的进度无法打开，这个备份会替换它。如果想留一份，请先取消并保存备份。
restore-yes = 是的，替换
merged-heading = 合并了什么
merged-nothing = 没有新内容。你之后在这里做的修改或删除保持不变。要找回它们，请在相应的词表里撤销。
merged-rounds = 新增 { rounds }。
merged-lists = 词表有变化。
merged-schedules = { cards }的复习安排已更新。
merged-packages = 带图片和声音的 Anki 牌组：{ $count } 个。
merged-settings = 设置也已带来。
merge-done = 完成
news-new = 新词表，{ cards }。
news-removed = 已在另一台设备上删除。
news-joined = 已在另一台设备上并入另一个词表，它的卡片和进度都在那个词表里。
news-put-back = 已在另一台设备上恢复。
news-renamed = 原名是 { $name }。
clashes = 有 { cards }在两台设备上都改过，以较晚的修改为准。
twin = 它和 { $name } 的卡片几乎相同，这些卡片会被考两次。
join-lists = 合并它们，保留两者的进度
join-question = 要合并这两个词表吗？
join-warning = { $first } 和 { $second } 会成为一个词表，包含两者的卡片和进度。两张卡片只要有不同，就都会保留。合并后无法再拆开。
joined = 两个词表已合并为 { $name }，有 { cards }，并保留了两者的进度。
see-versions = 查看较早的修改
other-versions = 其他版本（{ $count }）
no-other-versions = 没有卡片有其他版本。
versions-how = 这些卡片在两台设备上都改过。这里是每张卡片较早的修改，你可以改用它。
version-now = 现在是：{ $card }
version-deleted = 之后已被删除。
take-version = 使用这个版本
storage-full = 没有保存，因为这个浏览器空间不足。之前保存的内容都还在。请清理设备空间。
file-changed = 没有保存，因为文件在你选择之后被改动或移走了。请重新选择。
other-tab-first = 没有保存，因为另一个标签页正在同时保存。请再做一次。
write-failed = 浏览器没能保存，也没有说明原因。之前保存的内容都还在。请再试一次。

## Back to Anki

to-anki = 导出到 Anki
to-anki-how = 牌组包会把这些卡片连同你的修改、复习记录和到期日一起带到 Anki。
save-package = 保存牌组包
anki-step-first = 如果这个牌组已在 Anki 中，并且你后来在那里学习或修改过它，请先把那些带过来：从 Anki 导出（包含学习进度），再选择“{ update-from-file }”。
anki-step-delete = 如果 Anki 里已有这些卡片，请在那里删除它们（牌组里没有别的卡片时可删除整个牌组），或使用新的配置档。Anki 会忽略已有卡片的复习安排。
anki-step-import = 在 Anki 中选择“文件 → 导入”，并打开导入学习进度的选项。它默认是关闭的。
anki-saved = 已保存 { $file }，包含 { cards }，其中有复习安排的：{ $scheduled }。
anki-lacks-package = 有 { cards }的 Anki 原笔记不在这个词表的 Anki 文件里，或者该文件不在这里。它们在这个牌组包里是新笔记，没有其他字段。不要在 Anki 里删除旧笔记：请先用包含它们的文件更新词表，再重新导出。
anki-without-card = 你复习过 { cards }的另一个方向，而 Anki 不考这个方向。这部分进度留在这里。
anki-unplaced = 有 { cards }的修改在 Anki 的字段里找不到明确的位置，请在那里自行修改：{ $first }

## Homework and the mark book

homework = 作业
set-homework = 布置作业
homework-how = 你会得到链接、二维码、纸条或文件。每个学生交回一段代码，你把它收进成绩册。
homework-holds = 作业保留布置时的卡片。要发送更正，请重新布置。那会是一份新作业，如果可能已有人开始做，请同时保留这一份。
homework-for = { $class }的作业
send-homework = 链接和二维码
print-slips = 打印纸条
slip-how = 扫码后输入名字。做完后选择“{ hand-in }”。
save-as-hand-out = 保存为练习文件
see-marks = 查看成绩
mark-book = 成绩册
mark-book-summary = 收作业，看成绩
mark-book-how = 要布置作业，请打开一个词表并选择“{ for-teachers }”。
not-in-mark-book = 这个成绩册里没有这一项。
class = 班级
new-class = 新班级
class-name = 班级名称
usual-class = 我的班级
needs-sentences = 读音相同的词（如“再”和“在”）各需要一个句子，而这个词表里没有句子。请把句子作为线索写在词的后面：再, 请再说一遍。
class-name-taken = 你已经有一个叫{ $name }的班级。
class-and-names = 班级和名单
field-names = 要添加的学生，每行一个
names-how = 粘贴班级名单，就能看到谁还没交。
names-added = 已添加 { $count } 个名字。
too-many-names = 一个班级最多有 { $limit } 个名字。
pupils = { $count } 名学生
grid-how = 分数是第一次提交中不靠提示答对的卡片数。如果再次提交过，括号里是最好的一次。
average = 平均
not-on-list = 不在名单上
left-class = 已离班
not-handed-in = 未交：{ $count }
count-handed-in = 已交：{ $count }
nothing-handed-in = 未交
how-it-went = 成绩和错题
most-missed = 错得最多的
times-missed = 错误次数
typed = 写成了
keep-missed = 用这些建一个词表
name-of-missed = { $name }（错题）
who-is = “{ $name }”是谁？
someone-else = 其他人
has-handed-in = 已经交过这份
has-own-row = 这个名字在成绩里单独占一行。在那里选择它，就能指明是谁。
strangers = 这些名字不在名单上。请选择一个，说明是谁。
whose-saved = 已保存。如需更正，请在成绩中选择该学生的名字。
shared-name = 有几名学生同名，所以每次都会问你。他们可以加上自己的姓。
correct-hand-in = 把提交记录转给别的学生，或删除
field-hand-in = 提交记录
field-whose = 属于
give-hand-in = 归给这名学生
new-pupil = 新学生
has-left = 已离开班级：保留成绩，不再等其交作业
move-homework = 移到这个班级
delete-class = 删除这个班级
delete-homework = 删除这份作业
delete-pupil = 删除这名学生
delete-hand-in = 删除这份提交记录
delete-names = 清空名单
delete-names-warning = 名单以及你对“谁是谁”的确认都会删除。所有提交记录会保留，你可以重新粘贴名单。如果是另一批学生，请新建班级。
delete-marks-question = 永久删除{ $name }？
delete-marks-warning = 同时删除的提交记录：{ $count }。此操作无法撤销，用备份也不行。要彻底清除姓名，请一并删除已保存的备份和文件。
collect = 收作业
field-codes = 粘贴学生发来的内容
collect-how = 代码夹在任何文字里都能找到。也可以把文件拖到这里：消息、表单的表格或房间的成绩。
collected-new = 已收 { $count } 份。
collected-waiting = 原先等待、现已记入成绩册的作业：{ $count }。
collected-corrected = 已按较新的下载更正 { $count } 份。
collected-repeats = 重复 { $count } 份，只算一次。
collected-deleted = 有 { $count } 份已被永久删除，未收入。
other-homework = 有 { $count } 份的作业不在这个成绩册里。
waiting-how = 它们会留在这里。请在下面粘贴那份作业的链接，或选择它的练习文件。如果作业是在别的设备上布置的，可以复制这些内容到那里去收。
drop-waiting = 删除等待中的提交记录？
drop-waiting-warning = 它们不在这里的成绩册里。要找回，请重新收取它的代码。
no-codes = 没有找到代码。学生选择“{ hand-in }”后会得到以 GUESS1 开头的代码。房间另有专供成绩册使用的下载。
after-words = { $place }，在“{ $words }”之后
code-damaged = 有一段代码损坏或不完整（{ $place }）。请让学生重新发送。
code-newer = 有一段代码来自更新版本的 guesswork，或者开头已损坏（{ $place }）。
codes-unreadable = 里面没有可读的文字。请粘贴代码，或另存为文本或 CSV。
codes-too-large = 超过了 { $limit } MiB 的上限，请拆分。
bad-marks-file = 这份房间成绩已损坏，或来自更新版本的 guesswork。请重新下载。
merged-marks = 成绩册有变化。
merged-deletions = 有 { $count } 份提交记录随另一台设备上的删除一起移除。
merged-orphans = 只在本设备上的那些在“{ collect }”中等待。
backup-with-marks = { $contents }，以及成绩册
