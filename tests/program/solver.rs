//! `solve`, `deck rate`, the coach, difficulty and the evil mode.

use serde_json::json;

use crate::sandbox::Sandbox;

/// Six words of one family, and two that are not.
const WORDS: &str = "bill\nfill\nhill\nkill\nmill\npill\nbump\nlamp\n";

#[test]
fn solve_gives_the_best_letter_and_what_it_wins() {
    let sandbox = Sandbox::with("w.txt", WORDS);
    let advice = sandbox.json("solve _ill --wrong b --dictionary w.txt");
    assert_eq!(
        [&advice["candidates"], &advice["wins"], &advice["exact"]],
        [&json!(5), &json!(3), &json!(true)]
    );
    assert_eq!(advice["words"], json!(["fill", "hill", "kill", "mill", "pill"]));
    assert_eq!(advice["letters"][0], json!({"letter": advice["best"], "in": 1, "wins": 3}));
    assert_eq!(sandbox.json("solve . i l l --wrong b --remaining 5 --dictionary w.txt")["wins"], 5);
    sandbox
        .run("solve app_e --wrong st", "")
        .says("Best letter: l")
        .says("100% (1 of 1 word)")
        .says("Words that fit: apple");
}

#[test]
fn solve_works_in_any_alphabet_and_beyond_its_words() {
    let sandbox = Sandbox::with("welsh.txt", "llaw\nchwa\nlaw\nrhaw\n");
    assert_eq!(
        sandbox.json("solve _aw --wrong ll,ch --dictionary welsh.txt")["words"],
        json!(["law", "rhaw"])
    );
    assert_eq!(sandbox.json("solve gh_gh --language klingon")["best"], "I");
    let unknown = sandbox.json("solve zurblati_n");
    assert_eq!(
        [&unknown["candidates"], &unknown["best"], &unknown["exact"]],
        [&json!(0), &json!("o"), &json!(false)]
    );
}

#[test]
fn an_impossible_position_is_explained() {
    let cases = [
        ("a__ --wrong a", "also in --wrong"),
        ("apple", "no hidden letter"),
        ("___ --wrong abcd", "no guesses remain"),
        ("___ --wrong 7", "takes letters"),
        ("___ --language cy", "--dictionary"),
    ];
    for (arguments, reason) in cases {
        Sandbox::new().run(&format!("solve {arguments}"), "").fails(2, reason);
    }
}

#[test]
fn deck_rate_plays_every_word_by_the_rules_hardest_first() {
    let sandbox = Sandbox::with("w.txt", WORDS);
    let report = sandbox.json("deck rate w.txt --guesses 2 --exact");
    assert_eq!([&report["card_count"], &report["won"]], [&json!(8), &json!(4)]);
    let cards = report["cards"].as_array().unwrap();
    for card in cards {
        let played: Vec<&str> = card["played"]
            .as_array()
            .unwrap()
            .iter()
            .map(|letter| letter.as_str().unwrap())
            .collect();
        sandbox.write("one.txt", card["answer"].as_str().unwrap());
        let run = sandbox.run("puzzle one.txt --guesses 2 --no-save", &played.join("\n"));
        run.says(if card["won"] == true { "Good job!" } else { "Not quite" });
        assert_eq!(run.after("Guess a letter").len(), played.len());
    }
    assert!(cards.is_sorted_by_key(|card| std::cmp::Reverse(card["misses"].as_u64())));
    sandbox.run("deck rate w.txt --guesses 2", "").says("lost      4 █").says("wins 4 of 8 words");
}

#[test]
fn difficulty_deals_from_one_third_of_the_ratings() {
    let sandbox = Sandbox::new();
    let rated = sandbox.json("deck rate fruit");
    for (difficulty, places) in [("hard", [0, 1]), ("easy", [4, 5])] {
        let run = sandbox
            .run(&format!("quiz fruit --difficulty {difficulty} --rounds 2 --guesses 1"), "\n\n");
        let mut dealt = run.after("answer is ");
        let mut wanted = places.map(|at| rated["cards"][at]["answer"].as_str().unwrap());
        dealt.sort();
        wanted.sort_unstable();
        assert_eq!(dealt, wanted);
    }
}

