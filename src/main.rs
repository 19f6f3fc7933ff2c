//! The `teahouse` executable.

fn main() -> std::process::ExitCode {
    teahouse::run()
}
