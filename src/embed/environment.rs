//! The variables of Hugging Face's tools, read as huggingface_hub reads them.

use std::path::PathBuf;
use std::time::Duration;

const STALL_SECONDS: u64 = 30;

pub fn endpoint() -> String {
    text("HF_ENDPOINT").map_or("https://huggingface.co".to_owned(), |url| url.trim_end_matches('/').to_owned())
}

/// The variable that forbids downloads, if one does. The first that is set decides.
pub fn offline_variable() -> Option<&'static str> {
    ["HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"].into_iter().find(|name| text(name).is_some()).filter(|name| is_on(name))
}

/// How long a download may go without a byte.
pub fn stall() -> Duration {
    Duration::from_secs(text("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|it| it.parse().ok()).unwrap_or(STALL_SECONDS))
}

/// From the environment, or from the file that `hf auth login` writes.
pub fn token() -> Option<String> {
    let stored = || std::fs::read_to_string(path("HF_TOKEN_PATH").or_else(|| Some(home()?.join("token")))?).ok();
    let token = text("HF_TOKEN").or_else(|| text("HUGGING_FACE_HUB_TOKEN")).or_else(stored)?.trim().to_owned();
    (!token.is_empty() && !is_on("HF_HUB_DISABLE_IMPLICIT_TOKEN")).then_some(token)
}

pub fn hub_cache() -> Option<PathBuf> {
    path("HF_HUB_CACHE").or_else(|| path("HUGGINGFACE_HUB_CACHE")).or_else(|| Some(home()?.join("hub")))
}

fn home() -> Option<PathBuf> {
    let caches = || path("XDG_CACHE_HOME").or_else(|| Some(dirs::home_dir()?.join(".cache")));
    path("HF_HOME").or_else(|| Some(caches()?.join("huggingface")))
}

/// A `.env` file or a Dockerfile leaves `~` and `$HOME` as they were typed.
fn path(name: &str) -> Option<PathBuf> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    let Some(typed) = value.to_str() else { return Some(value.into()) };
    Some(shellexpand::env_with_context_no_errors(&shellexpand::tilde(typed), text).as_ref().into())
}

fn is_on(name: &str) -> bool {
    text(name).is_some_and(|value| ["1", "true", "yes", "on"].contains(&value.to_lowercase().as_str()))
}

fn text(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