#[test]
fn the_coach_tells_skill_from_luck() {
    let sandbox = Sandbox::with("w.txt", WORDS);
    let run = sandbox.run("puzzle w.txt --letter h --guesses 2 --coach", "z\nl\nb\n");
    run.says(
        "1. z: 8 words fitted. It gave a 25% chance to win; best was l, with 50%. A sure miss",
    );
    run.says("Skill: your letters gave away").says("Luck: against you.");
}

/// Six words that differ in one letter, in two categories.
const RHYMES: &str =
    "word|category\nbat|Animals\ncat|Animals\nrat|Animals\nhat|Things\nmat|Things\nvat|Things";

#[test]
fn the_coach_judges_by_what_the_player_knew_and_says_so() {
    let sandbox = Sandbox::with("w.txt", RHYMES);
    let coach = |deck: &str| sandbox.run(&format!("puzzle {deck} --coach"), "h\nQUIT\n");
    coach("w.txt --letter c")
        .says("1. h: 3 words fitted.")
        .says("It spent a guess for nothing, but your chance was still 100%. A sure miss")
        .says("judged by the category Animals (3 words).");
    coach("w.txt --letter c --dictionary w.txt")
        .says("1. h: 6 words fitted.")
        .says("dictionary w (6");
    coach("fruit").says("judged by the list fruit (6 words).").never_says("clue, so");
    coach("spanish").says("It cannot read the clue");
}

#[test]
fn deck_rate_also_tells_what_is_fair_to_a_player_who_knows_the_category() {
    let sandbox = Sandbox::with("w.txt", RHYMES);
    let report = sandbox.json("deck rate w.txt --guesses 3");
    assert_eq!([&report["won"], &report["won_informed"]], [&json!(3), &json!(6)]);
    assert_eq!([&report["cards"][0]["won"], &report["cards"][0]["won_informed"]], [false, true]);
    sandbox.run("deck rate w.txt --guesses 3", "").says("it wins 6.").never_says("to be fair");
    sandbox.run("deck rate w.txt --guesses 2", "").says("it wins 4.").says("to be fair");
    sandbox.run("deck rate w.txt --format csv", "").says("answer,result,misses,played\n");
}

#[test]
fn the_evil_word_dodges_but_never_contradicts_itself() {
    let sandbox = Sandbox::with("w.txt", "bill\nfill\nhill\nkill\nmill\n");
    let run = sandbox.run("puzzle w.txt --evil --guesses 4", "i\nl\nb\nfill\nh\nk\n");
    run.says("evil").says("is _ i l l\nNot quite, the correct word was mill.");
    run.says("Best possible chance: 80%. Words that fit: 5. I can dodge now.");
    sandbox.run("puzzle w.txt --evil", "b\nf\nh\nk\nmill\n").says("5 guesses").says("Good job!");

    for seed in 0..2 {
        let run = sandbox.run(
            &format!("puzzle --evil --length 3 --guesses 9 --seed {seed}"),
            "e\n?\na\no\nt\nQUIT\n",
        );
        let word = run.after("The word was ").concat();
        let boards = run.after("so far is ");
        let last = boards.last().unwrap().replace(' ', "");
        let fits = |board: &str| {
            board.chars().zip(word.chars()).all(|(shown, own)| shown == own || shown == '_')
        };
        assert!(boards.iter().all(|board| fits(&board.replace(' ', ""))), "{}", run.out);
        assert!(
            last.chars()
                .zip(word.chars())
                .all(|(shown, own)| shown != '_' || !"eaot".contains(own)),
            "{}",
            run.out
        );
    }
}

#[test]
fn by_default_good_play_beats_the_evil_word_and_poor_play_does_not() {
    let sandbox = Sandbox::new();
    let play = |letters: &[String]| sandbox.run("puzzle --evil --seed 1", &letters.join("\n"));
    let poor = play(&"z q x j k v w".split(' ').map(String::from).collect::<Vec<_>>());
    poor.says("7 guesses").says("Good play still wins.").says("I can dodge now.").says("Not quite");

    let mut letters: Vec<String> = Vec::new();
    loop {
        let run = play(&letters);
        let board = run.after("so far is ").pop().unwrap().replace(' ', "");
        if !board.contains('_') {
            run.says("Good job!").never_says("I can dodge");
            break;
        }
        let wrong: String = letters.concat().chars().filter(|&c| !board.contains(c)).collect();
        let position = format!("solve {board} --wrong={wrong} --remaining {}", 7 - wrong.len());
        letters.push(sandbox.json(&position)["best"].as_str().unwrap().to_owned());
    }
}
