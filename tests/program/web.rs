//! `serve`, without JavaScript. `tests/browser` has the tests that need Chromium.

use std::fs;

use crate::sandbox::Sandbox;
use crate::web_client::Server;

#[test]
fn each_game_gives_its_verdicts_and_keeps_its_secrets() {
    let games = [
        ("puzzle", "z", "3 guesses remaining", "Good job! You found the word quixotic fjord!"),
        ("quiz", "z", "Not quite. Good try!", "Correct!"),
        ("title", "z", "No, \"z\" is not in the title.", "You found 2 of the 2 words in 2 tries."),
    ];
    for (game, miss, after_miss, after_win) in games {
        let (_sandbox, server) = Server::with_room(
            "quixotic fjord|a dreamy inlet",
            &format!("--game {game} --seed 987654321"),
        );
        let mut player = server.player("one");
        player.sees(200, "a dreamy inlet").play(Some(miss)).sees(200, after_miss);
        player.never_sees("uixoti").never_sees("987654321").never_sees(&server.host[6..]);
        player
            .play(Some("quixotic fjord"))
            .sees(200, after_win)
            .play(None)
            .sees(200, "Score: 1 out of 1 round.");
    }
}

#[test]
fn everyone_gets_the_same_cards_in_their_own_order() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "klingon --port 0 --guesses 1 --seed 1");
    let mut orders = ["one", "two"].map(|name| {
        let mut player = server.player(name);
        let answers: Vec<String> = (0..10)
            .map(|_| {
                (player.play(Some("")).between("answer is ", "<").unwrap(), player.play(None)).0
            })
            .collect();
        assert!(answers.iter().all(|answer| player.sees(200, "To practise").page.contains(answer)));
        answers
    });
    assert_ne!(orders[0], orders[1]);
    for order in &mut orders {
        order.sort();
    }
    assert_eq!(orders[0], orders[1]);
}

#[test]
fn a_form_that_is_sent_again_counts_once() {
    let (_sandbox, server) = Server::with_room("apple", "");
    let ticket =
        server.browser().get(&server.room).between("name=\"ticket\" value=\"", "\"").unwrap();
    let mut player = server.browser();
    for _ in 0..2 {
        player.post(&server.room, &[("name", "one"), ("ticket", &ticket)]);
        player.submit(&[("step", "0"), ("guess", "z")]).sees(200, "3 guesses remaining");
    }
    player
        .play(Some(&"x".repeat(5000)))
        .sees(413, "limit of 4 KiB")
        .sees(413, "3 guesses remaining");
    server.host_of_room().sees(200, "1 player<");
}

#[test]
fn a_killed_server_resumes_with_the_same_links() {
    let (sandbox, server) = Server::with_room("apple\nmango", "");
    let mut player = server.player("one");
    let host = server.host.clone();
    let before = player.play(Some("?")).play(Some("z")).between("<main>", "</main>");
    let port = server.port;
    drop(server);
    fs::remove_file(sandbox.path("list.txt")).unwrap();
    assert_eq!(Server::start(&sandbox, &format!("--port {port}")).host, host);
    let _server = Server::start(&sandbox, &format!("--port {port}"));
    assert_eq!(player.get(&player.path.clone()).between("<main>", "</main>"), before);
    sandbox.run(&format!("serve --port {port}"), "").fails(1, "choose another --port");
}

#[test]
fn the_host_watches_renames_removes_closes_and_deletes() {
    let (sandbox, server) = Server::with_room("perro|dog", "--guesses 1");
    let mut one = server.player("=<b>1</b>");
    let mut two = server.player("second-name");
    one.play(Some("gato"));
    let mut host = server.host_of_room();
    let page = host
        .sees(200, "=&lt;b&gt;1")
        .sees(200, &server.code)
        .sees(200, "<svg")
        .sees(200, "Card 1")
        .never_sees("perro")
        .path
        .clone();
    let board = host.between("href=\"/board/", "\"").unwrap();
    server
        .browser()
        .get(&format!("/board/{board}?answers=show"))
        .sees(200, "second-name")
        .never_sees("perro")
        .never_sees(&server.host);
    host.get(&format!("{page}?answers=show")).sees(200, "perro");
    host.get(&format!("{page}/results.csv"))
        .sees(200, "name,won,played,rounds,perro\n'=<b>1</b>,0,1,1,lost\nsecond-name,0,0,1,\n");

    host.post(&page, &[("do", "rename"), ("player", "1"), ("name", "second-name")])
        .sees(200, "second-name (2)");
    host.submit(&[("do", "remove"), ("player", "2")]).sees(200, "1 player<");
    two.play(Some("perro")).sees(403, "removed you");
    host.submit(&[("do", "close")]);
    server.player("late").sees(422, "This room is closed.");
    host.submit(&[("do", "open")]).submit(&[("do", "play")]).sees(200, "The class");
    host.post(&page, &[("do", "delete")]);
    one.get(&server.room).sees(404, "no such page");
    for file in fs::read_dir(sandbox.path("home")).unwrap() {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap())
                .contains("second-name")
        );
    }
}

