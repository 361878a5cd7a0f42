### Arabic. A language model wrote this translation of en.ftl.

## This language

interface-name = العربية
interface-direction = rtl
language-name = { $key ->
    [english] الإنجليزية
    [klingon] الكلينغونية
    [amharic] الأمهرية
    [arabic] العربية
    [azerbaijani] الأذربيجانية
    [bulgarian] البلغارية
    [bengali] البنغالية
    [bosnian] البوسنية
    [catalan] الكتالونية
    [czech] التشيكية
    [welsh] الويلزية
    [danish] الدنماركية
    [german] الألمانية
    [greek] اليونانية
    [esperanto] الإسبرانتية
    [spanish] الإسبانية
    [estonian] الإستونية
    [persian] الفارسية
    [finnish] الفنلندية
    [filipino] الفلبينية
    [french] الفرنسية
    [irish] الأيرلندية
    [galician] الجاليكية
    [gujarati] الغوجاراتية
    [hausa] الهوسية
    [hebrew] العبرية
    [hindi] الهندية
    [croatian] الكرواتية
    [hungarian] المجرية
    [indonesian] الإندونيسية
    [icelandic] الأيسلندية
    [italian] الإيطالية
    [japanese] اليابانية
    [kannada] الكنادية
    [korean] الكورية
    [latin] اللاتينية
    [lithuanian] الليتوانية
    [latvian] اللاتفية
    [malayalam] المالايالامية
    [marathi] الماراثية
    [malay] الملايوية
    [maltese] المالطية
    [norwegian] النرويجية
    [dutch] الهولندية
    [nynorsk] النرويجية الجديدة
    [punjabi] البنجابية
    [polish] البولندية
    [portuguese] البرتغالية
    [romanian] الرومانية
    [russian] الروسية
    [slovak] السلوفاكية
    [slovenian] السلوفينية
    [albanian] الألبانية
    [serbian] الصربية
    [swedish] السويدية
    [swahili] السواحلية
    [tamil] التاميلية
    [telugu] التيلوغوية
    [thai] التايلاندية
    [turkish] التركية
    [ukrainian] الأوكرانية
    [urdu] الأردية
    [vietnamese] الفيتنامية
    [yoruba] اليوروبية
    [chinese] الصينية
   *[other] { $name }
}

## Names

motto = ألعاب كلمات من قوائمك أنت
game-name = { $game ->
    [puzzle] لغز الكلمة
    [quiz] مسابقة الكلينغونية
   *[title] عنوان الكتاب
}
game-summary = { $game ->
    [puzzle] خمّن الكلمة السرية
    [quiz] اكتب الترجمة
   *[title] خمّن كلمات العنوان
}
quiz-summary-without-clues = اكتب الكلمة
quiz-in-language = مسابقة اللغة { $language }
quiz-in-no-language = مسابقة
way-name = { $way ->
    [tiles] القطع
    [choice] الاختيار
    [any] يختار كل تلميذ
    [learn] التعلّم
   *[typing] الكتابة
}
way-summary = { $way ->
    [tiles] المس حروفها بالترتيب
    [choice] اخترها من بين أربع
    [any] أي طريقة من الثلاث
    [learn] اختر كل كلمة، ثم ركّبها، ثم اكتبها
   *[typing] اكتب الكلمة كلها
}
answer-by = طريقة الإجابة: { $ways }
evil-puzzle = لغز الكلمة الماكر
test = اختبار
daily = تحدي اليوم
daily-summary = جولات اليوم الثلاث
daily-begun = بدأته: لعبت { $played } من { $all }
daily-over = لُعب اليوم: الفوز في { $won } من { $all }
review = المراجعة
review-summary = { $count ->
    [0] لا شيء للمراجعة
   *[other] { cards } للمراجعة
}
cards = { $count ->
    [zero] { $count } بطاقة
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $count } بطاقات
    [many] { $count } بطاقة
   *[other] { $count } بطاقة
}
words = { $count ->
    [zero] { $count } كلمة
    [one] كلمة واحدة
    [two] كلمتان
    [few] { $count } كلمات
    [many] { $count } كلمة
   *[other] { $count } كلمة
}
rounds = { $count ->
    [zero] { $count } جولة
    [one] جولة واحدة
    [two] جولتان
    [few] { $count } جولات
    [many] { $count } جولة
   *[other] { $count } جولة
}
guesses = { $count ->
    [zero] { $count } تخمين
    [one] تخمين واحد
    [two] تخمينان
    [few] { $count } تخمينات
    [many] { $count } تخمينًا
   *[other] { $count } تخمين
}
attempts = { $count ->
    [zero] { $count } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $count } محاولات
    [many] { $count } محاولة
   *[other] { $count } محاولة
}
tries = { attempts }

## Clues

clue = الدليل: { $clue }
category = الفئة: { $name }
author = المؤلف: { $author }
year = السنة: { $year }
year-bc = السنة: { $year } قبل الميلاد
genre = النوع: { $genre }
subtitle = العنوان الفرعي: { $subtitle }
in-full = الإجابة كاملة: { $answer }
question = كيف تترجم «{ $clue }» إلى اللغة { $language }؟
question-in-no-language = ما الكلمة التي تعني «{ $clue }»؟
scramble = رتّب هذه الحروف: { $letters }
media-question = ما هذا باللغة { $language }؟
media-question-in-no-language = ما هذا؟
dictation-question = اكتب الكلمة التي تسمعها.
look-question = انظر إلى الكلمة، وغطِّها، ثم اكتبها.
dictation-choice = أي كلمة تسمع؟
look-choice = انظر إلى الكلمة، وغطِّها، ثم جدها.
reading = النطق: { $reading }
deck-of-card = المجموعة: { $name }
notes = ملاحظات: { $notes }
by-reading = نلعب هذه الكلمة بحروف نطقها.
choices = اختر من: { $keys }
word-count = في العنوان { words }.

## A round

board-caption = { $game ->
    [puzzle] الإجابة حتى الآن
    [quiz] تلميح:
   *[title] العنوان حتى الآن
}
request = { $game ->
    [puzzle] خمّن حرفًا
    [quiz] إجابتك
   *[title] خمّن كلمة من العنوان
}
remaining = { $game ->
    [puzzle] الباقي: { guesses }
   *[other] الباقي: { attempts }
}
which-consonant = على أي حرف صامت تريد أن تتدرب؟
not-a-consonant = من فضلك اكتب حرفًا صامتًا من الكلينغونية: { $consonants }

## Verdicts

answer-right = صحيح!
answer-wrong = للأسف، الإجابة خاطئة!
    .gentle = ليس تمامًا. محاولة جيدة!
title-word-right = صحيح! كلمة «{ $typed }» في العنوان.
title-word-wrong = خطأ. كلمة «{ $typed }» ليست في العنوان.
    .gentle = لا، كلمة «{ $typed }» ليست في العنوان.
title-word-near = اقتربت: «{ $typed }» قريبة من الكلمة رقم { $number } في العنوان.
title-right = صحيح! «{ $typed }» هو العنوان.
title-wrong = خطأ. «{ $typed }» ليس هو العنوان.
    .gentle = لا، «{ $typed }» ليس العنوان.
title-right-words = عدد ما في العنوان من هذه الكلمات: { $count }.
letter-found = نعم، في الكلمة الحرف { $letter }.
letter-missed = لا، ليس في الكلمة الحرف { $letter }.
letter-repeated = جرّبت الحرف { $letter } من قبل. خسرت تخمينًا.
word-wrong = لا، الكلمة ليست { $typed }.
letter-shown = تلميح: في الكلمة الحرف { $letter }.
word-shown = تلميح: في العنوان كلمة «{ $word }».
overruled = حُسبت إجابة صحيحة.
other-meaning = «{ $typed }» تعني «{ $meaning }».
other-spelling = { other-meaning }
    .gentle = «{ $typed }» هي الكلمة التي في «{ $meaning }»
other-card = «{ $typed }» إجابة بطاقة أخرى.
    .gentle = «{ $typed }» كلمة أخرى من قائمتك.
near-accents = اقتربت: انتبه للإشارات على الحروف.
near-case = اقتربت: انتبه للحروف الكبيرة والصغيرة.
near-slip = اقتربت: الخطأ في حرف واحد.
near-short-word = اقتربت: الخطأ في حرف واحد. وهذا يجعل الكلمة القصيرة كلمة أخرى.
near-substitute = اقتربت: كتبت { $typed } بدل { $letter }.
near-kana = اقتربت: تُكتب بالنوع الآخر من حروف الكانا.
near-reading = اقتربت: هذا نطقها.
near-missing-article = اقتربت: تنقص أداة التعريف أو التنكير.
near-added-article = اقتربت: ليس في البطاقة أداة تعريف أو تنكير.
near-wrong-article = اقتربت: أداة التعريف أو التنكير خاطئة.
near-ending = اقتربت: انتبه لآخر الكلمة.
near-umlaut = اقتربت: انتبه للنقطتين فوق الحرف.
near-tone = اقتربت: انتبه للنغمات.
near-vowel-marks = اقتربت: انتبه للحركات.
near-stress = اقتربت: انتبه لموضع النبر.
near-voicing = اقتربت: راجع العلامتين ゛ و゜.
near-marks = اقتربت: راجع العلامات على الحروف.
near-swap = اقتربت: تبادل حرفان مكانيهما.
near-spacing = اقتربت: راجع المسافات والشرطات.
near-apostrophe = اقتربت: راجع الفاصلة العليا.
near-punctuation = اقتربت: راجع علامات الترقيم.
near-number = اقتربت: راجع العدد.
near-digits = اقتربت: في البطاقة أرقام بكتابة أخرى.
near-character = اقتربت: راجع الرموز.
near-number-sign = اقتربت: هل في العدد فاصلة أم نقطة؟
near-half-space = اقتربت: راجع أنصاف المسافات.
near-contraction = اقتربت: الكلمات نفسها، لكن إحدى الصيغتين مختصرة.
near-nasal = اقتربت: تكتب البطاقة الغنة بالطريقة الأخرى.
near-look-alike = اقتربت: يبدو أحد الحروف صحيحًا، لكنه من أبجدية أخرى.
near-l-for-i = اقتربت: الحرف I هو i الكبير، والحرف l هو L الصغير.
near-with-spelling = { $fault } تُكتب هكذا: { $spelling }
you-typed = كتبتَ { $typed }

