//! Lists that are kept in the library, and edited there.

use std::fs;

use crate::sandbox::{Run, Sandbox, finish};

/// A folder whose library has the list `pets`, of which `gato` has been reviewed.
fn with_pets() -> Sandbox {
    let sandbox = Sandbox::with("pets.txt", "# language: es\ngato|cat\nperro|dog\n");
    sandbox.run("deck add pets.txt --name pets --copy", "").says("Added pets, with 2 cards.");
    sandbox.run("review pets", "gato\nQUIT\n").says("Correct!");
    sandbox
}

/// Runs `deck edit pets` with an editor that runs a script of `sed`'s.
#[cfg(unix)]
fn edit(sandbox: &Sandbox, script: &str) -> Run {
    sandbox.write("edit.sed", script);
    let mut command = sandbox.command("deck edit pets");
    finish(command.env("VISUAL", "sed -i.old -f edit.sed").env("EDITOR", "false"), "")
}

#[test]
fn a_copy_owns_its_cards_and_an_added_deck_still_follows_its_file() {
    let sandbox = with_pets();
    sandbox.run("deck add pets.txt --name follows", "").says("Added");
    sandbox.write("pets.txt", "oso|bear");
    assert_eq!(sandbox.cards("follows"), ["oso|bear"]);
    fs::remove_file(sandbox.path("pets.txt")).unwrap();
    assert_eq!(sandbox.cards("pets"), ["gato|cat", "perro|dog"]);
    assert_eq!(sandbox.cards("pets --reverse"), ["cat|gato", "dog|perro"]);
    sandbox.run("deck list", "").says("pets     es        2      kept");
    sandbox.run("quiz pets --columns 2,1", "").fails(2, "deck edit");
}

#[test]
fn a_copy_takes_the_history_of_its_file_so_that_no_card_is_due_twice() {
    let sandbox = Sandbox::with("pets.txt", "gato|cat\nperro|dog\n");
    sandbox.run("review pets.txt --reverse", "cat\nQUIT\n").says("Correct!");
    sandbox.run("deck add pets.txt --copy --reverse", "").says("Added pets");
    sandbox.pass_days(30);
    assert_eq!(sandbox.json("stats")["due_count"], 1);
    assert_eq!(sandbox.json("stats pets")["cards"][0]["reversed"], false);
    sandbox.run("review", "cat\n").says("1 due").says("Correct!");
}

#[cfg(unix)]
#[test]
fn an_edit_keeps_history_and_a_mistake_in_it_loses_nothing() {
    let sandbox = with_pets();
    let failed = edit(&sandbox, "s/^gato | cat/el gato | the cat | Week 1/\ns/^perro//");
    assert!(failed.status == 1 && failed.err.contains("line 6: the answer is empty"), "{failed:?}");
    assert_eq!(sandbox.cards("pets"), ["gato|cat", "perro|dog"]);

    edit(&sandbox, "s/^ | dog/oso = bear/\ns/: es/: catalan/")
        .says("1 added, 1 changed, 1 removed.");
    assert_eq!(sandbox.cards("pets"), ["el gato|the cat", "oso|bear"]);
    assert_eq!(sandbox.json("deck show pets")["language"], "ca");
    assert_eq!(sandbox.reviews("pets"), ["el gato 1"]);
    edit(&sandbox, "").says("No card is different.");

    sandbox.run("deck undo pets", "").says("Undone: editing cards.");
    assert_eq!(sandbox.reviews("pets"), ["gato 1"]);
    sandbox.run("deck edit pets.txt", "").fails(1, "--copy");
}

#[test]
fn a_removed_list_is_not_due_and_comes_back_under_any_name() {
    let sandbox = with_pets();
    sandbox.pass_days(30);
    sandbox.run("deck rename pets animals", "").says("animals");
    sandbox.run("deck remove animals", "").says("deck undo animals");
    assert_eq!(sandbox.json("stats")["due_count"], 0);
    sandbox.run("quiz animals", "").fails(1, "no such file or deck");
    sandbox.run("deck undo animals", "").says("animals has 2 cards");
    sandbox.run("review", "gato\n").says("1 due").says("Correct!");

    sandbox.run("deck remove animals --for-good", "").says("for good");
    sandbox.run("deck undo animals", "").fails(1, "no list of that name");
    assert_eq!(sandbox.json("stats")["rounds"], 2);
}

#[test]
fn a_list_is_replaced_or_updated_only_when_that_is_asked_for() {
    let sandbox = Sandbox::with("a.csv", "cat,gato,x\ndog,perro,y\n");
    sandbox.run("deck add a.csv --name pets --copy --columns 2,1", "").says("Added");
    sandbox.write("b.csv", "tomcat,gato,x\nbear,oso,z\n");
    for flags in ["", "--copy"] {
        sandbox.run(&format!("deck add b.csv --name pets {flags}"), "").fails(1, "--replace");
    }
    let declined = sandbox.run("deck update pets b.csv", "no\n");
    declined
        .says("+ oso | bear")
        .says("~ gato | cat | x → gato | tomcat | x")
        .says("- perro | dog");
    assert_eq!(sandbox.cards("pets"), ["gato|cat", "perro|dog"]);
    sandbox.run("deck update pets b.csv", "yes\n").says("To undo that");
    assert_eq!(sandbox.cards("pets"), ["gato|tomcat", "oso|bear"]);

    sandbox.run("deck add fruit --name pets --copy --replace", "").says("with 6 cards");
    sandbox.run("deck undo pets", "").says("pets has 2 cards");
}

