//! Which proxy a download goes through.

use std::io::Read;
use std::net::TcpListener;

use crate::mock_server::{Server, send};
use crate::sandbox::{Run, Sandbox, finish};

fn refusing() -> Server {
    Server::start(|_, stream| send(stream, 403, "", 0, b""))
}

/// Loopback is never proxied, so the hub is named as 0.0.0.0, which is this machine too.
fn download(scheme: &str, hub: &Server, variables: &[(&str, &str)]) -> Run {
    let sandbox = Sandbox::shop().isolated();
    let mut command = sandbox.command(&["detect", "where is my parcel"]);
    for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
        command.env_remove(name).env_remove(name.to_uppercase());
    }
    command.env("HF_ENDPOINT", hub.url.replace("http://127.0.0.1", &format!("{scheme}://0.0.0.0")));
    finish(command.env("HF_HUB_DOWNLOAD_TIMEOUT", "5").envs(variables.iter().copied()), b"").exits(2)
}

#[test]
fn the_proxy_of_the_scheme_comes_before_all_proxy() {
    for (scheme, asked) in [("https", [1, 0, 0, 0]), ("http", [0, 1, 0, 0])] {
        let servers = [refusing(), refusing(), refusing(), refusing()];
        let [https, http, all, hub] = &servers;
        download(scheme, hub, &[("HTTPS_PROXY", &https.url), ("HTTP_PROXY", &http.url), ("ALL_PROXY", &all.url)]);
        assert_eq!(servers.map(|server| server.asked().len()), asked);
    }
}

#[test]
fn no_proxy_is_honoured() {
    let [proxy, hub] = [refusing(), refusing()];
    download("http", &hub, &[("ALL_PROXY", &proxy.url), ("NO_PROXY", "localhost, 0.0.0.0")]);
    assert_eq!((proxy.asked().len(), hub.asked().len()), (0, 1));
}

#[test]
fn a_socks_proxy_is_used_and_a_bad_address_is_never_bypassed() {
    let hub = refusing();
    let socks = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("socks5://{}", socks.local_addr().unwrap());
    let greeting = std::thread::spawn(move || {
        let mut version = [0];
        socks.accept().unwrap().0.read_exact(&mut version).map(|()| version)
    });
    download("http", &hub, &[("ALL_PROXY", &address)]);
    let run = download("http", &hub, &[("ALL_PROXY", "gopher://me:secret@127.0.0.1")]);
    assert!(hub.asked().is_empty());
    assert!(!run.tells(&["ALL_PROXY is not a valid"]).err.contains("secret"));
    assert_eq!(greeting.join().unwrap().unwrap(), [5]);
}
