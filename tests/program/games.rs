//! The three games in line mode: their transcripts, their options and what seeds deal.

use crate::sandbox::Sandbox;

#[test]
fn word_puzzle_follows_its_transcript() {
    let run = Sandbox::with("a.txt", "apple").run("puzzle a.txt", "m\na\nP\nl\ne\n\n");
    let (instructions, game) = run.out.split_once("\n\n").unwrap();
    assert!(instructions.contains("secret word") && instructions.contains("4 guesses"));
    assert_eq!(
        game,
        "\
The answer so far is _ _ _ _ _
Guess a letter (4 guesses remaining): m
The answer so far is _ _ _ _ _
Guess a letter (3 guesses remaining): a
The answer so far is a _ _ _ _
Guess a letter (3 guesses remaining): P
The answer so far is a p p _ _
Guess a letter (3 guesses remaining): l
The answer so far is a p p l _
Guess a letter (3 guesses remaining): e
The answer so far is a p p l e
Good job! You found the word apple!
Press enter to end the game.
"
    );
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn a_right_letter_guessed_again_can_lose_the_puzzle() {
    let run = Sandbox::with("a.txt", "apple").run("hangman a.txt", "b\ne\na\na\np\np\np\n");
    let prompts = run.after("Guess a letter (");
    assert_eq!(prompts.iter().map(|prompt| &prompt[..1]).collect::<String>(), "4333221");
    run.says("(1 guesses remaining): p\nThe answer so far is a p p _ e\nNot quite, the correct word was apple. Better luck next time\n");
}

#[test]
fn klingon_quiz_follows_its_transcript() {
    let others = "b ch gh H j l m n ng p q Q r S t tlh v w y '"
        .split(' ')
        .map(|first| format!("{first}ugh|{first}-word\n"));
    let sandbox = Sandbox::with("list.txt", others.collect::<String>() + "De'wI'|computer");
    assert_eq!(
        sandbox.run("quiz list.txt --seed 2", "d\nD\nDuj\nDaH\nDop\n").out,
        "\
Which consonant do you want to practice with? d
Please enter a valid Klingon consonant: b ch D gh H j l m n ng p q Q r S t tlh v w y '
Which consonant do you want to practice with? D
How do you translate \"computer\" to Klingon?
Your answer (3 attempts remaining): Duj
Sorry, you're wrong!
Hint: D****'
Your answer (2 attempts remaining): DaH
Sorry, you're wrong!
Hint: D**w*'
Your answer (1 attempt remaining): Dop
Sorry, you're wrong!
The correct answer is De'wI'
"
    );
}

#[test]
fn each_consonant_deals_words_that_start_with_that_whole_letter() {
    let sandbox = Sandbox::new();
    for consonant in "b ch D gh H j l m n ng p q Q r S t tlh v w y '".split(' ') {
        let answers = sandbox
            .run("quiz --rounds 8 --guesses 1", &format!("{consonant}\n\n").repeat(8))
            .after("answer is ");
        assert_eq!(answers.len(), 8);
        for answer in answers {
            let rest = answer.strip_prefix(consonant).unwrap();
            assert!(
                rest.starts_with(['a', 'e', 'I', 'o', 'u']) && answer.len() >= 4,
                "{consonant}: {answer}"
            );
        }
    }
}

#[test]
fn only_an_unreversed_klingon_deck_asks_for_a_consonant() {
    let sandbox = Sandbox::with("list.txt", "ghIgh|necklace");
    sandbox
        .run("quiz list.txt --letter any", "?\nghIgh\n")
        .never_says("consonant")
        .says("Hint: g***h")
        .says("Correct!");
    sandbox
        .run("quiz list.txt --reverse", "necklace\n")
        .says("What is the word for \"ghIgh\"?")
        .says("Correct!");
    sandbox.run("quiz --reverse", "").says("\" to English?");
    sandbox.run("quiz spanish --letter z", "").says("The correct answer is z");
    sandbox.run("quiz --letter d", "").fails(2, "--letter");
}

#[test]
fn book_title_follows_its_transcript() {
    let sandbox = Sandbox::with("b.txt", "The Lord of the Rings|J. R. R. Tolkien|1954|Fantasy\r\n");
    let run = sandbox.run("title b.txt", "THE\nring\nQUIT\n");
    let (welcome, game) = run.out.split_once("\n\n").unwrap();
    assert!(welcome.contains("QUIT"));
    assert_eq!(
        game,
        "\
Author: J. R. R. Tolkien
Year: 1954
Genre: Fantasy
The title has 5 words.
The title so far is ___ ____ __ ___ _____
Guess a word in the title (10 attempts remaining): THE
Correct! \"THE\" is in the title.
The title so far is The ____ __ the _____
Guess a word in the title (9 attempts remaining): ring
Incorrect. \"ring\" is not in the title.
The title so far is The ____ __ the _____
Guess a word in the title (8 attempts remaining): QUIT
The title is The Lord of the Rings
Author: J. R. R. Tolkien
Year: 1954
Genre: Fantasy
You guessed 2 out of the 5 title words in 2 attempts.
"
    );
}

#[test]
fn a_wrong_guess_at_a_title_teaches_something_and_costs_as_ever() {
    let sandbox = Sandbox::with("b.txt", "One Hundred Years of Solitude|García Márquez");
    let run = sandbox.run("title b.txt", "year\nten years of of winter\nlove\n");
    run.says("is ___ _______ _____ __ ________\nGuess a word in the title (7 attempts");
    let lessons =
        "Almost: \"year\" is close to word 3 of the title.\n2 of those words are in the title.\n";
    assert_eq!(run.err, lessons);
}

#[test]
fn a_hinted_word_is_not_scored_and_the_last_attempt_buys_no_hint() {
    let run = Sandbox::with("b.txt", "War & Peace")
        .run("title b.txt --attempts 2", "?\n?\nwar and peace\n");
    run.says("___ & _____")
        .says("no hint on the last try")
        .says("You guessed 1 out of the 2 title words in 2 attempts.");
}

#[test]
fn poor_titles_are_dealt_only_when_there_are_no_others() {
    let sandbox = Sandbox::with("b.txt", "title\nEmma\nAnimal Farm\nA Tale of Two Cities");
    let run = sandbox.run("title b.txt --guesses 2 --rounds 4", &"x\ny\n".repeat(4));
    assert_eq!(run.after("The title is "), ["Animal Farm"; 4]);
    sandbox.run("title b.txt --length 1", "emma\n").says("The title is Emma");
}

#[test]
fn quit_ends_every_round_unless_it_is_the_right_guess() {
    let sandbox = Sandbox::with("q.txt", "quit|to stop");
    for game in ["puzzle", "quiz", "title"] {
        sandbox
            .run(&format!("{game} q.txt --rounds 2"), "Quit\nQUIT\n")
            .says("Round 2 of 2")
            .says("Score: 1 out of 1 round.")
            .never_says("Press enter");
        sandbox
            .run(&format!("{game} fruit --rounds 2 --length 1-4"), "quit\n")
            .never_says("Round 2");
    }
    sandbox.run("puzzle q.txt", "").says("The word was quit.");
}

#[test]
fn rounds_keep_a_score_and_press_enter_comes_once() {
    let run = Sandbox::with("a.txt", "ab").run("puzzle a.txt --rounds 2 --guesses 1", "ab\nz\n\n");
    run.says("You have 1 guess.").says("Score: 1 out of 2 rounds.\nPress enter");
    assert_eq!(run.after("Press enter").len(), 1);
}

#[test]
fn a_line_past_the_limit_is_refused_and_asked_again() {
    let run = Sandbox::with("a.txt", "sol|sun")
        .run("quiz a.txt", &format!("{}\n\u{1b}[2Js\u{7}ol\n", "x".repeat(9000)));
    run.says("4 KiB").says("(3 attempts remaining): sol\n").says("Correct!");
}

#[test]
fn near_misses_are_named_after_the_verdict() {
    let sandbox = Sandbox::with("spanish.txt", "árbol|tree\nperro|dog");
    let run = sandbox.run("quiz spanish.txt --letter a", "arbol\nperro\nárbl\n");
    run.says("wrong!\nAlmost: check the accents.\n")
        .says("wrong!\n\"perro\" means \"dog\".\n")
        .says("one letter is off");
    sandbox
        .run("quiz spanish.txt --letter a --marking lenient", "arbol\n")
        .says("Correct!\nAlmost: check the accents. The spelling is árbol");
}

#[test]
fn seeds_deal_the_same_in_every_release() {
    let sandbox = Sandbox::new();
    let deal = |game: &str, miss: &str, start| {
        sandbox.run(&format!("{game} --guesses 1"), &miss.repeat(99)).after(start).join(" / ")
    };
    let dealt = [
        deal("puzzle fruit --seed 7 --rounds 8", "z\n", "correct word was ")
            .replace(". Better luck next time", ""),
        deal("puzzle --seed 1 --skip 1000 --rounds 2", "q\nq\n", "correct word was ")
            .replace(". Better luck next time", ""),
        deal("quiz --seed 18446744073709551615 --rounds 3 --letter any", "\n", "answer is "),
        deal("quiz --seed 2 --rounds 3", "D\n\n", "answer is "),
        deal("quiz spanish --seed 3 --rounds 3", "\n", "answer is "),
        sandbox.run("title --seed 4", "").after("title is ").concat(),
        sandbox.run("quiz fruit --seed 5", "").after("letters: ").concat(),
        sandbox.run("puzzle fruit --seed 6", "?\n?\n").after("has the letter ").concat(),
    ];
    let pinned = [
        "kiwi / apple / pineapple / banana / mango / watermelon / mango / pineapple",
        "robin / rake",
        "mu'ghom / tlhutlh / batlh",
        "DuSaQ / DeSqIv / DevwI'",
        "lengua / cantar / queso",
        "The Scarlet Letter",
        "i p a n l p p e e",
        "a.b.",
    ];
    assert_eq!(dealt, pinned);
}

#[test]
fn skipping_and_hints_do_not_change_the_order() {
    let sandbox = Sandbox::new();
    let answers = |options: &str, input: &str| {
        sandbox.run(&format!("quiz spanish --seed 9 {options}"), input).after("answer is ")
    };
    let plain = answers("--rounds 3", &"\n".repeat(9));
    assert_eq!(answers("--rounds 3", &"?\nx\nx\n".repeat(3)), plain);
    assert_eq!(answers("--skip 2", ""), plain[2..]);
}

#[test]
fn files_in_the_current_folder_replace_their_embedded_copies() {
    let sandbox = Sandbox::with("wp_instructions.txt", "\u{feff}Only {guesses} tries!\r\n");
    sandbox.write("klingon-english.txt", "batlh|honor\n");
    sandbox.write("other.txt", "Other rules");
    sandbox.run("puzzle --guesses 7", "").says("Only 7 tries!\n").warns("wp_instructions.txt");
    sandbox.run("puzzle --instructions other.txt", "").says("Other rules");
    sandbox.run("puzzle --instructions none.txt", "").fails(1, "none.txt");
    let quiz = sandbox.run("quiz", "D\nb\n");
    assert!(quiz.says("consonant: b\n").err.starts_with("guesswork: using klingon-english.txt"));
}

#[test]
fn the_menu_leads_to_each_game_and_deck() {
    let sandbox = Sandbox::new();
    sandbox
        .run("", "0\n1\n")
        .says("  1. Word Puzzle")
        .says("Please enter a number")
        .says("Guess a letter");
    sandbox.run("", "2\n").says("Which consonant");
    sandbox.run("--plain", "3\n").says("The title has");
    sandbox.run("", "spanish\n2\n").says("2. Spanish Quiz").says("to Spanish?");
    sandbox
        .run("", "fruit\nklingon quiz\n")
        .says("2. English Quiz: spell the word")
        .says("Unscramble");
    sandbox.run("", "").never_says("remaining");
}

#[test]
fn the_daily_is_fixed_by_its_date_and_shared_without_spoilers() {
    let sandbox = Sandbox::with("klingon-english.txt", "batlh|honor\n");
    let run = sandbox.run("daily --date 2027-01-01", "q\nq\nq\nq\n\n\n\nQUIT\n");
    run.never_says("consonant");
    assert_eq!(
        [run.after("word was "), run.after("answer is "), run.after("title is ")].concat(),
        ["composer. Better luck next time", "toDuj", "The Very Hungry Caterpillar"]
    );
    assert!(run.out.ends_with("guesswork daily 2027-01-01\nWord Puzzle: lost ❌❌❌❌\nKlingon Quiz: lost ❌❌❌\nBook Title: quit\n"));
    sandbox.run("daily --seed 1", "").fails(2, "--seed");
    sandbox.run("daily --date 2027-02-30", "").fails(2, "YYYY-MM-DD");
}

#[test]
fn wrong_usage_has_status_two() {
    for arguments in [
        "puzzle --guesses 0",
        "puzzle --rounds 0",
        "puzzle --length 9-3",
        "--seed 1 puzzle",
        "quiz --encoding x",
        "chess",
    ] {
        Sandbox::new().run(arguments, "").fails(2, "error");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in
        ["deck show english", "deck show english --format csv", "deck show english --format json"]
    {
        let mut child = Sandbox::new().command(arguments).current_dir(".").spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn help_the_manual_and_completions_cover_the_commands() {
    assert!(Sandbox::new().run("daily --help", "").out.starts_with("Three rounds, the same for"));
    let sandbox = Sandbox::new();
    sandbox.run("quiz --help", "").says("Examples:");
    sandbox.run("man", "").says(".TH guesswork").says("GUESSWORK DECK CHECK").says("marking");
    sandbox.run("completions bash", "").says("--reverse");
}

#[test]
fn a_round_won_with_help_says_so_and_is_listed_to_practise() {
    let sandbox = Sandbox::with("list.txt", "red fox|a sly one");
    for (game, typed) in [("puzzle", "?\nredfox\n"), ("quiz", "x\nred fox\n"), ("title", "?\n?\n")]
    {
        sandbox
            .run(&format!("{game} list.txt --rounds 2"), &format!("{typed}red fox\n"))
            .says("You won with help, so this is one to practise.")
            .says("Score: 2 out of 2 rounds. Won with help: 1.\nTo practise: red fox\n");
    }
    assert!(
        !sandbox.run("puzzle list.txt", "z\nredfox\n").says("Good job").out.contains("practise")
    );
}

#[test]
fn english_passes_over_what_a_school_would_object_to_and_other_seeds_deal_as_ever() {
    let sandbox = Sandbox::new();
    let word = |options: &str| {
        sandbox.run(&format!("puzzle english {options}"), "").after("The word was ").concat()
    };
    // In the first release, seed 113 dealt "feces".
    assert_eq!(word("--seed 113"), word("--seed 113 --skip 1"));
    assert_eq!([word("--seed 112"), word("--seed 114")], ["mirage.", "replacement."]);

    let sheet = sandbox.run("print english --game quiz --letter e --length 8 --rounds 500", "");
    sheet.says("elephant").never_says("erection");
    sandbox.run("solve her_i_", "").says("heroin");
}

#[test]
fn another_klingon_word_with_the_same_meaning_is_right() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("quiz --letter j --rounds 9 --guesses 1 --seed 1", &"QuQ\n".repeat(9));
    run.says("\"engine\" to Klingon?\nYour answer (1 attempt remaining): QuQ\nCorrect!");
    run.says("\"engineer\" to Klingon?\nYour answer (1 attempt remaining): QuQ\nSorry");
}

#[test]
fn a_daily_counts_once_and_then_the_menu_shows_its_result() {
    let sandbox = Sandbox::new();
    let answer =
        sandbox.run("daily --no-save", "").after("The word was ").concat().replace('.', "");
    sandbox.run("daily", &format!("{answer}\nQUIT\n")).says("Klingon Quiz: quit\nBook Title: not");
    sandbox.run("", "").says("Daily: begun: 2 of 3 played");

    let misses: String = (0..10).map(|number| format!("x{number}\n")).collect();
    let rest = sandbox.run("daily", &format!("{answer}\n\n\n\n{misses}"));
    let result = "Word Puzzle: won 🟩\nKlingon Quiz: quit\nBook Title: lost ❌";
    assert!(rest.says(result).err.contains("Only the rounds that you have not seen count"));
    sandbox.run("", "").says("Daily: played: 1 of 3 won").says(result);
    sandbox.run("daily", "QUIT\n").warns("counts for nothing").says(result);
    assert_eq!(sandbox.json("stats")["rounds"], 2);
}

#[test]
fn any_list_gives_a_daily_of_three_different_cards() {
    let sandbox = Sandbox::with("pets.txt", "spanish|english\ngato|cat\nperro|dog\npez|fish");
    for day in 1..=6 {
        let input = format!("{}{}", "x\n".repeat(4), "\n".repeat(6));
        let run = sandbox.run(&format!("daily pets.txt --date 2027-01-0{day}"), &input);
        run.says(
            " · pets\nWord Puzzle: lost ❌❌❌❌\nSpanish Quiz: lost ❌❌❌\nSpanish Quiz: lost",
        );
        let mut dealt = [run.after("word was "), run.after("answer is ")].concat();
        dealt.sort();
        assert_eq!(dealt.join(" ").replace(". Better luck next time", ""), "gato perro pez");
    }
    sandbox.run("daily pets.txt --date 2027-01-01", "").warns("counts for nothing");
    sandbox.run("daily books", "").says("Book Title: not played");
    sandbox.run("", "books\n").says("5. Daily: begun: 1 of 3");
    sandbox.run("daily --reverse", "").fails(2, "deck");
    sandbox.write("spellings.txt", "would\nlaugh\nnight");
    sandbox.run("daily spellings.txt", "").says("10 guesses remaining");
    sandbox.write("one.txt", "apple");
    sandbox.run("daily one.txt", "apple\napple\napple\n").says("Score: 3 out of 3");
}

#[test]
fn klingon_is_explained_without_a_change_to_the_quizs_own_lines() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("quiz --seed 2", "D\nDuSaq\nDuSaQ\n");
    run.warns(
        "Say it: dooh-shahkkh [ɖu.ʂɑqχ] · Q (kkh) is a k from far back that ends in a rasp · D is",
    );
    run.says("DuSaQ\nCorrect!\n").never_says("Say it");
    sandbox.run("quiz --seed 2 --reverse", "QUIT\n").warns("Say it: ");
    sandbox
        .run("quiz --sounds", "")
        .says("q and Q are two letters")
        .says("\n'   the catch in uh-oh");
}
