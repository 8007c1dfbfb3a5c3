fn main() -> std::process::ExitCode {
    cydios::run(std::env::args_os())
}
