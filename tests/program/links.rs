//! `site` and `link`. `tests/browser` plays what they write.

use std::fs;

use crate::sandbox::Sandbox;

/// The option that names a site.
const SITE: &str = "--site https://school.example/words";

#[test]
fn the_site_replaces_only_its_own_files_and_names_no_other_address() {
    let sandbox = Sandbox::with("taken/index.html", "<p>Our school");
    sandbox.run("site -o taken", "").fails(2, "another kind");
    assert!(!sandbox.path("taken/play.html").exists());
    sandbox.run("site -o taken/index.html", "").fails(1, "index.html");
    for _ in 0..2 {
        sandbox.run("site -o a/b", "").says("Wrote the site in a/b");
    }
    for page in ["index.html", "play.html"] {
        let text = fs::read_to_string(sandbox.path(&format!("a/b/{page}"))).unwrap();
        let (head, _) = text.split_once("<style>").unwrap();
        assert!(
            head.contains("worker-src 'self'")
                && !head.contains("http:")
                && !head.contains("href=\"/")
        );
    }
}

#[test]
fn a_handout_is_small_and_has_nothing_of_a_site() {
    let sandbox = Sandbox::new();
    sandbox.run("page fruit -o a.html", "").says("");
    let page = fs::read_to_string(sandbox.path("a.html")).unwrap();
    assert!(
        page.len() < 1_000_000
            && !page.contains("rel=\"manifest\"")
            && !page.contains("worker-src 'self'")
    );
}

#[test]
fn twenty_short_pairs_make_a_short_link_that_holds_no_others() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&format!("link spanish --rounds 20 --seed 1 {SITE}"), "");
    assert!(
        run.out.starts_with("https://school.example/words/play.html#1") && run.out.len() <= 600
    );
    assert!(run.out.lines().count() == 1 && run.err.is_empty());
    sandbox.write("link.txt", &run.out);
    sandbox.run("page spanish --rounds 20 --seed 1 -o a.html", "").says("");
    let [of_link, of_handout] = ["link.txt", "a.html"]
        .map(|file| sandbox.run(&format!("deck show {file} --format csv"), "").out);
    assert!(of_link == of_handout && of_link.lines().count() == 21, "{of_link}{of_handout}");
}

#[test]
fn a_link_has_no_notes_or_tags_and_a_cut_one_is_named() {
    let sandbox = Sandbox::with("a.csv", "word,meaning,notes,tags\nperro,dog,private,secret\n");
    let link = sandbox.run(&format!("link a.csv {SITE}"), "").out;
    sandbox.write("link.txt", &link);
    sandbox
        .run("deck show link.txt --format json", "")
        .says("perro")
        .never_says("private")
        .never_says("secret");
    sandbox.write("cut.txt", &link[..link.len() - 9]);
    sandbox.run("deck show cut.txt", "").fails(1, "cut.txt: This link has been cut short");
}

#[test]
fn a_link_that_is_too_long_or_lacks_media_says_so_and_offers_a_way_out() {
    let sandbox = Sandbox::with("a.apkg", include_bytes!("../anki/with-media.apkg"));
    let long = sandbox.run(&format!("link words --seed 1 {SITE}"), "");
    assert!(
        long.out.len() > 2000
            && long.err.contains("more than 2000")
            && long.err.contains("guesswork page")
    );
    let fewer = long.err.split("--rounds ").nth(1).unwrap().split(' ').next().unwrap();
    let short = sandbox.run(&format!("link words --seed 1 --rounds {fewer} {SITE}"), "");
    assert!(short.out.trim().len() <= 2000 && short.err.is_empty());
    assert!(
        sandbox
            .run(&format!("link a.apkg {SITE}"), "")
            .says("play.html#")
            .err
            .contains("pictures or sounds")
    );

    let huge: String = (0..10).map(|at| format!("word{at}|{}\n", "long ".repeat(4000))).collect();
    sandbox.write("huge.txt", huge);
    sandbox.run(&format!("link huge.txt {SITE}"), "").fails(2, "--rounds 6");
    sandbox
        .run("link fruit --site javascript:alert(1)", "")
        .fails(2, "not the address of a web site");
}

#[test]
fn links_and_handouts_of_each_version_open() {
    let sandbox = Sandbox::with("link.txt", include_str!("../saved/v5/link.txt"));
    sandbox.write("handout.html", include_str!("../saved/v3/handout.html"));
    for file in ["link.txt", "handout.html"] {
        let shown = sandbox.run(&format!("deck show {file} --format json"), "");
        shown.says("año").says("coche, carro").says(r#""language": "es""#);
    }
    sandbox.run("page -o whole.html", "").says("");
    sandbox.run("deck show whole.html", "").fails(1, "web page");
}

#[test]
fn a_link_of_one_week_is_named_for_it() {
    let sandbox = Sandbox::with("term.csv", "word,meaning,tags\nperro,dog,one\ngato,cat,two\n");
    sandbox.write("link.txt", sandbox.run(&format!("link term.csv --tag two {SITE}"), "").out);
    sandbox.run("deck show link.txt --format json", "").says("term · two").never_says("perro");
}