#[test]
fn an_export_reads_back_as_the_same_cards_and_language() {
    let sandbox = Sandbox::with_samples();
    sandbox.copy("anki/furigana.apkg", "furigana.apkg");
    for deck in ["klingon", "books", "spanish --reverse", "words", "furigana.apkg"] {
        let run = sandbox.run(&format!("deck export {deck} -o french.csv"), "");
        assert_eq!(run.status, 0, "{run:?}");
        let original = sandbox.json(&format!("deck show {deck}"));
        let read = sandbox.json("deck show french.csv");
        for key in ["cards", "language", "clue_language", "titles"] {
            assert_eq!(read[key], original[key], "{key} of {deck}");
        }
    }
    sandbox.write(
        "saved.csv",
        "#guesswork list;\r\n#language: es;\r\nanswer;clue\r\n'=a;\"b; c\"\r\n",
    );
    assert_eq!(sandbox.cards("saved.csv"), ["=a|b; c"]);
    sandbox.write("mine.csv", "a,b");
    sandbox.run("deck export fruit -o mine.csv", "").fails(2, "would be lost");
    sandbox.run("deck export fruit -o fruit.xlsx", "").fails(2, ".csv");
}

#[test]
fn a_copy_of_a_package_has_its_history_and_media_without_it() {
    let keep = |name: &str| {
        let sandbox = Sandbox::new();
        sandbox.copy(&format!("anki/{name}.apkg"), "a.apkg");
        let review =
            |deck| sandbox.run(&format!("review {deck} --no-save"), "").after("To review:");
        let expected = review("a.apkg");
        sandbox.run("deck add a.apkg --copy", "").says("Added");
        fs::remove_file(sandbox.path("a.apkg")).unwrap();
        assert_eq!(review("a"), expected, "{name}");
        sandbox
    };
    keep("reversed");
    assert_eq!(keep("history").json("stats")["due_count"], 2);
    let sandbox = keep("with-media");
    sandbox.run("print fruit a --game quiz --rounds 20", "").says("data:image/");
    sandbox.run("deck remove a --for-good", "").says("for good");
    assert_eq!(fs::read_dir(sandbox.path("home/packages")).unwrap().count(), 0);
}

#[test]
fn several_decks_are_played_as_one_and_each_keeps_its_own_rounds() {
    let sandbox = with_pets();
    sandbox.write("french.txt", "chat|cat");
    let run = sandbox.run("quiz pets french.txt --rounds 3 --guesses 1", "x\nx\nx\n");
    run.says("Deck: french").says("is chat").says("is gato").says("is perro");
    assert_eq!(sandbox.json("stats french.txt")["rounds"], 1);
    assert_eq!(sandbox.json("stats pets")["rounds"], 3);
    sandbox.run("quiz pets french.txt --weak --guesses 1", "x\n").says("The correct answer");
}

#[test]
fn a_swapped_list_is_updated_from_its_package_or_its_export_without_harm() {
    let sandbox = Sandbox::new();
    sandbox.copy("anki/history.apkg", "spanish.apkg");
    sandbox.run("deck add spanish.apkg --name k --copy", "").says("Added");
    let rounds = sandbox.json("stats")["rounds"].clone();
    let language = sandbox.json("deck show k")["language"].clone();
    sandbox.run("deck update k spanish.apkg --reverse --yes", "").says("changed");
    assert_eq!(sandbox.json("stats")["rounds"], rounds);
    assert!(language == "es" && sandbox.json("deck show k")["clue_language"] == language);

    assert_eq!(sandbox.run("deck export k -o k.csv", "").status, 0);
    sandbox.run("deck update k k.csv", "").says("No card is different.");
    sandbox.run("deck update k spanish.apkg", "").says("No card is different.");
}

#[test]
fn no_two_decks_get_one_name_and_a_list_keeps_its_edits_when_its_pace_is_set() {
    let sandbox = with_pets();
    sandbox.run("deck add pets --name pets --copy --replace --new 0", "").says("Added");
    sandbox.run("review pets", "").never_says("dog");
    sandbox.run("deck undo pets", "").says("changing the settings");
    sandbox.run("deck add fruit --name builtin:x --copy", "").fails(1, "cannot be a deck's name");
    sandbox.run("deck add pets.txt --name pets --replace", "").says("Removed pets.");
    sandbox.run("deck undo pets", "").fails(1, "deck remove pets");
}
