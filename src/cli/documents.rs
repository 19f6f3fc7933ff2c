//! `teahouse completions` and `teahouse manual`, which describe the other commands.

use clap_complete::Shell;

use super::console::{Console, Failure, cannot_write};

pub fn completions(
    mut program: clap::Command,
    shell: Shell,
    console: &Console,
) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "teahouse", &mut script);
    console.print(String::from_utf8_lossy(&script).trim_end())
}

/// One page for all commands: the overview, then each command's own help.
pub fn manual(program: clap::Command, console: &Console) -> Result<(), Failure> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (page, mut roff) = (clap_mangen::Man::new(program.clone()), Vec::new());
    (page.render_title(&mut roff))
        .and_then(|()| page.render_name_section(&mut roff))
        .and_then(|()| page.render_synopsis_section(&mut roff))
        .and_then(|()| page.render_description_section(&mut roff))
        .and_then(|()| page.render_options_section(&mut roff))
        .map_err(|error| cannot_write(&error))?;
    let mut roff = String::from_utf8_lossy(&roff).into_owned() + ".SH COMMANDS\n";
    describe_commands(&mut program, &mut roff);
    console.print(&(roff + CLOSING_SECTIONS))
}

const CLOSING_SECTIONS: &str = ".SH ENVIRONMENT\n.TP\n.B TEAHOUSE_HOME\n\
    The folder for settings, saves, statistics, levels and packs.\n\
    .SH EXIT STATUS\n0 done; 1 an input was refused or a check found a problem; 2 wrong usage.";

fn describe_commands(parent: &mut clap::Command, roff: &mut String) {
    let escaped = |text: String| {
        text.replace('\\', "\\e")
            .replace('-', "\\-")
            .replace('\n', " ")
    };
    for command in parent.get_subcommands_mut() {
        if command.has_subcommands() {
            describe_commands(command, roff);
            continue;
        }
        let usage = command.render_usage().to_string();
        let about = command
            .get_about()
            .map(ToString::to_string)
            .unwrap_or_default();
        *roff += &format!(
            ".SS {}\n\\&{}\n",
            escaped(usage.trim_start_matches("Usage: ").into()),
            escaped(about)
        );
        for argument in command
            .get_arguments()
            .filter(|argument| !argument.is_global_set())
        {
            if let Some(help) = argument.get_help().filter(|_| argument.get_id() != "help") {
                *roff += &format!(
                    ".TP\n.B {}\n\\&{}\n",
                    escaped(argument.to_string()),
                    escaped(help.to_string())
                );
            }
        }
    }
}
