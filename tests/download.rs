//! The model's download, from a mock hub that serves the real files, and the caches.

use std::net::TcpStream;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::sandbox::{Sandbox, finish};
use crate::server::{Asked, Server, send, stall};

const COMMIT: &str = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41";
const DETECT: [&str; 2] = ["detect", "where is my parcel"];

/// The real model's folder, in the cache that the other tests fill.
static MODEL: LazyLock<PathBuf> = LazyLock::new(|| {
    Sandbox::shop().run(&DETECT).exits(0);
    let variable = |name| std::env::var_os(name).map(PathBuf::from);
    let home = || {
        variable("XDG_CACHE_HOME").unwrap_or_else(|| std::env::home_dir().unwrap().join(".cache")).join("huggingface")
    };
    let hub = variable("HF_HUB_CACHE").unwrap_or_else(|| variable("HF_HOME").unwrap_or_else(home).join("hub"));
    hub.join("models--sentence-transformers--all-MiniLM-L6-v2/snapshots").join(COMMIT)
});

/// `weights` answers the request for the large file, given its headers and bytes.
fn hub(weights: fn(&mut TcpStream, &str, &[u8])) -> Server {
    LazyLock::force(&MODEL);
    Server::start(move |Asked { head, .. }, stream| {
        let (method, path) =
            head.split_once(' ').map(|(method, rest)| (method, rest.split(' ').next().unwrap())).unwrap();
        let Some((_, name)) = path.split_once(&format!("{COMMIT}/")) else { return send(stream, 404, "", 0, b"") };
        if !path.starts_with("/moved/") {
            return send(stream, 307, &format!("Location: /moved{path}\r\n"), 0, b"");
        }
        let bytes = std::fs::read(MODEL.join(name)).unwrap();
        let headers = format!("X-Repo-Commit: {COMMIT}\r\nETag: \"{:040x}\"\r\n", bytes.len());
        match (method, name) {
            ("HEAD", _) => send(stream, 200, &headers, bytes.len(), b""),
            (_, "model.safetensors") => weights(stream, &headers, &bytes),
            _ => send(stream, 200, &headers, bytes.len(), &bytes),
        }
    })
}

fn client(server: &Server) -> Sandbox {
    Sandbox::shop().isolated().env("HF_ENDPOINT", &server.url).env("NO_PROXY", "127.0.0.1")
}

fn good_hub() -> Server {
    hub(|stream, headers, bytes| send(stream, 200, headers, bytes.len(), bytes))
}

#[test]
fn two_processes_download_at_once_through_relative_redirects_and_then_need_no_network() {
    let server = good_hub();
    let sandbox = client(&server);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| sandbox.run(&DETECT).exits(0).prints(&["track\t"]));
        }
    });
    let requests = server.asked().len();
    sandbox.run(&DETECT).prints(&["track\t"]);
    assert_eq!(server.asked().len(), requests);
}

#[test]
fn a_bad_download_is_a_clear_error_and_poisons_nothing() {
    let error_page = hub(|stream, _, _| send(stream, 200, "", 14, b"<html>Log in</"));
    let cut_off = hub(|stream, headers, bytes| send(stream, 200, headers, bytes.len(), &bytes[..100_000]));
    let stalling = hub(|stream, headers, bytes| {
        send(stream, 200, headers, bytes.len(), &bytes[..100_000]);
        stall(stream);
    });
    let mut sandbox = Sandbox::shop().isolated().env("NO_PROXY", "127.0.0.1");
    for (server, seconds, cause) in
        [(error_page, "300", "model.safetensors"), (cut_off, "300", "model.safetensors"), (stalling, "2", "stalled")]
    {
        sandbox = sandbox.env("HF_ENDPOINT", &server.url).env("HF_HUB_DOWNLOAD_TIMEOUT", seconds);
        sandbox.run(&DETECT).exits(2).tells(&["not available", cause]);
        sandbox.run(&["detect", "--offline", "hi"]).exits(2).tells(&["not in the cache"]);
    }
    sandbox.env("HF_ENDPOINT", good_hub().url).env("HF_HUB_DOWNLOAD_TIMEOUT", "300").run(&DETECT).prints(&["track\t"]);
}

#[test]
fn a_damaged_unwritable_or_absent_cache_changes_no_answer_and_holds_no_phrase() {
    let sandbox = Sandbox::shop();
    let cache = sandbox.path("cache");
    let sandbox = sandbox.env("INTENTLY_CACHE_DIR", &cache);
    let expected = sandbox.run(&DETECT).exits(0).out;
    let listing = || sandbox.shell("cksum cache/*").out;
    let filled = listing();
    sandbox.run(&["detect", "some other phrase"]);
    assert_eq!(listing(), filled);
    for damage in [
        |bytes: &mut Vec<u8>| bytes.truncate(bytes.len() / 2),
        |bytes: &mut Vec<u8>| *bytes.iter_mut().nth_back(12).unwrap() ^= 4,
    ] {
        for entry in std::fs::read_dir(&cache).unwrap().map(|entry| entry.unwrap().path()) {
            let mut bytes = std::fs::read(&entry).unwrap();
            damage(&mut bytes);
            std::fs::write(entry, bytes).unwrap();
        }
        assert_eq!(sandbox.run(&DETECT).out, expected);
    }
    // Nobody can write below a file, not even root.
    let mut command = sandbox.command(&DETECT);
    assert_eq!(finish(command.env("INTENTLY_CACHE_DIR", sandbox.path("intents.yaml/cache")), b"").out, expected);
    assert_eq!(
        finish(command.env_clear().env("INTENTLY_CACHE_DIR", &cache).arg("--model").arg(&*MODEL), b"").out,
        expected
    );
}

#[test]
fn a_model_of_another_kind_is_refused_by_name() {
    let sandbox = Sandbox::shop();
    sandbox.write("other/config.json", r#"{"model_type": "mpnet"}"#);
    sandbox.write("other/tokenizer.json", "{}");
    sandbox.write("other/model.safetensors", b"\x02\0\0\0\0\0\0\0{}");
    sandbox.run(&["detect", "--model", "other", "hi"]).exits(2).tells(&["`mpnet`"]);
}