#[test]
fn a_list_is_uploaded_mended_and_opened() {
    let sandbox = Sandbox::with_samples();
    let server = Server::start(&sandbox, "--port 0");
    let mut host = server.browser();
    host.upload(
        &server.host,
        "name=\"file\"; filename=\"../class.xlsx\"",
        &fs::read(sandbox.path("class.xlsx")).unwrap(),
    );
    let list = host
        .sees(200, "Spanish (es)")
        .sees(200, "cell B6 of sheet Week 1")
        .never_sees("--header")
        .path
        .clone();
    host.get(&format!("{list}?sheet=9")).sees(422, "Week 1, Empty, Week 2");
    host.get(&format!("{list}/worksheet?sheet=1&answer=3"))
        .sees(200, "these in English")
        .sees(200, "<bdi>año<");
    host.post(&list, &[("rounds", "0")]).sees(422, "from 1 to 500");
    host.post(&list, &[("game", "puzzle"), ("rounds", "2")])
        .sees(200, "Word Puzzle")
        .submit(&[("do", "play")])
        .sees(200, "Round 1 of 2");

    host.upload(&server.host, "name=\"words\"", b"<i>uno</i>, one\r\ndos, two")
        .sees(200, "&lt;i&gt;uno");
    host.upload(&server.host, "name=\"deck\"", b"books").sees(200, "value=\"title\" checked");
    host.upload(&server.host, "name=\"deck\"", b"bom.csv").sees(404, "no such");
    host.upload(&server.host, "name=\"file\"; filename=\"a.txt\"", &vec![b'a'; (32 << 20) + 1])
        .sees(413, "32 MiB");
}

#[test]
fn nobody_acts_as_the_host_or_as_another_player() {
    let (_sandbox, server) = Server::with_room("apple", "");
    let mut player = server.player("one");
    let mut other = server.browser();
    other.get(&server.host[..server.host.len() - 1]).sees(404, "no such page");
    other.headers = "Cookie: player=1\r\n".to_owned();
    other.post(&server.room, &[("guess", "z"), ("player", "1")]).sees(403, "Please join first");
    for header in [
        "Origin: http://elsewhere.example\r\n",
        "Origin: null\r\n",
        "Sec-Fetch-Site: same-site\r\n",
    ] {
        let mut host = server.host_of_room();
        host.headers = header.to_owned();
        host.submit(&[("do", "delete")]).sees(403, "another site");
    }
    player.get(&server.room).sees(200, "4 guesses remaining").sees(200, "frame-ancestors 'none'");
}

#[test]
fn a_code_cannot_be_found_by_trying_but_the_link_still_works() {
    let (_sandbox, server) = Server::with_room("apple", "");
    let mut browser = server.browser();
    browser
        .post("/", &[("code", &format!(" {} ", server.code.to_lowercase()))])
        .sees(200, "Your name");
    assert!((0..400).any(|_| browser.post("/", &[("code", "AAAAAA")]).status == 429));
    server.player("one").sees(200, "Guess a letter");
}

#[test]
fn the_host_can_pick_a_list_whose_name_has_a_space() {
    let sandbox = Sandbox::with("a.txt", "sol|sun\nmar|sea\n");
    sandbox.run(r#"deck add a.txt --name "week 3""#, "");
    let server = Server::start(&sandbox, "--port 0");
    let mut host = server.browser();
    host.get(&server.host).sees(200, r#"<option value="week 3">"#);
    host.upload(&server.host, r#"name="deck""#, b"week 3").sees(200, "sun");
}
