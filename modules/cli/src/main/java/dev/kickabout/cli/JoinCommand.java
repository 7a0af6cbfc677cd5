package dev.kickabout.cli;

import picocli.CommandLine.Command;

@Command(
    name = "join",
    description = "Play on a league's server.",
    footer = "%nExample: kickabout join 2d --name Ours",
    subcommands = {Join2dCommand.class, Join3dCommand.class})
final class JoinCommand {}