## Moves that are refused

not-a-letter = { $count ->
    [1] من فضلك اكتب حرفًا واحدًا. لم تخسر شيئًا.
   *[other] من فضلك اكتب حرفًا واحدًا، أو الكلمة كلها وعدد حروفها { $count }. لم تخسر شيئًا.
}
foreign-letter = ليس في هذه الأبجدية الحرف { $letter }. لم تخسر شيئًا.
no-word = من فضلك اكتب كلمة. لم تخسر شيئًا.
word-repeated = جرّبت «{ $word }» أو رأيتها من قبل. لم تخسر شيئًا.
another-word = «{ $typed }» لها المعنى نفسه، لكن المطلوب كلمة أخرى. لم تخسر شيئًا.
not-in-reading = { by-reading } لم تخسر شيئًا.
no-hint-on-last = لا تلميح في المحاولة الأخيرة. لم تخسر شيئًا.
no-hint-left = أي تلميح آخر سيكشف الإجابة. لم تخسر شيئًا.
too-long = هذا أطول من الحد المسموح، وهو 4 KiB. حاول مرة أخرى.
synonym-kept = من الآن ستكون «{ $typed }» إجابة صحيحة لهذه البطاقة.
made-easy = حُسبت البطاقة السابقة سهلة.
suspended = عُلّقت البطاقة. { $naming ->
    [fields] يمكنك إعادتها من صفحة الإحصاءات.
   *[flags] يمكنك إعادتها بالأمر guesswork review --restore.
}
    .gentle = أُبعدت هذه الكلمة. يمكنك إعادتها من صفحة الإحصاءات.
undone = تم التراجع.
not-known = لا تُحسب البطاقة سهلة إلا إذا عرفتها من أول مرة.
nothing-to-undo = لا يوجد ما تتراجع عنه.
no-verdict = لا توجد نتيجة لتصحيحها. لم تخسر شيئًا.
round-over = انتهت هذه الجولة.
round-not-over = لم تنتهِ هذه الجولة بعد.

## The end of a round

puzzle-won = أحسنت! وجدت الكلمة { $answer }!
puzzle-lost = للأسف، الكلمة الصحيحة هي { $answer }. حظًا أوفر في المرة القادمة
puzzle-quit = الكلمة هي { $answer }.
quiz-answer = الإجابة الصحيحة هي { $answer }
title-won = أحسنت! وجدت العنوان كله.
title-lost = لم تبقَ لك محاولات.
title-answer = العنوان هو { $answer }
title-score = خمّنت { $guessed } من أصل { $words } من كلمات العنوان. عدد المحاولات: { $count }.
won-with-help = فزت بمساعدة، فتدرّب على هذه البطاقة.
lacks-capital = في قائمتك تُكتب بحرف كبير: { $answer }
meaning = { $answer }: { $clue }

## Instructions

instructions-puzzle =
    أهلًا بك في لغز الكلمة! أنا أفكر في كلمة سرية.
    خمّنها حرفًا حرفًا، وسأريك الحروف التي وجدتها والحروف التي ما زالت ناقصة.
    لديك { guesses }. تخسر تخمينًا إذا كتبت حرفًا خاطئًا، أو حرفًا جرّبته من قبل.
    حظًا سعيدًا!
how-to-play = طريقة اللعب
instructions-quiz = اكتب الكلمة التي أطلبها. لديك { attempts }، وبعد كل خطأ أعطيك تلميحًا أكبر.
instructions-find = جد الكلمة التي أطلبها. لديك { attempts }، وبعد كل خطأ أعطيك تلميحًا أكبر.
instructions-learn = تختار كل كلمة أولًا، ثم تركّبها من القطع، ثم تكتبها. والكلمة التي تخطئ فيها تعود قريبًا.
instructions-test = هذا اختبار. لديك محاولة واحدة لكل كلمة، وسيعرض معلمك العلامات بعد ذلك.
instructions-review = بطاقات حان موعدها: { $due }، وبطاقات جديدة: { $new }. تعود البطاقة إذا احتجت إلى تلميح أو محاولة أخرى.
    .gentle = اكتب كل كلمة. الكلمة التي تخطئ فيها تعود لتجرّبها مرة أخرى.
instructions-title =
    أهلًا بك في عنوان الكتاب! أنا أفكر في كتاب. خمّن كلمات عنوانه، واحدة واحدة أو كلها معًا.
    لديك { attempts }، وكل تخمين جديد يأخذ محاولة. اكتب QUIT لتتوقف وترى الإجابة.
instructions-evil = هذا اللغز ماكر: لم أثبت على كلمة. سأغيّرها كلما صعّب ذلك الأمر عليك، لكنني لن أخالف أبدًا ما كشفته لك.
evil-chance = أفضل فرصة ممكنة: { $chance }. الكلمات المحتملة: { $count }.
evil-beatable = اللعب الجيد ما زال يفوز.
evil-escaping = أستطيع الإفلات الآن.

## A session

round-of = الجولة { $number } من { $count }
step-of = الخطوة { $number } من { $count }
round-number = الجولة { $number }
number-of = رقم { $number } من { $count }
cards-left = الباقي: { cards }
rounds-won = مرات الفوز: { $count }
score = النتيجة: { $won } من { $count }.{ $helped ->
    [0] { "" }
   *[other] { " " }مرات الفوز بمساعدة: { $helped }.
}
daily-heading = تحدي guesswork { $date }
daily-replay = لعبت هذا التحدي من قبل. الإعادة لا تُحسب، وتبقى نتيجتك الأولى.
daily-part-replay = بدأت هذا التحدي من قبل. لا تُحسب إلا الجولات التي لم ترها.
daily-won-elsewhere = تم الفوز بهذه الجولة في مكان آخر. النتيجة الأولى هي التي تُحتسب.
daily-lost-elsewhere = تمت خسارة هذه الجولة في مكان آخر. النتيجة الأولى هي التي تُحتسب.
reviewed-elsewhere = روجعت هذه البطاقة في مكان آخر، لذا لن تُحتسب هذه الإجابة.
daily-not-played = { $name }: لم تلعب
daily-won = { $name }: فوز
daily-helped = { $name }: فوز بمساعدة
daily-lost = { $name }: خسارة
daily-quit = { $name }: توقف
review-done = لم يبقَ شيء للمراجعة. موعد البطاقة التالية { $days ->
    [1] غدًا
    [two] بعد يومين
    [few] بعد { $days } أيام
    [many] بعد { $days } يومًا
   *[other] بعد { $days } يوم
}، بتاريخ { $date }.
review-limited = وصلت إلى حد اليوم. بقيت { cards } لمراجعة الغد.
new-card = بطاقة جديدة
answer-in = لغة الإجابة: { $language }.
other-side = ماذا في الوجه الآخر لهذه البطاقة؟
klingon-letters = حروف الكلينغونية وأصواتها
klingon-rules =
    لا تتغير الحروف الكبيرة أبدًا، حتى في أول الجملة. الحروف D وH وI وQ وS كبيرة دائمًا، والحرفان q وQ مختلفان.
    كل من ch وgh وng وtlh حرف واحد، وكذلك الفاصلة العليا. الحرف I هو i الكبير، والحرف l هو L الصغير.
    حروف العلة هي a وe وI وo وu. تُنطق بقية الحروف كما في الإنجليزية، إلا هذه:
say-it = النطق: [{ $signs }]
letter-is = { $letter }: { $sound }
klingon-sound = { $letter ->
    [D] دال مع ثني اللسان إلى الخلف
    [gh] غين
    [H] خاء
    [ng] النون في كلمة بنك
    [q] قاف
    [Q] قاف تنتهي بخاء
    [r] راء
    [S] شين مع ثني اللسان إلى الخلف
    [tlh] تاء تخرج من جانبي اللسان
   *[other] همزة
}
show-answer = اعرض الإجابة
card-says = في البطاقة
how-well = كيف كانت معرفتك بها؟
grade-name = { $grade ->
    [1] مجددًا
    [2] صعبة
    [3] جيدة
   *[4] سهلة
}
interval-soon = بعد قليل
interval-days = { $count ->
    [one] يوم
    [two] يومان
    [few] { $count } أيام
   *[other] { $count } يومًا
}
interval-months = { $count ->
    [few] { $count } أشهر
   *[other] { $count } شهر
}
interval-years = { $count ->
    [few] { $count } سنوات
   *[other] { $count } سنة
}
not-a-grade = اكتب 1 أو 2 أو 3 أو 4.
nothing-to-flip = ليس لهذه البطاقة سؤال تقلبه. لم يكلفك ذلك شيئًا.
key-flip = اقلب هذه
instructions-flip = للمراجعة: المستحقة { $due } والجديدة { $new }. فكّر في الإجابة، ثم انظر إليها، وقل كيف كانت معرفتك بها.
review-buried = بطاقات تنتظر الغد، لأن بطاقات اليوم تكشفها: { $count }.
leech = هذه بطاقة عنيدة: أخطأت فيها مؤخرًا { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
   *[other] { $count } مرة
} أو أكثر. اكتب @ لتعليقها.
    .gentle = هذه كلمة صعبة. اطلب المساعدة أو أبعِدها الآن.
