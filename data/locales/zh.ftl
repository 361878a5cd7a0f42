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
other-card = “{ $typed }”是另一张卡片的答案。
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
meaning = { $answer }：{ $clue }

## Instructions

instructions-puzzle =
    欢迎来玩“猜单词”！我想好了一个神秘单词。
    每次猜一个字母，我会告诉你哪些字母找到了，哪些还没找到。
    你有 { guesses }。猜错一个字母扣一次，猜已经猜过的字母也扣一次。
    祝你好运！
how-to-play = 怎么玩
instructions-quiz = 输入我问的词。你有 { attempts }，每答错一次，提示就多一些。
instructions-test = 这是一次测验。每个词只有一次机会，老师之后会公布批改结果。
instructions-review =
    有 { $due } 张待复习的卡片和 { $new } 张新卡片。用了提示或没有一次答对的卡片还会再出现。
    输入 ? 看提示；如果你其实答对了，输入 ! 改判；输入 QUIT 停止。
    输入 = 看答案，+ 把上一张卡片标为简单，< 撤销上一次评分，@ 暂停这张卡片。
instructions-title =
    欢迎来玩“猜书名”！我想好了一本书。请猜书名里的词，可以一个一个猜，也可以一次全猜。
    你有 { attempts }，每猜一个新答案就用掉一次。输入 QUIT 可以停止并看答案。
instructions-evil = 这个游戏爱捣蛋：我还没定下是哪个词。只要能难住你，我就会换词，但绝不会和已经告诉你的矛盾。
evil-chance = 最大胜算：{ $chance }。符合的词：{ $count } 个。
evil-beatable = 只要猜得好，你还能赢。
evil-escaping = 现在我能躲开了。

## A session

round-of = 第 { $number } 轮，共 { $count } 轮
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
leech = 这是一张易错卡片：你最近至少答错了 { $count } 次。输入 @ 可以暂停它。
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
send = 提交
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
see-summary = 看看成绩
finished = 完成了
so-far = 还没做完
finished-with-name = { $name }，你完成了！
nothing-to-practise = 没有要练习的了。真棒！
nothing-finished = 还没有完成任何一轮。
to-practise = 需要练习
practise-these = 练习这些
picture = 图片线索
sound = 声音
skip = 我不知道
stop = 停止
stop-question = 先玩到这里吗？
stop-warning = 这个词会算作答错。其他的词可以以后接着玩。
stop-yes = 是的，停止
keep-playing = 继续玩
stopped = 进度已保存。你随时可以接着玩。
resume = 接着玩
look-heading = 看看这些词
ready = 我准备好了
handed-in = 你已经交卷了。
wait-for-marks = 老师公布后，批改结果会显示在这里。
answer = 答案
you-wrote = 你写的
mark = 批改结果
mark-right = ✓ 对
mark-wrong = × 错
teams = 分队
team = 第 { $number } 队
your-turn = 轮到你们了
winner = 赢了！
offline = 连接断开了。正在重试…

## Worksheets

paper-instructions = { $game ->
    [puzzle] 填出每个词里缺少的字母。
    [quiz] 把答案写在对应的横线上。
   *[title] 填出每个书名里缺少的词。
}
name = 名字
answer-key = 参考答案
paper-translate = 用{ $language }写出下面的词。
paper-unscramble = 把字母排成一个词。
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
field-cover = 用“看、遮、写、查”代替游戏

## Checking a list in a browser

choose-game = 选择游戏
field-game = 游戏
field-rounds = 轮数
field-guesses = 机会次数
field-marking = 问答的批改方式
field-hide = 不让学生先看词表
extent = 共 { rounds }，每轮 { $each }。
drawn-from = 题目从 { cards }中抽取。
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
join-first = 请先加入房间。浏览器需要允许使用 Cookie。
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
qr-code = 链接的二维码
reach-warning = 只有这台电脑能连上这个服务器。要让手机和其他电脑也能连上，请先停止它，再运行 { $command }。你的房间都会保留。
players = { $count } 位玩家
played-of = { $played } / { $count }

## For a teacher

paste-label = 每行写一个词，或者写一个词、一个英文逗号（,）和它的意思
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
key-reveal = 看答案
key-easy = 简单
key-undo = 撤销
key-suspend = 暂停
key-overrule = 我答对了

## Stats

stats-empty = 还没有记录。玩完一轮，就会显示在这里。
stats-rounds = 轮数
stats-won = 获胜
stats-streak = 连胜
stats-best = 最佳
stats-daily-streak = 每日挑战：连续 { $count } 天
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
open-list = 打开词表
open-list-how = 选择或拖入一个文件：文本、表格、文档或 Anki 卡组。文件只留在这台设备上。
keep-list = 保存这个词表
list-name = 词表名称
mend-list = 看看是怎么读取的
remove-list = 删除这个词表
list-not-here = “{ $name }”里有卡片待复习，但它不在这个浏览器里。请打开那个词表来复习。
learn-list = 每天学一点
spelling = 听写
spelling-summary = 听一个词，写一个词
hear = 听一听
says-words = 判完对错后读出每个词
remote-voice = 这种语言唯一的语音不在这台设备上，所以要把这个词通过互联网发送出去。要使用吗？
ask-coach = 问问教练
play-again = 再玩一次
start-again = 重新开始
start-again-warning = 你目前的成绩会丢失。
copy = 复制
copied = 已复制。
save-file = 保存为文件
your-result = 你的成绩
for-teachers = 老师专区
hand-out = 练习文件
hand-out-how = 只有一个文件，打开就能玩这些卡片，不用安装。学生如果一心想找，能在里面找到答案。
make-hand-out = 制作练习文件
make-scorm = 制作成 SCORM 课件包
field-interface = 界面语言
as-browser = 跟随浏览器
field-seed = 随机种子，用来再次抽到同样的卡片
settings = 设置
translated-by-model = 这些翻译由语言模型完成。
backup-how = 你的进度只保存在这个浏览器里。备份是一个 progress.db 文件，安装版程序也能打开。要恢复备份，像打开词表一样打开它就行。
save-backup = 保存备份
restore-question = 要恢复这个备份吗？
restore-warning = 备份里有 { $theirs } 轮记录，会替换这里保存的 { $ours } 轮记录。
restore-yes = 是的，恢复
backup-restored = 备份已恢复。
backup-unusable = 这个文件损坏了，或者来自更新版本的 guesswork。什么也没有改变。
restore-suspended = 恢复暂停的卡片（{ $count }）
not-stored = 这个浏览器没有保存任何内容。你可以继续玩，但关闭页面后，词表和进度都会丢失。
progress-not-stored = 你保存的进度无法使用，所以不会再保存新进度。你可以继续玩。恢复一个备份就能修好。
working = 正在处理…
could-not-read = 无法读取。它可能损坏了，或者太大，这个浏览器打不开。没有丢失任何内容。
