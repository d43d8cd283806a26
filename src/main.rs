fn main() -> std::process::ExitCode {
    circolo::run()
}
