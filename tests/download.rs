//! The model's download, from a mock hub that serves the real files, and the caches.

use std::net::TcpStream;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::mock_server::{Asked, Server, send, stall};
use crate::sandbox::{Sandbox, finish};

const COMMIT: &str = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41";
const WEIGHTS_HASH: &str = "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db";
const REPOSITORY: &str = "models--sentence-transformers--all-MiniLM-L6-v2";
const DETECT: [&str; 2] = ["detect", "where is my parcel"];

/// The real model's folder, in the cache that the other tests fill.
static MODEL: LazyLock<PathBuf> = LazyLock::new(|| {
    Sandbox::shop().run(&DETECT).exits(0);
    let variable = |name| std::env::var_os(name).map(PathBuf::from);
    let home = || {
        variable("XDG_CACHE_HOME").unwrap_or_else(|| std::env::home_dir().unwrap().join(".cache")).join("huggingface")
    };
    let hub = variable("HF_HUB_CACHE").unwrap_or_else(|| variable("HF_HOME").unwrap_or_else(home).join("hub"));
    hub.join(REPOSITORY).join("snapshots").join(COMMIT)
});

/// `weights` answers the request for the large file, given its headers and bytes.
fn hub(weights: impl Fn(&mut TcpStream, &str, &[u8]) + Send + Sync + 'static) -> Server {
    hub_with(move |_, stream, headers, bytes| weights(stream, headers, bytes))
}