started-from = { $deck }: تبدأ من سجل { $original }، ولها سجلها الخاص من الآن
took-over = { $deck }: نُقل السجل من Anki، وفيه { cards }، وعدد المراجعات { $reviews }{ $suspended ->
    [0] { "" }
   *[other] ، وعدد البطاقات المعلّقة { $suspended }
}{ $doubles ->
    [0] { "" }
   *[other] ؛ وتُركت { $doubles } من بطاقات Anki لأن سؤالها مكرر
}
taking-over = النقل من Anki
review-empty = لا شيء للمراجعة. { $naming ->
    [fields] تأتي البطاقات الجديدة عندما تختار قائمة، ثم «المراجعة».
   *[flags] تأتي البطاقات الجديدة عندما تحدد مجموعة، وتجعل --new أكبر من 0.
}
review-unfinished = بقيت { cards } للمراجعة.
passed-over = { $deck }: تُركت { cards }، والسبب: { $reason ->
    [one-word] العنوان كلمة واحدة
    [many-words] الكلمات المختلفة أكثر من المحاولات
    [no-letters] لا حروف للتخمين
    [media] الدليل الوحيد صورة أو صوت
   *[dictionary] أسماء أعلام، أو صيغ ملكية، أو كلمات أقل من أربعة حروف
}

## The coach

coach = المدرب
points = { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
}
coach-fitted = { $count ->
    [0] لم تكن هناك كلمة معروفة مناسبة
   *[other] كان عدد الكلمات المناسبة { $count }
}
coach-hint = تلميح: { coach-fitted }.
coach-guess = { $guess }: { coach-fitted }.
coach-best = كانت فرصة الفوز به { $chance }، ولا حرف أفضل منه.
coach-wasted = ضاع تخمين بلا فائدة، لكن فرصتك بقيت { $chance }.
coach-not-best = كانت فرصة الفوز به { $chance }، والأفضل هو { $best } بفرصة { $best_chance }.
coach-hit = أصبت.
coach-lucky-hit = أصبت بحسن الحظ.
coach-miss = أخطأت.
coach-sure-miss = خطأ مؤكد: ليس في أي منها هذا الحرف.
coach-unlucky-miss = أخطأت لسوء الحظ.
coach-repeat = حرف مكرر.
coach-nothing = لم يجد المدرب حروفًا يقيّمها.
skill-best = المهارة: حروفك جيدة مثل حروف المدرب.
skill-wasteful = المهارة: لم تفرّط في فرصتك، لكن بعض حروفك لم يكن ليصيب.
skill-good = المهارة: جيدة. ضاعت بحروفك { points } فقط من فرصة الفوز.
skill-poor = المهارة: مجموع ما ضاع بحروفك من فرصة الفوز { points }.
luck-unknown-word = الحظ: المدرب لا يعرف هذه الكلمة، فاعتمد على الكلمات التي يعرفها.
luck-evil = الحظ: لا حظ هنا، فالكلمة كانت تهرب منك.
luck-good = الحظ: كان معك. أُضيفت إلى فرصتك { points } بما كشفته الحروف.
luck-bad = الحظ: كان ضدك. نقصت من فرصتك { points } بما كشفته الحروف.
luck-even = الحظ: متعادل تقريبًا.
coach-by-category = اعتمد المدرب على الفئة { $name } ({ words }).
coach-by-list = اعتمد المدرب على القائمة { $name } ({ words }).
coach-by-dictionary = اعتمد المدرب على القاموس { $name } ({ words }).
coach-no-clue = هو لا يقرأ الدليل، فربما كنت أدرى منه.

## Mending a list

field-language = لغة الإجابات
field-reverse = بدّل بين الإجابات والأدلة
field-sheet = ورقة الجدول
field-tag = الفئة أو الرف أو الوسم
field-header = السطر الأول
field-header-yes = أسماء الأعمدة
field-header-no = بطاقة
field-separator = الفاصل
field-encoding = الترميز

## What was found in a list

finding-columns = الأعمدة
card-field = { $field ->
   *[answer] الإجابة
    [title] العنوان
    [clue] الدليل
    [category] الفئة
    [author] المؤلف
    [year] السنة
    [genre] النوع
    [subtitle] العنوان الفرعي
    [tags] الوسوم
    [reading] النطق
    [notes] الملاحظات
}
skipped-rows = { $count ->
    [one] تُرك سطر واحد
    [two] تُرك سطران
    [few] تُركت { $count } أسطر
    [many] تُرك { $count } سطرًا
   *[other] تُرك { $count } سطر
}

## A round in a browser

blank = فراغ
space = مسافة
rounds-finished = الجولات المنتهية
guess-button = خمّن
whole-word-here = اكتب هنا الكلمة كلها
check-button = تحقّق
send = أرسل
tap-tiles = المس القطع بالترتيب
type-tiles = اكتبها بالترتيب
take-back-tile = أرجِع قطعة
which-way = كيف تريد أن تجيب؟
other-way = أو أجب بطريقة أخرى:
hint-button = { $game ->
    [puzzle] تلميح (يكلّف تخمينًا واحدًا)
   *[other] تلميح (يكلّف محاولة واحدة)
}
past-guesses = التخمينات السابقة
letters = الحروف
special-letters = حروف خاصة
key-right = { $letter }، صحيح
key-wrong = { $letter }، خطأ
next-round = الجولة التالية
next-card = البطاقة التالية
finish = إنهاء
see-summary = شاهد نتيجتك
finished = انتهيت
so-far = لم تنتهِ بعد
finished-with-name = انتهيت يا { $name }!
nothing-to-practise = لا شيء يحتاج إلى تدريب. أحسنت!
all-practised = تدرّبت عليها كلها. أحسنت!
nothing-finished = لم تكتمل أي جولة.
to-practise = للتدريب
practise-these = تدرّب عليها
practising = تدريب
picture = صورة الدليل
sound = صوت
skip = لا أعرف
give-up = استسلم
    .gentle = { skip }
give-up-question = هل تستسلم في هذه الجولة؟
give-up-warning = ستُحسب خطأ. إذا أردت استراحة فغادر فقط، فمكانك محفوظ.
give-up-yes = نعم، أرني الإجابة
keep-playing = تابع اللعب
resume = عد إلى اللعب
look-heading = انظر إلى الكلمات
ready = أنا مستعد
handed-in = تم تسليم اختبارك.
wait-for-marks = ستظهر علاماتك هنا عندما يعرضها معلمك.
hidden-for-test = أُخفيت هذه الكلمات من أجل اختبار.
test-paused = توقف الاختبار. يمكنك المتابعة إذا فتحه معلمك من جديد.
answer-too-late = كان الاختبار قد انتهى، فلم تُحسب هذه الإجابة.
answer = الإجابة
you-wrote = ما كتبته
right-spelling = الكتابة الصحيحة
mark = العلامة
mark-right = ✓ صحيح
mark-wrong = × خطأ
    .gentle = × ليس بعد
mark-not-reached = بلا إجابة
teams = الفرق
team = الفريق { $number }
your-turn = دوركم
winner = فاز!
draw = تعادل
offline = انقطع الاتصال. نحاول مرة أخرى…
comfort = النص والصوت
comfort-size = حجم النص
comfort-letters = المسافة بين الحروف
comfort-lines = المسافة بين الأسطر
comfort-tint = لون الصفحة
comfort-speed = سرعة الصوت
comfort-voice = الصوت
comfort-level = { $level ->
   *[usual] عادي
    [large] كبير
    [larger] كبير جدًا
    [wide] واسعة
    [wider] واسعة جدًا
    [slow] بطيئة
    [fast] سريعة
}
tint-name = { $tint ->
   *[none] عادي
    [cream] كريمي
    [blue] أزرق
    [green] أخضر
    [pink] وردي
}
voice-best = الأفضل هنا
voice-none = بلا صوت: أرني الكلمة
comfort-kept = يتذكر هذا الجهاز ما تختاره.
comfort-done = حسنًا

## Worksheets

paper-instructions = { $game ->
    [puzzle] أكمل الحروف الناقصة في كل كلمة.
    [quiz] اكتب كل إجابة على سطرها.
   *[title] أكمل الكلمات الناقصة في كل عنوان.
}
name = الاسم
answer-key = الإجابات الصحيحة
script-heading = للقراءة بصوت عالٍ
paper-has-fewer = في هذه الورقة { cards } فقط، لا { $asked }. ليس في القائمة المزيد مما يصلح لهذه اللعبة.
paper-translate = اكتب كلًا مما يلي باللغة { $language }.
paper-unscramble = رتّب الحروف لتكوّن كلمة.
paper-dictation = استمع إلى كل كلمة واكتبها بجانب رقمها.
paper-listen = استمع:
word-bank = بنك الكلمات
look-cover = انظر، غطِّ، اكتب، تحقق
look-cover-instructions = انظر إلى الكلمة وانطقها. غطِّها، واكتبها، ثم تحقق منها.
look-at-it = انظر
try-number = المحاولة { $number }
print = اطبع
on-paper = على الورق
field-title = العنوان
field-bank = أضف بنك الكلمات
field-kind-of-sheet = نوع الورقة
sheet-game = اللعبة، لملء الفراغات
sheet-test = اختبار مرقّم مع نص القراءة
field-large = خط كبير

## Checking a list in a browser

choose-game = اختر اللعبة
field-game = اللعبة
field-rounds = الجولات
field-guesses = التخمينات
field-attempts = المحاولات
field-marking = التصحيح في المسابقة
field-answer-by = طريقة الإجابة في المسابقة
field-hide = لا تسمح للتلاميذ بالنظر إلى القائمة أولًا
extent = { rounds }، ولكل جولة { $each }.
extent-of-learn = للتعلّم: { cards }، في ثلاث خطوات لكل منها. تُحسب الدرجة من أول مرة تُكتب فيها.
drawn-from = تُسحب من قائمة فيها { cards }.
without-voice = الجهاز الذي لا صوت فيه يعرض كل كلمة لتُرى ثم تُغطّى. ولا تبيّن العلامات ذلك.
marking-strict = صارم
marking-lenient = متساهل: يتجاوز عن إشارات الحروف والأخطاء الصغيرة
as-found = كما في القائمة
all = الكل
print-worksheet = اطبع ورقة عمل
read-again = اقرأها مرة أخرى
rounds-not-a-number = يجب أن يكون عدد الجولات من 1 إلى { $most }
guesses-not-a-number = يجب أن يكون عدد التخمينات من 1 إلى { $most }
pasted-words = الكلمات الملصقة

