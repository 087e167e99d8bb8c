fn main() -> std::process::ExitCode {
    hanoi_lab::cli::main()
}