/// The same, but `weights` is given the request's head first. The token `stale` is refused.
fn hub_with(weights: impl Fn(&str, &mut TcpStream, &str, &[u8]) + Send + Sync + 'static) -> Server {
    LazyLock::force(&MODEL);
    Server::start(move |Asked { head, .. }, stream| {
        if head.contains("Bearer stale") {
            return send(stream, 401, "", 0, b"");
        }
        let path = head.split(' ').nth(1).unwrap();
        let Some((_, name)) = path.split_once(&format!("{COMMIT}/")) else { return send(stream, 404, "", 0, b"") };
        // The hub's own redirects are relative, and a mirror's may name the host.
        if !path.starts_with("/moved/") {
            let host =
                if name == "config.json" { format!("http://{}", stream.local_addr().unwrap()) } else { String::new() };
            return send(stream, 307, &format!("Location: {host}/moved{path}\r\n"), 0, b"");
        }
        let bytes = std::fs::read(MODEL.join(name)).unwrap();
        let headers = format!("X-Repo-Commit: {COMMIT}\r\nETag: \"{:040x}\"\r\n", bytes.len());
        match name {
            "model.safetensors" => weights(head, stream, &headers, &bytes),
            // Like some mirrors, it describes a file only in answer to HEAD.
            _ if head.starts_with("HEAD") => send(stream, 200, &headers, bytes.len(), b""),
            _ => send(stream, 200, "", bytes.len(), &bytes),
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
fn two_processes_download_at_once_through_redirects_and_then_need_no_network() {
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
        sandbox.run(&DETECT).exits(2).tells(&["not available", cause, "network"]);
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
    let run = sandbox.run(&["detect", "--model", "other", "hi"]).exits(2).tells(&["`mpnet`"]);
    assert!(!run.err.contains("network"), "{}", run.err);
}

#[test]
fn a_rate_limit_is_waited_out_and_the_token_stays_with_the_hub() {
    let storage = Server::start(|_, stream| {
        let bytes = std::fs::read(MODEL.join("model.safetensors")).unwrap();
        send(stream, 200, "ETag: \"not-a-hash-2\"\r\n", bytes.len(), &bytes);
    });
    let location = format!("Location: {}/signed?key=1\r\n", storage.url);
    let first_try = std::sync::OnceLock::new();
    let server = hub(move |stream, headers, _| {
        if first_try.get_or_init(Instant::now).elapsed() < Duration::from_secs(3) {
            return send(stream, 429, "Retry-After: 3\r\n", 0, b"");
        }
        let linked = format!("X-Linked-Etag: \"{WEIGHTS_HASH}\"\r\nX-Xet-Hash: {}\r\n", "a".repeat(64));
        send(stream, 302, &format!("{headers}{linked}{location}"), 0, b"");
    });
    client(&server).env("HF_TOKEN", "secret").run(&DETECT).exits(0).prints(&["track\t"]);
    assert!(server.asked().iter().all(|asked| asked.head.contains("Bearer secret") && !asked.head.contains("xet")));
    assert!(matches!(&storage.asked()[..], [asked] if !asked.head.contains("secret")));
}

#[test]
fn a_long_rate_limit_is_told_and_not_waited_out() {
    let server = hub(|stream, _, _| send(stream, 429, "RateLimit: \"api\";r=0;t=280\r\n", 0, b""));
    client(&server).run(&DETECT).exits(2).tells(&["429", "try again in 280 s"]);
}

/// The byte that a request's `Range` starts at.
fn range_start(head: &str) -> Option<usize> {
    head.lines().find_map(|line| line.strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok())
}

/// Honours `Range`, and breaks each connection after `most` bytes.
fn hub_with_ranges(most: usize) -> Server {
    hub_with(move |head, stream, headers, bytes| {
        let rest = &bytes[range_start(head).unwrap_or(0)..];
        let status = if rest.len() < bytes.len() { 206 } else { 200 };
        send(stream, status, headers, rest.len(), &rest[..most.min(rest.len())]);
    })
}

fn resumed_at(server: &Server) -> Vec<usize> {
    let asked = server.asked();
    asked.iter().filter(|it| it.head.starts_with("GET /moved/")).filter_map(|it| range_start(&it.head)).collect()
}

#[test]
fn a_download_goes_on_where_a_broken_connection_or_an_earlier_run_left_it() {
    let cut_off = hub(|stream, headers, bytes| send(stream, 200, headers, bytes.len(), &bytes[..100_000]));
    let sandbox = client(&cut_off);
    sandbox.run(&DETECT).exits(2);
    let server = hub_with_ranges(50_000_000);
    let sandbox = sandbox.env("HF_ENDPOINT", &server.url);
    sandbox.run(&DETECT).exits(0).prints(&["track\t"]);
    assert_eq!(resumed_at(&server), [100_000, 50_100_000]);
    assert_eq!(sandbox.shell("find hub -name '*.incomplete' -o -name '.intently-*'").out, "");
}

#[test]
fn a_damaged_partial_file_is_downloaded_afresh() {
    let sandbox = client(&hub(|stream, headers, bytes| send(stream, 200, headers, bytes.len(), &[7; 1000])));
    sandbox.run(&DETECT).exits(2);
    let server = hub_with_ranges(usize::MAX);
    sandbox.env("HF_ENDPOINT", &server.url).run(&DETECT).exits(0).prints(&["track\t"]);
    assert_eq!(resumed_at(&server), [1000]);
}

/// `hf cache prune` deletes each snapshot that no file under `refs` names.
#[test]
fn the_default_model_has_a_ref_and_gets_one_if_it_was_cached_without() {
    let sandbox = client(&good_hub());
    let refs = format!("hub/{REPOSITORY}/refs");
    sandbox.run(&DETECT).exits(0);
    assert_eq!(sandbox.shell(&format!("cat {refs}/*; rm -r {refs}")).out, COMMIT);
    sandbox.run(&["detect", "--offline", "where is my parcel"]).exits(0).prints(&["track\t"]);
    assert_eq!(sandbox.shell(&format!("cat {refs}/*")).out, COMMIT);
}

#[test]
fn a_stale_token_does_not_keep_a_public_model_away() {
    for variable in ["HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"] {
        let server = good_hub();
        client(&server).env("HF_TOKEN", "").env(variable, "stale").run(&DETECT).exits(0).prints(&["track\t"]);
        assert_eq!(server.asked().iter().filter(|asked| asked.head.contains("Bearer stale")).count(), 1);
    }
}

#[test]
fn transformers_offline_forbids_the_download() {
    let server = good_hub();
    let sandbox = client(&server).env("HF_HUB_OFFLINE", "").env("TRANSFORMERS_OFFLINE", "1");
    sandbox.run(&DETECT).exits(2).tells(&["TRANSFORMERS_OFFLINE forbids"]);
    assert!(server.asked().is_empty());
}

#[test]
fn a_tilde_in_hf_home_is_the_home_folder() {
    let sandbox = client(&good_hub()).env("HF_HUB_CACHE", "").env("HF_HOME", "~/models");
    let home = sandbox.path("home");
    let sandbox = sandbox.env("HOME", &home);
    sandbox.run(&DETECT).exits(0);
    assert_eq!((home.join("models/hub").is_dir(), sandbox.path("~").exists()), (true, false));
}

/// A folder of links to the real model's files, but for those given.
#[cfg(unix)]
fn model_with(sandbox: &Sandbox, folder: &str, files: &[(&str, &str)]) {
    files.iter().for_each(|(name, text)| sandbox.write(&format!("{folder}/{name}"), text));
    std::fs::create_dir_all(sandbox.path(folder)).unwrap();
    for name in ["config.json", "tokenizer.json", "model.safetensors"] {
        let _ = std::os::unix::fs::symlink(MODEL.join(name), sandbox.path(folder).join(name));
    }
}

#[cfg(unix)]
#[test]
fn a_blob_may_link_on_to_the_shared_store_but_must_have_its_own_hash() {
    let sandbox = Sandbox::shop();
    let stored = format!("blobs/ab/{}", "ab".repeat(32));
    sandbox.write(&stored, std::fs::read(MODEL.join("model.safetensors")).unwrap());
    for (hash, code) in [(WEIGHTS_HASH.to_owned(), 0), ("c".repeat(64), 2)] {
        let folder = format!("model{code}");
        model_with(&sandbox, &folder, &[]);
        sandbox.shell(&format!("ln -s {stored} {hash}; ln -sf ../{hash} {folder}/model.safetensors")).exits(0);
        sandbox.run(&["detect", "--model", &folder, "where is my parcel"]).exits(code);
    }
}

#[cfg(unix)]
#[test]
fn a_folder_is_read_as_sentence_transformers_reads_it() {
    let sandbox = Sandbox::new(&[("intents.yaml", "intents: {a: {examples: [where is my parcel]}}")]);
    let cosine = |folder: &str, files: &[(&str, &str)]| {
        model_with(&sandbox, folder, files);
        let arguments = ["detect", "--json", "--scoring", "nearest", "--model", folder, "where is my hat"];
        sandbox.run(&arguments).exits(0).json()["candidates"][0]["confidence"].as_f64().unwrap()
    };
    let plain = cosine("plain", &[]);
    let first_token = cosine("cls", &[("1_Pooling/config.json", r#"{"pooling_mode_cls_token": true}"#)]);
    assert_ne!(first_token, plain);
    assert_eq!(cosine("list", &[("1_Pooling/config.json", r#"{"pooling_mode": ["cls"]}"#)]), first_token);
    // Cut to their first three words, the two texts are the same.
    assert!(cosine("short", &[("tokenizer_config.json", r#"{"model_max_length": 5}"#)]) > 0.999);
    let prompts = ("config_sentence_transformers.json", r#"{"prompts": {"q": "query: "}, "default_prompt_name": "q"}"#);
    let prompted = cosine("prompt", &[prompts]);
    assert_ne!(prompted, plain);
    assert_eq!(cosine("my-e5-small", &[]), prompted);
    assert_eq!(cosine("models--intfloat--e5-small-v2/snapshots/abc", &[]), prompted);
    let modules = ("modules.json", r#"[{"type": "models.Pooling", "path": "pool"}]"#);
    assert_eq!(cosine("moved", &[modules, ("pool/config.json", r#"{"pooling_mode": "cls"}"#)]), first_token);
    model_with(&sandbox, "nested/0_Transformer", &[]);
    sandbox.write("nested/modules.json", r#"[{"type": "models.Transformer", "path": "0_Transformer"}]"#);
    sandbox.run(&["detect", "--model", "nested", "where is my parcel"]).exits(0).prints(&["a\t"]);
    assert_ne!(cosine("unpooled", &[prompts, ("1_Pooling/config.json", r#"{"include_prompt": false}"#)]), prompted);
    let config = std::fs::read_to_string(MODEL.join("config.json")).unwrap().replace("\"gelu\"", "\"gelu_new\"");
    assert_eq!(cosine("gelu", &[("config.json", &config)]), plain);
}

#[cfg(unix)]
#[test]
fn a_pooler_that_cannot_be_read_is_not_taken_for_the_mean() {
    let sandbox = Sandbox::shop();
    model_with(&sandbox, "lost", &[("modules.json", r#"[{"type": "models.Pooling", "path": "pool"}]"#)]);
    model_with(&sandbox, "outside", &[("modules.json", r#"[{"type": "models.Pooling", "path": "../pool"}]"#)]);
    model_with(&sandbox, "dead", &[]);
    sandbox.shell("mkdir dead/1_Pooling; ln -s gone dead/1_Pooling/config.json").exits(0);
    for (folder, cause) in [("lost", "pool/config.json"), ("outside", "`../pool`"), ("dead", "1_Pooling/config.json")] {
        sandbox.run(&["detect", "--model", folder, "where is my parcel"]).exits(2).tells(&[cause]);
    }
}