## Joining a room

join-heading = انضم إلى غرفة
room-code = رمز الغرفة
go = ادخل
no-such-code = لا توجد غرفة بهذا الرمز. تحقق منه من فضلك.
join = انضم
own-pace = { rounds }، بالسرعة التي تناسبك.
your-name = اسمك
name-for-marks = إذا لعبت هنا، فاكتب اسمك لترى علاماتك.
see-my-marks = اعرض علاماتي
nobody-by-that-name = لم يلعب أحد هنا بهذا الاسم، وقد فات وقت الانضمام.
join-first = انضم أولًا من فضلك. يلزم السماح بملفات تعريف الارتباط (الكوكيز).
you-were-removed = أزالك معلّمك من هذه الغرفة.
look-first = انظر إلى الكلمات أولًا
look-at-list = انظر إلى الكلمات
not-me = لست { $name }؟
go-on-as = تابع باسم { $name }
old-tab = كانت تلك الصفحة للاعب آخر، فلم يتغير شيء. اكتب اسمك من فضلك.
this-is-your-pin = رقمك السري هو { $pin }. به تستعيد لعبتك.
played-before = هل لعبت هنا من قبل يا { $name }؟
pin-how = انضم شخص بهذا الاسم. إذا كنت أنت، فاكتب الرقم السري الذي ظهر لك. يستطيع معلمك أن يجده.
your-pin = رقمك السري
get-my-game = أعد لي لعبتي
another-namesake = أنا شخص آخر اسمه { $name }
wrong-pin = هذا ليس الرقم السري. حاول مرة أخرى، أو اسأل معلمك.
too-many-pins = المحاولات كثيرة جدًا. انتظر دقيقة، واسأل معلمك عن الرقم السري.
test-over = انتهى هذا الاختبار.
room-unplayable = هذه الغرفة تالفة، ولا يمكن اللعب فيها.
room-closed = هذه الغرفة مغلقة.
room-full = امتلأت هذه الغرفة. أكبر عدد للاعبين هو { $limit }.
name-empty = من فضلك اكتب اسمًا.
name-too-long = من فضلك اكتب اسمًا لا يزيد عدد حروفه على { $limit }.

## The board

