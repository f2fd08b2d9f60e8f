fn main() -> std::process::ExitCode {
    mazed::cli::run()
}
