//! Hands out the browser game, and nothing that lies outside its folder.

use std::path::PathBuf;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use rules::msg;
use tokio::fs::canonicalize;
use tower_http::services::ServeDir;

use crate::config::Config;

pub(crate) fn router(config: &Config) -> Router {
    match &config.site {
        Some(folder) => Router::new()
            .fallback_service(ServeDir::new(folder))
            .layer(from_fn_with_state(folder.clone(), keep_inside)),
        None => Router::new().route("/", get((config.say)(&msg!("server-no-site")))),
    }
}

async fn keep_inside(State(folder): State<PathBuf>, request: Request, next: Next) -> Response {
    if lies_inside(folder, request.uri().path()).await != Some(true) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    // A browser asks whether its copy is still good, and so never starts an old build.
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// `ServeDir` refuses `..`, but would follow a link, and hand out hidden files.
async fn lies_inside(folder: PathBuf, path: &str) -> Option<bool> {
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let mut file = folder.join(path.trim_start_matches('/'));
    if path.ends_with('/') {
        file.push("index.html");
    }
    let (file, folder) = (canonicalize(file).await, canonicalize(folder).await);
    Some(!path.contains("/.") && file.ok()?.starts_with(folder.ok()?))
}
