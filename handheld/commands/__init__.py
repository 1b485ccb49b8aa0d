"""One module a subcommand, each with `configure(parser)` and `main(args) -> int`."""