board = اللوحة
board-gone = لم تعد هذه الغرفة موجودة. لقد حُذفت، أو فقدها الخادم.
how-to-join = طريقة الانضمام
join-go-to = اذهب إلى { $address } واكتب
join-or-scan = أو امسح الصورة بالكاميرا، أو افتح { $link }
qr-code = رمز QR
reach-warning = لا يصل إلى هذا الخادم إلا هذا الحاسوب. لتصل إليه الهواتف والحواسيب الأخرى، أوقفه وشغّل { $command }. ستبقى غرفك هنا.
players = { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
played-of = { $played } من { $count }

## For a teacher

paste-label = في كل سطر كلمة واحدة، أو كلمة ثم فاصلة (,) ثم دليل مثل معناها
paste-button = استخدم هذه الكلمات
play-here = العب على هذه الشاشة
the-class = الصف
whole-class = مع الصف كله
no-teams = بلا فرق
cancel = إلغاء
sheet-gone = ورقة العمل هذه غير موجودة. يستطيع المعلم إنشاءها من جديد في صفحة المضيف.

## Requests that are refused

sorry = عذرًا
go-back-or = ارجع وحاول مرة أخرى، أو { $link }.
join-link = انضم إلى غرفة
not-found = لا توجد هذه الصفحة أو الغرفة. تحقق من الرابط، أو اطلب الرمز.
too-fast = المحاولات من هذه الشبكة كثيرة جدًا. انتظر دقيقة، أو استخدم رابط الغرفة.
not-saved = لم نستطع حفظ ذلك، فلم يُحسب. حاول مرة أخرى.
unreadable-form = لم نستطع قراءة هذا النموذج.
other-site = جاء هذا النموذج من موقع آخر، فلم يتغير شيء.
too-slow = استغرق ذلك وقتًا طويلًا. حاول مرة أخرى.

## Review and the menu

home-stats = الإحصاءات
home-stats-summary = مرات الفوز وسلاسله
key-easy = سهلة
key-undo = تراجع
key-suspend = علّق
    .gentle = أبعِدها
key-overrule = إجابتي صحيحة

## Stats

stats-empty = لا توجد جولات محفوظة بعد. أكمل جولة، وستظهر هنا.
stats-rounds = الجولات
stats-won = الفوز
stats-in-a-row = فوز متتالٍ
stats-most-in-a-row = أطول فوز متتالٍ
stats-daily-streak = لعب متواصل: { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
stats-weekday = { $day ->
    [1] الاثنين
    [2] الثلاثاء
    [3] الأربعاء
    [4] الخميس
    [5] الجمعة
    [6] السبت
   *[7] الأحد
}
stats-cards = البطاقات: { $due } للمراجعة، وتعلمت { $learned }، ورأيت { $seen }. المراجعات القادمة:
stats-today = اليوم
stats-later = لاحقًا
stats-hardest = أصعب الكلمات:
stats-missed = أخطأت في { $missed } من { $count }

## The page

home = الرئيسية
evil-summary = الكلمة تهرب من تخميناتك
your-lists = قوائمك
built-in-lists = قوائم جاهزة
open-list = أضف قائمة
open-list-how = يمكن أن يكون الملف نصًا أو جدولًا أو مستندًا أو مجموعة Anki. ويمكنك أيضًا سحبه إلى هنا. يبقى الملف على هذا الجهاز.
keep-list = احفظ هذه القائمة
file-not-kept = لم يُحفظ الملف الذي كنت تعرضه. اختره مرة أخرى لحفظه.
list-name = اسم القائمة
mend-list = انظر كيف قُرئت
remove-list = احذف هذه القائمة
learn-list = احفظها، قليلًا كل يوم
spelling = الإملاء
spelling-summary = اسمع كل كلمة واكتبها
hear = اسمعها
hear-again = مرة أخرى
hear-slower = أبطأ
look-at-word = انظر إلى الكلمة
cover-word = غطِّها
says-words = انطق كل كلمة بعد ظهور نتيجتها
remote-voice = الصوت الوحيد لهذه اللغة ليس على هذا الجهاز، لذلك ستُرسل الكلمة عبر الإنترنت. هل تريد استخدامه؟
ask-coach = اسأل المدرب
play-again = العب مرة أخرى
class-goes-on = تُستأنف هذه اللعبة من حيث توقفت اليوم. لصف آخر، اختر «{ start-again }».
played-on-elsewhere = استمرت هذه اللعبة في علامة تبويب أخرى، فلم يُحتسب ذلك. هذا وضعها الآن.
game-not-here = لم تعد تلك اللعبة موجودة على هذا الجهاز.
game-list-changed = تغيّرت القائمة، لذا تبدأ هذه اللعبة من جديد.
start-again = ابدأ من جديد
start-again-warning = ستفقد نتائجك حتى الآن.
copy = انسخ
copied = تم النسخ.
save-file = احفظ في ملف
your-result = نتيجتك
for-teachers = للمعلمين
hand-out-how = ملف التلاميذ ملف واحد للحاسوب، وفيه الصور والأصوات. يستطيع تلميذ مصمّم أن يجد الإجابات فيه، كما في الرابط.
make-hand-out = أنشئ ملفًا للتلاميذ
make-scorm = أنشئه كحزمة SCORM
platform-missing = لم يُعثر على منصة تعليمية، فلن تُرسل نتيجتك إليها.
platform-not-counted = انتهت هذه المحاولة، أو هي للعرض فقط. لا شيء هنا يغيّر علامتك.
platform-failed = لم تحفظ المنصة إجاباتك الأخيرة. تحقق من الاتصال وأعد المحاولة قبل أن تغادر.
try-again = أعد المحاولة
for-pupils = للمشاركة والتدريب
link = رابط
make-link = أنشئ رابطًا
link-how = يفتح الرابط، ومعه رمز QR، هذه البطاقات على أي هاتف أو جهاز لوحي أو حاسوب.
scan-to-play = امسح هذا بكاميرا هاتف أو جهاز لوحي لتلعب.
copy-link = انسخ الرابط
share-link = مشاركة
try-link = جرّبه
link-holds = البطاقات داخل الرابط نفسه. إذا غيّرت القائمة فأنشئ رابطًا جديدًا.
link-has-some = أقصى عدد للبطاقات في الرابط { $most }. سُحبت هذه من بطاقات القائمة، وعددها { $count }.
link-no-qr = هذا الرابط أطول من أن يحمله رمز QR.
link-too-long = عدد أحرف هذا الرابط { $length }. قد تبتر منصات مدرسية مثل Google Classroom وTeams ما يزيد على { $limit }.
link-cannot-hold = تتجاوز هذه البطاقات { $limit } كيبيبايت، وهو أقصى ما يحمله الرابط.
link-fewer = أرسل { cards } فقط
link-lacks-media = لا يحمل الرابط صورًا ولا أصواتًا، أما ملف التلاميذ فيحملها.
link-needs-media = لا يمكن إنشاء رابط، لأن تلميحات هذه البطاقات صور أو أصوات فقط. يمكن لعبها في ملف التلاميذ.
site-question = أين موقع guesswork الخاص بك؟
site-how = يفتح الرابط نسخة من guesswork على الويب، والمشروع لا يستضيف أي نسخة. يمكن لمدرستك وضع نسخة على أي مضيف ويب بالأمر «guesswork site». أدخل عنوانها مرة واحدة. وإن لم توجد، فأنشئ ملفًا للتلاميذ.
field-site = عنوان الموقع
change-site = تغيير الموقع
use-site = استخدمه
bad-site = هذا ليس عنوان موقع ويب. مثال على عنوان: https://school.example/words
link-not-opened = تعذّر فتح هذا الرابط
link-missing = هذا الرابط مبتور ولا بطاقات فيه. انسخه كاملًا مع ما يلي علامة #، أو اطلب إرساله مرة أخرى.
link-cut-short = هذا الرابط مبتور، أو ضاع جزء منه. انسخه كاملًا، أو اطلب إرساله مرة أخرى.
link-damaged = هذا الرابط تالف. انسخه كاملًا من جديد، أو اطلب إرساله مرة أخرى.
link-newer = هذا الرابط من إصدار أحدث من guesswork، أو أن بدايته تالفة. اتصل بالإنترنت وانتظر دقيقة ثم أعد تحميل الصفحة.
link-too-large = يحوي هذا الرابط أكثر من الحد البالغ { $limit } كيبيبايت. اطلب رابطًا ببطاقات أقل.
open-guesswork = انتقل إلى الألعاب الأخرى
no-script = هذه لعبة كلمات تحتاج إلى JavaScript، ولا تعمل في المعاينة. على الحاسوب، احفظ الملف وافتحه في متصفح. وعلى الهاتف أو iPad، اطلبها في صورة رابط.
too-old = هذا المتصفح أقدم من أن يشغّل guesswork، أو أن WebAssembly معطّل فيه. يلزم على الأقل Chrome أو Edge 105، أو Firefox 121، أو Safari 16.4 (iOS 16.4).
field-interface = لغة الواجهة
as-browser = مثل لغة المتصفح
field-seed = رقم الخلط، لتظهر البطاقات نفسها مرة أخرى
settings = الإعدادات
translated-by-model = كتب هذه الترجمات نموذج لغوي.
restore-suspended = أعد البطاقات المعلّقة ({ $count })
not-stored = هذا المتصفح لا يحفظ شيئًا. يمكنك متابعة اللعب، لكن قوائمك وتقدمك سيضيعان عند إغلاق هذه الصفحة.
progress-not-stored = لا يمكن استخدام تقدمك المحفوظ، لذلك لن يُحفظ شيء جديد. يمكنك متابعة اللعب. استعادة نسخة احتياطية تصلح ذلك.
working = لحظة من فضلك…
could-not-read = لم نستطع قراءة الملف. قد يكون تالفًا، أو كبيرًا جدًا على هذا المتصفح. لم يضع شيء.
package-not-here = جاءت القائمة { $name } من مجموعة Anki. إن كان فيها صور وأصوات، فحدّثها من ذلك الملف لتظهر.

## Handing in

back = → رجوع
who-is-playing = من يلعب؟
first-name-or-number = اسمك الأول أو رقمك
namesake-how = إذا كان في صفك من يحمل اسمك، فأضف الحرف الأول من اسم عائلتك.
i-am = أنا { $name }
name-has-played = أنجز أحدهم هذا هنا باسم { $name }. إن كنت أنت فاختر «{ i-am }»، وإلا فأضف الحرف الأول من اسم عائلتك.
hand-in = سلّم
finish-to-hand-in = يمكنك التسليم بعد أن تلعب كل البطاقات.
hand-in-how = لا يُرسل شيء من تلقاء نفسه. أرسل هذا إلى معلمك، أو دعه يمسح رمز QR.
mark-of = { $right } من { $count } صحيحة
mark-helped = و{ $count } بمساعدة
mark-unplayed = { $count } بلا إجابة

### A pupil's page holds nothing below this line.

## Kept lists

difference = المضاف: { $added }، المعدّل: { $changed }، المحذوف: { $removed }.
no-difference = لا فرق في أي بطاقة.
change-kind = { $kind ->
    [add] إضافة البطاقات
    [delete] حذف البطاقات
    [swap] تبديل الوجهين
    [tag] تغيير الوسوم
    [update] التحديث من ملف
    [settings] تغيير الإعدادات
    [remove] حذف القائمة
   *[edit] تعديل البطاقات
}
list-removed = حُذفت القائمة { $name }.
list-is-empty = ليس فيها بطاقات بعد
no-such-list = لم تعد هذه القائمة موجودة.
no-such-card = حُذفت هذه البطاقة.
bad-list-name = اكتب للقائمة اسمًا لا يزيد عدد حروفه على { $limit }.
name-taken = لديك قائمة اسمها { $name }. اختر اسمًا آخر.
too-many-to-keep = أكبر عدد للبطاقات في قائمة محفوظة هو { $limit }. قسّم القائمة.
bad-card = لا يمكن حفظ هذه البطاقة: { $reason }.
too-many-fields = عدد حقوله أكبر من { $most }؛ اكتب { "\u200E" }\|{ "\u200E" } إذا كانت العلامة | جزءًا من حقل
skip-bad-year = السنة ليست عددًا صحيحًا
skip-no-clue-to-swap = لا يوجد دليل لتبديله مع الإجابة
warn-unswapped = { $count ->
    [one] تُركت البطاقة «{ $first }» لأنها بلا دليل يُبدَّل مع إجابتها
    [two] تُركت بطاقتان بلا دليل يُبدَّل مع الإجابة، إحداهما «{ $first }»
    [few] تُركت { $count } بطاقات بلا دليل يُبدَّل مع الإجابة، مثل «{ $first }»
   *[other] تُركت { $count } بطاقة بلا دليل يُبدَّل مع الإجابة، مثل «{ $first }»
}

## How to read a list. $naming says whether an option is a flag, or a field on a form. A translation is only for forms.

option-no-header = «{ field-header }: { field-header-no }»
option-header = «{ field-header }: { field-header-yes }»
option-columns = «{ finding-columns }»
option-encoding = «{ field-encoding }»
option-language = «{ field-language }»
option-reverse = «{ field-reverse }»
option-separator = «{ field-separator }»
option-sheet = «{ field-sheet }»
option-tag = «{ field-tag }»

## What was assumed, and signs of a misreading

place-line = السطر { $line }
place-cell = الخلية { $cell } في الورقة { $sheet }
place-entry = العنصر { $entry }
place-note = الملاحظة { $note }
warn-much-unused = أكثر من نصف النص لم يدخل في أي بطاقة
warn-media-left-out = تُركت صوره وأصواته؛ لا يُقرأ من ملف التلاميذ إلا الكلمات
warn-missing-clues = { $count ->
    [one] البطاقة «{ $first }» بلا دليل، بخلاف باقي البطاقات
    [two] بطاقتان بلا دليل، بخلاف باقي البطاقات؛ الأولى «{ $first }»
    [few] { $count } بطاقات بلا دليل، بخلاف باقي البطاقات؛ أولها «{ $first }»
   *[other] { $count } بطاقة بلا دليل، بخلاف باقي البطاقات؛ أولها «{ $first }»
}
warn-hyphen = قُسم «{ $line }» عند الشرطة إلى إجابة ودليل
warn-whole-rows = بعض الإجابات تبدو أسطرًا كاملة، مثل «{ $first }»
assumption = { $what } (غيّر ذلك من { $option })
assumed-encoding = قرأنا الملف بترميز { $encoding }، لأنه ليس بترميز UTF-8
assumed-despite-damage = قرأنا الملف بترميز { $encoding }، مع أن بعض أجزائه لا توافقه
assumed-letters = استخدمنا الحروف الافتراضية، إذ لا توجد هنا أبجدية للغة «{ $asked }»
assumed-header = اعتبرنا { $place } أسماء الأعمدة
assumed-columns = اعتبرنا العمود { $answer } للإجابة والعمود { $clue } للدليل
assumed-row-numbers = اعتبرنا العمود الأول أرقامًا للأسطر
assumed-joined = ضممنا { $place } إلى الدليل السابق
assumed-not-one-to-a-line = لم نعتبر كل سطر بطاقة مستقلة
separator-name = { $name ->
    [tab] علامات الجدولة
    [comma] الفواصل
    [semicolon] الفواصل المنقوطة
    [pipe] «|»
    [colon] النقطتان
    [space] المسافات
    [brackets] الأقواس
    [script] تغيّر الأبجدية
    [marked] النص العريض أو المقتبس
    [author] اسم المؤلف
    [lines] كل سطرين
    [triples] كل ثلاثة أسطر
    [paragraphs] الأسطر الفارغة
   *[none] بلا تقسيم
}
assumed-unsplit = اعتبرنا كل سطر إجابة واحدة، ويمكن تقسيمه بهذا الفاصل: { $rival }
assumed-split = الفاصل المستخدم: { $chosen }، ويصلح أيضًا: { $rival }
assumed-no-header = اعتبرنا { $place } بطاقة، وربما كان المقصود أسماء الأعمدة
assumed-no-grid = { assumed-columns }، وقد تكون كل خلية كلمة مستقلة
assumed-books = اعتبرناها قائمة كتب، عناوينها في العمود { $answer }
assumed-no-books = اعتبرناها إجابات وأدلة، وقد تكون قائمة كتب

## Why a row was skipped

skipped-more = و{ $count } غيرها
with-advice = { $problem }؛ { $advice }
did-you-mean = هل تقصد { $name }؟
advice-encoding = جرّب تغيير { option-encoding }
advice-no-header = اختر { option-no-header } ليصبح بطاقة
advice-sheet = اخترها من { option-sheet } لقراءتها
advice-reverse = اختر { option-reverse } لتلعب بهذا الاتجاه
skip-empty-answer = الإجابة فارغة
skip-long-answer = عدد حروف الإجابة أكبر من { $limit }
skip-long-detail = الدليل أو أحد التفاصيل أطول من { $limit } KiB
skip-damaged-character = في الإجابة حرف تالف
skip-title-row = سطر عنوان
skip-heading = عنوان قسم، يمكن اختياره من { option-tag }
skip-repeated-header = أسماء الأعمدة مرة أخرى
skip-sheet-of-notes = ورقة ملاحظات أو علامات
skip-lacks-columns = ليس في الجدول الأعمدة المحددة في { option-columns }
skip-other-sheet = ورقة يختلف شكلها عن الورقة الرئيسية
skip-prose = نص حول القائمة
skip-total = سطر مجموع
skip-hidden = مخفي في ورقة الجدول
skip-substandard = كلمة مصنّفة على أنها غير فصيحة
skip-calibre-guide = كتيّب استخدام Calibre
skip-header-note = سطر أسماء أعمدة تحوّل إلى ملاحظة
skip-note-lacks-fields = ليس في نوع الملاحظة الحقول المحددة في { option-columns }
skip-empty-cloze = الفراغ لا يخفي أي نص
skip-no-text = الإجابة بلا نص: فيها صورة أو صوت فقط، أو هي فارغة
skip-latex = الإجابة بصيغة LaTeX، ولا يمكن كتابتها
skip-reverse = عكس بطاقة سابقة
skip-long-record = العنصر أطول من 4 KiB
skip-empty-side = أحد الوجهين فارغ
skip-needs-ending = جذع لا يصير كلمة إلا بلاحقة
skip-compound-part = مجرد جزء من كلمات مركبة
skip-forbidden = كلمة مصنّفة على أنها خطأ إملائي
skip-never-suggested = كلمة مصنّفة ضمن ما لا يُقترح أبدًا، كالكلمات البذيئة
skip-no-letters = لا توجد حروف

## Why a list cannot be read or played

kind-picture = صورة
kind-pdf = مستند PDF
kind-utf32 = نص بترميز UTF-32
kind-xml = مستند XML من غير نوع KVTML
kind-web-page = صفحة ويب
kind-rich-text = مستند نص منسّق
read-too-large = الملف أكبر من الحد المسموح، وهو { $limit } MiB؛ قسّمه إلى قوائم أصغر
read-other-file = هذا الملف { $kind }، وليس قائمة؛ ضع الكلمات في ملف نصي بترميز UTF-8 أو في جدول
read-other-document = هذا الملف { $kind }، وليس قائمة؛ انسخ الكلمات إلى ملف نصي أو جدول
read-not-text = هذا الملف ليس نصًا ولا جدولًا ولا مجموعة Anki؛ احفظ القائمة بأحد هذه الأنواع، وإن كان نصًا فاختر له { option-encoding }، مثل utf-16
read-backup = هذه نسخة احتياطية وليست قائمة؛ افتحها من الشاشة الأولى
read-unknown-encoding = «{ $name }» ليس ترميزًا؛ جرّب في { option-encoding } utf-8 أو utf-16 أو windows-1252
read-damaged-archive = الملف المضغوط تالف أو ناقص؛ صدّره أو نزّله مرة أخرى
read-other-archive = هذا الملف المضغوط ليس جدولًا ولا مستند Word ولا حزمة Anki؛ فك ضغطه، أو احفظ القائمة بصيغة xlsx أو CSV
read-not-a-spreadsheet = هذا الملف ليس جدولًا؛ لا تحدد { option-sheet }
read-damaged-spreadsheet = الملف تالف، أو محمي بكلمة مرور، أو ليس جدولًا؛ احفظه مرة أخرى بصيغة xlsx أو CSV
read-too-many-cells = عدد الخلايا أكبر من الحد المسموح، وهو { $limit ->
    [two] مليونان
    [few] { $limit } ملايين
   *[other] { $limit } مليون
}؛ انسخ القائمة إلى جدول جديد
read-too-much-in-cells = محتوى الخلايا أكبر من الحد المسموح، وهو { $limit } MiB؛ قسّم الملف
read-no-such-sheet = لا توجد ورقة اسمها «{ $asked }»؛ اختر في { option-sheet } واحدة من: { $sheets }
read-damaged-collection = بيانات Anki في الملف تالفة؛ صدّره من Anki مرة أخرى
read-too-many-fields = عدد الحقول والوسوم أكبر من الحد المسموح، وهو { $limit ->
    [two] مليونان
    [few] { $limit } ملايين
   *[other] { $limit } مليون
}؛ صدّر كل مجموعة وحدها
read-fixed-columns = هذا ملف مصدَّر من مكتبة، وأعمدته ثابتة؛ لا تحدد { option-columns }
read-too-many-columns = حدد في { option-columns } عمود الإجابة وعمود الدليل، مثل { option-columns } 2,1
read-no-such-column = لا يوجد عمود «{ $asked }»؛ اختر في { option-columns } رقمًا من 1 إلى { $width }
read-no-such-named-column = { read-no-such-column }، أو واحدًا من: { $names }
read-damaged-xml = ملف XML تالف (في السطر { $line })؛ أصلح ذلك السطر، أو احفظ الملف مرة أخرى
read-damaged-records = الملف تالف في السطر { $line }، أو فيه تداخل أو تكرار يتجاوز الحد المسموح؛ أصلح ذلك السطر، أو احفظ القائمة بصيغة CSV
read-document-too-large = الملف أكبر من الحد المسموح للمستند، وهو { $limit } MiB؛ احفظ القائمة بصيغة CSV
read-too-many-entries = عدد القيم أو الأسطر أكبر من الحد المسموح للمستند، وهو { $limit ->
    [two] مليونان
    [few] { $limit } ملايين
   *[other] { $limit } مليون
}؛ احفظ القائمة بصيغة CSV
read-no-answer-column = لا يوجد عمود للإجابة؛ حدد واحدًا في { option-columns }
read-other-database = هذه قاعدة بيانات، لكنها ليست بيانات Anki ولا ملف vocab.db من Kindle؛ صدّر الكلمات بصيغة CSV
read-xml-entities = في ملف XML تعريفات كيانات لا تحتاج إليها أي قائمة؛ احذفها
read-xml-too-deep = عدد مستويات التداخل في ملف XML أكبر من الحد المسموح، وهو { $limit }؛ احفظه مرة أخرى
read-xml-too-large = عدد العُقد في ملف XML أكبر من الحد المسموح، وهو { $limit ->
    [two] مليونان
    [few] { $limit } ملايين
   *[other] { $limit } مليون
}؛ قسّم الملف
read-too-many-cards = عدد البطاقات أكبر من الحد المسموح، وهو { $limit ->
    [two] مليونان
    [few] { $limit } ملايين
   *[other] { $limit } مليون
}؛ قسّم القائمة
read-too-much-in-cards = محتوى البطاقات أكبر من الحد المسموح، وهو { $limit } MiB؛ قسّم القائمة
read-no-usable-cards = لا توجد بطاقات صالحة ({ $row })
read-no-cards = لا توجد بطاقات؛ اكتب في كل سطر كلمة واحدة، أو الإجابة|الدليل
or = أو
no-such-tag = لا توجد بطاقة بالوسم { $asked }؛ جرّب واحدًا من: { $tags }
no-tags = لا توجد بطاقة بالوسم { $asked }؛ القائمة بلا وسوم، فلا تحدد { option-tag }
no-clues = ليس في البطاقات أدلة لتبديلها مع الإجابات؛ لا تحدد { option-reverse }
no-letters = ليس في أي إجابة حروف للتخمين؛ العب المسابقة، أو جرّب { option-reverse }
needs-media = تُركت كل البطاقات، لأن دليلها الوحيد صورة أو صوت، ولا يمكن عرض ذلك هنا

## The first screen, and a list's

more = المزيد
save = احفظ
saved = تم الحفظ.
go-on-with = تابع
home-games = الألعاب
stats-calendar = آخر { $count } أسبوعًا، ومربع ملوّن لكل يوم لعبت فيه.
stats-cards-how = تُعدّ البطاقة متعلَّمة إذا صحّت آخر مراجعة لها. وتُحسب مرتين إذا سُئلت في الاتجاهين.
stats-missed-how = الكلمة التي فزت بها بمساعدة تُحسب خطأ أيضًا.
due-count = { $count } للمراجعة
new-count = الجديدة: { $count }
held-back-count = فوق حد اليوم: { $count }
not-kept-yet = لم تُحفظ بعد
not-added-yet = بطاقات لم تضفها بعد
choose-files = اختر ملفات
start-empty = ابدأ قائمة فارغة
new-list-name = قائمة جديدة
choose-several = اختر عدة قوائم
use-together = استخدمها معًا
nothing-chosen = حدد واحدة على الأقل أولًا.
builtin-name = { $name ->
    [words] كلمات يومية
    [klingon] الكلينغونية
    [books] الكتب
    [fruit] الفواكه
    [spanish] الإسبانية
   *[english] قاموس الإنجليزية
}
removed-lists = القوائم المحذوفة ({ $count })
put-back = أعدها
erase = احذف نهائيًا
erase-question = هل تحذف هذه القائمة نهائيًا؟
erase-warning = ستُحذف القائمة { $name } ({ cards }) وكل ما فيها من صور وأصوات. لا يمكن التراجع عن ذلك.
erase-yes = نعم، احذفها
earlier-list-unreadable = لم نستطع نقل قائمتك { $name } إلى «قوائمك»، وهي محفوظة كما كانت. { $problem }
choose-tags = بعض الأسابيع أو الوسوم فقط
more-games = طرق أخرى للعب
edit-cards = اعرض البطاقات وعدّلها
manage-list = غيّر الاسم، حدّث، صدّر…
keep-a-copy = احفظ نسخة لتعديلها
keep-as-one = احفظها قائمة واحدة
list-kept-as = حُفظت باسم { $name }.
language-not-set = غير محددة
export = صدّر بصيغة CSV
duplicate = أنشئ نسخة
class-list-changed = تغيّرت القائمة، فانتهت تلك اللعبة.
could-not-write = لم نستطع إنشاء الملف.

## The card editor

the-cards = البطاقات
add-card = أضف
card-added = أُضيفت: { $card }
card-added-again = أُضيفت: { $card }. هذه الإجابة موجودة في القائمة من قبل.
cards-added = أُضيفت { cards }.
cards-deleted = حُذفت { cards }.
cards-swapped = تم تبديل الوجهين: { cards }.{ $left ->
    [0] { "" }
   *[other] { " " }بطاقات بلا دليل للتبديل: { $left }.
}
paste-cards = ألصق عدة بطاقات
edit-as-text = عدّلها كنص
resume-text = تابع نصك غير المحفوظ
text-how = في كل سطر بطاقة واحدة: { $fields }
search = ابحث
nothing-found = لا توجد بطاقة فيها ذلك.
selected = المحدد
select-all = حدد الكل ({ $count })
delete = احذف
swap-sides = بدّل الوجهين
tag = وسم، مثل الأسبوع 2
add-tag = أضف الوسم
remove-tag = أزل الوسم
no-tag-typed = اكتب الوسم أولًا.
page-earlier = السابق
page-later = التالي
page-range = { $first }–{ $last } من { $all }
mend-card = عدّل هذه البطاقة
review-settings = إعدادات المراجعة
flip-and-grade = اقلب وقيّم
typing-summary = اكتب كل إجابة لتُصحَّح. يناسب هذا الكلمات المفردة.
flip-summary = انظر إلى كل إجابة وقل كيف كانت معرفتك بها، كما في Anki. يناسب هذا الجمل.
flip-offer = هل تفضل أن ترى كل إجابة وتقيّمها بنفسك، كما في Anki؟ يناسب هذا الجمل.
keep-typing = واصل الكتابة
flip-chosen = يمكنك تغيير ذلك في إعدادات مراجعة القائمة.
undo-last-grade = تراجع عن آخر بطاقة
field-new = البطاقات الجديدة في اليوم
field-limit = أقصى عدد للمراجعات في اليوم
limits-how = ما دامت البطاقات المستحقة أكثر من ذلك فلن تأتي بطاقة جديدة.
ankis-limits = تسري حدود Anki على كل رزمة من رزمه، وحدودك على القائمة كلها.
field-retention = نسبة التذكر المئوية
retention-how = تعود البطاقة حين تنخفض فرصة تذكرها إلى هذه النسبة. النسبة الأعلى تعني مراجعات أكثر بكثير.
field-both = في الاتجاهين، في يومين مختلفين
ankis-directions = من دون هذا تُسأل كل بطاقة في الاتجاهات التي يسألها Anki، وقد تكون الاتجاهين معًا.
as-in-anki = كما في Anki
no-limit = بلا حد
optimise = حسّن الجدول
optimise-how = يلائم التحسين الجدول مع مقدار ما تذكرته حتى الآن.
fit-too-early = ما زال الوقت مبكرًا: { $count } من المراجعات اللازمة وعددها { $enough }. لا تُحسب إلا التي جاءت بعد سابقتها بيوم أو أكثر.
fit-better = صار الجدول أنسب لمراجعاتك ({ $count }). يسري ذلك من المراجعة التالية لكل بطاقة.
fit-no-better = الجدول مناسب لمراجعاتك ({ $count })، ويبقى كما هو.
suspended-cards = البطاقات المعلّقة
none-suspended = لا توجد بطاقات معلّقة.
restore-card = أعِدها
cards-restored = أُعيدت: { cards }.
card-mended = أصبحت البطاقة: { $card }
undo = تراجع
redo = أعد التنفيذ
undo-what = تراجع عن { $what }
change-undone = تم التراجع عن { $what }.
change-redone = أُعيد تنفيذ { $what }.
changed-since = تغيّرت القائمة بعد ذلك، فلم يتم التراجع عن شيء.
discard-question = هل تتخلى عما كتبته؟
discard = تخلَّ عنه
discard-warning = لم يُحفظ ما كتبته، وسيضيع.
discard-yes = نعم، تخلَّ عنه

## Opening a list in the page

check-list = تحقق من القائمة
check-lists = تحقق من القوائم
edit-text = عدّل النص
other-readings = أم تقصد واحدة من هذه؟
role-none = غير مستخدم
read-as-text = اقرأها كنص عادي
read-afresh = عد إلى القراءة الأولى
read-as-format = الصيغة: { $format ->
    [anki-package] Anki
    [anki-text] Anki
    [kindle] Kindle
    [guesswork-list] guesswork
    [bsd-quiz] BSD
    [table] نص
    [word-list] نص
   *[other] { $format }
}
only-marked = الأسطر التي تحتاج إلى تحقق فقط ({ $count })
mark-may-be-header = قد تكون هذه أسماء الأعمدة.
mark-whole-row = يبدو هذا سطرًا كاملًا.
mark-no-clue = ليس لها دليل.
mark-repeat = مكررة، وستُسأل عنها مرة واحدة فقط.
mark-heading = عنوان قسم. وهو وسم البطاقات التي تحته.
mark-in-list = الكلمة في القائمة من قبل، ولا تُضاف إلا بدليل أو وسم آخر.
mark-skipped = تُرك: { $reason }
add-to-list = أضف إلى { $name }
keep-lists = { $count ->
    [one] احفظ قائمة واحدة
    [two] احفظ القائمتين
   *[other] احفظ كل القوائم ({ $count })
}
lists-kept = عدد القوائم التي حُفظت: { $count }.
name-taken-question = هذا الاسم مستخدم
name-taken-how = لديك قائمة اسمها { $name }، وفيها { cards }.
keep-both = احفظ الاثنتين، وهذه باسم { $name }
update-that = حدّث تلك القائمة…

## Updating a list

update-from-file = حدّث من ملف
update-how = إذا غيّرت ملف القائمة، فانقل التغييرات إلى هنا. ستراها قبل تطبيقها.
update-heading = هل تحدّث { $name }؟
update-keeps = يبقى سجلها، وتبقى بطاقاتك وتعديلاتك.
see-changes = اعرض ما سيتغير
keep-missing = أبقِ البطاقات التي ليست في القائمة الجديدة
update-yes = نعم، حدّثها
list-updated = تم تحديث القائمة.
to-add = ما سيُضاف ({ $count })
to-change = ما سيتغير ({ $count })
to-remove = ما سيُحذف ({ $count })
to-stay = تعديلاتك التي ستبقى ({ $count })
clash-theirs = في القائمة الجديدة: { $card }
clash-gone = غير موجودة
prefer-file = اعتمد القائمة الجديدة إذا تغيّرت البطاقة هنا وهناك ({ $count })
update-package = ستُنقل أيضًا المراجعات الجديدة والصور والأصوات.

## Backups

backups = النسخ الاحتياطية
only-in-browser = قوائمك وتقدمك محفوظة في هذا المتصفح فقط.
last-backup = آخر نسخة احتياطية: { $date }.
no-backup-yet = لم تُحفظ أي نسخة احتياطية هنا بعد.
backup-reminder = كثير من عملك موجود في هذا المتصفح فقط.
save-backup = احفظ نسخة احتياطية
share-backup = شارك نسخة احتياطية
open-backup = افتح نسخة احتياطية
from-this-device = من هذا الجهاز
to-this-device = إلى هذا الجهاز
backup-how = النسخة الاحتياطية ملف واحد فيه كل قوائمك وصورك وأصواتك وتقدمك وإعداداتك وسجل العلامات. احفظها في مكان آمن، أو أرسلها إلى جهازك الآخر وافتحها هناك في هذه الشاشة.
merge-how = يُضاف ما في النسخة إلى ما هو هنا، فيبقى عمل الجهازين كليهما. لا ضرر في فتح نسخة قديمة، أو النسخة نفسها مرتين.
storage-lasts = وقد تعهّد بالاحتفاظ بها، ما لم تمسح بياناته.
storage-may-go = تضيع إذا مسحت بياناته، وقد تضيع إذا ضاقت مساحة الجهاز.
safari-clears = يحذف Safari كل هذا بعد سبعة أيام دون زيارة، ما لم تكن الصفحة على شاشتك الرئيسية. لنقلها إلى هناك احفظ نسخة احتياطية، واختر «إضافة إلى الشاشة الرئيسية» من قائمة المشاركة، ثم افتح النسخة من الأيقونة الجديدة.
backup-saved = حُفظ { $file }، وفيه { $contents }.
backup-contents = قوائم عددها { $lists }، و{ rounds }
backup-foreign = ليس نسخة احتياطية من guesswork. لم يتغير شيء. اختر ملفًا ينتهي اسمه بـ ‎.guesswork أو ملف progress.db.
backup-damaged = الملف تالف أو ناقص. لم يتغير شيء. انسخه مرة أخرى، أو احفظ نسخة جديدة.
backup-newer = الملف من إصدار أحدث من guesswork. لم يتغير شيء. احصل على ذلك الإصدار في هذا الجهاز أيضًا.
backup-too-large = قوائمه وسجله أكبر من الحد البالغ { $limit } ميبيبايت. لم يتغير شيء. احذف قائمة كبيرة نهائيًا حيث أُنشئ، ثم احفظ نسخة جديدة.
backup-among-others = أحد هذه الملفات نسخة احتياطية. افتحه وحده.
restore-question = هل تستبدل ما هو محفوظ؟
restore-warning = لا يمكن فتح التقدم المحفوظ هنا، وستحل هذه النسخة محله. للاحتفاظ به ألغِ واحفظ نسخة احتياطية أولًا.
restore-yes = نعم، استبدله
merged-heading = ما الذي وصل
merged-nothing = لم يصل جديد. ما غيّرته أو حذفته هنا منذ ذلك الحين يبقى كما هو. لاستعادته تراجع عنه في قائمته.
merged-rounds = الجديد: { rounds }.
merged-lists = تغيّرت بعض القوائم.
merged-schedules = تغيّر جدول { cards }.
merged-packages = رزم Anki التي وصلت بصورها وأصواتها: { $count }.
merged-settings = ووصلت الإعدادات أيضًا.
merge-done = تم
news-new = جديدة: { cards }.
news-removed = حُذفت في الجهاز الآخر.
news-joined = دُمجت في قائمة أخرى في الجهاز الآخر، وفي تلك كل بطاقاتها وتقدمها.
news-put-back = أُعيدت في الجهاز الآخر.
news-renamed = كان اسمها { $name }.
clashes = عُدّل في الجهازين: { cards }. التعديل الأحدث هو المعتمد.
twin = فيها بطاقات { $name } نفسها تقريبًا، فستُسأل عنها مرتين.
join-lists = ادمجهما مع تقدم كلتيهما
join-question = هل تدمج هاتين القائمتين؟
join-warning = تصير { $first } و{ $second } قائمة واحدة فيها بطاقات كلتيهما وتقدمهما. إن اختلفت بطاقتان في شيء بقيتا معًا. لا يمكن فصل القائمتين بعد ذلك.
joined = صارت القائمتان قائمة واحدة هي { $name }، فيها { cards } وتقدم كلتيهما.
see-versions = اعرض التعديلات الأقدم
other-versions = صيغ أخرى ({ $count })
no-other-versions = ليس لأي بطاقة صيغة أخرى.
versions-how = عُدّلت هذه البطاقات في جهازين. هذا هو التعديل الأقدم لكل منها، إن كنت تفضّله.
version-now = وهي الآن: { $card }
version-deleted = حُذفت بعد ذلك.
take-version = استخدم هذه الصيغة
storage-full = لم يُحفظ ذلك لأن هذا المتصفح لا يتسع له. ما حُفظ من قبل سليم. أفرغ مساحة في الجهاز.
file-changed = لم يُحفظ ذلك لأن الملف تغيّر أو نُقل بعد أن اخترته. اختره مرة أخرى.
other-tab-first = لم يُحفظ ذلك لأن علامة تبويب أخرى كانت تحفظ في اللحظة نفسها. أعد المحاولة.
write-failed = لم يتمكن المتصفح من حفظ ذلك، ولم يذكر السبب. كل ما حُفظ من قبل سليم. حاول مرة أخرى.

## Back to Anki

to-anki = صدّر إلى Anki
to-anki-how = تنقل الحزمة هذه البطاقات إلى Anki مع تعديلاتك ومراجعاتك ومواعيد استحقاقها.
save-package = احفظ الحزمة
anki-step-first = إن كانت هذه الرزمة في Anki وقد درستها أو غيّرتها هناك، فأحضر ذلك أولًا: صدّرها من Anki مع الجدولة، ثم اختر «{ update-from-file }».
anki-step-delete = إن كانت هذه البطاقات في Anki فاحذفها هناك (الرزمة كلها إن لم يكن فيها غيرها)، أو استخدم ملفًا شخصيًا جديدًا. يتجاهل Anki جدولة البطاقة الموجودة عنده.
anki-step-import = في Anki اختر ملف ← استيراد، وفعّل خيار استيراد تقدم التعلم، فهو معطّل في البداية.
anki-saved = حُفظ { $file }، وفيه { cards }. المجدولة منها: { $scheduled }.
anki-lacks-package = ملحوظات Anki الأصلية لـ { cards } ليست في ملف Anki الخاص بهذه القائمة، أو أن الملف ليس هنا. وهي في هذه الحزمة ملحوظات جديدة بلا حقولها الأخرى. لا تحذف القديمة في Anki: حدّث القائمة من ملف يحتويها ثم صدّر مرة أخرى.
anki-without-card = راجعت { cards } في اتجاه لا يسأل عنه Anki. يبقى هذا التقدم هنا.
anki-unplaced = في { cards } تعديل لا مكان واضحًا له في حقول Anki. أجرِه هناك بنفسك: { $first }

## Homework and the mark book

homework = الواجب
set-homework = كلّف بواجب
homework-how = تحصل على رابط أو رمز QR أو قصاصات أو ملف. يسلّم كل تلميذ رمزًا تجمعه في سجل العلامات.
homework-holds = يحتفظ الواجب ببطاقاته كما كانت عند تعيينه. لإرسال تصحيح عيّنه من جديد. سيكون واجبًا آخر، فأبقِ هذا أيضًا إن كان أحد قد بدأه.
homework-for = واجب { $class }
send-homework = الرابط ورمز QR
print-slips = اطبع قصاصات
slip-how = امسح الرمز واكتب اسمك. في النهاية اختر «{ hand-in }».
save-as-hand-out = احفظه ملفًا للتلاميذ
see-marks = اعرض العلامات
mark-book = سجل العلامات
mark-book-summary = اجمع الواجبات واعرض العلامات
mark-book-how = للتكليف بواجب، افتح قائمة واختر «{ for-teachers }».
not-in-mark-book = هذا ليس في سجل العلامات هنا.
class = الصف
new-class = صف جديد
class-name = اسم الصف
usual-class = صفي
needs-sentences = الكلمات المتشابهة في النطق، مثل «على» و«علا»، تحتاج كل منها إلى جملة، وليس في هذه القائمة جمل. ضع الجملة بعد الكلمة دليلًا لها: علا, علا صوت الجرس.
class-name-taken = لديك صف اسمه { $name }.
class-and-names = الصف وأسماؤه
field-names = التلاميذ المراد إضافتهم، اسم في كل سطر
names-how = الصق أسماء الصف لترى من لم يسلّم.
names-added = الأسماء المضافة: { $count }.
too-many-names = أقصى عدد للأسماء في الصف { $limit }.
pupils = التلاميذ: { $count }
grid-how = كل علامة هي عدد البطاقات الصحيحة بلا مساعدة في التسليم الأول. وإن تكرر التسليم فالأفضل بين قوسين.
average = المتوسط
not-on-list = ليس في الصف
left-class = غادر الصف
not-handed-in = لم يسلّموا: { $count }
count-handed-in = سلّموا: { $count }
nothing-handed-in = لم يُسلَّم
how-it-went = العلامة والأخطاء
most-missed = الأكثر خطأ
times-missed = الأخطاء
typed = ما كُتب
keep-missed = أنشئ قائمة منها
name-of-missed = { $name } (الأخطاء)
who-is = من هو «{ $name }»؟
someone-else = شخص آخر
has-handed-in = سلّمه من قبل
has-own-row = لهذا الاسم سطر خاص في العلامات. اختره هناك لتحدد صاحبه.
strangers = هذه الأسماء ليست في الصف. اختر اسمًا لتحدّد صاحبه.
whose-saved = تم الحفظ. لتصحيح ذلك اختر اسم التلميذ في العلامات.
shared-name = يحمل هذا الاسم أكثر من تلميذ، لذا تُسأل كل مرة. يمكنهم إضافة الحرف الأول من اسم العائلة.
correct-hand-in = انسب تسليمًا إلى تلميذ آخر أو احذفه
field-hand-in = التسليم
field-whose = صاحبه
give-hand-in = انسبه إلى هذا التلميذ
new-pupil = تلميذ جديد
has-left = غادر الصف: تبقى علاماته ولا يُنتظر منه المزيد
move-homework = انقله إلى هذا الصف
delete-class = احذف هذا الصف
delete-homework = احذف هذا الواجب
delete-pupil = احذف هذا التلميذ
delete-hand-in = احذف هذا التسليم
delete-names = امسح الأسماء
delete-names-warning = تُحذف الأسماء وما حددته عن أصحابها. تبقى كل التسليمات، ويمكنك لصق الأسماء من جديد. ولتلاميذ آخرين أنشئ صفًا جديدًا.
delete-marks-question = أتحذف { $name } نهائيًا؟
delete-marks-warning = التسليمات التي تُحذف معه: { $count }. لا يمكن التراجع ولو بنسخة احتياطية. ولمحو الأسماء من كل مكان احذف أيضًا النسخ والملفات التي حفظتها.
collect = اجمع
field-codes = الصق ما أرسله التلاميذ
collect-how = تُكتشف الرموز وسط أي كلام. ويمكنك إسقاط ملفات هنا: رسائل أو جدول نموذج أو علامات غرفة.
collected-new = جُمع: { $count }.
collected-waiting = التسليمات التي كانت تنتظر وصارت في سجل العلامات: { $count }.
collected-corrected = صُحّح بتنزيل أحدث: { $count }.
collected-repeats = مكررة، وتُحسب مرة واحدة: { $count }.
collected-deleted = تُركت لأنك حذفتها نهائيًا: { $count }.
other-homework = لواجب ليس في هذا السجل: { $count }.
waiting-how = تنتظر هنا. الصق رابط ذلك الواجب في الأسفل، أو اختر ملفه. وإن كلّفت به على جهاز آخر، فيمكنك نسخها وجمعها هناك.
drop-waiting = أتحذف التسليمات المنتظرة؟
drop-waiting-warning = ليست في السجل هنا. لاستعادة أحدها اجمع رمزه من جديد.
no-codes = لم يُعثر على رمز. يحصل عليه التلميذ من «{ hand-in }»، ويبدأ بـ GUESS1. وللغرفة تنزيل خاص بسجل العلامات.
after-words = { $place }، بعد «{ $words }»
code-damaged = هناك رمز تالف أو مقطوع ({ $place }). اطلب إرساله من جديد.
code-newer = هناك رمز من إصدار أحدث من guesswork، أو أوله تالف ({ $place }).
codes-unreadable = ليس فيه نص يمكن قراءته. الصق الرموز، أو احفظه نصًا أو CSV.
codes-too-large = يتجاوز الحد البالغ { $limit } ميبيبايت. قسّمه.
bad-marks-file = علامات الغرفة هذه تالفة، أو من إصدار أحدث من guesswork. نزّلها من جديد.
merged-marks = تغيّر سجل العلامات.
merged-deletions = تسليمات زالت مع ما حُذف على الجهاز الآخر: { $count }.
merged-orphans = وما كان هنا فقط ينتظر في «{ collect }».
backup-with-marks = { $contents }، مع سجل العلامات
